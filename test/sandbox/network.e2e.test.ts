import { expect } from "vitest";
import { isThisMachine } from "../../src/sandbox/network/egress.js";
import { proxyFor } from "../../src/system/host-proxy.js";
import { hostProxy } from "../support/proxy.js";
import { bash, tool } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("allow-hosts opens names, through the host's proxy, and the result lists those refused, to WebFetch too", async ({
  world,
  model,
}) => {
  const far = await world.serve();
  const proxy = await hostProxy(world, far.port);
  const address = proxy.url.replace("//", "//user:p%40ss@");
  const urls = ["a.example.test/x", "example.test", "notexample.test", "one.test:8080", "one.test:9090"];
  model.play(
    bash(urls.map((url) => `curl -sS http://${url} | head -1; echo`).join("; ")),
    bash(
      "curl -sS --proxytunnel http://B.Example.Test.:443/; curl -s https://other.test; env | grep -c p%40ss || true",
    ),
    tool("WebFetch", { url: "https://docs.fetched.test/page", prompt: "Read it" }),
  );
  const allowed = ["--allow-hosts", "*.example.test", "--allow-hosts", "one.test:8080"];

  const { ticket } = await world.run([...allowed, "--tools", "Bash,WebFetch"], {
    env: { HTTP_PROXY: address, HTTPS_PROXY: address, NO_PROXY: "127.0.0.1" },
  });

  expect(proxy.asked).toEqual([
    "http://a.example.test/x",
    "http://one.test:8080/",
    `CONNECT b.example.test.:443 Basic ${btoa("user:p@ss")}`,
  ]);
  expect(model.toolResults[0]).toContain("refused example.test: it is not in `allow-hosts`");
  expect(model.toolResults[1]).toBe("served0");
  expect(ticket.refusedHosts).toEqual([
    "example.test",
    "notexample.test",
    "one.test:9090",
    "other.test",
    "docs.fetched.test",
  ]);
});

test("an allowed address is reached directly, and a service is forwarded with no other port and no process to kill", async ({
  world,
  model,
}) => {
  const far = await world.serve((request, response) => request.pipe(response), "127.0.0.2");
  const [service, other] = [await world.serve(), await world.serve()];
  model.play(
    bash(`curl -sS -d plain ${far.url}; curl -sS --proxytunnel -d ' tunnel' ${far.url}`),
    bash(`grep -s ^node /proc/*/comm; curl -s localhost:${service.port}; curl -s localhost:${other.port}; echo " $?"`),
  );

  await world.run(["--allow-hosts", `127.0.0.2:${far.port}`, "--allow-hosts", `localhost:${service.port}`]);

  expect(model.toolResults).toEqual(["plain tunnel", "served 7"]);
  expect(other.asked).toEqual([]);
});

test("* shares the host's network", async ({ world, model }) => {
  const server = await world.serve();
  model.play(bash(`curl -sS ${server.url}`));

  await world.dispatch(["--allow-hosts", "*"]);

  expect(model.toolResults).toEqual(["served"]);
});

test("the agent has a loopback of its own", async ({ world, model }) => {
  const taken = await world.serve();
  const serve = `require("http").createServer((q, r) => r.end("my own")).listen(${taken.port})`;
  model.play(
    bash(
      `node -e '${serve}' & curl -s --retry 20 --retry-delay 1 --retry-connrefused localhost:${taken.port}; kill %1`,
    ),
  );

  await world.dispatch();

  expect(model.toolResults[0]).toContain("my own");
  expect(taken.asked).toEqual([]);
});

test("loopback and link-local addresses count as the machine itself", () => {
  const local = ["127.0.0.1", "127.9.9.9", "0.0.0.0", "::1", "::ffff:127.0.0.1", "169.254.1.1", "fe80::1"];

  expect(local.filter((address) => !isThisMachine(address))).toEqual([]);
  expect(["198.51.100.7", "2001:db8::1"].filter(isThisMachine)).toEqual([]);
});

test.for([
  ["https://api.example.test", { HTTPS_PROXY: "proxy.test:3128" }, "http://proxy.test:3128/"],
  ["https://api.example.test", { https_proxy: "http://a.test", HTTPS_PROXY: "http://b.test" }, "http://a.test/"],
  ["http://api.example.test", { HTTPS_PROXY: "http://a.test" }, undefined],
  ["https://api.example.test", { ALL_PROXY: "http://a.test", NO_PROXY: "x, .example.test" }, undefined],
  [
    "https://api.example.test",
    { ALL_PROXY: "http://a.test", NO_PROXY: "ample.test,example.test:80" },
    "http://a.test/",
  ],
  ["https://api.example.test", { ALL_PROXY: "http://a.test", no_proxy: "*" }, undefined],
])("the proxy for %s under %j is %s", ([url, env, proxy]) => {
  expect(proxyFor(new URL(url), env)?.href).toBe(proxy);
});
