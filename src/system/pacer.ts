export interface Pace {
  firstMs: number;
  growth: number;
  longestMs: number;
}

/** Does the newest of the tasks that it is offered, one at a time, with a growing pause after each. */
export class Pacer {
  private pauseMs: number;
  private next: (() => Promise<void>) | null = null;
  private running: Promise<void> | null = null;
  private pause: NodeJS.Timeout | undefined;

  constructor(private readonly pace: Pace) {
    this.pauseMs = pace.firstMs;
  }

  /** The task must not reject. */
  offer(task: () => Promise<void>): void {
    this.next = task;
    if (!this.running) this.takeNext();
  }

  /** Drops what has not begun, and waits for what has. */
  async stop(): Promise<void> {
    this.next = null;
    await this.running;
    clearTimeout(this.pause);
  }

  private takeNext(): void {
    const task = this.next;
    this.next = null;
    this.running =
      task?.().then(() => {
        this.pause = setTimeout(() => this.takeNext(), this.pauseMs).unref();
        this.pauseMs = Math.min(this.pauseMs * this.pace.growth, this.pace.longestMs);
      }) ?? null;
  }
}
