// Carries out the search within its time, and makes sure that a failure is due to a hunk and not to the command.

import { isDeepStrictEqual } from "node:util";
import type { CommandRun } from "../../contract/evidence.js";
import { stopwatch } from "../../system/deadline.js";
import type { TestCommands } from "./commands.js";
import type { Hunk } from "./hunks.js";
import { type HunkVerdict, nextGroup, nextTakenBack, startSearch, withOutcome } from "./search.js";
import { describeHunks, type TestRun, type TestRunner } from "./test-runner.js";

// A run counts as hung once it has taken both this many times the usual time, and this share of all the time.
const HANG_FACTOR = 5;
const HANG_SHARE = 0.1;
const MIN_HANG_MS = 2000;

const FLAKY =
  "The tests both passed and failed on the same files, so `hunk-proof` counts no hunk as needed. They may be flaky.";

export interface TrialPlan {
  hunks: readonly Hunk[];
  commands: TestCommands;
  /** The commands that have just passed on the whole work. */
  verifyRuns: readonly CommandRun[];
  /** Whether `verify` has both failed and passed on the work. */
  isFlaky: boolean;
  budgetMs: number;
  /** Aborts when the time is up, or the ticket is stopped. */
  signal: AbortSignal;
}

/** Commands that pass on the whole work, and how long they take there. */
interface Baseline {
  commands: readonly string[];
  durationMs: number;
}

export class Trials {
  /** The verdicts so far, on the first of the hunks. */
  verdicts: readonly HunkVerdict[] = [];
  readonly warnings: string[] = [];
  private readonly elapsed = stopwatch();

  constructor(
    private readonly runner: Pick<TestRunner, "run">,
    private readonly plan: TrialPlan,
  ) {}

  async run(): Promise<void> {
    const baseline = await this.findBaseline();
    if (!baseline) return;

    const lastRun = await this.search(baseline);
    this.warnOfUnanswered();
    if (!this.verdicts.includes("needed")) return;

    let isReliable = !this.plan.isFlaky;
    if (isReliable && lastRun?.outcome !== "pass") isReliable = await this.stillPasses(baseline);
    if (isReliable) return;

    this.verdicts = this.verdicts.map((verdict) => (verdict === "needed" ? "not-tried" : verdict));
    this.warnings.push(FLAKY);
  }

  private async findBaseline(): Promise<Baseline | null> {
    const { preferred, fallback } = this.plan.commands;
    const onWork = await this.runOnWork(preferred);
    if (onWork.outcome === "pass") return { commands: preferred, durationMs: onWork.durationMs };
    if (onWork.outcome === "unknown") return null;

    const hasFallback = fallback.length > 0 && !isDeepStrictEqual(fallback, preferred);
    const second = hasFallback ? await this.runOnWork(fallback) : null;
    const isUsable = second?.outcome === "pass";

    const consequence = isUsable ? "ran `verify` in its place" : "tried no hunk";
    const log = onWork.log ? ` Its output is in the report folder, in ${onWork.log}.` : "";
    this.warnings.push(`The test command fails on the work itself, so \`hunk-proof\` ${consequence}.${log}`);
    return isUsable ? { commands: fallback, durationMs: second.durationMs } : null;
  }

  private async runOnWork(commands: readonly string[]): Promise<TestRun> {
    const { verifyRuns, signal } = this.plan;
    const verified = verifyRuns.map(({ command }) => command);
    if (isDeepStrictEqual(commands, verified)) {
      const durationMs = verifyRuns.reduce((sum, run) => sum + run.durationMs, 0);
      return { outcome: "pass", durationMs, log: null };
    }

    if (signal.aborted) return { outcome: "unknown", durationMs: 0, log: null };
    return this.runner.run({ commands, takenBack: [], group: [], limitMs: 0 });
  }

  /** Returns the last run that was not cut off. */
  private async search(baseline: Baseline): Promise<TestRun | null> {
    const { hunks, signal } = this.plan;
    const pick = (indexes: number[]): Hunk[] => indexes.flatMap((index) => hunks[index] ?? []);

    let search = startSearch(hunks.length, this.affordableRuns(baseline));
    let lastRun: TestRun | null = null;
    while (search.verdicts.length < hunks.length && this.affordableRuns(baseline) >= 1) {
      const run = await this.runWithout(baseline, pick(nextTakenBack(search)), pick(nextGroup(search)));
      if (run.outcome === "unknown" && signal.aborted) break;

      search = withOutcome(search, run.outcome);
      this.verdicts = search.verdicts;
      lastRun = run;
    }
    return lastRun;
  }

  /** The tests may have begun to fail for a reason of their own, such as a service that has gone down. */
  private async stillPasses(baseline: Baseline): Promise<boolean> {
    if (this.affordableRuns(baseline) < 1) return true;

    const { outcome } = await this.runWithout(baseline, [], []);
    return outcome !== "fail";
  }

  private runWithout({ commands, durationMs }: Baseline, takenBack: Hunk[], group: Hunk[]): Promise<TestRun> {
    const limitMs = Math.max(MIN_HANG_MS, HANG_FACTOR * durationMs, HANG_SHARE * this.plan.budgetMs);
    return this.runner.run({ commands, takenBack, group, limitMs });
  }

  private affordableRuns({ durationMs }: Baseline): number {
    if (this.plan.signal.aborted) return 0;
    return (this.plan.budgetMs - this.elapsed()) / Math.max(1, durationMs);
  }

  private warnOfUnanswered(): void {
    const hunks = this.plan.hunks.filter((_, index) => this.verdicts[index] === "not-tried");
    if (hunks.length === 0) return;

    this.warnings.push(
      `The tests hung or ran out of memory without ${describeHunks(hunks)}, so \`hunk-proof\` counts that as not tried.`,
    );
  }
}
