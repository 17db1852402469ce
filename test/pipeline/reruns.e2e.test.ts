import { expect } from "vitest";
import { hang } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const BRANCH = "offshoot/t-1";

test("a ticket that is running is busy to another run, to cleanup and to sweep", async ({ world, model }) => {
  model.play(hang);
  const { child, done } = world.startRun();
  await until(() => model.requests.length === 1);

  const second = await world.run(["--state-dir", world.path("other-state")]);
  const swept = await world.offshoot(["sweep", "--json"]);

  expect([second.code, second.ticket.status, second.ticket.reason.code]).toEqual([0, "skipped", "busy"]);
  expect([swept.json.branches[0].code, (await world.cleanup(BRANCH, ["--force"])).code]).toEqual(["busy", "busy"]);
  child.kill("SIGTERM");
  expect((await done).ticket.cleanup.code).toBe("removed");
});
