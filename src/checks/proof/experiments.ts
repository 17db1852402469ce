// The test proof's sequence of test runs: old tests on the new code, new tests on the old code, and then further runs
// to explain any failure.

import type { PassOrFail } from "../../contract/evidence.js";
import type { Git } from "../../git/git.js";
import { commandMentionsPath } from "../../project/test-files.js";
import { commandsUpTo, type MixtureRun, type Mixtures } from "./mixtures.js";
import { judgeNewFiles } from "./new-files.js";
import { type FailureContext, judgeOldTests } from "./old-tests.js";
import type { Relations } from "./relations.js";
import type { Results } from "./results.js";
import { isAdded, type Tests, type TouchedTest, type Work } from "./touched-tests.js";

export interface ProofContext {
  git: Git;
  work: Work;
  tests: Tests;
  relations: Relations;
  mixtures: Mixtures;
}

const NO_TEST_CHANGES = { kind: null, files: [], notJudged: [] };

export async function runExperiments(context: ProofContext, commands: readonly string[]): Promise<Results> {
  const { work, tests, relations, mixtures } = context;
  const { touched } = tests;
  const oldTests = await mixtures.testsIn(work.oldTree);
  const hasOldTests = oldTests.length > 0;

  const oldCommands = commandsForOldTests(commands, touched);
  const oldRun = await runOldTestsOnNewCode(context, oldCommands, hasOldTests);
  const newOnOld = await runNewTestsOnOldCode(context, commands, oldRun?.failedCommand ?? null);
  if (oldRun?.result !== "fail") return { oldOnNew: oldRun?.result ?? null, newOnOld, ...NO_TEST_CHANGES };

  // The old tests fail on the new code, yet the work's own tests pass. The rest finds out which changed or new test
  // files make that difference, and whether they do so rightly.
  const allPassOnOldCode = newOnOld === "pass";
  const failure: FailureContext = {
    mixtures,
    relations,
    commands: oldCommands,
    touched,
    allPassOnOldCode,
    hasOldTests,
  };
  const newFiles = await judgeNewFiles(failure);
  if (newFiles.kind !== "harmless") return { oldOnNew: "fail", newOnOld, ...newFiles, notJudged: [] };

  const verdict = await judgeOldTests(failure, oldRun, newFiles.unneeded);
  switch (verdict.kind) {
    case "harmless":
      // No old test failed: the command failed for another reason, such as a coverage target.
      return { oldOnNew: null, newOnOld, ...NO_TEST_CHANGES };
    case "behaviour-changed":
      return { oldOnNew: "fail", newOnOld, ...verdict, files: touched.filter(({ isOld }) => isOld) };
    default:
      return { oldOnNew: "fail", newOnOld, ...verdict, notJudged: [] };
  }
}

/**
 * Runs the old tests, without the work's new test files.
 * Returns null if the work cannot have affected the old tests.
 */
async function runOldTestsOnNewCode(
  { tests: { touched }, mixtures }: ProofContext,
  commands: readonly string[],
  hasOldTests: boolean,
): Promise<MixtureRun | null> {
  const changed = touched.filter(({ isOld }) => isOld);
  const mayBeTurnedOff = hasOldTests && touched.some(isAdded);
  if (changed.length === 0 && !mayBeTurnedOff) return null;

  // A new file could have turned off any old test, so all of them are run.
  const files = mayBeTurnedOff ? null : changed;
  const tree = await mixtures.newCodeWith(touched);
  return mixtures.run("old tests on new code", tree, { commands, files });
}

/**
 * Runs the work's tests on the old code. A ticket's own `verify` command, such as a grep for the new feature, is often
 * meant to fail there whatever the tests do. So a command is dropped if it runs no tests and fails on the base too.
 */
async function runNewTestsOnOldCode(
  { mixtures, tests }: ProofContext,
  commands: readonly string[],
  failedWithOldTests: string | null,
): Promise<PassOrFail> {
  const files = tests.touched;
  const tree = await mixtures.oldCodeWith(files);
  const runsTests = (command: string): boolean =>
    command === commands[0] ||
    command === failedWithOldTests ||
    files.some(({ path }) => commandMentionsPath(command, path));

  let remaining = commands;
  while (true) {
    const { result, failedCommand } = await mixtures.run("new tests on old code", tree, { commands: remaining, files });
    if (failedCommand === null || runsTests(failedCommand)) return result;

    const failsOnBase = await mixtures.failsOnBase({ commands: commandsUpTo(remaining, failedCommand), files });
    if (!failsOnBase) return result;

    if (failedCommand === remaining.at(-1)) return "pass";
    remaining = remaining.filter((command) => command !== failedCommand);
  }
}

/**
 * Drops the commands that name a test file which the work adds. Such a command always fails on the old code, so it says
 * nothing about the old tests.
 */
function commandsForOldTests(commands: readonly string[], touched: readonly TouchedTest[]): readonly string[] {
  const askedFor = touched.filter((test) => !test.isOld && !isAdded(test));
  const others = commands.filter((command) => !askedFor.some(({ path }) => commandMentionsPath(command, path)));
  return others.length > 0 ? others : commands;
}
