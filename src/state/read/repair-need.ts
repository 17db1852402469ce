import type { Warn } from "../../contract/errors.js";
import { applyDiff } from "../../git/history/apply-diff.js";
import { isAncestor } from "../../git/history/history.js";
import { fetchBranch, fetchCommit } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { checkVerdicts } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import type { Pull } from "../../github/schemas.js";
import type { OwnPullNotes } from "../github/pull-state.js";
import { findClosedBelow, type StackPosition } from "../github/stacks.js";
import { endingAt } from "./commits.js";
import { forkPoint } from "./fork-point.js";

const RECENT_BASE_COMMITS = 5;

export interface OwnPull {
  pull: Pull;
  notes: OwnPullNotes;
  position: StackPosition;
}

export type RepairNeed =
  | { kind: "none" }
  /**
   * No repair should start. Either a repair of this head has already failed, or the work in this pull request or the
   * one below it is unfinished, so that failing CI is to be expected.
   */
  | { kind: "wait" }
  /** The pull request below this one in its stack has changed or been merged, so the base must be merged in. */
  | { kind: "update" }
  | { kind: "conflict" }
  /** The pull request below this one in its stack was closed without being merged, which no repair can change. */
  | { kind: "closed-below"; below: number }
  | { kind: "checks"; names: string[] };

export interface RepairTools {
  repo: Repo;
  github: GitHub;
  signal: AbortSignal;
  warn: Warn;
}

/** Finds what keeps a pull request from being merged, among the things that Offshoot can fix. */
export async function readRepairNeed({ pull, notes, position }: OwnPull, tools: RepairTools): Promise<RepairNeed> {
  const { repo, github, signal } = tools;
  const head = pull.head.sha;
  const below = await findClosedBelow(github, pull, position);
  if (below) return { kind: "closed-below", below };
  if (notes.failedAt === head) return { kind: "wait" };

  await fetchCommit(repo, head, signal);
  if (await isCheckpoint(repo, head)) return { kind: "wait" };

  const base = await latestCommitOf(position.baseBranch, tools);
  if (!base) return { kind: "wait" };
  if (position.stack) {
    const isBelowUnfinished = await isCheckpoint(repo, base);
    if (isBelowUnfinished) return { kind: "wait" };
  }

  const fork = await forkPoint(repo.git, { id: notes.ticket, tip: head, base, createdAt: base });
  const hasLatestBase = await isAncestor(repo.git, base, head);
  if (!hasLatestBase) {
    const { conflicts } = await applyDiff(repo, fork, head, base);
    if (conflicts.length > 0) return { kind: "conflict" };
    if (position.stack || position.isBelowMerged) return { kind: "update" };
  }

  // A check that also fails on the base is not this pull request's fault. CI may still be running on the base's latest
  // commit, so the results of a few earlier base commits are consulted too.
  const newestFirst = ["rev-list", "--first-parent", `--max-count=${RECENT_BASE_COMMITS}`];
  const recentBases = await repo.git.lines([...newestFirst, `${fork}..${base}`, "--"]);
  const names = await checksFailingOnlyOnHead(github, head, [...recentBases, fork]);
  if (names.length === 0) return { kind: "none" };
  return { kind: "checks", names };
}

/** Whether a pull request's head conflicts with its base branch on the remote. */
export async function hasConflict(
  { id, head, baseBranch }: { id: string; head: string; baseBranch: string },
  tools: RepairTools,
): Promise<boolean> {
  const base = await latestCommitOf(baseBranch, tools);
  if (!base) return false;
  return conflictsWith(tools.repo, { id, head, base });
}

/** Whether a ticket's head commit conflicts with a commit of its base. This clone must have both. */
export async function conflictsWith(
  repo: Repo,
  { id, head, base }: { id: string; head: string; base: string },
): Promise<boolean> {
  if (await isAncestor(repo.git, base, head)) return false;

  const fork = await forkPoint(repo.git, { id, tip: head, base, createdAt: base });
  const { conflicts } = await applyDiff(repo, fork, head, base);
  return conflicts.length > 0;
}

function latestCommitOf(branch: string, { repo, github, signal }: RepairTools): Promise<string | null> {
  return github.cached(`tip of ${branch}`, () => fetchBranch(repo, branch, signal));
}

async function isCheckpoint({ git }: Repo, commit: string): Promise<boolean> {
  const ending = await endingAt(git, commit);
  return ending?.kind === "unfinished";
}

/** Lists the CI checks that fail on the head, leaving out those that fail on the base too. */
export async function checksFailingOnlyOnHead(
  github: GitHub,
  head: string,
  bases: readonly string[],
): Promise<string[]> {
  const names: string[] = [];
  for (const [name, verdict] of await readVerdicts(github, head)) {
    if (verdict !== "failed") continue;

    const verdictOnBase = await findFirstVerdict(github, name, bases);
    if (verdictOnBase !== "failed") names.push(name);
  }
  return names;
}

/** Returns a CI check's verdict on the first of the commits that has one. */
async function findFirstVerdict(
  github: GitHub,
  check: string,
  commits: readonly string[],
): Promise<string | undefined> {
  for (const commit of commits) {
    const verdicts = await readVerdicts(github, commit);
    const verdict = verdicts.get(check);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

function readVerdicts(github: GitHub, commit: string): Promise<Map<string, string>> {
  // A CI result that cannot be read throws instead of being skipped. With a result missing, Offshoot could overlook a
  // failure, or repair one that the base has too.
  const fail = (message: string): never => {
    throw new Error(message);
  };
  return github.cached(`verdicts on ${commit}`, () => checkVerdicts(github, commit, fail));
}
