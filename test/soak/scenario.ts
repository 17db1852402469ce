import fc from "fast-check";

/** These strike one run, soon after it has begun a chosen step. */
const INTERRUPTIONS = ["kill", "killtree", "term", "int", "disk", "vanish"];

export const FAULTS = [...INTERRUPTIONS, "model", "reject", "move", "twin", "clones", "person", "gc", "prune", "none"];

/** Kills come twice as often as the rest, since they can leave the most states behind. */
export const DEFAULT_FAULTS = ["kill", "killtree", ...FAULTS.filter((fault) => fault !== "none")];

const NEED_A_REMOTE = ["reject", "move", "clones", "vanish"];

const between = (min, max) => fc.integer({ min, max });
const chance = (percent) => between(1, 100).map((roll) => roll <= percent);
const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });

/** The backlog, the options and the faults of a seed. The instant at which a fault lands also depends on the machine. */
export function scenarioOf(seed, allowedFaults) {
  const [scenario] = fc.sample(faultsFrom(allowedFaults).chain(setupFor).chain(planFor), {
    seed,
    numRuns: 1,
    unbiased: true,
  });
  return { seed, ...scenario };
}

function faultsFrom(allowed) {
  return (
    listOf(2, fc.constantFrom(...allowed))
      .map((faults) => [...new Set(faults)])
      // When clones race, the loser's work is rightly never delivered, so `vanish` would have nothing to check.
      .filter((faults) => !(faults.includes("vanish") && faults.includes("clones")))
  );
}

function setupFor(faults) {
  const hasClones = faults.includes("clones");
  return fc.record({
    faults: fc.constant(faults),
    deliver: chance(hasClones ? 100 : 75).map((merges) => (merges ? "merge" : "commit")),
    push: chance(faults.some((fault) => NEED_A_REMOTE.includes(fault)) ? 100 : 40),
    concurrency: between(1, 4),
    isLarge: chance(40),
    otherClones: hasClones ? between(1, 2) : fc.constant(0),
  });
}

function planFor(setup) {
  const isInterrupted = setup.faults.some((fault) => INTERRUPTIONS.includes(fault));
  return fc
    .record({ tickets: ticketsFor(setup), rounds: listOf(isInterrupted ? 3 : 1, roundFor(setup)) })
    .map((plan) => ({ ...setup, ...plan }));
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

/** Runs that start together, and the pauses of the person who works meanwhile. Clone 0 is the user's own. */
function roundFor(setup) {
  const runIn = (clone) => fc.record({ clone: fc.constant(clone), interruption: interruptionFor(setup) });
  const oneInEachClone = Array.from({ length: setup.otherClones + 1 }, (_, clone) => runIn(clone));
  const twins = setup.faults.includes("twin") ? between(1, 2) : fc.constant(0);
  return fc.record({
    runs: twins.chain((count) => fc.tuple(...oneInEachClone, ...Array(count).fill(runIn(0)))),
    pausesMs: listOf(12, between(100, 1200)),
  });
}

function interruptionFor({ faults, deliver }) {
  const chosen = faults.filter((fault) => INTERRUPTIONS.includes(fault));
  if (chosen.length === 0) return fc.constant(null);
  // The steps that move refs and remove files get the most.
  const steps = ["worktree", "agent", "checks", "deliver", "deliver", "cleanup", "cleanup"];
  if (deliver === "merge") steps.push("queue", "queue", "queue");
  return fc.record({
    fault: fc.constantFrom(...chosen),
    step: fc.constantFrom(...steps),
    occurrence: between(1, 3),
    delayMs: between(0, 120),
    freePages: between(0, 11),
  });
}
