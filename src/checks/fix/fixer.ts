import type { CommandRun } from "../../contract/evidence.js";
import { formatList } from "../../contract/wording.js";
import { treeOf } from "../../git/refs/refs.js";
import { blobIds, blobSizes, changesBetween, editTree, type FileChange } from "../../git/trees.js";
import type { Snapshot } from "../../worktree/snapshot/stage.js";
import { type CheckFailure, type CheckTools, MAX_LISTED_PATHS } from "../check.js";
import type { FixRuns } from "./fix-runs.js";
import { changesByPath, ownChanges, type Versions } from "./own-changes.js";
import { type FinishedFix, type FixRequest, type FixRun, runFix } from "./run-fix.js";
import { type RunAgain, withoutTimestamps } from "./timestamps.js";

/** The work to run `fix` on. */
export interface FixSubject {
  /** A commit that has the work's files. */
  commit: string;
  /** A commit that has the files without the work. */
  base: string;
  /** The newest commit of the base branch that the work has. */
  fork: string;
  signal: AbortSignal;
}

export interface Fixed {
  kind: "fixed";
  /** The work, with the changes of `fix` that belong to it. */
  files: Snapshot;
  /** The paths that those changes are in. */
  paths: string[];
  command: CommandRun;
  warnings: string[];
}

export type FixResult = Fixed | { kind: "failed"; failure: CheckFailure; command?: CommandRun } | { kind: "stopped" };

interface WorkFiles {
  tree: string;
  /** What the work has changed, by path. */
  byWork: ReadonlyMap<string, FileChange>;
}

/** What is kept of `fix`'s changes, and what the user must be told about the rest. */
interface Kept {
  changes: FileChange[];
  warnings: string[];
}

/** Runs one ticket's `fix`, and works out which of its changes belong to the work. It never touches the worktree. */
export class Fixer {
  /** The files that `fix` has changed in this run, although the work had not. */
  readonly generated = new Set<string>();

  constructor(
    private readonly command: string,
    private readonly tools: CheckTools,
    private readonly runs: FixRuns,
  ) {}

  async fix(subject: FixSubject): Promise<FixResult> {
    const { repo, scratch } = this.tools.runtime;
    const run = await this.runs.unlessPassed(this.requestFor(subject));
    if (run.kind === "stopped") return run;
    if (run.kind === "setup-failed") return { kind: "failed", failure: run.failure };

    const work = await treeOf(repo.git, subject.commit);
    const byWork = await changesByPath(repo, subject.base, work);
    const kept = await this.compareWithBase(subject, { tree: work, byWork }, run);
    if ("kind" in kept) return kept;

    const edits = kept.changes.map(({ path, after }) => ({ path, file: after }));
    let tree = work;
    if (edits.length > 0) tree = await editTree(repo.git, work, edits, scratch);

    const paths = edits.map(({ path }) => path);
    for (const path of paths) {
      if (!byWork.has(path)) this.generated.add(path);
    }
    return { kind: "fixed", files: { ...run.files, tree }, paths, command: run.command, warnings: kept.warnings };
  }

  /** Runs `fix` on a commit, and returns all that it made of the files. `label` goes into the name of the log. */
  run(subject: Omit<FixSubject, "base">, label: string): Promise<FixRun> {
    return this.runs.shared({ ...this.requestFor(subject), label });
  }

  private async compareWithBase(
    subject: FixSubject,
    { tree: work, byWork }: WorkFiles,
    run: FinishedFix,
  ): Promise<Kept | FixResult> {
    const { repo } = this.tools.runtime;
    const { base } = subject;
    const changes = await changesBetween(repo.git, work, run.files.tree);

    // The base lacks the files that the work adds, so it can say nothing about them.
    const isOnlyInNewFiles = changes.every(({ path }) => byWork.get(path)?.before === null);
    if (isOnlyInNewFiles && !run.failure) return { changes, warnings: [] };

    const onBase = await this.run({ ...subject, commit: base }, "base");
    if (onBase.kind === "stopped") return onBase;

    const finished = onBase.kind === "finished" ? onBase : null;
    const endsAsOnBase = finished?.command.exitCode === run.command.exitCode;
    if (run.failure && !endsAsOnBase) {
      return {
        kind: "failed",
        failure: { code: "fix-failed", message: run.failure, log: run.command.log },
        command: run.command,
      };
    }

    const fixedBase = finished?.files.tree ?? base;
    const own = await this.changesDueToWork(subject, { base, fixedBase, work, fixedWork: run.files.tree });
    if (run.failure) return this.afterFailureOnBoth(own, run);
    if (!endsAsOnBase) return afterFailureOnBase(own, byWork);
    return { changes: own, warnings: [] };
  }

  private async changesDueToWork(subject: FixSubject, versions: Versions): Promise<FileChange[]> {
    const { repo } = this.tools.runtime;
    const runAgain: RunAgain = async (side) => {
      const commit = side === "base" ? subject.base : subject.commit;
      const run = await runFix({ ...this.requestFor({ ...subject, commit }), label: `${side}-again` });
      return run.kind === "finished" ? run.files.tree : null;
    };

    const changes = await ownChanges(repo, versions);
    return withoutTimestamps(repo.git, changes, versions, runAgain);
  }

  /**
   * A command such as `eslint --fix` fails as long as any old problem remains, and its changes are good all the same.
   * But a tool that crashes may leave a file empty or missing, and that must not replace the work.
   */
  private async afterFailureOnBoth(own: readonly FileChange[], { command }: FinishedFix): Promise<Kept> {
    const ids = blobIds(own.map(({ after }) => after));
    const sizes = await blobSizes(this.tools.runtime.repo.git, ids);
    const emptyIds = ids.filter((_, index) => sizes[index] === 0);
    const changes = own.filter(({ after }) => after !== null && !emptyIds.includes(after.id));

    const sentences = [
      `\`fix\` fails with exit code ${command.exitCode}, on the base too, so it may not have done all its work.`,
    ];
    if (command.log) sentences.push(`Its output is in the report folder, in ${command.log}.`);
    return { changes, warnings: [sentences.join(" ")] };
  }

  private requestFor({ commit, fork, signal }: Omit<FixSubject, "base">): FixRequest {
    const { spec, runtime, settings } = this.tools;
    return { command: this.command, runtime, settings, commit, fork, baseAtStart: spec.baseAtStart, signal };
  }
}

/** A `fix` that failed on the base may not have reached the old files that it would change there. */
function afterFailureOnBase(own: readonly FileChange[], byWork: ReadonlyMap<string, FileChange>): Kept {
  const isOfWork = ({ path, before }: FileChange): boolean => byWork.has(path) || before === null;
  const leftOut = own.filter((change) => !isOfWork(change)).map(({ path }) => path);
  if (leftOut.length === 0) return { changes: [...own], warnings: [] };

  const warning = `\`fix\` fails on the base, so Offshoot cannot tell whether its changes to these files are due to the work, and leaves them out: ${formatList(leftOut, MAX_LISTED_PATHS)}. If they are needed, run \`fix\` yourself.`;
  return { changes: own.filter(isOfWork), warnings: [warning] };
}
