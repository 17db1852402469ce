import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { LIMITS } from "../contract/limits.js";
import { listed } from "../contract/wording.js";
import { lfsContentPath } from "../git/lfs.js";
import { blobIds, type Edit, type Entry, type FileChange, readBlobs } from "../git/trees.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";

// Files are read as latin1, in which every byte is one character, so that a binary file comes through whole.
const PIECE_BYTES = 4 * 1024 * 1024;

/** A file of Git LFS may be of any size, so it is not held in memory. */
type Content = { kind: "blob"; bytes: Buffer } | { kind: "lfs"; path: string };

/** A changed file that holds a secret, in its content or its name. */
interface Leak {
  change: FileChange;
  content: Content;
  /** The secrets that it holds more often than before. The repository may have had some all along. */
  added: string[];
}

export type Searched = Pick<Change, "repo" | "changes" | "oversize" | "secrets">;

async function findLeaks({ repo, changes: all, oversize, secrets }: Searched): Promise<Leak[]> {
  const changes = all.filter((change) => change.after && !oversize.includes(change));
  const blobs = await readBlobs(repo.git, blobIds(changes.map(({ after }) => after)));
  const contentOf = async (entry: Entry | null): Promise<Content> => {
    const blob = entry && (blobs.get(entry.id) ?? (await readBlobs(repo.git, blobIds([entry]))).get(entry.id));
    const bytes = blob ?? Buffer.alloc(0);
    const path = await lfsContentPath(repo, bytes);
    return path ? { kind: "lfs", path } : { kind: "blob", bytes };
  };

  const leaks: Leak[] = [];
  for (const change of changes) {
    const content = await contentOf(change.after);
    const now = await secrets.countInPieces(piecesOf(change.path, content));
    if (now.size === 0) continue;

    const oldPieces = change.before ? piecesOf(change.path, await contentOf(change.before)) : [];
    const before = await secrets.countInPieces(oldPieces);
    const added = [...now].filter(([name, count]) => count > (before.get(name) ?? 0)).map(([name]) => name);
    leaks.push({ change, content, added });
  }
  return leaks;
}

/** A file's name, and then its content. */
async function* piecesOf(name: string, content: Content): AsyncGenerator<string> {
  yield `${name}\0`;
  if (content.kind === "lfs") {
    yield* createReadStream(content.path, { encoding: "latin1", highWaterMark: PIECE_BYTES });
    return;
  }
  for (let start = 0; start < content.bytes.length; start += PIECE_BYTES)
    yield content.bytes.toString("latin1", start, start + PIECE_BYTES);
}

/** Each secret that the changes add, as "NAME in PATH". */
export async function secretsAdded(diff: Searched): Promise<string[]> {
  return (await findLeaks(diff)).flatMap(({ change, added }) => added.map((name) => `${name} in ${change.path}`));
}

export const secretsCheck: Check<Change> = {
  name: "secrets",
  run: async (diff) => {
    const leaks = (await findLeaks(diff)).filter(({ added }) => added.length > 0);
    const where = listed(leaks.map(({ change, added }) => `${added.join(" and ")} in ${change.path}`));
    const message = `The value of a secret is in the changes: ${where}. Read it from the environment instead.`;
    return leaks.length > 0 ? { code: "secret-in-diff", message, holdsWork: true } : null;
  },
};

export interface Redactions {
  /** They put a mask in place of each secret, and remove the files that are left out. */
  edits: Edit[];
  /** The files that are too large to search or to mask. */
  leftOut: string[];
}

/** What makes the changes fit to leave this machine. */
export async function redactions(diff: Searched): Promise<Redactions> {
  const { secrets, oversize } = diff;
  const edits: Edit[] = [];
  const leftOut = oversize.map(({ path }) => path);

  for (const { change, content } of await findLeaks(diff)) {
    const { path, after } = change;
    if (content.kind === "lfs" && (await stat(content.path)).size > LIMITS.diff.bytes) {
      leftOut.push(path);
      continue;
    }
    const bytes = content.kind === "lfs" ? await readFile(content.path) : content.bytes;
    const masked = Buffer.from(secrets.redact(bytes.toString("latin1")), "latin1");
    edits.push({ path, file: null });
    edits.push({ path: secrets.mask(path), file: { mode: after?.mode ?? "100644", content: masked } });
  }
  return { edits: [...edits, ...leftOut.map((path) => ({ path, file: null }))], leftOut };
}
