import { shellWord } from "../../contract/wording.js";
import { commitlintCommand } from "../commit-style.js";
import { buildsOnInstall, generatingScripts, INSTALL_SCRIPTS } from "../generators.js";
import { has, type Project, route } from "../project.js";
import { scriptRunsTests } from "../runs-tests.js";
import type { Ecosystem } from "./ecosystem.js";
import { nodeRegistry } from "./node-registry.js";
import { installManager, installNode } from "./node-tools.js";
import { installCommand, type PackageManager, packageManagerOf, runCommand, runInMembers } from "./package-manager.js";
import { dependenciesOf, membersOf, type Package, packageAt, workspaceRootOf } from "./packages.js";

const CHECKS = ["lint", "typecheck", "build"];
const TEST_SCRIPTS = ["test", "test:ci", "test:unit", "test:run", "tests", "unit"];
const NEVER_ENDS = /--watch(All)?(?![\w=-])|\bvitest (watch|dev)\b/;

export async function node(project: Project): Promise<Ecosystem | null> {
  if (!(await has(project, "package.json"))) return null;
  const manager = await packageManagerOf(await workspaceRootOf(project));
  const { setup, registries } = await nodeRegistry(manager);
  const toRoot = route(project, manager.root);
  const install = toRoot === "." ? installCommand(manager) : `(cd ${shellWord(toRoot)} && ${installCommand(manager)})`;
  const runtime = await installNode(project);
  const installed = await installManager(project, manager, runtime);
  return {
    name: installed.tool,
    registries,
    setup: [...setup, install],
    verify: [
      ...(await verifyCommands(await packageAt(project), manager)),
      ...(await commitlintCommand(project, manager)),
    ],
    tools: [runtime, installed],
  };
}

async function verifyCommands(own: Package, manager: PackageManager): Promise<string[]> {
  const { project, manifest } = own;
  const members = await membersOf(manager.root);
  const isRoot = project.folder === manager.root.folder;
  const run = (script: string): string => runCommand(manager, script, project);
  const checks = CHECKS.filter((script) => manifest.scripts[script] && !NEVER_ENDS.test(manifest.scripts[script]));
  const tests = await testCommands(own, manager, isRoot ? members : []);
  if (checks.length + tests.length === 0) return [];
  const isBuilt = (each: Package): boolean => buildsOnInstall(each.manifest.scripts, manager.isBerry);
  const commands = [...checks.filter((script) => script !== "build" || !isBuilt(own)).map(run), ...tests];

  // `setup` ran the install scripts on the base, so what they generate is stale once an agent has changed its source.
  const regenerate = (each: Package): string[] =>
    generatingScripts(each.manifest.scripts, manager.isBerry).map((name) =>
      runCommand(manager, name, project, each.project),
    );
  if (isRoot) {
    const generated = members.flatMap((each) => generatingScripts(each.manifest.scripts, manager.isBerry));
    const inMembers = INSTALL_SCRIPTS.filter((name) => generated.includes(name));
    return [...inMembers.flatMap((name) => runInMembers(manager, name, members)), ...regenerate(own), ...commands];
  }
  const needed = dependenciesOf(own, members).flatMap((each) => [
    ...regenerate(each),
    ...(isBuilt(each) ? [] : buildCommand(manager, project, each)),
  ]);
  return [...regenerate(await packageAt(manager.root)), ...needed, ...regenerate(own), ...commands];
}

/** A workspace's members import what the others build. */
function buildCommand(manager: PackageManager, from: Project, { project, manifest }: Package): string[] {
  return manifest.scripts.build ? [runCommand(manager, "build", from, project)] : [];
}

async function testCommands(own: Package, manager: PackageManager, members: readonly Package[]): Promise<string[]> {
  const { project, manifest } = own;
  const isUsable = ({ manifest: { scripts } }: Package, script: string): boolean =>
    Boolean(scripts[script]) &&
    !/no test specified/.test(scripts[script] ?? "") &&
    !NEVER_ENDS.test(scripts[script] ?? "");
  for (const script of TEST_SCRIPTS) {
    if (isUsable(own, script) && (await scriptRunsTests(project, script)))
      return [runCommand(manager, script, project)];
  }
  const tested = members.filter((member) => isUsable(member, "test"));
  // npm's placeholder fails and a watcher never ends, so members that have one must be left out by name.
  const inMembers = members.some((member) => member.manifest.scripts.test && !tested.includes(member))
    ? tested.map((member) => runCommand(manager, "test", project, member.project))
    : runInMembers(manager, "test", members);
  if (inMembers.length > 0) {
    const imported = manifest.scripts.build ? [] : new Set(tested.flatMap((member) => dependenciesOf(member, members)));
    return [...[...imported].flatMap((each) => buildCommand(manager, project, each)), ...inMembers];
  }
  if (isUsable(own, "test")) return [runCommand(manager, "test", project)];
  if (NEVER_ENDS.test(manifest.scripts.test ?? "")) {
    project.warnings.add(
      "The test script of package.json watches for changes and never ends, so it is not in `verify`.",
    );
  }
  const isForBun = (path: string): boolean => /[._](test|spec)\.[cm]?[jt]sx?$/.test(path);
  return manager.program === "bun" && (await project.files()).some(isForBun) ? ["bun test"] : [];
}
