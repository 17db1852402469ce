import type { Dependency } from "../brief/brief.js";
import type { Crew } from "../brief/catalog.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { branchOf, idKey } from "../contract/ticket.js";
import { readTrailers } from "../git/trailers.js";
import { blankResult, conclude, Job } from "../pipeline/result.js";
import { runTicket } from "../pipeline/run-ticket.js";
import type { Examiner } from "../run/errand.js";
import type { Planned } from "../tickets/plan.js";
import { cleanupWorktree } from "../worktree/cleanup.js";
import { allRecords, claimBranch, type WorktreeRecord } from "../worktree/record.js";
import type { RunContext } from "./context.js";
import { schedule } from "./schedule.js";

/** Runs a plan, and gives the results in its order. `landed` has the base's commit for each id that is in it. */
export async function runBacklog(
  run: RunContext,
  crew: Crew,
  plan: readonly Planned[],
  landed: ReadonlyMap<string, string>,
  examinerOf?: (id: string) => Examiner | undefined,
): Promise<TicketResult[]> {
  const results = new Map<string, TicketResult>();
  const ordered = new Map<Planned, TicketResult>();
  const record = (planned: Planned, result: TicketResult): void => {
    results.set(idKey(planned.id), result);
    ordered.set(planned, result);
  };
  const neverStarted = (planned: Planned, reason: Reason, more: Partial<TicketResult> = {}): void =>
    record(planned, conclude(run, { ...blankResult(planned), ...more }, reason));

  const records = new Map((await allRecords(run.repo)).map((each) => [each.branch, each]));
  for (const planned of plan) {
    if (!planned.reason) continue;
    const left = planned.reason.code === "done" && records.get(branchOf(planned.id, run.options.branchPrefix));
    neverStarted(planned, planned.reason, left ? await cleanUpAfterEarlierRun(run, left) : {});
  }

  const dependenciesOf = async ({ dependsOn }: Planned): Promise<Dependency[]> => {
    const dependencies: Dependency[] = [];
    for (const id of dependsOn) {
      const [result, commit] = [results.get(idKey(id)), landed.get(idKey(id))];
      const summary = result?.summary || (commit ? (await readTrailers(run.repo.git, commit)).body : "");
      if (summary) dependencies.push({ id, summary });
    }
    return dependencies;
  };

  const runnable = plan.filter(({ reason }) => !reason);
  run.pools?.worktrees.limitDemand(runnable.length);
  await schedule(runnable, run.options.concurrency, {
    waitsFor: ({ waitsFor }) => waitsFor,
    skip: (planned, dependency) => neverStarted(planned, whyNotAfter(run, ordered.get(dependency) as TicketResult)),
    run: async (planned, turn) => {
      const stop = stopOf(run);
      if (stop || !planned.ticket) {
        neverStarted(planned, stop as Reason);
        return false;
      }
      using job = new Job({ ...planned.ticket, dependsOn: planned.dependsOn }, run, turn);
      job.examiner = examinerOf?.(planned.id);
      const result = await runTicket(job, crew, () => dependenciesOf(planned));
      record(planned, result);
      return letsDependentsGo(job.run, result);
    },
  });
  return plan.flatMap((planned) => ordered.get(planned) ?? []);
}

function stopOf(run: RunContext): Reason | null {
  return run.signal.aborted ? (run.signal.reason as Reason) : run.budget.exhausted;
}

function letsDependentsGo({ options }: RunContext, { status, reason, landedOn }: TicketResult): boolean {
  return reason?.code === "done" || (status === "succeeded" && (landedOn !== null || options.deliver === "report"));
}

function whyNotAfter(run: RunContext, { id, status, reason }: TicketResult): Reason {
  if (status === "cancelled" && reason) return stopOf(run) ?? reason;
  const message =
    status === "succeeded"
      ? `It waits for ${id} to land on ${run.baseName}. Merge that, and run it again.`
      : `It depends on ${id}, which ${status === "failed" ? "failed" : `was ${status}`} (${reason?.code}).`;
  return { code: "blocked", message };
}

async function cleanUpAfterEarlierRun(
  { repo, base, options }: RunContext,
  { branch, path }: WorktreeRecord,
): Promise<Partial<TicketResult>> {
  await using claim = options.keep ? null : await claimBranch(repo, branch);
  return { branch, worktreePath: path, cleanup: claim && (await cleanupWorktree(repo, { branch, path, base })) };
}
