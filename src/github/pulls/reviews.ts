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

const THREADS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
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

/** The threads that are marked resolved, each by the id of its first comment. The REST API does not know. */
export async function resolvedThreads(github: GitHub, number: number): Promise<Set<number>> {
  const { owner, name } = github.repoId;
  const schema = z.object({ repository: z.object({ pullRequest: z.object({ reviewThreads: threadsSchema }) }) });
  const resolved = new Set<number>();
  for (let after: string | null = null; ; ) {
    const answer: z.infer<typeof schema> = await github.graphql(THREADS, { owner, name, number, after }, READ, schema);
    const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads;
    for (const { isResolved, comments } of nodes) if (isResolved) resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
    if (!pageInfo.hasNextPage) return resolved;
    after = pageInfo.endCursor;
  }
}

/** The body must be one that no earlier reply in the thread has. */
export async function replyInThread(github: GitHub, pull_number: number, thread: number, body: string): Promise<void> {
  const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
  const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" } as const;
  await github.create(call, reviewCommentSchema, async () =>
    (await listReviewComments(github, pull_number)).find(
      (comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim(),
    ),
  );
}
