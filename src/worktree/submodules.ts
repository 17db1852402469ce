import { constants } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { digest } from "../contract/ticket.js";
import type { Git } from "../git/git.js";
import { online } from "../git/remote/online.js";
import { retried } from "../git/remote/remote.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../git/repository.js";
import { SUBMODULE_MODE } from "../git/trees.js";
import { entryAt, isWithin, plainEntryAt, realPathOf } from "../system/files.js";
import { lock } from "../system/lock.js";
import { shutdown } from "../system/shutdown.js";

export interface Submodule {
  /** From the top of its superproject. */
  path: string;
  commit: string;
  /** Null if it is not filled in, or if its `.git` leads anywhere but into the superproject's git folder. */
  checkout: Checkout | null;
}

export async function submodulesOf(repo: Repo, parent: Checkout): Promise<Submodule[]> {
  if (!(await entryAt(join(parent.path, ".gitmodules")))) return [];
  const entries = await gitIn(repo, parent).fields(["ls-files", "--stage", "-z"]);
  const links = entries.filter((entry) => entry.startsWith(SUBMODULE_MODE));
  return Promise.all(
    links.map(async (entry) => {
      const path = entry.slice(entry.indexOf("\t") + 1);
      return { path, commit: entry.split(" ")[1] ?? "", checkout: await checkoutAt(join(parent.path, path), parent) };
    }),
  );
}

async function checkoutAt(path: string, parent: Checkout): Promise<Checkout | null> {
  const link = join(path, ".git");
  const entry = await plainEntryAt(link);
  if (!entry?.isFile() || entry.size > 4096 || !(entry.mode & constants.S_IRUSR)) return null;
  const gitDir = await realPathOf(resolve(path, /^gitdir: (.+)/.exec(await readFile(link, "utf8"))?.[1] ?? "."));
  const isOwn = isWithin(join(parent.gitDir, "modules"), gitDir) && (await entryAt(join(gitDir, "HEAD")));
  return isOwn ? { path, gitDir, commonDir: gitDir } : null;
}

/** A repository that submodules are looked up from: the main one, or a submodule for those nested in it. */
export interface Origin {
  gitDir: string;
  url: string;
}

export function originOf(repo: Repo): Origin {
  return { gitDir: repo.commonDir, url: repo.config.get(`remote.${repo.remote}.url`) ?? repo.path };
}

/**
 * Finds a git folder that has a submodule's commit: the main checkout's own copy, or else one that is fetched once
 * for all worktrees. `git submodule update --init` would write to the main checkout's config.
 */
export async function sourceOf(repo: Repo, git: Git, submodule: Submodule, parent: Origin): Promise<Origin | null> {
  const { path, commit } = submodule;
  // An agent may have left a file that git cannot parse, and then it declares nothing.
  const listing = await git.attempt(["config", "--blob", ":.gitmodules", "--list", "-z"]);
  const declared = listing.stdout.toString().split("\0");
  const name = declared
    .find((entry) => entry.endsWith(`.path\n${path}`))
    ?.slice("submodule.".length)
    .split(".path\n")[0];
  const setting = (key: string): string | undefined =>
    repo.config.get(`submodule.${name}.${key}`) ??
    declared.find((entry) => entry.startsWith(`submodule.${name}.${key}\n`))?.split("\n")[1];
  const address = setting("url");
  if (name === undefined || !address || setting("update") === "none") return null;

  const url = resolveUrl(address, parent.url);
  const at = (gitDir: string): Git => repo.git.with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: repo.path } });
  const has = async (gitDir: string): Promise<boolean> =>
    (await at(gitDir).attempt(["cat-file", "-e", `${commit}^{tree}`])).code === 0;
  const usersCopy = join(parent.gitDir, "modules", name);
  if (isWithin(parent.gitDir, usersCopy) && (await has(usersCopy))) return { gitDir: usersCopy, url };
  if (repo.isDistrusted) return null;

  const cache = recordsPath(repo, "submodules", digest(url, 24));
  await using _held = await lock(recordsPath(repo, "locks", `submodule-${basename(cache)}`), shutdown);
  if (!(await has(cache))) {
    await mkdir(cache, { recursive: true });
    await repo.git.run(["init", "--quiet", "--bare", "--template=", cache]);
    // The URL is the repository's word, not the user's: git then refuses local paths and helper programs.
    const env = { GIT_PROTOCOL_FROM_USER: repo.config.has(`submodule.${name}.url`) ? "1" : "0" };
    const args = ["fetch", "--quiet", "--no-tags", "--", url, `${commit}:refs/pinned/${commit}`];
    await retried((limits) => online(repo, at(cache)).run(args, { env, ...limits }), shutdown);
  }
  return { gitDir: cache, url };
}

function resolveUrl(address: string, parentUrl: string): string {
  const step = /^\.\.?\//.exec(address)?.[0];
  if (!step) return address;
  const from = step === "./" ? parentUrl : parentUrl.replace(/[^/:]+\/*$/, "");
  const rest = address.slice(step.length);
  return /^\.\.?\//.test(rest) ? resolveUrl(rest, from) : from.replace(/(?<![/:])$/, "/") + rest;
}
