import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import type { Secrets } from "../../contract/secrets.js";
import { shortSha256 } from "../../contract/ticket.js";
import { isAncestor } from "../../git/history/history.js";
import type { Reporter } from "../../report/reporter.js";
import type { TempFolder } from "../../system/scratch.js";
import { newResultFolder } from "../result-folder.js";
import { Entries } from "./entries.js";
import { fingerprintOf, type Machine } from "./fingerprint.js";

/** Identifies one saved result of `setup` or `cache` in `cache-dir`. */
export interface StoreRequest {
  name: "setup" | "cache";
  /**
   * The values that the result depends on, such as the command. The machine's tool versions are added automatically.
   */
  key: unknown[];
  reporter: Reporter;
  signal: AbortSignal;
}

interface StoreSettings extends Machine {
  dir: string;
  secrets: Secrets;
  /**
   * A result is saved only if its commit is this one or an ancestor, so that no agent's unmerged work can reach later
   * runs through the cache. With null, nothing is saved.
   */
  trustedCommit: string | null;
  /**
   * Whether `.worktreeinclude` copies any files into checkouts. If so, `cache-dir` is not used: those files may hold
   * secrets, and the cache key would not notice a change to them.
   */
  hasIncludedFiles(): Promise<boolean>;
}

/**
 * Keeps the results of `setup` and `cache` between runs, in `cache-dir`. A failure here is a warning, and costs only
 * time.
 */
export class Store {
  private readonly entries: Entries;
  private fingerprint: Promise<string> | undefined;

  constructor(private readonly settings: StoreSettings) {
    this.entries = new Entries(settings.dir);
  }

  /**
   * Unpacks a result from an earlier run into a folder that the caller disposes of. Returns null if none can be used.
   */
  async restore<Facts>(
    request: StoreRequest,
    schema: z.ZodType<Facts>,
    isCurrent: (facts: Facts) => Promise<boolean> = async () => true,
  ): Promise<{ folder: TempFolder; facts: Facts } | null> {
    const { name, reporter, signal } = request;
    if (await this.settings.hasIncludedFiles()) {
      reporter.warn("`cache-dir` is not used, since the files that .worktreeinclude copies may hold secrets.");
      return null;
    }

    let folder: TempFolder | undefined;
    try {
      const stored = await this.entries.find(await this.keyOf(request), schema);
      if (!stored) return null;
      if (!(await isCurrent(stored.facts))) return null;

      folder = await newResultFolder(this.settings.scratch);
      await stored.unpackInto(folder.path, signal);
      reporter.notice(`The result of \`${name}\` comes from \`cache-dir\`, where an earlier run saved it.`);
      return { folder, facts: stored.facts };
    } catch (error) {
      await folder?.[Symbol.asyncDispose]();
      if (signal.aborted) return null;

      const cause = describeFailure(error);
      reporter.warn(`The result of \`${name}\` in \`cache-dir\` cannot be used, and is made again: ${cause}`);
      return null;
    }
  }

  /** Whether what `setup` or a build made on this commit may be saved in `cache-dir` for later runs. */
  async accepts(commit: string): Promise<boolean> {
    const { repo, trustedCommit, hasIncludedFiles } = this.settings;
    if (trustedCommit === null) return false;
    if (await hasIncludedFiles()) return false;
    return isAncestor(repo.git, commit, trustedCommit);
  }

  /**
   * Saves some paths of a folder in `cache-dir`, with metadata. Call `accepts` first, to check that the commit is
   * trusted.
   */
  async save(request: StoreRequest, folder: string, paths: readonly string[], facts: unknown): Promise<void> {
    const { name, reporter, signal } = request;
    try {
      const key = await this.keyOf(request);
      await this.entries.put(key, { folder, paths, facts, secrets: this.settings.secrets, signal });
    } catch (error) {
      if (!signal.aborted) reporter.warn(`The result of \`${name}\` is not kept in \`cache-dir\`: ${messageOf(error)}`);
    }
  }

  private async keyOf({ name, key }: StoreRequest): Promise<string> {
    this.fingerprint ??= fingerprintOf(this.settings);
    const inputs = JSON.stringify([key, await this.fingerprint]);
    return `${name}-${shortSha256(inputs, 32)}`;
  }
}

function describeFailure(error: unknown): string {
  if (error instanceof z.ZodError || error instanceof SyntaxError)
    return "the stored metadata file, entry.json, is damaged.";
  return messageOf(error);
}
