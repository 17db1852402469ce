// No value of no_proxy means "all of loopback" to every client: Python's urllib, for one, knows no address ranges. So a
// request for a test's own server may come to Offshoot's proxy, which then has to connect back into the sandbox.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { isIPv4, Socket } from "node:net";
import { spawnDetached } from "../../system/processes/process.js";
import { PERL, SEND_SOCKET, SYSCALLS } from "./perl.js";

const CONNECT_LIMIT_SECONDS = 5;
const IPV6_LOOPBACK = ["[::1]", "[::]"];

// This script joins the network of the process $pid, connects to a port there, and sends the socket to Offshoot.
// - The ioctl is NS_GET_USERNS. Only a member of the user namespace that owns a network may join that network.
// - Linux refuses to join the user namespace that one is already in, so the script can never use the host's network.
// - 2 is AF_INET, 10 is AF_INET6 and 1 is SOCK_STREAM.
const CONNECT_SCRIPT = String.raw`${SEND_SOCKET}
my ($pid, $port, $ipv4) = @ARGV;
alarm ${CONNECT_LIMIT_SECONDS};
open(my $network, "<", "/proc/$pid/ns/net") or die;
my $owner = ioctl($network, 0xb701, 0) or die;
syscall(${SYSCALLS?.setns}, 0 + $owner, 0) == 0 && syscall(${SYSCALLS?.setns}, fileno $network, 0) == 0 or die;
my $address = $ipv4 ? pack("SnC4x8", 2, $port, split(/\./, $ipv4)) : pack("Snx19Cx4", 10, $port, 1);
my $socket;
socket($socket, $ipv4 ? 2 : 10, 1, 0) && connect($socket, $address) or die;
send_socket($socket, "net.Socket", $port);
`;

export function canConnectInside(): boolean {
  return SYSCALLS !== undefined && existsSync(PERL);
}

/** The servers that a command has started on its sandbox's own loopback. */
export class OwnServers {
  /** Returns the pid of a process in the sandbox, or NaN if the sandbox is not running. */
  pid: () => number = () => Number.NaN;
  private lastConnection: Promise<unknown> = Promise.resolve();

  /** Connects to a server in the sandbox. Returns null if `host` is no loopback address, or nothing listens there. */
  readonly connect = async (host: string, port: number): Promise<Socket | null> => {
    // Some clients, such as Yarn 4, ignore no_proxy altogether.
    if (host === "localhost") {
      const overIpv4 = await this.connect("127.0.0.1", port);
      return overIpv4 ?? this.connect("[::1]", port);
    }

    const isIpv4Loopback = isIPv4(host) && (host.startsWith("127.") || host === "0.0.0.0");
    if (!isIpv4Loopback && !IPV6_LOOPBACK.includes(host)) return null;

    // Connections are made one at a time, so that many requests cannot start many processes on the host.
    const connection = this.lastConnection.then(() => this.open(port, isIpv4Loopback ? host : ""));
    this.lastConnection = connection;
    return connection;
  };

  private async open(port: number, ipv4: string): Promise<Socket | null> {
    const pid = this.pid();
    if (!pid || !SYSCALLS) return null;

    const command = { file: PERL, args: ["-e", CONNECT_SCRIPT, String(pid), String(port), ipv4] };
    const child = spawnDetached(command, "/", ["pipe", "ipc"]);

    // Without Perl the command fails to start, and no server is reached.
    const ended = once(child, "close").catch(() => []);
    const sent = once(child, "message").catch(() => []);
    const [, socket] = await Promise.race([sent, ended]);
    if (!(socket instanceof Socket)) return null;

    socket.allowHalfOpen = true;
    socket.on("error", () => socket.destroy());
    return socket;
  }
}
