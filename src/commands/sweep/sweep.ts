import type { SweepResult } from "../../contract/command-results.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { RESULT_VERSION } from "../../contract/result.js";
import { type Base, baseName, requireBase } from "../../git/base.js";
import { deleteExpiredLeases } from "../../git/remote/leases.js";
import * as remote from "../../git/remote/remote.js";
import { ACCEPTED } from "../../git/remote/remote.js";
import { deleteUpload, listStaleUploads } from "../../git/remote/uploads.js";
import type { Repo } from "../../git/repository.js";
import { connectIfPossible } from "../../github/connect.js";
import { killOrphansOf } from "../../sandbox/process-tree.js";
import { pruneDiscarded } from "../../state/store/discarded.js";
import { deleteAbandonedTempFolders } from "../../system/scratch.js";
import { runsDirOf, scratchDirOf } from "../../system/state-folders.js";
import { pruneTranscripts } from "../../workspace/transcripts.js";
import { type Caller, createWarner } from "../caller.js";
import { checkRecords, enterClone } from "../clone.js";
import { sweepCheckpoints } from "./checkpoints.js";
import type { Sweep } from "./context.js";
import { expireBackups, expireRuns } from "./expire.js";
import { sweepLocal } from "./local.js";
import { sweepRemote } from "./remote.js";
import { sweepShownRefs } from "./shown-refs.js";
import { sweepLabels, sweepStopRecords } from "./stop-records.js";

/**
 * Runs `offshoot sweep`. It removes only what Offshoot made, and only if that is merged and has no uncommitted edits.
 */
export async function sweepCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
  dryRun: boolean,
): Promise<SweepResult> {
  await using _clone = await prepareClone(options, repo, caller, dryRun);

  const base = await requireBase(repo, options.base);
  let remoteBase: Base | null = null;
  if (options.push) remoteBase = await fetchBase(repo, base, caller.signal);

  const github = await connectIfPossible(repo, caller.signal);
  const sweep = { options, repo, caller, dryRun, base, remoteBase, github };

  const expiredRefs: string[] = [];
  if (remoteBase) {
    // Checkpoints, which are pushed commits of unfinished work, are deleted first. One may be known to be obsolete only
    // because its ticket's branch has newer work, and that branch may be deleted below.
    const checkpoints = await sweepCheckpoints(sweep, remoteBase);
    const temporaryRefs = await sweepTemporaryRefs(sweep);
    const shownRefs = await sweepShownRefs(sweep);
    expiredRefs.push(...checkpoints, ...temporaryRefs, ...shownRefs);
  }

  const stopRecords = await sweepStopRecords(sweep);
  await sweepLabels(sweep);

  const localBranches = await sweepLocal(sweep);
  const remoteBranches = await sweepRemote(sweep);
  if (!dryRun) await Promise.all([pruneTranscripts(options, repo), pruneDiscarded(repo)]);

  const expiredBackups = await expireBackups(repo, dryRun);
  const expiredRuns = await expireRuns(runsDirOf(options, repo), dryRun);
  return {
    version: RESULT_VERSION,
    dryRun,
    branches: [...localBranches, ...remoteBranches],
    expiredRefs: [...expiredRefs, ...stopRecords, ...expiredBackups],
    expiredRuns,
  };
}

/** Cleans up after killed commands. A dry run changes nothing, and only warns of damaged records. */
async function prepareClone(
  options: Options,
  repo: Repo,
  caller: Caller,
  dryRun: boolean,
): Promise<AsyncDisposable | null> {
  const warn = createWarner(caller);
  if (dryRun) {
    await checkRecords(repo, warn, { dryRun });
    return null;
  }

  await deleteAbandonedTempFolders(scratchDirOf(options, caller.host), killOrphansOf);
  return await enterClone(repo, warn);
}

async function fetchBase(repo: Repo, base: Base, signal: AbortSignal): Promise<Base> {
  if (!repo.remote) {
    throw new UsageError(
      `\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Turn \`push\` off.`,
    );
  }

  const branch = remote.branchOfRef(repo, base.ref);
  try {
    await remote.unshallow(repo, signal);
    if (branch) {
      const commit = await remote.fetchBranch(repo, branch, signal);
      if (commit) return { ref: remote.trackingRef(repo, branch), commit };
    }
  } catch (cause) {
    const message = `The remote cannot be reached: ${messageOf(cause)}\nCheck the token, or turn \`push\` off.`;
    throw new UsageError(message, { cause });
  }

  throw new UsageError(
    `The remote has no branch ${baseName(base)} to compare with. Set \`base\` to a branch that it has.`,
  );
}

/**
 * A run pushes temporary refs while it has GitHub sign a commit or holds the lock for merging. This deletes those that
 * killed runs left on the remote, and returns their names.
 */
async function sweepTemporaryRefs({ repo, caller, dryRun }: Sweep): Promise<string[]> {
  const answersByRef = await deleteExpiredLeases(repo, caller.signal, dryRun);
  for (const ref of await listStaleUploads(repo, caller.signal)) {
    if (dryRun) answersByRef.set(ref, ACCEPTED);
    else answersByRef.set(ref, await deleteUpload(repo, ref));
  }

  const warn = createWarner(caller);
  const removed: string[] = [];
  for (const [ref, answer] of answersByRef) {
    if (answer.kind === "accepted") removed.push(ref);
    else warn(`${ref} stays on the remote: ${answer.cause}`);
  }
  return removed;
}
