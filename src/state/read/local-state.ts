// For the commands that have a ticket's id or branch, and not its text.

import { textHash } from "../../contract/ticket.js";
import { type Base, branchNameOf, findBase } from "../../git/base.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import type { Repo } from "../../git/repository.js";
import { shutdown } from "../../system/shutdown.js";
import { readDiscarded } from "../store/discarded.js";
import { readRecord, type WorktreeRecord } from "../store/record.js";
import { savedTicketIn } from "../store/saved-ticket.js";
import { OPEN, type Place, type SavedTicket, type Standing, type TicketState } from "../ticket-state.js";
import type { PullSource } from "./pull.js";
import { readTicketState, type Stores } from "./ticket-state.js";

/** For work that is in no stack. */
export function placeOn(repo: Repo, base: Base): Place {
  return { base, baseName: branchNameOf(repo, base), baseAtStart: null, stack: null, isBelowMerged: false };
}

/** A ticket's last round. That of a discarded ticket outlasts its worktree. */
export async function readSavedTicket(
  repo: Repo,
  branch: string,
  record: WorktreeRecord | null,
): Promise<SavedTicket | null> {
  return savedTicketIn(record) ?? (await readDiscarded(repo, branch))?.saved ?? null;
}

export interface LocalQuery extends Partial<Pick<Stores, "readsInProgress" | "pull">> {
  id: string;
  branch: string;
  /** By default, the base that its last round had, as that is now. */
  base?: Base;
  standing?: Standing;
  /** Whether the remote's branch counts, as this clone last fetched it. */
  readsRemote?: boolean;
}

/** A ticket's state by the rules of its last round. Nothing is fetched. */
export async function readLocalState(repo: Repo, query: LocalQuery): Promise<TicketState> {
  const { id, branch, standing = OPEN, readsRemote = false, readsInProgress = false } = query;
  const record = await readRecord(repo, branch);
  const saved = await readSavedTicket(repo, branch, record);
  const spec = saved?.spec;
  const base = query.base ?? (await currentBase(repo, branch, [spec?.base, record?.base]));

  const ticket = {
    id,
    branch,
    origin: spec?.origin ?? null,
    textHash: spec ? textHash(spec.ticket) : "",
    standing,
    place: placeOn(repo, base),
    foreignHead: spec?.target.foreignHead ?? null,
  };
  const remote = readsRemote ? "last-seen" : "ignore";
  const pull = query.pull ?? savedPull(saved);
  return readTicketState(ticket, { repo, remote, readsInProgress, pull, signal: shutdown, warn: () => {} });
}

function savedPull(saved: SavedTicket | null): PullSource {
  const pull = saved?.published.pull;
  return pull ? { from: "saved", pull } : { from: "nowhere" };
}

/** If the base's branch is gone, a commit that it had stands in, unless git has pruned that too. */
async function currentBase(repo: Repo, branch: string, saved: readonly (Base | undefined)[]): Promise<Base> {
  const known = saved.filter((base) => base !== undefined);
  const current = await findBase(repo, known[0]?.ref ?? undefined);
  if (current) return current;

  for (const base of known) {
    if (await commitAt(repo.git, base.commit)) return base;
  }

  // On a branch with no commit yet, the ticket's branch is its own base.
  const checkedOut = await findBase(repo);
  return checkedOut ?? { ref: null, commit: (await commitAt(repo.git, headRef(branch))) ?? "HEAD" };
}
