import { existsSync } from "node:fs";
import type { Command } from "../../system/processes/process.js";

/** The descriptor of the channel that carries the sockets out. */
const CHANNEL_FD = 4;

const WITH_NODE = `
const { createServer } = require("node:net");
const send = (port) => new Promise((sent) => {
  const server = createServer().listen(port, "127.0.0.1", () => process.send(port, server, sent));
});
Promise.all(process.argv.slice(1).map(Number).map(send)).then(() => process.exit(0));
`;

// The same in 2 ms in place of 40; without it, the benchmark's 32 tickets take 15% longer.
// Perl's own modules would take longer to load than that, so the numbers are Linux's:
// AF_INET and SOCK_STREAM, then a msghdr with SOL_SOCKET and SCM_RIGHTS, and a line as Node's process.send writes it.
const WITH_PERL = String.raw`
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
  # Node takes one socket at a time, and says when it has.
  last unless @ARGV;
  select(my $ready = chr(1 << ${CHANNEL_FD}), undef, undef, undef);
  sysread($channel, my $answer, 999);
}
`;

const PERL = "/usr/bin/perl";
const SENDMSG: Partial<Record<string, string>> = { x64: "46", arm64: "211" };

/**
 * Runs a short script before the command. It opens ports on the sandbox's own loopback and hands the listening
 * sockets out, so that no forwarder has to stay inside, where an agent's `pkill node` would end it.
 */
export function withListeners(ports: readonly number[], command: Command, hasPerl = existsSync(PERL)): Command {
  const { file, args, env } = command;
  const sendmsg = hasPerl ? SENDMSG[process.arch] : undefined;
  const helper = sendmsg ? [PERL, WITH_PERL] : [process.execPath, WITH_NODE];
  const script = [
    `(cd / && exec /usr/bin/env -i NODE_CHANNEL_FD=${CHANNEL_FD} LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$1" -e "$2" ${sendmsg ?? ""} ${ports.join(" ")} </dev/null) || exit`,
    "shift 2",
    "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
    `exec "$@" ${CHANNEL_FD}>&-`,
  ].join("\n");
  return { file: "/bin/sh", args: ["-c", script, "sh", ...helper, file, ...args], env };
}
