import type { Warn } from "../../contract/errors.js";
import type { Attachment, Ticket } from "../../contract/ticket.js";
import { fencedCodeBlock, formatList, lastCharacters, oneLine, truncateText } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { visibleText } from "../../github/markdown.js";
import { isBot, isTrustedUser } from "../../github/people.js";
import type { Issue, User } from "../../github/schemas.js";
import { isOffshootComment } from "../../state/github/comments.js";
import { attachmentsIn, type SourceText, uniqueAttachments } from "../github/attachments.js";
import { formatComments, withHeading } from "../github/discussion.js";
import { titleOf } from "../github/issue.js";
import type { Remark } from "./topic.js";

const MAX_DESCRIPTION_LENGTH = 70_000;
const MAX_DISCUSSION_LENGTH = 100_000;

const REMARK_NAMES = { comment: "comment", review: "review", thread: "review comment" };

/**
 * Quotes what people wrote on an issue or a pull request. No maintainer has approved that text, as a label would. So an
 * agent that can change files gets only that of people with write access and of allowed bots.
 */
export class PageTexts {
  /** Whether the title and the description were quoted. */
  hasDescription = false;
  private hasUntrustedText = false;
  private readonly quoted: SourceText[] = [];
  private readonly leftOut = new Map<string, User>();

  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly mayChangeFiles: boolean,
  ) {}

  async description(kind: "issue" | "pull", page: Pick<Issue, "title" | "body" | "user">): Promise<string> {
    const heading = `${kind === "pull" ? "Pull request" : "Issue"} #${this.number}, by ${page.user.login}`;
    if (!(await this.admits(page.user))) {
      return withHeading(heading, "Its title and description are left out, since its author has no write access.");
    }

    this.hasDescription = true;
    this.quoted.push({ body: page.body, source: { kind, number: this.number, id: null } });
    const description = truncateText(visibleText(page.body), MAX_DESCRIPTION_LENGTH) || "(no description)";
    return withHeading(heading, fencedCodeBlock(`${titleOf(page)}\n\n${description}`));
  }

  /** Quotes the remarks, oldest first, and then the one that caused the event, with the text that it had then. */
  async discussion(remarks: readonly Remark[], cause: Remark | undefined): Promise<string[]> {
    const others = remarks.filter(({ kind, id }) => kind !== cause?.kind || id !== cause.id);
    const causeText = cause ? await this.quote([cause]) : "";
    const othersText = await this.quote(others);

    return [
      withHeading("What people have said there", lastCharacters(othersText, MAX_DISCUSSION_LENGTH)),
      withHeading(`The ${REMARK_NAMES[cause?.kind ?? "comment"]} that started this run`, causeText),
    ];
  }

  /** The fields of the ticket that follow from the texts that were quoted. */
  ticketFields(): Pick<Ticket, "hasUntrustedText"> & { attachments: Attachment[] } {
    return {
      attachments: uniqueAttachments(attachmentsIn(this.github, this.quoted)),
      hasUntrustedText: this.hasUntrustedText || undefined,
    };
  }

  private async quote(remarks: readonly Remark[]): Promise<string> {
    const quotations: string[] = [];
    for (const remark of remarks) {
      const { kind, id, user, body, path } = remark;
      if (!body || isOffshootComment(body)) continue;
      if (!(await this.admits(user))) continue;

      this.quoted.push({ body, source: { kind, number: this.number, id } });
      const text = formatComments([remark]);
      if (text) quotations.push(path ? `On ${oneLine(path)}, ${text}` : text);
    }
    return quotations.join("\n\n");
  }

  private async admits(user: User): Promise<boolean> {
    if (!this.mayChangeFiles) {
      if (!this.hasUntrustedText) this.hasUntrustedText = await this.mayBeUntrusted(user);
      return true;
    }
    if (await isTrustedUser(this.github, user)) return true;

    this.leftOut.set(user.login, user);
    return false;
  }

  /** A report goes ahead even if its token may not look up a person's access. */
  private async mayBeUntrusted(user: User): Promise<boolean> {
    try {
      return !(await isTrustedUser(this.github, user));
    } catch (error) {
      if (error instanceof GitHubError) return true;
      throw error;
    }
  }

  tellOfLeftOut(notice: Warn): void {
    if (this.leftOut.size === 0) return;

    const sentences = [
      `The agent is not given what ${formatList([...this.leftOut.keys()])} wrote on #${this.number}.`,
      "It can change files, and text by somebody without write access reaches only a read-only agent (`deliver: report`).",
    ];
    if ([...this.leftOut.values()].some(isBot)) sentences.push("To trust a bot, list it in `allowed-bots`.");
    notice(sentences.join(" "));
  }
}
