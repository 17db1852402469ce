import { join } from "node:path";
import { hasInHistory } from "../../git/history/history.js";
import { prepareMove } from "../../git/refs/ref-transaction.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { exclusively, gitIn, type Repo } from "../../git/repository.js";
import { entryAt, readIfPresent } from "../../system/files.js";
import { listCheckouts, type Registered } from "../../worktree/registry.js";
import { CheckoutUpdate, undoUpdate } from "./checkout-update.js";

export type LocalMove =
  | { kind: "moved"; warning: string | null }
  /** Somebody else moved the branch first. */
  | { kind: "behind" }
  /** A checkout of the branch is in the way. The cause ends with what to do. */
  | { kind: "in-use"; cause: string };

const PAUSED = { MERGE_HEAD: "merge", CHERRY_PICK_HEAD: "cherry-pick", REVERT_HEAD: "revert" };

/** Moves a branch of this clone forward, and with it the checkout that is on it: wholly, or not at all. */
export function fastForward(repo: Repo, branch: string, from: string, to: string): Promise<LocalMove> {
  const ref = headRef(branch);
  const inUse = async (cause: string): Promise<LocalMove> =>
    (await commitAt(repo.git, ref)) === from ? { kind: "in-use", cause } : { kind: "behind" };

  return exclusively(repo, async (): Promise<LocalMove> => {
    const warning = await undoUpdate(repo);
    if ((await commitAt(repo.git, ref)) !== from) return { kind: "behind" };
    const checkout = await checkoutOn(repo, ref);
    const paused = await pausedOn(repo, ref, checkout);
    if (paused) return await inUse(`${paused}.\nFinish or abort that`);

    await using update = checkout ? new CheckoutUpdate(repo, checkout, from, to) : null;
    const lockedOut = await update?.lockIndex();
    if (lockedOut) return await inUse(lockedOut);
    const prepared = await prepareMove(checkout ? gitIn(repo, checkout) : repo.git, ref, from, to);
    if (typeof prepared === "string")
      return await inUse(`${prepared}\nIf no git is at work there, delete the lock file`);
    await using move = prepared;
    // Nobody can switch branches from here on, but somebody may just have.
    if ((await checkoutOn(repo, ref))?.path !== checkout?.path) return { kind: "behind" };

    const refusal = await update?.writeFiles();
    if (refusal) return await inUse(refusal);
    const complaint = await move.commit();
    const tip = await commitAt(repo.git, ref);
    if (!tip || !(await hasInHistory(repo.git, tip, to))) throw new Error(`${branch} did not move: ${complaint}`);
    update?.keep();
    return { kind: "moved", warning };
  });
}

async function checkoutOn(repo: Repo, ref: string): Promise<Registered | undefined> {
  const checkout = (await listCheckouts(repo)).find((each) => each.ref === ref);
  return checkout && (await entryAt(checkout.path)) ? checkout : undefined;
}

async function pausedOn(repo: Repo, ref: string, checkout: Registered | undefined): Promise<string | null> {
  for (const { gitDir, path } of await listCheckouts(repo)) {
    // A rebase detaches HEAD, and fails at its end if the branch has moved.
    for (const folder of ["rebase-merge", "rebase-apply"])
      if ((await readIfPresent(join(gitDir, folder, "head-name"))) === `${ref}\n`)
        return `it is being rebased in ${path}`;
  }
  for (const [name, operation] of Object.entries(PAUSED))
    if (checkout && (await entryAt(join(checkout.gitDir, name))))
      return `a ${operation} is under way in ${checkout.path}`;
  return null;
}
