// Which status comment a run writes in, and whether it writes at all.
import { expect } from "vitest";
import { blankTicket } from "../../src/contract/ticket.js";
import { convergePull } from "../../src/deliver/pull/converge.js";
import { blankResult, KILLED } from "../../src/pipeline/result.js";
import { StatusComment } from "../../src/pipeline/status-comment.js";
import { markerIn, markerText } from "../../src/state/github/markers.js";
import { readPull } from "../../src/state/github/pull-state.js";
import { wasWorkedOnByAnother } from "../../src/state/github/reviews-worked-on.js";
import { readStopMarker, writeStopMarker } from "../../src/state/github/stop-marker.js";
import { deliver, reset, round, writesOf } from "../deliver/converge-support.js";
import { readerOf, test } from "../support/github/fixture.js";

const [A, B] = ["a".repeat(40), "b".repeat(40)];
const ISSUE = { ...blankTicket("issue-1", "Add a file"), github: { issue: { number: 1 } } };
const onPull = (more = {}) => ({ ...ISSUE, isRequested: true, github: { pull: { number: 1, threads: [], ...more } } });
const NIGHTLY = { kind: "run", isAsked: false, fresh: false };
const FEEDBACK = { kind: "feedback", source: "github", fresh: false };
const STOP = {
  ...{ version: 1, ticket: "issue-1", branch: "offshoot/issue-1", last: null, startedFrom: { base: A, tip: null } },
  ...{ textHash: "0", textVersion: { task: "0", comments: [] }, pullComments: [], feedback: 0, reopened: 0 },
  failedRuns: 1,
};

const failed = (code, message = "It stopped.") => ({ status: "failed", reason: { code, message } });
const skipped = (code) => ({ status: "skipped", reason: { code, message: "It waits." } });
const said = (summary, more) => ({ summary, attempts: 1, ...more });
const texts = (hub) => hub.saidOn(1).map((body) => /working on|did not report|killed|SAID-\w+/.exec(body)?.[0]);
const markers = (hub) => hub.saidOn(1).map((body) => markerIn(body, "status"));

let runs = 0;

/** Starts a run on a new machine. With the `id` of an earlier one, it is that run's post step. */
function start(hub, ticket, request, id = `run-${++runs}`) {
  const comment = new StatusComment(ticket, readerOf(hub).github, id, null, request);
  const end = (facts, { pullHead = null, isCostInPull = false } = {}) => {
    const result = { ...blankResult(ticket), branch: "offshoot/issue-1", ...facts };
    return comment.end(result, pullHead, { warn: expect.fail, isCostInPull });
  };
  return { id, end, step: (step) => comment.onStep(step) };
}

async function startWorking(hub) {
  const run = start(hub, ISSUE, NIGHTLY);
  run.step("agent");
  await expect.poll(() => texts(hub).at(-1)).toBe("working on");
  return run;
}

test("a second question comes below the answer to the first, and takes over the stop record", async ({ hub }) => {
  hub.addIssue();
  const issue = () => ({ github: readerOf(hub).github, number: 1, ticket: "issue-1" });
  const ask = (question, costUsd) =>
    start(hub, ISSUE, NIGHTLY).end({ ...failed("needs-input", question), attempts: 1, costUsd });

  await ask("SAID-zero", 1);
  hub.addComment(1, "stale[bot]", "This is stale.");
  await ask("SAID-first", 2);
  await writeStopMarker(issue(), STOP);
  hub.addComment(1, "maintainer", "In euros.");
  await ask("SAID-second", 4);

  expect(texts(hub)).toEqual(["SAID-first", "SAID-second"]);
  expect(markers(hub).map(({ spentUsd }) => spentUsd)).toEqual([3, 4]);
  expect(await readStopMarker(issue())).toEqual(STOP);
});

test("no comment says for ever that a run is working, whoever writes below it", async ({ hub }) => {
  hub.addIssue();
  const write = () => hub.addComment(1, "maintainer", "Meanwhile.");

  const finishing = await startWorking(hub);
  write();
  await finishing.end(said("SAID-done", { costUsd: 1 }));
  await start(hub, ISSUE, NIGHTLY, finishing.id).end(said("SAID-again", { costUsd: 1 }));

  const rescued = await startWorking(hub);
  write();
  await start(hub, ISSUE, NIGHTLY, rescued.id).end({ status: "cancelled", reason: KILLED, costUsd: null });

  await startWorking(hub);
  write();
  await start(hub, ISSUE, NIGHTLY).end(skipped("busy"));
  expect(texts(hub).at(-1)).toBe("working on");
  await start(hub, ISSUE, NIGHTLY).end({ ...skipped("needs-person"), summary: "SAID-skip" });

  expect(texts(hub)).toEqual(["SAID-again", "killed", "did not report", "SAID-skip"]);
  expect(markers(hub).map(({ spentUsd }) => spentUsd)).toEqual([1, null, null, undefined]);
});

test("an answer outlasts a re-run and a repair, and a workflow's report is edited", async ({ hub }) => {
  hub.openPull({ "new.txt": "x" });
  const review = onPull({ reviewTrigger: { review: 5, comment: null } });
  const repair = (summary) =>
    start(hub, onPull({ repair: "checks" }), { kind: "repair" }).end(said(summary, { costUsd: 1 }), {
      isCostInPull: true,
    });
  const report = (summary) => start(hub, onPull({ isPrompted: true }), FEEDBACK).end(said(summary));

  await start(hub, review, FEEDBACK).end(said("SAID-outage", failed("agent-error")));
  await start(hub, review, FEEDBACK).end(said("SAID-answer"));
  await start(hub, review, FEEDBACK).end(said("SAID-rerun"));
  await repair("SAID-repair");
  await repair("SAID-another");
  await report("SAID-push");
  await report("SAID-report");

  expect(texts(hub)).toEqual(["SAID-answer", "SAID-rerun", "SAID-report"]);
  expect(markers(hub).at(-1)).toMatchObject({ reviews: [{ review: 5, comment: null }] });
  expect(markers(hub).at(-1).spentUsd).toBeUndefined();
  expect(await wasWorkedOnByAnother(readerOf(hub).github, 1, { review: 5, comment: 50 })).toBe(true);
});

test("reviews and replies in threads are written below, unless a bot or Offshoot wrote them", async ({ hub }) => {
  hub.openPull({ "new.txt": "x" });
  const draft = hub.addThreadComment(1, "maintainer", { body: "Drafted early." });
  const countAfter = async (write) => {
    write();
    await start(hub, onPull(), FEEDBACK).end(failed("setup-failed"));
    return hub.saidOn(1).length;
  };
  const ownReply = { body: markerText({ kind: "reply", run: "1", upTo: draft.id }) };

  expect([
    await countAfter(() => {}),
    await countAfter(() => hub.addReview(1, "linter[bot]", "COMMENTED", "Hm.", [{ body: "Here." }])),
    await countAfter(() => hub.addReview(1, "owner", "COMMENTED", "", [ownReply])),
    await countAfter(() => hub.addReview(1, "maintainer", "APPROVED")),
    await countAfter(() => hub.addThreadComment(1, "maintainer", { body: "Why?", in_reply_to_id: draft.id })),
    await countAfter(() => Object.assign(draft, { pull_request_review_id: hub.addReview(1, "owner", "COMMENTED").id })),
  ]).toEqual([1, 1, 1, 2, 3, 4]);
});

test.for([
  ["⏳ **Offshoot is working on this:** running setup.", 1, 1],
  ["❌ **Offshoot: failed (setup-failed)**", 0, 1],
  ["❌ **Offshoot: failed (timeout)**", 1, 1],
  ["✅ **Offshoot: succeeded**\n\nPerhaps an answer.", 1, 2],
])("an earlier release's comment: %s", async ([text, writes, comments], { hub }) => {
  hub.addIssue();
  hub.addComment(1, hub.self, `${markerText({ kind: "status", ticket: "issue-1" })}\n\n${text}`);

  const written = await writesOf(hub, () => start(hub, ISSUE, NIGHTLY).end(failed("setup-failed")));

  expect([written.length, hub.saidOn(1).length]).toEqual([writes, comments]);
});

test("a night with no news writes nothing, even after `setup` and below a stranger's comment", async ({ hub }) => {
  hub.addIssue();
  const night = async (facts, options) => {
    const run = start(hub, ISSUE, NIGHTLY);
    const writes = await writesOf(hub, () => {
      run.step("setup");
      run.step("checks");
      return run.end(facts, options);
    });
    hub.addComment(1, "stranger", "+1");
    return writes.length;
  };
  const refused = { ...failed("base-protected"), pushed: true, commit: A };

  expect([await night(skipped("max-open")), await night(failed("setup-failed", "In 1s."))]).toEqual([0, 1]);
  expect([await night(failed("setup-failed", "In 2s.")), await night(skipped("needs-person"))]).toEqual([0, 0]);
  expect([await night(refused), await night(refused), await night({ ...refused, commit: B })]).toEqual([1, 0, 1]);

  const passed = () => night({ pushed: true, commit: B }, { pullHead: B });
  expect([await passed(), await passed(), await night({ pushed: true, commit: B })]).toEqual([1, 0, 0]);
});

test("a run's cost is in its pull request only if the run wrote the body", async ({ hub }) => {
  reset(hub);
  await deliver(hub, round("a", { costUsd: 1 }));
  const isCounted = async (letter) => {
    const { github } = readerOf(hub);
    const { work, wishes } = round(letter, { costUsd: 2, previous: A });
    const reporter = { notice: () => {}, warn: () => {}, isCostInPull: false };
    await convergePull(github, { pull: await readPull(github, 1), work, options: wishes }, reporter);
    return [reporter.isCostInPull, markerIn(hub.pull(1).body, "pull").costUsd];
  };

  expect([await isCounted("a"), await isCounted("b")]).toEqual([
    [false, 1],
    [true, 3],
  ]);
});
