import { planRun, type RunPlan } from "../backlog/plan.js";
import type { PlanResult } from "../contract/command-results.js";
import type { Options } from "../contract/options/options.js";
import { RESULT_VERSION, type Reason } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { formatList } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import type { PlannedTicket } from "../tickets/plan.js";
import { splitIntoShards } from "../tickets/shards.js";
import type { Caller } from "./caller.js";

/** Runs `offshoot plan`, which says what a run would do with each ticket. */
export async function planCommand(options: Options, repo: Repo, caller: Caller): Promise<PlanResult> {
  const runPlan = await planRun(options, repo, caller, { readsPulls: true });
  const { plan, warnings } = runPlan;

  const tickets = plan.map((planned) => {
    const { id, title, source, state, dependsOn } = planned;
    const reason = planned.reason ?? findReasonToWait(planned, options);
    return { id, title, source, state, dependsOn, reason };
  });

  return {
    version: RESULT_VERSION,
    tickets,
    matrix: options.shards ? jobMatrixOf(runPlan, options.shards) : null,
    warnings: [...warnings, ...plan.flatMap(warningsOfTicket)],
  };
}

/**
 * Returns 1 if a ticket cannot be read. A workflow starts no job for such a ticket, so this is its only chance to fail
 * because of it.
 */
export function exitCodeOfPlan({ tickets }: PlanResult): number {
  return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}

function findReasonToWait({ waitsFor }: PlannedTicket, options: Options): Reason | null {
  if (waitsFor.length === 0) return null;

  const dependencies = formatList(waitsFor.map(({ id }) => id));
  const waitsUntil = (event: string): Reason => ({
    code: "blocked",
    message: `This ticket waits for ${dependencies} ${event}.`,
  });

  const { commits, opensPull, movesBase } = deliveryRules(options);
  if (!commits) return waitsUntil("to give a report");
  if (movesBase) return waitsUntil("to land");
  if (opensPull && options.stack) return waitsUntil("to have a pull request");
  return waitsUntil("to land, so it can start only in a later run");
}

/**
 * Splits the tickets among the parallel jobs of a GitHub workflow. A job looks up pull requests only for the tickets
 * that it is given. So if a dependency counts as done only because of its pull request, the job is given that
 * ticket too, or it would think the dependency unfinished.
 */
function jobMatrixOf({ plan, planWithoutPulls }: RunPlan, maxShards: number): PlanResult["matrix"] {
  const idsToRun = new Set(plan.filter(({ reason }) => !reason).map(({ id }) => id));
  const shards = splitIntoShards(planWithoutPulls, maxShards, ({ id }) => idsToRun.has(id));
  return { only: shards.map((shard) => shard.map(({ id }) => id).join()) };
}

/** Returns the warnings that a run would show when it starts this ticket. */
function warningsOfTicket({ id, ticket, reason }: PlannedTicket): string[] {
  if (!ticket || reason) return [];
  return ticket.warnings.map((warning) => `${id}: ${warning}`);
}
