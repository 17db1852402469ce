// Whichever call of a delivery fails, a rerun ends where an undisturbed run does.
import { expect } from "vitest";
import { noEvidence } from "../../src/contract/evidence.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { blankResult } from "../../src/pipeline/result.js";
import { StatusComment } from "../../src/pipeline/status-comment.js";
import { readPull, wantsAutoMerge } from "../../src/state/github/pull-state.js";
import { test } from "../support/github/fixture.js";
import {
  BRANCH,
  clientOf,
  deliver,
  FAILS,
  faultsIn,
  killedOnce,
  reset,
  round,
  shown,
  TEAM,
  writesOf,
} from "./converge-support.js";

const ALL = { ...TEAM, autoMerge: "on" };
const UNFINISHED = { unfinished: FAILS };
const testChanges = { kind: "tests-weakened", files: ["a.test.js"], areNew: false, notJudged: [], patch: "-expect" };
const WEAKENED = { evidence: { ...noEvidence(), testChanges } };
const STACKED = { baseBranch: "offshoot/t-0", stack: { below: 9, root: "main" } };
const [A, B] = ["a".repeat(40), "b".repeat(40)];
const WITH_TEAM = { labels: ["agent"], reviewers: ["maintainer", "team core"] };
const saying = (pattern) => expect.stringMatching(pattern);

/** Leaves the marker as the first releases wrote it. */
function asEarlierRelease(hub) {
  const issue = hub.issues.get(1);
  issue.body = issue.body.replace(/"shown":\{.*?\},/, "");
}

/** All that GitHub holds, but for the times of its clock. */
function stateOf({ issues, pulls, comments, tips }) {
  return JSON.stringify([[...issues], [...pulls], comments, tips], (key, value) => (key.endsWith("_at") ? "" : value));
}

const SCENARIOS = {
  "a new pull request": {
    last: round("a", {}, ALL),
    end: { ...WITH_TEAM, draft: false, autoMerge: A, body: saying(/Round a[\s\S]*awaits approval[\s\S]*Checklist/) },
  },
  "a new one by an App, with a reviewer who cannot be asked": {
    self: "some-app[bot]",
    last: round("a", {}, { reviewers: ["nobody", "maintainer"] }),
    end: { reviewers: ["maintainer"], body: expect.not.stringContaining("approval by") },
  },
  "a new draft of unfinished work": {
    last: round("a", UNFINISHED, ALL),
    end: { labels: ["agent"], reviewers: [], draft: true, autoMerge: null, body: saying(/unfinished/) },
  },
  "a draft that becomes ready": {
    first: round("a", UNFINISHED, ALL),
    last: round("b", {}, ALL),
    end: { ...WITH_TEAM, title: "feat: b", draft: false, autoMerge: B, body: saying(/Round b/) },
  },
  "a follow-up": {
    first: round("a", { costUsd: 0.5 }, ALL),
    last: round("b", {}, ALL),
    end: { title: "feat: a", draft: false, autoMerge: B, body: saying(/Round b[\s\S]*\$0\.50/) },
  },
  "a follow-up that weakens tests": {
    first: round("a", {}, ALL),
    last: round("b", WEAKENED, ALL),
    end: { autoMerge: null, body: saying(/WARNING\]\n> .*`tests-weakened`/) },
  },
  "a follow-up that fails": {
    first: round("a", {}, ALL),
    last: round("b", UNFINISHED, ALL),
    end: { draft: true, autoMerge: null, body: saying(/"heldAsDraft":true[\s\S]*npm test failed/) },
  },
  "a head that has come to fail": {
    first: round("a", {}, ALL),
    last: round("a", UNFINISHED, ALL),
    end: { draft: true, autoMerge: null, body: saying(/"heldAsDraft":true[\s\S]*npm test failed/) },
  },
  "a follow-up on an earlier release's pull request": {
    first: round("a"),
    between: asEarlierRelease,
    last: round("b", WEAKENED),
    end: { draft: false, body: saying(/Round b[\s\S]*tests-weakened/) },
  },
  "a pull request in a stack": {
    last: round("a", STACKED, ALL),
    end: { ...WITH_TEAM, base: "offshoot/t-0", autoMerge: null, body: saying(/Stacked on #9/) },
  },
};

test.for(Object.keys(SCENARIOS))("%s ends the same, whichever call fails", async (name, { hub }) => {
  const { self = hub.self, first, between, last, end } = SCENARIOS[name];
  hub.self = self;
  reset(hub);
  if (first) await deliver(hub, first);
  between?.(hub);
  const { issues, pulls, tips } = hub;
  const start = structuredClone({ issues, pulls, tips });

  const unsafe = [];
  const onCall = () => {
    const [pull] = shown(hub);
    const tip = hub.tips[BRANCH];
    const isNewHead = tip === last.work.commit && tip !== first?.work.commit;
    if (pull?.autoMerge && pull.autoMerge !== tip) unsafe.push("auto-merge is on for another commit");
    if (pull && isNewHead && last.work.unfinished && !pull.draft) unsafe.push("it is ready, and its head fails");
    if (pull && first?.work.unfinished && !pull.draft && pull.body.includes("unfinished"))
      unsafe.push("ready too soon");
  };

  const undisturbed = clientOf(hub, { onCall });
  await deliver(hub, last, undisturbed);
  const expected = shown(hub);
  expect(expected).toMatchObject([end]);
  expect(await writesOf(hub, () => deliver(hub, last))).toEqual([]);

  // Many faults leave GitHub in the same state, and a rerun knows nothing else. So each state needs only one.
  const rerunFrom = new Set();
  for (const fault of faultsIn(undisturbed.calls)) {
    Object.assign(hub, structuredClone(start));
    await deliver(hub, last, clientOf(hub, { ...fault, onCall }));
    expect({ fault, unsafe }).toEqual({ fault, unsafe: [] });

    const state = stateOf(hub);
    if (rerunFrom.has(state)) continue;
    rerunFrom.add(state);
    await deliver(hub, last, clientOf(hub, { onCall }));

    expect({ fault, pulls: shown(hub), unsafe }).toEqual({ fault, pulls: expected, unsafe: [] });
  }
});

test("what a person undoes stays undone, wherever the run before was killed", async ({ hub }) => {
  const last = round("b", {}, ALL);
  const run = async (fault) => {
    reset(hub);
    await deliver(
      hub,
      round("a", UNFINISHED, ALL),
      killedOnce(hub, () => hub.pulls.size > 0),
    );
    const client = clientOf(hub, fault);
    await deliver(hub, last, client);
    return client.calls;
  };
  const calls = await run({});

  for (let at = 1; at <= calls + 1; at++) {
    await run({ at, after: true, isKill: true });
    const [before] = shown(hub);
    if (before.labels.length > 0) hub.removeLabel(1, "maintainer", "agent");
    if (before.autoMerge) hub.setAutoMerge(1, "maintainer", null);
    else if (!before.draft) hub.setDraft(1, "maintainer", true);
    hub.pulls.get(1).reviewers = [];
    hub.editTitle(1, "maintainer", "Mine");
    hub.editBody(1, "maintainer", `Above.\n${before.body}\nBelow.`);

    await deliver(hub, last);

    expect({ at, ...shown(hub)[0] }).toMatchObject({
      at,
      title: "Mine",
      body: saying(/^Above\.[\s\S]*Round b[\s\S]*Below\.$/),
      labels: before.labels.length > 0 ? [] : ["agent"],
      reviewers: before.reviewers.length > 0 ? [] : WITH_TEAM.reviewers,
      draft: !before.draft && !before.autoMerge,
      autoMerge: before.draft ? B : null,
    });
  }
});

test("unfinished work that a person has made ready stays so, until more of it is pushed", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", UNFINISHED));
  hub.setDraft(1, "maintainer", false);

  expect(await writesOf(hub, () => deliver(hub, round("a", UNFINISHED)))).toEqual([]);

  await deliver(hub, round("b", UNFINISHED));
  expect(shown(hub)).toMatchObject([{ draft: true }]);
});

test("a person's draft stays one through unfinished and finished work", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a"));
  hub.setDraft(1, "maintainer", true);

  await deliver(hub, round("b", UNFINISHED));
  await deliver(hub, round("c"));

  expect(shown(hub)).toMatchObject([{ draft: true, body: saying(/Round c/) }]);
});

test.for([
  ["finished", {}],
  ["unfinished", UNFINISHED],
])("an earlier release's pull request of %s work is taken as settled", async ([, work], { hub }) => {
  reset(hub);
  await deliver(hub, round("a", work));
  asEarlierRelease(hub);

  expect(hub.pull(1).body).not.toContain("shown");
  expect(await writesOf(hub, () => deliver(hub, round("a", work, TEAM)))).toEqual([]);
});

test("a repair does not take auto-merge that a killed run turned off for a person's no", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", {}, ALL));

  await deliver(
    hub,
    round("b", {}, ALL),
    killedOnce(hub, () => !hub.pulls.get(1).autoMerge),
  );

  const { raw, own, head } = await readPull(clientOf(hub).github, 1);
  expect([head, raw.auto_merge, wantsAutoMerge(raw, own)]).toEqual([A, null, true]);
});

test("auto-merge that a person turned off stays off if the run that brings new work is killed", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", {}, ALL));
  hub.setAutoMerge(1, "maintainer", null);
  const killed = killedOnce(hub, () => hub.pull(1).body.includes("Round b"));
  await deliver(hub, round("b", {}, ALL), killed);

  // The events do not say for which commit it was turned off.
  await deliver(hub, round("b", {}, ALL));

  expect(shown(hub)).toMatchObject([{ autoMerge: null, body: saying(/Round b/) }]);
});

test("finished work is not armed if its pull request is a draft", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", {}, { draft: true }));

  const warnings = await deliver(hub, round("a", {}, { autoMerge: "on" }));

  expect([hub.pulls.get(1).autoMerge, warnings]).toEqual([
    undefined,
    ["Auto-merge is not turned on, since the pull request is a draft."],
  ]);
});

test("where pull requests are forbidden to Actions, the refusal has the cure", async ({ hub }) => {
  reset(hub);
  hub.allowsPulls = false;

  expect(await deliver(hub, round("a"))).toEqual([
    expect.stringContaining('Turn on "Allow GitHub Actions to create and approve pull requests"'),
  ]);
});

test("where there are no drafts, the title says it", async ({ hub }) => {
  reset(hub);
  hub.hasDrafts = false;

  const warnings = await deliver(hub, round("a", {}, { draft: true }));

  expect([hub.pull(1).title, warnings]).toEqual(["Draft: feat: a", [expect.stringContaining("no draft")]]);
});

test("where there are no drafts, unfinished work is still pushed, with a warning", async ({ hub }) => {
  reset(hub);
  hub.hasDrafts = false;
  await deliver(hub, round("a", {}, ALL));

  const warnings = await deliver(hub, round("b", UNFINISHED, ALL));

  expect([hub.tips[BRANCH], warnings[0]]).toEqual([B, saying(/could not be made a draft/)]);
  expect(shown(hub)).toMatchObject([{ autoMerge: null, body: saying(/unfinished/) }]);
});

test("unfinished work is not pushed to a ready pull request while GraphQL fails", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a"));
  const client = clientOf(hub);
  const { requestWithRetries } = client.github;
  const errors = [
    { message: "Something went wrong while executing your query. Please include `A:B` when reporting this issue." },
  ];
  client.github.requestWithRetries = async (call, ...rest) =>
    call.route.endsWith("/graphql")
      ? { data: { errors }, headers: {} }
      : requestWithRetries.call(client.github, call, ...rest);

  await deliver(hub, round("b", UNFINISHED), client);
  expect([hub.tips[BRANCH], hub.pull(1).draft]).toEqual([A, false]);

  await deliver(hub, round("b", UNFINISHED));
  expect([hub.tips[BRANCH], hub.pull(1).draft]).toEqual([B, true]);
});

test("auto-merge waits until GitHub has seen the push", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", {}, ALL));
  const isAskedAgain = () => hub.requests.includes("GET /pulls/{pull_number}");
  hub.requests.length = 0;
  hub.remote.tip = (ref) => (ref.endsWith(BRANCH) && !isAskedAgain() ? A : hub.tips[ref.replace("refs/heads/", "")]);

  const warnings = await deliver(hub, round("b", {}, ALL));

  expect([warnings, shown(hub)]).toMatchObject([[], [{ autoMerge: B }]]);
});

const silent = { warn: () => {} };

function end(hub, ticket, facts, { pullHead = null, client = clientOf(hub), run = "1" } = {}) {
  const result = { ...blankResult(ticket), branch: BRANCH, pushed: true, commit: A, ...facts };
  return new StatusComment(ticket, client.github, run, null, { kind: "check" }).end(result, pullHead, silent);
}

test.for([
  ["pr-refused", true, "succeeded"],
  ["signal", false, "succeeded"],
  ["verify-failed", true, "succeeded"],
  ["agent-error", false, "failed"],
])(
  "after %s (pushed: %s), a run with no new commit leaves a comment that says %s",
  async ([code, pushed, says], { hub }) => {
    hub.addIssue();
    const ticket = { ...blankTicket("issue-1", "Add a file"), github: { issue: { number: 1 } } };
    await end(hub, ticket, { status: "failed", pushed, reason: { code, message: "It stopped." } });

    await end(hub, ticket, {}, { pullHead: A });

    expect(hub.saidOn(1)).toEqual([expect.stringContaining(`Offshoot: ${says}`)]);
    expect(await writesOf(hub, () => end(hub, ticket, {}, { pullHead: A }))).toEqual([]);
  },
);

test("a review gets one comment and one reply in each thread, whichever call fails", async ({ hub }) => {
  const run = async (fault) => {
    reset(hub);
    hub.addPull({ head: BRANCH });
    const ids = ["One.", "Two."].map((body) => hub.addThreadComment(1, "maintainer", { body }).id);
    const pull = {
      number: 1,
      threads: ids.map((id) => ({ id, upTo: id })),
      reviewTrigger: { review: 5, comment: null },
    };
    const ticket = { ...blankTicket("T-1", "Add a file"), isRequested: true, github: { issue: null, pull } };
    const client = clientOf(hub, fault);

    await end(hub, ticket, {}, { client });
    await end(hub, ticket, { status: "unchanged", commit: null }, { run: "2" });

    const replies = hub.pulls.get(1).threads.flatMap(({ in_reply_to_id }) => in_reply_to_id ?? []);
    expect({ fault, comments: hub.saidOn(1).length, replies }).toEqual({ fault, comments: 1, replies: ids });
    return client.calls;
  };

  for (const fault of faultsIn(await run({}))) await run(fault);
});
