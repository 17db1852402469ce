// Starting a sandbox takes several times as long as most git commands. So a series of commands can share one.

import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { shellWord } from "../../contract/wording.js";
import { whenAborted } from "../abort.js";
import { allOf, type Command, type Launch, type Running } from "./process.js";
import { StreamEnded, StreamReader } from "./stream-reader.js";

// A shell's own exit codes. The first is also given if the shell itself fails.
export const COULD_NOT_RUN = 126;
export const NOT_FOUND = 127;
const KILLED = 137;

/** A folder that holds the commands' input, on the host and as the shell sees it. */
interface InputFolder {
  path: string;
  seenAt: string;
}

interface Shell {
  running: Running;
  output: StreamReader;
  stderr: Promise<Buffer>;
  hasExited: boolean;
}

interface Streams {
  stdin: PassThrough;
  stdout: PassThrough;
  stderr: PassThrough;
}

/** Runs commands one at a time in a single shell. A command starts only once all of its input has been written. */
export class SharedShell implements AsyncDisposable {
  private lastTurn: Promise<unknown> = Promise.resolve();
  private shell: Shell | null = null;

  constructor(
    private readonly launchShell: Launch,
    private readonly inputs: InputFolder,
  ) {}

  /** Resolves when it is the command's turn, so that a time limit does not count the wait. */
  readonly launch: Launch = (command) => {
    const started = this.lastTurn.then(() => this.start(command));
    this.lastTurn = started.then(({ exited }) => exited).catch(() => {});
    return started;
  };

  async [Symbol.asyncDispose](): Promise<void> {
    await this.lastTurn;
    await this.endShell();
  }

  private start(command: Command): Running {
    const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
    const stopping = new AbortController();
    const exited = this.run(command, streams, stopping.signal).finally(() => {
      streams.stdout.end();
      streams.stderr.end();
    });
    return { ...streams, exited, stop: () => stopping.abort() };
  }

  private async run(command: Command, streams: Streams, stop: AbortSignal): Promise<number> {
    const received = allOf(streams.stdin);
    // The input may never end, so a stop must also end the wait for it.
    using _endingInput = whenAborted(stop, () => streams.stdin.destroy());
    const input = await this.saveInput(await received);
    if (stop.aborted) return KILLED;

    // A signal may have ended the shell while it was idle.
    if (this.shell?.hasExited) await this.endShell();
    this.shell ??= await this.startShell();
    const { running, output, stderr } = this.shell;

    // Stopping a command kills the whole shell. The next command starts a new one.
    using _stopping = whenAborted(stop, () => running.stop());
    const boundary = randomUUID();
    running.stdin.write(scriptFor(command, input, boundary));
    try {
      await pipeline(output.chunksUntil(boundary), streams.stdout, { end: false });
      const code = Number(await output.until("\0"));
      streams.stderr.write(await output.until("\0"));
      if (stop.aborted) await this.endShell();
      return code;
    } catch (error) {
      await this.endShell();
      if (!(error instanceof StreamEnded)) throw error;
      streams.stderr.write(await stderr);
      return Math.max(await running.exited, COULD_NOT_RUN);
    }
  }

  /** Gives the file's path as the shell sees it. */
  private async saveInput(input: Buffer): Promise<string> {
    if (input.length === 0) return "/dev/null";
    const name = `input-${randomUUID()}`;
    // The commands may be able to write to the folder, and this flag follows no link.
    await writeFile(join(this.inputs.path, name), input, { flag: "wx" });
    return join(this.inputs.seenAt, name);
  }

  private async startShell(): Promise<Shell> {
    const running = await this.launchShell({ file: "/bin/sh", args: [] });
    const shell = {
      running,
      output: new StreamReader(running.stdout),
      stderr: allOf(running.stderr),
      hasExited: false,
    };

    // `endShell` throws the error of a shell that could not start. Until then, Node must not see it as unhandled.
    const noteExit = (): void => {
      shell.hasExited = true;
    };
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

/** Prints the command's output, the boundary, and then its exit code and its standard error, each ended by a NUL. */
function scriptFor({ file, args, env = {} }: Command, input: string, boundary: string): string {
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const exports = variables.map(([name, value]) => `export ${shellWord(`${name}=${value}`)};`);
  const words = [file, ...args].map(shellWord);
  const command = `${exports.join(" ")} exec ${words.join(" ")}`;
  // Without `command`, an input file that cannot be opened gives exit code 2, which would pass for the command's own.
  const redirects = `exec 2>&1 >&3 3>&-; command exec <${shellWord(input)} || exit ${COULD_NOT_RUN}`;
  return `{ errors=$(${redirects}; ${command}); } 3>&1; printf '%s\\0' ${boundary}$? "$errors"\n`;
}
