import { basename } from "node:path";

// Matches a checkbox in a list, a heading or a table cell. It does not match spec-kit's tags, such as [P], or a link
// called x.
const CHECKBOX = /(?:^[\s>]*(?:[-*+]|\d+[.)]|#+)|\|)\s*\[(x(?!\]\()|[\s~/-]?)\]/gi;
const OPENING_FENCE = /^(`{3,}(?!.*`)|~{3,})/;
const ONLY_FENCE_CHARACTERS = /^[`~]+$/;
const COMMENT_END = "-->";

export function isTasksFile(path: string): boolean {
  return /^tasks\.(md|markdown)$/i.test(basename(path));
}

/**
 * Says whether the text has checkboxes and all are ticked. Kiro's marks for started work, `[-]` and `[~]`, are not
 * ticks.
 */
export function isAllTicked(markdown: string): boolean {
  const checkboxes = proseLines(markdown).flatMap((line) => [...line.matchAll(CHECKBOX)]);
  return checkboxes.length > 0 && checkboxes.every(([, mark]) => mark?.toLowerCase() === "x");
}

/**
 * Lists the lines that are outside code blocks and HTML comments. The lines of a block that is never closed are listed
 * too, since they could hold unfinished tasks.
 */
function proseLines(markdown: string): string[] {
  const prose: string[] = [];
  let linesInBlock: string[] = [];
  let closingMarker: string | null = null;

  for (const line of markdown.split("\n")) {
    if (closingMarker === null) {
      closingMarker = closingMarkerFor(line.trim());
      if (closingMarker === null) prose.push(line);
    } else if (closesBlock(line.trim(), closingMarker)) {
      closingMarker = null;
      linesInBlock = [];
    } else {
      linesInBlock.push(line);
    }
  }
  return prose.concat(linesInBlock);
}

/** If the line opens a code block or an HTML comment, returns the text that will close it. */
function closingMarkerFor(line: string): string | null {
  const fence = OPENING_FENCE.exec(line)?.[0];
  if (fence) return fence;
  if (line.startsWith("<!--") && !line.includes(COMMENT_END)) return COMMENT_END;
  return null;
}

function closesBlock(line: string, closingMarker: string): boolean {
  if (closingMarker === COMMENT_END) return line.includes(COMMENT_END);
  return line.startsWith(closingMarker) && ONLY_FENCE_CHARACTERS.test(line);
}
