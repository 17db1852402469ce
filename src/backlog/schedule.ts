/** One of the `concurrency` places in which a ticket works. */
export interface Permit {
  /** Lets another ticket have the place while this one waits for something else. */
  release(): void;
  acquire(): Promise<void>;
}

export interface Work<T> {
  waitsFor(item: T): readonly T[];
  /** Does the item, and says whether its dependents may go on. It does not throw. */
  run(item: T, permit: Permit): Promise<boolean>;
  /** The item will not run, because of this dependency. */
  skip(item: T, dependency: T): void;
}

/**
 * Runs each item once its dependencies have succeeded, `concurrency` at a time. Earlier items go first,
 * and an item must come after all that it waits for.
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

class Semaphore {
  #free: number;
  /** Highest rank first, so that the next to go is at the end. */
  readonly #waiting: { rank: number; admit(): void }[] = [];
  #isSorted = true;

  constructor(count: number) {
    this.#free = count;
  }

  permitFor(rank: number): Permit {
    let isHeld = false;
    let isUnderWay = false;
    return {
      release: () => {
        if (!isHeld) return;
        isHeld = false;
        this.#free += 1;
        this.#fillSoon();
      },
      acquire: async () => {
        if (isHeld) return;
        // Work that is under way goes before any that has not begun.
        await new Promise<void>((admit) => this.#queue(isUnderWay ? -1 : rank, admit));
        isHeld = isUnderWay = true;
      },
    };
  }

  #queue(rank: number, admit: () => void): void {
    this.#waiting.push({ rank, admit });
    this.#isSorted = false;
    this.#fillSoon();
  }

  /** Not at once: the dependents of a ticket that has just ended must get into the queue first. */
  #fillSoon(): void {
    setImmediate(() => {
      if (!this.#isSorted) this.#waiting.sort((a, b) => b.rank - a.rank);
      this.#isSorted = true;
      for (; this.#free > 0 && this.#waiting.length > 0; this.#free -= 1) this.#waiting.pop()?.admit();
    });
  }
}
