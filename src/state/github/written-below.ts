import type { GitHub } from "../../github/client.js";
import type { IssueOrPull } from "../../github/comments.js";
import { isBot } from "../../github/people.js";
import { listReviewComments, listReviews } from "../../github/pulls/reviews.js";
import type { Comment } from "../../github/schemas.js";
import { startsWithMarker } from "./markers.js";

/**
 * Whether a person has commented, reviewed or replied in a thread since `comment` was posted. `comments` are all those
 * on the page, oldest first.
 */
export async function hasPersonWrittenBelow(
  github: GitHub,
  page: IssueOrPull,
  comment: Comment,
  comments: readonly Comment[],
): Promise<boolean> {
  if (comments.slice(comments.indexOf(comment) + 1).some(isByPerson)) return true;
  if (!page.isPull) return false;

  const isLater = (time?: string | null): boolean => Date.parse(time ?? "") > Date.parse(comment.created_at);

  // GitHub wraps each reply in a thread in an empty review, so such a review counts only through its comments.
  const reviews = await listReviews(github, page.number);
  const laterReviews = reviews.filter((review) => isByPerson(review) && isLater(review.submitted_at));
  if (laterReviews.some(({ body, state }) => body !== "" || state !== "commented")) return true;

  // An inline comment may have been drafted long before its review was submitted.
  const inline = await listReviewComments(github, page.number);
  return inline
    .filter(isByPerson)
    .some((each) => isLater(each.created_at) || laterReviews.some(({ id }) => id === each.pull_request_review_id));
}

/** With a personal token, Offshoot writes under a person's name. Its marker tells its comments from that person's. */
function isByPerson({ user, body }: Pick<Comment, "user" | "body">): boolean {
  return !isBot(user) && !startsWithMarker(body);
}
