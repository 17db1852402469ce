// Offshoot pushes or lands only values of the types `Checkpoint` and `CheckedCommit`. Only this file can create them,
// so the compiler makes sure that no commit skips the checks.

import type { TicketBranch } from "../branch/branch.js";
import { isLockFile } from "../branch/lock-files/names.js";
import { withTicketMarked } from "../branch/mark.js";
import { subjectOf } from "../branch/subject.js";
import { type Commit, commitTree, readCommit } from "../git/commit.js";
import type { Git } from "../git/git.js";
import { applyDiff } from "../git/history/apply-diff.js";
import { isAncestor } from "../git/history/history.js";
import type { Ending, Rejected } from "../state/history.js";
import { checkedMessage, formatMessage, landedMessage, type Wording } from "../state/store/message.js";
import { noteResults, verifiedIn } from "../state/store/saved-ticket.js";
import { abortReason } from "../system/deadline.js";
import { updateRecord } from "../worktree/create.js";
import type { Change } from "./change.js";
import { type CheckFailure, type CheckOutcome, type CheckTools, failuresOf } from "./check.js";
import type { AttemptFacts, DynamicChecks, Findings } from "./dynamic.js";
import type { Fixer } from "./fix/fixer.js";
import { fixSquash } from "./fix/squash.js";
import { changeBetween, changeOfFiles, changeOfTree, committedChange, outgoingOf } from "./measure.js";
import type { Candidate } from "./run-verify.js";
import { checkOutgoingCommits } from "./secrets-in-history.js";
import { runStaticChecks } from "./static.js";
import { type Verifier, verifyHash } from "./verify.js";

declare const PASSED: unique symbol;

interface Passed<Checks> extends Readonly<Commit> {
  /** The commit of the base that this commit's diff was measured from. */
  readonly from: string;
  readonly [PASSED]: Checks;
}

/** A commit that may be pushed as unfinished work. It has no conflict markers, no secret and no forbidden change. */
export type Checkpoint = Passed<{ static: true }>;

/** A commit that has passed all checks. */
export type CheckedCommit = Passed<{ static: true; all: true }>;

function passed({ id, tree, message }: Commit, from: string): CheckedCommit {
  return Object.freeze({ id, tree, message, from }) as CheckedCommit;
}

/** Accepts the signed commit `id` in place of checked work. Throws unless both have the same files and message. */
export async function acceptSignedCommit<Work extends Checkpoint>(git: Git, work: Work, id: string): Promise<Work> {
  const { tree, message } = await readCommit(git, id);
  if (tree !== work.tree || message.trim() !== work.message.trim()) {
    throw new Error(`The signed commit ${id} does not have the files and the message that were checked.`);
  }
  return Object.freeze({ ...work, id });
}

export type Verdict<Work> = { kind: "checked"; work: Work } | { kind: "failed"; failures: CheckFailure[] };

export function checkToolsOf({ spec, runtime, workspace }: TicketBranch): CheckTools {
  return { spec, runtime, settings: workspace.sandboxed.settings };
}

/** Runs the checks for one ticket, and returns the work that passes as a commit which may be delivered. */
export class Gate {
  constructor(
    private readonly branch: TicketBranch,
    private readonly dynamic: DynamicChecks,
    private readonly signal: AbortSignal,
    /** Null if the ticket has no `fix`. */
    readonly fixer: Fixer | null = null,
  ) {}

  /** Loads which checks an earlier run's work passed or failed, so that passed checks are not repeated. */
  loadEarlierResults(ending: Ending | null): void {
    this.dynamic.loadEarlierResults(ending, verifiedIn(this.branch.workspace.worktree.record));
  }

  /** The diffs that the reviewer has rejected in this run. A checkpoint records them for later runs. */
  get rejected(): readonly Rejected[] {
    return this.dynamic.rejected;
  }

  get hunkProver(): DynamicChecks["hunkProver"] {
    return this.dynamic.hunkProver;
  }

  /**
   * Runs all checks on the worktree's files, and commits them.
   * The agent's code runs only after the static checks pass.
   */
  async checkFiles(
    change: Change,
    wording: Wording,
    attempt: Omit<AttemptFacts, "summary">,
  ): Promise<Verdict<CheckedCommit>> {
    const { branch } = this;
    const { spec } = branch;
    const outcomes = await runStaticChecks(change);
    if (failuresOf(outcomes).length > 0) return this.reportVerdict(outcomes, null);

    const markedTree = await withTicketMarked(branch, change.tree);
    const message = formatMessage(checkedMessage(spec, wording), branch.runtime.secrets);
    const verify = spec.verify.length > 0 ? verifyHash(spec.verify, { tree: markedTree, message }) : undefined;
    let commit = await branch.commitOf(markedTree, checkedMessage(spec, wording, { verify }));

    const committed = await committedChange(branch, commit);
    const findings = await this.dynamic.run(committed, { ...attempt, summary: wording.summary });
    if (wording.subject.from === "title") {
      findings.warnings.push("The agent proposed no commit subject, so the ticket's title is used instead.");
    }

    // With `deliver: merge`, the branch does not get the "done" status that the `mark` option writes in the ticket's
    // file. The merge queue writes it on top of the latest base instead, where it cannot cause a conflict.
    const treeToSave = spec.target.movesBase ? change.tree : markedTree;
    const { passes } = findings;
    const hasNewTrailers = Boolean(passes.flaky || passes.proof || passes.hunks || passes.review);
    if (treeToSave !== markedTree || hasNewTrailers) {
      commit = await branch.commitOf(treeToSave, checkedMessage(spec, wording, passes));
    }
    return this.reportVerdict([...outcomes, ...findings.outcomes], commit, findings);
  }

  /**
   * Checks the commit that an earlier run left on the branch, skipping the checks that it has passed already. Returns
   * null if that cannot be done here: the commit needs a review, whose approval must be recorded in a new commit, or it
   * needs `verify` and `mayVerify` is false.
   */
  async checkTip(summary: string, { mayVerify }: { mayVerify: boolean }): Promise<Verdict<CheckedCommit> | null> {
    const { branch } = this;
    const { repo, spec, workspace, position } = branch;
    const commit = await readCommit(repo.git, position.tip);
    const change = await changeOfFiles(branch, { tree: commit.tree, nestedRepositories: [], unreadable: [] });
    const outcomes = await runStaticChecks(change);
    if (failuresOf(outcomes).length > 0) return this.reportVerdict(outcomes, null);

    // With `deliver: merge`, the branch lacks the "done" status that the `mark` option writes in the ticket's file,
    // since that is written only on landing. It is added to a copy here, so that `verify` sees the files that will
    // land.
    const toVerify = { ...commit };
    if (spec.target.movesBase) toVerify.tree = await withTicketMarked(branch, commit.tree);

    const isVerified = this.dynamic.isVerified(toVerify);
    if (!isVerified && !mayVerify) return null;

    if (toVerify.tree !== commit.tree) {
      toVerify.id = await commitTree(repo, toVerify.tree, [position.fork], commit.message);
    }
    const committed = await committedChange(branch, toVerify);
    if (!(await this.dynamic.isReviewed(committed))) return null;

    if (!isVerified) branch.reporter.step("checks");
    const isDelivered = branch.published.tip === commit.id && branch.saved.request.kind !== "check";
    const attempt = { isAfterAgent: false, isLastAttempt: true, summary, isDelivered };
    const findings = await this.dynamic.run(committed, attempt);
    const shown = findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [];
    const verdict = this.reportVerdict(shown, commit, findings);

    if (verdict.kind === "checked" && (!isVerified || findings.passes.hunks)) {
      await updateRecord(repo, workspace.worktree, noteResults(findings.passes));
    }
    return verdict;
  }

  /** If `push` is set, searches for secrets in each commit that a push of the branch, or of `tip`, would send. */
  async findSecretsInHistory(tip = this.branch.position.tip): Promise<CheckFailure | null> {
    const { spec, position } = this.branch;
    if (!spec.push) return null;

    const outgoing = await outgoingOf(this.branch, tip);
    return checkOutgoingCommits(outgoing, position.fork, spec);
  }

  /**
   * Checks that a commit may be pushed as a checkpoint: `onTop` if it is given, or else the branch's latest commit.
   * Files that git could not commit, such as unreadable ones, are no reason to refuse.
   */
  async checkpoint(onTop?: Commit): Promise<Verdict<Checkpoint>> {
    const { branch } = this;
    let commit = onTop;
    if (!commit) commit = await readCommit(branch.repo.git, branch.position.tip);

    const change = await changeOfTree(branch, commit.tree);
    const outcomes = await runStaticChecks(change);
    const failures = failuresOf(outcomes).filter(({ code, setsWorkAside }) => setsWorkAside || code === "conflict");

    const leak = await this.findSecretsInHistory(commit.id);
    if (leak) failures.push(leak);

    if (failures.length > 0) return { kind: "failed", failures };
    return { kind: "checked", work: passed(commit, branch.position.fork) };
  }

  /**
   * Adds a commit that writes the `mark` option's status, such as "done", in the ticket's file. The merge queue
   * normally does that, so this is for work that ends up delivered as a branch instead. No new checks are needed, since
   * `verify` was run with that status written.
   */
  async withMark(work: CheckedCommit): Promise<CheckedCommit> {
    const tree = await withTicketMarked(this.branch, work.tree);
    if (tree === work.tree) return work;

    const id = await commitTree(this.branch.repo, tree, [work.id], work.message);
    return passed({ id, tree, message: work.message }, work.from);
  }

  /** Copies checked work onto other parents. No new checks are needed, since its files and its message are the same. */
  async withParents(work: CheckedCommit, parents: string[]): Promise<CheckedCommit> {
    const id = await commitTree(this.branch.repo, work.tree, parents, work.message);
    return passed({ ...work, id }, work.from);
  }

  /**
   * Makes one commit on `parent` from the work's diff.
   * Returns null if the diff conflicts or fails a static check there.
   */
  async squash(work: CheckedCommit, parent: string, summary: string): Promise<Checkpoint | null> {
    const { branch } = this;
    const { repo, spec, runtime, published } = branch;
    const applied = await this.applyOnto(parent, work);
    if (!applied) return null;

    // The commit message lists the branch commits that it squashes, including the one that the remote branch is at.
    // Another machine can then tell that the remote branch was merged, if this one dies before deleting it.
    const mergedTips = new Set([work.id]);
    if (published.tip) {
      const containsRemoteTip = await isAncestor(repo.git, published.tip, work.id);
      if (containsRemoteTip) mergedTips.add(published.tip);
    }

    const tree = await withTicketMarked(branch, applied);
    const subject = await subjectOf(branch, null);
    const { credits } = await branch.history();
    const message = formatMessage(landedMessage(spec, { subject, summary }, [...mergedTips], credits), runtime.secrets);
    const id = await commitTree(repo, tree, [parent], message);
    return passed({ id, tree, message }, parent);
  }

  /** Applies the work's diff and `fix` to `parent`. Returns the tree, or null after a conflict or a failed check. */
  private async applyOnto(parent: string, work: CheckedCommit): Promise<string | null> {
    if (parent === work.from) return work.tree;

    const { branch, fixer, signal } = this;
    const merge = await applyDiff(branch.repo, work.from, work.id, parent);

    // To try `fix` on such a conflict, the whole queue would wait for `setup` to run with an outdated lock file.
    if (merge.conflicts.some(isLockFile)) return null;

    let tree = merge.conflicts.length === 0 ? merge.tree : null;
    if (fixer) tree = await fixSquash(fixer, checkToolsOf(branch), { ...merge, parent, work: work.id, signal });
    if (!tree) return null;

    const change = await changeBetween(branch, parent, tree);
    const outcomes = await runStaticChecks(change);
    if (failuresOf(outcomes).length > 0) return null;
    return tree;
  }

  private reportVerdict(outcomes: CheckOutcome[], commit: Commit | null, findings?: Findings): Verdict<CheckedCommit> {
    const { reporter, position } = this.branch;

    // If the ticket was stopped during the checks, some may not have run, and the rest say nothing about the work.
    const stop = abortReason(this.signal);
    if (stop && !findings?.isComplete) return { kind: "failed", failures: [{ ...stop, stop }] };

    reporter.recordChecks(outcomes, findings?.evidence);
    const failures = failuresOf(outcomes);
    if (!commit || failures.length > 0) return { kind: "failed", failures };

    if (findings) reporter.warn(...findings.evidence.cautions, ...findings.warnings);
    return { kind: "checked", work: passed(commit, position.fork) };
  }
}

/**
 * Runs `verify` on the last commit of a batch in the merge queue, in which each commit is the parent of the next.
 * Returns that commit, which the base may then move to, or null if it fails.
 */
export async function checkBatch(
  squashes: readonly Checkpoint[],
  verifier: Verifier,
  candidate: Omit<Candidate, "commit" | "fork">,
): Promise<CheckedCommit | null> {
  const first = squashes[0];
  const last = squashes.at(-1);
  const isChain = squashes.every(({ from }, index) => index === 0 || from === squashes[index - 1]?.id);
  if (!first || !last || !isChain) throw new Error("The commits of a merge queue batch do not follow one another.");

  const { failure } = await verifier.run({ ...candidate, commit: last, fork: first.from });
  if (failure) return null;
  return passed(last, first.from);
}
