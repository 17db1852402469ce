// Keeps a pull request from being merged, by making it a draft or turning auto-merge off. This is done before a push,
// so that a killed run never leaves unfinished work marked as ready, or auto-merge on for the wrong commit.

import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus, isTemporary } from "../../github/errors.js";
import { disableAutoMerge } from "../../github/pulls/auto-merge.js";
import { isInMergeQueue } from "../../github/pulls/merge-queue.js";
import { setDraft } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, type PullState, readPullOfBranch, updateNotes } from "../../state/github/pull-state.js";
import { awaitsApproval } from "./progress.js";
import type { PullReporter } from "./work.js";

interface MergeBlock {
  /** Set to make the pull request a draft. With `untilFinished`, Offshoot marks it ready once the work is finished. */
  asDraft: { untilFinished: boolean } | null;
  withoutAutoMerge: boolean;
  /** Other fields to update in the marker (Offshoot's hidden JSON in the pull request's body) in the same request. */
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
  /**
   * Set if this delivery also updates the pull request, and so must make it a draft before pushing unfinished work.
   * `wishesDraft` means that the user's options ask for a draft even when the work is finished.
   */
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

    // The push would be refused, so the merge that a person has queued is not disturbed for it.
    const block = mergeBlockFor(pull, change);
    if (pull.raw.auto_merge || (block.asDraft && !pull.draft)) {
      const isQueued = await isInMergeQueue(github, pull.number, (message) => reporter.warn(message));
      if (isQueued) return { kind: "refused", cause: `#${pull.number} has been added to a merge queue on GitHub.` };
    }
    await blockMerge(github, pull, block, reporter);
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

  // Offshoot first notes in the pull request's body that it is the one making these changes. Otherwise, after a kill,
  // the next run would think that a person had made the draft or turned auto-merge off, and never undo that.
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
    return `the branch's pull request could not be updated to keep it from being merged too early. ${messageOf(error)}`;
  }
  return `auto-merge may be on for the branch's pull request, and could not be turned off. ${messageOf(error)}`;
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

  // `shown` records which commit the pull request's body describes, and older versions of Offshoot did not write it.
  // Such a body describes the commit that is on the remote now, so that is recorded before the push replaces it.
  if (!own.shown) {
    const shown = { commit: tip, isFinished: !own.heldAsDraft, awaitsApproval: awaitsApproval(raw.user.login) };
    block.notes = { shown };
  }
  return block;
}
