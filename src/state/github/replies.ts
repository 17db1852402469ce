// Writes Offshoot's replies in review threads. Each reply has a hidden line that says which comments it answers.

import type { GitHub } from "../../github/client.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import { listReviewComments, replyInThread } from "../../github/pulls/reviews.js";
import type { ReviewComment } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText } from "./markers.js";

interface Reply {
  pull: number;
  thread: number;
  text: string;
  run: string;
  /** The id of the thread's last comment that the agent was given. */
  upTo: number;
  /** The review that asked for the work, if one did. */
  review: number | undefined;
}

export function writeReply(github: GitHub, { pull, thread, text, run, upTo, review }: Reply): Promise<void> {
  const marker = markerText({ kind: "reply", run, upTo, review });
  return replyInThread(github, pull, thread, `${marker}\n\n${text}`);
}

/**
 * Returns the id of the last comment in a thread that Offshoot has answered, or 0. A reply does not answer a comment
 * that was written while the agent worked, although it comes after that comment.
 */
export async function answeredUpTo(github: GitHub, thread: readonly ReviewComment[]): Promise<number> {
  let answered = 0;
  for (const comment of thread) {
    const reply = await ownReply(github, comment);
    answered = Math.max(answered, reply?.upTo ?? 0);
  }
  return answered;
}

/** For each thread, returns the id of the last comment that an earlier run for the given review has answered. */
export async function answersToReview(github: GitHub, pull: number, review: number): Promise<Map<number, number>> {
  const answers = new Map<number, number>();
  for (const comment of await listReviewComments(github, pull)) {
    const reply = await ownReply(github, comment);
    if (reply?.review === review && comment.in_reply_to_id) answers.set(comment.in_reply_to_id, reply.upTo);
  }
  return answers;
}

async function ownReply(github: GitHub, { body, user }: ReviewComment): Promise<MarkerOf<"reply"> | null> {
  const reply = markerIn(body, "reply");
  if (!reply) return null;

  const isOwn = await couldBeOffshootAccount(github, user);
  return isOwn ? reply : null;
}
