import { formatList } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { retryIfPruned } from "../../git/refs/pins.js";
import { editTree } from "../../git/trees.js";
import { Reporter } from "../../report/reporter.js";
import { MemoryLimit } from "../../sandbox/memory.js";
import { runShell } from "../../sandbox/shell.js";
import { Deadline } from "../../system/deadline.js";
import { CleanCheckout } from "../../workspace/clean-checkout.js";
import { setUp } from "../../workspace/set-up.js";
import { CheckoutPool } from "../../worktree/checkout-pool.js";
import type { Candidate } from "../run-verify.js";
import type { Verifier } from "../verify.js";
import { editsToTakeBack, formatRange, type Hunk, rangesOf } from "./hunks.js";
import type { Outcome } from "./search.js";

const MAX_RANGES_IN_STEP = 3;

export interface TestRun {
  outcome: Outcome;
  /** How long the test commands took, without the checkout and `setup`. */
  durationMs: number;
  /** The log's path in the report folder. */
  log: string | null;
}

export interface RunRequest {
  commands: readonly string[];
  takenBack: readonly Hunk[];
  /** Those of `takenBack` that this run is about. */
  group: readonly Hunk[];
  /** The time that the test commands may take together. 0 is no limit. */
  limitMs: number;
}

type Finished = Omit<TestRun, "log"> & { output: string[] };

/** Runs the tests on the work without some of its hunks. Each run has a clean checkout, so none sees another's build. */
export class TestRunner implements AsyncDisposable {
  /** The run's own pool is left alone, since the merge queue may be waiting for a checkout from it. */
  private readonly pool: CheckoutPool;

  constructor(
    private readonly verifier: Verifier,
    private readonly candidate: Candidate,
    /** The command `fix`, if generated files must be brought up to date before the tests. */
    private readonly fix: string | null,
  ) {
    this.pool = new CheckoutPool(candidate.runtime.scratch);
  }

  async run(request: RunRequest): Promise<TestRun> {
    const { runtime, settings } = this.candidate;
    const title = (hunks: readonly Hunk[], maxRanges: number): string =>
      hunks.length > 0 ? `without ${describeHunks(hunks, maxRanges)}` : "with all hunks";
    settings.reporter.step("checks", `hunk-proof: tests ${title(request.group, MAX_RANGES_IN_STEP)}`);

    const candidate = await this.candidateWithout(request.takenBack);
    const { outcome, durationMs, output } = await this.runInCheckout(candidate, request);

    const heading = runtime.secrets.mask(`The tests ${title(request.takenBack, Infinity)}: ${outcome}`);
    const log = settings.reporter.saveLog("hunk-proof", [heading, ...output].join("\n\n"));
    return { outcome, durationMs, log };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool[Symbol.asyncDispose]();
  }

  private async candidateWithout(hunks: readonly Hunk[]): Promise<Candidate> {
    const { commit, runtime, settings, fork, signal } = this.candidate;
    const { repo, scratch, pools, options } = runtime;
    const without = await retryIfPruned(repo, async () => {
      const tree = await editTree(repo.git, commit.tree, editsToTakeBack(hunks), scratch);
      return { ...commit, tree, id: await commitTree(repo, tree, [fork], commit.message) };
    });

    // Reaching the ticket's own memory limit would fail the ticket.
    const memory = new MemoryLimit(options.maxMemory);
    // What `setup` and `cache` have to say was said when `verify` ran.
    const reporter = new Reporter(() => {});
    return {
      ...this.candidate,
      commit: without,
      runtime: { ...runtime, pools: pools && { ...pools, clean: this.pool } },
      settings: { ...settings, memory, reporter },
      signal: AbortSignal.any([signal, memory.signal]),
    };
  }

  private async runInCheckout(candidate: Candidate, request: RunRequest): Promise<Finished> {
    const { commit, runtime, settings, fork, baseAtStart, signal } = candidate;
    const cache = await this.verifier.cacheFor(candidate);
    if (signal.aborted) return { outcome: "unknown", durationMs: 0, output: [] };

    await using clean = await CleanCheckout.open(runtime, settings, commit.id);
    clean.shownBase = fork;

    const { failure } = await setUp(runtime, clean, clean.checkout, {
      commit: commit.id,
      fork,
      baseAtStart,
      cache,
      signal,
    });
    if (signal.aborted) return { outcome: "unknown", durationMs: 0, output: [] };
    if (failure) return { outcome: "fail", durationMs: 0, output: [failure.message] };

    // `fix` may fail on the base too, so only the tests decide.
    if (this.fix) await runShell(clean.launch(runtime.options.allowHosts), this.fix, runtime.secrets, signal);
    return await runCommands(clean, candidate, request);
  }
}

/** Unlike in `verify`, a command may change tracked files, as a build does when a hunk of its input is gone. */
async function runCommands(clean: CleanCheckout, candidate: Candidate, request: RunRequest): Promise<Finished> {
  const { options, secrets } = candidate.runtime;
  using limit = new Deadline(request.limitMs, null);
  const signal = AbortSignal.any([candidate.signal, limit.signal]);

  const output: string[] = [];
  let durationMs = 0;
  for (const command of request.commands) {
    const result = await runShell(clean.launch(options.allowHosts), command, secrets, signal);
    output.push(`$ ${secrets.mask(command)}\n${result.log}`);
    durationMs += result.durationMs;

    // A test runner that is told to stop may exit with any code, even 0.
    if (signal.aborted) return { outcome: "unknown", durationMs, output };
    if (result.code !== 0) return { outcome: "fail", durationMs, output };
  }
  return { outcome: "pass", durationMs, output };
}

export function describeHunks(hunks: readonly Hunk[], maxRanges?: number): string {
  return formatList(rangesOf(hunks).map(formatRange), maxRanges);
}
