import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmTable } from "micromark-extension-gfm-table";

// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]/gu;

const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;

interface Span {
  node: Nodes;
  start: number;
  end: number;
}

const withPlainLines = (markdown: string): string => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");

/** Of GitHub's extensions, these two can hide text. */
function parse(text: string): Root {
  const mdastExtensions = [gfmFootnoteFromMarkdown(), gfmTableFromMarkdown()];
  return fromMarkdown(text, { extensions: [gfmFootnote(), gfmTable()], mdastExtensions });
}

function spanOf(node: Nodes): Span {
  return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/** Every node, in the order of the text, but none inside one that `skips` names. */
function spansIn(top: Nodes, skips: (node: Nodes) => boolean = () => false): Span[] {
  const spans: Span[] = [];
  const pending = [top];
  for (let node = pending.pop(); node; node = pending.pop()) {
    spans.push(spanOf(node));
    if ("children" in node && (node === top || !skips(node))) pending.push(...node.children.toReversed());
  }
  return spans;
}

/** What the page leaves out whole: a table's excess cells, links with no text, and definitions that nothing shown uses. */
function unshownIn(root: Root): Set<Nodes> {
  const all = spansIn(root).map(({ node }) => node);
  const unshown = new Set<Nodes>();
  const definitions = new Map<string, Nodes>();
  for (const node of all) {
    if (node.type === "table") {
      const width = node.children[0]?.children.length;
      for (const cell of node.children.flatMap((row) => row.children.slice(width))) unshown.add(cell);
    } else if (node.type === "link" || node.type === "linkReference") {
      const hasImage = spansIn(node).some((inner) => isImage(inner.node));
      if (!hasImage && !withoutInvisible(textIn(node)).replaceAll("\u2800", "").trim()) unshown.add(node);
    } else if (node.type === "definition" || node.type === "footnoteDefinition") {
      unshown.add(node);
      if (!definitions.has(labelOf(node))) definitions.set(labelOf(node), node);
    }
  }
  const shown: Nodes[] = [root];
  for (const part of shown) {
    for (const { node } of spansIn(part, (inner) => unshown.has(inner))) {
      const used =
        "identifier" in node && /Reference$/.test(node.type) && !unshown.has(node) && definitions.get(labelOf(node));
      if (used && unshown.delete(used)) shown.push(used);
    }
  }
  return unshown;
}

function isImage(node: Nodes): boolean {
  if (node.type === "html") return /<(img|video)\b/i.test(node.value);
  return node.type === "imageReference" || (node.type === "image" && node.url !== "");
}

function labelOf({ type, identifier }: { type: string; identifier: string }): string {
  return `${type.startsWith("footnote")} ${identifier}`;
}

/** Puts other text in place of some nodes. */
function rewrite(text: string, spans: readonly Span[], change: (span: Span, source: string) => string | null): string {
  let [result, position] = ["", 0];
  for (const span of spans) {
    const other = span.start < position ? null : change(span, text.slice(span.start, span.end));
    if (other === null) continue;
    result += text.slice(position, span.start) + other;
    position = span.end;
  }
  return result + text.slice(position);
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, "");
}

/** The text without what the page does not show, and which whoever approved it has therefore not read. */
export function visibleText(markdown: string): string {
  const text = withPlainLines(markdown);
  const root = parse(text);
  const unshown = unshownIn(root);
  let isInComment = false;
  const shown = rewrite(text, spansIn(root), ({ node, end }, source) => {
    if (unshown.has(node)) return node.type === "tableCell" ? "|" : "";
    if (node.type === "html") {
      if (/^<a\s[^>]*>$/i.test(source) && (source + text.slice(end, end + 1000)).search(EMPTY_ANCHOR) === 0)
        return "<a>";
      const html = (isInComment ? "<!--" : "") + source;
      isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
      return visibleHtml(html);
    }
    if (isInComment) return "children" in node && node.type !== "link" ? null : "";
    if (node.type === "definition") return `[${node.label}]: ${node.url}`;
    if (node.type === "image") return `![](${node.url})`;
    if (node.type === "imageReference") return `![][${node.label}]`;
    if (node.type === "link" && node.title) return `[${textIn(node)}](${node.url})`;
    if (node.type === "code" && node.meta) return source.replace(/^([`~]+ *\S+).*/, "$1");
    return node.type === "text" ? source.replace(/&#(x[\da-f]+|\d+);/gi, visibleEntity) : null;
  });
  return withoutInvisible(shown).trim();
}

function textIn(node: Nodes): string {
  if ("children" in node) return node.children.map(textIn).join("");
  return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}

function visibleHtml(html: string): string {
  const address = (attributes: string): string => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
  return html
    .replace(/<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g, "")
    .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`)
    .replace(EMPTY_ANCHOR, "");
}

function visibleEntity(entity: string, digits: string): string {
  const point = Number(`0${digits}`);
  return point <= 0x10ffff && withoutInvisible(String.fromCodePoint(point)) === "" ? "" : entity;
}

/** The lines in which a writer speaks for themselves: not in a quotation, in code or in HTML. */
export function proseLines(markdown: string): string[] {
  const text = withPlainLines(markdown);
  const prose = rewrite(text, spansIn(parse(text)), ({ node }) =>
    ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null,
  );
  return prose.split("\n").map((line) => line.trim());
}

/** The text cut into its top-level blocks of code and what lies between them. */
export function splitAtCode(markdown: string): ({ prose: string } | { code: string; language: string })[] {
  const text = withPlainLines(markdown);
  const parts: ReturnType<typeof splitAtCode> = [];
  let position = 0;
  for (const { node, start, end } of parse(text).children.map(spanOf)) {
    if (node.type !== "code") continue;
    parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
    position = end;
  }
  return [...parts, { prose: text.slice(position) }];
}
