// Decides which files of a repository are tests, and which decide how the tests run.

import { posix } from "node:path";
import { globMatcher } from "../contract/globs.js";
import { commandsIn, type Scripts, type ShellCommand } from "./shell-commands.js";

const TEST_FOLDERS = ["**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}", "**/*.{Test,Tests}"];

const TEST_NAMES = [
  "**/*.{test,spec,cy,test-d}.*",
  "**/*_{test,tests,spec,unittest}.*",
  "**/test_*.*",
  "**/{test,tests}.{js,mjs,cjs,ts,py,rs,sh}",
  "**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}",
  "**/*.{bats,feature}",
];

/**
 * The settings of test runners, which say which tests run and what counts as a pass. Even adding such a file affects
 * the old tests.
 */
const RUNNER_SETTINGS = [
  "**/{vitest,jest,playwright,cypress,ava}.config.*",
  "**/{vitest.workspace,karma.conf,.mocharc}.*",
  "**/{vitest,jest,test}{.,-}setup.*",
  "**/setup{Tests,-tests}.*",
  "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,tox.ini,noxfile.py,.coveragerc}",
  "**/{.rspec,.nycrc,.c8rc,.npmrc}{,.*}",
  "**/phpunit.xml{,.dist}",
  "**/.config/nextest.toml",
];

/** The files in which each task runner looks for its tasks by default. */
const TASK_FILES: Readonly<Record<string, string[]>> = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile"],
  task: ["Taskfile.yml", "Taskfile.yaml"],
  rake: ["Rakefile"],
};

const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const SETTINGS_FLAG = /^(-c|--config|--require|--import)$/;
const FLAG_WITH_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;
const DIRECTORY_FLAG = /^(-C|--directory)$/;
const TASK_FILE_FLAG = /^(-f|--file|--justfile|--taskfile)$/;

// With these flags, a shell or an interpreter does not run a file. It runs code or a module, or only checks a file's
// syntax.
const SHELL_NO_FILE_FLAG = /^-[cn]$/;
const INTERPRETER_NO_FILE_FLAG = /^(-[cemnp]|--check)$/;

const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME =
  /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;

const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;

/**
 * A file of the kind `test` is a test, its data or a script that runs it. One of the kind `runner` holds a test
 * runner's settings, such as jest.config.js.
 */
type TestKind = "test" | "runner";

export interface TestFileClassifier {
  kindOf(path: string): TestKind | null;
  /** Whether the user excluded the path with a `!pattern` in the option `tests`. */
  isExcluded(path: string): boolean;
}

/**
 * Builds the functions that tell whether a path is a test. `globs` is the option `tests`. The files that the `verify`
 * commands run also count as tests. `scripts` has the scripts of the package.json in `folder`, once for each version of
 * that file, such as before and after the agent's work.
 */
export function testFileClassifier(
  globs: readonly string[],
  verify: readonly string[],
  scripts: readonly Scripts[],
  folder = ".",
): TestFileClassifier {
  const isTest = globMatcher([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
  const isRunnerSettings = globMatcher(RUNNER_SETTINGS);
  const isIncluded = globMatcher(["**", ...globs]);

  const commands = scripts.flatMap((version) => verify.flatMap((command) => commandsIn(command, version, folder)));
  const testCommands = commands.filter((command) => !isPartOfBuild(command));
  const runByVerify = new Set(testCommands.flatMap(filesRunBy));

  return {
    isExcluded: (path) => !isIncluded(path),
    kindOf: (path) => {
      if (isRunnerSettings(path) && isIncluded(path)) return "runner";
      if (isTest(path)) return "test";
      if (runByVerify.has(path) && isIncluded(path)) return "test";
      return null;
    },
  };
}

/**
 * Returns the files that a command runs or reads its settings from. Its other arguments are left out, as they may be
 * the code under test.
 */
export function filesRunBy({ words, folder }: ShellCommand): string[] {
  const [program = ""] = words;
  const splitWords = words.flatMap(splitFlagAndValue);

  const files = program.includes("/") ? [program] : taskFilesOf(splitWords);
  for (const [index, word] of splitWords.entries()) {
    const file = fileRunBy(word, splitWords.slice(index + 1), program);
    if (file !== undefined) files.push(file);
  }
  return files.map((path) => posix.join(folder, path));
}

function splitFlagAndValue(word: string): string[] {
  if (word.startsWith("--")) return word.split("=");
  return [word];
}

/**
 * Returns the file that one word of a command runs or loads: `a.sh` after `bash`, `a.js` after `node`, or `a.json`
 * after `--config`.
 */
function fileRunBy(word: string, following: readonly string[], program: string): string | undefined {
  // In `pytest -c FILE` the flag names a settings file, but for grep and wc it means "count".
  if (SETTINGS_FLAG.test(word) && !/grep|wc/.test(program)) return following[0];

  const isShell = SHELL.test(word);
  if (!isShell && !INTERPRETER.test(word)) return undefined;

  const noFileFlag = isShell ? SHELL_NO_FILE_FLAG : INTERPRETER_NO_FILE_FLAG;
  if (noFileFlag.test(following[0] ?? "")) return undefined;

  return following.find((argument, index) => {
    const isValueOfFlag = FLAG_WITH_VALUE.test(following[index - 1] ?? "");
    return !argument.startsWith("-") && !isValueOfFlag;
  });
}

/** Returns the files that may define the tasks of a command such as `make test`. */
function taskFilesOf([program = "", ...args]: readonly string[]): string[] {
  if (!Object.hasOwn(TASK_FILES, program)) return [];

  const folder = valueOfFlag(args, DIRECTORY_FLAG) ?? ".";
  const chosenFile = valueOfFlag(args, TASK_FILE_FLAG);
  if (chosenFile) return [posix.join(folder, chosenFile)];

  const defaultFiles = TASK_FILES[program] ?? [];
  return defaultFiles.map((name) => posix.join(folder, name));
}

function valueOfFlag(args: readonly string[], flag: RegExp): string | undefined {
  return args.find((_, index) => flag.test(args[index - 1] ?? ""));
}

/**
 * Whether a command belongs to a script that builds or generates the code. The files that it runs are then source code,
 * and not tests.
 */
function isPartOfBuild({ parentScripts }: ShellCommand): boolean {
  const innermost = parentScripts.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test"));
  return BUILD_SCRIPT.test(innermost ?? "");
}

/** Whether a command has this path as one of its words. */
export function commandMentionsPath(command: string, path: string): boolean {
  return commandsIn(command).some(({ words, folder }) => words.some((word) => posix.join(folder, word) === path));
}

/**
 * Whether a command names this file, and so fails without it. A file that it loads with `source` does not count: such a
 * file may be optional, and an `exit` in it would skip the tests.
 */
export function commandRequiresFile(command: string, path: string): boolean {
  const isSourced = commandsIn(command).some(({ words, folder }) => {
    const [program, file = ""] = words;
    return (program === "." || program === "source") && posix.join(folder, file) === path;
  });
  return commandMentionsPath(command, path) && !isSourced;
}

/** Whether a file looks like one that a test runner can be given, as opposed to a helper, data or settings. */
export function isTestCase(path: string): boolean {
  if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path)) return false;

  const hasTestName = globMatcher(TEST_NAMES);
  if (hasTestName(path)) return true;

  const isInTestFolder = globMatcher(TEST_FOLDERS);
  return isInTestFolder(path) && !SUPPORT_NAME.test(posix.basename(path));
}
