// Whole runs whose delivery is cut short. converge-calls.test.ts fails every call in turn.
import { expect } from "vitest";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";

const PR = ["run", "#1", "--deliver", "pr"];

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
  model.play(write("new.txt", "x"));
  await hub.offshoot(PR);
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

test("a protected base's pull request has the same body if a rerun opens it, which repeats no check", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({ "test/a.sh": "grep -q one src/a.txt\n" });
  repo.git("push", "origin", "main");
  hub.addIssue();
  hub.remote.write({
    "hooks/update":
      "#!/bin/sh\ntest $1 != refs/heads/main || { echo 'error: GH006: Protected branch update failed'; exit 1; }",
  });
  const merge = ["run", "#1", "--deliver", "merge", "--push", "--verify", "sh test/a.sh", "--pr-labels", "agent"];
  model.play(bash("echo two > src/a.txt; echo 'grep -q two src/a.txt' > test/a.sh"));
  await hub.offshoot(merge);
  const undisturbed = hub.pull(2).body;
  // As if the run had been killed between its push and the next call.
  hub.pulls.delete(2);
  hub.issues.delete(2);

  const { ticket } = await hub.offshoot(merge);

  expect([ticket.attempts, ticket.checks, hub.issues.get(2).labels]).toEqual([0, [], ["agent"]]);
  expect(undisturbed).toMatch(/Changes to the old tests[\s\S]*- protect, .*test-proof passed/);
  expect(withoutEffort(hub.pull(2).body)).toBe(withoutEffort(undisturbed));
});

test("a head that fails a new verify makes a draft, and is ready again once it passes", async ({ hub, model }) => {
  hub.addIssue();
  model.play(write("new.txt", "x"));
  await hub.offshoot(PR);

  const { ticket } = await hub.offshoot([...PR, "--verify", "false", "--attempts", "1"]);
  expect([ticket.pullRequest.draft, hub.pull(2).body]).toEqual([true, expect.stringContaining("`verify-failed`")]);

  await hub.offshoot(PR);
  expect([hub.pull(2).draft, hub.pull(2).body.includes("unfinished")]).toEqual([false, false]);
  expect([hub.pull(2).draft, hub.saidOn(1)]).toEqual([false, [expect.stringContaining("Offshoot: succeeded")]]);
});

test("a protected base's pull request becomes a draft too, if its head comes to fail", async ({ hub, model }) => {
  hub.addIssue();
  const refusal = "error: GH006: Protected branch update failed";
  hub.remote.write({ "hooks/update": `#!/bin/sh\ntest $1 != refs/heads/main || { echo '${refusal}'; exit 1; }` });
  const merge = ["run", "#1", "--deliver", "merge", "--push", "--attempts", "1"];
  model.play(bash("echo x > new.txt"));
  await hub.offshoot([...merge, "--verify", "true"]);
  const { head, draft } = hub.pull(2);

  await hub.offshoot([...merge, "--verify", "test ! -e new.txt"]);

  expect([draft, hub.pull(2).draft, hub.pull(2).head.sha]).toEqual([false, true, head.sha]);
  expect(hub.pull(2).body).toContain("unfinished (`verify-failed`)");
});
