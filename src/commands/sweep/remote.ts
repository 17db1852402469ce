import type { SweptBranch } from "../../contract/command-results.js";
import type { Cleanup } from "../../contract/result.js";
import { type Base, baseName } from "../../git/base.js";
import { headRef, shortName } from "../../git/refs/refs.js";
import * as remote from "../../git/remote/remote.js";
import { retargetStackedPulls } from "../../state/github/stacks.js";
import { proveMerged } from "../../state/read/merged.js";
import { claimUnlessDryRun } from "../../state/store/claims.js";
import { backUp } from "../../state/store/kept-work.js";
import type { TicketState } from "../../state/ticket-state.js";
import { notRemoved } from "../../worktree/cleanup/cleanup.js";
import { createWarner } from "../caller.js";
import { findMergedHead, isTicketBranch, readBranchState, STAYS_WHILE_RUNNING, type Sweep } from "./context.js";

/** Deletes Offshoot's merged branches from the remote, and says what became of each branch. */
export async function sweepRemote(sweep: Sweep): Promise<SweptBranch[]> {
  const { repo, options, caller, remoteBase } = sweep;
  if (!remoteBase) return [];

  const refs = await remote.remoteRefs(repo, `${headRef(options.branchPrefix)}*`);
  const swept: SweptBranch[] = [];
  for (const ref of refs.keys()) {
    if (caller.signal.aborted) break;

    const branch = shortName(ref);
    const tip = await remote.fetchBranch(repo, branch);
    const isBase = remote.trackingRef(repo, branch) === remoteBase.ref;
    if (!tip || isBase) continue;
    if (!(await isTicketBranch(sweep, branch, tip))) continue;

    const cleanup = await sweepRemoteBranch(sweep, branch, tip, remoteBase);
    swept.push({ branch, where: "remote", worktreePath: null, ...cleanup });
  }
  return swept;
}

async function sweepRemoteBranch(sweep: Sweep, branch: string, tip: string, base: Base): Promise<Cleanup> {
  const { repo, dryRun } = sweep;
  await using claim = await claimUnlessDryRun(repo, branch, dryRun);
  if (!claim) return STAYS_WHILE_RUNNING;

  const proof = await proveMerged(repo, tip, base);
  const state = await readBranchState(sweep, branch);

  let reason = `The branch was merged into ${baseName(base)}.`;
  if (proof.kind !== "merged") {
    if (findMergedHead(sweep, branch, state) !== tip) return notRemoved(proof.kind, proof.reason);
    reason = "Its pull request was merged.";
  }

  const pulls = await protectOpenPulls(sweep, branch, state);
  if (pulls.kind === "blocked") return notRemoved("busy", pulls.why.replace(/\.$/, ""));

  const removed: Cleanup = { removed: true, code: "removed", reason };
  if (dryRun) return removed;

  const mayLoseCommits = proof.kind !== "merged" || proof.by === "content";
  if (mayLoseCommits) await backUp(repo.git, branch, tip);

  const deletion = await remote.deleteRemoteBranch(repo, branch, tip);
  if (deletion.kind === "refused") return notRemoved("unknown", `the remote did not delete it: ${deletion.cause}`);
  return removed;
}

/**
 * Makes sure that deleting a branch closes no pull request. GitHub would close the branch's own open pull request, and
 * those that are stacked on the branch, so the stacked ones are retargeted here.
 */
async function protectOpenPulls(
  { github, caller, dryRun }: Sweep,
  branch: string,
  { pull, place }: TicketState,
): Promise<{ kind: "safe" } | { kind: "blocked"; why: string }> {
  if (!github) return { kind: "safe" };

  if (pull?.status === "unreadable") {
    const warn = createWarner(caller);
    warn(`${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${pull.cause}`);
    return { kind: "blocked", why: "an open pull request may have it as its base" };
  }
  if (pull?.status === "open") return { kind: "blocked", why: `#${pull.number} is open for it` };

  const newBase = pull?.status === "merged" ? pull.mergedInto : place.baseName;
  const retarget = await retargetStackedPulls(github, branch, newBase, { dryRun });
  if (retarget.kind === "refused") return { kind: "blocked", why: retarget.message };
  return { kind: "safe" };
}
