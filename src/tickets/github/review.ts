import type { Warn } from "../../contract/errors.js";
import type { TicketPull } from "../../contract/ticket.js";
import { clipped, fenced, lastPart, oneLine } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { failingChecks } from "../../github/failing-checks.js";
import { markerIn } from "../../github/markers.js";
import { couldBeOffshoot } from "../../github/people.js";
import { listReviewComments, listReviews, resolvedThreads } from "../../github/reviews.js";
import type { Pull, ReviewComment } from "../../github/schemas.js";
import { groupBy } from "../../system/group-by.js";
import type { SourceText } from "./attachments.js";
import { headed, sourceTexts, TrustedComments, transcript, triggerText } from "./discussion.js";
import type { Trigger } from "./trigger.js";

export interface Feedback {
  text: string;
  /** The threads that are in it. The trigger's own comes first. */
  threads: TicketPull["threads"];
  /** What people wrote in it: the request and the open threads, and the earlier discussion, newest first. */
  sources: { current: SourceText[]; earlier: SourceText[] };
}

const MOST_CHECKS = 20;
const LONGEST_PART = 250_000;

/** All that has been said about a pull request and still stands, with the checks that fail on it. */
export async function feedbackOn(
  github: GitHub,
  pull: Pull,
  trigger: Trigger | undefined,
  warn: Warn,
): Promise<Feedback> {
  const trusted = new TrustedComments(github, pull.user, trigger);
  const said = trigger?.said;
  const reviews = (await listReviews(github, pull.number))
    .filter(({ id, state }) => state !== "dismissed" && !(said?.kind === "review" && said.id === id))
    .flatMap(({ submitted_at, ...review }) =>
      submitted_at && review.body ? [{ ...review, updated_at: submitted_at }] : [],
    );
  const comments = await trusted.commentsOn({ number: pull.number, isPull: true });
  const trustedReviews = await trusted.filter(reviews);
  const remarks = [...comments, ...trustedReviews];
  remarks.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
  const threads = await openThreads(github, pull, trusted, trigger);
  const checks = (await failingChecks(github, pull.head.sha, warn)).slice(0, MOST_CHECKS);

  const parts = [
    trigger && said && transcript([{ user: trigger.actor, body: said.body }]),
    headed("Review threads that await an answer", [...threads.values()].map(threadText).join("\n\n")),
    headed("Checks that fail", checks.map(({ name, output }) => `${oneLine(name)}:\n${fenced(output)}`).join("\n\n")),
    headed("Earlier discussion", lastPart(transcript(remarks), LONGEST_PART)),
  ];
  return {
    text: parts.flatMap((part) => (part ? clipped(part, LONGEST_PART) : [])).join("\n\n"),
    threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
    sources: {
      current: [...triggerText(trigger), ...sourceTexts("thread", pull.number, [...threads.values()].flat())],
      earlier: [
        ...sourceTexts("review", pull.number, trustedReviews.toReversed()),
        ...sourceTexts("comment", pull.number, comments.toReversed()),
      ],
    },
  };
}

/** The threads that are not resolved, and in which somebody who counts has said what no agent has answered. */
async function openThreads(
  github: GitHub,
  pull: Pull,
  trusted: TrustedComments,
  trigger: Trigger | undefined,
): Promise<Map<number, ReviewComment[]>> {
  const said = trigger?.said;
  const all = await listReviewComments(github, pull.number);
  const resolved = all.length > 0 ? await resolvedThreads(github, pull.number).catch(noneKnown) : new Set<number>();
  const isTrigger = ({ id }: ReviewComment): boolean => said?.kind === "thread" && said.id === id;
  const threads = [...groupBy(all, ({ id, in_reply_to_id }) => String(in_reply_to_id ?? id))];
  threads.sort(([, a], [, b]) => Number(b.some(isTrigger)) - Number(a.some(isTrigger)));

  const open = new Map<number, ReviewComment[]>();
  for (const [id, thread] of threads) {
    const hasTrigger = thread.some(isTrigger);
    if (resolved.has(Number(id)) && !hasTrigger) continue;
    const included: ReviewComment[] = [];
    let answered = 0;
    for (const comment of thread) {
      // A reply does not answer what was written while its agent worked.
      const reply = markerIn(comment.body, "reply");
      if (reply && (await couldBeOffshoot(github, comment.user))) answered = Math.max(answered, reply.upTo);
      // A review's comments are dated a moment after the review itself.
      const isInTime =
        trusted.predatesTrigger(comment) || (said?.reviewId && comment.pull_request_review_id === said.reviewId);
      // Whoever asks for work in a thread vouches for the comment that started it.
      const isVouchedFor = hasTrigger && comment === thread[0];
      if (isTrigger(comment)) included.push({ ...comment, body: said?.body ?? "" });
      else if (isInTime && (isVouchedFor || (await trusted.isTrusted(comment)))) included.push(comment);
    }
    if (hasTrigger || included.some((comment) => comment.id > answered)) open.set(Number(id), included);
  }
  return open;
}

/** Without GraphQL, a resolved thread is given to the agent once more, which does no harm. */
function noneKnown(error: unknown): Set<number> {
  if (error instanceof GitHubError) return new Set();
  throw error;
}

function threadText(thread: readonly ReviewComment[]): string {
  const { path = "", line, original_line, diff_hunk = "" } = thread[0] ?? {};
  const location = line ? `${path}:${line}` : original_line ? `${path}:${original_line} (in an earlier commit)` : path;
  const lastLines = diff_hunk.split("\n").slice(-8).join("\n");
  return [`#### ${oneLine(location)}`, lastLines && fenced(lastLines), transcript(thread)].filter(Boolean).join("\n\n");
}
