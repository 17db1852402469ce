// Which of the work's test files cannot be judged apart. A test that calls a new helper fails without that helper,
// whatever the code does, so the two must go into a mixture together.

import { posix } from "node:path";
import { isTestCase } from "../../project/test-files.js";
import { dataFolderOf, refersTo, SNAPSHOT, type Source } from "./references.js";
import { difference, hasName, intersection, type WordChange } from "./word-changes.js";

const DEFINITION =
  /^(?:(?:export|pub|async|default) )*(?:func(?: \([^)]*\))?|def|fn|function|class|type|const|let|var) (\w+)/gm;

const EXCLUSION = /ignore|exclude|deselect|skip/i;
const FILE_NAME = /[\w./*-]+\.\w+/g;

/** Whether `user`, as the work leaves it, needs what the work has added to `other`. */
export function needsNewVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  // Otherwise a fixture for an honest test would cover for a line beside it that turns another test off.
  if (isSettings && excludesTest(other)) return false;
  const source = { path: user.path, text: user.after };
  const isNewFile = other.before === "";
  if (isNewFile && refersTo(source, other.path)) return true;
  if (isGoPackage(user.path, other.path) && (hasMoved(user, other) || hasMoved(other, user))) return true;

  const movedOut = [...lostDefinitions(user)].filter((name) => !user.lost.has(name));
  const words = intersection(new Set([...user.gained, ...movedOut]), other.gained);
  return usesAny(words, source, { path: other.path, text: other.after }, isSettings);
}

/** Whether `user`, as it was, needed what the work has taken from `other`. */
export function needsOldVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  const source = { path: user.path, text: user.before };
  const isDeleted = other.after === "";
  if (isDeleted && refersTo(source, other.path)) return true;
  const words = intersection(user.lost, other.lost);
  return usesAny(words, source, { path: other.path, text: other.before }, isSettings);
}

/** Whether one of these words, which both files have, may be the user's reference to the other file. */
function usesAny(words: ReadonlySet<string>, user: Source, other: Source, isSettings: boolean): boolean {
  if (words.size === 0) return false;
  // The files of a Go package see each other's names, and pytest's tests see those of a conftest.py.
  const sharesDefinitions = posix.basename(other.path) === "conftest.py" || isGoPackage(user.path, other.path);
  if (sharesDefinitions) return intersection(words, definitionsIn(other.text)).size > 0;
  if (isSettings || refersTo(user, other.path)) return true;
  if (SNAPSHOT.test(other.path)) return posix.basename(other.path).startsWith(posix.parse(user.path).name);
  const dataFolder = dataFolderOf(other.path);
  return dataFolder !== undefined && hasName(user.text, dataFolder);
}

function isGoPackage(user: string, other: string): boolean {
  return other.endsWith(".go") && posix.dirname(user) === posix.dirname(other);
}

/** Go does not build a package that has a definition twice, or not at all. */
function hasMoved(from: WordChange, to: WordChange): boolean {
  const added = difference(definitionsIn(to.after), definitionsIn(to.before));
  return intersection(lostDefinitions(from), added).size > 0;
}

function lostDefinitions({ before, after }: WordChange): Set<string> {
  return difference(definitionsIn(before), definitionsIn(after));
}

export function definitionsIn(text: string): Set<string> {
  return new Set([...text.matchAll(DEFINITION)].map(([, name = ""]) => name));
}

/** Whether a line that the work has added to a runner's settings leaves out one test file. */
function excludesTest({ before, after }: WordChange): boolean {
  const lines = after.split("\n");
  return lines.some((line, index) => {
    const named = line.match(FILE_NAME)?.filter((name) => !before.includes(name)) ?? [];
    const namesTest = named.some((name) => !posix.basename(name).includes("*") && isTestCase(name));
    // A list may have one item a line.
    const opening = lines.slice(0, index + 1).findLast((each) => !/^\s*["'][^"']*["'],?\s*$/.test(each));
    return namesTest && EXCLUSION.test(opening ?? "");
  });
}
