// Keeps a pull request from being merged, by making it a draft or turning auto-merge off. This is done before a push,
// so that a killed run never leaves unfinished work marked as ready, or auto-merge on for the wrong commit.

import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus, isTemporary } from "../../github/errors.js";
import { disableAutoMerge } from "../../github/pulls/auto-merge.js";
import { setDraft } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, type PullState, readPullOfBranch, updateNotes } from "../../state/github/pull-state.js";
import { awaitsApproval } from "./progress.js";
import type { PullReporter } from "./work.js";

interface MergeBlock {
  /** Set to make the pull request a draft. With `untilFinished`, Offshoot marks it ready once the work is finished. */
  asDraft: { untilFinished: boolean } | null;
  withoutAutoMerge: boolean;
  /** Other notes to write to the pull request's marker in the same request. */
  notes?: Partial<OwnPullNotes>;
}

/** A branch that is about to get another commit, or whose pushed commit now fails its checks. */
interface HeadChange {
  branch: string;
  /** The commit that the branch has on the remote now. */
  tip: string;
  /** The end of the sentence "Auto-merge was turned off, since ...". */
  why: string;
  /** Whether Offshoot will turn auto-merge on again by itself. If not, turning it off gives a warning. */
  restoresAutoMerge: boolean;
  /** Whether to carry on if the token may not read pull requests, as in a workflow that only pushes branches. */
  mayLackPullAccess: boolean;
  /** Set if this delivery maintains the pull request's body and draft state. */
  upkeep: { isFinished: boolean; wishesDraft: boolean } | null;
}

export type Prepared = { kind: "prepared" } | { kind: "refused"; cause: string };

/**
 * Blocks the merge of a branch's open pull request, if it has one. GitHub leaves auto-merge on when somebody with write
 * access pushes, so it would otherwise merge whatever commit comes next.
 */
export async function blockMergeBeforeChange(
  github: GitHub,
  change: HeadChange,
  reporter: PullReporter,
): Promise<Prepared> {
  let pull: PullState | null = null;
  try {
    pull = await readOpenPull(github, change);
    if (!pull) return { kind: "prepared" };
    await blockMerge(github, pull, mergeBlockFor(pull, change), reporter);
  } catch (error) {
    return { kind: "refused", cause: describeFailure(pull, error) };
  }

  if (pull.raw.auto_merge) {
    const message = `Auto-merge of #${pull.number} was turned off, since ${change.why}.`;
    if (change.restoresAutoMerge) reporter.notice(message);
    else reporter.warn(message);
  }
  return { kind: "prepared" };
}

export async function blockMerge(
  github: GitHub,
  state: PullState,
  block: MergeBlock,
  reporter: PullReporter,
): Promise<Pull> {
  let pull = state.raw;
  const disablesAutoMerge = block.withoutAutoMerge && Boolean(pull.auto_merge);
  const makesDraft = block.asDraft !== null && !state.draft;

  // The notes are written first. Without them, a later run would think that a person had made these changes.
  const notes = { ...block.notes };
  if (disablesAutoMerge) notes.armedAt = undefined;
  if (makesDraft) notes.heldAsDraft = block.asDraft?.untilFinished;
  if (state.own && Object.keys(notes).length > 0) {
    try {
      pull = await updateNotes(github, pull, notes);
    } catch (error) {
      warnOrRethrow(error, "The pull request's body could not be edited.", reporter);
    }
  }

  if (disablesAutoMerge) {
    await disableAutoMerge(github, pull);
    pull = { ...pull, auto_merge: null };
  }

  if (makesDraft) {
    try {
      pull = await setDraft(github, pull, true);
    } catch (error) {
      warnOrRethrow(error, "The pull request could not be made a draft.", reporter);
    }
  }
  return pull;
}

/** A permanent refusal by GitHub, as in a repository without drafts, is only a warning: it must not stop the push. */
function warnOrRethrow(error: unknown, message: string, reporter: PullReporter): void {
  if (!(error instanceof GitHubError) || isTemporary(error)) throw error;
  reporter.warn(`${message} ${error.message}`);
}

function describeFailure(pull: PullState | null, error: unknown): string {
  if (pull && !pull.raw.auto_merge) {
    return `its pull request could not be prepared for the new commit. ${messageOf(error)}`;
  }
  return `auto-merge may be on for its pull request, and could not be turned off. ${messageOf(error)}`;
}

async function readOpenPull(github: GitHub, { branch, mayLackPullAccess }: HeadChange): Promise<PullState | null> {
  try {
    const pull = await readPullOfBranch(github, branch);
    return pull?.status === "open" ? pull : null;
  } catch (error) {
    if (mayLackPullAccess && isStatus(error, 403, 404)) return null;
    throw error;
  }
}

function mergeBlockFor({ own, raw }: PullState, { tip, upkeep }: HeadChange): MergeBlock {
  const block: MergeBlock = { asDraft: null, withoutAutoMerge: true };
  if (!own || !upkeep) return block;

  if (!upkeep.isFinished) block.asDraft = { untilFinished: !upkeep.wishesDraft };

  // Earlier releases did not note which commit the body describes. That can only be worked out before the push.
  if (!own.shown) {
    const shown = { commit: tip, isFinished: !own.heldAsDraft, awaitsApproval: awaitsApproval(raw.user.login) };
    block.notes = { shown };
  }
  return block;
}
