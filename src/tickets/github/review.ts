import type { Warn } from "../../contract/errors.js";
import { DEFAULT_TRIGGER_RULES } from "../../contract/host.js";
import type { TicketPull } from "../../contract/ticket.js";
import { fencedCodeBlock, lastCharacters, oneLine, truncateText } from "../../contract/wording.js";
import { type FailingCheck, failingChecks } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import { listReviews } from "../../github/pulls/reviews.js";
import type { Comment, Pull, Review, ReviewComment } from "../../github/schemas.js";
import type { SourceText } from "./attachments.js";
import { formatComments, sourceTexts, TrustedComments, triggerText, withHeading } from "./discussion.js";
import { readOpenThreads } from "./threads.js";
import { reviewTriggerOf, type Trigger } from "./trigger.js";

/** What the agent is asked to act on in a pull request. */
export interface Feedback {
  text: string;
  /** The review threads that `text` quotes. The thread that triggered the run comes first. */
  threads: TicketPull["threads"];
  reviewTrigger: TicketPull["reviewTrigger"];
  /**
   * The comments that `text` quotes, kept so that their images can be downloaded. `current` has the comment that
   * started the run and the open review threads. `earlier` has the rest of the discussion, newest first.
   */
  sources: { current: SourceText[]; earlier: SourceText[] };
}

type SubmittedReview = Pick<Comment, "id" | "user" | "body" | "updated_at">;

const MAX_CHECKS = 20;
const MAX_SECTION_LENGTH = 250_000;
const DIFF_CONTEXT_LINES = 8;

const FIX_CHECKS =
  "CI fails on this pull request, and not on its base. Fix the cause, and change nothing else. If the failure has nothing to do with the change, change nothing and say so.";
const FIX_MERGE =
  "This pull request's base branch has new commits, which have been merged in. Make the pull request's changes work with them, and change nothing else.";

/** Collects the trusted comments, reviews and open threads of a pull request, and the CI checks that fail on it. */
export async function readPullFeedback(
  github: GitHub,
  pull: Pull,
  givenTrigger: Trigger | undefined,
  warn: Warn,
  triggerPhrase = DEFAULT_TRIGGER_RULES.phrase,
): Promise<Feedback> {
  const allReviews = await listReviews(github, pull.number);
  const trigger = givenTrigger && withSubmissionTime(givenTrigger, allReviews);
  const trusted = new TrustedComments(github, pull.user, trigger);
  const comments = await trusted.commentsOn({ number: pull.number, isPull: true });

  // If an inline comment triggered the run, the summary of its review is part of the request, and not earlier
  // discussion.
  const reviews = reviewsToQuote(allReviews, trigger);
  const triggerReviewId = trigger?.said?.reviewId;
  const earlierReviews = await trusted.filter(reviews.filter(({ id }) => id !== triggerReviewId));
  const triggerReview = await trusted.filter(reviews.filter(({ id }) => id === triggerReviewId));

  const threads = await readOpenThreads(github, pull, { trusted, trigger, triggerPhrase, warn });
  const checks = await failingChecks(github, pull.head.sha, warn);

  const sections = [
    formatRequest(trigger, triggerReview),
    withHeading("Review threads that await an answer", [...threads.values()].map(formatThread).join("\n\n")),
    formatChecks(checks),
    formatEarlierDiscussion([...comments, ...earlierReviews]),
  ];
  const current = [
    ...triggerText(trigger),
    ...sourceTexts("review", pull.number, triggerReview),
    ...sourceTexts("thread", pull.number, [...threads.values()].flat()),
  ];
  const earlier = [
    ...sourceTexts("review", pull.number, earlierReviews.toReversed()),
    ...sourceTexts("comment", pull.number, comments.toReversed()),
  ];
  return {
    text: joinClipped(sections),
    threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
    reviewTrigger: trigger && reviewTriggerOf(trigger),
    sources: { current, earlier },
  };
}

/**
 * Words the agent's task for an automatic repair of a pull request: to fix the named CI checks or, if `checkNames` is
 * null, to make it work with its base's new commits. People's comments are left out, because nobody has asked the agent
 * to act on them.
 */
export async function repairFeedback(
  github: GitHub,
  pull: Pull,
  checkNames: readonly string[] | null,
  warn: Warn,
): Promise<Feedback> {
  let text = FIX_MERGE;
  if (checkNames) {
    const failing = await failingChecks(github, pull.head.sha, warn);
    const toFix = failing.filter(({ name }) => checkNames.includes(name));
    text = `${FIX_CHECKS}\n\n${formatChecks(toFix)}`;
  }
  return { text, threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
}

/**
 * GitHub dates an inline comment from when it was drafted, which may be long before its review is submitted. The run is
 * dated from the submission instead, so that comments written in between still reach the agent.
 */
function withSubmissionTime(trigger: Trigger, reviews: readonly Review[]): Trigger {
  const submittedAt = reviews.find(({ id }) => id === trigger.said?.reviewId)?.submitted_at;
  if (submittedAt && Date.parse(submittedAt) > Date.parse(trigger.at)) return { ...trigger, at: submittedAt };
  return trigger;
}

/** Leaves out the reviews that are dismissed, empty or still drafts, and the review that is itself the trigger. */
function reviewsToQuote(reviews: readonly Review[], trigger: Trigger | undefined): SubmittedReview[] {
  const quoted: SubmittedReview[] = [];
  for (const { id, user, body, state, submitted_at } of reviews) {
    const isTrigger = trigger?.said?.kind === "review" && trigger.said.id === id;
    if (isTrigger || state === "dismissed" || !submitted_at || !body) continue;
    quoted.push({ id, user, body, updated_at: submitted_at });
  }
  return quoted;
}

function joinClipped(sections: readonly string[]): string {
  const shown = sections.filter(Boolean).map((section) => truncateText(section, MAX_SECTION_LENGTH));
  return shown.join("\n\n");
}

function formatRequest(trigger: Trigger | undefined, triggerReview: readonly SubmittedReview[]): string {
  if (!trigger?.said) return "";
  return formatComments([...triggerReview, { user: trigger.actor, body: trigger.said.body }]);
}

function formatEarlierDiscussion(comments: readonly SubmittedReview[]): string {
  const oldestFirst = comments.toSorted((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
  return withHeading("Earlier discussion", lastCharacters(formatComments(oldestFirst), MAX_SECTION_LENGTH));
}

function formatChecks(checks: readonly FailingCheck[]): string {
  const shown = checks.slice(0, MAX_CHECKS).map(({ name, output }) => `${oneLine(name)}:\n${fencedCodeBlock(output)}`);
  return withHeading("Checks that fail", shown.join("\n\n"));
}

function formatThread(thread: readonly ReviewComment[]): string {
  const [first] = thread;
  const heading = `#### ${oneLine(locationOf(first))}`;
  const diffLines = (first?.diff_hunk ?? "").split("\n");
  const diff = diffLines.slice(-DIFF_CONTEXT_LINES).join("\n");
  return [heading, diff && fencedCodeBlock(diff), formatComments(thread)].filter(Boolean).join("\n\n");
}

function locationOf(comment: ReviewComment | undefined): string {
  if (!comment) return "";
  if (comment.line) return `${comment.path}:${comment.line}`;
  if (comment.original_line) return `${comment.path}:${comment.original_line} (in an earlier commit)`;
  return comment.path;
}
