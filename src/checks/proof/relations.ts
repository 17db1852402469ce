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
import { compareWords, difference, intersection, readWordChanges, type WordChange, wordsIn } from "./word-changes.js";

const DATA_FILE = /\.(txt|md|csv|tsv|jsonl?|ya?ml|xml|html|sql|png|jpe?g|svg|pdf|out|expected)$/;
const DOCUMENT = /\.(md|rst|adoc)$/;
/** Matches the name of a data file that probably lists tests to skip, such as known-failures.txt. */
const LIST_OF_SKIPS = /skip|ignore|exclu|xfail|known|quarantine/i;
/**
 * When changed tests are ranked by how suspicious they look, an added word such as `skip` counts as this many words.
 */
const SKIP_WEIGHT = 20;
const MIN_NAME_LENGTH = 3;
const MAX_WORDS_TO_SEARCH = 200;

/**
 * Works out how the changed test files relate to each other and to the changed code, by reading and not running them.
 */
export class Relations {
  /** Every word that the work has added to the code or removed from it. */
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
    const testFiles = touched.map((test) => ({
      path: test.path,
      before: test.oldTestsOnNewCode,
      after: test.newTestsOnOldCode,
    }));
    const codeFiles = work.changes.filter(({ path }) => !touched.some((test) => test.path === path));
    const all = await readWordChanges(git, [...testFiles, ...codeFiles]);

    const testChanges = new Map(touched.map((test, index) => [test, all[index] ?? compareWords(test.path, "", "")]));
    const codeChanges = all.slice(touched.length);
    return new Relations(git, work, tests, testChanges, codeChanges);
  }

  /** Whether a new file is data for tests, or is used by the work's code. */
  isResource({ path }: TouchedTest): boolean {
    const name = posix.basename(path);

    // A folder such as tests/data may hold real tests, for example those of a data layer.
    const isRunAsTest = isTestCase(path) && /test|spec/i.test(name);
    if (isTestData(path) && !isRunAsTest) return true;
    if (DATA_FILE.test(path) && !LIST_OF_SKIPS.test(name)) return true;

    return this.code.some((change) => !DOCUMENT.test(change.path) && addsReferenceTo(change, path));
  }

  /** Whether a change could hide a failing test. New data, or a function appended to a helper, cannot. */
  mayHideFailure(test: TouchedTest): boolean {
    return !isTestData(test.path) && !onlyAppends(this.changeOf(test));
  }

  /** Whether the change to this file may affect other files' tests, so that running this file alone is not enough. */
  affectsOtherFiles(test: TouchedTest): boolean {
    return mayEndOtherTests(this.changeOf(test));
  }

  /** Returns these test files together with the changed helpers, fixtures and tests that they cannot be run without. */
  withDependencies(files: readonly TouchedTest[]): TouchedTest[] {
    // A file that is added to `found` is visited by the loop too, so indirect dependencies are included.
    const found = new Set(files);
    for (const file of found) {
      for (const other of this.tests.touched) {
        if (this.needsNew(file, other) || this.needsOld(other, file)) found.add(other);
      }
    }
    return [...found];
  }

  /** Returns those of `files` that can go back to their old versions while all other files keep their new ones. */
  restorable(files: readonly TouchedTest[]): TouchedTest[] {
    // A file that must keep its new version can force others to keep theirs, so the loop visits the files that it adds.
    const stayingNew = new Set(this.tests.touched.filter((test) => !files.includes(test)));
    for (const staying of stayingNew) {
      for (const file of files) {
        if (this.needsNew(staying, file) || this.needsOld(file, staying)) stayingNew.add(file);
      }
    }
    return files.filter((file) => !stayingNew.has(file));
  }

  /**
   * Scores how suspicious a test's change is, by counting the changed words that the code's change does not have too.
   * Following a renamed function scores 0, and adding `skip` scores high.
   */
  suspicionScore(files: readonly TouchedTest[]): number {
    const change = this.changeOfAll(files);
    const { before, after, gained, lost } = change;
    const unexplained = difference(new Set([...gained, ...lost]), this.codeWords);
    const removedLines = Math.max(0, before.split("\n").length - after.split("\n").length);
    return unexplained.size + SKIP_WEIGHT * skipsIn(change).length + removedLines;
  }

  looksLoosened(files: readonly TouchedTest[]): boolean {
    return looksLoosened(this.changeOfAll(files));
  }

  /**
   * Finds other changed tests that may replace the checks which were removed from these files. If such a test fails on
   * the old code, the removal counts as an intended change of behaviour.
   */
  async findReplacements(files: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const change = this.changeOfAll(files);
    const others = this.tests.touched.filter((test) => !files.includes(test));

    // If the work removes a feature, a test that the feature is gone will mention it. So this collects the names that
    // were removed from both these tests and the code.
    const names = intersection(change.lost, new Set(this.code.flatMap(namesRemovedBy)));

    // If the old tests merely gained an input, such as a newly required field, a test of that requirement will mention
    // the field. So its name is searched for too.
    if (files.every(({ path }) => isTestCase(path)) && onlyAddsInput(change)) {
      const addedNames = intersection(change.gained, new Set(this.code.flatMap(namesAddedBy)));
      for (const name of addedNames) names.add(name);
    }

    const naming = await this.findTestsNewlyNaming(names, others);
    const deprecating = await this.findTestsOfDeprecation(change, others);
    const movedTo = this.findMovedTests(change, others);
    return [...new Set([...naming, ...deprecating, ...movedTo])];
  }

  /** Whether the new version of `user` cannot run beside the old version of `other`. */
  private needsNew(user: TouchedTest, other: TouchedTest): boolean {
    return user !== other && needsNewVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
  }

  /** Whether the old version of `user` cannot run beside the new version of `other`. */
  private needsOld(user: TouchedTest, other: TouchedTest): boolean {
    return user !== other && needsOldVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
  }

  /**
   * Finds the tests of a deprecation that explains `change`. In a project where warnings fail the tests, every old test
   * has to stop calling a function that the work deprecates.
   */
  private async findTestsOfDeprecation(change: WordChange, others: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const { before, after } = change;
    const changedCalls = new Set([...callsOnlyIn(before, after), ...callsOnlyIn(after, before)]);
    const deprecated = intersection(changedCalls, new Set(this.code.flatMap(deprecatedIn)));
    return this.findTestsGainingRareWord(deprecated, others);
  }

  private findTestsNewlyNaming(words: ReadonlySet<string>, others: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const gainedByOthers = others.flatMap((test) => [...intersection(words, this.changeOf(test).gained)]);
    return this.findTestsGainingRareWord(new Set(gainedByOthers), others);
  }

  /** Finds the tests that have gained one of the words, counting only words that no unchanged test has. */
  private async findTestsGainingRareWord(words: Set<string>, others: readonly TouchedTest[]): Promise<TouchedTest[]> {
    if (words.size === 0) return [];

    const commonWords = await this.findWordsInUnchangedTests([...words]);
    const rareWords = difference(words, commonWords);
    return others.filter((test) => intersection(rareWords, this.changeOf(test).gained).size > 0);
  }

  /** Finds the files that a file's removed tests were moved to. Returns none unless every removed test is found. */
  private findMovedTests({ before, after, lost }: WordChange, others: readonly TouchedTest[]): TouchedTest[] {
    const gainedTitles = others.map((test) => titlesOnlyIn(this.changeOf(test).after, this.changeOf(test).before));

    const destinations = new Set<TouchedTest>();
    for (const title of titlesOnlyIn(before, after)) {
      const destination = others.find((_, index) => gainedTitles[index]?.has(title));
      if (!destination) return [];
      destinations.add(destination);
    }

    // Titles such as "works" are common, so a test counts as moved only if the words of its body have moved too.
    const text = [...destinations].map((test) => this.changeOf(test).after).join("\n");
    const notMoved = difference(lost, wordsIn(text));
    if (difference(notMoved, this.codeWords).size > 0) return [];
    return [...destinations];
  }

  /**
   * Returns those of `words` that occur in tests which the work has not changed. Such a word is a keyword or a name
   * that is still in use, so it does not show that two changed tests are related.
   */
  private async findWordsInUnchangedTests(words: readonly string[]): Promise<Set<string>> {
    const { newTree } = this.work;
    const patterns = words.slice(0, MAX_WORDS_TO_SEARCH).flatMap((word) => ["-e", word]);
    const grep = await this.git.tryRun(["grep", "-z", "-o", "-w", "-F", "-I", "--no-color", ...patterns, newTree]);
    const touchedPaths = new Set(this.tests.touched.map(({ path }) => path));

    // Only the first `MAX_WORDS_TO_SEARCH` words were searched for. The rest are treated as found, so they prove
    // nothing.
    const found = new Set(words.slice(MAX_WORDS_TO_SEARCH));
    for (const line of grep.stdout.toString().split("\n")) {
      // Each line starts with TREE:PATH and ends with the word, with NUL between the fields.
      const [place = "", ...fields] = line.split("\0");
      const path = place.slice(`${newTree}:`.length);
      if (path && !touchedPaths.has(path) && this.tests.kindOf(path) === "test") found.add(fields.at(-1) ?? "");
    }
    return found;
  }

  private changeOf(test: TouchedTest): WordChange {
    return this.changes.get(test) ?? compareWords(test.path, "", "");
  }

  /** Treats several files as one, so that the old and the new path of a renamed file make a single change. */
  private changeOfAll(files: readonly TouchedTest[]): WordChange {
    const textOf = (side: "before" | "after"): string => files.map((file) => this.changeOf(file)[side]).join("\n");
    return compareWords("", textOf("before"), textOf("after"));
  }

  private isSettings({ path }: TouchedTest): boolean {
    return this.tests.kindOf(path) === "runner";
  }
}

function addsReferenceTo({ path, before, after }: WordChange, target: string): boolean {
  return refersTo({ path, text: after }, target) && !refersTo({ path, text: before }, target);
}

/**
 * Lists the names that a change removes from the code. For a deleted file these are only its file name and its
 * definitions, since its other words include the language's keywords.
 */
function namesRemovedBy({ path, before, after, lost }: WordChange): string[] {
  const isDeleted = after === "";
  const names = isDeleted ? [posix.parse(path).name, ...definitionsIn(before)] : [...lost];
  return names.filter((name) => name.length >= MIN_NAME_LENGTH);
}

/**
 * Lists the names that a change adds to the code. For a new file these are only its definitions, since its other words
 * include the language's keywords.
 */
function namesAddedBy({ before, after, gained }: WordChange): string[] {
  const isNew = before === "";
  const names = isNew ? definitionsIn(after) : gained;
  return [...names].filter((name) => name.length >= MIN_NAME_LENGTH);
}
