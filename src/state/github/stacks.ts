// A stack is a chain of pull requests, each of which goes into the branch of the one below it. Offshoot does not use
// GitHub's own stacks: they need a linear history, and so a force-push whenever a pull request below changes.

import { messageOf } from "../../contract/errors.js";
import type { Stack } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { disableAutoMerge } from "../../github/pulls/auto-merge.js";
import { findPullOfBranch, getPull, listOpenPulls, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { readOwnNotes } from "./pull-state.js";

export interface StackPosition {
  /** Set while the pull request goes into the branch of another pull request that is not merged yet. */
  stack: Stack | null;
  /** The branch that the pull request should go into now. */
  baseBranch: string;
  isBelowMerged: boolean;
}

type Retarget = { kind: "retargeted" } | { kind: "refused"; message: string };

/** Reads where a pull request is in its stack now. `visited` guards against markers that form a cycle. */
export async function readStackPosition(
  github: GitHub,
  pull: Pull,
  visited: readonly number[] = [],
): Promise<StackPosition> {
  const unstacked = { stack: null, baseBranch: pull.base.ref, isBelowMerged: false };
  const notes = await readOwnNotes(github, pull);
  const stack = notes?.stack;
  if (!stack || visited.includes(stack.below)) return unstacked;

  const below = await getPull(github, stack.below);
  const goesIntoBelow = pull.base.ref === below.head.ref;
  if (!below.merged_at) {
    if (!goesIntoBelow) return unstacked;
    return { ...unstacked, stack };
  }

  // If the pull request goes into neither the branch nor the base of the one below, a person has chosen its base.
  const followsBelow = goesIntoBelow || pull.base.ref === below.base.ref;
  if (!followsBelow) return { ...unstacked, isBelowMerged: true };

  const positionOfBelow = await readStackPosition(github, below, [...visited, pull.number]);
  return { ...positionOfBelow, isBelowMerged: true };
}

/**
 * Returns the number of the pull request that this one is stacked on, if that was closed without being merged, and no
 * new one has been opened from its branch.
 */
export async function findClosedBelow(github: GitHub, pull: Pull, { stack }: StackPosition): Promise<number | null> {
  if (!stack) return null;

  const below = await findPullOfBranch(github, pull.base.ref);
  const isClosed = below?.state === "closed" && !below.merged_at;
  return isClosed ? below.number : null;
}

/**
 * A stacked pull request may be merged into the branch of the one below it, and reach the real base only when that one
 * is merged in turn. This follows such merges, and returns the last pull request in the chain, which may be `pull`
 * itself.
 */
export async function lastToMerge(github: GitHub, pull: Pull, visited: readonly number[] = []): Promise<Pull> {
  const notes = await readOwnNotes(github, pull);
  const stack = notes?.stack;
  if (!stack || visited.includes(stack.below)) return pull;

  const below = await getPull(github, stack.below);
  if (!below.merged_at || below.head.ref !== pull.base.ref) return pull;

  const wasMergedLater = below.merged_at >= (pull.merged_at ?? "");
  if (!wasMergedLater) return pull;
  return lastToMerge(github, below, [...visited, pull.number]);
}

/** Changes a pull request's base. Auto-merge is turned off first, since it was meant for the old base. */
export async function retargetPull(github: GitHub, pull: Pull, base: string): Promise<Retarget> {
  try {
    if (pull.auto_merge) await disableAutoMerge(github, pull);
    await updatePull(github, pull.number, { base });
    return { kind: "retargeted" };
  } catch (error) {
    const message = `#${pull.number} goes into ${pull.base.ref}, and could not be retargeted to ${base}. ${messageOf(error)}`;
    return { kind: "refused", message };
  }
}

/**
 * Retargets to `base` every pull request that goes into `branch`, since deleting the branch would close them. If the
 * result is `refused`, the caller must not delete the branch. With `mayLackPullAccess`, a token that may not list pull
 * requests counts as finding none.
 */
export async function retargetStackedPulls(
  github: GitHub,
  branch: string,
  base: string,
  { dryRun = false, mayLackPullAccess = false } = {},
): Promise<Retarget> {
  let stacked: Pull[];
  try {
    stacked = await listOpenPulls(github, branch);
  } catch (error) {
    if (mayLackPullAccess && isStatus(error, 403, 404)) return { kind: "retargeted" };
    return {
      kind: "refused",
      message: `the pull requests that go into ${branch} could not be listed. ${messageOf(error)}`,
    };
  }
  if (dryRun) return { kind: "retargeted" };

  for (const pull of stacked) {
    const result = await retargetPull(github, pull, base);
    if (result.kind === "refused") return result;
  }
  return { kind: "retargeted" };
}
