// A title or a summary comes from a ticket's author or from an agent, and must stay text on GitHub.

/** Unseen, and enough to keep the characters on its two sides from meaning anything together. */
export const BREAK = "\u200b";

const CLOSING =
  /(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_~:]*\s+)(?=[\s*_~:[(<\\]*(?:(?:[\w.-]+\/[\w.-]+)?\\?#\d|GH-\d|https?:\S+\/(?:issues|pull)\/\d))/gi;

/** Trailers, in which git allows blanks before the colon, and the scissors line, below which it ignores a message. */
const ACTIVE_LINE = /^([^\S\n]*)(?=(?:Offshoot-\w+|[\w-]+-by|skip-checks)[ \t]*:|\S -+ >8 -+$)/gim;

/** Keeps text from acting in a commit message, which a pull request's title and body may become too. */
export function disarmed(text: string): string {
  // Normalised first, and never again: taking a character out afterwards could put a trailer at the start of a line.
  const plain = text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();
  return plain
    .replace(ACTIVE_LINE, "$1> ")
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)")
    .replace(CLOSING, "$1issue ");
}

export function withoutMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@(?=[\w\\])/gi, `@${BREAK}`);
}

/** For a commit message or a title. It is no patch for `git am` either. */
export function asText(text: string): string {
  const quiet = disarmed(text).replace(/(?<=^|\s)`[^`\n]+`|[^`]+/g, (part) =>
    part.startsWith("`") ? part : withoutMentions(part),
  );
  return quiet.replace(/^([ \t]*)(---(?=\s|$)|diff -|Index: )/gim, "$1> $2");
}
