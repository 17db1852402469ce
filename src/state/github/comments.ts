import { normalizeTicketId, type ReviewTrigger } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { addComment, editComment, type IssueOrPull, listComments } from "../../github/comments.js";
import { isStatus } from "../../github/errors.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import type { Comment } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText, startsWithMarker } from "./markers.js";

const MOST_REVIEWS = 50;

/** Whether a comment starts with Offshoot's hidden `<!-- offshoot` line. This does not check who wrote it. */
export function isOffshootComment(body: string): boolean {
  return startsWithMarker(body);
}

/** A ticket's one status comment on an issue or a pull request. It is created once, and later runs edit it. */
export class TicketComment {
  private existing: Comment | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly page: IssueOrPull,
    private readonly ticket: string,
    /** The review that asked for this run, if one did. */
    private readonly review?: ReviewTrigger,
  ) {}

  /** Whether an existing comment reports ongoing or unfinished work, so that a successful run must replace it. */
  async isInterim(): Promise<boolean> {
    if (!this.existing) this.existing = await this.find();
    return this.existingMarker()?.isInterim === true;
  }

  async write(text: string, { isInterim = false } = {}): Promise<void> {
    if (!this.existing) this.existing = await this.find();
    const body = `${this.newMarkerText(isInterim)}\n\n${text}`;

    if (this.existing) {
      try {
        this.existing = await editComment(this.github, this.page, this.existing.id, body);
        return;
      } catch (error) {
        // A 404 means that somebody has deleted the comment, so a new one is added.
        if (!isStatus(error, 404)) throw error;
      }
    }

    this.existing = await addComment(this.github, this.page, body, () => this.find());
    this.github.ownLogin = this.existing.user.login;
  }

  private existingMarker(): MarkerOf<"status"> | null {
    return markerIn(this.existing?.body ?? "", "status");
  }

  /**
   * Builds the comment's hidden first line. It lists the reviews that this run and earlier runs have worked on, so that
   * no review starts a second run.
   */
  private newMarkerText(isInterim: boolean): string {
    const triggers = [...(this.existingMarker()?.reviews ?? [])];
    if (this.review) triggers.push(this.review);

    const triggerByReview = new Map(triggers.map((trigger) => [trigger.review, trigger]));
    const reviews = [...triggerByReview.values()].slice(-MOST_REVIEWS);
    return markerText({
      kind: "status",
      ticket: this.ticket,
      isInterim: isInterim || undefined,
      reviews: reviews.length > 0 ? reviews : undefined,
      stop: this.existingMarker()?.stop,
    });
  }

  private async find(): Promise<Comment | undefined> {
    const own = await statusCommentsOf(this.github, await listComments(this.github, this.page), this.ticket);
    return own.at(-1);
  }
}

/** Picks a ticket's status comments out of the comments on an issue or a pull request. */
export async function statusCommentsOf(
  github: GitHub,
  comments: readonly Comment[],
  ticket: string,
): Promise<Comment[]> {
  const own: Comment[] = [];
  for (const comment of comments) {
    const id = markerIn(comment.body, "status")?.ticket ?? "";
    if (normalizeTicketId(id) !== normalizeTicketId(ticket)) continue;
    if (await couldBeOffshootAccount(github, comment.user)) own.push(comment);
  }
  return own;
}
