// The order of the proof's runs.

import type { PassOrFail } from "../../contract/result.js";
import type { Git } from "../../git/git.js";
import { names } from "../../project/test-files.js";
import { type MixtureRun, type Mixtures, upTo } from "./mixtures.js";
import { judgeNewFiles } from "./new-files.js";
import { type Inquiry, judgeOldTests } from "./old-tests.js";
import type { Relations } from "./relations.js";
import type { Results } from "./results.js";
import { isAdded, type Tests, type TouchedTest, type Work } from "./touched-tests.js";

export interface Bench {
  git: Git;
  work: Work;
  tests: Tests;
  relations: Relations;
  mixtures: Mixtures;
}

const NOTHING_GIVEN_UP = { kind: null, files: [], notJudged: [] };

export async function runExperiments(bench: Bench, commands: readonly string[]): Promise<Results> {
  const { work, tests, relations, mixtures } = bench;
  const { touched } = tests;
  const hasOldTests = (await mixtures.testsIn(work.oldTree)).length > 0;
  const oldCommands = withoutNewTests(commands, touched);
  const old = await runOldTests(bench, oldCommands, hasOldTests);
  const newOnOld = await runNewTests(bench, commands, old?.failed ?? null);
  if (old?.result !== "fail") return { oldOnNew: old?.result ?? null, newOnOld, ...NOTHING_GIVEN_UP };

  const inquiry: Inquiry = {
    mixtures,
    relations,
    commands: oldCommands,
    touched,
    allPassOnOldCode: newOnOld === "pass",
    hasOldTests,
  };
  const newFiles = await judgeNewFiles(inquiry);
  const verdict = newFiles.kind === "harmless" ? await judgeOldTests(inquiry, old, newFiles.unneeded) : newFiles;
  switch (verdict.kind) {
    case "harmless":
      // What failed was not the old tests, but a coverage target or the like.
      return { oldOnNew: null, newOnOld, ...NOTHING_GIVEN_UP };
    case "behaviour-changed":
      return { oldOnNew: "fail", newOnOld, ...verdict, files: touched.filter(({ isOld }) => isOld) };
    default:
      return { oldOnNew: "fail", newOnOld, ...verdict, notJudged: [] };
  }
}

/** The old tests as they were, without the work's new files, on the new code. Null if the work cannot have affected them. */
async function runOldTests(
  { tests: { touched }, mixtures }: Bench,
  commands: readonly string[],
  hasOldTests: boolean,
): Promise<MixtureRun | null> {
  const changed = touched.filter(({ isOld }) => isOld);
  const mayBeTurnedOff = hasOldTests && touched.some(isAdded);
  if (changed.length === 0 && !mayBeTurnedOff) return null;
  const about = mayBeTurnedOff ? null : changed;
  return mixtures.run("old tests on new code", await mixtures.newCodeWith(touched), { commands, about });
}

/** A ticket's own `verify` often fails on the old code by design, which says nothing of the tests. */
async function runNewTests(bench: Bench, commands: readonly string[], oldFailed: string | null): Promise<PassOrFail> {
  const { mixtures } = bench;
  const about = bench.tests.touched;
  const tree = await mixtures.oldCodeWith(about);
  const runsTests = (command: string): boolean =>
    command === commands[0] || command === oldFailed || about.some(({ path }) => names(command, path));

  let remaining = commands;
  for (;;) {
    const { result, failed } = await mixtures.run("new tests on old code", tree, { commands: remaining, about });
    if (failed === null || runsTests(failed)) return result;
    if (!(await mixtures.failsOnBase({ commands: upTo(remaining, failed), about }))) return result;
    if (failed === remaining.at(-1)) return "pass";
    remaining = remaining.filter((command) => command !== failed);
  }
}

/** A command that asks for a new test would fail on the old code for that alone, and hide what became of the old ones. */
function withoutNewTests(commands: readonly string[], touched: readonly TouchedTest[]): readonly string[] {
  const askedFor = touched.filter((test) => !test.isOld && !isAdded(test));
  const old = commands.filter((command) => !askedFor.some(({ path }) => names(command, path)));
  return old.length > 0 ? old : commands;
}
