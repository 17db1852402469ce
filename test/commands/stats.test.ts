import { expect } from "vitest";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";

test("stats finds what real runs left on GitHub, with a token that only reads", async ({ world, hub, model }) => {
  hub.addIssue();
  model.play(bash("echo x > new.txt && git add new.txt && git commit -m 'By the agent'"), say("Added it."));
  const { ticket } = await hub.offshoot(["run", "#1", "--deliver", "pr"]);
  hub.addReview(2, "maintainer", "APPROVED");
  hub.squashMerge(2);

  model.play(write("other.txt", "x"), say("Added it."));
  const merge = ["--deliver", "merge", "--push", "--verify", "true"];
  const landing = await hub.offshoot(["run", "--prompt", "Add another", "--id", "T-2", ...merge]);
  expect(landing.ticket, landing.stderr).toMatchObject({ landedOn: "main" });
  world.clone().sh("git revert --no-edit HEAD && git push");

  hub.permissions = { contents: "read", issues: "read", "pull-requests": "read" };
  const inputs = { command: "stats", since: "100000d", "anthropic-api-key": "" };
  const { code, outputs, runner } = await runOn(hub, { name: "schedule", payload: {} }, inputs);

  const figures = { merged: 2, landed: 1, reverted: 1, mergedUntouched: 1, meanReviewRounds: 1 };
  const cost = { costUsd: null, knownCostUsd: ticket.costUsd, warnings: [expect.stringContaining("t-2")] };
  expect([code, JSON.parse(outputs.output)]).toMatchObject([0, { ...figures, ...cost }]);
  expect(runner.summary).toContain("| Merged with no commit by a person | 1 of 1 |");

  expect((await hub.offshoot(["stats", "--since", "100000d"])).json).toEqual(JSON.parse(outputs.output));
  expect(await hub.offshoot(["stats", "--since", "main"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("`since`"),
  });
});
