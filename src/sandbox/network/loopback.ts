import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, Server, type Socket } from "node:net";

export type ConnectionHandler = (socket: Socket) => void;

/** Keeps track of a command's listening sockets and their connections, so that they can all be closed together. */
export class Listeners {
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private isClosed = false;

  add(server: Server, handle: ConnectionHandler): void {
    // A short command may end before its listening socket arrives. Left open, that socket would keep this process
    // alive.
    if (this.isClosed) {
      server.close();
      return;
    }

    this.servers.push(server);
    server.on("connection", (socket) => {
      socket.allowHalfOpen = true;
      this.sockets.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => this.sockets.delete(socket));
      handle(socket);
    });
  }

  /** Listens on a free port of the host's loopback, and returns that port's URL. */
  async listenOnHost(handle: ConnectionHandler): Promise<string> {
    const server = createServer();
    this.add(server, handle);
    await once(server.listen(0, "127.0.0.1"), "listening");

    const { port } = server.address() as AddressInfo;
    return `http://127.0.0.1:${port}`;
  }

  /** Accepts connections on the listening sockets that the script of `withListeners` sends out of a sandbox. */
  acceptFromSandbox(child: ChildProcess, handlersByPort: ReadonlyMap<number, ConnectionHandler>): void {
    child.on("message", (port, server) => {
      const handle = handlersByPort.get(Number(port));
      if (handle && server instanceof Server) this.add(server, handle);
    });
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }
}

/** Returns a handler that passes each connection on to a port on the host's loopback. */
export function forwardTo(port: number): ConnectionHandler {
  return (socket) => {
    const service = connect({ host: "localhost", port, allowHalfOpen: true, autoSelectFamily: true });
    connectSockets(socket, service);
  };
}

/** Copies data between two sockets in both directions, and closes each when the other closes. */
export function connectSockets(a: Socket, b: Socket): void {
  pipeAndClose(a, b);
  pipeAndClose(b, a);
}

function pipeAndClose(from: Socket, to: Socket): void {
  from.pipe(to);
  from.on("error", () => to.destroy());
  from.on("close", () => to.destroySoon());
}
