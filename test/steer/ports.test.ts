import { once } from "node:events";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

// Each server answers only once its client has finished sending, so the connection is half closed by then.
const SERVERS = `
const { createServer } = require("node:net");
const [first, second] = process.argv.slice(2);
const serve = (port, host) => createServer({ allowHalfOpen: true }, (socket) => {
  const chunks = [];
  socket.on("data", (chunk) => chunks.push(chunk)).on("end", () => {
    const request = Buffer.concat(chunks);
    if (String(request) === "exit") process.exit(7);
    socket.end(request.length > 0 ? request : host);
  });
}).listen(port, host);
const earlier = serve(first, "127.0.0.1");
serve(second, "0.0.0.0").once("connection", () => earlier.close(() => serve(first, "::1")));
`;

async function freePort(world) {
  const { server, port } = await world.serve();
  await once(server.close(), "close");
  return port;
}

/** Sends a request, and gives the answer, or the error's code. */
function ask(host, port, request = "") {
  const socket = connect({ host, port }).end(request);
  return buffer(socket).then(String, ({ code }) => code);
}

test("`shell --port` reaches servers in the sandbox from loopback only, and refuses a port that it cannot use", async ({
  world,
  model,
}) => {
  model.play(write("servers.cjs", SERVERS));
  await world.run(["--allow-hosts", "localhost:5432"]);
  const [first, second] = [await freePort(world), await freePort(world)];

  const shell = world.start([
    "shell",
    "T-1",
    "--port",
    first,
    "--port",
    second,
    "--",
    "node",
    "servers.cjs",
    first,
    second,
  ]);
  await until(async () => (await ask("127.0.0.1", first)) === "127.0.0.1");

  expect(shell.seen.stderr).toContain(`http://localhost:${second}/`);
  expect([await ask("::1", first), await ask("127.0.0.2", first)]).toEqual(["127.0.0.1", "ECONNREFUSED"]);
  const requests = ["x".repeat(4_000_000), ...Array.from({ length: 20 }, (_, index) => `request ${index}`)];
  const answers = await Promise.all(requests.map((request) => ask("127.0.0.1", first, request)));
  expect(answers.every((answer, index) => answer === requests[index])).toBe(true);

  expect(await ask("127.0.0.1", second)).toBe("0.0.0.0");
  await until(async () => (await ask("127.0.0.1", first)) === "::1");
  await ask("127.0.0.1", first, "exit");
  expect([(await shell.done).code, await ask("127.0.0.1", first), await ask("::1", second)]).toEqual([
    7,
    "ECONNREFUSED",
    "ECONNREFUSED",
  ]);

  const taken = await world.serve(undefined, "::1");
  const refusals = [
    [taken.port, `Port ${taken.port} is in use`],
    [5432, "`allow-hosts` has localhost:5432"],
    [18_417, "own proxy listens on port 18417"],
    ...["80", "65536", "3000:80", ""].map((port) => [port, "must be a port from 1024 to 65535"]),
  ];
  for (const [port, message] of refusals) {
    const { code, stderr } = await world.offshoot(["shell", "T-1", "--port", first, "--port", port, "--", "true"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  }

  // Without a network of its own, the shell's server has to get the port itself.
  const listen = `require("node:net").createServer().listen(${first}, "127.0.0.1", process.exit)`;
  for (const flags of [
    ["--isolation", "none"],
    ["--allow-hosts", "*"],
  ]) {
    const { code, stderr } = await world.offshoot([
      "shell",
      "T-1",
      ...flags,
      "--port",
      first,
      "--",
      "node",
      "-e",
      listen,
    ]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("this machine's own network")]);
  }
});
