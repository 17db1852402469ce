import { join } from "node:path";
import { deliveryRules } from "../contract/target.js";
import { lastQueuedIn } from "../state/read/landed.js";
import { entryAt, readIfPresent } from "../system/files.js";
import type { RepoRuntime } from "./runtime.js";

const LARGEST_SEARCHED_FILE = 1024 * 1024;

/** Why `setup` must not have the open network on this commit of the base. Null if it may. */
export async function whyOpenNetworkIsUnsafe(runtime: RepoRuntime, base: string): Promise<string | null> {
  if (!(await setupGetsSecrets(runtime))) return null;
  if (deliveryRules(runtime.options).movesBase)
    return "it has secrets, and `deliver: merge` lands work that nobody has reviewed";

  // A person's later commit is no review of what it builds on.
  const landed = await lastQueuedIn(runtime.repo.git, base);
  if (!landed) return null;
  return `it has secrets, and the base has work that an agent landed unreviewed, such as ${landed.slice(0, 12)}`;
}

async function setupGetsSecrets({ options, passed, secrets, repo, includedFiles }: RepoRuntime): Promise<boolean> {
  if (options.secrets.length > 0) return true;
  const texts = Object.values(passed);
  for (const name of (await includedFiles()).named) {
    const path = join(repo.path, name);
    const entry = await entryAt(path);
    if (entry?.isFile() && entry.size <= LARGEST_SEARCHED_FILE) texts.push((await readIfPresent(path)) ?? "");
  }
  return texts.some((text) => secrets.countIn(text ?? "").size > 0);
}
