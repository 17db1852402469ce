import { connect } from "node:net";

/** The machine's own proxy. It answers for every name itself, so that no test looks a name up. */
export async function hostProxy(world, tunnelPort) {
  const proxy = await world.serve((request, response) => response.end(`proxied ${request.url}`));
  proxy.server.on("connect", (request, client) => {
    proxy.asked.push(`CONNECT ${request.url} ${request.headers["proxy-authorization"] ?? ""}`.trim());
    const far = connect(tunnelPort, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    far
      .on("error", () => client.destroy())
      .pipe(client.on("error", () => far.destroy()))
      .pipe(far);
  });
  return proxy;
}
