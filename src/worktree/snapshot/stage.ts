// A file's name need not be valid UTF-8. So names are held here as "raw paths", which are Latin-1 strings with one
// character for each byte, and go back to git unchanged.

import { constants, lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path/posix";
import type { Git } from "../../git/git.js";
import type { Repo } from "../../git/repository.js";
import { tryOrNull } from "../../system/identity.js";
import { findUneditedFiles, type Scratch } from "../converted-files.js";
import { decodePath, type FileName, locationOf } from "../left-out/walk.js";
import { addedByAgent, deletedInSparse, forciblyAdded } from "./agent-index.js";
import { Stager } from "./stager.js";
import { findTooLargeFiles, type SizedFile } from "./too-large.js";
import { findUnlistedPaths } from "./unlisted.js";

export interface Snapshot {
  /** The id of the git tree that holds the files. The tree is in the repository's own object store. */
  tree: string;
  /** The folders that have a `.git` of their own. A tree cannot hold them. */
  nestedRepositories: string[];
  /**
   * What git could not record, such as a file without read permission. Each entry is "path (reason)" or git's error.
   */
  unreadable: string[];
  /** The files that were not read, because they would take the changes over the size limit. */
  tooLarge?: FileName[];
}

export interface TakenSnapshot extends Snapshot {
  /**
   * The untracked files that were omitted only because the caller listed them in `leaveOut`. Git does not ignore them.
   */
  leftOut: string[];
  /**
   * The untracked paths, ignored or not, where a wholly untracked folder is one entry. Each is a Latin-1 string of the
   * name's bytes.
   */
  untrackedTops: string[];
  /** The files that were untracked, and that are now included in the tree. */
  newFiles: ReadonlySet<string>;
  /** Whether a file that git itself parses, such as `.gitmodules`, has changed. */
  hasGitFiles?: boolean;
}

interface StageRequest {
  /** The checkout's folder on the host. */
  root: string;
  scratch: Scratch;
  /** The untracked paths not to stage, such as what `setup` installed. With "all", only tracked files are staged. */
  leaveOut: readonly string[] | "all";
  /** Paths that are normally omitted because `setup` made them, but are included if the agent ran `git add` on them. */
  mayBeAdded?: readonly string[];
  /** A file that is already in one of these commits does not count towards the size limit. */
  knownCommits: readonly string[];
  /** The agent's index files, as git sees them. They show which ignored files the agent added on purpose. */
  agentIndexes: readonly string[];
  /** In a sparse checkout, only the agent's index shows whether a missing file was deleted or never checked out. */
  isSparse?: boolean;
  /**
   * Git's error from an earlier try. If set, files that git validates, such as `.gitmodules`, are not staged, and are
   * reported as unreadable with this error.
   */
  gitFilesRefused?: string;
}

/** How a checkout's files differ from git's index. The arrays hold each path as a Latin-1 string of its bytes. */
interface Changes {
  edited: string[];
  deleted: string[];
  /** The untracked paths that should be staged. A path that ends in a slash is a nested repository. */
  added: string[];
  /** The untracked files that git does not ignore. */
  untracked: string[];
  untrackedTops: string[];
  /** The untracked paths that must not be staged, such as what `setup` made. These are ordinary UTF-8 strings. */
  excluded: Set<string>;
}

// This matches `.gitmodules` and `.gitattributes` under any spelling, including short Windows names such as `GITMOD~1`.
const GIT_FILE = /git.*(modules|attributes)|~\d/i;

/** Stages a checkout's files and writes their git tree. `git` must run in a sandbox, since an agent wrote the files. */
export async function stageFiles(repo: Repo, git: Git, request: StageRequest): Promise<TakenSnapshot> {
  const { root, leaveOut, knownCommits } = request;
  const stager = new Stager(git, dirname(request.scratch.path));
  const { edited, deleted, added, untracked, untrackedTops, excluded } = await findChanges(repo, git, stager, request);

  const addedFiles = added.filter((path) => !isFolder(path));
  const readable = skipUnreadable([...edited, ...addedFiles], stager, request);
  await stager.remove(deleted);

  let tooLarge: SizedFile[] = [];
  // A caller passes "all" to find out which tracked files a command such as `verify` has changed. No change may be
  // missed then, so the size limit does not apply.
  if (leaveOut !== "all") tooLarge = await findTooLargeFiles(repo, git, withSizes(root, readable), knownCommits);
  const skipped = new Set(tooLarge.map(({ rawPath }) => rawPath));
  await stager.add(readable.filter((path) => !skipped.has(path)));

  const unlisted = await findUnlistedPaths(git, root, {
    files: readable.map(decodePath),
    folders: untrackedTops.filter(isFolder).map(decodePath),
    known: new Set([...untracked.map(decodePath), ...excluded]),
  });

  // `--missing-ok` is needed because a sparse, partial clone lacks the files outside its folders.
  const tree = await git.run(["write-tree", "--missing-ok"]);
  return {
    tree,
    nestedRepositories: added.filter(isFolder).map(decodePath),
    unreadable: [...stager.unreadable, ...unlisted],
    tooLarge,
    untrackedTops,
    newFiles: new Set(added.map(decodePath)),
    hasGitFiles: readable.some((path) => GIT_FILE.test(path)),
    leftOut: untracked.map(decodePath).filter((path) => excluded.has(path)),
  };
}

async function findChanges(repo: Repo, git: Git, stager: Stager, request: StageRequest): Promise<Changes> {
  const { root, scratch, leaveOut, mayBeAdded = [], agentIndexes, isSparse } = request;
  const [agentIndex] = agentIndexes;
  const listUntracked = async (flag: string): Promise<string[]> => {
    if (leaveOut === "all") return [];
    return stager.run(["ls-files", "--others", flag, "-z"]);
  };

  const [statuses, untracked, untrackedTops, forced] = await Promise.all([
    stager.run(["diff-files", "--name-status", "-z", "--no-renames", "--ignore-submodules=dirty"]),
    listUntracked("--exclude-standard"),
    listUntracked("--directory"),
    Promise.all(agentIndexes.map((index) => forciblyAdded(git, index))),
  ]);

  const excluded = new Set(leaveOut === "all" ? [] : leaveOut);
  for (const path of await addedByAgent(git, agentIndex, mayBeAdded)) excluded.delete(path);
  const added = [...untracked, ...forced.flat()].filter((path) => !excluded.has(decodePath(path)));

  const { missing, modified } = splitByStatus(statuses);
  let deleted = missing;
  if (isSparse && agentIndex) deleted = await deletedInSparse(git, agentIndex, missing);

  const unedited = await findUneditedFiles(repo, git, { root, paths: modified.map(decodePath), scratch });
  const edited = modified.filter((path) => !unedited.has(decodePath(path)));
  return { edited, deleted, added, untracked, untrackedTops, excluded };
}

/** Parses the output of `git diff-files --name-status -z`, in which a status and a path alternate. */
function splitByStatus(fields: readonly string[]): { missing: string[]; modified: string[] } {
  const missing: string[] = [];
  const modified: string[] = [];
  for (const [index, path] of fields.entries()) {
    if (index % 2 === 0) continue;
    if (fields[index - 1] === "D") missing.push(path);
    else modified.push(path);
  }
  return { missing, modified };
}

/** Returns the paths that git will be able to read. Each of the others is added to `stager.unreadable`, with why. */
function skipUnreadable(
  rawPaths: readonly string[],
  stager: Stager,
  { root, gitFilesRefused }: StageRequest,
): string[] {
  const readable: string[] = [];
  for (const rawPath of rawPaths) {
    let reason = whyUnreadable(root, rawPath);
    if (!reason && gitFilesRefused && GIT_FILE.test(rawPath)) reason = gitFilesRefused;

    if (reason) stager.unreadable.add(`${decodePath(rawPath)} (${reason})`);
    else readable.push(rawPath);
  }
  return readable;
}

/**
 * Says why the sandboxed git could not read a file, or returns null if it could. This checks the mode bits and does not
 * try a read, because Offshoot may run as root, while git in the sandbox never does.
 */
function whyUnreadable(root: string, rawPath: string): string | null {
  const folder = lstatIn(root, dirname(rawPath));
  if (folder?.isDirectory() && !(folder.mode & constants.S_IXUSR)) return "Permission denied";

  const entry = lstatIn(root, rawPath);
  if (!entry || entry.isDirectory() || entry.isSymbolicLink()) return null;
  if (!entry.isFile()) return "not a plain file";
  if (!(entry.mode & constants.S_IRUSR)) return "Permission denied";
  return null;
}

function withSizes(root: string, rawPaths: readonly string[]): SizedFile[] {
  return rawPaths.map((rawPath) => ({ path: decodePath(rawPath), rawPath, size: lstatIn(root, rawPath)?.size ?? 0 }));
}

function lstatIn(root: string, rawPath: string): Stats | null {
  return tryOrNull(() => lstatSync(locationOf(root, rawPath), { throwIfNoEntry: false })) ?? null;
}

/** Git lists a folder with a slash at its end. */
function isFolder(path: string): boolean {
  return path.endsWith("/");
}
