import { basename } from "node:path";

// People also put boxes in headings and tables. spec-kit's tags, such as [P], and a link called x are not boxes.
const BOX = /(?:^[\s>]*(?:[-*+]|\d+[.)]|#+)|\|)\s*\[(x(?!\]\()|[\s~/-]?)\]/gi;

export function isTasksFile(path: string): boolean {
  return /^tasks\.(md|markdown)$/i.test(basename(path));
}

/** Whether the text has boxes, and each is ticked. Kiro's `[-]` and `[~]`, for work that has begun, are not. */
export function isAllTicked(markdown: string): boolean {
  const signs = proseLines(markdown).flatMap((line) => [...line.matchAll(BOX)].map(([, sign]) => sign));
  return signs.length > 0 && signs.every((sign) => sign?.toLowerCase() === "x");
}

/** The lines outside code blocks and comments. One that never ends hides nothing, since it could hide open work. */
function proseLines(markdown: string): string[] {
  const prose: string[] = [];
  let hidden: string[] = [];
  let end: string | null = null;
  for (const line of markdown.split("\n")) {
    const text = line.trim();
    if (end === null) {
      end =
        /^(`{3,}(?!.*`)|~{3,})/.exec(text)?.[0] ?? (text.startsWith("<!--") && !text.includes("-->") ? "-->" : null);
      if (end === null) prose.push(line);
    } else if (end === "-->" ? text.includes(end) : text.startsWith(end) && /^[`~]+$/.test(text)) {
      [end, hidden] = [null, []];
    } else hidden.push(line);
  }
  return prose.concat(hidden);
}
