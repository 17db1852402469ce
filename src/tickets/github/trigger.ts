import type { ReviewTrigger } from "../../contract/ticket.js";
import { proseLines } from "../../github/markdown.js";
import type { Issue, Pull, User } from "../../github/schemas.js";

/** The GitHub event by which a person asked for work on an issue or a pull request. */
export interface Trigger {
  number: number;
  /** The issue as it was at the time of the event. This is null for a pull request. */
  issue: Issue | null;
  actor: User;
  /**
   * This is set when a reviewer requests changes without the trigger phrase. That starts a run only if Offshoot opened
   * the pull request, which still has to be confirmed.
   */
  requiresOwnPull?: Pull;
  /** The time of the event. Anything that was written or edited later is left out of the task. */
  at: string;
  /** The value of `trigger-phrase`. It is set for a review, whose other comments may contain the phrase too. */
  phrase?: string;
  /**
   * The comment or review that triggered the run, with its text at that time. This is null if a label triggered the
   * run.
   */
  said: {
    kind: "comment" | "review" | "thread";
    id: number;
    body: string;
    /** The id of the review itself, or of the review that the inline comment belongs to. */
    reviewId: number | null;
  } | null;
}

/** Says whether any line of a comment starts with the trigger phrase as a whole word, outside quotations and code. */
export function hasTriggerPhrase(body: string, phrase: string): boolean {
  const wanted = phrase.toLowerCase();
  return proseLines(body.toLowerCase()).some((line) => {
    const continuesWord = /^[\w/-]/.test(line.slice(wanted.length));
    return line.startsWith(wanted) && !continuesWord;
  });
}

/** Identifies the review, or the review's inline comment, that triggered the run. Any other trigger gives undefined. */
export function reviewTriggerOf({ said }: Trigger): ReviewTrigger | undefined {
  if (!said?.reviewId) return undefined;
  return { review: said.reviewId, comment: said.kind === "thread" ? said.id : null };
}
