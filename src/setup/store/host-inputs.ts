// A command in the sandbox also reads files of this machine, and Offshoot cannot see which. So a result in the default
// `cache-dir` is reused only while the files that it may have read have the same sizes and times.

import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Env, type Host, pickEnv, safePath } from "../../contract/host.js";
import { shortSha256 } from "../../contract/ticket.js";
import { VERSION_VARIABLES } from "../../sandbox/environment.js";
import { ROOT_VARIABLES } from "../../sandbox/toolchains/find.js";
import { MANAGERS } from "../../sandbox/toolchains/managers.js";
import { namesIn, realPathOf, walk } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";

// Looking at this many files takes about a quarter of a second.
const MAX_READABLE_FILES = 20_000;

/** Hashes the state of the files in `allow-read`, apart from the `hidden` folders. Throws if there are too many. */
export async function stampOfReadable(readable: readonly string[], hidden: readonly string[]): Promise<string> {
  const stamps: string[] = [];
  for (const given of readable) {
    const root = await realPathOf(given);
    stamps.push(stampOf(root));

    const isVisible = (folder: string): boolean => !hidden.includes(join(root, folder));
    for await (const { path, entry } of walk(root, "", isVisible)) {
      if (!entry.isDirectory()) stamps.push(stampOf(join(root, path)));
      if (stamps.length > MAX_READABLE_FILES) throw new Error("`allow-read` has too many files to watch for changes.");
    }
  }
  return shortSha256(stamps.sort().join("\0"), 32);
}

/** Hashes the state of the programs on PATH whose names are among `words`. */
export async function stampOfPrograms(words: readonly string[], env: Env): Promise<string> {
  const unfound = new Set(words);
  const stamps: string[] = [];
  for (const folder of safePath(env).split(delimiter)) {
    for (const name of await namesIn(folder).catch(() => [])) {
      if (unfound.delete(name)) stamps.push(stampOf(join(folder, name)));
    }
  }
  return shortSha256(stamps.sort().join("\0"), 32);
}

/**
 * Hashes what version managers have installed and chosen. A project that pins `22` or `stable` gets another version
 * once the user installs one, though the program on PATH stays the same.
 */
export async function stampOfToolchains(host: Host): Promise<string> {
  const { userEnv, home } = host;
  const stamps = Object.entries(pickEnv(userEnv, VERSION_VARIABLES)).map((variable) => variable.join("="));
  const folders: string[] = [];

  for (const [name, variable] of ROOT_VARIABLES) {
    const root = userEnv[variable] || join(home, `.${name}`);
    folders.push(join(root, "versions"));
    stamps.push(stampOf(join(root, "version")));
  }

  for (const { variable, defaultRoot, parts, shims, versionFiles } of MANAGERS) {
    const root = userEnv[variable] || defaultRoot(host);
    if (!existsSync(root)) continue;

    const installs = Object.keys(parts).filter((part) => part !== shims);
    folders.push(...installs.map((part) => join(root, part)));
    stamps.push(JSON.stringify(await versionFiles(root, host)));
  }

  for (const folder of folders) {
    for (const name of await namesIn(folder).catch(() => [])) {
      const path = join(folder, name);
      const versions = await namesIn(path).catch(() => []);
      stamps.push([stampOf(path), ...versions].join(" "));
    }
  }
  return shortSha256(stamps.sort().join("\0"), 32);
}

function stampOf(path: string): string {
  const entry = tryOrNull(() => statSync(path));
  if (!entry?.isFile()) return path;
  return `${path} ${entry.size} ${entry.mtimeMs} ${entry.ctimeMs}`;
}
