// Works out what a reader sees of a Markdown text on GitHub. Hidden text could give the agent orders that nobody
// approved. This takes a real parser, because text that looks hidden is visible if it is inside code.

import type { Html, Link, Nodes } from "mdast";
import { withoutInvisible } from "../contract/text/invisible.js";
import { findHiddenNodes } from "./hidden-nodes.js";
import { withoutSignatures } from "./images/attachment-urls.js";
import { HtmlImageScanner, type PageImage } from "./images/html-images.js";
import {
  isImage,
  normalizeText,
  parseMarkdown,
  replaceSpans,
  type Span,
  spanOf,
  spansIn,
  textIn,
} from "./markdown-tree.js";

const OPENING_ANCHOR = /^<a\s[^>]*>$/i;
const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;
const EMPTY_ANCHOR_LOOKAHEAD = 1000;
/**
 * Matches HTML that a browser treats as a comment, even if it is never closed: `<!-- -->`, `<? ?>`, CDATA and `<! >`.
 */
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g;
const TAG_WITH_ATTRIBUTES = /(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const URL_ATTRIBUTE = /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i;
/** Captures a code block's fence and language. GitHub does not show the rest of that line. */
const FENCE_LINE = /^([`~]+ *\S+).*/;
const NUMERIC_OR_JOINER_ENTITY = /&(?:#(x[\da-f]+|\d+)|zwn?j);/gi;

const ZERO_WIDTH_NON_JOINER = 0x200c;
const ZERO_WIDTH_JOINER = 0x200d;
const MAX_CODE_POINT = 0x10ffff;

const NON_PROSE_NODES = ["blockquote", "code", "inlineCode", "html"];

/**
 * Removes from a Markdown text all that GitHub does not show, since the person who approved the text never read that.
 */
export function visibleText(markdown: string): string {
  return visiblePart(markdown).text;
}

/**
 * Returns the visible text of some Markdown, and its images. Both come from one pass over the original, because
 * removing hidden text can turn code or a link into an image that the page never showed.
 */
export function visiblePart(markdown: string): { text: string; images: PageImage[] } {
  const text = normalizeText(markdown);
  const root = parseMarkdown(text);
  const spans = spansIn(root);

  const filter = new HiddenTextFilter(text, spans, findHiddenNodes(root));
  const filtered = replaceSpans(text, spans, (span) => filter.replacementFor(span));
  return { text: withoutSignatures(withoutInvisible(filtered)).trim(), images: filter.images };
}

/**
 * Removes from each node of a Markdown text whatever GitHub would not show, and collects the text's images. Pass it the
 * nodes in the order of the text, because it tracks whether an HTML comment is still open.
 */
class HiddenTextFilter {
  readonly images: PageImage[] = [];
  private readonly htmlImages = new HtmlImageScanner();
  private readonly urlsByLabel = new Map<string, string>();
  /** An HTML comment that one node leaves open also hides the Markdown after it, until a later node closes it. */
  private isInComment = false;

  constructor(
    private readonly text: string,
    spans: readonly Span[],
    private readonly hidden: ReadonlySet<Nodes>,
  ) {
    for (const { node } of spans) {
      if (node.type === "definition" && !hidden.has(node)) this.urlsByLabel.set(node.identifier, node.url);
    }
  }

  /** Returns the text to put in place of a node, or null to keep the node and go on to its children. */
  replacementFor({ node, start, end }: Span): string | null {
    const source = this.text.slice(start, end);
    if (this.hidden.has(node)) return node.type === "tableCell" ? "|" : "";
    if (node.type === "html") return this.filterHtml(node, source, end);

    if (this.isInComment) {
      const mayCloseComment = "children" in node && node.type !== "link";
      return mayCloseComment ? null : "";
    }
    return this.filterMarkdown(node, source);
  }

  /**
   * Removes the parts of Markdown that a reader of the page does not see: the hover titles of links, the alternative
   * text of images, and whatever follows the language on the first line of a code block.
   */
  private filterMarkdown(node: Nodes, source: string): string | null {
    switch (node.type) {
      case "definition":
        return `[${node.label}]: ${node.url}`;
      case "image":
        this.addImage(node.url);
        return `![](${node.url})`;
      case "imageReference":
        this.addImage(this.urlsByLabel.get(node.identifier));
        return `![][${node.label}]`;
      case "link":
        if (!node.title) return null;
        return this.linkWithoutTitle(node);
      case "code":
        if (!node.meta) return null;
        return source.replace(FENCE_LINE, "$1");
      case "text":
        return source.replace(NUMERIC_OR_JOINER_ENTITY, decodeIfInvisible);
      default:
        return null;
    }
  }

  private filterHtml(node: Html, source: string, end: number): string {
    // The parser makes separate nodes of `<a>` and `</a>`, so the text after the tag shows whether the link is empty.
    if (OPENING_ANCHOR.test(source)) {
      const following = this.text.slice(end, end + EMPTY_ANCHOR_LOOKAHEAD);
      if ((source + following).search(EMPTY_ANCHOR) === 0) return "<a>";
    }

    const openComment = this.isInComment ? "<!--" : "";
    const html = openComment + source;
    this.isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");

    // Inside a Markdown quotation, each line of `source` starts with `>`, which would look like the end of an `<img`
    // tag that spans several lines. `node.value` has no such signs, so images are looked for there.
    const unquotedHtml = (openComment + node.value).replace(HTML_COMMENT, "");
    this.images.push(...this.htmlImages.scan(unquotedHtml));
    return withoutHiddenAttributes(html.replace(HTML_COMMENT, ""));
  }

  private linkWithoutTitle(link: Link): string {
    const parts = spansIn(link).map((span) => {
      if (isImage(span.node)) return this.replacementFor(span);
      if ("children" in span.node) return "";
      return textIn(span.node);
    });
    return `[${parts.join("")}](${link.url})`;
  }

  private addImage(url: string | undefined): void {
    if (url) this.images.push({ url, isSeen: !this.htmlImages.isInFallback });
  }
}

/** Removes every attribute of an HTML tag except its URL, and removes links that have no text. */
function withoutHiddenAttributes(html: string): string {
  const stripped = html.replace(TAG_WITH_ATTRIBUTES, (_, tagStart: string, attributes: string) => {
    const urlAttribute = URL_ATTRIBUTE.exec(attributes)?.[0] ?? "";
    return `${tagStart}${urlAttribute}>`;
  });
  return stripped.replace(EMPTY_ANCHOR, "");
}

/**
 * Decodes an HTML entity that stands for an invisible character. The character is not removed here, because
 * `withoutInvisible` has to see its neighbours first: a joiner inside an emoji may stay.
 */
function decodeIfInvisible(entity: string, digits: string | undefined): string {
  const codePoint = codePointOf(entity, digits);
  if (codePoint > MAX_CODE_POINT) return entity;

  const character = String.fromCodePoint(codePoint);
  return withoutInvisible(character) === "" ? character : entity;
}

function codePointOf(entity: string, digits: string | undefined): number {
  // `digits` is "x200b" for `&#x200b;`, and "8203" for `&#8203;`. With a zero in front, `Number` can read both.
  if (digits) return Number(`0${digits}`);
  return /n/i.test(entity) ? ZERO_WIDTH_NON_JOINER : ZERO_WIDTH_JOINER;
}

/** Keeps only the writer's own words. Each quotation, piece of code and piece of HTML is replaced with an ellipsis. */
export function proseOf(markdown: string): string {
  const text = normalizeText(markdown);
  const spans = spansIn(parseMarkdown(text)).filter(({ node }) => NON_PROSE_NODES.includes(node.type));
  return replaceSpans(text, spans, () => "…");
}

export function proseLines(markdown: string): string[] {
  const lines = proseOf(markdown).split("\n");
  return lines.map((line) => line.trim());
}

type ProseOrCode = { prose: string } | { code: string; language: string };

/** Splits a Markdown text into its top-level code blocks and the prose between them. */
export function splitAtCode(markdown: string): ProseOrCode[] {
  const text = normalizeText(markdown);
  const parts: ProseOrCode[] = [];
  let position = 0;

  for (const { node, start, end } of parseMarkdown(text).children.map(spanOf)) {
    if (node.type !== "code") continue;
    parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
    position = end;
  }
  return [...parts, { prose: text.slice(position) }];
}
