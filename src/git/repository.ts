import { stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { hasCode, UsageError } from "../contract/errors.js";
import { type Env, type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../contract/host.js";
import { listed } from "../contract/wording.js";
import { ifPresent, isWithin, realPathOf } from "../system/files.js";
import { lock } from "../system/lock.js";
import { launchOnHost } from "../system/processes/process.js";
import { BatchPool } from "./batch/batch-pool.js";
import { Git, type GitConfig } from "./git.js";
import { RefFiles } from "./refs/ref-files.js";
import { commitAt, currentRef } from "./refs/refs.js";
import { chooseRemote } from "./remote/choose-remote.js";
import { isPartialClone, online } from "./remote/online.js";

/** A folder of files and the git folder that describes it. */
export interface Checkout {
  path: string;
  gitDir: string;
  /** Holds the objects and refs; it differs from `gitDir` in a linked worktree. */
  commonDir: string;
}

export interface Repo extends Checkout {
  git: Git;
  host: Host;
  /** The last value of each key, as git had them when the repository was opened. */
  config: ReadonlyMap<string, string>;
  /** The one that is fetched from and pushed to. */
  remote: string | null;
  /** The folder that was named as `repo`, as a path from the top, or "". */
  namedFolder: string;
  /** The folder at or above that whose settings file counts. */
  projectFolder: string;
  /** Set while the files are a stranger's. */
  isDistrusted?: true;
}

// These aim git at one repository, and are set when Offshoot runs from a hook or an alias.
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;

export function hostGit(cwd: string, env: Env): Git {
  // The user's own GIT_CONFIG_COUNT would be overwritten by Offshoot's.
  const inherited = Array.from(
    { length: Number(env.GIT_CONFIG_COUNT) || 0 },
    (_, index) => [env[`GIT_CONFIG_KEY_${index}`] ?? "", env[`GIT_CONFIG_VALUE_${index}`] ?? ""] as const,
  );
  const own = omitEnv(omitEnv(env, REPOSITORY_VARIABLES), OWN_CREDENTIALS);
  return new Git(launchOnHost(cwd, own), { PATH: safePath(env) }, inherited);
}

/** Opens the repository that holds a folder, and gives git's error if there is none. */
export async function findRepository(folder: string, host: Host): Promise<Repo | string> {
  const git = hostGit(folder, host.env);
  const [, found, listing] = await Promise.all([
    requireGit(git, safePath(host.env)),
    git.attempt(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
    git.attempt(["config", "--list", "-z"]),
  ]).catch((error: unknown) => {
    throw hasCode(error, "ENOENT") ? new UsageError("git was not found on PATH. Install git 2.38 or later.") : error;
  });
  if (found.code !== 0) return found.stderr.replace(/^fatal: /, "");
  const [path = "", gitDir = "", commonDir = ""] = await Promise.all(
    found.stdout.toString().split("\n", 3).map(realPathOf),
  );
  const entries = listing.stdout.toString().matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g);
  const config = new Map([...entries].map(([, key = "", value = "true"]) => [key, value]));
  const refFiles = RefFiles.of({ gitDir, commonDir });
  const own = gitAt(path, { host, config }).with({ refFiles, batches: new BatchPool(commonDir) });
  const remote = chooseRemote(config, await currentRef(own));
  const namedFolder = isWithin(path, folder) ? relative(path, folder).replaceAll(sep, "/") : "";
  const repo = { path, gitDir, commonDir, host, config, git: own, remote, namedFolder, projectFolder: "" };
  return isPartialClone(repo) ? { ...repo, git: online(repo) } : repo;
}

/** The repository with the remote of this base, if one is named. */
export function withBase(repo: Repo, base: string | undefined): Repo {
  return base === undefined || base === "HEAD" ? repo : { ...repo, remote: chooseRemote(repo.config, base) };
}

export async function openRepository(given: string, host: Host): Promise<Repo> {
  const folder = await requireFolder(given, host);
  const repo = await findRepository(folder, host);
  if (typeof repo === "string") throw new UsageError(await whyUnusable(folder, host, repo));
  if (await commitAt(repo.git, "HEAD")) return repo;
  const anyCommit = await repo.git.run(["rev-list", "-1", "--ignore-missing", "HEAD", "--branches", "--remotes", "--"]);
  if (!anyCommit) throw new UsageError(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
  return repo;
}

async function whyUnusable(folder: string, host: Host, complaint: string): Promise<string> {
  if (/^not a git repository/.test(complaint))
    return `${folder} is not in a git repository. Set \`repo\` to one; in a workflow, run actions/checkout first.`;
  if (!/^this operation must be run in a work tree$/m.test(complaint))
    return `${folder} is not a git checkout that can be used: ${complaint}`;
  const listing = await hostGit(folder, host.env).run(["worktree", "list", "--porcelain"]);
  const checkouts = [...listing.matchAll(/^worktree (.+)\nHEAD /gm)].map(([, path = ""]) => path);
  const cure =
    checkouts.length > 0
      ? `Set \`repo\` to one of its checkouts, or run this there: ${listed(checkouts)}.`
      : "Add one with `git worktree add FOLDER BRANCH`, and set `repo` to that folder.";
  return `${folder} is a bare repository or a git folder, and Offshoot needs a checkout. ${cure}`;
}

/** For a fork's commits, whose submodules and `.lfsconfig` could send this machine, and its token, anywhere. */
export function distrusted(repo: Repo): Repo {
  return { ...repo, isDistrusted: true, host: { ...repo.host, env: { ...repo.host.env, GIT_LFS_SKIP_SMUDGE: "1" } } };
}

export async function requireFolder(given: string, host: Host): Promise<string> {
  const folder = resolve(host.cwd, given);
  const found = await ifPresent(stat(folder));
  if (found?.isDirectory()) return realPathOf(folder);
  throw new UsageError(`${folder} ${found ? "is not a folder" : "does not exist"}. Check the path.`);
}

/** Git for a checkout of this repository, or of one of its submodules, never led there by the checkout's own `.git`. */
export function gitIn(repo: Repo, { path, gitDir, commonDir }: Omit<Checkout, "commonDir"> & Partial<Checkout>): Git {
  const refFiles = commonDir ? RefFiles.of({ gitDir, commonDir }) : undefined;
  return gitAt(path, repo).with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: path }, refFiles });
}

function gitAt(path: string, { host, config }: Pick<Repo, "host" | "config">): Git {
  return hostGit(path, host.env).with({ config: withoutDrivers(config) });
}

/** A filter or merge driver may be a script in the worktree, which an agent can edit. Only Git LFS's still run. */
function withoutDrivers(config: ReadonlyMap<string, string>): GitConfig {
  return [...config.keys()].flatMap((key): GitConfig => {
    if (/^merge\..+\.driver$/.test(key)) return [[key, "false"]];
    if (key.startsWith("filter.lfs.")) return [];
    if (/^filter\..+\.required$/.test(key)) return [[key, "false"]];
    return /^filter\..+\.(clean|smudge|process)$/.test(key) ? [[key, ""]] : [];
  });
}

/** The values of PATH whose git is new enough. A process asks once, however many commands it runs. */
const checkedPaths = new Set<string>();

async function requireGit(git: Git, path: string): Promise<void> {
  if (checkedPaths.has(path)) return;
  const version = await git.run(["version"]);
  const [major = 0, minor = 0] = (version.match(/\d+/g) ?? []).map(Number);
  // merge-tree --write-tree came with 2.38.
  if (major === 2 && minor < 38) throw new UsageError(`${version} is too old. Install git 2.38 or later.`);
  checkedPaths.add(path);
}

/** Locks and worktree records live with the clone, so that every process finds them whatever its state folder. */
export function recordsPath(repo: Pick<Checkout, "commonDir">, ...parts: string[]): string {
  return join(repo.commonDir, "offshoot", ...parts);
}

/** Git's own locking is not enough for adding and removing worktrees and deleting branches at once. No fetch belongs in it. */
export async function exclusively<T>(repo: Repo, action: () => Promise<T>): Promise<T> {
  await using _held = await lock(recordsPath(repo, "locks", "repository"));
  return await action();
}
