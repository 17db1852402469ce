import { messageOf, UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { RESULT_VERSION, type SweepResult } from "../../contract/result.js";
import { type Base, baseName, requireBase } from "../../git/base.js";
import { deleteExpiredLeases } from "../../git/remote/leases.js";
import * as remote from "../../git/remote/remote.js";
import { deleteUpload, staleUploads } from "../../git/remote/uploads.js";
import type { Repo } from "../../git/repository.js";
import { connectIfPossible } from "../../github/connect.js";
import { killOrphansOf } from "../../sandbox/process-tree.js";
import { pruneDiscarded } from "../../state/store/discarded.js";
import { reapScratch } from "../../system/scratch.js";
import { runsDirOf, scratchOf } from "../../system/state-folders.js";
import { pruneTranscripts } from "../../workspace/transcripts.js";
import { type Caller, warnerFor } from "../caller.js";
import { checkRecords, enterClone } from "../clone.js";
import type { Sweep } from "./context.js";
import { expireBackups, expireRuns } from "./expire.js";
import { sweepInProgress } from "./in-progress.js";
import { sweepLocal } from "./local.js";
import { sweepRemote } from "./remote.js";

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
  const wip = remoteBase ? await sweepInProgress(sweep, remoteBase) : [];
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
