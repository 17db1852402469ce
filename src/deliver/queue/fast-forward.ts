import { join } from "node:path";
import { hasInHistory } from "../../git/history/history.js";
import { prepareMove } from "../../git/refs/ref-transaction.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { gitIn, type Repo, withRepositoryLock } from "../../git/repository.js";
import { entryAt, readIfPresent } from "../../system/files.js";
import { listCheckouts, type RegisteredCheckout } from "../../worktree/registry.js";
import type { Obstacle } from "./checkout-update.js";
import { CheckoutUpdate, undoCheckoutUpdate } from "./checkout-update.js";

export type LocalMove =
  | { kind: "moved"; warning: string | null }
  /** Somebody else moved the branch first. */
  | { kind: "behind" }
  /** A checkout of the branch is in the way. `cause` ends with what the user should do, without a full stop. */
  | { kind: "in-use"; cause: string };

interface BranchMove {
  branch: string;
  from: string;
  to: string;
}

/** The file that git keeps in a checkout's git folder while each of these operations is unfinished. */
const OPERATION_BY_FILE = { MERGE_HEAD: "merge", CHERRY_PICK_HEAD: "cherry-pick", REVERT_HEAD: "revert" };

/** Moves a branch of this clone forward, and updates the checkout that is on it. Either both happen or neither. */
export function fastForward(repo: Repo, branch: string, from: string, to: string): Promise<LocalMove> {
  return withRepositoryLock(repo, () => fastForwardUnderLock(repo, { branch, from, to }));
}

async function fastForwardUnderLock(repo: Repo, move: BranchMove): Promise<LocalMove> {
  const { branch, from, to } = move;
  const ref = headRef(branch);

  const warning = await undoCheckoutUpdate(repo);
  if ((await commitAt(repo.git, ref)) !== from) return { kind: "behind" };

  const checkout = await findCheckoutOn(repo, ref);
  const operation = await findUnfinishedOperation(repo, ref, checkout);
  if (operation) return await inUseOrBehind(repo, move, operation);

  await using update = checkout ? new CheckoutUpdate(repo, checkout, from, to) : null;
  const indexLock = await update?.lockIndex();
  if (indexLock?.kind === "in-use") return await inUseOrBehind(repo, move, indexLock);

  const git = checkout ? gitIn(repo, checkout) : repo.git;
  const prepared = await prepareMove(git, ref, from, to);
  if (prepared.kind === "refused") {
    const advice = "If no other git process is running in the repository, delete the lock file that git names";
    return await inUseOrBehind(repo, move, { kind: "in-use", cause: prepared.cause, advice });
  }
  await using transaction = prepared.move;

  // The locks now keep everybody from switching branches, but somebody may have switched just before.
  const checkoutNow = await findCheckoutOn(repo, ref);
  if (checkoutNow?.path !== checkout?.path) return { kind: "behind" };

  const written = await update?.writeFiles();
  if (written?.kind === "in-use") return await inUseOrBehind(repo, move, written);

  const end = await transaction.commit();
  if (!(await hasMoved(repo, move))) {
    const cause = end.kind === "refused" ? end.cause : "it reported no error";
    throw new Error(`git did not move the branch ${branch}: ${cause}`);
  }

  update?.keep();
  return { kind: "moved", warning };
}

/**
 * Reports what blocked the branch from moving. If the branch has moved anyway, the blocker was probably another process
 * that was moving it, so this returns `behind` and the caller tries again.
 */
async function inUseOrBehind(repo: Repo, { branch, from }: BranchMove, obstacle: Obstacle): Promise<LocalMove> {
  const tip = await commitAt(repo.git, headRef(branch));
  if (tip !== from) return { kind: "behind" };
  return { kind: "in-use", cause: `${obstacle.cause}\n${obstacle.advice}` };
}

async function hasMoved(repo: Repo, { branch, to }: BranchMove): Promise<boolean> {
  const tip = await commitAt(repo.git, headRef(branch));
  if (!tip) return false;
  return hasInHistory(repo.git, tip, to);
}

async function findCheckoutOn(repo: Repo, ref: string): Promise<RegisteredCheckout | undefined> {
  const checkouts = await listCheckouts(repo);
  const checkout = checkouts.find((each) => each.ref === ref);
  if (!checkout) return undefined;

  const folder = await entryAt(checkout.path);
  return folder ? checkout : undefined;
}

/** Finds a rebase, merge, cherry-pick or revert that a person has begun on the branch and not finished. */
async function findUnfinishedOperation(
  repo: Repo,
  ref: string,
  checkout: RegisteredCheckout | undefined,
): Promise<Obstacle | null> {
  // Moving a branch during its rebase would make the rebase fail. A checkout that is rebasing has a detached HEAD, and
  // so does not appear to be on the branch, which is why every checkout is searched.
  for (const { gitDir, path } of await listCheckouts(repo)) {
    for (const folder of ["rebase-merge", "rebase-apply"]) {
      const rebasedRef = await readIfPresent(join(gitDir, folder, "head-name"));
      if (rebasedRef === `${ref}\n`) {
        return {
          kind: "in-use",
          cause: `that branch is being rebased in ${path}.`,
          advice: "Finish or abort the rebase",
        };
      }
    }
  }

  if (!checkout) return null;
  for (const [file, operation] of Object.entries(OPERATION_BY_FILE)) {
    if (await entryAt(join(checkout.gitDir, file))) {
      const cause = `a ${operation} is under way in ${checkout.path}.`;
      return { kind: "in-use", cause, advice: `Finish or abort the ${operation}` };
    }
  }
  return null;
}
