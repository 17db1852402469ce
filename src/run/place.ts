import { mkdir } from "node:fs/promises";
import { join, relative } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import { terminated } from "../git/git.js";
import { type Checkout, gitIn, type Repository } from "../git/repository.js";
import { INSIDE, type Mount, type Room } from "../sandbox/sandbox.js";
import type { Overlaid } from "../setup/hand-out.js";
import type { Site } from "../setup/setup.js";
import { entryAt, isPlainPath, isWithin } from "../system/files.js";
import type { Launch } from "../system/process.js";
import { closeView } from "../worktree/harvest.js";
import { takeSeat } from "../worktree/occupancy.js";
import { openView, privateGitDir, type View } from "../worktree/view.js";
import type { Machine } from "./machine.js";

/** What all the places of one ticket have in common. */
export interface Surroundings {
  machine: Machine;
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
export class Place implements Site {
  readonly path: string;
  readonly home: string;
  /** Untracked paths that `git status` should not list. */
  ignored: readonly string[] = [];
  overlaid: readonly Overlaid[] = [];
  readonly #layers: string | undefined;
  readonly #around: Surroundings;
  readonly #git: PlaceSpec["git"];
  #view: View | null = null;

  constructor(around: Surroundings, { path, home, layers, git }: PlaceSpec) {
    this.#layers = layers;
    this.#around = around;
    this.path = path;
    this.home = home;
    this.#git = git;
  }

  get agentGitDir(): string | undefined {
    return this.#view ? privateGitDir(this.#view.seat).source : undefined;
  }

  async room(hosts: readonly HostRule[], writable = true): Promise<Room> {
    const { machine, at, slot, onRefused } = this.#around;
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
    return this.#layers !== undefined && this.#around.machine.sandbox.canOverlay();
  }

  async overlays(): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const [index, { lower, path }] of this.overlaid.entries()) {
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
        target: path ? join(this.#around.at, path) : INSIDE.home,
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
    return async (command) => this.#around.machine.sandbox.launcher(await this.room(hosts))(command);
  }

  /** Takes the commits out of the private git, and gives warnings for the user. */
  async closeView(): Promise<string[]> {
    const view = this.#view;
    this.#view = null;
    return view && this.#git ? closeView(this.#git.repo, this.#around.machine.sandbox, view.seat) : [];
  }

  async #gitMounts(): Promise<Mount[]> {
    if (!this.#git) return [];
    const { repo, checkout, keepsCommits, seat } = this.#git;
    const { machine, at, showRefs } = this.#around;
    const request = { checkout, at, keepsCommits, showRefs, ignored: this.ignored };
    this.#view ??= await openView(repo, machine.sandbox, seat ?? (await takeSeat(repo, this.path)), request);

    const usable: Mount[] = [];
    for (const mount of this.#view.mounts) {
      // bwrap would follow a link that the agent put on the way to a submodule, and make the mount point there.
      const point = isWithin(at, mount.target) && join(this.path, relative(at, mount.target));
      if (!point || ((await entryAt(point)) && (await isPlainPath(point)))) usable.push(mount);
    }
    return usable;
  }
}
