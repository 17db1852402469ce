import { commentsToRemember } from "../../contract/text/text-version.js";
import { shortSha256 } from "../../contract/ticket.js";
import { visibleText } from "../../github/markdown.js";
import type { Comment, Issue } from "../../github/schemas.js";

const HASH_LENGTH = 6;
const DIGEST_LENGTH = 16;

/** Hashes the visible text of each comment, by which a later run tells whether a comment is new or was edited. */
export function commentHashes(comments: readonly Pick<Comment, "id" | "body">[]): string[] {
  const hashes: string[] = [];
  for (const { id, body } of comments) {
    const text = visibleText(body);
    if (text) hashes.push(shortSha256(`${id} ${text}`, HASH_LENGTH));
  }
  return commentsToRemember(hashes);
}

/** Identifies an approved comment. The hashes above are so short that its author could find another text for one. */
export function commentDigest({ id, body }: Pick<Comment, "id" | "body">): string {
  return shortSha256(`${id} ${body}`, DIGEST_LENGTH);
}

/** Lists the digests of an issue's author's comments, by which a follow-up knows which of them were approved. */
export function authorCommentDigests({ user }: Issue, comments: readonly Comment[]): string[] | undefined {
  const digests = comments.filter((comment) => comment.user.login === user.login).map(commentDigest);
  return digests.length > 0 ? commentsToRemember(digests) : undefined;
}
