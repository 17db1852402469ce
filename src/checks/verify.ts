import { shortSha256 } from "../contract/ticket.js";
import { type Commit, readCommit } from "../git/commit.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { withoutBookkeepingLines } from "../state/store/message.js";
import type { BuildCaches } from "./build-caches.js";
import { type CheckFailure, HASH_LENGTH } from "./check.js";
import { type Candidate, runVerify, type VerifyResult } from "./run-verify.js";

/** Hashes `verify` commands together with a commit's files and message. */
export function verifyHash(commands: readonly string[], { tree, message }: Omit<Commit, "id">): string {
  return shortSha256(JSON.stringify([commands, tree, withoutBookkeepingLines(message)]), HASH_LENGTH);
}

/** Hashes `verify` commands together with a commit's files, whatever its message is. */
export function treeHash(commands: readonly string[], tree: string): string {
  return verifyHash(commands, { tree, message: "" });
}

/** Runs `verify` for all the tickets of one run, and remembers the results so that no work is verified twice. */
export class Verifier {
  private readonly results = new Map<string, VerifyResult>();
  private readonly failedHashes = new Set<string>();
  /**
   * A hash of each command that has passed, together with the files that it passed on. Once that work has landed and is
   * the base, the command need not be run on the base again.
   */
  private readonly passedHashes = new Set<string>();
  /** The runs of `verify` on the base, by `treeHash`. A run ends with null if it was stopped. */
  private readonly runsOnBase = new Map<string, Promise<VerifyResult | null>>();

  constructor(private readonly caches: BuildCaches | null = null) {}

  async run(candidate: Candidate): Promise<VerifyResult> {
    const { commands, commit, retriesFailure, signal } = candidate;
    const hash = verifyHash(commands, commit);
    const earlier = this.results.get(hash);
    const isRetry = earlier?.failure && retriesFailure;
    if (earlier && !isRetry) return earlier;

    const cache = await this.cacheFor(candidate);
    const result = await runVerify(candidate, cache);
    if (signal.aborted) return result;

    this.results.set(hash, result);
    if (result.failure) {
      this.failedHashes.add(hash);
      this.failedHashes.add(treeHash(commands, commit.tree));
    } else {
      for (const command of commands) this.passedHashes.add(treeHash([command], commit.tree));
    }
    return result;
  }

  /** Whether `verify` has failed in this run on the work with this `verifyHash` or `treeHash`. */
  hasFailed(hash: string): boolean {
    return this.failedHashes.has(hash);
  }

  /**
   * Runs the commands on the base, and returns the last command's failure. Returns null if the last command passes, or
   * is never reached because an earlier one fails.
   */
  async failureOnBase(base: string, candidate: Omit<Candidate, "commit">): Promise<CheckFailure | null> {
    const commit = await readCommit(candidate.runtime.repo.git, base);
    const result = await this.runOnBase({ ...candidate, commit });
    if (!result) return null;

    const hasReachedLastCommand = result.commands.at(-1)?.command === candidate.commands.at(-1);
    return hasReachedLastCommand ? result.failure : null;
  }

  /**
   * Runs `verify` on the base, only once for all tickets that need the same result. Returns null if the base is already
   * known to pass, or if this ticket was stopped.
   */
  private async runOnBase(candidate: Candidate): Promise<VerifyResult | null> {
    const { commands, commit, signal } = candidate;
    if (commands.every((command) => this.passedHashes.has(treeHash([command], commit.tree)))) return null;

    const cache = await this.cacheFor(candidate);
    const fromCacheBuild = this.caches?.resultOn(commit.id, commands);
    if (fromCacheBuild) return fromCacheBuild;

    const hash = treeHash(commands, commit.tree);
    const running = this.runsOnBase.get(hash) ?? verifyUnlessStopped({ ...candidate, label: "base" }, cache);
    this.runsOnBase.set(hash, running);

    const result = await running;
    if (result || signal.aborted) return result;

    // The ticket that started the shared run of `verify` ran out of time.
    // This ticket has time left, so it starts again.
    if (this.runsOnBase.get(hash) === running) this.runsOnBase.delete(hash);
    return this.runOnBase(candidate);
  }

  /** Returns the build that a checkout of the commit can safely start from, if there is one. */
  async cacheFor(candidate: Candidate): Promise<BuildCache | null> {
    if (!this.caches) return null;

    const { runtime, commit, fork, baseAtStart, settings, signal } = candidate;
    const { reporter } = settings;
    return this.caches.findOrBuild({ runtime, commit: commit.id, fork, baseAtStart, reporter, signal });
  }
}

async function verifyUnlessStopped(candidate: Candidate, cache: BuildCache | null): Promise<VerifyResult | null> {
  const result = await runVerify(candidate, cache);
  return candidate.signal.aborted ? null : result;
}
