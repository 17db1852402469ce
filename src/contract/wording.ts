import { closest, distance } from "fastest-levenshtein";

const MiB = 2 ** 20;
const GiB = 2 ** 30;

// Cutting a string can split a surrogate pair, and half of a pair cannot be encoded as UTF-8.
const HALF_PAIR_AT_END = /[\uD800-\uDBFF]$/;
const HALF_PAIR_AT_START = /^[\uDC00-\uDFFF]/;

const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;

/** Returns " Did you mean X?" if the given name looks like a typo for a known name, and "" otherwise. */
export function typoSuggestion(given: string, known: readonly string[]): string {
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = closest(given.toLowerCase(), lowered);

  const isTypo = distance(given.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
  if (!isTypo) return "";
  return ` Did you mean ${known[lowered.indexOf(nearest)]}?`;
}

/** Joins items for a message, and shortens a long list: "a, b, c and 4 more". */
export function formatList(items: readonly string[], maxItems = 10): string {
  const shown = items.slice(0, maxItems).join(", ");
  if (items.length <= maxItems) return shown;
  return `${shown} and ${items.length - maxItems} more`;
}

/** Writes a count with its noun: "1 file" or "2 files". */
export function formatCount(count: number, noun: string): string {
  const ending = count === 1 ? "" : "s";
  return `${count} ${noun}${ending}`;
}

/** Shortens text to at most `maxLength` characters, ending in an ellipsis if anything was cut. */
export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;

  const start = text.slice(0, maxLength - 1).replace(HALF_PAIR_AT_END, "");
  return `${start}…`;
}

/** Returns at most the last `maxLength` characters of the text. */
export function lastCharacters(text: string, maxLength: number): string {
  return text.slice(-maxLength).replace(HALF_PAIR_AT_START, "");
}

/** Replaces each run of white space and control characters with one space. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Formats a length of time: "1.5s", "2m" or "2m30s". */
export function formatDuration(ms: number): string {
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))}s`;

  const totalSeconds = Math.round(ms / 1000);
  const minutes = Math.floor(totalSeconds / 60);
  const seconds = totalSeconds % 60;
  if (!seconds) return `${minutes}m`;
  return `${minutes}m${seconds}s`;
}

/** Formats a size: "512MB" or "1.5GB". */
export function formatBytes(bytes: number): string {
  if (bytes < GiB) return `${Math.ceil(bytes / MiB)}MB`;
  return `${Number((bytes / GiB).toFixed(2))}GB`;
}

/** Formats a cost, with a third decimal for amounts under ten cents. */
export function formatCost(usd: number | null): string {
  if (usd === null) return "unknown cost";

  const decimals = usd > 0 && usd < 0.1 ? 3 : 2;
  return `$${usd.toFixed(decimals)}`;
}

/** Quotes text, if it needs quotes, so that a POSIX shell reads it as one word. */
export function shellQuote(text: string): string {
  if (NEEDS_NO_QUOTES.test(text)) return text;
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * Wraps text in a Markdown code block. The fence is longer than any run of backticks in the text, so the text cannot
 * close it.
 */
export function fencedCodeBlock(text: string, language = ""): string {
  const backtickRuns = text.match(/`+/g) ?? [];
  const longestRun = backtickRuns.reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Writes one UTF-16 code unit as a JSON escape, such as `\u003c` for "<". */
export function unicodeEscape(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  return `\\u${hex.padStart(4, "0")}`;
}
