// Works out which files the programs on the user's PATH need in order to run, so that a sandbox can mount just those.

import { existsSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { type Env, type Host, pickEnv, safePath } from "../../contract/host.js";
import { isWithin } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { resolvesThrough } from "../../system/links.js";
import { READABLE_PATH_VARIABLES } from "../environment.js";
import { type FoundDownloads, findDownloads } from "./downloads.js";
import { type FoundManager, MANAGERS, type Manager } from "./managers.js";

export interface Toolchains {
  /** The files and folders to mount read-only, each at the same path as on the host. */
  paths: string[];
  /** Folders inside the mounted paths that must be hidden, because they hold the user's data and not software. */
  hiddenPaths: string[];
  /** The variables that tell version managers where their files are, since the sandbox has a different home folder. */
  env: Env;
  managers: FoundManager[];
  downloads: FoundDownloads[];
  /**
   * The path of the program corepack. The sandbox's home folder gets a link to it, because `corepack enable` writes its
   * launchers for yarn and pnpm beside the program, and the real folder is read-only.
   */
  corepack: string | undefined;
}

/** These version managers work from the user's own folder, read-only. Each finds that folder through this variable. */
export const ROOT_VARIABLES = new Map([
  ["pyenv", "PYENV_ROOT"],
  ["rbenv", "RBENV_ROOT"],
  ["nodenv", "NODENV_ROOT"],
  ["goenv", "GOENV_ROOT"],
]);

/** An installation such as Homebrew keeps databases and sockets in these subfolders. */
const DATA_FOLDERS = ["var", "run"];
const LIBRARY_FOLDERS = ["lib", "lib64", "libexec"];
const PROGRAM_FOLDER_NAME = /^(s?bin|shims)$/;
const NODE_MODULES_BIN = /^(.*\/node_modules)\/\.bin(\/bin)?$/;
const OUTERMOST_NODE_MODULES = /^.*?\/node_modules(?=\/)/;
const MAX_LINK_HOPS = 8;

/**
 * Finds the user's toolchains. `systemPaths` are mounted anyway. None of `personalFolders`, and no folder above one of
 * them, is ever mounted whole.
 */
export function findToolchains(host: Host, systemPaths: string[], personalFolders: string[]): Toolchains {
  return new ToolchainFinder(host, systemPaths, personalFolders).find();
}

class ToolchainFinder {
  private readonly paths = new Set<string>();
  private readonly hiddenPaths: string[] = [];
  private readonly env: Record<string, string> = {};
  /** The folders of the version managers whose shims are on PATH. */
  private readonly managerRoots = new Map<Manager, string>();
  /** The path of each program on PATH, by its name. */
  private readonly programs = new Map<string, string>();
  /** Folders such as the user's home and /opt, which hold much more than toolchains and are never mounted whole. */
  private readonly generalFolders: string[];

  constructor(
    private readonly host: Host,
    private readonly systemPaths: string[],
    private readonly personalFolders: string[],
  ) {
    this.generalFolders = [...personalFolders, "/tmp", "/var", "/opt", "/run", join(host.home, ".local/share")];
  }

  find(): Toolchains {
    this.addFoldersOnPath();

    const managers = this.findManagers();
    for (const { manager, root } of managers) {
      for (const part of Object.keys(manager.parts)) this.addPath(join(root, part));
    }

    const downloads = findDownloads(this.host);
    for (const { root, versions } of downloads) {
      for (const version of versions) this.addPath(join(root, version));
    }

    const variables = pickEnv(this.host.userEnv, READABLE_PATH_VARIABLES);
    const pathsInVariables = Object.values(variables).flatMap((value) => value.split(delimiter));
    for (const path of [...pathsInVariables, process.execPath]) {
      if (isAbsolute(path)) this.addPath(resolve(path));
    }

    const { hiddenPaths, env } = this;
    const corepack = this.programs.get("corepack");
    return { paths: [...this.paths].sort(), hiddenPaths, env, managers, downloads, corepack };
  }

  private addFoldersOnPath(): void {
    const entries = safePath(this.host.userEnv).split(delimiter);
    const trustedEntries = entries.filter((entry) => entry && !this.canAgentChange(entry));
    const folders = new Set([...trustedEntries.map((entry) => resolve(entry)), dirname(process.execPath)]);

    const scanned = new Set<string>();
    for (const folder of folders) {
      const realFolder = tryOrNull(() => realpathSync.native(folder));
      if (!realFolder || this.canAgentChange(folder)) continue;

      this.addProgramFolder(realFolder);
      if (folder !== realFolder) this.addProgramFolder(folder);

      if (!scanned.has(realFolder)) this.scanPrograms(realFolder);
      scanned.add(realFolder);
    }
  }

  private scanPrograms(folder: string): void {
    const entries = tryOrNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];

    for (const entry of entries) {
      if (entry.isSymbolicLink()) this.addLinkTarget(`${folder}/${entry.name}`);
      if (!this.programs.has(entry.name)) this.programs.set(entry.name, join(folder, entry.name));
    }
  }

  private findManagers(): FoundManager[] {
    const found: FoundManager[] = [];

    for (const manager of MANAGERS) {
      if (!this.managerRoots.has(manager) && !this.programs.has(manager.program)) continue;

      const configuredRoot = this.host.env[manager.variable] || this.managerRoots.get(manager);
      const root = resolve(configuredRoot || manager.defaultRoot(this.host));
      if (!this.isTooBroad(root) && !this.canAgentChange(root)) found.push({ manager, root });
    }
    return found;
  }

  /**
   * Marks a folder of programs for mounting in the sandbox. For a folder such as /opt/tool/bin, it also marks as much
   * of /opt/tool as the programs need.
   */
  private addProgramFolder(folder: string): void {
    // The scripts in node_modules/.bin need the packages beside them, so that whole node_modules is
    // mounted. pnpm's setup action installs pnpm this way. The node_modules of a git checkout is somebody's
    // project, and is not mounted.
    const nodeModules = NODE_MODULES_BIN.exec(folder)?.[1];
    if (nodeModules && !existsSync(join(nodeModules, "../.git"))) this.addNodeModules(nodeModules);

    const isInSystem = this.systemPaths.some((root) => isWithin(root, folder));
    if (isInSystem || !PROGRAM_FOLDER_NAME.test(basename(folder))) {
      this.addPath(folder);
      return;
    }

    const prefix = dirname(folder);
    const toolName = basename(prefix).replace(/^\./, "");
    const manager = MANAGERS.find(({ program }) => program === toolName);
    const rootVariable = ROOT_VARIABLES.get(toolName);
    const isInstallation = rootVariable || manager || looksLikeInstallation(prefix);
    if (this.isTooBroad(prefix) || !isInstallation) {
      this.addProgramsAndLibraries(folder);
      return;
    }

    if (manager?.shims === basename(folder)) {
      this.managerRoots.set(manager, prefix);
      this.addPath(folder);
      return;
    }

    if (rootVariable) this.env[rootVariable] = prefix;
    this.addPath(prefix);
    this.hiddenPaths.push(...DATA_FOLDERS.map((name) => join(prefix, name)));
  }

  /** Marks a folder of programs for mounting, with the folders lib and libexec beside it, but not their parent. */
  private addProgramsAndLibraries(folder: string): void {
    this.addPath(folder);

    // ~/lib is left out, because it is as likely to hold the user's own code as the libraries that ~/bin needs.
    const prefix = dirname(folder);
    if (this.personalFolders.includes(prefix) || prefix === this.host.home) return;

    this.addPath(join(prefix, "lib"));
    this.addPath(join(prefix, "libexec"));
  }

  /**
   * Marks the target of a link on PATH for mounting. pipx, npm, uv and Debian's alternatives all
   * install programs as links.
   */
  private addLinkTarget(link: string, earlierHops: string[] = []): void {
    if (earlierHops.length >= MAX_LINK_HOPS) return;

    const linkText = tryOrNull(() => readlinkSync(link));
    if (linkText === null) return;

    const target = resolve(dirname(link), linkText);
    const hops = [...earlierHops, target];
    if (!this.isMounted(target)) {
      // A link that an agent could change must not choose what is mounted. The check is slow and the system has
      // hundreds of links, so it is made only for targets that are not mounted already.
      if (hops.some((hop) => this.canAgentChange(hop))) return;
      this.addLinkedProgram(target, hops);
    }

    this.addLinkTarget(target, hops);
  }

  private addLinkedProgram(program: string, hops: string[]): void {
    const folder = dirname(program);
    const isInBin = basename(folder) === "bin";

    const nodeModules = OUTERMOST_NODE_MODULES.exec(program)?.[0];
    if (nodeModules) {
      this.addNodeModules(nodeModules);
    } else if (isInBin || isWithin("/opt", folder)) {
      this.addProgramFolder(folder);
    }
    this.addPath(program);

    // The scripts of a Python virtual environment run the `python` beside them, which is itself a link.
    if (isInBin) this.addLinkTarget(join(folder, "python"), hops);
  }

  private addNodeModules(folder: string): void {
    this.addPath(folder);

    // node_modules/.cache is hidden, because build tools keep copies of the user's project code there.
    this.hiddenPaths.push(join(folder, ".cache"));
  }

  /**
   * Marks a path and its real path for mounting in the sandbox. It skips a path that is missing, that would expose a
   * whole folder such as the user's home, or that an agent could change.
   */
  private addPath(path: string): void {
    const realPath = tryOrNull(() => realpathSync.native(path));
    if (!realPath) return;
    if (this.isTooBroad(realPath) || this.isTooBroad(path) || this.canAgentChange(path)) return;

    if (!this.isMounted(realPath)) this.paths.add(realPath);
    if (!this.isMounted(path)) this.paths.add(path);
  }

  /** Says whether mounting a path would expose a whole general folder, such as the user's home or /opt. */
  private isTooBroad(path: string): boolean {
    return this.generalFolders.some((folder) => isWithin(path, folder));
  }

  private canAgentChange(path: string): boolean {
    return resolvesThrough(this.host.agentFolders, path);
  }

  private isMounted(path: string): boolean {
    return [...this.systemPaths, ...this.paths].some((root) => `${path}/`.startsWith(`${root}/`));
  }
}

function looksLikeInstallation(prefix: string): boolean {
  const names = tryOrNull(() => readdirSync(prefix)) ?? [];

  // A git checkout with the folders bin and lib is somebody's project, and not an installation.
  if (names.includes(".git")) return false;
  return LIBRARY_FOLDERS.some((name) => names.includes(name));
}
