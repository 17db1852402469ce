// The commands `continue` and `check` each start a run of one ticket that has run before.

import { UsageError } from "../../contract/errors.js";
import { optionSpec } from "../../contract/options/options.js";
import { feedbackRequestFor, type WorkRequest } from "../../contract/request.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { MASK } from "../../contract/secrets.js";
import { deliveryRules } from "../../contract/target.js";
import type { Ticket } from "../../contract/ticket.js";
import { connectIfPossible, connectToGitHub } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import type { WithExitCode } from "../caller.js";
import { type RunExtension, runCommand } from "../run.js";
import { claimReopened } from "./claim.js";
import { refusePlaceholder } from "./next-command.js";
import { lastOwnCommit } from "./open-tickets.js";
import { type Reopened, reopen, type SteerRequest } from "./reopen.js";
import { readTicketAgain } from "./reread-ticket.js";

const NO_SAVED_OPTIONS =
  "This ticket has no saved options, since its record was damaged or an earlier version of Offshoot ran it. This run uses only the settings file and the flags of this command.";

/** Runs `offshoot continue`, which gives the ticket's agent a person's feedback or answer. */
export async function continueCommand(
  id: string,
  feedback: string,
  request: SteerRequest,
): Promise<WithExitCode<RunResult>> {
  refusePlaceholder(feedback);
  const reopened = await reopen(id, request, { needsOption: () => true });
  const ticket = await readCurrentTicket(reopened);

  if (!hasSavedOptions(reopened) && !ticket.file && !ticket.body) {
    ticket.warnings.push(
      "Only the title of this ticket was saved, so the agent is told nothing but that title and your feedback.",
    );
  }

  const withFeedback = { ...ticket, hasNewFeedback: true, feedback: [...(ticket.feedback ?? []), feedback] };
  return runAgain(reopened, withFeedback, feedbackRequestFor(ticket, "continue", reopened.options.fresh));
}

/** Runs `offshoot check`, which checks and delivers the ticket's files without calling the agent. */
export async function checkCommand(id: string, request: SteerRequest): Promise<WithExitCode<RunResult>> {
  refusePlaceholder(request.given.verify);
  const reopened = await reopen(id, request, { needsOption: (key) => optionSpec(key).group !== "Agent" });
  const ticket = await readCurrentTicket(reopened);

  if (ticket.hasNewFeedback) {
    ticket.warnings.push("No agent has finished acting on your last feedback. The files are checked as they are.");
  }

  const savedTicket = reopened.found.saved?.spec.ticket ?? ticket;
  if (ticket.file && hasTaskChanged(savedTicket, ticket)) {
    ticket.warnings.push(
      "The task has changed since its agent worked on it. If the files pass the checks, the changed task counts as done.",
    );
  }

  // The `--test-proof` flag of `offshoot check` overrides the `test-proof` setting in the ticket's file.
  const testProof = request.given.testProof ? undefined : ticket.testProof;
  return runAgain(reopened, { ...ticket, testProof }, { kind: "check" });
}

function hasSavedOptions({ found }: Reopened): boolean {
  return Boolean(found.saved?.spec.options);
}

function hasTaskChanged(saved: Ticket, current: Ticket): boolean {
  if (saved.title !== current.title) return true;
  // Secrets are masked before a ticket's text is saved. Such a saved text always differs from the file, so the
  // difference does not mean that the task was edited.
  return saved.body !== current.body && !saved.body.includes(MASK);
}

/** Reads the ticket as it is now. A ticket on a pull request is fetched from GitHub, since its head may have moved. */
async function readCurrentTicket(reopened: Reopened): Promise<Ticket> {
  const { repo, options, caller } = reopened;
  const local = await readTicketAgain(reopened);
  const pullNumber = local.github?.pull?.number;
  if (pullNumber === undefined) return local;

  const github = await connectToGitHub(repo, "A ticket on a pull request", caller.signal);
  const { pullTicket } = await import("../../tickets/github/pull-request.js");
  const ticket = await pullTicket({ github, repo, branchPrefix: options.branchPrefix }, pullNumber).catch(asUsageError);
  return { ...ticket, id: local.id, feedback: local.feedback, hasNewFeedback: local.hasNewFeedback };
}

/**
 * Requires `--verify` for a ticket that failed its tests under an old version of Offshoot, which did not save the test
 * command. Otherwise no tests would run, and the failing work would pass.
 */
async function requireLostVerify(reopened: Reopened, { id, verify }: Ticket): Promise<void> {
  if (hasSavedOptions(reopened) || reopened.options.verify || verify.length > 0) return;

  const last = await lastOwnCommit(reopened, reopened.found);
  if (last?.kind === "unfinished" && last.code === "verify-failed") {
    throw new UsageError(
      `The ticket ${id} failed its \`verify\` under an earlier version of Offshoot, which did not save the test command. Give --verify with the test command.`,
    );
  }
}

async function runAgain(reopened: Reopened, ticket: Ticket, request: WorkRequest): Promise<WithExitCode<RunResult>> {
  const { repo, options } = reopened;
  await requireLostVerify(reopened, ticket);
  if (!deliveryRules(options).commits) {
    throw new UsageError(
      "This ticket has work on a branch, which `deliver: report` would not read. Use `offshoot run` for a report.",
    );
  }

  const caller: Reopened["caller"] = { ...reopened.caller, event: undefined };
  if (ticket.github) {
    // The run needs GitHub in order to comment on the ticket's issue.
    const github = await connectIfPossible(repo, caller.signal);
    if (github) caller.event = { github };
  }

  const warnings = [...ticket.warnings];
  if (!hasSavedOptions(reopened)) warnings.push(NO_SAVED_OPTIONS);

  return runCommand(options, repo, caller, {
    tickets: [{ ...ticket, warnings }],
    request,
    claim: () => claimReopened(reopened),
    ...failIfNotDelivered(request),
  });
}

/**
 * Makes the run exit with 2 if the person's feedback or edits were not delivered because the ticket was skipped.
 * That can happen because a ticket is locked only in this clone, so a run elsewhere may land it first.
 */
function failIfNotDelivered({ kind }: WorkRequest): Pick<RunExtension<unknown>, "conclude" | "failureCode"> {
  if (kind === "feedback") {
    return exitTwoIf(wasSkipped, "The ticket was skipped, so nothing that follows from your feedback was delivered.");
  }
  return exitTwoIf(
    wasLandedMeanwhile,
    "Another run landed the ticket first, so the files in its worktree were not delivered.",
  );
}

function exitTwoIf(
  isUndelivered: (result: TicketResult) => boolean,
  message: string,
): Pick<RunExtension<unknown>, "conclude" | "failureCode"> {
  return {
    conclude: async (run, results) => {
      if (!results.some(isUndelivered)) return { success: true };

      run.emit({ type: "warning", message });
      return { success: false };
    },
    failureCode: (results) => (results.some(isUndelivered) ? 2 : 1),
  };
}

function wasSkipped({ status }: TicketResult): boolean {
  return status === "skipped";
}

/** Whether another run landed the ticket while this one worked. Landing through its own pull request does not count. */
function wasLandedMeanwhile({ reason, startedAt, pullRequest }: TicketResult): boolean {
  return reason?.code === "done" && startedAt !== null && pullRequest === null;
}
