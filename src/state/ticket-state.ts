// All that is known of where a ticket stands. `readTicketState` makes it, and `decide` goes by nothing else.

import type { Reason } from "../contract/result.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import type { Ending, History } from "./history.js";
import type { Landing } from "./read/landed.js";
import type { OpenPull, SavedTicket } from "./store/stored-spec.js";

export type { OpenPull, Published, SavedTicket } from "./store/stored-spec.js";

/** What tells a ticket, and the version of its text, from any other. */
export interface TicketKey {
  id: string;
  branch: string;
  /** Null for a ticket on a pull request, which has the origin of its first round. */
  origin: string | null;
  textHash: string;
}

export function keyOf({
  ticket,
  branch,
  origin,
}: {
  ticket: Ticket;
  branch: string;
  origin: string | null;
}): TicketKey {
  return { id: ticket.id, branch, origin, textHash: textHash(ticket) };
}

/** What the ticket's own file or issue says. `held` is a tracker's reason, and `not-ready` is the status. */
export type TicketStatus = { kind: "ready" } | { kind: "done" | "held" | "not-ready"; reason: Reason };

/** The part of the state that the ticket's text and the base's history give. A backlog reads it for all tickets at once. */
export interface Standing {
  status: TicketStatus;
  /** The ticket's newest landing that has not been reverted. */
  landed: Landing | null;
  /** The commit that reverted it, if it has no such landing. */
  revertedBy: string | null;
}

/** For a ticket of which only its own branch is known. */
export const OPEN: Standing = { status: { kind: "ready" }, landed: null, revertedBy: null };

/** What the ticket's work builds on. */
export type Place = Pick<TicketSpec, "base" | "baseName" | "baseAtStart" | "stack" | "isBelowMerged">;

interface CommonPull extends OpenPull {
  /** That of the ticket which it was opened for, if it says. */
  origin: string | undefined;
}

export interface OpenPullState extends CommonPull {
  status: "open";
  /** Whether the ticket is about this very pull request, and not a file or an issue that led to it. */
  isTask: boolean;
  /** Whether its stack has moved, so that it goes into another branch than it should. */
  needsRetarget: boolean;
  /** Whether it has yet to record which pull request it is stacked on. */
  needsStackNote: boolean;
}

export interface MergedPullState extends CommonPull {
  status: "merged";
  /** The branch that has its work now. */
  mergedInto: string;
  isInBase: boolean;
  revertedBy: string | null;
}

/** The pull request of the ticket's branch: the open one, or else the newest. */
export type TicketPullState =
  OpenPullState | MergedPullState | (CommonPull & { status: "closed" }) | { status: "unreadable"; cause: string };

/** How the last round ended. `isHeld` means that its work broke a rule, and was kept off the branch. */
export type LastEnding = Ending & { isHeld: boolean };

/** One commit that has work on the ticket. */
export interface Tip {
  commit: string;
  /** Where its diff starts. It is the commit itself if that has no work. */
  fork: string;
  changesFiles: boolean;
  /** Whether it is in the base's history. */
  isInBase: boolean;
  /** Whether the base, as it is now, is in its history. */
  hasBase: boolean;
  /** False if the base has dropped the commit that the work began on. */
  isForkInBase: boolean;
  /** Whether `fresh` or `discard` has marked it, in any clone. */
  isSetAside: boolean;
  /** Which of the other commits that the state names are in its history. */
  contains: readonly string[];
  /** Whether it has people's commits that have been force-pushed off the person's pull request which it is for. */
  isRewritten: boolean;
  history: History;
  lastEnding: LastEnding | null;
}

/** What a run pushed while it worked, in case its machine vanished. */
export interface InProgressTip extends Tip {
  /** The tips that have later work on the ticket. */
  supersededBy: readonly string[];
  /** Whether it builds on people's commits that are nowhere else any more. */
  hasRemovedCommits: boolean;
  /** Whether the base has all of its work, by a merge, a squash or a rebase. */
  isMerged: boolean;
}

export interface Tips {
  /** This clone's branch. */
  local: Tip | null;
  remote: Tip | null;
  inProgress: InProgressTip | null;
  /** The head of the pull request that the ticket is about. */
  pull: Tip | null;
}

export interface TicketState {
  readonly standing: Standing;
  /** Whether another run has landed it since this one began. */
  readonly hasLandedMeanwhile: boolean;
  readonly place: Place;
  readonly pull: TicketPullState | null;
  readonly tips: Tips;
  /** Its last round in this clone, which may be that of another ticket with the same id. */
  readonly saved: SavedTicket | null;
}

export function contains(tip: Tip | null, commit: string): boolean {
  return tip !== null && (tip.commit === commit || tip.contains.includes(commit));
}

export function hasWork({ commit, fork }: Tip): boolean {
  return commit !== fork;
}
