import { expect, onTestFinished, vi } from "vitest";
import { BaseLock } from "../../src/deliver/queue/base-lock.js";
import { LEASE_MS } from "../../src/git/remote/leases.js";
import { openRepository } from "../../src/git/repository.js";
import { test, until } from "../support/world.js";
import { holdLease, LEASE } from "./lease.shared.js";

async function leaseIn(world, notice = () => {}) {
  const { path } = world.clone();
  const repo = await openRepository(path, { env: world.env, cwd: path, home: world.home });
  const { signal } = new AbortController();
  return new BaseLock({ repo, branch: "main", reporter: { notice, warn: notice }, patienceMs: 0, signal });
}

function fake(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test("a lease is renewed while it is held, and the renewed one is released", async ({ world }) => {
  fake("setInterval", "clearInterval");
  const turn = await (await leaseIn(world)).take(() => true);
  const first = world.remote.tip(LEASE);

  vi.advanceTimersByTime(LEASE_MS / 2);
  await until(() => world.remote.tip(LEASE) !== first);
  await turn[Symbol.asyncDispose]();

  expect(world.remote.refs(LEASE)).toEqual([]);
});

test("an expired lease blocks nobody", async ({ world }) => {
  holdLease(world, -1000);
  const said = [];

  const turn = await (await leaseIn(world, (message) => said.push(message))).take(() => true);
  await turn[Symbol.asyncDispose]();

  expect([world.remote.refs(LEASE), said]).toEqual([[], []]);
});

test("a lease that nobody renews is taken over, whatever its holder's clock says", async ({ world }) => {
  fake("performance");
  const stalled = await (await leaseIn(world)).take(() => true);
  const waiter = await leaseIn(world, () => vi.advanceTimersByTime(LEASE_MS + 1));

  const turn = await waiter.take(() => true);
  const taken = world.remote.tip(LEASE);
  await stalled[Symbol.asyncDispose]();

  expect([turn !== null, world.remote.tip(LEASE)]).toEqual([true, taken]);
});

test("a lease that the remote will not delete is ended, so that nobody waits for it", async ({ world }) => {
  world.remote.write({ "hooks/update": `#!/bin/sh\ntest "$3" != ${"0".repeat(40)}\n` });
  const said = [];
  const lease = await leaseIn(world, (message) => said.push(message));

  await (await lease.take(() => true))[Symbol.asyncDispose]();
  const next = await lease.take(() => said.length === 1);

  expect([next !== null, said]).toEqual([true, [expect.stringContaining("has expired and blocks no job")]]);
  await next[Symbol.asyncDispose]();
});
