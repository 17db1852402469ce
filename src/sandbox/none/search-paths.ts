// Without a sandbox, search paths such as PATH can lead into the user's own checkout: directly, through an editable
// install, or through `npm link`. Tests would then run the user's code, and pass whatever the agent had changed.
// This module rewrites the search paths so that they lead into the checkout where the command runs.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { type Env, pickEnv } from "../../contract/host.js";
import { shellQuote } from "../../contract/wording.js";
import { isWithin } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { CheckoutPaths } from "./checkout-paths.js";
import {
  environmentBehindShims,
  hasEditableInstall,
  type PythonEnvironment,
  pythonEnvironmentAt,
  writePrivateEnvironment,
} from "./python-environments.js";

const LIBRARY_PATH_VARIABLES = /^(PYTHONPATH|NODE_PATH|PERL5LIB|RUBYLIB|CLASSPATH|LD_LIBRARY_PATH|DYLD_\w+_PATH)$/;
const PYTHON_PREFIX_VARIABLES = /^(VIRTUAL_ENV|CONDA_PREFIX)$/;
const PACKAGES_FOLDER = /[\\/](node_modules|site-packages)([\\/]|$)/;
const JAVASCRIPT_FILE = /\.[cm]?js$/;

interface CommandFolders {
  checkouts: readonly string[];
  /** The folder in which the command runs. */
  folder: string;
  /** The command's private home folder. */
  home: string;
  userHome: string;
}

/**
 * Rewrites PATH, PYTHONPATH and the like, so that entries in the user's checkout point into the checkout where the
 * command runs. Nothing changes unless the command runs at the top of a checkout.
 */
export function redirectSearchPaths(env: Env, folders: CommandFolders): Env {
  if (!existsSync(join(folders.folder, ".git"))) return env;

  const redirector = new Redirector(env, folders);
  const changes: Record<string, string> = {};
  changes.PATH = replaceEntries(env.PATH ?? "", (entry) => redirector.replaceProgramFolder(entry));

  for (const [name, value] of Object.entries(pickEnv(env, LIBRARY_PATH_VARIABLES))) {
    changes[name] = replaceEntries(value, (entry) => redirector.replaceLibraryFolder(entry));
  }

  for (const [name, prefix] of Object.entries(pickEnv(env, PYTHON_PREFIX_VARIABLES))) {
    const environment = pythonEnvironmentAt(join(prefix, "bin"));
    changes[name] = redirector.privatePythonPrefix(environment) ?? prefix;
  }
  return { ...env, ...changes };
}

function replaceEntries(searchPath: string, replace: (entry: string) => string[]): string {
  return searchPath.split(delimiter).flatMap(replace).join(delimiter);
}

class Redirector {
  private readonly paths: CheckoutPaths;
  private readonly pythonByFolder = new Map<string, PythonEnvironment | null>();

  constructor(
    private readonly env: Env,
    private readonly folders: CommandFolders,
  ) {
    this.paths = new CheckoutPaths(folders.checkouts, folders.folder);
  }

  /**
   * Returns the folders to put on PATH in place of `folder`, so that the command runs the ticket's code and not the
   * code in the user's checkout.
   */
  replaceProgramFolder(folder: string): string[] {
    if (isWithin(this.folders.home, folder) || isWithin(this.folders.folder, folder)) return [folder];

    const counterpart = this.paths.counterpartOf(folder);
    const python = pythonEnvironmentAt(folder) ?? environmentBehindShims(folder, this.folders.folder, this.env);
    if (counterpart && !python && !this.isInstalledSoftware(folder)) return [counterpart];

    const pythonPrefix = this.privatePythonPrefix(python);
    const wrappers = this.wrapLinkedPrograms(folder);

    // The folder in the checkout where the command runs goes first on PATH, so that programs which `setup` installed
    // there are found before the user's.
    const replacements: string[] = [];
    if (counterpart) replacements.push(counterpart);
    if (wrappers) replacements.push(wrappers);
    if (pythonPrefix) replacements.push(join(pythonPrefix, "bin"));
    return [...replacements, folder];
  }

  /** Returns the folders that replace one entry of a library path, such as PYTHONPATH or NODE_PATH. */
  replaceLibraryFolder(folder: string): string[] {
    const counterpart = this.paths.counterpartOf(folder);
    if (counterpart && !this.isInstalledSoftware(folder)) return [counterpart];

    const relinked = this.relinkPackages(folder);
    return [counterpart, relinked, folder].filter((each) => each !== null);
  }

  /**
   * Creates a private Python environment to use in place of the user's, and returns its prefix. Null if none is needed.
   */
  privatePythonPrefix(environment: PythonEnvironment | null): string | null {
    if (!environment || isWithin(this.folders.folder, environment.prefix)) return null;

    // A user's virtual environment always gets a private replacement. If it were shared, `pip install -e .` in one
    // ticket's `setup` would make the user and every other ticket import that ticket's code.
    if (!environment.isVirtual && !hasEditableInstall(environment, this.paths)) return null;

    return this.createFolderOnce("python", environment.prefix, (prefix) =>
      writePrivateEnvironment(environment, this.paths, prefix),
    );
  }

  /**
   * Translates a path in another checkout, such as the user's, to the same place in the checkout where the command
   * runs. Returns null for other paths, and for dependencies such as node_modules.
   */
  private counterpartOfProjectCode(path: string): string | null {
    const counterpart = this.paths.counterpartOf(path);
    if (!counterpart || this.isInstalledSoftware(path)) return null;
    return counterpart;
  }

  /** Says whether a path in a checkout belongs to a dependency or a tool, and not to the project's own code. */
  private isInstalledSoftware(path: string): boolean {
    // If the user's home folder is itself the repository, all of their installed tools are inside the checkout. They
    // cannot be told from the project's code, so every path counts as installed software.
    if (this.paths.counterpartOf(this.folders.userHome) !== null) return true;
    return PACKAGES_FOLDER.test(path);
  }

  /**
   * `npm link` and `pipx install -e` put links on PATH that run the code in the user's checkout. For each such link in
   * `folder`, this writes a script that runs the ticket's code instead. It returns the folder of scripts, or null if
   * there are no such links.
   */
  private wrapLinkedPrograms(folder: string): string | null {
    const programs: { name: string; replacement: string }[] = [];
    for (const { name, target } of linksIn(folder)) {
      const replacement = this.replacementForProgram(target);
      if (replacement) programs.push({ name, replacement });
    }
    if (programs.length === 0) return null;

    return this.createFolderOnce("bin", folder, (wrappers) => {
      for (const { name, replacement } of programs) {
        writeFileSync(join(wrappers, name), wrapperScript(replacement), { mode: 0o755 });
      }
    });
  }

  private replacementForProgram(program: string): string | null {
    const python = this.cachedPythonAt(dirname(program));
    if (!python) return this.counterpartOfProjectCode(program);

    // Only a program in a virtual environment with an editable install is replaced. A virtual environment's `python`
    // links to the base installation, and replacing that link would lose the environment's packages.
    if (!python.isVirtual || !hasEditableInstall(python, this.paths)) return null;

    const prefix = this.privatePythonPrefix(python);
    if (!prefix) return null;
    return join(prefix, "bin", basename(program));
  }

  /** The answer is cached, because a folder such as /usr/bin has hundreds of links that lead to only a few folders. */
  private cachedPythonAt(folder: string): PythonEnvironment | null {
    if (!this.pythonByFolder.has(folder)) this.pythonByFolder.set(folder, pythonEnvironmentAt(folder));
    return this.pythonByFolder.get(folder) ?? null;
  }

  /**
   * Finds the packages in `folder` that `npm link` has pointed at the user's checkout. It creates a folder in which
   * they link to the command's own checkout instead, and returns it. Returns null if there are no such packages.
   */
  private relinkPackages(folder: string): string | null {
    const names = tryOrNull(() => readdirSync(folder)) ?? [];
    const scopes = names.filter((name) => name.startsWith("@"));

    const packages: { name: string; counterpart: string }[] = [];
    for (const scope of ["", ...scopes]) {
      for (const { name, target } of linksIn(join(folder, scope))) {
        const counterpart = this.counterpartOfProjectCode(target);
        if (counterpart) packages.push({ name: join(scope, name), counterpart });
      }
    }
    if (packages.length === 0) return null;

    return this.createFolderOnce("packages", folder, (relinked) => {
      for (const { name, counterpart } of packages) {
        const link = join(relinked, name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(counterpart, link);
      }
    });
  }

  /**
   * Returns a folder inside the command's private home folder. `fill` is called only if the folder is new, so later
   * commands reuse its content.
   */
  private createFolderOnce(kind: string, original: string, fill: (folder: string) => void): string {
    const key = createHash("sha256").update(`${this.folders.folder}\0${original}`).digest("hex").slice(0, 12);
    const folder = join(this.folders.home, ".offshoot", `${kind}-${key}`);

    const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
    if (isNew) fill(folder);
    return folder;
  }
}

/**
 * Returns a shell script that runs `program`. A link would not be enough: if the agent deleted the program, the shell
 * would skip the dangling link and run the user's copy.
 */
function wrapperScript(program: string): string {
  const path = shellQuote(program);
  const lines = ["#!/bin/sh"];

  // npm makes a package's program executable when it links it, but in a fresh checkout the file may not be. The script
  // then runs the file with node.
  if (JAVASCRIPT_FILE.test(program)) lines.push(`[ -x ${path} ] || exec node ${path} "$@"`);

  lines.push(`exec ${path} "$@"`);
  return `${lines.join("\n")}\n`;
}

/** Lists the symbolic links in a folder, each with the real path that it leads to. Dangling links are left out. */
function linksIn(folder: string): { name: string; target: string }[] {
  const entries = tryOrNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];

  const links: { name: string; target: string }[] = [];
  for (const entry of entries) {
    if (!entry.isSymbolicLink()) continue;

    const target = tryOrNull(() => realpathSync.native(join(folder, entry.name)));
    if (target) links.push({ name: entry.name, target });
  }
  return links;
}
