import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { type DiscardResult, RESULT_VERSION } from "../../contract/result.js";
import { maskSpec } from "../../contract/ticket-spec.js";
import { listed } from "../../contract/wording.js";
import { archive, commitAt, headRef } from "../../git/refs/refs.js";
import { keepRemoteTip, trackingRef } from "../../git/remote/remote.js";
import { recoverFiles } from "../../pipeline/found-files.js";
import { deleteWip, fetchWip, wipOf, wipRef } from "../../state/store/wip.js";
import { projectDirOf } from "../../system/state-folders.js";
import { pruneTranscripts } from "../../workspace/transcripts.js";
import type { Workspace } from "../../workspace/workspace.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import { writeDiscarded } from "../../worktree/discarded.js";
import { contextWithoutAgent } from "../recover.js";
import { withWorkspace } from "./by-hand.js";
import { restoreCommand } from "./open-tickets.js";
import { type Reopened, reopen, type SteerRequest } from "./reopen.js";

/** The `discard` command. It leaves the remote's branch alone. */
export async function discardCommand(id: string, request: SteerRequest): Promise<DiscardResult> {
  const reopened = await reopen(id, request, () => false);
  const { repo, options, found } = reopened;
  const { branch } = found;
  return withWorkspace({ ...reopened, options: await withoutUnset(reopened) }, async (workspace) => {
    // For edits that must stay off the branch.
    const reportDir = join(projectDirOf(options, repo.host, repo.commonDir), "bundles");
    await mkdir(reportDir, { recursive: true });
    await recoverFiles(contextWithoutAgent(workspace, { github: null, reportDir }), { isTakenOver: true });

    const tip = (await commitAt(repo.git, headRef(branch))) ?? workspace.start;
    const cleanup = { branch, path: workspace.worktree.path, discards: true };
    const trial = await cleanupWorktree(repo, { ...cleanup, dryRun: true });
    if (!trial.removed)
      throw new UsageError(`${found.id} was not discarded. ${trial.reason} Put that right, and try again.`);
    const ref = await archive(repo.git, "kept", branch, tip);
    await writeDiscarded(repo, { ref, spec: maskSpec(workspace.spec, workspace.runtime.secrets) });
    await discardWip(workspace, request.caller.signal);
    const warn = (message: string): void => workspace.reporter.warn(message);
    const { removed, reason } = await cleanupWorktree(repo, { ...cleanup, warn });
    if (!removed) throw new Error(`${found.id} was not discarded. ${reason}`);
    await pruneTranscripts(options, repo);

    await discardRemoteTip(workspace, request.caller.signal);
    const { warnings } = workspace.reporter.collected;
    return {
      version: RESULT_VERSION,
      id: found.id,
      branch,
      commit: tip,
      ref,
      restore: restoreCommand(branch, ref),
      warnings,
    };
  });
}

/** Marks the work on the remote's branch with a `kept` ref, here and there, so that no run goes on from it. */
async function discardRemoteTip({ repo, spec, reporter }: Workspace, signal: AbortSignal): Promise<void> {
  const { branch } = spec;
  const tip = await commitAt(repo.git, trackingRef(repo, branch));
  if (!tip) return;

  await archive(repo.git, "kept", branch, tip);
  reporter.warn(`${branch} is still on the remote, with any pull request. Close or delete that yourself.`);

  // Nothing is written to the remote for a ticket that was not to be pushed.
  if (!spec.push) return;
  const error = await keepRemoteTip(repo, branch, tip, signal).catch(messageOf);
  if (error !== null)
    reporter.warn(`Until you delete it, a run in another clone would go on from the discarded work. ${error}`);
}

/** Moves the remote's work in progress to a `kept` ref there. A run in any clone would otherwise go on from it. */
async function discardWip({ repo, spec, reporter }: Workspace, signal: AbortSignal): Promise<void> {
  const { branch } = spec;
  const lastSeen = await wipOf(repo.git, branch);
  if (!repo.remote || (!spec.push && !lastSeen)) return;

  // A run may have been killed after its push, and before it took note of that.
  const fetchError = await fetchWip(repo, signal).then(() => null, messageOf);
  const wip = await wipOf(repo.git, branch);
  // This alone stops the runs of this clone, even if the remote cannot be reached.
  if (wip) await archive(repo.git, "kept", branch, wip);

  const error = fetchError ?? (await deleteWip(repo, branch).catch(messageOf));
  if (error === null) return;
  const cure = wip ? "`offshoot sweep --push` removes it" : "Run the ticket with `--fresh` to set it aside";
  reporter.warn(
    `The remote may still have discarded work at ${wipRef(branch)}, which a run in another clone would go on from. ${cure}. ${error}`,
  );
}

/** Nothing of the project's runs, so a variable is asked for only if unsaved edits must be searched for its value. */
async function withoutUnset({ options, repo, found }: Reopened): Promise<Options> {
  const unset = options.secrets.filter((name) => repo.host.userEnv[name] === undefined);
  const trial = { branch: found.branch, path: found.record?.path ?? null, dryRun: true };
  if (unset.length > 0 && (await cleanupWorktree(repo, trial)).code === "dirty")
    throw new UsageError(
      `${found.id} has unsaved edits, which may hold the value of ${listed(unset)}. Set that, so that they can be searched for it.`,
    );
  // What `env` passes may look like a credential.
  const env = options.env.filter((name) => repo.host.userEnv[name] !== undefined);
  return { ...options, env, secrets: options.secrets.filter((name) => !unset.includes(name)) };
}
