// GitHub's own merge queue locks the branch of each pull request that is in it.

import * as z from "zod";
import { messageOf, type Warn } from "../../contract/errors.js";
import type { GitHub } from "../client.js";
import { GitHubError, isTemporary } from "../errors.js";

const QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { isInMergeQueue } }
}`;

const responseSchema = z.object({ repository: z.object({ pullRequest: z.object({ isInMergeQueue: z.boolean() }) }) });

/** Only GraphQL can tell. If it does not, the answer is no, since GitHub still refuses a push to a locked branch. */
export async function isInMergeQueue(github: GitHub, number: number, warn: Warn): Promise<boolean> {
  const { owner, name } = github.repoId;
  try {
    const { repository } = await github.graphql(QUERY, { owner, name, number }, "pull-requests: read", responseSchema);
    return repository.pullRequest.isInMergeQueue;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;

    // A server that has no merge queue always refuses the query, which is not worth a warning.
    if (isTemporary(error)) warn(`Offshoot cannot tell whether #${number} is in a merge queue. ${messageOf(error)}`);
    return false;
  }
}
