import * as z from "zod";
import type { GitHub } from "../client.js";
import { currentOwner } from "../current-name.js";
import { isStatus } from "../errors.js";
import { type Pull, pullSchema } from "../schemas.js";

const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"] as const;

export function getPull(github: GitHub, pull_number: number): Promise<Pull> {
  return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, pullSchema);
}

/** Both names come from GitHub, since the remote may still have the name from before a rename. */
export function isFromFork({ head, base }: Pull): boolean {
  return !head.repo || head.repo.full_name !== base.repo?.full_name;
}

/** Oldest first. With `base`, those that go into that branch. */
export function listOpenPulls(github: GitHub, base?: string): Promise<Pull[]> {
  const params = { state: "open", sort: "created", direction: "asc", base };
  return github.list({ route: "GET ~/pulls", params, needs: READ }, pullSchema);
}

/** The branch's open pull request, or else its newest. */
export async function pullOfBranch(github: GitHub, branch: string): Promise<Pull | undefined> {
  const owner = await currentOwner(github);
  const pull = await pullOfOwnersBranch(github, owner, branch);
  if (pull) return pull;

  // That very call may have been the first to show that the repository has moved.
  const newOwner = await currentOwner(github);
  return newOwner === owner ? undefined : pullOfOwnersBranch(github, newOwner, branch);
}

async function pullOfOwnersBranch(github: GitHub, owner: string, branch: string): Promise<Pull | undefined> {
  const params = { head: `${owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
  const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, pullSchema);
  const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(pull));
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

export function updatePull(
  github: GitHub,
  pull_number: number,
  changes: Partial<Pick<NewPull, "title" | "body" | "base">>,
): Promise<Pull> {
  const route = "PATCH ~/pulls/{pull_number}";
  return github.send({ route, params: { pull_number, ...changes }, needs: WRITE }, pullSchema);
}

export async function addLabels(github: GitHub, issue_number: number, labels: readonly string[]): Promise<void> {
  const route = "POST ~/issues/{issue_number}/labels";
  await github.send({ route, params: { issue_number, labels }, needs: WRITE }, z.unknown());
}

/** A team is `org/team`. */
export async function requestReviews(github: GitHub, pull_number: number, names: readonly string[]): Promise<void> {
  const route = "POST ~/pulls/{pull_number}/requested_reviewers";
  const reviewers = names.filter((name) => !name.includes("/"));
  const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
  await github.send({ route, params: { pull_number, reviewers, team_reviewers }, needs: WRITE }, z.unknown());
}

/** The REST API cannot do this. It also takes `contents: write`, as the push does. */
export async function setDraft(github: GitHub, pull: Pull, draft: boolean): Promise<Pull> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.graphql(query, { id: pull.node_id }, WRITE, z.unknown());
  return { ...pull, draft };
}
