// What an agent is told about a pull request, from the source and the fake GitHub.
import { expect } from "vitest";
import { checkVerdicts, failingChecks } from "../../src/github/ci/failing-checks.js";
import { GitHubClient } from "../../src/github/client.js";
import { TicketComment } from "../../src/state/github/comments.js";
import { markerText } from "../../src/state/github/markers.js";
import { wasWorkedOnByAnother } from "../../src/state/github/reviews-worked-on.js";
import { readPullFeedback } from "../../src/tickets/github/review.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { test } from "../support/github/fixture.js";

function clientOf(hub, { env = {}, bots = [] } = {}) {
  const repoId = { owner: "owner", name: "remote", url: hub.url, apiUrl: hub.env.GITHUB_API_URL };
  return new GitHubClient(repoId, DUMMY_TOKEN, env, new AbortController().signal, bots);
}

async function feedback(hub, trigger, bots) {
  const warnings = [];
  const { text } = await readPullFeedback(clientOf(hub, { bots }), hub.pull(1), trigger, (each) => warnings.push(each));
  return { seen: [...new Set(text.match(/(UN)?SEEN-\w+/g))].sort(), warnings };
}

const triggerOf = (kind, { id, body, user, updated_at, submitted_at }, reviewId = null) => ({
  number: 1,
  issue: null,
  actor: user,
  at: updated_at ?? submitted_at,
  phrase: "/offshoot",
  said: { kind, id, body, reviewId },
});

test("each event of a review gives the agent all of it, though its comments were drafted earlier", async ({ hub }) => {
  hub.openPull({ "new.txt": "x" });
  const add = (login, body, more) => hub.addThreadComment(1, login, { body, ...more });
  const first = add("maintainer", "/offshoot SEEN-first");
  const resolved = add("stranger", "SEEN-vouched");
  hub.resolved.add(resolved.id);
  const second = add("maintainer", "/offshoot SEEN-second", { in_reply_to_id: resolved.id });
  const answered = add("owner", "SEEN-root");
  const third = add("maintainer", "SEEN-third", { in_reply_to_id: answered.id });
  const { id: upTo } = add("owner", "Meanwhile.", { in_reply_to_id: answered.id });
  add(hub.self, markerText({ kind: "reply", run: "1", upTo }), { in_reply_to_id: answered.id });
  hub.addComment(1, "owner", "SEEN-meanwhile");
  const review = hub.addReview(1, "maintainer", "CHANGES_REQUESTED", "SEEN-body");
  for (const comment of [first, second, third]) comment.pull_request_review_id = review.id;
  const all = ["body", "first", "meanwhile", "root", "second", "third", "vouched"].map((name) => `SEEN-${name}`);

  for (const [kind, said] of [
    ["review", review],
    ["thread", first],
    ["thread", second],
  ])
    expect(await feedback(hub, triggerOf(kind, said, review.id))).toEqual({ seen: all, warnings: [] });
});

test("a review stays noted when later runs edit the comment, and a stranger cannot note one", async ({ hub }) => {
  hub.openPull({ "new.txt": "x" });
  const github = clientOf(hub);
  const status = (more) => markerText({ kind: "status", ticket: "pr-1", ...more });
  const write = (review) => new TicketComment(github, { number: 1, isPull: true }, "pr-1", { review }).write("Done.");
  hub.addComment(1, "stranger", status({ reviews: [{ review: 7, comment: 70 }] }));
  for (const review of [undefined, { review: 5, comment: 50 }, { review: 6, comment: null }, undefined])
    await write(review);
  const isDone = (review, comment) => wasWorkedOnByAnother(github, 1, { review, comment });

  expect([await isDone(5, null), await isDone(5, 51), await isDone(6, 60)]).toEqual([true, true, true]);
  expect([await isDone(5, 50), await isDone(6, null), await isDone(7, null)]).toEqual([false, false, false]);
});

test("an allowed bot's words reach the agent, and a warning says whose threads do not", async ({ hub }) => {
  hub.openPull({ "new.txt": "x" });
  hub.addReview(1, "linter[bot]", "COMMENTED", "SEEN-review", [{ body: "SEEN-thread" }]);
  hub.addComment(1, "linter[bot]", "SEEN-comment");
  for (const login of ["other[bot]", "other[bot]", "linter"]) hub.addThreadComment(1, login, { body: "UNSEEN-thread" });
  hub.resolved.add(hub.addThreadComment(1, "stranger", { body: "UNSEEN-resolved" }).id);
  const request = hub.addComment(1, "maintainer", "/offshoot");
  hub.addThreadComment(1, "owner", { body: "UNSEEN-late" });

  expect(await feedback(hub, triggerOf("comment", request), ["Linter"])).toEqual({
    seen: ["SEEN-comment", "SEEN-review", "SEEN-thread"],
    warnings: [
      expect.stringMatching(/what other\[bot\], linter wrote in 3 review threads\..*`allowed-bots`/),
      expect.stringMatching(/what owner wrote in 1 review thread\..*after this work was asked for/),
    ],
  });
});

const [CHECKOUT, OFFSHOOT, TESTS] = [{ uses: "actions/checkout@v6" }, { uses: "acme/offshoot@v1" }, { run: "make" }];

/** Adds workflows to main, and gives a function that adds a run of one on that commit. */
function withWorkflows(hub, workflows) {
  const pathOf = (name) => `.github/workflows/${name}.yml`;
  const clone = hub.world.clone();
  const files = Object.entries(workflows).map(([name, jobs]) => [pathOf(name), JSON.stringify({ jobs })]);
  const head_sha = clone.commit(Object.fromEntries(files));
  clone.git("push");
  const run = (workflow, event, conclusions) => {
    const id = hub.workflowRuns.length + 1;
    hub.workflowRuns.push({ check_suite_id: id, head_sha, path: pathOf(workflow), event });
    for (const [name, conclusion] of Object.entries(conclusions)) {
      const app = { slug: "github-actions" };
      hub.checkRuns.push({ id: hub.checkRuns.length + 1, name, conclusion, head_sha, app, check_suite: { id } });
    }
  };
  return { commit: head_sha, run };
}

const verdicts = async (github, commit) => Object.fromEntries(await checkVerdicts(github, commit, expect.unreachable));

test("Offshoot's own jobs are no checks, in any workflow, and CI beside them is", async ({ hub }) => {
  const { commit, run } = withWorkflows(hub, {
    issues: { work: { steps: [CHECKOUT, { run: "corepack enable" }, OFFSHOOT] } },
    renamed: { agent: { steps: [{ uses: "acme/agents@v2" }] } },
    wrapped: { wrapper: { steps: [{ uses: "./.github/actions/agent" }] } },
    approved: { slow: { steps: [TESTS] } },
    ci: {
      work: { steps: [TESTS] },
      both: { steps: [TESTS, OFFSHOOT] },
      // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub Actions
      review: { name: "Review (${{ matrix.role }})", steps: [CHECKOUT, OFFSHOOT] },
    },
  });
  run("ci", "pull_request", { work: "success", both: "failure", "Review (docs)": "failure" });
  run("issues", "pull_request_review", { work: "failure" });
  run("renamed", "pull_request_review", { agent: "failure" });
  run("wrapped", "pull_request_review", { wrapper: "failure" });
  run("approved", "pull_request_review", { slow: "timed_out" });
  run("deleted", "push", { old: "failure" });
  const env = {
    GITHUB_ACTION_REPOSITORY: "acme/agents",
    GITHUB_WORKFLOW_REF: "owner/remote/.github/workflows/wrapped.yml@refs/heads/main",
    GITHUB_JOB: "wrapper",
  };
  const github = clientOf(hub, { env });

  expect(await verdicts(github, commit)).toEqual({ work: "passed", both: "failed", slow: "failed", old: "failed" });
  expect((await failingChecks(github, commit, expect.unreachable)).map(({ name }) => name)).toEqual([
    "both",
    "slow",
    "old",
  ]);
});

test("a check's latest finished run counts, but no workflow's pass hides another's failure", async ({ hub }) => {
  const { commit, run } = withWorkflows(hub, { a: {}, b: {} });
  run("a", "pull_request", { mended: "failure", shared: "failure", running: "failure", skipped: "failure" });
  run("a", "pull_request", { mended: "success", running: null, skipped: "skipped" });
  run("b", "pull_request", { shared: "success" });
  hub.statuses = {
    [commit]: [
      { context: "deploy", state: "error" },
      { context: "slow", state: "pending" },
    ],
    other: [{ context: "elsewhere", state: "failure" }],
  };

  expect(await verdicts(clientOf(hub), commit)).toEqual({
    mended: "passed",
    shared: "failed",
    skipped: "failed",
    deploy: "failed",
  });
});

test("without the right to read runs, every failure counts, with a warning", async ({ hub }) => {
  const { commit, run } = withWorkflows(hub, { issues: { work: { steps: [OFFSHOOT] } } });
  run("issues", "pull_request_review", { work: "failure" });
  hub.permissions.actions = "none";
  const warnings = [];

  const found = await checkVerdicts(clientOf(hub), commit, (each) => warnings.push(each));

  expect([[...found], warnings]).toEqual([
    [["work", "failed"]],
    [expect.stringMatching(/only runs Offshoot.*actions: read/)],
  ]);
});
