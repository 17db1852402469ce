// Connects the user's standard streams to a command in a sandbox, which never has the streams themselves.

import { spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Attach } from "../commands/steer/shell.js";
import { EscapeFilter } from "../report/terminal/escape-filter.js";
import { startInTerminal, type WindowSize } from "../sandbox/pseudo-terminal.js";
import { whenAborted } from "../system/abort.js";
import { type Running, SYSTEM_TOOLS } from "../system/processes/process.js";
import { shutdown } from "../system/shutdown.js";

const STOP_GRACE_MS = 1000;

export const attach: Attach = async (place, command) => {
  const { stdin, stdout, env } = process;
  if (!stdin.isTTY || !stdout.isTTY) {
    const [file = "", ...args] = command;
    return await relay(
      await place.sandbox.launcher(place.spec)({ file, args, opensOutput: true }),
      place.spec.memory?.signal,
    );
  }
  const size = (): WindowSize => ({ rows: stdout.rows, columns: stdout.columns });
  await using terminal = await startInTerminal(place, command, { ...size(), term: env.TERM ?? "xterm" });
  const resize = (): void => terminal.resize(size());
  stdout.on("resize", resize);
  stdin.setRawMode(true);
  // Node's raw mode still turns a line feed into a new line, which an editor does not mean by it.
  spawnSync("stty", ["-opost"], { stdio: ["inherit", "ignore", "ignore"], env: SYSTEM_TOOLS });
  try {
    return await relay(terminal.running, place.spec.memory?.signal);
  } finally {
    stdout.off("resize", resize);
    // It fails if the terminal has been closed.
    stdin.on("error", () => {}).setRawMode(false);
  }
};

async function relay(running: Running, limit: AbortSignal | undefined): Promise<number> {
  const { stdin, stdout, stderr } = process;
  using _stopping = whenAborted(shutdown, () => running.stop(STOP_GRACE_MS));
  using _limiting = whenAborted(limit, () => running.stop());
  stdin.on("error", () => running.stdin.end()).pipe(running.stdin);
  try {
    const [code] = await Promise.all([running.exited, show(running.stdout, stdout), show(running.stderr, stderr)]);
    return code;
  } finally {
    stdin.unpipe(running.stdin).pause();
  }
}

async function show(from: Readable, to: NodeJS.WriteStream): Promise<void> {
  const filter = new EscapeFilter();
  if (to.isTTY) from.setEncoding("utf8").on("data", (chunk: string) => to.write(filter.take(chunk)));
  // A reader that goes away, as `head` does, ends the writer as it would in any pipe.
  else from.pipe(to, { end: false }).once("error", () => from.destroy());
  await finished(from).catch(() => {});
  if (to.isTTY) to.write(filter.reset);
}
