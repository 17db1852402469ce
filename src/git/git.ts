import { devNull } from "node:os";
import type { Env } from "../contract/host.js";
import { maskUrls } from "../contract/secrets.js";
import {
  type Captured,
  type CaptureOptions,
  capture,
  type Launch,
  type RunningCommand,
} from "../system/processes/process.js";
import { type BatchPool, requestOnce } from "./batch/batch-pool.js";
import type { BatchRequest } from "./batch/batch-process.js";
import { GitError } from "./errors.js";
import type { RefFiles } from "./refs/ref-files.js";

export { GitError };

/** A value that is a function is asked for each time that git starts. */
export type GitConfig = ReadonlyArray<readonly [key: string, value: string | (() => string)]>;

export interface GitOptions extends CaptureOptions {
  env?: Env;
  config?: GitConfig;
  /**
   * The ids of objects that the command needs and that are not among its arguments. If the command fails, they are used
   * to find out whether `git gc` had deleted one.
   */
  objects?: readonly string[];
}

interface GitSettings {
  env?: Env;
  config?: GitConfig;
  refFiles?: RefFiles;
  batches?: BatchPool;
}

/**
 * These settings override the repository's own for every command. No repository may make Offshoot's git run a program,
 * overlook a changed file or enter a submodule.
 */
const FORCED_CONFIG: GitConfig = [
  ["core.hooksPath", devNull],
  ["core.fsmonitor", "false"],
  ["core.untrackedCache", "false"],
  ["core.ignoreStat", "false"],
  ["core.trustCtime", "true"],
  ["core.checkStat", "default"],
  ["core.sparseCheckout", "false"],
  ["index.sparse", "false"],
  ["core.splitIndex", "false"],
  ["core.safecrlf", "false"],
  ["core.useReplaceRefs", "false"],
  ["submodule.recurse", "false"],
  ["log.showSignature", "false"],
  ["i18n.commitEncoding", "utf-8"],
  ["i18n.logOutputEncoding", "utf-8"],
  // Git waits for a locked ref, because the user's own git may hold the lock for a moment, as `git gc` does.
  ["core.filesRefLockTimeout", "2000"],
  ["core.packedRefsTimeout", "5000"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

/** Runs git, on the host or in a sandbox. No other code starts git. */
export class Git {
  constructor(
    private readonly launch: Launch,
    private readonly env: Env = {},
    private readonly config: GitConfig = [],
    /** Reads refs without starting git. Only a repository on the host has this. */
    readonly refFiles?: RefFiles,
    /**
     * Long-running git processes that requests share, to save starting git each time. Only the `Git` of the user's
     * own checkout has them.
     */
    private readonly batches?: BatchPool,
  ) {}

  /** Returns a copy of this `Git` with more environment variables or git config. */
  with({ env, config = [], refFiles, batches }: GitSettings): Git {
    const inheritedRefFiles = env?.GIT_DIR ? undefined : this.refFiles;

    // A copy with new environment variables does not reuse the long-running git processes, because a variable such as
    // GIT_DIR or GIT_INDEX_FILE may point git at other files.
    const inheritedBatches = env ? undefined : this.batches;

    return new Git(
      this.launch,
      { ...this.env, ...env },
      [...this.config, ...config],
      refFiles ?? inheritedRefFiles,
      batches ?? inheritedBatches,
    );
  }

  /** Keeps commands such as `git cat-file --batch` running between requests, until the result is disposed of. */
  keepProcesses(): AsyncDisposable | undefined {
    return this.batches?.keepAlive();
  }

  get keepsProcesses(): boolean {
    return this.batches?.isKeptAlive ?? false;
  }

  /** Sends one request to a git command that reads requests from its standard input, such as `cat-file --batch`. */
  request<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    const start = (): Promise<RunningCommand> => this.start(request.args, { env: request.env });
    if (!this.batches) return requestOnce(start, request);

    const processKey = JSON.stringify([request.args, request.env, configAsEnv(this.config)]);
    return this.batches.request(processKey, start, request);
  }

  /** Runs git and returns its exit code and output. An exit code other than 0 does not throw. */
  async tryRun(args: readonly string[], options: GitOptions = {}): Promise<Captured> {
    const running = await this.start(args, options);
    const captured = await capture(running, options);

    // Some of git's errors quote a remote's whole URL, which may contain a password.
    return { ...captured, stderr: maskUrls(captured.stderr) };
  }

  /** Runs git and returns its standard output as bytes. Throws a `GitError` if git fails. */
  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const captured = await this.tryRun(args, options);
    if (captured.code !== 0) throw new GitError(args, captured, options?.objects);
    return captured.stdout;
  }

  /** Runs git and returns its standard output, without the final line break. Throws a `GitError` if git fails. */
  async run(args: readonly string[], options?: GitOptions): Promise<string> {
    return textWithoutFinalNewline(await this.bytes(args, options));
  }

  /**
   * Runs a git command whose exit code 1 means "no" or "not found". Returns null for that, and otherwise the output.
   */
  async runOrNull(args: readonly string[], options?: GitOptions): Promise<string | null> {
    const captured = await this.tryRun(args, options);
    if (captured.code > 1) throw new GitError(args, captured);
    if (captured.code !== 0) return null;
    return textWithoutFinalNewline(captured.stdout);
  }

  /** Runs git and returns the lines of its output that are not empty. */
  async lines(args: readonly string[], options?: GitOptions): Promise<string[]> {
    const output = await this.run(args, options);
    return output.split("\n").filter(Boolean);
  }

  /** Runs a git command that was given `-z`, and returns the NUL-separated fields of its output that are not empty. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    const output = await this.run(args, options);
    return output.split("\0").filter(Boolean);
  }

  private start(args: readonly string[], options: GitOptions): Promise<RunningCommand> {
    const config = [...this.config, ...FORCED_CONFIG, ...(options.config ?? [])];
    const env = {
      ...configAsEnv(config),
      GIT_TERMINAL_PROMPT: "0",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_LITERAL_PATHSPECS: "1",
      LC_ALL: "C",
      ...this.env,
      ...options.env,
    };
    return this.launch({ file: "git", args, env });
  }
}

/**
 * Passes git config in environment variables and not with `-c`, because a value may be a token, and every user of the
 * machine can read a command line.
 */
function configAsEnv(config: GitConfig): Env {
  const env: Record<string, string> = {};
  for (const [index, [key, value]] of config.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = typeof value === "string" ? value : value();
  }

  env.GIT_CONFIG_COUNT = String(config.length);
  return env;
}

function textWithoutFinalNewline(output: Buffer): string {
  return output.toString().replace(/\n$/, "");
}

/** Joins items for git's standard input, with `terminator` after every item, including the last. */
export function joinTerminated(items: readonly string[], terminator: "\0" | "\n"): string {
  return items.map((item) => item + terminator).join("");
}
