import type { Commit, Identity } from "../commit.js";
import type { Git } from "../git.js";
import type { Repo } from "../repository.js";
import { readBlobs } from "../trees.js";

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
