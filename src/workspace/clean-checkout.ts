import { mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { HostRule } from "../contract/host-rule.js";
import { treeOf } from "../git/refs/refs.js";
import type { Checkout } from "../git/repository.js";
import { CHECKOUT, HOME } from "../setup/result-folder.js";
import type { Launch } from "../system/processes/process.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOut, createSeparateRepository } from "../worktree/checkout.js";
import { takeSnapshot } from "../worktree/snapshot/snapshot.js";
import type { RepoRuntime } from "./runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";
import type { Workspace } from "./workspace.js";

const PRIVATE_FOLDER = "private";

/** A throwaway checkout of one commit, in which `setup` or `verify` runs. No agent has ever written to it. */
export class CleanCheckout extends SandboxedCheckout implements AsyncDisposable {
  /** True if the files' timestamps showed that none has changed, and no command has run in the checkout since. */
  private isUntouched = false;
  /** While this is held, other tickets know that this checkout will soon be free for reuse, and may wait for it. */
  private poolAnnouncement: Disposable | undefined;

  private constructor(
    protected override readonly runtime: RepoRuntime,
    settings: SandboxSettings,
    readonly checkout: Checkout,
    private readonly commit: string,
    private readonly temp: TempFolder,
    mayOverlay: boolean,
  ) {
    super(runtime, settings, {
      path: checkout.path,
      home: join(temp.path, HOME),
      layers: mayOverlay ? join(temp.path, "layers") : undefined,
      git: { repo: runtime.repo, checkout, keepsCommits: false, privateFolder: join(temp.path, PRIVATE_FOLDER) },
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
    let announcement: Disposable | undefined;
    const announce = (): void => {
      announcement ??= pools?.clean.expectOne();
    };

    try {
      await Promise.all([HOME, PRIVATE_FOLDER].map((name) => mkdir(join(temp.path, name))));
      const folders = { path: checkoutPathIn(temp.path, runtime), gitDir: join(temp.path, "git") };
      const checkout = await createSeparateRepository(repo, commit, folders);

      if (pools) await pools.clean.checkOut(repo, checkout, commit, { isPrefill, onTaken: announce });
      else await checkOut(repo, checkout, commit);

      const opened = new CleanCheckout(runtime, settings, checkout, commit, temp, mayOverlay);
      announce();
      opened.poolAnnouncement = announcement;
      return opened;
    } catch (error) {
      announcement?.[Symbol.dispose]();
      await temp[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Returns the git tree of the checkout's tracked files as they are now. */
  async currentTree(): Promise<string> {
    const { repo, sandbox, scratch, pools } = this.runtime;
    this.isUntouched = (await pools?.clean.isUntouched(this.checkout)) ?? false;
    if (this.isUntouched) return treeOf(repo.git, this.commit);

    const request = { checkout: this.checkout, start: this.commit, leaveOut: "all", hasPlainIndex: true } as const;
    const snapshot = await takeSnapshot(repo, sandbox, scratch, request);
    return snapshot.tree;
  }

  async hasChangedTrackedFiles(): Promise<boolean> {
    const committed = await treeOf(this.runtime.repo.git, this.commit);
    return committed !== (await this.currentTree());
  }

  override launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch {
    return (command) => {
      this.isUntouched = false;
      return super.launch(hosts, onRefused)(command);
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _announcement = this.poolAnnouncement;
    const pool = this.runtime.pools?.clean;
    if (!pool) {
      await this.temp[Symbol.asyncDispose]();
      return;
    }

    await pool.put(this.checkout, this.commit, this.isUntouched);
    pool.discard(this.temp.path);
  }
}

/** Commands must see the checkout under the repository's name, even if the sandbox shows it at its real path. */
function checkoutPathIn(tempPath: string, { sandbox, checkoutAt }: RepoRuntime): string {
  if (sandbox.remapsPaths) return join(tempPath, CHECKOUT);
  return join(tempPath, CHECKOUT, basename(checkoutAt));
}

/** Makes a checkout in the background while the agent works, so that the run's first `verify` need not wait for one. */
export async function prepareForVerify(workspace: Workspace, commit: string): Promise<void> {
  const { runtime, worktree, sandboxed } = workspace;
  await runtime.pools?.clean.prefill(worktree, async () => {
    await using clean = await CleanCheckout.open(runtime, sandboxed.settings, commit, { isPrefill: true });
    // This call is made for its side effect: it notes that no file has changed, so whoever reuses the checkout need not
    // scan the files again.
    await clean.currentTree();
  });
}
