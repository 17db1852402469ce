import { asText } from "../contract/foreign-text.js";
import type { Secrets } from "../contract/secrets.js";
import { textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { clipped, oneLine } from "../contract/wording.js";
import { type CheckpointTrailers, formatTrailers, type Passes, type Trailers } from "../git/history/trailers.js";

const LONGEST_BODY = 30_000;

/** A commit's message, before it is made safe and put together. */
export interface Message {
  subject: string;
  body: string;
  /** A line of Offshoot's own, which GitHub acts on. */
  closing?: string;
  trailers: Trailers;
}

type Whose = Pick<TicketSpec, "ticket" | "origin">;

function identityOf({ ticket, origin }: Whose): Pick<Trailers, "id" | "textHash" | "origin"> {
  return { id: ticket.id, textHash: textHash(ticket), origin: origin ?? undefined };
}

export function checkedMessage(spec: Whose, summary: string, passes: Passes = {}): Message {
  const { title, github } = spec.ticket;
  return {
    subject: github?.pull ? `Follow up: ${title}` : title,
    body: summary,
    trailers: { kind: "checked", ...identityOf(spec), ...passes },
  };
}

/** For the base. `tips` are the proof that the branch is merged, though the two share no commit. */
export function landedMessage(spec: Whose, summary: string, tips: readonly string[]): Message {
  const issue = spec.ticket.github?.issue;
  return {
    subject: spec.ticket.title,
    body: summary,
    closing: issue ? `Closes #${issue.number}` : "",
    trailers: { kind: "checked", ...identityOf(spec), tips },
  };
}

/** Why unfinished work stopped: a reason of the result's, or something that no result was written for. */
export interface Stop extends Pick<CheckpointTrailers, "failed"> {
  code: string;
  message: string;
  /** Kept for work that may yet pass without its agent. */
  summary?: string;
}

const SUMMARY_FOLLOWS = "\n\nThe agent's summary:\n\n";

export function checkpointMessage(spec: Whose, { code, message, summary, failed }: Stop): Message {
  return {
    subject: `Checkpoint: ${spec.ticket.title}`,
    body: summary ? message + SUMMARY_FOLLOWS + summary : message,
    trailers: { kind: "checkpoint", ...identityOf(spec), stopped: code, failed },
  };
}

export function summaryIn(checkpointBody: string): string {
  const at = checkpointBody.lastIndexOf(SUMMARY_FOLLOWS);
  return at < 0 ? "" : checkpointBody.slice(at + SUMMARY_FOLLOWS.length);
}

export function formatMessage({ subject, body, closing, trailers }: Message, secrets: Secrets): string {
  // Masked on both sides: cutting could leave half of a secret, and dropping a control character could join two halves.
  const safe = (text: string, fit: (masked: string) => string): string => secrets.mask(asText(fit(secrets.mask(text))));
  const parts = [
    safe(subject, oneLine),
    safe(body, (text) => clipped(text, LONGEST_BODY)),
    closing,
    formatTrailers(trailers),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
