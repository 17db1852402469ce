// A reviewer's "no" holds for the diff that it was about, in later runs too.

import { digest } from "../contract/ticket.js";
import { shellWord } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { patchBetween, withoutPositions } from "../git/patch.js";
import type { Rejection } from "../state/history.js";
import type { Trees } from "./change.js";
import type { CheckFailure } from "./check.js";

/** Without context, so that it stays the same when the base changes the lines beside it. */
export async function hashOfChange(git: Git, { oldTree, newTree }: Trees): Promise<string> {
  const patch = await patchBetween(git, oldTree, newTree, { context: 0 });
  return digest(withoutPositions(patch), 16);
}

/**
 * An earlier run's rejection of this diff. `review` is the hash of the review that this run could ask for, or null.
 * Another role or a rewritten ticket is a new question, which the reviewer may answer.
 */
export function standingRejection(
  earlier: readonly Rejection[],
  { change, review }: { change: string; review: string | null },
  ticketId: string,
): CheckFailure | null {
  const ofChange = earlier.filter((each) => each.change === change);
  const rejection = ofChange.find((each) => (review === null ? !each.isOutdated : each.review === review));
  if (!rejection) return null;

  const lines = ["An earlier run's reviewer did not approve these very changes.", rejection.message];
  if (review === null)
    lines.push(`Change them, or overrule the reviewer with \`offshoot check ${shellWord(ticketId)} --reviewer none\`.`);
  return { code: "review-rejected", message: lines.filter(Boolean).join("\n") };
}
