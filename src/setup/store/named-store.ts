import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import { shortSha256 } from "../../contract/ticket.js";
import { isAncestor } from "../../git/history/history.js";
import type { TempFolder } from "../../system/scratch.js";
import { newResultFolder } from "../result-folder.js";
import { Entries } from "./entries.js";
import { fingerprintOf } from "./fingerprint.js";
import {
  type IsCurrent,
  type NewResult,
  type Restored,
  reportRestored,
  type Store,
  type StoreRequest,
  type StoreSettings,
} from "./store.js";

/** The store in a folder that `cache-dir` names, which may be carried to other machines. A failure is a warning. */
export class NamedStore implements Store {
  private readonly entries: Entries;
  private fingerprint: Promise<string> | undefined;

  constructor(
    dir: string,
    private readonly settings: StoreSettings,
  ) {
    this.entries = new Entries(dir);
  }

  async restore<Facts>(
    request: StoreRequest,
    schema: z.ZodType<Facts>,
    isCurrent: IsCurrent<Facts> = async () => true,
  ): Promise<Restored<Facts> | null> {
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
      reportRestored(request);
      return { folder, facts: stored.facts };
    } catch (error) {
      await folder?.[Symbol.asyncDispose]();
      if (signal.aborted) return null;

      const cause = describeFailure(error);
      reporter.warn(`The result of \`${name}\` in \`cache-dir\` cannot be used, and is made again: ${cause}`);
      return null;
    }
  }

  async accepts(commit: string): Promise<boolean> {
    const { repo, trustedCommit, hasIncludedFiles } = this.settings;
    if (trustedCommit === null) return false;
    if (await hasIncludedFiles()) return false;
    return isAncestor(repo.git, commit, trustedCommit);
  }

  async save(request: StoreRequest, { folder, paths, facts }: NewResult): Promise<void> {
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
