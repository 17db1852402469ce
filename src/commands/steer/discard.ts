import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { TicketBranch } from "../../branch/branch.js";
import type { DiscardResult } from "../../contract/command-results.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { RESULT_VERSION } from "../../contract/result.js";
import { formatList } from "../../contract/wording.js";
import { type PushAnswer, refusalFrom } from "../../git/remote/remote.js";
import { recoverFiles } from "../../pipeline/found-files.js";
import { decide } from "../../state/decide/decide.js";
import { readLocalState } from "../../state/read/local-state.js";
import { writeDiscarded } from "../../state/store/discarded.js";
import { setAside, setAsideOnRemote } from "../../state/store/kept-work.js";
import { maskSavedTicket } from "../../state/store/saved-ticket.js";
import { deleteShownRefs, shownRefsOf } from "../../state/store/shown-refs.js";
import { stopRef, writeStopRef } from "../../state/store/stop-refs.js";
import { deleteWip, fetchWip, wipOf, wipRef } from "../../state/store/wip.js";
import { projectDirOf } from "../../system/state-folders.js";
import { pruneTranscripts } from "../../workspace/transcripts.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import { contextWithoutAgent } from "../recover.js";
import { restoreCommand } from "./open-tickets.js";
import { type Reopened, reopen, type SteerRequest } from "./reopen.js";
import { withBranch } from "./with-branch.js";

type CheckpointFetch = { kind: "not-needed" } | { kind: "fetched" } | { kind: "failed"; cause: string };

/** Runs `offshoot discard`, which sets a ticket's work aside and removes its worktree and its local branch. */
export async function discardCommand(id: string, request: SteerRequest): Promise<DiscardResult> {
  const reopened = await reopen(id, request, { needsOption: () => false });
  const options = await dropUnsetVariables(reopened);
  return withBranch({ ...reopened, options }, (branch) => discard(branch, reopened));
}

async function discard(branch: TicketBranch, { repo, options, found, caller }: Reopened): Promise<DiscardResult> {
  const { id, branch: branchName } = found;
  const { reporter, runtime } = branch;

  // Uncommitted edits that break a rule, as by holding a secret, are not committed. They go to a git bundle here.
  const reportDir = join(projectDirOf(options, repo.host, repo.commonDir), "bundles");
  await mkdir(reportDir, { recursive: true });
  await recoverFiles(contextWithoutAgent(branch, { github: null, reportDir }), { isStartedByHand: true });

  const cleanup = { branch: branchName, path: branch.workspace.worktree.path, discards: true };
  const trial = await cleanupWorktree(repo, { ...cleanup, dryRun: true });
  if (!trial.removed) throw new UsageError(`${id} was not discarded. ${trial.reason} Fix that, and try again.`);

  const fetched = await fetchCheckpoint(branch, caller.signal);
  const state = await readLocalState(repo, { id, branch: branchName, readsRemote: true, readsInProgress: true });
  const plan = decide({ kind: "discard" }, state);

  const commit = plan.local ?? branch.position.tip;
  const ref = await setAside(repo.git, branchName, commit);
  await writeDiscarded(repo, { ref, saved: maskSavedTicket(branch.saved, runtime.secrets) });
  await discardCheckpoint(branch, plan.inProgress, fetched, caller.signal);

  const { removed, reason } = await cleanupWorktree(repo, { ...cleanup, warn: (message) => reporter.warn(message) });
  if (!removed) throw new Error(`${id} was not discarded. ${reason}`);

  await pruneTranscripts(options, repo);
  await forgetStops(branch);
  if (plan.remote) await discardRemoteTip(branch, plan.remote, caller.signal);
  await discardShownFiles(branch, caller.signal);

  const { warnings } = reporter.collected;
  const restore = restoreCommand(branchName, ref);
  return { version: RESULT_VERSION, id, branch: branchName, commit, ref, restore, warnings };
}

/** Deletes the record of the ticket's questions and failures, so that a backlog starts the ticket again. */
async function forgetStops({ repo, spec, reporter }: TicketBranch): Promise<void> {
  const answer = await writeStopRef(repo, spec.branch, null, { push: spec.push }).catch(refusalFrom);
  if (answer.kind === "accepted") return;

  reporter.warn(
    `${stopRef(spec.branch)} stays on the remote, so a backlog may skip this ticket until you run it by name. ${answer.cause}`,
  );
}

/** Deletes from the remote what `show` pushed for the ticket's pull request. */
async function discardShownFiles({ repo, spec, reporter }: TicketBranch, signal: AbortSignal): Promise<void> {
  if (!spec.show || !spec.push) return;

  const answer = await shownRefsOf(repo, spec.branch, signal)
    .then((refs) => deleteShownRefs(repo, refs, signal))
    .catch(refusalFrom);
  if (answer.kind === "accepted") return;

  reporter.warn(
    `The files that \`show\` pushed stay on the remote, until \`offshoot sweep --push\` finds them expired. ${describeCause(answer.cause, signal)}`,
  );
}

/**
 * Records under `refs/offshoot/` that the commit on the remote's branch was discarded, so that no run resumes from it.
 * The remote's branch is not deleted.
 */
async function discardRemoteTip(
  { repo, spec, reporter }: TicketBranch,
  tip: string,
  signal: AbortSignal,
): Promise<void> {
  const { branch } = spec;
  await setAside(repo.git, branch, tip);
  reporter.warn(
    `${branch} is still on the remote, with any pull request. Delete that branch and close its pull request yourself.`,
  );

  // Nothing is written to the remote for a ticket that ran with `push` off.
  if (!spec.push) return;

  const answer = await setAsideOnRemote(repo, branch, tip, signal).catch(refusalFrom);
  if (answer.kind === "accepted") return;

  reporter.warn(
    `The work could not be marked as discarded on the remote. Until you delete ${branch} there, a run in another clone would go on from the discarded work. ${describeCause(answer.cause, signal)}`,
  );
}

/**
 * Returns why the remote could not be updated. After Ctrl-C the usual error says to run the command again, which would
 * mislead, because the ticket is already discarded.
 */
function describeCause(error: string, signal: AbortSignal): string {
  if (signal.aborted) return "The command was stopped before the remote answered.";
  return error;
}

/**
 * Fetches the remote's checkpoints. A run may have been killed after it pushed one, and before it recorded that here.
 */
async function fetchCheckpoint({ repo, spec }: TicketBranch, signal: AbortSignal): Promise<CheckpointFetch> {
  if (!spec.push) {
    const knownCheckpoint = await wipOf(repo.git, spec.branch);
    if (knownCheckpoint === null) return { kind: "not-needed" };
  }
  if (!repo.remote) return { kind: "not-needed" };

  try {
    await fetchWip(repo, signal);
    return { kind: "fetched" };
  } catch (error) {
    return { kind: "failed", cause: messageOf(error) };
  }
}

/** Sets aside the ticket's checkpoint on the remote. Otherwise a run in any clone would resume from it. */
async function discardCheckpoint(
  { repo, spec, reporter }: TicketBranch,
  tip: string | null,
  fetched: CheckpointFetch,
  signal: AbortSignal,
): Promise<void> {
  const { branch } = spec;
  if (fetched.kind === "not-needed") return;

  // Recording the commit as discarded in this clone stops its runs from resuming that work, even if the remote cannot
  // be reached.
  if (tip) await setAside(repo.git, branch, tip);

  let answer: PushAnswer;
  if (fetched.kind === "failed") answer = { kind: "refused", cause: fetched.cause };
  else answer = await deleteWip(repo, branch).catch(refusalFrom);
  if (answer.kind === "accepted") return;

  const advice = tip ? "`offshoot sweep --push` removes it" : "Run the ticket with `--fresh` to set it aside";
  reporter.warn(
    `The remote may still have discarded work at ${wipRef(branch)}, which a run in another clone would go on from. ${advice}. ${describeCause(answer.cause, signal)}`,
  );
}

/**
 * Removes the variables that are not set now from `secrets` and `env`, because `discard` runs none of the project's
 * commands. A secret is still required if there are uncommitted edits, which have to be searched for its value.
 */
async function dropUnsetVariables({ options, repo, found }: Reopened): Promise<Options> {
  const isSet = (name: string): boolean => repo.host.userEnv[name] !== undefined;

  const unsetSecrets = options.secrets.filter((name) => !isSet(name));
  if (unsetSecrets.length > 0) {
    const trial = await cleanupWorktree(repo, { branch: found.branch, path: found.record?.path ?? null, dryRun: true });
    if (trial.code === "dirty") {
      throw new UsageError(
        `${found.id} has unsaved edits, which may hold the value of ${formatList(unsetSecrets)}. Set each of those variables, so that Offshoot can search the edits for its value.`,
      );
    }
  }

  // Variables in `env` that are set are kept, because the edits are also searched for any of their values that looks
  // like a credential.
  return { ...options, env: options.env.filter(isSet), secrets: options.secrets.filter(isSet) };
}
