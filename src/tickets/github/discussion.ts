import type { GitHub } from "../../github/client.js";
import { listComments, type Page } from "../../github/comments.js";
import { visibleText } from "../../github/markdown.js";
import { isAllowedBot, mayWrite } from "../../github/people.js";
import type { Comment, User } from "../../github/schemas.js";
import { isOffshootComment } from "../../state/github/comments.js";
import type { SourceText } from "./attachments.js";
import type { Trigger } from "./trigger.js";

/** Something that a person wrote on an issue or a pull request. */
export type WrittenComment = Pick<Comment, "user" | "body" | "updated_at">;

/** Decides whose words reach the agent: those of the author, of people with write access and of allowed bots. */
export class TrustedComments {
  constructor(
    private readonly github: GitHub,
    private readonly author: User,
    private readonly trigger: Trigger | undefined,
  ) {}

  /** Whether it stood as it does now when the work was asked for. */
  predatesTrigger({ updated_at }: WrittenComment): boolean {
    return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
  }

  async isTrusted({ user, body }: WrittenComment): Promise<boolean> {
    if (isOffshootComment(body) || user.login === "ghost") return false;
    if (isAllowedBot(this.github, user)) return true;
    return [this.author.login, this.trigger?.actor.login].includes(user.login) || mayWrite(this.github, user);
  }

  async filter<T extends WrittenComment>(remarks: readonly T[]): Promise<T[]> {
    const trusted: T[] = [];
    // One at a time: GitHub counts calls made side by side against a client.
    for (const remark of remarks)
      if (this.predatesTrigger(remark) && (await this.isTrusted(remark))) trusted.push(remark);
    return trusted;
  }

  /** The page's comments that count, without the one that is the trigger. */
  async commentsOn(page: Page): Promise<Comment[]> {
    const said = this.trigger?.said;
    const comments = await listComments(this.github, page);
    return this.filter(comments.filter(({ id }) => !(said?.kind === "comment" && said.id === id)));
  }
}

export function transcript(remarks: readonly Pick<WrittenComment, "user" | "body">[]): string {
  const shown = remarks.map(({ user, body }) => ({ login: user.login, text: visibleText(body) }));
  return shown
    .filter(({ text }) => text)
    .map(({ login, text }) => `${login} wrote:\n${text.replace(/^/gm, "> ")}`)
    .join("\n\n");
}

/** Comments of one kind on a page, as texts that may have attachments. */
export function sourceTexts(
  kind: "comment" | "review" | "thread",
  number: number,
  remarks: readonly Pick<Comment, "id" | "body">[],
): SourceText[] {
  return remarks.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}

export function triggerText(trigger: Trigger | undefined): SourceText[] {
  return trigger?.said ? sourceTexts(trigger.said.kind, trigger.number, [trigger.said]) : [];
}

export function headed(title: string, text: string): string {
  return text && `### ${title}\n\n${text}`;
}
