// Whole runs in which GitHub goes out of reach, or refuses the token.
import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { write } from "../support/scripted-model.js";
import { shown } from "./converge-support.js";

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
