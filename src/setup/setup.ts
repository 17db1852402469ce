import type { HostRule } from "../contract/host-rule.js";
import type { Options } from "../contract/options/options.js";
import type { CommandRun } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Git } from "../git/git.js";
import { runShell, type ShellResult } from "../sandbox/shell.js";
import { grantAccessToTree } from "../system/access.js";
import type { Launch } from "../system/process.js";
import { inputsKey } from "./inputs.js";
import { applyLayer, type Overlay, type SetupLayer } from "./layer.js";
import { addedTo, hasMany, largeIgnored, NO_OUTPUTS, pathsIn, type SetupOutputs } from "./outputs.js";

/** A checkout and a home folder in which commands can run. */
export interface SetupTarget {
  path: string;
  home: string;
  launch(hosts: readonly HostRule[]): Launch;
  canOverlay(): Promise<boolean>;
  setupOverlays: readonly Overlay[];
}

export interface SetupRequest {
  target: SetupTarget;
  /** What the target has checked out. */
  commit: string;
  /** The commit of the base that it comes from: the last that no agent has touched. */
  base: string;
  /** Makes a clean checkout of a commit, at the same path in the sandbox. */
  openClean(
    commit: string,
  ): Promise<SetupTarget & AsyncDisposable & { ignoredAmong(paths: string[]): Promise<string[]> }>;
  /** Puts the user's own files into a checkout where the command is about to run. They are part of its result. */
  addFiles(path: string): Promise<void>;
  /** Called before the target is first written to. A command that runs in it may change tracked files. */
  beforeWriting(runsInPlace: boolean): Promise<void>;
  /** Called if the command runs for this request, and not when an earlier result serves. */
  record(result: ShellResult): CommandRun;
  signal: AbortSignal;
}

export interface SetupResult {
  outputs: SetupOutputs;
  /** The run that the target's files come from. */
  run: CommandRun;
  failure: (ShellResult & { isCausedByAgent: boolean }) | null;
}

/** The result of setup on the base. It is never written to again. */
interface BaseResult {
  target: SetupTarget & AsyncDisposable;
  outputs: SetupOutputs;
  shared: SetupLayer;
  result: ShellResult;
  run: CommandRun;
  wasStopped: boolean;
}

const OPEN_NETWORK: HostRule[] = [{ kind: "everything" }];

/** Runs the user's `setup` once for each state of its inputs, and gives each checkout its own copy of the result. */
export class Setup implements AsyncDisposable {
  private readonly keys = new Map<string, Promise<string>>();
  private readonly layers = new Map<string, Promise<BaseResult>>();

  /** A result holds its own absolute path, so it `isShared` only where all checkouts appear at one path. */
  constructor(
    readonly command: string,
    private readonly options: Options,
    private readonly git: Git,
    private readonly secrets: Secrets,
    private readonly isShared: boolean,
  ) {}

  async apply(request: SetupRequest): Promise<SetupResult> {
    const { target, commit, base, signal } = request;
    const [baseKey, key] = await Promise.all([this.keyOf(base), this.keyOf(commit)]);
    const isCausedByAgent = key !== baseKey;

    const layer = this.isShared ? await this.layerFor(baseKey, request) : null;
    if (layer && layer.result.code !== 0) {
      return { outputs: NO_OUTPUTS, run: layer.run, failure: { ...layer.result, isCausedByAgent: false } };
    }
    await request.beforeWriting(!layer || isCausedByAgent);
    if (layer && !isCausedByAgent) {
      const { shared, outputs, run } = layer;
      const isLarge = shared.largeTops.length > 0 || shared.hasLargeHome;
      target.setupOverlays = await applyLayer(shared, target, isLarge && (await target.canOverlay()), signal);
      return { outputs, run, failure: null };
    }

    const before = await pathsIn(target.path);
    // A copy, since package managers rename folders, which an overlay cannot.
    if (layer) await applyLayer(layer.shared, target, false, signal);
    await request.addFiles(target.path);
    const result = await this.run(target, this.options.allowHosts, signal);
    const failure = result.code === 0 ? null : { ...result, isCausedByAgent };
    return { outputs: await addedTo(target.path, before), run: request.record(result), failure };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const layer of await Promise.allSettled(this.layers.values())) {
      if (layer.status === "fulfilled") await layer.value.target[Symbol.asyncDispose]();
    }
  }

  private keyOf(commit: string): Promise<string> {
    const key = this.keys.get(commit) ?? inputsKey(this.git, commit, this.options.setupInputs);
    this.keys.set(commit, key);
    return key;
  }

  private async layerFor(key: string, request: SetupRequest): Promise<BaseResult> {
    const building = this.layers.get(key) ?? this.build(request);
    this.layers.set(key, building);
    const layer = await building;
    if (!layer.wasStopped || request.signal.aborted) return layer;
    // The ticket that started it ran out of time, but this one has not.
    return this.layerFor(`${key}+`, request);
  }

  /** Always on the base's own files, since any of them may be run while the network is open. */
  private async build({ base, openClean, addFiles, record, signal }: SetupRequest): Promise<BaseResult> {
    const target = await openClean(base);
    const before = await pathsIn(target.path);
    await addFiles(target.path);
    const result = await this.run(target, OPEN_NETWORK, signal);
    const outputs = await addedTo(target.path, before);
    const shared = {
      path: target.path,
      home: target.home,
      tops: outputs.tops,
      largeTops: await largeIgnored(outputs, (paths) => target.ignoredAmong(paths)),
      hasLargeHome: await hasMany(target.home),
    };
    return { target, result, run: record(result), outputs, shared, wasStopped: result.code !== 0 && signal.aborted };
  }

  private async run(target: SetupTarget, hosts: readonly HostRule[], signal: AbortSignal): Promise<ShellResult> {
    const result = await runShell(target.launch(hosts), this.command, this.secrets, signal);
    // Its result is listed and copied on the host.
    for (const folder of [target.path, target.home]) await grantAccessToTree(folder);
    return result;
  }
}
