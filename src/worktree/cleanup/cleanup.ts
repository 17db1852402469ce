import { rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasCode, messageOf, type Warn } from "../../contract/errors.js";
import type { Cleanup } from "../../contract/result.js";
import { listed } from "../../contract/wording.js";
import { type Base, baseName, findBase } from "../../git/base.js";
import { changeRefs } from "../../git/batch/ref-changes.js";
import { commitAt, headRef, shortName } from "../../git/refs/refs.js";
import { type Checkout, exclusively, type Repo } from "../../git/repository.js";
import { type MergeProof, proveMerged } from "../../state/read/merged.js";
import { keepingRef, keptOn } from "../../state/store/kept-work.js";
import { deleteRecord, readRecord, type WorktreeRecord } from "../../state/store/record.js";
import { grantAccessToTree } from "../../system/access.js";
import { entryAt } from "../../system/files.js";
import { type TempFolder, tempFolder } from "../../system/scratch.js";
import { worthKeeping } from "../left-out/find.js";
import { keepFiles } from "../left-out/keep.js";
import { untrackedTops } from "../left-out/walk.js";
import { dropLeases, leasesIn } from "../private-git/lease.js";
import { listCheckouts, type Registered, removeEmptyParents, TRASH, unregister } from "../registry.js";
import { editsInHalfMade } from "../stray-edits.js";
import { hiddenWorkIn, pausedOperation, workIn } from "./dirty-check.js";

export interface CleanupRequest {
  branch: string;
  /** Null to clean up a branch that has no worktree. */
  path: string | null;
  /** Default: the base that the worktree was made from, else HEAD. */
  base?: Base;
  /** A tip that is known to be merged, as the head of a merged pull request is. */
  mergedTip?: string;
  /** Takes the folder over, in place of its deletion, and says whether it did. */
  reuse?(checkout: Checkout): Promise<boolean>;
  force?: boolean;
  /** Set if the caller keeps the branch's commits on a ref, so that it need not be merged. It still has to be clean. */
  discards?: boolean;
  keepBranch?: boolean;
  dryRun?: boolean;
  /** Is told where files were kept, which the reason says too. */
  warn?: Warn;
}

export function stays(code: Exclude<Cleanup["code"], "removed">, why: string): Cleanup {
  return { removed: false, code, reason: `It stays: ${why}.` };
}

/** Removes a worktree and its branch if that loses nothing. The caller holds the branch's claim. */
export async function cleanupWorktree(repo: Repo, request: CleanupRequest): Promise<Cleanup> {
  try {
    return await proveAndRemove(repo, request);
  } catch (error) {
    return stays("unknown", messageOf(error));
  }
}

async function proveAndRemove(repo: Repo, request: CleanupRequest): Promise<Cleanup> {
  const { branch, path, force } = request;
  const [checkouts, record, tip] = await Promise.all([
    listCheckouts(repo),
    readRecord(repo, branch),
    commitAt(repo.git, headRef(branch)),
  ]);
  const checkout = checkouts.find((each) => each.path === path);
  if (path !== null && !checkout) {
    return { removed: false, code: "missing", reason: `${path} is not a worktree of this repository.` };
  }
  const obstacle = await obstacleTo(repo, branch, checkout, checkouts);
  if (obstacle) return obstacle;

  const hasFolder = Boolean(checkout && (await entryAt(checkout.path)));
  const base = request.base ?? (await baseOf(repo, record, tip));
  const proof: MergeProof =
    tip === request.mergedTip ? { kind: "merged", by: "content" } : await proveBranch(repo, branch, tip, base);
  const ownRecord = record?.path === path ? record : null;
  const untracked = checkout && hasFolder && !force ? await untrackedIn(repo, checkout, ownRecord) : [];
  if (!force) {
    const work = await unsavedWork(repo, request, checkout, { hasFolder, untracked }, ownRecord);
    if (work) return stays("dirty", work);
    if (proof.kind !== "merged" && !request.discards) return stays(proof.kind, proof.reason);
  }

  const keepsBranch = request.keepBranch || base?.ref === headRef(branch);
  const hasOwnCommits = !record || tip !== record.base.commit;
  const merged = base && (hasOwnCommits ? `The branch was merged into ${baseName(base)}.` : "The branch held no work.");
  const notes = [(proof.kind === "merged" && merged) || "The worktree was removed by force."];
  const ending = (): Cleanup =>
    checkout && !hasFolder
      ? { removed: false, code: "missing", reason: `The worktree's folder was already gone. ${notes.join(" ")}` }
      : { removed: true, code: "removed", reason: notes.join(" ") };
  const files = checkout ? await worthKeeping(checkout.path, ownRecord, untracked) : [];
  if (request.dryRun) {
    if (files.length > 0) notes.push(`These files would be kept: ${listed(files.map((file) => file.path))}.`);
    return ending();
  }
  if (checkout && files.length > 0) {
    const kept = await keepFiles(repo, { path: checkout.path, branch }, files);
    notes.push(kept);
    request.warn?.(kept);
  }

  // Without ancestry in a lasting ref, the branch is all that holds its commits.
  const isHeld = proof.kind === "merged" && proof.by === "ancestry" && (base?.ref || !hasOwnCommits);
  const backup =
    tip && !keepsBranch && !isHeld
      ? keepingRef(proof.kind === "merged" && !request.discards ? "backup" : "kept", branch, tip)
      : null;
  if (backup) notes.push(`Its commits are kept at ${backup}.`);
  if (!(await remove(repo, { branch, tip, checkout, hasFolder, keepsBranch, backup, reuse: request.reuse }))) {
    return stays("busy", "its branch moved while it was being checked");
  }
  return ending();
}

/** What not even `--force` overrides. */
async function obstacleTo(
  repo: Repo,
  branch: string,
  checkout: Registered | undefined,
  all: Registered[],
): Promise<Cleanup | null> {
  if (checkout?.isMain) return stays("unknown", "it is the main checkout");
  if (checkout?.path === repo.path)
    return stays("unknown", "it is the checkout that `repo` names; set `repo` to another one");
  if (checkout?.ref && checkout.ref !== headRef(branch))
    return stays("unknown", `it is on ${shortName(checkout.ref)}, not ${branch}`);
  const elsewhere = all.find((other) => other !== checkout && other.ref === headRef(branch));
  if (elsewhere) return stays("busy", `its branch is checked out at ${elsewhere.path}`);
  if (!checkout) return null;
  if (await entryAt(join(checkout.gitDir, "locked")))
    return stays("busy", "it is locked; `git worktree unlock` unlocks it");
  return (await leasesIn(repo, checkout.path)).active.length > 0 ? stays("busy", "an agent is working in it") : null;
}

async function baseOf(repo: Repo, record: WorktreeRecord | null, tip: string | null): Promise<Base | null> {
  if (record && !record.base.ref && tip === record.base.commit) return record.base;
  return (record?.base.ref && (await findBase(repo, record.base.ref))) || findBase(repo);
}

async function proveBranch(repo: Repo, branch: string, tip: string | null, base: Base | null): Promise<MergeProof> {
  if (!tip) return { kind: "unknown", reason: `there is no branch ${branch}` };
  if (!base) return { kind: "unknown", reason: "there is no base to measure it against" };
  if (base.ref === headRef(branch))
    return { kind: "unknown", reason: `${branch} is itself the base; name another base` };
  return proveMerged(repo, tip, base);
}

/** In a clean worktree, these are ignored or were made by `setup`. */
function untrackedIn(repo: Repo, checkout: Checkout, record: WorktreeRecord | null): Promise<string[]> {
  // With a half-written index, tracked files would seem untracked.
  return untrackedTops(repo, checkout, record?.state === "filling" ? "ignored" : "all");
}

async function unsavedWork(
  repo: Repo,
  { branch, discards }: CleanupRequest,
  checkout: Registered | undefined,
  { hasFolder, untracked }: { hasFolder: boolean; untracked: readonly string[] },
  record: WorktreeRecord | null,
): Promise<string | null> {
  if (!checkout) return null;
  const aside = [...(await keptOn(repo.git, "side", branch)).keys()];
  if (aside.length > 0 && !discards)
    return `the agent left a stash or side branch at ${listed(aside)}; \`git update-ref -d\` drops it`;
  if ((await leasesIn(repo, checkout.path)).abandoned.length > 0) {
    return "a killed run left an agent's work in it; use `run` or `dispatch` there again to recover that";
  }
  if (!hasFolder) return hiddenWorkIn(repo, checkout);
  if (record?.state !== "filling") {
    const look = (): Promise<string | null> =>
      workIn(repo, checkout, record?.leftovers.files ?? [], { hasUntracked: untracked.length > 0 });
    // A folder that an agent has made unreadable may hold nothing but ignored files.
    return look().catch((error: unknown) =>
      record && hasCode(error, "EACCES") ? grantAccessToTree(checkout.path).then(look) : Promise.reject(error),
    );
  }
  // Its files and its index are half written, which is nobody's work.
  const edits = await editsInHalfMade(repo, checkout, record);
  return edits ? `it has uncommitted changes (${listed(edits.paths)})` : pausedOperation(checkout);
}

interface Removal extends Pick<CleanupRequest, "reuse"> {
  branch: string;
  tip: string | null;
  checkout: Registered | undefined;
  hasFolder: boolean;
  keepsBranch: boolean;
  backup: string | null;
}

/** False if the branch has moved since the proof, and then nothing is removed. */
async function remove(repo: Repo, removal: Removal): Promise<boolean> {
  const { branch, tip, checkout, hasFolder, keepsBranch, backup, reuse } = removal;
  const bin = checkout && join(dirname(checkout.path), TRASH);
  let trash: TempFolder | undefined;
  const isUnmoved = await exclusively(repo, async () => {
    if ((await commitAt(repo.git, headRef(branch))) !== tip) return false;
    if (checkout && bin && hasFolder && !(await reuse?.(checkout))) {
      // Moved aside in one step, so that a kill cannot leave half a worktree, and deleted outside the lock.
      trash = await tempFolder(bin);
      await rename(checkout.path, join(trash.path, "worktree"));
    }
    if (checkout) await Promise.all([unregister(repo, checkout), dropLeases(repo, checkout.path)]);
    const backups = backup ? [{ ref: backup, to: tip }] : [];
    if (tip && !keepsBranch) await changeRefs(repo.git, ...backups, { ref: headRef(branch), from: tip, to: null });
    return true;
  });
  if (!isUnmoved) return false;
  await trash?.[Symbol.asyncDispose]();
  if (bin) await exclusively(repo, () => removeEmptyParents(repo, bin));
  // Last, since it leads the next run to whatever a kill leaves.
  await deleteRecord(repo, branch);
  return true;
}
