import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../contract/ticket.js";
import { type Git, terminated } from "../git/git.js";
import { listRefs } from "../git/refs/refs.js";
import { online } from "../git/remote/online.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { isSparse, SPARSE } from "../git/sparse.js";
import { changesBetween } from "../git/trees.js";
import { entryAt, isPlainPath, namesIn } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { tempFolder } from "../system/scratch.js";
import { copyIndex, makeGitFolder } from "./private-git/git-folder.js";
import { type Origin, originOf, sourceOf, submodulesOf } from "./submodules.js";

/** Sets a checkout's index and tracked files to a commit, and fills in its submodules. No hook runs. */
export async function checkOut(repo: Repo, checkout: Checkout, commit: string): Promise<void> {
  await checkOutFrom(repo, originOf(repo), checkout, commit);
}

/** A sparse checkout gets the files that the work changed wherever they are, so that agents and checks see all of it. */
export async function addWorkToSparse(repo: Repo, checkout: Checkout, fork: string, commit: string): Promise<void> {
  if (fork === commit || !(await isSparse(repo))) return;
  const missing: string[] = [];
  for (const { path, after } of await changesBetween(repo.git, fork, commit))
    if (after && !(await entryAt(join(checkout.path, path)))) missing.push(path);
  if (missing.length === 0) return;
  const git = online(repo, filesOf(repo, checkout, repo));
  const input = terminated(missing, "\0");
  await git.run(["update-index", "--no-skip-worktree", "-z", "--stdin"], { input });
  await git.run(["checkout-index", "--index", "-z", "--stdin"], { input });
}

/** Git for a checkout's files and index, with the objects, remotes and sparse patterns of `source`. */
export function filesOf(repo: Repo, { path, gitDir }: Checkout, source: Checkout): Git {
  return gitIn(repo, { path, gitDir: source.gitDir }).with({ env: { GIT_INDEX_FILE: join(gitDir, "index") } });
}

/** Sets a checkout's tracked files to a tree, and leaves its index, where a person may have staged something. */
export async function restoreFiles(repo: Repo, checkout: Checkout, tree: string, scratch: string): Promise<void> {
  await using temp = await tempFolder(scratch);
  await copyIndex(checkout.gitDir, temp.path);
  const git = online(repo, gitIn(repo, { path: checkout.path, gitDir: repo.commonDir }));
  await git.run(["read-tree", "-u", "--reset", tree], { env: { GIT_INDEX_FILE: join(temp.path, "index") } });
}

/** Makes a repository at a commit, with no files yet, that the main one does not know about. */
export async function separateRepository(
  repo: Repo,
  commit: string,
  folders: Pick<Checkout, "path" | "gitDir">,
): Promise<Checkout> {
  return attach(repo, repo.commonDir, folders, commit, await listRefs(repo.git, "refs/tags"));
}

async function checkOutFrom(repo: Repo, origin: Origin, checkout: Checkout, commit: string): Promise<void> {
  // Only the main repository knows where to fetch what a partial clone or Git LFS lacks.
  const source = origin.gitDir === repo.commonDir && checkout.commonDir !== repo.commonDir ? repo : checkout;
  const sparse = await isSparse(repo, source);
  await online(repo, filesOf(repo, checkout, source)).run(["read-tree", "-u", "--reset", commit], {
    config: sparse ? SPARSE : [],
  });

  for (const submodule of await submodulesOf(repo, checkout)) {
    const path = join(checkout.path, submodule.path);
    if (sparse && !(await entryAt(path))) continue;
    // One that is filled in already may hold somebody's edits, so it is moved only if git finds that safe.
    const isEmpty = (await isPlainPath(path)) && (await namesIn(path)).length === 0;
    const moving = submodule.checkout && gitIn(repo, submodule.checkout);
    if (moving ? (await moving.run(["rev-parse", "HEAD"])) === submodule.commit : !isEmpty) continue;
    const from = await sourceOf(repo, gitIn(repo, checkout), submodule, origin);
    if (!from) continue;
    if (moving && submodule.checkout) {
      await appendFile(join(submodule.checkout.gitDir, "objects/info/alternates"), `${from.gitDir}/objects\n`);
      await moving.run(["update-ref", `${PINNED}-${submodule.commit}`, submodule.commit]);
      await moving.run(["checkout", "--quiet", "--detach", submodule.commit]);
      continue;
    }
    const gitDir = join(checkout.gitDir, "modules", digest(submodule.path, 16));
    await removeTree(gitDir);
    const refs = new Map([[PINNED, submodule.commit]]);
    const inner = await attach(repo, from.gitDir, { path, gitDir }, submodule.commit, refs);
    await checkOutFrom(repo, from, inner, submodule.commit);
  }
}

/** Tells the proof of "clean" that the submodule's commit exists elsewhere. */
const PINNED = "refs/remotes/origin/pinned";

async function attach(
  repo: Repo,
  from: string,
  { path, gitDir }: Pick<Checkout, "path" | "gitDir">,
  head: string,
  refs: ReadonlyMap<string, string>,
): Promise<Checkout> {
  await mkdir(path, { recursive: true });
  await makeGitFolder(repo, gitDir, { from, stores: [join(from, "objects")], head, refs });
  await writeFile(join(path, ".git"), `gitdir: ${gitDir}\n`);
  return { path, gitDir, commonDir: gitDir };
}
