import { islands } from "./graph.js";
import type { Planned } from "./plan.js";

/**
 * Splits the tickets that have work to do into at most `most` lists of about one size. Tickets that depend on each
 * other stay in one list, since a job cannot wait for another. Such a group is left out if none of it `hasWork`.
 */
export function shardsOf(
  plan: readonly Planned[],
  most: number,
  hasWork: (planned: Planned) => boolean = () => true,
): Planned[][] {
  const runnable = plan.filter(({ reason }) => !reason);
  const linked = islands(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
  const groups = linked.filter((group) => group.some(hasWork));
  const shards = Array.from({ length: Math.min(most, groups.length) }, (): Planned[] => []);
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const lightest = shards.reduce((least, shard) => (shard.length < least.length ? shard : least));
    for (const planned of group) lightest.push(planned);
  }
  const rank = new Map(runnable.map((planned, index) => [planned, index]));
  return shards.map((shard) => shard.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0)));
}
