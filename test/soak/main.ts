// Plays the seeds and prints the figures. index.ts starts it.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SHORT_RUN_FLAGS } from "../support/programs.js";
import { insideNamespace } from "./namespace.js";
import { parseOptions } from "./options.js";
import { playSeed } from "./play.js";
import { describeProgress, describeSeed, describeTotals, hasFailed, totalRuns } from "./report.js";
import { scenarioOf } from "./scenario.js";

/** A copy, so that a rebuild does not disturb a soak that is under way. It gets the code cache that the tests use. */
function install(folder) {
  for (const name of ["dist", "skills"]) cpSync(join(ROOT, name), join(folder, "offshoot", name), { recursive: true });
  cpSync(join(import.meta.dirname, "fake-claude.sh"), join(folder, "bin/claude"));
  execFileSync(process.execPath, [
    ...SHORT_RUN_FLAGS,
    join(ROOT, "test/support/precompile.js"),
    join(folder, "offshoot/dist/lib"),
  ]);
  return { cli: join(folder, "offshoot/dist/cli/index.js"), claude: join(folder, "bin/claude") };
}

function* seedsToPlay({ seeds, runs }) {
  yield* seeds;
  if (runs) for (let seed = seeds.reduce((a, b) => Math.max(a, b)) + 1; ; seed++) yield seed;
}

const SEEDS_BETWEEN_REPORTS = 10;

const { scratch, stop } = insideNamespace();
const options = parseOptions(process.argv.slice(2));
const context = { scratch, stop, programs: install(scratch), keep: options.keep };
const queue = seedsToPlay(options);
const played = [];

/** Seeds end out of order, so a soak that goes on from this one may play a few of them again. */
function firstUnplayed() {
  const done = new Set(played.map(({ scenario }) => scenario.seed));
  for (const seed of seedsToPlay(options)) if (!done.has(seed)) return seed;
  return Math.max(...done) + 1;
}

async function worker() {
  for (const seed of queue) {
    if (stop.aborted || (options.runs && totalRuns(played) >= options.runs)) return;
    const result = await playSeed(scenarioOf(seed, options), context);
    if (!result) return;
    played.push(result);
    console.log(describeSeed(result));
    if (played.length % SEEDS_BETWEEN_REPORTS === 0)
      console.log(describeProgress(played, process.uptime(), firstUnplayed()));
  }
}

await Promise.all(Array.from({ length: options.parallel }, worker));
console.log(describeTotals(played, process.uptime()));
if (options.runs) console.log(`To go on: --from ${firstUnplayed()}`);

if (played.length === 0 || played.some(hasFailed)) process.exitCode = 1;
else if (stop.aborted) process.exitCode = 130;
