// A stack is pull requests that each go into the branch of the one below. GitHub's own stacks are not used: they need a
// linear history, and so a force-push for each change below.

import { messageOf } from "../../contract/errors.js";
import type { Stack } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { disableAutoMerge } from "../../github/pulls/auto-merge.js";
import { getPull, listOpenPulls, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { readOwnNotes } from "./pull-state.js";

export interface StackPosition {
  /** Null unless it still goes into the branch of a pull request that is not merged. */
  stack: Stack | null;
  /** The branch that it should go into now. */
  baseBranch: string;
  isBelowMerged: boolean;
}

export async function positionOf(github: GitHub, pull: Pull, above: readonly number[] = []): Promise<StackPosition> {
  const alone = { stack: null, baseBranch: pull.base.ref, isBelowMerged: false };
  const stack = (await readOwnNotes(github, pull))?.stack;
  if (!stack || above.includes(stack.below)) return alone;
  const below = await getPull(github, stack.below);
  if (!below.merged_at) return pull.base.ref === below.head.ref ? { ...alone, stack } : alone;
  // If it goes into any other branch, somebody has chosen that.
  const follows = [below.head.ref, below.base.ref].includes(pull.base.ref);
  return {
    ...(follows ? await positionOf(github, below, [...above, pull.number]) : alone),
    isBelowMerged: true,
  };
}

/** The pull request by which a merged one's work has gone on towards the real base: itself, or the last below it that took it along. */
export async function lastToMerge(github: GitHub, pull: Pull, above: readonly number[] = []): Promise<Pull> {
  const stack = (await readOwnNotes(github, pull))?.stack;
  const below = stack && !above.includes(stack.below) ? await getPull(github, stack.below) : null;
  const tookItAlong = below?.merged_at && below.head.ref === pull.base.ref && below.merged_at >= (pull.merged_at ?? "");
  return below && tookItAlong ? lastToMerge(github, below, [...above, pull.number]) : pull;
}

/** Auto-merge was meant for the old base, so it goes off first. Gives the error, or null. */
export async function retarget(github: GitHub, pull: Pull, base: string): Promise<string | null> {
  try {
    if (pull.auto_merge) await disableAutoMerge(github, pull);
    await updatePull(github, pull.number, { base });
    return null;
  } catch (error) {
    return `#${pull.number} goes into ${pull.base.ref}, and could not be retargeted to ${base}. ${messageOf(error)}`;
  }
}

/**
 * Deleting a branch closes the pull requests that go into it, so they go into `base` first.
 * Gives why the branch has to stay, or null. With `mayBeUnseen`, a token that may not list them is no reason.
 */
export async function moveStackedPulls(
  github: GitHub,
  branch: string,
  base: string,
  { dryRun = false, mayBeUnseen = false } = {},
): Promise<string | null> {
  let stacked: Pull[];
  try {
    stacked = await listOpenPulls(github, branch);
  } catch (error) {
    if (mayBeUnseen && isStatus(error, 403, 404)) return null;
    return `the pull requests that go into it could not be listed. ${messageOf(error)}`;
  }
  for (const pull of dryRun ? [] : stacked) {
    const error = await retarget(github, pull, base);
    if (error !== null) return error;
  }
  return null;
}
