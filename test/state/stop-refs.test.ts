import { expect } from "vitest";
import { addTickets, outcomes } from "../support/backlog.js";
import { say } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("a clone keeps a stop record that is not on the remote, also through a fetch", async ({ world, repo, model }) => {
  addTickets(repo, { SAME: "" });
  world.remote.write({ "hooks/update": "#!/bin/sh\ncase $1 in refs/offshoot/*) exit 1; esac\n" });
  model.play(say("It is there.\nOutcome: already-done"));
  await world.backlog(["--push"]);

  const { json } = await world.backlog(["--push"]);

  expect(outcomes(json)).toEqual({ SAME: "skipped: needs-person" });
});
