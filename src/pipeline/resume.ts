import { rm } from "node:fs/promises";
import { join } from "node:path";
import { refThatKeeps } from "../deliver/push.js";
import { isAncestor } from "../git/history.js";
import { archive, headRef, moveRef, requireBranchName } from "../git/refs.js";
import { gitIn } from "../git/repository.js";
import { BY_OFFSHOOT } from "../git/trailers.js";
import { folderMark, killTree } from "../sandbox/none/process-tree.js";
import { entryAt } from "../system/files.js";
import { Workspace } from "../workspace/workspace.js";
import { createWorktree, updateRecord, type Worktree, WorktreeTaken } from "../worktree/create.js";
import { pausedOperation } from "../worktree/dirty-check.js";
import { importAbandonedCommits } from "../worktree/import-commits.js";
import { leasesIn } from "../worktree/lease.js";
import { RECORD_VERSION, readRecord } from "../worktree/record.js";
import { defaultPath } from "../worktree/registry.js";
import type { Job } from "./result.js";
import { saveUnfinished } from "./unfinished.js";

/** Makes or finds the branch's worktree, and saves whatever an earlier run or a person left in it. */
export async function openWorkspace(job: Job, branch: string, base = job.base): Promise<Workspace> {
  const { repo, sandbox } = job.run;
  const record = await readRecord(repo, branch);
  const path = record && (await entryAt(record.path)) ? record.path : await defaultPath(repo, branch);
  const seats = await leasesIn(repo, path);
  if (seats.active.length > 0)
    throw new WorktreeTaken(`Another agent is working in ${path}. Try again when it has ended.`);
  if (record && record.state !== "idle") {
    // This run has the claim, so whatever still runs or holds a lock there belongs to one that died.
    if (!sandbox.confines) killTree(folderMark(path));
    await rm(join(repo.commonDir, `${headRef(branch)}.lock`), { force: true });
  }
  const warnings = await importAbandonedCommits(repo, sandbox, path);

  job.step("worktree", path);
  const isNew = !(await entryAt(path));
  const worktree = await createWorktree(repo, { branch, path, base, pool: job.run.pools?.worktrees }).catch(
    async (error: unknown) => {
      // Git's own words for a name that clashes with another branch's are hard to follow.
      await requireBranchName(repo.git, branch);
      throw error;
    },
  );
  const workspace = await Workspace.open(job, worktree);
  job.result.worktreePath = path;
  job.warn(...warnings);
  try {
    if (!isNew) await recover(workspace);
  } catch (error) {
    await workspace[Symbol.asyncDispose]();
    throw error;
  }
  return workspace;
}

async function recover(workspace: Workspace): Promise<void> {
  const { repo, worktree, job } = workspace;
  const tip = (await workspace.tip()) ?? workspace.start;
  worktree.record ??= {
    ...{ version: RECORD_VERSION, branch: worktree.branch, path: worktree.path, base: job.base },
    ...{ madeBranch: false, state: "idle", at: tip, leftovers: { files: [], tops: [] } },
  };
  const wasKilled = worktree.record.state === "working";
  if (wasKilled) await rm(join(worktree.gitDir, "index.lock"), { force: true });

  const paused = await pausedOperation(worktree);
  if (paused)
    throw new WorktreeTaken(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
  // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
  if (await indexMatches(workspace, worktree, tip)) workspace.start = tip;
  else if (!(await indexMatches(workspace, worktree, workspace.start))) {
    throw new WorktreeTaken(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
  }

  const message = wasKilled
    ? "The run was killed, and its work was recovered afterwards."
    : "These edits were found in the worktree.";
  if (await saveUnfinished(workspace, { code: wasKilled ? "killed" : "found", message }))
    job.emit({ type: "notice", message });
  await workspace.mergeIn((await workspace.tip()) ?? workspace.start);
  await updateRecord(repo, worktree, { at: workspace.start });
}

async function indexMatches({ repo }: Workspace, worktree: Worktree, commit: string): Promise<boolean> {
  return (await gitIn(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
}

/** Puts the branch where this run should begin: at the base under `fresh`, else with all the work there is on it. */
export async function takeUpBranch(workspace: Workspace, otherTips: readonly (string | null)[]): Promise<void> {
  const { repo, branch, job } = workspace;
  const { base } = job;
  const { options } = job.run;
  const isInBase = (commit: string): Promise<boolean> => isAncestor(repo.git, commit, base.commit);
  if (options.fresh) {
    for (const tip of new Set([workspace.start, ...otherTips])) {
      if (tip && !(await isInBase(tip))) await setAside(workspace, tip);
    }
    await gitIn(repo, workspace.worktree).run(["clean", "-fdXq"]);
    return jumpTo(workspace, base.commit);
  }
  const wanted: string[] = [];
  for (const tip of otherTips)
    if (tip && !(await isInBase(tip)) && !(await refThatKeeps(repo, branch, tip))) wanted.push(tip);
  // A branch with no work of its own has no reason to stay on an old base, nor to be merged with the remote's.
  if (await isInBase(workspace.start)) await jumpTo(workspace, wanted.shift() ?? base.commit);
  for (const tip of wanted) await workspace.mergeIn(tip);
}

/** Going on from work that stands on commits which a person has since pushed away would bring those back. */
export async function setAsideIfRewritten(workspace: Workspace, remoteTip: string | null, head: string): Promise<void> {
  const { repo, job, start } = workspace;
  for (const tip of new Set([start, remoteTip ?? start])) {
    const byPeople = ["--invert-grep", BY_OFFSHOOT, tip, "--not", head, job.base.commit, "--"];
    if (!(await repo.git.run(["rev-list", "-1", ...byPeople]))) continue;
    await setAside(workspace, tip);
    if (tip === start) await jumpTo(workspace, head);
  }
}

async function setAside({ repo, branch, job }: Workspace, tip: string): Promise<void> {
  job.emit({ type: "notice", message: `The earlier work is kept at ${await archive(repo.git, "kept", branch, tip)}.` });
}

async function jumpTo(workspace: Workspace, commit: string): Promise<void> {
  if (commit === workspace.start) return;
  if (!(await moveRef(workspace.repo.git, headRef(workspace.branch), workspace.start, commit))) {
    throw new WorktreeTaken(`Somebody is moving the branch ${workspace.branch}. Try again.`);
  }
  await workspace.moveFiles(workspace.start, { commit });
}
