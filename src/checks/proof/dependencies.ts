// Which of the work's test files cannot be judged apart. A test that calls a new helper fails without that helper,
// whatever the code does, so the two must go into a mixture together.

import { posix } from "node:path";
import { hasName, intersection, type WordChange } from "./word-changes.js";

const IMPORT_LINE = /^.*\b(import|require|require_relative|from|load|include|use|mod)\b.*$/gm;
const DEFINITION =
  /^(?:(?:export|pub|async|default) )*(?:func(?: \([^)]*\))?|def|fn|function|class|type|const|let|var) (\w+)/gm;

const DATA_FOLDER =
  /(?:^|\/)(testdata|test-data|fixtures?|__fixtures__|__snapshots__|snapshots|__mocks__|golden|data)\//;
const SNAPSHOT = /\.(snap|ambr|golden)$/;

/** Fixtures, snapshots and mocks, which a runner or a test finds without naming them. */
export function isTestData(path: string): boolean {
  return DATA_FOLDER.test(path) || SNAPSHOT.test(path);
}

/** Whether `user`, as the work leaves it, needs what the work has added to `other`. */
export function needsNewVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  const isNewFile = other.before === "";
  if (isNewFile && refersTo(user.after, other.path)) return true;
  const words = intersection(user.gained, other.gained);
  return usesAny(words, { path: user.path, text: user.after }, { path: other.path, text: other.after }, isSettings);
}

/** Whether `user`, as it was, needed what the work has taken from `other`. */
export function needsOldVersion(user: WordChange, other: WordChange, isSettings: boolean): boolean {
  const isDeleted = other.after === "";
  if (isDeleted && refersTo(user.before, other.path)) return true;
  const words = intersection(user.lost, other.lost);
  return usesAny(words, { path: user.path, text: user.before }, { path: other.path, text: other.before }, isSettings);
}

interface Source {
  path: string;
  text: string;
}

/** Whether one of these words, which both files have, may be the user's reference to the other file. */
function usesAny(words: ReadonlySet<string>, user: Source, other: Source, isSettings: boolean): boolean {
  if (words.size === 0) return false;
  if (sharesDefinitions(user.path, other.path)) return intersection(words, definitionsIn(other.text)).size > 0;
  if (isSettings || refersTo(user.text, other.path)) return true;
  if (SNAPSHOT.test(other.path)) return posix.basename(other.path).startsWith(posix.parse(user.path).name);
  const dataFolder = DATA_FOLDER.exec(other.path)?.[1];
  return dataFolder !== undefined && hasName(user.text, dataFolder);
}

/** The files of a Go package see each other's names, and pytest's tests see those of a conftest.py. */
function sharesDefinitions(user: string, other: string): boolean {
  if (posix.basename(other) === "conftest.py") return true;
  return other.endsWith(".go") && posix.dirname(user) === posix.dirname(other);
}

export function definitionsIn(text: string): Set<string> {
  return new Set([...text.matchAll(DEFINITION)].map(([, name = ""]) => name));
}

/** Whether a text names a file: in full, or as a module, a class or a fixture is named. */
export function refersTo(text: string, path: string): boolean {
  const { base, name, dir } = posix.parse(path);
  if (hasName(text, base)) return true;
  if (/\.(java|kt|scala|groovy|cs|swift|php)$/.test(base) || isTestData(path)) return hasName(text, name);
  const module = /^(index|__init__|mod)$/.test(name) ? posix.basename(dir) : name;
  return hasName(text.match(IMPORT_LINE)?.join("\n") ?? "", module);
}
