import { join } from "node:path";
import { deliveryRules } from "../contract/target.js";
import { lastMergeQueueCommit } from "../state/read/landed.js";
import { entryAt, readIfPresent } from "../system/files.js";
import type { RepoRuntime } from "./runtime.js";

const MAX_SEARCHED_FILE_BYTES = 1024 * 1024;

/**
 * Says why `setup` must not have unrestricted network access on this commit of the base branch, or returns null if it
 * may. The danger is that an agent's unreviewed code sends secrets out. The reason is a clause that follows "since".
 */
export async function whyOpenNetworkIsUnsafe(runtime: RepoRuntime, base: string): Promise<string | null> {
  if (!(await setupGetsSecrets(runtime))) return null;
  if (deliveryRules(runtime.options).movesBase) {
    return "`setup` is given secrets, and `deliver: merge` lands unreviewed code that could send them out";
  }

  // The base branch's whole history is searched for commits that Offshoot merged without review. A person who has
  // committed on top of one has not necessarily read it.
  const landed = await lastMergeQueueCommit(runtime.repo.git, base);
  if (!landed) return null;
  return `\`setup\` is given secrets, and the base has unreviewed commits by an agent that could send them out, such as ${landed.slice(0, 12)}`;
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
