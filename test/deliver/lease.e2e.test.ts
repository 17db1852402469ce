import { expect } from "vitest";
import { addTickets, landed, outcomes, playOneFileEach } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";
import { holdLease, LEASE, landing, WAITING } from "./lease.shared.js";

/** A `verify` that waits, until `release` is called, whenever the remote has a lease. */
async function verifyHeldUnderLease(world) {
  const held = [];
  const service = await world.serve((_, response) => {
    if (world.remote.refs(LEASE).length > 0) held.push(response);
    else response.end();
  });
  return { held, service, flags: [...landing(`curl -s ${service.url}`), "--allow-hosts", `localhost:${service.port}`] };
}

test("a job that is stopped while it waits saves its work, and leaves the other's lease", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  holdLease(world, 60_000);
  const theirs = world.remote.tip(LEASE);

  const { child, done, seen } = world.startBacklog(landing());
  await until(() => seen.stderr.includes(WAITING));
  child.kill("SIGTERM");

  expect(outcomes((await done).json)).toEqual({ A: "cancelled: signal" });
  expect([world.remote.tip(LEASE), world.remote.show("offshoot/a", "A.txt")]).toEqual([theirs, "x"]);
});

test.for([
  ["SIGTERM", "is released", []],
  ["SIGKILL", "is taken over by the next run", [LEASE]],
])("after %s, the lease %s", async ([signal, , left], { world, repo, model }) => {
  addTickets(repo, { A: "" });
  const colleague = world.clone();
  playOneFileEach(model);
  const { held, flags } = await verifyHeldUnderLease(world);

  const { child, done } = world.startBacklog(flags);
  await until(() => model.requests.length > 0);
  colleague.commit({ "other.txt": "x" });
  colleague.git("push", "origin", "main");
  await until(() => held.length > 0);
  child.kill(signal);
  await done;
  const afterStop = world.remote.refs(LEASE);
  const { stderr } = await world.backlog(landing());

  expect([afterStop, landed(world.remote), world.remote.refs(LEASE)]).toEqual([left, ["A"], []]);
  expect(stderr).not.toContain(WAITING);
});

test("the post step deletes the lease of a job that was killed", async ({ world, model }) => {
  const [runner, colleague] = [new Runner(world), world.clone()];
  model.play(() => {
    colleague.commit({ "other.txt": "x" });
    colleague.git("push", "origin", "main");
    return write("new.txt", "x");
  });
  const { held, service } = await verifyHeldUnderLease(world);
  const inputs = { deliver: "merge", verify: `curl -s ${service.url}`, "allow-hosts": `localhost:${service.port}` };
  const { child, done } = runner.start(inputs);
  await until(() => held.length > 0);
  child.kill("SIGKILL");
  await done;
  const afterKill = world.remote.refs(LEASE);

  await runner.post();

  expect([afterKill, world.remote.refs(LEASE)]).toEqual([[LEASE], []]);
});
