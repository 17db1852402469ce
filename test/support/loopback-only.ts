import { join } from "node:path";
import { ROOT } from "./programs.js";

/** Runs a command in a network namespace that has only loopback. The servers are let in through socket files. */
export async function withLoopbackOnly(world, servers, command, options) {
  const sockets = {};
  for (const { url, server } of servers) {
    const socket = world.unique("socket");
    sockets[new URL(url).port] = socket;
    const { server: entrance } = await world.serve(undefined, socket);
    entrance.removeAllListeners("connection").on("connection", (client) => server.emit("connection", client));
  }
  const forward = [process.execPath, join(ROOT, "test/support/forward.js"), JSON.stringify(sockets)];
  const isolated = ["--unshare-user", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/"];
  return world.spawn("bwrap", [...isolated, ...forward, ...command], options).done;
}
