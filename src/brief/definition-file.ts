// Reads the file of a skill or a role. claude accepts front matter that is not valid YAML, and its own `/agents`
// command has written such files, so Offshoot has to accept them too.

import { UsageError, type Warn } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import { type MarkdownDocument, readDocument } from "../contract/text/front-matter.js";
import { type Field, parseYamlFields } from "../contract/text/yaml-fields.js";
import { decodeText } from "../system/text-file.js";

const KEY_LINE = /^(["']?)([A-Za-z][\w-]*)\1[ \t]*:/;
const TOOL_LIST_LINE = /^[ \t]*(?:(?:dis)?allowed[-_ ]?)?tools[ \t]*:/im;
const OPENING_HYPHENS = /^\s*---[ \t]*\n/;
const HEADING_OR_CODE_FENCE = /^(?:#|```|~~~)/m;
const BLOCK_SCALAR_MARKER = /^ *[|>][-+]?\n/;
/** Matches a line that is not indented, and is neither a comment nor a list item. */
const UNINDENTED_TEXT = /^[^\s#-]/;

/**
 * Matches the front matter keys that change what an agent does, such as `model` and `tools`. Any other key is only
 * descriptive, or Offshoot does not use it.
 */
const SETTING_KEY =
  /^(name|model|agent|skills|arguments|max-?turns|permissionmode|disable-model-invocation|((dis)?allowed-?)?tools)$/;

/** One key of the front matter, with the lines that belong to it. */
interface Entry {
  key: string;
  /** The number of the entry's first line in the file, counted from 0. */
  index: number;
  lines: string[];
}

/** Reads a skill's or a role's file. Valid front matter is read as YAML, and invalid front matter one key at a time. */
export function readDefinition(bytes: Buffer, file: string, warn: Warn): MarkdownDocument {
  const text = decode(bytes, file, warn);
  const document = parseDocument(text, file, warn);

  if (hasMisplacedToolList(document.body)) {
    warn(
      `${file}: a list of tools stands outside the front matter, so it does not limit the agent's tools. Move the list between the first two lines of ---, at the top of the file.`,
    );
  }
  return document;
}

function decode(bytes: Buffer, file: string, warn: Warn): string {
  const text = nullIfInvalid(() => decodeText(bytes, file));
  if (text !== null) return text;

  const lossy = decodeText(Buffer.from(bytes.toString()), file);
  warn(`${file} is not UTF-8, so some of its characters are lost. Save it as UTF-8.`);
  return lossy;
}

function parseDocument(text: string, file: string, warn: Warn): MarkdownDocument {
  const strict = nullIfInvalid(() => readDocument(text, file));
  if (strict?.fields.length) return strict;

  const lenient = parseLeniently(text, file, warn);
  if (lenient) return lenient;

  // No usable front matter was found. `readDocument` returns the whole text as the body, or throws an error that says
  // what is wrong with the front matter.
  return readDocument(text, file);
}

/**
 * Detects a list of tools that was meant as front matter but is in the body, because text comes before the opening
 * `---` or the front matter ended early. A list after a heading or in a code block is an example, and does not count.
 */
function hasMisplacedToolList(body: string): boolean {
  const [top = ""] = body.split(HEADING_OR_CODE_FENCE, 1);
  const partsAboveHyphens = top.split(/^---/m).slice(0, -1);
  return partsAboveHyphens.some((part) => TOOL_LIST_LINE.test(part));
}

/** Reads front matter as leniently as claude does. Returns null if claude would find no front matter in the text. */
function parseLeniently(text: string, file: string, warn: Warn): MarkdownDocument | null {
  const opening = OPENING_HYPHENS.exec(text)?.[0];
  if (!opening) return null;

  const rest = text.slice(opening.length);
  const end = findEndOfFrontMatter(rest);
  const source = rest.slice(0, end);
  if (end < 0 || Buffer.byteLength(source) > LIMITS.frontMatter.bytes) return null;

  const linesBefore = opening.split("\n").length - 1;
  const fields = parseFields(source, linesBefore, file, warn);

  // A Markdown file may also start with `---` as a horizontal rule. So the text below it counts as front matter only if
  // it has a key that skills or roles use.
  const hasKnownKey = fields.some(({ key }) => key === "description" || SETTING_KEY.test(key));
  if (!hasKnownKey) return null;

  const field: MarkdownDocument["field"] = (key) => fields.find((each) => each.key === key && each.value !== undefined);
  const body = rest.slice(end).replace(/^-+/, "").trim();
  return { fields, field, body };
}

/**
 * claude ends front matter at the first `---`, even in the middle of a value. Offshoot does the same, unless that would
 * cut a line short or lose a setting. It then reads on to the first `---` that starts a line.
 */
function findEndOfFrontMatter(text: string): number {
  const firstAnywhere = text.indexOf("---");
  const firstAtLineStart = text.search(/^---/m);
  if (firstAtLineStart <= firstAnywhere) return firstAnywhere;

  const [restOfLine = "", ...linesBetween] = text.slice(firstAnywhere, firstAtLineStart).split("\n");
  const cutsLineShort = /[^\s-]/.test(restOfLine);
  const losesSetting = linesBetween.some((line) => SETTING_KEY.test(keyOf(line) ?? ""));
  return cutsLineShort || losesSetting ? firstAtLineStart : firstAnywhere;
}

function parseFields(source: string, linesBefore: number, file: string, warn: Warn): Field[] {
  const asYaml = nullIfInvalid(() => parseYamlFields(source, file, linesBefore));
  if (asYaml) return asYaml;

  const entries = dropDuplicateKeys(splitIntoEntries(source, linesBefore), file, warn);
  return entries.map((entry) => parseEntry(entry, file, warn));
}

function splitIntoEntries(source: string, linesBefore: number): Entry[] {
  const indentation = /^( *)\S/m.exec(source)?.[1] ?? "";
  const entries: Entry[] = [];

  for (const [index, indented] of source.split("\n").entries()) {
    const line = indented.startsWith(indentation) ? indented.slice(indentation.length) : indented;
    const key = keyOf(line);
    if (key) entries.push({ key, index: linesBefore + index, lines: [] });

    const withoutTabs = line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length));
    entries.at(-1)?.lines.push(withoutTabs);
  }
  return entries;
}

/**
 * If a key appears twice in the front matter, keeps the last one, as claude does. The exception is a capitalised key:
 * claude ignores `Tools`, so that never replaces an earlier `tools`.
 */
function dropDuplicateKeys(entries: readonly Entry[], file: string, warn: Warn): Entry[] {
  const chosen = new Map<string, Entry>();

  for (const entry of entries) {
    const earlier = chosen.get(entry.key);
    if (earlier && SETTING_KEY.test(entry.key)) {
      warn(`${file}:${entry.index + 1}: \`${entry.key}\` is set twice, and only one value counts. Remove one of them.`);
    }

    const keepsEarlier = earlier !== undefined && !isCapitalised(earlier) && isCapitalised(entry);
    if (!keepsEarlier) chosen.set(entry.key, entry);
  }
  return [...chosen.values()];
}

/**
 * Reads one front matter key and its value: as YAML if those lines are valid on their own, and otherwise as plain text.
 */
function parseEntry({ key, index, lines }: Entry, file: string, warn: Warn): Field {
  const origin = `${file}:${index + 1}`;
  const parseAsYaml = (yamlLines: string[]): Field | undefined => {
    const fields = nullIfInvalid(() => parseYamlFields(yamlLines.join("\n"), file, index));
    return fields?.find((each) => each.key === key);
  };

  const valid = parseAsYaml(lines);
  if (valid) return valid;
  if (!SETTING_KEY.test(key)) return { key, origin, value: textOfValue(lines) };

  // A setting's value ends at the first line of unindented text. Otherwise, a sentence such as "Never use Bash" below a
  // list of tools would be read as part of the list, and would allow Bash.
  const textStart = lines.findIndex((line, at) => at > 0 && UNINDENTED_TEXT.test(line));
  const settingLines = textStart < 0 ? lines : lines.slice(0, textStart);

  const field = parseAsYaml(settingLines) ?? { key, origin, value: textOfSetting(settingLines) };
  warn(`${origin}: \`${key}\` is not valid YAML, and is read as ${JSON.stringify(field.value ?? "")}.`);
  return field;
}

function textOfValue(lines: readonly string[]): string {
  return lines.join("\n").replace(KEY_LINE, "").replace(BLOCK_SCALAR_MARKER, "").trim();
}

/** Turns a setting's lines into comma-separated text, without YAML's comments, list markers, brackets and quotes. */
function textOfSetting(lines: readonly string[]): string {
  const withoutComments = lines.map((line) => line.replace(/(^|\s)#.*/, ""));
  const commaSeparated = withoutComments.map((line) => line.replace(/^\s*- /, ", "));
  return textOfValue(commaSeparated).replace(/^[,[\s]+|[\]"']/g, "");
}

function keyOf(line: string): string | undefined {
  return KEY_LINE.exec(line)?.[2]?.toLowerCase().replaceAll("_", "-");
}

function isCapitalised({ lines }: Entry): boolean {
  return /^[A-Z]/.test(lines[0] ?? "");
}

function nullIfInvalid<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}
