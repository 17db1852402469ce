// The specification of the fifth promise: people decide.
import { expect, test } from "vitest";
import { requestFor } from "../../src/contract/request.js";
import { hasNewComment } from "../../src/contract/text/text-version.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { decide } from "../../src/state/decide/decide.js";
import { nextStopRecord } from "../../src/state/decide/next-record.js";
import { ON_OLD_BASE, OTHER_ORIGIN, policy, pull, state, stop, TEXT, tip, withText } from "./states.js";
import { BACKLOG, CHECK, FEEDBACK, FRESH_BACKLOG, NAMED, RED_CI, table } from "./table.js";

const PR = { deliver: "pr" };
const checked = tip("A", "checked");
const notes = (more) => ({ notes: { text: TEXT, textVersion: { task: TEXT, comments: [] }, ...more } });
const CLOSED = { pull: pull("closed", "A", notes()), remote: checked };
const saved = (hasNewFeedback) => ({ spec: { ticket: { feedback: ["Five."], hasNewFeedback, textHash: TEXT } } });
const AFRESH = "agent from base, aside: A (fresh)";

// biome-ignore format: one row a line
table("a pull request that was closed", [
  ["is declined", BACKLOG, CLOSED, "skip: declined", PR],
  ["even if its branch is deleted", BACKLOG, { pull: CLOSED.pull }, "skip: declined", PR],
  ["and does not land under merge", BACKLOG, CLOSED, "skip: declined", { deliver: "merge" }],
  ["a comment on the issue changes nothing", BACKLOG, CLOSED, "skip: declined", withText({ comments: ["no"] })],
  ["nor does feedback that an earlier run left undone", BACKLOG, { ...CLOSED, saved: saved(true) }, "skip: declined", PR],
  ["a new description starts it afresh", BACKLOG, CLOSED, AFRESH, withText({ task: "new" })],
  ["so does naming it", NAMED, CLOSED, AFRESH],
  ["or `fresh`", FRESH_BACKLOG, CLOSED, AFRESH],
  ["or the trigger phrase", FEEDBACK, CLOSED, AFRESH],
  ["also in a clone that has only an earlier commit of it", NAMED, { pull: pull("closed", "B"), local: tip("A", "checked", { isInClosedPull: true }) }, AFRESH],
  ["`check` delivers the files as they are", CHECK, { pull: CLOSED.pull, local: checked }, "deliver"],
  ["once asked for again, the backlog goes on with it", BACKLOG, { pull: CLOSED.pull, stop: stop(null, { retriedPull: 7 }) }, "agent from base"],
  ["but not past the next one that is closed", BACKLOG, { pull: CLOSED.pull, stop: stop(null, { retriedPull: 6 }) }, "skip: declined"],
  ["another ticket's with the same id is not this one's", BACKLOG, { pull: pull("closed", "A", { origin: OTHER_ORIGIN }) }, "agent from base"],
  ["an earlier release's, for the same file", BACKLOG, { pull: pull("closed", "A", { notes: { text: TEXT } }) }, "skip: declined"],
  ["an earlier release's, whose hash took in a `Status:` line", BACKLOG, { pull: pull("closed", "A", { notes: { text: "whole" } }) }, "skip: declined", { ticket: { ...policy().ticket, wholeTextHash: "whole" } }],
  ["an earlier release's, for an edited file", BACKLOG, { pull: pull("closed", "A", { notes: { text: "old" } }) }, "agent from base"],
  ["an earlier release's, for an issue with a new comment", BACKLOG, { pull: pull("closed", "A", { notes: { text: TEXT, issue: { digest: "d" } } }) }, "skip: declined", withText({ comments: ["c"], issueDigest: "d" })],
  ["an earlier release's, for an edited issue", BACKLOG, { pull: pull("closed", "A", { notes: { text: TEXT, issue: { digest: "old" } } }) }, "agent from base", withText({ issueDigest: "d" })],
  ["one that a person opened goes by its commit's text", BACKLOG, { pull: pull("closed", "A"), remote: checked }, AFRESH, withText({ task: "new" })],
]);

const ASKED = { stop: stop("question") };
const OPEN = pull("open", "A", notes());
const failing = tip("A", "verify-failed");
const WORN_OUT = { stop: stop("failure", { failedRuns: 3 }), local: failing };
const moved = { ...WORN_OUT.stop, startedFrom: { base: "old-base", tip: "A" } };

// biome-ignore format: one row a line
table("what waits for a person", [
  ["a question", BACKLOG, ASKED, "skip: needs-person"],
  ["a report's question", BACKLOG, ASKED, "skip: needs-person", { deliver: "report" }],
  ["a ticket that needed no change", BACKLOG, { stop: stop("unchanged") }, "skip: needs-person"],
  ["until the text changes", BACKLOG, ASKED, "agent from base", withText({ task: "new" })],
  ["or a person comments on the issue", BACKLOG, ASKED, "agent from base", withText({ comments: ["c"] })],
  ["or on the pull request", BACKLOG, { ...ASKED, pull: OPEN, pullComments: { hashes: ["c"], unapprovedBy: [] } }, "agent from base"],
  ["or reopens the issue", BACKLOG, ASKED, "agent from base", withText({ reopened: 1 })],
  ["or answers with `continue`, which is then killed", BACKLOG, { ...ASKED, saved: saved(true) }, "agent from base"],
  ["or names the ticket", NAMED, ASKED, "agent from base"],
  ["a comment that has gone is no answer", BACKLOG, { stop: stop("question", { textVersion: { task: TEXT, comments: ["a", "b"] } }) }, "skip: needs-person", withText({ comments: ["b"] })],
  ["an earlier release's question is in its checkpoint", BACKLOG, { local: tip("A", "needs-input") }, "skip: needs-person"],
  ["and is answered by a new text", BACKLOG, { local: tip("A", "needs-input") }, "agent, base: merge", withText({ task: "new" })],
  ["or by a comment on its pull request", BACKLOG, { local: tip("A", "needs-input"), pull: OPEN, pullComments: { hashes: ["c"], unapprovedBy: [] } }, "agent, base: merge"],
  ["a failure has `repairs` further runs", BACKLOG, { ...WORN_OUT, stop: stop("failure", { failedRuns: 2 }) }, "check, base: merge"],
  ["and then waits", BACKLOG, WORN_OUT, "skip: needs-person"],
  ["even with feedback that the agent never finishes", BACKLOG, { ...WORN_OUT, stop: { ...WORN_OUT.stop, feedback: 1 }, saved: saved(true) }, "skip: needs-person"],
  ["a failed repair waits at once", BACKLOG, { ...WORN_OUT, stop: stop("failed-repair") }, "skip: needs-person"],
  ["a moved base allows a check", BACKLOG, { stop: moved, local: tip("A", "verify-failed", ON_OLD_BASE) }, "check, base: merge, no agent"],
  ["so does a person's commit", BACKLOG, { ...WORN_OUT, local: tip("P", "person", { lastEnding: failing.lastEnding }) }, "check, base: merge, no agent"],
  ["half-done work is never checked", BACKLOG, { stop: { ...moved, last: { kind: "failure", code: "timeout" } }, local: tip("A", "timeout", ON_OLD_BASE) }, "skip: needs-person"],
  ["checked work is delivered, but with no agent", BACKLOG, { ...WORN_OUT, local: checked }, "deliver, base: merge, no agent"],
]);

const others = (own, personsPull = null) => ({ otherPulls: { kind: "read", own, personsPull } });
const BOBS = others([], { number: 9, url: "URL", author: "bob" });
const TWO = { ...PR, maxOpen: 2 };

// biome-ignore format: one row a line
table("other pull requests", [
  ["a person has one for the issue", BACKLOG, BOBS, "skip: taken"],
  ["asked, it works all the same", NAMED, BOBS, "agent from base"],
  ["they cannot be listed", BACKLOG, { otherPulls: { kind: "unreadable", cause: "" } }, "skip: pr-refused"],
  ["there is room under `max-open`", BACKLOG, others([1]), "agent from base", TWO],
  ["there is none", BACKLOG, others([1, 2]), "skip: max-open", TWO],
  ["asked, it needs none", NAMED, others([1, 2]), "agent from base", TWO],
  ["nor does a ticket that has its pull request", BACKLOG, { ...others([1, 7]), pull: OPEN, local: failing }, "check, base: merge", TWO],
  ["nor one that opens none", BACKLOG, others([1, 2]), "agent from base", { maxOpen: 2 }],
  ["a question is not hidden by the limit", BACKLOG, { ...others([1, 2]), ...ASKED }, "skip: needs-person", TWO],
]);

const open = (more, head = checked) => ({ pull: pull("open", head.commit, { ...notes(), ...more }), local: head });
const withPersonsCommit = tip("P", "person", { lastEnding: checked.lastEnding });
const landed = (reopened) => ({ pull: pull("merged", "A", { notes: { issue: { reopened } } }) });

// biome-ignore format: one row a line
table("an open or merged pull request", [
  ["that conflicts is repaired", BACKLOG, open({ hasConflict: true }), "repair"],
  ["within `repairs`", BACKLOG, open({ hasConflict: true, ...notes({ repaired: ["x", "y"] }) }), "skip: needs-person"],
  ["which asking does not lift", NAMED, open({ hasConflict: true }), "skip: needs-person", { repairs: 0 }],
  ["whose failing CI was left to a person", BACKLOG, open(notes({ handedOverAt: "A" })), "skip: needs-person"],
  ["is fine once it has a new commit", BACKLOG, open(notes({ handedOverAt: "old" })), "deliver, base: merge"],
  ["whose lower one was closed", BACKLOG, open({ closedBelow: 6 }), "skip: needs-person"],
  ["none is opened above a closed one", BACKLOG, {}, "skip: blocked", { declinedBelow: "T-0" }],
  ["to which a person has pushed is left alone", BACKLOG, open({}, withPersonsCommit), "skip: taken"],
  ["unless it conflicts", BACKLOG, open({ hasConflict: true }, withPersonsCommit), "repair"],
  ["or has a new comment on its issue", BACKLOG, open({}, withPersonsCommit), "agent, base: merge", withText({ comments: ["c"] })],
  ["a stranger's deleted comment starts no agent", BACKLOG, open(notes({ textVersion: { task: TEXT, comments: ["a", "b"] } })), "deliver, base: merge", withText({ comments: ["a"] })],
  ["a merged one is open work once its issue is reopened", BACKLOG, landed(undefined), "agent from base", withText({ reopened: 1 })],
  ["but not after the next merge", BACKLOG, landed(1), "skip: done", withText({ reopened: 1 })],
]);

test("each skip says what would start the work, and whose text awaits a maintainer", () => {
  const messageFor = (stored, rules) => decide(BACKLOG, state(stored), policy(rules)).reason.message;
  const stranger = withText({ unapprovedBy: ["eve"] });

  expect(messageFor(CLOSED, stranger)).toMatch(/#7 was closed.* or ASK\. What eve wrote awaits a maintainer/);
  expect(messageFor(ASKED, stranger)).toMatch(/no answer: DETAIL\n.*ANSWER.*ASK\. What eve wrote awaits a maintainer/);
  expect(messageFor(WORN_OUT)).toMatch(/failed 3 times.*verify-failed: DETAIL\n.*ANSWER.*ASK\.$/);
  expect(messageFor(BOBS)).toMatch(/^bob .*URL\n.*closed.*ASK/);
  expect(messageFor(others([1, 2]), TWO)).toMatch(/`max-open`.*merged or closed/);
});

test("naming a ticket asks for it, and a shard of a backlog does not", () => {
  const isAsked = (isNamed, options) => requestFor({ ...blankTicket("T-1", ""), isNamed }, options).isAsked;

  expect(isAsked(true, { fresh: false, isChosen: false })).toBe(true);
  expect(isAsked(false, { fresh: false, isChosen: true })).toBe(false);
});

test("deleting comments from a long conversation does not make older ones look new", () => {
  const all = Array.from({ length: 130 }, (_, index) => `c${index}`);

  expect(hasNewComment(all.slice(-100), all.slice(20, 120))).toBe(false);
  expect(hasNewComment(all.slice(-100), [...all.slice(-99), "new"])).toBe(true);
});

const FAILED_TWICE = { stop: stop("failure", { failedRuns: 2 }), local: failing };
const FOLLOW_UP = { task: checked };

// biome-ignore format: one row a line
test.for([
  ["a question", BACKLOG, {}, "needs-input", "question 0"],
  ["no change", BACKLOG, {}, "no-change", "unchanged 0"],
  ["no change, in answer to a reviewer", FEEDBACK, FOLLOW_UP, "no-change", "none"],
  ...["verify-failed", "out-of-scope", "review-rejected", "incomplete", "timeout", "max-turns", "max-cost"].map((code) => [code, BACKLOG, FAILED_TWICE, code, "failure 3"]),
  ...["agent-error", "usage-limit", "bad-key", "max-run-cost", "internal-error", "signal", "push-refused"].map((code) => [code, BACKLOG, FAILED_TWICE, code, "failure 2"]),
  ["an outage of the reviewer's model", BACKLOG, FAILED_TWICE, "review-rejected", "failure 2", { isReviewOutage: true }],
  ["`setup` fails before any agent", BACKLOG, FAILED_TWICE, "setup-failed", "failure 2", { attempts: 0 }],
  ["a failure after a comment", BACKLOG, FAILED_TWICE, "timeout", "failure 1", {}, withText({ comments: ["c"] })],
  ["a failure after feedback", FEEDBACK, FAILED_TWICE, "timeout", "failure 1"],
  ["a failure after being named", NAMED, FAILED_TWICE, "timeout", "failure 3"],
  ["a failed `check`", CHECK, FAILED_TWICE, "verify-failed", "failure 2"],
  ["a failed repair", RED_CI, FOLLOW_UP, "verify-failed", "failed-repair 0"],
  ["an outage after being named", NAMED, ASKED, "agent-error", "free 0"],
  ["an outage after a closed one was asked for", NAMED, CLOSED, "agent-error", "free 0, retried #7"],
  ["a question after a closed one was asked for", FEEDBACK, CLOSED, "needs-input", "question 0, retried #7"],
  ["a success", BACKLOG, FAILED_TWICE, null, "none"],
])("the stop record after %s", ([_situation, asked, stored, code, expected, facts, rules]) => {
  const given = [state(stored), policy(rules)];
  const result = { reason: code && { code, message: "" }, summary: "", attempts: 1, ...facts };

  const record = nextStopRecord({ asked, plan: decide(asked, ...given), result, names: {} }, ...given);

  const retried = record?.retriedPull ? `, retried #${record.retriedPull}` : "";
  expect(record ? `${record.last?.kind ?? "free"} ${record.failedRuns}${retried}` : "none").toBe(expected);
});

test("finished work that stays on a branch keeps its record as it is, night after night", () => {
  const recordAfter = (stored) => {
    const given = [state(stored), policy({ deliver: "commit" })];
    const result = { reason: null, landedOn: null, pullRequest: null };
    return nextStopRecord({ asked: BACKLOG, plan: decide(BACKLOG, ...given), result, names: { issue: 1 } }, ...given);
  };
  const first = recordAfter({});

  expect(recordAfter({ stop: first, local: checked })).toEqual(first);
});
