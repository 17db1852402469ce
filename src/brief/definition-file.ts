import { UsageError, type Warn } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import { type Document, readDocument } from "../contract/text/front-matter.js";
import { type Field, readFields } from "../contract/text/yaml-fields.js";
import { decodeText } from "../system/text-file.js";

// claude loads skills and roles whose front matter is not YAML, and its own `/agents` command has written such files.

const KEY_LINE = /^(["']?)([A-Za-z][\w-]*)\1[ \t]*:/;
const LIMIT_LINE = /^[ \t]*(?:(?:dis)?allowed[-_ ]?)?tools[ \t]*:/im;

/** The keys that change what an agent does. Any other is prose, or means nothing here. */
const SETTING =
  /^(name|model|agent|skills|arguments|max-?turns|permissionmode|disable-model-invocation|((dis)?allowed-?)?tools)$/;

interface Entry {
  key: string;
  /** Where it starts in the file, from 0. */
  index: number;
  lines: string[];
}

/** Reads a skill's or a role's file. What is valid is read as a ticket is, and the rest key by key. */
export function readDefinition(bytes: Buffer, file: string, warn: Warn): Document {
  const text = decode(bytes, file, warn);
  const valid = unlessInvalid(() => readDocument(text, file));
  // Where neither finds front matter, the last call gives the text as it is, or says what is wrong.
  const document = valid?.fields.length ? valid : (readLoosely(text, file, warn) ?? readDocument(text, file));
  if (hasStrayLimit(document.body))
    warn(
      `${file}: a list of tools stands outside the front matter, and limits nothing. Move it between the first two lines of ---, at the top.`,
    );
  return document;
}

/** Front matter that something stands before, or that ended early, is part of the text. An example in the text is not meant. */
function hasStrayLimit(body: string): boolean {
  const [top = ""] = body.split(/^(?:#|```|~~~)/m, 1);
  return top
    .split(/^---/m)
    .slice(0, -1)
    .some((part) => LIMIT_LINE.test(part));
}

function decode(bytes: Buffer, file: string, warn: Warn): string {
  const text = unlessInvalid(() => decodeText(bytes, file));
  if (text !== null) return text;
  const lossy = decodeText(Buffer.from(bytes.toString()), file);
  warn(`${file} is not UTF-8, so some of its characters are lost. Save it as UTF-8.`);
  return lossy;
}

/** Null if it has no front matter that claude would find. */
function readLoosely(text: string, file: string, warn: Warn): Document | null {
  const opening = /^\s*---[ \t]*\n/.exec(text)?.[0];
  if (!opening) return null;
  const rest = text.slice(opening.length);
  const end = endOf(rest);
  const source = rest.slice(0, end);
  if (end < 0 || Buffer.byteLength(source) > LIMITS.frontMatter.bytes) return null;

  const linesBefore = opening.split("\n").length - 1;
  const fields =
    unlessInvalid(() => readFields(source, file, linesBefore)) ??
    lastOfEach(entriesIn(source, linesBefore), file, warn).map((entry) => fieldOf(entry, file, warn));
  // Text may also start with a horizontal rule.
  if (!fields.some(({ key }) => key === "description" || SETTING.test(key))) return null;
  const field: Document["field"] = (key) => fields.find((each) => each.key === key && each.value !== undefined);
  return { fields, field, body: rest.slice(end).replace(/^-+/, "").trim() };
}

/** Of two with one key, claude takes the last. It does not know `Tools` for `tools`. */
function lastOfEach(entries: readonly Entry[], file: string, warn: Warn): Entry[] {
  const chosen = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = chosen.get(entry.key);
    if (earlier && SETTING.test(entry.key))
      warn(`${file}:${entry.index + 1}: \`${entry.key}\` is set twice, and only one counts. Remove the other.`);
    if (!earlier || isCapitalised(earlier) || !isCapitalised(entry)) chosen.set(entry.key, entry);
  }
  return [...chosen.values()];
}

/** claude ends front matter at the first three hyphens, even in a value. That is not followed where it would lose a key. */
function endOf(rest: string): number {
  const first = rest.indexOf("---");
  const proper = rest.search(/^---/m);
  if (proper <= first) return first;
  const [restOfLine = "", ...lines] = rest.slice(first, proper).split("\n");
  return /[^\s-]/.test(restOfLine) || lines.some((line) => SETTING.test(keyOf(line) ?? "")) ? proper : first;
}

function entriesIn(source: string, linesBefore: number): Entry[] {
  const margin = /^( *)\S/m.exec(source)?.[1] ?? "";
  const entries: Entry[] = [];
  for (const [index, whole] of source.split("\n").entries()) {
    const line = whole.startsWith(margin) ? whole.slice(margin.length) : whole;
    const key = keyOf(line);
    if (key) entries.push({ key, index: linesBefore + index, lines: [] });
    entries.at(-1)?.lines.push(line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length)));
  }
  return entries;
}

function fieldOf({ key, index, lines }: Entry, file: string, warn: Warn): Field {
  const origin = `${file}:${index + 1}`;
  const parsed = (part: string[]): Field | undefined =>
    unlessInvalid(() => readFields(part.join("\n"), file, index))?.find((each) => each.key === key);
  const whole = parsed(lines);
  if (whole) return whole;
  const asText = (part: string[]): string =>
    part
      .join("\n")
      .replace(KEY_LINE, "")
      .replace(/^ *[|>][-+]?\n/, "")
      .trim();
  if (!SETTING.test(key)) return { key, origin, value: asText(lines) };

  // Prose below a list of tools must not add to it.
  const prose = lines.findIndex((line, at) => at > 0 && /^[^\s#-]/.test(line));
  const own = prose < 0 ? lines : lines.slice(0, prose);
  const text = asText(own.map((line) => line.replace(/(^|\s)#.*/, "").replace(/^\s*- /, ", ")));
  const field = parsed(own) ?? { key, origin, value: text.replace(/^[,[\s]+|[\]"']/g, "") };
  warn(`${origin}: \`${key}\` is not valid YAML, and is read as ${JSON.stringify(field.value ?? "")}.`);
  return field;
}

function keyOf(line: string): string | undefined {
  return KEY_LINE.exec(line)?.[2]?.toLowerCase().replaceAll("_", "-");
}

function isCapitalised({ lines }: Entry): boolean {
  return /^[A-Z]/.test(lines[0] ?? "");
}

function unlessInvalid<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}
