// GitHub sends one event for a review and one for each of its inline comments, in any order. The first event that
// asks for work starts a run on the whole review. That run is noted in the ticket's status comment, so that the other
// events start nothing.

import type { ReviewTrigger } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { listComments } from "../../github/comments.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import { markerIn } from "./markers.js";

/**
 * Whether a different event of the same review has already started a run. The same event does not count, since it only
 * comes again when somebody clicks "Re-run".
 */
export async function wasWorkedOnByAnother(github: GitHub, pull: number, trigger: ReviewTrigger): Promise<boolean> {
  const comments = await listComments(github, { number: pull, isPull: true });

  // Each status comment takes over the reviews of the one before, so the newest has the last word.
  for (const { body, user } of comments.toReversed()) {
    const notedTriggers = markerIn(body, "status")?.reviews ?? [];
    const earlier = notedTriggers.find(({ review }) => review === trigger.review);
    if (!earlier) continue;
    if (await couldBeOffshootAccount(github, user)) return earlier.comment !== trigger.comment;
  }
  return false;
}
