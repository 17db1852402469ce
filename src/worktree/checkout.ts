import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../contract/ticket.js";
import { listRefs } from "../git/refs.js";
import { online } from "../git/remote.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { isPlainPath, namesIn } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { tempFolder } from "../system/scratch.js";
import { copyIndex, makeGitFolder } from "./git-folder.js";
import { type Origin, originOf, sourceOf, submodulesOf } from "./submodules.js";

/** Sets a checkout's index and tracked files to a commit, and fills in its submodules. No hook runs. */
export async function checkOut(repo: Repo, checkout: Checkout, commit: string): Promise<void> {
  await checkOutFrom(repo, originOf(repo), checkout, commit);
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
  showRefs: readonly string[],
): Promise<Checkout> {
  return attach(repo, repo.commonDir, folders, commit, await listRefs(repo.git, "refs/tags", ...showRefs));
}

async function checkOutFrom(repo: Repo, origin: Origin, checkout: Checkout, commit: string): Promise<void> {
  // Only the main repository knows where to fetch what a partial clone or Git LFS lacks.
  const borrows = origin.gitDir === repo.commonDir && checkout.commonDir !== repo.commonDir;
  const source = gitIn(repo, { path: checkout.path, gitDir: borrows ? repo.commonDir : checkout.gitDir });
  await online(repo, source).run(["read-tree", "-u", "--reset", commit], {
    env: { GIT_INDEX_FILE: join(checkout.gitDir, "index") },
  });

  for (const submodule of await submodulesOf(repo, checkout)) {
    const path = join(checkout.path, submodule.path);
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
