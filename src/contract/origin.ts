// A ticket's origin is a fingerprint that tells apart two different tickets with the same id.
// It consists of three hashes, separated by spaces: of the ticket's path, of its title and of its text.

import { shortSha256, type Ticket } from "./ticket.js";

const HASH_LENGTH = 8;
const TITLE_INDEX = 1;

/** Kiro, a planning tool, gives every tasks.md this title, so the title cannot tell such tickets apart. */
const KIRO_TITLE = "Implementation Plan";

/**
 * Computes the fingerprint that tells a ticket from another with the same id: hashes of its path, title and text.
 * `path` is the ticket's file in the repository, or null if it has none there.
 */
export function originOf({ title, body, file, source, sharedFile }: Ticket, path: string | null): string {
  // The heading and the state of checkboxes are ignored: the heading repeats the title, and agents tick boxes as they
  // work.
  const withoutHeading = body.replace(/^#+ .*/, "");
  const text = withoutHeading.replace(/\[x\]/gi, "[ ]").trim() || title;

  // The tracker Taskmaster reuses the ids 1, 2, 3 for each new list of tasks in the same file. The file's path alone
  // would make those look like the same ticket, so the title is hashed with it.
  const location = path ?? file ?? source;
  const pathPart = sharedFile === "taskmaster" ? `${location}\n${title}` : location;
  const titlePart = title === KIRO_TITLE ? text : title;

  return [pathPart, titlePart, text].map((part) => shortSha256(part, HASH_LENGTH)).join(" ");
}

/**
 * Whether two fingerprints are of the same ticket, which they are if the path, the title or the text is unchanged. A
 * missing fingerprint matches any ticket.
 */
export function isSameTicket(origin: string | null | undefined, other: string | null | undefined): boolean {
  if (!origin || !other) return true;

  const otherHashes = other.split(" ");
  return origin.split(" ").some((hash, index) => hash === otherHashes[index]);
}

/**
 * Whether two tickets' fingerprints have the same title, but a different path and text. That is a weak match, since a
 * title may be as common as "Tasks".
 */
export function sharesOnlyTitle(origin: string | undefined, other: string | null): boolean {
  if (origin === undefined) return false;

  const otherHashes = other?.split(" ") ?? [];
  return origin.split(" ").every((hash, index) => {
    const isSame = hash === otherHashes[index];
    return index === TITLE_INDEX ? isSame : !isSame;
  });
}

/** Whether two tickets' fingerprints have the same title and the same text, whatever their paths. */
export function hasSameTitleAndText(origin: string, other: string): boolean {
  const withoutPath = (text: string): string => text.slice(text.indexOf(" "));
  return withoutPath(origin) === withoutPath(other);
}
