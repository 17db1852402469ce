import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history/history.js";
import type { Reporter } from "../report/reporter.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { whyCacheIsUnsafe } from "../setup/cache/cold.js";
import { waitUnlessAborted } from "../system/abort.js";
import { findTrustedBaseCommit } from "../workspace/base-for-setup.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SetUpRequest } from "../workspace/set-up.js";
import { type BaseBuild, type BuildTools, buildOnBase } from "./build-on-base.js";
import type { VerifyResult } from "./run-verify.js";

interface CacheRequest extends Pick<SetUpRequest, "commit" | "fork" | "baseAtStart" | "signal"> {
  runtime: RepoRuntime;
  reporter: Reporter;
}

/**
 * The build caches of one run that has the `cache` option. The base is built once, and is built again only when it has
 * changed so much that the earlier build cannot be used.
 */
export class BuildCaches implements AsyncDisposable {
  /** The builds, by the commit of the base that was built. A build resolves to null if it threw an error. */
  private readonly builds = new Map<string, Promise<BaseBuild | null>>();
  private readonly results = new Map<string, VerifyResult>();
  private readonly closing = new AbortController();

  constructor(private readonly tools: BuildTools) {}

  /** Finds or builds the cache that a checkout of the commit can start from. Returns null if no cache can be used. */
  async findOrBuild(request: CacheRequest): Promise<BuildCache | null> {
    const { runtime, baseAtStart, signal } = request;
    if (runtime.cacheFolders.length === 0) return null;

    // If even a build of the commit that the work began on would be unusable, no other build would do, so none is
    // started.
    if (!(await this.canUseBuildOf(request.fork, request))) return null;

    const origin = await this.chooseCommitToBuild(request.fork, baseAtStart);
    if (origin !== request.fork) {
      const canUse = await this.canUseBuildOf(origin, request);
      if (!canUse) return null;
    }

    const building = this.builds.get(origin) ?? this.build(origin, baseAtStart);
    this.builds.set(origin, building);

    const build = await waitUnlessAborted(building, signal).catch(() => null);
    return build?.cache ?? null;
  }

  /** Returns the result of these commands on a commit, if they were run there to build a cache. */
  resultOn(commit: string, commands: readonly string[]): VerifyResult | undefined {
    if (!isDeepStrictEqual(commands, [this.tools.command])) return undefined;
    return this.results.get(commit);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closing.abort();
    const builds = await Promise.all(this.builds.values());
    for (const build of builds) await build?.folder?.[Symbol.asyncDispose]();
  }

  /** Whether the requested commit can start from a build of `origin`. If not, tells the user why. */
  private async canUseBuildOf(origin: string, { commit, reporter }: CacheRequest): Promise<boolean> {
    const cause = await this.whyCold(origin, commit);
    if (cause) reporter.notice(`\`cache\` is not used, since ${cause}.`);
    return !cause;
  }

  /**
   * Chooses the commit whose build the ticket will use, preferring the newest build that exists. The commit must be in
   * the ticket's own history, so that no ticket gets build output from another ticket's work that has not landed.
   */
  private async chooseCommitToBuild(fork: string, baseAtStart: string | null): Promise<string> {
    const { git } = this.tools.runtime.repo;
    const builtNewestFirst = [...this.builds.keys()].reverse();
    const untouched = await findTrustedBaseCommit(git, baseAtStart, fork);

    for (const commit of new Set([...builtNewestFirst, untouched])) {
      if (this.results.get(commit)?.failure) continue;
      if (!(await isAncestor(git, commit, fork))) continue;
      if (await this.whyCold(commit, fork)) continue;
      return commit;
    }
    return fork;
  }

  private whyCold(from: string, to: string): Promise<string | null> {
    const { repo, options } = this.tools.runtime;
    return whyCacheIsUnsafe(repo.git, from, to, options.setupInputs);
  }

  private async build(commit: string, baseAtStart: string | null): Promise<BaseBuild | null> {
    const signal = AbortSignal.any([this.tools.signal, this.closing.signal]);
    try {
      const build = await buildOnBase(commit, baseAtStart, { ...this.tools, signal });
      if (build.result) this.results.set(commit, build.result);
      return build;
    } catch (error) {
      if (!signal.aborted) {
        this.tools.reporter.warn(
          `\`cache\` could not be filled, so every build starts from scratch: ${messageOf(error)}`,
        );
      }
      return null;
    }
  }
}
