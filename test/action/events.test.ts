import { expect } from "vitest";
import { reviewed, saidInThread } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { Runner } from "../support/runner.js";
import { say } from "../support/scripted-model.js";

test("a review is worked on once, with an allowed bot's thread, whichever of its events comes first", async ({
  hub,
  model,
}) => {
  hub.openPull({ "new.txt": "x" });
  hub.addThreadComment(1, "linter[bot]", { body: "SEEN-bot" });
  const ofComment = saidInThread(hub, 1, { body: "/offshoot SEEN-thread" });
  const ofReview = reviewed(hub, 1, { body: "/offshoot SEEN-body" });
  for (const comment of [ofComment.payload.comment, hub.pulls.get(1).threads.at(-1)])
    comment.pull_request_review_id = ofReview.payload.review.id;
  model.play(say("Read it."));
  await runOn(hub, ofComment, { "allowed-bots": "linter" });

  const { code, stdout } = await runOn(hub, ofReview);

  expect(new Set(model.briefOf("pr-1").match(/SEEN-\w+/g))).toEqual(new Set(["SEEN-body", "SEEN-thread", "SEEN-bot"]));
  expect([code, model.requests.length]).toEqual([0, 1]);
  expect(stdout).toContain("::notice::Another job was given this whole review, so this job does nothing.");
});

test("Re-run takes the settings and the ticket files from the branch's tip", async ({ world, repo }) => {
  repo.commit({ ".offshoot.yml": "no-such-key: 1" });
  const runner = new Runner(world);
  runner.env.GITHUB_SHA = repo.tip();
  repo.commit({ ".offshoot.yml": "verify: 'true'", "tickets/a.md": "---\nid: T-1\n---\n# New\n" });
  repo.git("push", "origin", "main");

  const { code } = await runner.main({ command: "plan", tickets: "tickets", prompt: "", id: "" });

  expect([code, runner.outputs.matrix]).toEqual([0, '{"only":["T-1"]}']);
});
