// Only this file can make a `Checkpoint` or a `CheckedCommit`, and nothing else can be pushed or landed.

import { type Commit, commitTree, readCommit } from "../git/commit.js";
import type { Git } from "../git/git.js";
import { isAncestor } from "../git/history/history.js";
import { creditsIn } from "../state/read/credits.js";
import { applyDiff } from "../state/read/fork-point.js";
import { parseMessage, type Trailers } from "../state/store/trailers.js";
import { abortReason } from "../system/deadline.js";
import { marked } from "../workspace/mark.js";
import { checkedMessage, formatMessage, landedMessage, type Wording } from "../workspace/message.js";
import { subjectOf } from "../workspace/subject.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord } from "../worktree/create.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { type CheckFailure, type CheckOutcome, failuresOf } from "./check.js";
import { diffOf, diffOfFiles, diffOfTree } from "./diff.js";
import type { DynamicChecks, Findings, Round } from "./dynamic.js";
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

/** The checks of one ticket. */
export class Gate {
  constructor(
    private readonly workspace: Workspace,
    private readonly dynamic: DynamicChecks,
    private readonly signal: AbortSignal,
  ) {}

  /** Takes note of the checks that an earlier run's commit passed or failed. */
  recall(trailers: Trailers | null): void {
    this.dynamic.recall(trailers);
  }

  /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
  get rejected(): readonly string[] {
    return this.dynamic.rejections.added;
  }

  /** All checks on the files, which gives a commit of them. None of the agent's code runs until the static ones pass. */
  async checkFiles(files: Snapshot, wording: Wording, round: Omit<Round, "summary">): Promise<Verdict<CheckedCommit>> {
    const workspace = this.workspace;
    const { spec } = workspace;
    const diff = await diffOfFiles(workspace, files);
    const outcomes = await runStaticChecks(diff);
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);

    const tree = await marked(workspace, files.tree);
    const prose = formatMessage(checkedMessage(spec, wording), workspace.runtime.secrets);
    const verify = spec.verify.length > 0 ? verifyHash(spec.verify, { tree, message: prose }) : undefined;
    const commit = await workspace.commitOf(tree, checkedMessage(spec, wording, { verify }));
    const findings = await this.dynamic.run(commit, { ...round, summary: wording.summary });
    if (wording.subject.from === "title")
      findings.warnings.push("No agent proposed a subject, so the title stands in.");
    // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
    const saved = spec.delivery === "merge" ? files.tree : tree;
    const { passes } = findings;
    const isAsChecked = saved === tree && !passes.proof && !passes.review;
    const work = isAsChecked ? commit : await workspace.commitOf(saved, checkedMessage(spec, wording, passes));
    return this.verdict([...outcomes, ...findings.outcomes], work, findings);
  }

  /**
   * Today's checks on the commit that an earlier run left at the branch's tip. What its trailers vouch for is not
   * repeated. Null if it needs a review, which only a new commit can record; or `verify`, and `mayVerify` is off.
   */
  async checkTip({ mayVerify }: { mayVerify: boolean }): Promise<Verdict<CheckedCommit> | null> {
    const workspace = this.workspace;
    const { repo, spec, worktree, fork } = workspace;
    const commit = await readCommit(repo.git, workspace.start);
    const files = { tree: commit.tree, nestedRepositories: [], unreadable: [] };
    const outcomes = await runStaticChecks(await diffOfFiles(workspace, files));
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);
    const tree = spec.delivery === "merge" ? await marked(workspace, commit.tree) : commit.tree;
    const isVerified = this.dynamic.isVerified({ ...commit, tree });
    if (!(isVerified || mayVerify) || !(await this.dynamic.isReviewed(tree))) return null;
    if (!isVerified) workspace.reporter.step("checks");
    const id = tree === commit.tree ? commit.id : await commitTree(repo, tree, [fork], commit.message);
    const { body: summary } = parseMessage(commit.message.replace(/^.*/, ""));
    const round = { isAfterAgent: false, hasHadChance: true, summary };
    const findings = await this.dynamic.run({ ...commit, id, tree }, round);
    const verdict = this.verdict(
      findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [],
      commit,
      findings,
    );
    if (verdict.kind === "checked" && !isVerified)
      await updateRecord(repo, worktree, { verified: findings.passes.verify });
    return verdict;
  }

  /** The branch's tip as a checkpoint, or a commit on top of it. What a commit cannot hold is no obstacle. */
  async checkpoint(onTop?: Commit): Promise<Verdict<Checkpoint>> {
    const commit = onTop ?? (await readCommit(this.workspace.repo.git, this.workspace.start));
    const outcomes = await runStaticChecks(await diffOfTree(this.workspace, commit.tree));
    const failures = failuresOf(outcomes).filter(({ code, holdsWork }) => holdsWork || code === "conflict");
    const leak = await secretsInHistory(this.workspace);
    if (leak) failures.push(leak);
    return failures.length > 0
      ? { kind: "failed", failures }
      : { kind: "checked", work: passed(commit, this.workspace.fork) };
  }

  /**
   * Work for the merge queue is saved without the status that `mark` sets, but was verified with it. This gives a
   * commit of the tree that was verified, for a branch that is delivered in place of a landing.
   */
  async withMark(work: CheckedCommit): Promise<CheckedCommit> {
    const tree = await marked(this.workspace, work.tree);
    if (tree === work.tree) return work;
    const id = await commitTree(this.workspace.repo, tree, [work.id], work.message);
    return passed({ id, tree, message: work.message }, work.from);
  }

  /** The work's own diff as one commit on `parent`. Null if it conflicts there, or if that change fails a static check. */
  async squash(work: CheckedCommit, parent: string, summary: string): Promise<Checkpoint | null> {
    const workspace = this.workspace;
    const { repo, spec, runtime } = workspace;
    let { tree } = work;
    if (parent !== work.from) {
      const merge = await applyDiff(repo, work.from, work.id, parent);
      if (merge.conflicts.length > 0) return null;
      tree = merge.tree;
      if (failuresOf(await runStaticChecks(await diffOf(workspace, parent, tree))).length > 0) return null;
    }
    tree = await marked(workspace, tree);
    // If this machine vanishes before it has deleted the remote's branch, no other could tell that to be merged.
    const pushed = spec.remoteTip && (await isAncestor(repo.git, spec.remoteTip, work.id)) ? [spec.remoteTip] : [];
    const [subject, credits] = await Promise.all([
      subjectOf(workspace, null),
      creditsIn(repo, `${work.from}..${work.id}`),
    ]);
    const tips = [...new Set([work.id, ...pushed])];
    const message = formatMessage(landedMessage(spec, { subject, summary }, tips, credits), runtime.secrets);
    return passed({ id: await commitTree(repo, tree, [parent], message), tree, message }, parent);
  }

  private verdict(outcomes: CheckOutcome[], commit: Commit | null, findings?: Findings): Verdict<CheckedCommit> {
    const { reporter, fork } = this.workspace;
    // A round that was cut short says nothing about the work, and may have left checks out.
    const stop = abortReason(this.signal);
    if (stop) return { kind: "failed", failures: [{ ...stop, stop }] };
    reporter.checked(outcomes, findings?.evidence);
    const failures = failuresOf(outcomes);
    if (!commit || failures.length > 0) return { kind: "failed", failures };
    reporter.warn(...(findings?.warnings ?? []));
    return { kind: "checked", work: passed(commit, fork) };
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
