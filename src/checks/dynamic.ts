import { type CommandRun, type Evidence, noEvidence } from "../contract/result.js";
import { DEFAULT_SUBJECT } from "../contract/subject.js";
import { personsPull } from "../contract/ticket.js";
import type { Commit } from "../git/commit.js";
import type { Passes, Trailers } from "../state/store/trailers.js";
import type { Deadline } from "../system/deadline.js";
import { inProject } from "../workspace/project-folder.js";
import type { Workspace } from "../workspace/workspace.js";
import type { CheckFailure, CheckOutcome } from "./check.js";
import { type Trees, treesOf } from "./diff.js";
import { changesToProve } from "./proof/changes.js";
import { proveTests } from "./proof/proof.js";
import { judgeProof, notJudgedText } from "./proof/rules.js";
import type { Work } from "./proof/touched-tests.js";
import { Rejections } from "./rejections.js";
import type { Reviewer } from "./review.js";
import type { Candidate, Verified } from "./run-verify.js";
import { treeHash, type Verifier, verifyHash } from "./verify.js";

const LEAST_PROOF_MS = 60_000;
const PROOF_FACTOR = 5;

export interface Round {
  /** Whether an agent has had a turn since the last round, and may have found a failure to be a flake. */
  isAfterAgent: boolean;
  /** Whether the agent has had its chance to answer a `tests-weakened`. */
  hasHadChance: boolean;
  /** What the agent has said of the work. */
  summary: string;
}

export interface Findings {
  /** Without the checks that an earlier run's trailers vouch for. */
  outcomes: CheckOutcome[];
  evidence: Evidence;
  passes: Passes;
  /** They are given only if the work passes, since a later attempt may put things right. */
  warnings: string[];
}

/** The checks that run the agent's code or a model: `verify`, the test proof and the review, each if the last passed. */
export class DynamicChecks {
  readonly rejections: Rejections;
  private earlier: Passes & { failed?: string } = {};
  private hasWeakeningStood = false;
  /** By hash, since a reviewer that is asked again about the same diff might approve it by chance. */
  private readonly reviews = new Map<string, CheckFailure | null>();

  constructor(
    private readonly workspace: Workspace,
    private readonly verifier: Verifier,
    private readonly reviewer: Reviewer | null,
    private readonly signal: AbortSignal,
    private readonly deadline: Deadline | null,
  ) {
    this.rejections = new Rejections(workspace);
  }

  /** Takes note of what an earlier run found. Each hash holds only for the very thing that it was made of. */
  recall(trailers: Trailers | null): void {
    this.earlier = trailers ?? {};
  }

  isVerified(commit: Omit<Commit, "id">): boolean {
    const { spec, worktree } = this.workspace;
    const hash = verifyHash(spec.verify, commit);
    return spec.verify.length === 0 || this.earlier.verify === hash || worktree.record?.verified === hash;
  }

  async isReviewed(tree: string): Promise<boolean> {
    return !this.reviewer || this.earlier.review === (await this.reviewer.hashOf(await treesOf(this.workspace, tree)));
  }

  async run(commit: Commit, round: Round): Promise<Findings> {
    const findings: Findings = { outcomes: [], evidence: noEvidence(), passes: {}, warnings: [] };
    const { spec, runtime, sandboxed } = this.workspace;
    const candidate: Candidate = {
      commit,
      commands: spec.verify,
      runtime,
      settings: sandboxed.settings,
      fork: await this.workspace.newestOfBase(),
      baseAtStart: spec.baseAtStart,
      retriesFailure: round.isAfterAgent,
      signal: this.signal,
    };
    const goesOn = (): boolean => !this.signal.aborted && findings.outcomes.every(({ failure }) => !failure);
    if (spec.verify.length > 0) await this.verify(candidate, findings);
    if (!goesOn()) return findings;

    const hasProof = (spec.verify.length > 0 || spec.testCommand !== null) && spec.testProof !== "off";
    const hasReview = this.reviewer !== null || !(await this.rejections.isEmpty());
    if (!hasProof && !hasReview) return findings;
    const trees = await treesOf(this.workspace, commit.tree);
    if (hasProof) await this.prove(candidate, trees, round, findings);
    if (hasReview && goesOn()) await this.review(trees, findings);
    return findings;
  }

  private async verify(candidate: Candidate, { outcomes, evidence, passes, warnings }: Findings): Promise<void> {
    const { commands, commit } = candidate;
    passes.verify = verifyHash(commands, commit);
    if (this.isVerified(commit)) return;
    const result = await this.verifier.run(candidate);
    // In a project with rules for its messages, a new message may be why it passes.
    const hasFailed =
      this.workspace.spec.subject === DEFAULT_SUBJECT
        ? this.verifier.hasFailed(treeHash(commands, commit.tree)) ||
          this.earlier.failed === treeHash(commands, commit.tree)
        : this.verifier.hasFailed(passes.verify);
    if (!result.failure && hasFailed)
      warnings.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both runs.");
    evidence.commands = result.commands;
    const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
    outcomes.push({ name, failure: await this.withBase(candidate, result) });
  }

  /** The failure, and what the base does with the command that failed. */
  private async withBase(candidate: Candidate, { failure, commands: runs }: Verified): Promise<CheckFailure | null> {
    if (failure?.code !== "verify-failed" || this.signal.aborted) return failure;
    const { spec, fork } = this.workspace;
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

  private async prove(candidate: Candidate, trees: Trees, round: Round, findings: Findings): Promise<void> {
    const { spec, repo, runtime } = this.workspace;
    const { outcomes, evidence, passes, warnings } = findings;
    // The proof must not use up the time of a ticket that would pass without it.
    using _paused = this.deadline?.pause();
    const work: Work = {
      ...trees,
      isOldTreeTheBase: !personsPull(spec.ticket),
      changes: await changesToProve(this.workspace, trees),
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

  private async review(trees: Trees, { outcomes, passes }: Findings): Promise<void> {
    const { reviewer } = this;
    const hash = reviewer ? await reviewer.hashOf(trees) : null;
    if (hash !== null) passes.review = hash;
    if (hash !== null && hash === this.earlier.review) return;

    const rejection = await this.rejections.find(trees, hash);
    if (rejection) outcomes.push({ name: "review", failure: rejection });
    else if (reviewer && hash) outcomes.push({ name: "review", failure: await this.ask(reviewer, trees, hash) });
  }

  private async ask(reviewer: Reviewer, trees: Trees, hash: string): Promise<CheckFailure | null> {
    const known = this.reviews.get(hash);
    if (known !== undefined) return known;
    const failure = await reviewer.run(trees);
    this.reviews.set(hash, failure);
    if (failure) await this.rejections.add(trees, failure.stop ? null : hash);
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
