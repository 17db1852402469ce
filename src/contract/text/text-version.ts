// Tells whether people have changed a ticket or commented on it since an earlier run. One hash of all the text could
// not tell that: it also changes when a stranger deletes a comment, or when a bot writes one.

import { z } from "zod";

/** How many of a page's newest comments are remembered. */
const REMEMBERED_COMMENTS = 100;
/** Fewer comments are compared than remembered, so that deleting some does not make older ones look new. */
const COMPARED_COMMENTS = 50;

/** The version of a ticket's text that a run had. It holds only hashes. */
export const textVersionSchema = z.object({
  /** A hash of the ticket's title and description, without its comments. */
  task: z.string(),
  /** A hash of each comment by a person that the agent is given, oldest first. */
  comments: z.array(z.string()),
});

export type TextVersion = z.infer<typeof textVersionSchema>;

export function commentsToRemember(hashes: readonly string[]): string[] {
  return [...new Set(hashes)].slice(-REMEMBERED_COMMENTS);
}

/** Whether a comment has been written or edited since. A comment that has gone is no news. */
export function hasNewComment(earlier: readonly string[], now: readonly string[]): boolean {
  return now.slice(-COMPARED_COMMENTS).some((hash) => !earlier.includes(hash));
}

export function hasNewText(earlier: TextVersion, now: TextVersion): boolean {
  return earlier.task !== now.task || hasNewComment(earlier.comments, now.comments);
}
