// Nothing records that a command has only asked whether a file exists. The best evidence is that its scripts name the file.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path/posix";
import * as z from "zod";
import { plainEntryAt } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { isManifest } from "../inputs.js";

const LARGEST_SCRIPT = 256 * 1024;
const SEPARATORS = /[\s"'`=:;,()<>|&/\\{}[\]$*]+/;
const MAKEFILE = /^((GNUm|[Mm])akefile|.+\.mk)$/;
const INSTALL_SCRIPT = /^((pre|post)?(install|prepare)|prepublish)$/;

const packageSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

export function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

export function isNamedBy(words: ReadonlySet<string>, path: string): boolean {
  return wordsOf(basename(path)).every((word) => words.has(word));
}

/** The command's text, with that of the scripts that it may have run: Makefiles, install scripts, and those that are named. */
export async function scriptsOf(command: string, checkout: string, read: readonly string[]): Promise<string> {
  const pending = new Set<Script>();
  for (const path of read) {
    const location = join(checkout, path);
    const name = basename(path);
    if (name === "package.json") {
      for (const script of packageScriptsIn(await textOf(location))) pending.add(script);
    } else if (!isManifest(path)) {
      pending.add({ name, runsUnnamed: MAKEFILE.test(name), text: () => textOf(location) });
    }
  }

  const texts = [command];
  const words = new Set(wordsOf(command));
  for (;;) {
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

interface Script {
  name: string;
  runsUnnamed: boolean;
  text(): Promise<string>;
}

function packageScriptsIn(manifest: string): Script[] {
  const scripts = orNull(() => packageSchema.parse(JSON.parse(manifest)).scripts) ?? {};
  // `npm ci` does not run the script of that name.
  const names = Object.keys(scripts).filter((name) => name !== "ci");
  return names.map((name) => ({
    name,
    runsUnnamed: isInstallScript(name),
    text: async () => [`pre${name}`, name, `post${name}`].map((each) => String(scripts[each] ?? "")).join("\n"),
  }));
}

/** Whether a package manager runs this script of package.json as it installs. */
export function isInstallScript(name: string): boolean {
  return INSTALL_SCRIPT.test(name);
}

/** Empty for anything but a small text file. No link is followed, since the command may have made one. */
async function textOf(path: string): Promise<string> {
  const entry = await plainEntryAt(path);
  if (!entry?.isFile() || entry.size > LARGEST_SCRIPT) return "";
  const text = orNull(() => readFileSync(path, "utf8")) ?? "";
  return text.includes("\0") ? "" : text;
}
