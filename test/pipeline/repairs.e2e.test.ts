import { expect } from "vitest";
import { agentIsClaude, agentRuns, HANG, untilHanging } from "../support/faults.js";
import { ciEnded } from "../support/github/events.js";
import { runOn, startOn, test } from "../support/github/fixture.js";
import { BRANCH, handOvers, openPull } from "./repairs.shared.js";

/** Opens a pull request whose CI fails, and kills its repair after the script. Gives that repair's runner. */
async function killRepair(hub, script) {
  await openPull(hub);
  hub.addCheck(BRANCH, "unit", "failure");
  agentRuns(hub.world, `${script}; ${HANG}`);
  const run = startOn(hub, ciEnded(hub));
  await untilHanging(run);
  run.child.kill("SIGKILL");
  await run.done;
  return run.runner;
}

test("a repair whose job died is not paid for again", async ({ hub, world, model }) => {
  await killRepair(hub, ":");
  agentIsClaude(world);

  const { outputs } = await runOn(hub, ciEnded(hub));

  expect([outputs.conclusion, model.requests]).toEqual(["unchanged", []]);
});

test("the post step hands a killed repair to a person", async ({ hub }) => {
  const runner = await killRepair(hub, "echo x > half");

  await runner.post();

  expect([hub.pull(2).draft, handOvers(hub)]).toEqual([true, [expect.stringContaining("ended with `signal`")]]);
});
