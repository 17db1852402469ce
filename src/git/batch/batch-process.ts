import type { Env } from "../../contract/host.js";
import { maskUrls } from "../../contract/secrets.js";
import { formatDuration } from "../../contract/wording.js";
import { abortMessage, whenAborted } from "../../system/abort.js";
import { MAX_COMMAND_MS, type RunningCommand, STOP_GRACE_MS } from "../../system/processes/process.js";
import { StreamEnded, StreamReader } from "../../system/processes/stream-reader.js";
import { waitLimit } from "../../system/shutdown.js";
import { GitError } from "../errors.js";

/**
 * One request to a git command that reads many requests from its standard input, as `cat-file --batch-command` does.
 */
export interface BatchRequest<Answer> {
  args: readonly string[];
  env?: Env;
  input: string;
  /** The git objects that `input` names. If git fails, they are used to check whether `git gc` had deleted one. */
  objects: readonly string[];
  /** Reads git's answer. It must read the whole answer and nothing more, because the next answer follows directly. */
  read(output: StreamReader): Promise<Answer>;
}

// Git gets this long to exit after its input has ended. Then it is stopped.
const TIME_TO_EXIT_MS = 2000;

/** A git process that answers one request at a time. It exits when its input ends, so it cannot outlive Offshoot. */
export class BatchProcess implements AsyncDisposable {
  private readonly output: StreamReader;
  private readonly closed: Promise<unknown>;
  private stderr = "";
  private hasExited = false;

  constructor(private readonly running: RunningCommand) {
    this.output = new StreamReader(running.stdout);

    const stderrEnded = new Promise((resolve) => running.stderr.once("end", resolve).once("close", resolve));
    running.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr += text;
    });

    const exited = running.exited.finally(() => {
      this.hasExited = true;
    });
    this.closed = Promise.allSettled([exited, stderrEnded]);
  }

  get isRunning(): boolean {
    return !this.hasExited;
  }

  /** Sends a request and reads the answer. A failure ends the process, because part of an answer may be left unread. */
  async request<Answer>({ args, input, objects, read }: BatchRequest<Answer>): Promise<Answer> {
    using limit = waitLimit(MAX_COMMAND_MS, `Git did not answer within ${formatDuration(MAX_COMMAND_MS)}.`);
    using _stopAtLimit = whenAborted(limit.signal, () => this.running.stop(STOP_GRACE_MS));

    this.stderr = "";
    this.running.stdin.write(input);
    try {
      return await read(this.output);
    } catch (error) {
      await this[Symbol.asyncDispose]();

      // Waiting for the exit code throws if git could not be started at all.
      const code = await this.running.exited;
      if (!(error instanceof StreamEnded)) throw error;

      let stderr = this.stderr.trim();
      if (limit.signal.aborted) stderr = `${stderr}\n${abortMessage(limit.signal)}`.trim();
      throw new GitError(args, { code, stderr: maskUrls(stderr) }, objects);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using limit = waitLimit(TIME_TO_EXIT_MS, "");
    using _stopAtLimit = whenAborted(limit.signal, () => this.running.stop(STOP_GRACE_MS));

    this.running.stdin.end();
    await this.closed;
    this.running.stdout.destroy();
  }
}
