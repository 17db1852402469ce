// Trailers are the `Offshoot-Name: value` lines that end the message of each commit that Offshoot makes. They let a
// run on a new machine learn a ticket's state from git alone.

import { shortSha256 } from "../../contract/ticket.js";
import { formatRemarks, parseRemarks } from "./remarks.js";

const TRAILERS_VERSION = 1;

/** Limits a git log to the commits that any version of Offshoot made. */
export const BY_OFFSHOOT = "--grep=^Offshoot-Format: ";

/** Limits a git log to the commits that deliver a ticket, including a person's squash of such a commit. */
export const DELIVERS_TICKET = "--grep=Offshoot-Ticket: ";

/** Limits a git log to the commits that the merge queue made. Nothing else writes this trailer. */
export const BY_MERGE_QUEUE = "--grep=^Offshoot-Tip: ";

/**
 * Matches lines such as Signed-off-by. An agent cannot forge one, because Offshoot turns such a line in the agent's
 * text into a quotation before it commits.
 */
export const CREDIT = /^[\w-]+-by: .+\n?/gim;

const TRAILER_LINE = /^Offshoot-\w+: .*\n?/gm;

/** Matches just before the first trailer of each commit whose message is quoted in a squash. */
const START_OF_TRAILERS = /^(?=[ \t]*Offshoot-(?:Ticket|Checkpoint): )/m;

const NO_VERDICT = "-";

interface CommonTrailers {
  id: string;
  /** A hash of the ticket's text. It is empty on checkpoints that Offshoot's first release made. */
  textHash: string;
  origin?: string;
  /** The name of the workflow's step that made the commit. */
  step?: string;
  /** The base commit on which the work builds. Only commits on a ticket's branch record this. */
  base?: string;
  /** A hash of the diff that `hunk-proof` ran on, followed by its results. Only commits on a branch record this. */
  hunks?: string;
}

/** The checks that a commit has passed. Each value is a hash of everything that the check depended on. */
export interface Passes {
  verify?: string;
  /** The same hash as `verify`, if that failed on the same files before it passed. */
  flaky?: string;
  /** For the check that new tests fail on the old code: its hash, followed by its results. */
  proof?: string;
  hunks?: string;
  review?: string;
  /** What the reviewer noted when it approved. */
  remarks?: string[];
}

interface CheckedTrailers extends CommonTrailers, Passes {
  kind: "checked";
  /** A hash of the commit's subject. It is only recorded when the `subject` option is set. */
  subject?: string;
  /** How many times the ticket's issue had been reopened, if it ever was. */
  reopened?: number;
  /**
   * Set on a commit that the merge queue squashed: the last commit of the ticket's branch, and the one that the
   * remote's branch has if that is older. These later prove that the branch is merged and may be deleted.
   */
  tips?: readonly string[];
}

/** A diff that the reviewer did not approve. */
export interface Rejected {
  change: string;
  /**
   * A hash of the reviewer's role, the ticket and the diff. Null if the reviewer gave no verdict, and so may be asked
   * again.
   */
  review: string | null;
}

export interface CheckpointTrailers extends CommonTrailers {
  kind: "checkpoint";
  /** Why the run stopped, as a code such as `verify-failed`. */
  stopped: string;
  /** If `verify` failed, a hash of its commands and of the tree that failed them. */
  failed?: string;
  /** The commit subject that the agent proposed. */
  proposed?: string;
  /** Each diff that the reviewer did not approve during the run that made this checkpoint. */
  rejected?: readonly Rejected[];
}

export type Trailers = CheckedTrailers | CheckpointTrailers;

/** Values by trailer name. A list gives one line for each item, and an empty value gives no line. */
type TrailerValues = Record<string, string | readonly string[] | undefined>;

interface ParsedMessage {
  trailers: Trailers | null;
  /** The text that was parsed, without its trailers and credits. */
  body: string;
}

export function isByOffshoot(message: string): boolean {
  return /^Offshoot-Format: /m.test(message);
}

export function isByMergeQueue(message: string): boolean {
  return /^Offshoot-Tip: /m.test(message);
}

export function subjectHash(subject: string): string {
  return shortSha256(subject, 8);
}

export function formatTrailers(trailers: Trailers): string {
  const values: TrailerValues = {
    ...valuesForKind(trailers),
    Hunks: trailers.hunks,
    Origin: trailers.origin,
    Step: trailers.step,
    Base: trailers.base,
    Format: String(TRAILERS_VERSION),
  };

  const lines: string[] = [];
  for (const [name, value] of Object.entries(values)) {
    if (!value) continue;
    for (const item of [value].flat()) lines.push(`Offshoot-${name}: ${item}`);
  }
  return lines.join("\n");
}

function valuesForKind(trailers: Trailers): TrailerValues {
  if (trailers.kind === "checked") {
    return {
      Ticket: trailers.id,
      Text: trailers.textHash,
      Reopened: trailers.reopened?.toString(),
      Subject: trailers.subject,
      Verify: trailers.verify,
      Flaky: trailers.flaky,
      Proof: trailers.proof,
      Review: trailers.review,
      Remark: formatRemarks(trailers.remarks),
      Tip: trailers.tips,
    };
  }

  return {
    Checkpoint: trailers.id,
    Stopped: trailers.stopped,
    Text: trailers.textHash,
    Failed: trailers.failed,
    Proposed: trailers.proposed,
    Rejected: trailers.rejected?.map(formatRejected),
  };
}

function formatRejected({ change, review }: Rejected): string {
  return `${change} ${review ?? NO_VERDICT}`;
}

export function parseMessage(message: string): ParsedMessage {
  const body = message.replace(TRAILER_LINE, "").replace(CREDIT, "").trim();
  return { trailers: parseTrailers(message), body };
}

function parseTrailers(message: string): Trailers | null {
  const lastValue = (name: string): string | undefined => valuesOf(message, name).at(-1);
  const common = {
    textHash: lastValue("Text") ?? "",
    origin: lastValue("Origin"),
    step: lastValue("Step"),
    hunks: lastValue("Hunks"),
  };

  const checkpointId = lastValue("Checkpoint");
  if (checkpointId) {
    const rejected = valuesOf(message, "Rejected").map(parseRejected);
    return {
      kind: "checkpoint",
      id: checkpointId,
      ...common,
      stopped: lastValue("Stopped") ?? "",
      failed: lastValue("Failed"),
      proposed: lastValue("Proposed"),
      rejected: rejected.length > 0 ? rejected : undefined,
    };
  }

  const ticketId = lastValue("Ticket");
  if (!ticketId) return null;

  const passes = {
    verify: lastValue("Verify"),
    flaky: lastValue("Flaky"),
    proof: lastValue("Proof"),
    review: lastValue("Review"),
  };
  const remarks = parseRemarks(valuesOf(message, "Remark"));
  const reopened = Number(lastValue("Reopened")) || undefined;
  return { kind: "checked", id: ticketId, subject: lastValue("Subject"), reopened, remarks, ...common, ...passes };
}

function parseRejected(value: string): Rejected {
  const [change = "", review = ""] = value.split(" ");
  return { change, review: review === NO_VERDICT ? null : review };
}

/**
 * Returns every value of one trailer, from any line of a message. A squash merge indents the messages that it quotes,
 * and leaves their trailers in the middle of the text.
 */
export function valuesOf(message: string, name: string): string[] {
  const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
  return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}

/** Parses the trailers of each commit whose message is quoted in the message of a squash merge. */
export function allTrailersIn(message: string): Trailers[] {
  const parts = message.split(START_OF_TRAILERS);
  return parts.flatMap((part) => parseTrailers(part) ?? []);
}

/** Returns the arguments that limit a git log to commits with one of these trailers anywhere in their message. */
export function havingTrailers(names: readonly string[]): string[] {
  return ["--fixed-strings", ...names.map((name) => `--grep=Offshoot-${name}: `)];
}
