import { existsSync } from "node:fs";
import type { Command } from "../../system/processes/process.js";

/** This file descriptor is Node's IPC channel, which carries the listening sockets out of the sandbox. */
const CHANNEL_FD = 4;

// This script listens on each port among its arguments, and sends the listening socket to Offshoot.
const NODE_SCRIPT = `
const { createServer } = require("node:net");
const send = (port) => new Promise((sent) => {
  const server = createServer().listen(port, "127.0.0.1", () => process.send(port, server, sent));
});
Promise.all(process.argv.slice(1).map(Number).map(send)).then(() => process.exit(0));
`;

// This Perl script opens ports inside the sandbox, and sends the listening sockets out to Offshoot. It starts in 2 ms,
// where Node needs 40. Loading Perl's socket modules would take longer, so the script uses Linux's numbers directly:
// - socket(2, 1, 0) is AF_INET and SOCK_STREAM.
// - $line is what Node's process.send writes for a server.
// - $rights is a control message of level SOL_SOCKET (1) and type SCM_RIGHTS (1), which carries the socket.
// - $message is the struct msghdr for the system call sendmsg.
const PERL_SCRIPT = String.raw`
my $sendmsg = shift;
open(my $channel, "+<&=", ${CHANNEL_FD}) or die "channel: $!\n";
while (my $port = shift) {
  my $server;
  socket($server, 2, 1, 0) && bind($server, pack("SnC4x8", 2, $port, 127, 0, 0, 1)) && listen($server, 511) or die "port $port: $!\n";
  my $line = qq({"cmd":"NODE_HANDLE","type":"net.Server","msg":$port}\n);
  my $parts = pack("PQ", $line, length $line);
  my $rights = pack("Qiiix4", 20, 1, 1, fileno $server);
  my $message = pack("QQPQPQQ", 0, 0, $parts, 1, $rights, length $rights, 0);
  syscall(0 + $sendmsg, ${CHANNEL_FD}, $message, 0) > 0 or die "port $port: $!\n";
  # Node accepts one socket at a time, so wait for its acknowledgement before sending another.
  last unless @ARGV;
  select(my $ready = chr(1 << ${CHANNEL_FD}), undef, undef, undef);
  sysread($channel, my $answer, 999);
}
`;

const PERL = "/usr/bin/perl";
const SENDMSG_SYSCALL_BY_ARCH: Partial<Record<string, string>> = { x64: "46", arm64: "211" };

/**
 * Wraps a command so that a short script runs first. The script opens ports on the sandbox's own loopback, and hands
 * the listening sockets to Offshoot. So no forwarder has to stay inside, where an agent's `pkill node` would end it.
 */
export function withListeners(ports: readonly number[], command: Command, hasPerl = existsSync(PERL)): Command {
  const { interpreter, source, leadingArgs } = chooseSender(hasPerl);
  const senderEnv = `NODE_CHANNEL_FD=${CHANNEL_FD} LD_LIBRARY_PATH="$LD_LIBRARY_PATH"`;
  const senderArgs = [...leadingArgs, ...ports].join(" ");

  // In this shell script, $1 is Perl or Node, and $2 is the code that it runs to open the ports. The remaining
  // arguments are the command to run afterwards.
  const script = [
    `(cd / && exec /usr/bin/env -i ${senderEnv} "$1" -e "$2" ${senderArgs} </dev/null) || exit`,
    "shift 2",
    "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
    `exec "$@" ${CHANNEL_FD}>&-`,
  ].join("\n");

  const { file, args, env } = command;
  return { file: "/bin/sh", args: ["-c", script, "sh", interpreter, source, file, ...args], env };
}

function chooseSender(hasPerl: boolean): { interpreter: string; source: string; leadingArgs: string[] } {
  const sendmsgNumber = SENDMSG_SYSCALL_BY_ARCH[process.arch];
  if (hasPerl && sendmsgNumber) return { interpreter: PERL, source: PERL_SCRIPT, leadingArgs: [sendmsgNumber] };
  return { interpreter: process.execPath, source: NODE_SCRIPT, leadingArgs: [] };
}
