import { expect } from "vitest";
import { addTickets, landed, outcomes, playOneFileEach } from "../support/backlog.js";
import { test, until } from "../support/world.js";
import { holdLease, LEASE, landing, WAITING } from "./lease.shared.js";

test("shards take turns, so each verifies its own work and at most one newer base", async ({ world, repo, model }) => {
  const ids = ["A", "B", "C"];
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

test("a job does not wait for its own lease, which the remote would not release", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "" });
  playOneFileEach(model);
  // The second push to the lease would delete it, and the third would mark it as expired.
  const hook = `#!/bin/sh\n[ "$1" = ${LEASE} ] || exit 0\necho >> pushes\ncase $(wc -l < pushes) in 2|3) exit 1;; esac\n`;
  world.remote.write({ "hooks/update": hook });

  const { stderr } = await world.backlog([...landing(), "--concurrency", "1"]);

  expect(stderr).toContain("could not be deleted");
  expect(stderr).not.toContain(WAITING);
  expect([landed(world.remote).toSorted(), world.remote.refs()]).toEqual([["A", "B"], ["refs/heads/main"]]);
});

test("a turn that outlasts `timeout` is not waited for", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog(["--verify", "true"]);
  holdLease(world, 600_000);

  const { stderr } = await world.backlog([...landing(), "--timeout", "4s"]);

  expect(landed(world.remote)).toEqual(["A"]);
  expect(stderr).toContain("Another job has held the lock on main for over");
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
