/** A ticket must hold its permit while it works. That limits how many tickets work at once. */
export interface Permit {
  /** Gives the permit back, so that another ticket can work while this one waits for something else. */
  release(): void;
  acquire(): Promise<void>;
}

interface Waiter {
  rank: number;
  admit(): void;
}

// A ticket that has already started gets this rank, which puts it before every ticket that has not.
const STARTED_RANK = -1;

/** Hands out a fixed number of permits. The waiter with the lowest rank goes first. */
export class Semaphore {
  private freePermits: number;
  /** When sorted, this list has the highest rank first, so that `pop` returns the next waiter. */
  private readonly waiters: Waiter[] = [];
  private isSorted = true;

  constructor(count: number) {
    this.freePermits = count;
  }

  permitFor(rank: number): Permit {
    let isHeld = false;
    let currentRank = rank;

    return {
      release: () => {
        if (!isHeld) return;

        isHeld = false;
        this.freePermits += 1;
        this.scheduleGrant();
      },
      acquire: async () => {
        if (isHeld) return;

        await new Promise<void>((admit) => this.enqueue({ rank: currentRank, admit }));
        isHeld = true;
        currentRank = STARTED_RANK;
      },
    };
  }

  private enqueue(waiter: Waiter): void {
    this.waiters.push(waiter);
    this.isSorted = false;
    this.scheduleGrant();
  }

  /**
   * Lets waiting tickets start on the next turn of the event loop, and not at once. When a ticket ends, that gives the
   * tickets which depended on it time to join the queue, where they may rank first.
   */
  private scheduleGrant(): void {
    setImmediate(() => this.grantFreePermits());
  }

  private grantFreePermits(): void {
    if (!this.isSorted) this.waiters.sort((a, b) => b.rank - a.rank);
    this.isSorted = true;

    while (this.freePermits > 0 && this.waiters.length > 0) {
      this.waiters.pop()?.admit();
      this.freePermits -= 1;
    }
  }
}
