// Lets a person reach a server in a sandbox, at the same port of this machine's loopback. Offshoot makes each
// connection from the outside in, so the sandbox is given no socket, file or process that could lead out.

import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { hasErrorCode, messageOf, UsageError } from "../../contract/errors.js";
import { connectSockets, Listeners } from "./loopback.js";

const IPV4_LOOPBACK = "127.0.0.1";
const IPV6_LOOPBACK = "::1";

export class ForwardedPorts implements Disposable {
  /** Connects to a port on the sandbox's own loopback, or gives null. The sandbox sets this when it starts. */
  connectInside: (port: number) => Promise<Socket | null> = async () => null;
  private readonly listeners = new Listeners();

  /** Listens at both addresses that `localhost` may stand for. Throws a `UsageError` if either is taken. */
  async listen(port: number): Promise<void> {
    await this.listenAt(IPV4_LOOPBACK, port);
    await this.listenAt(IPV6_LOOPBACK, port);
  }

  [Symbol.dispose](): void {
    this.listeners.close();
  }

  private async listenAt(host: string, port: number): Promise<void> {
    const server = createServer({ noDelay: true });
    this.listeners.add(server, (client) => this.forward(client, port).catch(() => client.destroy()));

    try {
      await once(server.listen(port, host), "listening");
    } catch (error) {
      const lacksIpv6 = host === IPV6_LOOPBACK && hasErrorCode(error, "EADDRNOTAVAIL", "EAFNOSUPPORT");
      if (!lacksIpv6) throw new UsageError(explainFailure(port, error));
    }
  }

  private async forward(client: Socket, port: number): Promise<void> {
    const server = await this.connectInside(port);
    if (!server || client.destroyed) {
      server?.destroy();
      client.destroy();
      return;
    }

    server.setNoDelay(true);
    connectSockets(client, server);
  }
}

function explainFailure(port: number, error: unknown): string {
  if (hasErrorCode(error, "EADDRINUSE")) {
    return `Port ${port} is in use on this machine. Stop the program that listens there, or choose another port.`;
  }
  return `Offshoot cannot listen on port ${port} of this machine: ${messageOf(error)}`;
}
