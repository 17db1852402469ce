import type { Options } from "../contract/options/options.js";
import type { CommandRun } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Git } from "../git/git.js";
import { changedPaths, pathsOfTree } from "../git/trees.js";
import type { Reporter } from "../report/reporter.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import {
  type BaseCheckout,
  type BaseResult,
  buildBaseResult,
  restoreBaseResult,
  saveBaseResult,
} from "./base-result.js";
import type { StaleCause } from "./footprint/dependencies.js";
import { whySetupRunsAgain } from "./footprint/explain.js";
import { setUpInPlace } from "./in-place.js";
import { inputsKey } from "./inputs.js";
import { shareLayer } from "./layer.js";
import { type SetupNetwork, usualRegistries } from "./network.js";
import { NO_OUTPUTS, type SetupOutputs } from "./outputs.js";
import type { SetupTarget } from "./run.js";
import type { Store, StoreRequest } from "./store/store.js";

/** What it takes to have the result of setup on the base. */
export interface BaseRequest {
  /** The last commit of the base that no agent of this run has touched. */
  base: string;
  /** Why the open network would be unsafe even there, as the end of a sentence. Null if it is safe. */
  whyUnsafe(): Promise<string | null>;
  /** Makes a clean checkout of a commit, at the same path in the sandbox. */
  openClean(commit: string): Promise<BaseCheckout>;
  /** Puts the user's own files into a checkout where the command is about to run. They are part of its result. */
  addFiles(path: string): Promise<void>;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface SetupRequest extends BaseRequest {
  target: SetupTarget;
  /** What the target has checked out. */
  commit: string;
  /** Called before the target is first written to. A command that runs in it may change tracked files. */
  beforeWriting(runsInPlace: boolean): Promise<void>;
}

export interface SetupResult {
  outputs: SetupOutputs;
  /** The run that the target's files come from. Empty if that was in an earlier run of Offshoot. */
  runs: CommandRun[];
  failure: { message: string; isCausedByAgent: boolean } | null;
}

// Entries of `cache-dir` with another number have other facts, and are passed over.
const STORED_FACTS_VERSION = 3;

/** Runs the user's `setup` on the base and shares its result. A checkout that differs in what it used gets a run of its own. */
export class Setup implements AsyncDisposable {
  /** In the order in which they were started. */
  private readonly results: Promise<BaseResult>[] = [];

  /** A result holds its own absolute path, so it is shared only where all checkouts appear at one path. */
  constructor(
    readonly command: string,
    private readonly options: Options,
    private readonly git: Git,
    private readonly secrets: Secrets,
    private readonly sandbox: Pick<Sandbox, "isolates" | "remapsPaths">,
    private readonly store: Store | null,
  ) {}

  async apply(request: SetupRequest): Promise<SetupResult> {
    const { target, commit, reporter, signal } = request;
    if (!this.sandbox.remapsPaths) return this.runInPlace(request, null);

    const result = await this.onBase(request);
    const { outputs, runs, failure } = result;
    if (failure) return { outputs: NO_OUTPUTS, runs, failure: { message: failure, isCausedByAgent: false } };

    const causes = await this.staleCauses(result, commit);
    if (causes[0]) {
      reporter.notice(whySetupRunsAgain(causes[0], result.dependencies.footprint));
      return this.runInPlace(request, { result, causes });
    }

    await request.beforeWriting(false);
    await shareLayer(result.layer, target, signal);
    return { outputs, runs, failure: null };
  }

  /** Whether a commit can be given this result, with no run of its own. */
  async holdsFor(result: BaseResult, commit: string): Promise<boolean> {
    return (await this.staleCauses(result, commit)).length === 0;
  }

  async onBase(request: BaseRequest): Promise<BaseResult> {
    for (let index = 0; ; index++) {
      const making = this.results[index] ?? this.restoreOrBuild(request);
      this.results[index] = making;
      const result = await making;
      // The ticket that started it may have run out of time, while this one has not.
      if (result.wasStopped) {
        if (request.signal.aborted) return result;
      } else if (await this.holdsFor(result, request.base)) {
        return result;
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const result of await Promise.allSettled(this.results)) {
      if (result.status === "fulfilled") await result.value.folder[Symbol.asyncDispose]();
    }
  }

  private staleCauses(result: BaseResult, commit: string): Promise<StaleCause[]> {
    return result.dependencies.staleCauses(this.git, result.commit, commit);
  }

  private async runInPlace(
    request: SetupRequest,
    stale: { result: BaseResult; causes: StaleCause[] } | null,
  ): Promise<SetupResult> {
    const { command, secrets } = this;
    await request.beforeWriting(true);
    const network = await this.networkFor(request.base, "it runs on an agent's work");
    const { outputs, runs, failure } = await setUpInPlace({ ...request, command, secrets, network, stale });
    if (!failure) return { outputs, runs, failure: null };

    const isCausedByAgent = (await changedPaths(this.git, request.base, request.commit)).length > 0;
    return { outputs, runs, failure: { message: failure, isCausedByAgent } };
  }

  private async restoreOrBuild(request: BaseRequest): Promise<BaseResult> {
    const { store, git } = this;
    if (!store) return this.build(request);

    const { base, reporter, signal } = request;
    const { setupInputs } = this.options;
    const key = [STORED_FACTS_VERSION, this.command, await inputsKey(git, base, setupInputs)];
    const stored: StoreRequest = { name: "setup", key, reporter, signal };
    const restored = await restoreBaseResult(store, stored, { git, commit: base, setupInputs });
    if (restored) return restored;

    const result = await this.build(request);
    // A command that went on without a download must get another try once the host is allowed.
    const isComplete = !result.failure && !result.wasRefusedHost && !signal.aborted;
    if (isComplete && (await store.accepts(base))) await saveBaseResult(store, stored, git, result);
    return result;
  }

  /** Always on the base's own files, since any of them may be run while the network is open. */
  private async build(request: BaseRequest): Promise<BaseResult> {
    const { command, secrets } = this;
    const { base } = request;
    const network = await this.networkFor(base, await request.whyUnsafe());
    const at = { commit: base, setupInputs: this.options.setupInputs };
    return buildBaseResult(await request.openClean(base), at, { ...request, command, secrets, network });
  }

  /** The base chooses the registries, so that an agent cannot open one by adding a file. */
  private async networkFor(base: string, whyUnsafe: string | null): Promise<SetupNetwork> {
    if (!whyUnsafe || !this.sandbox.isolates) return { kind: "open" };
    const registries = usualRegistries(this.command, await pathsOfTree(this.git, base));
    return { kind: "limited", hosts: [...this.options.allowHosts, ...registries], why: whyUnsafe };
  }
}
