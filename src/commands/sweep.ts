import { messageOf, UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import { type Cleanup, RESULT_VERSION, type SweepResult, type SweptBranch } from "../contract/result.js";
import { branchOf } from "../contract/ticket.js";
import { type Base, baseName, branchNameOf, requireBase } from "../git/base.js";
import { archive, commitAt, headRef, listRefs, shortName } from "../git/refs/refs.js";
import { deleteExpiredLeases } from "../git/remote/leases.js";
import * as remote from "../git/remote/remote.js";
import { deleteUpload, staleUploads } from "../git/remote/uploads.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connectIfPossible } from "../github/connect.js";
import { pullOfBranch } from "../github/pulls/pulls.js";
import type { Pull } from "../github/schemas.js";
import { killOrphansOf } from "../sandbox/process-tree.js";
import { moveStackedPulls, positionOf } from "../state/github/stacks.js";
import { idsIn } from "../state/store/trailers.js";
import { reapScratch } from "../system/scratch.js";
import { runsDirOf, scratchOf } from "../system/state-folders.js";
import { openRuntime } from "../workspace/runtime.js";
import { pruneTranscripts } from "../workspace/transcripts.js";
import { cleanupWorktree, stays } from "../worktree/cleanup/cleanup.js";
import { proveMerged } from "../worktree/cleanup/merged.js";
import { pruneDiscarded } from "../worktree/discarded.js";
import { importAbandonedCommits } from "../worktree/private-git/import-commits.js";
import { leasesIn } from "../worktree/private-git/lease.js";
import { allRecords, claimUnlessDry, deleteRecord, type WorktreeRecord } from "../worktree/record.js";
import { listCheckouts } from "../worktree/registry.js";
import { type Caller, warnerFor } from "./caller.js";
import { checkRecords, enterClone } from "./clone.js";
import { expireBackups, expireRuns } from "./expire.js";
import { sweepWip } from "./sweep-wip.js";

interface Sweep {
  options: Options;
  repo: Repo;
  caller: Caller;
  dryRun: boolean;
  base: Base;
  /** The base as the remote has it, under `push`. */
  remoteBase: Base | null;
  github: GitHub | null;
}

const RUNNING = stays("busy", "its ticket is running");

/** Removes what Offshoot made, if it is clean and merged, and nothing else. */
export async function sweepCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
  dryRun: boolean,
): Promise<SweepResult> {
  if (!dryRun) await reapScratch(scratchOf(options, caller.host), killOrphansOf);
  if (dryRun) await checkRecords(repo, warnerFor(caller), { dryRun });
  await using _clone = dryRun ? null : await enterClone(repo, warnerFor(caller));
  const base = await requireBase(repo, options.base);
  const remoteBase = options.push ? await fetchBase(repo, base, caller.signal) : null;
  const github = await connectIfPossible(repo, caller.signal);
  const sweep = { options, repo, caller, dryRun, base, remoteBase, github };
  // First, since a branch may be what proves work in progress to be superseded.
  const wip = remoteBase
    ? await sweepWip(repo, remoteBase, { dryRun, github, signal: caller.signal, warn: warnerFor(caller) })
    : [];
  const temporary = remoteBase ? await sweepTemporaryRefs(sweep) : [];
  const branches = [...(await sweepLocal(sweep)), ...(await sweepRemote(sweep))];
  if (!dryRun) await Promise.all([pruneTranscripts(options, repo), pruneDiscarded(repo)]);
  return {
    version: RESULT_VERSION,
    dryRun,
    branches,
    expiredRefs: [...wip, ...temporary, ...(await expireBackups(repo, dryRun))],
    expiredRuns: await expireRuns(runsDirOf(options, repo), dryRun),
  };
}

async function fetchBase(repo: Repo, base: Base, signal: AbortSignal): Promise<Base> {
  if (!repo.remote)
    throw new UsageError(
      `\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Turn \`push\` off.`,
    );
  const branch = remote.branchOfRef(repo, base.ref);
  const commit = await remote
    .deepen(repo, signal)
    .then(() => branch && remote.fetchBranch(repo, branch, signal))
    .catch((cause: unknown) => {
      const message = `The remote cannot be reached: ${messageOf(cause)}\nCheck the token, or turn \`push\` off.`;
      throw new UsageError(message, { cause });
    });
  if (branch && commit) return { ref: remote.trackingRef(repo, branch), commit };
  throw new UsageError(
    `The remote has no branch ${baseName(base)} to compare with. Set \`base\` to a branch that it has.`,
  );
}

/** The refs that a job keeps on the remote only while it signs or lands, if it was killed then. */
async function sweepTemporaryRefs({ repo, caller, dryRun }: Sweep): Promise<string[]> {
  const errors = await deleteExpiredLeases(repo, caller.signal, dryRun);
  for (const ref of await staleUploads(repo, caller.signal))
    errors.set(ref, dryRun ? null : await deleteUpload(repo, ref));
  for (const [ref, error] of errors) if (error !== null) warnerFor(caller)(`${ref} stays on the remote: ${error}`);
  return [...errors].flatMap(([ref, error]) => (error === null ? ref : []));
}

/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }: Sweep, branch: string, tip: string): Promise<boolean> {
  if (!branch.startsWith(options.branchPrefix)) return false;
  const ids = await idsIn(repo.git, tip);
  return ids.some((id) => branchOf(id, options.branchPrefix) === branch);
}

async function sweepLocal(sweep: Sweep): Promise<SweptBranch[]> {
  const { repo, caller } = sweep;
  const found = new Map<string, WorktreeRecord | null>((await allRecords(repo)).map((each) => [each.branch, each]));
  for (const [ref, tip] of await listRefs(repo.git, "refs/heads")) {
    const branch = shortName(ref);
    if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip))) found.set(branch, null);
  }
  const swept: SweptBranch[] = [];
  for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
    if (caller.signal.aborted) break;
    const cleanup = await sweepBranch(sweep, branch, record).catch((error: unknown) =>
      stays("unknown", messageOf(error)),
    );
    if (cleanup) swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
  }
  return swept;
}

async function sweepBranch(sweep: Sweep, branch: string, record: WorktreeRecord | null): Promise<Cleanup | null> {
  const { repo, options, caller, dryRun, remoteBase } = sweep;
  await using claim = await claimUnlessDry(repo, branch, dryRun);
  if (!claim) return RUNNING;
  const path = (await listCheckouts(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
  const keepBranch = record?.madeBranch === false;
  if (path === null && (keepBranch || !(await commitAt(repo.git, headRef(branch))))) {
    if (!dryRun) await deleteRecord(repo, branch);
    return null;
  }
  if (path && !dryRun && (await leasesIn(repo, path)).abandoned.length > 0) {
    await importAbandonedCommits(repo, (await openRuntime(options, caller, repo)).sandbox, path);
  }
  const request = { branch, path, keepBranch, dryRun };
  let cleanup = await cleanupWorktree(repo, { ...request, base: options.base ? sweep.base : undefined });
  // A pull request is merged on the remote, where the local base may not have followed yet.
  if (cleanup.code === "unmerged" && remoteBase)
    cleanup = await cleanupWorktree(repo, { ...request, base: remoteBase });
  const mergedTip = cleanup.code === "unmerged" ? await mergedHeadOf(sweep, branch) : null;
  return mergedTip ? await cleanupWorktree(repo, { ...request, mergedTip }) : cleanup;
}

/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
async function mergedHeadOf({ github, caller }: Sweep, branch: string): Promise<string | null> {
  try {
    const pull = github && (await pullOf(github, branch));
    return pull?.merged_at ? pull.head.sha : null;
  } catch (error) {
    warnerFor(caller)(`The pull requests of ${branch} could not be listed. ${messageOf(error)}`);
    return null;
  }
}

async function sweepRemote(sweep: Sweep): Promise<SweptBranch[]> {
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
  if (proof.kind !== "merged" && (await mergedHeadOf(sweep, branch)) !== tip) return stays(proof.kind, proof.reason);
  const reason =
    proof.kind === "merged" ? `The branch was merged into ${baseName(base)}.` : "Its pull request was merged.";
  const removed: Cleanup = { removed: true, code: "removed", reason };
  const obstacle = await openPullOn(sweep, branch, base);
  if (obstacle) return stays("busy", obstacle.replace(/\.$/, ""));
  if (dryRun) return removed;

  if (proof.kind !== "merged" || proof.by === "content") await archive(repo.git, "backup", branch, tip);
  const error = await remote.deleteRemoteBranch(repo, branch, tip);
  return error === null ? removed : stays("unknown", `the remote did not delete it: ${error}`);
}

/** Deleting a branch closes its open pull request, and those that go into it unless they are retargeted first. */
async function openPullOn({ repo, github, caller, dryRun }: Sweep, branch: string, base: Base): Promise<string | null> {
  if (!github) return null;
  const own = await pullOf(github, branch).catch(messageOf);
  if (typeof own === "string") {
    warnerFor(caller)(
      `${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${own}`,
    );
    return "a pull request may go into it";
  }
  if (own?.state === "open") return `#${own.number} is open for it`;
  const target = own?.merged_at ? (await positionOf(github, own)).baseBranch : branchNameOf(repo, base);
  return moveStackedPulls(github, branch, target, { dryRun });
}

function pullOf(github: GitHub, branch: string): Promise<Pull | undefined> {
  return github.cached(`pull of ${branch}`, () => pullOfBranch(github, branch));
}
