// Parses GitHub's Markdown, and edits the text by way of its syntax tree.

import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmTable } from "micromark-extension-gfm-table";

/** A node of the syntax tree, with the offsets at which it starts and ends in the text. */
export interface Span {
  node: Nodes;
  start: number;
  end: number;
}

export function normalizeText(markdown: string): string {
  return markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
}

/** Parses Markdown with footnotes and tables. They are the only two of GitHub's extensions that can hide text. */
export function parseMarkdown(text: string): Root {
  const mdastExtensions = [gfmFootnoteFromMarkdown(), gfmTableFromMarkdown()];
  return fromMarkdown(text, { extensions: [gfmFootnote(), gfmTable()], mdastExtensions });
}

export function spanOf(node: Nodes): Span {
  return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/**
 * Lists a node and all its descendants in the order of the text. It does not enter descendants that `skipChildren`
 * picks.
 */
export function spansIn(top: Nodes, skipChildren: (node: Nodes) => boolean = () => false): Span[] {
  const spans: Span[] = [];
  const pending = [top];
  for (let node = pending.pop(); node; node = pending.pop()) {
    spans.push(spanOf(node));
    if (!("children" in node)) continue;
    if (node === top || !skipChildren(node)) pending.push(...node.children.toReversed());
  }
  return spans;
}

export function textIn(node: Nodes): string {
  if ("children" in node) return node.children.map(textIn).join("");
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  return "";
}

export function isImage(node: Nodes): boolean {
  if (node.type === "html") return /<(img|video)\b/i.test(node.value);
  return node.type === "imageReference" || (node.type === "image" && node.url !== "");
}

/**
 * Replaces the text of each Markdown node with what `replacementFor` returns for it. If that returns null, the node
 * stays, and the nodes inside it can still be replaced.
 */
export function replaceSpans(
  text: string,
  spans: readonly Span[],
  replacementFor: (span: Span) => string | null,
): string {
  let result = "";
  let position = 0;
  for (const span of spans) {
    const isAlreadyReplaced = span.start < position;
    if (isAlreadyReplaced) continue;

    const replacement = replacementFor(span);
    if (replacement === null) continue;

    result += text.slice(position, span.start) + replacement;
    position = span.end;
  }
  return result + text.slice(position);
}
