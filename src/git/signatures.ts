import { commitTree } from "./commit.js";
import type { StoredCommit } from "./history/stored-commits.js";
import type { Repo } from "./repository.js";

// Long enough to type a passphrase or to touch a key.
const LONGEST_SIGNING_MS = 2 * 60_000;

/** Makes the commit with a signature, by git's own settings. */
export function signWithKey(
  repo: Repo,
  { tree, parents, message, author }: Pick<StoredCommit, "tree" | "parents" | "message"> & Partial<StoredCommit>,
  signal: AbortSignal,
): Promise<string> {
  return commitTree(repo, tree, parents, message, { author, signing: { signal, limitMs: LONGEST_SIGNING_MS } });
}

export function signsByDefault({ config }: Repo): boolean {
  return /^(true|yes|on|1)$/i.test(config.get("commit.gpgsign") ?? "");
}

export function hasSigningKey(repo: Repo): boolean {
  return signsByDefault(repo) || ["user.signingkey", "gpg.ssh.defaultkeycommand"].some((key) => repo.config.get(key));
}
