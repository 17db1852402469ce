/** The right to be one of the tickets that work at once. */
export interface Permit {
  /** Lets another ticket work while this one waits for something else. */
  release(): void;
  acquire(): Promise<void>;
}

/** Hands out a fixed number of permits, lowest rank first. */
export class Semaphore {
  private free: number;
  /** Highest rank first, so that the next to go is at the end. */
  private readonly waiting: { rank: number; admit(): void }[] = [];
  private isSorted = true;

  constructor(count: number) {
    this.free = count;
  }

  permitFor(rank: number): Permit {
    let isHeld = false;
    let isUnderWay = false;
    return {
      release: () => {
        if (!isHeld) return;
        isHeld = false;
        this.free += 1;
        this.grantSoon();
      },
      acquire: async () => {
        if (isHeld) return;
        // Work that is under way goes before any that has not begun.
        await new Promise<void>((admit) => this.queue(isUnderWay ? -1 : rank, admit));
        isHeld = isUnderWay = true;
      },
    };
  }

  private queue(rank: number, admit: () => void): void {
    this.waiting.push({ rank, admit });
    this.isSorted = false;
    this.grantSoon();
  }

  /** Not at once: the dependents of a ticket that has just ended must get into the queue first. */
  private grantSoon(): void {
    setImmediate(() => {
      if (!this.isSorted) this.waiting.sort((a, b) => b.rank - a.rank);
      this.isSorted = true;
      for (; this.free > 0 && this.waiting.length > 0; this.free -= 1) this.waiting.pop()?.admit();
    });
  }
}
