import { escapeCommitDirectives, withoutMentions, ZERO_WIDTH_SPACE } from "../contract/text/foreign-text.js";
import { oneLine } from "../contract/wording.js";

const SPECIAL_CHARACTER = /[&<>|\\`*_[\]~!$#@]/g;
export const BLOCK_SEPARATOR = "\n\n";

/** A paragraph, heading, table or the like. An empty or missing block is left out when blocks are joined. */
export type Block = string | null | undefined;

/** Escapes text for a heading or a table cell, so that Markdown shows it exactly as it is. */
export function escapeMarkdown(text: string): string {
  // Writing `@` as an HTML entity does not stop GitHub from notifying the user, so mentions are broken up as well.
  const safe = withoutMentions(oneLine(text));
  return safe.replace(SPECIAL_CHARACTER, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Formats untrusted text as inline code that cannot mention a user or close an issue. Unlike `escapeMarkdown`, it uses
 * no HTML entities, so the text stays readable if it ends up in a commit message.
 */
export function inlineCode(text: string): string {
  const safe = withoutMentions(escapeCommitDirectives(oneLine(text))).replace(/<(?=!--)/g, `<${ZERO_WIDTH_SPACE}`);

  const backtickRuns = safe.match(/`+/g) ?? [];
  const longestRun = backtickRuns.reduce((longest, run) => Math.max(longest, run.length), 0);
  if (longestRun === 0) return `\`${safe}\``;

  const fence = "`".repeat(longestRun + 1);
  return `${fence} ${safe} ${fence}`;
}

/** Formats a Markdown table. The first row is its header. */
export function table(rows: readonly (readonly string[])[]): string {
  const [header = [], ...body] = rows;
  const divider = header.map(() => "---");

  const lines = [header, divider, ...body].map((cells) => `| ${cells.join(" | ")} |`);
  return lines.join("\n");
}

export function joinBlocks(blocks: readonly Block[]): string {
  return blocks.filter(Boolean).join(BLOCK_SEPARATOR);
}

/**
 * Joins the blocks that fit in `maxBytes`, and ends with `omissionNote` if any did not fit.
 * A block is kept or dropped whole, so that no code block or table is cut in the middle.
 */
export function joinBlocksWithin(blocks: readonly Block[], maxBytes: number, omissionNote: string): string {
  const kept: string[] = [];
  let remaining = maxBytes - Buffer.byteLength(`${BLOCK_SEPARATOR}${omissionNote}\n`);
  let hasDropped = false;

  for (const block of blocks) {
    if (!block) continue;

    const size = Buffer.byteLength(block) + BLOCK_SEPARATOR.length;
    if (size > remaining) {
      hasDropped = true;
    } else {
      kept.push(block);
      remaining -= size;
    }
  }

  if (hasDropped) kept.push(omissionNote);
  return `${kept.join(BLOCK_SEPARATOR)}\n`;
}
