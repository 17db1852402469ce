// What the commits on a ticket's branch say of its earlier rounds. Nothing here reads or writes.

import { isSameTicket } from "../contract/origin.js";
import { FOLLOW_UP, reasonIn, summaryIn } from "./store/message.js";
import { type Passes, type Rejected, subjectHash } from "./store/trailers.js";

export type { Passes, Rejected };

interface CommonEnding {
  commit: string;
  isMerge: boolean;
  subject: string;
  /** The agent's summary, or for unfinished work why it stopped and then any summary. */
  body: string;
  ticketId: string;
  /** Empty on a checkpoint of the first release. */
  textHash: string;
  origin: string | undefined;
}

export interface CheckedEnding extends CommonEnding {
  kind: "checked";
  passes: Passes;
  /** A hash of the subject that Offshoot wrote, if `subject` was set. */
  writtenSubject: string | undefined;
}

export interface UnfinishedEnding extends CommonEnding {
  kind: "unfinished";
  /** A reason's code, or `killed`, `found` or `merged`. */
  code: string;
  /** A hash of the `verify` commands and the tree that failed them. */
  failed: string | undefined;
  /** The subject that the agent proposed. */
  proposed: string | undefined;
  rejected: readonly Rejected[];
}

/** How a round of work ended, as its commit says. */
export type Ending = CheckedEnding | UnfinishedEnding;

export interface History {
  /** Null if the tip is a person's commit, or the base's. */
  atTip: Ending | null;
  /** The ticket's own, from the tip back to the fork point. */
  endings: readonly Ending[];
  hasPeoplesCommits: boolean;
  /** The parents of the merges that Offshoot made, which its conflict markers name. */
  mergeParents: readonly string[];
  /** For one commit in the place of all these: the credits in their messages, and their people as co-authors. */
  credits: readonly string[];
}

export const NO_HISTORY: History = {
  atTip: null,
  endings: [],
  hasPeoplesCommits: false,
  mergeParents: [],
  credits: [],
};

export function summaryOf(ending: Ending): string {
  return ending.kind === "checked" ? ending.body : summaryIn(ending.body);
}

/** What an agent last said of the work when it took that to be finished. Empty if none has. */
export function lastSummary({ endings }: History, origin: string | null): string {
  const own = endings.filter((ending) => isSameTicket(ending.origin, origin));
  return own.map(summaryOf).find(Boolean) ?? "";
}

/** Whether the commit only brought other commits in, and so ended no round. */
export function isMereMerge(ending: Ending): boolean {
  return ending.isMerge && ending.kind === "unfinished" && ["merged", "conflict"].includes(ending.code);
}

export interface CheckedRound {
  commit: string;
  summary: string;
}

/** Each round of checked work, oldest first. */
export function checkedRounds({ endings }: History): CheckedRound[] {
  const checked = endings.filter(({ kind }) => kind === "checked").reverse();
  const rounds = checked.map(({ commit, body }) => ({ commit, summary: body }));
  // A round that only merged the base repeats the summary.
  return rounds.filter(({ summary }, index) => summary !== rounds[index - 1]?.summary);
}

export interface Rejection extends Rejected {
  /** What the reviewer said, if that is why the round stopped. */
  message: string;
  /** Whether a reviewer has approved the work since. */
  isOutdated: boolean;
}

/** Each diff that a reviewer did not approve, newest round first. */
export function rejectionsIn({ endings }: History): Rejection[] {
  const rejections: Rejection[] = [];
  let isOutdated = false;
  for (const ending of endings) {
    if (ending.kind === "checked") {
      isOutdated ||= ending.passes.review !== undefined;
      continue;
    }
    for (const rejected of ending.rejected) {
      const isWhyItStopped = ending.code === "review-rejected" && rejected === ending.rejected.at(-1);
      rejections.push({ ...rejected, message: isWhyItStopped ? reasonIn(ending.body) : "", isOutdated });
    }
  }
  return rejections;
}

/** Whether the round was on a pull request. Under a `subject` template, only its lack of an origin shows that. */
export function isFollowUp(ending: Ending): boolean {
  if (ending.kind === "checked" && ending.writtenSubject) return !ending.origin;
  return ending.subject.startsWith(FOLLOW_UP);
}

/** Whether a person has reworded the commit. `usual` is the subject that it has without a template. */
export function hasEditedSubject({ subject, writtenSubject }: CheckedEnding, usual: string): boolean {
  return writtenSubject ? writtenSubject !== subjectHash(subject) : subject !== usual;
}
