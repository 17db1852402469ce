import { expect } from "vitest";
import { CACHE, makeProject } from "../support/builds.js";
import { bash, say } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const FEW = { files: 3 };

test("a run that is killed leaves none of the cache in the work, and the next tidies up", async ({
  world,
  repo,
  model,
}) => {
  const { flags } = await makeProject(world, FEW);
  model.play(bash("echo changed > src/1.c; make -s"), { hang: true });
  const { child, done } = world.startRun([...flags, ...CACHE]);
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;
  model.play(say("Done."));

  const { ticket } = await world.run(["--deliver", "merge", ...flags, ...CACHE]);

  expect([ticket.files, ticket.landedOn, repo.worktrees(), world.scratch()]).toEqual([["src/1.c"], "main", [], []]);
});
