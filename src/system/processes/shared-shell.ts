// Starting a sandbox takes several times as long as most git commands do. To save that time, a series of commands can
// run in one shell, inside one sandbox.

import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { shellQuote } from "../../contract/wording.js";
import { whenAborted } from "../abort.js";
import { type Command, type Launch, type RunningCommand, readAll } from "./process.js";
import { StreamEnded, StreamReader } from "./stream-reader.js";

/** A shell gives this exit code for a command that it could not run. `SharedShell` also gives it if the shell fails. */
export const COULD_NOT_RUN = 126;
/** A shell gives this exit code for a program that does not exist. */
export const NOT_FOUND = 127;
const KILLED = 137;

/** The folder in which each command's standard input is saved as a file. */
interface InputFolder {
  /** The folder's path on the host. */
  path: string;
  /** The folder's path inside the sandbox. */
  seenAt: string;
}

interface Shell {
  running: RunningCommand;
  output: StreamReader;
  stderr: Promise<Buffer>;
  hasExited: boolean;
}

interface CommandStreams {
  stdin: PassThrough;
  stdout: PassThrough;
  stderr: PassThrough;
}

/** Runs commands one at a time in a single shell. A command starts only once all of its input has been written. */
export class SharedShell implements AsyncDisposable {
  private lastCommandDone: Promise<unknown> = Promise.resolve();
  private shell: Shell | null = null;

  constructor(
    private readonly launchShell: Launch,
    private readonly inputs: InputFolder,
  ) {}

  /**
   * Queues a command. The promise resolves once earlier commands have ended, so a time limit does not count the wait.
   */
  readonly launch: Launch = (command) => {
    const started = this.lastCommandDone.then(() => this.start(command));
    this.lastCommandDone = started.then(({ exited }) => exited).catch(() => {});
    return started;
  };

  async [Symbol.asyncDispose](): Promise<void> {
    await this.lastCommandDone;
    await this.endShell();
  }

  private start(command: Command): RunningCommand {
    const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
    const stopController = new AbortController();

    const exited = this.run(command, streams, stopController.signal).finally(() => {
      streams.stdout.end();
      streams.stderr.end();
    });
    return { ...streams, exited, stop: () => stopController.abort() };
  }

  private async run(command: Command, streams: CommandStreams, stop: AbortSignal): Promise<number> {
    const inputPath = await this.saveInput(await readUntilStopped(streams.stdin, stop));
    if (stop.aborted) return KILLED;

    const { running, output, stderr } = await this.ensureShell();

    // Stopping a command kills the whole shell. The next command starts a new one.
    using _killOnStop = whenAborted(stop, () => running.stop());
    const boundary = randomUUID();
    running.stdin.write(scriptFor(command, inputPath, boundary));

    try {
      await pipeline(output.chunksUntil(boundary), streams.stdout, { end: false });
      const code = Number(await output.until("\0"));
      streams.stderr.write(await output.until("\0"));

      if (stop.aborted) await this.endShell();
      return code;
    } catch (error) {
      await this.endShell();
      if (!(error instanceof StreamEnded)) throw error;

      // The shell died before it reported the command's exit code. The result is at least 126, because a caller would
      // take a code such as 0 or 1 for the command's own answer.
      streams.stderr.write(await stderr);
      return Math.max(await running.exited, COULD_NOT_RUN);
    }
  }

  /** Saves a command's input in a file, and returns the path at which the shell finds that file. */
  private async saveInput(input: Buffer): Promise<string> {
    if (input.length === 0) return "/dev/null";

    const name = `input-${randomUUID()}`;
    // An earlier command could have put a symbolic link in the folder. With the flag "wx", no link is followed.
    await writeFile(join(this.inputs.path, name), input, { flag: "wx" });
    return join(this.inputs.seenAt, name);
  }

  private async ensureShell(): Promise<Shell> {
    // A signal may have ended the shell while it was idle.
    if (this.shell?.hasExited) await this.endShell();

    if (!this.shell) this.shell = await this.startShell();
    return this.shell;
  }

  private async startShell(): Promise<Shell> {
    const running = await this.launchShell({ file: "/bin/sh", args: [] });
    const output = new StreamReader(running.stdout);
    const shell = { running, output, stderr: readAll(running.stderr), hasExited: false };

    const noteExit = (): void => {
      shell.hasExited = true;
    };
    // This also handles the rejection if the shell could not start, so that Node does not crash on it. `endShell`
    // throws that error later.
    running.exited.then(noteExit, noteExit);
    return shell;
  }

  private async endShell(): Promise<void> {
    if (!this.shell) return;

    const { running } = this.shell;
    this.shell = null;
    running.stop();
    await running.exited;
    running.stdout.destroy();
  }
}

/** Reads a command's input. The input may never end, so stopping the command also ends the wait. */
async function readUntilStopped(stdin: PassThrough, stop: AbortSignal): Promise<Buffer> {
  const received = readAll(stdin);
  using _endOnStop = whenAborted(stop, () => stdin.destroy());
  return await received;
}

/**
 * Returns the shell code that runs one command. The code prints the command's output, then `boundary`, then the exit
 * code and a NUL, and then the command's standard error and a NUL.
 */
function scriptFor({ file, args, env = {} }: Command, inputPath: string, boundary: string): string {
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const exports = variables.map(([name, value]) => `export ${shellQuote(`${name}=${value}`)};`).join(" ");
  const commandLine = [file, ...args].map(shellQuote).join(" ");

  // Standard error goes into the variable `errors`. Standard output bypasses the variable, through descriptor 3.
  const redirectOutput = "exec 2>&1 >&3 3>&-";
  // If the input file cannot be opened, a plain `exec` ends the shell with code 2, which would look like the program's
  // own exit code. `command exec` lets the script exit with 126 instead.
  const redirectInput = `command exec <${shellQuote(inputPath)} || exit ${COULD_NOT_RUN}`;

  const runCommand = `{ errors=$(${redirectOutput}; ${redirectInput}; ${exports} exec ${commandLine}); } 3>&1`;
  const printResult = `printf '%s\\0' ${boundary}$? "$errors"`;
  return `${runCommand}; ${printResult}\n`;
}
