// Offshoot's own commits, read from git.

import { isSameTicket } from "../../contract/origin.js";
import { idKey } from "../../contract/ticket.js";
import { readCommit } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import { isId } from "../../git/refs/ref-files.js";
import { type Ending, type History, isMereMerge } from "../history.js";
import { keptOn } from "../store/kept-work.js";
import { BY_OFFSHOOT, havingTrailers, parseMessage, valuesOf } from "../store/trailers.js";
import type { LastEnding, TicketKey } from "../ticket-state.js";

/** A branch's tip, and the commit of the base that its diff starts from. */
export interface Span {
  tip: string;
  fork: string;
}

export function endingOf(commit: Pick<Ending, "commit" | "isMerge" | "subject">, text: string): Ending | null {
  const { trailers, body } = parseMessage(text);
  if (!trailers) return null;

  const common = { ...commit, body, ticketId: trailers.id, textHash: trailers.textHash, origin: trailers.origin };
  if (trailers.kind === "checked") {
    const { verify, proof, review, subject } = trailers;
    return { ...common, kind: "checked", passes: { verify, proof, review }, writtenSubject: subject };
  }
  const { stopped, failed, proposed, rejected = [] } = trailers;
  return { ...common, kind: "unfinished", code: stopped, failed, proposed, rejected };
}

/** What one commit says of itself, whichever ticket it is for. Null for a person's commit. */
export async function endingAt(git: Git, commit: string): Promise<Ending | null> {
  const { message } = await readCommit(git, commit);
  const [subject = "", ...paragraphs] = message.split("\n\n");
  return endingOf({ commit, isMerge: false, subject }, paragraphs.join("\n\n"));
}

/** Those of any ticket among these revisions, newest first. */
export async function allEndings(git: Git, revisions: readonly string[]): Promise<Ending[]> {
  const format = "--format=%H %P%n%s%n%b";
  const texts = await git.fields(["log", "-z", "--date-order", format, BY_OFFSHOOT, ...revisions, "--"]);
  return texts.flatMap((text) => {
    const [ids = "", subject = "", ...lines] = text.split("\n");
    const [commit = "", ...parents] = ids.split(" ");
    return endingOf({ commit, isMerge: parents.length > 1, subject }, lines.join("\n")) ?? [];
  });
}

async function endingsOf(git: Git, id: string, revisions: readonly string[]): Promise<Ending[]> {
  const endings = await allEndings(git, revisions);
  return endings.filter(({ ticketId }) => idKey(ticketId) === idKey(id));
}

/** The ticket's last round may have ended on the branch, or with work that was held off it. */
export async function readLastEnding(
  git: Git,
  ticket: Pick<TicketKey, "id" | "branch" | "origin">,
  { tip, fork }: Span,
  history: History,
): Promise<LastEnding | null> {
  const held = [...(await keptOn(git, "held", ticket.branch)).values()];
  const endings = held.length > 0 ? await endingsOf(git, ticket.id, [tip, ...held, `^${fork}`]) : history.endings;
  const last = endings.find((ending) => !isMereMerge(ending) && isSameTicket(ending.origin, ticket.origin));
  return last ? { ...last, isHeld: held.includes(last.commit) } : null;
}

/** Whether `tip` has work on the ticket that `other` lacks, and that is no older than it. */
export async function hasLaterWork(git: Git, id: string, tip: string, other: string): Promise<boolean> {
  const since = await git.run(["log", "-1", "--format=%ct", other, "--"]);
  const later = await endingsOf(git, id, [`--since=@${since} +0000`, tip, `^${other}`]);
  return later.length > 0;
}

/** The base that a ticket's newest commit in a range of history names. */
export async function recordedBase(git: Git, range: string, id: string): Promise<string | undefined> {
  const texts = await git.fields(["log", "-z", "--topo-order", "--format=%b", BY_OFFSHOOT, range, "--"]);
  const own = texts.filter((text) => idKey(parseMessage(text).trailers?.id ?? "") === idKey(id));
  return own.flatMap((text) => valuesOf(text, "Base").slice(-1)).find(isId);
}

/** The ids of the tickets that were worked on in a range of history, finished or not. */
export async function idsIn(git: Git, range: string): Promise<string[]> {
  return [...(await valuesIn(git, range, ["Ticket", "Checkpoint"]))];
}

/** Whether the merge queue squashed a branch with this tip into a range of history. */
export async function wasQueued(git: Git, range: string, tip: string): Promise<boolean> {
  return (await valuesIn(git, range, ["Tip"])).has(tip);
}

/** The values that these trailers have in a range of history, as `idKey` gives them, oldest first. */
async function valuesIn(git: Git, range: string, names: readonly string[]): Promise<Set<string>> {
  const texts = await git.fields(["log", "-z", "--reverse", "--format=%b", ...havingTrailers(names), range, "--"]);
  return new Set(texts.flatMap((text) => names.flatMap((name) => valuesOf(text, name))).map(idKey));
}
