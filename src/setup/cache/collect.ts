import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Warn } from "../../contract/errors.js";
import type { Git } from "../../git/git.js";
import { grantAccessToTree } from "../../system/access.js";
import { plainEntryAt } from "../../system/files.js";
import { CHECKOUT, HOME } from "../result-folder.js";

/** A checkout in which `verify` has run. */
export interface Built {
  path: string;
  home: string;
  git: Git;
  ignoredAmong(paths: string[]): Promise<string[]>;
}

/** Moves what `cache` names into a result folder. Gives its paths from there, none of which is inside another. */
export async function collectCache(
  built: Built,
  named: readonly string[],
  into: string,
  warn: Warn,
): Promise<string[]> {
  await Promise.all([built.path, built.home].map(grantAccessToTree));
  const sources = new Map<string, string>();
  for (const name of named) {
    const isInHome = name.startsWith("~/");
    const [from, to] = isInHome ? [built.home, HOME] : [built.path, CHECKOUT];
    const exists = await plainEntryAt(join(from, isInHome ? name.slice(2) : name));
    const paths = !exists ? [] : isInHome ? [name.slice(2)] : await ignoredIn(built, name);
    for (const path of paths) sources.set(`${to}/${path}`, join(from, path));
    if (paths.length > 0) continue;
    warn(
      exists
        ? `\`cache\` names ${name}, in which git ignores nothing, so it is not cached. Add its outputs to .gitignore.`
        : `\`cache\` names ${name}, which \`verify\` did not make on the base.`,
    );
  }
  const paths = outermost([...sources.keys()]);
  for (const path of paths) {
    await mkdir(dirname(join(into, path)), { recursive: true });
    await rename(sources.get(path) ?? "", join(into, path));
  }
  return paths;
}

/** Only what git ignores is cached, since any other file would be taken for an agent's work. */
async function ignoredIn({ git, ignoredAmong }: Built, folder: string): Promise<string[]> {
  if (folder !== "." && (await ignoredAmong([folder])).length > 0) return [folder];
  const paths = await git.fields([
    "ls-files",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
    "-z",
    "--",
    folder,
  ]);
  return paths.map((path) => path.replace(/\/$/, ""));
}

/** Without those that are inside another. */
export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  const isInside = (path: string): boolean => path.includes("/") && (all.has(dirname(path)) || isInside(dirname(path)));
  return [...all].filter((path) => !isInside(path));
}
