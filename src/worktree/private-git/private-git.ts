import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import * as z from "zod";
import type { ShownBase } from "../../git/base.js";
import { commitAt, currentRef, listRefs } from "../../git/refs/refs.js";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { isSparse } from "../../git/sparse.js";
import { INSIDE, type Mount, type Sandbox, seenAt } from "../../sandbox/sandbox.js";
import { entryAt, writeAtomically } from "../../system/files.js";
import { readStored } from "../../system/stored.js";
import { submodulesOf } from "../submodules.js";
import { copyIndex, makeGitFolder, makeSparse, shareStores, showOrigin } from "./git-folder.js";

const partSchema = z.object({
  checkout: z.object({ path: z.string(), gitDir: z.string(), commonDir: z.string() }),
  /** The ref that was checked out, and its commit. */
  ref: z.string().nullable(),
  start: z.string().nullable(),
  /** Commits that the agent was given, and which are therefore not its work. */
  known: z.array(z.string()),
});

const recordSchema = z.object({
  version: z.literal(1),
  /** Whether the agent's commits go on the branch; `run` makes its own commit of the files instead. */
  keepsCommits: z.boolean(),
  /** Whether the checkout's `.git` file was rewritten, since nothing can be mounted over it. */
  isRedirected: z.boolean(),
  /** The checkout, then its submodules. */
  parts: z.array(partSchema),
});

export type PrivateGitPart = z.infer<typeof partSchema>;
export type PrivateGitRecord = z.infer<typeof recordSchema>;

/** A git of the agent's own for a checkout. It shares the objects, read-only, and nothing else. */
export interface PrivateGit {
  lease: string;
  mounts: Mount[];
}

export interface PrivateGitRequest {
  checkout: Checkout;
  /** Where the agent sees the checkout. */
  at: string;
  keepsCommits: boolean;
  /** Shown beside the checked-out branch and the tags. */
  base: ShownBase | null;
  /** The commit for all of the base's refs. Default: each one's own, if it exists. */
  baseAt?: string;
  /** Untracked paths that `git status` should not list. */
  ignored: readonly string[];
}

export function privateGitDir(lease: string, index = 0): Mount {
  const target = index === 0 ? INSIDE.git : `${INSIDE.git}-${index}`;
  return { source: join(lease, `git-${index}`), target, writable: true };
}

export function readPrivateGitRecord(lease: string): Promise<PrivateGitRecord | null> {
  return readStored(join(lease, "view.json"), recordSchema);
}

/** Builds the private git in `lease`, an empty folder. */
export async function openPrivateGit(
  repo: Repo,
  sandbox: Sandbox,
  lease: string,
  request: PrivateGitRequest,
): Promise<PrivateGit> {
  const { checkout, keepsCommits, base, baseAt } = request;
  // Nothing confines an agent without a sandbox, and its commits are wanted where real git puts them.
  if (!sandbox.isolates && keepsCommits) return { lease, mounts: [] };

  const mounts: Mount[] = [];
  const parts: PrivateGitPart[] = [];
  for (const part of sandbox.remapsPaths ? await withSubmodules(repo, checkout) : [checkout]) {
    const gitDir = privateGitDir(lease, parts.length);
    const git = gitIn(repo, part);
    const baseRefs = (part === checkout && base?.refs) || [];
    const [ref, start, refs, stores] = await Promise.all([
      currentRef(git),
      commitAt(git, "HEAD"),
      listRefs(git, "refs/tags", ...baseRefs),
      shareStores(part.commonDir, sandbox.remapsPaths, String(parts.length), join(lease, "empty")),
    ]);
    if (base) for (const name of baseRefs) refs.set(name, baseAt ?? refs.get(name) ?? base.commit);
    if (ref && start) refs.set(ref, start);
    const ignored = part === checkout ? request.ignored : [];
    const head = ref ?? start ?? "";
    await makeGitFolder(repo, gitDir.source, { from: part.commonDir, stores: stores.paths, head, refs, ignored });
    await showOrigin(repo, gitDir.source, baseRefs);
    if (await isSparse(repo, part)) await makeSparse(repo, gitDir.source, part.gitDir);
    await copyIndex(part.gitDir, gitDir.source);

    const target = join(request.at, relative(checkout.path, part.path), ".git");
    const pointer = join(lease, `pointer-${parts.length}`);
    await writeFile(pointer, `gitdir: ${seenAt(sandbox, gitDir)}\n`);
    const isFolder = (await entryAt(join(part.path, ".git")))?.isDirectory();
    mounts.push(...stores.mounts, ...(isFolder ? [{ ...gitDir, target }] : [gitDir, { source: pointer, target }]));
    const { path, commonDir } = part;
    const known = [...new Set([...refs.values(), ...(start ? [start] : [])])];
    parts.push({ checkout: { path, gitDir: part.gitDir, commonDir }, ref, start, known });
  }

  await mkdir(join(lease, "home"));
  const record: PrivateGitRecord = { version: 1, keepsCommits, isRedirected: !sandbox.remapsPaths, parts };
  await writeAtomically(join(lease, "view.json"), JSON.stringify(record));
  if (record.isRedirected) await pointAt(checkout.path, privateGitDir(lease).source);
  return { lease, mounts };
}

export async function pointAt(path: string, gitDir: string): Promise<void> {
  // Removed first: the agent may have put a link or a folder there.
  await rm(join(path, ".git"), { recursive: true, force: true });
  await writeFile(join(path, ".git"), `gitdir: ${gitDir}\n`);
}

async function withSubmodules(repo: Repo, checkout: Checkout): Promise<Checkout[]> {
  const inner = (await submodulesOf(repo, checkout)).flatMap((submodule) => submodule.checkout ?? []);
  return [checkout, ...(await Promise.all(inner.map((each) => withSubmodules(repo, each)))).flat()];
}
