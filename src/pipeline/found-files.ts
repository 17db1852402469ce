// What a killed run or a person has left in a worktree.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import { failuresOf } from "../checks/check.js";
import { diffOfFiles } from "../checks/diff.js";
import { runStaticChecks } from "../checks/static.js";
import type { Reason } from "../contract/result.js";
import { maskSpec } from "../contract/ticket-spec.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { againIfPruned } from "../git/refs/pins.js";
import { gitIn } from "../git/repository.js";
import { grantAccessToTree } from "../system/access.js";
import type { Stop } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import { pausedOperation } from "../worktree/cleanup/dirty-check.js";
import { WorktreeTaken } from "../worktree/create.js";
import { newRecord } from "../worktree/record.js";
import { keepStaged } from "../worktree/stray-edits.js";
import { reasonFor } from "./attempts.js";
import { saveUnfinished } from "./unfinished.js";

/** Saves whatever a killed run or a person left in the worktree. */
export async function recoverFiles(context: DeliveryContext, { isTakenOver = false } = {}): Promise<void> {
  const { workspace } = context;
  if (workspace.worktree.isNew) return;
  await saveFound(context, await adoptWorktree(workspace, { isTakenOver }));
}

/**
 * Finds which commit the files go on from, and says why any edits there are not saved. With `isTakenOver`, the person
 * who may have staged some is the one who is asking.
 */
export async function adoptWorktree(workspace: Workspace, { isTakenOver }: { isTakenOver: boolean }): Promise<Stop> {
  const { repo, worktree, spec, runtime, reporter } = workspace;
  // Whatever an earlier agent left unreadable is work like the rest.
  await grantAccessToTree(worktree.path);
  const tip = (await workspace.tip()) ?? workspace.start;
  worktree.record ??= {
    ...newRecord(worktree, spec.base, tip, false),
    state: "idle",
    spec: maskSpec(spec, runtime.secrets),
  };
  const wasKilled = worktree.record.state === "working";
  if (wasKilled) await rm(join(worktree.gitDir, "index.lock"), { force: true });

  const paused = await pausedOperation(worktree);
  if (paused)
    throw new WorktreeTaken(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
  const indexHas = async (commit: string): Promise<boolean> =>
    (await gitIn(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
  // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
  if (await indexHas(tip)) await workspace.setStart(tip);
  else if (isTakenOver && tip === workspace.start) reporter.warn(...(await keepStaged(repo, worktree, tip)));
  else if (!(await indexHas(workspace.start)))
    throw new WorktreeTaken(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
  return wasKilled
    ? { code: "killed", message: "The run was killed, and its work was recovered afterwards." }
    : { code: "found", message: "These edits were found in the worktree." };
}

async function saveFound(context: DeliveryContext, stop: Stop): Promise<void> {
  const { workspace } = context;
  if (await saveUnfinished(context, stop, workspace.earlierOrigin)) workspace.reporter.notice(stop.message);
  await workspace.mergeIn((await workspace.tip()) ?? workspace.start);
}

/** As `recoverFiles`, for `check`: edits that break a rule fail it, and stay where the person can mend them. */
export async function takeOverFiles(context: DeliveryContext): Promise<Reason | null> {
  const { workspace } = context;
  if (workspace.worktree.isNew) return null;
  const stop = await adoptWorktree(workspace, { isTakenOver: true });
  const outcomes = await againIfPruned(workspace.repo, async () =>
    runStaticChecks(await diffOfFiles(workspace, await workspace.snapshot())),
  );
  const failures = failuresOf(outcomes);
  const broken = failures.find(({ holdsWork }) => holdsWork);
  if (!broken) return saveFound(context, stop).then(() => null);
  workspace.reporter.checked(outcomes);
  return reasonFor(broken, failures);
}
