import { constants, lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path/posix";
import { listed } from "../../contract/wording.js";
import { type Git, GitError, type GitOptions, terminated } from "../../git/git.js";
import { lostRaceWithPrune } from "../../git/refs/pruned.js";
import type { Repo } from "../../git/repository.js";
import { isCausedByFullDisk } from "../../system/disk-full.js";
import { isDiskFull } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { COULD_NOT_RUN, NOT_FOUND } from "../../system/processes/shared-shell.js";
import { asCheckedOut, type Scratch } from "../converted.js";
import type { FileName } from "../left-out/walk.js";
import { type SizedFile, tooLargeAmong } from "./too-large.js";
import { unlistedIn } from "./unlisted.js";

export interface Snapshot {
  /** The files as a tree, in the repository's own store. */
  tree: string;
  /** Folders with a `.git` of their own, which a tree cannot hold. */
  nestedRepositories: string[];
  /** What else is missing from the tree, each as a path and why, or in git's own words. */
  unreadable: string[];
  /** The files that were not read, since they take the changes over the size limit. */
  tooLarge?: FileName[];
}

export interface TakenSnapshot extends Snapshot {
  /** Those of `leaveOut` that git does not ignore. */
  leftOut: string[];
  /** The topmost untracked files and folders, ignored or not, as Latin-1. */
  untrackedTops: string[];
  /** The untracked files that count as work. */
  newFiles: ReadonlySet<string>;
  /** Whether a file that git itself reads has changed, under any of its names. */
  hasGitFiles?: boolean;
}

export interface StageRequest {
  /** Where the files are on the host. */
  path: string;
  /** Where git can write. */
  scratch: Scratch;
  /** Untracked paths that are not work; "all" looks at tracked files alone. */
  leaveOut: readonly string[] | "all";
  /** Those of `leaveOut` that are work after all, if the agent has added them. */
  mayBeAdded?: readonly string[];
  /** The commits whose files are not too large, whatever their size. */
  knownCommits: readonly string[];
  /** The agent's own, as git sees them, for the ignored files that it added on purpose. */
  agentIndexes: readonly string[];
  /** In a sparse checkout, only those say whether a file that is not there was deleted. */
  isSparse?: boolean;
  /** Why the repository would not take the files that git itself reads, which are then left out. */
  gitFilesRefused?: string;
}

// Git says these, leaves the files out, and exits with 0.
const LEFT_OUT = /: (Permission denied|File name too long)$|^Ignoring path /;
const NOT_THE_FILES = /^fatal: Out of memory\b|: Cannot allocate memory$/im;
const GIT_FILE = /git.*(modules|attributes)|~\d/i;
const MOST_HALVINGS = 100;

/** Git refuses some files outright: a `.gitmodules` with a dangerous URL, or text that is not in its declared encoding. */
export function isRefusal(error: unknown): error is GitError {
  if (!(error instanceof GitError) || error.exitCode > 128 || [COULD_NOT_RUN, NOT_FOUND].includes(error.exitCode))
    return false;
  return !NOT_THE_FILES.test(error.stderr) && !isCausedByFullDisk(error) && !lostRaceWithPrune(error);
}

/**
 * Stages a checkout's files and writes their tree, with a confined git. A file's name need not be UTF-8, so names are
 * held here as Latin-1, and go back to git byte for byte.
 */
export async function stageFiles(
  repo: Repo,
  git: Git,
  {
    path: top,
    scratch,
    leaveOut,
    mayBeAdded = [],
    knownCommits,
    agentIndexes,
    isSparse,
    gitFilesRefused,
  }: StageRequest,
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
  let halvings = 0;
  // One refused file makes git give up on all the others.
  const add = async (paths: string[]): Promise<void> => {
    try {
      await update(["--add", "--remove", "--replace"], paths);
    } catch (error) {
      if (!isRefusal(error) || (await isDiskFull(dirname(scratch.path)))) throw error;
      if (paths.length === 1 || ++halvings > MOST_HALVINGS)
        return void unreadable.add(
          `${listed(paths.map(decoded))} (${/^fatal: (.*)/m.exec(error.stderr)?.[1] ?? error.stderr})`,
        );
      await add(paths.slice(0, paths.length / 2));
      await add(paths.slice(paths.length / 2));
    }
  };

  const [tracked, untracked, untrackedTops, forced] = await Promise.all([
    run(["diff-files", "--name-status", "-z", "--no-renames", "--ignore-submodules=dirty"]),
    leaveOut === "all" ? [] : run(["ls-files", "--others", "--exclude-standard", "-z"]),
    leaveOut === "all" ? [] : run(["ls-files", "--others", "--directory", "-z"]),
    Promise.all(agentIndexes.map((index) => forciblyAdded(git, index))),
  ]);
  const unwanted = new Set(leaveOut === "all" ? [] : leaveOut);
  for (const path of await addedByAgent(git, agentIndexes[0], mayBeAdded)) unwanted.delete(path);
  const added = [...untracked, ...forced.flat()].filter((path) => !unwanted.has(decoded(path)));
  const missing = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] === "D");
  const deleted = isSparse && agentIndexes[0] ? await deletedInSparse(git, agentIndexes[0], missing) : missing;
  const modified = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] !== "D");
  const unedited = await asCheckedOut(repo, git, { top, paths: modified.map(decoded), scratch });
  const edited = modified.filter((path) => !unedited.has(decoded(path)));
  const readable = [...edited, ...added.filter((path) => !path.endsWith("/"))].filter((path) => {
    const why = whyUnreadable(top, path) ?? (GIT_FILE.test(path) && gitFilesRefused);
    if (why) unreadable.add(`${decoded(path)} (${why})`);
    return !why;
  });
  await update(["--force-remove"], deleted);
  // With "all", a command's changes are being looked for, and none may be missed.
  const tooLarge = leaveOut === "all" ? [] : await tooLargeAmong(repo, git, withSizes(top, readable), knownCommits);
  const unread = new Set(tooLarge.map(({ rawPath }) => rawPath));
  await add(readable.filter((path) => !unread.has(path)));
  const unlisted = await unlistedIn(git, top, {
    files: readable.map(decoded),
    folders: untrackedTops.filter((path) => path.endsWith("/")).map(decoded),
    known: new Set([...untracked.map(decoded), ...unwanted]),
  });

  return {
    // A sparse, partial clone lacks the files outside its folders.
    tree: await git.run(["write-tree", "--missing-ok"]),
    nestedRepositories: added.filter((path) => path.endsWith("/")).map(decoded),
    unreadable: [...unreadable, ...unlisted],
    tooLarge,
    untrackedTops,
    newFiles: new Set(added.map(decoded)),
    hasGitFiles: readable.some((path) => GIT_FILE.test(path)),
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

function withSizes(top: string, rawPaths: readonly string[]): SizedFile[] {
  return rawPaths.map((rawPath) => {
    const size = orNull(() => entryIn(top, rawPath))?.size ?? 0;
    return { path: decoded(rawPath), rawPath, size };
  });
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

function pathsIn(listing: Buffer): string[] {
  return listing.toString("latin1").split("\0").filter(Boolean);
}

function decoded(path: string): string {
  return Buffer.from(path, "latin1").toString();
}

/** The files that are not there, and that the agent's git does not leave out on purpose. */
async function deletedInSparse(git: Git, agentIndex: string, missing: string[]): Promise<string[]> {
  const args = ["ls-files", "-t", "-z"];
  const leftOutIn = (entries: string[]): string[] =>
    entries.flatMap((entry) => (entry.startsWith("S ") ? entry.slice(2) : []));
  const agents = await git.bytes(args, { env: { GIT_INDEX_FILE: agentIndex }, limitMs: 3000 }).then(pathsIn, () => []);
  // An index that the agent has wrecked says nothing.
  if (agents.length === 0) return missing;
  const stillLeftOut = new Set(leftOutIn(agents));
  return [...missing, ...leftOutIn(pathsIn(await git.bytes(args)))].filter((path) => !stillLeftOut.has(path));
}

/** Those of these paths that are in the agent's index. */
async function addedByAgent(git: Git, agentIndex: string | undefined, paths: readonly string[]): Promise<string[]> {
  if (!agentIndex || paths.length === 0) return [];
  const options = { env: { GIT_INDEX_FILE: agentIndex }, limitMs: 3000 };
  return git.fields(["ls-files", "--cached", "-z", "--", ...paths], options).catch(() => []);
}

function forciblyAdded(git: Git, indexFile: string): Promise<string[]> {
  const options = { env: { GIT_INDEX_FILE: indexFile }, limitMs: 3000 };
  // The agent may have wrecked its index, and its files count all the same.
  return git.bytes(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"], options).then(pathsIn, () => []);
}
