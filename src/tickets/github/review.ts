import type { Warn } from "../../contract/errors.js";
import type { TicketPull } from "../../contract/ticket.js";
import { clipped, fenced, lastPart, oneLine } from "../../contract/wording.js";
import { type FailingCheck, failingChecks } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import { listReviews } from "../../github/pulls/reviews.js";
import type { Pull, Review, ReviewComment } from "../../github/schemas.js";
import type { SourceText } from "./attachments.js";
import { headed, sourceTexts, TrustedComments, transcript, triggerText } from "./discussion.js";
import { openThreads } from "./threads.js";
import { reviewTriggerOf, type Trigger } from "./trigger.js";

export interface Feedback {
  text: string;
  /** The threads that are in it. The trigger's own comes first. */
  threads: TicketPull["threads"];
  reviewTrigger: TicketPull["reviewTrigger"];
  /** What people wrote in it: the request and the open threads, and the earlier discussion, newest first. */
  sources: { current: SourceText[]; earlier: SourceText[] };
}

const MOST_CHECKS = 20;
const LONGEST_PART = 250_000;

const FIX_CHECKS =
  "CI fails on this pull request, and not on its base. Fix the cause, and change nothing else. If the failure has nothing to do with the change, change nothing and say so.";
const FIX_MERGE = "Its base has moved on, and has been merged in. Make the two work together, and change nothing else.";

/** All that has been said about a pull request and still stands, with the checks that fail on it. */
export async function feedbackOn(
  github: GitHub,
  pull: Pull,
  given: Trigger | undefined,
  warn: Warn,
): Promise<Feedback> {
  const allReviews = await listReviews(github, pull.number);
  const trigger = given && asSubmitted(given, allReviews);
  const trusted = new TrustedComments(github, pull.user, trigger);
  const said = trigger?.said;
  const reviews = allReviews
    .filter(({ id, state }) => state !== "dismissed" && !(said?.kind === "review" && said.id === id))
    .flatMap(({ submitted_at, ...review }) =>
      submitted_at && review.body ? [{ ...review, updated_at: submitted_at }] : [],
    );
  const comments = await trusted.commentsOn({ number: pull.number, isPull: true });
  const trustedReviews = await trusted.filter(reviews.filter(({ id }) => id !== said?.reviewId));
  // The text of the review that the trigger is an inline comment of.
  const ownReview = await trusted.filter(reviews.filter(({ id }) => id === said?.reviewId));
  const remarks = [...comments, ...trustedReviews];
  remarks.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
  const threads = await openThreads(github, pull, trusted, trigger, warn);
  const checks = await failingChecks(github, pull.head.sha, warn);

  const parts = [
    trigger && said && transcript([...ownReview, { user: trigger.actor, body: said.body }]),
    headed("Review threads that await an answer", [...threads.values()].map(threadText).join("\n\n")),
    checksText(checks),
    headed("Earlier discussion", lastPart(transcript(remarks), LONGEST_PART)),
  ];
  return {
    text: parts.flatMap((part) => (part ? clipped(part, LONGEST_PART) : [])).join("\n\n"),
    threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
    reviewTrigger: trigger && reviewTriggerOf(trigger),
    sources: {
      current: [
        ...triggerText(trigger),
        ...sourceTexts("review", pull.number, ownReview),
        ...sourceTexts("thread", pull.number, [...threads.values()].flat()),
      ],
      earlier: [
        ...sourceTexts("review", pull.number, trustedReviews.toReversed()),
        ...sourceTexts("comment", pull.number, comments.toReversed()),
      ],
    },
  };
}

/** For a round that nobody has asked for: on these failing checks, or else on a merge of the base. What people said is for them to ask about. */
export async function repairFeedback(
  github: GitHub,
  pull: Pull,
  names: readonly string[] | null,
  warn: Warn,
): Promise<Feedback> {
  const checks = names && (await failingChecks(github, pull.head.sha, warn)).filter(({ name }) => names.includes(name));
  const text = checks ? `${FIX_CHECKS}\n\n${checksText(checks)}` : FIX_MERGE;
  return { text, threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
}

function checksText(checks: readonly FailingCheck[]): string {
  const shown = checks.slice(0, MOST_CHECKS).map(({ name, output }) => `${oneLine(name)}:\n${fenced(output)}`);
  return headed("Checks that fail", shown.join("\n\n"));
}

/** An inline comment is dated when it was drafted, but the work is asked for when its review is submitted. */
function asSubmitted(trigger: Trigger, reviews: readonly Review[]): Trigger {
  const at = reviews.find(({ id }) => id === trigger.said?.reviewId)?.submitted_at;
  return at && Date.parse(at) > Date.parse(trigger.at) ? { ...trigger, at } : trigger;
}

function threadText(thread: readonly ReviewComment[]): string {
  const { path = "", line, original_line, diff_hunk = "" } = thread[0] ?? {};
  const location = line ? `${path}:${line}` : original_line ? `${path}:${original_line} (in an earlier commit)` : path;
  const lastLines = diff_hunk.split("\n").slice(-8).join("\n");
  return [`#### ${oneLine(location)}`, lastLines && fenced(lastLines), transcript(thread)].filter(Boolean).join("\n\n");
}
