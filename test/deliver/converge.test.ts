// Whole runs whose delivery is cut short. converge-calls.test.ts fails every call in turn.

import { expect } from "vitest";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";
import { openOwnPull } from "./own-pull.js";

const PR = ["run", "#1", "--deliver", "pr"];
const MERGE = ["run", "#1", "--deliver", "merge", "--push"];
const PROTECT_MAIN =
  "#!/bin/sh\ntest $1 != refs/heads/main || { echo 'error: GH006: Protected branch update failed'; exit 1; }";

/** Without what only the run that did the work can know: its cost, and how long a command took. */
const withoutEffort = (body) =>
  body.replace(/"costUsd":[\d.]+|Cost: \$[\d.]+/g, "").replace(/passed in .+/g, "passed ");

test("a follow-up that weakens tests gets its warning from a re-run whose agent finds nothing left to do", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({ "test/a.sh": "grep -q one src/a.txt\n" });
  repo.git("push", "origin", "main");
  hub.addIssue();
  await openOwnPull(hub, { "new.txt": "x" });
  const event = commented(hub, 2, "/offshoot more");
  const inputs = { verify: "sh test/a.sh", attempts: "1" };

  hub.fail("PATCH /pulls", 400);
  model.play(bash("echo two > src/a.txt; echo true > test/a.sh"));
  const first = await runOn(hub, event, inputs);
  expect([first.ticket.reason.code, hub.pull(2).body.includes("tests-weakened")]).toEqual(["pr-refused", false]);

  model.play(say("It is done already."));
  const second = await runOn(hub, event, inputs);
  expect([second.ticket.status, hub.pull(2).body]).toEqual(["unchanged", expect.stringContaining("`tests-weakened`")]);
});

test("a protected base gets a pull request, which is not green, has the same body if a rerun opens it, and becomes a draft if its head comes to fail", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({ "test/a.sh": "grep -q one src/a.txt\n" });
  repo.git("push", "origin", "main");
  hub.addIssue();
  hub.remote.write({ "hooks/update": PROTECT_MAIN });
  const merge = [...MERGE, "--verify", "sh test/a.sh", "--pr-labels", "agent"];
  model.play(bash("echo two > src/a.txt; echo 'grep -q two src/a.txt' > test/a.sh"));

  const { code, ticket } = await hub.offshoot(merge);
  const undisturbed = hub.pull(2).body;
  expect([code, ticket.reason.code, ticket.pullRequest.draft]).toEqual([1, "base-protected", false]);
  expect(ticket.reason.message).toContain(`A pull request was opened instead: ${ticket.pullRequest.url}`);
  expect(undisturbed).toMatch(/Changes to the old tests[\s\S]*- protect, .*test-proof passed/);

  // As if the run had been killed between its push and the next call. The rerun repeats no check.
  hub.pulls.delete(2);
  hub.issues.delete(2);
  const rerun = await hub.offshoot(merge);
  const { head, draft, body } = hub.pull(2);
  expect([rerun.ticket.attempts, rerun.ticket.checks, hub.issues.get(2).labels]).toEqual([0, [], ["agent"]]);
  expect(withoutEffort(body)).toBe(withoutEffort(undisturbed));

  await hub.offshoot([...MERGE, "--verify", "grep -q one src/a.txt", "--attempts", "1"]);
  expect([draft, hub.pull(2).draft, hub.pull(2).head.sha]).toEqual([false, true, head.sha]);
  expect(hub.pull(2).body).toContain("unfinished (`verify-failed`)");
});

test("work whose pull request is open lands on a base that takes it, and closes the issue", async ({ hub }) => {
  hub.addIssue();
  await openOwnPull(hub, { "new.txt": "x" });

  const { code } = await hub.offshoot([...MERGE, "--verify", "true"]);

  expect([code, hub.remote.message("main")]).toEqual([0, expect.stringContaining("\nCloses #1\n")]);
});

test("a head that fails a new verify makes a draft without auto-merge, and is ready again once it passes", async ({
  hub,
}) => {
  hub.addIssue();
  const pull = await openOwnPull(hub, { "new.txt": "x" }, { autoMerge: "on" });
  expect(pull.autoMerge).toBeTruthy();

  const { ticket } = await hub.offshoot([...PR, "--auto-merge", "--verify", "false", "--attempts", "1"]);
  expect([ticket.pullRequest.draft, hub.pull(2).body]).toEqual([true, expect.stringContaining("`verify-failed`")]);
  expect(pull.autoMerge).toBeNull();

  await hub.offshoot(PR);
  expect([hub.pull(2).draft, hub.pull(2).body.includes("unfinished")]).toEqual([false, false]);
  expect([hub.pull(2).draft, hub.saidOn(1)]).toEqual([false, [expect.stringContaining("Offshoot: succeeded")]]);
});
