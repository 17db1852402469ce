// What a killed run or a person has left in a worktree.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { TicketBranch } from "../branch/branch.js";
import { failuresOf } from "../checks/check.js";
import { changeOfFiles } from "../checks/measure.js";
import { runStaticChecks } from "../checks/static.js";
import { isByHand } from "../contract/request.js";
import type { Reason } from "../contract/result.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { againIfPruned } from "../git/refs/pins.js";
import { gitIn } from "../git/repository.js";
import type { Stop } from "../state/store/message.js";
import { newRecord } from "../state/store/record.js";
import { noteTicket } from "../state/store/saved-ticket.js";
import { grantAccessToTree } from "../system/access.js";
import { pausedOperation } from "../worktree/cleanup/dirty-check.js";
import { WorktreeTaken } from "../worktree/create.js";
import { keepStaged } from "../worktree/stray-edits.js";
import { reasonFor } from "./agent/attempts.js";
import { saveUnfinished } from "./unfinished.js";

/** With `isTakenOver`, the person who may have staged some edits is the one who is asking. */
interface Adoption {
  isTakenOver: boolean;
}

/**
 * Saves the files that a round finds. `origin` is that of the ticket which had the worktree last. For `check`, edits
 * that break a rule stay where the person can mend them, and this gives the reason.
 */
export async function saveFoundFiles(context: DeliveryContext, origin: string | null): Promise<Reason | null> {
  const { branch } = context;
  const { request } = branch.saved;
  if (branch.workspace.worktree.isNew) return null;

  const stop = await adoptWorktree(branch, { isTakenOver: isByHand(request) });
  const broken = request.kind === "check" ? await brokenRule(branch) : null;
  if (!broken) await save(context, stop, origin);
  return broken;
}

/** The same for a command that starts no round of its own. */
export async function recoverFiles(context: DeliveryContext, adoption: Adoption): Promise<void> {
  const { branch } = context;
  if (branch.workspace.worktree.isNew) return;
  await save(context, await adoptWorktree(branch, adoption), branch.spec.origin);
}

/** Finds which commit the files go on from, and says why any edits there are not saved. */
export async function adoptWorktree(branch: TicketBranch, { isTakenOver }: Adoption): Promise<Stop> {
  const { repo, spec, runtime, reporter } = branch;
  const { worktree } = branch.workspace;
  // Whatever an earlier agent left unreadable is work like the rest.
  await grantAccessToTree(worktree.path);
  const filesAt = branch.position.tip;
  const tip = (await branch.currentTip()) ?? filesAt;
  worktree.record ??= {
    ...newRecord(worktree, spec.base, tip, false),
    state: "idle",
    ...noteTicket(branch.saved, runtime.secrets),
  };
  const wasKilled = worktree.record.state === "working";
  if (wasKilled) await rm(join(worktree.gitDir, "index.lock"), { force: true });

  const paused = await pausedOperation(worktree);
  if (paused)
    throw new WorktreeTaken(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);

  const indexHas = async (commit: string): Promise<boolean> =>
    (await gitIn(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
  // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
  if (await indexHas(tip)) await branch.noteTip(tip);
  else if (isTakenOver && tip === filesAt) reporter.warn(...(await keepStaged(repo, worktree, tip)));
  else if (!(await indexHas(filesAt)))
    throw new WorktreeTaken(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);

  return wasKilled
    ? { code: "killed", message: "The run was killed, and its work was recovered afterwards." }
    : { code: "found", message: "These edits were found in the worktree." };
}

async function save(context: DeliveryContext, stop: Stop, origin: string | null): Promise<void> {
  const { branch } = context;
  if (await saveUnfinished(context, stop, origin)) branch.reporter.notice(stop.message);
  await branch.mergeIn((await branch.currentTip()) ?? branch.position.tip);
}

async function brokenRule(branch: TicketBranch): Promise<Reason | null> {
  const check = async () => runStaticChecks(await changeOfFiles(branch, await branch.snapshot()));
  const outcomes = await againIfPruned(branch.repo, check);
  const failures = failuresOf(outcomes);
  const broken = failures.find(({ holdsWork }) => holdsWork);
  if (!broken) return null;

  branch.reporter.checked(outcomes);
  return reasonFor(broken, failures);
}
