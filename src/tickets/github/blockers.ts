import { proseOf, visibleText } from "../../github/markdown.js";

/** An issue that a text names. `slug` is its repository, if that was given. */
export interface IssueReference {
  slug: string | undefined;
  number: number;
}

interface Line {
  /** Without the signs of a heading or a list, emphasis, a leading emoji, and what is struck out. */
  text: string;
  indent: number;
  /** 0 if it is no heading. */
  level: number;
  /** An item of a list, or a row of a table. */
  isItem: boolean;
}

const REFERENCE =
  /https?:\/\/[^\s/]+\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)|https?:\/\/[^\s)>]+|(?<![\w&/.-])(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|(?:issue|PR)?#|GH-)(\d+)(?![^\W_])/gi;

/** A verb may start a sentence. A noun has to stand alone or before a colon, since "Dependencies were updated in #3" blocks nothing. */
const LABEL =
  /^(?:(?:depends[ -](?:up)?on|blocked[ -](?:by|on))\b|(?:blockers?|blocking issues|dependenc(?:y|ies)|prerequisites?)(?: *(?:[/&]|and) *[a-z]+)?(?: \([^)]*\))?(?= *(?:[:?]|$)))[\s:?]*(.*)/i;

/** From here on, a line is about issues that do not block this one. */
const OTHER_RELATION =
  /(?:^|[.,;(|–—]\s*|\s-\s+|(?<=\d)\s+)(?:(?:and|but|this|it|also)\s+)*(?:(?:un)?blocks|blocking(?! issues)|enables|(?:required|needed) (?:by|for)|relate[sd]|see|part of|parent|epic|follow-?ups?|closes|fixes|resolves|not blocked|none|nothing|n\/a|no (?:block|depend)\w*)(?=\s*(?:$|[.,:;(#[<–—-]|https?:|GH-|[\w.-]+\/|(?:to|also|by|on|issues?|PRs?)\b)).*/i;

/** The issues that a text says must be finished first: on a line such as "Blocked by", or below such a line or heading. */
export function blockersIn(markdown: string): IssueReference[] {
  // Parsing is slow, and a label may select thousands of issues.
  if (!/depend|block|prerequisite/i.test(markdown)) return [];
  const lines = linesOf(proseOf(visibleText(markdown)));
  return lines.flatMap((line, index) => {
    const rest = LABEL.exec(line.text)?.[1];
    if (rest === undefined) return [];
    const below = lines.slice(index + 1);
    const following = line.level > 0 ? section(line, below) : continuation(line, rest, below);
    return [rest, ...withoutOtherRelations(following).map(({ text }) => text)].flatMap(referencesIn);
  });
}

function linesOf(prose: string): Line[] {
  const withoutSetext = prose.replace(/^(\p{L}.*)\n {0,3}(?:(=+)|-+) *$/gmu, (_, text, isFirst) =>
    isFirst ? `# ${text}` : `## ${text}`,
  );
  return withoutSetext.split("\n").flatMap((line) => {
    const [, indent = "", hashes = "", bullet, rest = ""] =
      /^(\s*)(?:(#{1,6})\s+(?:[\d.]+\s+)?|((?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\|))?(.*)/s.exec(line) ?? [];
    // A rule ends a section, as the highest heading does.
    if (/^\s*([-*_])( *\1){2,} *$/.test(line)) return { text: "", indent: 0, level: 1, isItem: false };
    const text = rest
      .replace(/(~~?)[^~]+\1|\*+|(?<![\w/-])_+|(?<!_)_+(?![\w/#-])/g, "")
      .replace(/^(?:\p{Extended_Pictographic}|\uFE0F|\u200D|:\w+:|\s)+/u, "")
      .trim();
    return line.trim() ? { text, indent: indent.length, level: hashes.length, isItem: bullet !== undefined } : [];
  });
}

/** What stands under a heading. Once it has named an issue, a paragraph of other text is taken for a new subject. */
function section(heading: Line, below: readonly Line[]): Line[] {
  let hasNamed = false;
  return takeWhile(below, (line) => {
    if (line.level > 0) return line.level > heading.level;
    if (hasNamed && line.indent === 0 && !line.isItem && !startsWithReference(line) && !line.text.endsWith(":"))
      return false;
    hasNamed ||= referencesIn(line.text).length > 0;
    return true;
  });
}

/** What goes on from a line that is no heading: the list that it announces, and lines that start with an issue. */
function continuation(label: Line, rest: string, below: readonly Line[]): Line[] {
  const announces = rest === "" || rest.endsWith(":");
  return takeWhile(below, (line) => {
    if (line.level > 0 || (label.isItem && line.indent <= label.indent)) return false;
    return startsWithReference(line) || (announces && (line.isItem || line.indent > label.indent));
  });
}

/** Leaves out what stands below "Blocks:" and the like, which share a section on dependencies. */
function withoutOtherRelations(lines: readonly Line[]): Line[] {
  const others = lines.flatMap((line, index) => {
    if (OTHER_RELATION.exec(line.text)?.index !== 0) return [];
    const below = lines.slice(index + 1);
    if (line.level > 0) return section(line, below);
    return line.text.search(REFERENCE) < 0 ? continuation(line, "", below) : [];
  });
  const excluded = new Set(others);
  return lines.filter((line) => !excluded.has(line));
}

function referencesIn(text: string): IssueReference[] {
  return [...text.replace(OTHER_RELATION, "").matchAll(REFERENCE)].flatMap(([, urlSlug, urlNumber, slug, number]) =>
    urlNumber || number ? { slug: urlSlug ?? slug, number: Number(urlNumber ?? number) } : [],
  );
}

function startsWithReference({ text }: Line): boolean {
  return text.replace(/^(?:and |[[<])/, "").search(REFERENCE) === 0;
}

function takeWhile(lines: readonly Line[], holds: (line: Line) => boolean): Line[] {
  const end = lines.findIndex((line) => !holds(line));
  return lines.slice(0, end < 0 ? undefined : end);
}
