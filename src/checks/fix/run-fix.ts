// Runs the user's `fix` command in a clean checkout, and records the files that it leaves.

import type { CommandRun } from "../../contract/evidence.js";
import { commitTree } from "../../git/commit.js";
import { treeOf } from "../../git/refs/refs.js";
import { isSparse } from "../../git/sparse.js";
import { changesBetween, editTree } from "../../git/trees.js";
import { describeCommandFailure, runShell } from "../../sandbox/shell.js";
import { CleanCheckout } from "../../workspace/clean-checkout.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import type { SandboxSettings } from "../../workspace/sandboxed-checkout.js";
import { type SetUpRequest, type SetupFailure, setUp } from "../../workspace/set-up.js";
import { takeSnapshot } from "../../worktree/snapshot/snapshot.js";
import type { Snapshot } from "../../worktree/snapshot/stage.js";

/**
 * Some fixers, such as pre-commit's, fail whenever they have changed a file. So a command that fails after changing
 * files is run again, up to this many times in all. Each line of the command may need a run of its own.
 */
const MAX_RUNS = 5;

export interface FixRequest extends Pick<SetUpRequest, "commit" | "fork" | "baseAtStart" | "signal"> {
  command: string;
  runtime: RepoRuntime;
  settings: SandboxSettings;
  /** A name for the log file, such as "base", if the commit is not the ticket's own work. */
  label?: string;
}

export interface FinishedFix {
  kind: "finished";
  /** The commit's files, with the changes that the command made. */
  files: Snapshot;
  command: CommandRun;
  /** The command and its output, if it failed. */
  failure: string | null;
}

export type FixRun = FinishedFix | { kind: "setup-failed"; failure: SetupFailure } | { kind: "stopped" };

/** Runs `fix` with the sandbox, the variables and the network that `verify` has. */
export async function runFix(request: FixRequest): Promise<FixRun> {
  const { runtime, settings, commit, fork, baseAtStart, signal } = request;
  const { repo, sandbox, scratch } = runtime;
  await using clean = await CleanCheckout.open(runtime, settings, commit);
  clean.shownBase = fork;

  const setup = await setUp(runtime, clean, clean.checkout, { commit, fork, baseAtStart, signal });
  if (signal.aborted) return { kind: "stopped" };
  if (setup.failure) return { kind: "setup-failed", failure: setup.failure };

  // The index of a sparse checkout hides what `fix` writes outside its folders.
  const hasPlainIndex = !(await isSparse(repo));
  const snapshot = (): Promise<Snapshot> =>
    takeSnapshot(repo, sandbox, scratch, {
      checkout: clean.checkout,
      start: commit,
      leaveOut: setup.addedFiles,
      hasPlainIndex,
    });

  // `setup` may have changed tracked files, and those changes are not `fix`'s.
  const commitsTree = await treeOf(repo.git, commit);
  let treeBefore = commitsTree;
  if (setup.ranInPlace) treeBefore = (await snapshot()).tree;

  const run = await runUntilSettled(request, clean, treeBefore, snapshot);
  if (run.kind !== "finished") return run;

  const tree = await recordChanges(request, { commitsTree, treeBefore, treeAfter: run.files.tree });
  return { ...run, files: { ...run.files, tree } };
}

async function runUntilSettled(
  { command, runtime, settings, label, signal }: FixRequest,
  clean: CleanCheckout,
  startTree: string,
  snapshot: () => Promise<Snapshot>,
): Promise<FixRun> {
  let previousTree = startTree;

  for (let count = 1; ; count++) {
    const result = await runShell(clean.launch(runtime.options.allowHosts), command, runtime.secrets, signal);
    const recorded = settings.reporter.recordCommand("fix", command, result, label);
    if (signal.aborted) return { kind: "stopped" };

    const files = await snapshot();
    if (result.code === 0) return { kind: "finished", files, command: recorded, failure: null };

    const failure = describeCommandFailure("fix", command, result);
    if (files.tree === previousTree) return { kind: "finished", files, command: recorded, failure };

    // The command fails and changes the files every time, so none of its changes can be trusted.
    if (count === MAX_RUNS)
      return { kind: "finished", files: { ...files, tree: startTree }, command: recorded, failure };
    previousTree = files.tree;
  }
}

/** Applies the command's changes to the commit's own files, and protects the resulting tree from `git gc`. */
async function recordChanges(
  { runtime: { repo, scratch }, commit }: FixRequest,
  { commitsTree, treeBefore, treeAfter }: { commitsTree: string; treeBefore: string; treeAfter: string },
): Promise<string> {
  if (treeAfter === treeBefore) return commitsTree;

  let tree = treeAfter;
  if (treeBefore !== commitsTree) {
    const changes = await changesBetween(repo.git, treeBefore, treeAfter);
    const edits = changes.map(({ path, after }) => ({ path, file: after }));
    tree = await editTree(repo.git, commitsTree, edits, scratch);
  }

  await commitTree(repo, tree, [commit], "");
  return tree;
}
