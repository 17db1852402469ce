import { digest } from "../../contract/ticket.js";

const TRAILERS_VERSION = 1;

/** Limits a git log to the commits that Offshoot made, in any version. */
export const BY_OFFSHOOT = "--grep=^Offshoot-Format: ";

export function isByOffshoot(message: string): boolean {
  return /^Offshoot-Format: /m.test(message);
}

/** Limits a git log to the commits that deliver a ticket, or that a person's squash has gathered one into. */
export const DELIVERS_TICKET = "--grep=Offshoot-Ticket: ";

/** Limits a git log to the commits of the merge queue, which alone writes this trailer. */
export const BY_MERGE_QUEUE = "--grep=^Offshoot-Tip: ";

/** Signed-off-by and the like. In an agent's text, such a line has been made a quotation. */
export const CREDIT = /^[\w-]+-by: .+\n?/gim;

interface CommonTrailers {
  id: string;
  /** Empty on a checkpoint of the first release. */
  textHash: string;
  origin?: string;
  /** On a ticket's branch: the commit of the base that it builds on. */
  base?: string;
}

/** The checks that a commit has passed, each as a hash of all that it depended on. */
export interface Passes {
  verify?: string;
  /** The hash, and then the results. */
  proof?: string;
  review?: string;
}

export interface CheckedTrailers extends CommonTrailers, Passes {
  kind: "checked";
  /** A hash of the subject, if `subject` is set. */
  subject?: string;
  /** On a commit of the merge queue's: the tip of the branch that it squashes, and any earlier tip that the remote has. */
  tips?: readonly string[];
}

export interface Rejected {
  /** A hash of the diff alone. */
  change: string;
  /** A hash of the role, the ticket and the diff. Null if the reviewer gave no verdict, and so may be asked again. */
  review: string | null;
}

const NO_VERDICT = "-";

function formatRejected({ change, review }: Rejected): string {
  return `${change} ${review ?? NO_VERDICT}`;
}

function parseRejected(value: string): Rejected {
  const [change = "", review = ""] = value.split(" ");
  return { change, review: review === NO_VERDICT ? null : review };
}

export interface CheckpointTrailers extends CommonTrailers {
  kind: "checkpoint";
  stopped: string;
  /** A hash of the `verify` commands and the tree that failed them. */
  failed?: string;
  /** The subject that its agent has proposed. */
  proposed?: string;
  /** Each diff that the reviewer did not approve in its run. */
  rejected?: readonly Rejected[];
}

/** What a commit of Offshoot's says about itself. Git is the record that a fresh runner goes by. */
export type Trailers = CheckedTrailers | CheckpointTrailers;

export function subjectHash(subject: string): string {
  return digest(subject, 8);
}

export function formatTrailers(trailers: Trailers): string {
  const { id, textHash: Text, origin: Origin, base: Base } = trailers;
  const own =
    trailers.kind === "checked"
      ? {
          Ticket: id,
          Text,
          Subject: trailers.subject,
          Verify: trailers.verify,
          Proof: trailers.proof,
          Review: trailers.review,
          Tip: trailers.tips,
        }
      : {
          Checkpoint: id,
          Stopped: trailers.stopped,
          Text,
          Failed: trailers.failed,
          Proposed: trailers.proposed,
          Rejected: trailers.rejected?.map(formatRejected),
        };
  const entries = Object.entries({ ...own, Origin, Base, Format: TRAILERS_VERSION });
  return entries.flatMap(([name, value]) => [value || []].flat().map((each) => `Offshoot-${name}: ${each}`)).join("\n");
}

/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
export function valuesOf(message: string, name: string): string[] {
  const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
  return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}

export interface ParsedMessage {
  trailers: Trailers | null;
  /** The message without its subject and trailers. */
  body: string;
}

export function parseMessage(message: string): ParsedMessage {
  const last = (name: string): string | undefined => valuesOf(message, name).at(-1);
  const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
  const common = { textHash: last("Text") ?? "", origin: last("Origin") };
  let trailers: Trailers | null = null;
  if (checkpoint) {
    const rejected = valuesOf(message, "Rejected").map(parseRejected);
    trailers = {
      kind: "checkpoint",
      id: checkpoint,
      ...common,
      stopped: last("Stopped") ?? "",
      failed: last("Failed"),
      proposed: last("Proposed"),
      rejected: rejected.length > 0 ? rejected : undefined,
    };
  } else if (ticket) {
    const passes = { verify: last("Verify"), proof: last("Proof"), review: last("Review") };
    trailers = { kind: "checked", id: ticket, subject: last("Subject"), ...common, ...passes };
  }
  return {
    trailers,
    body: message
      .replace(/^Offshoot-\w+: .*\n?/gm, "")
      .replace(CREDIT, "")
      .trim(),
  };
}

/** The trailers of each of the messages that a squash has gathered. */
export function allTrailersIn(message: string): Trailers[] {
  const messages = message.split(/^(?=[ \t]*Offshoot-(?:Ticket|Checkpoint): )/m);
  return messages.flatMap((each) => parseMessage(each).trailers ?? []);
}

/** Limits a git log to the commits that have one of these trailers anywhere in their message. */
export function havingTrailers(names: readonly string[]): string[] {
  return ["--fixed-strings", ...names.map((name) => `--grep=Offshoot-${name}: `)];
}
