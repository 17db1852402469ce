// What keeps a pull request from being merged. It comes before the push, so that no kill leaves a ready pull request
// with unfinished work, or auto-merge on for a commit that it was not meant for.

import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus, isTemporary } from "../../github/errors.js";
import { disableAutoMerge } from "../../github/pulls/auto-merge.js";
import { setDraft } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, type PullState, readPullOfBranch, updateNotes } from "../../state/github/pull-state.js";
import { awaitsApproval } from "./progress.js";
import type { PullReporter } from "./work.js";

export interface Hold {
  /** With `untilFinished`, finished work makes it ready again. */
  asDraft: { untilFinished: boolean } | null;
  withoutAutoMerge: boolean;
  /** More to note in the same call. */
  notes?: Partial<OwnPullNotes>;
}

/** The notes are written first. Without them, a rerun would take these changes for a person's, and leave them. */
export async function holdBack(github: GitHub, state: PullState, hold: Hold, reporter: PullReporter): Promise<Pull> {
  let pull = state.raw;
  const turnsOff = hold.withoutAutoMerge && Boolean(pull.auto_merge);
  const makesDraft = hold.asDraft !== null && !state.draft;

  const notes = { ...hold.notes };
  if (turnsOff) notes.armedAt = undefined;
  if (makesDraft) notes.heldAsDraft = hold.asDraft?.untilFinished;
  if (state.own && Object.keys(notes).length > 0) {
    try {
      pull = await updateNotes(github, pull, notes);
    } catch (error) {
      warnIfFinal(error, "The pull request's body could not be edited.", reporter);
    }
  }

  if (turnsOff) {
    await disableAutoMerge(github, pull);
    pull = { ...pull, auto_merge: null };
  }

  if (makesDraft) {
    try {
      pull = await setDraft(github, pull, true);
    } catch (error) {
      warnIfFinal(error, "The pull request could not be made a draft.", reporter);
    }
  }
  return pull;
}

/** What GitHub will never allow, such as a draft where there are none, must not keep work from being pushed. */
function warnIfFinal(error: unknown, message: string, reporter: PullReporter): void {
  if (!(error instanceof GitHubError) || isTemporary(error)) throw error;
  reporter.warn(`${message} ${error.message}`);
}

/** A branch that is about to get another commit, or whose commit has come to fail its checks. */
export interface HeadChange {
  branch: string;
  /** What the remote has now. */
  tip: string;
  /** Why auto-merge has to go off, as the end of a sentence. */
  why: string;
  /** Whether Offshoot turns auto-merge on again by itself. If not, its going off is a warning. */
  restoresAutoMerge: boolean;
  /** A workflow that only pushes branches need not be allowed to see pull requests. */
  mayBeUnseen: boolean;
  /** Null if this delivery leaves a pull request's body and draft state alone. */
  upkeep: { isFinished: boolean; wishesDraft: boolean } | null;
}

export type Prepared = { kind: "prepared" } | { kind: "refused"; cause: string };

/** GitHub leaves auto-merge on when somebody with write access pushes, so it would merge whatever comes next. */
export async function prepareForChange(github: GitHub, change: HeadChange, reporter: PullReporter): Promise<Prepared> {
  let pull: PullState | null = null;
  try {
    pull = await readOpenPull(github, change);
    if (!pull) return { kind: "prepared" };
    await holdBack(github, pull, holdFor(pull, change), reporter);
  } catch (error) {
    const what =
      pull && !pull.raw.auto_merge
        ? "its pull request could not be prepared for the new commit"
        : "auto-merge may be on for its pull request, and could not be turned off";
    return { kind: "refused", cause: `${what}. ${messageOf(error)}` };
  }

  if (pull.raw.auto_merge) {
    const message = `Auto-merge of #${pull.number} was turned off, since ${change.why}.`;
    if (change.restoresAutoMerge) reporter.notice(message);
    else reporter.warn(message);
  }
  return { kind: "prepared" };
}

async function readOpenPull(github: GitHub, { branch, mayBeUnseen }: HeadChange): Promise<PullState | null> {
  try {
    const pull = await readPullOfBranch(github, branch);
    return pull?.status === "open" ? pull : null;
  } catch (error) {
    if (mayBeUnseen && isStatus(error, 403, 404)) return null;
    throw error;
  }
}

function holdFor({ own, raw }: PullState, { tip, upkeep }: HeadChange): Hold {
  if (!own || !upkeep) return { asDraft: null, withoutAutoMerge: true };

  const asDraft = upkeep.isFinished ? null : { untilFinished: !upkeep.wishesDraft };
  if (own.shown) return { asDraft, withoutAutoMerge: true };

  // An earlier release did not note which commit its body is about. After the push nobody could tell.
  const shown = { commit: tip, isFinished: !own.heldAsDraft, awaitsApproval: awaitsApproval(raw.user.login) };
  return { asDraft, withoutAutoMerge: true, notes: { shown } };
}
