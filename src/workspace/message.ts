import { asText } from "../contract/foreign-text.js";
import type { Reason } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { formatTrailers, type Trailers } from "../git/trailers.js";

const LONGEST_BODY = 30_000;

export function checkedMessage(
  ticket: Ticket,
  summary: string,
  verifyHash: string | undefined,
  secrets: Secrets,
): string {
  const subject = ticket.github?.pull ? `Follow up: ${ticket.title}` : ticket.title;
  return compose(subject, summary, { kind: "checked", id: ticket.id, textHash: textHash(ticket), verifyHash }, secrets);
}

/** For the base. `tip` is the proof that the branch is merged, though the two share no commit. */
export function landedMessage(ticket: Ticket, summary: string, tip: string, secrets: Secrets): string {
  const trailers = { kind: "checked", id: ticket.id, textHash: textHash(ticket), tip } as const;
  const issue = ticket.github?.issue;
  return compose(ticket.title, summary, trailers, secrets, issue ? `Closes #${issue.number}` : "");
}

/** Why unfinished work stopped: a reason of the result's, or something that no result was written for. */
export type Stop = Pick<Reason, "message"> & { code: string };

export function checkpointMessage(ticket: Ticket, stop: Stop, secrets: Secrets): string {
  return compose(
    `Checkpoint: ${ticket.title}`,
    stop.message,
    { kind: "checkpoint", id: ticket.id, stopped: stop.code },
    secrets,
  );
}

/** Adds the commit of the base that the work builds on, unless the commit's parent says it already. */
export function withBase(message: string, parents: readonly string[], fork: string): string {
  return parents.join() === fork ? message : message.replace(/Offshoot-Format: \d+\n$/, `Offshoot-Base: ${fork}\n$&`);
}

function compose(subject: string, body: string, trailers: Trailers, secrets: Secrets, closing = ""): string {
  const parts = [
    asText(oneLine(secrets.mask(subject))),
    asText(clipped(secrets.mask(body), LONGEST_BODY)),
    closing,
    formatTrailers(trailers),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
