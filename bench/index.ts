// Races the committed dist/ against bench/plain.sh. Usage: npm run bench -- [NAME...]; ROUNDS sets how often.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus, release, totalmem } from "node:os";
import { join } from "node:path";
import { SYSTEM_PATH } from "../test/support/programs.js";
import { CLI, Field, type Work } from "./field.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

async function inField<T>(work: Work, measure: (field: Field) => Promise<T>): Promise<T> {
  const field = await Field.open(work);
  return measure(field).finally(() => field.close());
}

/** The median of each side, taken in turns. */
async function alternate(rounds: number, sides: (() => Promise<number> | number)[]): Promise<number[]> {
  const times = sides.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, side] of sides.entries()) times[index]?.push(await side());
  return times.map(median);
}

function compared([ours = 0, theirs = 0]: number[], target: number): string {
  return `${ours.toFixed(2)} s against ${theirs.toFixed(2)} s: ${(ours / theirs).toFixed(2)} (target: at most ${target})`;
}

function race(work: Work, target: number, rounds = ROUNDS): () => Promise<string> {
  return () =>
    inField(work, async (field) => {
      const sides = [async () => (await field.offshoot()).seconds, async () => (await field.plain()).seconds];
      return compared(await alternate(rounds, sides), target);
    });
}

function timed(args: string[], cwd?: string): number {
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd, env: { PATH: SYSTEM_PATH, HOME: cwd }, stdio: "ignore" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}`);
  return (performance.now() - started) / 1000;
}

async function scale(): Promise<string> {
  const [few, many] = [await runOf(20), await runOf(200)];
  return `${compared([many.seconds, few.seconds], 11)}; peak memory with 200: ${many.peakMb.toFixed(0)} MB (target: under 200)`;

  function runOf(tickets: number): ReturnType<Field["offshoot"]> {
    return inField({ tickets, atOnce: 4, files: 200 }, (field) => field.offshoot());
  }
}

/** The real claude cuts a tool's output short, so it takes a stand-in to print this much. */
function loud(): Promise<string> {
  const line = JSON.stringify({
    type: "assistant",
    message: { content: [{ type: "text", text: "x".repeat(100_000) }] },
  });
  const result = JSON.stringify({
    type: "result",
    is_error: false,
    terminal_reason: "completed",
    num_turns: 1,
    result: "Done.",
  });
  return inField({ tickets: 1, atOnce: 1, files: 200 }, async (field) => {
    const claude = join(field.root, "claude");
    writeFileSync(
      claude,
      `#!/bin/bash\ncat >/dev/null; echo x > t-0.txt; yes '${line}' | head -n 5000; echo '${result}'\n`,
      { mode: 0o755 },
    );
    return `peak memory ${(await field.offshoot("--claude-path", claude)).peakMb.toFixed(0)} MB (target: under 200)`;
  });
}

function prefix(): Promise<string> {
  return inField({ tickets: 2, atOnce: 2, files: 200 }, async (field) => {
    await field.offshoot();
    // In the order in which the API reads a prompt.
    const [a = "", b = ""] = field.model.requests
      .filter(({ body }) => !body.messages.some(({ role }) => role === "assistant"))
      .map(({ body }) => JSON.stringify([body.tools, body.system, body.messages]));
    const other = Buffer.from(b);
    const shared = Buffer.from(a).findIndex((byte, index) => byte !== other[index]);
    return `${shared} of ${Buffer.byteLength(a)} bytes: ${((100 * shared) / Buffer.byteLength(a)).toFixed(1)}%`;
  });
}

async function plan(): Promise<string> {
  const seconds = (tickets: number): Promise<number[]> =>
    inField({ tickets, atOnce: 1, files: 1 }, ({ repo }) =>
      alternate(ROUNDS, [() => timed([CLI, "plan", "tickets", "--shards", "256"], repo.path)]),
    );
  return compared([...(await seconds(10_000)), ...(await seconds(1000))], 12);
}

const BENCHMARKS: Record<string, [string, () => Promise<string>]> = {
  one: ["1 ticket, 5,000 files, instant model", race({ tickets: 1, atOnce: 1, files: 5000 }, 1.4, ROUNDS * 3)],
  many: [
    "32 tickets, 16 at once, 200 files, 1 s a turn",
    race({ tickets: 32, atOnce: 16, files: 200, turnMs: 1000 }, 1.15),
  ],
  large: ["12 tickets, 2 at once, 50,000 files", race({ tickets: 12, atOnce: 2, files: 50_000 }, 0.45)],
  verify: [
    "16 tickets, 16 at once, a verify of 3 s",
    race({ tickets: 16, atOnce: 16, files: 200, verify: "sleep 3" }, 0.35),
  ],
  setup: [
    "12 tickets, 2 at once, a setup of 4 s",
    race({ tickets: 12, atOnce: 2, files: 200, setup: "sleep 4" }, 0.35),
  ],
  scale: ["200 tickets against 20", scale],
  loud: ["An agent that prints 500 MB", loud],
  help: [
    "--help against Node's own start",
    async () => compared(await alternate(31, [() => timed([CLI, "--help"]), () => timed(["-e", "0"])]), 2),
  ],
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
