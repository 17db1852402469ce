import type * as z from "zod";
import type { Secrets } from "../../contract/secrets.js";
import type { Reporter } from "../../report/reporter.js";
import type { TempFolder } from "../../system/scratch.js";
import type { Machine } from "./fingerprint.js";

/** Identifies one saved result of `setup` or `cache` in `cache-dir`. */
export interface StoreRequest {
  name: "setup" | "cache";
  /**
   * The values that the result depends on, such as the command. The machine's tool versions are added automatically.
   */
  key: unknown[];
  /** The commit that the result is for. */
  commit: string;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface NewResult {
  folder: string;
  /** The paths in `folder` to keep. Nothing may write to them afterwards. */
  paths: readonly string[];
  facts: unknown;
  /** The words of the command and its scripts, some of which name programs. */
  words: readonly string[];
  /** Says why `setup` might end differently on the same files another day, or is null. */
  whyNotRepeatable: string | null;
}

export interface Restored<Facts> {
  /** The caller disposes of this. It may move the files of a `cache`, but must leave those of `setup` as they are. */
  folder: TempFolder;
  facts: Facts;
}

export type IsCurrent<Facts> = (facts: Facts) => Promise<boolean>;

/** Keeps the results of `setup` and `cache` between runs, in `cache-dir`. A failure here costs only time. */
export interface Store {
  /** Returns a result from an earlier run, or null if none can be used. */
  restore<Facts>(
    request: StoreRequest,
    schema: z.ZodType<Facts>,
    isCurrent?: IsCurrent<Facts>,
  ): Promise<Restored<Facts> | null>;
  /** Whether what `setup` or a build made on this commit may be saved for later runs. */
  accepts(commit: string): Promise<boolean>;
  /** Call `accepts` first, to check that the commit is trusted. */
  save(request: StoreRequest, result: NewResult): Promise<void>;
}

export interface StoreSettings extends Machine {
  secrets: Secrets;
  /**
   * A result is saved only if its commit is this one or an ancestor, so that no agent's unmerged work can reach later
   * runs through the cache. It is null outside a run, as in `offshoot shell`.
   */
  trustedCommit: string | null;
  /**
   * Whether `.worktreeinclude` copies any files into checkouts. If so, `cache-dir` is not used: those files may hold
   * secrets, and the cache key would not notice a change to them.
   */
  hasIncludedFiles(): Promise<boolean>;
}

export function reportRestored({ name, reporter }: StoreRequest): void {
  reporter.notice(`The result of \`${name}\` comes from \`cache-dir\`, where an earlier run saved it.`);
}
