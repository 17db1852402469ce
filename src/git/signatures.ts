import { commitTree } from "./commit.js";
import type { StoredCommit } from "./history/stored-commits.js";
import type { Repo } from "./repository.js";

// Signing may take this long, so that the user has time to type a passphrase or touch a hardware key.
const MAX_SIGNING_MS = 2 * 60_000;

const GIT_TRUE = /^(true|yes|on|1)$/i;

/** Creates a signed commit with the key that the user's git config names, and returns the commit's id. */
export function signWithKey(
  repo: Repo,
  { tree, parents, message, author }: Pick<StoredCommit, "tree" | "parents" | "message"> & Partial<StoredCommit>,
  signal: AbortSignal,
): Promise<string> {
  const signing = { signal, limitMs: MAX_SIGNING_MS };
  return commitTree(repo, tree, parents, message, { author, signing });
}

export function signsByDefault({ config }: Repo): boolean {
  return GIT_TRUE.test(config.get("commit.gpgsign") ?? "");
}

export function hasSigningKey(repo: Repo): boolean {
  if (signsByDefault(repo)) return true;
  return Boolean(repo.config.get("user.signingkey") || repo.config.get("gpg.ssh.defaultkeycommand"));
}
