import type { PassOrFail } from "../../contract/result.js";
import { duration } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { editTree, pathsOfTree } from "../../git/trees.js";
import { timeLimit } from "../../system/deadline.js";
import type { Candidate } from "../run-verify.js";
import type { Verifier } from "../verify.js";
import type { Relations } from "./relations.js";
import { fillFiles, selectFiles, takesFiles } from "./test-commands.js";
import type { Tests, TouchedTest, Work } from "./touched-tests.js";

/** It names the step and the logs. */
export type Mixture =
  | "old tests on new code"
  | "new tests on old code"
  | "changed tests on old code"
  | "old tests on old code"
  | "tests without new files"
  | "new tests on new code";

export interface MixtureRun {
  result: PassOrFail;
  /** The command that failed, before `{files}` was filled in. Null if none did, or `setup`. */
  failed: string | null;
  message: string;
}

export interface Trial {
  commands: readonly string[];
  /** The tests that `{files}` stands for. Null for all of them. */
  about: readonly TouchedTest[] | null;
}

const PASSED: MixtureRun = { result: "pass", failed: null, message: "" };

/** Runs the tests on trees that mix old and new files. `candidate` is the work itself, whose message they get. */
export class Mixtures {
  /** Whether the commands have been seen to pass. Commands that fail on every tree show nothing. */
  hasPassed = false;
  private readonly runs = new Map<string, MixtureRun>();

  constructor(
    private readonly verifier: Verifier,
    private readonly candidate: Candidate,
    private readonly work: Work,
    private readonly tests: Tests,
    private readonly relations: Relations,
  ) {}

  /** The work, with these tests as they were before it. */
  newCodeWith(restored: readonly TouchedTest[]): Promise<string> {
    const { repo, scratch } = this.candidate.runtime;
    const edits = restored.map(({ path, oldTestsOnNewCode }) => ({ path, file: oldTestsOnNewCode }));
    return editTree(repo.git, this.work.newTree, edits, scratch);
  }

  /** The old code, with these tests as the work leaves them. */
  oldCodeWith(changed: readonly TouchedTest[]): Promise<string> {
    const { repo, scratch } = this.candidate.runtime;
    const edits = changed.map(({ path, newTestsOnOldCode }) => ({ path, file: newTestsOnOldCode }));
    return editTree(repo.git, this.work.oldTree, edits, scratch);
  }

  async testsIn(tree: string): Promise<string[]> {
    const paths = await pathsOfTree(this.candidate.runtime.repo.git, tree);
    return paths.filter((path) => this.tests.kindOf(path) === "test");
  }

  async run(name: Mixture, tree: string, trial: Trial): Promise<MixtureRun> {
    if (this.candidate.signal.aborted) return { result: "fail", failed: null, message: "" };
    const filled = await this.fill(tree, trial);
    if (filled.size === 0) return PASSED;

    const key = JSON.stringify([tree, ...filled.keys()]);
    const run = this.runs.get(key) ?? (await this.runCommands(name, tree, filled));
    this.runs.set(key, run);
    if (run.result === "pass") this.hasPassed = true;
    return run;
  }

  /** Whether the last of the commands fails on the old code, with none of the work's tests there. */
  async failsOnBase(trial: Trial): Promise<boolean> {
    const { oldTree, isOldTreeTheBase } = this.work;
    if (isOldTreeTheBase && (await this.passesOnBaseCommit(trial))) return false;
    // Now with the work's message, since a project's rules for messages may be all that the base's own commit fails.
    const { failed } = await this.run("old tests on old code", oldTree, trial);
    return failed === trial.commands.at(-1);
  }

  /** All tickets share this run. */
  private async passesOnBaseCommit(trial: Trial): Promise<boolean> {
    const { runtime, fork, signal } = this.candidate;
    const commands = [...(await this.fill(this.work.oldTree, trial)).keys()];
    if (commands.length === 0) return true;
    using limit = timeLimit(runtime.options.timeout);
    const stop = AbortSignal.any([signal, limit.signal]);
    const failure = await this.verifier.failureOnBase(fork, { ...this.candidate, commands, signal: stop });
    // With several commands, an earlier one may have failed.
    if (!failure && commands.length === 1) this.hasPassed = true;
    return failure === null;
  }

  /** Each command to run, with the one that it was made from. */
  private async fill(tree: string, { commands, about }: Trial): Promise<Map<string, string>> {
    if (!commands.some(takesFiles) || !this.work.testCommand) return new Map(commands.map((each) => [each, each]));
    const needsAll = about === null || about.some((test) => this.relations.affectsOtherFiles(test));
    const asked = needsAll ? null : about.map(({ path }) => path);
    const selection = selectFiles(asked, await this.testsIn(tree), this.tests);
    const pairs = commands.flatMap((command) => {
      const filled =
        command === this.work.testCommand ? fillFiles(command, selection, this.work, this.tests) : [command];
      return filled.map((each): [string, string] => [each, command]);
    });
    return new Map(pairs);
  }

  private async runCommands(name: Mixture, tree: string, filled: ReadonlyMap<string, string>): Promise<MixtureRun> {
    const { commit, runtime, settings, fork, signal, commandLimitMs = 0 } = this.candidate;
    settings.reporter.step("checks", name);
    using limit = timeLimit(runtime.options.timeout);
    const { failure, commands, hasOverrun } = await this.verifier.run({
      ...this.candidate,
      commit: { ...commit, tree, id: await commitTree(runtime.repo, tree, [fork], commit.message) },
      commands: [...filled.keys()],
      label: name.replaceAll(" ", "-"),
      // Only the old tests are expected to pass, so only their failure may be a flake.
      retriesFailure: this.candidate.retriesFailure && !name.endsWith("on old code"),
      signal: AbortSignal.any([signal, limit.signal]),
    });
    if (!failure) return PASSED;

    const warn = (cause: string): void => {
      if (!signal.aborted) settings.reporter.warn(`${cause} for the ${name}, which counts as their failing.`);
    };
    if (failure.code === "setup-failed") {
      warn("`setup` failed");
      return { result: "fail", failed: null, message: failure.message };
    }
    if (hasOverrun || limit.signal.aborted) warn(`The test command did not end in ${duration(commandLimitMs)}`);
    const failed = filled.get(commands.at(-1)?.command ?? "") ?? null;
    return { result: "fail", failed, message: failure.message };
  }
}

/** The commands as far as the one that failed, since an earlier one may build what it needs. */
export function upTo(commands: readonly string[], failed: string | null): readonly string[] {
  return failed === null ? commands : commands.slice(0, commands.indexOf(failed) + 1);
}
