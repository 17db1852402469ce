import { readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UsageError, type Warn } from "../contract/errors.js";
import type { Base } from "../git/base.js";
import { changeRefs } from "../git/batch/ref-changes.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef, shortName } from "../git/refs/refs.js";
import { type Checkout, gitIn, type Repo, withRepositoryLock } from "../git/repository.js";
import { isSparse, SPARSE_CHECKOUT_CONFIG } from "../git/sparse.js";
import { newRecord, readRecord, type WorktreeRecord, writeRecord } from "../state/store/record.js";
import type { TicketNotes } from "../state/store/saved-ticket.js";
import { entryAt, isWithin, namesIn } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { checkOut } from "./checkout.js";
import type { CheckoutPool } from "./checkout-pool.js";
import { findWorkInGitFolder } from "./cleanup/dirty-check.js";
import { writeDotGitFile } from "./private-git/private-git.js";
import { listCheckouts, type RegisteredCheckout, unregister } from "./registry.js";
import { findEditsInHalfMade, setAsideEdits } from "./stray-edits.js";

export interface Worktree extends Checkout {
  branch: string;
  /** What Offshoot remembers of the worktree, or null if somebody else made it. */
  record: WorktreeRecord | null;
  /** True if the worktree was made just now, and false if it is reused from an earlier run. */
  isNew: boolean;
}

export interface WorktreeRequest {
  branch: string;
  path: string;
  base: Base;
  /** Details of the ticket to store in Offshoot's record of the worktree, for later runs to read. */
  notes?: TicketNotes;
  pool?: CheckoutPool;
  warn: Warn;
}

/** The worktree cannot be made, because its path or its branch is in use for something else. */
export class WorktreeTaken extends UsageError {}

/**
 * Makes a worktree for a branch, or reuses the one that is already at that path. The caller must have locked the branch
 * with `claimBranch`.
 */
export async function createWorktree(repo: Repo, request: WorktreeRequest): Promise<Worktree> {
  const { branch, path, notes } = request;
  const earlierRecord = await readRecord(repo, branch);
  const record = earlierRecord?.path === path ? earlierRecord : null;

  const worktree = await withRepositoryLock(repo, async (): Promise<Worktree> => {
    const existing = await findReusable(repo, request);
    if (existing) return { path, gitDir: existing.gitDir, commonDir: existing.commonDir, branch, record, isNew: false };

    await requireFreePath(repo, path, record?.state === "filling");
    return addWorktree(repo, request, earlierRecord);
  });

  if (notes && !worktree.isNew) await updateRecord(repo, worktree, notes);
  if (worktree.record?.state === "filling") await fillWorktree(repo, worktree, worktree.record, request);
  return worktree;
}

/** Changes the worktree's record. Does nothing for a worktree that Offshoot did not make, since that has no record. */
export async function updateRecord(repo: Repo, worktree: Worktree, changes: Partial<WorktreeRecord>): Promise<void> {
  if (!worktree.record) return;

  const record = { ...worktree.record, ...changes };
  await writeRecord(repo, record);
  worktree.record = record;
}

/** Adds a worktree with no files. They are checked out later, so that the repository's lock is held only briefly. */
async function addWorktree(
  repo: Repo,
  request: WorktreeRequest,
  earlierRecord: WorktreeRecord | null,
): Promise<Worktree> {
  const { branch, path, base, notes } = request;
  const tip = await commitAt(repo.git, headRef(branch));
  const commit = tip ?? base.commit;

  // If the branch already exists, Offshoot's record from an earlier run says which base it was made from, and by whom.
  // If the branch has been deleted since, that record is out of date and is ignored.
  const history = tip ? earlierRecord : null;
  const madeBranch = history?.madeBranch ?? tip === null;
  const record = { ...newRecord(request, history?.base ?? base, commit, madeBranch), ...notes };
  await writeRecord(repo, record);

  if (!tip) await changeRefs(repo.git, { ref: headRef(branch), from: null, to: commit });
  const sparse = await isSparse(repo);
  await repo.git.run(["worktree", "add", "--quiet", "--no-checkout", path, branch], {
    config: sparse ? SPARSE_CHECKOUT_CONFIG : [],
  });

  // The `.git` file can be trusted here, since no agent has been in the worktree yet.
  const dotGit = await readFile(join(path, ".git"), "utf8");
  const gitDir = resolve(path, dotGit.replace(/^gitdir: |\n$/g, ""));
  return { path, gitDir, commonDir: repo.commonDir, branch, record, isNew: true };
}

/** Checks out the files of a new worktree, or of one whose checkout a kill interrupted. */
async function fillWorktree(
  repo: Repo,
  worktree: Worktree,
  record: WorktreeRecord,
  { pool, warn }: WorktreeRequest,
): Promise<void> {
  await rm(join(worktree.gitDir, "index.lock"), { force: true });
  const commit = (await commitAt(repo.git, headRef(worktree.branch))) ?? record.at;

  if (!worktree.isNew) await emptyHalfMade(repo, worktree, record, commit, warn);
  if (pool && worktree.isNew) await pool.checkOut(repo, worktree, commit);
  else await checkOut(repo, worktree, commit);

  await updateRecord(repo, worktree, { state: "idle", at: commit });
}

/**
 * Deletes the untracked files of a worktree that Offshoot was still checking out when it was killed. A person may have
 * worked in it since, so any edits are first saved in a commit under `refs/offshoot/`.
 */
async function emptyHalfMade(
  repo: Repo,
  worktree: Worktree,
  record: WorktreeRecord,
  commit: string,
  warn: Warn,
): Promise<void> {
  await writeDotGitFile(worktree.path, worktree.gitDir);
  await retryIfPruned(repo, async () => {
    const edits = await findEditsInHalfMade(repo, worktree, record);
    if (edits) warn(await setAsideEdits(repo, worktree.branch, commit, edits));
  });
  await gitIn(repo, worktree).run(["clean", "-fdq"]);
}

/** Finds the worktree that is at the wanted path and on the wanted branch. Throws if another checkout has either. */
async function findReusable(repo: Repo, request: WorktreeRequest): Promise<RegisteredCheckout | null> {
  const checkouts = await listCheckouts(repo);
  const related = checkouts.filter(({ path, ref }) => path === request.path || ref === headRef(request.branch));

  for (const checkout of related) {
    if (await wasFolderDeleted(checkout)) {
      await unregisterDeleted(repo, checkout);
      continue;
    }

    requireMatch(checkout, request);
    return checkout;
  }
  return null;
}

async function wasFolderDeleted({ isMain, path }: RegisteredCheckout): Promise<boolean> {
  if (isMain) return false;
  return !(await entryAt(path));
}

/** Makes git forget a worktree whose folder somebody deleted, unless its git folder still holds work. */
async function unregisterDeleted(repo: Repo, checkout: RegisteredCheckout): Promise<void> {
  const work = await findWorkInGitFolder(repo, checkout);
  if (work) {
    throw new WorktreeTaken(
      `The folder of the worktree ${checkout.path} was deleted, but git still holds work for it: ${work}. If you do not need that work, run \`git worktree prune\`.`,
    );
  }
  await unregister(repo, checkout);
}

function requireMatch(checkout: RegisteredCheckout, { branch, path }: WorktreeRequest): void {
  const isOnBranch = checkout.ref === headRef(branch);
  if (isOnBranch && checkout.path === path && !checkout.isMain) return;

  if (isOnBranch) {
    throw new WorktreeTaken(
      `The branch ${branch} is checked out at ${checkout.path}. Switch that checkout to another branch first.`,
    );
  }
  if (checkout.isMain) throw new WorktreeTaken(`${path} is the main checkout. Choose another path.`);

  const actual = checkout.ref ? `the branch ${shortName(checkout.ref)}` : "a detached HEAD";
  throw new WorktreeTaken(
    `${path} is a worktree on ${actual}, not on ${branch}. Switch that worktree back to ${branch}, or choose another path.`,
  );
}

/** Throws unless a worktree can be added at `path`. If a killed run left an empty folder there, it is removed. */
async function requireFreePath(repo: Repo, path: string, wasInterrupted: boolean): Promise<void> {
  if (isWithin(repo.commonDir, path)) throw new WorktreeTaken(`${path} is inside the git folder. Choose another path.`);

  if (wasInterrupted) {
    const names = await namesIn(path);
    if (names.every((name) => name === ".git")) await removeTree(path);
  }

  if (await entryAt(path)) {
    throw new WorktreeTaken(
      `${path} exists, and is not a worktree of this repository. Move it, or choose another path.`,
    );
  }
}
