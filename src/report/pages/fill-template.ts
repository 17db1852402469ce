// Fills in a repository's pull request template. It answers the sections about testing and the related issue, and finds
// the place for Offshoot's own description. It never ticks a checkbox.

import type { Nodes, RootContent } from "mdast";
import { escapeCommitDirectives, ZERO_WIDTH_SPACE } from "../../contract/text/foreign-text.js";
import { parseMarkdown, spanOf, spansIn, textIn } from "../../github/markdown-tree.js";

/**
 * The answers to the questions in a pull request template. They are written when the pull request is opened and never
 * updated, so they must not state anything that a later run could change.
 */
interface Answers {
  testing: string;
  issue: number | null;
  /** The ticket's name, which is given instead of the issue's number if there is no issue. */
  ticket: string;
}

interface Span {
  start: number;
  end: number;
}

interface Section extends Span {
  title: string;
  /**
   * The position in the template at which Offshoot inserts its answer: below the section's heading and instructions,
   * and above any list.
   */
  answerAt: number;
}

/** Text such as "Fixes #(issue)", which the author of a pull request is meant to complete. */
interface IssuePlaceholder extends Span {
  keyword: string;
}

/** Replaces a span of the template with `text`. An empty span is an insertion. */
interface Edit extends Span {
  text: string;
}

const DESCRIPTION_TITLE = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKELY_DESCRIPTION_TITLE = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION_TITLE = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const CHECKLIST_TITLE = /check ?list/i;
const TESTING_TITLE = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE_TITLE =
  /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;

/**
 * Matches a placeholder such as "Fixes #(issue)" at the end of a line in a pull request template. In the middle of a
 * sentence, the same words are only an instruction. "Fixes issue #123" matches too, because Offshoot has already
 * rewritten the template's "Fixes #123" in that way, to keep it from closing issue 123.
 */
const ISSUE_PLACEHOLDER =
  /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const ENDS_AT_LINE_START_OR_BULLET = /(^|\n)([-*] )?$/;
const INSIDE_OFFSHOOT_MARKER = /(?<=<!-- \/?)(?=offshoot)/g;

const BOLD_TITLE_LINE = /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m;
const FEW_WORDS_AND_COLON = /^\w+( \w+){0,2}:$/;

const HTML_COMMENT = /<!--[\s\S]*?-->/g;
const COMPLETE_TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
/** Matches the HTML tags that, if left open, hide the text after them or keep it from being shown as Markdown. */
const CONTAINER_TAG =
  /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;

/**
 * Returns the template with its answers, split into the text that goes above Offshoot's description and the text below
 * it.
 */
export function fillTemplate(template: string, answers: Answers): { above: string; below: string } {
  // Closing keywords in the template, such as the example "Fixes #123", are made harmless. A pull request's body often
  // becomes a commit message, and there such an example would close that issue, even inside an HTML comment.
  const text = escapeCommitDirectives(template).replace(INSIDE_OFFSHOOT_MARKER, ZERO_WIDTH_SPACE);
  const root = parseMarkdown(text);

  const placeholder = findIssuePlaceholder(text, root);
  const sections = splitIntoSections(text, root.children, placeholder);
  const { description, testing, issue } = classifySections(sections);

  const edits: Edit[] = [];
  if (testing) edits.push(answerSection(testing, answers.testing));

  const filledPlaceholder = placeholder && fillPlaceholder(text, placeholder, answers);
  if (filledPlaceholder) edits.push(filledPlaceholder);

  if (issue) {
    const isAnswered = filledPlaceholder !== null && contains(issue, filledPlaceholder.start);
    const answer = answers.issue ? `#${answers.issue}` : answers.ticket;
    if (!isAnswered) edits.push(answerSection(issue, answer));
  }

  // Offshoot's text goes above the whole template if the template has no description section, or if that section is
  // inside an open HTML tag such as `<details>`, which could hide the text.
  if (!description || leavesHtmlOpen(root.children, description.answerAt)) {
    return { above: "", below: applyEdits(text, edits, { start: 0, end: text.length }) };
  }
  return {
    above: applyEdits(text, edits, { start: 0, end: description.answerAt }),
    below: applyEdits(text, edits, { start: description.answerAt, end: text.length }),
  };
}

/**
 * Finds the first placeholder such as "Fixes #(issue)" in the template. One inside code or an HTML comment does not
 * count.
 */
function findIssuePlaceholder(text: string, root: ReturnType<typeof parseMarkdown>): IssuePlaceholder | null {
  const textSpans = spansIn(root).filter(({ node }) => node.type === "text");

  for (const match of text.matchAll(ISSUE_PLACEHOLDER)) {
    const [whole, keyword = ""] = match;
    const isInText = textSpans.some((span) => contains(span, match.index));
    if (isInText) return { start: match.index, end: match.index + whole.length, keyword };
  }
  return null;
}

function fillPlaceholder(text: string, { start, end, keyword }: IssuePlaceholder, answers: Answers): Edit | null {
  if (answers.issue) return { start, end, text: `${keyword} #${answers.issue}` };

  // The ticket is not a GitHub issue, so its name replaces the whole "Fixes #…" placeholder. That reads well only at
  // the start of a line, so a placeholder after other words or a checkbox is left alone.
  const startsLine = ENDS_AT_LINE_START_OR_BULLET.test(text.slice(0, start));
  if (!startsLine) return null;
  return { start, end, text: answers.ticket };
}

function answerSection({ answerAt }: Section, answer: string): Edit {
  return { start: answerAt, end: answerAt, text: `\n\n${answer}\n\n` };
}

/** Returns one span of the text, with the edits that lie inside that span. */
function applyEdits(text: string, edits: readonly Edit[], span: Span): string {
  let result = text.slice(span.start, span.end);

  // The edits are applied from last to first, so that none of them shifts the position of the next.
  for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
    if (edit.start < span.start || edit.end > span.end) continue;

    const before = result.slice(0, edit.start - span.start);
    let after = result.slice(edit.end - span.start);

    // Inserted text already ends with a blank line, so the template's own blank lines after it are dropped.
    if (edit.start === edit.end) after = after.replace(/^\n+/, "");
    result = before + edit.text + after;
  }
  return result.trim();
}

/** Guesses from the titles which sections ask for a description, for the testing, and for the related issue. */
function classifySections(
  sections: readonly Section[],
): Record<"description" | "testing" | "issue", Section | undefined> {
  const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION_TITLE.test(title) && !TESTING_TITLE.test(title));
  const description =
    candidates.find(({ title }) => DESCRIPTION_TITLE.test(title)) ??
    candidates.find(({ title }) => LIKELY_DESCRIPTION_TITLE.test(title) && !ISSUE_TITLE.test(title));

  const others = sections.filter((section) => section !== description && !CHECKLIST_TITLE.test(section.title));
  const testing = others.find(({ title }) => TESTING_TITLE.test(title));
  const issue = others.find((section) => section !== testing && ISSUE_TITLE.test(section.title));

  return { description, testing, issue };
}

function splitIntoSections(text: string, blocks: readonly RootContent[], placeholder: Span | null): Section[] {
  const sections: Section[] = [];
  let isInInstructions = false;

  for (const block of blocks) {
    const { start, end } = spanOf(block);
    const source = text.slice(start, end);

    const title = titleOf(block, source);
    if (title !== null) {
      sections.push({ title, answerAt: end, start, end });
      isInInstructions = true;
      continue;
    }

    const section = sections.at(-1);
    if (!section) continue;
    section.end = end;

    if (!isInstruction(block, source, placeholder)) isInInstructions = false;
    if (isInInstructions) section.answerAt = end;
  }
  return sections;
}

/**
 * Returns the title if the block starts a section. A title is a heading, a line in bold, or a few words and a colon.
 */
function titleOf(block: RootContent, source: string): string | null {
  if (block.type === "heading") return textIn(block);
  if (block.type !== "paragraph") return null;

  const [firstChild] = block.children;
  const [firstLine = ""] = source.split("\n");
  if (firstChild?.type === "strong" && BOLD_TITLE_LINE.test(firstLine)) return textIn(firstChild);

  return FEW_WORDS_AND_COLON.test(source) ? source : null;
}

/**
 * Says whether a block of the template is an instruction, such as "Describe your change". Offshoot's answer goes below
 * such blocks.
 */
function isInstruction(block: RootContent, source: string, placeholder: Span | null): boolean {
  if (block.type === "html") return source.replace(HTML_COMMENT, "").trim() === "";
  if (block.type !== "paragraph" && block.type !== "blockquote") return false;

  // A paragraph that ends in a colon introduces the next block, so the answer must not come between them.
  if (source.endsWith(":")) return false;

  const hasPlaceholder = placeholder !== null && contains(spanOf(block), placeholder.start);
  return !hasPlaceholder;
}

/**
 * Says whether an HTML comment or tag is still open at a position. A browser keeps it open past the end of its Markdown
 * block.
 */
function leavesHtmlOpen(blocks: readonly Nodes[], position: number): boolean {
  const htmlParts: string[] = [];
  for (const { node, start } of blocks.flatMap((block) => spansIn(block))) {
    if (node.type === "html" && start < position) htmlParts.push(node.value);
  }
  const html = htmlParts.join("\n").replace(HTML_COMMENT, "");

  const hasUnterminatedTag = /<[!?a-z]/i.test(html.replace(COMPLETE_TAG, ""));
  if (hasUnterminatedTag) return true;

  const depthByTag = new Map<string, number>();
  for (const [, closingSlash, name = ""] of html.toLowerCase().matchAll(CONTAINER_TAG)) {
    const change = closingSlash ? -1 : 1;
    depthByTag.set(name, Math.max(0, (depthByTag.get(name) ?? 0) + change));
  }
  return [...depthByTag.values()].some((depth) => depth > 0);
}

function contains({ start, end }: Span, position: number): boolean {
  return start <= position && position < end;
}
