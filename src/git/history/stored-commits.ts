import type { Commit, Identity } from "../commit.js";
import type { Git } from "../git.js";
import { remoteName } from "../remote/remote.js";
import type { Repo } from "../repository.js";
import { readBlobs } from "../trees.js";

const HEADERS_AND_MESSAGE = /^(.*?)\n\n(.*)$/s;
const TREE_HEADER = /^tree (\w+)/;
const PARENT_HEADER = /^parent (\w+)$/gm;
const AUTHOR_HEADER = /^author (.*?) ?<(.*)> (.*)$/m;
const SIGNATURE_HEADER = /^gpgsig(-sha256)? /m;

/** A commit with everything that is needed to create it again, for example with a signature. */
export interface StoredCommit extends Commit {
  parents: string[];
  author: Identity & { date: string };
  isSigned: boolean;
}

/**
 * Reads commits by parsing their raw objects. `git log` is not used, because it can say that a commit is signed only by
 * verifying the signature, which needs a list of trusted signers.
 */
export async function storedCommits(git: Git, ids: readonly string[]): Promise<StoredCommit[]> {
  const objects = await readBlobs(git, ids);
  return [...objects].map(([id, content]) => parseCommit(id, content.toString()));
}

function parseCommit(id: string, text: string): StoredCommit {
  const [, headers = "", message = ""] = HEADERS_AND_MESSAGE.exec(text) ?? [];
  const [, name = "", email = "", date = ""] = AUTHOR_HEADER.exec(headers) ?? [];

  return {
    id,
    tree: TREE_HEADER.exec(headers)?.[1] ?? "",
    parents: [...headers.matchAll(PARENT_HEADER)].map(([, parent = ""]) => parent),
    author: { name, email, date },
    message,
    isSigned: SIGNATURE_HEADER.test(headers),
  };
}

/**
 * Returns the commits in the history of `tip` that have not been pushed, oldest first. The `known` commits and their
 * ancestors are left out too.
 */
export async function unpublishedCommits(repo: Repo, tip: string, known: readonly string[]): Promise<StoredCommit[]> {
  const published = [...known, `--remotes=${remoteName(repo)}`];
  const ids = await repo.git.lines(["rev-list", "--topo-order", "--reverse", tip, "--not", ...published, "--"]);
  return storedCommits(repo.git, ids);
}
