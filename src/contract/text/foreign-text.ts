// A title or a summary comes from a ticket's author or from an agent, so it is not trusted. These functions keep such
// text from having any effect in git or on GitHub, such as closing an issue, skipping CI or notifying a person.

/** A zero-width space. It cannot be seen, but it breaks up syntax such as an @mention. */
export const ZERO_WIDTH_SPACE = "\u200b";

/** Matches the keyword in "fixes #12" and the like, which would make GitHub close that issue. */
const CLOSING_KEYWORD =
  /(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_~:]*\s+)(?=[\s*_~:[(<\\]*(?:(?:[\w.-]+\/[\w.-]+)?\\?#\d|GH-\d|https?:\S+\/(?:issues|pull)\/\d))/gi;

/**
 * Matches the start of a line that git acts on in a commit message: a trailer, which may have blanks before its colon,
 * or the scissors line, below which git ignores the message.
 */
const TRAILER_OR_SCISSORS = /^([^\S\n]*)(?=(?:Offshoot-\w+|[\w-]+-by|skip-checks)[ \t]*:|\S -+ >8 -+$)/gim;

const SKIP_CI = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]/gu;
const MENTION = /(?<![a-z\d])@(?=[\w\\])/gi;
const CODE_SPAN_OR_PROSE = /(?<=^|\s)`[^`\n]+`|[^`]+/g;

/** Matches a line that `git am` would take for the start of a patch. */
const PATCH_START = /^([ \t]*)(---(?=\s|$)|diff -|Index: )/gim;

/**
 * Rewrites text so that it cannot add a trailer, skip CI or close an issue from a commit message.
 * A pull request's title and body need this too, since a merge may turn them into a commit message.
 */
export function escapeCommitDirectives(text: string): string {
  // Control characters are removed first. Otherwise one could hide a trailer, such as `Co-authored-by:`, from the
  // escaping below, and removing it afterwards would make that trailer work.
  const normalised = text.replace(LINE_BREAK, "\n").replace(CONTROL_CHARACTER, "").trim();

  return normalised.replace(TRAILER_OR_SCISSORS, "$1> ").replace(SKIP_CI, "($1)").replace(CLOSING_KEYWORD, "$1issue ");
}

/** Breaks up each @mention, so that GitHub notifies nobody. */
export function withoutMentions(text: string): string {
  return text.replace(MENTION, `@${ZERO_WIDTH_SPACE}`);
}

/**
 * Makes untrusted text safe for a commit message or a title. The result cannot add a git trailer, close an issue, skip
 * CI, notify a person or be applied as a patch.
 */
export function sanitizeCommitText(text: string): string {
  const escaped = escapeCommitDirectives(text).replace(CODE_SPAN_OR_PROSE, (part) => {
    const isCodeSpan = part.startsWith("`");
    return isCodeSpan ? part : withoutMentions(part);
  });
  return escaped.replace(PATCH_START, "$1> $2");
}
