import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, Server, type Socket } from "node:net";

export type Accept = (socket: Socket) => void;

/** Listening sockets and their connections, which all end together. */
export class Listeners {
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private isClosed = false;

  add(server: Server, accept: Accept): void {
    // A short command can have ended before its socket arrives, which would then keep this process alive.
    if (this.isClosed) return void server.close();
    this.servers.push(server);
    server.on("connection", (socket) => {
      socket.allowHalfOpen = true;
      this.sockets.add(socket);
      socket.on("error", () => socket.destroy()).on("close", () => this.sockets.delete(socket));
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
    this.isClosed = true;
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }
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
