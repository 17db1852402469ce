import { idKey, type ReviewTrigger } from "../contract/ticket.js";
import { markerIn, withReviews } from "../state/github/markers.js";
import type { GitHub } from "./client.js";
import { isStatus } from "./errors.js";
import { couldBeOffshoot } from "./people.js";
import { type Comment, commentSchema } from "./schemas.js";

/** An issue or a pull request. They share their comments' routes, but not their permissions. */
export interface Page {
  number: number;
  isPull: boolean;
}

const scopeOf = ({ isPull }: Page): "issues" | "pull-requests" => (isPull ? "pull-requests" : "issues");

export function listComments(github: GitHub, page: Page): Promise<Comment[]> {
  const route = "GET ~/issues/{issue_number}/comments";
  return github.list({ route, params: { issue_number: page.number }, needs: `${scopeOf(page)}: read` }, commentSchema);
}

/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
export class TicketComment {
  private id: number | undefined;
  private earlierReviews: readonly ReviewTrigger[] = [];

  constructor(
    private readonly github: GitHub,
    private readonly page: Page,
    private readonly ticket: string,
    /** Set if this run works on a review. */
    private readonly review?: ReviewTrigger,
  ) {}

  /** The text must start with the ticket's marker, which gains the reviews that this run and earlier ones worked on. */
  async write(text: string): Promise<void> {
    const github = this.github;
    const needs = `${scopeOf(this.page)}: write` as const;
    if (this.id === undefined) {
      const earlier = await this.find();
      this.id = earlier?.id;
      this.earlierReviews = markerIn(earlier?.body ?? "", "status")?.reviews ?? [];
    }
    const body = withReviews(text, this.earlierReviews.concat(this.review ?? []));
    if (this.id !== undefined) {
      try {
        const route = "PATCH ~/issues/comments/{comment_id}";
        await github.send({ route, params: { comment_id: this.id, body }, needs }, commentSchema);
        return;
      } catch (error) {
        // Somebody may have deleted it.
        if (!isStatus(error, 404)) throw error;
      }
    }
    const route = "POST ~/issues/{issue_number}/comments";
    const call = { route, params: { issue_number: this.page.number, body }, needs };
    const made = await github.create(call, commentSchema, () => this.find());
    this.id = made.id;
    github.ownLogin = made.user.login;
  }

  private async find(): Promise<Comment | undefined> {
    for (const comment of await listComments(this.github, this.page)) {
      const isThisTickets = idKey(markerIn(comment.body, "status")?.ticket ?? "") === idKey(this.ticket);
      if (isThisTickets && (await couldBeOffshoot(this.github, comment.user))) return comment;
    }
    return undefined;
  }
}
