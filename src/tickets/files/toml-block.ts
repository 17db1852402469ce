/** The lines that open and close TOML front matter; `closing` is -1 if it never ends. */
export interface TomlBlock {
  opening: number;
  closing: number;
  fence: string;
}

/** Apart from toml.ts, so that the parser is loaded only for a file that needs it. */
export function tomlBlockOf(lines: readonly string[]): TomlBlock | null {
  const opening = lines.findIndex((line) => line.trim() !== "");
  const first = lines[opening]?.trim() ?? "";
  if (!/^(\+\+\+|---( ?toml)?)$/.test(first)) return null;
  const fence = first.slice(0, 3);
  const closing = lines.findIndex((line, index) => index > opening && line.trimEnd() === fence);
  if (first !== "---") return { opening, closing, fence };
  // Between plain dashes it is YAML or text, unless it starts as only TOML does.
  const content = lines.slice(opening + 1, Math.max(closing, 0)).find((line) => !/^\s*(#|$)/.test(line));
  return /^\s*[\w-]+\s*=\s*(["'[]|\d+\s*$)/.test(content ?? "") ? { opening, closing, fence } : null;
}
