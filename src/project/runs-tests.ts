// Whether a command runs any test, as far as reading can tell. A command that is not known here may be a test,
// so that a project with its own runner is not warned.

import { posix } from "node:path";
import { matcherOf } from "../contract/globs.js";
import { NONE, type Options } from "../contract/options/options.js";
import { membersOf, packageAt, workspaceRootOf } from "./ecosystems/packages.js";
import { makefileOf } from "./makefile.js";
import { anyContains, folderOf, has, type Project } from "./project.js";
import { commandsIn, scriptsStartedBy } from "./shell-commands.js";
import { testKinds } from "./test-files.js";
import { isKnownToRunNoTests, type TestRunner, testRunnerOf } from "./tools.js";

/** Scripts and targets whose own commands are not tests, though they may start a known runner. */
const OTHER_WORK =
  /^(pre|post)?(lint|format|fmt|type-?check|build|compile|bundle|clean|install|prepare|gen|generate|codegen|docs?)\b(?!.*test)/;
const LAUNCHER = /^(npx|bunx|(npm|pnpm|yarn) (exec|dlx)|c8|nyc|(ba)?sh(?= \S*(gradlew|mvnw))) (-\S+ )*/;
const FOLDER_FLAG = /^(--prefix|--dir|--cwd|--directory|-C)$/;
const IN_MEMBERS = /^(turbo|lerna) |^yarn workspaces? | (-r|--recursive|-ws?|--workspaces?|-F|--filter)(=| |$)/;

/** Beyond the usual ones: source sets such as commonTest, and the like of e2e. */
const TEST_FOLDER = /(^|\/)(\w*Tests?|(unit|integration)[-_]?tests?|testing|specs|e2e)\//;

interface Search {
  project: Project;
  /** The user's `tests`. */
  globs: readonly string[];
  /** The scripts and targets that were followed, so that one which starts itself ends the search. */
  seen: Set<string>;
  isOtherWork: boolean;
}

/** A warning if `verify` is set, and would pass work that breaks the code. */
export async function verifyWithoutTests(
  project: Project,
  { verify, tests }: Pick<Options, "verify" | "tests">,
): Promise<string[]> {
  if (!verify || verify === NONE || (await runsTests(project, verify, tests))) return [];
  return [
    "`verify` RUNS NO TESTS: it starts no test runner, or one that has no tests to run. Work that breaks the code can pass, and land. Add a command that runs tests.",
  ];
}

export function runsTests(project: Project, command: string, globs: readonly string[] = []): Promise<boolean> {
  return inText(command, { project, globs, seen: new Set(), isOtherWork: false });
}

export function scriptRunsTests(project: Project, script: string): Promise<boolean> {
  return runsTests(project, `npm run ${script}`);
}

async function anyOf<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}

function inText(text: string, search: Search): Promise<boolean> {
  return anyOf(commandsIn(text), ({ words, folder }) => inFolder(folder, search, (there) => inCommand(words, there)));
}

/** Where the folder cannot be known, or is made by an earlier command, anything may run there. */
async function inFolder(path: string, search: Search, look: (there: Search) => Promise<boolean>): Promise<boolean> {
  if (path === ".") return look(search);
  const project = folderOf(search.project, `${path}/file`);
  const isThere = (await project.at("").files()).some(
    (file) => project.folder === "" || file.startsWith(`${project.folder}/`),
  );
  return isThere ? look({ ...search, project }) : !search.isOtherWork;
}

async function inCommand(given: readonly string[], search: Search): Promise<boolean> {
  const [program = "", ...rest] = given.join(" ").replace(LAUNCHER, "").split(" ");
  const words = [/^\$[({]MAKE[)}]$/.test(program) ? "make" : posix.basename(program), ...rest];
  const text = words.join(" ");
  const runner = testRunnerOf(text);
  if (runner?.looksEverywhere?.test(text)) return !search.isOtherWork;
  if (runner) return !runner.skips?.test(text) && (await hasTests(runner, search));
  if (isKnownToRunNoTests(text)) return false;
  if (!/^(make|npm|pnpm|yarn|bun|turbo|lerna|run-[sp]|npm-run-all)$/.test(words[0] ?? "") && !rest.includes("--run")) {
    return !search.isOtherWork;
  }
  const flag = words.findIndex((word) => FOLDER_FLAG.test(word));
  const others = flag < 0 ? words : words.toSpliced(flag, 2);
  const folder = flag < 0 ? "." : (words[flag + 1] ?? ".");
  return inFolder(folder, search, (there) => (words[0] === "make" ? inMake(others, there) : inScripts(others, there)));
}

async function inScripts(words: readonly string[], search: Search): Promise<boolean> {
  const { project } = search;
  if (IN_MEMBERS.test(words.join(" "))) {
    const members = await membersOf(await workspaceRootOf(project));
    return anyOf(members, (member) => anyOf(words, (name) => inScript(name, { ...search, project: member.project })));
  }
  const { scripts } = (await packageAt(project)).manifest;
  const patterns = scriptsStartedBy(words);
  // npm-run-all takes patterns, such as test:*.
  const names = Object.keys(scripts).filter((name) =>
    patterns.some((each) => each === name || (each.includes("*") && name.startsWith(each.split("*")[0] ?? ""))),
  );
  if (names.length > 0) return anyOf(names, (name) => inScript(name, search));
  // Yarn, pnpm and Bun also start a package's program by its name.
  const start = words.indexOf(patterns[0] ?? "");
  const startsProgram = /^(yarn|pnpm|bun)$/.test(words[0] ?? "") && start > 0 && words[start] !== "test";
  if (startsProgram) return inCommand(words.slice(start), search);
  return !search.isOtherWork && (!(await has(project, "package.json")) || (start < 0 && words[0] !== "npm"));
}

async function inScript(name: string, search: Search): Promise<boolean> {
  const { scripts } = (await packageAt(search.project)).manifest;
  if (!Object.hasOwn(scripts, name)) return false;
  return anyOf([`pre${name}`, name, `post${name}`], async (each) => {
    const inside = enter(`script ${each}`, each, search);
    return inside !== null && inText(scripts[each] ?? "", inside);
  });
}

async function inMake(words: readonly string[], search: Search): Promise<boolean> {
  const makefile = await makefileOf(search.project);
  if (!makefile || words.some((word) => /^(-f|--(make)?file)/.test(word))) return !search.isOtherWork;
  const inTarget = async (name: string, outer: Search): Promise<boolean> => {
    const rule = makefile.rules.get(name);
    const inside = enter(`target ${name}`, name, outer);
    if (!inside) return false;
    // A name without a rule here is a plain file, or is made by a pattern or by an included file.
    if (!rule) return !inside.isOtherWork && (makefile.hasIncludes || /[$%]|test/.test(name));
    const recipe = rule.recipe
      .join("\n")
      .replace(/\$[({](MAKE|CC|CXX|RM)[)}]/g, (_, tool: string) => tool.toLowerCase());
    return (await anyOf(rule.prerequisites, (each) => inTarget(each, inside))) || inText(recipe, inside);
  };
  const goals = words.slice(1).filter((word) => !/^-|=|^\d+$/.test(word));
  if (goals.length > 0) return anyOf(goals, (goal) => inTarget(goal, search));
  // The default goal builds, unless it is or needs one of the usual targets for tests.
  const [first = "", rule] = [...makefile.rules][0] ?? [];
  const isForTests = [first, ...(rule?.prerequisites ?? [])].some((name) => /^(tests?|check)$/.test(name));
  return inTarget(first, { ...search, isOtherWork: !isForTests });
}

/** The search inside a script or target, or null if that was searched already. */
function enter(id: string, name: string, search: Search): Search | null {
  const isOtherWork = search.isOtherWork || OTHER_WORK.test(name);
  const key = `${search.project.folder} ${id} ${isOtherWork}`;
  if (search.seen.has(key)) return null;
  search.seen.add(key);
  return { ...search, isOtherWork };
}

async function hasTests({ files, inside }: TestRunner, { project, globs }: Search): Promise<boolean> {
  const all = await project.files();
  const isNamed = globs.some((glob) => !glob.startsWith("!")) ? matcherOf(globs) : () => false;
  const { kindOf } = testKinds([], [], []);
  const own = all.filter((path) => files.test(path));
  if (all.some((path) => isNamed(posix.join(project.folder, path)))) return true;
  return inside
    ? anyContains(project, own, inside)
    : own.some((path) => kindOf(path) === "test" || TEST_FOLDER.test(path));
}
