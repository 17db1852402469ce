import { commentsToRemember } from "../../contract/text-version.js";
import { shortSha256 } from "../../contract/ticket.js";
import { visibleText } from "../../github/markdown.js";
import type { Comment } from "../../github/schemas.js";

const HASH_LENGTH = 6;

/** Hashes the visible text of each comment, by which a later run tells whether a comment is new or was edited. */
export function commentHashes(comments: readonly Pick<Comment, "id" | "body">[]): string[] {
  const hashes: string[] = [];
  for (const { id, body } of comments) {
    const text = visibleText(body);
    if (text) hashes.push(shortSha256(`${id} ${text}`, HASH_LENGTH));
  }
  return commentsToRemember(hashes);
}
