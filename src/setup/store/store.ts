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

/** Identifies one result in the store. */
export interface StoreRequest {
  name: "setup" | "cache";
  /** The values that the result depends on. The store adds a fingerprint of the machine. */
  key: unknown[];
  reporter: Reporter;
  signal: AbortSignal;
}

interface StoreSettings extends Machine {
  dir: string;
  secrets: Secrets;
  /** A result is stored only if its commit is in the history of this one. With null, nothing is stored. */
  trustedCommit: string | null;
  /** Whether `.worktreeinclude` copies any files. If so the store is off: they may hold secrets, and are in no key. */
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
      reporter.notice(`The result of \`${name}\` comes from \`cache-dir\`.`);
      return { folder, facts: stored.facts };
    } catch (error) {
      await folder?.[Symbol.asyncDispose]();
      if (signal.aborted) return null;

      const cause = describeFailure(error);
      reporter.warn(`The result of \`${name}\` in \`cache-dir\` cannot be used, and is made again: ${cause}`);
      return null;
    }
  }

  /** Whether a result from this commit may be stored. */
  async accepts(commit: string): Promise<boolean> {
    const { repo, trustedCommit, hasIncludedFiles } = this.settings;
    if (trustedCommit === null) return false;
    if (await hasIncludedFiles()) return false;
    return isAncestor(repo.git, commit, trustedCommit);
  }

  /** Stores some paths of a folder, with their metadata. Check the result's commit with `accepts` first. */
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
  if (error instanceof z.ZodError || error instanceof SyntaxError) return "its description is damaged.";
  return messageOf(error);
}
