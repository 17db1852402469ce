import { existsSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { type Env, type Host, pickEnv, safePath } from "../../contract/host.js";
import { isWithin } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { leadsThrough } from "../../system/links.js";
import { READABLE_PATHS } from "../environment.js";
import { type FoundManager, MANAGERS, type Manager } from "./managers.js";

/** What the programs on PATH need in order to run. */
export interface Toolchains {
  /** Files and folders to mount read-only, each at its own path. */
  paths: string[];
  /** Parts of those that hold live data. */
  covered: string[];
  /** Version managers look in the home folder, which is not the user's in the sandbox. */
  env: Env;
  managers: FoundManager[];
  /** The path of corepack, which puts its shims beside itself. */
  corepack: string | undefined;
}

/** The version managers that are used as they are, read-only: the variable by which each finds its folder. */
const ROOT_VARIABLES = new Map(
  Object.entries({ pyenv: "PYENV_ROOT", rbenv: "RBENV_ROOT", nodenv: "NODENV_ROOT", goenv: "GOENV_ROOT" }),
);

const LIVE_DATA = ["var", "run"];
const MOST_HOPS = 8;

/** `system` is mounted anyway. Nothing at or above one of `personal` is ever taken whole. */
export function findToolchains(host: Host, system: string[], personal: string[]): Toolchains {
  const paths = new Set<string>();
  const covered: string[] = [];
  const env: Record<string, string> = {};
  const roots = new Map<Manager, string>();
  const programs = new Map<string, string>();
  const shared = [...personal, "/tmp", "/var", "/opt", "/run", join(host.home, ".local/share")];
  const isTooWide = (path: string): boolean => shared.some((folder) => isWithin(path, folder));
  const isAgents = (path: string): boolean => leadsThrough(host.agentFolders, path);
  const isMounted = (path: string): boolean => [...system, ...paths].some((root) => `${path}/`.startsWith(`${root}/`));

  function add(path: string): void {
    const real = orNull(() => realpathSync.native(path));
    if (!real || isTooWide(real) || isTooWide(path) || isAgents(path)) return;
    for (const spelling of [real, path]) if (!isMounted(spelling)) paths.add(spelling);
  }

  function addPackages(folder: string): void {
    add(folder);
    // Build tools keep a project's own code there.
    covered.push(join(folder, ".cache"));
  }

  /** A `bin` folder comes with the installation around it, unless that is a place for other things too. */
  function addInstallation(folder: string): void {
    const prefix = dirname(folder);
    // Its scripts start the packages beside it, as in pnpm's setup action. A git checkout's are somebody's project.
    const packages = /^(.*\/node_modules)\/\.bin(\/bin)?$/.exec(folder)?.[1];
    if (packages && !existsSync(join(packages, "../.git"))) addPackages(packages);
    if (system.some((root) => isWithin(root, folder)) || !/^(s?bin|shims)$/.test(basename(folder))) {
      add(folder);
      return;
    }
    const names = orNull(() => readdirSync(prefix)) ?? [];
    const name = basename(prefix).replace(/^\./, "");
    const variable = ROOT_VARIABLES.get(name);
    const manager = MANAGERS.find((each) => each.program === name);
    if (manager?.shims === basename(folder) && !isTooWide(prefix)) {
      roots.set(manager, prefix);
      add(folder);
      return;
    }
    const hasLibraries = ["lib", "lib64", "libexec"].some((name) => names.includes(name));
    // A git checkout with bin and lib is somebody's project, not an installation.
    if (isTooWide(prefix) || !(variable || manager || (hasLibraries && !names.includes(".git")))) {
      // ~/lib is as likely to be the user's own code as what ~/bin needs.
      const libraries = personal.includes(prefix) || prefix === host.home ? [] : ["lib", "libexec"];
      for (const part of [folder, ...libraries.map((name) => join(prefix, name))]) add(part);
      return;
    }
    if (variable) env[variable] = prefix;
    add(prefix);
    covered.push(...LIVE_DATA.map((part) => join(prefix, part)));
  }

  /** Follows a program that is a link, as pipx, npm, uv and the alternatives system make them. */
  function addLinkTarget(link: string, passed: string[] = []): void {
    const text = passed.length < MOST_HOPS ? orNull(() => readlinkSync(link)) : null;
    if (text === null) return;
    const target = resolve(dirname(link), text);
    const route = [...passed, target];
    if (!isMounted(target)) {
      // Asked only here, as it is slow and the system has hundreds of links.
      if (route.some(isAgents)) return;
      const packages = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
      const folder = dirname(target);
      if (packages) addPackages(packages);
      else if (basename(folder) === "bin" || isWithin("/opt", folder)) addInstallation(folder);
      add(target);
      // A virtual environment's scripts start with its python, which is one more link.
      if (basename(folder) === "bin") addLinkTarget(join(folder, "python"), route);
    }
    addLinkTarget(target, route);
  }

  const searched = new Set<string>();
  const onPath = safePath(host.userEnv)
    .split(delimiter)
    .filter((entry) => entry && !isAgents(entry));
  for (const folder of new Set([...onPath.map((entry) => resolve(entry)), dirname(process.execPath)])) {
    const real = orNull(() => realpathSync.native(folder));
    if (!real || isAgents(folder)) continue;
    for (const spelling of new Set([real, folder])) addInstallation(spelling);
    if (searched.has(real)) continue;
    searched.add(real);
    const entries = orNull(() => readdirSync(real, { withFileTypes: true }));
    const links = (entries ?? []).filter((entry) => entry.isSymbolicLink());
    for (const { name } of links) addLinkTarget(`${real}/${name}`);
    for (const { name } of entries ?? []) if (!programs.has(name)) programs.set(name, join(real, name));
  }
  const managers = MANAGERS.filter((each) => roots.has(each) || programs.has(each.program))
    .map((manager) => {
      const root = host.env[manager.variable] || roots.get(manager) || manager.usualRoot(host);
      return { manager, root: resolve(root) };
    })
    .filter(({ root }) => !isTooWide(root) && !isAgents(root));
  for (const { manager, root } of managers) for (const part of Object.keys(manager.parts)) add(join(root, part));
  const named = Object.values(pickEnv(host.userEnv, READABLE_PATHS)).flatMap((value) => value.split(delimiter));
  for (const path of [...named, process.execPath].filter(isAbsolute)) add(resolve(path));
  return { paths: [...paths].sort(), covered, env, managers, corepack: programs.get("corepack") };
}
