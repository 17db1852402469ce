import { shellQuote } from "../../contract/wording.js";
import { commitlintCommand } from "../commit-style.js";
import { buildsOnInstall, generatingScripts, INSTALL_SCRIPTS } from "../generators.js";
import { hasAnyFile, type Project, relativePath } from "../project.js";
import { runsTests } from "../runs-tests.js";
import type { Ecosystem } from "./ecosystem.js";
import { nodeRegistry } from "./node-registry.js";
import { managerInstallation, nodeInstallation } from "./node-tools.js";
import { installCommand, type PackageManager, packageManagerOf, runCommand, runInMembers } from "./package-manager.js";
import { dependenciesOf, membersOf, type Package, packageAt, workspaceRootOf } from "./packages.js";

const CHECK_SCRIPTS = ["lint", "typecheck", "build"];
const TEST_SCRIPTS = ["test", "test:ci", "test:unit", "test:run", "tests", "unit"];
const WATCH_MODE = /--watch(All)?(?![\w=-])|\bvitest (watch|dev)\b/;
/** `npm init` writes a test script that prints these words and fails. */
const PLACEHOLDER_TEST = "no test specified";
const BUN_TEST_FILE = /[._](test|spec)\.[cm]?[jt]sx?$/;

export async function detectNode(project: Project): Promise<Ecosystem | null> {
  if (!(await hasAnyFile(project, "package.json"))) return null;

  const manager = await packageManagerOf(await workspaceRootOf(project));
  const { setup, registries } = await nodeRegistry(manager);
  const nodeTool = await nodeInstallation(project);
  const managerTool = await managerInstallation(project, manager, nodeTool);
  const verify = await verifyCommands(await packageAt(project), manager);
  const commitlint = await commitlintCommand(project, manager);

  return {
    name: managerTool.tool,
    registries,
    setup: [...setup, installAtRoot(project, manager)],
    verify: [...verify, ...commitlint],
    tools: [nodeTool, managerTool],
  };
}

function installAtRoot(project: Project, manager: PackageManager): string {
  const rootPath = relativePath(project, manager.root);
  if (rootPath === ".") return installCommand(manager);
  return `(cd ${shellQuote(rootPath)} && ${installCommand(manager)})`;
}

async function verifyCommands(own: Package, manager: PackageManager): Promise<string[]> {
  const { project, manifest } = own;
  const members = await membersOf(manager.root);
  const isRoot = project.folder === manager.root.folder;

  const checks = CHECK_SCRIPTS.filter((name) => manifest.scripts[name] && !WATCH_MODE.test(manifest.scripts[name]));
  const tests = await testCommands(own, manager, isRoot ? members : []);
  if (checks.length === 0 && tests.length === 0) return [];

  // `setup` ran the install scripts on the base. What they generated is out of date once an agent has changed the
  // source, so `verify` runs them again. If one of them builds the package, a separate `build` is not needed.
  const preparation = await preparationCommands(own, manager, members);
  const regenerate = regenerateCommands(manager, project, own);
  const isBuilt = buildsOnInstall(manifest.scripts, manager.isBerry);
  const neededChecks = checks.filter((name) => !(isBuilt && name === "build"));

  return [...preparation, ...regenerate, ...neededChecks.map((name) => runCommand(manager, name, project)), ...tests];
}

/** Returns the commands that bring the other packages of the workspace up to date, before this package is checked. */
async function preparationCommands(
  own: Package,
  manager: PackageManager,
  members: readonly Package[],
): Promise<string[]> {
  const { project } = own;
  if (project.folder === manager.root.folder) {
    const generating = members.flatMap(({ manifest }) => generatingScripts(manifest.scripts, manager.isBerry));
    const scripts = INSTALL_SCRIPTS.filter((name) => generating.includes(name));
    return scripts.flatMap((name) => runInMembers(manager, name, members));
  }

  const commands = regenerateCommands(manager, project, await packageAt(manager.root));
  for (const dependency of dependenciesOf(own, members)) {
    commands.push(...regenerateCommands(manager, project, dependency));
    if (!buildsOnInstall(dependency.manifest.scripts, manager.isBerry)) {
      commands.push(...buildCommands(manager, project, dependency));
    }
  }
  return commands;
}

/** Returns the commands that rerun those install scripts of a package that generate files. */
function regenerateCommands(manager: PackageManager, from: Project, { project, manifest }: Package): string[] {
  const scripts = generatingScripts(manifest.scripts, manager.isBerry);
  return scripts.map((name) => runCommand(manager, name, from, project));
}

/** Returns the command that builds a package, if it has one. Other packages of the workspace import what it builds. */
function buildCommands(manager: PackageManager, from: Project, { project, manifest }: Package): string[] {
  if (!manifest.scripts.build) return [];
  return [runCommand(manager, "build", from, project)];
}

async function testCommands(own: Package, manager: PackageManager, members: readonly Package[]): Promise<string[]> {
  const { project, manifest } = own;
  for (const script of TEST_SCRIPTS) {
    if (!hasUsableScript(own, script)) continue;
    if (await runsTests(project, `npm run ${script}`)) return [runCommand(manager, script, project)];
  }

  const inMembers = memberTestCommands(own, manager, members);
  if (inMembers.length > 0) return inMembers;

  if (hasUsableScript(own, "test")) return [runCommand(manager, "test", project)];

  if (WATCH_MODE.test(manifest.scripts.test ?? "")) {
    project.warnings.add(
      "The test script of package.json watches for changes and never ends, so it is not in `verify`. Add a command to `verify` that runs the tests once.",
    );
  }

  if (manager.program === "bun") {
    const files = await project.files();
    if (files.some((path) => BUN_TEST_FILE.test(path))) return ["bun test"];
  }
  return [];
}

/** Returns the commands that test the members of a workspace from its root. */
function memberTestCommands(root: Package, manager: PackageManager, members: readonly Package[]): string[] {
  const testable = members.filter((member) => hasUsableScript(member, "test"));
  if (testable.length === 0) return [];

  // The packages under test import what other packages build, so those are built first. If the workspace's root has a
  // `build` script, `verify` runs that instead.
  const commands: string[] = [];
  if (!root.manifest.scripts.build) {
    const imported = new Set(testable.flatMap((member) => dependenciesOf(member, members)));
    for (const member of imported) commands.push(...buildCommands(manager, root.project, member));
  }

  // One command for the whole workspace would also run a `test` script that always fails, like npm's placeholder, or
  // never ends, like `jest --watch`. If a package has such a script, the others are tested one by one.
  const hasUnusableTest = members.some((member) => member.manifest.scripts.test && !testable.includes(member));
  if (hasUnusableTest) {
    return [...commands, ...testable.map((member) => runCommand(manager, "test", root.project, member.project))];
  }
  return [...commands, ...runInMembers(manager, "test", members)];
}

/**
 * Whether a package has this script, and it is neither the failing placeholder that `npm init` writes nor a command in
 * watch mode, which never ends.
 */
function hasUsableScript({ manifest }: Package, name: string): boolean {
  const script = manifest.scripts[name];
  if (!script) return false;
  return !script.includes(PLACEHOLDER_TEST) && !WATCH_MODE.test(script);
}
