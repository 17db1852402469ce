import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import { treeOf } from "../git/refs/refs.js";
import type { Checkout } from "../git/repository.js";
import { CHECKOUT, HOME } from "../setup/result-folder.js";
import type { Launch } from "../system/processes/process.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOut, separateRepository } from "../worktree/checkout.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
import type { RepoRuntime } from "./runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";
import type { Workspace } from "./workspace.js";

/** A throwaway checkout of one commit, with nothing of any agent's in it, for setup or verify. */
export class CleanCheckout extends SandboxedCheckout implements AsyncDisposable {
  private isUntouched = false;
  private expectation: Disposable | undefined;

  private constructor(
    protected override readonly runtime: RepoRuntime,
    settings: SandboxSettings,
    readonly checkout: Checkout,
    private readonly commit: string,
    private readonly temp: TempFolder,
    mayOverlay: boolean,
  ) {
    const git = { repo: runtime.repo, checkout, keepsCommits: false, lease: join(temp.path, "lease") };
    super(runtime, settings, {
      path: checkout.path,
      home: join(temp.path, HOME),
      layers: mayOverlay ? join(temp.path, "layers") : undefined,
      git,
    });
  }

  static async open(
    runtime: RepoRuntime,
    settings: SandboxSettings,
    commit: string,
    { isPrefill = false, mayOverlay = true } = {},
  ): Promise<CleanCheckout> {
    const { repo, scratch, pools } = runtime;
    const temp = await tempFolder(scratch);
    try {
      await Promise.all([HOME, "lease"].map((name) => mkdir(join(temp.path, name))));
      const folders = { path: join(temp.path, CHECKOUT), gitDir: join(temp.path, "git") };
      const checkout = await separateRepository(repo, commit, folders);
      await (pools ? pools.clean.checkOut(repo, checkout, commit, { isPrefill }) : checkOut(repo, checkout, commit));
      const opened = new CleanCheckout(runtime, settings, checkout, commit, temp, mayOverlay);
      opened.expectation = pools?.clean.expectOne();
      return opened;
    } catch (error) {
      await temp[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Its tracked files as they are now, as a tree. */
  async currentTree(): Promise<string> {
    const { repo, sandbox, scratch, pools } = this.runtime;
    this.isUntouched = (await pools?.clean.isUntouched(this.checkout)) ?? false;
    if (this.isUntouched) return treeOf(repo.git, this.commit);
    const request = { checkout: this.checkout, start: this.commit, leaveOut: "all", hasPlainIndex: true } as const;
    return (await snapshot(repo, sandbox, scratch, request)).tree;
  }

  override launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch {
    return (command) => {
      this.isUntouched = false;
      return super.launch(hosts, onRefused)(command);
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _expectation = this.expectation;
    const pool = this.runtime.pools?.clean;
    await pool?.put(this.checkout, this.commit, this.isUntouched);
    await (pool ? pool.discard(this.temp.path) : this.temp[Symbol.asyncDispose]());
  }
}

/** Has a checkout ready for the run's first verify, by making it while the agent works. */
export async function prepareForVerify(workspace: Workspace, commit: string): Promise<void> {
  const { runtime, worktree, sandboxed } = workspace;
  await runtime.pools?.clean.prefill(worktree, async () => {
    await using clean = await CleanCheckout.open(runtime, sandboxed.settings, commit, { isPrefill: true });
    await clean.currentTree();
  });
}
