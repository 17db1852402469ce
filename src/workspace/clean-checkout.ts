import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Checkout, Repository } from "../git/repository.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOutSeparately } from "../worktree/checkout.js";
import type { CheckoutPool } from "../worktree/checkout-pool.js";
import { type Touched, timeAfterWrites, touchedSince } from "../worktree/touched.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";

interface Parts {
  checkout: Checkout;
  commit: string;
  temp: TempFolder;
  /** When it held nothing but the commit's files. */
  pristineAt: number | null;
  pool: CheckoutPool | undefined;
}

/** A throwaway checkout of one commit, with nothing of any agent's in it, for setup or verify. */
export class CleanCheckout extends SandboxedCheckout implements AsyncDisposable {
  readonly checkout: Checkout;
  readonly #parts: Parts;
  #touched: Touched[] | null | undefined;

  private constructor(settings: SandboxSettings, repo: Repository, parts: Parts) {
    const { checkout, temp } = parts;
    const git = { repo, checkout, keepsCommits: false, seat: join(temp.path, "view") };
    super(settings, { path: checkout.path, home: join(temp.path, "home"), layers: join(temp.path, "layers"), git });
    this.checkout = checkout;
    this.#parts = parts;
  }

  /** With `spares`, it takes over the files of an earlier checkout, and hands its own on. */
  static async open(
    settings: SandboxSettings,
    repo: Repository,
    commit: string,
    pool?: CheckoutPool,
  ): Promise<CleanCheckout> {
    const temp = await tempFolder(settings.machine.scratch);
    try {
      await Promise.all(["home", "view"].map((name) => mkdir(join(temp.path, name))));
      const place = { path: join(temp.path, "worktree"), gitDir: join(temp.path, "git") };
      const checkout = await checkOutSeparately(repo, commit, place, settings.showRefs, pool);
      return new CleanCheckout(settings, repo, {
        checkout,
        commit,
        temp,
        pool,
        pristineAt: await timeAfterWrites(checkout.path),
      });
    } catch (error) {
      await temp[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** True only if nothing at all has happened to its files. Ask after the last command that ran in it. */
  async isUntouched(): Promise<boolean> {
    this.#touched = await touchedSince(this.path, this.#parts.pristineAt);
    return this.#touched?.length === 0;
  }

  override launch(...given: Parameters<SandboxedCheckout["launch"]>): ReturnType<SandboxedCheckout["launch"]> {
    return (command) => {
      this.#touched = undefined;
      return super.launch(...given)(command);
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { pool, temp } = this.#parts;
    await (pool ? this.returnTo(pool) : temp[Symbol.asyncDispose]());
  }

  /** Ends it, and leaves its files to the next one. */
  async returnTo(pool: CheckoutPool): Promise<void> {
    const { temp, commit } = this.#parts;
    if (this.#touched === undefined) await this.isUntouched();
    await pool.put(this.checkout, commit, this.#touched ?? null);
    pool.discard(temp.path);
  }
}
