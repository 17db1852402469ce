import type { GitHub } from "../github/client.js";
import { listComments, type Page } from "../github/comments.js";
import { visibleText } from "../github/markdown.js";
import { isMarked } from "../github/markers.js";
import { mayWrite } from "../github/people.js";
import type { Comment, User } from "../github/schemas.js";
import type { Trigger } from "./trigger.js";

/** Something that a person wrote on an issue or a pull request. */
export type Remark = Pick<Comment, "user" | "body" | "updated_at">;

/** Decides whose words reach the agent: the author's, and those of people with write access. */
export class Audience {
  readonly #github: GitHub;
  readonly #author: User;
  readonly #trigger: Trigger | undefined;

  constructor(github: GitHub, author: User, trigger: Trigger | undefined) {
    this.#github = github;
    this.#author = author;
    this.#trigger = trigger;
  }

  /** Whether it stood as it does now when the work was asked for. */
  wasSeen({ updated_at }: Remark): boolean {
    return !this.#trigger || Date.parse(updated_at) <= Date.parse(this.#trigger.at);
  }

  async hears({ user, body }: Remark): Promise<boolean> {
    if (isMarked(body) || user.login === "ghost") return false;
    return [this.#author.login, this.#trigger?.actor.login].includes(user.login) || mayWrite(this.#github, user);
  }

  async filter<T extends Remark>(remarks: readonly T[]): Promise<T[]> {
    const heard: T[] = [];
    // One at a time: GitHub counts calls made side by side against a client.
    for (const remark of remarks) if (this.wasSeen(remark) && (await this.hears(remark))) heard.push(remark);
    return heard;
  }

  /** The page's comments that count, without the one that is the trigger. */
  async commentsOn(page: Page): Promise<Remark[]> {
    const said = this.#trigger?.said;
    const comments = await listComments(this.#github, page);
    return this.filter(comments.filter(({ id }) => !(said?.kind === "comment" && said.id === id)));
  }
}

export function transcript(remarks: readonly Pick<Remark, "user" | "body">[]): string {
  const shown = remarks.map(({ user, body }) => ({ login: user.login, text: visibleText(body) }));
  return shown
    .filter(({ text }) => text)
    .map(({ login, text }) => `${login} wrote:\n${text.replace(/^/gm, "> ")}`)
    .join("\n\n");
}

export function headed(title: string, text: string): string {
  return text && `### ${title}\n\n${text}`;
}
