import type { Options } from "../contract/options/options.js";
import { requestFor, type WorkRequest } from "../contract/request.js";
import type { PlanState, Reason } from "../contract/result.js";
import { branchOf, type ReadTicket, type Ticket } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";
import { skipByStanding } from "../state/decide/skips.js";
import type { Landed } from "../state/read/landed.js";
import { hasHistory, standingOf } from "../state/read/standing.js";
import { OPEN, type Standing } from "../state/ticket-state.js";
import { groupBy } from "../system/group-by.js";
import { chainLengths, components } from "./graph.js";
import { Lookup, selectOnly } from "./lookup.js";
import { statusOf } from "./status.js";

/** A ticket's entry in a run's plan. */
export interface Planned {
  id: string;
  title: string;
  source: string;
  /** Null if it could not be read. */
  ticket: Ticket | null;
  request: WorkRequest;
  standing: Standing;
  state: PlanState;
  /** Why it is skipped or invalid. */
  reason: Reason | null;
  /** The ids that it depends on, as their own tickets spell them. */
  dependsOn: string[];
  /** The tickets of this plan that must be finished first. */
  waitsFor: Planned[];
  /** Why a ticket that is skipped as done may not be. */
  warning: string | null;
  /** Set if its status says done, but its work is no longer in the base. */
  revertedBy?: string;
}

/** What the base's history says of the tickets. */
export interface History {
  landed: Landed;
  originOf(ticket: Ticket): string;
  /** The landed tickets whose words have changed since. */
  rewritten: ReadonlySet<Ticket>;
}

interface Rules extends Pick<Options, "status" | "only" | "fresh"> {
  /** Set if a command asks the same of every ticket. */
  request?: WorkRequest;
}

/**
 * Orders the tickets. Those with work to do come first, longest chain of dependents first.
 * `skips` has further reasons not to run some of them.
 */
export function makePlan(
  tickets: readonly ReadTicket[],
  history: History,
  rules: Rules,
  skips: ReadonlyMap<ReadTicket, Reason> = new Map(),
): Planned[] {
  const chosen = rules.only.length > 0 ? selectOnly(tickets, rules.only) : null;
  const all = tickets.map((ticket) => onItsOwn(ticket, history, rules, chosen?.has(ticket) ?? false));
  const selected = new Set(all.filter((_, index) => !chosen || chosen.has(tickets[index] as Ticket)));
  for (const planned of all) {
    const skip = planned.ticket && !planned.reason && skips.get(planned.ticket);
    if (skip) rule(planned, skip.code, skip.message);
  }
  refuseDuplicates(all);
  const lookup = new Lookup(all);
  for (const planned of all) link(planned, lookup, history.landed);
  settleInOrder(all, selected);

  const runnable = [...selected].filter(({ reason }) => !reason);
  const lengths = chainLengths(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
  runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
  return [...runnable, ...[...selected].filter(({ reason }) => reason)];
}

function rule(planned: Planned, code: Reason["code"], message: string): void {
  planned.state = code === "bad-ticket" ? "invalid" : "skipped";
  planned.reason = { code, message };
}

function onItsOwn(read: ReadTicket, history: History, rules: Rules, isChosen: boolean): Planned {
  const ticket = "problem" in read ? null : read;
  const { id, source } = read;
  const planned: Planned = {
    id,
    source,
    ticket,
    title: ticket?.title ?? id,
    request: { kind: "run", isAsked: false, fresh: false },
    standing: OPEN,
    state: "ready",
    reason: null,
    dependsOn: ticket?.dependsOn ?? [],
    waitsFor: [],
    warning: null,
  };
  if ("problem" in read) {
    rule(planned, "bad-ticket", read.problem);
    return planned;
  }

  // Most tickets of a new backlog have no history, and need no digests.
  const origin = hasHistory(read, history.landed) ? history.originOf(read) : "";
  planned.request = rules.request ?? requestFor(read, { fresh: rules.fresh, isChosen });
  planned.standing = standingOf(read, statusOf(read, rules.status), origin, history.landed);

  const skip = skipByStanding(planned.request, planned.standing);
  if (!skip) return planned;
  rule(planned, skip.reason.code, skip.reason.message);
  if (planned.standing.status.kind === "done") planned.revertedBy = planned.standing.revertedBy?.slice(0, 12);
  planned.warning = doubtAbout(planned, read, history);
  return planned;
}

/** Why a ticket that is skipped may not be meant to be. */
function doubtAbout({ standing, reason, revertedBy }: Planned, ticket: Ticket, history: History): string | null {
  const { status, landed } = standing;
  if (revertedBy)
    return `Its status is ${ticket.status || "done"}, but ${revertedBy} reverted its work. Reopen it to have it done again.`;
  if (landed && reason?.code === "done" && history.rewritten.has(ticket))
    return `Its text has changed since it landed as ${landed.commit.slice(0, 12)}. To have it done again, name it with \`fresh\`, or give it a new id.`;
  if (status.kind === "held" && reason?.code !== "done") return ticket.warnings.join(" ") || null;
  return null;
}

function refuseDuplicates(all: readonly Planned[]): void {
  for (const twins of groupBy(all, ({ id }) => branchOf(id, "")).values()) {
    // Old trackers have finished tickets that share an id, and nothing turns on which of them is meant.
    if (twins.length === 1 || twins.every(({ reason }) => reason?.code === "done")) continue;
    const locations = twins.slice(0, 4).map(({ ticket, source }) => ticket?.origins.id ?? source);
    for (const twin of twins.filter(({ ticket }) => ticket)) {
      const here = twin.ticket?.origins.id;
      const others = listed(locations.filter((location) => location !== here));
      rule(twin, "bad-ticket", `${here}: duplicate id: ${twin.id} is also the id of ${others}. Give each its own.`);
    }
  }
}

function link(planned: Planned, lookup: Lookup<Planned>, landed: Landed): void {
  const problems: string[] = [];
  const waitsFor = new Set<Planned>();
  const resolve = (name: string): string => {
    const exact = lookup.withId(name);
    if (!exact && landed.find(name)) return name;
    // An issue's number is its own, and never that of a file. A tool that keeps one file writes whole ids.
    const isExact = planned.ticket?.github || planned.ticket?.sharedFile;
    const alike = isExact ? [] : lookup.withNumberOf(name).filter((other) => other !== planned);
    const fits = exact ? [exact] : alike;
    const [found] = fits;
    if (!found || fits.length > 1) problems.push(unresolved(name, fits, planned.ticket));
    else if (found.revertedBy)
      problems.push(
        `this ticket depends on ${found.id}, which ${found.revertedBy} reverted. Reopen that, or remove the dependency.`,
      );
    else if (found.reason?.code !== "done") waitsFor.add(found);
    return found && fits.length === 1 ? found.id : name;
  };
  planned.dependsOn = [...new Set(planned.dependsOn.map(resolve))];
  if (planned.reason) return;
  planned.waitsFor = [...waitsFor];
  if (problems.length > 0) rule(planned, "blocked", `${planned.ticket?.origins.dependsOn}: ${problems.join(" ")}`);
}

function unresolved(name: string, fits: readonly Planned[], ticket: Ticket | null): string {
  if (ticket?.sharedFile)
    return `this ticket depends on ${name}, which is not in the file and has not landed. Remove the dependency once it is settled.`;
  if (ticket?.github)
    return `this ticket depends on ${name}, which is not closed and not in this run. Finish or select that too.`;
  if (fits.length > 1)
    return `this ticket depends on ${name}, which could be ${listed(fits.map(({ id }) => id))}. Write the whole id.`;
  return /\s/.test(name)
    ? `this ticket is held back by "${name}", which is not a ticket's id. Remove that once it is settled.`
    : `this ticket depends on ${name}, which is in none of the given folders and has not landed. Add its folder, or remove the dependency.`;
}

function settleInOrder(all: readonly Planned[], selected: ReadonlySet<Planned>): void {
  for (const component of components(new Map(all.map((planned) => [planned, planned.waitsFor])))) {
    const ring = listed(component.map(({ id }) => id));
    for (const planned of component) {
      if (component.length > 1 || planned.waitsFor.includes(planned)) {
        const origin = planned.ticket?.origins.dependsOn;
        rule(planned, "bad-ticket", `${origin}: its dependencies form a cycle (${ring}). Remove one of them.`);
      }
      if (planned.reason) continue;
      const obstacle = planned.waitsFor.find((other) => other.reason || !selected.has(other));
      const why = obstacle?.reason ? `is ${obstacle.state} (${obstacle.reason.code})` : "is not listed in `only`";
      if (obstacle) rule(planned, "blocked", `This ticket depends on ${obstacle.id}, which ${why}.`);
      else if (planned.waitsFor.length > 0) planned.state = "waiting";
    }
  }
}
