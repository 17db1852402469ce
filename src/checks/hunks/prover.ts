// `hunk-proof` finds the changed lines that no test needs. It takes hunks of the change back, and runs the tests on what
// is left. A failure shows that a hunk is needed, and not that it is tested: the code may only have failed to build.
//
// `find-hunks.ts` says what is tried, `search.ts` in which groups, and `trials.ts` when a failure can be trusted.

import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../contract/errors.js";
import type { HunkProof } from "../../contract/evidence.js";
import { shortSha256 } from "../../contract/ticket.js";
import { formatList } from "../../contract/wording.js";
import { treeOf } from "../../git/refs/refs.js";
import { Deadline, stopwatch } from "../../system/deadline.js";
import type { CommittedChange } from "../change.js";
import { type CheckTools, HASH_LENGTH } from "../check.js";
import { readTests, type Tests, type Work } from "../proof/touched-tests.js";
import { workToProve } from "../proof/work.js";
import { hashOfChange } from "../rejections.js";
import type { Candidate } from "../run-verify.js";
import type { Verifier } from "../verify.js";
import { chooseCommands, type TestCommands } from "./commands.js";
import { canTakeBack, type FoundHunks, findHunks } from "./find-hunks.js";
import { fingerprintOf, type Hunk, rangesOf } from "./hunks.js";
import { TestRunner } from "./test-runner.js";
import { formatVerdicts, MAX_HUNKS, parseVerdicts, type StoredVerdict } from "./trailer.js";
import { type TrialPlan, Trials } from "./trials.js";

const NO_TESTS = "`hunk-proof` did not run, since no command runs tests. Set `verify` or `test-command`.";
const STOPPED = "The run was stopped before `hunk-proof` had ended.";
const LINES_MAY_DIFFER =
  "The line numbers from `hunk-proof` are those of the ticket's branch, and may have moved since.";
const OTHERS_WAIT =
  "`hunk-proof` does not try the changed work, since tickets in the merge queue may be waiting for it.";

export interface HunkRequest extends Pick<TrialPlan, "verifyRuns" | "isFlaky"> {
  candidate: Candidate;
  change: CommittedChange;
  /** If true, an earlier result is reported, but no test is run. */
  onlyRecalls: boolean;
}

export interface HunkFindings {
  proof: HunkProof | null;
  /** The value of the trailer `Offshoot-Hunks`. Missing if a later run should try again. */
  trailer?: string;
  warnings: string[];
}

/** What the result is made from. `verdicts` are for the first of the hunks. */
interface Tried extends Omit<HunkFindings, "proof"> {
  verdicts: readonly StoredVerdict[];
}

interface Subject extends FoundHunks {
  work: Work;
  tests: Tests;
  commands: TestCommands;
  /** A hash of the diff and the commands. */
  hash: string;
  timeLeftMs(): number;
}

/** The option `hunk-proof` for one ticket. It never fails the ticket. */
export class HunkProver {
  private latest: { subject: Subject; tried: Tried } | null = null;
  private isAwaited = false;
  private readonly triedByHash = new Map<string, Tried>();

  constructor(
    private readonly tools: CheckTools,
    private readonly verifier: Verifier,
    /** The files that `fix` has written in this run, and the agent has not. */
    private readonly writtenByFix: ReadonlySet<string>,
    /** The result of an earlier run that made no commit to record it in. */
    private readonly savedTrailer: string | undefined,
  ) {}

  /** The trailer of the latest result. A checkpoint records it for later runs. */
  get trailer(): string | undefined {
    return this.latest?.tried.trailer;
  }

  /** Once the merge queue has sent a ticket back, others may wait for it to land. No more tests are run then. */
  noteOthersMayWait(): void {
    this.isAwaited = true;
  }

  async run(request: HunkRequest): Promise<HunkFindings> {
    this.latest = null;
    try {
      const subject = await this.readSubject(request.change);
      if (subject.commands.preferred.length === 0) return { proof: null, warnings: [NO_TESTS] };

      const tried = await this.recallOrTry(subject, request);
      if (!tried) return { proof: null, warnings: [] };

      this.latest = { subject, tried };
      return { proof: proofOf(subject.hunks, tried.verdicts), trailer: tried.trailer, warnings: tried.warnings };
    } catch (error) {
      return { proof: null, warnings: [describeError(error, request.candidate.signal)] };
    }
  }

  /** The merge queue may have applied the work to a newer base. This gives the result the line numbers that landed. */
  async noteLanding({ id, from }: { id: string; from: string }): Promise<void> {
    const { repo } = this.tools.runtime;
    const { reporter } = this.tools.settings;
    if (!this.latest?.tried.verdicts.includes("untested")) return;

    const { subject, tried } = this.latest;
    try {
      const trees = { oldTree: await treeOf(repo.git, from), newTree: await treeOf(repo.git, id) };
      if (trees.newTree === subject.work.newTree) return;

      const { hunks } = await findHunks(repo, { ...subject.work, ...trees }, subject.tests);
      const isSameDiff = isDeepStrictEqual(hunks.map(fingerprintOf), subject.hunks.map(fingerprintOf));
      if (isSameDiff) reporter.collected.hunkProof = proofOf(hunks, tried.verdicts);
      else reporter.warn(LINES_MAY_DIFFER);
    } catch {
      reporter.warn(LINES_MAY_DIFFER);
    }
  }

  private async readSubject(change: CommittedChange): Promise<Subject> {
    const { spec, runtime } = this.tools;
    const { git } = runtime.repo;
    const elapsed = stopwatch();
    const timeLeftMs = (): number => Math.max(1, spec.hunkProofMs - elapsed());

    const work = await workToProve(change, this.tools);
    const tests = await readTests(git, work);
    const commands = await chooseCommands(git, work, tests);
    const found = await findHunks(runtime.repo, work, tests);

    const diff = await hashOfChange(git, work);
    const hash = hashOf([diff, found.hunks.map(fingerprintOf), work.verify, work.testCommand]);
    return { ...found, work, tests, commands, hash, timeLeftMs };
  }

  private async recallOrTry(subject: Subject, request: HunkRequest): Promise<Tried | null> {
    if (subject.hunks.length === 0) return { verdicts: [], warnings: [] };

    const earlier = this.recall(subject, request.change);
    if (earlier || request.onlyRecalls) return earlier;

    if (this.isAwaited) {
      this.tools.settings.reporter.notice(OTHERS_WAIT);
      return { verdicts: this.withGenerated(subject.hunks, new Map()), warnings: [] };
    }

    const tried = await this.tryHunks(subject, request);
    this.triedByHash.set(subject.hash, tried);
    return tried;
  }

  private recall({ hash, hunks }: Subject, { history }: CommittedChange): Tried | null {
    const inThisRun = this.triedByHash.get(hash);
    if (inThisRun) return inThisRun;

    const count = Math.min(hunks.length, MAX_HUNKS);
    for (const trailer of [this.savedTrailer, ...history.endings.map((ending) => ending.hunks)]) {
      if (!trailer) continue;

      const verdicts = parseVerdicts(trailer, hash, count) ?? parseVerdicts(trailer, this.hashWithTime(hash), count);
      if (verdicts) return { verdicts, trailer, warnings: [] };
    }
    return null;
  }

  /** A result that left hunks untried gets this hash, so that giving `hunk-proof` more time makes it try again. */
  private hashWithTime(hash: string): string {
    return hashOf([hash, this.tools.spec.hunkProofMs]);
  }

  private async tryHunks(subject: Subject, request: HunkRequest): Promise<Tried> {
    const { signal } = request.candidate;
    const hunks = subject.hunks.slice(0, MAX_HUNKS).filter((hunk) => canTakeBack(hunk) && !this.isByFix(hunk));
    const trials = await this.runTrials(hunks, subject, request);

    const byHunk = new Map(hunks.map((hunk, index) => [hunk, trials.verdicts[index]]));
    const verdicts = this.withGenerated(subject.hunks, byHunk);
    if (signal.aborted) return { verdicts, warnings: [STOPPED] };

    const hash = verdicts.includes("not-tried") ? this.hashWithTime(subject.hash) : subject.hash;
    return { verdicts, trailer: formatVerdicts(hash, verdicts), warnings: trials.warnings };
  }

  private async runTrials(hunks: Hunk[], subject: Subject, request: HunkRequest): Promise<Trials> {
    const { spec, settings } = this.tools;
    const { candidate, verifyRuns, isFlaky } = request;
    const budgetMs = subject.timeLeftMs();
    using budget = new Deadline(budgetMs, null);
    const signal = AbortSignal.any([candidate.signal, budget.signal]);

    const generated = [...new Set([...subject.generated, ...this.writtenByFix])];
    if (generated.length > 0)
      settings.reporter.notice(`\`hunk-proof\` skips generated files: ${formatList(generated)}.`);

    // Without `fix`, the tests would still see what was generated from a hunk that is taken back.
    const fix = generated.length > 0 ? spec.fix : null;
    await using runner = new TestRunner(this.verifier, { ...candidate, signal }, fix);

    const trials = new Trials(runner, { hunks, commands: subject.commands, verifyRuns, isFlaky, budgetMs, signal });
    try {
      if (hunks.length > 0) await trials.run();
    } catch (error) {
      // A step that is cut off by the time limit may throw. The verdicts so far still hold.
      if (!signal.aborted) throw error;
    }
    return trials;
  }

  private withGenerated(hunks: Hunk[], byHunk: ReadonlyMap<Hunk, StoredVerdict | undefined>): StoredVerdict[] {
    return hunks.slice(0, MAX_HUNKS).map((hunk) => {
      if (this.isByFix(hunk)) return "generated";
      return byHunk.get(hunk) ?? "not-tried";
    });
  }

  private isByFix({ file }: Hunk): boolean {
    return this.writtenByFix.has(file.path);
  }
}

function proofOf(hunks: readonly Hunk[], verdicts: readonly StoredVerdict[]): HunkProof {
  const having = (verdict: StoredVerdict): Hunk[] =>
    hunks.filter((_, index) => (verdicts[index] ?? "not-tried") === verdict);

  const untested = rangesOf(having("untested"));
  return { needed: having("needed").length, notTried: having("not-tried").length, untested };
}

function hashOf(inputs: unknown): string {
  return shortSha256(JSON.stringify(inputs), HASH_LENGTH);
}

function describeError(error: unknown, signal: AbortSignal): string {
  if (signal.aborted) return STOPPED;
  return `\`hunk-proof\` could not be run: ${messageOf(error)}`;
}
