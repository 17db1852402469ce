import * as z from "zod";
import type { GitHub } from "../client.js";
import { currentOwner } from "../current-name.js";
import { isStatus } from "../errors.js";
import { type Pull, pullSchema } from "../schemas.js";

const READ = "pull-requests: read";
const WRITE = "pull-requests: write";

export function getPull(github: GitHub, pull_number: number): Promise<Pull> {
  return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, pullSchema);
}

/**
 * Says whether a pull request comes from another repository. Both names are taken from GitHub's answer, because the git
 * remote may still have the name from before the repository was renamed.
 */
export function isFromFork({ head, base }: Pull): boolean {
  return !head.repo || head.repo.full_name !== base.repo?.full_name;
}

/** Lists the open pull requests, oldest first. If `base` is given, lists only those that merge into that branch. */
export function listOpenPulls(github: GitHub, base?: string): Promise<Pull[]> {
  const params = { state: "open", sort: "created", direction: "asc", base };
  return github.list({ route: "GET ~/pulls", params, needs: READ }, pullSchema);
}

/** Finds the branch's open pull request or, if none is open, its newest one. */
export async function findPullOfBranch(github: GitHub, branch: string): Promise<Pull | undefined> {
  const owner = await currentOwner(github);
  const pull = await pullOfOwnersBranch(github, owner, branch);
  if (pull) return pull;

  // The search may have found nothing because the repository has just moved to a new owner. If so, it is repeated.
  const newOwner = await currentOwner(github);
  if (newOwner === owner) return undefined;
  return pullOfOwnersBranch(github, newOwner, branch);
}

async function pullOfOwnersBranch(github: GitHub, owner: string, branch: string): Promise<Pull | undefined> {
  const params = { head: `${owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
  const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, pullSchema);
  const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(pull));
  return pulls.find(({ state }) => state === "open") ?? pulls[0];
}

interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

export async function createPull(github: GitHub, wanted: NewPull): Promise<Pull> {
  const findOpen = async (): Promise<Pull | undefined> => {
    const pull = await findPullOfBranch(github, wanted.head);
    return pull?.state === "open" ? pull : undefined;
  };

  try {
    return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, pullSchema, findOpen);
  } catch (error) {
    if (!isStatus(error, 422)) throw error;

    // GitHub answers 422 if the pull request already exists. Another job may have opened it in the meantime.
    const existing = await findOpen();
    if (existing) return existing;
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

/** Requests reviews from users and teams. A name of the form `org/team` is a team. */
export async function requestReviews(github: GitHub, pull_number: number, names: readonly string[]): Promise<void> {
  const route = "POST ~/pulls/{pull_number}/requested_reviewers";
  const reviewers = names.filter((name) => !name.includes("/"));
  const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
  await github.send({ route, params: { pull_number, reviewers, team_reviewers }, needs: WRITE }, z.unknown());
}

/** Makes a pull request a draft, or ready for review. Only GraphQL can do this, and it also needs `contents: write`. */
export async function setDraft(github: GitHub, pull: Pull, draft: boolean): Promise<Pull> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.graphql(query, { id: pull.node_id }, WRITE, z.unknown());
  return { ...pull, draft };
}
