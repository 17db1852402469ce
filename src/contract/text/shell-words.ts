/** Splits as a shell would, but expands nothing, and takes a lone quote for a letter. */
export function wordsOf(raw: string): string[] {
  const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
  const unquote = (_: string, double?: string, single?: string, escaped?: string): string =>
    double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? escaped ?? "";
  return (raw.match(new RegExp(`(?:${QUOTED.source}|\\S)+`, "gs")) ?? []).map((word) => word.replace(QUOTED, unquote));
}
