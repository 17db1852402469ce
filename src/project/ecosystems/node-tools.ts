// The workflow steps that install Node and a package manager.

import { anyContains, type Project, pathFromRepoRoot, readOrEmpty } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import { type Tool, toInstallable, type Version } from "../versions/version.js";
import { type Installation, type Step, versionInput } from "./ecosystem.js";
import type { PackageManager } from "./package-manager.js";
import { packageAt } from "./packages.js";

const TOOL_OF_PROGRAM = { npm: "npm", pnpm: "pnpm", yarn: "Yarn", bun: "Bun" } as const;

/**
 * The major version of pnpm that writes each old format of lock file. A later pnpm would refuse or rewrite the file.
 */
const PNPM_FOR_LOCK_FORMAT: Readonly<Record<string, string>> = { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8" };
const DEFAULT_PNPM = "10";
const LOCK_FORMAT_LINE = /^lockfileVersion: ['"]?([\d.]+)/m;
const OPEN_ENDED_VERSION = /^>|^latest$/;

/** Matches the versions of Node that include corepack, which are 16 to 24. */
const NODE_WITH_COREPACK = /^[\^~]?(1[6-9]|2[0-4])\b[\d.x]*$/;
const YARN_PATH_SETTING = /^(yarnPath:|"?yarn-path)/m;

export async function nodeInstallation(project: Project): Promise<Installation> {
  const version = await versionOf(project, "Node");
  if (!version) return { tool: "Node", version, steps: [] };

  // The action's package cache is turned off. The sandbox has a home folder of its own, and would never use that cache.
  const inputs = { ...versionInput("node-version", version), "package-manager-cache": false };
  return { tool: "Node", version, steps: [{ uses: "actions/setup-node@v6", with: inputs }] };
}

export async function managerInstallation(
  project: Project,
  manager: PackageManager,
  node: Installation,
): Promise<Installation> {
  const tool = TOOL_OF_PROGRAM[manager.program];
  const version = await managerVersion(project, manager, tool);

  switch (tool) {
    case "npm":
      return { tool, version, steps: npmSteps(version) };
    case "pnpm":
      return { tool, version, steps: await pnpmSteps(manager, version) };
    case "Yarn":
      return { tool, version, steps: await yarnSteps(manager, version, node) };
    case "Bun":
      return { tool, version, steps: bunSteps(version) };
  }
}

async function managerVersion(project: Project, manager: PackageManager, tool: Tool): Promise<Version | null> {
  if (manager.declaredVersion) {
    const source = pathFromRepoRoot(manager.root, "package.json");
    const declared = toInstallable(project, tool, { version: manager.declaredVersion, source });
    if (declared) return declared;
  }
  return versionOf(project, tool);
}

function versionOf(project: Project, tool: Tool): Promise<Version | null> {
  return findVersion(project, tool, (folder) => versionsInPackageJson(folder, tool));
}

async function versionsInPackageJson(folder: Project, tool: Tool): Promise<ManifestVersions> {
  const { manifest } = await packageAt(folder);
  const { volta, engines, devEngines } = manifest;
  const key = tool.toLowerCase();
  const asVersion = (version: string | undefined): Version | null => {
    if (!version || version === "*") return null;
    return { version, source: pathFromRepoRoot(folder, "package.json") };
  };

  // For npm and Yarn, a version range such as `>=9` is ignored. The workflow can install only an exact version of them,
  // and the runner's own copies fit the usual ranges.
  const pinned = asVersion(volta[key]);
  if (tool === "npm" || tool === "Yarn") return { pinned };

  const devEngine = [...devEngines.runtime, ...devEngines.packageManager].find(({ name }) => name === key);
  return { pinned, supported: asVersion(devEngine?.version ?? engines[key]) };
}

function npmSteps(version: Version | null): Step[] {
  if (!version) return [];
  return [{ run: `npm install --global npm@${version.version}` }];
}

function bunSteps(version: Version | null): Step[] {
  const step: Step = { uses: "oven-sh/setup-bun@v2" };
  if (version) step.with = versionInput("bun-version", version);
  return [step];
}

async function pnpmSteps({ root, declaredVersion }: PackageManager, version: Version | null): Promise<Step[]> {
  const inputs: Record<string, string> = {};
  // pnpm's action reads `packageManager` from package.json itself, and fails if it is also given a version.
  if (!declaredVersion) inputs.version = await pnpmToInstall(root, version);
  if (root.folder) inputs.package_json_file = pathFromRepoRoot(root, "package.json");

  const step: Step = { uses: "pnpm/action-setup@v4" };
  if (Object.keys(inputs).length > 0) step.with = inputs;
  return [step];
}

async function pnpmToInstall(root: Project, version: Version | null): Promise<string> {
  const lock = await readOrEmpty(root, "pnpm-lock.yaml");
  if (version && !OPEN_ENDED_VERSION.test(version.version)) return version.version;

  const lockFormat = LOCK_FORMAT_LINE.exec(lock)?.[1] ?? "";
  return PNPM_FOR_LOCK_FORMAT[lockFormat] ?? version?.version ?? DEFAULT_PNPM;
}

async function yarnSteps(manager: PackageManager, version: Version | null, node: Installation): Promise<Step[]> {
  const { root, declaredVersion, isBerry } = manager;
  if (declaredVersion) {
    const hasCorepack = !node.version || NODE_WITH_COREPACK.test(node.version.version);
    if (hasCorepack) return [{ run: "corepack enable" }];
    return [{ run: "npm install --global --force corepack && corepack enable" }];
  }

  // If the project holds its own copy of Yarn, the runner's Yarn 1 starts that copy, so nothing needs installing.
  if (await anyContains(root, [".yarnrc.yml", ".yarnrc"], YARN_PATH_SETTING)) return [];

  if (version) {
    const packageName = /^1\b/.test(version.version) ? "yarn" : "@yarnpkg/cli-dist";
    return [{ run: `npm install --global --force ${packageName}@${version.version}` }];
  }

  if (isBerry) {
    root.warnings.add(
      'Nothing names the version of Yarn, so the workflows would run Yarn 1. Set "packageManager" in package.json, and add a step that runs `corepack enable`.',
    );
  }
  return [];
}
