import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, Server, type Socket } from "node:net";
import type { Command } from "../system/process.js";

export type Accept = (socket: Socket) => void;

/** Listening sockets and their connections, which all end together. */
export class Listeners {
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();
  #isClosed = false;

  add(server: Server, accept: Accept): void {
    // A short command can have ended before its socket arrives, which would then keep this process alive.
    if (this.#isClosed) return void server.close();
    this.#servers.push(server);
    server.on("connection", (socket) => {
      socket.allowHalfOpen = true;
      this.#sockets.add(socket);
      socket.on("error", () => socket.destroy()).on("close", () => this.#sockets.delete(socket));
      accept(socket);
    });
  }

  /** Listens on a free port of the host's loopback, and gives its URL. */
  async onHost(accept: Accept): Promise<string> {
    const server = createServer();
    this.add(server, accept);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  /** Serves the sockets that `withListeners` sends out of a sandbox. */
  fromSandbox(child: ChildProcess, byPort: ReadonlyMap<number, Accept>): void {
    child.on("message", (port, server) => {
      const accept = byPort.get(Number(port));
      if (accept && server instanceof Server) this.add(server, accept);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const server of this.#servers) server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

const HAND_OVER = `
const { createServer } = require("node:net");
const send = (port) => new Promise((sent) => {
  const server = createServer().listen(port, "127.0.0.1", () => process.send(port, server, sent));
});
Promise.all(process.argv.slice(1).map(Number).map(send)).then(() => process.exit(0));
`;

/** The descriptor of the channel that carries the sockets out. */
export const CHANNEL_FD = 4;

/**
 * Runs a short script before the command. It opens ports on the sandbox's own loopback and hands the listening
 * sockets out, so that no forwarder has to stay inside, where an agent's `pkill node` would end it.
 */
export function withListeners(ports: readonly number[], { file, args, env }: Command): Command {
  const script = [
    `(cd / && env -i NODE_CHANNEL_FD=${CHANNEL_FD} LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$1" -e "$2" ${ports.join(" ")} </dev/null) || exit`,
    "shift 2",
    "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
    `exec "$@" ${CHANNEL_FD}>&-`,
  ].join("\n");
  return { file: "/bin/sh", args: ["-c", script, "sh", process.execPath, HAND_OVER, file, ...args], env };
}

/** Joins two connections, and ends each when the other does. */
export function splice(a: Socket, b: Socket): void {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ] as const) {
    from.pipe(to);
    from.on("error", () => to.destroy()).on("close", () => to.destroySoon());
  }
}

/** Passes connections on to a service on the host's loopback. */
export function forwardTo(port: number): Accept {
  return (socket) => splice(socket, connect({ host: "localhost", port, allowHalfOpen: true, autoSelectFamily: true }));
}
