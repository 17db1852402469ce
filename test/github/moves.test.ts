import { expect } from "vitest";
import { openOwnPull } from "../deliver/own-pull.js";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { write } from "../support/scripted-model.js";

const PR = ["run", "#1", "--deliver", "pr"];

test("after a move to another owner, auto-merge goes off before failing work is pushed to the same pull request", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  const pull = await openOwnPull(hub, { a: "x" }, { autoMerge: "on" });
  expect(pull.autoMerge).toBeTruthy();
  hub.rename("company/product");
  model.play(write("b", "x"));
  const autoMergeAtPush = [];
  hub.git.server.on("request", ({ url }) => url.endsWith("/git-receive-pack") && autoMergeAtPush.push(pull.autoMerge));

  const { ticket } = await hub.offshoot([...PR, "--verify", "false", "--attempts", "1"]);

  expect(ticket).toMatchObject({ reason: { code: "verify-failed" }, pullRequest: { number: 2, draft: true } });
  expect([autoMergeAtPush.at(-1), hub.pulls.size]).toEqual([null, 1]);
});

test("a comment starts a follow-up in a checkout that has the repository's old name", async ({ hub, model }) => {
  hub.addIssue();
  await openOwnPull(hub, { a: "x" });
  hub.rename("company/product");
  model.play(write("b", "x"));

  const { ticket } = await runOn(hub, commented(hub, 2, "/offshoot more"));

  expect(ticket).toMatchObject({ id: "issue-1", status: "succeeded", pushed: true });
});
