import type { Reason, TicketResult } from "../contract/result.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { decide } from "../state/decide/decide.js";
import { readTicketState } from "../state/read/ticket-state.js";
import { claimBranch } from "../state/store/claims.js";
import { abortReason, stopwatch } from "../system/deadline.js";
import type { RunContext, TicketInputs } from "./context.js";
import { destinationOf } from "./destination.js";
import { execute } from "./execute.js";
import { statusCommentFor } from "./finish.js";
import { startLimits } from "./limits.js";
import { questionAbout } from "./question.js";
import { withoutClaims } from "./read-only.js";
import { handOverIfFailed } from "./repair.js";
import { announce, failedBy, type Outcome, reasonOf, ticketResult } from "./result.js";

const BUSY: Reason = { code: "busy", message: "Another run in this clone is working on this ticket." };

/** One ticket, from its text to its result. It never throws: every ending is a result. */
export async function runTicket(ticket: Ticket, run: RunContext, inputs: TicketInputs): Promise<TicketResult> {
  const startedAt = new Date().toISOString();
  const elapsed = stopwatch();
  const comment = await statusCommentFor(ticket, inputs.request, run);
  const reporter = new Reporter(
    (event) => {
      const shown = inputs.outputCheck ? withoutClaims(event) : event;
      if (shown) run.emit({ ...shown, ticket: ticket.id });
      if (event.type === "step") comment?.onStep(event.step);
    },
    commandLogs(run, ticket.id),
  );
  const { title, file, github } = ticket;
  reporter.emit({ type: "ticket_started", title, origin: { textHash: textHash(ticket), file, github } });
  reporter.warn(...ticket.warnings);

  const outcome = await workOn(ticket, run, inputs, reporter).catch(failedBy);
  const resultOf = (reason: Reason | null): TicketResult => {
    const facts = { ...outcome, ...reporter.collected, startedAt, reason, durationMs: elapsed() };
    return ticketResult(ticket, facts, run.runtime.secrets, run.agents.budget);
  };

  const commentFailure = await comment?.end(resultOf(outcome.reason), outcome.pullHead ?? null, reporter);
  await handOverIfFailed(ticket, inputs.request, resultOf(outcome.reason), run.github, reporter);
  return announce(run.emit, resultOf(commentFailure ?? outcome.reason));
}

/** Read, decide, act. The claim keeps this clone's other commands from changing the ticket meanwhile. */
async function workOn(ticket: Ticket, run: RunContext, inputs: TicketInputs, reporter: Reporter): Promise<Outcome> {
  const { repo, options } = run.runtime;
  using limits = startLimits(options, run.signal);
  const destination = destinationOf(ticket, options, run.agents.catalog);
  const branch = destination.target.commits ? destination.branch : null;
  await using claim = run.claim ?? (await claimBranch(repo, destination.branch));
  if (!claim) return { branch, reason: BUSY };

  try {
    const sources = { ...run, repo, options, signal: limits.signal, warn: (text: string) => reporter.warn(text) };
    const question = await questionAbout({ ...inputs, ...destination, ticket }, sources);

    const state = await readTicketState(question.ticket, question.stores);
    const plan = decide(inputs.request, state, question.policy);
    const outcome = await execute(plan, { ...inputs, ...destination, ticket, question, state, run, reporter, limits });
    return { branch, ...outcome };
  } catch (error) {
    // A fetch that was stopped fails too, and the cause is what stopped it.
    return { branch, reason: abortReason(limits.signal) ?? reasonOf(error) };
  }
}
