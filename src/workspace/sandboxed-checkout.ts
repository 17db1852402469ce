import { mkdir } from "node:fs/promises";
import { join, relative } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import { terminated } from "../git/git.js";
import { type Checkout, gitIn, type Repository } from "../git/repository.js";
import { INSIDE, type Mount, type SandboxSpec } from "../sandbox/sandbox.js";
import type { Overlay } from "../setup/layer.js";
import type { SetupTarget } from "../setup/setup.js";
import { entryAt, isPlainPath, isWithin } from "../system/files.js";
import type { Launch } from "../system/process.js";
import { importCommits } from "../worktree/import-commits.js";
import { takeLease } from "../worktree/lease.js";
import { openPrivateGit, type PrivateGit, privateGitDir } from "../worktree/private-git.js";
import type { Runtime } from "./runtime.js";

/** What all the places of one ticket have in common. */
export interface SandboxSettings {
  machine: Runtime;
  /** Where the folder is in the sandbox. */
  at: string;
  slot: number;
  /** Refs that the private git shows, beside the branch and tags. */
  showRefs: readonly string[];
  onRefused(host: string): void;
}

export interface PlaceSpec {
  path: string;
  home: string;
  /** Where the writes to overlays go. Without it, setup's result is copied. */
  layers?: string;
  /** Null for a folder that is no checkout. */
  git: { repo: Repository; checkout: Checkout; keepsCommits: boolean; seat?: string } | null;
}

/** A folder and a home in which setup, an agent or verify runs, with a private git that opens on first use. */
export class SandboxedCheckout implements SetupTarget {
  readonly path: string;
  readonly home: string;
  /** Untracked paths that `git status` should not list. */
  ignored: readonly string[] = [];
  setupOverlays: readonly Overlay[] = [];
  readonly #layers: string | undefined;
  readonly #settings: SandboxSettings;
  readonly #git: PlaceSpec["git"];
  #privateGit: PrivateGit | null = null;

  constructor(settings: SandboxSettings, { path, home, layers, git }: PlaceSpec) {
    this.#layers = layers;
    this.#settings = settings;
    this.path = path;
    this.home = home;
    this.#git = git;
  }

  get agentGitDir(): string | undefined {
    return this.#privateGit ? privateGitDir(this.#privateGit.lease).source : undefined;
  }

  async sandboxSpec(hosts: readonly HostRule[], writable = true): Promise<SandboxSpec> {
    const { machine, at, slot, onRefused } = this.#settings;
    return {
      folder: { source: this.path, target: at, writable },
      home: this.home,
      mounts: [...(await this.#gitMounts()), ...(await this.overlays())],
      env: { ...machine.passed, OFFSHOOT_SLOT: String(slot) },
      hosts,
      onRefused,
    };
  }

  async canOverlay(): Promise<boolean> {
    return this.#layers !== undefined && this.#settings.machine.sandbox.canOverlay();
  }

  async overlays(): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const [index, { lower, path }] of this.setupOverlays.entries()) {
      const point = join(this.path, path ?? "");
      // An agent cannot move a mount point, but it can move a folder above one, and leave a link.
      if (!(await entryAt(point))?.isDirectory() || !(await isPlainPath(point))) continue;
      const [upper, work] = ["upper", "work"].map((name) => join(this.#layers ?? "", `${name}-${index}`)) as [
        string,
        string,
      ];
      await Promise.all([upper, work].map((folder) => mkdir(folder, { recursive: true })));
      mounts.push({
        source: lower,
        target: path ? join(this.#settings.at, path) : INSIDE.home,
        overlay: { upper, work },
      });
    }
    return mounts;
  }

  async ignoredAmong(paths: string[]): Promise<string[]> {
    if (!this.#git) return [];
    const git = gitIn(this.#git.repo, this.#git.checkout).with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
    const { stdout } = await git.attempt(["check-ignore", "--stdin", "-z"], { input: terminated(paths, "\0") });
    return stdout.toString().split("\0").filter(Boolean);
  }

  launch(hosts: readonly HostRule[]): Launch {
    return async (command) => this.#settings.machine.sandbox.launcher(await this.sandboxSpec(hosts))(command);
  }

  /** Takes the commits out of the private git, and gives warnings for the user. */
  async closeGit(): Promise<string[]> {
    const view = this.#privateGit;
    this.#privateGit = null;
    return view && this.#git ? importCommits(this.#git.repo, this.#settings.machine.sandbox, view.lease) : [];
  }

  async #gitMounts(): Promise<Mount[]> {
    if (!this.#git) return [];
    const { repo, checkout, keepsCommits, seat } = this.#git;
    const { machine, at, showRefs } = this.#settings;
    const request = { checkout, at, keepsCommits, showRefs, ignored: this.ignored };
    this.#privateGit ??= await openPrivateGit(
      repo,
      machine.sandbox,
      seat ?? (await takeLease(repo, this.path)),
      request,
    );

    const usable: Mount[] = [];
    for (const mount of this.#privateGit.mounts) {
      // bwrap would follow a link that the agent put on the way to a submodule, and make the mount point there.
      const point = isWithin(at, mount.target) && join(this.path, relative(at, mount.target));
      if (!point || ((await entryAt(point)) && (await isPlainPath(point)))) usable.push(mount);
    }
    return usable;
  }
}
