import { join } from "node:path";
import { tempFolder } from "../system/scratch.js";
import { objectContents, objectInfos } from "./batch/objects.js";
import { diffTrees } from "./batch/tree-diff.js";
import { MissingObject } from "./errors.js";
import { type Git, joinTerminated } from "./git.js";
import { treeOf } from "./refs/refs.js";

export const SUBMODULE_MODE = "160000";
export const SYMLINK_MODE = "120000";
const FOLDER_MODE = "040000";
const ABSENT_MODE = "000000";
const RAW_DIFF = ["-t", "--no-renames"];

// These are the ids of the empty tree, which git knows in every repository without storing it.
const EMPTY_SHA1_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const EMPTY_SHA256_TREE = "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321";

// This matches the line that `git ls-tree` prints for a regular file, and captures the mode and the id.
const REGULAR_FILE_LINE = /^(100\d{3}) blob (\w+)\t/;

// This matches one added entry in a raw diff. It captures the id, if the entry is a symbolic link, and the path.
// Every entry is matched together with its path, so that a strange path cannot be mistaken for an entry.
const ADDED_ENTRY = /:000000 (?:120000 0+ (\w+)|[^\0]+) A\0([^\0]+)\0/g;

/** What a git tree stores for one path. */
export interface Entry {
  mode: string;
  id: string;
}

/** One path that differs between two trees. A rename appears as two changes: a deletion and an addition. */
export interface FileChange {
  path: string;
  before: Entry | null;
  after: Entry | null;
}

export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  { withFolders = false } = {},
): Promise<FileChange[]> {
  if (from === to) return [];

  const listing = await diffTrees(git, RAW_DIFF, from, to);

  // Each change has two fields: ":OLDMODE NEWMODE OLDID NEWID STATUS", and then the path.
  const fields = listing.split("\0").filter(Boolean);
  const changes: FileChange[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const header = fields[index] ?? "";
    const path = fields[index + 1] ?? "";
    const [oldMode, newMode, oldId, newId] = header.slice(1).split(" ");

    const isFolder = oldMode === FOLDER_MODE || newMode === FOLDER_MODE;
    if (isFolder && !withFolders) continue;
    changes.push({ path, before: entryUnlessAbsent(oldMode, oldId), after: entryUnlessAbsent(newMode, newId) });
  }
  return changes;
}

function entryUnlessAbsent(mode = "", id = ""): Entry | null {
  if (mode === ABSENT_MODE) return null;
  return { mode, id };
}

export async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  const changes = await changesBetween(git, from, to);
  return changes.map(({ path }) => path);
}

export function pathsOfTree(git: Git, tree: string): Promise<string[]> {
  return git.fields(["ls-tree", "-r", "-z", "--name-only", tree]);
}

/** Lists the files of a commit or tree that match any of these glob patterns. */
export async function pathsMatching(git: Git, tree: string, globs: readonly string[]): Promise<string[]> {
  const pathspecs = globs.map((glob) => `:(glob)${glob}`);
  const listing = await diffWithEmptyTree(git, ["-r", "--name-only", "--", ...pathspecs], tree);
  return listing.split("\0").filter(Boolean);
}

/** Lists a tree through a git process that is running already, which `git ls-tree` cannot do. */
async function diffWithEmptyTree(git: Git, flags: readonly string[], tree: string): Promise<string> {
  const treeId = await treeOf(git, tree);
  const emptyTree = treeId.length === EMPTY_SHA1_TREE.length ? EMPTY_SHA1_TREE : EMPTY_SHA256_TREE;
  return diffTrees(git, flags, emptyTree, treeId);
}

/**
 * Returns the object ids of these entries. Submodules are left out, because their commits are in other repositories.
 */
export function blobIds(entries: ReadonlyArray<Entry | null>): string[] {
  const ids: string[] = [];
  for (const entry of entries) {
    if (entry && entry.mode !== SUBMODULE_MODE) ids.push(entry.id);
  }
  return ids;
}

/** Returns the size of each blob in bytes, or NaN for a blob that the repository does not have. */
export async function blobSizes(git: Git, ids: readonly string[]): Promise<number[]> {
  const infos = await objectInfos(git, ids);
  return infos.map((info) => info?.size ?? Number.NaN);
}

/** Returns the content of each object by its id. Throws `MissingObject` if the repository lacks one. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const contents = await objectContents(git, ids);

  const blobs = new Map<string, Buffer>();
  for (const [index, id] of ids.entries()) {
    const content = contents[index];
    if (!content) throw new MissingObject(id);
    blobs.set(id, content);
  }
  return blobs;
}

/** Returns a file's content in a commit, or null if the commit has no such file. */
export async function fileAt(git: Git, commit: string, path: string): Promise<Buffer | null> {
  const { code, stdout } = await git.tryRun(["cat-file", "blob", `${commit}:${path}`]);
  if (code !== 0) return null;
  return stdout;
}

/** Returns a regular file's entry in a tree. Returns null if the path is missing, or is a folder, link or submodule. */
export async function fileEntryAt(git: Git, tree: string, path: string): Promise<Entry | null> {
  const line = await git.run(["ls-tree", "-z", tree, "--", path]);
  const [, mode, id] = REGULAR_FILE_LINE.exec(line) ?? [];
  if (!mode || !id) return null;
  return { mode, id };
}

/** Maps the path of every symbolic link in a tree to the link's target. */
export async function linksIn(git: Git, tree: string): Promise<Map<string, string>> {
  const listing = await diffWithEmptyTree(git, RAW_DIFF, tree);

  const links: { path: string; id: string }[] = [];
  for (const [, id, path = ""] of listing.matchAll(ADDED_ENTRY)) {
    if (id) links.push({ path, id });
  }

  const ids = links.map(({ id }) => id);
  const targets = await readBlobs(git, ids);
  return new Map(links.map(({ path, id }) => [path, String(targets.get(id))]));
}

export interface Edit {
  path: string;
  /** What to put at the path: an existing object or new content. Null deletes the path. */
  file: Entry | { mode: string; content: Buffer } | null;
}

/** Writes a copy of a tree with some files added, replaced or deleted, and returns the new tree's id. */
export async function editTree(git: Git, tree: string, edits: readonly Edit[], scratch: string): Promise<string> {
  await using temp = await tempFolder(scratch);
  const gitWithIndex = git.with({ env: { GIT_INDEX_FILE: join(temp.path, "index") } });

  const indexLines: string[] = [];
  const neededObjects = [tree];
  for (const { path, file } of edits) {
    if (!file) {
      // The mode 0 tells update-index to remove the path.
      indexLines.push(`0 ${"0".repeat(tree.length)}\t${path}`);
      continue;
    }

    const id = await storeFile(git, file);
    indexLines.push(`${file.mode} ${id}\t${path}`);
    if (file.mode !== SUBMODULE_MODE) neededObjects.push(id);
  }

  await gitWithIndex.run(["read-tree", tree]);
  await gitWithIndex.run(["update-index", "-z", "--index-info"], { input: joinTerminated(indexLines, "\0") });
  return await gitWithIndex.run(["write-tree"], { objects: neededObjects });
}

/** Returns the object id of an edited file. New content is first written as a blob. */
async function storeFile(git: Git, file: NonNullable<Edit["file"]>): Promise<string> {
  if ("id" in file) return file.id;
  return git.run(["hash-object", "-w", "--stdin"], { input: file.content });
}
