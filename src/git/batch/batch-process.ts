import { maskUrls } from "../../contract/secrets.js";
import { duration } from "../../contract/wording.js";
import { whenAborted } from "../../system/abort.js";
import { LONGEST_COMMAND_MS, type Running } from "../../system/processes/process.js";
import { StreamEnded, StreamReader } from "../../system/processes/stream-reader.js";
import { waitLimit } from "../../system/shutdown.js";
import { GitError } from "../errors.js";

/** One question to a git that takes many on its standard input, as `cat-file --batch-command` does. */
export interface BatchRequest<Answer> {
  args: readonly string[];
  input: string;
  /** The objects that `input` names, for the error if git fails. */
  objects: readonly string[];
  /** Reads the whole answer, and no more. */
  read(output: StreamReader): Promise<Answer>;
}

const TIME_TO_END_MS = 2000;

/** A git that answers one request at a time. It ends when its input does, so it cannot outlive Offshoot. */
export class BatchProcess implements AsyncDisposable {
  private readonly output: StreamReader;
  private readonly closed: Promise<unknown>;
  private stderr = "";
  private hasExited = false;

  constructor(private readonly running: Running) {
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

  /** After a failure the process has ended, since part of an answer may be left unread. */
  async request<Answer>({ args, input, objects, read }: BatchRequest<Answer>): Promise<Answer> {
    using limit = waitLimit(LONGEST_COMMAND_MS, `It did not answer within ${duration(LONGEST_COMMAND_MS)}.`);
    using _stopping = whenAborted(limit.signal, () => this.running.stop(300));
    this.stderr = "";
    this.running.stdin.write(input);
    try {
      return await read(this.output);
    } catch (error) {
      await this[Symbol.asyncDispose]();
      // This throws if git could not be started.
      const code = await this.running.exited;
      if (!(error instanceof StreamEnded)) throw error;
      const whyStopped = limit.signal.aborted ? Object(limit.signal.reason).message : "";
      throw new GitError(args, { code, stderr: maskUrls(`${this.stderr.trim()}\n${whyStopped}`.trim()) }, objects);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using limit = waitLimit(TIME_TO_END_MS, "");
    using _stopping = whenAborted(limit.signal, () => this.running.stop(300));
    this.running.stdin.end();
    await this.closed;
    this.running.stdout.destroy();
  }
}
