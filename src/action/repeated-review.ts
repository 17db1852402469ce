import { type Host, triggerPhraseOf } from "../contract/host.js";
import { listReviewComments, listReviews } from "../github/pulls/reviews.js";
import { hasTriggerPhrase, reviewTriggerOf } from "../tickets/github/trigger.js";
import type { Triggered } from "./event-context.js";
import { annotate } from "./outputs.js";

/**
 * With `comment` off, warns if several events of one review ask for work. Only the status comment can tell their jobs
 * that one has done it. Choosing one event would not do, since the workflow's concurrency group may cancel that job.
 */
export async function warnIfReviewMayRepeat({ github, trigger }: Triggered, host: Host): Promise<void> {
  const id = reviewTriggerOf(trigger)?.review;
  if (id === undefined) return;

  const phrase = triggerPhraseOf(host);
  const comments = await listReviewComments(github, trigger.number);
  const reviews = await listReviews(github, trigger.number);
  const requests = [
    ...comments.filter((comment) => comment.pull_request_review_id === id && hasTriggerPhrase(comment.body, phrase)),
    ...reviews.filter(
      (review) => review.id === id && (review.state === "changes_requested" || hasTriggerPhrase(review.body, phrase)),
    ),
  ];
  if (requests.length < 2) return;

  annotate(
    "warning",
    `This review asks for work in several places, and each may start a job. With \`comment: false\` those jobs cannot tell that another has the review, so it may be worked on more than once. Ask only once in a review, or turn \`comment\` on.`,
  );
}
