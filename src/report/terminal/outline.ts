// Writes an outline as plain text. A terminal cannot fold, so long lists are cut, and `result.json` has the rest.

import { join } from "node:path";
import type { ShownFile } from "../../contract/evidence.js";
import { formatList, oneLine, truncateText } from "../../contract/wording.js";
import { type Block, joinBlocks } from "../markdown.js";
import { excerptOf, SIZE_OF_ASKED, type Size } from "../outline/excerpt.js";
import type { Outline } from "../outline/outline.js";
import type { Line, Note } from "../outline/parts.js";

const MAX_PATCH_LENGTH = 2000;
const MAX_ITEMS = 20;
const SIZE_OF_SHOWN_DIFF: Size = { characters: 2000, lines: 30 };

/** `title` is the one that the reader has already seen. `output` follows the agent's summary. */
export function outlineText(outline: Outline, options: { title: string; output: Block; reportDir: string }): string {
  const { title, text, feedback } = outline.asked;
  const isInTitle = (words: string): boolean => oneLine(words) === options.title;
  const asked = [title, excerptOf(text, SIZE_OF_ASKED)].filter((words) => !isInTitle(words));
  if (feedback) asked.push(`The latest feedback: ${excerptOf(feedback, SIZE_OF_ASKED)}`);

  const evidence = [...outline.evidence.map(lineText), ...shownText(outline.shown.shown, options.reportDir)];
  return joinBlocks([
    section("Asked", asked),
    section("Done, in the agent's words", [outline.done.latest, options.output]),
    section("Needs your attention", outline.attention.map(noteText)),
    section("Evidence", evidence),
  ]);
}

export function noteText({ label, line, list = [], quote, patch }: Note): string {
  const items = list.slice(0, MAX_ITEMS).map(lineText);
  if (list.length > MAX_ITEMS) items.push(`And ${list.length - MAX_ITEMS} more, in result.json.`);

  const lead = [label && `${label}.`, lineText(line)].filter(Boolean).join(" ");
  const below = joinLines([...items, quote, patch && truncateText(patch, MAX_PATCH_LENGTH)]);
  return lead ? joinLines([lead, indent(below)]) : below;
}

export function lineText(line: Line): string {
  return line.map((part) => (typeof part === "string" ? part : oneLine(part.code))).join("");
}

export function shownText(files: readonly ShownFile[], reportDir: string): string[] {
  const texts = files.filter(({ isIdentical }) => !isIdentical).map((file) => changedFileText(file, reportDir));

  const identical = files.filter(({ isIdentical }) => isIdentical).map(({ name }) => oneLine(name));
  if (identical.length > 0) texts.push(`Identical before and after the change: ${formatList(identical)}.`);
  return texts;
}

function changedFileText({ name, before, after, diff }: ShownFile, reportDir: string): string {
  let when = "before and after the change";
  if (before === null) when = "only after the change";
  if (after === null) when = "only before the change";

  const hunks = diff?.replace(/^--- .*\n\+\+\+ .*\n/, "").trimEnd() ?? "";
  const excerpt = excerptOf(hunks, SIZE_OF_SHOWN_DIFF);
  const lines: Block[] = [excerpt];

  const isAllShown = hunks !== "" && excerpt === hunks;
  if (before && !isAllShown) lines.push(`Before: ${join(reportDir, before)}`);
  if (after && !isAllShown) lines.push(`After:  ${join(reportDir, after)}`);
  return `${oneLine(name)}, ${when}:\n${indent(joinLines(lines))}`;
}

export function section(title: string, texts: readonly Block[]): Block {
  const content = joinLines(texts);
  return content && `${title}\n${indent(content)}`;
}

export function joinLines(lines: readonly Block[]): string {
  return lines.filter(Boolean).join("\n");
}

/** Indents each line that is not empty. */
export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
