import type { Cleanup, SweptBranch } from "../../contract/result.js";
import { type Base, baseName } from "../../git/base.js";
import { headRef, shortName } from "../../git/refs/refs.js";
import * as remote from "../../git/remote/remote.js";
import { moveStackedPulls } from "../../state/github/stacks.js";
import { proveMerged } from "../../state/read/merged.js";
import { claimUnlessDry } from "../../state/store/claims.js";
import { backUp } from "../../state/store/kept-work.js";
import type { TicketState } from "../../state/ticket-state.js";
import { stays } from "../../worktree/cleanup/cleanup.js";
import { warnerFor } from "../caller.js";
import { isTicketBranch, mergedHeadIn, RUNNING, type Sweep, stateOfBranch } from "./context.js";

export async function sweepRemote(sweep: Sweep): Promise<SweptBranch[]> {
  const { repo, options, caller, remoteBase } = sweep;
  if (!remoteBase) return [];
  const swept: SweptBranch[] = [];
  for (const ref of (await remote.remoteRefs(repo, `${headRef(options.branchPrefix)}*`)).keys()) {
    if (caller.signal.aborted) break;
    const branch = shortName(ref);
    const tip = await remote.fetchBranch(repo, branch);
    if (!tip || remote.trackingRef(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
      continue;
    const cleanup = await sweepRemoteBranch(sweep, branch, tip, remoteBase);
    swept.push({ branch, where: "remote", worktreePath: null, ...cleanup });
  }
  return swept;
}

async function sweepRemoteBranch(sweep: Sweep, branch: string, tip: string, base: Base): Promise<Cleanup> {
  const { repo, dryRun } = sweep;
  await using claim = await claimUnlessDry(repo, branch, dryRun);
  if (!claim) return RUNNING;
  const proof = await proveMerged(repo, tip, base);
  const state = await stateOfBranch(sweep, branch);
  if (proof.kind !== "merged" && mergedHeadIn(sweep, branch, state) !== tip) return stays(proof.kind, proof.reason);

  const reason =
    proof.kind === "merged" ? `The branch was merged into ${baseName(base)}.` : "Its pull request was merged.";
  const removed: Cleanup = { removed: true, code: "removed", reason };
  const obstacle = await openPullOn(sweep, branch, state);
  if (obstacle) return stays("busy", obstacle.replace(/\.$/, ""));
  if (dryRun) return removed;

  if (proof.kind !== "merged" || proof.by === "content") await backUp(repo.git, branch, tip);
  const error = await remote.deleteRemoteBranch(repo, branch, tip);
  return error === null ? removed : stays("unknown", `the remote did not delete it: ${error}`);
}

/** Deleting a branch closes its open pull request, and those that go into it unless they are retargeted first. */
async function openPullOn(
  { github, caller, dryRun }: Sweep,
  branch: string,
  state: TicketState,
): Promise<string | null> {
  const { pull, place } = state;
  if (!github) return null;
  if (pull?.status === "unreadable") {
    warnerFor(caller)(
      `${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${pull.cause}`,
    );
    return "a pull request may go into it";
  }
  if (pull?.status === "open") return `#${pull.number} is open for it`;
  return moveStackedPulls(github, branch, pull?.status === "merged" ? pull.mergedInto : place.baseName, { dryRun });
}
