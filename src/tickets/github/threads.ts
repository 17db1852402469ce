import type { Warn } from "../../contract/errors.js";
import { formatCount, formatList } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { listReviewComments, resolvedThreads } from "../../github/pulls/reviews.js";
import type { Pull, ReviewComment } from "../../github/schemas.js";
import { isOffshootComment } from "../../state/github/comments.js";
import { answeredUpTo } from "../../state/github/replies.js";
import { groupBy } from "../../system/group-by.js";
import type { TrustedComments } from "./discussion.js";
import { hasTriggerPhrase, type Trigger } from "./trigger.js";

interface ThreadContext {
  trusted: TrustedComments;
  trigger: Trigger | undefined;
  /** The value of `trigger-phrase`, which a warning quotes. */
  triggerPhrase: string;
  warn: Warn;
}

/**
 * Sorts the comments of one review thread. The agent is shown those in `included`. It is not shown those from
 * `untrusted` people, or those that are `late`: written or edited after the run was requested. Those two lists are for
 * a warning, and hold only comments that no agent has answered.
 */
interface ClassifiedThread {
  included: ReviewComment[];
  untrusted: ReviewComment[];
  late: ReviewComment[];
  /** Says whether any included comment has had no answer from an agent yet. */
  awaitsAnswer: boolean;
}

/**
 * Reads the review threads that the agent should answer, keyed by the id of their first comment. Those are the threads
 * in which work was requested, and the unresolved ones with a trusted comment that no agent has answered.
 */
export async function readOpenThreads(
  github: GitHub,
  pull: Pick<Pull, "number">,
  context: ThreadContext,
): Promise<Map<number, ReviewComment[]>> {
  const { trigger } = context;
  const comments = await listReviewComments(github, pull.number);
  if (comments.length === 0) return new Map();

  const resolved = await readResolvedThreads(github, pull.number);
  const hasTrigger = (thread: ReviewComment[]): boolean => thread.some((comment) => isTrigger(comment, trigger));
  const threads = [...groupBy(comments, (comment) => String(threadIdOf(comment)))];
  threads.sort(([, a], [, b]) => Number(hasTrigger(b)) - Number(hasTrigger(a)));

  const open = new Map<number, ReviewComment[]>();
  const untrusted: ReviewComment[] = [];
  const late: ReviewComment[] = [];
  for (const [id, thread] of threads) {
    const isRequested = thread.some((comment) => requestsWork(comment, trigger));
    if (resolved.has(Number(id)) && !isRequested) continue;

    const classified = await classifyComments(github, thread, isRequested, context);
    untrusted.push(...classified.untrusted);
    late.push(...classified.late);
    if (isRequested || classified.awaitsAnswer) open.set(Number(id), classified.included);
  }

  warnOfLeftOutComments(untrusted, late, context);
  return open;
}

async function classifyComments(
  github: GitHub,
  thread: readonly ReviewComment[],
  isRequested: boolean,
  { trusted, trigger }: ThreadContext,
): Promise<ClassifiedThread> {
  const lastAnsweredId = await answeredUpTo(github, thread);
  // Comment ids rise with time, so a comment is unanswered if its id is above that of the last one that an agent
  // answered. But a comment gets its id when it is drafted, so those of the review that started this run always count
  // as unanswered.
  const isUnanswered = (comment: ReviewComment): boolean =>
    comment.id > lastAnsweredId || isInTriggerReview(comment, trigger);

  const isTrusted = async (comment: ReviewComment): Promise<boolean> => {
    // A person who requests work in a thread thereby approves the comment that started the thread.
    if (isRequested && comment === thread[0]) return true;
    return trusted.isTrusted(comment);
  };

  const included: ReviewComment[] = [];
  const untrusted: ReviewComment[] = [];
  const late: ReviewComment[] = [];
  for (const comment of thread) {
    // Comments from after the run was requested are kept from the agent. The comments of the review that started the
    // run are exempt, because GitHub may date them a moment after the review itself.
    const isInTime = trusted.predatesTrigger(comment) || isInTriggerReview(comment, trigger);
    const hasTrustedAuthor = await isTrusted(comment);

    if (isTrigger(comment, trigger)) {
      included.push({ ...comment, body: trigger?.said?.body ?? "" });
    } else if (isInTime && hasTrustedAuthor) {
      included.push(comment);
    } else if (isUnanswered(comment) && !isOffshootComment(comment.body)) {
      const leftOut = hasTrustedAuthor ? late : untrusted;
      leftOut.push(comment);
    }
  }
  return { included, untrusted, late, awaitsAnswer: included.some(isUnanswered) };
}

function isTrigger({ id }: ReviewComment, trigger: Trigger | undefined): boolean {
  return trigger?.said?.kind === "thread" && trigger.said.id === id;
}

function isInTriggerReview({ pull_request_review_id: reviewId }: ReviewComment, trigger: Trigger | undefined): boolean {
  return Boolean(reviewId) && reviewId === trigger?.said?.reviewId;
}

/**
 * Says whether a review comment asks this run for work. A review with several comments that have the trigger phrase
 * starts only one run, so each of those comments counts, and not only the one that started it.
 */
function requestsWork(comment: ReviewComment, trigger: Trigger | undefined): boolean {
  if (isTrigger(comment, trigger)) return true;
  if (trigger?.phrase === undefined) return false;
  return isInTriggerReview(comment, trigger) && hasTriggerPhrase(comment.body, trigger.phrase);
}

function threadIdOf({ id, in_reply_to_id }: ReviewComment): number {
  return in_reply_to_id ?? id;
}

async function readResolvedThreads(github: GitHub, pullNumber: number): Promise<Set<number>> {
  try {
    return await resolvedThreads(github, pullNumber);
  } catch (error) {
    // If the query fails, every thread counts as unresolved. The agent may then see a resolved thread, which is
    // harmless.
    if (error instanceof GitHubError) return new Set();
    throw error;
  }
}

function warnOfLeftOutComments(
  untrusted: readonly ReviewComment[],
  late: readonly ReviewComment[],
  { triggerPhrase, warn }: ThreadContext,
): void {
  if (untrusted.length > 0) {
    warn(
      `${notShownMessage(untrusted)} Only the author, people with write access and the bots in \`allowed-bots\` are trusted. To pass a thread to the agent, reply in it with \`${triggerPhrase}\`.`,
    );
  }
  if (late.length > 0) {
    warn(
      `${notShownMessage(late)} Those comments were written or edited after this work was asked for. To pass them to the agent, comment \`${triggerPhrase}\` again.`,
    );
  }
}

function notShownMessage(comments: readonly ReviewComment[]): string {
  const logins = [...new Set(comments.map(({ user }) => user.login))];
  const threads = new Set(comments.map(threadIdOf));
  return `The agent is not shown what ${formatList(logins)} wrote in ${formatCount(threads.size, "review thread")}.`;
}
