import type { HostRule } from "../contract/host-rule.js";
import type { Options } from "../contract/options.js";
import type { Secrets } from "../contract/secrets.js";
import type { Git } from "../git/git.js";
import { runShell, type ShellResult } from "../sandbox/shell.js";
import type { Launch } from "../system/process.js";
import { type Handout, handOut, type Overlaid } from "./hand-out.js";
import { inputsKey } from "./inputs.js";
import { addedTo, hasMany, type Leftovers, largeIgnored, NO_LEFTOVERS, pathsIn } from "./leftovers.js";

/** A checkout and a home folder in which commands can run. */
export interface Site {
  path: string;
  home: string;
  launch(hosts: readonly HostRule[]): Launch;
  canOverlay(): Promise<boolean>;
  overlaid: readonly Overlaid[];
}

export interface SetupRequest {
  site: Site;
  /** What the site has checked out. */
  commit: string;
  /** The commit of the base that it comes from: the last that no agent has touched. */
  base: string;
  /** Makes a site of its own for a commit, at the same path in the sandbox. */
  stage(commit: string): Promise<Site & AsyncDisposable & { ignoredAmong(paths: string[]): Promise<string[]> }>;
  /** Called before the site is first written to. */
  beforeWriting?(): Promise<void>;
  signal: AbortSignal;
}

export interface Prepared {
  leftovers: Leftovers;
  failure: (ShellResult & { isAgentsDoing: boolean }) | null;
  /** Whether the command ran in the site itself, and so may have changed tracked files. */
  ranInPlace: boolean;
}

/** The result of setup on the base. It is never written to again. */
interface Layer {
  site: Site & AsyncDisposable;
  leftovers: Leftovers;
  handout: Handout;
  result: ShellResult;
  wasStopped: boolean;
}

const OPEN_NETWORK: HostRule[] = [{ kind: "everything" }];

/** Runs the user's `setup` once for each state of its inputs, and gives each site its own view of the result. */
export class Setup implements AsyncDisposable {
  readonly #options: Options;
  readonly #git: Git;
  readonly #secrets: Secrets;
  readonly #keys = new Map<string, Promise<string>>();
  readonly #layers = new Map<string, Promise<Layer>>();

  constructor(options: Options, git: Git, secrets: Secrets) {
    this.#options = options;
    this.#git = git;
    this.#secrets = secrets;
  }

  async apply(request: SetupRequest): Promise<Prepared> {
    const { site, commit, base, signal } = request;
    if (!this.#options.setup) return { leftovers: NO_LEFTOVERS, failure: null, ranInPlace: false };
    const [baseKey, key] = await Promise.all([this.#keyOf(base), this.#keyOf(commit)]);
    const isAgentsDoing = key !== baseKey;

    // A result holds its own absolute path, which without a sandbox is different for each site.
    const layer = this.#options.isolation === "sandbox" ? await this.#layerFor(baseKey, request) : null;
    if (layer && layer.result.code !== 0) {
      return { leftovers: NO_LEFTOVERS, failure: { ...layer.result, isAgentsDoing: false }, ranInPlace: false };
    }
    await request.beforeWriting?.();
    if (layer && !isAgentsDoing) {
      const { handout, leftovers } = layer;
      const isLarge = handout.largeTops.length > 0 || handout.hasLargeHome;
      site.overlaid = await handOut(handout, site, isLarge && (await site.canOverlay()), signal);
      return { leftovers, failure: null, ranInPlace: false };
    }

    const before = await pathsIn(site.path);
    // A copy, since package managers rename folders, which an overlay cannot.
    if (layer) await handOut(layer.handout, site, false, signal);
    const result = await this.#run(site, this.#options.allowHosts, signal);
    const failure = result.code === 0 ? null : { ...result, isAgentsDoing };
    return { leftovers: await addedTo(site.path, before), failure, ranInPlace: true };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const layer of await Promise.allSettled(this.#layers.values())) {
      if (layer.status === "fulfilled") await layer.value.site[Symbol.asyncDispose]();
    }
  }

  #keyOf(commit: string): Promise<string> {
    const [known] = this.#keys;
    const key = this.#keys.get(commit) ?? inputsKey(this.#git, commit, this.#options.setupInputs, known);
    this.#keys.set(commit, key);
    return key;
  }

  async #layerFor(key: string, request: SetupRequest): Promise<Layer> {
    const building = this.#layers.get(key) ?? this.#build(request);
    this.#layers.set(key, building);
    const layer = await building;
    if (!layer.wasStopped || request.signal.aborted) return layer;
    // The ticket that started it ran out of time, but this one has not.
    return this.#layerFor(`${key}+`, request);
  }

  /** Always on the base's own files, since any of them may be run while the network is open. */
  async #build({ base, stage, signal }: SetupRequest): Promise<Layer> {
    const site = await stage(base);
    const before = await pathsIn(site.path);
    const result = await this.#run(site, OPEN_NETWORK, signal);
    const leftovers = await addedTo(site.path, before);
    const handout = {
      ...{ path: site.path, home: site.home, tops: leftovers.tops },
      largeTops: await largeIgnored(leftovers, (paths) => site.ignoredAmong(paths)),
      hasLargeHome: await hasMany(site.home),
    };
    return { site, result, leftovers, handout, wasStopped: result.code !== 0 && signal.aborted };
  }

  #run(site: Site, hosts: readonly HostRule[], signal: AbortSignal): Promise<ShellResult> {
    return runShell(site.launch(hosts), this.#options.setup ?? "", this.#secrets, signal);
  }
}
