import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Checkout, Repository } from "../git/repository.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOutApart } from "../worktree/fill.js";
import { Place, type Surroundings } from "./place.js";

/** A throwaway checkout of one commit that no agent has had, for setup or verify. */
export class Stage extends Place implements AsyncDisposable {
  readonly checkout: Checkout;
  readonly #temp: TempFolder;

  private constructor(around: Surroundings, repo: Repository, checkout: Checkout, temp: TempFolder) {
    const git = { repo, checkout, keepsCommits: false, seat: join(temp.path, "view") };
    super(around, { path: checkout.path, home: join(temp.path, "home"), git });
    this.checkout = checkout;
    this.#temp = temp;
  }

  static async open(around: Surroundings, repo: Repository, commit: string): Promise<Stage> {
    const temp = await tempFolder(around.machine.scratch);
    try {
      await Promise.all(["home", "view"].map((name) => mkdir(join(temp.path, name))));
      const place = { path: join(temp.path, "worktree"), gitDir: join(temp.path, "git") };
      const checkout = await checkOutApart(repo, commit, place, around.showRefs);
      return new Stage(around, repo, checkout, temp);
    } catch (error) {
      await temp[Symbol.asyncDispose]();
      throw error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#temp[Symbol.asyncDispose]();
  }
}
