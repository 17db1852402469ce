interface Pace {
  /** The length of the pause after the first task. */
  firstMs: number;
  /** Each pause is this many times as long as the one before. */
  growth: number;
  longestMs: number;
}

/**
 * Throttles tasks: it runs one at a time, with a growing pause after each. Of the tasks that are offered in the
 * meantime, only the newest runs.
 */
export class Throttle {
  private pauseMs: number;
  private nextTask: (() => Promise<void>) | null = null;
  /** The latest task. This stays set during the pause after the task, and is null only when the throttle is idle. */
  private current: Promise<void> | null = null;
  private pauseTimer: NodeJS.Timeout | undefined;

  constructor(private readonly pace: Pace) {
    this.pauseMs = pace.firstMs;
  }

  /** Schedules a task, in place of any that is still waiting. The task must not reject. */
  offer(task: () => Promise<void>): void {
    this.nextTask = task;
    if (!this.current) this.runNextTask();
  }

  /** Drops the task that is waiting, and waits for the one that is running. */
  async stop(): Promise<void> {
    this.nextTask = null;
    await this.current;
    clearTimeout(this.pauseTimer);
  }

  private runNextTask(): void {
    const task = this.nextTask;
    this.nextTask = null;
    if (!task) {
      this.current = null;
      return;
    }

    this.current = task().then(() => this.startPause());
  }

  private startPause(): void {
    this.pauseTimer = setTimeout(() => this.runNextTask(), this.pauseMs).unref();
    this.pauseMs = Math.min(this.pauseMs * this.pace.growth, this.pace.longestMs);
  }
}
