import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Warn } from "../../contract/errors.js";
import type { Git } from "../../git/git.js";
import { grantAccessToTree } from "../../system/access.js";
import { symlinkFreeEntryAt } from "../../system/files.js";
import { CHECKOUT, HOME } from "../result-folder.js";

const HOME_PREFIX = "~/";

/** A checkout in which `verify` has run. */
interface BuiltCheckout {
  path: string;
  home: string;
  git: Git;
  ignoredAmong(paths: string[]): Promise<string[]>;
}

/**
 * Moves the folders that the option `cache` names out of the checkout that built them, into the folder `into`. Returns
 * their paths relative to `into`, with none inside another.
 */
export async function collectCache(
  built: BuiltCheckout,
  names: readonly string[],
  into: string,
  warn: Warn,
): Promise<string[]> {
  await Promise.all([built.path, built.home].map(grantAccessToTree));

  const sources = new Map<string, string>();
  for (const name of names) {
    for (const { path, source } of await findCacheable(built, name, warn)) sources.set(path, source);
  }

  const paths = outermost([...sources.keys()]);
  for (const path of paths) {
    await mkdir(dirname(join(into, path)), { recursive: true });
    await rename(sources.get(path) ?? "", join(into, path));
  }
  return paths;
}

/**
 * Finds the files and folders to cache for one entry of the option `cache`. In each item, `source` is where it is now,
 * and `path` is where it goes inside the cache.
 */
async function findCacheable(
  built: BuiltCheckout,
  name: string,
  warn: Warn,
): Promise<{ path: string; source: string }[]> {
  const isInHome = name.startsWith(HOME_PREFIX);
  const nameInHome = name.slice(HOME_PREFIX.length);
  const source = isInHome ? join(built.home, nameInHome) : join(built.path, name);
  if (!(await symlinkFreeEntryAt(source))) {
    warn(
      `\`cache\` names ${name}, which \`verify\` did not make on the base. Check the path, or remove it from \`cache\`.`,
    );
    return [];
  }
  if (isInHome) return [{ path: `${HOME}/${nameInHome}`, source }];

  // Only what git ignores is cached, since any other file would be taken for an agent's work.
  const ignored = await ignoredPathsIn(built, name);
  if (ignored.length === 0) {
    warn(
      `\`cache\` names ${name}, in which git ignores nothing. Only ignored files are cached, so add the build's output to .gitignore.`,
    );
  }
  return ignored.map((path) => ({ path: `${CHECKOUT}/${path}`, source: join(built.path, path) }));
}

async function ignoredPathsIn({ git, ignoredAmong }: BuiltCheckout, folder: string): Promise<string[]> {
  if (folder !== ".") {
    const isWhollyIgnored = (await ignoredAmong([folder])).length > 0;
    if (isWhollyIgnored) return [folder];
  }

  const listIgnored = ["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"];
  const paths = await git.fields([...listIgnored, "--", folder]);
  return paths.map((path) => path.replace(/\/$/, ""));
}

/** Drops each path that is inside another path of the list. */
export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  const isInsideAnother = (path: string): boolean => {
    if (!path.includes("/")) return false;

    const parent = dirname(path);
    return all.has(parent) || isInsideAnother(parent);
  };
  return [...all].filter((path) => !isInsideAnother(path));
}
