import { posix } from "node:path";
import type { Git } from "../../git/git.js";
import { definitionsIn, isTestData, needsNewVersion, needsOldVersion, refersTo } from "./dependencies.js";
import type { Tests, TouchedTest, Work } from "./touched-tests.js";
import { difference, intersection, readWordChanges, type WordChange, wordChange } from "./word-changes.js";

const SKIPS = /^(x?skip\w*|xit|xtest|xdescribe|xfail|only|todo|ignore|disabled?|exit|return|true|pass)$/i;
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
    const isUsedBy = ({ before, after }: WordChange): boolean => refersTo(after, path) && !refersTo(before, path);
    const isProse = (change: WordChange): boolean => /\.(md|rst|adoc)$/.test(change.path);
    return isTestData(path) || this.code.some((change) => !isProse(change) && isUsedBy(change));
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
    const textOf = (side: "before" | "after"): string => files.map((file) => this.changeOf(file)[side]).join("\n");
    const { before, after, gained, lost } = wordChange("", textOf("before"), textOf("after"));
    const unexplained = difference(new Set([...gained, ...lost]), this.codeWords);
    const skips = [...gained].filter((word) => SKIPS.test(word));
    const removedLines = Math.max(0, before.split("\n").length - after.split("\n").length);
    return unexplained.size + SKIP_WEIGHT * skips.length + removedLines;
  }

  /** The other tests that now speak of something which the work has taken both from the code and from these files. */
  async successorsOf(files: readonly TouchedTest[]): Promise<TouchedTest[]> {
    const lost = new Set(files.flatMap((file) => [...this.changeOf(file).lost]));
    const removed = intersection(lost, new Set(this.code.flatMap(namesRemovedBy)));
    const others = this.tests.touched.filter((test) => !files.includes(test));
    const takenUp = others.flatMap((test) => [...intersection(removed, this.changeOf(test).gained)]);
    if (takenUp.length === 0) return [];

    const names = difference(new Set(takenUp), await this.inUntouchedTests([...new Set(takenUp)]));
    return others.filter((test) => intersection(names, this.changeOf(test).gained).size > 0);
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

  private isSettings({ path }: TouchedTest): boolean {
    return this.tests.kindOf(path) === "runner";
  }
}

/** A deleted file loses every word, its language's keywords too, so only its name and its definitions count. */
function namesRemovedBy({ path, before, after, lost }: WordChange): string[] {
  const names = after === "" ? [posix.parse(path).name, ...definitionsIn(before)] : [...lost];
  return names.filter((name) => name.length >= SHORTEST_NAME);
}
