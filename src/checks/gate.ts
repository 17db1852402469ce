// Only this file can make a `Checkpoint` or a `CheckedCommit`, and nothing else can be pushed or landed.

import { type Commit, commitTree, readCommit } from "../git/commit.js";
import { applyDiff } from "../git/fork-point.js";
import { parseMessage } from "../git/trailers.js";
import { marked } from "../workspace/mark.js";
import { checkedMessage, formatMessage, landedMessage } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord } from "../worktree/create.js";
import type { Snapshot } from "../worktree/snapshot.js";
import { type Check, type CheckFailure, type CheckOutcome, failuresOf, runChecks } from "./check.js";
import { diffOf, diffOfFiles } from "./diff.js";
import { runStaticChecks } from "./static.js";
import { type Candidate, verifyHash } from "./verify.js";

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

function isVerified(message: string, hash: string): boolean {
  const { trailers } = parseMessage(message);
  return trailers?.kind === "checked" && trailers.verifyHash === hash;
}

export type Verdict<Work> = { kind: "checked"; work: Work } | { kind: "failed"; failures: CheckFailure[] };

/** The checks of one ticket. */
export class Gate {
  constructor(
    private readonly workspace: Workspace,
    private readonly verify: Check<Candidate>,
    private readonly signal: AbortSignal,
  ) {}

  /** All checks on the files, which gives a commit of them. None of the agent's code runs until the static ones pass. */
  async checkFiles(files: Snapshot, summary: string, retriesFailure: boolean): Promise<Verdict<CheckedCommit>> {
    const workspace = this.workspace;
    const { ticket, verify, delivery } = workspace.spec;
    const outcomes = await runStaticChecks(await diffOfFiles(workspace, files));
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);

    const tree = await marked(workspace, files.tree);
    const prose = formatMessage(checkedMessage(ticket, summary), workspace.runtime.secrets);
    const hash = verify.length > 0 ? verifyHash(verify, { tree, message: prose }) : undefined;
    const message = checkedMessage(ticket, summary, hash);
    const commit = await workspace.commitOf(tree, message);
    outcomes.push(...(await this.runVerify(commit, retriesFailure)));
    // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
    const isMarkedLater = delivery === "merge" && tree !== files.tree;
    return this.verdict(outcomes, isMarkedLater ? await workspace.commitOf(files.tree, message) : commit);
  }

  /**
   * Today's checks on the commit that an earlier run left at the branch's tip. `verify` is not repeated if its
   * trailer is for these commands, this tree and this message. Null if it would have to be, and `mayVerify` is off.
   */
  async checkTip({ mayVerify }: { mayVerify: boolean }): Promise<Verdict<CheckedCommit> | null> {
    const workspace = this.workspace;
    const { verify, delivery } = workspace.spec;
    const { commit, outcomes } = await this.inspectTip();
    if (failuresOf(outcomes).length > 0) return this.verdict(outcomes, null);
    const tree = delivery === "merge" ? await marked(workspace, commit.tree) : commit.tree;
    const { repo, worktree, fork } = workspace;
    const hash = verifyHash(verify, { ...commit, tree });
    if (verify.length === 0 || isVerified(commit.message, hash) || worktree.record?.verified === hash)
      return { kind: "checked", work: passed(commit, fork) };
    if (!mayVerify) return null;
    workspace.reporter.step("checks");
    const id = tree === commit.tree ? commit.id : await commitTree(repo, tree, [fork], commit.message);
    const verdict = this.verdict([...outcomes, ...(await this.runVerify({ ...commit, id, tree }, false))], commit);
    if (verdict.kind === "checked") await updateRecord(repo, worktree, { verified: hash });
    return verdict;
  }

  /** The branch's tip as a checkpoint. Work left in a nested repository is not in the commit, so it is no obstacle. */
  async checkpoint(): Promise<Verdict<Checkpoint>> {
    const { commit, outcomes } = await this.inspectTip();
    const failures = failuresOf(outcomes).filter(({ code, holdsWork }) => holdsWork || code === "conflict");
    return failures.length > 0
      ? { kind: "failed", failures }
      : { kind: "checked", work: passed(commit, this.workspace.fork) };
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
    const message = formatMessage(landedMessage(spec.ticket, summary, work.id), runtime.secrets);
    return passed({ id: await commitTree(repo, tree, [parent], message), tree, message }, parent);
  }

  private async inspectTip(): Promise<{ commit: Commit; outcomes: CheckOutcome[] }> {
    const commit = await readCommit(this.workspace.repo.git, this.workspace.start);
    const diff = await diffOfFiles(this.workspace, { tree: commit.tree, nestedRepositories: [] });
    return { commit, outcomes: await runStaticChecks(diff) };
  }

  private async runVerify(commit: Commit, retriesFailure: boolean): Promise<CheckOutcome[]> {
    const { spec, runtime, sandboxed } = this.workspace;
    const fork = await this.workspace.newestOfBase();
    const { verify: commands, baseAtStart } = spec;
    const { settings } = sandboxed;
    const candidate = { commit, commands, runtime, settings, fork, baseAtStart, retriesFailure, signal: this.signal };
    return commands.length > 0 ? runChecks([this.verify], candidate) : [];
  }

  private verdict(outcomes: CheckOutcome[], commit: Commit | null): Verdict<CheckedCommit> {
    // A check that was cut short says nothing about the work.
    if (!this.signal.aborted) this.workspace.reporter.checked(outcomes);
    const failures = failuresOf(outcomes);
    return commit && failures.length === 0
      ? { kind: "checked", work: passed(commit, this.workspace.fork) }
      : { kind: "failed", failures };
  }
}

/** Runs `verify` on the last of some squashes, each on the one before. The base may then move to it from the first's parent. */
export async function checkBatch(
  squashes: readonly Checkpoint[],
  verify: Check<Candidate>,
  candidate: Omit<Candidate, "commit" | "fork">,
): Promise<CheckedCommit | null> {
  const [first, last] = [squashes[0], squashes.at(-1)];
  if (!first || !last || squashes.slice(1).some(({ from }, index) => from !== squashes[index]?.id))
    throw new Error("the commits of a batch do not follow one another");
  return (await verify.run({ ...candidate, commit: last, fork: first.from })) ? null : passed(last, first.from);
}
