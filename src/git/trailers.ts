import { idKey } from "../contract/ticket.js";
import type { Git } from "./git.js";

const TRAILERS_VERSION = 1;

/** What a commit of Offshoot's says about itself. Git is the record that a fresh runner goes by. */
export type Stamp =
  { kind: "checked"; id: string; textHash: string } | { kind: "checkpoint"; id: string; stopped: string };

export function trailersOf(stamp: Stamp): string {
  const lines =
    stamp.kind === "checked"
      ? [`Offshoot-Ticket: ${stamp.id}`, `Offshoot-Text: ${stamp.textHash}`]
      : [`Offshoot-Checkpoint: ${stamp.id}`, `Offshoot-Stopped: ${stamp.stopped}`];
  return [...lines, `Offshoot-Format: ${TRAILERS_VERSION}`].join("\n");
}

/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
function valuesOf(message: string, name: string): string[] {
  const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
  return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}

export interface StampedCommit {
  stamp: Stamp | null;
  /** The message without its subject and trailers. */
  body: string;
}

export async function readStamp(git: Git, commit: string): Promise<StampedCommit> {
  const message = await git.run(["log", "-1", "--format=%b", commit, "--"]);
  const last = (name: string): string | undefined => valuesOf(message, name).at(-1);
  const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
  let stamp: Stamp | null = null;
  if (checkpoint) stamp = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
  else if (ticket) stamp = { kind: "checked", id: ticket, textHash: last("Text") ?? "" };
  return { stamp, body: message.replace(/^Offshoot-\w+: .*\n?/gm, "").trim() };
}

/** The ids, as `idKey` gives them, that trailers of these kinds name in a range of history. */
export async function idsIn(git: Git, range: string, ...names: ("Ticket" | "Checkpoint")[]): Promise<Set<string>> {
  const greps = names.map((name) => `--grep=Offshoot-${name}: `);
  const messages = await git.run(["log", "--format=%b", "--fixed-strings", ...greps, range, "--"]);
  return new Set(names.flatMap((name) => valuesOf(messages, name)).map(idKey));
}

/** The paths that Offshoot's own commits changed in a range of history. */
export async function pathsChangedByAgents(git: Git, range: string): Promise<Set<string>> {
  const flags = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges", "--grep=^Offshoot-Format: "];
  return new Set(await git.fields(["log", ...flags, range, "--"]));
}
