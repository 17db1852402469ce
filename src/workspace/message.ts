import { asText } from "../contract/foreign-text.js";
import type { Reason } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { formatTrailers, type Trailers } from "../git/trailers.js";

const LONGEST_BODY = 30_000;

/** A commit's message, before it is made safe and put together. */
export interface Message {
  subject: string;
  body: string;
  /** A line of Offshoot's own, which GitHub acts on. */
  closing?: string;
  trailers: Trailers;
}

export function checkedMessage(ticket: Ticket, summary: string, verifyHash?: string): Message {
  return {
    subject: ticket.github?.pull ? `Follow up: ${ticket.title}` : ticket.title,
    body: summary,
    trailers: { kind: "checked", id: ticket.id, textHash: textHash(ticket), verifyHash },
  };
}

/** For the base. `tip` is the proof that the branch is merged, though the two share no commit. */
export function landedMessage(ticket: Ticket, summary: string, tip: string): Message {
  const issue = ticket.github?.issue;
  return {
    subject: ticket.title,
    body: summary,
    closing: issue ? `Closes #${issue.number}` : "",
    trailers: { kind: "checked", id: ticket.id, textHash: textHash(ticket), tip },
  };
}

/** Why unfinished work stopped: a reason of the result's, or something that no result was written for. */
export type Stop = Pick<Reason, "message"> & { code: string };

export function checkpointMessage({ id, title }: Ticket, { code, message }: Stop): Message {
  return { subject: `Checkpoint: ${title}`, body: message, trailers: { kind: "checkpoint", id, stopped: code } };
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
