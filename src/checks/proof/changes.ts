import { personsPull } from "../../contract/ticket.js";
import { mergeTrees } from "../../git/history/history.js";
import { online } from "../../git/remote/remote.js";
import { type Change, changesBetween } from "../../git/trees.js";
import { BY_OFFSHOOT } from "../../state/store/trailers.js";
import type { Workspace } from "../../workspace/workspace.js";
import type { Trees } from "../diff.js";

/** What the agent has changed. A file that a person has committed on the branch is old as that person left it. */
export async function changesToProve(workspace: Workspace, { oldTree, newTree, conflicts }: Trees): Promise<Change[]> {
  const { repo, spec } = workspace;
  const changes = new Map((await changesBetween(repo.git, oldTree, newTree)).map((each) => [each.path, each]));
  const { tree, paths } = await committedByPeople(workspace);
  if (paths.size > 0) {
    for (const change of changes.values()) if (paths.has(change.path)) change.before = change.after;
    for (const change of await changesBetween(repo.git, tree, newTree))
      if (paths.has(change.path)) changes.set(change.path, change);
  }
  return [...changes.values()].filter(
    ({ path, before, after }) => (before || after) && path !== spec.path && !conflicts.includes(path),
  );
}

async function committedByPeople({
  repo,
  spec,
  start,
  fork,
}: Workspace): Promise<{ tree: string; paths: Set<string> }> {
  const nothing = { tree: "", paths: new Set<string>() };
  // On a person's pull request the old code has their commits already.
  if (start === fork || personsPull(spec.ticket)) return nothing;
  const theirs = ["--no-merges", "--invert-grep", BY_OFFSHOOT, `${fork}..${start}`, "--"];
  const last = await repo.git.run(["rev-list", "-1", "--topo-order", ...theirs]);
  if (!last) return nothing;
  const paths = await repo.git.fields(["log", "-z", "--format=", "--name-only", "--no-renames", ...theirs]);
  const { tree, conflicts } = await mergeTrees(online(repo), last, fork);
  return { tree, paths: new Set(paths.filter((path) => !conflicts.includes(path))) };
}
