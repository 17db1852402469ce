import { readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UsageError, type Warn } from "../contract/errors.js";
import type { Base } from "../git/base.js";
import { changeRefs } from "../git/batch/ref-changes.js";
import { againIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef, shortName } from "../git/refs/refs.js";
import { type Checkout, exclusively, gitIn, type Repo } from "../git/repository.js";
import { isSparse, SPARSE } from "../git/sparse.js";
import { newRecord, readRecord, type WorktreeRecord, writeRecord } from "../state/store/record.js";
import type { TicketNotes } from "../state/store/saved-ticket.js";
import { entryAt, isWithin, namesIn } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { checkOut } from "./checkout.js";
import type { CheckoutPool } from "./checkout-pool.js";
import { hiddenWorkIn } from "./cleanup/dirty-check.js";
import { pointAt } from "./private-git/private-git.js";
import { listCheckouts, type Registered, unregister } from "./registry.js";
import { editsInHalfMade, keepEdits } from "./stray-edits.js";

export interface Worktree extends Checkout {
  branch: string;
  /** Null for a worktree that somebody else made. */
  record: WorktreeRecord | null;
  /** Whether this process made it. */
  isNew: boolean;
}

export interface WorktreeRequest {
  branch: string;
  path: string;
  base: Base;
  /** What its ticket saves with it. */
  notes?: TicketNotes;
  pool?: CheckoutPool;
  warn: Warn;
}

/** The path or the branch is somebody else's. */
export class WorktreeTaken extends UsageError {}

/** Makes the worktree, or reuses the one that is there on that branch. The caller holds the branch's claim. */
export async function createWorktree(repo: Repo, request: WorktreeRequest): Promise<Worktree> {
  const { branch, path, notes, pool } = request;
  const earlier = await readRecord(repo, branch);
  let record = earlier?.path === path ? earlier : null;
  let isReused = false;

  const checkout = await exclusively(repo, async () => {
    const reusable = await findReusable(repo, request, record?.state === "filling");
    isReused = reusable !== null;
    if (reusable) return reusable;
    const tip = await commitAt(repo.git, headRef(branch));
    const at = tip ?? request.base.commit;
    const known = tip ? earlier : null;
    record = { ...newRecord(request, known?.base ?? request.base, at, known?.madeBranch ?? tip === null), ...notes };
    await writeRecord(repo, record);
    if (!tip) await changeRefs(repo.git, { ref: headRef(branch), from: null, to: at });
    // Files are checked out later, so that the lock is held only briefly.
    await repo.git.run(["worktree", "add", "--quiet", "--no-checkout", path, branch], {
      config: (await isSparse(repo)) ? SPARSE : [],
    });
    // No agent has had this file yet.
    const link = (await readFile(join(path, ".git"), "utf8")).replace(/^gitdir: |\n$/g, "");
    return { gitDir: resolve(path, link), commonDir: repo.commonDir };
  });

  const { gitDir, commonDir } = checkout;
  const worktree: Worktree = { path, gitDir, commonDir, branch, record, isNew: !isReused };
  if (notes && isReused) await updateRecord(repo, worktree, notes);
  if (record?.state === "filling") {
    await rm(join(worktree.gitDir, "index.lock"), { force: true });
    const at = (await commitAt(repo.git, headRef(branch))) ?? record.at;
    if (isReused) await emptyHalfMade(repo, worktree, record, at, request.warn);
    await (pool && !isReused ? pool.checkOut(repo, worktree, at) : checkOut(repo, worktree, at));
    await updateRecord(repo, worktree, { state: "idle", at });
  }
  return worktree;
}

/** A kill came while its files were being written, and a person may have worked in it since. */
async function emptyHalfMade(
  repo: Repo,
  worktree: Worktree,
  record: WorktreeRecord,
  at: string,
  warn: Warn,
): Promise<void> {
  await pointAt(worktree.path, worktree.gitDir);
  await againIfPruned(repo, async () => {
    const edits = await editsInHalfMade(repo, worktree, record);
    if (edits) warn(await keepEdits(repo, worktree.branch, at, edits));
  });
  await gitIn(repo, worktree).run(["clean", "-fdq"]);
}

async function findReusable(repo: Repo, request: WorktreeRequest, wasCutShort: boolean): Promise<Registered | null> {
  const { branch, path } = request;
  const checkouts = await listCheckouts(repo);
  for (const checkout of checkouts.filter((other) => other.path === path || other.ref === headRef(branch))) {
    if (!checkout.isMain && !(await entryAt(checkout.path))) {
      // Its folder was deleted by hand, but its git folder can still hold work.
      const hidden = await hiddenWorkIn(repo, checkout);
      if (hidden)
        throw new WorktreeTaken(`${checkout.path} is gone, but ${hidden}. Run \`git worktree prune\` to drop that.`);
      await unregister(repo, checkout);
    } else if (checkout.path !== path || checkout.isMain) {
      throw new WorktreeTaken(
        checkout.ref === headRef(branch)
          ? `The branch ${branch} is checked out at ${checkout.path}. Switch that checkout to another branch first.`
          : `${path} is the main checkout. Choose another path.`,
      );
    } else if (checkout.ref !== headRef(branch)) {
      const on = checkout.ref ? `the branch ${shortName(checkout.ref)}` : "a detached HEAD";
      throw new WorktreeTaken(
        `${path} is a worktree on ${on}, not on ${branch}. Switch it back, or choose another path.`,
      );
    } else {
      return checkout;
    }
  }
  if (isWithin(repo.commonDir, path)) throw new WorktreeTaken(`${path} is inside the git folder. Choose another path.`);
  if (wasCutShort && (await namesIn(path)).every((name) => name === ".git")) await removeTree(path);
  if (await entryAt(path)) {
    throw new WorktreeTaken(
      `${path} exists, and is not a worktree of this repository. Move it, or choose another path.`,
    );
  }
  return null;
}

/** Changes what is remembered of the worktree, if Offshoot made it. */
export async function updateRecord(repo: Repo, worktree: Worktree, changes: Partial<WorktreeRecord>): Promise<void> {
  if (!worktree.record) return;
  const record = { ...worktree.record, ...changes };
  await writeRecord(repo, record);
  worktree.record = record;
}
