import { expect } from "vitest";
import { agentRuns, HANG, untilHanging } from "../support/faults.js";
import { test } from "../support/world.js";

const BRANCH = "offshoot/t-1";

test("a ticket that is running is busy to another run, to cleanup and to sweep", async ({ world }) => {
  agentRuns(world, HANG);
  const run = world.startRun();
  await untilHanging(run);

  const second = await world.run(["--state-dir", world.path("other-state")]);
  const swept = await world.offshoot(["sweep", "--json"]);

  expect([second.code, second.ticket.status, second.ticket.reason.code]).toEqual([0, "skipped", "busy"]);
  expect([swept.json.branches[0].code, (await world.cleanup(BRANCH, ["--force"])).code]).toEqual(["busy", "busy"]);
  run.child.kill("SIGTERM");
  expect((await run.done).ticket.cleanup.code).toBe("removed");
});
