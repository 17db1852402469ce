// Finds the pull requests that say that they resolve an issue.

import * as z from "zod";
import type { GitHub } from "../client.js";
import { isThisRepo } from "../current-name.js";
import type { Pull } from "../schemas.js";

/** Matches "Fixes #12" and its like. It captures the repository, from `owner/name#12` or a URL, and the number. */
const CLOSING_KEYWORD =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/issues\/|([\w.-]+\/[\w.-]+)?#|GH-)(\d+)\b/gi;

const LINKED_PULLS_QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) { closedByPullRequestsReferences(first: 100) { nodes { url } } }
  }
}`;

const linkedPullsSchema = z.object({
  repository: z.object({
    issue: z.object({
      closedByPullRequestsReferences: z.object({ nodes: z.array(z.object({ url: z.string() }).nullable()) }).nullable(),
    }),
  }),
});

/**
 * Lists the URLs of the pull requests that GitHub links to an issue, by a keyword or by hand. GitHub ignores the
 * keyword in a pull request that does not go into the default branch, so callers also use `saysItCloses`.
 */
export async function linkedPullUrls(github: GitHub, number: number): Promise<string[]> {
  const { owner, name } = github.repoId;
  const variables = { owner, name, number };
  const { repository } = await github.graphql(LINKED_PULLS_QUERY, variables, "issues: read", linkedPullsSchema);

  const nodes = repository.issue.closedByPullRequestsReferences?.nodes ?? [];
  return nodes.flatMap((node) => node?.url ?? []);
}

/**
 * Whether a pull request's description has a keyword such as "Fixes #12" for this issue, outside code and quotations.
 */
export async function saysItCloses(github: GitHub, { body }: Pull, issue: number): Promise<boolean> {
  // Parsing Markdown is slow, and a repository may have thousands of open pull requests.
  if (!body.includes(String(issue))) return false;

  const { proseOf, visibleText } = await import("../markdown.js");
  for (const [, slugInUrl, slug = slugInUrl, number] of proseOf(visibleText(body)).matchAll(CLOSING_KEYWORD)) {
    if (Number(number) !== issue) continue;
    if (slug === undefined) return true;
    if (await isThisRepo(github, slug)) return true;
  }
  return false;
}
