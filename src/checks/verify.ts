import { digest } from "../contract/ticket.js";
import { type Commit, readCommit } from "../git/commit.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { proseOf } from "../state/store/message.js";
import type { BuildCaches } from "./build-caches.js";
import type { CheckFailure } from "./check.js";
import { type Candidate, runVerify, type Verified } from "./run-verify.js";

/** Stands for these commands on this tree, with this message. */
export function verifyHash(commands: readonly string[], { tree, message }: Omit<Commit, "id">): string {
  return digest(JSON.stringify([commands, tree, proseOf(message)]), 16);
}

/** Stands for these commands on this tree, whatever the message. */
export function treeHash(commands: readonly string[], tree: string): string {
  return verifyHash(commands, { tree, message: "" });
}

/** One for each run, which does not repeat what it has verified. */
export class Verifier {
  private readonly known = new Map<string, Verified>();
  private readonly failed = new Set<string>();
  /** By command and tree, so that a commit which the merge queue has checked is known to be green as a base. */
  private readonly passed = new Set<string>();
  private readonly bases = new Map<string, Promise<Verified | null>>();

  constructor(private readonly caches: BuildCaches | null = null) {}

  async run(candidate: Candidate): Promise<Verified> {
    const { commands, commit, retriesFailure, signal } = candidate;
    const key = verifyHash(commands, commit);
    const earlier = this.known.get(key);
    if (earlier && !(earlier.failure && retriesFailure)) return earlier;
    const result = await runVerify(candidate, await this.cacheFor(candidate));
    if (signal.aborted) return result;
    this.known.set(key, result);
    if (result.failure) this.failed.add(key).add(treeHash(commands, commit.tree));
    else for (const command of commands) this.passed.add(treeHash([command], commit.tree));
    return result;
  }

  /** By `verifyHash` or `treeHash`. */
  hasFailed(hash: string): boolean {
    return this.failed.has(hash);
  }

  /** How the last of the commands fails on a base. Null if it passes there, or is never reached. */
  async failureOnBase(base: string, candidate: Omit<Candidate, "commit">): Promise<CheckFailure | null> {
    const result = await this.onBase({ ...candidate, commit: await readCommit(candidate.runtime.repo.git, base) });
    return result && result.commands.at(-1)?.command === candidate.commands.at(-1) ? result.failure : null;
  }

  /** Null if it is known to pass. Tickets that ask at the same time share one run. */
  private async onBase(candidate: Candidate): Promise<Verified | null> {
    const { commands, commit, signal } = candidate;
    if (commands.every((command) => this.passed.has(treeHash([command], commit.tree)))) return null;
    const cache = await this.cacheFor(candidate);
    const known = this.caches?.resultOn(commit.id, commands);
    if (known) return known;
    const key = treeHash(commands, commit.tree);
    const running =
      this.bases.get(key) ??
      runVerify({ ...candidate, label: "base" }, cache).then((each) => (signal.aborted ? null : each));
    this.bases.set(key, running);
    const result = await running;
    if (result || signal.aborted) return result;
    // The ticket that started it ran out of time, but this one has not.
    if (this.bases.get(key) === running) this.bases.delete(key);
    return this.onBase(candidate);
  }

  private async cacheFor({
    runtime,
    commit,
    fork,
    baseAtStart,
    settings,
    signal,
  }: Candidate): Promise<BuildCache | null> {
    const request = { runtime, commit: commit.id, fork, baseAtStart, reporter: settings.reporter, signal };
    return this.caches?.fitting(request) ?? null;
  }
}
