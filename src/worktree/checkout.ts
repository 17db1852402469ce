import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shortSha256 } from "../contract/ticket.js";
import { type Git, joinTerminated } from "../git/git.js";
import { listRefs } from "../git/refs/refs.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { isSparse, SPARSE_CHECKOUT_CONFIG } from "../git/sparse.js";
import { changesBetween } from "../git/trees.js";
import { entryAt, isSymlinkFreePath, namesIn } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { tempFolder } from "../system/scratch.js";
import { copyIndex, makeGitFolder } from "./private-git/git-folder.js";
import type { Submodule } from "./submodules.js";
import { findSubmoduleOrigin, type Origin, originOf, submodulesOf } from "./submodules.js";

/**
 * Offshoot points this remote-tracking ref at the commit that it checks out in a submodule. The commit then counts as
 * pushed. Otherwise it would look like unsaved work, and the worktree would never be removed.
 */
const PINNED_REF = "refs/remotes/origin/pinned";

/** Sets a checkout's index and tracked files to a commit, and checks out its submodules. No hook runs. */
export async function checkOut(repo: Repo, checkout: Checkout, commit: string): Promise<void> {
  await checkOutFrom(repo, originOf(repo), checkout, commit);
}

/**
 * A sparse checkout has only some of the repository's folders. This adds the files outside them that the branch has
 * changed since `fork`, the commit where it left the base, so that agents and checks see all the work.
 */
export async function addWorkToSparse(repo: Repo, checkout: Checkout, fork: string, commit: string): Promise<void> {
  if (fork === commit) return;
  if (!(await isSparse(repo))) return;

  const missing: string[] = [];
  for (const { path, after } of await changesBetween(repo.git, fork, commit)) {
    if (!after) continue;
    if (!(await entryAt(join(checkout.path, path)))) missing.push(path);
  }
  if (missing.length === 0) return;

  const git = gitWithRemoteAccess(repo, gitForFiles(repo, checkout, repo));
  const input = joinTerminated(missing, "\0");
  await git.run(["update-index", "--no-skip-worktree", "-z", "--stdin"], { input });
  await git.run(["checkout-index", "--index", "-z", "--stdin"], { input });
}

/**
 * Returns a `Git` that writes to one checkout's files and index, but uses the git folder of the checkout `source` for
 * everything else: objects, remotes and sparse-checkout patterns.
 */
export function gitForFiles(repo: Repo, { path, gitDir }: Checkout, source: Checkout): Git {
  return gitIn(repo, { path, gitDir: source.gitDir }).with({ env: { GIT_INDEX_FILE: join(gitDir, "index") } });
}

/** Sets a checkout's tracked files to a tree. The index is left alone, since a person may have staged something. */
export async function restoreFiles(repo: Repo, checkout: Checkout, tree: string, scratch: string): Promise<void> {
  await using temp = await tempFolder(scratch);
  await copyIndex(checkout.gitDir, temp.path);

  const git = gitWithRemoteAccess(repo, gitIn(repo, { path: checkout.path, gitDir: repo.commonDir }));
  await git.run(["read-tree", "-u", "--reset", tree], { env: { GIT_INDEX_FILE: join(temp.path, "index") } });
}

/**
 * Makes a new repository whose HEAD is `commit`, without checking out any files. It reads the main repository's objects
 * through git's `alternates` file, but does not appear in `git worktree list`.
 */
export async function createSeparateRepository(
  repo: Repo,
  commit: string,
  folders: Pick<Checkout, "path" | "gitDir">,
): Promise<Checkout> {
  const tags = await listRefs(repo.git, "refs/tags");
  return createBorrowingRepository(repo, repo.commonDir, folders, commit, tags);
}

async function checkOutFrom(repo: Repo, origin: Origin, checkout: Checkout, commit: string): Promise<void> {
  // A throwaway repository, such as the one for `verify`, has no remotes. Its files are therefore written with the main
  // repository's config, which says where to fetch missing objects of a partial clone or Git LFS.
  const isSeparate = origin.gitDir === repo.commonDir && checkout.commonDir !== repo.commonDir;
  const source = isSeparate ? repo : checkout;
  const sparse = await isSparse(repo, source);

  const git = gitWithRemoteAccess(repo, gitForFiles(repo, checkout, source));
  await git.run(["read-tree", "-u", "--reset", commit], { config: sparse ? SPARSE_CHECKOUT_CONFIG : [] });

  for (const submodule of await submodulesOf(repo, checkout)) {
    if (!(await needsCheckout(repo, checkout, submodule, sparse))) continue;

    const submoduleOrigin = await findSubmoduleOrigin(repo, gitIn(repo, checkout), submodule, origin);
    if (!submoduleOrigin) continue;

    if (submodule.checkout) await moveSubmodule(repo, submodule.checkout, submodule.commit, submoduleOrigin);
    else await initialiseSubmodule(repo, checkout, submodule, submoduleOrigin);
  }
}

/** Whether a submodule has to be checked out: it is at the wrong commit, or its folder is still empty. */
async function needsCheckout(repo: Repo, parent: Checkout, submodule: Submodule, sparse: boolean): Promise<boolean> {
  const path = join(parent.path, submodule.path);
  if (sparse) {
    if (!(await entryAt(path))) return false;
  }

  const isEmpty = await isEmptyFolder(path);
  if (!submodule.checkout) return isEmpty;

  const head = await gitIn(repo, submodule.checkout).run(["rev-parse", "HEAD"]);
  return head !== submodule.commit;
}

async function isEmptyFolder(path: string): Promise<boolean> {
  if (!(await isSymlinkFreePath(path))) return false;
  return (await namesIn(path)).length === 0;
}

/**
 * Moves an initialised submodule to another commit. This uses `git checkout` and not a reset, because the submodule may
 * hold somebody's edits, and `git checkout` refuses to overwrite those.
 */
async function moveSubmodule(repo: Repo, checkout: Checkout, commit: string, origin: Origin): Promise<void> {
  await appendFile(join(checkout.gitDir, "objects/info/alternates"), `${origin.gitDir}/objects\n`);

  const git = gitIn(repo, checkout);
  await git.run(["update-ref", `${PINNED_REF}-${commit}`, commit]);
  await git.run(["checkout", "--quiet", "--detach", commit]);
}

async function initialiseSubmodule(repo: Repo, parent: Checkout, submodule: Submodule, origin: Origin): Promise<void> {
  const path = join(parent.path, submodule.path);
  const gitDir = join(parent.gitDir, "modules", shortSha256(submodule.path, 16));
  await removeTree(gitDir);

  const refs = new Map([[PINNED_REF, submodule.commit]]);
  const checkout = await createBorrowingRepository(repo, origin.gitDir, { path, gitDir }, submodule.commit, refs);
  await checkOutFrom(repo, origin, checkout, submodule.commit);
}

/** Makes a repository with no files. It reads the objects of the git folder `from` and does not copy them. */
async function createBorrowingRepository(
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
