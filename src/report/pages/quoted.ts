import { escapeCommitDirectives, withoutMentions, ZERO_WIDTH_SPACE } from "../../contract/text/foreign-text.js";
import { fencedCodeBlock, truncateText } from "../../contract/wording.js";
import { splitAtCode } from "../../github/markdown.js";

/** Matches the first character of an HTML tag, an HTML entity or an image, and the `]` of a link definition. */
const ACTIVE_SYNTAX = /<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi;
const START_OF_OFFSHOOT_MARKER = /<(?=!-- \/?offshoot)/g;
/**
 * GitHub does not show code in these languages as text. It draws a diagram, or offers a button that commits the code.
 */
const ACTIVE_LANGUAGE = /^(mermaid|suggestion|math|\w+json|stl)$/i;

/**
 * When a quotation is too long, its text is cut to 95% of the length that is estimated to fit, so that one more try is
 * usually enough.
 */
const SHRINK_MARGIN = 0.95;

/**
 * Formats untrusted Markdown as a quotation of at most `maxLength` characters. The quotation has no working mention,
 * HTML, image or Offshoot marker, and cannot affect the text after it. Code blocks are not quoted, so that they can be
 * copied.
 */
export function quoteUntrusted(markdown: string, maxLength: number): string {
  // Quoting makes text longer by an amount that is hard to predict, so the input is shortened until the output fits.
  let inputLength = maxLength;
  while (inputLength > 1) {
    const text = quoteAll(truncateText(markdown, inputLength));
    if (text.length <= maxLength) return text;

    const fractionThatFits = maxLength / text.length;
    inputLength = Math.floor(Math.min(inputLength, markdown.length) * fractionThatFits * SHRINK_MARGIN);
  }
  return "";
}

function quoteAll(markdown: string): string {
  const blocks = splitAtCode(escapeCommitDirectives(markdown)).map((part) => {
    if ("code" in part) return safeCodeBlock(part.code, part.language);
    return quoteProse(part.prose);
  });
  return blocks.filter(Boolean).join("\n\n");
}

function quoteProse(prose: string): string {
  const escaped = withoutMentions(prose.trim()).replace(ACTIVE_SYNTAX, `$&${ZERO_WIDTH_SPACE}`);
  if (escaped === "") return "";
  return escaped.replace(/^/gm, "> ");
}

function safeCodeBlock(code: string, language: string): string {
  const block = fencedCodeBlock(code.replace(START_OF_OFFSHOOT_MARKER, `<${ZERO_WIDTH_SPACE}`));

  const isSafeLanguage = /^[\w+-]+$/.test(language) && !ACTIVE_LANGUAGE.test(language);
  if (!isSafeLanguage) return block;
  return block.replace("\n", `${language}\n`);
}
