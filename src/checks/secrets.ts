// Files are read as latin1 here. In that encoding every byte is one character, so a binary file is not corrupted.

import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { LIMITS } from "../contract/limits.js";
import { formatList } from "../contract/wording.js";
import { lfsContentPath } from "../git/lfs.js";
import type { Repo } from "../git/repository.js";
import { blobIds, type Edit, type Entry, type FileChange, readBlobs } from "../git/trees.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";

const CHUNK_BYTES = 4 * 1024 * 1024;

/** A file's content. A Git LFS file may be of any size, so it is given by its path and is not loaded into memory. */
type Content = { kind: "blob"; bytes: Buffer } | { kind: "lfs"; path: string };

/** A changed file that has a secret's value in its content or in its name. */
interface FileWithSecret {
  change: FileChange;
  content: Content;
  /**
   * The names of the secrets that occur more often in the file than before.
   * Those that were there already do not count.
   */
  added: string[];
}

type SearchedChange = Pick<Change, "repo" | "changes" | "oversize" | "secrets">;

export const secretsCheck: Check<Change> = {
  name: "secrets",
  run: async (diff) => {
    const files = await findFilesWithSecrets(diff);
    const leaks = files.filter(({ added }) => added.length > 0);
    if (leaks.length === 0) return null;

    const places = leaks.map(({ change, added }) => `${added.join(" and ")} in ${change.path}`);
    const message = `The value of a secret is in the changes: ${formatList(places)}. Remove the value, and read it from the environment instead.`;
    return { code: "secret-in-diff", message, setsWorkAside: true };
  },
};

/** Lists each secret that the changes add, as "NAME in PATH". */
export async function secretsAdded(diff: SearchedChange): Promise<string[]> {
  const files = await findFilesWithSecrets(diff);
  return files.flatMap(({ change, added }) => added.map((name) => `${name} in ${change.path}`));
}

async function findFilesWithSecrets({ repo, changes, oversize, secrets }: SearchedChange): Promise<FileWithSecret[]> {
  const searched = changes.filter((change) => change.after && !oversize.includes(change));
  const newBlobs = await readBlobs(repo.git, blobIds(searched.map(({ after }) => after)));

  const files: FileWithSecret[] = [];
  for (const change of searched) {
    const content = await readContent(repo, change.after, newBlobs);
    const countsAfter = await secrets.countInChunks(chunksOf(change.path, content));
    if (countsAfter.size === 0) continue;

    let countsBefore: ReadonlyMap<string, number> = new Map();
    if (change.before) {
      const oldContent = await readContent(repo, change.before, newBlobs);
      countsBefore = await secrets.countInChunks(chunksOf(change.path, oldContent));
    }

    const increased = [...countsAfter].filter(([name, count]) => count > (countsBefore.get(name) ?? 0));
    files.push({ change, content, added: increased.map(([name]) => name) });
  }
  return files;
}

/** Reads a file's content, following a Git LFS pointer. `loaded` has the blobs that were read from git already. */
async function readContent(repo: Repo, entry: Entry | null, loaded: ReadonlyMap<string, Buffer>): Promise<Content> {
  let blob = entry && loaded.get(entry.id);
  if (entry && !blob) {
    const blobs = await readBlobs(repo.git, blobIds([entry]));
    blob = blobs.get(entry.id);
  }

  const bytes = blob ?? Buffer.alloc(0);
  const lfsPath = await lfsContentPath(repo, bytes);
  if (lfsPath) return { kind: "lfs", path: lfsPath };
  return { kind: "blob", bytes };
}

/** Yields a file's name and then its content, since a secret may be in either. */
async function* chunksOf(name: string, content: Content): AsyncGenerator<string> {
  yield `${name}\0`;

  if (content.kind === "lfs") {
    yield* createReadStream(content.path, { encoding: "latin1", highWaterMark: CHUNK_BYTES });
    return;
  }
  for (let start = 0; start < content.bytes.length; start += CHUNK_BYTES) {
    yield content.bytes.toString("latin1", start, start + CHUNK_BYTES);
  }
}

interface Redactions {
  /** The edits to the tree that mask each secret, and that delete the files in `leftOut`. */
  edits: Edit[];
  /** The files that are too large to search or to mask. */
  leftOut: string[];
}

/** Works out the edits that take all secrets out of the changes, so that the changes can leave this machine. */
export async function planRedactions(diff: SearchedChange): Promise<Redactions> {
  const { secrets, oversize } = diff;
  const edits: Edit[] = [];
  const leftOut = oversize.map(({ path }) => path);

  for (const { change, content } of await findFilesWithSecrets(diff)) {
    const { path, after } = change;
    const bytes = await loadUnlessTooLarge(content);
    if (!bytes) {
      leftOut.push(path);
      continue;
    }

    // The file is deleted and added again, since its name may have a secret too.
    const masked = Buffer.from(secrets.redact(bytes.toString("latin1")), "latin1");
    edits.push({ path, file: null });
    edits.push({ path: secrets.mask(path), file: { mode: after?.mode ?? "100644", content: masked } });
  }

  for (const path of leftOut) edits.push({ path, file: null });
  return { edits, leftOut };
}

async function loadUnlessTooLarge(content: Content): Promise<Buffer | null> {
  if (content.kind === "blob") return content.bytes;

  const { size } = await stat(content.path);
  if (size > LIMITS.diff.bytes) return null;
  return readFile(content.path);
}
