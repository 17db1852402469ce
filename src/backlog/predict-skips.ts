import type { Catalog } from "../brief/catalog.js";
import { messageOf } from "../contract/errors.js";
import { type Reason, STATUS_OF_REASON } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { DecisionInputs, DecisionSources } from "../pipeline/decision-inputs.js";
import { decisionInputsFor } from "../pipeline/decision-inputs.js";
import { destinationOf } from "../pipeline/destination.js";
import { skipIfQueued } from "../pipeline/queued.js";
import { messageWithLink } from "../report/results.js";
import { decide } from "../state/decide/decide.js";
import { needsRoomForPull } from "../state/decide/people.js";
import type { SkipPlan, WorkPlan } from "../state/decide/plan.js";
import { readTicketState } from "../state/read/ticket-state.js";
import { fetchStopRecords } from "../state/store/stop-refs.js";
import type { TicketState } from "../state/ticket-state.js";
import type { PlannedTicket } from "../tickets/plan.js";

/**
 * Predicts which tickets a run would skip once it had read their branches and pull requests, for example because a
 * question has had no answer. This only reads, so it is safe while another run is working on the tickets.
 */
export async function predictSkips(
  plan: readonly PlannedTicket[],
  catalog: Catalog,
  sources: DecisionSources,
): Promise<Map<Ticket, Reason>> {
  const skips = new Map<Ticket, Reason>();
  /** Stands for the pull requests that the tickets so far would open, which have no numbers yet. */
  const opened: number[] = [];
  await fetchRecords(sources);

  for (const { id, ticket, request, standing, reason, waitsFor } of plan) {
    if (!ticket || reason || ticket.github?.pull) continue;

    const destination = destinationOf(ticket, sources.options, catalog);
    const question = await decisionInputsFor({ ...destination, ticket, standing }, sources);
    const state = await readStateCheaply(question);
    if (state.pull?.status === "unreadable") {
      sources.warn(
        `The pull requests could not be read, so this plan may list tickets that have been merged. ${state.pull.cause}`,
      );
      break;
    }

    const plain = decide(request, withOpenedPulls(state, opened), question.policy);
    const decision = await skipIfQueued(plain, state, question.policy, sources);
    const startsInThisRun = waitsFor.length === 0 || sources.options.stack;
    if (startsInThisRun && needsRoomForPull(decision, question.policy)) opened.push(0);
    if (!needsNoJob(decision, sources)) continue;

    // Some reasons not to start a ticket count as a failure, and not as a skip. Such a ticket stays in the plan with a
    // warning, so that the CI job that is given the ticket fails and people notice.
    if (STATUS_OF_REASON[decision.reason.code] === "skipped") skips.set(ticket, reasonWithLink(decision));
    else sources.warn(`${id}: ${decision.reason.message}`);
  }
  return skips;
}

/** Whether the ticket is skipped, and the skip leaves nothing for a job to do. */
function needsNoJob(decision: WorkPlan, { options }: DecisionSources): decision is SkipPlan {
  if (decision.kind !== "skip") return false;

  // A plan only reads, so a job has to say on the pull request, once, that it needs a person.
  if (decision.handOver?.kind === "conflict") return false;

  // A job stacks other tickets on this finished work. As a skip in the plan, it would block them.
  const mayBeStackedOn = options.stack && decision.commit !== undefined;
  return !mayBeStackedOn;
}

/** A plan has no field for a pull request, so the link goes into the message. */
function reasonWithLink({ reason, pull }: SkipPlan): Reason {
  return { ...reason, message: messageWithLink({ reason, pullRequest: pull ?? null }) };
}

async function fetchRecords({ repo, options, signal, warn }: DecisionSources): Promise<void> {
  if (!options.push || !repo.remote) return;

  await fetchStopRecords(repo, signal).catch((error: unknown) =>
    warn(
      `The remote could not be asked which tickets wait for a person, so this plan may list them: ${messageOf(error)}`,
    ),
  );
}

function withOpenedPulls(state: TicketState, opened: readonly number[]): TicketState {
  const { otherPulls } = state;
  if (otherPulls.kind !== "read") return state;
  return { ...state, otherPulls: { ...otherPulls, own: [...otherPulls.own, ...opened] } };
}

/**
 * Reads a ticket's state, at first without fetching its branch from the remote, which is slow. That branch affects
 * whether the ticket is skipped only if it has a pull request or has stopped before, so it is fetched only then.
 */
async function readStateCheaply({ ticket, stores }: DecisionInputs): Promise<TicketState> {
  const state = await readTicketState(ticket, { ...stores, remote: "ignore", readsInProgress: false });
  const { stop, pull } = state;

  // A stacked pull request is left to the run, which first brings the one below it up to date.
  const isUnstacked = pull?.status === "open" && !pull.notes?.stack;
  if (!stop && !isUnstacked && pull?.status !== "merged") return state;
  return readTicketState(ticket, { ...stores, readsInProgress: false });
}
