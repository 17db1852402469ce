import type { GitHub } from "../../github/client.js";
import { type IssueOrPull, listComments } from "../../github/comments.js";
import { visibleText } from "../../github/markdown.js";
import { crowdIn, isAllowedBot, isBot, mayWrite } from "../../github/people.js";
import { type Comment, DELETED_USER, type User } from "../../github/schemas.js";
import { isOffshootComment } from "../../state/github/comments.js";
import type { SourceText } from "./attachments.js";
import type { Trigger } from "./trigger.js";

/** A comment or a review on an issue or a pull request. */
type WrittenComment = Pick<Comment, "user" | "body" | "updated_at">;

export interface PageComments {
  comments: Comment[];
  /** The people whose comments since Offshoot's last one are left out. */
  unapprovedBy: string[];
}

/** Decides whose comments reach the agent: the author's, and those of people with write access and of allowed bots. */
export class TrustedComments {
  private crowd = new Set<string>();

  constructor(
    private readonly github: GitHub,
    private readonly author: User,
    private readonly trigger: Trigger | undefined,
  ) {}

  /**
   * Says whether a comment was last written or edited before the event, such as a label or a comment, that started this
   * run. If no such event started the run, this is true for every comment.
   */
  predatesTrigger({ updated_at }: WrittenComment): boolean {
    return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
  }

  async isTrusted({ user, body }: WrittenComment): Promise<boolean> {
    if (isOffshootComment(body) || user.login === DELETED_USER.login) return false;
    if (isAllowedBot(this.github, user)) return true;
    if (user.login === this.author.login || user.login === this.trigger?.actor.login) return true;
    if (this.crowd.has(user.login)) return false;
    return mayWrite(this.github, user);
  }

  async filter<T extends WrittenComment>(comments: readonly T[]): Promise<T[]> {
    const trusted: T[] = [];
    // Permissions are looked up one at a time, because GitHub's rate limits penalise parallel requests.
    for (const comment of comments) {
      if (!this.predatesTrigger(comment)) continue;
      if (await this.isTrusted(comment)) trusted.push(comment);
    }
    return trusted;
  }

  /** Lists the trusted comments on an issue or a pull request, except for the comment that triggered the run. */
  async commentsOn(page: IssueOrPull): Promise<PageComments> {
    const said = this.trigger?.said;
    const isTrigger = ({ id }: Comment): boolean => said?.kind === "comment" && said.id === id;

    const all = await listComments(this.github, page);
    this.crowd = crowdIn(all);
    const comments = await this.filter(all.filter((comment) => !isTrigger(comment)));

    const recent = all.slice(all.findLastIndex(({ body }) => isOffshootComment(body)) + 1);
    const leftOut = recent.filter((comment) => !comments.includes(comment) && !isTrigger(comment));
    return { comments, unapprovedBy: leftOut.filter(({ user }) => !isBot(user)).map(({ user }) => user.login) };
  }
}

/**
 * Quotes comments for the agent. Do not reword the result: it goes into the ticket's body, and Offshoot compares a hash
 * of that body with the one in earlier commits to tell whether the ticket was edited.
 */
export function formatComments(comments: readonly Pick<WrittenComment, "user" | "body">[]): string {
  return quoteComments(comments).join("\n\n");
}

/** Quotes each comment that has any visible text. */
export function quoteComments(comments: readonly Pick<WrittenComment, "user" | "body">[]): string[] {
  const quotations: string[] = [];
  for (const { user, body } of comments) {
    const text = visibleText(body);
    if (text) quotations.push(`${user.login} wrote:\n${text.replace(/^/gm, "> ")}`);
  }
  return quotations;
}

/** Pairs each comment's text with where it came from, so that its attachments can be downloaded later. */
export function sourceTexts(
  kind: "comment" | "review" | "thread",
  number: number,
  comments: readonly Pick<Comment, "id" | "body">[],
): SourceText[] {
  return comments.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}

/** Returns the newest of these comments that a person wrote, or "". They are given oldest first. */
export function lastPersonsWords(comments: readonly Pick<Comment, "user" | "body">[]): string {
  const texts = comments.filter(({ user }) => !isBot(user)).map(({ body }) => visibleText(body));
  return texts.findLast(Boolean) ?? "";
}

export function triggerText(trigger: Trigger | undefined): SourceText[] {
  if (!trigger?.said) return [];
  return sourceTexts(trigger.said.kind, trigger.number, [trigger.said]);
}

/** Puts a Markdown heading above a text. An empty text gets no heading, so that its section can be left out. */
export function withHeading(title: string, text: string): string {
  if (!text) return "";
  return `### ${title}\n\n${text}`;
}
