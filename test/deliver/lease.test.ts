import { expect } from "vitest";
import { addTickets, landed, outcomes, playOneFileEach } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const LEASE = "refs/offshoot/lease/main";
const WAITING = "Waiting for another job";
const landing = (verify = "true") => ["--deliver", "merge", "--push", "--verify", verify];

/** As a job on another machine would hold it. */
function holdLease({ remote }, expiresInMs) {
  const expires = new Date(Date.now() + expiresInMs).toISOString();
  const message = `Lease on the base\n\nOffshoot-Turn: elsewhere-1-1 a\nOffshoot-Expires: ${expires}\nOffshoot-Format: 1`;
  remote.git("update-ref", LEASE, remote.git("commit-tree", "-m", message, "main^{tree}"));
}

/** A `verify` that waits, until `release` is called, whenever the remote has a lease. */
async function verifyHeldUnderLease(world) {
  const held = [];
  const service = await world.serve((_, response) => {
    if (world.remote.refs(LEASE).length > 0) held.push(response);
    else response.end();
  });
  return { held, service, flags: [...landing(`curl -s ${service.url}`), "--allow-hosts", `localhost:${service.port}`] };
}

test("shards take turns, so each verifies its own work and at most one newer base", async ({ world, repo, model }) => {
  const ids = ["A", "B", "C", "D"];
  addTickets(repo, Object.fromEntries(ids.map((id) => [id, ""])));
  playOneFileEach(model);
  // All finish their first verify together, and each later one takes long enough for the others to begin theirs.
  const first = [];
  const service = await world.serve((_, response) => {
    if (first.length === ids.length) return void setTimeout(() => response.end(), 700);
    if (first.push(response) === ids.length) for (const each of first) each.end();
  });
  const flags = [...landing(`curl -s ${service.url}`), "--allow-hosts", `localhost:${service.port}`];

  const clones = ids.map(() => world.clone().path);
  await Promise.all(ids.map((id, index) => world.backlog([...flags, "--only", id], { cwd: clones[index] })));

  expect([landed(world.remote).toSorted(), world.remote.refs()]).toEqual([ids, ["refs/heads/main"]]);
  expect(service.asked).toHaveLength(2 * ids.length - 1);
});

test("a job waits for the lease, and lands when it is released", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  holdLease(world, 60_000);

  const { done, seen } = world.startBacklog(landing());
  await until(() => seen.stderr.includes(WAITING));
  const whileHeld = landed(world.remote);
  world.remote.git("update-ref", "-d", LEASE);

  expect([whileHeld, outcomes((await done).json), landed(world.remote)]).toEqual([[], { A: "succeeded" }, ["A"]]);
});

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

test("an expired lease blocks nobody", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  holdLease(world, -1000);

  const { stderr } = await world.backlog(landing());

  expect([landed(world.remote), world.remote.refs(LEASE), stderr.includes(WAITING)]).toEqual([["A"], [], false]);
});

test("a turn that outlasts `timeout` is not waited for", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog(["--verify", "true"]);
  holdLease(world, 600_000);

  const { stderr } = await world.backlog([...landing(), "--timeout", "4s"]);

  expect(landed(world.remote)).toEqual(["A"]);
  expect(stderr).toContain("Another job has held main for over");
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

test("a remote that refuses the lease is landed on without one", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  world.remote.write({ "hooks/update": '#!/bin/sh\ntest "$1" != refs/offshoot/lease/main\n' });

  const { stderr } = await world.backlog(landing());

  expect(landed(world.remote)).toEqual(["A"]);
  expect(stderr).toContain(`The remote refuses ${LEASE}`);
});

test("sweep deletes a lease only once it has expired", async ({ world }) => {
  const sweep = async (...flags) => (await world.offshoot(["sweep", "--push", "--json", ...flags])).json.expiredRefs;

  holdLease(world, 60_000);
  expect(await sweep()).toEqual([]);
  holdLease(world, -1000);
  expect([await sweep("--dry-run"), world.remote.refs(LEASE)]).toEqual([[LEASE], [LEASE]]);
  expect([await sweep(), world.remote.refs(LEASE)]).toEqual([[LEASE], []]);
});
