import { join } from "node:path";
import { tempFolder } from "../system/scratch.js";
import { objectContents, objectInfos } from "./batch/objects.js";
import { rawDiff } from "./batch/tree-diff.js";
import { MissingObject } from "./errors.js";
import { type Git, terminated } from "./git.js";
import { treeOf } from "./refs/refs.js";

export const SUBMODULE_MODE = "160000";
export const SYMLINK_MODE = "120000";
const FOLDER_MODE = "040000";

// Git has these without storing them.
const EMPTY_SHA1_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const EMPTY_SHA256_TREE = "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321";

export interface Entry {
  mode: string;
  id: string;
}

/** One path that differs between two trees. A rename is a deletion and an addition, so both paths count. */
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
  const listing = await rawDiff(git, await treeOf(git, from), await treeOf(git, to));
  const fields = listing.split("\0").filter(Boolean);
  const entry = (mode = "", id = ""): Entry | null => (mode === "000000" ? null : { mode, id });
  const changes: FileChange[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode, newMode, oldId, newId] = (fields[index] ?? "").slice(1).split(" ");
    if (!withFolders && (oldMode === FOLDER_MODE || newMode === FOLDER_MODE)) continue;
    changes.push({ path: fields[index + 1] ?? "", before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return changes;
}

export async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  return (await changesBetween(git, from, to)).map(({ path }) => path);
}

export function pathsOfTree(git: Git, tree: string): Promise<string[]> {
  return git.fields(["ls-tree", "-r", "-z", "--name-only", tree]);
}

/** The ids of the blobs among these entries. */
export function blobIds(entries: ReadonlyArray<Entry | null>): string[] {
  return entries.flatMap((entry) => (entry && entry.mode !== SUBMODULE_MODE ? [entry.id] : []));
}

/** NaN for a blob that is missing. */
export async function blobSizes(git: Git, ids: readonly string[]): Promise<number[]> {
  return (await objectInfos(git, ids)).map((info) => info?.size ?? Number.NaN);
}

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

/** A file's content in a commit, or null if it has no such file. */
export async function fileAt(git: Git, commit: string, path: string): Promise<Buffer | null> {
  const found = await git.attempt(["cat-file", "blob", `${commit}:${path}`]);
  return found.code === 0 ? found.stdout : null;
}

/** A plain file's entry in a tree, or null if the path is anything else there. */
export async function fileEntryAt(git: Git, tree: string, path: string): Promise<Entry | null> {
  const [, mode, id] = /^(100\d{3}) blob (\w+)\t/.exec(await git.run(["ls-tree", "-z", tree, "--", path])) ?? [];
  return mode && id ? { mode, id } : null;
}

/** The text of every symbolic link in a tree, by its path. */
export async function linksIn(git: Git, tree: string): Promise<Map<string, string>> {
  const treeId = await treeOf(git, tree);
  const emptyTree = treeId.length === EMPTY_SHA1_TREE.length ? EMPTY_SHA1_TREE : EMPTY_SHA256_TREE;
  const listing = await rawDiff(git, emptyTree, treeId);
  // Each entry is matched together with its path, so that a path cannot pass for an entry.
  const links = [...listing.matchAll(/:000000 (?:120000 0+ (\w+)|[^\0]+) A\0([^\0]+)\0/g)].filter(([, id]) => id);
  const ids = links.map(([, id = ""]) => id);
  const blobs = await readBlobs(git, ids);
  return new Map(links.map(([, id = "", path = ""]) => [path, String(blobs.get(id))]));
}

export interface Edit {
  path: string;
  /** Null deletes the path. */
  file: Entry | { mode: string; content: Buffer } | null;
}

function writeBlob(git: Git, content: Buffer): Promise<string> {
  return git.run(["hash-object", "-w", "--stdin"], { input: content });
}

/** A tree with some files replaced. */
export async function editTree(git: Git, tree: string, edits: readonly Edit[], scratch: string): Promise<string> {
  await using temp = await tempFolder(scratch);
  const indexed = git.with({ env: { GIT_INDEX_FILE: join(temp.path, "index") } });
  const entries: string[] = [];
  const objects = [tree];
  for (const { path, file } of edits) {
    const id = file && ("id" in file ? file.id : await writeBlob(git, file.content));
    if (id && file.mode !== SUBMODULE_MODE) objects.push(id);
    entries.push(`${file?.mode ?? 0} ${id ?? "0".repeat(tree.length)}\t${path}`);
  }
  await indexed.run(["read-tree", tree]);
  await indexed.run(["update-index", "-z", "--index-info"], { input: terminated(entries, "\0") });
  return await indexed.run(["write-tree"], { objects });
}
