import { expect } from "vitest";
import { hang } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const sweep = async (world, ...flags) => (await world.offshoot(["sweep", "--json", ...flags])).json;

test("sweep clears away a report that was killed", async ({ world, repo, model }) => {
  model.play(hang);
  const { child, done } = world.startRun(["--deliver", "report"]);
  await until(() => model.requests.length === 1);
  child.kill("SIGKILL");
  await done;

  await sweep(world);

  expect([repo.branches(), repo.worktrees(), world.scratch()]).toEqual([["main"], [], []]);
});
