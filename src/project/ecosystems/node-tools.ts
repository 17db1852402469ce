// The workflow steps that install Node and a package manager.

import { anyContains, fromTop, type Project } from "../project.js";
import { findVersion } from "../versions/find.js";
import { type Tool, usable, type Version } from "../versions/version.js";
import { type Installation, type Step, versionInput } from "./ecosystem.js";
import type { PackageManager } from "./package-manager.js";
import { packageAt } from "./packages.js";

/** The first pnpm that writes each format of lock file, and that a later one would refuse or rewrite. */
const PNPM_OF_LOCK: Readonly<Record<string, string>> = { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8" };

function versionOf(project: Project, tool: Tool): Promise<Version | null> {
  const key = tool.toLowerCase();
  return findVersion(project, tool, async (folder) => {
    const { volta, engines, devEngines } = (await packageAt(folder)).manifest;
    const named = (version: string | undefined): Version | null =>
      version && version !== "*" ? { version, source: fromTop(folder, "package.json") } : null;
    const forDevelopers = [...devEngines.runtime, ...devEngines.packageManager].find(({ name }) => name === key);
    // npm and Yarn are installed at an exact version only; the runner's own fit the usual ranges.
    const range = /^(npm|Yarn)$/.test(tool) ? undefined : (forDevelopers?.version ?? engines[key]);
    return { pinned: named(volta[key]), supported: named(range) };
  });
}

export async function installNode(project: Project): Promise<Installation> {
  const version = await versionOf(project, "Node");
  if (!version) return { tool: "Node", version, steps: [] };
  // The sandbox has a home of its own, so the runner's cache would never be used.
  const inputs = { ...versionInput("node-version", version), "package-manager-cache": false };
  return { tool: "Node", version, steps: [{ uses: "actions/setup-node@v6", with: inputs }] };
}

export async function installManager(
  project: Project,
  manager: PackageManager,
  node: Installation,
): Promise<Installation> {
  const { program, root, declared } = manager;
  const tool = ({ npm: "npm", pnpm: "pnpm", yarn: "Yarn", bun: "Bun" } as const)[program];
  const source = fromTop(root, "package.json");
  const pinned = declared ? usable(project, tool, { version: declared, source }) : null;
  const version = pinned ?? (await versionOf(project, tool));
  const steps: Record<typeof tool, () => Promise<Step[]>> = {
    npm: async () => (version ? [{ run: `npm install --global npm@${version.version}` }] : []),
    pnpm: () => pnpmSteps(manager, version),
    Yarn: () => yarnSteps(manager, version, node),
    Bun: async () => [{ uses: "oven-sh/setup-bun@v2", ...(version && { with: versionInput("bun-version", version) }) }],
  };
  return { tool, version, steps: await steps[tool]() };
}

async function pnpmSteps({ root, declared }: PackageManager, version: Version | null): Promise<Step[]> {
  const uses = "pnpm/action-setup@v4";
  const manifest = { package_json_file: fromTop(root, "package.json") };
  // The action reads `packageManager` itself, and fails if it is given a version too.
  if (declared) return [root.folder ? { uses, with: manifest } : { uses }];
  const format = /^lockfileVersion: ['"]?([\d.]+)/m.exec((await root.read("pnpm-lock.yaml")) ?? "")?.[1] ?? "";
  const isOpen = !version || /^>|^latest$/.test(version.version);
  const wanted = (isOpen ? PNPM_OF_LOCK[format] : undefined) ?? version?.version ?? "10";
  return [{ uses, with: { version: wanted, ...(root.folder && manifest) } }];
}

async function yarnSteps(manager: PackageManager, version: Version | null, node: Installation): Promise<Step[]> {
  const { root, declared, isBerry } = manager;
  if (declared) {
    // Node 25 and later come without corepack.
    const hasCorepack = !node.version || /^[\^~]?(1[6-9]|2[0-4])\b[\d.x]*$/.test(node.version.version);
    return [{ run: `${hasCorepack ? "" : "npm install --global --force corepack && "}corepack enable` }];
  }
  // The runner's Yarn 1 hands over to a copy that the project holds.
  if (await anyContains(root, [".yarnrc.yml", ".yarnrc"], /^(yarnPath:|"?yarn-path)/m)) return [];
  if (version) {
    const name = /^1\b/.test(version.version) ? "yarn" : "@yarnpkg/cli-dist";
    return [{ run: `npm install --global --force ${name}@${version.version}` }];
  }
  if (isBerry) {
    root.warnings.add(
      'Nothing names the version of Yarn, so the workflows would run Yarn 1. Set "packageManager" in package.json, and add a step that runs `corepack enable`.',
    );
  }
  return [];
}
