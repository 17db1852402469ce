// How far the delivery of a commit has come, going by its pull request's notes.

import { ACTIONS_BOT } from "../../github/people.js";
import type { PullState } from "../../state/github/pull-state.js";
import type { PullHead, PullWishes } from "./work.js";

/** Whether the body is about this commit, and agrees on whether it is finished. */
export function describesHead({ own }: PullState, head: PullHead): boolean {
  const isFinished = head.unfinished === null;
  if (own?.shown) return own.shown.commit === head.commit && own.shown.isFinished === isFinished;

  // An earlier release, or a person, wrote the body.
  if (isFinished && own?.heldAsDraft) return false;
  return head.commit === head.previous;
}

export function isBodyCurrent(pull: PullState, head: PullHead): boolean {
  if (!describesHead(pull, head)) return false;
  const shown = pull.own?.shown;
  return !shown || shown.awaitsApproval === awaitsApproval(pull.raw.user.login);
}

/** CI does not start by itself on a pull request that was opened with `GITHUB_TOKEN`. */
export function awaitsApproval(author: string | null): boolean {
  return author === ACTIONS_BOT;
}

/** Whether there is nothing left to do or to say. */
export function isSettled(pull: PullState, head: PullHead, wishes: Pick<PullWishes, "autoMerge">): boolean {
  const { own } = pull;
  if (!isBodyCurrent(pull, head) || own?.labelsToAdd) return false;
  if (head.unfinished) return true;
  if (own?.reviewersToAsk || own?.heldAsDraft) return false;
  return wishes.autoMerge !== "on" || own?.armedAt === head.commit;
}
