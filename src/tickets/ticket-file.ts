import { basename } from "node:path";
import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import { glob } from "../contract/option-values.js";
import { parseValue } from "../contract/resolve-options.js";
import { blankTicket, type Ticket } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { type Field, readFields } from "../contract/yaml-fields.js";

const LONGEST_TITLE = 200;
const LONGEST_ID = 200;

export function idFromFileName(file: string): string {
  return oneLine(basename(file).replace(/\.(md|markdown|txt)$/i, ""));
}

/** Reads a Markdown ticket. Throws a `UsageError` with the file, the line and the cause. */
export function parseTicket(text: string, file: string): Ticket & { hasOwnId: boolean } {
  const { fields, body } = splitFrontMatter(text, file);
  const field = (key: string): Field | undefined => fields.find((each) => each.key === key && each.value !== undefined);
  for (const unsupported of [field("skill"), field("agent")]) {
    if (unsupported)
      throw new UsageError(`${unsupported.origin}: this version cannot run a ticket's ${unsupported.key}. Remove it.`);
  }
  const givenTitle = oneLine(textOf(field("title")) ?? "");
  if (!body && !givenTitle) throw new UsageError(`${file}:1: the ticket is empty. Write the task in it.`);

  const ownId = textOf(field("id"));
  const dependencies = dependencyFields(fields).filter((each) => listOf(each).length > 0);
  const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
  const id = requireId(ownId || idFromFileName(file), origins.id);
  const scope = field("scope");
  return {
    ...blankTicket(id, clipped(givenTitle || firstHeading(body) || id, LONGEST_TITLE), file),
    body,
    origins,
    hasOwnId: Boolean(ownId),
    status: textOf(field("status")) ?? "",
    dependsOn: [...new Set(dependencies.flatMap(listOf).flatMap(splitIds))],
    scope: listOf(scope).map((pattern) => parseValue(glob, pattern, `${scope?.origin}: scope`)),
    verify: listOf(field("verify")),
    model: textOf(field("model")),
  };
}

export function requireId(id: string, origin: string): string {
  if (id && id.length <= LONGEST_ID && !/[\p{Cc}\u2028\u2029]/u.test(id)) return id.trim();
  throw new UsageError(`${origin}: an id must be one line of 1 to ${LONGEST_ID} characters.`);
}

export function firstHeading(markdown: string): string | undefined {
  // A comment in a code block looks like a heading.
  const prose = markdown.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
  const heading = /^ {0,3}#{1,6}[ \t]+(\S.*)|^(\S.*)\n=+$/m.exec(prose);
  return heading ? oneLine(heading[1] ?? heading[2] ?? "").replace(/ #+$/, "") : undefined;
}

/** The id in front matter that cannot be read as a whole. */
export function idLineIn(text: string): string | undefined {
  const lines = text.split("\n");
  const block = frontMatterOf(lines);
  const inner = block ? lines.slice(block.opening + 1, block.closing < 0 ? undefined : block.closing) : [];
  return /^id[ \t]*:[ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu.exec(inner.join("\n"))?.[1];
}

/** The lines that open and close the front matter; `closing` is -1 if it never ends. */
export function frontMatterOf(lines: readonly string[]): { opening: number; closing: number } | null {
  const opening = lines.findIndex((line) => line.trim() !== "");
  if (lines[opening]?.trim() !== "---") return null;
  const closing = lines.findIndex((line, index) => index > opening && /^(---|\.\.\.)\s*$/.test(line));
  // Text may also start with a horizontal rule.
  const firstContent = lines
    .slice(opening + 1, closing < 0 ? undefined : closing)
    .find((line) => !/^\s*(#|$)/.test(line));
  const isFrontMatter =
    firstContent === undefined ? closing >= 0 : /^\s*["']?[\p{L}\p{N}_.-][\p{L}\p{N}_ .-]*["']?:/u.test(firstContent);
  return isFrontMatter ? { opening, closing } : null;
}

function splitFrontMatter(text: string, file: string): { fields: Field[]; body: string } {
  const lines = text.split("\n");
  const block = frontMatterOf(lines);
  if (!block) return { fields: [], body: text.trim() };

  const { opening, closing } = block;
  const origin = `${file}:${opening + 1}`;
  if (closing < 0)
    throw new UsageError(`${origin}: the front matter that starts here never ends. End it with a line of ---.`);
  const source = lines.slice(opening + 1, closing).join("\n");
  if (Buffer.byteLength(source) > LIMITS.frontMatter.bytes) {
    throw new UsageError(
      `${origin}: the front matter is over the limit of ${LIMITS.frontMatter.name}. Move text below it.`,
    );
  }
  return {
    fields: readFields(source, file, opening + 1),
    body: lines
      .slice(closing + 1)
      .join("\n")
      .trim(),
  };
}

function dependencyFields(fields: readonly Field[]): Field[] {
  const isDependency = (key: string): boolean =>
    /^(relations\.)?(depends[-_ ]?on|dependencies|blocked[-_ ]?by)$/i.test(key);
  return fields.flatMap((field) => {
    if (field.key !== "relations") return isDependency(field.key) ? [field] : [];
    const relations = Object.entries(field.value && typeof field.value === "object" ? field.value : {});
    return relations.filter(([key]) => isDependency(key)).map(([key, value]) => ({ ...field, key, value }));
  });
}

/** "T-1, T-2" is two ids, while "waiting for legal, then design" is one piece of free text. */
function splitIds(item: string): string[] {
  const parts = item.split(/[,;]/).map((part) => part.trim());
  return (parts.every((part) => /^\S*$/.test(part)) ? parts : [item]).filter((id) => !/^(|~|-|null|none)$/i.test(id));
}

function textOf(field: Field | undefined): string | undefined {
  if (!field) return undefined;
  if (typeof field.value === "string") return field.value.trim();
  throw new UsageError(`${field.origin}: ${field.key} takes text. Put the value in quotes.`);
}

function listOf(field: Field | undefined): string[] {
  const items = [field?.value ?? []].flat();
  if (items.every((item) => typeof item === "string")) return items.map((item) => item.trim()).filter(Boolean);
  throw new UsageError(`${field?.origin}: ${field?.key} takes text, or a list of it. Put each value in quotes.`);
}
