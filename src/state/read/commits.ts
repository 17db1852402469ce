// Reads the commits that Offshoot made from git's history.

import { isSameTicket } from "../../contract/origin.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import { readCommit } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import { isObjectId } from "../../git/refs/ref-files.js";
import { type BranchHistory, type Ending, isOnlyMerge } from "../history.js";
import { listSetAside } from "../store/kept-work.js";
import { BY_OFFSHOOT, havingTrailers, parseMessage, valuesOf } from "../store/trailers.js";
import type { LastEnding, TicketKey } from "../ticket-state.js";

/** A branch's newest commit (`tip`), and the commit of the base that its diff starts from (`fork`). */
export interface Span {
  tip: string;
  fork: string;
}

/** Reads from a commit's message how the run that made it ended. Returns null if Offshoot did not make the commit. */
export function endingOf(commit: Pick<Ending, "commit" | "isMerge" | "subject">, text: string): Ending | null {
  const { trailers, body } = parseMessage(text);
  if (!trailers) return null;

  const { id: ticketId, textHash, origin, step, hunks } = trailers;
  const common = { ...commit, body, ticketId, textHash, origin, step, hunks };
  if (trailers.kind === "checked") {
    const { verify, flaky, proof, review, remarks, subject } = trailers;
    return { ...common, kind: "checked", passes: { verify, flaky, proof, review, remarks }, writtenSubject: subject };
  }

  const { stopped, failed, proposed, rejected = [] } = trailers;
  return { ...common, kind: "unfinished", code: stopped, failed, proposed, rejected };
}

/** Reads how the run that made this commit ended, whichever ticket it was for. Returns null for a person's commit. */
export async function endingAt(git: Git, commit: string): Promise<Ending | null> {
  const { message } = await readCommit(git, commit);
  const [subject = "", ...paragraphs] = message.split("\n\n");
  return endingOf({ commit, isMerge: false, subject }, paragraphs.join("\n\n"));
}

/** Reads how each run ended, for every commit that Offshoot made in the given revisions, newest first. */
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
  return endings.filter(({ ticketId }) => normalizeTicketId(ticketId) === normalizeTicketId(id));
}

/** Reads how the ticket's last run ended. That run's commit is on the branch, or was set aside for breaking a rule. */
export async function readLastEnding(
  git: Git,
  ticket: Pick<TicketKey, "id" | "branch" | "origin">,
  { tip, fork }: Span,
  history: BranchHistory,
): Promise<LastEnding | null> {
  const heldRefs = await listSetAside(git, "held", ticket.branch);
  const heldCommits = [...heldRefs.values()];

  let endings = history.endings;
  if (heldCommits.length > 0) endings = await endingsOf(git, ticket.id, [tip, ...heldCommits, `^${fork}`]);

  const last = endings.find((ending) => !isOnlyMerge(ending) && isSameTicket(ending.origin, ticket.origin));
  if (!last) return null;
  return { ...last, isHeld: heldCommits.includes(last.commit) };
}

/** Whether `tip` has a commit for the ticket that `other` lacks, and that is at least as new as `other`. */
export async function hasLaterWork(git: Git, id: string, tip: string, other: string): Promise<boolean> {
  const since = await git.run(["log", "-1", "--format=%ct", other, "--"]);
  const later = await endingsOf(git, id, [`--since=@${since} +0000`, tip, `^${other}`]);
  return later.length > 0;
}

/** Returns the base commit that the ticket's newest commit in a range records in its `Offshoot-Base` trailer. */
export async function recordedBase(git: Git, range: string, id: string): Promise<string | undefined> {
  const texts = await git.fields(["log", "-z", "--topo-order", "--format=%b", BY_OFFSHOOT, range, "--"]);
  const own = texts.filter(
    (text) => normalizeTicketId(parseMessage(text).trailers?.id ?? "") === normalizeTicketId(id),
  );
  const bases = own.flatMap((text) => valuesOf(text, "Base").at(-1) ?? []);
  return bases.find(isObjectId);
}

/** Lists the ids of the tickets that were worked on in a range of history, whether or not the work was finished. */
export async function ticketIdsIn(git: Git, range: string): Promise<string[]> {
  const ids = await trailerValuesIn(git, range, ["Ticket", "Checkpoint"]);
  return [...ids];
}

/** Whether a range of history has a commit in which the merge queue squashed a branch with this tip. */
export async function wasLandedByMergeQueue(git: Git, range: string, tip: string): Promise<boolean> {
  const squashedTips = await trailerValuesIn(git, range, ["Tip"]);
  return squashedTips.has(tip);
}

/** Collects the values of the named trailers in a range of history, oldest first and normalised like ticket ids. */
async function trailerValuesIn(git: Git, range: string, names: readonly string[]): Promise<Set<string>> {
  const texts = await git.fields(["log", "-z", "--reverse", "--format=%b", ...havingTrailers(names), range, "--"]);
  const values = texts.flatMap((text) => names.flatMap((name) => valuesOf(text, name)));
  return new Set(values.map(normalizeTicketId));
}
