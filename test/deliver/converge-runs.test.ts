// Whole runs in which GitHub goes out of reach, or refuses the token.
import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { bash, write } from "../support/scripted-model.js";
import { shown, writesOf } from "./converge-support.js";

const PR = ["run", "#1", "--deliver", "pr", "--attempts", "1"];
const TEAM = ["--pr-labels", "agent", "--pr-reviewers", "maintainer"];

test("a comment about a draft is brought up to date, though the run that finished the work could not write it", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  model.play(write("new.txt", "x"));
  await hub.offshoot([...PR, "--verify", "false"]);
  hub.fail("PATCH /issues/comments", 502, { times: Infinity });
  await hub.offshoot([...PR, "--verify", "true"]);
  hub.faults.length = 0;

  await hub.offshoot([...PR, "--verify", "true"]);

  expect([hub.pull(2).draft, hub.saidOn(1)]).toEqual([false, [expect.stringContaining("Offshoot: succeeded")]]);
  expect(await writesOf(hub, () => hub.offshoot([...PR, "--verify", "true"]))).toEqual([]);
});

test("the comment stops saying that a head fails once it passes again", async ({ hub, model }) => {
  hub.addIssue();
  model.play(write("new.txt", "x"));
  await hub.offshoot([...PR, "--verify", "true"]);
  await hub.offshoot([...PR, "--verify", "false"]);

  await hub.offshoot([...PR, "--verify", "true"]);

  expect([hub.pull(2).draft, hub.saidOn(1)]).toEqual([false, [expect.stringContaining("Offshoot: succeeded")]]);
});

test("a rerun does not turn auto-merge on for work that weakens tests, and writes nothing", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({ "test/a.sh": "grep -q one src/a.txt\n" });
  repo.git("push", "origin", "main");
  hub.addIssue();
  const run = () => hub.offshoot([...PR, "--auto-merge", "--verify", "sh test/a.sh"]);
  model.play(bash("echo two > src/a.txt; echo true > test/a.sh"));
  await run();

  expect(await writesOf(hub, run)).toEqual([]);
  expect(shown(hub)).toMatchObject([{ autoMerge: null, body: expect.stringContaining("tests-weakened") }]);
});

test("a token that may not read a pull request's events completes its delivery", async ({ hub, model }) => {
  hub.addIssue();
  model.play(write("new.txt", "x"));
  hub.fail("POST /issues/{issue_number}/labels", 502, { times: 5 });
  await hub.offshoot([...PR, ...TEAM]);
  expect(shown(hub)).toMatchObject([{ labels: [] }]);
  hub.fail("GET /issues/{issue_number}/events", 403, { times: Infinity });

  const { ticket } = await hub.offshoot([...PR, ...TEAM]);

  expect([ticket.warnings, shown(hub)]).toMatchObject([[], [{ labels: ["agent"], reviewers: ["maintainer"] }]]);
});
