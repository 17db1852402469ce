import type { Secrets } from "../../contract/secrets.js";
import { DEFAULT_SUBJECT, fillSubject } from "../../contract/subject.js";
import { asText } from "../../contract/text/foreign-text.js";
import { textHash } from "../../contract/ticket.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { type CheckpointTrailers, formatTrailers, type Passes, subjectHash, type Trailers } from "./trailers.js";

const LONGEST_BODY = 30_000;

/** What the default subject of a round on a pull request starts with. */
export const FOLLOW_UP = "Follow up: ";

const CHECKPOINT = "Checkpoint: ";

export interface Subject {
  text: string;
  /** `title` stands in for a proposal that the agent did not make. */
  from: "template" | "person" | "title";
}

/** A commit's message, before it is made safe and put together. */
export interface Message {
  subject: Subject;
  body: string;
  /** Set for a project with rules for its messages, which limit the length of a line. */
  isWrapped: boolean;
  /** A line of Offshoot's own, which GitHub acts on. */
  closing?: string;
  trailers: Trailers;
  /** Whole lines, such as Signed-off-by. */
  credits: readonly string[];
}

/** The words of a commit of finished work. */
export interface Wording {
  subject: Subject;
  summary: string;
}

type Whose = Pick<TicketSpec, "ticket" | "origin" | "subject" | "signOff">;

function identityOf({ ticket, origin }: Whose): Pick<Trailers, "id" | "textHash" | "origin"> {
  return { id: ticket.id, textHash: textHash(ticket), origin: origin ?? undefined };
}

function conventionsOf({ subject, signOff }: Whose): Pick<Message, "isWrapped" | "credits"> {
  return { isWrapped: subject !== DEFAULT_SUBJECT, credits: signOff ? [`Signed-off-by: ${signOff}`] : [] };
}

export function checkedMessage(spec: Whose, { subject, summary }: Wording, passes: Passes = {}): Message {
  const trailers = { kind: "checked", ...identityOf(spec), ...passes } as const;
  return { ...conventionsOf(spec), subject, body: summary, trailers };
}

/**
 * For the base. `tips` are the proof that the branch is merged, though the two share no commit, and `credits` are
 * those of its commits.
 */
export function landedMessage(
  spec: Whose,
  wording: Wording,
  tips: readonly string[],
  credits: readonly string[],
): Message {
  const issue = spec.ticket.github?.issue;
  const message = checkedMessage(spec, wording);
  return {
    ...message,
    closing: issue ? `Closes #${issue.number}` : "",
    trailers: { kind: "checked", ...identityOf(spec), tips },
    credits: [...new Set([...credits, ...message.credits])],
  };
}

/** Why unfinished work stopped: a reason of the result's, or something that no result was written for. */
export interface Stop extends Pick<CheckpointTrailers, "failed" | "proposed" | "rejected"> {
  code: string;
  message: string;
  /** Kept for work that may yet pass without its agent. */
  summary?: string;
}

const SUMMARY_FOLLOWS = "\n\nThe agent's summary:\n\n";

export function checkpointMessage(spec: Whose, { code, message, summary, ...more }: Stop): Message {
  return {
    ...conventionsOf(spec),
    subject: { text: checkpointSubject(spec), from: "template" },
    body: summary ? message + SUMMARY_FOLLOWS + summary : message,
    trailers: { kind: "checkpoint", ...identityOf(spec), stopped: code, ...more },
  };
}

/** The ticket's title, from a default subject. */
export function titleIn(subject: string): string {
  const prefix = [CHECKPOINT, FOLLOW_UP].find((each) => subject.startsWith(each)) ?? "";
  return subject.slice(prefix.length);
}

/** A checkpoint stays in its pull request, all of whose commits CI may lint. What the agent proposed may be what failed. */
function checkpointSubject({ ticket: { id, title }, subject: template }: Whose): string {
  if (template === DEFAULT_SUBJECT) return CHECKPOINT + title;
  const words = "save unfinished work";
  const proposed = template.startsWith("{proposed}") ? `chore: ${words}` : words;
  return fillSubject(template, { id, title: words, proposed });
}

export function summaryIn(checkpointBody: string): string {
  const at = checkpointBody.lastIndexOf(SUMMARY_FOLLOWS);
  return at < 0 ? "" : checkpointBody.slice(at + SUMMARY_FOLLOWS.length);
}

export function reasonIn(checkpointBody: string): string {
  const at = checkpointBody.lastIndexOf(SUMMARY_FOLLOWS);
  return at < 0 ? checkpointBody : checkpointBody.slice(0, at);
}

/** The message, with a note of the base's commit that its work builds on. */
export function onBase(message: Message, base: string): Message {
  return { ...message, trailers: { ...message.trailers, base } };
}

/** The last lines of a commit for this ticket, as far as they are known before any work is done. */
export function sampleEnding(id: string): string {
  return formatTrailers({ kind: "checked", id, textHash: "0" });
}

/** Masked on both sides: cutting could leave half of a secret, and dropping a control character could join two halves. */
function safe(text: string, secrets: Secrets, fit: (masked: string) => string): string {
  return secrets.mask(asText(fit(secrets.mask(text))));
}

export function safeSubject(text: string, secrets: Secrets): string {
  return safe(text, secrets, oneLine);
}

export function formatMessage(message: Message, secrets: Secrets): string {
  const { subject, body, isWrapped, closing, trailers, credits } = message;
  const isPersons = subject.from === "person";
  const first = isPersons ? secrets.mask(subject.text) : safeSubject(subject.text, secrets);
  const text = safe(body, secrets, (masked) => clipped(masked, LONGEST_BODY));
  // On a branch, a later run has to tell this subject from one that a person puts in its place.
  const isNoted = isWrapped && !isPersons && trailers.kind === "checked" && !trailers.tips;
  const parts = [
    first,
    // Wrapping may bring a trailer to the start of a line.
    isWrapped ? asText(wrapped(text, trailers.kind === "checked")) : text,
    closing,
    [formatTrailers(isNoted ? { ...trailers, subject: subjectHash(first) } : trailers), ...credits].join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** At 72 columns. Finished work keeps its code and long words whole; if the lint minds, its agent is told. */
function wrapped(text: string, isFinished: boolean): string {
  const longWord = isFinished ? String.raw`\S+(?: +|$)` : ".{72}";
  const piece = new RegExp(String.raw`.{1,72}(?: +|$)|\s*${longWord}`, "gu");
  return text.replace(/^ *(`{3,}).*\n[\s\S]*?\n *\1 *$|^.+/gm, (part, fence) =>
    fence && isFinished
      ? part
      : part.replace(/^.{73,}/gm, (line) => (line.match(piece) ?? []).map((each) => each.trimEnd()).join("\n")),
  );
}

/** What `verify` can judge of a message: all but the lines that differ between a branch's commit and the base's. */
export function proseOf(message: string): string {
  return message.replace(/^(Offshoot-\w+: .*|Closes #\d+)$\n*/gm, "").trim();
}
