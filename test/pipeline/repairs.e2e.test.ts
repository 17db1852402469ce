import { expect } from "vitest";
import { ciEnded } from "../support/github/events.js";
import { runOn, startOn, test } from "../support/github/fixture.js";
import { hang, write } from "../support/scripted-model.js";
import { until } from "../support/world.js";
import { BRANCH, handOvers, openPull } from "./repairs.shared.js";

test("a repair whose job died is not paid for again", async ({ hub, model }) => {
  await openPull(hub);
  hub.addCheck(BRANCH, "unit", "failure");
  model.play(hang);
  const { child, done } = startOn(hub, ciEnded(hub));
  await until(() => model.requests.length === 1);
  child.kill("SIGKILL");
  await done;

  const { outputs } = await runOn(hub, ciEnded(hub));

  expect([outputs.conclusion, model.requests.length]).toEqual(["unchanged", 1]);
});

test("the post step hands a killed repair to a person", async ({ hub, model }) => {
  await openPull(hub);
  hub.addCheck(BRANCH, "unit", "failure");
  model.play(write("half", "x"), hang);
  const { runner, child, done } = startOn(hub, ciEnded(hub));
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;

  await runner.post();

  expect([hub.pull(2).draft, handOvers(hub)]).toEqual([true, [expect.stringContaining("ended with `signal`")]]);
});
