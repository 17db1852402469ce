// An editable install (`pip install -e .`) records the path of the user's checkout. Without a sandbox, every command
// would then import the user's code instead of the ticket's.
//
// So each command gets a small private virtual environment. It uses the user's packages, but has its own copies of the
// files that record the path, which point to the command's own checkout. Whatever `setup` installs goes there too, and
// not into the user's environment.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Env } from "../../contract/host.js";
import { shellQuote } from "../../contract/wording.js";
import { isWithin } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import type { CheckoutPaths } from "./checkout-paths.js";

/**
 * Python reads these files in site-packages as it starts. They are .pth files, which add folders to the import path,
 * and the import hooks that `pip install -e` writes.
 */
const STARTUP_FILE_NAME = /\.pth$|^_.*editable.*\.py$/;
/** In a .pth file, a line is a folder unless it is an import statement, a comment or empty. */
const PTH_LINE_THAT_IS_NO_FOLDER = /^(import[ \t]|#|\s*$)/;
const QUOTED_ABSOLUTE_PATH = /(["'])(\/(?:(?!\1)[^\\\n])*)\1/g;
/** An old kind of namespace package uses this Python expression to find the folder that its .pth file is in. */
const OWN_FOLDER_EXPRESSION = "sys._getframe(1).f_locals['sitedir']";

const VERSION_FOLDER_NAME = /^(python|pypy)\d+\.\d+t?$/;
/** A pyenv setting may list several versions, and may have comments. This matches the first version. */
const FIRST_PYENV_VERSION = /^[^\s:#]+/m;

/**
 * This matches the "#!" line of a Python script. If Python's path has a space in it, pip starts the script with
 * "#!/bin/sh" and names Python on the second line.
 */
const PYTHON_SHEBANG = /^#!(.*|\/bin\/sh\n'''exec' .*)\/(python|pypy)[\d.]*\b/;
const MAX_SCRIPT_BYTES = 64 * 1024;

/** A virtual environment, a conda environment or an installation of Python. */
export interface PythonEnvironment {
  prefix: string;
  /** The path of the folder site-packages, relative to `prefix`. */
  packages: string;
  isVirtual: boolean;
}

/** Returns the Python environment whose programs are in this folder, or null if there is none. */
export function pythonEnvironmentAt(folder: string): PythonEnvironment | null {
  if (basename(folder) !== "bin") return null;
  if (!existsSync(join(folder, "python3")) && !existsSync(join(folder, "python"))) return null;

  const prefix = dirname(folder);
  const versions = listOrEmpty(join(prefix, "lib")).filter((name) => VERSION_FOLDER_NAME.test(name));

  // conda has a link python3.1 that points to python3.12, so the longest name is the real folder.
  versions.sort((a, b) => b.length - a.length);

  const candidates = versions.map((name) => join("lib", name, "site-packages"));
  const packages = candidates.find((path) => existsSync(join(prefix, path)));
  if (!packages) return null;

  return { prefix, packages, isVirtual: existsSync(join(prefix, "pyvenv.cfg")) };
}

/** If `folder` holds pyenv's shims, returns the Python environment that they would run in this checkout. */
export function environmentBehindShims(folder: string, checkout: string, env: Env): PythonEnvironment | null {
  if (basename(folder) !== "shims") return null;

  const pyenvRoot = dirname(folder);
  const projectSetting = readOrEmpty(join(checkout, ".python-version"));
  const globalSetting = readOrEmpty(join(pyenvRoot, "version"));
  const version = FIRST_PYENV_VERSION.exec(env.PYENV_VERSION || projectSetting || globalSetting)?.[0];
  if (!version) return null;

  return pythonEnvironmentAt(join(pyenvRoot, "versions", version, "bin"));
}

/** Says whether a Python environment imports code from another checkout of the repository. */
export function hasEditableInstall(environment: PythonEnvironment, paths: CheckoutPaths): boolean {
  return redirectStartupFiles(environment, paths).some(({ isRedirected }) => isRedirected);
}

/** Creates, at `prefix`, the private virtual environment that a command uses in place of the user's `environment`. */
export function writePrivateEnvironment(environment: PythonEnvironment, paths: CheckoutPaths, prefix: string): void {
  const userPrograms = join(environment.prefix, "bin");
  const userPackages = join(environment.prefix, environment.packages);
  const packages = join(prefix, environment.packages);
  mkdirSync(packages, { recursive: true });

  const userSettings = readOrEmpty(join(environment.prefix, "pyvenv.cfg"));
  const defaultSettings = `home = ${userPrograms}\ninclude-system-site-packages = false\n`;
  writeFileSync(join(prefix, "pyvenv.cfg"), userSettings || defaultSettings);

  // This .pth file makes the user's installed packages importable in the private environment. Python reads .pth files
  // in name order, so the "!" puts it first.
  writeFileSync(join(packages, "!borrowed.pth"), `${userPackages}\n`);

  // The user's .pth files are copied, with their paths changed to the command's checkout. The originals have no effect,
  // because Python ignores .pth files in a folder that another .pth file added.
  for (const { name, text } of redirectStartupFiles(environment, paths)) writeFileSync(join(packages, name), text);

  mkdirSync(join(prefix, "bin"));
  for (const name of listOrEmpty(userPrograms)) linkOrWrapProgram(join(userPrograms, name), join(prefix, "bin", name));
}

function linkOrWrapProgram(original: string, path: string): void {
  if (!isPythonScript(original)) {
    symlinkSync(original, path);
    return;
  }

  // A script such as pytest names the user's Python by its full path, and would import the user's checkout. So it gets
  // a wrapper that runs it with the Python of the command's private environment.
  const pythonName = existsSync(join(dirname(original), "python3")) ? "python3" : "python";
  const python = join(dirname(path), pythonName);
  writeFileSync(path, `#!/bin/sh\nexec ${shellQuote(python)} ${shellQuote(original)} "$@"\n`, { mode: 0o755 });
}

function isPythonScript(path: string): boolean {
  const size = tryOrNull(() => statSync(path).size) ?? 0;
  return size <= MAX_SCRIPT_BYTES && PYTHON_SHEBANG.test(readOrEmpty(path));
}

/** A Python .pth file or import hook, rewritten so that it points to the checkout where the command runs. */
interface StartupFile {
  name: string;
  text: string;
  /** True if a path in the file led to another checkout, and has been replaced. */
  isRedirected: boolean;
}

function redirectStartupFiles(environment: PythonEnvironment, paths: CheckoutPaths): StartupFile[] {
  const folder = join(environment.prefix, environment.packages);
  const names = listOrEmpty(folder).filter((name) => STARTUP_FILE_NAME.test(name));
  return names.map((name) => redirectStartupFile(name, environment, paths));
}

function redirectStartupFile(name: string, { prefix, packages }: PythonEnvironment, paths: CheckoutPaths): StartupFile {
  const folder = join(prefix, packages);
  let isRedirected = false;

  function redirectPath(path: string): string {
    // A Python environment such as .venv may be inside the user's checkout. Paths into the environment are left
    // unchanged, because they lead to dependencies and not to the project's code.
    if (isWithin(prefix, path)) return path;

    const counterpart = paths.counterpartOf(path);
    if (counterpart === null) return path;

    isRedirected = true;
    return counterpart;
  }

  function redirectCode(code: string): string {
    const redirected = code.replace(QUOTED_ABSOLUTE_PATH, (literal, _quote, path: string) => {
      const target = redirectPath(path);
      return target === path ? literal : JSON.stringify(target);
    });
    return redirected.replaceAll(OWN_FOLDER_EXPRESSION, () => JSON.stringify(folder));
  }

  function redirectPthLine(line: string): string {
    if (PTH_LINE_THAT_IS_NO_FOLDER.test(line)) return redirectCode(line);
    return redirectPath(resolve(folder, line.trimEnd()));
  }

  const original = readOrEmpty(join(folder, name));
  let text: string;
  if (name.endsWith(".pth")) {
    text = original.split("\n").map(redirectPthLine).join("\n");
  } else {
    text = redirectCode(original);
  }
  return { name, text, isRedirected };
}

function listOrEmpty(folder: string): string[] {
  return tryOrNull(() => readdirSync(folder)) ?? [];
}

function readOrEmpty(path: string): string {
  return tryOrNull(() => readFileSync(path, "utf8")) ?? "";
}
