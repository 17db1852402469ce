import { mkdir } from "node:fs/promises";
import { devNull } from "node:os";
import { join, relative } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import type { SandboxBase } from "../git/base.js";
import { joinTerminated } from "../git/git.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import type { MemoryLimit } from "../sandbox/memory.js";
import { INSIDE, type Mount, type SandboxSpec } from "../sandbox/sandbox.js";
import { takeSlot } from "../sandbox/slot.js";
import type { Overlay } from "../setup/layer.js";
import type { SetupTarget } from "../setup/run.js";
import { entryAt, isSymlinkFreePath, isWithin, symlinkFreeEntryAt } from "../system/files.js";
import type { Launch } from "../system/processes/process.js";
import { importCommits } from "../worktree/private-git/import-commits.js";
import { createPrivateFolder } from "../worktree/private-git/private-folders.js";
import { openPrivateGit, type PrivateGit, privateGitDir } from "../worktree/private-git/private-git.js";
import type { Runtime } from "./runtime.js";

/** The settings that all sandboxes of one ticket share. They hold the ticket's slot until they are disposed of. */
export interface SandboxSettings extends Disposable {
  /** The path at which the checkout appears in the sandbox. */
  at: string;
  /** A number that no other running ticket has. Commands get it as `OFFSHOOT_SLOT`. */
  slot: number;
  /** The base, whose refs the private git shows beside the checked-out branch and the tags. */
  base: SandboxBase | null;
  reporter: Reporter;
  memory: MemoryLimit;
}

/**
 * Takes a slot and returns a ticket's sandbox settings. By default every checkout appears at the same path in its
 * sandbox, so that absolute paths in the result of `setup` are valid for all of them.
 */
export async function openSandboxSettings(
  { reporter, memory }: Pick<SandboxSettings, "reporter" | "memory">,
  base: SandboxBase | null,
  at: string = INSIDE.worktree,
): Promise<SandboxSettings> {
  const slot = await takeSlot();
  return { at, slot: slot.number, base, reporter, memory, [Symbol.dispose]: slot[Symbol.dispose] };
}

interface Folders {
  path: string;
  home: string;
  /**
   * The folder that receives writes to overlays. Without it there are no overlays, and the result of `setup` is copied.
   */
  layers?: string;
  /** What the private git is made from, or null if the folder is not a git checkout. */
  git: { repo: Repo; checkout: Checkout; keepsCommits: boolean; privateFolder?: string } | null;
}

/** A folder and a home folder in which `setup`, an agent or `verify` runs. Its private git is made on first use. */
export class SandboxedCheckout implements SetupTarget {
  readonly path: string;
  readonly home: string;
  /** The untracked paths that `git status` should not list. */
  ignored: readonly string[] = [];
  setupOverlays: readonly Overlay[] = [];
  /** The commit that the base's refs point to in the private git, even if the real refs have moved since. */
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
    if (!this.privateGit) return undefined;
    return privateGitDir(this.privateGit.folder).source;
  }

  async sandboxSpec(hosts: readonly HostRule[], writable = true): Promise<SandboxSpec> {
    const { at, slot, reporter, memory } = this.settings;
    const gitMounts = await this.gitMounts();
    const overlays = await this.overlays();
    const hostFileMounts = await this.hostFileMounts();

    return {
      folder: { source: this.path, target: at, writable },
      home: this.home,
      mounts: [...gitMounts, ...overlays, ...hostFileMounts],
      env: { ...this.runtime.passed, OFFSHOOT_SLOT: String(slot) },
      hosts,
      memory,
      onRefused: (host) => reporter.hostRefused(host),
    };
  }

  async canOverlay(): Promise<boolean> {
    if (this.layers === undefined) return false;
    return this.runtime.sandbox.canOverlay();
  }

  /** Returns the overlay mounts through which the checkout sees the large folders that `setup` made. */
  async overlays(): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const [index, { lower, path }] of this.setupOverlays.entries()) {
      // An agent cannot move a mount point, but it can move a folder above one and leave a link in its place.
      const mountPoint = await symlinkFreeEntryAt(join(this.path, path ?? ""));
      if (!mountPoint?.isDirectory()) continue;

      const upper = join(this.layers ?? "", `upper-${index}`);
      const work = join(this.layers ?? "", `work-${index}`);
      await Promise.all([upper, work].map((folder) => mkdir(folder, { recursive: true })));

      const target = path ? join(this.settings.at, path) : INSIDE.home;
      mounts.push({ source: lower, target, overlay: { upper, work } });
    }
    return mounts;
  }

  /** Returns those of `paths` that git ignores. */
  async ignoredAmong(paths: string[]): Promise<string[]> {
    if (!this.git) return [];

    const git = gitIn(this.git.repo, this.git.checkout).with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
    const { stdout } = await git.tryRun(["check-ignore", "--stdin", "-z"], { input: joinTerminated(paths, "\0") });
    return stdout.toString().split("\0").filter(Boolean);
  }

  prepareHome(): Promise<void> {
    return this.runtime.sandbox.prepareHome(this.home);
  }

  /**
   * Returns a function that starts commands in the sandbox. Each refused host goes to the reporter and to `onRefused`.
   */
  launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch {
    return async (command) => {
      const spec = await this.sandboxSpec(hosts);
      const notifyBoth = (host: string): void => {
        spec.onRefused?.(host);
        onRefused?.(host);
      };
      const launch = this.runtime.sandbox.launcher({ ...spec, onRefused: notifyBoth });
      return launch(command);
    };
  }

  /** Imports the commits from the private git into the repository, and deletes the private git. */
  async closeGit(): Promise<void> {
    const folder = this.privateGit?.folder;
    this.privateGit = null;
    if (!folder || !this.git) return;

    const warnings = await importCommits(this.git.repo, this.runtime.sandbox, folder);
    this.settings.reporter.warn(...warnings);
  }

  /**
   * Returns mounts that hide credential files, and make other files that the host reads or runs read-only. `dispatch`
   * may work in the user's own checkout, where an agent's edit would take effect on the host with no check.
   */
  private async hostFileMounts(): Promise<Mount[]> {
    const inCheckout = this.runtime.hostFiles.filter((file) => isWithin(this.path, file.path));

    const mounts: Mount[] = [];
    for (const { path, isCredential } of inCheckout) {
      const entry = await entryAt(path);
      if (!entry?.isFile()) continue;
      if (!(await isSymlinkFreePath(path))) continue;

      const target = join(this.settings.at, relative(this.path, path));
      mounts.push({ source: isCredential ? devNull : path, target });
    }
    return mounts;
  }

  private async gitMounts(): Promise<Mount[]> {
    if (!this.git) return [];

    if (!this.privateGit) {
      const { repo, checkout, keepsCommits, privateFolder } = this.git;
      const { at, base } = this.settings;
      const request = { checkout, at, keepsCommits, base, baseAt: this.shownBase, ignored: this.ignored };
      const folder = privateFolder ?? (await createPrivateFolder(repo, this.path));
      this.privateGit = await openPrivateGit(repo, this.runtime.sandbox, folder, request);
    }

    const mounts: Mount[] = [];
    for (const mount of this.privateGit.mounts) {
      if (await this.isSafeMountPoint(mount.target)) mounts.push(mount);
    }
    return mounts;
  }

  /**
   * An agent may have put a link on the way to a submodule. Bubblewrap would follow it, and make the mount point there.
   */
  private async isSafeMountPoint(target: string): Promise<boolean> {
    const { at } = this.settings;
    if (!isWithin(at, target)) return true;

    const entry = await symlinkFreeEntryAt(join(this.path, relative(at, target)));
    if (!entry) return false;
    return !entry.isSymbolicLink();
  }
}
