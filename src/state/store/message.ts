// Builds the messages of Offshoot's commits.

import type { Secrets } from "../../contract/secrets.js";
import { DEFAULT_SUBJECT, fillSubject } from "../../contract/subject.js";
import { sanitizeCommitText } from "../../contract/text/foreign-text.js";
import { textHash } from "../../contract/ticket.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { type CheckpointTrailers, formatTrailers, type Passes, subjectHash, type Trailers } from "./trailers.js";
import { wrapCommitBody } from "./wrap-body.js";

const LONGEST_BODY = 30_000;

/** The prefix of the default commit subject for a follow-up on a pull request. */
export const FOLLOW_UP = "Follow up: ";

const CHECKPOINT = "Checkpoint: ";

/** In a checkpoint's body, this separates the reason why the run stopped from the agent's summary. */
const SUMMARY_SEPARATOR = "\n\nThe agent's summary:\n\n";

/** Matches Offshoot's trailers and "Closes #12", which differ between a branch's commit and the one that lands it. */
const BOOKKEEPING_LINES = /^(Offshoot-\w+: .*|Closes #\d+)$\n*/gm;

export interface Subject {
  text: string;
  /** `title` means that the ticket's title was used, because the agent proposed no subject. */
  from: "template" | "person" | "title";
}

/** The parts of a commit message, before `formatMessage` masks their secrets and joins them. */
export interface Message {
  subject: Subject;
  body: string;
  /** Whether to wrap the body. A project that has rules for commit messages usually limits the length of a line. */
  isWrapped: boolean;
  /** A line such as "Closes #12". Unlike the agent's text, it is written so that GitHub acts on it. */
  closing?: string;
  trailers: Trailers;
  /** Whole lines that credit people, such as Signed-off-by. */
  credits: readonly string[];
}

export interface Wording {
  subject: Subject;
  summary: string;
}

/**
 * Why a run stopped with unfinished work. `code` is a reason code, or a word such as `killed` if there was no result.
 */
export interface Stop extends Pick<CheckpointTrailers, "failed" | "proposed" | "rejected" | "hunks"> {
  code: string;
  message: string;
  /** The agent's summary. It is saved because the work may pass in a later run that calls no agent. */
  summary?: string;
}

type MessageSpec = Pick<TicketSpec, "ticket" | "origin" | "subject" | "signOff">;

/** Builds the message for a commit of checked work on the ticket's branch. */
export function checkedMessage(spec: MessageSpec, { subject, summary }: Wording, passes: Passes = {}): Message {
  const reopened = spec.ticket.github?.issue?.reopened;
  const trailers = { kind: "checked", ...ticketTrailersOf(spec), reopened, ...passes } as const;
  return { ...conventionsOf(spec), subject, body: summary, trailers };
}

/**
 * Builds the message for the squashed commit that lands on the base. It records the branch's `tips`, which later
 * prove that the branch is merged although the base has none of its commits. `credits` come from those commits.
 */
export function landedMessage(
  spec: MessageSpec,
  wording: Wording,
  tips: readonly string[],
  credits: readonly string[],
): Message {
  const issue = spec.ticket.github?.issue;
  const message = checkedMessage(spec, wording);
  return {
    ...message,
    closing: issue ? `Closes #${issue.number}` : "",
    trailers: { kind: "checked", ...ticketTrailersOf(spec), reopened: issue?.reopened, tips },
    credits: [...new Set([...credits, ...message.credits])],
  };
}

export function checkpointMessage(spec: MessageSpec, { code, message, summary, ...details }: Stop): Message {
  return {
    ...conventionsOf(spec),
    subject: { text: checkpointSubject(spec), from: "template" },
    body: summary ? message + SUMMARY_SEPARATOR + summary : message,
    trailers: { kind: "checkpoint", ...ticketTrailersOf(spec), stopped: code, ...details },
  };
}

function ticketTrailersOf({ ticket, origin }: MessageSpec): Pick<Trailers, "id" | "textHash" | "origin" | "step"> {
  return { id: ticket.id, textHash: textHash(ticket), origin: origin ?? undefined, step: ticket.step?.name };
}

function conventionsOf({ subject, signOff }: MessageSpec): Pick<Message, "isWrapped" | "credits"> {
  const credits = signOff ? [`Signed-off-by: ${signOff}`] : [];
  return { isWrapped: subject !== DEFAULT_SUBJECT, credits };
}

/**
 * A checkpoint's subject follows the `subject` template too, since CI may lint every commit of a pull request. It does
 * not use the subject that the agent proposed, since a linter's rejection of that may be why the run stopped.
 */
function checkpointSubject({ ticket, subject: template }: MessageSpec): string {
  if (template === DEFAULT_SUBJECT) return CHECKPOINT + ticket.title;

  const title = "save unfinished work";
  const proposed = template.startsWith("{proposed}") ? `chore: ${title}` : title;
  return fillSubject(template, { id: ticket.id, title, proposed });
}

/** Returns the ticket's title from a commit subject in the default format, by removing any prefix. */
export function titleIn(subject: string): string {
  const prefix = [CHECKPOINT, FOLLOW_UP].find((each) => subject.startsWith(each)) ?? "";
  return subject.slice(prefix.length);
}

export function summaryIn(checkpointBody: string): string {
  const separatorAt = checkpointBody.lastIndexOf(SUMMARY_SEPARATOR);
  if (separatorAt < 0) return "";
  return checkpointBody.slice(separatorAt + SUMMARY_SEPARATOR.length);
}

export function reasonIn(checkpointBody: string): string {
  const separatorAt = checkpointBody.lastIndexOf(SUMMARY_SEPARATOR);
  if (separatorAt < 0) return checkpointBody;
  return checkpointBody.slice(0, separatorAt);
}

/** Adds a trailer to the message that records the base commit on which the work builds. */
export function withBaseTrailer(message: Message, base: string): Message {
  return { ...message, trailers: { ...message.trailers, base } };
}

/** Returns example trailers for this ticket's commit, for use before any work is done. The text hash is a dummy. */
export function sampleTrailers(id: string): string {
  return formatTrailers({ kind: "checked", id, textHash: "0" });
}

export function formatMessage(message: Message, secrets: Secrets): string {
  const subject = formatSubject(message.subject, secrets);
  const body = formatBody(message, secrets);
  const trailerLines = [formatTrailers(trailersFor(message, subject)), ...message.credits];

  const paragraphs = [subject, body, message.closing, trailerLines.join("\n")].filter(Boolean);
  return `${paragraphs.join("\n\n")}\n`;
}

function formatSubject({ text, from }: Subject, secrets: Secrets): string {
  if (from === "person") return secrets.mask(text);
  return safeSubject(text, secrets);
}

function formatBody({ body, isWrapped, trailers }: Message, secrets: Secrets): string {
  const text = sanitise(body, secrets, (masked) => truncateText(masked, LONGEST_BODY));
  if (!isWrapped) return text;

  // Wrapping may move text that looks like a trailer to the start of a line, so the result is escaped again.
  const wrapped = wrapCommitBody(text, { isFinished: trailers.kind === "checked" });
  return sanitizeCommitText(wrapped);
}

/**
 * With a `subject` template, a checked commit on a branch also records a hash of its subject. That lets a later run
 * tell whether a person has reworded the commit.
 */
function trailersFor({ subject, isWrapped, trailers }: Message, subjectLine: string): Trailers {
  if (!isWrapped || subject.from === "person") return trailers;
  if (trailers.kind !== "checked" || trailers.tips) return trailers;
  return { ...trailers, subject: subjectHash(subjectLine) };
}

export function safeSubject(text: string, secrets: Secrets): string {
  return sanitise(text, secrets, oneLine);
}

/**
 * Masks secrets twice. The first time is before the text is shortened, which could leave half of a secret. The second
 * is after control characters are dropped, which could join two halves.
 */
function sanitise(text: string, secrets: Secrets, shorten: (masked: string) => string): string {
  const shortened = shorten(secrets.mask(text));
  return secrets.mask(sanitizeCommitText(shortened));
}

/**
 * Removes the lines of a commit message that change when the commit lands. What is left is the part that `verify` can
 * usefully check, as with a commit linter.
 */
export function withoutBookkeepingLines(message: string): string {
  return message.replace(BOOKKEEPING_LINES, "").trim();
}
