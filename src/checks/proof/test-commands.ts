// Chooses the commands that the test proof runs.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { shellQuote } from "../../contract/wording.js";
import { withoutLint } from "../../project/lint.js";
import { commandsIn } from "../../project/shell-commands.js";
import { commandMentionsPath, filesRunBy, isTestCase } from "../../project/test-files.js";
import type { Tests, Work } from "./touched-tests.js";

const FILES_PLACEHOLDER = "{files}";

/** Matches `{files}` with any quotes around it. Left in place, the quotes would turn many paths into one argument. */
const PLACEHOLDER_WITH_QUOTES = /(["']?)\{files\}\1/g;

/** A shell script is passed as one argument, which Linux limits to 128 KiB. */
const MAX_FILE_LIST_LENGTH = 100_000;

/** Returns the commands that run the tests: `test-command` if that is set, or else `verify` without its linters. */
export function testCommandsOf(work: Work, tests: Tests): string[] {
  if (!work.testCommand) return work.verify.flatMap((command) => verifyWithoutLint(command, work, tests) ?? []);

  // Some `verify` commands are run besides `test-command`: those that run a package script which the work has changed,
  // and those from the ticket that name a changed test.
  const isNeeded = (command: string): boolean => {
    if (runsChangedPackageScript(command, work, tests)) return true;
    return work.ticketVerify.includes(command) && tests.touched.some(({ path }) => commandMentionsPath(command, path));
  };
  return [work.testCommand, ...work.verify.filter(isNeeded)];
}

/** Removes the linters from a `verify` command. Returns null if nothing is left of it. */
function verifyWithoutLint(command: string, work: Work, tests: Tests): string | null {
  const { folder } = work;
  const isRedefined = (statement: string): boolean => {
    const inFolder = `cd ${shellQuote(folder)}; ${statement}`;
    const programs = commandsIn(inFolder, tests.scripts.after, folder).flatMap(filesRunBy);
    const runsChangedFile = tests.touched.some(({ path }) => programs.includes(path) && !isTestCase(path));
    return runsChangedFile || runsChangedPackageScript(inFolder, work, tests);
  };
  return withoutLint(command, { scripts: tests.scripts.after, folder, isRedefined });
}

function runsChangedPackageScript(command: string, { folder }: Work, { scripts }: Tests): boolean {
  const before = commandsIn(command, scripts.before, folder);
  const after = commandsIn(command, scripts.after, folder);
  return !isDeepStrictEqual(before, after);
}

export function takesFiles(command: string): boolean {
  return command.includes(FILES_PLACEHOLDER);
}

/** The test files to put in place of `{files}`. With `everything`, `verify` is run instead of `test-command`. */
type FileSelection = { kind: "files"; paths: string[] } | { kind: "everything" };

/**
 * Chooses the test files that replace `{files}` in `test-command`. `wanted` lists the changed files to test, or is null
 * for all tests. `present` lists the test files that exist in the tree.
 */
export function selectFiles(wanted: readonly string[] | null, present: readonly string[], tests: Tests): FileSelection {
  if (wanted?.every(isTestCase)) return { kind: "files", paths: present.filter((path) => wanted.includes(path)) };

  // A changed helper or setting can affect any test, so all tests with the same extension as a changed test are
  // selected.
  const touchedCases = tests.touched.map(({ path }) => path).filter(isTestCase);
  const extensions = new Set(touchedCases.map((path) => posix.extname(path)));
  const paths = present.filter((path) => isTestCase(path) && extensions.has(posix.extname(path)));

  if (extensions.size === 0 || paths.join(" ").length > MAX_FILE_LIST_LENGTH) return { kind: "everything" };
  return { kind: "files", paths };
}

/** Returns the commands to run for a command that has `{files}`. The list is empty if there is no test file to run. */
export function fillFiles(command: string, selection: FileSelection, work: Work, tests: Tests): string[] {
  if (selection.kind === "everything") return testCommandsOf({ ...work, testCommand: null }, tests);

  const relativePaths = selection.paths.map((path) => posix.relative(work.folder, path));
  const inProjectFolder = relativePaths.filter((path) => !path.startsWith("../"));
  if (inProjectFolder.length === 0) return [];

  // A path that starts with a dash gets `./` in front, or it would be read as an option.
  const words = inProjectFolder.map((path) => shellQuote(path.replace(/^-/, "./-")));
  return [command.replace(PLACEHOLDER_WITH_QUOTES, () => words.join(" "))];
}
