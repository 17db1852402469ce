// The specification of `decide`. Each row is a situation, a request, and the plan in words.
import { expect, test } from "vitest";
import { decide } from "../../src/state/decide/decide.js";
import { decideRepair } from "../../src/state/decide/repair.js";
import {
  inProgress,
  ON_OLD_BASE,
  OTHER_ORIGIN,
  policy,
  pull,
  state,
  TEXT,
  tip,
  withUnhandledFeedback,
} from "./states.js";
import { BACKLOG, CHECK, FEEDBACK, FRESH, FRESH_BACKLOG, NAMED, RED_CI, table, UPDATE } from "./table.js";

const LANDED = { landed: { commit: "landing" } };
const says = (kind, code) => ({ status: { kind, reason: { code, message: "" } } });

const checked = tip("A", "checked");
const IN_BASE = tip("M", "person", { fork: "M", isInBase: true });
const stopped = (code, more) => tip("A", code, more);

// biome-ignore format: one row a line
table("what is skipped", [
  ["a new ticket is not", BACKLOG, {}, "agent from base"],
  ["its status says done", BACKLOG, { standing: says("done", "done") }, "skip: done"],
  ["its status says done, even under fresh", FRESH, { standing: says("done", "done") }, "skip: done"],
  ["its status is not ready", BACKLOG, { standing: says("not-ready", "not-ready") }, "skip: not-ready"],
  ["it has landed", BACKLOG, { standing: LANDED }, "skip: done"],
  ["it has landed, and a check is asked for", CHECK, { standing: LANDED, local: checked }, "skip: done"],
  ["it has landed, and its whole backlog is run with fresh", FRESH_BACKLOG, { standing: LANDED }, "skip: done"],
  ["it has landed, but is named with fresh", FRESH, { standing: LANDED }, "agent from base"],
  ["it has landed, but a person asks for more", FEEDBACK, { standing: LANDED }, "agent from base"],
  ["it has landed, and old feedback was never handled", BACKLOG, { standing: LANDED, saved: withUnhandledFeedback() }, "skip: done"],
  ["another run has landed it since this one began", FEEDBACK, { hasLandedMeanwhile: true }, "skip: done"],
  ["an update finds that the pull request has its base", UPDATE, { task: checked }, "skip: done"],
  ["its pull requests cannot be listed", BACKLOG, { pull: { status: "unreadable", cause: "502" } }, "skip: pr-refused"],
  ["another ticket with its id has a pull request open", BACKLOG, { pull: pull("open", "X", { origin: OTHER_ORIGIN }) }, "skip: bad-ticket"],
  ["but not under fresh", FRESH, { pull: pull("open", "X", { origin: OTHER_ORIGIN }) }, "agent from base"],
  ["its pull request was merged", BACKLOG, { pull: pull("merged", "A"), local: checked }, "skip: done"],
  ["its pull request was merged, and its branch has been put on the base", BACKLOG, { pull: pull("merged", "A"), local: IN_BASE }, "skip: done"],
  ["its pull request was merged, but it is named with fresh", FRESH, { pull: pull("merged", "A") }, "agent from base"],
  ["its pull request was merged, and the checkout is behind", BACKLOG, { pull: pull("merged", "A", { isInBase: false }) }, "skip: blocked"],
  ["the merged pull request was another ticket's", BACKLOG, { pull: pull("merged", "X", { origin: OTHER_ORIGIN }) }, "agent from base"],
]);

// biome-ignore format: one row a line
table("what earlier work needs", [
  ["checked work is delivered with no model", BACKLOG, { local: checked }, "deliver, base: merge"],
  ["checked work for another text needs the agent", BACKLOG, { local: tip("A", "checked", { says: { textHash: "old" } }) }, "agent, base: merge"],
  ["a person's commit on top needs the agent", BACKLOG, { local: tip("A", "person") }, "agent, base: merge"],
  ["so does another ticket's", BACKLOG, { local: tip("A", "checked", { says: { ticketId: "T-2" } }) }, "agent, base: merge"],
  ["work that ran out of time needs the agent", BACKLOG, { local: stopped("timeout") }, "agent, base: merge"],
  ["work that failed verify is checked on the new base first", BACKLOG, { local: stopped("verify-failed") }, "check, base: merge"],
  ["so is work that weakened the tests", BACKLOG, { local: stopped("tests-weakened") }, "check, base: merge"],
  ["but not if it changes no file", BACKLOG, { local: stopped("verify-failed", { changesFiles: false }) }, "agent, base: merge"],
  ["nor if a later round was held off the branch", BACKLOG, { local: stopped("verify-failed", { lastEnding: { commit: "H" } }) }, "agent, base: merge"],
  ["nor if there is output to give", BACKLOG, { local: stopped("verify-failed") }, "agent, base: merge", { needsOutput: true }],
  ["feedback needs the agent, whatever was checked", FEEDBACK, { local: checked }, "agent, base: merge"],
  ["so does feedback that no agent has handled", BACKLOG, { local: checked, saved: withUnhandledFeedback() }, "agent, base: merge"],
  ["unless it was about another text", BACKLOG, { local: checked, saved: withUnhandledFeedback("old") }, "deliver, base: merge"],
  ["or about another ticket with this id", BACKLOG, { local: checked, saved: withUnhandledFeedback(TEXT, OTHER_ORIGIN) }, "deliver, base: merge"],
  ["fresh drops such feedback", FRESH, { local: checked, saved: withUnhandledFeedback() }, "agent from base, aside: A (fresh)"],
  ["a check takes the files as they are", CHECK, { local: stopped("timeout") }, "check"],
  ["a check of work that is to land takes the base", CHECK, { local: stopped("timeout") }, "check, base: merge", { deliver: "merge" }],
  ["a check of nothing is refused", CHECK, { local: stopped("needs-input", { changesFiles: false }) }, "refuse"],
  ["a report ignores all of it", BACKLOG, { local: checked }, "report", { deliver: "report" }],
]);

const onTop = (commit, how, ...below) => tip(commit, how, { contains: below });

// biome-ignore format: one row a line
table("which tips the work goes on from", [
  ["a fresh machine takes the remote's branch", BACKLOG, { remote: checked }, "deliver from A, base: merge"],
  ["a branch with no work moves to the new base", BACKLOG, { local: tip("A", "person", { fork: "A", isInBase: true }) }, "agent from base"],
  ["the remote is ahead", BACKLOG, { local: stopped("timeout"), remote: onTop("B", "checked", "A") }, "deliver + B, base: merge"],
  ["the remote is behind", BACKLOG, { local: onTop("B", "checked", "A"), remote: stopped("timeout") }, "deliver, base: merge"],
  ["the two have diverged", BACKLOG, { local: checked, remote: tip("B", "checked") }, "agent + B, base: merge"],
  ["a machine vanished with work in progress", BACKLOG, { remote: checked, inProgress: inProgress("W", { contains: ["A"] }) }, "agent from W, base: merge"],
  ["that has diverged from the remote's branch", BACKLOG, { remote: checked, inProgress: inProgress("W") }, "agent from A + W, base: merge"],
  ["that is ahead of this clone, so it comes first", BACKLOG, { local: checked, remote: tip("B", "person"), inProgress: inProgress("W", { contains: ["A"] }) }, "agent + W + B, base: merge"],
  ["this clone has that work already", BACKLOG, { local: onTop("A", "checked", "W"), inProgress: inProgress("W", { supersededBy: ["A"] }) }, "deliver, base: merge"],
  ["it was discarded, and is not set aside twice", BACKLOG, { inProgress: inProgress("W", { isSetAside: true, hasRemovedCommits: true }) }, "agent from base"],
  ["later work has superseded it", BACKLOG, { remote: checked, inProgress: inProgress("W", { supersededBy: ["A"] }) }, "deliver from A, base: merge, aside: W (superseded)"],
  ["it builds on commits that a person removed", BACKLOG, { inProgress: inProgress("W", { hasRemovedCommits: true }) }, "agent from base, aside: W (commits-removed)"],
  ["the remote's work was discarded", BACKLOG, { remote: tip("A", "checked", { isSetAside: true }) }, "agent from base"],
  ["a person has brought discarded work back", BACKLOG, { local: tip("A", "checked", { isSetAside: true }) }, "deliver, base: merge"],
  ["fresh keeps every tip", FRESH, { local: checked, remote: tip("B", "person") }, "agent from base, aside: A (fresh), aside: B (fresh)"],
  ["the branch is another ticket's", BACKLOG, { local: tip("A", "checked", { says: { origin: OTHER_ORIGIN } }) }, "agent from base, aside: A (other-ticket)"],
  ["the branch is the work that was reverted", BACKLOG, { standing: { revertedBy: "R" }, local: checked }, "agent from base, aside: A (reverted)"],
  ["the branch began after the revert", BACKLOG, { standing: { revertedBy: "R" }, local: onTop("A", "checked", "R") }, "deliver, base: merge"],
  ["the branch of a reverted ticket has only a person's commits", BACKLOG, { standing: { revertedBy: "R" }, local: tip("A", "person") }, "agent, base: merge"],
]);

const IN_STACK = { stack: { below: 6, root: "main" } };
const THEIRS = { foreignHead: "P" };
const theirHead = tip("P", "person");

// biome-ignore format: one row a line
table("pull requests", [
  ["a follow-up leaves a base that merges cleanly", FEEDBACK, { remote: checked, task: checked }, "agent from A, base: merge-if-conflicting"],
  ["a follow-up on unfinished work takes the base", FEEDBACK, { remote: stopped("timeout"), task: stopped("timeout") }, "agent from A, base: merge"],
  ["red CI has run on the merge with the base", RED_CI, { remote: checked, task: checked }, "agent from A, base: merge"],
  ["an update needs no agent", UPDATE, { remote: tip("A", "checked", ON_OLD_BASE), task: tip("A", "checked", ON_OLD_BASE) }, "check from A, base: merge"],
  ["checked work that is behind its stack is checked again", BACKLOG, { place: IN_STACK, local: tip("A", "checked", ON_OLD_BASE) }, "check, base: merge"],
  ["so is work whose pull request below has been merged", BACKLOG, { place: { isBelowMerged: true }, local: tip("A", "checked", ON_OLD_BASE) }, "check, base: merge"],
  ["and work that a ticket above needs on the new base", BACKLOG, { local: tip("A", "checked", ON_OLD_BASE) }, "check, base: merge", { followsBase: true }],
  ["and work that began on a branch which is no longer below it", BACKLOG, { local: tip("A", "checked", { isForkInBase: false }) }, "check, base: merge", { stacks: true }],
  ["the remote's branch outranks GitHub's view of the head", FEEDBACK, { remote: checked, task: tip("B", "checked") }, "agent from A, base: merge-if-conflicting"],
  ["without `push`, that view is all there is", FEEDBACK, { task: checked }, "agent from A, base: merge-if-conflicting", { push: false }],
  ["a closed one's commits are not shown again", NAMED, { pull: pull("closed", "A"), remote: checked }, "agent from base, aside: A (fresh)"],
  ["work that began after it was closed goes on", NAMED, { pull: pull("closed", "A"), remote: tip("B", "checked") }, "deliver from B, base: merge"],
  ["even if the closed one's, set aside, is still on the remote", NAMED, { pull: pull("closed", "A"), remote: tip("A", "checked", { isSetAside: true }), local: tip("B", "checked") }, "deliver, base: merge"],
  ["work that was added after the merge goes on", BACKLOG, { pull: pull("merged", "A"), local: onTop("B", "checked", "A") }, "deliver, base: merge"],
  ["feedback after the merge starts from the base", FEEDBACK, { pull: pull("merged", "A"), local: checked }, "agent from base, aside: A (fresh)"],
  ["a merged one was reverted", BACKLOG, { pull: pull("merged", "A", { revertedBy: "R" }), local: checked }, "agent from base, aside: A (reverted)"],
  ["a person's pull request is built on", FEEDBACK, { task: theirHead }, "agent from P, base: merge-if-conflicting", THEIRS],
  ["and keeps its base, even under unfinished work", FEEDBACK, { task: theirHead, local: onTop("A", "timeout", "P") }, "agent, base: merge-if-conflicting", THEIRS],
  ["it is built on even after its ticket was discarded", FEEDBACK, { task: { ...theirHead, isSetAside: true } }, "agent from P, base: merge-if-conflicting", THEIRS],
  ["its author has force-pushed", FEEDBACK, { task: theirHead, local: stopped("timeout", { isRewritten: true }) }, "agent from P, base: merge-if-conflicting, aside: A (rewritten)", THEIRS],
]);

// biome-ignore format: one row a line
test.for([
  ["work that goes on keeps its ignored files", BACKLOG, { local: checked }, { clearsFiles: false, notes: [] }],
  ["fresh clears them", FRESH, { local: checked }, { clearsFiles: true }],
  ["so does another ticket's branch", BACKLOG, { local: tip("A", "checked", { says: { origin: OTHER_ORIGIN } }) }, { clearsFiles: true }],
  ["work in progress is announced", BACKLOG, { inProgress: inProgress("W") }, { notes: ["found-in-progress"] }],
  ["so is work that may be another ticket's", BACKLOG, { local: tip("A", "checked", { says: { origin: "elsewhere title other" } }) }, { notes: ["shares-only-title"] }],
])("the worktree and the user: %s", ([_situation, request, stored, expected]) => {
  expect(decide(request, state(stored), policy()).from).toMatchObject(expected);
});

test("the post step saves only what its own run had open", () => {
  const saved = withUnhandledFeedback();
  const kindFor = (runId, stored) => decide({ kind: "recover", runId }, state(stored)).kind;

  expect([kindFor("run-1", { saved }), kindFor("run-2", { saved }), kindFor("run-1", {})]).toEqual([
    "recover",
    "leave",
    "leave",
  ]);
});

test("discard keeps every tip", () => {
  const stored = state({ local: checked, remote: tip("B", "person"), inProgress: inProgress("W") });

  expect(decide({ kind: "discard" }, stored)).toEqual({ kind: "discard", local: "A", remote: "B", inProgress: "W" });
});

// biome-ignore format: one row a line
test.for([
  ["a run would go on from it", { inProgress: inProgress("W") }, null],
  ["only this clone has it", { local: onTop("A", "checked", "W"), inProgress: inProgress("W", { supersededBy: ["A"] }) }, null],
  ["it began after the ticket landed", { standing: LANDED, inProgress: inProgress("W", { contains: ["landing"] }) }, null],
  ["it builds on the merge of the pull request, whose issue was reopened", { pull: pull("merged", "P", { mergeCommit: "M" }), inProgress: inProgress("W", { contains: ["M"] }) }, null],
  ["the ticket has landed since", { standing: LANDED, inProgress: inProgress("W") }, "W"],
  ["the remote's branch has it", { remote: onTop("A", "checked", "W"), inProgress: inProgress("W") }, "W"],
  ["the remote's branch has later work", { remote: checked, inProgress: inProgress("W", { supersededBy: ["A"] }) }, "W"],
  ["it was discarded", { inProgress: inProgress("W", { isSetAside: true }) }, "W"],
  ["the base has it", { inProgress: inProgress("W", { isMerged: true }) }, "W"],
  ["the person's pull request that it was for is merged", { pull: pull("merged", "P"), inProgress: inProgress("W") }, "W"],
])("sweep and work in progress: %s", ([_situation, stored, obsolete]) => {
  expect(decide({ kind: "sweep" }, state(stored)).obsolete).toBe(obsolete);
});

test("sweep takes only a merged pull request's head as merged", () => {
  const headFor = (status) => decide({ kind: "sweep" }, state({ pull: pull(status, "A") })).mergedHead;

  expect(["merged", "open", "closed"].map(headFor)).toEqual(["A", null, null]);
});

const RED = { kind: "checks", names: ["ci"] };

// biome-ignore format: one row a line
test.for([
  ["it is fine", { need: { kind: "none" } }, [undefined, false]],
  ["it is fine, but the one below it gets a round", { need: { kind: "none" }, willBaseMove: true }, ["base", false]],
  ["it is unfinished", { need: { kind: "wait" }, willBaseMove: true }, [undefined, false]],
  ["it fails its checks", { need: RED }, ["checks", false]],
  ["it conflicts", { need: { kind: "conflict" } }, ["base", false]],
  ["this head has had its repair", { need: RED, notes: { repaired: ["head"] } }, [undefined, false]],
  ["it has had all its repairs", { need: RED, notes: { repaired: ["a", "b"] } }, [undefined, true]],
  ["it conflicts, and has had all its repairs", { need: { kind: "conflict" }, notes: { repaired: ["a", "b"] } }, [undefined, true]],
  ["it has had them, but still follows the one below it", { need: RED, notes: { repaired: ["a", "b"] }, willBaseMove: true }, ["base", true]],
  ["repairs are off", { need: RED }, [undefined, false], 0],
  ["an update is no repair", { need: { kind: "update" }, notes: { repaired: ["a", "b"] } }, ["base", false]],
])("an open pull request of Offshoot's: %s", ([_situation, stored, expected, most = 2]) => {
  const { round, handsOver } = decideRepair({ head: "head", notes: {}, willBaseMove: false, ...stored }, most);

  expect([round?.cause, handsOver]).toEqual(expected);
});
