// The other checks see only a branch's overall diff. A push or a bundle also carries a secret that one commit added
// and a later commit removed, so each commit is searched here.

import type { TicketSpec } from "../contract/ticket-spec.js";
import { formatList } from "../contract/wording.js";
import { isAncestor } from "../git/history/history.js";
import type { StoredCommit } from "../git/history/stored-commits.js";
import { changesBetween } from "../git/trees.js";
import type { Outgoing } from "./change.js";
import type { CheckFailure } from "./check.js";
import { secretsAdded } from "./secrets.js";
import { oversizeChanges } from "./size.js";

interface Leak {
  commit: string;
  /** Which secret is where, such as "API_KEY in config.js of 1a2b3c4d". */
  place: string;
}

export async function findSecretsInCommits(outgoing: Outgoing): Promise<Leak[]> {
  const leaks: Leak[] = [];
  for (const commit of outgoing.commits) {
    for (const place of await secretsAddedBy(commit, outgoing)) {
      leaks.push({ commit: commit.id, place: `${place} of ${commit.id.slice(0, 8)}` });
    }
  }
  return leaks;
}

/**
 * Returns a failure if one of the commits has a secret, or else null.
 * `fork` is where the ticket's own commits begin.
 */
export async function checkOutgoingCommits(
  outgoing: Outgoing,
  fork: string,
  { branch, baseName }: TicketSpec,
): Promise<CheckFailure | null> {
  const leaks = await findSecretsInCommits(outgoing);
  if (leaks.length === 0) return null;

  const places = formatList(leaks.map(({ place }) => place));
  const problem = `A push of ${branch} would send the value of a secret: ${places}.`;

  const areOnBase = await Promise.all(leaks.map(({ commit }) => isAncestor(outgoing.repo.git, commit, fork)));
  if (areOnBase.includes(true)) {
    const message = `${problem} The secret came with commits of ${baseName} that were never pushed. Take it out of those commits, and start again with \`fresh\`.`;
    return { code: "secret-in-diff", message };
  }

  const message = `${problem} Rewrite the branch without the secret, such as with \`git rebase -i ${fork.slice(0, 8)}\` on the ticket's branch, or start again with \`fresh\`.`;
  return { code: "secret-in-diff", message };
}

/** Lists the secrets that a commit adds in its files or has in its message, each as "NAME in PLACE". */
async function secretsAddedBy(commit: StoredCommit, { repo, secrets }: Outgoing): Promise<string[]> {
  // A root commit adds all of its files, so it is compared with the empty tree.
  let { parents } = commit;
  if (parents.length === 0) {
    const emptyTree = await repo.git.run(["hash-object", "-t", "tree", "--stdin"]);
    parents = [emptyTree];
  }

  const addedSince = async (parent: string): Promise<string[]> => {
    const changes = await changesBetween(repo.git, parent, commit.tree);
    const oversize = await oversizeChanges(repo.git, changes);
    return secretsAdded({ repo, secrets, changes, oversize });
  };
  const [sinceFirstParent = [], ...sinceOtherParents] = await Promise.all(parents.map(addedSince));

  // A merge commit adds a secret only if none of its parents has that secret.
  const inFiles = sinceFirstParent.filter((place) => sinceOtherParents.every((added) => added.includes(place)));
  const inMessage = [...secrets.countIn(commit.message).keys()].map((name) => `${name} in the message`);
  return [...inFiles, ...inMessage];
}
