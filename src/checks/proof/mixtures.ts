// A mixture is a git tree that combines the new code with old tests, or the old code with new tests.

import type { PassOrFail } from "../../contract/evidence.js";
import { formatDuration } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { editTree, pathsOfTree } from "../../git/trees.js";
import { timeLimit } from "../../system/deadline.js";
import type { CheckFailure } from "../check.js";
import type { Candidate } from "../run-verify.js";
import type { Verifier } from "../verify.js";
import type { Relations } from "./relations.js";
import { fillFiles, selectFiles, takesFiles } from "./test-commands.js";
import type { Tests, TouchedTest, Work } from "./touched-tests.js";

/** Says which tests are run on which code. The user sees this as the name of the step and of its log files. */
type MixtureName =
  | "old tests on new code"
  | "new tests on old code"
  | "changed tests on old code"
  | "old tests on old code"
  | "tests without new files"
  | "new tests on new code";

export interface MixtureRun {
  result: PassOrFail;
  /** The command that failed, before `{files}` was filled in. Null if all passed, or if it was `setup` that failed. */
  failedCommand: string | null;
  message: string;
  log?: CheckFailure["log"];
}

interface TestSelection {
  commands: readonly string[];
  /** The tests to put in place of `{files}` in `test-command`. Null means all tests. */
  files: readonly TouchedTest[] | null;
}

const PASSED: MixtureRun = { result: "pass", failedCommand: null, message: "" };

/**
 * Builds trees that mix old and new code and tests, and runs the tests on them. `candidate` is the ticket's own commit,
 * whose message each of those trees is committed with.
 */
export class Mixtures {
  /** Whether the test commands have passed on any tree. Commands that fail on every tree prove nothing. */
  hasEverPassed = false;
  private readonly runs = new Map<string, MixtureRun>();

  constructor(
    private readonly verifier: Verifier,
    private readonly candidate: Candidate,
    private readonly work: Work,
    private readonly tests: Tests,
    private readonly relations: Relations,
  ) {}

  /** Builds a tree of the new code, with these tests put back as they were before the work. */
  newCodeWith(restored: readonly TouchedTest[]): Promise<string> {
    const { repo, scratch } = this.candidate.runtime;
    const edits = restored.map(({ path, oldTestsOnNewCode }) => ({ path, file: oldTestsOnNewCode }));
    return editTree(repo.git, this.work.newTree, edits, scratch);
  }

  /** Builds a tree of the old code, with the new versions of these tests. */
  oldCodeWith(changed: readonly TouchedTest[]): Promise<string> {
    const { repo, scratch } = this.candidate.runtime;
    const edits = changed.map(({ path, newTestsOnOldCode }) => ({ path, file: newTestsOnOldCode }));
    return editTree(repo.git, this.work.oldTree, edits, scratch);
  }

  async testsIn(tree: string): Promise<string[]> {
    const paths = await pathsOfTree(this.candidate.runtime.repo.git, tree);
    return paths.filter((path) => this.tests.kindOf(path) === "test");
  }

  /** Runs tests on a tree. The same commands are never run twice on the same tree. */
  async run(name: MixtureName, tree: string, selection: TestSelection): Promise<MixtureRun> {
    if (this.candidate.signal.aborted) return { result: "fail", failedCommand: null, message: "" };

    const expanded = await this.expandCommands(tree, selection);
    if (expanded.size === 0) return PASSED;

    const key = JSON.stringify([tree, ...expanded.keys()]);
    let run = this.runs.get(key);
    if (!run) {
      run = await this.runCommands(name, tree, expanded);
      this.runs.set(key, run);
    }

    if (run.result === "pass") this.hasEverPassed = true;
    return run;
  }

  /** Whether the last of the commands fails even with the old tests on the old code. */
  async failsOnBase(selection: TestSelection): Promise<boolean> {
    const { oldTree, isOldTreeTheBase } = this.work;
    if (isOldTreeTheBase) {
      const passes = await this.passesOnBaseCommit(selection);
      if (passes) return false;
    }

    // The old code is committed with the work's commit message and tested again. The base's own commit may have failed
    // only because a commit linter rejects its message.
    const { failedCommand } = await this.run("old tests on old code", oldTree, selection);
    return failedCommand === selection.commands.at(-1);
  }

  /** Runs the commands on the base's own commit, so that all tickets can share the result. */
  private async passesOnBaseCommit(selection: TestSelection): Promise<boolean> {
    const { runtime, fork, signal } = this.candidate;
    const expanded = await this.expandCommands(this.work.oldTree, selection);
    const commands = [...expanded.keys()];
    if (commands.length === 0) return true;

    using limit = timeLimit(runtime.options.timeout);
    const stop = AbortSignal.any([signal, limit.signal]);
    const failure = await this.verifier.failureOnBase(fork, { ...this.candidate, commands, signal: stop });

    // With several commands, no failure does not prove a pass: `failureOnBase` also returns null if an earlier one
    // failed.
    if (!failure && commands.length === 1) this.hasEverPassed = true;
    return failure === null;
  }

  /** Fills in `{files}`. Returns a map from each command to run to the command that it was made from. */
  private async expandCommands(tree: string, { commands, files }: TestSelection): Promise<Map<string, string>> {
    const { work, tests } = this;
    if (!commands.some(takesFiles) || !work.testCommand) return new Map(commands.map((command) => [command, command]));

    const needsAllTests = files === null || files.some((test) => this.relations.affectsOtherFiles(test));
    const wantedPaths = needsAllTests ? null : files.map(({ path }) => path);
    const selected = selectFiles(wantedPaths, await this.testsIn(tree), tests);

    const expanded = new Map<string, string>();
    for (const command of commands) {
      if (command === work.testCommand) {
        for (const filled of fillFiles(command, selected, work, tests)) expanded.set(filled, command);
      } else {
        expanded.set(command, command);
      }
    }
    return expanded;
  }

  private async runCommands(name: MixtureName, tree: string, expanded: Map<string, string>): Promise<MixtureRun> {
    const { commit, runtime, settings, fork, signal, commandLimitMs = 0 } = this.candidate;
    settings.reporter.step("checks", name);

    using limit = timeLimit(runtime.options.timeout);
    const id = await commitTree(runtime.repo, tree, [fork], commit.message);
    const { failure, commands, hasTimedOut } = await this.verifier.run({
      ...this.candidate,
      commit: { ...commit, tree, id },
      commands: [...expanded.keys()],
      label: name.replaceAll(" ", "-"),
      // Tests are expected to fail on the old code, so only a failure on the new code is retried as possibly flaky.
      retriesFailure: this.candidate.retriesFailure && !name.endsWith("on old code"),
      signal: AbortSignal.any([signal, limit.signal]),
    });
    if (!failure) return PASSED;

    if (failure.code === "setup-failed") {
      this.warnOfFailure(name, "`setup` failed");
      return { result: "fail", failedCommand: null, message: failure.message, log: failure.log };
    }
    if (hasTimedOut || limit.signal.aborted) {
      // Each command has a limit of its own, and `timeout` limits `setup` and all the commands together.
      const exceededMs = hasTimedOut ? commandLimitMs : runtime.options.timeout;
      this.warnOfFailure(name, `The test command did not end in ${formatDuration(exceededMs)}`);
    }

    const lastRun = commands.at(-1)?.command ?? "";
    return { result: "fail", failedCommand: expanded.get(lastRun) ?? null, message: failure.message, log: failure.log };
  }

  private warnOfFailure(name: MixtureName, cause: string): void {
    const { settings, signal } = this.candidate;
    if (signal.aborted) return;
    settings.reporter.warn(`${cause} for the ${name}, so the test proof counts those tests as failing.`);
  }
}

/** Returns the commands up to and including the one that failed, since an earlier one may build what it needs. */
export function commandsUpTo(commands: readonly string[], failedCommand: string | null): readonly string[] {
  if (failedCommand === null) return commands;
  return commands.slice(0, commands.indexOf(failedCommand) + 1);
}
