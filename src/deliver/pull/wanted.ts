// What a pull request should be, from the work and from what is there. Nothing here reads or writes.

import { totalCost } from "../../contract/result.js";
import { digest } from "../../contract/ticket.js";
import { pullBody } from "../../report/pages/pull-body.js";
import { bodyMarkers, peoplesText } from "../../state/github/pull-body.js";
import type { OwnPullNotes, PullState } from "../../state/github/pull-state.js";
import type { PullHistory } from "./history.js";
import { awaitsApproval, describesHead, isBodyCurrent } from "./progress.js";
import type { PullWishes, PullWork } from "./work.js";

export interface Situation {
  work: PullWork;
  wishes: PullWishes;
  /** Null if none is open. */
  pull: PullState | null;
  history: PullHistory;
  /** Who opened it, or is expected to. */
  author: string | null;
}

export type WantedAutoMerge =
  | { kind: "on" }
  | { kind: "off" }
  | { kind: "as-it-is" }
  /** A person has turned it off for this commit. */
  | { kind: "declined" }
  | { kind: "waits"; below: number }
  | { kind: "ruled-out"; why: string };

export interface WantedPull {
  title: string;
  body: string;
  /** Those in `body`. They list what is still to be set. */
  notes: OwnPullNotes | null;
  baseBranch: string;
  draft: boolean;
  /** The labels to add and the reviewers to ask. Nothing is ever taken away. */
  labels: string[];
  reviewers: string[];
  autoMerge: WantedAutoMerge;
  warnings: string[];
}

export function wantedPull(situation: Situation): WantedPull {
  const { work, pull, history } = situation;
  const { body, notes, warnings } = wantedBody(situation);
  const draft = wantsDraft(situation);
  const reviewers = work.unfinished ? [] : without(notes?.reviewersToAsk, history.reviewers);
  return {
    title: wantedTitle(situation),
    body,
    notes,
    // A stack's pull request is retargeted before the checks, so any other base is a person's choice.
    baseBranch: pull?.baseBranch ?? work.baseBranch,
    draft,
    labels: without(notes?.labelsToAdd, history.labels),
    reviewers,
    autoMerge: wantedAutoMerge(situation, draft),
    warnings,
  };
}

function without(names: readonly string[] | undefined, inLowerCase: readonly string[]): string[] {
  return (names ?? []).filter((name) => !inLowerCase.includes(name.toLowerCase()));
}

/** The subject is known only once the work is finished. A title that a person has written stays. */
function wantedTitle({ work, pull }: Situation): string {
  if (!pull) return work.title;

  const { title } = pull.raw;
  const isProvisional = pull.own?.draftTitle === digest(title, 8);
  return isProvisional && !work.unfinished && work.isTitleFromTemplate ? work.title : title;
}

/** New unfinished work makes a draft, and finished work undoes that. The rest is for people to say. */
function wantsDraft({ work, wishes, pull, history }: Situation): boolean {
  if (!pull) return wishes.draft || work.unfinished !== null;
  if (work.unfinished) return pull.draft || !describesHead(pull, work);

  const isReleased = pull.own?.heldAsDraft === true && !wishes.draft && !history.isDraftByPerson;
  return pull.draft && !isReleased;
}

function wantedAutoMerge({ work, wishes, pull, history }: Situation, draft: boolean): WantedAutoMerge {
  if (!pull) return { kind: "as-it-is" };
  if (work.unfinished) return { kind: describesHead(pull, work) ? "as-it-is" : "off" };

  // It is turned on once for a commit, so that a rerun does not overrule a person who has turned it off.
  if (wishes.autoMerge !== "on" || pull.own?.armedAt === work.commit) return { kind: "as-it-is" };
  if (pull.raw.auto_merge) return { kind: pull.own?.shown && pull.own.autoMerge ? "on" : "as-it-is" };
  if (history.isAutoMergeOffByPerson) return { kind: "declined" };
  if (work.stack) return { kind: "waits", below: work.stack.below };

  const changes = work.evidence.testChanges?.kind;
  if (changes === "tests-weakened") return { kind: "ruled-out", why: "the work weakens tests" };
  if (changes === "base-red") return { kind: "ruled-out", why: "the work changes tests that fail on the base" };
  if (draft) return { kind: "ruled-out", why: "the pull request is a draft" };

  const isRealBase = pull.baseBranch === work.baseBranch && !pull.baseBranch.startsWith(wishes.branchPrefix);
  return isRealBase ? { kind: "on" } : { kind: "ruled-out", why: `the pull request goes into ${pull.baseBranch}` };
}

/** A body is written once for a commit, since only the run that checked it knows all that it says. */
function wantedBody(situation: Situation): Pick<WantedPull, "body" | "notes" | "warnings"> {
  const { work, pull, author } = situation;
  if (pull && isBodyCurrent(pull, work)) return { body: pull.raw.body, notes: pull.own, warnings: [] };

  const notes = wantedNotes(situation);
  const warnings: string[] = [];
  const body = pullBody({
    ...work,
    markers: bodyMarkers(notes),
    ticket: { id: notes.ticket, file: notes.file, issue: notes.issue?.number },
    stackedOn: work.stack?.below,
    costUsd: notes.costUsd,
    awaitsApproval: awaitsApproval(author),
    around: pull && peoplesText(pull.raw.body),
    warn: (message) => warnings.push(message),
  });
  return { body, notes, warnings };
}

const AUTO_MERGE_NOTES = { on: true, declined: false, off: undefined };

function wantedNotes(situation: Situation): OwnPullNotes {
  const { work, wishes, pull, author } = situation;
  const earlier = pull?.own;
  const isFinished = work.unfinished === null;
  const isFirstFinish = isFinished && (!pull || earlier?.draftTitle !== undefined);
  const draftTitle = pull ? earlier?.draftTitle : digest(work.title, 8);
  const ifThisCommit = (commit: string | undefined): string | undefined =>
    commit === work.commit ? commit : undefined;
  return {
    ...work.ticket,
    origin: work.ticket.origin ?? earlier?.origin,
    file: work.ticket.file ?? earlier?.file,
    shown: { commit: work.commit, isFinished, awaitsApproval: awaitsApproval(author) },
    labelsToAdd: pull ? earlier?.labelsToAdd : unlessEmpty(wishes.labels),
    reviewersToAsk: isFirstFinish ? unlessEmpty(wishes.reviewers) : earlier?.reviewersToAsk,
    heldAsDraft: isHeldAsDraft(situation),
    draftTitle: isFinished ? undefined : draftTitle,
    stack: work.stack ?? undefined,
    autoMerge: AUTO_MERGE_NOTES[wishes.autoMerge],
    // If this is set while auto-merge is off, a person has turned that off. So Offshoot clears it when it does so itself.
    armedAt: !isFinished && pull?.raw.auto_merge ? undefined : ifThisCommit(earlier?.armedAt),
    repaired: earlier?.repaired,
    isHandedOver: earlier?.isHandedOver,
    failedAt: ifThisCommit(earlier?.failedAt),
    costUsd: totalCost([earlier ? earlier.costUsd : 0, work.costUsd]),
  };
}

/** For finished work this stays true until the pull request has been made ready, which comes after its body. */
function isHeldAsDraft({ work, wishes, pull }: Situation): boolean {
  if (wishes.draft) return false;
  if (pull?.draft) return pull.own?.heldAsDraft === true;
  return work.unfinished !== null;
}

export function unlessEmpty(names: readonly string[]): string[] | undefined {
  return names.length > 0 ? [...names] : undefined;
}
