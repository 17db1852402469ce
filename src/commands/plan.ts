import { planRun, type RunPlan } from "../backlog/plan.js";
import type { Options } from "../contract/options/options.js";
import { type PlanResult, RESULT_VERSION, type Reason } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { listed } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import type { Planned } from "../tickets/plan.js";
import { shardsOf } from "../tickets/shards.js";
import type { Caller } from "./caller.js";

/** The `plan` command. */
export async function planCommand(options: Options, repo: Repo, caller: Caller): Promise<PlanResult> {
  const runPlan = await planRun(options, repo, caller, { looksAtPulls: true });
  const { plan, warnings } = runPlan;
  const when = whatIsAwaited(options);
  const waiting = ({ waitsFor }: Planned): Reason | null =>
    waitsFor.length > 0
      ? { code: "blocked", message: `This ticket waits for ${listed(waitsFor.map(({ id }) => id))} ${when}.` }
      : null;
  return {
    version: RESULT_VERSION,
    tickets: plan.map((planned) => {
      const { id, title, source, state, dependsOn, reason } = planned;
      return { id, title, source, state, dependsOn, reason: reason ?? waiting(planned) };
    }),
    matrix: options.shards ? matrixOf(runPlan, options.shards) : null,
    warnings: [...warnings, ...plan.flatMap(warningsOfTicket)],
  };
}

/** A job reads the pull requests only of its own tickets, so it also gets the dependencies that are done by theirs. */
function matrixOf({ plan, planWithoutPulls }: RunPlan, most: number): PlanResult["matrix"] {
  const toRun = new Set(plan.filter(({ reason }) => !reason).map(({ id }) => id));
  const shards = shardsOf(planWithoutPulls, most, ({ id }) => toRun.has(id));
  return { only: shards.map((shard) => shard.map(({ id }) => id).join()) };
}

/** What a ticket needs of one that it depends on. */
function whatIsAwaited(options: Options): string {
  const { commits, opensPull, movesBase } = deliveryRules(options);
  if (!commits) return "to report";
  if (movesBase) return "to land";
  return opensPull && options.stack ? "to have a pull request" : "to land, so for a later run";
}

/** A run gives these when it starts the ticket. */
function warningsOfTicket({ id, ticket, reason }: Planned): string[] {
  if (!ticket || reason) return [];
  return ticket.warnings.map((warning) => `${id}: ${warning}`);
}

/** A ticket that cannot be read is in no shard, so it is the plan that has to be red for it. */
export function exitCodeOfPlan({ tickets }: PlanResult): number {
  return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}
