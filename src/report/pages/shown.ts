// Describes what the `show` script wrote before and after the change, for a pull request, a comment or a job summary.

import type { CheckEvidence, ShownFile, ShownLinks } from "../../contract/evidence.js";
import { fencedCodeBlock, formatCount, formatList, truncateText, unicodeEscape } from "../../contract/wording.js";
import { BLOCK_SEPARATOR, inlineCode, joinBlocks, table } from "../markdown.js";
import { quoteUntrusted } from "./quoted.js";

const MAX_NAME_LENGTH = 80;
const MAX_LISTED_NAMES = 5;
/** A file gets at least this many characters, while there is room, since a shorter diff would show nothing. */
const MIN_ROOM_FOR_FILE = 1000;
const SHARE_OF_SCRIPT = 1 / 3;

const IN_REPORT_FOLDER = "in the run's report folder, under `shown/`";
const DIFF_HEADER = /^--- .*\n\+\+\+ .*\n/;
const HUNK_HEADER = /^@@ .*\n/;
const SIGN_OF_LINE = /(?<=^|\n)[+-]/g;
const NO_NEWLINE_NOTE = /\n\\ .*$/;

type Shown = Pick<CheckEvidence, "shown" | "showScript">;

/**
 * Returns blocks that take at most `maxLength` characters when they are joined. `links` is null if the files are not on
 * GitHub.
 */
export function shownBlocks({ shown, showScript }: Shown, links: ShownLinks | null, maxLength: number): string[] {
  const changed = shown.filter((file) => !file.isIdentical);
  const ending = [identicalNote(shown), scriptBlock(showScript, Math.floor(maxLength * SHARE_OF_SCRIPT))];

  const roomForFiles = maxLength - lengthOf([...ending, leftOutNote(changed.length)]);
  const files = fileBlocks(changed, links, roomForFiles);

  const blocks = [...files, leftOutNote(changed.length - files.length), ...ending].filter(Boolean);
  if (lengthOf(blocks) <= maxLength) return blocks;

  const note = `There is no room here for the result of \`show\`. It is ${IN_REPORT_FOLDER}.`;
  return note.length <= maxLength ? [note] : [];
}

function lengthOf(blocks: readonly string[]): number {
  return joinBlocks(blocks).length + BLOCK_SEPARATOR.length;
}

/** Returns a block for each file that fits. The files share the room, and what one does not need goes to the next. */
function fileBlocks(files: readonly ShownFile[], links: ShownLinks | null, maxLength: number): string[] {
  const blocks: string[] = [];
  let room = maxLength;

  for (const [index, file] of files.entries()) {
    const share = Math.max(Math.floor(room / (files.length - index)), MIN_ROOM_FOR_FILE);
    const roomForText = Math.min(share, room) - 2 * BLOCK_SEPARATOR.length;
    const block = file.kind === "image" ? imageBlock(file, links) : textBlock(file, links, roomForText);
    if (lengthOf([block]) > room) continue;

    blocks.push(block);
    room -= lengthOf([block]);
  }
  return blocks;
}

function imageBlock(file: ShownFile, links: ShownLinks | null): string {
  const sides = linkedSides(file, links);
  if (sides.length === 0) return `${caption(file)} The image is not on GitHub, but ${IN_REPORT_FOLDER}.`;

  // GitHub does not always display an image from a private repository, so each has a plain link too.
  const header = sides.map(({ label, url }) => `[${label}](${url})`);
  const images = sides.map(({ label, url }) => `![${label}](${url}?raw=true)`);
  return joinBlocks([caption(file), table([header, images])]);
}

function textBlock(file: ShownFile, links: ShownLinks | null, maxLength: number): string {
  const sides = linkedSides(file, links).map(({ label, url }) => `[${label}](${url})`);
  const heading = `${caption(file)} ${sides.join(" · ")}`.trim();
  const hasBothSides = file.before !== null && file.after !== null;

  if (file.diff === null) {
    return joinBlocks([heading, hasBothSides ? "The bytes differ, but no line of the text does." : "It is empty."]);
  }

  const room = maxLength - heading.length;
  const shortened = `This is shortened. The whole text is ${sides.length > 0 ? "linked above" : IN_REPORT_FOLDER}.`;
  const hunks = file.diff.replace(DIFF_HEADER, "");
  if (hasBothSides) return joinBlocks([heading, codeBlock(hunks, "diff", room, shortened)]);
  return joinBlocks([heading, codeBlock(textOfOneSide(hunks), "", room, shortened)]);
}

/** The diff of a file that only one side has is its whole text, with a sign before each line. */
function textOfOneSide(hunk: string): string {
  return hunk.replace(HUNK_HEADER, "").replace(NO_NEWLINE_NOTE, "").replace(SIGN_OF_LINE, "");
}

function caption({ name, before, after }: ShownFile): string {
  if (before === null) return `${nameOf(name)}, after the change. There is none from before it.`;
  if (after === null) return `${nameOf(name)}, before the change. There is none from after it.`;
  return `${nameOf(name)}, before and after the change.`;
}

function linkedSides({ before, after }: ShownFile, links: ShownLinks | null): { label: string; url: string }[] {
  const sides = [
    { label: "Before", url: before && links?.[before] },
    { label: "After", url: after && links?.[after] },
  ];
  return sides.flatMap(({ label, url }) => (url ? [{ label, url }] : []));
}

function identicalNote(shown: readonly ShownFile[]): string {
  const names = shown.filter((file) => file.isIdentical).map((file) => nameOf(file.name));
  if (names.length === 0) return "";
  return `Identical before and after the change: ${formatList(names, MAX_LISTED_NAMES)}.`;
}

function leftOutNote(count: number): string {
  if (count === 0) return "";
  return `There is no room here for ${formatCount(count, "file")}. All files are ${IN_REPORT_FOLDER}.`;
}

function scriptBlock(script: string | null, maxLength: number): string {
  if (script === null) return "";

  const start = "<details><summary>The agent's <code>show</code> script, which Offshoot ran</summary>";
  const end = "</details>";
  const room = maxLength - lengthOf([start, end]);
  const shortened = "This is shortened. The whole script is `showScript` in the run's `result.json`.";
  return joinBlocks([start, codeBlock(script.trimEnd(), "bash", room, shortened), end]);
}

/** Formats untrusted text as code. If it does not fit, it is cut, and `shortened` follows it. */
function codeBlock(text: string, language: string, maxLength: number, shortened: string): string {
  const code = fencedCodeBlock(withVisibleDirections(text), language);
  const whole = quoteUntrusted(code, Number.POSITIVE_INFINITY);
  if (whole.length <= maxLength) return whole;
  return joinBlocks([quoteUntrusted(code, maxLength - lengthOf([shortened])), shortened]);
}

function nameOf(name: string): string {
  return inlineCode(truncateText(withVisibleDirections(name), MAX_NAME_LENGTH));
}

/** A character that changes the direction of text could make a script look as if it did something else. */
function withVisibleDirections(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, unicodeEscape);
}
