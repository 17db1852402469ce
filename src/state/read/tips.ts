// A ticket's work can be in four places: its local branch, its remote branch, a checkpoint pushed during a run, and a
// pull request's head. This file reads each of them, and how they relate. For a new ticket it starts no git process.

import type { Git } from "../../git/git.js";
import { hasInHistory, isAncestor, mergeBase } from "../../git/history/history.js";
import { storedCommits } from "../../git/history/stored-commits.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { fetchCommit } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { setAsideRefOf } from "../store/kept-work.js";
import { readRecord } from "../store/record.js";
import { wipOf } from "../store/wip.js";
import type { PushedCheckpointTip, TicketState, Tip, Tips } from "../ticket-state.js";
import { readBranchHistory } from "./branch-log.js";
import { hasLaterWork, readLastEnding, recordedBase } from "./commits.js";
import { forkPoint } from "./fork-point.js";
import { proveMerged } from "./merged.js";
import { hasPeoplesCommits } from "./people.js";
import type { StateSources, TicketQuery } from "./ticket-state.js";

type KnownState = Pick<TicketState, "standing" | "place" | "pull"> & { remoteTip: string | null };

interface TipQuery {
  repo: Repo;
  ticket: TicketQuery;
  base: string;
  /** The base's commit when the worktree was created. */
  createdAt: string;
  /** Each copy of the ticket's branch is tested for whether it contains these commits, so `decide` needs no git. */
  commitsOfInterest: readonly string[];
  /** The head of the ticket's closed pull request, if this clone has that commit. */
  closedHead: string | null;
}

export async function readTips(ticket: TicketQuery, stores: StateSources, known: KnownState): Promise<Tips> {
  const { repo } = stores;
  const { place, pull, remoteTip } = known;
  const base = place.base.commit;

  const local = await commitAt(repo.git, headRef(ticket.branch));
  let checkpoint: string | null = null;
  if (stores.readsInProgress) checkpoint = await wipOf(repo.git, ticket.branch);
  const taskHead = pull?.status === "open" && pull.isTask ? pull.head : null;

  let createdAt = base;
  if (local) {
    const record = await readRecord(repo, ticket.branch);
    createdAt = record?.base.commit ?? base;
  }

  const commitsOfInterest = distinctCommits([local, remoteTip, checkpoint, ...commitsNamedIn(known)]);
  const closedHead = local ? await fetchClosedHead(pull, stores) : null;
  const query = { repo, ticket, base, createdAt, commitsOfInterest, closedHead };
  const tipByCommit = new Map<string | null, Tip>();
  for (const commit of distinctCommits([local, remoteTip, checkpoint, taskHead])) {
    tipByCommit.set(commit, await readTip(commit, query));
  }

  const tips = {
    local: tipByCommit.get(local) ?? null,
    remote: tipByCommit.get(remoteTip) ?? null,
    pull: tipByCommit.get(taskHead) ?? null,
  };
  const checkpointTip = tipByCommit.get(checkpoint);
  if (!checkpointTip) return { ...tips, inProgress: null };

  const proof = await proveMerged(repo, checkpointTip.commit, place.base);
  const otherTips = distinctCommits([local ?? base, remoteTip, taskHead]);
  const comparison = await compareCheckpoint(checkpointTip.commit, otherTips, query);
  return { ...tips, inProgress: { ...checkpointTip, ...comparison, isMerged: proof.kind === "merged" } };
}

async function fetchClosedHead(
  pull: TicketState["pull"],
  { repo, remote, signal }: StateSources,
): Promise<string | null> {
  if (pull?.status !== "closed") return null;

  // The branch may have been deleted. If the commit cannot be fetched either, only the ticket's branches are compared.
  if (remote === "fetch") await fetchCommit(repo, pull.head, signal).catch(() => {});
  return commitAt(repo.git, pull.head);
}

/** Returns the pull request's head, and the commits that landed, merged or reverted the ticket. */
function commitsNamedIn({ standing, pull }: KnownState): (string | null | undefined)[] {
  const pullHead = pull?.status === "unreadable" ? null : pull?.head;
  const merged = pull?.status === "merged" ? pull : null;
  return [pullHead, standing.landed?.commit, standing.revertedBy, merged?.mergeCommit, merged?.revertedBy];
}

function distinctCommits(commits: readonly (string | null | undefined)[]): string[] {
  return [...new Set(commits.flatMap((commit) => commit ?? []))];
}

async function readTip(commit: string, query: TipQuery): Promise<Tip> {
  const { repo, ticket, base, createdAt, commitsOfInterest, closedHead } = query;
  const { git } = repo;
  const { id, branch, foreignHead } = ticket;
  const commonAncestor = await mergeBase(git, base, commit);
  const fork = await forkPoint(git, { id, tip: commit, base, createdAt, isForeign: foreignHead !== null });
  const span = { tip: commit, fork };
  const history = await readBranchHistory(repo, id, span);
  const contains = await ancestorsAmong(git, commit, commitsOfInterest);
  const changesFiles = await haveDifferentTrees(git, commit, fork);

  let isForkInBase = true;
  if (fork !== commonAncestor) isForkInBase = await isAncestor(git, fork, base);

  const setAsideRef = await setAsideRefOf(git, branch, commit);

  let isRewritten = false;
  if (foreignHead !== null) isRewritten = await isReplacedInPull(commit, foreignHead, query);

  let isInClosedPull = false;
  if (closedHead && commit !== fork) isInClosedPull = await isAncestor(git, commit, closedHead);

  return {
    commit,
    fork,
    changesFiles,
    isInBase: commonAncestor === commit,
    hasBase: commonAncestor === base,
    isForkInBase,
    isSetAside: setAsideRef !== null,
    contains,
    isRewritten,
    isInClosedPull,
    history,
    lastEnding: await readLastEnding(git, ticket, span, history),
  };
}

/**
 * Whether a person's pull request has left this work behind. Either the person has removed commits that it builds on,
 * or Offshoot has since delivered it there as one commit, and did not get to delete the ticket's branch.
 */
async function isReplacedInPull(commit: string, head: string, { repo, ticket, base }: TipQuery): Promise<boolean> {
  const { git } = repo;
  if (commit === head) return false;
  if (await hasPeoplesCommits(git, commit, [head, base])) return true;
  if (await isAncestor(git, commit, head)) return false;
  return hasLaterWork(git, ticket.id, head, commit);
}

async function ancestorsAmong(git: Git, commit: string, candidates: readonly string[]): Promise<string[]> {
  const ancestors: string[] = [];
  for (const candidate of candidates) {
    if (candidate === commit) continue;
    if (await hasInHistory(git, commit, candidate)) ancestors.push(candidate);
  }
  return ancestors;
}

/** Compares the tree ids in two commits without reading the trees, which a partial clone may lack. */
async function haveDifferentTrees(git: Git, a: string, b: string): Promise<boolean> {
  if (a === b) return false;

  const [first, second] = await storedCommits(git, [a, b]);
  return first?.tree !== second?.tree;
}

async function compareCheckpoint(
  checkpoint: string,
  otherTips: readonly string[],
  { repo: { git }, ticket, base }: TipQuery,
): Promise<Pick<PushedCheckpointTip, "supersededBy" | "hasRemovedCommits">> {
  const supersededBy: string[] = [];
  for (const other of otherTips) {
    // Work that was set aside replaces nothing, whatever its date is.
    if (await setAsideRefOf(git, ticket.branch, other)) continue;
    if (await hasLaterWork(git, ticket.id, other, checkpoint)) supersededBy.push(other);
  }

  const beganOn = await recordedBase(git, `${base}..${checkpoint}`, ticket.id);
  const hasRemovedCommits = await hasPeoplesCommits(git, checkpoint, distinctCommits([...otherTips, base, beganOn]));
  return { supersededBy, hasRemovedCommits };
}
