// Finds the changed test files that cannot be judged separately. A test that calls a new helper fails without that
// helper, whatever the code does, so the test proof must swap the two files together.

import { posix } from "node:path";
import { isTestCase } from "../../project/test-files.js";
import { dataFolderOf, refersTo, SNAPSHOT, type Source } from "./references.js";
import { difference, hasName, intersection, type WordChange } from "./word-changes.js";

/** Matches a top-level definition in JavaScript, Python, Go or Rust, and captures its name. */
const DEFINITION =
  /^(?:(?:export|pub|async|default) )*(?:func(?: \([^)]*\))?|def|fn|function|class|type|const|let|var) (\w+)/gm;

const EXCLUSION = /ignore|exclude|deselect|skip/i;

const FILE_NAME = /[\w./*-]+\.\w+/g;

/** Matches a line that is only a quoted item of a list. */
const LIST_ITEM_LINE = /^\s*["'][^"']*["'],?\s*$/;

/**
 * Whether the new version of `user` needs what the work added to `other`.
 * `isSettings` says that `other` configures a runner.
 */
export function needsNewVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  // A settings file that newly excludes a test never counts as needed. Otherwise an agent could add a fixture that its
  // new test needs, and turn another test off unnoticed in the same file.
  if (isSettings && excludesTest(other)) return false;

  const source = { path: user.path, text: user.after };
  const isNewFile = other.before === "";
  if (isNewFile && refersTo(source, other.path)) return true;

  // If a definition has moved between two Go files, they must be swapped together. With one old and one new, the
  // package would have that definition twice or not at all, and would not build.
  if (isInSameGoPackage(user.path, other.path)) {
    if (hasDefinitionMoved(user, other) || hasDefinitionMoved(other, user)) return true;
  }

  const usedButNoLongerDefined = difference(lostDefinitions(user), user.lost);
  const sharedWords = intersection(new Set([...user.gained, ...usedButNoLongerDefined]), other.gained);
  return usesAny(sharedWords, source, { path: other.path, text: other.after }, isSettings);
}

/** Whether the old version of `user` needs what the work removed from `other`. */
export function needsOldVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  const source = { path: user.path, text: user.before };
  const isDeleted = other.after === "";
  if (isDeleted && refersTo(source, other.path)) return true;

  const sharedWords = intersection(user.lost, other.lost);
  return usesAny(sharedWords, source, { path: other.path, text: other.before }, isSettings);
}

/** Whether one of `words`, which both files have, may be a reference from `user` to something in `other`. */
function usesAny(words: ReadonlySet<string>, user: Source, other: Source, isSettings: boolean): boolean {
  if (words.size === 0) return false;

  // No import is needed to use a name from another file of a Go package, or from pytest's conftest.py.
  const sharesDefinitions = posix.basename(other.path) === "conftest.py" || isInSameGoPackage(user.path, other.path);
  if (sharesDefinitions) return intersection(words, definitionsIn(other.text)).size > 0;

  if (isSettings || refersTo(user, other.path)) return true;
  if (SNAPSHOT.test(other.path)) return posix.basename(other.path).startsWith(posix.parse(user.path).name);

  const dataFolder = dataFolderOf(other.path);
  return dataFolder !== undefined && hasName(user.text, dataFolder);
}

function isInSameGoPackage(user: string, other: string): boolean {
  return other.endsWith(".go") && posix.dirname(user) === posix.dirname(other);
}

function hasDefinitionMoved(from: WordChange, to: WordChange): boolean {
  const added = difference(definitionsIn(to.after), definitionsIn(to.before));
  return intersection(lostDefinitions(from), added).size > 0;
}

function lostDefinitions({ before, after }: WordChange): Set<string> {
  return difference(definitionsIn(before), definitionsIn(after));
}

export function definitionsIn(text: string): Set<string> {
  return new Set([...text.matchAll(DEFINITION)].map(([, name = ""]) => name));
}

/** Whether the work has added a line to a test runner's settings that excludes a particular test file. */
function excludesTest({ before, after }: WordChange): boolean {
  const lines = after.split("\n");
  return lines.some((line, index) => {
    const newNames = line.match(FILE_NAME)?.filter((name) => !before.includes(name)) ?? [];
    const namesOneTest = newNames.some((name) => !posix.basename(name).includes("*") && isTestCase(name));
    if (!namesOneTest) return false;

    // If a list has one item on each line, the setting's name is on the nearest line above that is not an item.
    const settingLine = lines.slice(0, index + 1).findLast((above) => !LIST_ITEM_LINE.test(above));
    return EXCLUSION.test(settingLine ?? "");
  });
}
