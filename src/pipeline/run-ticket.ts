import type { EmittedEvent } from "../contract/events.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { claimBranch } from "../state/store/claims.js";
import { abortReason, stopwatch } from "../system/deadline.js";
import type { RunContext, TicketInputs } from "./context.js";
import { destinationOf } from "./destination.js";
import { execute } from "./execute.js";
import { statusCommentFor } from "./finish.js";
import { startLimits } from "./limits.js";
import { type Conclusion, concludeRun, saveStopRef, updateIssue } from "./people/remember.js";
import { type Decision, readAndDecide } from "./read-and-decide.js";
import { withoutUncheckedOutput } from "./read-only.js";
import { handOverIfFailed } from "./repair.js";
import { announceResult, type Outcome, outcomeOfError, reasonOf, ticketResult } from "./result.js";
import type { StatusComment } from "./status-comment.js";

const BUSY: Reason = {
  code: "busy",
  message: "Another run in this clone is working on this ticket. Wait for that run to end.",
};

/** How a ticket ended. `decided` is missing if it ended before anything was decided. */
interface Ended {
  outcome: Outcome;
  decided?: Decision & { conclusion: Conclusion };
}

/** Runs one ticket, from its text to its result. This never throws: every way of ending is a result. */
export async function runTicket(ticket: Ticket, run: RunContext, inputs: TicketInputs): Promise<TicketResult> {
  const startedAt = new Date().toISOString();
  const elapsed = stopwatch();
  const comment = await statusCommentFor(ticket, inputs.request, run);
  const reporter = reporterFor(ticket, run, inputs, comment);

  const { title, file, github } = ticket;
  reporter.emit({ type: "ticket_started", title, origin: { textHash: textHash(ticket), file, github } });
  reporter.warn(...ticket.warnings);

  const asEnded = (error: unknown): Ended => ({ outcome: outcomeOfError(error) });
  const { outcome, decided } = await readDecideAndAct(ticket, run, inputs, reporter).catch(asEnded);
  await run.firstPush.wait();

  // The result is built again for each of the steps below, since each may add a warning to it.
  const resultWith = (reason: Reason | null): TicketResult => {
    const facts = { ...outcome, ...reporter.collected, startedAt, reason, durationMs: elapsed() };
    return ticketResult(ticket, facts, run.runtime.secrets, run.agents.budget);
  };
  const commentFailure = await comment?.end(resultWith(outcome.reason), outcome.pullHead ?? null, reporter);

  const worked = decided?.job ?? { ticket, request: inputs.request };
  const result = resultWith(outcome.reason);
  const isHandedOver = await handOverIfFailed(worked.ticket, worked.request, result, run, reporter);
  if (decided && !isHandedOver) await updateIssue(decided.conclusion, result, decided.job);

  return announceResult(run.emit, resultWith(commentFailure ?? outcome.reason));
}

/** Creates the reporter that sends a ticket's events to the run, and its steps to the status comment on GitHub. */
function reporterFor(ticket: Ticket, run: RunContext, inputs: TicketInputs, comment: StatusComment | null): Reporter {
  const onEvent = (event: EmittedEvent): void => {
    const shown = inputs.outputCheck ? withoutUncheckedOutput(event) : event;
    if (shown) run.emit({ ...shown, ticket: ticket.id });
    if (event.type === "step") comment?.onStep(event.step);
  };
  return new Reporter(onEvent, commandLogs(run, ticket.id));
}

async function readDecideAndAct(
  ticket: Ticket,
  run: RunContext,
  inputs: TicketInputs,
  reporter: Reporter,
): Promise<Ended> {
  const { options } = run.runtime;
  using limits = startLimits(options, run.signal);
  const destination = destinationOf(ticket, options, run.agents.catalog);
  const branch = destination.target.commits ? destination.branch : null;

  // The branch is locked, so that no other command in this clone changes the ticket meanwhile.
  await using claim = await takeClaim(run, destination.branch);
  if (!claim) return { outcome: { branch, reason: BUSY } };

  try {
    const { plan, job } = await readAndDecide({ ...inputs, ...destination, ticket, run, reporter, limits });
    const outcome = { branch, ...(await execute(plan, job)) };

    const conclusion = await concludeRun(plan, outcome, job);
    await saveStopRef(conclusion, job);
    return { outcome, decided: { plan, job, conclusion } };
  } catch (error) {
    // Stopping a ticket, as on a timeout, makes its git commands fail. The reason for the stop is reported, and not
    // that error.
    return { outcome: { branch, reason: abortReason(limits.signal) ?? reasonOf(error) } };
  }
}

async function takeClaim(run: RunContext, branch: string): Promise<AsyncDisposable | null> {
  if (run.claim) return run.claim;
  return claimBranch(run.runtime.repo, branch);
}
