// Saves the uncommitted edits that a killed run or a person has left in a ticket's worktree.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { TicketBranch } from "../branch/branch.js";
import { failuresOf } from "../checks/check.js";
import { changeOfFiles } from "../checks/measure.js";
import { runStaticChecks } from "../checks/static.js";
import { isCheckOrContinue } from "../contract/request.js";
import type { Reason } from "../contract/result.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { gitIn } from "../git/repository.js";
import type { Stop } from "../state/store/message.js";
import { newRecord } from "../state/store/record.js";
import { noteTicket } from "../state/store/saved-ticket.js";
import { grantAccessToTree } from "../system/access.js";
import { findPausedOperation } from "../worktree/cleanup/dirty-check.js";
import { WorktreeTaken } from "../worktree/create.js";
import { saveStagedAndResetIndex } from "../worktree/stray-edits.js";
import { combinedReason } from "./agent/attempts.js";
import { saveUnfinished } from "./unfinished.js";

interface Adoption {
  /** True if a person started this command by hand for this ticket. Changes that they have staged are then accepted. */
  isStartedByHand: boolean;
}

/**
 * Saves the uncommitted edits that are in the worktree when a run starts. `origin` identifies the ticket that last used
 * the worktree. Under `offshoot check`, edits that break a rule such as `scope` are left in place for the user to fix,
 * and the failure is returned.
 */
export async function saveFoundFiles(context: DeliveryContext, origin: string | null): Promise<Reason | null> {
  const { branch } = context;
  const { request } = branch.saved;
  if (branch.workspace.worktree.isNew) return null;

  const stop = await adoptWorktree(branch, { isStartedByHand: isCheckOrContinue(request) });
  if (request.kind === "check") {
    const violation = await findRuleViolation(branch);
    if (violation) return violation;
  }

  await saveAndCatchUp(context, stop, origin);
  return null;
}

/** Saves the edits that are in the worktree, for a command that does no further work on the ticket. */
export async function recoverFiles(context: DeliveryContext, adoption: Adoption): Promise<void> {
  const { branch } = context;
  if (branch.workspace.worktree.isNew) return;

  const stop = await adoptWorktree(branch, adoption);
  await saveAndCatchUp(context, stop, branch.spec.origin);
}

/**
 * Takes over a worktree that exists already, and throws if a person is still working in it.
 * Returns the explanation for the checkpoint that will save any edits there.
 */
export async function adoptWorktree(branch: TicketBranch, adoption: Adoption): Promise<Stop> {
  const { spec, runtime } = branch;
  const { worktree } = branch.workspace;

  // An earlier agent may have made some of its files unreadable. The permissions are restored so that they can be
  // saved.
  await grantAccessToTree(worktree.path);

  const branchTip = (await branch.currentTip()) ?? branch.position.tip;
  worktree.record ??= {
    ...newRecord(worktree, spec.base, branchTip, false),
    state: "idle",
    ...noteTicket(branch.saved, runtime.secrets),
  };

  const wasKilled = worktree.record.state === "working";
  if (wasKilled) await rm(join(worktree.gitDir, "index.lock"), { force: true });

  const paused = await findPausedOperation(worktree);
  if (paused) {
    throw new WorktreeTaken(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
  }
  await reconcileWithIndex(branch, branchTip, adoption);

  if (wasKilled) return { code: "killed", message: "The run was killed, and its work was recovered afterwards." };
  return { code: "found", message: "Uncommitted edits were found in the worktree, and saved." };
}

/** Uses git's index to tell which commit the worktree's files are based on, and deals with staged changes. */
async function reconcileWithIndex(
  branch: TicketBranch,
  branchTip: string,
  { isStartedByHand }: Adoption,
): Promise<void> {
  const { repo, reporter } = branch;
  const { worktree } = branch.workspace;
  const filesAt = branch.position.tip;

  // If a person has committed in the worktree, the index and the files have moved along with the branch.
  if (await indexMatches(branch, branchTip)) {
    await branch.noteTip(branchTip);
    return;
  }

  if (isStartedByHand && branchTip === filesAt) {
    const warnings = await saveStagedAndResetIndex(repo, worktree, branchTip);
    reporter.warn(...warnings);
    return;
  }

  // If a person has moved the branch from another checkout, the index is still at the commit that the files came from.
  if (await indexMatches(branch, filesAt)) return;
  throw new WorktreeTaken(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
}

async function indexMatches({ repo, workspace }: TicketBranch, commit: string): Promise<boolean> {
  const answer = await gitIn(repo, workspace.worktree).runOrNull(["diff-index", "--cached", "--quiet", commit, "--"]);
  return answer !== null;
}

/** Saves the edits, and then merges in any commits that somebody has added to the branch. */
async function saveAndCatchUp(context: DeliveryContext, stop: Stop, origin: string | null): Promise<void> {
  const { branch } = context;
  const wasSaved = await saveUnfinished(context, stop, origin);
  if (wasSaved) branch.reporter.notice(stop.message);

  const branchTip = await branch.currentTip();
  await branch.mergeIn(branchTip ?? branch.position.tip);
}

/** Finds a static check's failure that would keep the worktree's files off the branch. */
async function findRuleViolation(branch: TicketBranch): Promise<Reason | null> {
  const outcomes = await retryIfPruned(branch.repo, async () => {
    const files = await branch.snapshot();
    const change = await changeOfFiles(branch, files);
    return runStaticChecks(change);
  });

  const failures = failuresOf(outcomes);
  const violation = failures.find(({ setsWorkAside }) => setsWorkAside);
  if (!violation) return null;

  branch.reporter.recordChecks(outcomes);
  return combinedReason(violation, failures);
}
