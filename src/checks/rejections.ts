// Once a reviewer has rejected a diff, that same diff stays rejected in later runs too.

import { shortSha256 } from "../contract/ticket.js";
import { shellQuote } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { patchBetween, withoutPositions } from "../git/patch.js";
import type { Rejection } from "../state/history.js";
import type { Trees } from "./change.js";
import { type CheckFailure, HASH_LENGTH } from "./check.js";

/** Hashes the diff without its context lines, so that the hash stays the same when the base changes nearby lines. */
export async function hashOfChange(git: Git, { oldTree, newTree }: Trees): Promise<string> {
  const patch = await patchBetween(git, oldTree, newTree, { context: 0 });
  return shortSha256(withoutPositions(patch), HASH_LENGTH);
}

interface Hashes {
  /** The hash of the diff. */
  change: string;
  /** The hash of the review that this run would ask for. Null if this run has no reviewer. */
  review: string | null;
}

/**
 * Finds an earlier run's rejection that still applies to this diff. If the reviewer's role or the ticket's text has
 * changed, the rejection does not apply, and the reviewer is asked again.
 */
export function findStandingRejection(
  earlier: readonly Rejection[],
  { change, review }: Hashes,
  ticketId: string,
): CheckFailure | null {
  const rejection = earlier.find((candidate) => {
    if (candidate.change !== change) return false;
    if (review === null) return !candidate.isOutdated;
    return candidate.review === review;
  });
  if (!rejection) return null;

  const lines = ["An earlier run's reviewer did not approve these very changes."];
  if (rejection.message) lines.push(rejection.message);
  if (review === null) {
    const command = `offshoot check ${shellQuote(ticketId)} --reviewer none`;
    lines.push(`Change the work, or overrule the reviewer with \`${command}\`.`);
  }
  return { code: "review-rejected", message: lines.join("\n") };
}
