import * as z from "zod";
import type { GitHub } from "../client.js";
import { allowedMergeMethods } from "../rules/rules.js";
import type { Pull } from "../schemas.js";

const WRITE = "pull-requests: write";

const MERGE_METHODS_QUERY = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed }
}`;
const ENABLE_MUTATION = `mutation ($id: ID!, $head: GitObjectID!, $method: PullRequestMergeMethod) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $method }) { clientMutationId }
}`;
const DISABLE_MUTATION = `mutation ($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }`;

/** Turns on auto-merge for a pull request. GitHub refuses if its latest commit is no longer `head`. */
export async function enableAutoMerge(github: GitHub, pull: Pull, head: string): Promise<void> {
  const method = await chooseMergeMethod(github, pull.base.ref);
  await github.graphql(ENABLE_MUTATION, { id: pull.node_id, head, method: method?.toUpperCase() }, WRITE, z.unknown());
}

export async function disableAutoMerge(github: GitHub, pull: Pull): Promise<void> {
  await github.graphql(DISABLE_MUTATION, { id: pull.node_id }, WRITE, z.unknown());
}

/** Prefers a squash merge where one is allowed, because that keeps checkpoint commits out of the base's history. */
async function chooseMergeMethod(github: GitHub, base: string): Promise<string | undefined> {
  const { owner, name } = github.repoId;
  const schema = z.object({ repository: z.record(z.string(), z.boolean()) });
  const { repository } = await github.cached("merge methods", () =>
    github.graphql(MERGE_METHODS_QUERY, { owner, name }, "contents: read", schema),
  );

  const allowedByRules = await allowedMergeMethods(github, base);
  const isAllowed = (method: string): boolean => {
    if (!repository[method]) return false;
    return allowedByRules === null || allowedByRules.includes(method);
  };
  return ["squash", "merge", "rebase"].find(isAllowed);
}
