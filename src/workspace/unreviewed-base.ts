import { join } from "node:path";
import { deliveryRules } from "../contract/target.js";
import { lastMergeQueueCommit } from "../state/read/landed.js";
import { entryAt, readIfPresent } from "../system/files.js";
import type { RepoRuntime } from "./runtime.js";

const MAX_SEARCHED_FILE_BYTES = 1024 * 1024;

/**
 * Says why `setup` must not have the open network on this commit of the base, or returns null if it may. The reason
 * completes the sentence "`setup` has a limited network, since".
 */
export async function whyOpenNetworkIsUnsafe(runtime: RepoRuntime, base: string): Promise<string | null> {
  if (!(await setupGetsSecrets(runtime))) return null;
  if (deliveryRules(runtime.options).movesBase) {
    return "it has secrets, and `deliver: merge` lands work that nobody has reviewed";
  }

  // The whole history is searched, since a person who commits on top of an agent's work has not thereby reviewed it.
  const landed = await lastMergeQueueCommit(runtime.repo.git, base);
  if (!landed) return null;
  return `it has secrets, and the base has work that an agent landed unreviewed, such as ${landed.slice(0, 12)}`;
}

async function setupGetsSecrets({ options, passed, secrets, repo, includedFiles }: RepoRuntime): Promise<boolean> {
  if (options.secrets.length > 0) return true;

  const texts = Object.values(passed);
  const { named } = await includedFiles();
  for (const name of named) {
    const path = join(repo.path, name);
    const entry = await entryAt(path);
    if (!entry?.isFile() || entry.size > MAX_SEARCHED_FILE_BYTES) continue;

    const text = await readIfPresent(path);
    texts.push(text ?? "");
  }
  return texts.some((text) => secrets.countIn(text ?? "").size > 0);
}
