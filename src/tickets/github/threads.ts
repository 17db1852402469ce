import type { Warn } from "../../contract/errors.js";
import { counted, listed } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { listReviewComments, resolvedThreads } from "../../github/pulls/reviews.js";
import type { Pull, ReviewComment } from "../../github/schemas.js";
import { isOffshootComment } from "../../state/github/comments.js";
import { answeredUpTo } from "../../state/github/replies.js";
import { groupBy } from "../../system/group-by.js";
import type { TrustedComments } from "./discussion.js";
import { hasPhrase, type Trigger } from "./trigger.js";

/** Why a comment is left out, as the end of a warning. */
const CAUSES = {
  untrusted:
    "Only the author, people with write access and the bots in `allowed-bots` count. To pass a thread on, reply in it with the trigger phrase.",
  late: "That was written or edited after this work was asked for. Ask again to pass it on.",
};

/** The threads that are not resolved, and in which somebody who counts has said what no agent has answered. */
export async function openThreads(
  github: GitHub,
  pull: Pull,
  trusted: TrustedComments,
  trigger: Trigger | undefined,
  warn: Warn,
): Promise<Map<number, ReviewComment[]>> {
  const { said, phrase } = trigger ?? {};
  const all = await listReviewComments(github, pull.number);
  const resolved = all.length > 0 ? await resolvedThreads(github, pull.number).catch(noneKnown) : new Set<number>();
  const isTrigger = ({ id }: ReviewComment): boolean => said?.kind === "thread" && said.id === id;
  const isOfReview = ({ pull_request_review_id: id }: ReviewComment): boolean => Boolean(id) && id === said?.reviewId;
  // The other comments of the review that have the phrase get no run of their own.
  const asks = (comment: ReviewComment): boolean =>
    isTrigger(comment) || (isOfReview(comment) && phrase !== undefined && hasPhrase(comment.body, phrase));
  const threads = [...groupBy(all, (comment) => String(threadOf(comment)))];
  threads.sort(([, a], [, b]) => Number(b.some(isTrigger)) - Number(a.some(isTrigger)));

  const open = new Map<number, ReviewComment[]>();
  const leftOut: Record<keyof typeof CAUSES, ReviewComment[]> = { untrusted: [], late: [] };
  for (const [id, thread] of threads) {
    const isAskedFor = thread.some(asks);
    if (resolved.has(Number(id)) && !isAskedFor) continue;
    const answered = await answeredUpTo(github, thread);
    // A comment gets its id when it is drafted, which may be before an answer that did not see it.
    const awaitsAnswer = (comment: ReviewComment): boolean => comment.id > answered || isOfReview(comment);
    const included: ReviewComment[] = [];
    for (const comment of thread) {
      // A review's comments may be dated a moment after the review itself.
      const isInTime = trusted.predatesTrigger(comment) || isOfReview(comment);
      // Whoever asks for work in a thread vouches for the comment that started it.
      const counts = (isAskedFor && comment === thread[0]) || (await trusted.isTrusted(comment));
      if (isTrigger(comment)) included.push({ ...comment, body: said?.body ?? "" });
      else if (isInTime && counts) included.push(comment);
      else if (awaitsAnswer(comment) && !isOffshootComment(comment.body))
        leftOut[counts ? "late" : "untrusted"].push(comment);
    }
    if (isAskedFor || included.some(awaitsAnswer)) open.set(Number(id), included);
  }
  for (const cause of ["untrusted", "late"] as const)
    if (leftOut[cause].length > 0) warn(`${notShown(leftOut[cause])} ${CAUSES[cause]}`);
  return open;
}

function threadOf({ id, in_reply_to_id }: ReviewComment): number {
  return in_reply_to_id ?? id;
}

function notShown(comments: readonly ReviewComment[]): string {
  const logins = [...new Set(comments.map(({ user }) => user.login))];
  const threads = new Set(comments.map(threadOf));
  return `The agent is not shown what ${listed(logins)} wrote in ${counted(threads.size, "review thread")}.`;
}

/** Without GraphQL, a resolved thread is given to the agent once more, which does no harm. */
function noneKnown(error: unknown): Set<number> {
  if (error instanceof GitHubError) return new Set();
  throw error;
}
