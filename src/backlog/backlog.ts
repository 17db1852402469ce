import type { Dependency } from "../brief/brief.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { branchOf, idKey } from "../contract/ticket.js";
import { branchNameOf } from "../git/base.js";
import type { OutputCheck, RunContext } from "../pipeline/context.js";
import { announce, type Outcome, ticketResult } from "../pipeline/result.js";
import { runTicket } from "../pipeline/run-ticket.js";
import { endingAt } from "../state/read/commits.js";
import { claimBranch } from "../state/store/claims.js";
import { allRecords, type WorktreeRecord } from "../state/store/record.js";
import { abortReason } from "../system/deadline.js";
import type { Planned } from "../tickets/plan.js";
import { cleanupWorktree } from "../worktree/cleanup/cleanup.js";
import { registeredIn } from "../worktree/registry.js";
import { schedule } from "./schedule.js";
import { Stacks } from "./stacks.js";

/** Runs a plan, and gives the results in its order. */
export async function runBacklog(
  run: RunContext,
  plan: readonly Planned[],
  outputCheckOf?: (id: string) => OutputCheck | undefined,
): Promise<TicketResult[]> {
  const { repo, options, secrets, pools } = run.runtime;
  const results = new Map<Planned, TicketResult>();
  const summaries = new Map<string, string>();
  const skip = (planned: Planned, outcome: Outcome): void =>
    void results.set(planned, announce(run.emit, ticketResult(planned, outcome, secrets, run.agents.budget)));

  const records = new Map((await allRecords(repo)).map((each) => [each.branch, each]));
  for (const planned of plan) {
    const { reason, id, warning } = planned;
    const left = reason?.code === "done" && records.get(branchOf(id, options.branchPrefix));
    const warnings = warning ? [warning] : [];
    if (reason) skip(planned, { ...(left && (await cleanUpLeftover(run, left, warnings))), reason, warnings });
  }

  const dependenciesOf = async ({ dependsOn }: Planned): Promise<Dependency[]> => {
    const dependencies: Dependency[] = [];
    for (const id of dependsOn) {
      const commit = run.landed.find(id)?.commit;
      const summary = summaries.get(idKey(id)) || (commit && (await endingAt(repo.git, commit))?.body);
      if (summary) dependencies.push({ id, summary });
    }
    return dependencies;
  };

  const runnable = plan.filter(({ reason }) => !reason);
  pools?.worktrees.limitDemand(runnable.length);
  const stacks = options.stack ? new Stacks(runnable) : null;
  await schedule(runnable, options.concurrency, {
    waitsFor: ({ waitsFor }) => waitsFor,
    skip: (planned, dependency) => skip(planned, { reason: whyBlocked(run, results.get(dependency) as TicketResult) }),
    run: async (planned, permit) => {
      const reason = stopOf(run) ?? stacks?.whyWaiting(planned) ?? null;
      if (reason || !planned.ticket) {
        skip(planned, { reason });
        return false;
      }
      const result = await runTicket({ ...planned.ticket, dependsOn: planned.dependsOn }, run, {
        // With one permit, each ticket starts on the last one's work, and none can conflict.
        permit: options.concurrency > 1 ? permit : null,
        request: planned.request,
        standing: planned.standing,
        stackPlace: stacks?.placeOf(planned),
        dependencies: () => dependenciesOf(planned),
        outputCheck: outputCheckOf?.(planned.id),
      });
      results.set(planned, result);
      summaries.set(idKey(planned.id), result.summary);
      return stacks?.add(planned, result) || unblocksDependents(result);
    },
  });
  await run.queue?.untilIdle();
  return plan.flatMap((planned) => results.get(planned) ?? []);
}

function stopOf({ signal, agents }: RunContext): Reason | null {
  return abortReason(signal) ?? agents.budget.exhausted;
}

/** A ticket with no branch is a report. */
function unblocksDependents({ status, reason, landedOn, branch }: TicketResult): boolean {
  return reason?.code === "done" || (status === "succeeded" && (landedOn !== null || branch === null));
}

function whyBlocked(run: RunContext, { id, status, reason }: TicketResult): Reason {
  if (status === "cancelled" && reason) return stopOf(run) ?? reason;
  const message =
    status === "succeeded"
      ? `This ticket waits for ${id} to land on ${branchNameOf(run.runtime.repo, run.base)}. Merge that, and run this ticket again.`
      : `This ticket depends on ${id}, which ${status === "failed" ? "failed" : `was ${status}`} (${reason?.code}).`;
  return { code: "blocked", message };
}

async function cleanUpLeftover(
  { runtime, base }: RunContext,
  record: WorktreeRecord,
  warnings: string[],
): Promise<Partial<TicketResult>> {
  const { branch, path } = record;
  await using claim = runtime.options.keep ? null : await claimBranch(runtime.repo, branch);
  // A kill may have come between the removal of the worktree and that of its branch.
  const isRegistered = (await registeredIn(runtime.repo)).some((checkout) => checkout.path === path);
  const warn = (message: string): void => void warnings.push(message);
  const request = { branch, path: isRegistered || !record.madeBranch ? path : null, base, warn };
  return {
    branch,
    worktreePath: path,
    cleanup: claim && (await cleanupWorktree(runtime.repo, request)),
  };
}
