import { posix } from "node:path";
import { matcherOf } from "../../contract/globs.js";
import { commandsIn, type Scripts, type ShellCommand } from "../shell-commands.js";

const USUAL_TESTS = [
  "**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}",
  "**/*.{Test,Tests}",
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

const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;

export type TestKind = "test" | "runner";

/** Says which paths are tests, and which define the test command. `scripts` are those of the package.json in `folder`. */
export function testKinds(
  globs: readonly string[],
  verify: readonly string[],
  scripts: readonly Scripts[],
  folder = ".",
): { kindOf(path: string): TestKind | null; isLifted(path: string): boolean } {
  const isTest = matcherOf([...USUAL_TESTS, ...globs]);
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
function programsOf({ words, folder }: ShellCommand): string[] {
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
