// An editable install records the path of the user's checkout, so every command would import the code that is there.
// A command therefore gets a small virtual environment of its own. It borrows the user's packages, and has copies of
// those records that lead to the command's own checkout. What `setup` installs goes there too, not into the user's.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Env } from "../../contract/host.js";
import { shellWord } from "../../contract/wording.js";
import { isWithin } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import type { CheckoutPaths } from "./checkout-paths.js";

/** Python reads these as it starts: lists of folders, and the import hooks of setuptools, Hatch and others. */
const RECORD = /\.pth$|^_.*editable.*\.py$/;
const QUOTED_PATH = /(["'])(\/(?:(?!\1)[^\\\n])*)\1/g;
/** By this, an old kind of namespace package finds the folder that its record is in. */
const OWN_FOLDER = "sys._getframe(1).f_locals['sitedir']";
const LARGEST_SCRIPT = 64 * 1024;

/** A virtual environment, a conda environment or an installation of Python. */
export interface PythonEnvironment {
  prefix: string;
  /** Its site-packages, from the prefix. */
  packages: string;
  isVirtual: boolean;
}

/** The environment whose programs are in this folder of PATH, if there is one. */
export function pythonEnvironmentAt(folder: string): PythonEnvironment | null {
  if (basename(folder) !== "bin" || !["python3", "python"].some((name) => existsSync(join(folder, name)))) return null;
  const prefix = dirname(folder);
  const versions = namesIn(join(prefix, "lib")).filter((name) => /^(python|pypy)\d+\.\d+t?$/.test(name));
  // conda links python3.1 to python3.12, so the longest name is the real one.
  const candidates = versions.sort((a, b) => b.length - a.length).map((name) => join("lib", name, "site-packages"));
  const packages = candidates.find((path) => existsSync(join(prefix, path)));
  return packages ? { prefix, packages, isVirtual: existsSync(join(prefix, "pyvenv.cfg")) } : null;
}

/** The environment that pyenv's shims run in a checkout, if this folder of PATH holds them. */
export function environmentBehindShims(folder: string, checkout: string, env: Env): PythonEnvironment | null {
  if (basename(folder) !== "shims") return null;
  const root = dirname(folder);
  const choices = [env.PYENV_VERSION, textOf(join(checkout, ".python-version")), textOf(join(root, "version"))];
  const version = /^[^\s:#]+/m.exec(choices.find(Boolean) ?? "")?.[0];
  return version ? pythonEnvironmentAt(join(root, "versions", version, "bin")) : null;
}

/** Whether it imports code from another checkout of the repository. */
export function hasEditableInstall(environment: PythonEnvironment, paths: CheckoutPaths): boolean {
  return recordsOf(environment, paths).some(({ isRedirected }) => isRedirected);
}

/** Makes the environment that stands in for the user's, at `prefix`. */
export function writeStandIn(environment: PythonEnvironment, paths: CheckoutPaths, prefix: string): void {
  const packages = join(prefix, environment.packages);
  mkdirSync(packages, { recursive: true });
  const programs = join(environment.prefix, "bin");
  const settings = `home = ${programs}\ninclude-system-site-packages = false\n`;
  writeFileSync(join(prefix, "pyvenv.cfg"), textOf(join(environment.prefix, "pyvenv.cfg")) || settings);

  // Python reads records in the order of their names, and none in a folder that a record names.
  writeFileSync(join(packages, "!borrowed.pth"), `${join(environment.prefix, environment.packages)}\n`);
  for (const { name, text } of recordsOf(environment, paths)) writeFileSync(join(packages, name), text);

  mkdirSync(join(prefix, "bin"));
  for (const name of namesIn(programs)) writeProgram(join(programs, name), join(prefix, "bin", name));
}

/** A script such as pytest names its Python by the full path, so it is started with the stand-in's. */
function writeProgram(original: string, path: string): void {
  const size = orNull(() => statSync(original).size) ?? 0;
  const text = size <= LARGEST_SCRIPT ? textOf(original) : "";
  // Where the path has a space, pip puts it on the second line.
  const isPythonScript = /^#!(.*|\/bin\/sh\n'''exec' .*)\/(python|pypy)[\d.]*\b/.test(text);
  if (!isPythonScript) {
    symlinkSync(original, path);
    return;
  }
  const python = join(dirname(path), existsSync(join(dirname(original), "python3")) ? "python3" : "python");
  writeFileSync(path, `#!/bin/sh\nexec ${shellWord(python)} ${shellWord(original)} "$@"\n`, { mode: 0o755 });
}

interface ImportRecord {
  name: string;
  /** As the stand-in has it. */
  text: string;
  isRedirected: boolean;
}

function recordsOf({ prefix, packages }: PythonEnvironment, paths: CheckoutPaths): ImportRecord[] {
  const folder = join(prefix, packages);
  const names = namesIn(folder).filter((name) => RECORD.test(name));

  return names.map((name) => {
    let isRedirected = false;
    const redirect = (path: string): string => {
      // The environment itself may be in the checkout, with dependencies that pip cloned into it.
      const counterpart = isWithin(prefix, path) ? null : paths.counterpartOf(path);
      isRedirected ||= counterpart !== null;
      return counterpart ?? path;
    };
    const redirectCode = (code: string): string =>
      code
        .replace(QUOTED_PATH, (quoted, _, path: string) => {
          const target = redirect(path);
          return target === path ? quoted : JSON.stringify(target);
        })
        .replaceAll(OWN_FOLDER, () => JSON.stringify(folder));
    const redirectLine = (line: string): string =>
      /^(import[ \t]|#|\s*$)/.test(line) ? redirectCode(line) : redirect(resolve(folder, line.trimEnd()));

    const original = textOf(join(folder, name));
    const text = name.endsWith(".pth") ? original.split("\n").map(redirectLine).join("\n") : redirectCode(original);
    return { name, text, isRedirected };
  });
}

function namesIn(folder: string): string[] {
  return orNull(() => readdirSync(folder)) ?? [];
}

function textOf(path: string): string {
  return orNull(() => readFileSync(path, "utf8")) ?? "";
}
