import { closest, distance } from "fastest-levenshtein";

/** " Did you mean X?" when one of the known names is near enough to be a typo, else nothing. */
export function suggestion(given: string, known: readonly string[]): string {
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = closest(given.toLowerCase(), lowered);
  const isSlip = distance(given.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
  return isSlip ? ` Did you mean ${known[lowered.indexOf(nearest)]}?` : "";
}

/** "a, b, c and 4 more" */
export function listed(items: readonly string[], most = 10): string {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  // Half of a surrogate pair cannot be encoded.
  return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** The end of the text, which does not start with half of a surrogate pair. */
export function lastPart(text: string, most: number): string {
  return text.slice(-most).replace(/^[\uDC00-\uDFFF]/, "");
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function duration(ms: number): string {
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
}

export function byteSize(bytes: number): string {
  return bytes < 2 ** 30 ? `${Math.ceil(bytes / 2 ** 20)}MB` : `${Number((bytes / 2 ** 30).toFixed(2))}GB`;
}

export function dollars(usd: number | null): string {
  return usd === null ? "unknown cost" : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}

/** One word for a POSIX shell, in a command that a person is meant to paste. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A Markdown code block that nothing in the text can close. */
export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
