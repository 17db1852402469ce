import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { hasCode } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { duration } from "../../contract/wording.js";
import { whenAborted } from "../abort.js";
import { waitLimit } from "../shutdown.js";

export const LONGEST_COMMAND_MS = 60 * 60_000;
const PIPE_LOOK_MS = 500;
const MOST_PIPE_LOOKS = 10;

export interface Command {
  file: string;
  args: readonly string[];
  env?: Env;
  /** Set for a user's script, which may open /dev/stdout. */
  opensOutput?: boolean;
}

export interface Running {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** The exit code, as a shell would give it. */
  exited: Promise<number>;
  /** Interrupts, and kills all that is left after the grace. */
  stop(graceMs?: number): void;
}

/** Starts a command somewhere: on the host, or in a sandbox. */
export type Launch = (command: Command) => Promise<Running>;

/**
 * Starts a command in a process group of its own, so that a Ctrl-C at the terminal reaches Offshoot alone,
 * which still needs its helpers to save the work.
 */
export function spawnApart(
  command: Command,
  cwd: string,
  moreStdio: ("pipe" | "ipc")[] = [],
  stdout: "pipe" | number = "pipe",
): ChildProcess {
  const child = spawn(command.file, command.args, {
    cwd,
    env: command.env ?? {},
    stdio: ["pipe", stdout, "pipe", ...moreStdio],
    detached: process.platform !== "win32",
  });
  // A command may exit without reading its input; its exit code tells the rest.
  child.stdin?.on("error", () => {});
  return child;
}

/** `signal` delivers to whatever should get it; `afterExit` tidies up before the exit is reported. */
export function supervise(
  child: ChildProcess,
  signal: (name: "SIGINT" | "SIGKILL") => void,
  afterExit?: () => Promise<void>,
): Running {
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error("no pipes could be made for a child process");
  let killTimer: NodeJS.Timeout | undefined;
  let hasExited = false;
  let isStopped = false;
  const exited = new Promise<number>((resolve, reject) => {
    child.once("error", reject);
    child.once("exit", (code, name) => resolve(code ?? 128 + (name ? constants.signals[name] : 0)));
  }).finally(() => {
    hasExited = true;
    clearTimeout(killTimer);
    // What it started may have ignored the interrupt.
    if (isStopped) signal("SIGKILL");
    for (const pipe of [stdout, stderr]) endWhenIdle(pipe as Socket);
    return afterExit?.();
  });
  const stop = (graceMs = 0): void => {
    if (hasExited) return;
    isStopped = true;
    signal(graceMs > 0 ? "SIGINT" : "SIGKILL");
    if (graceMs > 0) killTimer ??= setTimeout(signal, graceMs, "SIGKILL");
  };
  return { stdin, stdout, stderr, exited, stop };
}

/** A daemon that a command left, such as ssh's or a credential helper's, may hold its pipes open for ever. */
function endWhenIdle(pipe: Socket): void {
  if (pipe.readableEnded || pipe.destroyed) return;
  let [read, looks] = [-1, 0];
  const timer = setInterval(() => {
    if (pipe.readableLength > 0) return;
    if (pipe.bytesRead === read || ++looks > MOST_PIPE_LOOKS) pipe.push(null);
    read = pipe.bytesRead;
  }, PIPE_LOOK_MS).unref();
  pipe.once("close", () => clearInterval(timer));
}

/** The id of a child that has ended may be another process's by now. */
export function pidIfRunning(child: ChildProcess): number | undefined {
  return child.exitCode === null && child.signalCode === null ? child.pid : undefined;
}

/** Signals a process, or with a negative id a group, that may have gone already. */
export function signalIfAlive(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (!hasCode(error, "ESRCH", "EPERM")) throw error;
  }
}

/** For rm, cp and the like, whatever the user's PATH has. */
export const SYSTEM_TOOLS: Env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };

/** For trusted programs, such as git and npm. */
export function launchOnHost(cwd: string, env: Env): Launch {
  return async (command) => {
    const child = spawnApart({ ...command, env: { ...env, ...command.env } }, cwd);
    return supervise(child, (name) => {
      if (child.pid) signalIfAlive(process.platform === "win32" ? child.pid : -child.pid, name);
    });
  };
}

export interface Captured {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** A program has failed. What it said is kept apart from the message, which may hold anybody's text. */
export class ProgramFailed extends Error {
  override readonly name = "ProgramFailed";

  constructor(
    readonly stderr: string,
    message = stderr,
  ) {
    super(message);
  }
}

export interface CaptureOptions {
  input?: string | Buffer | Readable;
  /** Takes standard output, when it may be too large to hold. */
  output?: Writable;
  signal?: AbortSignal;
  /** Default: an hour. */
  limitMs?: number;
}

/** Runs a command to its end, or to its limit. Standard error then says why it was stopped. */
export async function capture(running: Running, options: CaptureOptions = {}): Promise<Captured> {
  const { input, output, signal, limitMs = LONGEST_COMMAND_MS } = options;
  using limit = waitLimit(limitMs, `It did not end within ${duration(limitMs)}.`, signal);
  using _stopping = whenAborted(limit.signal, () => running.stop(300));
  if (input instanceof Readable) input.pipe(running.stdin);
  else running.stdin.end(input);
  const [code, stdout, stderr] = await Promise.all([
    running.exited,
    output ? pipeline(running.stdout, output).then(() => Buffer.alloc(0)) : allOf(running.stdout),
    allOf(running.stderr),
  ]).finally(running.stop);
  const whyStopped = code !== 0 && limit.signal.aborted ? Object(limit.signal.reason).message : "";
  return { code, stdout, stderr: `${stderr.toString().trim()}\n${whyStopped}`.trim() };
}

/** The same as `buffer` from stream/consumers, which goes by way of a Blob and is slow. */
export function allOf(stream: Readable): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const end = (): void => resolve(Buffer.concat(chunks));
    stream
      .on("data", (chunk: Buffer) => chunks.push(chunk))
      .on("end", end)
      .on("close", end)
      .on("error", reject);
  });
}
