// Computes what a pull request should look like, from the work and its present state. This file does no I/O.

import { totalCost } from "../../contract/result.js";
import { shortSha256 } from "../../contract/ticket.js";
import { pullBody } from "../../report/pages/pull-body.js";
import { CUT_INSTRUCTIONS, instructionsToKeep } from "../../state/github/instructions.js";
import { bodyMarkers, peoplesText } from "../../state/github/pull-body.js";
import type { OwnPullNotes, PullState } from "../../state/github/pull-state.js";
import type { PullEvents } from "./events.js";
import { awaitsApproval, describesHead, isBodyCurrent } from "./progress.js";
import type { PullOptions, PullWork } from "./work.js";

export interface Situation {
  work: PullWork;
  options: PullOptions;
  /** The branch's open pull request, if it has one. */
  pull: PullState | null;
  events: PullEvents;
  /** The login that opened the pull request, or that is expected to open it. */
  author: string | null;
}

export type WantedAutoMerge =
  | { kind: "on" }
  | { kind: "off" }
  | { kind: "unchanged" }
  /** A person has turned auto-merge off for this commit. */
  | { kind: "declined" }
  /** The pull request is stacked on the one numbered `below`, which must be merged first. */
  | { kind: "waits"; below: number }
  | { kind: "ruled-out"; why: string };

export interface WantedPull {
  title: string;
  body: string;
  /** The state that is stored, hidden, in `body`. It includes the labels and reviewers that are still to be set. */
  notes: OwnPullNotes | null;
  baseBranch: string;
  draft: boolean;
  /** The labels to add. Offshoot never removes a label or a reviewer. */
  labels: string[];
  reviewers: string[];
  autoMerge: WantedAutoMerge;
  warnings: string[];
}

/** Maps each auto-merge setting to the value that is stored for it in the pull request's hidden notes. */
const AUTO_MERGE_NOTES = { on: true, declined: false, off: undefined };

export function wantedPull(situation: Situation): WantedPull {
  const { work, pull, events } = situation;
  const { body, notes, warnings } = wantedBody(situation);
  const draft = wantsDraft(situation);
  const reviewers = work.unfinished ? [] : withoutNames(notes?.reviewersToAsk, events.reviewers);
  return {
    title: wantedTitle(situation),
    body,
    notes,
    // An existing pull request keeps its base branch. Any change that Offshoot needs was made before the checks ran, so
    // a different base at this point is one that a person has chosen.
    baseBranch: pull?.baseBranch ?? work.baseBranch,
    draft,
    labels: withoutNames(notes?.labelsToAdd, events.labels),
    reviewers,
    autoMerge: wantedAutoMerge(situation, draft),
    warnings,
  };
}

function withoutNames(names: readonly string[] | undefined, excludedInLowerCase: readonly string[]): string[] {
  return (names ?? []).filter((name) => !excludedInLowerCase.includes(name.toLowerCase()));
}

/** A draft's provisional title is replaced once the work is finished, unless a person has edited that title. */
function wantedTitle({ work, pull }: Situation): string {
  if (!pull) return work.title;

  const isProvisional = pull.own?.draftTitle === titleDigest(pull.raw.title);
  if (isProvisional && !work.unfinished && work.isTitleFromTemplate) return work.title;
  return pull.raw.title;
}

function titleDigest(title: string): string {
  return shortSha256(title, 8);
}

/**
 * New unfinished work makes the pull request a draft, and finished work undoes that. Otherwise, whatever draft state a
 * person has chosen stays.
 */
function wantsDraft({ work, options, pull, events }: Situation): boolean {
  if (!pull) return options.draft || work.unfinished !== null;
  if (work.unfinished) return pull.draft || !describesHead(pull, work);

  const mayMarkReady = pull.own?.heldAsDraft === true && !options.draft && !events.isDraftByPerson;
  return pull.draft && !mayMarkReady;
}

function wantedAutoMerge(situation: Situation, draft: boolean): WantedAutoMerge {
  const { work, options, pull, events } = situation;
  if (!pull) return { kind: "unchanged" };
  if (work.unfinished) return { kind: describesHead(pull, work) ? "unchanged" : "off" };

  // Auto-merge is turned on only once for a commit, so that a later run does not overrule a person who turned it off.
  if (options.autoMerge !== "on" || pull.own?.armedAt === work.commit) return { kind: "unchanged" };

  if (pull.raw.auto_merge) {
    const wasAskedForByOffshoot = pull.own?.shown && pull.own.autoMerge;
    return { kind: wasAskedForByOffshoot ? "on" : "unchanged" };
  }
  if (events.isAutoMergeOffByPerson) return { kind: "declined" };
  if (work.stack) return { kind: "waits", below: work.stack.below };

  return autoMergeIfSafe(situation, pull, draft);
}

function autoMergeIfSafe({ work, options }: Situation, pull: PullState, draft: boolean): WantedAutoMerge {
  const testChanges = work.evidence.testChanges?.kind;
  if (testChanges === "tests-weakened") return { kind: "ruled-out", why: "the work weakens tests" };
  if (testChanges === "base-red") return { kind: "ruled-out", why: "the work changes tests that fail on the base" };
  if (draft) return { kind: "ruled-out", why: "the pull request is a draft" };

  const isRealBase = pull.baseBranch === work.baseBranch && !pull.baseBranch.startsWith(options.branchPrefix);
  if (!isRealBase) return { kind: "ruled-out", why: `the pull request goes into ${pull.baseBranch}` };
  return { kind: "on" };
}

/** The body is written only once for each commit, since only the run that checked the commit has all the results. */
function wantedBody(situation: Situation): Pick<WantedPull, "body" | "notes" | "warnings"> {
  const { work, pull, author } = situation;
  if (pull && isBodyCurrent(pull, work)) return { body: pull.raw.body, notes: pull.own, warnings: [] };

  const notes = wantedNotes(situation);
  const warnings = notes.instructions?.isCut ? [CUT_INSTRUCTIONS] : [];
  const body = pullBody({
    ...work,
    markers: bodyMarkers(notes),
    ticket: { id: notes.ticket, file: notes.file, issue: notes.issue?.number, aboutIssue: notes.aboutIssue },
    stackedOn: work.stack?.below,
    costUsd: notes.costUsd,
    awaitsApproval: awaitsApproval(author),
    around: pull && peoplesText(pull.raw.body),
    warn: (message) => warnings.push(message),
  });
  return { body, notes, warnings };
}

function wantedNotes(situation: Situation): OwnPullNotes {
  const { work, options, pull, author } = situation;
  const earlier = pull?.own;
  const isFinished = work.unfinished === null;
  const earlierCostUsd = earlier ? earlier.costUsd : 0;

  const notes: OwnPullNotes = {
    ...work.ticket,
    origin: work.ticket.origin ?? earlier?.origin,
    file: work.ticket.file ?? earlier?.file,
    ...openedBy(earlier ?? work.ticket),
    instructions: instructionsToKeep(instructionsThatStand(situation), work.ticket.instructions),
    shown: { commit: work.commit, isFinished, awaitsApproval: awaitsApproval(author), linksHash: work.linksHash },
    labelsToAdd: earlier?.labelsToAdd,
    reviewersToAsk: earlier?.reviewersToAsk,
    heldAsDraft: isDraftUntilFinished(situation),
    draftTitle: earlier?.draftTitle,
    stack: work.stack ?? undefined,
    autoMerge: AUTO_MERGE_NOTES[options.autoMerge],
    repaired: earlier?.repaired,
    isHandedOver: earlier?.isHandedOver,
    costUsd: totalCost([earlierCostUsd, work.costUsd]),
  };

  if (!pull) {
    notes.labelsToAdd = unlessEmpty(options.labels);
    notes.draftTitle = titleDigest(work.title);
  }

  if (isFinished) {
    const isFirstFinish = !pull || earlier?.draftTitle !== undefined;
    if (isFirstFinish) notes.reviewersToAsk = unlessEmpty(options.reviewers);
    notes.draftTitle = undefined;
  }

  // `armedAt` is the commit for which Offshoot turned auto-merge on. If it is set while auto-merge is off, later runs
  // conclude that a person turned auto-merge off. So Offshoot clears it when it turns auto-merge off itself.
  const disablesAutoMerge = !isFinished && pull?.raw.auto_merge;
  if (earlier?.armedAt === work.commit && !disablesAutoMerge) notes.armedAt = work.commit;
  if (earlier?.failedAt === work.commit) notes.failedAt = work.commit;
  if (earlier?.handedOverAt === work.commit) notes.handedOverAt = work.commit;
  return notes;
}

/** These notes say how the pull request came to be, so no later run changes them. */
function openedBy({ step, aboutIssue }: PullWork["ticket"]): Pick<OwnPullNotes, "step" | "aboutIssue"> {
  return { step, aboutIssue };
}

/** Returns the pull request's instructions. As on one machine, feedback no longer applies once the task has changed. */
function instructionsThatStand({ work, pull }: Situation): OwnPullNotes["instructions"] {
  const earlier = pull?.own;
  if (!earlier) return undefined;

  const taskOf = ({ text, textVersion }: PullWork["ticket"]): string => textVersion?.task ?? text;
  if (taskOf(earlier) === taskOf(work.ticket)) return earlier.instructions;
  return { ...earlier.instructions, feedback: undefined, isCut: undefined };
}

/**
 * Whether the pull request is a draft only because its work was unfinished. This is still true in the first body of
 * finished work, because the pull request is marked ready only after its body is written.
 */
function isDraftUntilFinished({ work, options, pull }: Situation): boolean {
  if (options.draft) return false;
  if (pull?.draft) return pull.own?.heldAsDraft === true;
  return work.unfinished !== null;
}

export function unlessEmpty(names: readonly string[]): string[] | undefined {
  return names.length > 0 ? [...names] : undefined;
}
