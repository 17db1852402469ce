import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Checkout, Repository } from "../git/repository.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOutApart } from "../worktree/fill.js";
import type { Spares } from "../worktree/spares.js";
import { type Touched, timeAfterWrites, touchedSince } from "../worktree/touched.js";
import { Place, type Surroundings } from "./place.js";

interface Parts {
  checkout: Checkout;
  commit: string;
  temp: TempFolder;
  /** When it held nothing but the commit's files. */
  pristineAt: number | null;
  spares: Spares | undefined;
}

/** A throwaway checkout of one commit, with nothing of any agent's in it, for setup or verify. */
export class Stage extends Place implements AsyncDisposable {
  readonly checkout: Checkout;
  readonly #parts: Parts;
  #touched: Touched[] | null | undefined;

  private constructor(around: Surroundings, repo: Repository, parts: Parts) {
    const { checkout, temp } = parts;
    const git = { repo, checkout, keepsCommits: false, seat: join(temp.path, "view") };
    super(around, { path: checkout.path, home: join(temp.path, "home"), layers: join(temp.path, "layers"), git });
    this.checkout = checkout;
    this.#parts = parts;
  }

  /** With `spares`, it takes over the files of an earlier checkout, and hands its own on. */
  static async open(around: Surroundings, repo: Repository, commit: string, spares?: Spares): Promise<Stage> {
    const temp = await tempFolder(around.machine.scratch);
    try {
      await Promise.all(["home", "view"].map((name) => mkdir(join(temp.path, name))));
      const place = { path: join(temp.path, "worktree"), gitDir: join(temp.path, "git") };
      const checkout = await checkOutApart(repo, commit, place, around.showRefs, spares);
      return new Stage(around, repo, {
        checkout,
        commit,
        temp,
        spares,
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

  override launch(...given: Parameters<Place["launch"]>): ReturnType<Place["launch"]> {
    return (command) => {
      this.#touched = undefined;
      return super.launch(...given)(command);
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { spares, temp } = this.#parts;
    await (spares ? this.handOnTo(spares) : temp[Symbol.asyncDispose]());
  }

  /** Ends it, and leaves its files to the next one. */
  async handOnTo(spares: Spares): Promise<void> {
    const { temp, commit } = this.#parts;
    if (this.#touched === undefined) await this.isUntouched();
    await spares.give(this.checkout, commit, this.#touched ?? null);
    spares.discard(temp.path);
  }
}
