import { stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { hasErrorCode, UsageError } from "../contract/errors.js";
import { type Env, type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../contract/host.js";
import { formatList } from "../contract/wording.js";
import { ifPresent, isWithin, realPathOf } from "../system/files.js";
import { lock } from "../system/lock.js";
import { launchOnHost } from "../system/processes/process.js";
import { BatchPool } from "./batch/batch-pool.js";
import { Git, type GitConfig } from "./git.js";
import { RefFiles } from "./refs/ref-files.js";
import { commitAt, currentRef } from "./refs/refs.js";
import { chooseRemote } from "./remote/choose-remote.js";
import { gitWithRemoteAccess, isPartialClone } from "./remote/online.js";

/** A folder of checked-out files, and the git folder that belongs to it. */
export interface Checkout {
  path: string;
  gitDir: string;
  /** The git folder that holds the objects and refs. In a linked worktree it differs from `gitDir`. */
  commonDir: string;
}

export interface Repo extends Checkout {
  git: Git;
  host: Host;
  /** Git's config as it was when the repository was opened. A key with several values has only its last one here. */
  config: ReadonlyMap<string, string>;
  /** The name of the remote that Offshoot fetches from and pushes to, or null if there is none. */
  remote: string | null;
  /** The folder that the option `repo` names, relative to the top of the checkout. It is "" for the top itself. */
  namedFolder: string;
  /** The folder whose Offshoot settings file applies. It is the folder that the option `repo` names, or a parent. */
  projectFolder: string;
  /** This is set while Offshoot works on commits that it cannot trust, such as those of a fork. */
  isUntrusted?: true;
}

/** The result of looking for a repository. `message` is git's own explanation. */
type RepositoryLookup = { kind: "found"; repo: Repo } | { kind: "not-found"; message: string };

// Git sets these variables when it runs Offshoot from a hook or an alias. They are removed, because they would point
// every git command at the user's checkout, even one that is meant for a worktree.
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;

// `git config --list -z` prints each key, then a line break and the value if there is one, and then a NUL.
const CONFIG_ENTRY = /([^\n\0]+)(?:\n([^\0]*))?\0/g;

// In `git worktree list --porcelain`, a worktree with files has a HEAD line. A bare repository does not.
const WORKTREE_WITH_FILES = /^worktree (.+)\nHEAD /gm;

/** Opens the repository that contains a folder. Throws a `UsageError` if there is none, or if it has no commit. */
export async function openRepository(path: string, host: Host): Promise<Repo> {
  const folder = await requireFolder(path, host);
  const lookup = await findRepository(folder, host);
  if (lookup.kind === "not-found") throw new UsageError(await explainUnusableFolder(folder, host, lookup.message));

  const { repo } = lookup;
  if (await commitAt(repo.git, "HEAD")) return repo;

  const anyCommit = await repo.git.run(["rev-list", "-1", "--ignore-missing", "HEAD", "--branches", "--remotes", "--"]);
  if (!anyCommit) throw new UsageError(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
  return repo;
}

/** Returns the real path of a folder that the user named. Throws a `UsageError` if there is no such folder. */
export async function requireFolder(path: string, host: Host): Promise<string> {
  const folder = resolve(host.cwd, path);
  const stats = await ifPresent(stat(folder));
  if (!stats) throw new UsageError(`${folder} does not exist. Check the path.`);
  if (!stats.isDirectory()) throw new UsageError(`${folder} is not a folder. Check the path.`);

  return realPathOf(folder);
}

/** Opens the repository that contains a folder, if there is one. */
export async function findRepository(folder: string, host: Host): Promise<RepositoryLookup> {
  const gitInFolder = hostGit(folder, host.env);
  const [, location, configListing] = await Promise.all([
    requireGitVersion(gitInFolder, safePath(host.env)),
    gitInFolder.tryRun(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
    gitInFolder.tryRun(["config", "--list", "-z"]),
  ]).catch((error: unknown) => {
    if (hasErrorCode(error, "ENOENT")) throw new UsageError("git was not found on PATH. Install git 2.38 or later.");
    throw error;
  });
  if (location.code !== 0) return { kind: "not-found", message: location.stderr.replace(/^fatal: /, "") };

  const folders = location.stdout.toString().split("\n", 3);
  const [path = "", gitDir = "", commonDir = ""] = await Promise.all(folders.map(realPathOf));
  const config = parseConfig(configListing.stdout.toString());

  const refFiles = RefFiles.of({ gitDir, commonDir });
  const git = gitWithoutDrivers(path, { host, config }).with({ refFiles, batches: new BatchPool(commonDir) });
  const remote = chooseRemote(config, await currentRef(git));
  const namedFolder = isWithin(path, folder) ? relative(path, folder).replaceAll(sep, "/") : "";
  const repo: Repo = { path, gitDir, commonDir, host, config, git, remote, namedFolder, projectFolder: "" };

  // In a partial clone any git command may have to fetch an object, so every command needs the credentials.
  if (isPartialClone(repo)) repo.git = gitWithRemoteAccess(repo);
  return { kind: "found", repo };
}

function parseConfig(listing: string): Map<string, string> {
  const config = new Map<string, string>();
  for (const [, key = "", value = "true"] of listing.matchAll(CONFIG_ENTRY)) config.set(key, value);
  return config;
}

/** The values of PATH that are known to lead to a git that is new enough. A process checks each of them only once. */
const checkedSearchPaths = new Set<string>();

async function requireGitVersion(git: Git, searchPath: string): Promise<void> {
  if (checkedSearchPaths.has(searchPath)) return;

  const version = await git.run(["version"]);
  const [major = 0, minor = 0] = (version.match(/\d+/g) ?? []).map(Number);

  // Offshoot needs `git merge-tree --write-tree`, which came with git 2.38.
  if (major === 2 && minor < 38) throw new UsageError(`${version} is too old. Install git 2.38 or later.`);
  checkedSearchPaths.add(searchPath);
}

async function explainUnusableFolder(folder: string, host: Host, gitMessage: string): Promise<string> {
  if (gitMessage.startsWith("not a git repository")) {
    return `${folder} is not in a git repository. Set \`repo\` to one; in a workflow, run actions/checkout first.`;
  }

  const hasNoFiles = /^this operation must be run in a work tree$/m.test(gitMessage);
  if (!hasNoFiles) return `${folder} is not a git checkout that can be used. Git says: ${gitMessage}`;

  const listing = await hostGit(folder, host.env).run(["worktree", "list", "--porcelain"]);
  const checkouts = [...listing.matchAll(WORKTREE_WITH_FILES)].map(([, path = ""]) => path);
  const problem = `${folder} is a bare repository or a git folder, and Offshoot needs a checkout.`;
  if (checkouts.length > 0) {
    return `${problem} Set \`repo\` to one of its checkouts, or run Offshoot in one of them: ${formatList(checkouts)}.`;
  }
  return `${problem} Add a checkout with \`git worktree add FOLDER BRANCH\`, and set \`repo\` to that folder.`;
}

/** Returns a copy of `repo` whose `remote` is the one that the branch `base` is pushed to, such as "upstream". */
export function withBase(repo: Repo, base: string | undefined): Repo {
  if (base === undefined || base === "HEAD") return repo;
  return { ...repo, remote: chooseRemote(repo.config, base) };
}

/**
 * Returns a copy of `repo` for work on a fork's commits. It fetches neither submodules nor Git LFS files, because a
 * fork's `.gitmodules` or `.lfsconfig` could make this machine contact any server, and send its token there.
 */
export function asUntrusted(repo: Repo): Repo {
  const env = { ...repo.host.env, GIT_LFS_SKIP_SMUDGE: "1" };
  return { ...repo, isUntrusted: true, host: { ...repo.host, env } };
}

/** Returns a `Git` that runs in `cwd` on the host, without Offshoot's own credentials in its environment. */
export function hostGit(cwd: string, env: Env): Git {
  const gitEnv = omitEnv(omitEnv(env, REPOSITORY_VARIABLES), OWN_CREDENTIALS);
  return new Git(launchOnHost(cwd, gitEnv), { PATH: safePath(env) }, configFromEnv(env));
}

/**
 * Reads the git config that the user set through GIT_CONFIG_COUNT and its companions. Offshoot overwrites those
 * variables with its own config, so it must add the user's entries back.
 */
function configFromEnv(env: Env): GitConfig {
  const count = Number(env.GIT_CONFIG_COUNT) || 0;
  return Array.from({ length: count }, (_, index) => {
    const key = env[`GIT_CONFIG_KEY_${index}`] ?? "";
    const value = env[`GIT_CONFIG_VALUE_${index}`] ?? "";
    return [key, value] as const;
  });
}

/**
 * Returns a `Git` for a checkout of this repository, or of one of its submodules. The git folder is named explicitly,
 * so the `.git` in the checkout, which an agent could have changed, is never followed.
 */
export function gitIn(repo: Repo, { path, gitDir, commonDir }: Omit<Checkout, "commonDir"> & Partial<Checkout>): Git {
  const refFiles = commonDir ? RefFiles.of({ gitDir, commonDir }) : undefined;
  return gitWithoutDrivers(path, repo).with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: path }, refFiles });
}

/**
 * Returns a `Git` that runs no merge driver and no filter except Git LFS. Such a program may be a script in the
 * worktree, which an agent can edit.
 */
function gitWithoutDrivers(path: string, { host, config }: Pick<Repo, "host" | "config">): Git {
  const overrides = [...config.keys()].flatMap(overrideThatDisablesDriver);
  return hostGit(path, host.env).with({ config: overrides });
}

function overrideThatDisablesDriver(key: string): GitConfig {
  if (/^merge\..+\.driver$/.test(key)) return [[key, "false"]];
  if (key.startsWith("filter.lfs.")) return [];
  if (/^filter\..+\.required$/.test(key)) return [[key, "false"]];
  if (/^filter\..+\.(clean|smudge|process)$/.test(key)) return [[key, ""]];
  return [];
}

/**
 * Returns a path below `.git/offshoot`. Locks and worktree records are stored there, so that every Offshoot process on
 * this clone finds them, even if the processes differ in `state-dir`.
 */
export function recordsPath(repo: Pick<Checkout, "commonDir">, ...parts: string[]): string {
  return join(repo.commonDir, "offshoot", ...parts);
}

/**
 * Runs `action` while holding Offshoot's lock on the whole repository. Git's own locks are not enough when several
 * processes add and remove worktrees and delete branches at once. `action` must not do anything slow, such as a fetch,
 * because every other process would have to wait.
 */
export async function withRepositoryLock<T>(repo: Repo, action: () => Promise<T>): Promise<T> {
  await using _lock = await lock(recordsPath(repo, "locks", "repository"));
  return await action();
}
