import { BREAK, disarmed, withoutMentions } from "../../contract/text/foreign-text.js";
import { clipped, fenced } from "../../contract/wording.js";
import { splitAtCode } from "../../github/markdown.js";

/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
export function quoted(markdown: string, mostCharacters: number): string {
  for (let remaining = mostCharacters; remaining > 1; ) {
    const text = splitAtCode(disarmed(clipped(markdown, remaining)))
      .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
      .filter(Boolean)
      .join("\n\n");
    if (text.length <= mostCharacters) return text;
    remaining = Math.floor(Math.min(remaining, markdown.length) * (mostCharacters / text.length) * 0.95);
  }
  return "";
}

function quotation(prose: string): string {
  const escaped = withoutMentions(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${BREAK}`);
  return escaped === "" ? "" : escaped.replace(/^/gm, "> ");
}

function codeBlock(code: string, language: string): string {
  // GitHub runs these, as diagrams or as a button that commits.
  const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
  return fenced(code.replace(/<(?=!-- \/?offshoot)/g, `<${BREAK}`)).replace("\n", `${name}\n`);
}
