import type { Warn } from "../../contract/errors.js";
import { applyDiff } from "../../git/history/apply-diff.js";
import { isAncestor } from "../../git/history/history.js";
import { fetchBranch, fetchCommit } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { checkVerdicts } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import type { Pull } from "../../github/schemas.js";
import type { OwnPullNotes } from "../github/pull-state.js";
import type { StackPosition } from "../github/stacks.js";
import { endingAt } from "./commits.js";
import { forkPoint } from "./fork-point.js";

const RECENT_COMMITS = 5;

export interface OwnPull {
  pull: Pull;
  notes: OwnPullNotes;
  position: StackPosition;
}

export type RepairNeed =
  | { kind: "none" }
  /** A repair of this head has failed, or its work or that below it is unfinished. Such a draft says what it waits for, and red CI is no news there. */
  | { kind: "wait" }
  /** The one below it in its stack has changed, or been merged. */
  | { kind: "update" }
  | { kind: "conflict" }
  | { kind: "checks"; names: string[] };

export interface Tools {
  repo: Repo;
  github: GitHub;
  signal: AbortSignal;
  warn: Warn;
}

/** What keeps a pull request from being merged, of the things that Offshoot can put right. */
export async function readRepairNeed({ pull, notes, position }: OwnPull, tools: Tools): Promise<RepairNeed> {
  const { repo, github, signal } = tools;
  const head = pull.head.sha;
  if (notes.failedAt === head) return { kind: "wait" };

  await fetchCommit(repo, head, signal);
  if (await isCheckpoint(repo, head)) return { kind: "wait" };
  const base = await github.cached(`tip of ${position.baseBranch}`, () =>
    fetchBranch(repo, position.baseBranch, signal),
  );
  if (!base || (position.stack && (await isCheckpoint(repo, base)))) return { kind: "wait" };

  const fork = await forkPoint(repo.git, { id: notes.ticket, tip: head, base, createdAt: base });
  if (!(await isAncestor(repo.git, base, head))) {
    if ((await applyDiff(repo, fork, head, base)).conflicts.length > 0) return { kind: "conflict" };
    if (position.stack || position.isBelowMerged) return { kind: "update" };
  }
  // CI has seldom ended on a tip that was just pushed.
  const recent = await repo.git.lines([
    "rev-list",
    "--first-parent",
    `--max-count=${RECENT_COMMITS}`,
    `${fork}..${base}`,
    "--",
  ]);
  const names = await ownFailures(head, [...recent, fork], tools);
  return names.length > 0 ? { kind: "checks", names } : { kind: "none" };
}

async function isCheckpoint({ git }: Repo, commit: string): Promise<boolean> {
  return (await endingAt(git, commit))?.kind === "unfinished";
}

/** The checks that fail on the head, and not on the newest of the base's commits that has a verdict on them. */
async function ownFailures(head: string, bases: readonly string[], { github }: Tools): Promise<string[]> {
  // A check that cannot be read could be the very one that fails, or that excuses a failure.
  const fail = (message: string): never => {
    throw new Error(message);
  };
  const verdictsOn = (commit: string): Promise<Map<string, string>> =>
    github.cached(`verdicts on ${commit}`, () => checkVerdicts(github, commit, fail));
  const names: string[] = [];
  for (const [name, verdict] of await verdictsOn(head)) {
    if (verdict !== "failed") continue;
    let onBase: string | undefined;
    for (const base of bases) onBase ??= (await verdictsOn(base)).get(name);
    if (onBase !== "failed") names.push(name);
  }
  return names;
}
