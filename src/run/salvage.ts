import { join } from "node:path";
import type { Options } from "../contract/options.js";
import type { Reason, RunResult } from "../contract/result.js";
import { branchOf, type Ticket } from "../contract/ticket.js";
import { requireBase } from "../git/base.js";
import type { Repository } from "../git/repository.js";
import { RESULT_FILE } from "../report/recorder.js";
import { entryAt } from "../system/files.js";
import { reapScratch } from "../system/scratch.js";
import { claimBranch, readRecord } from "../worktree/record.js";
import type { Door } from "./door.js";
import { Job, reasonOf } from "./job.js";
import { openMachine, scratchOf } from "./machine.js";
import { finishRun, openRun, type RunIdentity } from "./open-run.js";
import { describeBranch, publishUnfinished } from "./publish.js";
import { openWorkspace } from "./resume.js";

export interface Casualty extends RunIdentity {
  ticket: Ticket;
}

/** Saves and publishes the work of a run that was killed or ran out of disk. Null if the run ended in good order. */
export async function salvage(
  options: Options,
  repo: Repository,
  door: Door,
  casualty: Casualty,
): Promise<RunResult | null> {
  const { ticket, ...identity } = casualty;
  const branch = branchOf(ticket.id, options.branchPrefix);
  await using claim = await claimBranch(repo, branch);
  const record = claim && options.deliver !== "report" ? await readRecord(repo, branch) : null;
  const hasResult = await entryAt(join(identity.reportDir, RESULT_FILE));
  if (hasResult && (record?.state ?? "idle") === "idle") return null;

  // First, since it may be what fills the disk.
  await reapScratch(scratchOf(options, door.host));
  const run = openRun(
    identity,
    await openMachine(options, door, repo),
    repo,
    await requireBase(repo, options.base),
    door,
  );
  using job = new Job(ticket, run);
  job.result.costUsd = null;
  let reason: Reason = hasResult
    ? {
        code: "disk-full",
        message: "The run could not save its work, which was recovered afterwards. Run it again to go on.",
      }
    : { code: "signal", message: "The run was killed. Run it again to go on from what was recovered." };
  try {
    if (record) {
      job.result.branch = branch;
      await using workspace = await openWorkspace(job, branch);
      await publishUnfinished(workspace);
      await describeBranch(workspace);
      if (!options.keep) job.result.cleanup = await workspace.cleanUp();
    }
  } catch (error) {
    reason = reasonOf(error);
  }
  return await finishRun(run, [job.finish(reason)]);
}
