export interface Pace {
  firstMs: number;
  growth: number;
  longestMs: number;
}

/** Does the newest of the tasks that it is offered, one at a time, with a growing pause after each. */
export class Pacer {
  readonly #pace: Pace;
  #pauseMs: number;
  #next: (() => Promise<void>) | null = null;
  #running: Promise<void> | null = null;
  #pause: NodeJS.Timeout | undefined;

  constructor(pace: Pace) {
    this.#pace = pace;
    this.#pauseMs = pace.firstMs;
  }

  /** The task must not reject. */
  offer(task: () => Promise<void>): void {
    this.#next = task;
    if (!this.#running) this.#takeNext();
  }

  /** Drops what has not begun, and waits for what has. */
  async stop(): Promise<void> {
    this.#next = null;
    await this.#running;
    clearTimeout(this.#pause);
  }

  #takeNext(): void {
    const task = this.#next;
    this.#next = null;
    this.#running =
      task?.().then(() => {
        this.#pause = setTimeout(() => this.#takeNext(), this.#pauseMs).unref();
        this.#pauseMs = Math.min(this.#pauseMs * this.#pace.growth, this.#pace.longestMs);
      }) ?? null;
  }
}
