import { writeFileSync } from "node:fs";
import { isComplete, tipsOf, unfinishedWorkIn } from "./evidence.js";
import { playRound } from "./faults.js";
import { History } from "./history.js";
import { violationsOf } from "./invariants.js";
import { Person } from "./person.js";
import { endOrphans } from "./processes.js";
import { GitHub } from "./pulls/github.js";
import { Maintainer } from "./pulls/maintainer.js";
import { runBacklog, sweep } from "./run.js";
import { World } from "./world.js";

const MAX_RERUNS = 8;
const MAX_RERUNS_WITHOUT_PROGRESS = 2;
const LEFT_TO_PEOPLE = ["declined", "needs-person", "taken"];
const ENDS_A_PULL = ["close", "squash", "merge-commit"];

/** Plays a scenario in a world of its own, and judges it. Returns null if the soak was stopped first. */
export async function playSeed(scenario, context) {
  using world = new World(scenario, context);
  using github = scenario.deliver === "pr" ? await GitHub.start(world.remote) : null;
  const history = new History();
  const person = new Person({ scenario, world, history });
  const maintainer = github && new Maintainer({ github, history });
  const seed = { scenario, world, github, history, person, maintainer, stop: context.stop };

  const { violations, tips } = await playAndJudge(seed).catch(async (error) => {
    await endOrphans(world.root);
    return { violations: [{ invariant: "harness", detail: error.message }], tips: 0 };
  });
  if (context.stop.aborted) return null;

  return {
    scenario,
    violations: violations.map((each) => ({ ...each, detail: each.detail.replaceAll(`${world.root}/`, "") })),
    injected: history.injected,
    runs: history.runs.length,
    pulls: github?.hub.pulls.size ?? 0,
    edits: history.editCount,
    tips,
    keptAt: violations.length > 0 && context.keep ? keep(seed, context.keep) : null,
  };
}

async function playAndJudge(seed) {
  const { scenario, world, github, history, person } = seed;
  for (const round of scenario.rounds) await playRound(seed, round);
  // What the ticket of a closed or merged pull request did besides may rightly never be delivered.
  for (const { kind, ticket } of history.deeds) if (ENDS_A_PULL.includes(kind)) history.excuseEditsOf(ticket);

  const lastRun = await rerunUntilComplete(seed);
  const leftBeforeSweep = unfinishedWorkIn(world.clone);
  const idleRerun = lastRun && (await rerunWithNothingNew(seed));
  if (lastRun) await mergeDelivered(seed, lastRun);
  await person.tidyUp();
  const swept = await sweep(seed);
  const orphans = await endOrphans(world.root);

  const { runs, edits, excusedEdits, deeds, setAside } = history;
  const outcome = {
    ...{ scenario, world, runs, edits, excusedEdits, deeds, setAside, idleRerun, leftBeforeSweep, swept, orphans },
    pulls: github?.pulls() ?? [],
    badCalls: github?.hub.breaches ?? [],
  };
  return { violations: violationsOf(outcome), tips: tipsOf(outcome).length };
}

/**
 * With the faults over, does what a user would: pull, run again, ask for what is skipped, and merge what is delivered.
 * Returns the run that completed the backlog, whose own work is not yet merged, or null if none did.
 */
async function rerunUntilComplete(seed) {
  const { person, stop } = seed;
  let withoutProgress = 0;
  for (let count = 0; count < MAX_RERUNS && withoutProgress < MAX_RERUNS_WITHOUT_PROGRESS; count++) {
    stop.throwIfAborted();
    await person.tidyUp();
    await person.pull();
    const { ending } = await rerun(seed);
    if (isComplete(ending)) return ending;

    const runs = [ending, ...(await askForSkipped(seed, ending))];
    for (const run of runs) await mergeDelivered(seed, run);
    if (runs.flatMap(succeededIn).length === 0) withoutProgress++;
  }
  return null;
}

/** A backlog leaves some tickets as people left them, so what must hold after a rerun holds only once they are asked for. */
async function askForSkipped(seed, backlog) {
  const skipped = backlog.result?.tickets.filter(({ reason }) => LEFT_TO_PEOPLE.includes(reason?.code)) ?? [];
  if (skipped.length === 0) return [];

  backlog.isRerun = false;
  const { ending } = await rerun(
    seed,
    skipped.map(({ id }) => `tickets/${id}.md`),
  );
  return [ending];
}

async function rerun(seed, named) {
  const run = runBacklog(seed, seed.world.clone, undefined, named);
  const ending = await seed.history.record(run);
  ending.isRerun = true;
  return { ending, events: run.events() };
}

/** Says what one more run did, which should be nothing. */
async function rerunWithNothingNew(seed, mayRepair = true) {
  const { world, github } = seed;
  const remoteRefs = () => world.remote?.lines("for-each-ref", "--format=%(refname) %(objectname)") ?? [];
  const refsBefore = remoteRefs();
  const earlierWrites = github?.writes.length;

  const { events } = await rerun(seed);
  // A pull request that the last run opened may conflict with its base, and is repaired once.
  const hasRepaired = events.some(({ message }) => message?.includes("conflicts with its base"));
  if (hasRepaired && mayRepair) return rerunWithNothingNew(seed, false);

  const refsAfter = remoteRefs();
  const changed = [...refsBefore, ...refsAfter].filter((ref) => refsBefore.includes(ref) !== refsAfter.includes(ref));
  return {
    agentCalls: events.filter(({ step }) => step === "agent").map(({ ticket }) => ticket),
    writes: github?.writes.slice(earlierWrites) ?? [],
    movedRefs: changed.map((line) => line.split(" ")[0]),
  };
}

function succeededIn({ result }) {
  return result?.tickets.filter(({ status }) => status === "succeeded") ?? [];
}

async function mergeDelivered({ scenario, person, maintainer }, run) {
  const tickets = succeededIn(run);
  if (scenario.deliver === "commit") await person.merge(tickets.map(({ branch }) => branch));
  if (scenario.deliver === "pr") maintainer.mergeAll(tickets, scenario.mergeMethod);
}

function keep({ scenario, world, github, history }, folder) {
  const write = (name, value) => writeFileSync(world.path(name), JSON.stringify(value, null, 2));
  write("scenario.json", scenario);
  if (github) write("github.json", { pulls: github.pulls(), deeds: history.deeds, writes: github.writes });
  return world.copyInto(folder, `seed-${scenario.seed}`);
}
