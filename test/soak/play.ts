import { writeFileSync } from "node:fs";
import { isComplete, tipsOf, unfinishedWorkIn } from "./evidence.js";
import { playRound } from "./faults.js";
import { History } from "./history.js";
import { violationsOf } from "./invariants.js";
import { Person } from "./person.js";
import { endOrphans } from "./processes.js";
import { BacklogRun, sweep } from "./run.js";
import { World } from "./world.js";

const MAX_RERUNS = 8;
const MAX_RERUNS_WITHOUT_PROGRESS = 2;

/** Plays a scenario in a world of its own, and judges it. Returns null if the soak was stopped first. */
export async function playSeed(scenario, context) {
  using world = new World(scenario, context);
  const history = new History();
  const seed = { scenario, world, history, person: new Person({ scenario, world, history }), stop: context.stop };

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
    edits: history.editCount,
    tips,
    keptAt: violations.length > 0 && context.keep ? keep(seed, context.keep) : null,
  };
}

async function playAndJudge(seed) {
  const { scenario, world, history, person } = seed;
  for (const round of scenario.rounds) await playRound(seed, round);
  await rerunUntilComplete(seed);
  await person.tidyUp();
  const leftBeforeSweep = unfinishedWorkIn(world.clone);
  const swept = await sweep(seed);
  const orphans = await endOrphans(world.root);

  const outcome = { scenario, world, runs: history.runs, edits: history.edits, leftBeforeSweep, swept, orphans };
  return { violations: violationsOf(outcome), tips: tipsOf(outcome).length };
}

/** With the faults over, does what a user would: pull, run again, and merge any branch that is delivered. */
async function rerunUntilComplete(seed) {
  const { scenario, world, history, person, stop } = seed;
  let withoutProgress = 0;
  for (let rerun = 0; rerun < MAX_RERUNS && withoutProgress < MAX_RERUNS_WITHOUT_PROGRESS; rerun++) {
    stop.throwIfAborted();
    await person.tidyUp();
    await person.pull();
    const run = await history.record(new BacklogRun(seed, history.nextName(), world.clone));
    const succeeded = run.result?.tickets.filter((ticket) => ticket.status === "succeeded") ?? [];
    if (scenario.deliver === "commit") await person.merge(succeeded.map((ticket) => ticket.branch));
    if (isComplete(run)) return;
    if (succeeded.length === 0) withoutProgress++;
  }
}

function keep({ scenario, world }, folder) {
  writeFileSync(world.path("scenario.json"), JSON.stringify(scenario, null, 2));
  return world.copyInto(folder, `seed-${scenario.seed}`);
}
