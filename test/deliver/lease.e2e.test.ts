import { expect } from "vitest";
import { addTickets, landed, outcomes } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { test, until } from "../support/world.js";
import { holdLease, LEASE, landing, WAITING } from "./lease.shared.js";

/** The agent has ended before a lease matters, so it need not be the real one. */
const agentOf = (world) => world.fakeAgent("printf x > A.txt");

/** A `verify` during which the base moves, so that it runs again under the lease. There it waits for ever. */
async function verifyHeldUnderLease(world) {
  const [held, colleague] = [[], world.clone()];
  const service = await world.serve((_, response) => {
    if (world.remote.refs(LEASE).length > 0) return void held.push(response);
    colleague.commit({ "other.txt": "x" });
    colleague.git("push", "origin", "main");
    response.end();
  });
  return { held, service, flags: [...landing(`curl -s ${service.url}`), "--allow-hosts", `localhost:${service.port}`] };
}

test("a job that is stopped while it waits saves its work, and leaves the other's lease", async ({ world, repo }) => {
  addTickets(repo, { A: "" });
  holdLease(world, 60_000);
  const theirs = world.remote.tip(LEASE);

  const { child, done, seen } = world.startBacklog([...landing(), ...agentOf(world)]);
  await until(() => seen.stderr.includes(WAITING));
  child.kill("SIGTERM");

  expect(outcomes((await done).json)).toEqual({ A: "cancelled: signal" });
  expect([world.remote.tip(LEASE), world.remote.show("offshoot/a", "A.txt")]).toEqual([theirs, "x"]);
});

test.for([
  ["SIGTERM", "is released", []],
  ["SIGKILL", "is taken over by the next run", [LEASE]],
])("after %s, the lease %s", async ([signal, , left], { world, repo }) => {
  addTickets(repo, { A: "" });
  const { held, flags } = await verifyHeldUnderLease(world);

  const { child, done } = world.startBacklog([...flags, ...agentOf(world)]);
  await until(() => held.length > 0);
  child.kill(signal);
  await done;
  const afterStop = world.remote.refs(LEASE);
  const { stderr } = await world.backlog([...landing(), ...agentOf(world)]);

  expect([afterStop, landed(world.remote), world.remote.refs(LEASE)]).toEqual([left, ["A"], []]);
  expect(stderr).not.toContain(WAITING);
});

test("the post step deletes the lease of a job that was killed", async ({ world }) => {
  const runner = new Runner(world);
  const [, agent] = agentOf(world);
  const { held, service } = await verifyHeldUnderLease(world);
  const inputs = { deliver: "merge", verify: `curl -s ${service.url}`, "allow-hosts": `localhost:${service.port}` };
  const { child, done } = runner.start({ ...inputs, "claude-path": agent });
  await until(() => held.length > 0);
  child.kill("SIGKILL");
  await done;
  const afterKill = world.remote.refs(LEASE);

  await runner.post();

  expect([afterKill, world.remote.refs(LEASE)]).toEqual([[LEASE], []]);
});
