// `continue` and `check`: a run of one ticket that has run before.

import { UsageError } from "../../contract/errors.js";
import { specOf } from "../../contract/options/options.js";
import { feedbackOn, type WorkRequest } from "../../contract/request.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { MASK } from "../../contract/secrets.js";
import { deliveryRules } from "../../contract/target.js";
import type { Ticket } from "../../contract/ticket.js";
import { connect, connectIfPossible } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import type { WithExitCode } from "../caller.js";
import { type RunExtension, runCommand } from "../run.js";
import { claimReopened } from "./claim.js";
import { refusePlaceholder } from "./next-command.js";
import { lastOwnCommit } from "./open-tickets.js";
import { type Reopened, reopen, type SteerRequest, ticketOf } from "./reopen.js";

const NO_OPTIONS =
  "This ticket has no saved options, since its record was damaged or an earlier version of Offshoot ran it. It has only those of the settings file and of this command.";

export async function continueCommand(
  id: string,
  feedback: string,
  request: SteerRequest,
): Promise<WithExitCode<RunResult>> {
  refusePlaceholder(feedback);
  const reopened = await reopen(id, request, () => true);
  const ticket = await currentTicket(reopened);
  if (!reopened.found.saved?.spec.options && !ticket.file && !ticket.body)
    ticket.warnings.push(
      "Only the title of its task was saved, so that and your feedback are all that the agent is told of it.",
    );
  const withFeedback = { ...ticket, hasNewFeedback: true, feedback: [...(ticket.feedback ?? []), feedback] };
  return runAgain(reopened, withFeedback, feedbackOn(ticket, "continue", reopened.options.fresh));
}

export async function checkCommand(id: string, request: SteerRequest): Promise<WithExitCode<RunResult>> {
  refusePlaceholder(request.given.verify);
  const reopened = await reopen(id, request, (key) => specOf(key).group !== "Agent");
  const ticket = await currentTicket(reopened);
  const earlier = reopened.found.saved?.spec.ticket ?? ticket;
  const hasNewTask = earlier.title !== ticket.title || (earlier.body !== ticket.body && !earlier.body.includes(MASK));
  if (ticket.hasNewFeedback)
    ticket.warnings.push("No agent has finished acting on your last feedback. The files are checked as they are.");
  if (hasNewTask && ticket.file)
    ticket.warnings.push(
      "The task has changed since its agent worked on it. The files now count as doing the new one.",
    );
  // A person who names a level for this one ticket has decided, whatever its file says.
  const testProof = request.given.testProof ? undefined : ticket.testProof;
  return runAgain(reopened, { ...ticket, testProof }, { kind: "check" });
}

/** A pull request may have moved since. */
async function currentTicket(reopened: Reopened): Promise<Ticket> {
  const { repo, options, caller } = reopened;
  const saved = await ticketOf(reopened);
  const number = saved.github?.pull?.number;
  if (number === undefined) return saved;
  const github = await connect(repo, "A ticket on a pull request", caller.signal);
  const { pullTicket } = await import("../../tickets/github/pull-request.js");
  const ticket = await pullTicket({ github, repo, branchPrefix: options.branchPrefix }, number).catch(asUsageError);
  return { ...ticket, id: saved.id, feedback: saved.feedback, hasNewFeedback: saved.hasNewFeedback };
}

/** Without its `verify`, work that failed it would pass. */
async function requireOldVerify(reopened: Reopened, { id, verify }: Ticket): Promise<void> {
  const { found, options } = reopened;
  if (found.saved?.spec.options || options.verify || verify.length > 0) return;
  const last = await lastOwnCommit(reopened, found);
  if (last?.kind === "unfinished" && last.code === "verify-failed")
    throw new UsageError(
      `${id} failed its \`verify\`, which an earlier version of Offshoot did not save. Give --verify.`,
    );
}

async function runAgain(reopened: Reopened, ticket: Ticket, request: WorkRequest): Promise<WithExitCode<RunResult>> {
  const { repo, options, caller, found } = reopened;
  await requireOldVerify(reopened, ticket);
  if (!deliveryRules(options).commits)
    throw new UsageError(
      "This ticket has work on a branch, which `deliver: report` would not read. Use `offshoot run` for a report.",
    );
  // For its comment on the issue.
  const github = ticket.github && (await connectIfPossible(repo, caller.signal));
  const warnings = [...ticket.warnings, ...(found.saved?.spec.options ? [] : [NO_OPTIONS])];
  return runCommand(
    options,
    repo,
    { ...caller, event: github ? { github } : undefined },
    {
      tickets: [{ ...ticket, warnings }],
      request,
      claim: () => claimReopened(reopened),
      ...exitTwoIfDropped(request),
    },
  );
}

/** A claim holds only in this clone. Somebody elsewhere may land the ticket first, and this round is then not delivered. */
function exitTwoIfDropped({ kind }: WorkRequest): Pick<RunExtension<unknown>, "conclude" | "failureCode"> {
  const wasDropped = kind === "feedback" ? wasSkipped : wasLandedMeanwhile;
  const message =
    kind === "feedback"
      ? "The ticket was skipped, so nothing that follows from your feedback was delivered."
      : "Another run landed the ticket first, so these files were not delivered.";

  return {
    conclude: async (run, results) => {
      if (!results.some(wasDropped)) return { success: true };
      run.emit({ type: "warning", message });
      return { success: false };
    },
    failureCode: (results) => (results.some(wasDropped) ? 2 : 1),
  };
}

function wasSkipped({ status }: TicketResult): boolean {
  return status === "skipped";
}

/** A ticket that had landed before the command began, or through its own pull request, has lost no race. */
function wasLandedMeanwhile({ reason, startedAt, pullRequest }: TicketResult): boolean {
  return reason?.code === "done" && startedAt !== null && pullRequest === null;
}
