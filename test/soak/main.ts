// Plays the seeds and prints the figures. index.ts starts it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.js";
import { insideNamespace } from "./namespace.js";
import { parseOptions } from "./options.js";
import { playSeed } from "./play.js";
import { describeSeed, describeTotals, hasFailed, totalRuns } from "./report.js";
import { scenarioOf } from "./scenario.js";

/** A copy, so that a rebuild does not disturb a soak that is under way. */
function install(folder) {
  for (const name of ["dist", "skills"]) cpSync(join(ROOT, name), join(folder, "offshoot", name), { recursive: true });
  cpSync(join(import.meta.dirname, "fake-claude.sh"), join(folder, "bin/claude"));
  return { cli: join(folder, "offshoot/dist/cli/index.js"), claude: join(folder, "bin/claude") };
}

function* seedsToPlay({ seeds, runs }) {
  yield* seeds;
  if (runs) for (let seed = seeds.reduce((a, b) => Math.max(a, b)) + 1; ; seed++) yield seed;
}

const { scratch, stop } = insideNamespace();
const options = parseOptions(process.argv.slice(2));
const context = { scratch, stop, programs: install(scratch), keep: options.keep };
const queue = seedsToPlay(options);
const played = [];

async function worker() {
  for (const seed of queue) {
    if (stop.aborted || (options.runs && totalRuns(played) >= options.runs)) return;
    const result = await playSeed(scenarioOf(seed, options.faults), context);
    if (!result) return;
    played.push(result);
    console.log(describeSeed(result));
  }
}

await Promise.all(Array.from({ length: options.parallel }, worker));
console.log(describeTotals(played, process.uptime()));

if (played.length === 0 || played.some(hasFailed)) process.exitCode = 1;
else if (stop.aborted) process.exitCode = 130;
