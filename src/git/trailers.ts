import { idKey } from "../contract/ticket.js";
import type { Git } from "./git.js";
import { isId } from "./ref-files.js";

const TRAILERS_VERSION = 1;

/** Limits a git log to the commits that Offshoot made, in any version. */
export const BY_OFFSHOOT = "--grep=^Offshoot-Format: ";

/** What a commit of Offshoot's says about itself. Git is the record that a fresh runner goes by. */
export type Trailers = {
  /** On a ticket's branch: the commit of the base that it builds on. */
  base?: string;
} /** `tip` is set on a commit of the merge queue's: the tip of the branch that it squashes. */ & (
  | { kind: "checked"; id: string; textHash: string; verifyHash?: string; tip?: string }
  | { kind: "checkpoint"; id: string; stopped: string }
);

export function formatTrailers(trailers: Trailers): string {
  const lines =
    trailers.kind === "checked"
      ? [
          `Offshoot-Ticket: ${trailers.id}`,
          `Offshoot-Text: ${trailers.textHash}`,
          ...(trailers.verifyHash ? [`Offshoot-Verify: ${trailers.verifyHash}`] : []),
          ...(trailers.tip ? [`Offshoot-Tip: ${trailers.tip}`] : []),
        ]
      : [`Offshoot-Checkpoint: ${trailers.id}`, `Offshoot-Stopped: ${trailers.stopped}`];
  return [
    ...lines,
    ...(trailers.base ? [`Offshoot-Base: ${trailers.base}`] : []),
    `Offshoot-Format: ${TRAILERS_VERSION}`,
  ].join("\n");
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
  const flags = ["-z", "--reverse", "--format=%H%n%b", "--grep=^Offshoot-Ticket: "];
  const commits = await git.fields(["log", ...flags, range, "--"]);
  return commits.flatMap((text) => {
    const [commit = "", ...lines] = text.split("\n");
    const { trailers, body } = parseMessage(lines.join("\n"));
    return trailers?.kind === "checked" && idKey(trailers.id) === idKey(id) ? [{ commit, summary: body }] : [];
  });
}

export function parseMessage(message: string): ParsedMessage {
  const last = (name: string): string | undefined => valuesOf(message, name).at(-1);
  const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
  let trailers: Trailers | null = null;
  if (checkpoint) trailers = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
  else if (ticket) trailers = { kind: "checked", id: ticket, textHash: last("Text") ?? "", verifyHash: last("Verify") };
  return { trailers, body: message.replace(/^Offshoot-\w+: .*\n?/gm, "").trim() };
}

/** For each value that one of these trailers has in a range of history, the newest commit with it. */
async function commitsByValue(git: Git, range: string, names: readonly string[]): Promise<Map<string, string>> {
  const greps = names.map((name) => `--grep=Offshoot-${name}: `);
  const commits = await git.fields(["log", "-z", "--format=%H%n%b", "--fixed-strings", ...greps, range, "--"]);
  const entries = commits.reverse().flatMap((text) => {
    const commit = text.slice(0, text.indexOf("\n"));
    return names.flatMap((name) => valuesOf(text, name)).map((value) => [idKey(value), commit] as const);
  });
  return new Map(entries);
}

/** The commit of each ticket that was delivered in a range of history, by its id as `idKey` gives it. */
export function landedIn(git: Git, range: string): Promise<Map<string, string>> {
  return commitsByValue(git, range, ["Ticket"]);
}

/** The ids of the tickets that were worked on in a range of history, finished or not. */
export async function idsIn(git: Git, range: string): Promise<string[]> {
  return [...(await commitsByValue(git, range, ["Ticket", "Checkpoint"])).keys()];
}

/** Whether the merge queue squashed a branch with this tip into a range of history. */
export async function wasQueued(git: Git, range: string, tip: string): Promise<boolean> {
  return (await commitsByValue(git, range, ["Tip"])).has(tip);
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

/** The subject and body of a message: what `verify` can judge, without the lines that Offshoot adds below. */
export function proseOf(message: string): string {
  return message.replace(/^(Offshoot-\w+: .*|Closes #\d+)$/gm, "").trim();
}
