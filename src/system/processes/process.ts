import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { hasErrorCode } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { formatDuration } from "../../contract/wording.js";
import { abortMessage, whenAborted } from "../abort.js";
import { waitLimit } from "../shutdown.js";

export const MAX_COMMAND_MS = 60 * 60_000;

/** When Offshoot stops one of its own helpers, such as git, the helper has this long between SIGINT and SIGKILL. */
export const STOP_GRACE_MS = 300;

/** A shell reports a process that a signal ended with this exit code plus the signal's number. */
export const SIGNAL_EXIT_BASE = 128;

const PIPE_CHECK_INTERVAL_MS = 500;
const MAX_PIPE_CHECKS = 10;

/** This environment finds standard tools such as `rm` and `cp`, whatever the user's PATH is. */
export const SYSTEM_TOOLS: Env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };

export interface Command {
  file: string;
  args: readonly string[];
  env?: Env;
  /**
   * Set this for a user's script, which may write to /dev/stdout by its path. That fails on the socket that Node
   * normally gives a child, so the command gets a real pipe.
   */
  opensOutput?: boolean;
}

export interface RunningCommand {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves with the exit code. If a signal ended the command, the code is 128 plus the signal's number. */
  exited: Promise<number>;
  /** Sends SIGINT, and SIGKILL after `graceMs`. Without `graceMs`, it sends SIGKILL at once. */
  stop(graceMs?: number): void;
}

/** A function that starts a command, either on the host or in a sandbox. */
export type Launch = (command: Command) => Promise<RunningCommand>;

/**
 * Returns a function that starts commands outside any sandbox. Use it only for trusted programs, such as git and npm.
 */
export function launchOnHost(cwd: string, env: Env): Launch {
  return async (command) => {
    const child = spawnDetached({ ...command, env: { ...env, ...command.env } }, cwd);

    return supervise(child, (signalName) => {
      if (!child.pid) return;

      // A negative pid stands for the whole process group. Windows has no process groups.
      const target = process.platform === "win32" ? child.pid : -child.pid;
      signalIfAlive(target, signalName);
    });
  };
}

/** Runs a standard tool such as `rm` on the host, and waits for it to end. */
export async function runSystemTool(file: string, args: string[], options?: CaptureOptions): Promise<Captured> {
  const launch = launchOnHost("/", SYSTEM_TOOLS);
  return capture(await launch({ file, args }), options);
}

/**
 * Starts a command in a process group of its own. A Ctrl-C at the terminal then reaches only Offshoot, which still
 * needs its child processes in order to save the work.
 */
export function spawnDetached(
  command: Command,
  cwd: string,
  extraStdio: ("pipe" | "ipc")[] = [],
  stdout: "pipe" | number = "pipe",
): ChildProcess {
  const child = spawn(command.file, command.args, {
    cwd,
    env: command.env ?? {},
    stdio: ["pipe", stdout, "pipe", ...extraStdio],
    detached: process.platform !== "win32",
  });

  // Writing fails if the command exits without reading its input. The exit code says whether that was a problem.
  child.stdin?.on("error", () => {});
  return child;
}

/**
 * Wraps a child process so that it can be awaited and stopped. `sendSignal` must reach the child and the processes that
 * it started. `afterExit` cleans up, and finishes before `exited` resolves.
 */
export function supervise(
  child: ChildProcess,
  sendSignal: (name: "SIGINT" | "SIGKILL") => void,
  afterExit?: () => Promise<void>,
): RunningCommand {
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) {
    throw new Error("the input and output pipes of a child process could not be created");
  }

  let killTimer: NodeJS.Timeout | undefined;
  let hasExited = false;
  let wasStopped = false;

  const exited = waitForExit(child).finally(() => {
    hasExited = true;
    clearTimeout(killTimer);

    // The command has exited, but a process that it started may have ignored the SIGINT.
    if (wasStopped) sendSignal("SIGKILL");

    endPipeWhenIdle(stdout as Socket);
    endPipeWhenIdle(stderr as Socket);
    return afterExit?.();
  });

  const stop = (graceMs = 0): void => {
    if (hasExited) return;

    wasStopped = true;
    if (graceMs > 0) {
      sendSignal("SIGINT");
      killTimer ??= setTimeout(sendSignal, graceMs, "SIGKILL");
    } else {
      sendSignal("SIGKILL");
    }
  };

  return { stdin, stdout, stderr, exited, stop };
}

function waitForExit(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.once("error", reject);
    child.once("exit", (code, signalName) => {
      const signalNumber = signalName ? constants.signals[signalName] : 0;
      resolve(code ?? SIGNAL_EXIT_BASE + signalNumber);
    });
  });
}

/**
 * Ends an output pipe of a command that has exited, once the pipe is quiet or a few seconds have passed.
 * A daemon that the command left behind, as ssh and credential helpers do, could otherwise keep the pipe open for ever.
 */
function endPipeWhenIdle(pipe: Socket): void {
  if (pipe.readableEnded || pipe.destroyed) return;

  let bytesAtLastCheck = -1;
  let checks = 0;
  const timer = setInterval(() => {
    const hasUnreadData = pipe.readableLength > 0;
    if (hasUnreadData) return;

    checks += 1;
    const isIdle = pipe.bytesRead === bytesAtLastCheck;
    if (isIdle || checks > MAX_PIPE_CHECKS) pipe.push(null);
    bytesAtLastCheck = pipe.bytesRead;
  }, PIPE_CHECK_INTERVAL_MS).unref();

  pipe.once("close", () => clearInterval(timer));
}

/** Returns the child's pid only while the child runs. After it has ended, another process may have the same pid. */
export function pidIfRunning(child: ChildProcess): number | undefined {
  const hasEnded = child.exitCode !== null || child.signalCode !== null;
  if (hasEnded) return undefined;
  return child.pid;
}

/** Sends a signal to a process, or to a process group if `pid` is negative. It is no error if the process has gone. */
export function signalIfAlive(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (!hasErrorCode(error, "ESRCH", "EPERM")) throw error;
  }
}

export interface Captured {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/**
 * Thrown when a program fails. Its standard error is a field of its own, because the message may also contain other
 * text, such as an agent's, which must not be mistaken for what the program said.
 */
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
  /** If set, standard output goes to this stream and is not collected. Use it for output that may be very large. */
  output?: Writable;
  signal?: AbortSignal;
  /** The command's time limit, which is an hour by default. */
  limitMs?: number;
}

/**
 * Waits for a command to end, and collects its output. If the command has to be stopped, because of its time limit or a
 * signal, the reason is added to `stderr`.
 */
export async function capture(running: RunningCommand, options: CaptureOptions = {}): Promise<Captured> {
  const { input, output, signal, limitMs = MAX_COMMAND_MS } = options;
  using limit = waitLimit(limitMs, `The command did not end within ${formatDuration(limitMs)}.`, signal);
  using _stopAtLimit = whenAborted(limit.signal, () => running.stop(STOP_GRACE_MS));

  if (input instanceof Readable) {
    input.pipe(running.stdin);
  } else {
    running.stdin.end(input);
  }

  const finished = Promise.all([running.exited, collectOutput(running.stdout, output), readAll(running.stderr)]);
  const [code, stdout, stderrBytes] = await finished.finally(running.stop);

  let stderr = stderrBytes.toString().trim();
  if (code !== 0 && limit.signal.aborted) stderr = `${stderr}\n${abortMessage(limit.signal)}`.trim();
  return { code, stdout, stderr };
}

async function collectOutput(stdout: Readable, destination: Writable | undefined): Promise<Buffer> {
  if (!destination) return readAll(stdout);

  await pipeline(stdout, destination);
  return Buffer.alloc(0);
}

/**
 * Reads a stream to its end. Node's `buffer`, in stream/consumers, does this too, but goes through a Blob and is slow.
 */
export function readAll(stream: Readable): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const finish = (): void => resolve(Buffer.concat(chunks));

    stream.on("data", (chunk: Buffer) => chunks.push(chunk));
    stream.on("end", finish);
    stream.on("close", finish);
    stream.on("error", reject);
  });
}
