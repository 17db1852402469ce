import { digest, type Ticket } from "./ticket.js";

/**
 * Tells apart two tickets that have one id: a digest each of its path, its title and its text.
 * `path` is that of its file in the repository, if it has one there.
 */
export function originOf({ title, body, file, source, sharedFile }: Ticket, path: string | null): string {
  // A heading repeats the title, and agents tick a ticket's boxes as they work.
  const text =
    body
      .replace(/^#+ .*/, "")
      .replace(/\[x\]/gi, "[ ]")
      .trim() || title;
  const location = path ?? file ?? source;
  return [
    // Taskmaster numbers each new list from 1, in the same file, so the path alone proves nothing.
    sharedFile === "taskmaster" ? `${location}\n${title}` : location,
    // Kiro gives every tasks.md this title.
    title === "Implementation Plan" ? text : title,
    text,
  ]
    .map((part) => digest(part, 8))
    .join(" ");
}

/** A ticket may be moved, renamed or rewritten, but not all three at once. What names no origin could be any ticket. */
export function isSameTicket(origin: string | null | undefined, other: string | null | undefined): boolean {
  if (!origin || !other) return true;
  const parts = other.split(" ");
  return origin.split(" ").some((part, index) => part === parts[index]);
}

/** Whether only the title is left to say that it is the same ticket, and that may be as common as "Tasks". */
export function sharesOnlyTitle(origin: string | undefined, other: string | null): boolean {
  const parts = other?.split(" ") ?? [];
  return origin?.split(" ").every((part, index) => (part === parts[index]) === (index === 1)) ?? false;
}

export function hasSameWords(origin: string, other: string): boolean {
  const withoutPath = (text: string): string => text.slice(text.indexOf(" "));
  return withoutPath(origin) === withoutPath(other);
}
