import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import type { Secrets } from "../../contract/secrets.js";
import { digest } from "../../contract/ticket.js";
import { isAncestor } from "../../git/history/history.js";
import type { Reporter } from "../../report/reporter.js";
import type { TempFolder } from "../../system/scratch.js";
import { newResultFolder } from "../result-folder.js";
import { Entries } from "./entries.js";
import { fingerprintOf, type Machine } from "./fingerprint.js";

/** One result in the store. */
export interface StoreRequest {
  name: "setup" | "cache";
  /** What it depends on, beyond the machine. */
  key: unknown[];
  reporter: Reporter;
  signal: AbortSignal;
}

export interface StoreSettings extends Machine {
  dir: string;
  secrets: Secrets;
  /** Only a result from this commit's history is stored. Null: none is. */
  trustedCommit: string | null;
  /** Whether commands are given some of the user's own files, which may be secrets, and which no key covers. */
  hasIncludedFiles(): Promise<boolean>;
}

/** `cache-dir`. Whatever goes wrong with it is a warning, and costs only time. */
export class Store {
  private readonly entries: Entries;
  private fingerprint: Promise<string> | undefined;

  constructor(private readonly settings: StoreSettings) {
    this.entries = new Entries(settings.dir);
  }

  /** A result from an earlier run, in a folder that the caller disposes of. */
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
      if (!stored || !(await isCurrent(stored.facts))) return null;
      folder = await newResultFolder(this.settings.scratch);
      await stored.unpackInto(folder.path, signal);
      reporter.notice(`The result of \`${name}\` comes from \`cache-dir\`.`);
      return { folder, facts: stored.facts };
    } catch (error) {
      await folder?.[Symbol.asyncDispose]();
      const cause =
        error instanceof z.ZodError || error instanceof SyntaxError ? "its description is damaged." : messageOf(error);
      if (!signal.aborted)
        reporter.warn(`The result of \`${name}\` in \`cache-dir\` cannot be used, and is made again: ${cause}`);
      return null;
    }
  }

  async accepts(commit: string): Promise<boolean> {
    const { repo, trustedCommit, hasIncludedFiles } = this.settings;
    return trustedCommit !== null && !(await hasIncludedFiles()) && isAncestor(repo.git, commit, trustedCommit);
  }

  /** For a commit that it `accepts`. */
  async save(request: StoreRequest, folder: string, paths: readonly string[], facts: unknown): Promise<void> {
    const { name, reporter, signal } = request;
    try {
      await this.entries.put(await this.keyOf(request), {
        folder,
        paths,
        facts,
        secrets: this.settings.secrets,
        signal,
      });
    } catch (error) {
      if (!signal.aborted) reporter.warn(`The result of \`${name}\` is not kept in \`cache-dir\`: ${messageOf(error)}`);
    }
  }

  private async keyOf({ name, key }: StoreRequest): Promise<string> {
    this.fingerprint ??= fingerprintOf(this.settings);
    return `${name}-${digest(JSON.stringify([key, await this.fingerprint]), 32)}`;
  }
}
