import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history/history.js";
import type { Reporter } from "../report/reporter.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { whyCold } from "../setup/cache/cold.js";
import { unlessAborted } from "../system/abort.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import { type SetUpRequest, untouchedBase } from "../workspace/set-up.js";
import { type BaseBuild, type BuildTools, buildOnBase } from "./build-on-base.js";
import type { Verified } from "./run-verify.js";

export interface CacheRequest extends Pick<SetUpRequest, "commit" | "fork" | "baseAtStart" | "signal"> {
  runtime: RepoRuntime;
  reporter: Reporter;
}

/** One for each run with `cache`. It builds on the base once, and again only when the base has outgrown that build. */
export class BuildCaches implements AsyncDisposable {
  /** By commit. Null if it failed for a reason other than `verify`. */
  private readonly builds = new Map<string, Promise<BaseBuild | null>>();
  private readonly results = new Map<string, Verified>();
  private readonly closing = new AbortController();

  constructor(private readonly tools: BuildTools) {}

  /** The cache that a checkout of this commit starts from. Null if it has to start cold. */
  async fitting(request: CacheRequest): Promise<BuildCache | null> {
    const { runtime, commit, fork, baseAtStart, reporter, signal } = request;
    if (runtime.cacheFolders.length === 0) return null;
    // First against the fork, so that nothing is built for work that could not use it.
    let cause = await this.whyCold(fork, commit);
    const origin = cause ? fork : await this.originFor(fork, baseAtStart);
    if (origin !== fork) cause = await this.whyCold(origin, commit);
    if (cause) {
      reporter.notice(`\`cache\` is not used, since ${cause}.`);
      return null;
    }
    const building = this.builds.get(origin) ?? this.build(origin, baseAtStart);
    this.builds.set(origin, building);
    return (await unlessAborted(building, signal).catch(() => null))?.cache ?? null;
  }

  /** What these commands did on a commit, if a cache was built with them there. */
  resultOn(commit: string, commands: readonly string[]): Verified | undefined {
    return isDeepStrictEqual(commands, [this.tools.command]) ? this.results.get(commit) : undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closing.abort();
    for (const build of await Promise.all(this.builds.values())) await build?.folder?.[Symbol.asyncDispose]();
  }

  /** Only a commit in the fork's own history, so that no ticket is given anything of another's that has not landed. */
  private async originFor(fork: string, baseAtStart: string | null): Promise<string> {
    const { git } = this.tools.runtime.repo;
    for (const commit of new Set([...[...this.builds.keys()].reverse(), await untouchedBase(git, baseAtStart, fork)]))
      if (
        !this.results.get(commit)?.failure &&
        (await isAncestor(git, commit, fork)) &&
        !(await this.whyCold(commit, fork))
      )
        return commit;
    return fork;
  }

  private whyCold(from: string, to: string): Promise<string | null> {
    const { repo, options } = this.tools.runtime;
    return whyCold(repo.git, from, to, options.setupInputs);
  }

  private async build(commit: string, baseAtStart: string | null): Promise<BaseBuild | null> {
    const signal = AbortSignal.any([this.tools.signal, this.closing.signal]);
    try {
      const build = await buildOnBase(commit, baseAtStart, { ...this.tools, signal });
      if (build.result) this.results.set(commit, build.result);
      return build;
    } catch (error) {
      if (!signal.aborted)
        this.tools.reporter.warn(`\`cache\` could not be made, so every build starts cold: ${messageOf(error)}`);
      return null;
    }
  }
}
