// What the proof runs on a mixture of tests and code.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { shellWord } from "../../contract/wording.js";
import { withoutLint } from "../../project/lint.js";
import { commandsIn, type Scripts } from "../../project/shell-commands.js";
import { isTestCase, names, programsOf } from "../../project/test-files.js";
import type { Tests, Work } from "./touched-tests.js";

const FILES = "{files}";

/** Linux limits one argument, and so a script, to 128 KiB. */
const LONGEST_LIST = 100_000;

/** `test-command`, or else `verify` without its linters. */
export function testCommandsOf(work: Work, tests: Tests): string[] {
  if (!work.testCommand) return work.verify.flatMap((command) => verifyWithoutLint(command, work, tests) ?? []);

  // `test-command` knows nothing of a ticket's own tests, or of a script that the work has changed.
  const isNeeded = (command: string): boolean => {
    if (hasChangedScripts(command, work, tests)) return true;
    return work.ticketVerify.includes(command) && tests.touched.some(({ path }) => names(command, path));
  };
  return [work.testCommand, ...work.verify.filter(isNeeded)];
}

function verifyWithoutLint(command: string, work: Work, tests: Tests): string | null {
  const { folder } = work;
  const isRedefined = (statement: string): boolean => {
    const inFolder = `cd ${shellWord(folder)}; ${statement}`;
    const programs = commandsIn(inFolder, tests.scripts.after, folder).flatMap(programsOf);
    const runsChangedScript = tests.touched.some(({ path }) => programs.includes(path) && !isTestCase(path));
    return runsChangedScript || hasChangedScripts(inFolder, work, tests);
  };
  return withoutLint(command, { scripts: tests.scripts.after, folder, isRedefined });
}

function hasChangedScripts(command: string, { folder }: Work, { scripts }: Tests): boolean {
  const started = (each: Scripts): unknown => commandsIn(command, each, folder);
  return !isDeepStrictEqual(started(scripts.before), started(scripts.after));
}

export function takesFiles(command: string): boolean {
  return command.includes(FILES);
}

/** The files that a command which takes `{files}` is to run. */
export type Selection = { kind: "files"; paths: string[] } | { kind: "everything" };

/**
 * `asked` are the paths in question, or null for all tests; `present` are the tests of the tree. A changed helper or
 * setting can affect any test, so it selects all files of the type that the touched tests have.
 */
export function selectFiles(asked: readonly string[] | null, present: readonly string[], tests: Tests): Selection {
  if (asked?.every(isTestCase)) return { kind: "files", paths: present.filter((path) => asked.includes(path)) };

  const touchedCases = tests.touched.map(({ path }) => path).filter(isTestCase);
  const extensions = new Set(touchedCases.map((path) => posix.extname(path)));
  const paths = present.filter((path) => isTestCase(path) && extensions.has(posix.extname(path)));
  if (extensions.size === 0 || paths.join(" ").length > LONGEST_LIST) return { kind: "everything" };
  return { kind: "files", paths };
}

/** The commands to run in place of one that takes `{files}`. There are none if there is no file to run. */
export function fillFiles(command: string, selection: Selection, work: Work, tests: Tests): string[] {
  if (selection.kind === "everything") return testCommandsOf({ ...work, testCommand: null }, tests);

  const relative = selection.paths.map((path) => posix.relative(work.folder, path));
  const words = relative.filter((path) => !path.startsWith("../")).map((path) => shellWord(path.replace(/^-/, "./-")));
  if (words.length === 0) return [];
  // Quotes that the user put around it would make one word of many paths, or undo their own quoting.
  return [command.replace(/(["']?)\{files\}\1/g, () => words.join(" "))];
}
