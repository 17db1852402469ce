import type { Catalog } from "../brief/catalog.js";
import { type Reason, STATUS_OF_REASON } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import { destinationOf } from "../pipeline/destination.js";
import { type Question, questionAbout, type Sources } from "../pipeline/question.js";
import { decide } from "../state/decide/decide.js";
import { readTicketState } from "../state/read/ticket-state.js";
import type { TicketState } from "../state/ticket-state.js";
import type { Planned } from "../tickets/plan.js";

/** The tickets that a run would skip once it had read their whole state. It takes no claim. */
export async function foreseeSkips(
  plan: readonly Planned[],
  catalog: Catalog,
  sources: Sources,
): Promise<Map<Ticket, Reason>> {
  const skips = new Map<Ticket, Reason>();
  for (const { id, ticket, request, standing, reason } of plan) {
    if (!ticket || reason || ticket.github?.pull) continue;
    const destination = destinationOf(ticket, sources.options, catalog);
    const question = await questionAbout({ ...destination, ticket, standing }, sources);
    const state = await readFetchingLittle(question);
    if (state.pull?.status === "unreadable") {
      sources.warn(`This plan does not know which pull requests have been merged. ${state.pull.cause}`);
      break;
    }

    const decided = decide(request, state, question.policy);
    if (decided.kind !== "skip") continue;
    // A ticket that would fail stays in the plan, so that the job which runs it is red.
    if (STATUS_OF_REASON[decided.reason.code] === "skipped") skips.set(ticket, decided.reason);
    else sources.warn(`${id}: ${decided.reason.message}`);
  }
  return skips;
}

/** The remote's branch decides a skip only beside a merged pull request, so no other ticket is worth a fetch. */
async function readFetchingLittle({ ticket, stores }: Question): Promise<TicketState> {
  const state = await readTicketState(ticket, { ...stores, remote: "ignore", readsInProgress: false });
  return state.pull?.status === "merged" ? readTicketState(ticket, { ...stores, readsInProgress: false }) : state;
}
