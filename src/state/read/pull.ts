import { messageOf } from "../../contract/errors.js";
import type { TicketPull } from "../../contract/ticket.js";
import { fetchBase } from "../../git/base.js";
import type { Git } from "../../git/git.js";
import { hasInHistory } from "../../git/history/history.js";
import { revertsIn } from "../../git/history/reverts.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { type PullState, readPull, readPullOfBranch, wasClosedWithItsBase } from "../github/pull-state.js";
import { findClosedBelow, lastToMerge, readStackPosition } from "../github/stacks.js";
import type {
  BasePosition,
  ClosedPullState,
  MergedPullState,
  OpenPull,
  OpenPullState,
  TicketPullState,
} from "../ticket-state.js";
import { hasConflict } from "./repair-need.js";
import type { StateSources, TicketQuery } from "./ticket-state.js";

/**
 * `deliver` also finds out whether an open pull request can still be merged. `land` is for work that goes straight to
 * the base. It ignores an open pull request, and a token that may not read any.
 */
type BranchPullPurpose = "deliver" | "land";

/** Where the facts about a ticket's pull request come from. */
export type PullSource =
  | { from: "nowhere" }
  /** The ticket was made from this pull request a moment ago, so GitHub need not be asked again. */
  | { from: "task"; pull: TicketPull }
  /** The ticket's last run saved this pull request in the worktree's record. */
  | { from: "saved"; pull: OpenPull }
  | { from: "branch"; github: GitHub; purpose?: BranchPullPurpose }
  | { from: "number"; github: GitHub; number: number; purpose?: never };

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

  let found: PullState | null;
  try {
    found = await askGitHub(source, ticket.branch);
    if (found && found.status !== "open") return await readEndedPull(found, place, source.github, stores);
  } catch (error) {
    return { pull: stateAfterError(error, source, stores, remoteTip), place };
  }
  if (!found || source.purpose === "land") return { pull: null, place };

  // The fetched branch is preferred, since GitHub's API can report an outdated head that this clone cannot fetch.
  const common = commonFieldsOf(found);
  const pull = { ...openState(common), ...common, head: remoteTip ?? found.head };

  // Finding a stack's base or a conflict takes a fetch, so commands that may not fetch do without.
  if (stores.remote !== "fetch") return { pull, place };

  const isStacked = Boolean(place.stack ?? found.own?.stack);
  if (isStacked) return followStack({ pull, place }, found, source.github, stores);
  if (source.purpose !== "deliver" || !remoteTip) return { pull, place };

  const query = { id: ticket.id, head: remoteTip, baseBranch: found.baseBranch };
  const conflicts = await hasConflict(query, { ...stores, github: source.github }).catch((error: unknown) => {
    stores.warn(`Offshoot cannot tell whether #${pull.number} conflicts with its base. ${messageOf(error)}`);
    return false;
  });
  return { pull: { ...pull, hasConflict: conflicts }, place };
}

function stateAfterError(
  error: unknown,
  { purpose }: GitHubSource,
  { remote, warn }: StateSources,
  remoteTip: string | null,
): TicketPullState | null {
  const unreadable = { status: "unreadable", cause: messageOf(error) } as const;
  if (purpose !== "land") return unreadable;

  // A token that may not read pull requests is worth a warning only if the work was pushed, and so may have had one. A
  // run that neither fetches nor pushes must work offline.
  const lacksPermission = isStatus(error, 403, 404);
  if (lacksPermission && !remoteTip) return null;
  if (!lacksPermission && remote === "fetch") return unreadable;

  warn(`Offshoot cannot tell whether a pull request with this work was closed. ${messageOf(error)}`);
  return null;
}

async function readEndedPull(
  found: PullState,
  place: BasePosition,
  github: GitHub,
  { repo }: StateSources,
): Promise<PullAndPlace> {
  if (found.status === "merged") return { pull: await readMergedState(repo.git, github, found, place), place };

  // Nobody has declined work whose base branch was deleted. It is moved onto the present base, for a new pull request.
  if (await wasClosedWithItsBase(github, found.number)) return { pull: null, place: { ...place, isBelowMerged: true } };
  return { pull: { ...commonFieldsOf(found), status: "closed" }, place };
}

function askGitHub(source: GitHubSource, branch: string): Promise<PullState | null> {
  if (source.from === "number") return readPull(source.github, source.number);
  return readPullOfBranch(source.github, branch);
}

function commonFieldsOf({ number, url, draft, head, own }: PullState): Omit<ClosedPullState, "status"> {
  return { number, url, draft, head, origin: own?.origin, notes: own };
}

function openState(pull: OpenPull): OpenPullState {
  const inOrder = { needsRetarget: false, needsStackNote: false, hasConflict: false, closedBelow: null };
  return { ...pull, status: "open", origin: undefined, notes: null, isTask: false, ...inOrder };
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
    mergeCommit: found.mergeCommit,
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
  const position = await readStackPosition(github, found.raw);
  const { stack, baseBranch, isBelowMerged } = position;
  const closedBelow = asked.stack ? null : await findClosedBelow(github, found.raw, position);

  let place = { ...asked, isBelowMerged };
  if (!asked.stack && baseBranch !== asked.baseName) {
    const base = await fetchBase(repo, baseBranch, signal);
    place = { base, baseName: baseBranch, baseAtStart: asked.base.commit, stack, isBelowMerged };
  }

  const needsRetarget = found.baseBranch !== place.baseName;
  const needsStackNote = asked.stack !== null && asked.stack.below !== stack?.below;
  return { pull: { ...pull, needsRetarget, needsStackNote, closedBelow }, place };
}
