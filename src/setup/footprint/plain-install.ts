// On a file system that records no access times, Offshoot cannot observe which files `setup` has read. But for a plain
// install such as `npm ci`, it can predict them.

import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
import * as z from "zod";
import { symlinkFreeEntryAt } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { isManifest } from "../inputs.js";
import { type Accesses, UNKNOWN_TIME } from "./access-times.js";
import { isInstallScript } from "./scripts.js";

const NPM_INSTALL = /^npm (ci|install|i)( +--[\w=-]+)*$/;
const DOWNLOAD = /^(go mod download|cargo fetch)( +--[\w-]+)*$/;
const CHANGE_OF_FOLDER = /^cd +([\w./-]+|'[^']*')$/;

/** The install scripts of these packages use only their own files. Others may read the project's, as Prisma's does. */
const SELF_CONTAINED =
  /(^|\/)node_modules\/(esbuild|fsevents|core-js(-pure)?|sharp|unrs-resolver|@swc\/core|@parcel\/watcher)$/;
const GIT_HOOK_INSTALLER = /^husky( install)?$/;

const packageSchema = z.object({ scripts: z.record(z.string(), z.string()).default({}) });

const lockSchema = z.object({
  packages: z.record(
    z.string(),
    z.object({
      resolved: z.string().optional(),
      hasInstallScript: z.boolean().optional(),
      bin: z.record(z.string(), z.string()).optional(),
    }),
  ),
});

type Lock = z.infer<typeof lockSchema>;

/** Predicts what a command reads if it only installs what the manifests list. Returns null for any other command. */
export async function accessesOfPlainInstall(
  command: string,
  checkout: string,
  paths: ReadonlySet<string>,
): Promise<Accesses | null> {
  const statements = command.split(/&&|;|\n/).map((each) => each.trim());
  const installs = statements.filter((each) => each && !CHANGE_OF_FOLDER.test(each) && !DOWNLOAD.test(each));
  if (!installs.every((each) => NPM_INSTALL.test(each))) return null;

  const read = [...paths].filter(isManifest);
  if (installs.length > 0) {
    const programs = await linkedPrograms(checkout, [...paths]);
    if (!programs) return null;
    read.push(...programs);
  }
  return { read: read.map((path) => [path, UNKNOWN_TIME]), listed: [], untraceable: [] };
}

/**
 * Lists the `bin` files of the project's npm workspaces, which `npm ci` reads to link them. Returns null if npm may
 * also read other files of the project, as through an install script, since its reads cannot be predicted then.
 */
async function linkedPrograms(checkout: string, paths: readonly string[]): Promise<string[] | null> {
  const named = (name: string): string[] => paths.filter((path) => basename(path) === name);
  const locks = named("package-lock.json");
  if (locks.length === 0 || named("binding.gyp").length > 0) return null;

  for (const path of named("package.json")) {
    const manifest = await readJson(join(checkout, path), packageSchema);
    if (!manifest || hasInstallScript(manifest.scripts)) return null;
  }

  const programs: string[] = [];
  for (const path of locks) {
    const lock = await readJson(join(checkout, path), lockSchema);
    if (!lock || hasDependencyOnProject(lock)) return null;
    programs.push(...programsOfWorkspaces(lock).map((program) => join(dirname(path), program)));
  }
  return programs;
}

function hasInstallScript(scripts: Record<string, string>): boolean {
  return Object.entries(scripts).some(([name, text]) => isInstallScript(name) && !GIT_HOOK_INSTALLER.test(text));
}

/** Whether installing may read the project's own files, through a `file:` dependency or a package's install script. */
function hasDependencyOnProject({ packages }: Lock): boolean {
  return Object.entries(packages).some(([path, { resolved, hasInstallScript }]) => {
    if (resolved?.startsWith("file:")) return true;
    return hasInstallScript && isDependency(path) && !SELF_CONTAINED.test(path);
  });
}

function programsOfWorkspaces({ packages }: Lock): string[] {
  const workspaces = Object.entries(packages).filter(([path]) => path !== "" && !isDependency(path));
  return workspaces.flatMap(([path, { bin = {} }]) => Object.values(bin).map((program) => join(path, program)));
}

function isDependency(path: string): boolean {
  return path.includes("node_modules/");
}

/**
 * Reads a JSON file, or returns null if it is missing or invalid. A link, which `setup` may have made, is not followed.
 */
async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  const entry = await symlinkFreeEntryAt(path);
  if (!entry?.isFile()) return null;

  return tryOrNull(() => schema.parse(JSON.parse(readFileSync(path, "utf8"))));
}
