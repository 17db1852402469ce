import { type Permit, Semaphore } from "../system/semaphore.js";

interface Work<T> {
  waitsFor(item: T): readonly T[];
  /** Runs an item, and says whether the items that depend on it may start. This must not throw. */
  run(item: T, permit: Permit): Promise<boolean>;
  /** This is called in place of `run` for an item whose dependency did not succeed. */
  skip(item: T, dependency: T): void;
}

/**
 * Runs each item once its dependencies have succeeded, `concurrency` at a time. Earlier items go first.
 * In `items`, each item must come after all the items that it waits for.
 */
export async function schedule<T>(items: readonly T[], concurrency: number, work: Work<T>): Promise<void> {
  const semaphore = new Semaphore(concurrency);
  const outcomes = new Map<T, Promise<boolean>>();

  const runItem = async (item: T, rank: number): Promise<boolean> => {
    const dependencies = work.waitsFor(item);
    const results = await Promise.all(dependencies.map((each) => outcomes.get(each)));
    const failed = dependencies.find((_, index) => !results[index]);
    if (failed !== undefined) {
      work.skip(item, failed);
      return false;
    }

    const permit = semaphore.permitFor(rank);
    await permit.acquire();
    return work.run(item, permit).finally(permit.release);
  };

  for (const [rank, item] of items.entries()) outcomes.set(item, runItem(item, rank));
  await Promise.all(outcomes.values());
}
