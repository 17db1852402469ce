// The other checks see what a branch changes in all. A push or a bundle also has what one commit added and a later one took out.

import { listed } from "../contract/wording.js";
import { isAncestor } from "../git/history/history.js";
import { type StoredCommit, unpublishedCommits } from "../git/history/stored-commits.js";
import { branchOfRef } from "../git/remote/remote.js";
import { changesBetween } from "../git/trees.js";
import { wipOf } from "../state/store/wip.js";
import { parentsIfUnresolved } from "../workspace/conflicts.js";
import type { Workspace } from "../workspace/workspace.js";
import type { CheckFailure } from "./check.js";
import { secretsAdded } from "./secrets.js";
import { oversizeChanges } from "./size.js";

/** Under `push`, searches each commit that a push of the branch would send, whoever made it. */
export async function secretsInHistory(workspace: Workspace): Promise<CheckFailure | null> {
  const { repo, spec, fork } = workspace;
  if (!spec.push) return null;
  const found: string[] = [];
  let isInBase = false;
  for (const commit of await commitsToSend(workspace)) {
    const places = await secretsOf(workspace, commit);
    found.push(...places.map((where) => `${where} of ${commit.id.slice(0, 8)}`));
    isInBase ||= places.length > 0 && (await isAncestor(repo.git, commit.id, fork));
  }
  if (found.length === 0) return null;
  const cure = isInBase
    ? `It came with commits of ${spec.baseName} that were never pushed. Take it out of those, and start again with \`fresh\`.`
    : `Rewrite the branch without it, as with \`git rebase -i ${fork.slice(0, 8)}\` in its worktree, or start again with \`fresh\`.`;
  return {
    code: "secret-in-diff",
    message: `A push of ${spec.branch} would send the value of a secret: ${listed(found)}. ${cure}`,
  };
}

/** The secrets that a bundle of the commits from `base` to `tip` would hold, and that the remote does not have. */
export async function secretsInBundle(workspace: Workspace, base: string, tip: string): Promise<string[]> {
  const { repo, spec } = workspace;
  const known = spec.pullHead ? [base, spec.pullHead] : [base];
  const found: string[] = [];
  for (const commit of await unpublishedCommits(repo, tip, known)) {
    const places = await secretsOf(workspace, commit);
    found.push(...places.map((where) => `${where} of ${commit.id.slice(0, 8)}`));
  }
  return found;
}

async function commitsToSend({ repo, spec, start, fork, base }: Workspace): Promise<StoredCommit[]> {
  // Only remote-tracking branches can show that a commit of the base was never pushed.
  const isTracked = branchOfRef(repo, spec.base.ref) && (await repo.git.run(["rev-parse", "--remotes"]));
  const pushed = [spec.pullHead, await wipOf(repo.git, spec.branch)].flatMap((commit) => commit ?? []);
  const commits = await unpublishedCommits(repo, start, [...pushed, ...(isTracked ? ["--remotes"] : [fork, base])]);
  // Conflict markers repeat the lines of both sides, but the commit that resolves them takes this one's place.
  const isReplaced = commits.length > 0 && (await parentsIfUnresolved(repo.git, start));
  return isReplaced ? commits.filter(({ id }) => id !== start) : commits;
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
