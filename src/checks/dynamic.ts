import { type CheckEvidence, type LineRange, noEvidence, verifyRunsAmong } from "../contract/evidence.js";
import { NONE } from "../contract/options/options.js";
import { DEFAULT_SUBJECT } from "../contract/subject.js";
import type { Commit } from "../git/commit.js";
import { type Ending, type Passes, type Rejected, rejectionsIn } from "../state/history.js";
import type { Deadline } from "../system/deadline.js";
import { findAttention } from "./attention/attention.js";
import type { CommittedChange } from "./change.js";
import { type CheckFailure, type CheckOutcome, type CheckTools, failuresOf } from "./check.js";
import type { HunkProver } from "./hunks/prover.js";
import { proveTests } from "./proof/proof.js";
import { judgeProof, notJudgedText } from "./proof/rules.js";
import { proofCommandLimit, workToProve } from "./proof/work.js";
import { findStandingRejection, hashOfChange } from "./rejections.js";
import type { Reviewer } from "./review.js";
import type { Candidate, VerifyResult } from "./run-verify.js";
import { treeHash, type Verifier, verifyHash } from "./verify.js";

export const ADVICE_IF_BASE_FAILS =
  "Unless the ticket is meant to make this command pass, correct the command or fix the base first. " +
  "If it passes in your shell, `offshoot doctor --checks` names the likely cause.";

/** What the checks need to know about the attempt that they are part of. */
export interface AttemptFacts {
  /**
   * Whether the agent has worked since the last checks. If so, a failed `verify` is run again even on the same files,
   * since the agent may have left them alone because the test is flaky.
   */
  isAfterAgent: boolean;
  /** Whether the agent gets no further attempt to restore tests that it seems to have weakened. */
  isLastAttempt: boolean;
  /** The agent's summary of the work. */
  summary: string;
  /** Whether an earlier run has pushed this very commit, and nobody has asked for it to be checked again. */
  isDelivered?: boolean;
}

export interface Findings {
  /** The outcomes of the checks that ran. A check that the same work passed in an earlier run is not listed. */
  outcomes: CheckOutcome[];
  evidence: CheckEvidence;
  passes: Passes;
  /** These warnings are shown only if the work passes, since a later attempt may remove their cause. */
  warnings: string[];
  /** Set if every check that can fail has given its verdict, so that it holds even if the ticket was stopped since. */
  isComplete?: boolean;
}

/**
 * Runs the checks that execute code or call a model: `verify`, the test proof, `hunk-proof` and the review. Stops at
 * the first failure.
 */
export class DynamicChecks {
  /** The diffs that the reviewer has rejected in this run. A checkpoint records them for later runs. */
  readonly rejected: Rejected[] = [];
  /** Hashes from an earlier run's commit trailers, which say what work passed each check, or failed `verify`. */
  private earlier: Passes & { failed?: string } = {};
  /**
   * Set if a later run verified the earlier commit without making a new one. No commit trailer records such a pass, so
   * its hash is read from the worktree's saved state.
   */
  private verifiedLater: string | undefined;
  /** Whether work that may weaken the tests has been accepted with a warning in this run. */
  private hasAcceptedWeakening = false;
  /**
   * Each review's verdict, by a hash of what was reviewed. The reviewer is never asked twice about the same diff, since
   * it might approve by chance the second time.
   */
  private readonly reviews = new Map<string, CheckFailure | null>();

  constructor(
    private readonly tools: CheckTools,
    private readonly verifier: Verifier,
    private readonly reviewer: Reviewer | null,
    private readonly signal: AbortSignal,
    private readonly deadline: Deadline | null,
    /** Null if `hunk-proof` is off. */
    readonly hunkProver: HunkProver | null = null,
  ) {}

  /**
   * Loads which checks passed or failed in earlier runs. Each result has a hash of what was checked, so it counts only
   * if the work is still the same.
   */
  loadEarlierResults(ending: Ending | null, verifiedLater: string | undefined): void {
    this.earlier = ending?.kind === "checked" ? ending.passes : { failed: ending?.failed };
    this.verifiedLater = verifiedLater;
  }

  isVerified(commit: Omit<Commit, "id">): boolean {
    const { verify } = this.tools.spec;
    if (verify.length === 0) return true;

    const hash = verifyHash(verify, commit);
    return this.earlier.verify === hash || this.verifiedLater === hash;
  }

  async isReviewed(change: CommittedChange): Promise<boolean> {
    if (!this.reviewer) return true;

    const hash = await this.reviewer.hashOf(await change.trees());
    return this.earlier.review === hash;
  }

  async run(change: CommittedChange, attempt: AttemptFacts): Promise<Findings> {
    const { spec, runtime, settings } = this.tools;
    const candidate: Candidate = {
      commit: change.commit,
      commands: spec.verify,
      runtime,
      settings,
      fork: change.newestSharedWithBase,
      baseAtStart: spec.baseAtStart,
      retriesFailure: attempt.isAfterAgent,
      signal: this.signal,
    };
    const evidence = { ...noEvidence(), ...(await findAttention(change, this.tools)) };
    const findings: Findings = { outcomes: [], evidence, passes: {}, warnings: [] };

    if (spec.verify.length > 0) await this.verify(candidate, change, findings);
    if (this.mustStop(findings)) return findings;

    const canRunTests = spec.verify.length > 0 || spec.testCommand !== null;
    if (canRunTests && spec.testProof !== "off") await this.runTestProof(candidate, change, attempt, findings);
    if (this.mustStop(findings)) return findings;

    await this.runHunkProof(candidate, change, attempt, findings);
    if (this.signal.aborted && this.reviewer) return findings;

    await this.review(change, findings);
    evidence.reviewRemarks = findings.passes.remarks ?? [];
    findings.isComplete = this.hunkProver !== null && this.reviewer === null;
    return findings;
  }

  private mustStop({ outcomes }: Findings): boolean {
    return this.signal.aborted || failuresOf(outcomes).length > 0;
  }

  private async verify(candidate: Candidate, { fork }: CommittedChange, findings: Findings): Promise<void> {
    findings.passes.verify = verifyHash(candidate.commands, candidate.commit);
    if (this.earlier.flaky === findings.passes.verify) noteFlaky(findings);
    if (this.isVerified(candidate.commit)) return;

    const result = await this.verifier.run(candidate);
    findings.evidence.commands = result.commands;
    if (!result.failure && this.hasFailedBefore(candidate)) noteFlaky(findings);

    const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
    const failure = await this.compareFailureWithBase(candidate, fork, result);
    findings.outcomes.push({ name, failure });
  }

  private hasFailedBefore({ commands, commit }: Candidate): boolean {
    // With a `subject` template, `verify` may lint the commit message, so a new message may be why it passes now.
    if (this.tools.spec.subject !== DEFAULT_SUBJECT) return this.verifier.hasFailed(verifyHash(commands, commit));

    const hash = treeHash(commands, commit.tree);
    return this.verifier.hasFailed(hash) || this.earlier.failed === hash;
  }

  /** Returns the result's failure. If the same command fails on the base too, the failure's message says so. */
  private async compareFailureWithBase(
    candidate: Candidate,
    fork: string,
    { failure, commands: runs }: VerifyResult,
  ): Promise<CheckFailure | null> {
    if (failure?.code !== "verify-failed" || this.signal.aborted) return failure;

    // All `verify` commands up to the failing one are run on the base, since an earlier one may be a build that it
    // needs.
    const commands = verifyRunsAmong(runs).map(({ command }) => command);
    const onBase = await this.verifier.failureOnBase(fork, { ...candidate, commands });
    if (!onBase) return failure;

    // The note about the base goes on the first line, since a comment or a log may show only the start of a message.
    const [firstLine, ...output] = failure.message.split("\n");
    const lines = [
      `${firstLine} The base, ${this.tools.spec.baseName} at ${fork.slice(0, 12)}, fails this command too.`,
      ADVICE_IF_BASE_FAILS,
      ...output,
      `On the base, ${onBase.message}`,
    ];
    return { ...failure, message: lines.join("\n") };
  }

  private async runTestProof(
    candidate: Candidate,
    change: CommittedChange,
    attempt: AttemptFacts,
    { outcomes, evidence, passes, warnings }: Findings,
  ): Promise<void> {
    const { spec, runtime } = this.tools;

    // The ticket's time limit is paused, so that these extra test runs cannot make finished work run out of time.
    using _paused = this.deadline?.pause();
    const work = await workToProve(change, this.tools);
    const commandLimitMs = proofCommandLimit(evidence.commands, runtime.options.timeout);
    const proof = await proveTests(this.verifier, { ...candidate, commandLimitMs }, work, this.earlier.proof);
    evidence.testProof = proof.testProof;
    evidence.testChanges = proof.testChanges;
    passes.proof = proof.trailer;

    const notJudged = proof.testChanges && notJudgedText(proof.testChanges);
    if (notJudged) warnings.push(notJudged);

    const isFinal = attempt.isLastAttempt || this.hasAcceptedWeakening;
    const { failure, warning } = judgeProof(proof, spec, { isFinal, summary: attempt.summary });
    if (warning) {
      warnings.push(warning);
      this.hasAcceptedWeakening = true;
    }

    // Work that is delivered with a warning about its tests is not listed as having passed the test proof.
    const hasPassed = proof.hasRun && !warning;
    if (failure || hasPassed) outcomes.push({ name: "test-proof", failure });
  }

  private async runHunkProof(
    candidate: Candidate,
    change: CommittedChange,
    { isDelivered = false }: AttemptFacts,
    { evidence, passes }: Findings,
  ): Promise<void> {
    if (!this.hunkProver) return;

    using _paused = this.deadline?.pause();
    const verifyRuns = verifyRunsAmong(evidence.commands);
    const isFlaky = this.hasFailedBefore(candidate);
    const found = await this.hunkProver.run({ candidate, change, verifyRuns, isFlaky, onlyRecalls: isDelivered });
    evidence.hunkProof = found.proof;
    passes.hunks = found.trailer;
    evidence.cautions.push(...found.warnings);
  }

  private async review(change: CommittedChange, { outcomes, passes, evidence }: Findings): Promise<void> {
    const { reviewer } = this;
    if (!reviewer) {
      const rejection = await this.findEarlierRejection(change, null);
      if (rejection) outcomes.push({ name: "review", failure: rejection });
      if (change.history.atTip?.commit === change.commit.id) passes.remarks = this.earlier.remarks;
      return;
    }

    const reviewHash = await reviewer.hashOf(await change.trees());
    passes.review = reviewHash;
    if (reviewHash === this.earlier.review) {
      passes.remarks = this.earlier.remarks;
      return;
    }

    let failure = await this.findEarlierRejection(change, reviewHash);
    if (!failure) failure = await this.askReviewer(reviewer, change, reviewHash, evidence.hunkProof?.untested);
    outcomes.push({ name: "review", failure });
    if (!failure) passes.remarks = reviewer.remarks;
  }

  private async findEarlierRejection(change: CommittedChange, reviewHash: string | null): Promise<CheckFailure | null> {
    const { spec, runtime } = this.tools;

    // Setting `reviewer` to `none` is how a person overrules an earlier rejection.
    if (runtime.options.reviewer === NONE) return null;

    const earlier = rejectionsIn(change.history);
    if (earlier.length === 0) return null;

    const changeHash = await hashOfChange(runtime.repo.git, await change.trees());
    return findStandingRejection(earlier, { change: changeHash, review: reviewHash }, spec.ticket.id);
  }

  private async askReviewer(
    reviewer: Reviewer,
    change: CommittedChange,
    hash: string,
    untested: readonly LineRange[] = [],
  ): Promise<CheckFailure | null> {
    const known = this.reviews.get(hash);
    if (known !== undefined) return known;

    const failure = await reviewer.run(change, untested);
    this.reviews.set(hash, failure);
    if (!failure) return null;

    // If the review ended without a verdict, the review's hash is left out, so that a later run asks the reviewer
    // again.
    const changeHash = await hashOfChange(this.tools.runtime.repo.git, await change.trees());
    this.rejected.push({ change: changeHash, review: failure.stop ? null : hash });
    return failure;
  }
}

function noteFlaky({ passes, evidence }: Findings): void {
  passes.flaky = passes.verify;
  evidence.cautions.push(
    "`verify` failed and then passed on the same files, so it may be flaky. The logs have both results.",
  );
}
