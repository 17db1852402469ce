import * as z from "zod";
import type { GitHub } from "./client.js";
import { isStatus } from "./errors.js";
import { type MarkerOf, markerIn } from "./markers.js";
import { isSameRepo } from "./repo-id.js";
import { type Pull, pullSchema } from "./schemas.js";

const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"] as const;

export function getPull(github: GitHub, pull_number: number): Promise<Pull> {
  return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, pullSchema);
}

export function isFromFork(github: GitHub, { head }: Pull): boolean {
  return !isSameRepo(github.repoId, head.repo?.full_name);
}

/** Null unless Offshoot opened the pull request. Only people with write access can edit the body of such a one. */
export function ownMarker(github: GitHub, pull: Pull): MarkerOf<"pull"> | null {
  return isFromFork(github, pull) ? null : markerIn(pull.body, "pull");
}

/** The branch's open pull request, or else its newest. */
export async function pullOfBranch(github: GitHub, branch: string): Promise<Pull | undefined> {
  const params = { head: `${github.repoId.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
  const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, pullSchema);
  const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(github, pull));
  return pulls.find(({ state }) => state === "open") ?? pulls[0];
}

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

export async function openPull(github: GitHub, wanted: NewPull): Promise<Pull> {
  const find = async (): Promise<Pull | undefined> => {
    const pull = await pullOfBranch(github, wanted.head);
    return pull?.state === "open" ? pull : undefined;
  };
  try {
    return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, pullSchema, find);
  } catch (error) {
    // Another job may have opened it meanwhile.
    const opened = isStatus(error, 422) && (await find());
    if (opened) return opened;
    throw error;
  }
}

export function setPullBody(github: GitHub, { number }: Pull, body: string): Promise<Pull> {
  const route = "PATCH ~/pulls/{pull_number}";
  return github.send({ route, params: { pull_number: number, body }, needs: WRITE }, pullSchema);
}

/** The REST API cannot do this. It also takes `contents: write`, which the push before it has shown. */
export async function setDraft(github: GitHub, pull: Pull, draft: boolean): Promise<Pull> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.graphql(query, { id: pull.node_id }, WRITE, z.unknown());
  return { ...pull, draft };
}
