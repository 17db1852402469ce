// What the user types between runs: `continue`, `check` or `discard`.
import { landedTickets, workOnRefs } from "./evidence.js";
import { branchOf, workIn } from "./project.js";
import { Discard, TicketRun } from "./run.js";

/** Starts the command on a ticket that has a branch in the user's clone. Returns null if there is no such ticket. */
export function startSteering(seed, { kind, pick, breaksWork }, agent) {
  const { world, history } = seed;
  const tickets = ticketsFor(seed, kind);
  if (tickets.length === 0) return null;
  const ticket = tickets[pick % tickets.length];

  const name = `${history.nextName()} (${kind} ${ticket})`;
  if (kind === "discard") return new Discard(seed, name, ticket);
  if (kind === "check") return new TicketRun(seed, name, world.clone, ["check", ticket]);
  // One attempt is enough for an agent that will not mend what it breaks.
  const args = ["continue", ticket, "Do some more.", "--attempts", breaksWork ? "1" : "4"];
  return new TicketRun(seed, name, world.clone, args, breaksWork ? "breaking" : agent);
}

function ticketsFor({ scenario, world, github }, kind) {
  const branches = world.clone.branches();
  const open = scenario.tickets.map(({ id }) => id).filter((id) => branches.includes(branchOf(id)));
  if (kind !== "continue" || open.length === 0) return open;
  // Feedback on a ticket that has landed asks for a second landing.
  const landed = landedTickets({ world, pulls: github?.pulls() ?? [] });
  return open.filter((id) => !landed.includes(id));
}

export function noteSteering({ world, history }, { kind }, run, { code, result }) {
  // It was refused, and did nothing.
  if (code === 2) return;
  history.injected.push(kind);
  if (kind !== "discard") return;

  // One that was killed may have set the work aside too.
  history.deeds.push({ kind, ticket: run.ticket });
  history.excuseEditsOf(run.ticket, workOnRefs(world));
  if (result)
    history.setAside.push({ kind: "discarded", ticket: run.ticket, work: workIn(world.clone, result.commit) });
}
