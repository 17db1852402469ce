import type { Issue, User } from "../../github/schemas.js";

/** The event by which a person asked for work on an issue or a pull request. */
export interface Trigger {
  number: number;
  /** The issue as it stood then. Null for a pull request. */
  issue: Issue | null;
  actor: User;
  /** Nothing that was written or edited after this is part of the task. */
  at: string;
  /** What they wrote, as it stood then. Null for a label. */
  said: {
    kind: "comment" | "review" | "thread";
    id: number;
    body: string;
    /** The review that it is, or is part of. */
    reviewId: number | null;
  } | null;
}
