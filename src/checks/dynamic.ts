import { NONE } from "../contract/options/options.js";
import { type CommandRun, type Evidence, noEvidence } from "../contract/result.js";
import { DEFAULT_SUBJECT } from "../contract/subject.js";
import type { Commit } from "../git/commit.js";
import { type Ending, type Passes, type Rejected, rejectionsIn } from "../state/history.js";
import type { Deadline } from "../system/deadline.js";
import { inProject } from "../workspace/project-folder.js";
import type { CommittedChange } from "./change.js";
import type { CheckFailure, CheckOutcome, CheckTools } from "./check.js";
import { proveTests } from "./proof/proof.js";
import { judgeProof, notJudgedText } from "./proof/rules.js";
import type { Work } from "./proof/touched-tests.js";
import { hashOfChange, standingRejection } from "./rejections.js";
import type { Reviewer } from "./review.js";
import type { Candidate, Verified } from "./run-verify.js";
import { treeHash, type Verifier, verifyHash } from "./verify.js";

const LEAST_PROOF_MS = 60_000;
const PROOF_FACTOR = 5;

export interface CheckRound {
  /** Whether an agent has had a turn since the last round, and may have found a failure to be a flake. */
  isAfterAgent: boolean;
  /** Whether the agent has had its chance to answer a `tests-weakened`. */
  hasHadChance: boolean;
  /** What the agent has said of the work. */
  summary: string;
}

export interface Findings {
  /** Without the checks that an earlier run's commit vouches for. */
  outcomes: CheckOutcome[];
  evidence: Evidence;
  passes: Passes;
  /** They are given only if the work passes, since a later attempt may put things right. */
  warnings: string[];
}

/** The checks that run the agent's code or a model: `verify`, the test proof and the review, each if the last passed. */
export class DynamicChecks {
  /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
  readonly rejected: Rejected[] = [];
  private earlier: Passes & { failed?: string } = {};
  private verifiedSince: string | undefined;
  private hasWeakeningStood = false;
  /** By hash, since a reviewer that is asked again about the same diff might approve it by chance. */
  private readonly reviews = new Map<string, CheckFailure | null>();

  constructor(
    private readonly tools: CheckTools,
    private readonly verifier: Verifier,
    private readonly reviewer: Reviewer | null,
    private readonly signal: AbortSignal,
    private readonly deadline: Deadline | null,
  ) {}

  /** Takes note of what earlier runs found. Each hash holds only for the very thing that it was made of. */
  recall(ending: Ending | null, verifiedSince: string | undefined): void {
    this.earlier = ending?.kind === "checked" ? ending.passes : { failed: ending?.failed };
    this.verifiedSince = verifiedSince;
  }

  isVerified(commit: Omit<Commit, "id">): boolean {
    const { verify } = this.tools.spec;
    const hash = verifyHash(verify, commit);
    return verify.length === 0 || this.earlier.verify === hash || this.verifiedSince === hash;
  }

  async isReviewed({ trees }: CommittedChange): Promise<boolean> {
    return !this.reviewer || this.earlier.review === (await this.reviewer.hashOf(await trees()));
  }

  async run(change: CommittedChange, round: CheckRound): Promise<Findings> {
    const findings: Findings = { outcomes: [], evidence: noEvidence(), passes: {}, warnings: [] };
    const { spec, runtime, settings } = this.tools;
    const candidate: Candidate = {
      commit: change.commit,
      commands: spec.verify,
      runtime,
      settings,
      fork: change.newestOfBase,
      baseAtStart: spec.baseAtStart,
      retriesFailure: round.isAfterAgent,
      signal: this.signal,
    };
    const goesOn = (): boolean => !this.signal.aborted && findings.outcomes.every(({ failure }) => !failure);
    if (spec.verify.length > 0) await this.verify(candidate, change, findings);

    const hasProof = (spec.verify.length > 0 || spec.testCommand !== null) && spec.testProof !== "off";
    if (hasProof && goesOn()) await this.prove(candidate, change, round, findings);
    if (goesOn()) await this.review(change, findings);
    return findings;
  }

  private async verify(candidate: Candidate, { fork }: CommittedChange, findings: Findings): Promise<void> {
    const { outcomes, evidence, passes, warnings } = findings;
    const { commands, commit } = candidate;
    passes.verify = verifyHash(commands, commit);
    if (this.isVerified(commit)) return;
    const result = await this.verifier.run(candidate);
    // In a project with rules for its messages, a new message may be why it passes.
    const hasFailed =
      this.tools.spec.subject === DEFAULT_SUBJECT
        ? this.verifier.hasFailed(treeHash(commands, commit.tree)) ||
          this.earlier.failed === treeHash(commands, commit.tree)
        : this.verifier.hasFailed(passes.verify);
    if (!result.failure && hasFailed)
      warnings.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both runs.");
    evidence.commands = result.commands;
    const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
    outcomes.push({ name, failure: await this.withBase(candidate, fork, result) });
  }

  /** The failure, and what the base does with the command that failed. */
  private async withBase(
    candidate: Candidate,
    fork: string,
    { failure, commands: runs }: Verified,
  ): Promise<CheckFailure | null> {
    if (failure?.code !== "verify-failed" || this.signal.aborted) return failure;
    const { spec } = this.tools;
    // Those before it too, since one of them may build what it needs.
    const commands = runs.filter(({ name }) => name === "verify").map(({ command }) => command);
    const onBase = await this.verifier.failureOnBase(fork, { ...candidate, commands });
    if (!onBase) return failure;
    // On the first line, since a comment or a log may show only the start.
    const [first, ...output] = failure.message.split("\n");
    const lines = [
      `${first} The base, ${spec.baseName} at ${fork.slice(0, 12)}, fails this command too.`,
      "Unless the ticket is meant to make it pass, the base must be fixed first.",
      ...output,
      `On the base, ${onBase.message}`,
    ];
    return { ...failure, message: lines.join("\n") };
  }

  private async prove(
    candidate: Candidate,
    change: CommittedChange,
    round: CheckRound,
    findings: Findings,
  ): Promise<void> {
    const { spec, runtime } = this.tools;
    const { repo } = runtime;
    const { outcomes, evidence, passes, warnings } = findings;
    // The proof must not use up the time of a ticket that would pass without it.
    using _paused = this.deadline?.pause();
    const work: Work = {
      ...(await change.trees()),
      isOldTreeTheBase: spec.target.foreignHead === null,
      changes: await change.changesByAgent(),
      globs: spec.tests,
      verify: spec.verify,
      ticketVerify: spec.ticket.verify.map((command) => inProject(repo, command)),
      testCommand: spec.testCommand,
      folder: repo.projectFolder || ".",
    };
    const commandLimitMs = proofLimit(evidence.commands, runtime.options.timeout);
    const proof = await proveTests(this.verifier, { ...candidate, commandLimitMs }, work, this.earlier.proof);
    evidence.testProof = proof.testProof;
    evidence.testChanges = proof.testChanges;
    passes.proof = proof.trailer;

    const isFinal = round.hasHadChance || this.hasWeakeningStood;
    const { failure, doubt } = judgeProof(proof, spec, { isFinal, summary: round.summary });
    const notJudged = proof.testChanges && notJudgedText(proof.testChanges);
    if (notJudged) warnings.push(notJudged);
    if (doubt) {
      warnings.push(doubt);
      this.hasWeakeningStood = true;
    }
    // Work that is delivered with a doubt has not passed.
    const hasPassed = proof.hasRun && !doubt;
    if (failure || hasPassed) outcomes.push({ name: "test-proof", failure });
  }

  private async review(change: CommittedChange, { outcomes, passes }: Findings): Promise<void> {
    const { reviewer } = this;
    const review = reviewer ? await reviewer.hashOf(await change.trees()) : null;
    if (review !== null) passes.review = review;
    if (review !== null && review === this.earlier.review) return;

    const rejection = await this.earlierRejection(change, review);
    if (rejection) outcomes.push({ name: "review", failure: rejection });
    else if (reviewer && review) outcomes.push({ name: "review", failure: await this.ask(reviewer, change, review) });
  }

  private async earlierRejection(change: CommittedChange, review: string | null): Promise<CheckFailure | null> {
    const { spec, runtime } = this.tools;
    const earlier = runtime.options.reviewer === NONE ? [] : rejectionsIn(change.history);
    if (earlier.length === 0) return null;

    const hash = await hashOfChange(runtime.repo.git, await change.trees());
    return standingRejection(earlier, { change: hash, review }, spec.ticket.id);
  }

  private async ask(reviewer: Reviewer, change: CommittedChange, review: string): Promise<CheckFailure | null> {
    const known = this.reviews.get(review);
    if (known !== undefined) return known;

    const failure = await reviewer.run(change);
    this.reviews.set(review, failure);
    if (!failure) return null;

    const hash = await hashOfChange(this.tools.runtime.repo.git, await change.trees());
    this.rejected.push({ change: hash, review: failure.stop ? null : review });
    return failure;
  }
}

/** A test for a hang never ends on the old code. The work's own run, if there was one, says how long is too long. */
function proofLimit(runs: readonly CommandRun[], timeout: number): number {
  const times = runs.flatMap(({ name, durationMs }) => (name === "verify" ? durationMs : []));
  if (times.length === 0) return timeout;
  const limit = Math.max(LEAST_PROOF_MS, PROOF_FACTOR * Math.max(...times));
  return timeout > 0 ? Math.min(limit, timeout) : limit;
}
