import { join } from "node:path";
import { hasErrorCode, messageOf, type Warn } from "../../contract/errors.js";
import type { Cleanup } from "../../contract/result.js";
import { formatList } from "../../contract/wording.js";
import { type Base, baseName, findBase } from "../../git/base.js";
import { commitAt, headRef, shortName } from "../../git/refs/refs.js";
import type { Checkout, Repo } from "../../git/repository.js";
import { type MergeProof, proveMerged } from "../../state/read/merged.js";
import { listSetAside, setAsideRefName } from "../../state/store/kept-work.js";
import { readRecord, type WorktreeRecord } from "../../state/store/record.js";
import { grantAccessToTree } from "../../system/access.js";
import { entryAt } from "../../system/files.js";
import { findFilesWorthKeeping } from "../left-out/find.js";
import { keepFiles } from "../left-out/keep.js";
import { untrackedTops } from "../left-out/walk.js";
import { listPrivateFolders } from "../private-git/private-folders.js";
import { listCheckouts, type RegisteredCheckout } from "../registry.js";
import { findEditsInHalfMade } from "../stray-edits.js";
import { findPausedOperation, findUnsavedWork, findWorkInGitFolder } from "./dirty-check.js";
import { removeWorktreeAndBranch } from "./remove.js";

export interface CleanupRequest {
  branch: string;
  /** The worktree's folder, or null to clean up a branch that has no worktree. */
  path: string | null;
  /** The base that the branch must be merged into. The default is the base that the worktree was made from, or HEAD. */
  base?: Base;
  /** A commit that is known to be merged, such as the head of a merged pull request. */
  mergedTip?: string;
  /** The commit that Offshoot set git's index of the worktree to, if nobody has changed the index since. */
  indexCommit?: string | null;
  /**
   * Is called just before the worktree's folder would be deleted. It may move the folder away so that another ticket
   * can reuse the files, and then returns true.
   */
  reuse?(checkout: Checkout): Promise<boolean>;
  force?: boolean;
  /**
   * True if the user is discarding the branch. It then need not be merged, and its commits are saved under
   * `refs/offshoot/`. The worktree must still have no uncommitted changes.
   */
  discards?: boolean;
  keepBranch?: boolean;
  dryRun?: boolean;
  /** Receives a warning that says where untracked files were saved, if any were saved before the removal. */
  warn?: Warn;
}

/** All that is known about a worktree and its branch when deciding whether to remove them. */
interface Inspection {
  checkout: RegisteredCheckout | undefined;
  hasFolder: boolean;
  tip: string | null;
  base: Base | null;
  proof: MergeProof;
  /** False if the branch is still at the commit that it was made from. */
  hasOwnCommits: boolean;
  /** What Offshoot stored when it made this worktree. Null if there is no such record, or it is for another path. */
  record: WorktreeRecord | null;
  /**
   * The untracked paths, where a wholly untracked folder is one entry. Each is a Latin-1 string of the name's bytes.
   */
  untracked: string[];
}

/** Builds the result for a worktree or branch that is not removed. `why` completes the sentence "It stays: ". */
export function notRemoved(code: Exclude<Cleanup["code"], "removed">, why: string): Cleanup {
  return { removed: false, code, reason: `It stays: ${why}.` };
}

/**
 * Removes a worktree and its branch if no work would be lost. The caller must have locked the branch with
 * `claimBranch`.
 */
export async function cleanupWorktree(repo: Repo, request: CleanupRequest): Promise<Cleanup> {
  try {
    return await removeIfSafe(repo, request);
  } catch (error) {
    return notRemoved("unknown", messageOf(error));
  }
}

async function removeIfSafe(repo: Repo, request: CleanupRequest): Promise<Cleanup> {
  const { branch, path } = request;
  const [checkouts, record, tip] = await Promise.all([
    listCheckouts(repo),
    readRecord(repo, branch),
    commitAt(repo.git, headRef(branch)),
  ]);

  const checkout = checkouts.find((each) => each.path === path);
  if (path !== null && !checkout) {
    return { removed: false, code: "missing", reason: `${path} is not a worktree of this repository.` };
  }

  const obstacle = await findObstacle(repo, branch, checkout, checkouts);
  if (obstacle) return obstacle;

  const inspection = await inspect(repo, request, { checkout, record, tip });
  if (!request.force) {
    const work = await findWorkInWorktree(repo, request, inspection);
    if (work) return notRemoved("dirty", work);

    const { proof } = inspection;
    if (proof.kind !== "merged" && !request.discards) return notRemoved(proof.kind, proof.reason);
  }
  return saveAndRemove(repo, request, inspection);
}

/** Finds a reason not to remove the worktree that even `--force` does not override. */
async function findObstacle(
  repo: Repo,
  branch: string,
  checkout: RegisteredCheckout | undefined,
  allCheckouts: RegisteredCheckout[],
): Promise<Cleanup | null> {
  if (checkout?.isMain)
    return notRemoved("unknown", "this is the repository's main checkout, which Offshoot never removes");
  if (checkout?.path === repo.path) {
    return notRemoved(
      "unknown",
      "the option `repo` names this worktree. To remove the worktree, set `repo` to another checkout",
    );
  }
  if (checkout?.ref && checkout.ref !== headRef(branch)) {
    return notRemoved("unknown", `the worktree is on ${shortName(checkout.ref)}, not ${branch}`);
  }

  const elsewhere = allCheckouts.find((other) => other !== checkout && other.ref === headRef(branch));
  if (elsewhere) return notRemoved("busy", `the branch is checked out at ${elsewhere.path}, so it cannot be deleted`);
  if (!checkout) return null;

  if (await entryAt(join(checkout.gitDir, "locked"))) {
    return notRemoved("busy", "the worktree is locked. Unlock it with `git worktree unlock`");
  }

  const { active } = await listPrivateFolders(repo, checkout.path);
  if (active.length > 0) return notRemoved("busy", "an agent is working in the worktree");
  return null;
}

async function inspect(
  repo: Repo,
  request: CleanupRequest,
  { checkout, record: branchRecord, tip }: Pick<Inspection, "checkout" | "record" | "tip">,
): Promise<Inspection> {
  let hasFolder = false;
  if (checkout) hasFolder = Boolean(await entryAt(checkout.path));

  const base = request.base ?? (await findBaseOfBranch(repo, branchRecord, tip));
  const proof = await proveBranchMerged(repo, request, tip, base);
  const hasOwnCommits = !branchRecord || tip !== branchRecord.base.commit;
  const record = branchRecord?.path === request.path ? branchRecord : null;

  let untracked: string[] = [];
  if (checkout && hasFolder && !request.force) {
    // The state "filling" means that Offshoot was killed while it wrote the worktree's files. Git's index may then be
    // incomplete, and tracked files would seem untracked, so only ignored files are listed.
    untracked = await untrackedTops(repo, checkout, record?.state === "filling" ? "ignored" : "all");
  }
  return { checkout, hasFolder, tip, base, proof, hasOwnCommits, record, untracked };
}

async function findBaseOfBranch(repo: Repo, record: WorktreeRecord | null, tip: string | null): Promise<Base | null> {
  if (record?.base.ref) {
    const base = await findBase(repo, record.base.ref);
    if (base) return base;
  } else if (record && tip === record.base.commit) {
    return record.base;
  }
  return findBase(repo);
}

async function proveBranchMerged(
  repo: Repo,
  { branch, mergedTip }: CleanupRequest,
  tip: string | null,
  base: Base | null,
): Promise<MergeProof> {
  if (tip === mergedTip) return { kind: "merged", by: "content" };
  if (!tip) return { kind: "unknown", reason: `there is no branch ${branch}` };
  if (!base)
    return {
      kind: "unknown",
      reason: "no base branch was found, so Offshoot cannot tell whether the branch is merged. Set `base`",
    };
  if (base.ref === headRef(branch)) {
    return { kind: "unknown", reason: `${branch} is itself the base. Set \`base\` to another branch` };
  }
  return proveMerged(repo, tip, base);
}

/** Describes the work that removing the worktree would lose, or returns null if there is none. */
async function findWorkInWorktree(
  repo: Repo,
  { branch, discards, indexCommit }: CleanupRequest,
  { checkout, hasFolder, untracked, record, tip }: Inspection,
): Promise<string | null> {
  if (!checkout) return null;

  const sideWork = await listSetAside(repo.git, "side", branch);
  if (sideWork.size > 0 && !discards) {
    const refs = formatList([...sideWork.keys()]);
    return `the agent left a stash or side branch at ${refs}. If you do not need that, delete it with \`git update-ref -d\``;
  }

  const { abandoned } = await listPrivateFolders(repo, checkout.path);
  if (abandoned.length > 0) {
    return "a killed run left an agent's work in the worktree. `offshoot list` shows how to go on with a ticket; after `dispatch`, repeat that command";
  }

  if (!hasFolder) return findWorkInGitFolder(repo, checkout);
  if (record?.state === "filling") return findWorkInHalfMade(repo, checkout, record);

  const isIndexAtHead = tip !== null && tip === indexCommit && checkout.ref === headRef(branch);
  const options = { hasUntracked: untracked.length > 0, isIndexAtHead };
  const search = (): Promise<string | null> => findUnsavedWork(repo, checkout, record?.leftovers.files ?? [], options);
  try {
    return await search();
  } catch (error) {
    if (!record || !hasErrorCode(error, "EACCES")) throw error;
    // The search for unsaved work failed on a folder that an agent has made unreadable. That folder may hold only
    // ignored files, so Offshoot restores its permissions and searches again.
    await grantAccessToTree(checkout.path);
    return search();
  }
}

/**
 * Finds unsaved work in a worktree that Offshoot was still checking out when it was killed. Missing and outdated files
 * are expected there, so only what somebody has edited since then counts.
 */
async function findWorkInHalfMade(repo: Repo, checkout: Checkout, record: WorktreeRecord): Promise<string | null> {
  const edits = await findEditsInHalfMade(repo, checkout, record);
  if (edits) return `the folder has uncommitted changes (${formatList(edits.paths)})`;
  return findPausedOperation(checkout);
}

/** Saves the files and commits that somebody may still want, and then removes the worktree and its branch. */
async function saveAndRemove(repo: Repo, request: CleanupRequest, inspection: Inspection): Promise<Cleanup> {
  const { branch, reuse } = request;
  const { checkout, hasFolder, tip, base } = inspection;
  const notes = [whyRemoved(inspection)];
  if (checkout) notes.push(...(await saveUntrackedFiles(repo, request, checkout, inspection)));
  if (request.dryRun) return removedResult(inspection, notes);

  const keepsBranch = request.keepBranch || base?.ref === headRef(branch);
  const backupRef = keepsBranch ? null : backupRefFor(request, inspection);
  if (backupRef) notes.push(`The branch's commits are set aside at ${backupRef}.`);

  const removal = { branch, tip, checkout, hasFolder, keepsBranch, backupRef, reuse };
  const outcome = await removeWorktreeAndBranch(repo, removal);
  if (outcome === "branch-moved") {
    return notRemoved("busy", "the branch moved while Offshoot was checking it. Try again");
  }
  return removedResult(inspection, notes);
}

/** Saves the untracked files that are not build output, and returns the sentences that tell the user about them. */
async function saveUntrackedFiles(
  repo: Repo,
  { branch, dryRun, warn }: CleanupRequest,
  { path }: Checkout,
  { record, untracked }: Inspection,
): Promise<string[]> {
  const files = await findFilesWorthKeeping(path, record, untracked);
  if (files.length === 0) return [];
  if (dryRun)
    return [
      `Before removing the worktree, Offshoot would save these files, which are in no commit: ${formatList(files.map((file) => file.path))}.`,
    ];

  const message = await keepFiles(repo, { path, branch }, files);
  warn?.(message);
  return [message];
}

/** Names the backup ref that keeps a deleted branch's commits reachable. Returns null if the base contains them. */
function backupRefFor({ branch, discards }: CleanupRequest, inspection: Inspection): string | null {
  const { tip, proof, base, hasOwnCommits } = inspection;
  if (!tip) return null;
  if (proof.kind !== "merged") return setAsideRefName("kept", branch, tip);

  // A merged branch still needs a backup if no other ref contains its commits. That is so after a squash merge, and if
  // the base is a bare commit id and not a branch.
  const areCommitsSafe = proof.by === "ancestry" && (base?.ref || !hasOwnCommits);
  if (areCommitsSafe) return null;
  return setAsideRefName(discards ? "kept" : "backup", branch, tip);
}

function whyRemoved({ proof, base, hasOwnCommits }: Inspection): string {
  if (proof.kind !== "merged" || !base) return "The worktree was removed by force.";
  if (!hasOwnCommits) return "The branch held no work.";
  return `The branch was merged into ${baseName(base)}.`;
}

function removedResult({ checkout, hasFolder }: Inspection, notes: string[]): Cleanup {
  const reason = notes.join(" ");
  if (checkout && !hasFolder) {
    return { removed: false, code: "missing", reason: `The worktree's folder was already gone. ${reason}` };
  }
  return { removed: true, code: "removed", reason };
}
