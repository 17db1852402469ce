// package.json, and the workspaces that join several.

import picomatch from "picomatch";
import * as z from "zod";
import { readData } from "../formats.js";
import { folderOf, type Project, route, upward } from "../project.js";

const texts = z.record(z.string(), z.string()).catch({});
const globs = z.array(z.string());
const engine = z.object({ name: z.string(), version: z.string().optional() });
const engines = z.union([z.array(engine), engine.transform((one) => [one])]).default([]);

const manifestSchema = z.object({
  name: z.string().optional(),
  // Some keep comments among the scripts, as lists.
  scripts: z.record(z.string(), z.string().catch("")).default({}),
  packageManager: z.string().optional(),
  workspaces: z.union([globs, z.object({ packages: globs.default([]) }).transform((all) => all.packages)]).default([]),
  engines: texts,
  volta: texts,
  devEngines: z.object({ runtime: engines, packageManager: engines }).prefault({}),
  dependencies: texts,
  devDependencies: texts,
  commitlint: z.unknown().optional(),
});
const pnpmWorkspaceSchema = z.object({ packages: globs.catch([]) });

export type Manifest = z.infer<typeof manifestSchema>;

export interface Package {
  project: Project;
  manifest: Manifest;
}

export async function packageAt(project: Project): Promise<Package> {
  return { project, manifest: (await readData(project, "package.json", manifestSchema)) ?? manifestSchema.parse({}) };
}

/** Says whether a path is one of a workspace's folders. `!` takes folders out. */
export function isListedIn(patterns: readonly string[], path: string): boolean {
  const matches = (pattern: string): boolean =>
    picomatch.isMatch(path, pattern.replace(/^!?(\.\/)?|\/+$/g, "") || ".", { dot: true });
  const excludes = (pattern: string): boolean => pattern.startsWith("!");
  return patterns.some((each) => !excludes(each) && matches(each)) && !patterns.filter(excludes).some(matches);
}

async function memberPatterns(root: Project): Promise<string[]> {
  const forPnpm = await readData(root, "pnpm-workspace.yaml", pnpmWorkspaceSchema);
  return forPnpm?.packages ?? (await packageAt(root)).manifest.workspaces;
}

/** The packages of the workspace that starts in this folder, without the folder's own. */
export async function membersOf(root: Project): Promise<Package[]> {
  const patterns = await memberPatterns(root);
  if (patterns.length === 0) return [];
  const manifests = (await root.files()).filter((path) => /(?<!node_modules\/.*)\/package\.json$/.test(path));
  const folders = manifests.map((path) => folderOf(root, path));
  return Promise.all(folders.filter((folder) => isListedIn(patterns, route(root, folder))).map(packageAt));
}

/** The folder above whose workspace lists this one, or else the folder itself. */
export async function workspaceRootOf(project: Project): Promise<Project> {
  for (const above of upward(project).slice(1)) {
    if (isListedIn(await memberPatterns(above), route(above, project))) return above;
  }
  return project;
}

/** The members that a package needs, each after those that it needs itself. */
export function dependenciesOf(own: Package, members: readonly Package[]): Package[] {
  const seen = new Set([own.project.folder]);
  const visit = ({ manifest }: Package): Package[] =>
    members.flatMap((member) => {
      const isNeeded = Object.hasOwn(
        { ...manifest.dependencies, ...manifest.devDependencies },
        member.manifest.name ?? "",
      );
      if (!isNeeded || seen.has(member.project.folder)) return [];
      seen.add(member.project.folder);
      return [...visit(member), member];
    });
  return visit(own);
}
