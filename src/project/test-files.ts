import { posix } from "node:path";
import { matcherOf } from "../contract/globs.js";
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

/** Files that say which tests run and what counts as a pass. A new one changes the old tests. */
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

const TASK_FILES: Readonly<Record<string, string[]>> = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile"],
  task: ["Taskfile.yml", "Taskfile.yaml"],
  rake: ["Rakefile"],
};

const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const NAMES_SETTINGS = /^(-c|--config|--require|--import)$/;
const TAKES_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;

const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME =
  /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;

const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;

export type TestKind = "test" | "runner";

export interface TestKinds {
  kindOf(path: string): TestKind | null;
  /** Whether a `!pattern` of the user's says that it is no test. */
  isLifted(path: string): boolean;
}

/** Says which paths are tests, and which define the test command. `scripts` are those of the package.json in `folder`. */
export function testKinds(
  globs: readonly string[],
  verify: readonly string[],
  scripts: readonly Scripts[],
  folder = ".",
): TestKinds {
  const isTest = matcherOf([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
  const isSettings = matcherOf(RUNNER_SETTINGS);
  const isUnlifted = matcherOf(["**", ...globs]);
  const commands = scripts.flatMap((each) => verify.flatMap((command) => commandsIn(command, each, folder)));
  const named = new Set(commands.filter((command) => !isPartOfBuild(command)).flatMap(programsOf));
  return {
    isLifted: (path) => !isUnlifted(path),
    kindOf: (path) => {
      if (isSettings(path) && isUnlifted(path)) return "runner";
      return isTest(path) || (named.has(path) && isUnlifted(path)) ? "test" : null;
    },
  };
}

/** The files that a command runs or is configured by. Any other file that it names may be the very thing under test. */
export function programsOf({ words, folder }: ShellCommand): string[] {
  const [program = ""] = words;
  const all = words.flatMap((word) => (word.startsWith("--") ? word.split("=") : word));
  const given = all.flatMap((word, index) => {
    const rest = all.slice(index + 1);
    if (NAMES_SETTINGS.test(word) && !/grep|wc/.test(program)) return rest.slice(0, 1);
    // With these, an interpreter takes code, or only looks at the file.
    const runsNoFile = SHELL.test(word) ? /^-[cn]$/ : /^(-[cemnp]|--check)$/;
    if (!(SHELL.test(word) || INTERPRETER.test(word)) || runsNoFile.test(rest[0] ?? "")) return [];
    return rest.find((each, at) => !each.startsWith("-") && !TAKES_VALUE.test(rest[at - 1] ?? "")) ?? [];
  });
  const own = program.includes("/") ? [program] : taskFilesOf(all);
  return [...own, ...given].map((path) => posix.join(folder, path));
}

function taskFilesOf([program = "", ...rest]: readonly string[]): string[] {
  const usual = Object.hasOwn(TASK_FILES, program) ? TASK_FILES[program] : undefined;
  const after = (flag: RegExp): string | undefined => rest.find((_, at) => flag.test(rest[at - 1] ?? ""));
  const [folder = ".", file] = [after(/^(-C|--directory)$/), after(/^(-f|--file|--justfile|--taskfile)$/)];
  return usual ? (file ? [file] : usual).map((name) => posix.join(folder, name)) : [];
}

/** A generator or a build script makes the code that is tested, and so is code itself. */
function isPartOfBuild({ within }: ShellCommand): boolean {
  return BUILD_SCRIPT.test(within.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test")) ?? "");
}

/** Whether a command has this path as one of its words. */
export function names(command: string, path: string): boolean {
  return commandsIn(command).some(({ words, folder }) => words.some((word) => posix.join(folder, word) === path));
}

/** Whether a command needs this file to be there. One that it sources may be optional, and can end the script. */
export function asksFor(command: string, path: string): boolean {
  const isSourced = commandsIn(command).some(
    ({ words: [program = "", file = ""], folder }) =>
      /^(\.|source)$/.test(program) && posix.join(folder, file) === path,
  );
  return names(command, path) && !isSourced;
}

/** Whether a test file looks like one that a runner can be given, and not like a helper, data or settings. */
export function isTestCase(path: string): boolean {
  if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path)) return false;
  if (matcherOf(TEST_NAMES)(path)) return true;
  return matcherOf(TEST_FOLDERS)(path) && !SUPPORT_NAME.test(posix.basename(path));
}
