import { BREAK, disarmed, withoutMentions } from "../contract/text/foreign-text.js";
import { oneLine } from "../contract/wording.js";

/** Text that Markdown shows as it is, in a heading or a table cell. */
export function literal(text: string): string {
  // An entity would not keep GitHub from seeing a mention.
  return withoutMentions(oneLine(text)).replace(/[&<>|\\`*_[\]~!$#@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Text as inline code. Unlike `literal`, it still reads well, and does nothing, in a commit's message. */
export function inlineCode(text: string): string {
  const safe = withoutMentions(disarmed(oneLine(text))).replace(/<(?=!--)/g, `<${BREAK}`);
  const longest = (safe.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + gap + safe + gap + fence;
}

export function table(rows: readonly (readonly string[])[]): string {
  const [head = [], ...body] = rows;
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export type Block = string | false | null | undefined;

export function joined(blocks: readonly Block[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** As many of the blocks as fit, whole, so that no fence or table is cut open. */
export function document(blocks: readonly Block[], mostBytes: number, ifCut: string): string {
  const kept: string[] = [];
  let remaining = mostBytes - Buffer.byteLength(ifCut) - 3;
  let isCut = false;
  for (const block of blocks.filter((each) => typeof each === "string" && each !== "") as string[]) {
    const size = Buffer.byteLength(block) + 2;
    isCut ||= size > remaining;
    if (size > remaining) continue;
    kept.push(block);
    remaining -= size;
  }
  return `${[...kept, ...(isCut ? [ifCut] : [])].join("\n\n")}\n`;
}
