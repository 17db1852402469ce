import { join } from "node:path";
import type { Checkout } from "../git/repository.js";
import { entryAt } from "../system/files.js";

/** Tells whether anybody but Offshoot has written git's index of a worktree, as `git add` would. */
export class OwnIndex {
  private written: { commit: string; version: string } | null = null;

  constructor(private readonly checkout: Checkout) {}

  /** Notes that Offshoot has just set the index to `commit`, and that nobody else has ever written to it. */
  async noteWritten(commit: string): Promise<void> {
    this.written = { commit, version: await this.readVersion() };
  }

  /** Returns the commit that Offshoot set the index to, or null if somebody else may have changed the index. */
  async commit(): Promise<string | null> {
    if (!this.written) return null;

    const version = await this.readVersion();
    return version === this.written.version ? this.written.commit : null;
  }

  /** Git never edits its index in place, but writes a new file and renames it. */
  private async readVersion(): Promise<string> {
    const index = await entryAt(join(this.checkout.gitDir, "index"));
    return `${index?.ino} ${index?.ctimeMs}`;
  }
}
