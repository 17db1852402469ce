// A review makes one event for itself and one for each inline comment, in any order. The first that asks for work is
// given the whole review, and is noted in the ticket's comment so that the others start nothing.

import type { ReviewTrigger } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { listComments } from "../../github/comments.js";
import { couldBeOffshoot } from "../../github/people.js";
import { markerIn } from "./markers.js";

/** Whether another trigger of this review has had its run. The same one comes again only by "Re-run". */
export async function wasWorkedOnByAnother(github: GitHub, pull: number, own: ReviewTrigger): Promise<boolean> {
  for (const { body, user } of await listComments(github, { number: pull, isPull: true })) {
    const noted = markerIn(body, "status")?.reviews?.find(({ review }) => review === own.review);
    if (noted && (await couldBeOffshoot(github, user))) return noted.comment !== own.comment;
  }
  return false;
}
