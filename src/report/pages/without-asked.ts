import { normalizeText, parseMarkdown, spanOf, textIn } from "../../github/markdown-tree.js";

export const ASKED_HEADING = "Asked";

/**
 * Removes the section on what was asked from a body that Offshoot wrote, before an agent reads that body. The agent
 * gets the task and the feedback as they are now, and the copy may have a comment that was since resolved or deleted.
 */
export function withoutAsked(body: string): string {
  const text = normalizeText(body);
  const blocks = parseMarkdown(text).children.map(spanOf);

  const first = blocks.findIndex(({ node }, index) => {
    const followsMarker = blocks[index - 1]?.node.type === "html";
    return followsMarker && node.type === "heading" && textIn(node) === ASKED_HEADING;
  });
  if (first < 0) return text;

  // The last hidden comment of Offshoot's part ends the section, if no other section follows.
  const next = blocks.slice(first + 1).find(({ node }) => {
    return node.type === "heading" || (node.type === "html" && node.value.startsWith("<!--"));
  });
  return text.slice(0, blocks[first]?.start) + text.slice(next?.start ?? text.length);
}
