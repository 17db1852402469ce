import { type Host, triggerPhraseOf } from "../contract/host.js";
import type { Asked } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { taskText } from "../contract/text/task-text.js";
import type { Ticket } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { truncateText } from "../contract/wording.js";

const MAX_READ_LENGTH = 30_000;
const MAX_TEXT_LENGTH = 6000;
const MAX_FEEDBACK_LENGTH = 3000;

/**
 * Picks what people asked for from a ticket, with secrets masked. It may become public, so it never has the ticket's
 * `context`, a skill's text or anything else that only the agent is given.
 */
export function askedOf(
  { ticket, scopes, path }: Pick<TicketSpec, "ticket" | "scopes" | "path">,
  host: Host,
  secrets: Secrets,
): Asked | null {
  // An audit's task lists the known findings, which may be undisclosed.
  if (ticket.source === "audit") return null;

  // Whoever may read the repository is not thereby meant to read a ticket's file that is kept elsewhere.
  const isKeptElsewhere = ticket.file !== undefined && path === null;
  const { title, text } = isKeptElsewhere ? { title: ticket.title, text: "" } : taskOf(ticket);
  const shorten = (markdown: string, maxLength: number): string => {
    // Secrets are masked before a cut could halve one, and again since dropping a comment could join two halves.
    const cleaned = taskText(truncateText(secrets.mask(markdown), MAX_READ_LENGTH), title);
    return truncateText(secrets.mask(cleaned), maxLength);
  };

  return {
    title: secrets.mask(title),
    text: shorten(text, MAX_TEXT_LENGTH),
    feedback: shorten(withoutPhrase(latestFeedback(ticket), host), MAX_FEEDBACK_LENGTH),
    scope: [...new Set(scopes.flat())].map((pattern) => secrets.mask(pattern)),
  };
}

function taskOf({ asked, title, body, github, isSkillAlone }: Ticket): { title: string; text: string } {
  if (asked?.title !== undefined || asked?.text !== undefined)
    return { title: asked.title ?? title, text: asked.text ?? "" };
  if (isSkillAlone) return { title: `Run the skill ${title}`, text: "" };

  // The body of such a ticket has comments and descriptions in it too.
  if (github?.issue || github?.pull) return { title, text: "" };
  return { title, text: body };
}

function latestFeedback({ asked, feedback, hasNewFeedback }: Ticket): string {
  const fromTerminal = feedback?.at(-1) ?? "";
  if (hasNewFeedback) return fromTerminal;
  return asked?.feedback || fromTerminal;
}

function withoutPhrase(feedback: string, host: Host): string {
  const phrase = triggerPhraseOf(host).toLowerCase();
  const lines = feedback.split("\n").map((line) => {
    if (!line.toLowerCase().startsWith(phrase)) return line;
    return line.slice(phrase.length).replace(/^[\s:,]+/, "");
  });
  return lines.join("\n");
}
