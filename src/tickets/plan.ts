import type { Options } from "../contract/options/options.js";
import { requestFor, type WorkRequest } from "../contract/request.js";
import type { Reason } from "../contract/result.js";
import { type Ticket, type TicketOrBadTicket, ticketBranchName } from "../contract/ticket.js";
import { formatList } from "../contract/wording.js";
import { skipByStanding } from "../state/decide/skips.js";
import type { Landed } from "../state/read/landed.js";
import { hasEverLanded, standingOf } from "../state/read/standing.js";
import { READY_STANDING } from "../state/ticket-state.js";
import { groupBy } from "../system/group-by.js";
import { resolveDependencies } from "./dependencies.js";
import { chainLengths } from "./graph.js";
import { selectOnly } from "./lookup.js";
import { excludeTicket, type PlannedTicket } from "./planned.js";
import { statusOf } from "./status.js";

export type { PlannedTicket };

const SHORT_COMMIT_LENGTH = 12;
const MAX_DUPLICATES_SHOWN = 4;

/** What the commits on the base branch say about the tickets. */
export interface BaseHistory {
  landed: Landed;
  originOf(ticket: Ticket): string;
  /** The tickets whose title or text has been edited since they landed. */
  editedSinceLanding: ReadonlySet<Ticket>;
}

interface PlanOptions extends Pick<Options, "status" | "only" | "fresh"> {
  /** What to do with every ticket, such as to continue or repair it. If this is not set, each ticket is simply run. */
  request?: WorkRequest;
}

/**
 * Decides which tickets run, and in what order. Those that run come first, starting with the ticket that has the
 * longest chain of dependents. `skips` holds further reasons, found by the caller, not to run a ticket.
 */
export function makePlan(
  tickets: readonly TicketOrBadTicket[],
  history: BaseHistory,
  options: PlanOptions,
  skips: ReadonlyMap<TicketOrBadTicket, Reason> = new Map(),
): PlannedTicket[] {
  const listedInOnly = options.only.length > 0 ? selectOnly(tickets, options.only) : null;

  const all: PlannedTicket[] = [];
  const selected = new Set<PlannedTicket>();
  for (const ticket of tickets) {
    const isChosen = listedInOnly?.has(ticket) ?? false;
    const planned = planTicket(ticket, history, options, isChosen);
    const skip = skips.get(ticket);
    if (skip && !planned.reason) excludeTicket(planned, skip.code, skip.message);

    all.push(planned);
    if (!listedInOnly || isChosen) selected.add(planned);
  }

  excludeDuplicates(all);
  resolveDependencies(all, selected, history.landed);
  return sortPlan([...selected]);
}

/** Plans one ticket from its own status and history, without regard to the other tickets. */
function planTicket(
  ticket: TicketOrBadTicket,
  history: BaseHistory,
  options: PlanOptions,
  isChosen: boolean,
): PlannedTicket {
  const planned = newPlanEntry(ticket);
  if ("problem" in ticket) {
    excludeTicket(planned, "bad-ticket", ticket.problem);
    return planned;
  }

  // An origin is a set of hashes of the ticket's path, title and text. It tells whether a commit that landed under this
  // id was for this same ticket. Hashing is slow for a large backlog, so it is skipped if no commit has the id.
  const origin = hasEverLanded(ticket, history.landed) ? history.originOf(ticket) : "";
  planned.request = options.request ?? requestFor(ticket, { fresh: options.fresh, isChosen });
  planned.standing = standingOf(ticket, statusOf(ticket, options.status), origin, history.landed);

  const skip = skipByStanding(planned.request, planned.standing);
  if (!skip) return planned;

  excludeTicket(planned, skip.reason.code, skip.reason.message);
  if (planned.standing.status.kind === "done") {
    planned.revertedBy = planned.standing.revertedBy?.slice(0, SHORT_COMMIT_LENGTH);
  }
  planned.warning = skipWarning(planned, ticket, history);
  return planned;
}

function newPlanEntry(read: TicketOrBadTicket): PlannedTicket {
  const ticket = "problem" in read ? null : read;
  return {
    id: read.id,
    source: read.source,
    ticket,
    title: ticket?.title ?? read.id,
    request: { kind: "run", isAsked: false, fresh: false },
    standing: READY_STANDING,
    state: "ready",
    reason: null,
    dependsOn: ticket?.dependsOn ?? [],
    waitsFor: [],
    warning: null,
  };
}

/** Words a warning for a skipped ticket that the user may expect to run, such as one whose work was reverted. */
function skipWarning(
  { standing, reason, revertedBy }: PlannedTicket,
  ticket: Ticket,
  history: BaseHistory,
): string | null {
  if (revertedBy) {
    const status = ticket.status || "done";
    return `The ticket's status is ${status}, but ${revertedBy} reverted its work. Reopen the ticket to run it again.`;
  }

  const isDone = reason?.code === "done";
  if (isDone && standing.landed && history.editedSinceLanding.has(ticket)) {
    const commit = standing.landed.commit.slice(0, SHORT_COMMIT_LENGTH);
    return `The ticket's text has changed since it landed as ${commit}. To run it again, select the ticket by its file or with \`only\` and set \`fresh\`, or give it a new id.`;
  }

  // An issue's warnings say what a maintainer has not approved yet, such as its reopening.
  const mayAwaitApproval = isDone ? Boolean(ticket.github) : standing.status.kind === "held";
  if (mayAwaitApproval) return ticket.warnings.join(" ") || null;
  return null;
}

function excludeDuplicates(all: readonly PlannedTicket[]): void {
  const byBranch = groupBy(all, ({ id }) => ticketBranchName(id, ""));
  for (const duplicates of byBranch.values()) {
    if (duplicates.length === 1) continue;
    // Old trackers have finished tickets that share an id. That is harmless, since none of them will run.
    if (duplicates.every(({ reason }) => reason?.code === "done")) continue;

    const shown = duplicates.slice(0, MAX_DUPLICATES_SHOWN);
    const locations = shown.map(({ ticket, source }) => ticket?.origins.id ?? source);
    for (const planned of duplicates.filter(({ ticket }) => ticket)) {
      const here = planned.ticket?.origins.id;
      const others = formatList(locations.filter((location) => location !== here));
      const message = `${here}: duplicate id: ${planned.id} is also the id of ${others}. Give each ticket its own id.`;
      excludeTicket(planned, "bad-ticket", message);
    }
  }
}

function sortPlan(plan: readonly PlannedTicket[]): PlannedTicket[] {
  const runnable = plan.filter(({ reason }) => !reason);
  const excluded = plan.filter(({ reason }) => reason);

  const graph = new Map(runnable.map((planned) => [planned, planned.waitsFor]));
  const lengths = chainLengths(graph);
  runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
  return [...runnable, ...excluded];
}
