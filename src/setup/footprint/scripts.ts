// Offshoot needs to know which files `setup` depends on, but a test such as `[ -f config.json ]` updates no access
// time. So it searches the text of the command and its scripts for file names.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path/posix";
import * as z from "zod";
import { symlinkFreeEntryAt } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { isManifest } from "../inputs.js";

const MAX_SCRIPT_BYTES = 256 * 1024;
const SEPARATORS = /[\s"'`=:;,()<>|&/\\{}[\]$*]+/;
const MAKEFILE = /^((GNUm|[Mm])akefile|.+\.mk)$/;
const INSTALL_SCRIPT = /^((pre|post)?(install|prepare)|prepublish)$/;

const packageSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

interface Script {
  name: string;
  /** Whether the script runs even if nothing names it, as a Makefile or a `postinstall` script does. */
  runsUnnamed: boolean;
  text(): Promise<string>;
}

export function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

export function isMakefile(path: string): boolean {
  return MAKEFILE.test(basename(path));
}

/** Whether every word of a file's name is among `words`. */
export function isNamedBy(words: ReadonlySet<string>, path: string): boolean {
  return wordsOf(basename(path)).every((word) => words.has(word));
}

/**
 * Returns the text of the `setup` command and of every script that it may have run. Of the files that it read, these
 * count as scripts: Makefiles, install scripts in package.json, and any file that the command or another such script
 * mentions by name.
 */
export async function collectScriptText(command: string, checkout: string, read: readonly string[]): Promise<string> {
  const pending = await findPossibleScripts(checkout, read);
  const texts = [command];
  const words = new Set(wordsOf(command));

  while (true) {
    const found = [...pending].filter(({ name, runsUnnamed }) => runsUnnamed || isNamedBy(words, name));
    if (found.length === 0) return texts.join("\n");

    for (const script of found) {
      const text = await script.text();
      pending.delete(script);
      texts.push(text);
      for (const word of wordsOf(text)) words.add(word);
    }
  }
}

async function findPossibleScripts(checkout: string, read: readonly string[]): Promise<Set<Script>> {
  const scripts = new Set<Script>();
  for (const path of read) {
    const location = join(checkout, path);
    const name = basename(path);
    if (name === "package.json") {
      for (const script of packageScriptsIn(await textOf(location))) scripts.add(script);
    } else if (!isManifest(path)) {
      scripts.add({ name, runsUnnamed: isMakefile(path), text: () => textOf(location) });
    }
  }
  return scripts;
}

function packageScriptsIn(manifest: string): Script[] {
  const scripts = tryOrNull(() => packageSchema.parse(JSON.parse(manifest)).scripts) ?? {};
  const textWithHooks = (name: string): string => {
    const texts = [`pre${name}`, name, `post${name}`].map((each) => String(scripts[each] ?? ""));
    return texts.join("\n");
  };

  // A script called "ci" is skipped: the command `npm ci` has that word, but does not run the script.
  const names = Object.keys(scripts).filter((name) => name !== "ci");
  return names.map((name) => ({
    name,
    runsUnnamed: isInstallScript(name),
    text: async () => textWithHooks(name),
  }));
}

/** Whether a package manager runs this script of package.json as it installs. */
export function isInstallScript(name: string): boolean {
  return INSTALL_SCRIPT.test(name);
}

/** Reads a small text file, and returns "" for anything else. A link, which `setup` may have made, is not followed. */
export async function textOf(path: string): Promise<string> {
  const entry = await symlinkFreeEntryAt(path);
  if (!entry?.isFile() || entry.size > MAX_SCRIPT_BYTES) return "";

  const text = tryOrNull(() => readFileSync(path, "utf8")) ?? "";
  const isBinary = text.includes("\0");
  return isBinary ? "" : text;
}
