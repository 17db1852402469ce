import * as z from "zod";
import type { GitHub } from "../client.js";
import { type Review, type ReviewComment, reviewCommentSchema, reviewSchema } from "../schemas.js";

const READ = "pull-requests: read";

export function listReviews(github: GitHub, pull_number: number): Promise<Review[]> {
  const route = "GET ~/pulls/{pull_number}/reviews";
  return github.list({ route, params: { pull_number }, needs: READ }, reviewSchema);
}

export function listReviewComments(github: GitHub, pull_number: number): Promise<ReviewComment[]> {
  const route = "GET ~/pulls/{pull_number}/comments";
  return github.list({ route, params: { pull_number }, needs: READ }, reviewCommentSchema);
}

const THREADS_QUERY = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
  } } }
}`;

const commentsSchema = z.object({ nodes: z.array(z.object({ fullDatabaseId: z.coerce.number() })) });
const threadsSchema = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  nodes: z.array(z.object({ isResolved: z.boolean(), comments: commentsSchema })),
});

const responseSchema = z.object({ repository: z.object({ pullRequest: z.object({ reviewThreads: threadsSchema }) }) });

/**
 * Finds the resolved review threads, each by the id of its first comment. Only GraphQL says whether a thread is
 * resolved.
 */
export async function resolvedThreads(github: GitHub, number: number): Promise<Set<number>> {
  const resolved = new Set<number>();
  let cursor: string | null = null;

  while (true) {
    const { nodes, pageInfo } = await readThreadsPage(github, number, cursor);
    for (const { isResolved, comments } of nodes) {
      if (isResolved) resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
    }

    if (!pageInfo.hasNextPage) return resolved;
    cursor = pageInfo.endCursor;
  }
}

async function readThreadsPage(
  github: GitHub,
  number: number,
  after: string | null,
): Promise<z.infer<typeof threadsSchema>> {
  const { owner, name } = github.repoId;
  const { repository } = await github.graphql(THREADS_QUERY, { owner, name, number, after }, READ, responseSchema);
  return repository.pullRequest.reviewThreads;
}

/**
 * Replies in a review thread. After a failed request, the thread is searched for `body` to see whether the reply was
 * posted anyway. So `body` must differ from every earlier reply in the thread.
 */
export async function replyInThread(github: GitHub, pull_number: number, thread: number, body: string): Promise<void> {
  const findReply = async (): Promise<ReviewComment | undefined> => {
    const comments = await listReviewComments(github, pull_number);
    return comments.find((comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim());
  };

  const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
  const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" } as const;
  await github.create(call, reviewCommentSchema, findReply);
}
