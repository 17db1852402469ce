// Writes an outline as Markdown, for a pull request, a comment or a job summary. All of its text is taken as untrusted.

import type { LineRange } from "../../contract/evidence.js";
import { escapeCommitDirectives } from "../../contract/text/foreign-text.js";
import { withBoldHeadings } from "../../contract/text/task-text.js";
import { fencedCodeBlock, formatCount, oneLine, truncateText } from "../../contract/wording.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import { type Block, escapeMarkdown, inlineCode, joinBlocks } from "../markdown.js";
import { excerptOf, SIZE_OF_ASKED, type Size } from "../outline/excerpt.js";
import type { Outline } from "../outline/outline.js";
import type { Line, Note, Round } from "../outline/parts.js";
import { SHORT_HASH_LENGTH } from "../results.js";
import { quoteUntrusted } from "./quoted.js";
import { shownBlocks } from "./shown.js";
import { ASKED_HEADING } from "./without-asked.js";

const SIZE_OF_SUMMARY: Size = { characters: 1200, lines: 12 };
const SIZE_OF_OPENING: Size = { characters: 240, lines: 3 };
const MAX_UNFOLDED_ITEMS = 6;
const MAX_CODE_LENGTH = 300;
const MAX_LINE_LENGTH = 2000;
/** This leaves room for the whole excerpt of a failed command, whose summary comes last. */
const MAX_QUOTE_LENGTH = 10_000;

const MIN_PART_LENGTH = 100;
const SHRINK_FACTOR = 0.7;

/** GitHub renders these files, and shows their lines only with `?plain=1`. */
const RENDERED_FILE =
  /\.(md|markdown|mdown|mkdn?|mdx|rst|adoc|asciidoc|asc|org|textile|rdoc|pod|creole|(media)?wiki|csv|tsv|ipynb|svg|(geo|topo)json|stl|mmd|mermaid)$/i;

export interface PageOptions {
  /** The address under which GitHub has the files of the work's commit, or null if it is not pushed. */
  filesUrl: string | null;
  /** Whether the agent's words are all there is, as in a report or a reply with no change. */
  isAnswer: boolean;
  foldsLongSummary: boolean;
  /** Markdown that follows the agent's summary. */
  afterSummary?: Block;
  /** Facts such as the cost, which are folded away with the passed checks. */
  details: readonly Line[];
}

/**
 * Calls `write` with smaller and smaller limits on the length of each part, until the page fits. So a long part is
 * shortened before a short one, and nothing is cut in the middle of its markup. Returns null if the page cannot fit.
 */
export function fitPage(
  write: (partLength: number) => string,
  maxLength: number,
  minPartLength = MIN_PART_LENGTH,
): string | null {
  let partLength = maxLength;
  while (partLength >= minPartLength) {
    const page = write(partLength);
    if (page.length <= maxLength) return page;

    partLength = Math.floor(partLength * Math.min(SHRINK_FACTOR, maxLength / page.length));
  }
  return null;
}

/** `partLength` limits each quotation and each list. */
export function outlineBlocks(outline: Outline, options: PageOptions, partLength: number): Block[] {
  const writer = new OutlineWriter(options, partLength);
  const attention = outline.attention.flatMap((note) => writer.note(note));
  const shown = shownBlocks(outline.shown, outline.shown.shownLinks, partLength);

  return [
    section(ASKED_HEADING, writer.asked(outline.asked)),
    section(options.isAnswer ? "The agent's answer" : "Done, in the agent's words", writer.done(outline.done)),
    section("Needs your attention", attention),
    section("Evidence, from Offshoot's own runs", [...writer.list(outline.evidence), ...shown]),
    folded("Details", writer.bullets([...outline.passed, ...options.details])),
  ];
}

class OutlineWriter {
  constructor(
    private readonly options: PageOptions,
    private readonly partLength: number,
  ) {}

  asked({ title, text, feedback }: Outline["asked"]): Block[] {
    const blocks = [title && `**${this.text(title)}**`, ...this.excerpt(text, SIZE_OF_ASKED, "More of the task")];
    if (!feedback) return blocks;
    return [...blocks, "The latest feedback:", ...this.excerpt(feedback, SIZE_OF_ASKED, "More of the feedback")];
  }

  done({ latest, earlier }: Outline["done"]): Block[] {
    const { foldsLongSummary, afterSummary } = this.options;
    if (!foldsLongSummary) return [this.quote(latest), afterSummary];

    const summary = this.excerpt(withBoldHeadings(latest), SIZE_OF_SUMMARY, "The whole summary");
    const [first, ...later] = earlier;
    if (!first) return [...summary, afterSummary];

    // The first round is usually most of the change, so its opening can be read without unfolding it.
    const opening = this.text(excerptOf(first.summary.replace(/^#+ .*\n+/, ""), SIZE_OF_OPENING));
    return [
      folded(`The first round: ${opening}`, this.rounds([first])),
      folded(formatCount(later.length, "later round"), this.rounds(later)),
      latest && "The latest round:",
      ...summary,
      afterSummary,
    ];
  }

  note({ label, line, isWarning, list = [], quote = "", patch }: Note): Block[] {
    const words = [label && `**${label}.**`, this.line(line)].filter(Boolean).join(" ");
    const lead = isWarning ? `> [!WARNING]\n> ${words}` : words;
    const diff = patch && this.quote(fencedCodeBlock(patch, "diff"), MAX_QUOTE_LENGTH);
    return [lead, ...this.list(list), this.quote(quote, MAX_QUOTE_LENGTH), folded("Changes to the old tests", diff)];
  }

  list(lines: readonly Line[]): Block[] {
    const rest = lines.slice(MAX_UNFOLDED_ITEMS);
    return [this.bullets(lines.slice(0, MAX_UNFOLDED_ITEMS)), folded(`${rest.length} more`, this.bullets(rest))];
  }

  bullets(lines: readonly Line[]): string {
    const bullets: string[] = [];
    let room = this.partLength;

    for (const line of lines) {
      const bullet = `- ${this.line(line)}`;
      room -= bullet.length + 1;
      if (room < 0) break;
      bullets.push(bullet);
    }

    const leftOut = lines.length - bullets.length;
    if (leftOut > 0) bullets.push(`- And ${leftOut} more, in the run's \`result.json\`.`);
    return bullets.join("\n");
  }

  /** The rounds share one part's room. If even that is too little, the newest are kept. */
  private rounds(rounds: readonly Round[]): string {
    const kept = rounds.slice(-Math.ceil(this.partLength / SIZE_OF_OPENING.characters));
    const blocks = kept.flatMap(({ commit, summary }) => [
      `In ${commit.slice(0, SHORT_HASH_LENGTH)}:`,
      this.quote(withBoldHeadings(summary), Math.floor(this.partLength / kept.length)),
    ]);

    if (kept.length < rounds.length) blocks.unshift("The commit messages have the rounds before these.");
    return joinBlocks(blocks);
  }

  /** The fold has the text from its start, since the rest alone could begin in the middle of a list or of code. */
  private excerpt(text: string, size: Size, label: string): Block[] {
    const start = excerptOf(text, size);
    if (start === text) return [this.quote(text)];
    return [this.quote(start), folded(label, this.quote(text))];
  }

  private quote(markdown: string, maxLength = this.partLength): string {
    return quoteUntrusted(markdown, Math.min(maxLength, this.partLength));
  }

  private line(line: Line): string {
    const parts = line.map((part) => {
      if (typeof part === "string") return this.sentence(part);

      const code = inlineCode(truncateText(part.code, Math.min(MAX_CODE_LENGTH, this.partLength)));
      const { filesUrl } = this.options;
      return part.range && filesUrl ? `[${code}](${rangeUrl(filesUrl, part.range)})` : code;
    });
    return parts.join("");
  }

  /** Keeps the code spans of a sentence, and the spaces at its ends. */
  private sentence(sentence: string): string {
    const parts = truncateText(sentence, Math.min(MAX_LINE_LENGTH, this.partLength)).split(/`([^`]+)`/);
    const written = parts.map((part, index) => {
      const isCode = index % 2 === 1;
      return isCode ? inlineCode(part) : part.replace(/\S.*\S|\S/s, (words) => this.text(words));
    });
    return written.join("");
  }

  private text(text: string): string {
    const short = truncateText(oneLine(text), Math.min(MAX_LINE_LENGTH, this.partLength));

    // A price is no formula, and should stay readable if the page becomes a commit message.
    return escapeMarkdown(escapeCommitDirectives(short)).replace(/&#36;(?=\d)/g, "$");
  }
}

function rangeUrl(filesUrl: string, { path, startLine, endLine }: LineRange): string {
  const query = RENDERED_FILE.test(path) ? "?plain=1" : "";
  const lines = endLine > startLine ? `L${startLine}-L${endLine}` : `L${startLine}`;
  return `${filesUrl}/${encodeUrlPath(path)}${query}#${lines}`;
}

function section(title: string, blocks: readonly Block[]): Block {
  const content = joinBlocks(blocks);
  return content && joinBlocks([`### ${title}`, content]);
}

/** `label` is HTML. */
function folded(label: string, content: Block): Block {
  return content && joinBlocks([`<details><summary>${label}</summary>`, content, "</details>"]);
}
