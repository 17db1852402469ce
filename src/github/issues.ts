import type { GitHub } from "./client.js";
import { isThisRepo } from "./current-name.js";
import { orIfMissing } from "./errors.js";
import { type Issue, issueSchema } from "./schemas.js";

const needs = "issues: read";

/**
 * An issue or a pull request, here or in the repository that `slug` names. Null if the token can see none.
 * One that was transferred comes with its new repository and its new number: see `isOwnIssue`.
 */
export function findIssue(github: GitHub, issue_number: number, slug?: string): Promise<Issue | null> {
  const route = `GET ${slug ? `/repos/${slug}` : "~"}/issues/{issue_number}`;
  const call = { route, params: { issue_number }, needs } as const;
  return github.cached(`issue ${slug ?? ""}${issue_number}`, () => orIfMissing(github.send(call, issueSchema), null));
}

/** The `owner/name` of the repository that an issue is in now. */
export function repoOfIssue({ repository_url }: Issue): string {
  return repository_url.split("/").slice(-2).join("/");
}

/** Whether an issue's number means that issue in this repository. */
export function isOwnIssue(github: GitHub, issue: Issue): Promise<boolean> {
  return isThisRepo(github, repoOfIssue(issue));
}

/** The issues that have all of these labels, oldest first. */
export async function labelledIssues(github: GitHub, labels: string[], state: "open" | "all"): Promise<Issue[]> {
  const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
  const listed = await github.list({ route: "GET ~/issues", params, needs }, issueSchema);
  // An issue that is opened or closed between two pages shifts the list.
  return [...new Map(listed.filter((issue) => !issue.pull_request).map((issue) => [issue.number, issue])).values()];
}

/** The issues that GitHub says block this one, and its sub-issues, whether open or closed. */
export async function linkedIssues(github: GitHub, issue: Issue): Promise<Issue[]> {
  const lists = {
    "dependencies/blocked_by": issue.issue_dependencies_summary?.total_blocked_by,
    sub_issues: issue.sub_issues_summary?.total,
  };
  const linked: Issue[] = [];
  for (const [path, count] of Object.entries(lists)) {
    const route = `GET ~/issues/{issue_number}/${path}`;
    const call = { route, params: { issue_number: issue.number }, needs } as const;
    if (count !== 0) linked.push(...(await orIfMissing(github.list(call, issueSchema), [])));
  }
  return linked;
}

export function openIssue(
  github: GitHub,
  params: { title: string; body: string; labels: string[] },
  find: () => Promise<Issue | undefined>,
): Promise<Issue> {
  return github.create({ route: "POST ~/issues", params, needs: "issues: write" }, issueSchema, find);
}

export function closeIssue(github: GitHub, issue_number: number): Promise<Issue> {
  const params = { issue_number, state: "closed", state_reason: "completed" };
  return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, issueSchema);
}
