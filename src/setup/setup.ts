import { dirname, join } from "node:path";
import * as z from "zod";
import type { HostRule } from "../contract/host-rule.js";
import type { Options } from "../contract/options/options.js";
import type { CommandRun } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Git } from "../git/git.js";
import type { Reporter } from "../report/reporter.js";
import { runShell, type ShellResult } from "../sandbox/shell.js";
import { grantAccessToTree } from "../system/access.js";
import type { Launch } from "../system/process.js";
import { inputsKey, readFilesKey } from "./inputs.js";
import { applyLayer, type LayerTarget, type SetupLayer, shareLayer } from "./layer.js";
import { addedTo, hasMany, largeIgnored, NO_OUTPUTS, pathsIn, type SetupOutputs } from "./outputs.js";
import { watchReads } from "./read-files.js";
import { CHECKOUT, HOME } from "./result-folder.js";
import type { Store, StoreRequest } from "./store/store.js";

/** A checkout and a home folder in which commands can run. */
export interface SetupTarget extends LayerTarget {
  launch(hosts: readonly HostRule[]): Launch;
}

/** What it takes to have the result of setup on the base. */
export interface BaseRequest {
  /** The last commit of the base that no agent has touched. */
  base: string;
  /** Makes a clean checkout of a commit, at the same path in the sandbox. */
  openClean(
    commit: string,
  ): Promise<SetupTarget & AsyncDisposable & { ignoredAmong(paths: string[]): Promise<string[]> }>;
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
  failure: (ShellResult & { isCausedByAgent: boolean }) | null;
}

/** The result of setup on the base. It is never written to again. */
export interface BaseResult {
  folder: AsyncDisposable;
  outputs: SetupOutputs;
  layer: SetupLayer;
  runs: CommandRun[];
  failure: ShellResult | null;
  wasStopped: boolean;
}

const storedSchema = z.object({
  outputs: z.object({ files: z.array(z.string()), tops: z.array(z.string()) }),
  largeTops: z.array(z.string()),
  hasLargeHome: z.boolean(),
  /** The base's files that the command read, and their `readFilesKey`. */
  read: z.array(z.string()).nullable(),
  readKey: z.string(),
});

const OPEN_NETWORK: HostRule[] = [{ kind: "everything" }];

/** Runs the user's `setup` once for each state of its inputs, and gives each checkout its own copy of the result. */
export class Setup implements AsyncDisposable {
  private readonly keys = new Map<string, Promise<string>>();
  private readonly results = new Map<string, Promise<BaseResult>>();

  /** A result holds its own absolute path, so it `isShared` only where all checkouts appear at one path. */
  constructor(
    readonly command: string,
    private readonly options: Options,
    private readonly git: Git,
    private readonly secrets: Secrets,
    private readonly isShared: boolean,
    private readonly store: Store | null,
  ) {}

  async apply(request: SetupRequest): Promise<SetupResult> {
    const { target, commit, base, reporter, signal } = request;
    const isCausedByAgent = !(await this.hasSameInputs(base, commit));
    const shared = this.isShared ? await this.onBase(request) : null;
    if (shared?.failure)
      return { outputs: NO_OUTPUTS, runs: shared.runs, failure: { ...shared.failure, isCausedByAgent: false } };
    await request.beforeWriting(!shared || isCausedByAgent);
    if (shared && !isCausedByAgent) {
      await shareLayer(shared.layer, target, signal);
      return { outputs: shared.outputs, runs: shared.runs, failure: null };
    }

    const before = await pathsIn(target.path);
    // A copy, since package managers rename folders, which an overlay cannot.
    if (shared) await applyLayer(shared.layer, target, false, signal);
    await request.addFiles(target.path);
    const result = await this.run(target, this.options.allowHosts, signal);
    const failure = result.code === 0 ? null : { ...result, isCausedByAgent };
    return {
      outputs: await addedTo(target.path, before),
      runs: [reporter.ran("setup", this.command, result)],
      failure,
    };
  }

  async hasSameInputs(one: string, other: string): Promise<boolean> {
    return new Set(await Promise.all([this.keyOf(one), this.keyOf(other)])).size === 1;
  }

  async onBase(request: BaseRequest): Promise<BaseResult> {
    // A ticket that started it may have run out of time, while this one has not.
    for (let key = await this.keyOf(request.base); ; key += "+") {
      const making = this.results.get(key) ?? this.restore(request).then((found) => found ?? this.build(request));
      this.results.set(key, making);
      const result = await making;
      if (!result.wasStopped || request.signal.aborted) return result;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const result of await Promise.allSettled(this.results.values())) {
      if (result.status === "fulfilled") await result.value.folder[Symbol.asyncDispose]();
    }
  }

  private keyOf(commit: string): Promise<string> {
    const key = this.keys.get(commit) ?? inputsKey(this.git, commit, this.options.setupInputs);
    this.keys.set(commit, key);
    return key;
  }

  private async storeRequest({ base, reporter, signal }: BaseRequest): Promise<StoreRequest> {
    return { name: "setup", key: [this.command, await this.keyOf(base)], reporter, signal };
  }

  private async restore(request: BaseRequest): Promise<BaseResult | null> {
    const found = await this.store?.restore(
      await this.storeRequest(request),
      storedSchema,
      async ({ read, readKey }) => readKey === (await readFilesKey(this.git, request.base, read)),
    );
    if (!found) return null;
    const { folder, facts } = found;
    const { outputs, largeTops, hasLargeHome } = facts;
    const [path, home] = [join(folder.path, CHECKOUT), join(folder.path, HOME)];
    const layer = { path, home, tops: outputs.tops, largeTops, hasLargeHome };
    return { folder, outputs, layer, runs: [], failure: null, wasStopped: false };
  }

  /** Always on the base's own files, since any of them may be run while the network is open. */
  private async build(request: BaseRequest): Promise<BaseResult> {
    const { base, openClean, addFiles, reporter, signal } = request;
    const target = await openClean(base);
    const before = await pathsIn(target.path);
    const filesRead = (await this.store?.accepts(base)) && watchReads(target.path, before);
    await addFiles(target.path);
    const result = await this.run(target, OPEN_NETWORK, signal);
    const runs = [reporter.ran("setup", this.command, result)];
    const failure = result.code === 0 ? null : result;
    const read = filesRead ? filesRead() : null;
    const outputs = await addedTo(target.path, before);
    const largeTops = await largeIgnored(outputs, (paths) => target.ignoredAmong(paths));
    const hasLargeHome = await hasMany(target.home);
    if (filesRead && !failure && !signal.aborted) {
      const facts = { outputs, largeTops, hasLargeHome, read, readKey: await readFilesKey(this.git, base, read) };
      const paths = [HOME, ...outputs.tops.map((top) => `${CHECKOUT}/${top}`)];
      await this.store?.save(await this.storeRequest(request), dirname(target.path), paths, facts);
    }
    const layer = { path: target.path, home: target.home, tops: outputs.tops, largeTops, hasLargeHome };
    return { folder: target, outputs, layer, runs, failure, wasStopped: failure !== null && signal.aborted };
  }

  private async run(target: SetupTarget, hosts: readonly HostRule[], signal: AbortSignal): Promise<ShellResult> {
    const result = await runShell(target.launch(hosts), this.command, this.secrets, signal);
    // Its result is listed and copied on the host.
    for (const folder of [target.path, target.home]) await grantAccessToTree(folder);
    return result;
  }
}
