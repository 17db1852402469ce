import { constants } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { shortSha256 } from "../contract/ticket.js";
import type { Git } from "../git/git.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import { retryRemoteRead } from "../git/remote/remote.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../git/repository.js";
import { SUBMODULE_MODE } from "../git/trees.js";
import { entryAt, isWithin, realPathOf, symlinkFreeEntryAt } from "../system/files.js";
import { lock } from "../system/lock.js";
import { shutdown } from "../system/shutdown.js";

const MAX_DOT_GIT_FILE_BYTES = 4096;
const RELATIVE_URL_STEP = /^\.\.?\//;
const LAST_URL_SEGMENT = /[^/:]+\/*$/;
const ENDS_WITH_SEPARATOR = /[/:]$/;

export interface Submodule {
  /** The path from the top of the checkout that contains the submodule. */
  path: string;
  commit: string;
  /**
   * Null if the submodule is not initialised. Also null if its `.git` file points outside its parent's git folder,
   * since an agent may have redirected it.
   */
  checkout: Checkout | null;
}

/** Where a checkout's objects come from, and the URL against which its submodules' relative URLs are resolved. */
export interface Origin {
  gitDir: string;
  url: string;
}

export async function submodulesOf(repo: Repo, parent: Checkout): Promise<Submodule[]> {
  if (!(await entryAt(join(parent.path, ".gitmodules")))) return [];

  // Each entry has the form "mode commit stage\tpath".
  const entries = await gitIn(repo, parent).fields(["ls-files", "--stage", "-z"]);
  const submoduleEntries = entries.filter((entry) => entry.startsWith(SUBMODULE_MODE));
  return Promise.all(
    submoduleEntries.map(async (entry) => {
      const path = entry.slice(entry.indexOf("\t") + 1);
      const commit = entry.split(" ")[1] ?? "";
      const checkout = await submoduleCheckoutAt(join(parent.path, path), parent);
      return { path, commit, checkout };
    }),
  );
}

async function submoduleCheckoutAt(path: string, parent: Checkout): Promise<Checkout | null> {
  const dotGit = join(path, ".git");
  const entry = await symlinkFreeEntryAt(dotGit);
  if (!entry?.isFile() || entry.size > MAX_DOT_GIT_FILE_BYTES || !(entry.mode & constants.S_IRUSR)) return null;

  const text = await readFile(dotGit, "utf8");
  const target = /^gitdir: (.+)/.exec(text)?.[1] ?? ".";
  const gitDir = await realPathOf(resolve(path, target));
  if (!isWithin(join(parent.gitDir, "modules"), gitDir)) return null;
  if (!(await entryAt(join(gitDir, "HEAD")))) return null;

  return { path, gitDir, commonDir: gitDir };
}

export function originOf(repo: Repo): Origin {
  return { gitDir: repo.commonDir, url: repo.config.get(`remote.${repo.remote}.url`) ?? repo.path };
}

/**
 * Finds a git folder that has a submodule's commit: the main checkout's own copy, or else one that is fetched once for
 * all worktrees. `git submodule update --init` is not used, since it would write to the main checkout's config.
 */
export async function findSubmoduleOrigin(
  repo: Repo,
  git: Git,
  { path, commit }: Submodule,
  parent: Origin,
): Promise<Origin | null> {
  const declared = await readDeclaration(repo, git, path);
  if (!declared) return null;

  const url = resolveUrl(declared.url, parent.url);
  const usersCopy = join(parent.gitDir, "modules", declared.name);
  if (isWithin(parent.gitDir, usersCopy)) {
    if (await hasCommit(repo, usersCopy, commit)) return { gitDir: usersCopy, url };
  }
  if (repo.isUntrusted) return null;

  const gitDir = await fetchIntoCache(repo, declared.name, url, commit);
  return { gitDir, url };
}

/** Reads the name and URL of the submodule at `path`. Returns null if it has neither, or is set never to be updated. */
async function readDeclaration(repo: Repo, git: Git, path: string): Promise<{ name: string; url: string } | null> {
  // A `.gitmodules` that git cannot parse, as an agent may leave it, declares no submodules.
  const { stdout } = await git.tryRun(["config", "--blob", ":.gitmodules", "--list", "-z"]);
  // Each entry has the form "submodule.NAME.KEY\nVALUE".
  const entries = stdout.toString().split("\0");

  const pathEntry = entries.find((entry) => entry.endsWith(`.path\n${path}`));
  const name = pathEntry?.slice("submodule.".length).split(".path\n")[0];
  if (name === undefined) return null;

  const setting = (key: string): string | undefined => {
    const fullKey = `submodule.${name}.${key}`;
    const declared = entries.find((entry) => entry.startsWith(`${fullKey}\n`));
    return repo.config.get(fullKey) ?? declared?.split("\n")[1];
  };
  const url = setting("url");
  if (!url || setting("update") === "none") return null;
  return { name, url };
}

/** Fetches a submodule's commit into a bare repository that all worktrees share, and returns that repository's path. */
async function fetchIntoCache(repo: Repo, name: string, url: string, commit: string): Promise<string> {
  const cache = recordsPath(repo, "submodules", shortSha256(url, 24));
  await using _lock = await lock(recordsPath(repo, "locks", `submodule-${basename(cache)}`), shutdown);
  if (await hasCommit(repo, cache, commit)) return cache;

  await mkdir(cache, { recursive: true });
  await repo.git.run(["init", "--quiet", "--bare", "--template=", cache]);

  // A submodule URL is trusted only if the user's own git config sets it, since an agent can edit `.gitmodules`. For
  // other URLs, `GIT_PROTOCOL_FROM_USER=0` makes git refuse local paths and helper programs.
  const isUrlFromUser = repo.config.has(`submodule.${name}.url`);
  const env = { GIT_PROTOCOL_FROM_USER: isUrlFromUser ? "1" : "0" };
  const args = ["fetch", "--quiet", "--no-tags", "--", url, `${commit}:refs/pinned/${commit}`];
  await retryRemoteRead(
    (limits) => gitWithRemoteAccess(repo, gitAt(repo, cache)).run(args, { env, ...limits }),
    shutdown,
  );
  return cache;
}

async function hasCommit(repo: Repo, gitDir: string, commit: string): Promise<boolean> {
  const { code } = await gitAt(repo, gitDir).tryRun(["cat-file", "-e", `${commit}^{tree}`]);
  return code === 0;
}

function gitAt(repo: Repo, gitDir: string): Git {
  return repo.git.with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: repo.path } });
}

/** Resolves a submodule's URL, which may be relative to its parent's, as in `../library.git`. */
function resolveUrl(url: string, parentUrl: string): string {
  const step = RELATIVE_URL_STEP.exec(url)?.[0];
  if (!step) return url;

  const base = step === "./" ? parentUrl : parentUrl.replace(LAST_URL_SEGMENT, "");
  const rest = url.slice(step.length);
  if (RELATIVE_URL_STEP.test(rest)) return resolveUrl(rest, base);
  if (ENDS_WITH_SEPARATOR.test(base)) return `${base}${rest}`;
  return `${base}/${rest}`;
}
