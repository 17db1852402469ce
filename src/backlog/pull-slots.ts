import type { PullSlot } from "../pipeline/context.js";

/**
 * Keeps the tickets of one run within `max-open`. A ticket reserves room for its pull request before its agent starts.
 * If the last room is only reserved, the next ticket waits, since the ticket that has it may end without a pull
 * request.
 */
export class PullSlots {
  /** The open pull requests that this run has seen, or has opened itself. */
  private readonly open = new Set<number>();
  /** Each of these promises resolves when a ticket that has reserved room ends. */
  private readonly reservations = new Set<Promise<void>>();
  /** Resolves when every ticket so far has reserved room, or has found that it needs or gets none. */
  private allServed: Promise<unknown> = Promise.resolve();

  constructor(private readonly maxOpen: number) {}

  /** Gives a ticket its place in the line for room. Tickets are served in the order of these calls. */
  join(): PullSlot & { end(openPull: number | undefined): void } {
    const earlierServed = this.allServed;
    const served = deferred();
    const ended = deferred();
    this.allServed = Promise.all([earlierServed, served.promise]);

    return {
      pass: served.resolve,
      reserve: async (listed) => {
        await earlierServed;
        await this.reserve(listed, ended.promise);
        served.resolve();
        return [...this.open];
      },
      end: (openPull) => {
        if (openPull !== undefined) this.open.add(openPull);
        this.reservations.delete(ended.promise);
        served.resolve();
        ended.resolve();
      },
    };
  }

  /** Waits until there is room, which it then reserves, or until it is certain that there is none. */
  private async reserve(listed: readonly number[], ended: Promise<void>): Promise<void> {
    for (const number of listed) this.open.add(number);

    while (this.open.size < this.maxOpen) {
      if (this.open.size + this.reservations.size < this.maxOpen) {
        this.reservations.add(ended);
        return;
      }
      await Promise.race(this.reservations);
    }
  }
}

function deferred(): { promise: Promise<void>; resolve(): void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((resolvePromise) => {
    resolve = resolvePromise;
  });
  return { promise, resolve };
}
