import { rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { changeRefs } from "../../git/batch/ref-changes.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { type Checkout, type Repo, withRepositoryLock } from "../../git/repository.js";
import { deleteRecord } from "../../state/store/record.js";
import { type TempFolder, tempFolder } from "../../system/scratch.js";
import { deletePrivateFolders } from "../private-git/private-folders.js";
import { removeEmptyParents, TRASH, unregister } from "../registry.js";

interface Removal {
  branch: string;
  /** The commit that the branch was at when it was found safe to remove. */
  tip: string | null;
  checkout: Checkout | undefined;
  hasFolder: boolean;
  keepsBranch: boolean;
  /** The ref that is to hold the branch's commits once the branch is deleted, if any. */
  backupRef: string | null;
  /**
   * Is called just before the worktree's folder would be deleted. It may move the folder away so that another ticket
   * can reuse the files, and then returns true.
   */
  reuse?(checkout: Checkout): Promise<boolean>;
}

/** Removes a worktree, its branch and its record. Nothing is removed if the branch is no longer at `tip`. */
export async function removeWorktreeAndBranch(repo: Repo, removal: Removal): Promise<"removed" | "branch-moved"> {
  const { branch, tip, checkout, hasFolder, keepsBranch, backupRef, reuse } = removal;
  let trash: TempFolder | undefined;

  const outcome = await withRepositoryLock(repo, async () => {
    if ((await commitAt(repo.git, headRef(branch))) !== tip) return "branch-moved";

    if (checkout && hasFolder) {
      const isReused = await reuse?.(checkout);
      if (!isReused) trash = await moveToTrash(checkout);
    }
    if (checkout) await Promise.all([unregister(repo, checkout), deletePrivateFolders(repo, checkout.path)]);
    if (tip && !keepsBranch) await deleteBranch(repo, branch, tip, backupRef);
    return "removed";
  });
  if (outcome === "branch-moved") return outcome;

  // Deleting the files is slow, so it is done outside the repository's lock.
  await trash?.[Symbol.asyncDispose]();
  if (checkout) await withRepositoryLock(repo, () => removeEmptyParents(repo, trashBeside(checkout)));

  // Offshoot's record of the worktree is deleted last. If this process is killed earlier, the record tells the next run
  // where to finish cleaning up.
  await deleteRecord(repo, branch);
  return "removed";
}

/** Moves a worktree's folder away in one step, so that a kill cannot leave half a worktree behind. */
async function moveToTrash(checkout: Checkout): Promise<TempFolder> {
  const trash = await tempFolder(trashBeside(checkout));
  await rename(checkout.path, join(trash.path, "worktree"));
  return trash;
}

function trashBeside(checkout: Checkout): string {
  return join(dirname(checkout.path), TRASH);
}

async function deleteBranch(repo: Repo, branch: string, tip: string, backupRef: string | null): Promise<void> {
  const deletion = { ref: headRef(branch), from: tip, to: null };
  if (backupRef) await changeRefs(repo.git, { ref: backupRef, to: tip }, deletion);
  else await changeRefs(repo.git, deletion);
}
