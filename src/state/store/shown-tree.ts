// The files of the commit that a pull request's images are in. It also has the script and the text files, so that a run
// in another clone can go on with them.
//
//   shown.json  show.sh  before/1-cart.png  after/1-cart.png  after/2-help.txt

import * as z from "zod";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import type { Repo } from "../../git/repository.js";
import { type Edit, editTree, readBlobs } from "../../git/trees.js";
import { tryOrNull } from "../../system/identity.js";
import type { FilePair, KeyedShowOutput } from "./show.js";

const VERSION = 1;
const INDEX_PATH = "shown.json";
const SCRIPT_PATH = "show.sh";
const FILE_MODE = "100644";
const MAX_INDEX_BYTES = 2 ** 20;

/** Matches what `git ls-tree --long` prints for a regular file, and captures the id, the size and the path. */
const FILE_ENTRY = /^100644 blob (\w+) +(\d+)\t(.+)$/;

const pathSchema = z.string().nullable();
const indexSchema = z.object({
  version: z.literal(VERSION),
  output: z
    .object({
      key: z.string(),
      pairs: z.array(z.object({ name: z.string().min(1), before: pathSchema, after: pathSchema })),
      warnings: z.array(z.string()),
    })
    .nullable(),
});

/** A shown file's name, with the paths of its two versions in the commit. */
export type StoredPair = NonNullable<z.infer<typeof indexSchema>["output"]>["pairs"][number];

export interface ShownContent {
  /** Null if the agent has removed its script. */
  script: string | null;
  /** Null if no script has run to its end. */
  output: KeyedShowOutput | null;
}

/** Writes the tree. `fileNameFor` must return a name that git accepts, and whose ending tells GitHub what it holds. */
export async function writeShownTree(
  repo: Repo,
  { script, output }: ShownContent,
  { scratch, fileNameFor }: { scratch: string; fileNameFor: (name: string, bytes: Buffer) => string },
): Promise<{ tree: string; pairs: StoredPair[] }> {
  const edits: Edit[] = [];
  const add = (path: string, content: Buffer): string => {
    edits.push({ path, file: { mode: FILE_MODE, content } });
    return path;
  };

  const pairs = (output?.pairs ?? []).map(({ name, before, after }, index) => ({
    name,
    before: before && add(`before/${index + 1}-${fileNameFor(name, before)}`, before),
    after: after && add(`after/${index + 1}-${fileNameFor(name, after)}`, after),
  }));

  const index = { version: VERSION, output: output && { key: output.key, pairs, warnings: output.warnings } };
  add(INDEX_PATH, Buffer.from(`${JSON.stringify(index, null, 2)}\n`));
  if (script !== null) add(SCRIPT_PATH, Buffer.from(script));

  const emptyTree = await repo.git.run(["mktree"], { input: "" });
  return { tree: await editTree(repo.git, emptyTree, edits, scratch), pairs };
}

/** The most that one run of the script may leave. */
interface Limits {
  scriptBytes: number;
  files: number;
  fileBytes: number;
  totalBytes: number;
}

type Listing = Map<string, { id: string; size: number }>;

/** Reads a commit that anybody with write access may have pushed. Throws unless it is one that Offshoot could write. */
export async function readShownTree(repo: Repo, commit: string, limits: Limits): Promise<ShownContent> {
  const listing = await listFiles(repo, commit);
  const [indexFile] = await readFiles(repo, listing, [INDEX_PATH], MAX_INDEX_BYTES);
  const index = tryOrNull(() => indexSchema.parse(JSON.parse(String(indexFile))));
  if (!index) throw new Error(`${INDEX_PATH} is damaged, or from a newer Offshoot.`);

  let script: string | null = null;
  if (listing.has(SCRIPT_PATH)) {
    const [scriptFile] = await readFiles(repo, listing, [SCRIPT_PATH], limits.scriptBytes);
    script = String(scriptFile);
  }

  if (!index.output) return { script, output: null };
  const pairs = await readPairs(repo, listing, index.output.pairs, limits);
  return { script, output: { ...index.output, pairs } };
}

async function listFiles(repo: Repo, commit: string): Promise<Listing> {
  // A partial clone fetches the files only now.
  const entries = await gitWithRemoteAccess(repo).fields(["ls-tree", "-r", "-z", "--long", "--full-tree", commit]);

  const listing: Listing = new Map();
  for (const entry of entries) {
    const [, id, size, path] = FILE_ENTRY.exec(entry) ?? [];
    if (id && path) listing.set(path, { id, size: Number(size) });
  }
  return listing;
}

async function readPairs(repo: Repo, listing: Listing, pairs: StoredPair[], limits: Limits): Promise<FilePair[]> {
  const contents = new Map<string | null, Buffer | undefined>();

  for (const side of ["before", "after"] as const) {
    const paths = pairs.flatMap((pair) => pair[side] ?? []);
    const bytes = paths.reduce((sum, path) => sum + (listing.get(path)?.size ?? 0), 0);
    if (paths.length > limits.files || bytes > limits.totalBytes) throw new Error("It has more than `show` allows.");

    const files = await readFiles(repo, listing, paths, limits.fileBytes);
    for (const [index, path] of paths.entries()) contents.set(path, files[index]);
  }

  return pairs.map(({ name, before, after }) => {
    if (before === null && after === null) throw new Error(`${INDEX_PATH} has an entry without a file.`);
    return { name, before: contents.get(before) ?? null, after: contents.get(after) ?? null };
  });
}

async function readFiles(
  repo: Repo,
  listing: Listing,
  paths: readonly string[],
  maxBytes: number,
): Promise<(Buffer | undefined)[]> {
  const ids = paths.map((path) => {
    const file = listing.get(path);
    if (!file || file.size > maxBytes) throw new Error("One of its files is missing, or is too large.");
    return file.id;
  });

  const blobs = await readBlobs(repo.git, ids);
  return ids.map((id) => blobs.get(id));
}
