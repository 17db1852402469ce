import { UsageError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Field, readFields } from "./yaml-fields.js";

/** A Markdown file with front matter: a ticket, a skill or an agent role. */
export interface Document {
  fields: Field[];
  /** The field with this key, unless it is empty. */
  field(key: string): Field | undefined;
  body: string;
}

export function readDocument(text: string, file: string): Document {
  const lines = text.split("\n");
  const block = frontMatterOf(lines);
  if (!block) return documentOf([], text);
  const fields = readFields(frontMatterText(lines, block, file, "---"), file, block.opening + 1);
  return documentOf(fields, lines.slice(block.closing + 1).join("\n"));
}

export function documentOf(fields: Field[], body: string): Document {
  const field = (key: string): Field | undefined => fields.find((each) => each.key === key && each.value !== undefined);
  return { fields, body: body.trim(), field };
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

/** The text between the lines that open and close the front matter. */
export function frontMatterText(
  lines: readonly string[],
  { opening, closing }: { opening: number; closing: number },
  file: string,
  fence: string,
): string {
  const origin = `${file}:${opening + 1}`;
  if (closing < 0)
    throw new UsageError(`${origin}: the front matter that starts here never ends. End it with a line of ${fence}.`);
  const source = lines.slice(opening + 1, closing).join("\n");
  if (Buffer.byteLength(source) > LIMITS.frontMatter.bytes) {
    throw new UsageError(
      `${origin}: the front matter is over the limit of ${LIMITS.frontMatter.name}. Move text below it.`,
    );
  }
  return source;
}

export function textOf(field: Field | undefined): string | undefined {
  if (!field) return undefined;
  if (typeof field.value === "string") return field.value.trim();
  throw new UsageError(`${field.origin}: \`${field.key}\` takes text. Put the value in quotes.`);
}

export function listOf(field: Field | undefined): string[] {
  const items = [field?.value ?? []].flat();
  if (items.every((item) => typeof item === "string")) return items.map((item) => item.trim()).filter(Boolean);
  throw new UsageError(`${field?.origin}: \`${field?.key}\` takes text or a list. Put each value in quotes.`);
}
