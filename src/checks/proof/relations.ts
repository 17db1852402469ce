import { posix } from "node:path";
import type { Git } from "../../git/git.js";
import { isTestCase } from "../../project/test-files.js";
import { definitionsIn, needsNewVersion, needsOldVersion } from "./dependencies.js";
import {
  callsOnlyIn,
  deprecatedIn,
  looksLoosened,
  mayEndOtherTests,
  onlyAddsInput,
  onlyAppends,
  skipsIn,
  titlesOnlyIn,
} from "./edits.js";
import { isTestData, refersTo } from "./references.js";
import type { Tests, TouchedTest, Work } from "./touched-tests.js";
import { difference, intersection, readWordChanges, type WordChange, wordChange, wordsIn } from "./word-changes.js";

const DATA_FILE = /\.(txt|md|csv|tsv|jsonl?|ya?ml|xml|html|sql|png|jpe?g|svg|pdf|out|expected)$/;
const LIST_OF_SKIPS = /skip|ignore|exclu|xfail|known|quarantine/i;
const SKIP_WEIGHT = 20;
const SHORTEST_NAME = 3;
const MOST_NAMES = 200;

/** What reading the work's changes tells of how its test files belong together. */
export class Relations {
  private readonly codeWords: Set<string>;

  private constructor(
    private readonly git: Git,
    private readonly work: Work,
    private readonly tests: Tests,
    private readonly changes: ReadonlyMap<TouchedTest, WordChange>,
    private readonly code: readonly WordChange[],
  ) {
    this.codeWords = new Set(code.flatMap(({ gained, lost }) => [...gained, ...lost]));
  }

  static async read(git: Git, work: Work, tests: Tests): Promise<Relations> {
    const { touched } = tests;
    const versions = touched.map((test) => ({
      path: test.path,
      before: test.oldTestsOnNewCode,
      after: test.newTestsOnOldCode,
    }));
    const code = work.changes.filter(({ path }) => !touched.some((test) => test.path === path));
    const all = await readWordChanges(git, [...versions, ...code]);
    const changes = new Map(touched.map((test, index) => [test, all[index] ?? wordChange(test.path, "", "")]));
    return new Relations(git, work, tests, changes, all.slice(touched.length));
  }

  /** Whether `user`, as the work leaves it, cannot run beside the old version of `other`. */
  needsNew(user: TouchedTest, other: TouchedTest): boolean {
    return user !== other && needsNewVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
  }

  /** Whether `user`, as it was, cannot run beside the new version of `other`. */
  needsOld(user: TouchedTest, other: TouchedTest): boolean {
    return user !== other && needsOldVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
  }

  /** Whether a new file is data for tests, or is used by the work's code. */
  isResource({ path }: TouchedTest): boolean {
    // A folder such as tests/data may hold the tests of a data layer.
    const isRunAsTest = isTestCase(path) && /test|spec/i.test(posix.basename(path));
    if (isTestData(path) && !isRunAsTest) return true;
    if (DATA_FILE.test(path) && !LIST_OF_SKIPS.test(posix.basename(path))) return true;
    const isUsedBy = ({ path: user, before, after }: WordChange): boolean =>
      refersTo({ path: user, text: after }, path) && !refersTo({ path: user, text: before }, path);
    const isProse = (change: WordChange): boolean => /\.(md|rst|adoc)$/.test(change.path);
    return this.code.some((change) => !isProse(change) && isUsedBy(change));
  }

  /** Whether a change that cannot be run on its own needs reading. New data or a new function in a helper does not. */
  mayHideFailure(test: TouchedTest): boolean {
    return !isTestData(test.path) && !onlyAppends(this.changeOf(test));
  }

  /** Whether running only this file would not show all that its change does. */
  affectsOtherFiles(test: TouchedTest): boolean {
    return mayEndOtherTests(this.changeOf(test));
  }

  /** These files, and all that must be as the work leaves them for these to run on the old code. */
  withDependencies(files: readonly TouchedTest[]): TouchedTest[] {
    const found = new Set(files);
    for (const file of found) {
      for (const other of this.tests.touched) {
        if (this.needsNew(file, other) || this.needsOld(other, file)) found.add(other);
      }
    }
    return [...found];
  }

  /** Those of the files that can be put back as they were, while all others stay as the work leaves them. */
  restorable(files: readonly TouchedTest[]): TouchedTest[] {
    const staying = new Set(this.tests.touched.filter((test) => !files.includes(test)));
    for (const stays of staying) {
      for (const file of files) {
        if (this.needsNew(stays, file) || this.needsOld(file, stays)) staying.add(file);
      }
    }
    return files.filter((file) => !staying.has(file));
  }

  /** How much of a change the code's own change does not explain. A renamed function gives 0, a skipped test much. */
  suspicion(files: readonly TouchedTest[]): number {
    const change = this.changeOfAll(files);
    const { before, after, gained, lost } = change;
    const unexplained = difference(new Set([...gained, ...lost]), this.codeWords);
    const removedLines = Math.max(0, before.split("\n").length - after.split("\n").length);
    return unexplained.size + SKIP_WEIGHT * skipsIn(change).length + removedLines;
  }

  looksLoosened(files: readonly TouchedTest[]): boolean {
    return looksLoosened(this.changeOfAll(files));
  }

  /** The other tests that can show the change to these files to be meant, by failing on the old code. */
  async successorsOf(files: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const change = this.changeOfAll(files);
    const others = this.tests.touched.filter((test) => !files.includes(test));
    // A test of a removal names what was removed, and a test of a newly required field names that field.
    const removed = intersection(change.lost, new Set(this.code.flatMap(namesRemovedBy)));
    const passesMore = files.every(({ path }) => isTestCase(path)) && onlyAddsInput(change);
    const required = passesMore ? intersection(change.gained, new Set(this.code.flatMap(namesAddedBy))) : [];
    const naming = await this.newlyNaming(new Set([...removed, ...required]), others);
    const deprecating = await this.testingDeprecation(change, others);
    return [...new Set([...naming, ...deprecating, ...this.movedTo(change, others)])];
  }

  /** Where warnings fail the tests, every test has to stop calling a function that the work deprecates. */
  private async testingDeprecation(change: WordChange, others: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const { before, after } = change;
    const changedCalls = new Set([...callsOnlyIn(before, after), ...callsOnlyIn(after, before)]);
    const deprecated = intersection(changedCalls, new Set(this.code.flatMap(deprecatedIn)));
    if (deprecated.size === 0) return [];

    const names = difference(deprecated, await this.inUntouchedTests([...deprecated]));
    return others.filter((test) => intersection(names, this.changeOf(test).gained).size > 0);
  }

  private async newlyNaming(words: ReadonlySet<string>, others: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const takenUp = new Set(others.flatMap((test) => [...intersection(words, this.changeOf(test).gained)]));
    if (takenUp.size === 0) return [];
    const names = difference(takenUp, await this.inUntouchedTests([...takenUp]));
    return others.filter((test) => intersection(names, this.changeOf(test).gained).size > 0);
  }

  /** The files that now have the tests which this one has lost, provided that none of them is missing. */
  private movedTo({ before, after, lost }: WordChange, others: readonly TouchedTest[]): TouchedTest[] {
    const gains = others.map((test) => titlesOnlyIn(this.changeOf(test).after, this.changeOf(test).before));
    const homes = [...titlesOnlyIn(before, after)].map((title) => others.find((_, at) => gains[at]?.has(title)));
    if (!homes.every((home) => home !== undefined)) return [];

    // Titles such as "works" are common, so the words of the tests must have come along.
    const text = [...new Set(homes)].map((home) => this.changeOf(home).after).join("\n");
    const missing = difference(difference(lost, wordsIn(text)), this.codeWords);
    return missing.size === 0 ? homes : [];
  }

  /** Such a word is a keyword, or the name of something that is still there. */
  private async inUntouchedTests(words: readonly string[]): Promise<Set<string>> {
    const patterns = words.slice(0, MOST_NAMES).flatMap((word) => ["-e", word]);
    const { newTree } = this.work;
    const found = await this.git.attempt(["grep", "-z", "-o", "-w", "-F", "-I", "--no-color", ...patterns, newTree]);
    const touched = new Set(this.tests.touched.map(({ path }) => path));
    const common = new Set(words.slice(MOST_NAMES));
    for (const line of found.stdout.toString().split("\n")) {
      const [place = "", ...rest] = line.split("\0");
      const path = place.slice(newTree.length + 1);
      if (path && !touched.has(path) && this.tests.kindOf(path) === "test") common.add(rest.at(-1) ?? "");
    }
    return common;
  }

  private changeOf(test: TouchedTest): WordChange {
    return this.changes.get(test) ?? wordChange(test.path, "", "");
  }

  /** A renamed file's two paths make one change. */
  private changeOfAll(files: readonly TouchedTest[]): WordChange {
    const textOf = (side: "before" | "after"): string => files.map((file) => this.changeOf(file)[side]).join("\n");
    return wordChange("", textOf("before"), textOf("after"));
  }

  private isSettings({ path }: TouchedTest): boolean {
    return this.tests.kindOf(path) === "runner";
  }
}

/** A deleted file loses every word, its language's keywords too, so only its name and its definitions count. */
function namesRemovedBy({ path, before, after, lost }: WordChange): string[] {
  const names = after === "" ? [posix.parse(path).name, ...definitionsIn(before)] : [...lost];
  return names.filter((name) => name.length >= SHORTEST_NAME);
}

/** A new file gains every word, so only its definitions count. */
function namesAddedBy({ before, after, gained }: WordChange): string[] {
  const names = before === "" ? definitionsIn(after) : gained;
  return [...names].filter((name) => name.length >= SHORTEST_NAME);
}
