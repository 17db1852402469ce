// The other checks see what a branch changes in all. A push or a bundle also has what one commit added and a later one took out.

import type { TicketSpec } from "../contract/ticket-spec.js";
import { listed } from "../contract/wording.js";
import { isAncestor } from "../git/history/history.js";
import type { StoredCommit } from "../git/history/stored-commits.js";
import { changesBetween } from "../git/trees.js";
import type { Outgoing } from "./change.js";
import type { CheckFailure } from "./check.js";
import { secretsAdded } from "./secrets.js";
import { oversizeChanges } from "./size.js";

export interface Leak {
  commit: string;
  /** Which secret, and where, in words. */
  place: string;
}

export async function leaksIn(outgoing: Outgoing): Promise<Leak[]> {
  const leaks: Leak[] = [];
  for (const commit of outgoing.commits) {
    for (const where of await secretsOf(outgoing, commit))
      leaks.push({ commit: commit.id, place: `${where} of ${commit.id.slice(0, 8)}` });
  }
  return leaks;
}

/** Null if the commits may be pushed. `fork` is where the ticket's own commits begin. */
export async function secretsInHistory(
  outgoing: Outgoing,
  fork: string,
  { branch, baseName }: TicketSpec,
): Promise<CheckFailure | null> {
  const leaks = await leaksIn(outgoing);
  if (leaks.length === 0) return null;

  const inBase = await Promise.all(leaks.map(({ commit }) => isAncestor(outgoing.repo.git, commit, fork)));
  const cure = inBase.includes(true)
    ? `It came with commits of ${baseName} that were never pushed. Take it out of those, and start again with \`fresh\`.`
    : `Rewrite the branch without it, as with \`git rebase -i ${fork.slice(0, 8)}\` in its worktree, or start again with \`fresh\`.`;
  const places = listed(leaks.map(({ place }) => place));
  return {
    code: "secret-in-diff",
    message: `A push of ${branch} would send the value of a secret: ${places}. ${cure}`,
  };
}

async function secretsOf({ repo, secrets }: Outgoing, commit: StoredCommit): Promise<string[]> {
  // A first commit adds all of its files.
  const parents =
    commit.parents.length > 0 ? commit.parents : [await repo.git.run(["hash-object", "-t", "tree", "--stdin"])];
  const [first = [], ...others] = await Promise.all(
    parents.map(async (parent) => {
      const changes = await changesBetween(repo.git, parent, commit.tree);
      return secretsAdded({ repo, secrets, changes, oversize: await oversizeChanges(repo.git, changes) });
    }),
  );
  // A merge does not add what it takes from one of its parents.
  const inFiles = first.filter((where) => others.every((other) => other.includes(where)));
  return [...inFiles, ...[...secrets.countIn(commit.message).keys()].map((name) => `${name} in the message`)];
}
