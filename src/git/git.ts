import { devNull } from "node:os";
import type { Env } from "../contract/host.js";
import { maskUrls } from "../contract/secrets.js";
import { type Captured, type CaptureOptions, capture, type Launch, type Running } from "../system/processes/process.js";
import { type BatchPool, requestOnce } from "./batch/batch-pool.js";
import type { BatchRequest } from "./batch/batch-process.js";
import { GitError } from "./errors.js";
import type { RefFiles } from "./refs/ref-files.js";

export { GitError };

export type GitConfig = ReadonlyArray<readonly [key: string, value: string]>;

export interface GitOptions extends CaptureOptions {
  env?: Env;
  config?: GitConfig;
  /** The objects that the command needs, if its arguments do not name them. They tell whether it failed by a prune. */
  objects?: readonly string[];
}

interface GitSettings {
  env?: Env;
  config?: GitConfig;
  refFiles?: RefFiles;
  batches?: BatchPool;
}

/** Nothing in a repository may make Offshoot's git run a program, overlook a file or wander into a submodule. */
const ALWAYS: GitConfig = [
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
  // A person's git may hold a ref's lock for a moment, as gc does for all of them.
  ["core.filesRefLockTimeout", "2000"],
  ["core.packedRefsTimeout", "5000"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

/** The one place that runs git, on the host or in a sandbox. */
export class Git {
  constructor(
    private readonly launch: Launch,
    private readonly env: Env = {},
    private readonly config: GitConfig = [],
    /** Set for a repository on the host. */
    readonly refFiles?: RefFiles,
    /** Set for the main checkout. */
    private readonly batches?: BatchPool,
  ) {}

  with({ env, config = [], refFiles, batches }: GitSettings): Git {
    const files = refFiles ?? (env?.GIT_DIR ? undefined : this.refFiles);
    // A variable may name another repository, or a temporary file, for which no process should be kept.
    const pool = batches ?? (env ? undefined : this.batches);
    return new Git(this.launch, { ...this.env, ...env }, [...this.config, ...config], files, pool);
  }

  /** Until the result is disposed of, requests share their processes. */
  keepProcesses(): AsyncDisposable | undefined {
    return this.batches?.keep();
  }

  get keepsProcesses(): boolean {
    return this.batches?.isKept ?? false;
  }

  /** Puts one request to a git that can take many. */
  request<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    const start = (): Promise<Running> => this.start(request.args, {});
    if (!this.batches) return requestOnce(start, request);
    return this.batches.request(JSON.stringify([request.args, this.config]), start, request);
  }

  /** Runs git, whatever its exit code. */
  async attempt(args: readonly string[], options: GitOptions = {}): Promise<Captured> {
    const captured = await capture(await this.start(args, options), options);
    // Git names a remote by its whole URL in some errors.
    return { ...captured, stderr: maskUrls(captured.stderr) };
  }

  private start(args: readonly string[], options: GitOptions): Promise<Running> {
    // Through the environment, since a value may be a token and command lines are public.
    const config = [...this.config, ...ALWAYS, ...(options.config ?? [])];
    const configEnv = config.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    const env = {
      ...Object.fromEntries(configEnv),
      GIT_CONFIG_COUNT: String(config.length),
      GIT_TERMINAL_PROMPT: "0",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_LITERAL_PATHSPECS: "1",
      LC_ALL: "C",
      ...this.env,
      ...options.env,
    };
    return this.launch({ file: "git", args, env });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const captured = await this.attempt(args, options);
    if (captured.code !== 0) throw new GitError(args, captured, options?.objects);
    return captured.stdout;
  }

  /** Standard output, without its last line break. */
  async run(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }

  /** For a question to which exit code 1 means no. */
  async ask(args: readonly string[], options?: GitOptions): Promise<string | null> {
    const captured = await this.attempt(args, options);
    if (captured.code > 1) throw new GitError(args, captured);
    return captured.code === 0 ? captured.stdout.toString().replace(/\n$/, "") : null;
  }

  async lines(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).split("\n").filter(Boolean);
  }

  /** The fields of a command that was given `-z`. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).split("\0").filter(Boolean);
  }
}

export function terminated(items: readonly string[], end: "\0" | "\n"): string {
  return items.map((item) => item + end).join("");
}
