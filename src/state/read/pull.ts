import { messageOf } from "../../contract/errors.js";
import type { TicketPull } from "../../contract/ticket.js";
import { fetchBase } from "../../git/base.js";
import type { Git } from "../../git/git.js";
import { hasInHistory } from "../../git/history/history.js";
import { revertsIn } from "../../git/history/reverts.js";
import type { GitHub } from "../../github/client.js";
import { type PullState, readPull, readPullOfBranch } from "../github/pull-state.js";
import { lastToMerge, readStackPosition } from "../github/stacks.js";
import type { BasePosition, MergedPullState, OpenPull, OpenPullState, TicketPullState } from "../ticket-state.js";
import type { StateSources, TicketQuery } from "./ticket-state.js";

/** Where the facts about a ticket's pull request come from. */
export type PullSource =
  | { from: "nowhere" }
  /** The ticket was made from this pull request a moment ago, so GitHub need not be asked again. */
  | { from: "task"; pull: TicketPull }
  /** The ticket's last run saved this pull request in the worktree's record. */
  | { from: "saved"; pull: OpenPull }
  | { from: "branch"; github: GitHub }
  | { from: "number"; github: GitHub; number: number };

type GitHubSource = Extract<PullSource, { github: GitHub }>;

interface PullAndPlace {
  pull: TicketPullState | null;
  place: BasePosition;
}

/** Reads a ticket's pull request. It also returns the base to build on, which the pull request's stack may change. */
export async function readTicketPull(
  ticket: TicketQuery,
  stores: StateSources,
  remoteTip: string | null,
): Promise<PullAndPlace> {
  const { place } = ticket;
  const source = stores.pull;
  if (source.from === "nowhere") return { pull: null, place };
  if (source.from === "task") return { pull: stateOfTaskPull(source.pull), place };
  if (source.from === "saved") return { pull: openState(source.pull), place };

  const { github } = source;
  let found: PullState | null;
  try {
    found = await askGitHub(source, ticket.branch);
    if (found?.status === "merged") {
      const pull = await readMergedState(stores.repo.git, github, found, place);
      return { pull, place };
    }
  } catch (error) {
    return { pull: { status: "unreadable", cause: messageOf(error) }, place };
  }
  if (!found) return { pull: null, place };
  if (found.status === "closed") return { pull: { ...commonFieldsOf(found), status: "closed" }, place };

  // The fetched branch is preferred, since GitHub's API can report an outdated head that this clone cannot fetch.
  const head = remoteTip ?? found.head;
  const pull = { ...openState(commonFieldsOf(found)), origin: found.own?.origin, head };

  // Finding the base of a stacked pull request takes a fetch, so commands that may not fetch keep the given base.
  const isStacked = Boolean(place.stack ?? found.own?.stack);
  if (!isStacked || stores.remote !== "fetch") return { pull, place };
  return followStack({ pull, place }, found, github, stores);
}

function askGitHub(source: GitHubSource, branch: string): Promise<PullState | null> {
  if (source.from === "number") return readPull(source.github, source.number);
  return readPullOfBranch(source.github, branch);
}

function commonFieldsOf({ number, url, draft, head, own }: PullState): OpenPull & { origin: string | undefined } {
  return { number, url, draft, head, origin: own?.origin };
}

function openState(pull: OpenPull): OpenPullState {
  return { ...pull, status: "open", origin: undefined, isTask: false, needsRetarget: false, needsStackNote: false };
}

function stateOfTaskPull({ number, url, draft, headCommit, needsRetarget = false }: TicketPull): OpenPullState {
  return { ...openState({ number, url, draft, head: headCommit }), isTask: true, needsRetarget };
}

async function readMergedState(
  git: Git,
  github: GitHub,
  found: PullState,
  { base }: BasePosition,
): Promise<MergedPullState> {
  const last = await lastToMerge(github, found.raw);
  const position = await readStackPosition(github, found.raw);
  const reverts = await revertsIn(git, base.commit);
  return {
    ...commonFieldsOf(found),
    status: "merged",
    mergedInto: position.baseBranch,
    isInBase: await hasInHistory(git, base.commit, last.merge_commit_sha ?? found.head),
    revertedBy: reverts.get(found.mergeCommit ?? found.head) ?? null,
  };
}

/**
 * Works out which branch a stacked pull request should build on. If the caller asked for no stack, as in a run that a
 * comment started, the stack that is recorded in the pull request decides.
 */
async function followStack(
  { pull, place: asked }: { pull: OpenPullState; place: BasePosition },
  found: PullState,
  github: GitHub,
  { repo, signal }: StateSources,
): Promise<PullAndPlace> {
  const { stack, baseBranch, isBelowMerged } = await readStackPosition(github, found.raw);

  let place = { ...asked, isBelowMerged };
  if (!asked.stack && baseBranch !== asked.baseName) {
    const base = await fetchBase(repo, baseBranch, signal);
    place = { base, baseName: baseBranch, baseAtStart: asked.base.commit, stack, isBelowMerged };
  }

  const needsRetarget = found.baseBranch !== place.baseName;
  const needsStackNote = asked.stack !== null && asked.stack.below !== stack?.below;
  return { pull: { ...pull, needsRetarget, needsStackNote }, place };
}
