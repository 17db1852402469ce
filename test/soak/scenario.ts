import fc from "fast-check";

/** These strike one run, soon after it has begun a chosen step. */
const INTERRUPTIONS = ["kill", "killtree", "term", "int", "disk", "vanish"];

/** A seed has these on top of its two faults: failing calls and people on GitHub, and `continue`, `check` or `discard`. */
const EXTRAS = ["api", "people", "steer"];

const THROUGHOUT = ["model", "reject", "move", "twin", "clones", "person", "gc", "prune"];

export const FAULTS = [...INTERRUPTIONS, ...THROUGHOUT, ...EXTRAS, "none"];

export const DELIVERIES = ["merge", "commit", "pr"];

/** Kills come twice as often as the rest, since they can leave the most states behind. */
export const DEFAULT_FAULTS = ["kill", "killtree", ...FAULTS.filter((fault) => fault !== "none")];

const NEED_A_REMOTE = ["reject", "move", "clones", "vanish"];

/** pulls/maintainer.ts says what each does. */
const DEEDS_DURING = ["push", "push", "push-broken", "comment", "retitle", "close", "squash", "merge-commit"];
/** During a run, a call that is tried again could not know that a person had undone its first try. */
const DEEDS_BETWEEN = [...DEEDS_DURING, "unlabel", "unlabel", "unrequest"];

/** The tries that Offshoot gives a call. */
const ALL_TRIES = 5;

const between = (min, max) => fc.integer({ min, max });
const chance = (percent) => between(1, 100).map((roll) => roll <= percent);
const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });

/** The backlog, the options and the faults of a seed. The instant at which a fault lands also depends on the machine. */
export function scenarioOf(seed, { faults = DEFAULT_FAULTS, deliver } = {}) {
  const scenarios = (deliver ? fc.constant(deliver) : anyDelivery())
    .chain((delivery) => faultsFor(delivery, faults).chain((drawn) => setupFor(delivery, drawn)))
    .chain(planFor);
  const [scenario] = fc.sample(scenarios, { seed, numRuns: 1, unbiased: true });
  return { seed, ...scenario };
}

function anyDelivery() {
  return fc.constantFrom("merge", "merge", "merge", "commit", "pr", "pr");
}

function faultsFor(deliver, allowed) {
  // Only the merge queue says which of two clones has won.
  const fitting = allowed.filter((fault) => !EXTRAS.includes(fault) && (fault !== "clones" || deliver === "merge"));
  return (
    listOf(2, fc.constantFrom(...(fitting.length > 0 ? fitting : ["none"])))
      .map((faults) => [...new Set(faults)])
      // When clones race, the loser's work is rightly never delivered, so `vanish` would have nothing to check.
      .filter((faults) => !(faults.includes("vanish") && faults.includes("clones")))
      .chain((faults) => extrasFor(deliver, faults, allowed).map((extras) => [...faults, ...extras]))
  );
}

function extrasFor(deliver, faults, allowed) {
  // After an undisturbed merge, no ticket is left to steer.
  const leavesTickets = deliver !== "merge" || faults.some((fault) => INTERRUPTIONS.includes(fault));
  return fc
    .record({
      api: chance(deliver === "pr" ? 65 : 0),
      people: chance(deliver === "pr" ? 75 : 0),
      steer: chance(leavesTickets ? 65 : 0),
    })
    .map((isDrawn) => EXTRAS.filter((extra) => isDrawn[extra] && allowed.includes(extra)));
}

function setupFor(deliver, faults) {
  const needsRemote = deliver === "pr" || faults.some((fault) => NEED_A_REMOTE.includes(fault));
  return fc.record({
    faults: fc.constant(faults),
    deliver: fc.constant(deliver),
    push: chance(needsRemote ? 100 : 40),
    concurrency: between(1, 4),
    isLarge: chance(40),
    otherClones: faults.includes("clones") ? between(1, 2) : fc.constant(0),
    mergeMethod: fc.constantFrom("squash", "merge-commit"),
  });
}

function planFor(setup) {
  return fc.record({ tickets: ticketsFor(setup), rounds: roundsFor(setup) }).map((plan) => ({ ...setup, ...plan }));
}

function roundsFor(setup) {
  const [backlog, steering] = [backlogRoundFor(setup), steeringRoundFor(setup)];
  const has = (fault) => setup.faults.includes(fault);
  if (INTERRUPTIONS.some(has)) {
    return has("steer") ? fc.tuple(backlog, steering, backlog, steering) : listOf(3, backlog);
  }
  if (has("steer")) return fc.tuple(backlog, steering, steering);
  return listOf(has("people") || has("api") ? 2 : 1, backlog);
}

/** fake-claude.sh says what each behaviour does. */
function ticketsFor({ deliver }) {
  const ticketAt = (index) =>
    fc.record({
      id: fc.constant(`T-${index + 1}`),
      behaviour: fc.constantFrom("plain", "conflict", "conflict", "fail-once", "pair"),
      pauseSeconds: fc.constantFrom(0, 0.1, 0.2),
      apiStatus: fc.constantFrom(429, 500, 529),
      dependsOn: fc
        .tuple(chance(index > 0 ? 30 : 0), between(1, Math.max(index, 1)))
        .map(([depends, earlier]) => (depends ? [`T-${earlier}`] : [])),
    });
  return between(2, 4)
    .chain((length) => fc.tuple(...Array.from({ length }, (_, index) => ticketAt(index))))
    .map((tickets) => {
      // Only the merge queue checks two tickets together.
      const halves = deliver === "merge" ? ["pair-a", "pair-b"] : [];
      return tickets.map((ticket) =>
        ticket.behaviour === "pair" ? { ...ticket, behaviour: halves.shift() ?? "plain" } : ticket,
      );
    });
}

/** Runs that start together. Clone 0 is the user's own. */
function backlogRoundFor(setup) {
  const runIn = (clone) => fc.record({ clone: fc.constant(clone), interruption: interruptionFor(setup, 3) });
  const oneInEachClone = Array.from({ length: setup.otherClones + 1 }, (_, clone) => runIn(clone));
  const twins = setup.faults.includes("twin") ? between(1, 2) : fc.constant(0);
  return fc.record({
    runs: twins.chain((count) => fc.tuple(...oneInEachClone, ...Array(count).fill(runIn(0)))),
    ...disturbancesFor(setup, 3),
  });
}

/** One command on one ticket, which is interrupted half the time. */
function steeringRoundFor(setup) {
  return fc.constantFrom("continue", "continue", "check", "discard").chain((kind) => {
    const interruption = fc.oneof(fc.constant(null), interruptionFor(setup, 1, kind));
    return fc.record({
      steering: fc.record({ kind: fc.constant(kind), pick: between(0, 11), breaksWork: chance(50) }),
      runs: fc.tuple(fc.record({ interruption })),
      ...disturbancesFor(setup, 1),
    });
  });
}

/** What else happens in a round of about that many tickets. `pausesMs` are those of the person who uses git meanwhile. */
function disturbancesFor({ faults }, tickets) {
  const some = (fault, least, most, item) =>
    faults.includes(fault) ? between(least, most).chain((length) => listOf(length, item)) : fc.constant([]);
  const deed = (kinds) => ({ kind: fc.constantFrom(...kinds), pick: between(0, 11) });
  const moment = { counts: fc.constantFrom("call", "write"), nth: between(1, 3 * tickets) };
  const failure = {
    status: fc.constantFrom(0, 500, 502),
    takesEffect: chance(50),
    times: fc.constantFrom(1, 1, 1, ALL_TRIES),
  };
  return {
    pausesMs: listOf(12, between(100, 1200)),
    failingCalls: some("api", 1, 2, fc.record({ ...moment, ...failure })),
    deedsDuring: some("people", 0, 1, fc.record({ ...moment, ...deed(DEEDS_DURING) })),
    deedsAfter: some("people", 0, 3, fc.record(deed(DEEDS_BETWEEN))),
  };
}

function interruptionFor({ faults, deliver }, tickets, command = "run") {
  const chosen = faults.filter((fault) => INTERRUPTIONS.includes(fault));
  if (chosen.length === 0) return fc.constant(null);
  const strike = { fault: fc.constantFrom(...chosen), freePages: between(0, 11) };
  // It reports no steps.
  if (command === "discard") return fc.record({ ...strike, step: fc.constant("start"), delayMs: between(200, 1200) });

  // The steps that move refs and remove files get the most.
  const steps = ["worktree", "agent", "checks", "deliver", "deliver", "cleanup", "cleanup"];
  if (deliver === "merge") steps.push("queue", "queue", "queue");
  const atStep = fc.record({
    ...strike,
    step: fc.constantFrom(...steps),
    occurrence: between(1, tickets),
    delayMs: between(0, 120),
  });
  if (deliver !== "pr") return atStep;

  const atWrite = fc.record({
    ...strike,
    step: fc.constant("write"),
    occurrence: between(1, 2 * tickets),
    takesEffect: chance(50),
  });
  return fc.oneof(atStep, atWrite);
}
