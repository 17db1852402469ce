import type { ReviewTrigger } from "../../contract/ticket.js";
import { proseLines } from "../../github/markdown.js";
import type { Issue, Pull, User } from "../../github/schemas.js";

/** The event by which a person asked for work on an issue or a pull request. */
export interface Trigger {
  number: number;
  /** The issue as it stood then. Null for a pull request. */
  issue: Issue | null;
  actor: User;
  /** Set if it counts only on a pull request of Offshoot's, which this has yet to prove to be. */
  ifOwn?: Pull;
  /** Nothing that was written or edited after this is part of the task. */
  at: string;
  /** For a review: `trigger-phrase`, which its other comments may have too. */
  phrase?: string;
  /** What they wrote, as it stood then. Null for a label. */
  said: {
    kind: "comment" | "review" | "thread";
    id: number;
    body: string;
    /** The review that it is, or is part of. */
    reviewId: number | null;
  } | null;
}

export function hasPhrase(body: string, phrase: string): boolean {
  const wanted = phrase.toLowerCase();
  return proseLines(body.toLowerCase()).some(
    (line) => line.startsWith(wanted) && !/^[\w/-]/.test(line.slice(wanted.length)),
  );
}

/** Set if the trigger is a review, or one of a review's inline comments. */
export function reviewTriggerOf({ said }: Trigger): ReviewTrigger | undefined {
  return said?.reviewId ? { review: said.reviewId, comment: said.kind === "thread" ? said.id : null } : undefined;
}
