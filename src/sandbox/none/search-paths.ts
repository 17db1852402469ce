// Without a sandbox, the user's search paths can lead into the user's own checkout: directly, by an editable install,
// or by `npm link`. A test would then pass on that code, whatever the work does. Here they lead to the work instead.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { type Env, pickEnv } from "../../contract/host.js";
import { shellWord } from "../../contract/wording.js";
import { isWithin } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { CheckoutPaths } from "./checkout-paths.js";
import {
  environmentBehindShims,
  hasEditableInstall,
  type PythonEnvironment,
  pythonEnvironmentAt,
  writeStandIn,
} from "./python-environments.js";

const LIBRARY_PATHS = /^(PYTHONPATH|NODE_PATH|PERL5LIB|RUBYLIB|CLASSPATH|LD_LIBRARY_PATH|DYLD_\w+_PATH)$/;
const ENVIRONMENT_PREFIXES = /^(VIRTUAL_ENV|CONDA_PREFIX)$/;

interface Place {
  /** The repository's checkouts. */
  checkouts: readonly string[];
  /** Where the command runs. */
  folder: string;
  /** The command's private home. */
  home: string;
  /** The user's own. */
  userHome: string;
}

/** The variables for a command that runs at the top of a checkout. Anywhere else they stay as they are. */
export function leadingToOwnCheckout(env: Env, place: Place): Env {
  if (!existsSync(join(place.folder, ".git"))) return env;
  const redirects = new Redirects(env, place);
  const redirected = (value: string, replace: (entry: string) => string[]): string =>
    value.split(delimiter).flatMap(replace).join(delimiter);

  const changed = { ...env, PATH: redirected(env.PATH ?? "", (entry) => redirects.programFolders(entry)) };
  for (const [name, value] of Object.entries(pickEnv(env, LIBRARY_PATHS)))
    Object.assign(changed, { [name]: redirected(value, (entry) => redirects.libraryFolders(entry)) });
  for (const [name, prefix] of Object.entries(pickEnv(env, ENVIRONMENT_PREFIXES)))
    Object.assign(changed, { [name]: redirects.standInFor(pythonEnvironmentAt(join(prefix, "bin"))) ?? prefix });
  return changed;
}

class Redirects {
  private readonly paths: CheckoutPaths;
  private readonly environments = new Map<string, PythonEnvironment | null>();

  constructor(
    private readonly env: Env,
    private readonly place: Place,
  ) {
    this.paths = new CheckoutPaths(place.checkouts, place.folder);
  }

  /** What takes the place of a folder of PATH. */
  programFolders(folder: string): string[] {
    if (isWithin(this.place.home, folder) || isWithin(this.place.folder, folder)) return [folder];
    const counterpart = this.paths.counterpartOf(folder);
    const python = pythonEnvironmentAt(folder) ?? environmentBehindShims(folder, this.place.folder, this.env);
    if (counterpart && !python && !this.holdsInstalled(folder)) return [counterpart];

    const standIn = this.standInFor(python);
    const replacements = [this.linkedPrograms(folder), standIn && join(standIn, "bin")];
    // What `setup` has installed in the command's own checkout wins.
    return [counterpart, ...replacements, folder].filter((each) => each !== null);
  }

  /** What takes the place of a folder of PYTHONPATH, NODE_PATH or the like. */
  libraryFolders(folder: string): string[] {
    const counterpart = this.paths.counterpartOf(folder);
    if (counterpart && !this.holdsInstalled(folder)) return [counterpart];
    return [counterpart, this.linkedPackages(folder), folder].filter((each) => each !== null);
  }

  /** A virtual environment always gets one, since `pip install -e .` in `setup` would aim it at a single checkout. */
  standInFor(environment: PythonEnvironment | null): string | null {
    if (!environment || isWithin(this.place.folder, environment.prefix)) return null;
    if (!environment.isVirtual && !hasEditableInstall(environment, this.paths)) return null;
    return this.once("python", environment.prefix, (prefix) => writeStandIn(environment, this.paths, prefix));
  }

  private counterpartOfCode(path: string): string | null {
    const counterpart = this.paths.counterpartOf(path);
    return counterpart && !this.holdsInstalled(path) ? counterpart : null;
  }

  /** Dependencies and tools are not the project's code, though they may be in its folder. */
  private holdsInstalled(path: string): boolean {
    // Where the home folder is the repository, all of the user's tools are in it.
    if (this.paths.counterpartOf(this.place.userHome) !== null) return true;
    return /[\\/](node_modules|site-packages)([\\/]|$)/.test(path);
  }

  /** A folder with a script for each link that runs the user's code, as `npm link` and `pipx install -e` leave them. */
  private linkedPrograms(folder: string): string | null {
    const programs = linksIn(folder).flatMap(({ name, target }) => {
      const replacement = this.programFor(target);
      return replacement ? [{ name, replacement }] : [];
    });
    if (programs.length === 0) return null;

    return this.once("bin", folder, (own) => {
      for (const { name, replacement } of programs)
        writeFileSync(join(own, name), scriptFor(replacement), { mode: 0o755 });
    });
  }

  private programFor(target: string): string | null {
    const python = this.pythonAt(dirname(target));
    if (!python) return this.counterpartOfCode(target);
    // A virtual environment's `python` is a link to its base, which must not take its place.
    if (!python.isVirtual || !hasEditableInstall(python, this.paths)) return null;
    const standIn = this.standInFor(python);
    return standIn && join(standIn, "bin", basename(target));
  }

  /** A system's folder has hundreds of links, which lead to a few folders. */
  private pythonAt(folder: string): PythonEnvironment | null {
    if (!this.environments.has(folder)) this.environments.set(folder, pythonEnvironmentAt(folder));
    return this.environments.get(folder) ?? null;
  }

  /** A folder with a link to the work for each package that `npm link` has aimed at the user's checkout. */
  private linkedPackages(folder: string): string | null {
    const scopes = (orNull(() => readdirSync(folder)) ?? []).filter((name) => name.startsWith("@"));
    const packages = ["", ...scopes].flatMap((scope) =>
      linksIn(join(folder, scope)).flatMap(({ name, target }) => {
        const counterpart = this.counterpartOfCode(target);
        return counterpart ? [{ name: join(scope, name), counterpart }] : [];
      }),
    );
    if (packages.length === 0) return null;

    return this.once("packages", folder, (own) => {
      for (const { name, counterpart } of packages) {
        mkdirSync(dirname(join(own, name)), { recursive: true });
        symlinkSync(counterpart, join(own, name));
      }
    });
  }

  /** A folder in the private home, which the first command fills and the later ones find. */
  private once(kind: string, original: string, fill: (folder: string) => void): string {
    const key = createHash("sha256").update(`${this.place.folder}\0${original}`).digest("hex").slice(0, 12);
    const folder = join(this.place.home, ".offshoot", `${kind}-${key}`);
    if (mkdirSync(folder, { recursive: true }) !== undefined) fill(folder);
    return folder;
  }
}

/**
 * A link would not do: if the work deletes the program, the shell would go on to find the user's.
 * npm makes a package's program executable as it links it, so in a checkout it may not be.
 */
function scriptFor(program: string): string {
  const path = shellWord(program);
  const byNode = /\.[cm]?js$/.test(program) ? `[ -x ${path} ] || exec node ${path} "$@"\n` : "";
  return `#!/bin/sh\n${byNode}exec ${path} "$@"\n`;
}

function linksIn(folder: string): { name: string; target: string }[] {
  const entries = orNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const target = entry.isSymbolicLink() ? orNull(() => realpathSync.native(join(folder, entry.name))) : null;
    return target ? [{ name: entry.name, target }] : [];
  });
}
