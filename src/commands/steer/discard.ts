import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { TicketBranch } from "../../branch/branch.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { type DiscardResult, RESULT_VERSION } from "../../contract/result.js";
import { listed } from "../../contract/wording.js";
import { recoverFiles } from "../../pipeline/found-files.js";
import { decide } from "../../state/decide/decide.js";
import { readLocalState } from "../../state/read/local-state.js";
import { writeDiscarded } from "../../state/store/discarded.js";
import { setAside, setAsideOnRemote } from "../../state/store/kept-work.js";
import { masked } from "../../state/store/saved-ticket.js";
import { deleteWip, fetchWip, wipOf, wipRef } from "../../state/store/wip.js";
import { projectDirOf } from "../../system/state-folders.js";
import { pruneTranscripts } from "../../workspace/transcripts.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import { contextWithoutAgent } from "../recover.js";
import { withBranch } from "./by-hand.js";
import { restoreCommand } from "./open-tickets.js";
import { type Reopened, reopen, type SteerRequest } from "./reopen.js";

/** The `discard` command. It leaves the remote's branch alone. */
export async function discardCommand(id: string, request: SteerRequest): Promise<DiscardResult> {
  const reopened = await reopen(id, request, () => false);
  const forDiscard = { ...reopened, options: await withoutUnset(reopened) };
  return withBranch(forDiscard, (branch) => discard(branch, reopened));
}

async function discard(branch: TicketBranch, { repo, options, found, caller }: Reopened): Promise<DiscardResult> {
  const { id, branch: name } = found;
  const { reporter, runtime } = branch;
  // For edits that must stay off the branch.
  const reportDir = join(projectDirOf(options, repo.host, repo.commonDir), "bundles");
  await mkdir(reportDir, { recursive: true });
  await recoverFiles(contextWithoutAgent(branch, { github: null, reportDir }), { isTakenOver: true });

  const cleanup = { branch: name, path: branch.workspace.worktree.path, discards: true };
  const trial = await cleanupWorktree(repo, { ...cleanup, dryRun: true });
  if (!trial.removed) throw new UsageError(`${id} was not discarded. ${trial.reason} Put that right, and try again.`);

  const fetched = await fetchInProgress(branch, caller.signal);
  const state = await readLocalState(repo, { id, branch: name, readsRemote: true, readsInProgress: true });
  const plan = decide({ kind: "discard" }, state);

  const commit = plan.local ?? branch.position.tip;
  const ref = await setAside(repo.git, name, commit);
  await writeDiscarded(repo, { ref, saved: masked(branch.saved, runtime.secrets) });
  await discardInProgress(branch, plan.inProgress, fetched, caller.signal);

  const { removed, reason } = await cleanupWorktree(repo, { ...cleanup, warn: (message) => reporter.warn(message) });
  if (!removed) throw new Error(`${id} was not discarded. ${reason}`);
  await pruneTranscripts(options, repo);
  if (plan.remote) await discardRemoteTip(branch, plan.remote, caller.signal);

  const { warnings } = reporter.collected;
  return { version: RESULT_VERSION, id, branch: name, commit, ref, restore: restoreCommand(name, ref), warnings };
}

/** Marks the work on the remote's branch as set aside, here and there, so that no run goes on from it. */
async function discardRemoteTip(
  { repo, spec, reporter }: TicketBranch,
  tip: string,
  signal: AbortSignal,
): Promise<void> {
  const { branch } = spec;
  await setAside(repo.git, branch, tip);
  reporter.warn(`${branch} is still on the remote, with any pull request. Close or delete that yourself.`);

  // Nothing is written to the remote for a ticket that was not to be pushed.
  if (!spec.push) return;
  const error = await setAsideOnRemote(repo, branch, tip, signal).catch(messageOf);
  if (error !== null)
    reporter.warn(
      `Until you delete it, a run in another clone would go on from the discarded work. ${causeOf(error, signal)}`,
    );
}

/** A signal's own message says to run again, but the ticket is discarded all the same. */
function causeOf(error: string, signal: AbortSignal): string {
  return signal.aborted ? "The command was stopped before the remote answered." : error;
}

type Fetched = { kind: "not-needed" } | { kind: "fetched" } | { kind: "failed"; cause: string };

/** A run may have been killed after it pushed its work in progress, and before it took note of that. */
async function fetchInProgress({ repo, spec }: TicketBranch, signal: AbortSignal): Promise<Fetched> {
  const mayHaveAny = spec.push || (await wipOf(repo.git, spec.branch)) !== null;
  if (!repo.remote || !mayHaveAny) return { kind: "not-needed" };

  try {
    await fetchWip(repo, signal);
    return { kind: "fetched" };
  } catch (error) {
    return { kind: "failed", cause: messageOf(error) };
  }
}

/** Sets the remote's work in progress aside there. A run in any clone would otherwise go on from it. */
async function discardInProgress(
  { repo, spec, reporter }: TicketBranch,
  tip: string | null,
  fetched: Fetched,
  signal: AbortSignal,
): Promise<void> {
  const { branch } = spec;
  if (fetched.kind === "not-needed") return;
  // This alone stops the runs of this clone, even if the remote cannot be reached.
  if (tip) await setAside(repo.git, branch, tip);

  const error = fetched.kind === "failed" ? fetched.cause : await deleteWip(repo, branch).catch(messageOf);
  if (error === null) return;
  const cure = tip ? "`offshoot sweep --push` removes it" : "Run the ticket with `--fresh` to set it aside";
  reporter.warn(
    `The remote may still have discarded work at ${wipRef(branch)}, which a run in another clone would go on from. ${cure}. ${causeOf(error, signal)}`,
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
