import type { Reason } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { type Stamp, trailersOf } from "../git/trailers.js";

const LONGEST_BODY = 30_000;

export function checkedMessage(ticket: Ticket, summary: string, secrets: Secrets): string {
  return compose(ticket.title, summary, { kind: "checked", id: ticket.id, textHash: textHash(ticket) }, secrets);
}

/** For the base. `tip` is the proof that the branch is merged, though the two share no commit. */
export function landedMessage(ticket: Ticket, summary: string, tip: string, secrets: Secrets): string {
  return compose(ticket.title, summary, { kind: "checked", id: ticket.id, textHash: textHash(ticket), tip }, secrets);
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

function compose(subject: string, body: string, stamp: Stamp, secrets: Secrets): string {
  const parts = [
    asText(oneLine(secrets.mask(subject))),
    asText(clipped(secrets.mask(body), LONGEST_BODY)),
    trailersOf(stamp),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Keeps a title or summary from acting: as a trailer, as an order to skip CI or close an issue, or as a patch. */
export function asText(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^([ \t]*)(Offshoot-\w+:|[\w-]+-by:|skip-checks:|---(?=\s|$)|diff -|Index: )/gim, "$1> $2")
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)")
    .replace(
      /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+)(?=(?:[\w.-]+\/[\w.-]+)?#\d|GH-\d|https?:\S+\/(?:issues|pull)\/\d)/gi,
      "$1issue ",
    )
    .trim();
}
