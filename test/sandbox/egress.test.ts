import dns from "node:dns/promises";
import { request } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { beforeAll, expect, vi } from "vitest";
import { parseHostRule } from "../../src/contract/host-rule.js";
import { readSettings } from "../../src/contract/options/settings-file.js";
import { egressProxy } from "../../src/sandbox/network/egress.js";
import { Listeners } from "../../src/sandbox/network/loopback.js";
import { test } from "../support/world.js";

beforeAll(() => {
  // Every name under example.test leads to loopback, as an attacker's DNS could have it.
  const lookup = async (name) => (name.endsWith(".example.test") ? [{ address: "127.0.0.1", family: 4 }] : []);
  vi.spyOn(dns, "lookup").mockImplementation(lookup);
  vi.spyOn(os, "hostname").mockReturnValue("This-Machine");
  syncBuiltinESMExports();

  return () => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  };
});

const fromFile = async (host) => (await readSettings(async () => `allow-hosts: ${host}`)).given.allowHosts[0];

test.for([
  ["the user spelt it out", () => parseHostRule("db.example.test").rule, 200],
  ["a wildcard matched it", () => parseHostRule("*.example.test").rule, 403],
  ["the repository's file named it", () => fromFile("db.example.test"), 403],
])("a name that resolves to this machine, when %s", async ([, rule, status], { world }) => {
  const server = await world.serve();
  const listeners = new Listeners();
  const proxy = await listeners.listenOnHost(egressProxy([await rule()], {}).accept);

  const response = await new Promise((done) =>
    request(proxy, { path: `http://db.example.test:${server.port}/` }, done).end(),
  );
  listeners.close();

  expect(response.statusCode).toBe(status);
  expect(server.asked).toHaveLength(status === 200 ? 1 : 0);
});

test.for(["db.example.test", "this-machine"])(
  "behind the machine's proxy, %s from the repository's file is refused too",
  async (host, { world }) => {
    const hostProxy = await world.serve();
    const listeners = new Listeners();
    const proxy = await listeners.listenOnHost(
      egressProxy([await fromFile(host)], { http_proxy: hostProxy.url }).accept,
    );

    const response = await new Promise((done) => request(proxy, { path: `http://${host}/` }, done).end());
    listeners.close();

    expect([response.statusCode, hostProxy.asked]).toEqual([403, []]);
  },
);

test.for(["'*..'", "'*.\u3002'", "'*.test..'", "localhost..", "'*.localhost.'", "0x7f.1:8080"])(
  "the repository's file cannot allow %s",
  async (host) => {
    await expect(fromFile(host)).rejects.toThrow(/must be like|may not put/);
  },
);

test.for([
  "allow-read",
  "env",
  "secrets",
  "isolation",
  "permission-mode",
  "claude-path",
  "state-dir",
  "memory-dir",
  "report-dir",
])("the repository's file cannot set %s", async (name) => {
  await expect(readSettings(async () => `${name}: x`)).rejects.toThrow(`may not set \`${name}\``);
});
