import { messageOf, type Warn } from "../../contract/errors.js";
import type { Base } from "../../git/base.js";
import { commitAt } from "../../git/refs/refs.js";
import { fetchBranch, trackingRef } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { setAsidePattern } from "../store/kept-work.js";
import { readRecord } from "../store/record.js";
import { savedTicketIn } from "../store/saved-ticket.js";
import type { Place, Standing, TicketKey, TicketState } from "../ticket-state.js";
import { type PullSource, readTicketPull } from "./pull.js";
import { readTips } from "./tips.js";

export interface TicketQuery extends TicketKey {
  standing: Standing;
  /** Where the caller would build the work. An open pull request in a stack overrules it. */
  place: Place;
  /** As in its `Target`. */
  foreignHead: string | null;
}

/** Where to look, and how far. */
export interface Stores {
  repo: Repo;
  /** Whether the remote is asked for the ticket's branch and its stack's base, or this clone goes by what it last fetched. */
  remote: "fetch" | "last-seen" | "ignore";
  /** Whether to look at the remote's work in progress, which the caller has fetched. */
  readsInProgress: boolean;
  pull: PullSource;
  /** Set where other runs may land the ticket while this one goes on. */
  hasLandedSinceStart?(base: Base): Promise<boolean>;
  signal: AbortSignal;
  warn: Warn;
}

/** Reads all that is stored about a ticket. It takes no claim, and writes nothing but what a fetch does. */
export async function readTicketState(ticket: TicketQuery, stores: Stores): Promise<TicketState> {
  const { repo } = stores;
  const hasLandedMeanwhile = (await stores.hasLandedSinceStart?.(ticket.place.base)) ?? false;
  const record = await readRecord(repo, ticket.branch);
  const remoteTip = await readRemoteTip(ticket, stores);
  const { pull, place } = await readTicketPull(ticket, stores, remoteTip);

  const state = { standing: ticket.standing, hasLandedMeanwhile, place, pull, saved: savedTicketIn(record) };
  return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}

/** The state after something has been saved in this clone. Neither the remote nor GitHub is asked again. */
export async function withCurrentTips(state: TicketState, ticket: TicketQuery, stores: Stores): Promise<TicketState> {
  const remoteTip = state.tips.remote?.commit ?? null;
  return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}

async function readRemoteTip({ branch }: TicketKey, stores: Stores): Promise<string | null> {
  const { repo, remote, pull, signal, warn } = stores;
  if (remote === "ignore") return null;

  if (remote === "fetch") {
    // A task on a pull request is about its work, even if another clone has discarded that.
    const otherRefs = pull.from === "task" ? [] : [setAsidePattern(branch)];
    try {
      return await fetchBranch(repo, branch, signal, otherRefs);
    } catch (error) {
      warn(`The remote could not be asked for earlier work: ${messageOf(error)}`);
    }
  }
  return commitAt(repo.git, trackingRef(repo, branch));
}
