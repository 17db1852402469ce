// Measures the committed dist/. Usage: npm run bench -- [NAME...]; ROUNDS sets how often.
import { spawnSync } from "node:child_process";
import { cpus, release, totalmem } from "node:os";
import { cancelled } from "./cancelled.js";
import { laptop } from "./laptop.js";
import { help, loud, plan, prefix, scale } from "./overhead.js";
import { race } from "./races.js";
import { compiled, oldBubblewrap, realProject, secondSetup, shards } from "./repeats.js";
import { ROUNDS } from "./rounds.js";
import { changeCodeAndTest, TESTED_PROJECT, TESTED_VERIFY } from "./tested-project.js";

const BENCHMARKS: Record<string, [string, () => Promise<string>]> = {
  compiled: ["6 tickets that each change one of 40 compiled files", compiled],
  "cache-dir": ["setup in a second run, with cache-dir", secondSetup],
  laptop: ["shell and continue after a first run, with 30,000 files in node_modules", laptop],
  overlays: ["6 tickets and a node_modules of 30,000 files", oldBubblewrap],
  shards: ["Shards of one ticket each, on one remote", shards],
  leveldb: ["4 tickets on LevelDB, 2 at once, with cache", realProject],
  one: ["1 ticket, 5,000 files, instant model", race({ tickets: 1, atOnce: 1, files: 5000 }, [0.75, 1.8], ROUNDS * 3)],
  many: [
    "32 tickets, 16 at once, 200 files, 1 s a turn",
    race({ tickets: 32, atOnce: 16, files: 200, turnMs: 1000 }, [0.55, 1.4]),
  ],
  large: ["12 tickets, 2 at once, 50,000 files", race({ tickets: 12, atOnce: 2, files: 50_000 }, [0.45, 0.7])],
  verify: [
    "16 tickets, 16 at once, a verify of 3 s",
    race({ tickets: 16, atOnce: 16, files: 200, verify: "sleep 3" }, [0.7, 0.35]),
  ],
  setup: [
    "12 tickets, 2 at once, a setup of 4 s",
    race({ tickets: 12, atOnce: 2, files: 200, setup: "sleep 4" }, [0.3, 0.4]),
  ],
  tests: [
    "8 tickets that each change a test, 4 at once, a verify of 1 s",
    race({ tickets: 8, atOnce: 4, files: TESTED_PROJECT, verify: TESTED_VERIFY, edit: changeCodeAndTest }, []),
  ],
  cancelled: ["8 agents on busy cores, killed 7.5 s after SIGINT", cancelled],
  scale: ["200 tickets against 20", scale],
  loud: ["An agent that prints 500 MB", loud],
  help: ["--help against Node's own start", help],
  prefix: ["The start that two tickets' first requests share", prefix],
  plan: ["Planning 10,000 tickets against 1,000", plan],
};

const git = spawnSync("git", ["version"], { encoding: "utf8" }).stdout.trim();
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, Linux ${release()}, Node ${process.version}, ${git}`,
);
console.log("The model is scripted. claude, git and the sandbox are real.\n");
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const [title, run] = BENCHMARKS[name] ?? [];
  if (!run) throw new Error(`There is no benchmark ${name}. There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  console.log(`${title}\n  ${await run()}`);
}
