// Where GitHub's answer means something other than it seems to.
import { expect } from "vitest";
import { tryRequestReviews } from "../../src/deliver/pull/labels-and-reviewers.js";
import { adviceForPush } from "../../src/deliver/refusals.js";
import { checkVerdicts, failingChecks } from "../../src/github/ci/failing-checks.js";
import { isTemporary } from "../../src/github/errors.js";
import { isInMergeQueue } from "../../src/github/pulls/merge-queue.js";
import { setDraft } from "../../src/github/pulls/pulls.js";
import { canSeeTeam } from "../../src/github/teams.js";
import { checksFailingOnlyOnHead } from "../../src/state/read/repair-need.js";
import { readerOf, test } from "../support/github/fixture.js";
import { QUEUE_REFUSAL } from "../support/github/merge-queue.js";

const TOO_LONG = "The job has exceeded the maximum execution time of 10m0s";

test("a cancelled job fails only if it timed out, and the agent is told so", async ({ hub }) => {
  const head = hub.pull(hub.openPull({ a: "x" }).number).head.sha;
  const cancel = (name, why) => hub.addCancelledJob(head, name, why);
  hub.logs[cancel("hangs", TOO_LONG)] = `${"x\n".repeat(9000)}##[error]The operation was canceled.`;
  cancel("hangs", "Canceling since a higher priority waiting request for ci exists");
  cancel("older", "The job running on runner a has exceeded the maximum execution time of 360 minutes.");
  cancel("person", "The run was canceled by @ann.");
  cancel("matrix", 'The strategy configuration was canceled because "test._20" failed');
  cancel("no-runner", "The job has exceeded the maximum execution time while awaiting a runner for 24h0m0s");
  const passedSince = cancel("passed-since", TOO_LONG);
  hub.addCheck(head, "passed-since", "success");
  delete hub.annotations[passedSince];
  hub.addCancelledJob("main", "older", TOO_LONG);
  const { github } = readerOf(hub);

  const verdicts = Object.fromEntries(await checkVerdicts(github, head, expect.unreachable));
  expect(verdicts).toEqual({ hangs: "failed", older: "failed", "passed-since": "passed" });
  expect(await failingChecks(github, head, expect.unreachable)).toEqual([
    { name: "hangs", output: expect.stringMatching(/canceled\.\nThis check timed out after 10m0s,/) },
    { name: "older", output: expect.stringContaining("timed out after 360 minutes,") },
  ]);
  expect(await checksFailingOnlyOnHead(github, head, [hub.remote.tip("main")])).toEqual(["hangs"]);

  const warnings = [];
  hub.fail("annotations", 403, { times: 9 });
  await checkVerdicts(readerOf(hub).github, head, (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringContaining("cannot tell whether a cancelled CI job timed out")]);
});

test("GraphQL's rate limits, which come with status 200, are waited out, also for a mutation", async ({ hub }) => {
  const { number } = hub.openPull({ a: "x" });
  const { github } = readerOf(hub);
  const limit = (error, headers) => hub.fail("graphql", 200, { body: { errors: [error] }, headers });
  const primary = { type: "RATE_LIMITED", message: "API rate limit exceeded for installation ID 5." };
  const resetIn = (seconds) => ({ "x-ratelimit-remaining": 0, "x-ratelimit-reset": Date.now() / 1000 + seconds });

  limit(primary, resetIn(0));
  limit({ message: "You have exceeded a secondary rate limit." }, { "retry-after": 0.01 });
  await setDraft(github, hub.pull(number), true);
  expect([hub.pull(number).draft, hub.requests.length]).toEqual([true, 3]);

  limit(primary, resetIn(3000));
  expect(await setDraft(github, hub.pull(number), false).catch(isTemporary)).toBe(true);
  expect(hub.pull(number).draft).toBe(true);
});

test("a merge queue's lock is not blamed on a rule, and a server without a queue is no trouble", async ({ hub }) => {
  expect(adviceForPush(QUEUE_REFUSAL)).toMatch(/^The pull request is in GitHub's merge queue/);

  hub.fail("graphql", 200, { body: { errors: [{ message: "Field 'isInMergeQueue' doesn't exist on type" }] } });
  expect(await isInMergeQueue(readerOf(hub).github, 1, expect.unreachable)).toBe(false);
});

test("a team that the token cannot see gets a warning about Members, and the others are still asked", async ({
  hub,
}) => {
  const { number } = hub.openPull({ a: "x" });
  const { github } = readerOf(hub);
  expect(await canSeeTeam(github, "owner/core")).toBe(true);

  const warnings = [];
  hub.permissions.members = "none";
  await tryRequestReviews(github, number, ["owner/core", "maintainer", "nobody"], { warn: (it) => warnings.push(it) });

  expect(warnings).toEqual([
    expect.stringMatching(/^owner\/core could not.*Members.*`github-app-id`/),
    expect.stringMatching(/^nobody could not.*collaborators\.$/),
  ]);
  expect(await canSeeTeam(github, "owner/core")).toBe(false);
});
