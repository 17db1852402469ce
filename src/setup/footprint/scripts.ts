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

/** The command's text, with that of the Makefiles, install scripts and named files among those that it has read. */
export async function scriptsOf(command: string, checkout: string, read: readonly string[]): Promise<string> {
  const texts = [command];
  for (const path of read.filter((each) => basename(each) === "package.json"))
    texts.push(installScriptsIn(await textOf(join(checkout, path))));

  const words = new Set(texts.flatMap(wordsOf));
  const others = new Set(read.filter((path) => !isManifest(path)));
  for (;;) {
    const scripts = [...others].filter((path) => MAKEFILE.test(basename(path)) || isNamedBy(words, path));
    if (scripts.length === 0) return texts.join("\n");

    for (const path of scripts) {
      const text = await textOf(join(checkout, path));
      others.delete(path);
      texts.push(text);
      for (const word of wordsOf(text)) words.add(word);
    }
  }
}

function installScriptsIn(manifest: string): string {
  const scripts = orNull(() => packageSchema.parse(JSON.parse(manifest)).scripts) ?? {};
  const names = Object.keys(scripts).filter((name) => INSTALL_SCRIPT.test(name));
  return names.map((name) => String(scripts[name])).join("\n");
}

/** Empty for anything but a small text file. No link is followed, since the command may have made one. */
async function textOf(path: string): Promise<string> {
  const entry = await plainEntryAt(path);
  if (!entry?.isFile() || entry.size > LARGEST_SCRIPT) return "";
  const text = orNull(() => readFileSync(path, "utf8")) ?? "";
  return text.includes("\0") ? "" : text;
}
