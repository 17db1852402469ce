// A ticket's work can be in four places. This reads what each has, and how they relate. A new ticket costs no process.

import type { Git } from "../../git/git.js";
import { hasInHistory, isAncestor, mergeBase } from "../../git/history/history.js";
import { storedCommits } from "../../git/history/stored-commits.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import type { Repo } from "../../git/repository.js";
import { setAsideRefOf } from "../store/kept-work.js";
import { readRecord } from "../store/record.js";
import { wipOf } from "../store/wip.js";
import type { InProgressTip, TicketState, Tip, Tips } from "../ticket-state.js";
import { readHistory } from "./branch-log.js";
import { hasLaterWork, readLastEnding, recordedBase } from "./commits.js";
import { forkPoint } from "./fork-point.js";
import { proveMerged } from "./merged.js";
import { hasPeoplesCommits } from "./people.js";
import type { Stores, TicketQuery } from "./ticket-state.js";

type Known = Pick<TicketState, "standing" | "place" | "pull"> & { remoteTip: string | null };

interface TipQuery {
  repo: Repo;
  ticket: TicketQuery;
  base: string;
  /** The base when the worktree was made. */
  createdAt: string;
  /** The commits to look for in each tip's history. */
  named: readonly string[];
}

export async function readTips(ticket: TicketQuery, stores: Stores, known: Known): Promise<Tips> {
  const { repo } = stores;
  const { git } = repo;
  const { standing, place, pull, remoteTip } = known;
  const base = place.base.commit;

  const local = await commitAt(git, headRef(ticket.branch));
  const inProgress = stores.readsInProgress ? await wipOf(git, ticket.branch) : null;
  const pullHead = pull && pull.status !== "unreadable" ? pull.head : null;
  const taskHead = pull?.status === "open" && pull.isTask ? pull.head : null;
  const reverts = [standing.revertedBy, pull?.status === "merged" ? pull.revertedBy : null];
  const named = present([local, remoteTip, inProgress, pullHead, standing.landed?.commit, ...reverts]);

  const record = local ? await readRecord(repo, ticket.branch) : null;
  const query = { repo, ticket, base, createdAt: record?.base.commit ?? base, named };
  const read = new Map<string | null, Tip>();
  for (const commit of present([local, remoteTip, inProgress, taskHead]))
    read.set(commit, await readTip(commit, query));

  const tips = {
    local: read.get(local) ?? null,
    remote: read.get(remoteTip) ?? null,
    pull: read.get(taskHead) ?? null,
  };
  const pushed = read.get(inProgress);
  if (!pushed) return { ...tips, inProgress: null };

  const proof = await proveMerged(repo, pushed.commit, place.base);
  const others = present([local ?? base, remoteTip, taskHead]);
  const facts = await compareWithOthers(pushed.commit, others, query);
  return { ...tips, inProgress: { ...pushed, ...facts, isMerged: proof.kind === "merged" } };
}

function present(commits: readonly (string | null | undefined)[]): string[] {
  return [...new Set(commits.flatMap((commit) => commit ?? []))];
}

async function readTip(commit: string, { repo, ticket, base, createdAt, named }: TipQuery): Promise<Tip> {
  const { git } = repo;
  const { id, branch, foreignHead } = ticket;
  const common = await mergeBase(git, base, commit);
  const fork = await forkPoint(git, { id, tip: commit, base, createdAt, isForeign: foreignHead !== null });
  const span = { tip: commit, fork };
  const history = await readHistory(repo, id, span);

  const contains: string[] = [];
  for (const other of named) {
    if (other !== commit && (await hasInHistory(git, commit, other))) contains.push(other);
  }

  return {
    commit,
    fork,
    changesFiles: await haveDifferentFiles(git, commit, fork),
    isInBase: common === commit,
    hasBase: common === base,
    isForkInBase: fork === common || (await isAncestor(git, fork, base)),
    isSetAside: (await setAsideRefOf(git, branch, commit)) !== null,
    contains,
    isRewritten: foreignHead !== null && (await hasPeoplesCommits(git, commit, [foreignHead, base])),
    history,
    lastEnding: await readLastEnding(git, ticket, span, history),
  };
}

/** It reads only the commits, since a partial clone may lack their trees. */
async function haveDifferentFiles(git: Git, a: string, b: string): Promise<boolean> {
  if (a === b) return false;
  const [first, second] = await storedCommits(git, [a, b]);
  return first?.tree !== second?.tree;
}

async function compareWithOthers(
  inProgress: string,
  others: readonly string[],
  { repo: { git }, ticket, base }: TipQuery,
): Promise<Pick<InProgressTip, "supersededBy" | "hasRemovedCommits">> {
  const supersededBy: string[] = [];
  for (const other of others) {
    if (await hasLaterWork(git, ticket.id, other, inProgress)) supersededBy.push(other);
  }

  const began = await recordedBase(git, `${base}..${inProgress}`, ticket.id);
  const hasRemovedCommits = await hasPeoplesCommits(git, inProgress, present([...others, base, began]));
  return { supersededBy, hasRemovedCommits };
}
