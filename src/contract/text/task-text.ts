// Reduces a ticket's text to what a reviewer wants to read of it. This does not make the text safe to show.

import { findFrontMatter } from "./front-matter.js";

/** Matches a fenced code block, even if it is never closed. */
const CODE_BLOCK = /^ {0,3}(?<fence>`{3,}|~{3,})[^`\n]*$[\s\S]*?(?:^ {0,3}\k<fence>[`~]* *$|(?![\s\S]))/;
const CODE_SPAN = /`[^`\n]+`/;
const COMMENT = /^ *<!--[\s\S]*?(?:-->|(?![\s\S]))|<!--[\s\S]*?-->|^\[[^\]\n]*\]: (?:#|<>)(?: .*)?$/;
const IMAGE = /(?<image>!\[[^\]\n]*\](?:\([^)\n]*\)|\[[^\]\n]*\])|<img\s[^<>]*>)/;
/** Other words in angle brackets stay, since they may be a type or a placeholder. */
const LAYOUT_TAG = /<\/?(?:details|summary|br|p|div|span|sub|sup|b|i|em|strong|kbd)(?:\s[^<>\n]*)?\/?>/;

const CODE_OR_MARKUP = anyOf([CODE_BLOCK, CODE_SPAN, COMMENT, IMAGE, LAYOUT_TAG]);
const CODE_BLOCK_OR_HEADING = anyOf([CODE_BLOCK, /^(?<level>#{1,6}) +(?<heading>.+)$/]);

/** Matches a line that says nothing in an issue form: a field that was left empty, or a box that had to be ticked. */
const BOILERPLATE = /^(_?No response_?|N\/A|[-*] \[x\] .*|-{3,}|)$/i;

interface Section {
  heading: string;
  /** 0 for the text above the first heading. */
  level: number;
  text: string;
}

function anyOf(patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gim");
}

/** Leaves out front matter, hidden comments, images, a form's unused parts, and a heading that repeats the title. */
export function taskText(markdown: string, title: string): string {
  const text = withoutFrontMatter(markdown.replace(/\r\n?/g, "\n"));
  const sections = sectionsOf(withoutMarkup(text));

  const blocks = withoutBoilerplate(sections).flatMap((section) => {
    const isShown = section.heading !== "" && section.heading !== title;
    return [isShown ? bold(section.heading) : "", section.text];
  });
  return blocks.filter(Boolean).join("\n\n");
}

/** A heading in a quotation would be larger than those of the page around it, and could pass for one of them. */
export function withBoldHeadings(markdown: string): string {
  return markdown.replace(CODE_BLOCK_OR_HEADING, (match, _fence, _level, heading) =>
    heading ? `${bold(heading.trim())}\n` : match,
  );
}

function bold(heading: string): string {
  return `**${heading.replaceAll("**", "")}**`;
}

function withoutFrontMatter(text: string): string {
  const lines = text.split("\n");
  const closing = findFrontMatter(lines)?.closing ?? -1;
  return lines.slice(closing + 1).join("\n");
}

function withoutMarkup(text: string): string {
  return text.replace(CODE_OR_MARKUP, (match, fence, image) => {
    if (fence || match.startsWith("`")) return match;
    if (image) return "(image)";
    return /^<br/i.test(match) ? " " : "";
  });
}

function sectionsOf(text: string): Section[] {
  const headings = [...text.matchAll(CODE_BLOCK_OR_HEADING)].filter(({ groups }) => groups?.heading);
  const between = (start: number, end: number | undefined): string =>
    text
      .slice(start, end)
      .replace(/\n{3,}/g, "\n\n")
      .trim();

  const sections = headings.map((match, index) => ({
    heading: match.groups?.heading?.trim() ?? "",
    level: match.groups?.level?.length ?? 0,
    text: between(match.index + match[0].length, headings[index + 1]?.index),
  }));
  return [{ heading: "", level: 0, text: between(0, headings[0]?.index) }, ...sections];
}

function withoutBoilerplate(sections: readonly Section[]): readonly Section[] {
  const saysSomething = ({ text }: Section): boolean =>
    !text.split("\n").every((line) => BOILERPLATE.test(line.trim()));
  return sections.filter((section, index) => {
    if (saysSomething(section)) return true;

    const next = sections[index + 1];
    return section.text === "" && next !== undefined && next.level > section.level && saysSomething(next);
  });
}
