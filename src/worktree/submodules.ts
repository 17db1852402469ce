import { mkdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { digest } from "../contract/ticket.js";
import type { Git } from "../git/git.js";
import { online, remoteOf } from "../git/remote.js";
import { type Checkout, exclusively, gitIn, type Repo, recordsPath } from "../git/repository.js";
import { SUBMODULE_MODE } from "../git/trees.js";
import { entryAt, isPlainPath, isWithin, realPathOf } from "../system/files.js";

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
  const entry = await entryAt(link);
  if (!entry?.isFile() || entry.size > 4096 || !(await isPlainPath(link))) return null;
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
  return { gitDir: repo.commonDir, url: repo.config.get(`remote.${remoteOf(repo)}.url`) ?? repo.path };
}

/**
 * Finds a git folder that has a submodule's commit: the main checkout's own copy, or else one that is fetched once
 * for all worktrees. `git submodule update --init` would write to the main checkout's config.
 */
export async function sourceOf(repo: Repo, git: Git, submodule: Submodule, parent: Origin): Promise<Origin | null> {
  const { path, commit } = submodule;
  const declared = await git.fields(["config", "--blob", ":.gitmodules", "--list", "-z"]);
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
  await exclusively(repo, async () => {
    if (await has(cache)) return;
    await mkdir(cache, { recursive: true });
    await repo.git.run(["init", "--quiet", "--bare", "--template=", cache]);
    // The URL is the repository's word, not the user's: git then refuses local paths and helper programs.
    const env = { GIT_PROTOCOL_FROM_USER: repo.config.has(`submodule.${name}.url`) ? "1" : "0" };
    const refspec = `${commit}:refs/pinned/${commit}`;
    await online(repo, at(cache)).run(["fetch", "--quiet", "--no-tags", "--", url, refspec], { env });
  });
  return { gitDir: cache, url };
}

function resolveUrl(address: string, parentUrl: string): string {
  const step = /^\.\.?\//.exec(address)?.[0];
  if (!step) return address;
  const from = step === "./" ? parentUrl : parentUrl.replace(/[^/:]+\/*$/, "");
  const rest = address.slice(step.length);
  return /^\.\.?\//.test(rest) ? resolveUrl(rest, from) : from.replace(/(?<![/:])$/, "/") + rest;
}
