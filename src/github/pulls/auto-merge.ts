import * as z from "zod";
import type { GitHub } from "../client.js";
import { allowedMergeMethods } from "../rules/rules.js";
import type { Pull } from "../schemas.js";

const WRITE = "pull-requests: write";

const METHODS = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed }
}`;
const ENABLE = `mutation ($id: ID!, $head: GitObjectID!, $method: PullRequestMergeMethod) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $method }) { clientMutationId }
}`;
const DISABLE = `mutation ($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }`;

/** GitHub refuses if the pull request's head is no longer `head`. */
export async function enableAutoMerge(github: GitHub, pull: Pull, head: string): Promise<void> {
  const method = await mergeMethodFor(github, pull.base.ref);
  await github.graphql(ENABLE, { id: pull.node_id, head, method: method?.toUpperCase() }, WRITE, z.unknown());
}

export async function disableAutoMerge(github: GitHub, pull: Pull): Promise<void> {
  await github.graphql(DISABLE, { id: pull.node_id }, WRITE, z.unknown());
}

/** A squash if that is allowed, since it keeps checkpoints out of the base. */
async function mergeMethodFor(github: GitHub, base: string): Promise<string | undefined> {
  const { owner, name } = github.repoId;
  const schema = z.object({ repository: z.record(z.string(), z.boolean()) });
  const { repository } = await github.cached("merge methods", () =>
    github.graphql(METHODS, { owner, name }, "contents: read", schema),
  );
  const byRules = await allowedMergeMethods(github, base);
  return ["squash", "merge", "rebase"].find((method) => repository[method] && (byRules?.includes(method) ?? true));
}
