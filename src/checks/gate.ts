// Only this file can make a `Checkpoint` or a `CheckedCommit`, and nothing else can be pushed or landed.

import type { TicketBranch } from "../branch/branch.js";
import { marked } from "../branch/mark.js";
import { subjectOf } from "../branch/subject.js";
import { type Commit, commitTree, readCommit } from "../git/commit.js";
import type { Git } from "../git/git.js";
import { applyDiff } from "../git/history/apply-diff.js";
import { isAncestor } from "../git/history/history.js";
import type { Ending, Rejected } from "../state/history.js";
import { checkedMessage, formatMessage, landedMessage, type Wording } from "../state/store/message.js";
import { noteVerified, verifiedIn } from "../state/store/saved-ticket.js";
import { abortReason } from "../system/deadline.js";
import { updateRecord } from "../worktree/create.js";
import type { Change } from "./change.js";
import { type CheckFailure, type CheckOutcome, type CheckTools, failuresOf } from "./check.js";
import type { CheckRound, DynamicChecks, Findings } from "./dynamic.js";
import { changeBetween, changeOfFiles, changeOfTree, committedChange, outgoingOf } from "./measure.js";
import type { Candidate } from "./run-verify.js";
import { secretsInHistory } from "./secrets-in-history.js";
import { runStaticChecks } from "./static.js";
import { type Verifier, verifyHash } from "./verify.js";

declare const PASSED: unique symbol;

interface Passed<Checks> extends Readonly<Commit> {
  /** The commit of the base that its diff was measured from. */
  readonly from: string;
  readonly [PASSED]: Checks;
}

/** A commit that breaks no rule which keeps work off a branch, and has no conflict markers. */
export type Checkpoint = Passed<{ static: true }>;

/** A commit that has passed all checks. */
export type CheckedCommit = Passed<{ static: true; all: true }>;

function passed({ id, tree, message }: Commit, from: string): CheckedCommit {
  return Object.freeze({ id, tree, message, from }) as CheckedCommit;
}

/** The same work as another commit, which may differ only in its signature and in those of its ancestors. */
export async function asSigned<Work extends Checkpoint>(git: Git, work: Work, id: string): Promise<Work> {
  const { tree, message } = await readCommit(git, id);
  if (tree !== work.tree || message.trim() !== work.message.trim())
    throw new Error(`${id} does not have the files and the message that were checked`);
  return Object.freeze({ ...work, id });
}

export type Verdict<Work> = { kind: "checked"; work: Work } | { kind: "failed"; failures: CheckFailure[] };

export function toolsOf({ spec, runtime, workspace }: TicketBranch): CheckTools {
  return { spec, runtime, settings: workspace.sandboxed.settings };
}

/** The checks of one ticket. */
export class Gate {
  constructor(
    private readonly branch: TicketBranch,
    private readonly dynamic: DynamicChecks,
    private readonly signal: AbortSignal,
  ) {}

  /** Takes note of the checks that an earlier run's work passed or failed. */
  recall(ending: Ending | null): void {
    this.dynamic.recall(ending, verifiedIn(this.branch.workspace.worktree.record));
  }

  /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
  get rejected(): readonly Rejected[] {
    return this.dynamic.rejected;
  }

  /** All checks on the files, which gives a commit of them. None of the agent's code runs until the static ones pass. */
  async checkFiles(
    change: Change,
    wording: Wording,
    round: Omit<CheckRound, "summary">,
  ): Promise<Verdict<CheckedCommit>> {
    const { branch } = this;
    const { spec } = branch;
    const outcomes = await runStaticChecks(change);
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);

    const tree = await marked(branch, change.tree);
    const prose = formatMessage(checkedMessage(spec, wording), branch.runtime.secrets);
    const verify = spec.verify.length > 0 ? verifyHash(spec.verify, { tree, message: prose }) : undefined;
    const commit = await branch.commitOf(tree, checkedMessage(spec, wording, { verify }));
    const committed = await committedChange(branch, commit);
    const findings = await this.dynamic.run(committed, { ...round, summary: wording.summary });
    if (wording.subject.from === "title")
      findings.warnings.push("No agent proposed a subject, so the title stands in.");

    // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
    const saved = spec.target.movesBase ? change.tree : tree;
    const { passes } = findings;
    const isAsChecked = saved === tree && !passes.proof && !passes.review;
    const work = isAsChecked ? commit : await branch.commitOf(saved, checkedMessage(spec, wording, passes));
    return this.verdict([...outcomes, ...findings.outcomes], work, findings);
  }

  /**
   * Today's checks on the commit that an earlier run left at the branch's tip. What that vouches for is not repeated.
   * Null if it needs a review, which only a new commit can record, or `verify` while `mayVerify` is off.
   */
  async checkTip(summary: string, { mayVerify }: { mayVerify: boolean }): Promise<Verdict<CheckedCommit> | null> {
    const { branch } = this;
    const { repo, spec, workspace, position } = branch;
    const commit = await readCommit(repo.git, position.tip);
    const files = { tree: commit.tree, nestedRepositories: [], unreadable: [] };
    const outcomes = await runStaticChecks(await changeOfFiles(branch, files));
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);

    const tree = spec.target.movesBase ? await marked(branch, commit.tree) : commit.tree;
    const isVerified = this.dynamic.isVerified({ ...commit, tree });
    if (!isVerified && !mayVerify) return null;

    const id = tree === commit.tree ? commit.id : await commitTree(repo, tree, [position.fork], commit.message);
    const committed = await committedChange(branch, { ...commit, id, tree });
    if (!(await this.dynamic.isReviewed(committed))) return null;

    if (!isVerified) branch.reporter.step("checks");
    const findings = await this.dynamic.run(committed, { isAfterAgent: false, hasHadChance: true, summary });
    const shown = findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [];
    const verdict = this.verdict(shown, commit, findings);
    if (verdict.kind === "checked" && !isVerified)
      await updateRecord(repo, workspace.worktree, noteVerified(findings.passes.verify));
    return verdict;
  }

  /** Under `push`, searches each commit that a push of the branch would send. */
  async checkHistory(): Promise<CheckFailure | null> {
    const { spec, position } = this.branch;
    if (!spec.push) return null;
    return secretsInHistory(await outgoingOf(this.branch), position.fork, spec);
  }

  /** The branch's tip as a checkpoint, or a commit on top of it. What a commit cannot hold is no obstacle. */
  async checkpoint(onTop?: Commit): Promise<Verdict<Checkpoint>> {
    const { branch } = this;
    const commit = onTop ?? (await readCommit(branch.repo.git, branch.position.tip));
    const outcomes = await runStaticChecks(await changeOfTree(branch, commit.tree));
    const failures = failuresOf(outcomes).filter(({ code, holdsWork }) => holdsWork || code === "conflict");
    const leak = await this.checkHistory();
    if (leak) failures.push(leak);
    if (failures.length > 0) return { kind: "failed", failures };
    return { kind: "checked", work: passed(commit, branch.position.fork) };
  }

  /**
   * Work for the merge queue is saved without the status that `mark` sets, but was verified with it. This gives a
   * commit of the tree that was verified, for a branch that is delivered in place of a landing.
   */
  async withMark(work: CheckedCommit): Promise<CheckedCommit> {
    const tree = await marked(this.branch, work.tree);
    if (tree === work.tree) return work;
    const id = await commitTree(this.branch.repo, tree, [work.id], work.message);
    return passed({ id, tree, message: work.message }, work.from);
  }

  /** The work's own diff as one commit on `parent`. Null if it conflicts there, or if that change fails a static check. */
  async squash(work: CheckedCommit, parent: string, summary: string): Promise<Checkpoint | null> {
    const { branch } = this;
    const { repo, spec, runtime, published } = branch;
    const moved = parent === work.from ? work.tree : await this.treeOn(parent, work);
    if (!moved) return null;

    // If this machine vanishes before it has deleted the remote's branch, no other could tell that to be merged.
    const tips = new Set([work.id]);
    if (published.tip && (await isAncestor(repo.git, published.tip, work.id))) tips.add(published.tip);

    const tree = await marked(branch, moved);
    const subject = await subjectOf(branch, null);
    const { credits } = await branch.history();
    const message = formatMessage(landedMessage(spec, { subject, summary }, [...tips], credits), runtime.secrets);
    return passed({ id: await commitTree(repo, tree, [parent], message), tree, message }, parent);
  }

  private async treeOn(parent: string, work: CheckedCommit): Promise<string | null> {
    const { tree, conflicts } = await applyDiff(this.branch.repo, work.from, work.id, parent);
    if (conflicts.length > 0) return null;

    const outcomes = await runStaticChecks(await changeBetween(this.branch, parent, tree));
    return failuresOf(outcomes).length > 0 ? null : tree;
  }

  private verdict(outcomes: CheckOutcome[], commit: Commit | null, findings?: Findings): Verdict<CheckedCommit> {
    const { reporter, position } = this.branch;
    // A round that was cut short says nothing about the work, and may have left checks out.
    const stop = abortReason(this.signal);
    if (stop) return { kind: "failed", failures: [{ ...stop, stop }] };

    reporter.checked(outcomes, findings?.evidence);
    const failures = failuresOf(outcomes);
    if (!commit || failures.length > 0) return { kind: "failed", failures };

    reporter.warn(...(findings?.warnings ?? []));
    return { kind: "checked", work: passed(commit, position.fork) };
  }
}

/** Runs `verify` on the last of some squashes, each on the one before. The base may then move to it from the first's parent. */
export async function checkBatch(
  squashes: readonly Checkpoint[],
  verifier: Verifier,
  candidate: Omit<Candidate, "commit" | "fork">,
): Promise<CheckedCommit | null> {
  const [first, last] = [squashes[0], squashes.at(-1)];
  if (!first || !last || squashes.slice(1).some(({ from }, index) => from !== squashes[index]?.id))
    throw new Error("the commits of a batch do not follow one another");
  const { failure } = await verifier.run({ ...candidate, commit: last, fork: first.from });
  return failure ? null : passed(last, first.from);
}
