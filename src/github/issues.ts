import * as z from "zod";
import type { GitHub } from "./client.js";
import { isThisRepo } from "./current-name.js";
import { orIfMissing } from "./errors.js";
import { type Issue, issueSchema } from "./schemas.js";

const needs = "issues: read";

/**
 * Reads an issue or a pull request of this repository, or of the `owner/name` in `slug`. Returns null if the token sees
 * no such issue. A transferred issue comes back with its new repository and number, which `isOwnIssue` detects.
 */
export function findIssue(github: GitHub, issue_number: number, slug?: string): Promise<Issue | null> {
  const repoPath = slug ? `/repos/${slug}` : "~";
  const route = `GET ${repoPath}/issues/{issue_number}`;
  const call = { route, params: { issue_number }, needs } as const;
  return github.cached(`issue ${slug ?? ""}${issue_number}`, () => orIfMissing(github.send(call, issueSchema), null));
}

/** Returns the `owner/name` of the repository that an issue is in now. */
export function repoOfIssue({ repository_url }: Issue): string {
  return repository_url.split("/").slice(-2).join("/");
}

/** Says whether an issue is still in this repository, and has not been transferred to another. */
export function isOwnIssue(github: GitHub, issue: Issue): Promise<boolean> {
  return isThisRepo(github, repoOfIssue(issue));
}

/** Lists the issues that have all of these labels, oldest first. */
export async function labelledIssues(
  github: GitHub,
  labels: string[],
  state: "open" | "closed" | "all",
): Promise<Issue[]> {
  const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
  const listed = await github.list({ route: "GET ~/issues", params, needs }, issueSchema);
  const issues = listed.filter((issue) => !issue.pull_request);

  // An issue can be listed twice, because the pages shift if another issue is opened or closed while they are read.
  const byNumber = new Map(issues.map((issue) => [issue.number, issue]));
  return [...byNumber.values()];
}

/** Lists an issue's sub-issues and the issues that are linked on GitHub as its blockers, whether open or closed. */
export async function linkedIssues(github: GitHub, issue: Issue): Promise<Issue[]> {
  const countsByPath = {
    "dependencies/blocked_by": issue.issue_dependencies_summary?.total_blocked_by,
    sub_issues: issue.sub_issues_summary?.total,
  };
  const linked: Issue[] = [];
  for (const [path, count] of Object.entries(countsByPath)) {
    if (count === 0) continue;

    const route = `GET ~/issues/{issue_number}/${path}`;
    const call = { route, params: { issue_number: issue.number }, needs } as const;
    const issues = await orIfMissing(github.list(call, issueSchema), []);
    linked.push(...issues);
  }
  return linked;
}

/** Opens an issue. If the request fails, `find` is asked whether GitHub opened it anyway, to avoid a duplicate. */
export function createIssue(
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

export function reopenIssue(github: GitHub, issue_number: number): Promise<Issue> {
  const params = { issue_number, state: "open", state_reason: "reopened" };
  return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, issueSchema);
}

/** Adds a label to an issue. GitHub creates the label if the repository does not have it yet. */
export async function addIssueLabel(github: GitHub, issue_number: number, name: string): Promise<void> {
  const route = "POST ~/issues/{issue_number}/labels";
  await github.send({ route, params: { issue_number, labels: [name] }, needs: "issues: write" }, z.unknown());
}

export async function removeIssueLabel(github: GitHub, issue_number: number, name: string): Promise<void> {
  const route = "DELETE ~/issues/{issue_number}/labels/{name}";
  const request = github.send({ route, params: { issue_number, name }, needs: "issues: write" }, z.unknown());
  await orIfMissing(request, null);
}
