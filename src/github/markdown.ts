import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmTable } from "micromark-extension-gfm-table";
import { withoutInvisible } from "../contract/text/invisible.js";
import { withoutSignatures } from "./images/attachment-urls.js";
import { HtmlImages, type PageImage } from "./images/html-images.js";

// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.

const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;

const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g;

interface Span {
  node: Nodes;
  start: number;
  end: number;
}

const withPlainLines = (markdown: string): string => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");

/** Of GitHub's extensions, these two can hide text. */
export function parse(text: string): Root {
  const mdastExtensions = [gfmFootnoteFromMarkdown(), gfmTableFromMarkdown()];
  return fromMarkdown(text, { extensions: [gfmFootnote(), gfmTable()], mdastExtensions });
}

export function spanOf(node: Nodes): Span {
  return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/** Every node, in the order of the text, but none inside one that `skips` names. */
export function spansIn(top: Nodes, skips: (node: Nodes) => boolean = () => false): Span[] {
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

/** The text without what the page does not show, and which whoever approved it has therefore not read. */
export function visibleText(markdown: string): string {
  return visiblePart(markdown).text;
}

/** That text, and its images. They are found in one pass, since taking text out can turn code or a link into an image. */
export function visiblePart(markdown: string): { text: string; images: PageImage[] } {
  const text = withPlainLines(markdown);
  const root = parse(text);
  const unshown = unshownIn(root);
  const spans = spansIn(root);
  const addresses = new Map(
    spans.flatMap(({ node }) =>
      node.type === "definition" && !unshown.has(node) ? [[node.identifier, node.url]] : [],
    ),
  );
  const images: PageImage[] = [];
  const htmlImages = new HtmlImages();
  let isInComment = false;

  const change = ({ node, end }: Span, source: string): string | null => {
    if (unshown.has(node)) return node.type === "tableCell" ? "|" : "";
    if (node.type === "html") {
      if (/^<a\s[^>]*>$/i.test(source) && (source + text.slice(end, end + 1000)).search(EMPTY_ANCHOR) === 0)
        return "<a>";
      const opening = isInComment ? "<!--" : "";
      const html = opening + source;
      isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
      // The node's value lacks the signs of a quotation, which would end a tag that has several lines.
      images.push(...htmlImages.in((opening + node.value).replace(HTML_COMMENT, "")));
      return visibleHtml(html.replace(HTML_COMMENT, ""));
    }
    if (isInComment) return "children" in node && node.type !== "link" ? null : "";
    if (node.type === "definition") return `[${node.label}]: ${node.url}`;
    if (node.type === "image" || node.type === "imageReference") {
      const url = node.type === "image" ? node.url : addresses.get(node.identifier);
      if (url) images.push({ url, isSeen: !htmlImages.isInFallback });
      return node.type === "image" ? `![](${node.url})` : `![][${node.label}]`;
    }
    if (node.type === "link" && node.title) {
      const parts = spansIn(node).map((part) =>
        isImage(part.node)
          ? change(part, text.slice(part.start, part.end))
          : "children" in part.node
            ? ""
            : textIn(part.node),
      );
      return `[${parts.join("")}](${node.url})`;
    }
    if (node.type === "code" && node.meta) return source.replace(/^([`~]+ *\S+).*/, "$1");
    return node.type === "text" ? source.replace(/&(?:#(x[\da-f]+|\d+)|zwn?j);/gi, decodedIfInvisible) : null;
  };
  return { text: withoutSignatures(withoutInvisible(rewrite(text, spans, change))).trim(), images };
}

export function textIn(node: Nodes): string {
  if ("children" in node) return node.children.map(textIn).join("");
  return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}

function visibleHtml(html: string): string {
  const address = (attributes: string): string => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
  return html
    .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`)
    .replace(EMPTY_ANCHOR, "");
}

/** Whether an invisible character stays depends on its neighbours, so it is judged with the rest of the text. */
function decodedIfInvisible(entity: string, digits: string | undefined): string {
  const point = digits ? Number(`0${digits}`) : /n/i.test(entity) ? 0x200c : 0x200d;
  const character = point <= 0x10ffff ? String.fromCodePoint(point) : entity;
  return withoutInvisible(character) === "" ? character : entity;
}

/** What a writer says for themselves: not in a quotation, in code or in HTML. */
export function proseOf(markdown: string): string {
  const text = withPlainLines(markdown);
  return rewrite(text, spansIn(parse(text)), ({ node }) =>
    ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null,
  );
}

export function proseLines(markdown: string): string[] {
  return proseOf(markdown)
    .split("\n")
    .map((line) => line.trim());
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
