import { digest, idKey } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { isId } from "../../git/refs/ref-files.js";

const TRAILERS_VERSION = 1;

/** Limits a git log to the commits that Offshoot made, in any version. */
export const BY_OFFSHOOT = "--grep=^Offshoot-Format: ";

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

export interface CheckpointTrailers extends CommonTrailers {
  kind: "checkpoint";
  stopped: string;
  /** A hash of the `verify` commands and the tree that failed them. */
  failed?: string;
  /** The subject that its agent has proposed. */
  proposed?: string;
  /** For each diff that the reviewer did not approve in its run: a hash of the diff, and one of the review. */
  rejected?: readonly string[];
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
          Rejected: trailers.rejected,
        };
  const entries = Object.entries({ ...own, Origin, Base, Format: TRAILERS_VERSION });
  return entries.flatMap(([name, value]) => [value || []].flat().map((each) => `Offshoot-${name}: ${each}`)).join("\n");
}

/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
function valuesOf(message: string, name: string): string[] {
  const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
  return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}

export interface ParsedMessage {
  trailers: Trailers | null;
  /** The message without its subject and trailers. */
  body: string;
}

export async function readTrailers(git: Git, commit: string): Promise<ParsedMessage> {
  return parseMessage(await git.run(["log", "-1", "--format=%b", commit, "--"]));
}

export type Round = { commit: string; summary: string };

/** The summary of each round of checked work on a ticket in a range of history, oldest first. */
export async function checkedRounds(git: Git, range: string, id: string): Promise<Round[]> {
  const checked = (await commitsOfTicket(git, [range], id)).filter(({ trailers }) => trailers.kind === "checked");
  const rounds = checked.map(({ commit, body }) => ({ commit, summary: body })).reverse();
  // A round that only merged the base repeats the summary.
  return rounds.filter(({ summary }, index) => summary !== rounds[index - 1]?.summary);
}

export function parseMessage(message: string): ParsedMessage {
  const last = (name: string): string | undefined => valuesOf(message, name).at(-1);
  const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
  const common = { textHash: last("Text") ?? "", origin: last("Origin") };
  let trailers: Trailers | null = null;
  if (checkpoint) {
    const rejected = valuesOf(message, "Rejected");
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

/** The values that these trailers have in a range of history, as `idKey` gives them, oldest first. */
async function valuesIn(git: Git, range: string, names: readonly string[]): Promise<Set<string>> {
  const greps = names.map((name) => `--grep=Offshoot-${name}: `);
  const texts = await git.fields(["log", "-z", "--reverse", "--format=%b", "--fixed-strings", ...greps, range, "--"]);
  return new Set(texts.flatMap((text) => names.flatMap((name) => valuesOf(text, name))).map(idKey));
}

/** The trailers of each of the messages that a squash has gathered. */
export function allTrailersIn(message: string): Trailers[] {
  const messages = message.split(/^(?=[ \t]*Offshoot-(?:Ticket|Checkpoint): )/m);
  return messages.flatMap((each) => parseMessage(each).trailers ?? []);
}

/** A commit of Offshoot's, with what its message says. */
export interface OwnCommit {
  commit: string;
  isMerge: boolean;
  subject: string;
  trailers: Trailers;
  body: string;
}

/** Offshoot's commits among these revisions, newest first. */
export async function ownCommits(git: Git, revisions: readonly string[]): Promise<OwnCommit[]> {
  const texts = await git.fields([
    "log",
    "-z",
    "--date-order",
    "--format=%H %P%n%s%n%b",
    BY_OFFSHOOT,
    ...revisions,
    "--",
  ]);
  return texts.flatMap((text) => {
    const [ids = "", subject = "", ...lines] = text.split("\n");
    const [commit = "", ...parents] = ids.split(" ");
    const { trailers, body } = parseMessage(lines.join("\n"));
    return trailers ? { commit, isMerge: parents.length > 1, subject, trailers, body } : [];
  });
}

export async function commitsOfTicket(git: Git, revisions: readonly string[], id: string): Promise<OwnCommit[]> {
  return (await ownCommits(git, revisions)).filter(({ trailers }) => idKey(trailers.id) === idKey(id));
}

/** The ids of the tickets that were worked on in a range of history, finished or not. */
export async function idsIn(git: Git, range: string): Promise<string[]> {
  return [...(await valuesIn(git, range, ["Ticket", "Checkpoint"]))];
}

/** Whether the merge queue squashed a branch with this tip into a range of history. */
export async function wasQueued(git: Git, range: string, tip: string): Promise<boolean> {
  return (await valuesIn(git, range, ["Tip"])).has(tip);
}

/** The paths that people's commits changed in a range of history, and Offshoot's did not. */
export async function pathsChangedOnlyByPeople(git: Git, range: string): Promise<Set<string>> {
  // A merge counts for what its author changed beyond what git would have merged.
  const flags = ["--format=", "--name-only", "-z", "--no-renames", "--diff-merges=remerge", BY_OFFSHOOT];
  const paths = new Set(await git.fields(["log", ...flags, "--invert-grep", range, "--"]));
  if (paths.size > 0) for (const path of await git.fields(["log", ...flags, range, "--"])) paths.delete(path);
  return paths;
}

/** The base that a ticket's newest commit in a range of history names. */
export async function recordedBase(git: Git, range: string, id: string): Promise<string | undefined> {
  const texts = await git.fields(["log", "-z", "--topo-order", "--format=%b", BY_OFFSHOOT, range, "--"]);
  const own = texts.filter((text) => idKey(parseMessage(text).trailers?.id ?? "") === idKey(id));
  return own.flatMap((text) => valuesOf(text, "Base").slice(-1)).find(isId);
}

/** What `verify` can judge of a message: all but the lines that differ between a branch's commit and the base's. */
export function proseOf(message: string): string {
  return message.replace(/^(Offshoot-\w+: .*|Closes #\d+)$\n*/gm, "").trim();
}
