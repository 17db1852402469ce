import type { Catalog } from "../brief/catalog.js";
import { type Reason, STATUS_OF_REASON } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { DecisionInputs, DecisionSources } from "../pipeline/decision-inputs.js";
import { decisionInputsFor } from "../pipeline/decision-inputs.js";
import { destinationOf } from "../pipeline/destination.js";
import { decide } from "../state/decide/decide.js";
import { readTicketState } from "../state/read/ticket-state.js";
import type { TicketState } from "../state/ticket-state.js";
import type { Planned } from "../tickets/plan.js";

/** Predicts which tickets a run would skip after reading their branches and pull requests. It locks and changes no ticket. */
export async function predictSkips(
  plan: readonly Planned[],
  catalog: Catalog,
  sources: DecisionSources,
): Promise<Map<Ticket, Reason>> {
  const skips = new Map<Ticket, Reason>();
  for (const { id, ticket, request, standing, reason } of plan) {
    if (!ticket || reason || ticket.github?.pull) continue;

    const destination = destinationOf(ticket, sources.options, catalog);
    const question = await decisionInputsFor({ ...destination, ticket, standing }, sources);
    const state = await readStateCheaply(question);
    if (state.pull?.status === "unreadable") {
      sources.warn(`This plan does not know which pull requests have been merged. ${state.pull.cause}`);
      break;
    }

    const decision = decide(request, state, question.policy);
    if (decision.kind !== "skip") continue;

    // A ticket that would fail stays in the plan, so that the CI job that runs it fails where people can see it.
    if (STATUS_OF_REASON[decision.reason.code] === "skipped") skips.set(ticket, decision.reason);
    else sources.warn(`${id}: ${decision.reason.message}`);
  }
  return skips;
}

/** Fetches a ticket's remote branch only if its pull request is merged. In no other case can that branch cause a skip. */
async function readStateCheaply({ ticket, stores }: DecisionInputs): Promise<TicketState> {
  const state = await readTicketState(ticket, { ...stores, remote: "ignore", readsInProgress: false });
  if (state.pull?.status !== "merged") return state;
  return readTicketState(ticket, { ...stores, readsInProgress: false });
}
