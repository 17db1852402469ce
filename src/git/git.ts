import { devNull } from "node:os";
import type { Env } from "../contract/host.js";
import { maskUrls } from "../contract/secrets.js";
import { type Captured, type CaptureOptions, capture, type Launch } from "../system/process.js";
import type { RefFiles } from "./refs/ref-files.js";

export type GitConfig = ReadonlyArray<readonly [key: string, value: string]>;

export interface GitOptions extends CaptureOptions {
  env?: Env;
  config?: GitConfig;
}

export class GitError extends Error {
  override readonly name = "GitError";
  readonly stderr: string;
  readonly exitCode: number;

  constructor(args: readonly string[], { code, stderr }: Captured) {
    super(`git ${args[0]} exited with ${code}: ${stderr}`);
    this.stderr = stderr;
    this.exitCode = code;
  }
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
  ) {}

  with({ env, config = [], refFiles }: { env?: Env; config?: GitConfig; refFiles?: RefFiles }): Git {
    const files = refFiles ?? (env?.GIT_DIR ? undefined : this.refFiles);
    return new Git(this.launch, { ...this.env, ...env }, [...this.config, ...config], files);
  }

  /** Runs git, whatever its exit code. */
  async attempt(args: readonly string[], options: GitOptions = {}): Promise<Captured> {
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
    const captured = await capture(await this.launch({ file: "git", args, env }), options);
    // Git names a remote by its whole URL in some errors.
    return { ...captured, stderr: maskUrls(captured.stderr) };
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const captured = await this.attempt(args, options);
    if (captured.code !== 0) throw new GitError(args, captured);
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
