import { messageOf } from "../../contract/errors.js";
import type { TicketPull } from "../../contract/ticket.js";
import { fetchBase } from "../../git/base.js";
import type { Git } from "../../git/git.js";
import { hasInHistory } from "../../git/history/history.js";
import { revertsIn } from "../../git/history/reverts.js";
import type { GitHub } from "../../github/client.js";
import { type PullState, readPull, readPullOfBranch } from "../github/pull-state.js";
import { lastToMerge, positionOf } from "../github/stacks.js";
import type { MergedPullState, OpenPull, OpenPullState, Place, TicketPullState } from "../ticket-state.js";
import type { Stores, TicketQuery } from "./ticket-state.js";

/** How to learn of the ticket's pull request. */
export type PullSource =
  | { from: "nowhere" }
  /** The ticket was made from it a moment ago. */
  | { from: "task"; pull: TicketPull }
  /** As the ticket's last round saved it. */
  | { from: "saved"; pull: OpenPull }
  | { from: "branch"; github: GitHub }
  | { from: "number"; github: GitHub; number: number };

interface Found {
  pull: TicketPullState | null;
  place: Place;
}

export async function readTicketPull(ticket: TicketQuery, stores: Stores, remoteTip: string | null): Promise<Found> {
  const { place } = ticket;
  const source = stores.pull;
  if (source.from === "nowhere") return { pull: null, place };
  if (source.from === "task") return { pull: pullOfTask(source.pull), place };
  if (source.from === "saved") return { pull: openPull(source.pull), place };

  const { github } = source;
  let found: PullState | null;
  try {
    found = await (source.from === "number"
      ? readPull(github, source.number)
      : readPullOfBranch(github, ticket.branch));
    if (found?.status === "merged") return { pull: await mergedPull(stores.repo.git, github, found, place), place };
  } catch (error) {
    return { pull: { status: "unreadable", cause: messageOf(error) }, place };
  }
  if (!found) return { pull: null, place };
  if (found.status === "closed") return { pull: { ...factsOf(found), status: "closed" }, place };

  // GitHub's view of the head can lag behind the branch, and name a commit that this clone cannot have.
  const pull = { ...openPull(factsOf(found)), origin: found.own?.origin, head: remoteTip ?? found.head };
  const isStacked = Boolean(place.stack ?? found.own?.stack);
  // Following a stack takes a fetch, and only a round of work needs it.
  if (!isStacked || stores.remote !== "fetch") return { pull, place };
  return inItsStack({ pull, place }, found, github, stores);
}

function factsOf({ number, url, draft, head, own }: PullState): OpenPull & { origin: string | undefined } {
  return { number, url, draft, head, origin: own?.origin };
}

function openPull(pull: OpenPull): OpenPullState {
  return { ...pull, status: "open", origin: undefined, isTask: false, needsRetarget: false, needsStackNote: false };
}

function pullOfTask({ number, url, draft, headCommit, needsRetarget = false }: TicketPull): OpenPullState {
  return { ...openPull({ number, url, draft, head: headCommit }), isTask: true, needsRetarget };
}

async function mergedPull(git: Git, github: GitHub, found: PullState, { base }: Place): Promise<MergedPullState> {
  const last = await lastToMerge(github, found.raw);
  const position = await positionOf(github, found.raw);
  const reverts = await revertsIn(git, base.commit);
  return {
    ...factsOf(found),
    status: "merged",
    mergedInto: position.baseBranch,
    isInBase: await hasInHistory(git, base.commit, last.merge_commit_sha ?? found.head),
    revertedBy: reverts.get(found.mergeCommit ?? found.head) ?? null,
  };
}

/** A run that knows of no dependency, as one for a comment does not, leaves a pull request where its stack has it. */
async function inItsStack(
  { pull, place: asked }: { pull: OpenPullState; place: Place },
  found: PullState,
  github: GitHub,
  { repo, signal }: Stores,
): Promise<Found> {
  const { stack, baseBranch, isBelowMerged } = await positionOf(github, found.raw);
  let place = { ...asked, isBelowMerged };
  if (!asked.stack && baseBranch !== asked.baseName) {
    const base = await fetchBase(repo, baseBranch, signal);
    place = { base, baseName: baseBranch, baseAtStart: asked.base.commit, stack, isBelowMerged };
  }

  const needsRetarget = found.baseBranch !== place.baseName;
  const needsStackNote = asked.stack !== null && asked.stack.below !== stack?.below;
  return { pull: { ...pull, needsRetarget, needsStackNote }, place };
}
