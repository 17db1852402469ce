import type { Dependency } from "../brief/brief-facts.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { normalizeTicketId, ticketBranchName } from "../contract/ticket.js";
import { branchNameOf } from "../git/base.js";
import type { OutputCheck, RunContext } from "../pipeline/context.js";
import { announceResult, type Outcome, ticketResult } from "../pipeline/result.js";
import { runTicket } from "../pipeline/run-ticket.js";
import { endingAt } from "../state/read/commits.js";
import { claimBranch } from "../state/store/claims.js";
import { allRecords, type WorktreeRecord } from "../state/store/record.js";
import { abortReason } from "../system/deadline.js";
import type { Permit } from "../system/semaphore.js";
import type { PlannedTicket } from "../tickets/plan.js";
import { cleanupWorktree } from "../worktree/cleanup/cleanup.js";
import { readRegisteredCheckouts } from "../worktree/registry.js";
import { PullSlots } from "./pull-slots.js";
import { schedule } from "./schedule.js";
import { Stacks } from "./stacks.js";

type OutputCheckLookup = (id: string) => OutputCheck | undefined;

/** Runs the tickets of a plan, and returns their results in the plan's order. */
export function runBacklog(
  run: RunContext,
  plan: readonly PlannedTicket[],
  outputCheckOf?: OutputCheckLookup,
): Promise<TicketResult[]> {
  return new BacklogRunner(run, plan, outputCheckOf).runAll();
}

class BacklogRunner {
  private readonly results = new Map<PlannedTicket, TicketResult>();
  /**
   * The agent's summary of each ticket that has finished in this run, by normalized ticket id. The agents of tickets
   * that depend on that ticket are shown the summary.
   */
  private readonly summaries = new Map<string, string>();
  private readonly runnable: PlannedTicket[];
  private readonly stacks: Stacks | null;
  private readonly pullSlots: PullSlots | null;

  constructor(
    private readonly run: RunContext,
    private readonly plan: readonly PlannedTicket[],
    private readonly outputCheckOf: OutputCheckLookup | undefined,
  ) {
    this.runnable = plan.filter(({ reason }) => !reason);

    const { stack, maxOpen } = run.runtime.options;
    this.stacks = stack ? new Stacks(this.runnable) : null;
    this.pullSlots = maxOpen > 0 ? new PullSlots(maxOpen) : null;
  }

  async runAll(): Promise<TicketResult[]> {
    const { options, pools } = this.run.runtime;
    await this.reportExcludedTickets();

    pools?.worktrees.limitDemand(this.runnable.length);
    await schedule(this.runnable, options.concurrency, {
      waitsFor: ({ waitsFor }) => waitsFor,
      skip: (planned, dependency) => this.skipBlocked(planned, dependency),
      run: (planned, permit) => this.runOne(planned, permit),
    });

    await this.run.queue?.untilIdle();
    return this.plan.flatMap((planned) => this.results.get(planned) ?? []);
  }

  /**
   * Reports the tickets that the plan will not run, and cleans up any worktree that a finished ticket has left behind.
   */
  private async reportExcludedTickets(): Promise<void> {
    const { repo, options } = this.run.runtime;
    const records = await allRecords(repo);
    const recordsByBranch = new Map(records.map((record) => [record.branch, record]));

    for (const planned of this.plan) {
      const { id, reason, warning } = planned;
      if (!reason) continue;

      const warnings = warning ? [warning] : [];
      let leftover: Partial<TicketResult> = {};
      if (reason.code === "done") {
        const record = recordsByBranch.get(ticketBranchName(id, options.branchPrefix));
        if (record) leftover = await cleanUpLeftover(this.run, record, warnings);
      }
      this.skip(planned, { ...leftover, reason, warnings });
    }
  }

  /** Runs one ticket, and says whether the tickets that depend on it may start. */
  private async runOne(planned: PlannedTicket, permit: Permit): Promise<boolean> {
    const reason = findStopReason(this.run) ?? this.stacks?.findBlockReason(planned) ?? null;
    if (reason || !planned.ticket) {
      this.skip(planned, { reason });
      return false;
    }

    const pullSlot = this.pullSlots?.join();
    const result = await runTicket({ ...planned.ticket, dependsOn: planned.dependsOn }, this.run, {
      // A ticket that is given its permit can release it before it has finished, so that the next ticket starts sooner.
      // With a concurrency of 1 that is not wanted: each ticket should start from the work of the one before it, so
      // that no two can conflict.
      permit: this.run.runtime.options.concurrency > 1 ? permit : null,
      request: planned.request,
      standing: planned.standing,
      pullSlot,
      stackPlace: this.stacks?.placeOf(planned),
      dependencies: () => this.readDependencies(planned),
      outputCheck: this.outputCheckOf?.(planned.id),
    });
    pullSlot?.end(result.status === "skipped" ? undefined : result.pullRequest?.number);
    this.results.set(planned, result);
    this.summaries.set(normalizeTicketId(planned.id), result.summary);

    const canStackOnIt = this.stacks?.recordResult(planned, result) ?? false;
    return canStackOnIt || unblocksDependents(result);
  }

  private async readDependencies({ dependsOn }: PlannedTicket): Promise<Dependency[]> {
    const dependencies: Dependency[] = [];
    for (const id of dependsOn) {
      const summary = await this.readSummary(id);
      if (summary) dependencies.push({ id, summary });
    }
    return dependencies;
  }

  /** Takes a ticket's summary from its result in this run or, failing that, from the commit with which it landed. */
  private async readSummary(id: string): Promise<string | undefined> {
    const fromThisRun = this.summaries.get(normalizeTicketId(id));
    if (fromThisRun) return fromThisRun;

    const commit = this.run.landed.find(id)?.commit;
    if (!commit) return undefined;

    const ending = await endingAt(this.run.runtime.repo.git, commit);
    return ending?.body;
  }

  private skipBlocked(planned: PlannedTicket, dependency: PlannedTicket): void {
    const dependencyResult = this.results.get(dependency) as TicketResult;
    this.skip(planned, { reason: blockedReason(this.run, dependencyResult) });
  }

  private skip(planned: PlannedTicket, outcome: Outcome): void {
    const { runtime, agents, emit } = this.run;
    const result = ticketResult(planned, outcome, runtime.secrets, agents.budget);
    this.results.set(planned, announceResult(emit, result));
  }
}

/** Says why no more tickets may start: the run was told to stop, or its budget is spent. */
function findStopReason({ signal, agents }: RunContext): Reason | null {
  return abortReason(signal) ?? agents.budget.exhausted;
}

function unblocksDependents({ status, reason, landedOn, branch }: TicketResult): boolean {
  if (reason?.code === "done") return true;

  // A ticket with no branch only wrote a report, so there is nothing that has to land.
  return status === "succeeded" && (landedOn !== null || branch === null);
}

/** Explains why a ticket cannot start, given the result of the dependency that blocks it. */
function blockedReason(run: RunContext, { id, status, reason }: TicketResult): Reason {
  if (status === "cancelled" && reason) return findStopReason(run) ?? reason;

  if (status === "succeeded") {
    const base = branchNameOf(run.runtime.repo, run.base);
    const message = `This ticket waits for ${id} to land on ${base}. Merge ${id}, and run this ticket again.`;
    return { code: "blocked", message };
  }

  const outcome = status === "failed" ? "failed" : `was ${status}`;
  return { code: "blocked", message: `This ticket depends on ${id}, which ${outcome} (${reason?.code}).` };
}

async function cleanUpLeftover(
  { runtime, base }: RunContext,
  record: WorktreeRecord,
  warnings: string[],
): Promise<Partial<TicketResult>> {
  const { repo, options } = runtime;
  const { branch, path } = record;
  const notCleaned = { branch, worktreePath: path, cleanup: null };
  if (options.keep) return notCleaned;

  await using claim = await claimBranch(repo, branch);
  if (!claim) return notCleaned;

  // An earlier run may have been killed after it removed the worktree, and before it removed the branch.
  const worktrees = await readRegisteredCheckouts(repo);
  const isOnlyBranchLeft = record.madeBranch && !worktrees.some((worktree) => worktree.path === path);

  const warn = (message: string): void => {
    warnings.push(message);
  };
  const cleanup = await cleanupWorktree(repo, { branch, path: isOnlyBranchLeft ? null : path, base, warn });
  return { branch, worktreePath: path, cleanup };
}
