// The other checks see what a branch changes in all. A push also sends what one commit added and a later one took out.

import { listed } from "../contract/wording.js";
import { wipOf } from "../git/remote/wip.js";
import { type StoredCommit, unpublishedCommits } from "../git/signatures.js";
import { changesBetween } from "../git/trees.js";
import type { Workspace } from "../workspace/workspace.js";
import type { CheckFailure } from "./check.js";
import { secretsAdded } from "./secrets.js";
import { oversizeChanges } from "./size.js";

/** Under `push`, searches each commit that a push of the branch would send, whoever made it. */
export async function secretsInHistory(workspace: Workspace): Promise<CheckFailure | null> {
  const { repo, spec, start, fork, base } = workspace;
  if (!spec.push || start === fork) return null;
  const published = [fork, base, spec.pullHead ?? base, (await wipOf(repo.git, spec.branch)) ?? base];
  const found: string[] = [];
  for (const commit of await unpublishedCommits(repo, start, published))
    found.push(...(await secretsOf(workspace, commit)).map((where) => `${where} of ${commit.id.slice(0, 8)}`));
  if (found.length === 0) return null;
  return {
    code: "secret-in-diff",
    message: `A push of ${spec.branch} would send the value of a secret: ${listed(found)}. Rewrite the branch without it, as with \`git rebase -i\` in its worktree, or start again with \`fresh\`.`,
  };
}

async function secretsOf({ repo, runtime: { secrets } }: Workspace, commit: StoredCommit): Promise<string[]> {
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
