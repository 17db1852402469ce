import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import { shortSha256 } from "../../contract/ticket.js";
import { isAncestor } from "../../git/history/history.js";
import type { TempFolder } from "../../system/scratch.js";
import { linkInto } from "../copy.js";
import { CHECKOUT, HOME, newResultFolder } from "../result-folder.js";
import { fingerprintOf, SLOW_TOOLS } from "./fingerprint.js";
import { stampOfPrograms, stampOfReadable, stampOfToolchains } from "./host-inputs.js";
import { type CacheDir, makePrivateFolder } from "./location.js";
import {
  type IsCurrent,
  type NewResult,
  type Restored,
  reportRestored,
  type Store,
  type StoreRequest,
  type StoreSettings,
} from "./store.js";
import { UnpackedEntries, type UnpackedEntry } from "./unpacked.js";

/** The commit that a result was made on, and the state of the programs that its command's words name. */
const originSchema = z.object({ commit: z.string(), words: z.array(z.string()), programs: z.string() });

type Origin = z.infer<typeof originSchema>;

interface Settings extends StoreSettings {
  /** The paths in `allow-read`, and the folders that stay hidden even there. */
  readable: readonly string[];
  hidden: readonly string[];
}

/**
 * The store that the command line has without `cache-dir`. Nobody has asked for it, so it is stricter about what it
 * reuses than a named one, and steps aside with one notice wherever it cannot be used.
 */
export class DefaultStore implements Store {
  private readonly entries: UnpackedEntries;
  private fingerprint: Promise<string> | undefined;
  private hasExplained = false;

  constructor(
    private readonly dir: CacheDir & { kind: "default" },
    private readonly settings: Settings,
  ) {
    this.entries = new UnpackedEntries(dir.path);
  }

  async restore<Facts>(
    request: StoreRequest,
    schema: z.ZodType<Facts>,
    isCurrent: IsCurrent<Facts> = async () => true,
  ): Promise<Restored<Facts> | null> {
    try {
      const key = await this.keyOf(request);
      for (const entry of await this.entries.find(key, z.object({ origin: originSchema, facts: schema }))) {
        const { origin, facts } = entry.facts;
        if (!(await this.isValidOrigin(origin, request.commit))) continue;
        if (!(await isCurrent(facts))) continue;

        const folder = await this.filesOf(entry, request);
        reportRestored(request);
        return { folder, facts };
      }
    } catch (error) {
      this.explainOnce(request, `No earlier result of \`${request.name}\` is used, since ${messageOf(error)}`);
    }
    return null;
  }

  /** A command outside a run may save too, since a result is used only where its commit is in the history. */
  async accepts(commit: string): Promise<boolean> {
    const { repo, trustedCommit } = this.settings;
    if (trustedCommit === null || trustedCommit === commit) return true;
    return isAncestor(repo.git, commit, trustedCommit);
  }

  async save(request: StoreRequest, { folder, paths, facts, words, whyNotRepeatable }: NewResult): Promise<void> {
    const { name, commit, signal } = request;
    const { repo, secrets } = this.settings;
    const notKept = `The result of \`${name}\` is not kept for later commands, since`;
    if (whyNotRepeatable) return this.explainOnce(request, `${notKept} ${whyNotRepeatable}`);

    try {
      const key = await this.keyOf(request);
      const origin = { commit, words, programs: await stampOfPrograms(words, repo.host.userEnv) };
      await this.entries.put(key, { folder, paths, facts: { origin, facts }, secrets, signal });
    } catch (error) {
      this.explainOnce(request, `${notKept} ${messageOf(error)}`);
    }
  }

  private async isValidOrigin({ commit, words, programs }: Origin, base: string): Promise<boolean> {
    const { git, host } = this.settings.repo;
    if (programs !== (await stampOfPrograms(words, host.userEnv))) return false;
    if (commit === base) return true;

    // People run Offshoot on branches that nobody has reviewed, such as an agent's or a stranger's. What was made there
    // must not reach another branch. Git fails if this clone does not have the commit.
    return isAncestor(git, commit, base).catch(() => false);
  }

  private async filesOf(entry: UnpackedEntry<unknown>, { name, signal }: StoreRequest): Promise<TempFolder> {
    if (name === "setup") return await entry.borrow(signal);

    await using borrowed = await entry.borrow(signal);
    const folder = await newResultFolder(this.settings.scratch);
    try {
      await linkInto(borrowed.path, folder.path, [CHECKOUT, HOME], signal);
      signal.throwIfAborted();
      return folder;
    } catch (error) {
      await folder[Symbol.asyncDispose]();
      throw error;
    }
  }

  private async keyOf({ name, key }: StoreRequest): Promise<string> {
    this.fingerprint ??= this.open();
    return `${name}-${shortSha256(JSON.stringify([key, await this.fingerprint]), 32)}`;
  }

  /** Makes the folder, and returns this machine's part of every key. Throws if the store cannot be used. */
  private async open(): Promise<string> {
    const { dir, settings } = this;
    if (dir.isInCheckout) throw new Error(`${dir.path} is in a checkout.`);
    if (await settings.hasIncludedFiles()) throw new Error("the files that .worktreeinclude copies may hold secrets.");

    // The folder must exist before `setup` starts, since a sandbox can hide only what is there.
    await makePrivateFolder(dir.path);
    const readable = await stampOfReadable(settings.readable, settings.hidden);
    const { host } = settings.repo;
    const toolchains = [await stampOfToolchains(host), await stampOfPrograms(SLOW_TOOLS, host.userEnv)];
    return JSON.stringify([await fingerprintOf(settings, { asksSlowTools: false }), readable, toolchains]);
  }

  private explainOnce({ reporter, signal }: StoreRequest, message: string): void {
    if (this.hasExplained || signal.aborted) return;

    this.hasExplained = true;
    reporter.notice(message);
  }
}
