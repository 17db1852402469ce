import type { CommandRun } from "../contract/evidence.js";
import type { Options } from "../contract/options/options.js";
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
import { type StaleResult, setUpInPlace } from "./in-place.js";
import { inputsKey } from "./inputs.js";
import { shareLayer } from "./layer.js";
import { type SetupNetwork, usualRegistries } from "./network.js";
import { NO_OUTPUTS, type SetupOutputs } from "./outputs.js";
import type { SetupTarget } from "./run.js";
import type { Store, StoreRequest } from "./store/store.js";

export interface BaseRequest {
  /** The last commit of the base that no agent of this run has touched. */
  base: string;
  /** Says why `setup` must not have unrestricted network access even on the base branch. Returns null if it may. */
  whyUnsafe(): Promise<string | null>;
  /** Makes a clean checkout of a commit. In the sandbox, it appears at the same path as every other checkout. */
  openClean(commit: string): Promise<BaseCheckout>;
  /**
   * Copies the ignored files that `.worktreeinclude` names, such as `.env`, into a checkout before `setup` runs there.
   */
  addFiles(path: string): Promise<void>;
  reporter: Reporter;
  signal: AbortSignal;
}

interface SetupRequest extends BaseRequest {
  target: SetupTarget;
  /** The commit that is checked out in `target`. */
  commit: string;
  /** Is called before `setup` runs in `target`, where it may change tracked files. */
  beforeRunning(): Promise<void>;
  /** Is called before `target` gets the files that `setup` made on the base. */
  beforeSharing(result: BaseResult): Promise<void>;
}

export interface SetupResult {
  outputs: SetupOutputs;
  /** The run of `setup` that made the files. The list is empty if they were restored from `cache-dir`. */
  runs: CommandRun[];
  failure: { message: string; isCausedByAgent: boolean } | null;
}

// Increase this when the metadata that is stored with a result of `setup` changes its format. The number is part of the
// key in `cache-dir`, so entries in an older format are then ignored.
const STORED_FACTS_VERSION = 4;

/**
 * Runs the user's `setup` command once on the base, and shares the result with other checkouts. If a checkout has
 * changed a file that the command used, the command runs again in that checkout.
 */
export class Setup implements AsyncDisposable {
  /** The results of `setup` on commits of the base, in the order in which they were started. */
  private readonly results: Promise<BaseResult>[] = [];

  constructor(
    readonly command: string,
    private readonly options: Options,
    private readonly git: Git,
    private readonly secrets: Secrets,
    private readonly sandbox: Pick<Sandbox, "isolates" | "remapsPaths">,
    private readonly store: Store | null,
  ) {}

  /** Gives a checkout the result of `setup`: the shared one if that is valid for it, or else that of a new run. */
  async apply(request: SetupRequest): Promise<SetupResult> {
    const { target, commit, reporter, signal } = request;
    // A result may contain absolute paths, so it can be shared only if the sandbox shows all checkouts at one path.
    if (!this.sandbox.remapsPaths) return this.runInPlace(request, null);

    const result = await this.resultOnBase(request);
    const { outputs, runs, failure } = result;
    if (failure) return { outputs: NO_OUTPUTS, runs, failure: { message: failure, isCausedByAgent: false } };

    const causes = await this.staleCauses(result, commit);
    const [firstCause] = causes;
    if (firstCause) {
      reporter.notice(whySetupRunsAgain(firstCause, result.dependencies.footprint));
      return this.runInPlace(request, { result, causes });
    }

    await request.beforeSharing(result);
    await shareLayer(result.layer, target, signal);
    return { outputs, runs, failure: null };
  }

  /** Whether a result is valid for a commit, so that `setup` need not run again for that commit. */
  async isValidFor(result: BaseResult, commit: string): Promise<boolean> {
    const causes = await this.staleCauses(result, commit);
    return causes.length === 0;
  }

  /** Returns a result of `setup` that is valid for the base. The command runs only if no earlier result is valid. */
  async resultOnBase(request: BaseRequest): Promise<BaseResult> {
    for (let index = 0; ; index++) {
      const pending = this.results[index] ?? this.restoreOrBuild(request);
      this.results[index] = pending;
      const result = await pending;

      if (result.wasStopped) {
        if (request.signal.aborted) return result;
        // Tickets share one run of `setup`, and this run was stopped because the ticket that started it was cancelled
        // or ran out of time. The current ticket was not, so it tries again.
        continue;
      }
      if (await this.isValidFor(result, request.base)) return result;
    }
  }

  /** Returns what `setup` may reach in a checkout of a ticket's work, which builds on the commit `base`. */
  networkForWork(base: string): Promise<SetupNetwork> {
    return this.networkFor(base, "it is running on files that an agent may have changed");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const result of await Promise.allSettled(this.results)) {
      if (result.status === "fulfilled") await result.value.folder[Symbol.asyncDispose]();
    }
  }

  private staleCauses(result: BaseResult, commit: string): Promise<StaleCause[]> {
    return result.dependencies.staleCauses(this.git, result.commit, commit);
  }

  private async runInPlace(request: SetupRequest, stale: StaleResult | null): Promise<SetupResult> {
    const { command, secrets } = this;
    await request.beforeRunning();

    const network = await this.networkForWork(request.base);
    const { outputs, runs, failure } = await setUpInPlace({ ...request, command, secrets, network, stale });
    if (!failure) return { outputs, runs, failure: null };

    const changed = await changedPaths(this.git, request.base, request.commit);
    return { outputs, runs, failure: { message: failure, isCausedByAgent: changed.length > 0 } };
  }

  private async restoreOrBuild(request: BaseRequest): Promise<BaseResult> {
    const { store, git } = this;
    const { base, reporter, signal } = request;
    const network = await this.networkFor(base, await request.whyUnsafe());
    if (!store) return this.build(request, network);

    const { setupInputs } = this.options;
    const key = [STORED_FACTS_VERSION, this.command, network.kind, await inputsKey(git, base, setupInputs)];
    const stored: StoreRequest = { name: "setup", key, commit: base, reporter, signal };

    const restored = await restoreBaseResult(store, stored, { git, commit: base, setupInputs });
    if (restored) return restored;

    const result = await this.build(request, network);
    // If the sandbox blocked a connection, `setup` may have passed without one of its downloads. Such a result is not
    // saved to `cache-dir`, so that `setup` runs again once the user has allowed the host.
    const isComplete = !result.failure && !result.wasRefusedHost && !signal.aborted;
    if (!isComplete) return result;

    if (await store.accepts(base)) await saveBaseResult(store, stored, { git, command: this.command }, result);
    return result;
  }

  /**
   * Runs `setup` in a clean checkout of the base branch. No agent's files may be in that checkout, since `setup` can
   * execute any file there, and usually has unrestricted network access.
   */
  private async build(request: BaseRequest, network: SetupNetwork): Promise<BaseResult> {
    const { command, secrets } = this;
    const { base } = request;
    const { setupInputs, allowHosts } = this.options;

    const baseCommit = { commit: base, setupInputs, allowHosts };
    const checkout = await request.openClean(base);
    return buildBaseResult(checkout, baseCommit, { ...request, command, secrets, network });
  }

  private async networkFor(base: string, whyUnsafe: string | null): Promise<SetupNetwork> {
    if (!whyUnsafe || !this.sandbox.isolates) return { kind: "open" };

    // The base's files decide which registries are allowed, so that an agent cannot open one by adding a manifest.
    const registries = usualRegistries(this.command, await pathsOfTree(this.git, base));
    return { kind: "limited", hosts: [...this.options.allowHosts, ...registries], why: whyUnsafe };
  }
}
