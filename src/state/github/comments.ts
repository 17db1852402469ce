import { idKey, type ReviewTrigger } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { addComment, editComment, listComments, type Page } from "../../github/comments.js";
import { isStatus } from "../../github/errors.js";
import { couldBeOffshoot } from "../../github/people.js";
import type { Comment } from "../../github/schemas.js";
import { isMarked, markerIn, markerText } from "./markers.js";

const MOST_REVIEWS = 50;

/** Whether a comment says that Offshoot, of any version, wrote it. */
export function isOffshootComment(body: string): boolean {
  return isMarked(body);
}

/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
export class TicketComment {
  private known: Comment | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly page: Page,
    private readonly ticket: string,
    /** Set if this run works on a review. */
    private readonly review?: ReviewTrigger,
  ) {}

  /** Whether there is a comment that a run which succeeds has to replace. */
  async isInterim(): Promise<boolean> {
    this.known ??= await this.find();
    return markerIn(this.known?.body ?? "", "status")?.isInterim === true;
  }

  async write(text: string, { isInterim = false } = {}): Promise<void> {
    this.known ??= await this.find();
    const body = `${this.marker(isInterim)}\n\n${text}`;

    if (this.known) {
      try {
        this.known = await editComment(this.github, this.page, this.known.id, body);
        return;
      } catch (error) {
        // Somebody may have deleted it.
        if (!isStatus(error, 404)) throw error;
      }
    }

    this.known = await addComment(this.github, this.page, body, () => this.find());
    this.github.ownLogin = this.known.user.login;
  }

  /** It keeps the reviews that earlier runs worked on, and gains this run's. */
  private marker(isInterim: boolean): string {
    const earlier = markerIn(this.known?.body ?? "", "status")?.reviews ?? [];
    const byReview = new Map(earlier.concat(this.review ?? []).map((each) => [each.review, each]));
    const reviews = [...byReview.values()].slice(-MOST_REVIEWS);
    return markerText({
      kind: "status",
      ticket: this.ticket,
      isInterim: isInterim || undefined,
      reviews: reviews.length > 0 ? reviews : undefined,
    });
  }

  private async find(): Promise<Comment | undefined> {
    for (const comment of await listComments(this.github, this.page)) {
      const ticket = markerIn(comment.body, "status")?.ticket ?? "";
      if (idKey(ticket) !== idKey(this.ticket)) continue;
      if (await couldBeOffshoot(this.github, comment.user)) return comment;
    }
    return undefined;
  }
}
