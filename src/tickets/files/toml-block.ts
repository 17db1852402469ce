// This file is separate from toml.ts, so that the TOML parser is loaded only when a ticket needs it.

const OPENING_FENCE = /^(\+\+\+|---( ?toml)?)$/;
const BLANK_OR_COMMENT = /^\s*(#|$)/;
const TOML_ASSIGNMENT = /^\s*[\w-]+\s*=\s*(["'[]|\d+\s*$)/;

/** The indexes of the lines that open and close TOML front matter. `closing` is -1 if the block is never closed. */
export interface TomlBlock {
  opening: number;
  closing: number;
  fence: string;
}

export function findTomlBlock(lines: readonly string[]): TomlBlock | null {
  const opening = lines.findIndex((line) => line.trim() !== "");
  const firstLine = lines[opening]?.trim() ?? "";
  if (!OPENING_FENCE.test(firstLine)) return null;

  const fence = firstLine.slice(0, 3);
  const closing = lines.findIndex((line, index) => index > opening && line.trimEnd() === fence);
  const block = { opening, closing, fence };
  if (firstLine !== "---") return block;

  // A block between plain dashes is usually YAML. It counts as TOML only if it starts with `key = value`.
  const content = lines.slice(opening + 1, Math.max(closing, 0));
  const firstEntry = content.find((line) => !BLANK_OR_COMMENT.test(line)) ?? "";
  return TOML_ASSIGNMENT.test(firstEntry) ? block : null;
}
