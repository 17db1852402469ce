import { join } from "node:path";
import { tempFolder } from "../system/scratch.js";
import { type Git, terminated } from "./git.js";

export const SUBMODULE_MODE = "160000";
export const SYMLINK_MODE = "120000";

export interface Entry {
  mode: string;
  id: string;
}

/** One path that differs between two trees. A rename is a deletion and an addition, so both paths count. */
export interface Change {
  path: string;
  before: Entry | null;
  after: Entry | null;
}

export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  { withFolders = false } = {},
): Promise<Change[]> {
  if (from === to) return [];
  const depth = withFolders ? "-t" : "-r";
  const fields = await git.fields(["diff-tree", depth, "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  const entry = (mode = "", id = ""): Entry | null => (mode === "000000" ? null : { mode, id });
  const changes: Change[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode, newMode, oldId, newId] = (fields[index] ?? "").slice(1).split(" ");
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

export async function blobSizes(git: Git, ids: readonly string[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const input = terminated(ids, "\n");
  return (await git.lines(["cat-file", "--batch-check=%(objectsize)"], { input })).map(Number);
}

export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const batch = await git.bytes(["cat-file", "--batch=%(objectsize)"], { input: terminated(ids, "\n") });
  let offset = 0;
  for (const id of ids) {
    const start = batch.indexOf("\n", offset) + 1;
    const size = Number(batch.toString("latin1", offset, start));
    if (Number.isNaN(size)) throw new Error(`the object ${id} is missing from the repository`);
    blobs.set(id, batch.subarray(start, start + size));
    offset = start + size + 1;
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
  const listing = await git.run(["ls-tree", "-r", "-z", tree]);
  const links = [...`\0${listing}`.matchAll(/\0(?:120000) blob (\w+)\t([^\0]+)/g)];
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
  for (const { path, file } of edits) {
    const id = file && ("id" in file ? file.id : await writeBlob(git, file.content));
    entries.push(`${file?.mode ?? 0} ${id ?? "0".repeat(tree.length)}\t${path}`);
  }
  await indexed.run(["read-tree", tree]);
  await indexed.run(["update-index", "-z", "--index-info"], { input: terminated(entries, "\0") });
  return await indexed.run(["write-tree"]);
}
