import type { Warn } from "../../contract/errors.js";
import { DEFAULT_TRIGGER_RULES } from "../../contract/host.js";
import type { LongDiscussion, TicketPull } from "../../contract/ticket.js";
import { fencedCodeBlock, oneLine, truncateText } from "../../contract/wording.js";
import { type FailingCheck, failingChecks } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import { isBot } from "../../github/people.js";
import { listReviews } from "../../github/pulls/reviews.js";
import { type Comment, DELETED_USER, type Pull, type Review, type ReviewComment } from "../../github/schemas.js";
import type { PullComments } from "../../state/ticket-state.js";
import type { SourceText } from "./attachments.js";
import { commentHashes } from "./comment-hashes.js";
import {
  formatComments,
  lastPersonsWords,
  type PageComments,
  quoteComments,
  sourceTexts,
  TrustedComments,
  triggerText,
  withHeading,
} from "./discussion.js";
import { fitDiscussion, MAX_DISCUSSION_LENGTH } from "./long-discussion.js";
import { readOpenThreads } from "./threads.js";
import { reviewTriggerOf, type Trigger } from "./trigger.js";

/** What the agent is asked to act on in a pull request. */
export interface Feedback {
  text: string;
  /** All the comments and threads, if `text` has room for only a part of them. */
  long: LongDiscussion[];
  /** The review threads that `text` quotes. The thread that triggered the run comes first. */
  threads: TicketPull["threads"];
  reviewTrigger: TicketPull["reviewTrigger"];
  commentHashes?: TicketPull["commentHashes"];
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

/** What people have said on a pull request, for a run that was started on the pull request's ticket. */
export interface Discussion extends PullComments {
  text: string;
  /** The newest comment or review that a person wrote, or "". */
  latest: string;
  long: LongDiscussion[];
}

/** What the agent may be given of a pull request's comments, reviews and open threads. */
interface Remarks extends PageComments {
  trigger: Trigger | undefined;
  earlierReviews: SubmittedReview[];
  /** The review that started the run, if one of its inline comments did. */
  triggerReview: SubmittedReview[];
  threads: Map<number, ReviewComment[]>;
}

/** Collects the trusted comments, reviews and open threads of a pull request, and the CI checks that fail on it. */
export async function readPullFeedback(
  github: GitHub,
  pull: Pull,
  givenTrigger: Trigger | undefined,
  warn: Warn,
  triggerPhrase = DEFAULT_TRIGGER_RULES.phrase,
): Promise<Feedback> {
  const remarks = await readRemarks(github, pull, { trigger: givenTrigger, triggerPhrase, warn });
  const { trigger, comments, earlierReviews, triggerReview, threads } = remarks;
  const checks = await failingChecks(github, pull.head.sha, warn);
  const quoted = quotePull(pull.number, remarks);

  const sections = [
    formatRequest(trigger, triggerReview),
    withHeading("Review threads that await an answer", quoted.threads),
    formatChecks(checks),
    withHeading("Earlier discussion", quoted.comments),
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
    long: quoted.long,
    threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
    reviewTrigger: trigger && reviewTriggerOf(trigger),
    commentHashes: hashesOf(remarks),
    sources: { current, earlier },
  };
}

export async function readDiscussionOfPull(github: GitHub, number: number): Promise<Discussion> {
  // The pull request's author gets no trust of their own here: it is Offshoot's account, which other bots may share.
  const pull = { number, user: DELETED_USER };
  const remarks = await readRemarks(github, pull, { trigger: undefined, triggerPhrase: "", warn: () => {} });
  const { comments, threads, long } = quotePull(number, remarks);

  const sections = [withHeading("Comments and reviews", comments), withHeading("Review threads", threads)];
  const latest = lastPersonsWords(allSaid(remarks));
  return { text: joinClipped(sections), latest, long, hashes: hashesOf(remarks), unapprovedBy: remarks.unapprovedBy };
}

async function readRemarks(
  github: GitHub,
  pull: Pick<Pull, "number" | "user">,
  context: { trigger: Trigger | undefined; triggerPhrase: string; warn: Warn },
): Promise<Remarks> {
  const allReviews = await listReviews(github, pull.number);
  const trigger = context.trigger && withSubmissionTime(context.trigger, allReviews);
  const trusted = new TrustedComments(github, pull.user, trigger);
  const page = await trusted.commentsOn({ number: pull.number, isPull: true });

  // If an inline comment triggered the run, the summary of its review is part of the request, and not earlier
  // discussion.
  const reviews = reviewsToQuote(allReviews, trigger);
  const triggerReviewId = trigger?.said?.reviewId;
  const earlierReviews = await trusted.filter(reviews.filter(({ id }) => id !== triggerReviewId));
  const triggerReview = await trusted.filter(reviews.filter(({ id }) => id === triggerReviewId));

  const threads = await readOpenThreads(github, pull, { ...context, trusted, trigger });
  return { ...page, trigger, earlierReviews, triggerReview, threads };
}

/** A bot's comment on a pull request is no news. Many bots comment after each push, so the runs would never end. */
function hashesOf(remarks: Remarks): string[] {
  const byPeople = allSaid(remarks).filter(({ user }) => !isBot(user));

  const said = remarks.trigger?.said ? [remarks.trigger.said] : [];
  return commentHashes([...byPeople, ...said]);
}

/** Oldest first. */
function allSaid({ comments, earlierReviews, triggerReview, threads }: Remarks): SubmittedReview[] {
  return [...comments, ...earlierReviews, ...triggerReview, ...[...threads.values()].flat()].sort(oldestFirst);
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
  return { text, long: [], threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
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

/** Quotes as much of a pull request's comments, reviews and threads as the brief has room for. */
function quotePull(number: number, remarks: Remarks): { comments: string; threads: string; long: LongDiscussion[] } {
  const page = { number, isPull: true };
  const quotations = quoteComments([...remarks.comments, ...remarks.earlierReviews].sort(oldestFirst));
  const { text: comments, long } = fitDiscussion(quotations, page);

  // The thread that started the run is the first, so threads are cut at their end.
  const allThreads = formatThreads(remarks.threads);
  const threads = truncateText(allThreads, MAX_DISCUSSION_LENGTH);
  if (long.length === 0 && threads === allThreads) return { comments, threads, long };

  const text = [...quotations, withHeading("Review threads", allThreads)].join("\n\n").trim();
  return { comments, threads, long: [{ ...page, text }] };
}

function oldestFirst(a: SubmittedReview, b: SubmittedReview): number {
  return Date.parse(a.updated_at) - Date.parse(b.updated_at);
}

function formatThreads(threads: Remarks["threads"]): string {
  return [...threads.values()].map(formatThread).join("\n\n");
}

export function formatChecks(checks: readonly FailingCheck[]): string {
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
