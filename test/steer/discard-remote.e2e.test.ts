import { renameSync } from "node:fs";
import { expect } from "vitest";
import { hang, say, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const LAND = ["--deliver", "merge", "--push", "--verify", "test -e wanted"];

test("`sweep --push` sets aside the work in progress that `discard` could not reach", async ({ world, model }) => {
  const { remote } = world;
  model.play(write("junk", "x"), say("Done."), hang);
  const { child, done } = world.startRun(LAND);
  await until(() => model.requests.length === 3);
  child.kill("SIGKILL");
  await done;
  renameSync(remote.path, `${remote.path}.away`);
  await world.offshoot(["discard", "T-1"]);
  renameSync(`${remote.path}.away`, remote.path);

  await world.offshoot(["sweep", "--push"]);

  expect(remote.refs("refs/offshoot/wip")).toEqual([]);
  expect(remote.refs("refs/offshoot/kept").map((ref) => remote.show(ref, "junk"))).toEqual(["x"]);
});
