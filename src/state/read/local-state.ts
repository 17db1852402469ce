// Reads a ticket's state for the commands that are given only its id or its branch, and not its text.

import { textHash } from "../../contract/ticket.js";
import { type Base, branchNameOf, findBase } from "../../git/base.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import type { Repo } from "../../git/repository.js";
import { shutdown } from "../../system/shutdown.js";
import { readDiscarded } from "../store/discarded.js";
import { readRecord, type WorktreeRecord } from "../store/record.js";
import { savedTicketIn } from "../store/saved-ticket.js";
import {
  type BasePosition,
  READY_STANDING,
  type SavedTicket,
  type Standing,
  type TicketState,
} from "../ticket-state.js";
import type { PullSource } from "./pull.js";
import { readTicketState, type StateSources } from "./ticket-state.js";

/** Describes work that builds directly on `base`, and not on top of another ticket's pull request. */
export function unstackedPosition(repo: Repo, base: Base): BasePosition {
  return { base, baseName: branchNameOf(repo, base), baseAtStart: null, stack: null, isBelowMerged: false };
}

/** Reads the ticket and options that the last run saved. A discarded ticket has no worktree, but keeps a copy. */
export async function readSavedTicket(
  repo: Repo,
  branch: string,
  record: WorktreeRecord | null,
): Promise<SavedTicket | null> {
  const saved = savedTicketIn(record);
  if (saved) return saved;

  const discarded = await readDiscarded(repo, branch);
  return discarded?.saved ?? null;
}

interface LocalQuery extends Partial<Pick<StateSources, "readsInProgress" | "pull">> {
  id: string;
  branch: string;
  /** The default is the latest commit of the base branch that the ticket's last run used. */
  base?: Base;
  standing?: Standing;
  /** Whether to include the ticket's remote branch, as this clone last fetched it. */
  readsRemote?: boolean;
}

/** Reads a ticket's state with the settings that its last run saved. Nothing is fetched. */
export async function readLocalState(repo: Repo, query: LocalQuery): Promise<TicketState> {
  const { id, branch, standing = READY_STANDING, readsRemote = false, readsInProgress = false } = query;
  const record = await readRecord(repo, branch);
  const saved = await readSavedTicket(repo, branch, record);
  const spec = saved?.spec;

  let base = query.base;
  if (!base) base = await currentBase(repo, branch, [spec?.base, record?.base]);

  const ticket = {
    id,
    branch,
    origin: spec?.origin ?? null,
    textHash: spec ? textHash(spec.ticket) : "",
    standing,
    place: unstackedPosition(repo, base),
    foreignHead: spec?.target.foreignHead ?? null,
  };
  const remote = readsRemote ? "last-seen" : "ignore";
  const pull = query.pull ?? savedPull(saved);
  return readTicketState(ticket, { repo, remote, readsInProgress, pull, signal: shutdown, warn: () => {} });
}

function savedPull(saved: SavedTicket | null): PullSource {
  const pull = saved?.published.pull;
  if (!pull) return { from: "nowhere" };
  return { from: "saved", pull };
}

/**
 * Finds the latest commit of the base branch that the ticket's last run used. If that branch is gone, the commit that
 * the run saved is used instead, unless git has pruned it too.
 */
async function currentBase(repo: Repo, branch: string, saved: readonly (Base | undefined)[]): Promise<Base> {
  const known = saved.filter((base) => base !== undefined);
  const current = await findBase(repo, known[0]?.ref ?? undefined);
  if (current) return current;

  for (const base of known) {
    if (await commitAt(repo.git, base.commit)) return base;
  }

  const checkedOut = await findBase(repo);
  if (checkedOut) return checkedOut;

  // The checked-out branch has no commit yet, so the ticket's branch serves as its own base.
  const tip = await commitAt(repo.git, headRef(branch));
  return { ref: null, commit: tip ?? "HEAD" };
}
