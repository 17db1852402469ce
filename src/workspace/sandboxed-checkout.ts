import { mkdir } from "node:fs/promises";
import { devNull } from "node:os";
import { join, relative } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import type { ShownBase } from "../git/base.js";
import { terminated } from "../git/git.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import type { MemoryLimit } from "../sandbox/memory.js";
import { INSIDE, type Mount, type SandboxSpec } from "../sandbox/sandbox.js";
import { takeSlot } from "../sandbox/slot.js";
import type { Overlay } from "../setup/layer.js";
import type { SetupTarget } from "../setup/run.js";
import { entryAt, isPlainPath, isWithin, plainEntryAt } from "../system/files.js";
import type { Launch } from "../system/processes/process.js";
import { importCommits } from "../worktree/private-git/import-commits.js";
import { takeLease } from "../worktree/private-git/lease.js";
import { openPrivateGit, type PrivateGit, privateGitDir } from "../worktree/private-git/private-git.js";
import type { Runtime } from "./runtime.js";

/** What all the sandboxes of one ticket have in common. It holds a slot until it is disposed of. */
export interface SandboxSettings extends Disposable {
  /** Where the folder is in the sandbox. */
  at: string;
  slot: number;
  /** What the private git shows, beside the branch and tags. */
  base: ShownBase | null;
  reporter: Reporter;
  memory: MemoryLimit;
}

/** All worktrees are at one path by default, so that the absolute paths in setup's result hold for each. */
export async function openSandboxSettings(
  { reporter, memory }: Pick<SandboxSettings, "reporter" | "memory">,
  base: ShownBase | null,
  at: string = INSIDE.worktree,
): Promise<SandboxSettings> {
  const slot = await takeSlot();
  return { at, slot: slot.number, base, reporter, memory, [Symbol.dispose]: slot[Symbol.dispose] };
}

interface Folders {
  path: string;
  home: string;
  /** Where the writes to overlays go. Without it, setup's result is copied. */
  layers?: string;
  /** Null for a folder that is no checkout. */
  git: { repo: Repo; checkout: Checkout; keepsCommits: boolean; lease?: string } | null;
}

/** A folder and a home in which setup, an agent or verify runs, with a private git that opens on first use. */
export class SandboxedCheckout implements SetupTarget {
  readonly path: string;
  readonly home: string;
  /** Untracked paths that `git status` should not list. */
  ignored: readonly string[] = [];
  setupOverlays: readonly Overlay[] = [];
  /** The commit that the base's refs show, wherever they have moved since. */
  shownBase: string | undefined;
  private readonly layers: string | undefined;
  private readonly git: Folders["git"];
  private privateGit: PrivateGit | null = null;

  constructor(
    protected readonly runtime: Runtime,
    readonly settings: SandboxSettings,
    { path, home, layers, git }: Folders,
  ) {
    this.layers = layers;
    this.path = path;
    this.home = home;
    this.git = git;
  }

  get agentGitDir(): string | undefined {
    return this.privateGit ? privateGitDir(this.privateGit.lease).source : undefined;
  }

  async sandboxSpec(hosts: readonly HostRule[], writable = true): Promise<SandboxSpec> {
    const { at, slot, reporter, memory } = this.settings;
    return {
      folder: { source: this.path, target: at, writable },
      home: this.home,
      mounts: [...(await this.gitMounts()), ...(await this.overlays()), ...(await this.hostFileMounts())],
      env: { ...this.runtime.passed, OFFSHOOT_SLOT: String(slot) },
      hosts,
      memory,
      onRefused: (host) => reporter.hostRefused(host),
    };
  }

  async canOverlay(): Promise<boolean> {
    return this.layers !== undefined && this.runtime.sandbox.canOverlay();
  }

  async overlays(): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const [index, { lower, path }] of this.setupOverlays.entries()) {
      const point = join(this.path, path ?? "");
      // An agent cannot move a mount point, but it can move a folder above one, and leave a link.
      if (!(await plainEntryAt(point))?.isDirectory()) continue;
      const layer = (name: string): string => join(this.layers ?? "", `${name}-${index}`);
      const [upper, work] = [layer("upper"), layer("work")];
      await Promise.all([upper, work].map((folder) => mkdir(folder, { recursive: true })));
      const target = path ? join(this.settings.at, path) : INSIDE.home;
      mounts.push({ source: lower, target, overlay: { upper, work } });
    }
    return mounts;
  }

  async ignoredAmong(paths: string[]): Promise<string[]> {
    if (!this.git) return [];
    const git = gitIn(this.git.repo, this.git.checkout).with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
    const { stdout } = await git.attempt(["check-ignore", "--stdin", "-z"], { input: terminated(paths, "\0") });
    return stdout.toString().split("\0").filter(Boolean);
  }

  prepareHome(): Promise<void> {
    return this.runtime.sandbox.prepareHome(this.home);
  }

  /** The reporter always hears of a refused host. `onRefused` is for a caller that wants to know too. */
  launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch {
    return async (command) => {
      const spec = await this.sandboxSpec(hosts);
      const tellBoth = (host: string): void => {
        spec.onRefused?.(host);
        onRefused?.(host);
      };
      return this.runtime.sandbox.launcher({ ...spec, onRefused: tellBoth })(command);
    };
  }

  /** Takes the commits out of the private git, which then goes. */
  async closeGit(): Promise<void> {
    const lease = this.privateGit?.lease;
    this.privateGit = null;
    if (lease && this.git)
      this.settings.reporter.warn(...(await importCommits(this.git.repo, this.runtime.sandbox, lease)));
  }

  /** `dispatch` may work in the user's own checkout, where no check comes between an agent's edit and the host. */
  private async hostFileMounts(): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const { path, isCredential } of this.runtime.hostFiles.filter((file) => isWithin(this.path, file.path))) {
      if (!(await entryAt(path))?.isFile() || !(await isPlainPath(path))) continue;
      mounts.push({ source: isCredential ? devNull : path, target: join(this.settings.at, relative(this.path, path)) });
    }
    return mounts;
  }

  private async gitMounts(): Promise<Mount[]> {
    if (!this.git) return [];
    const { repo, checkout, keepsCommits, lease } = this.git;
    const { at, base } = this.settings;
    const request = { checkout, at, keepsCommits, base, baseAt: this.shownBase, ignored: this.ignored };
    const { sandbox } = this.runtime;
    this.privateGit ??= await openPrivateGit(repo, sandbox, lease ?? (await takeLease(repo, this.path)), request);

    const usable: Mount[] = [];
    for (const mount of this.privateGit.mounts) {
      // bwrap would follow a link that the agent put on the way to a submodule, and make the mount point there.
      const point = isWithin(at, mount.target) && join(this.path, relative(at, mount.target));
      if (!point || (await plainEntryAt(point))?.isSymbolicLink() === false) usable.push(mount);
    }
    return usable;
  }
}
