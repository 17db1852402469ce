// Ticket states for the tests of `decide`, written as a history of commits. No git is involved.
import { targetOf } from "../../src/contract/target.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { policyForAskedRun } from "../../src/state/decide/plan.js";
import { NO_OTHER_PULLS, READY_STANDING } from "../../src/state/ticket-state.js";

export const TEXT = "this-text";
export const ORIGIN = "path title words";
export const OTHER_ORIGIN = "elsewhere another other";

/** How a commit says that its round ended: "checked", a code that it stopped with, or "person" for a person's commit. */
export function ending(commit, how, more = {}) {
  if (how === "person") return null;
  const common = { commit, isMerge: false, subject: "", body: "", ticketId: "T-1", textHash: TEXT, origin: ORIGIN };
  if (how === "checked") return { ...common, kind: "checked", body: "The summary.", passes: {}, ...more };
  return { ...common, kind: "unfinished", code: how, rejected: [], ...more };
}

/** A tip with work that begins on the present base. `says` changes what its commit says of itself. */
export function tip(commit, how, { says, ...more } = {}) {
  const atTip = ending(commit, how, says);
  return {
    commit,
    fork: "base",
    changesFiles: true,
    isInBase: false,
    hasBase: true,
    isForkInBase: true,
    isSetAside: false,
    contains: [],
    isRewritten: false,
    isInClosedPull: false,
    history: { atTip, endings: atTip ? [atTip] : [] },
    lastEnding: atTip && { ...atTip, isHeld: false },
    ...more,
  };
}

export function inProgress(commit, more = {}) {
  return { ...tip(commit, "killed"), supersededBy: [], hasRemovedCommits: false, isMerged: false, ...more };
}

export const ON_OLD_BASE = { fork: "old-base", hasBase: false };

export function pull(status, head, more = {}) {
  const facts = {
    isTask: false,
    needsRetarget: false,
    needsStackNote: false,
    isInBase: true,
    revertedBy: null,
    mergeCommit: null,
    notes: null,
  };
  return { status, number: 7, url: "#7", draft: false, head, origin: ORIGIN, ...facts, ...more };
}

/** Tips are given by their place: `local`, `remote`, `inProgress` and `task`. */
export function state({ local = null, remote = null, inProgress = null, task = null, standing, place, ...more } = {}) {
  const base = { ref: "refs/heads/main", commit: "base" };
  return {
    standing: { ...READY_STANDING, ...standing },
    hasLandedMeanwhile: false,
    place: { base, baseName: "main", baseAtStart: null, stack: null, isBelowMerged: false, ...place },
    pull: task && pull("open", task.commit, { isTask: true }),
    tips: { local, remote, inProgress, pull: task },
    saved: null,
    stop: null,
    pullComments: null,
    otherPulls: NO_OTHER_PULLS,
    ...more,
  };
}

export function policy({ deliver = "commit", foreignHead = null, ...more } = {}) {
  const ticket = { id: "T-1", branch: "offshoot/t-1", origin: ORIGIN, textHash: TEXT };
  const target = { ...targetOf(deliver, blankTicket("T-1", "")), foreignHead };
  const advice = { howToAnswer: "ANSWER", howToAsk: "ASK", triggerPhrase: "/offshoot" };
  return { ...policyForAskedRun(ticket, target), push: true, repairs: 2, advice, ...more };
}

/** The record of a round whose feedback no agent has finished acting on. */
export function withUnhandledFeedback(textHash = TEXT, origin = ORIGIN) {
  return { spec: { runId: "run-1", origin, ticket: { hasNewFeedback: true, textHash } } };
}

/** The record of a run that had the present text. `kind` is how it ended, or null if nothing stands in the way. */
export function stop(kind, more = {}) {
  const code = { question: "needs-input", unchanged: "no-change" }[kind] ?? more.code ?? "verify-failed";
  return {
    textHash: TEXT,
    textVersion: { task: TEXT, comments: [] },
    pullComments: [],
    feedback: 0,
    reopened: 0,
    last: kind && { kind, code, detail: "DETAIL" },
    failedRuns: 0,
    startedFrom: { base: "base", tip: "A" },
    ...more,
  };
}

/** The rules of a ticket whose text differs in some way from that of the last run. */
export function withText({ task = TEXT, comments = [], ...more }, rules = {}) {
  const { ticket, text } = policy();
  const textHash = [task, ...comments].join("+");
  return { ticket: { ...ticket, textHash }, text: { ...text, version: { task, comments }, ...more }, ...rules };
}
