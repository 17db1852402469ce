/** Matches text in double quotes, text in single quotes, or one character after a backslash. */
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, "gs");

/**
 * Splits a command line into words as a shell would, but expands nothing. An unmatched quote is an ordinary character.
 */
export function splitShellWords(raw: string): string[] {
  const words = raw.match(WORD) ?? [];
  return words.map((word) => word.replace(QUOTED, unquote));
}

function unquote(_match: string, doubleQuoted?: string, singleQuoted?: string, escaped?: string): string {
  if (doubleQuoted !== undefined) return doubleQuoted.replace(/\\(["\\$`])/g, "$1");
  return singleQuoted ?? escaped ?? "";
}
