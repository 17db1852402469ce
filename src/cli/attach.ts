// Connects the user's terminal to a command in a sandbox. The command never gets the user's own streams: Offshoot
// copies its input and output.

import { spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { ShellSandbox } from "../commands/steer/shell.js";
import { EscapeFilter } from "../report/terminal/escape-filter.js";
import { startInTerminal, type WindowSize } from "../sandbox/pseudo-terminal.js";
import { whenAborted } from "../system/abort.js";
import { type RunningCommand, SYSTEM_TOOLS } from "../system/processes/process.js";
import { shutdown } from "../system/shutdown.js";

const STOP_GRACE_MS = 1000;

/** Runs a command in a sandbox with the user's input and output, and returns its exit code. */
export async function attach(shellSandbox: ShellSandbox, command: string[]): Promise<number> {
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY;
  if (isInteractive) return await runInTerminal(shellSandbox, command);

  const { sandbox, spec } = shellSandbox;
  const [file = "", ...args] = command;
  const launch = sandbox.launcher(spec);
  const running = await launch({ file, args, opensOutput: true });
  return await forwardStreams(running, spec.memory?.signal);
}

async function runInTerminal(shellSandbox: ShellSandbox, command: string[]): Promise<number> {
  const { stdin, stdout, env } = process;
  const windowSize = (): WindowSize => ({ rows: stdout.rows, columns: stdout.columns });
  await using terminal = await startInTerminal(shellSandbox, command, { ...windowSize(), term: env.TERM ?? "xterm" });

  const resize = (): void => terminal.resize(windowSize());
  stdout.on("resize", resize);

  stdin.setRawMode(true);
  // Node's raw mode still adds a carriage return to each line feed, which garbles the screen of an editor.
  spawnSync("stty", ["-opost"], { stdio: ["inherit", "ignore", "ignore"], env: SYSTEM_TOOLS });

  try {
    return await forwardStreams(terminal.running, shellSandbox.spec.memory?.signal);
  } finally {
    stdout.off("resize", resize);
    // Leaving raw mode fails if the terminal has been closed, and that error does not matter.
    stdin.on("error", () => {});
    stdin.setRawMode(false);
  }
}

/** Copies input and output until the command exits, and returns its exit code. */
async function forwardStreams(running: RunningCommand, memoryLimit: AbortSignal | undefined): Promise<number> {
  const { stdin, stdout, stderr } = process;
  using _stopOnShutdown = whenAborted(shutdown, () => running.stop(STOP_GRACE_MS));
  using _stopAtMemoryLimit = whenAborted(memoryLimit, () => running.stop());

  stdin.on("error", () => running.stdin.end());
  stdin.pipe(running.stdin);

  try {
    const [exitCode] = await Promise.all([
      running.exited,
      forwardOutput(running.stdout, stdout),
      forwardOutput(running.stderr, stderr),
    ]);
    return exitCode;
  } finally {
    stdin.unpipe(running.stdin);
    stdin.pause();
  }
}

/** Copies a command's output. Unsafe escape sequences are removed from output that goes to a terminal. */
async function forwardOutput(from: Readable, to: NodeJS.WriteStream): Promise<void> {
  const filter = new EscapeFilter();
  if (to.isTTY) {
    from.setEncoding("utf8");
    from.on("data", (chunk: string) => to.write(filter.filter(chunk)));
  } else {
    // If the reader exits early, as `head` does, the command's output is closed too, as in any shell pipeline.
    from.pipe(to, { end: false }).once("error", () => from.destroy());
  }

  await finished(from).catch(() => {});
  if (to.isTTY) to.write(filter.reset);
}
