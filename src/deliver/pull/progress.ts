// Offshoot keeps hidden notes in a pull request's body. This file works out from them whether the body, labels,
// reviewers and auto-merge are already up to date for a commit.

import { ACTIONS_BOT } from "../../github/people.js";
import type { PullState } from "../../state/github/pull-state.js";
import type { PullHead, PullOptions } from "./work.js";

/** Whether the pull request's body describes this commit, and is right about whether its work is finished. */
export function describesHead({ own }: PullState, head: PullHead): boolean {
  const isFinished = head.unfinished === null;
  if (own?.shown) return own.shown.commit === head.commit && own.shown.isFinished === isFinished;

  // A body that a person or an older Offshoot wrote does not record which commit it describes. It is assumed to
  // describe the commit from before this run, and to describe unfinished work if Offshoot made it a draft.
  if (isFinished && own?.heldAsDraft) return false;
  return head.commit === head.previous;
}

export function isBodyCurrent(pull: PullState, head: PullHead): boolean {
  if (!describesHead(pull, head)) return false;

  const shown = pull.own?.shown;
  if (!shown) return true;

  // The run that wrote the body may have been unable to push the shown files, or stopped before it had any.
  if (head.linksHash && head.linksHash !== shown.linksHash) return false;
  return shown.awaitsApproval === awaitsApproval(pull.raw.user.login);
}

/** Whether CI waits for a person's approval, as it does on a pull request that was opened with `GITHUB_TOKEN`. */
export function awaitsApproval(author: string | null): boolean {
  return author === ACTIONS_BOT;
}

/** Whether the pull request already has the body, labels, reviewers, draft state and auto-merge that it should. */
export function isUpToDate(pull: PullState, head: PullHead, options: Pick<PullOptions, "autoMerge">): boolean {
  const { own } = pull;
  if (!isBodyCurrent(pull, head) || own?.labelsToAdd) return false;
  if (head.unfinished) return true;
  if (own?.reviewersToAsk || own?.heldAsDraft) return false;
  return options.autoMerge !== "on" || own?.armedAt === head.commit;
}
