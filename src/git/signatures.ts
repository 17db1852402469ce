import { type Commit, commitTree, type Identity } from "./commit.js";
import type { Git } from "./git.js";
import type { Repo } from "./repository.js";
import { readBlobs } from "./trees.js";

// Long enough to type a passphrase or to touch a key.
const LONGEST_SIGNING_MS = 2 * 60_000;

/** All that it takes to make a commit again. */
export interface StoredCommit extends Commit {
  parents: string[];
  author: Identity & { date: string };
  isSigned: boolean;
}

/** Whether there is a signature is read from the object, since `%G?` would verify it, and needs a list of signers. */
export async function storedCommits(git: Git, ids: readonly string[]): Promise<StoredCommit[]> {
  return [...(await readBlobs(git, ids))].map(([id, bytes]) => {
    const [, head = "", message = ""] = /^(.*?)\n\n(.*)$/s.exec(bytes.toString()) ?? [];
    const [, name = "", email = "", date = ""] = /^author (.*?) ?<(.*)> (.*)$/m.exec(head) ?? [];
    return {
      id,
      tree: /^tree (\w+)/.exec(head)?.[1] ?? "",
      parents: [...head.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent),
      author: { name, email, date },
      message,
      isSigned: /^gpgsig(-sha256)? /m.test(head),
    };
  });
}

/** The commits of a tip that neither the remote nor any of these has, parents first. */
export async function unpublishedCommits(repo: Repo, tip: string, known: readonly string[]): Promise<StoredCommit[]> {
  const published = [...known, `--remotes=${repo.remote ?? "origin"}`];
  const ids = await repo.git.lines(["rev-list", "--topo-order", "--reverse", tip, "--not", ...published, "--"]);
  return storedCommits(repo.git, ids);
}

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
