import { constants, lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path/posix";
import { type Git, GitError, type GitOptions, terminated } from "../git/git.js";
import { orNull } from "../system/identity.js";

export interface Snapshot {
  /** The files as a tree, in the repository's own store. */
  tree: string;
  /** Folders with a `.git` of their own, which a tree cannot hold. */
  nestedRepositories: string[];
  /** What else is missing from the tree, each as a path and why, or in git's own words. */
  unreadable: string[];
}

export interface TakenSnapshot extends Snapshot {
  /** Those of `leaveOut` that git does not ignore. */
  leftOut: string[];
  /** Whether a file that git itself reads has changed, under any of its names. */
  hasGitFiles?: boolean;
}

export interface StageRequest {
  /** Where the files are on the host. */
  path: string;
  /** Untracked paths that are not work; "all" looks at tracked files alone. */
  leaveOut: readonly string[] | "all";
  /** The agent's own, as git sees them, for the ignored files that it added on purpose. */
  agentIndexes: readonly string[];
}

// Git says these, leaves the files out, and exits with 0.
const LEFT_OUT = /Permission denied|File name too long|^Ignoring path /;

/**
 * Stages a checkout's files and writes their tree, with a confined git. A file's name need not be UTF-8, so names are
 * held here as Latin-1, and go back to git byte for byte.
 */
export async function stageFiles(
  git: Git,
  { path: top, leaveOut, agentIndexes }: StageRequest,
): Promise<TakenSnapshot> {
  const unreadable = new Set<string>();
  const run = async (args: string[], options?: GitOptions): Promise<string[]> => {
    const captured = await git.attempt(args, options);
    if (captured.code !== 0) throw new GitError(args, captured);
    for (const line of captured.stderr.split("\n")) if (LEFT_OUT.test(line)) unreadable.add(plainly(line));
    return pathsIn(captured.stdout);
  };
  const update = async (flags: string[], paths: string[]): Promise<void> => {
    const input = Buffer.from(terminated(paths, "\0"), "latin1");
    // The repository's store refuses a name that macOS would take for `.git`.
    const config = [["core.protectHFS", "true"]] as const;
    if (paths.length > 0) await run(["update-index", ...flags, "-z", "--stdin"], { input, config });
  };

  const [tracked, untracked, forced] = await Promise.all([
    run(["diff-files", "--name-status", "-z", "--no-renames", "--ignore-submodules=dirty"]),
    leaveOut === "all" ? [] : run(["ls-files", "--others", "--exclude-standard", "-z"]),
    Promise.all(agentIndexes.map((index) => forciblyAdded(git, index))),
  ]);
  const unwanted = new Set(leaveOut === "all" ? [] : leaveOut);
  const added = [...untracked, ...forced.flat()].filter((path) => !unwanted.has(decoded(path)));
  const deleted = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] === "D");
  const edited = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] !== "D");
  // One such file would make git give up on all the others.
  const readable = [...edited, ...added.filter((path) => !path.endsWith("/"))].filter((path) => {
    const why = whyUnreadable(top, path);
    if (why) unreadable.add(`${decoded(path)} (${why})`);
    return !why;
  });
  await update(["--force-remove"], deleted);
  await update(["--add", "--remove", "--replace"], readable);

  return {
    tree: await git.run(["write-tree"]),
    nestedRepositories: added.filter((path) => path.endsWith("/")).map(decoded),
    unreadable: [
      ...unreadable,
      ...strayGitEntries(top, readable).map((path) => `${decoded(path)} (git refuses the name)`),
    ],
    hasGitFiles: readable.some((path) => /git.*(modules|attributes)|~\d/i.test(path)),
    leftOut: untracked.map(decoded).filter((path) => unwanted.has(path)),
  };
}

function plainly(complaint: string): string {
  return complaint
    .replace(/^Ignoring path (.*)/, "$1 (git refuses the name)")
    .replace(/^(?:warning: (?:could not open directory|unable to access) '(.*)'|(.*)): ([^:]+)$/, "$1$2 ($3)");
}

function entryIn(top: string, path: string): Stats | undefined {
  return lstatSync(Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, "latin1")]), { throwIfNoEntry: false });
}

/** By the modes alone, since Offshoot may be root, and the git in the sandbox never is. */
function whyUnreadable(top: string, path: string): string | null {
  const folder = orNull(() => entryIn(top, dirname(path)));
  if (folder?.isDirectory() && !(folder.mode & constants.S_IXUSR)) return "Permission denied";
  const entry = orNull(() => entryIn(top, path));
  if (!entry || entry.isDirectory() || entry.isSymbolicLink()) return null;
  if (!entry.isFile()) return "not a plain file";
  return entry.mode & constants.S_IRUSR ? null : "Permission denied";
}

/** Git passes over a `.git` that is no repository without a word. Only those beside the work are looked for. */
function strayGitEntries(top: string, paths: readonly string[]): string[] {
  const folders = new Set(paths.map(dirname));
  for (const folder of folders) folders.add(dirname(folder));
  folders.delete(".");
  return [...folders]
    .map((folder) => `${folder}/.git`)
    .filter((path) => {
      const entry = orNull(() => entryIn(top, path));
      return entry && (entry.isDirectory() || entry.size > 0);
    });
}

function pathsIn(listing: Buffer): string[] {
  return listing.toString("latin1").split("\0").filter(Boolean);
}

function decoded(path: string): string {
  return Buffer.from(path, "latin1").toString();
}

function forciblyAdded(git: Git, indexFile: string): Promise<string[]> {
  const options = { env: { GIT_INDEX_FILE: indexFile }, limitMs: 3000 };
  // The agent may have wrecked its index, and its files count all the same.
  return git.bytes(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"], options).then(pathsIn, () => []);
}
