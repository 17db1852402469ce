import { renameSync } from "node:fs";
import { expect } from "vitest";
import { test, until } from "../support/world.js";
import { json } from "./by-hand.shared.js";

const LAND = ["--deliver", "merge", "--push", "--verify", "test -e wanted"];

/** Kills a run in its second attempt, when the first one's junk is on the remote. It gives that ref. */
async function killWithJunkPushed(world) {
  const { remote, repo } = world;
  repo.write({ ".git/info/exclude": "waiting\n" });
  const agent = world.fakeAgent("if [ -e junk ]; then touch waiting; sleep 600; fi; echo x > junk");
  const { child, done } = world.startRun([...LAND, ...agent]);
  await until(() => world.ticketWorktree.has("waiting") && remote.refs("refs/offshoot/wip").length > 0);
  child.kill("SIGKILL");
  await done;
  world.ticketWorktree.write({ waiting: null });
  return remote.refs("refs/offshoot/wip")[0];
}

async function discardOutOfReach(world) {
  const { path } = world.remote;
  renameSync(path, `${path}.away`);
  const discarded = await json(world, "discard", "T-1");
  renameSync(`${path}.away`, path);
  return discarded;
}

test.for([
  ["in any clone", true],
  ["in this clone, even if the remote could not be reached", false],
])("discarded work in progress does not come back %s", async ([, isReachable], { world, repo }) => {
  const { remote } = world;
  const wip = await killWithJunkPushed(world);

  // If it can be reached, this clone need not have seen the push.
  if (isReachable) repo.git("update-ref", "-d", wip);
  const { warnings } = (await (isReachable ? json(world, "discard", "T-1") : discardOutOfReach(world))).json;
  const cwd = isReachable ? world.clone().path : repo.path;
  const { ticket } = await world.run([...LAND, ...world.fakeAgent("touch wanted")], { cwd });

  expect(warnings).toEqual(isReachable ? [] : [expect.stringContaining(`may still have discarded work at ${wip}`)]);
  expect([ticket.landedOn, remote.files("main")]).toEqual(["main", ["README.md", "src/a.txt", "wanted"]]);
  expect(remote.refs("refs/offshoot").map((ref) => remote.show(ref, "junk"))).toEqual(["x"]);
});

test("`sweep --push` sets aside the work in progress that `discard` could not reach", async ({ world }) => {
  const { remote } = world;
  await killWithJunkPushed(world);
  await discardOutOfReach(world);

  await world.offshoot(["sweep", "--push"]);

  expect(remote.refs("refs/offshoot/wip")).toEqual([]);
  expect(remote.refs("refs/offshoot/kept").map((ref) => remote.show(ref, "junk"))).toEqual(["x"]);
});
