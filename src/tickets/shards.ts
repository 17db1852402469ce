import { connectedComponents } from "./graph.js";
import type { PlannedTicket } from "./plan.js";

/**
 * Splits the runnable tickets into at most `maxShards` lists of similar size, one for each CI job. Tickets that depend
 * on each other stay in one list, since a job cannot wait for another job. A group of linked tickets is left out if
 * `hasWork` is false for all of them.
 */
export function splitIntoShards(
  plan: readonly PlannedTicket[],
  maxShards: number,
  hasWork: (planned: PlannedTicket) => boolean = () => true,
): PlannedTicket[][] {
  const runnable = plan.filter(({ reason }) => !reason);
  const graph = new Map(runnable.map((planned) => [planned, planned.waitsFor]));
  const groups = connectedComponents(graph).filter((group) => group.some(hasWork));
  groups.sort((a, b) => b.length - a.length);

  const shards = Array.from({ length: Math.min(maxShards, groups.length) }, (): PlannedTicket[] => []);
  for (const group of groups) {
    const smallest = shards.reduce((best, shard) => (shard.length < best.length ? shard : best));
    for (const planned of group) smallest.push(planned);
  }

  const positions = new Map(runnable.map((planned, index) => [planned, index]));
  const byPlanOrder = (a: PlannedTicket, b: PlannedTicket): number => (positions.get(a) ?? 0) - (positions.get(b) ?? 0);
  return shards.map((shard) => shard.sort(byPlanOrder));
}
