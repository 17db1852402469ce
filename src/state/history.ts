// What the commits on a ticket's branch say about its earlier runs. This file does no I/O.

import { isSameTicket } from "../contract/origin.js";
import { oneLine, truncateText } from "../contract/wording.js";
import { FOLLOW_UP, reasonIn, summaryIn } from "./store/message.js";
import { type Passes, type Rejected, subjectHash } from "./store/trailers.js";

export type { Passes, Rejected };

interface CommonEnding {
  commit: string;
  isMerge: boolean;
  subject: string;
  /** For checked work, the agent's summary. For a checkpoint, why the run stopped, followed by any summary. */
  body: string;
  ticketId: string;
  /** A hash of the ticket's text. It is empty on checkpoints that Offshoot's first release made. */
  textHash: string;
  origin: string | undefined;
  /** The name of the workflow's step that made the commit. */
  step?: string;
  /** The results of `hunk-proof`, with a hash of the diff that they are for. */
  hunks?: string;
}

export interface CheckedEnding extends CommonEnding {
  kind: "checked";
  passes: Passes;
  /** A hash of the subject that Offshoot wrote. It is only recorded when the `subject` option is set. */
  writtenSubject: string | undefined;
}

export interface UnfinishedEnding extends CommonEnding {
  kind: "unfinished";
  /**
   * Why the run stopped, such as `verify-failed` or `killed`. Two codes mark commits that no run's end caused: `found`
   * for uncommitted files that were found in the worktree, and `merged` for a merge into the branch.
   */
  code: string;
  /** If `verify` failed, a hash of its commands and of the tree that failed them. */
  failed: string | undefined;
  /** The commit subject that the agent proposed. */
  proposed: string | undefined;
  rejected: readonly Rejected[];
}

/** How a run on a ticket ended, as the message of that run's commit records it. */
export type Ending = CheckedEnding | UnfinishedEnding;

export interface BranchHistory {
  /** How the run that made the branch's last commit ended. Null if that commit is a person's, or is on the base. */
  atTip: Ending | null;
  /** How each of this ticket's runs on the branch ended, newest first. */
  endings: readonly Ending[];
  hasPeoplesCommits: boolean;
  /**
   * The parents of the merge commits that Offshoot made. Conflict markers that those merges left in files are labelled
   * with these ids, and can be recognised by them.
   */
  mergeParents: readonly string[];
  /** The lines that a squash of the branch should keep: Signed-off-by and the like, and Co-authored-by for people. */
  credits: readonly string[];
}

export const EMPTY_BRANCH_HISTORY: BranchHistory = {
  atTip: null,
  endings: [],
  hasPeoplesCommits: false,
  mergeParents: [],
  credits: [],
};

const MAX_CAUSE_LENGTH = 200;

// When an agent stops, its message reads "The agent needs an answer: WORDS", and then a paragraph on how to answer.
// These patterns cut it down to the agent's words. Commits store the message, so they must match old wording too.
const INTRODUCTION = /^The agent (needs an answer|could not finish): /;
const START_OF_ADVICE = /\n\nAnswer (?:with|in) /;

/** Shortens the reason that a run stopped for to one line. */
export function shortCause({ code, message }: { code: string; message: string }): string {
  const [text = ""] = message.replace(INTRODUCTION, "").split(START_OF_ADVICE);

  // An agent's question is the last paragraph of what it said.
  const line = code === "needs-input" ? text.split("\n\n").at(-1) : text.split("\n")[0];
  return truncateText(oneLine(line ?? ""), MAX_CAUSE_LENGTH);
}

export function summaryOf(ending: Ending): string {
  return ending.kind === "checked" ? ending.body : summaryIn(ending.body);
}

/** Returns the summary that an agent gave when it last considered the work finished, or "" if none ever did. */
export function lastSummary({ endings }: BranchHistory, origin: string | null): string {
  const own = endings.filter((ending) => isSameTicket(ending.origin, origin));
  return own.map(summaryOf).find(Boolean) ?? "";
}

/** Whether the commit only merged other commits into the branch, and so does not mark the end of a run. */
export function isOnlyMerge(ending: Ending): boolean {
  return ending.isMerge && ending.kind === "unfinished" && ["merged", "conflict"].includes(ending.code);
}

interface CheckedRun {
  commit: string;
  summary: string;
}

/** Lists the runs whose work passed the checks, oldest first. */
export function checkedRuns({ endings }: BranchHistory): CheckedRun[] {
  const checked = endings.filter(({ kind }) => kind === "checked").reverse();
  const runs = checked.map(({ commit, body }) => ({ commit, summary: body }));

  // A run that only merged the base repeats the previous summary, and is left out.
  return runs.filter(({ summary }, index) => summary !== runs[index - 1]?.summary);
}

export interface Rejection extends Rejected {
  /** What the reviewer said, if this rejection is why the run stopped. Otherwise it is empty. */
  message: string;
  /** Whether a reviewer has approved the work since this rejection. */
  isOutdated: boolean;
}

/** Lists each diff that a reviewer did not approve, starting with the newest run. */
export function rejectionsIn({ endings }: BranchHistory): Rejection[] {
  const rejections: Rejection[] = [];
  let isOutdated = false;

  for (const ending of endings) {
    if (ending.kind === "checked") {
      if (ending.passes.review !== undefined) isOutdated = true;
      continue;
    }

    for (const rejected of ending.rejected) {
      const stoppedTheRun = ending.code === "review-rejected" && rejected === ending.rejected.at(-1);
      const message = stoppedTheRun ? reasonIn(ending.body) : "";
      rejections.push({ ...rejected, message, isOutdated });
    }
  }
  return rejections;
}

/** Whether the commit comes from a follow-up run on a pull request. */
export function isFollowUp(ending: Ending): boolean {
  // A follow-up's subject normally starts with "Follow up:", but not if the `subject` option is set. The only sign is
  // then that a follow-up's commit has no `Offshoot-Origin` trailer.
  if (ending.kind === "checked" && ending.writtenSubject) return !ending.origin;
  return ending.subject.startsWith(FOLLOW_UP);
}

/** Whether a person has reworded the commit. `defaultSubject` is what Offshoot writes without a `subject` template. */
export function hasEditedSubject({ subject, writtenSubject }: CheckedEnding, defaultSubject: string): boolean {
  if (writtenSubject) return writtenSubject !== subjectHash(subject);
  return subject !== defaultSubject;
}
