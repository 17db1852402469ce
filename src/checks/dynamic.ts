import { type Evidence, noEvidence } from "../contract/result.js";
import { type Commit, readCommit } from "../git/commit.js";
import type { Passes, Trailers } from "../git/trailers.js";
import { type Change, changesBetween } from "../git/trees.js";
import type { Workspace } from "../workspace/workspace.js";
import type { CheckFailure, CheckOutcome } from "./check.js";
import { type Trees, treesOf } from "./diff.js";
import { proveTests } from "./proof/proof.js";
import { judgeProof } from "./proof/rules.js";
import type { Reviewer } from "./review.js";
import { type Candidate, treeHash, type Verified, type Verifier, verifyHash } from "./verify.js";

export interface Round {
  /** Whether an agent has had a turn since the last round, and may have found a failure to be a flake. */
  isAfterAgent: boolean;
  /** Whether the agent has had its chance to answer a `tests-weakened`. */
  hasHadChance: boolean;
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
  private earlier: Passes & { failed?: string } = {};
  private hasWeakeningStood = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly verifier: Verifier,
    private readonly reviewer: Reviewer | null,
    private readonly signal: AbortSignal,
  ) {}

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

  /** `changes` are the agent's own. */
  async run(commit: Commit, changes: readonly Change[], round: Round): Promise<Findings> {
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
    const hasProof = spec.verify.length > 0 && spec.testProof !== "off";
    if (spec.verify.length > 0) await this.verify(candidate, findings);
    const trees = goesOn() && (hasProof || this.reviewer) && (await treesOf(this.workspace, commit.tree));
    if (trees && hasProof) await this.prove(candidate, trees, changes, round, findings);
    if (trees && goesOn()) await this.review(trees, findings);
    return findings;
  }

  private async verify(candidate: Candidate, { outcomes, evidence, passes, warnings }: Findings): Promise<void> {
    const { commands, commit } = candidate;
    passes.verify = verifyHash(commands, commit);
    if (this.isVerified(commit)) return;
    const result = await this.verifier.run(candidate);
    const hasFailed =
      this.verifier.hasFailed(commands, commit.tree) || this.earlier.failed === treeHash(commands, commit.tree);
    if (!result.failure && hasFailed)
      warnings.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both runs.");
    evidence.commands = result.commands;
    const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
    outcomes.push({ name, failure: await this.withBase(candidate, result) });
  }

  /** The failure, and what the base does with the command that failed. */
  private async withBase(candidate: Candidate, { failure, commands: runs }: Verified): Promise<CheckFailure | null> {
    if (failure?.code !== "verify-failed" || this.signal.aborted) return failure;
    const { repo, spec, fork } = this.workspace;
    // Those before it too, since one of them may build what it needs.
    const commands = runs.filter(({ name }) => name === "verify").map(({ command }) => command);
    const base = await this.verifier.onBase({ ...candidate, commands, commit: await readCommit(repo.git, fork) });
    const [onBase, onWork] = [base?.commands.at(-1), runs.at(-1)];
    if (!base?.failure || onBase?.command !== onWork?.command) return failure;
    // On the first line, since a comment or a log may show only the start.
    const [first, ...output] = failure.message.split("\n");
    const lines = [
      `${first} The base, ${spec.baseName} at ${fork.slice(0, 12)}, fails this command too.`,
      "If that is not the ticket's to fix, the base must be fixed first. A rerun then needs no model.",
      ...output,
      `On the base, ${base.failure.message}`,
    ];
    return { ...failure, message: lines.join("\n") };
  }

  private async prove(
    candidate: Candidate,
    trees: Trees,
    own: readonly Change[],
    { hasHadChance }: Round,
    { outcomes, evidence, passes, warnings }: Findings,
  ): Promise<void> {
    const { repo, spec } = this.workspace;
    const paths = new Set(own.map(({ path }) => path).filter((path) => path !== spec.path));
    const all = spec.ticket.github?.pull ? await changesBetween(repo.git, trees.oldTree, trees.newTree) : own;
    const work = {
      ...trees,
      changes: all.filter(({ path }) => paths.has(path)),
      globs: spec.tests,
      verify: spec.verify,
    };
    const proof = await proveTests(this.verifier, candidate, work, this.earlier.proof);
    const verdict = judgeProof(proof, spec, hasHadChance || this.hasWeakeningStood);
    this.hasWeakeningStood ||= verdict.warnings.length > 0;
    evidence.testProof = proof.testProof;
    evidence.testChanges = proof.testChanges;
    passes.proof = proof.trailer;
    warnings.push(...verdict.warnings);
    // A warning is no pass.
    const hasPassed = proof.trailer && !proof.isRecalled && verdict.warnings.length === 0;
    if (verdict.failure || hasPassed) outcomes.push({ name: "test-proof", failure: verdict.failure });
  }

  private async review(trees: Trees, { outcomes, passes }: Findings): Promise<void> {
    if (!this.reviewer) return;
    passes.review = await this.reviewer.hashOf(trees);
    if (passes.review !== this.earlier.review)
      outcomes.push({ name: this.reviewer.name, failure: await this.reviewer.run(trees) });
  }
}
