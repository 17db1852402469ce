// What Offshoot itself costs, and how that grows.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SYSTEM_PATH } from "../test/support/programs.js";
import { CLI, inField, type Measure } from "./field.js";
import { alternate, compared, ROUNDS } from "./rounds.js";

function timed(args: string[], cwd?: string): number {
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd, env: { PATH: SYSTEM_PATH, HOME: cwd }, stdio: "ignore" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}`);
  return (performance.now() - started) / 1000;
}

export async function scale(): Promise<string> {
  const [few, many] = [await runOf(20), await runOf(200)];
  return `${compared([many.seconds, few.seconds], 11)}; peak memory with 200: ${many.peakMb.toFixed(0)} MB (target: under 200)`;

  function runOf(tickets: number): Promise<Measure> {
    return inField({ tickets, atOnce: 4, files: 200 }, (field) => field.run(field.offshoot()));
  }
}

/** The real claude cuts a tool's output short, so it takes a stand-in to print this much. */
export function loud(): Promise<string> {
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
    return `peak memory ${(await field.run(field.offshoot("--claude-path", claude))).peakMb.toFixed(0)} MB (target: under 200)`;
  });
}

export function prefix(): Promise<string> {
  return inField({ tickets: 2, atOnce: 2, files: 200 }, async (field) => {
    await field.run(field.offshoot());
    // In the order in which the API reads a prompt.
    const [a = "", b = ""] = field.model.requests
      .filter(({ body }) => !body.messages.some(({ role }) => role === "assistant"))
      .map(({ body }) => JSON.stringify([body.tools, body.system, body.messages]));
    const other = Buffer.from(b);
    const shared = Buffer.from(a).findIndex((byte, index) => byte !== other[index]);
    return `${shared} of ${Buffer.byteLength(a)} bytes: ${((100 * shared) / Buffer.byteLength(a)).toFixed(1)}%`;
  });
}

export async function plan(): Promise<string> {
  const seconds = (tickets: number): Promise<number[]> =>
    inField({ tickets, atOnce: 1, files: 1 }, ({ repo }) =>
      alternate(ROUNDS, [() => timed([CLI, "plan", "tickets", "--shards", "256"], repo.path)]),
    );
  return compared([...(await seconds(10_000)), ...(await seconds(1000))], 12);
}

export async function help(): Promise<string> {
  return compared(await alternate(31, [() => timed([CLI, "--help"]), () => timed(["-e", "0"])]), 2);
}
