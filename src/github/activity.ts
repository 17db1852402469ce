// Lists what has happened in the whole repository since a given time, with one request for 100 items.

import * as z from "zod";
import type { GitHub } from "./client.js";
import { listComments } from "./comments.js";
import { isStatus } from "./errors.js";
import { type Comment, commentSchema, issueSchema, pullSchema } from "./schemas.js";

const PAGE_SIZE = 100;

const closedPullSchema = pullSchema.extend({
  created_at: z.string(),
  updated_at: z.string(),
  closed_at: z.string().nullable(),
});

const commitSchema = z
  .object({
    sha: z.string(),
    commit: z.object({ message: z.string(), committer: z.object({ date: z.string().optional() }).nullish() }),
  })
  .transform(({ sha, commit }) => ({ id: sha, message: commit.message, committedAt: commit.committer?.date ?? null }));

export type ClosedPull = z.infer<typeof closedPullSchema>;
export type ListedCommit = z.infer<typeof commitSchema>;

/** Lists the pull requests that were merged or closed since a time. */
export async function listPullsClosedSince(github: GitHub, since: Date): Promise<ClosedPull[]> {
  const pulls: ClosedPull[] = [];

  // GitHub cannot filter this list by time. Closing is an update, so reading can stop at the first older update.
  for (let page = 1; ; page++) {
    const params = { state: "closed", sort: "updated", direction: "desc", per_page: PAGE_SIZE, page };
    const call = { route: "GET ~/pulls", params, needs: "pull-requests: read" } as const;
    const listed = await github.send(call, z.array(closedPullSchema));
    pulls.push(...listed.filter(({ closed_at }) => isSince(closed_at, since)));

    const mayHaveMore = listed.length === PAGE_SIZE && isSince(listed.at(-1)?.updated_at, since);
    if (!mayHaveMore) return withoutRepeats(pulls, ({ number }) => number);
  }
}

/** Lists the comments on all issues and pull requests that were written or edited since a time. */
export async function listCommentsSince(github: GitHub, since: Date): Promise<Comment[]> {
  const params = { since: since.toISOString() };
  const call = { route: "GET ~/issues/comments", params, needs: "issues: read" } as const;

  const comments = await github.list(call, commentSchema).catch((error: unknown) => {
    if (isStatus(error, 404)) return listCommentsIssueByIssue(github, since);
    throw error;
  });

  const recent = comments.filter(({ updated_at }) => isSince(updated_at, since));
  return withoutRepeats(recent, ({ id }) => id);
}

/** This takes a request for each issue, so it is only for a server or proxy that has no list of all comments. */
async function listCommentsIssueByIssue(github: GitHub, since: Date): Promise<Comment[]> {
  const params = { state: "all", since: since.toISOString() };
  const issues = await github.list({ route: "GET ~/issues", params, needs: "issues: read" }, issueSchema);

  const comments: Comment[] = [];
  for (const { number, pull_request } of issues.filter((issue) => issue.comments > 0)) {
    comments.push(...(await listComments(github, { number, isPull: Boolean(pull_request) })));
  }
  return comments;
}

/** Lists a branch's commits since a time, newest first. Without a branch, GitHub takes the default one. */
export async function listCommitsSince(
  github: GitHub,
  branch: string | undefined,
  since: Date,
): Promise<ListedCommit[]> {
  const params = { sha: branch, since: since.toISOString() };
  const commits = await github.list({ route: "GET ~/commits", params, needs: "contents: read" }, commitSchema);
  return withoutRepeats(commits, ({ id }) => id);
}

function isSince(time: string | null | undefined, since: Date): boolean {
  return Date.parse(time ?? "") >= since.getTime();
}

/** An item can be listed twice, because the pages shift if something changes while they are read. */
function withoutRepeats<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
