import { isDeepStrictEqual } from "node:util";
import { parse, TomlError } from "smol-toml";
import { UsageError } from "../../contract/errors.js";
import { type Document, documentOf, frontMatterText } from "../../contract/text/front-matter.js";
import type { Field } from "../../contract/text/yaml-fields.js";
import { linesOf } from "./editable.js";
import type { TomlBlock } from "./toml-block.js";

/** Zola and Hugo keep keys that are not their own in these tables. */
const CUSTOM_TABLES = ["extra", "params"];
const STATUS_LINE = /^(\s*(?:\w+\.)?["']?status["']?\s*=\s*)("(?:[^"\\]|\\.)*"|'[^']*')/i;

const keyOf = (name: string): string => name.trim().toLowerCase().replace(/[_ ]/g, "-");

/** Reads Markdown with TOML front matter. Throws a `UsageError` with the file, the line and the cause. */
export function readTomlDocument(lines: readonly string[], block: TomlBlock, file: string): Document {
  const source = frontMatterText(lines, block, file, block.fence);
  const inner = source.split("\n");
  const keys = inner.map((line) => keyOf(/^[\s[]*(?:(?:extra|params)\.)?["']?([\w -]*)/.exec(line)?.[1] ?? ""));
  const fieldsOf = (table: unknown): Field[] => {
    const fields = new Map<string, Field>();
    for (const [name, value] of Object.entries(isTable(table) ? table : {})) {
      const key = keyOf(name);
      const origin = `${file}:${block.opening + 2 + keys.indexOf(key)}`;
      if (fields.has(key)) throw new UsageError(`${origin}: \`${key}\` is set twice. Remove one.`);
      fields.set(key, { key, origin, value: value === "" ? undefined : asText(value) });
    }
    return [...fields.values()];
  };
  const table = parseToml(source, file, block.opening + 1);
  const all = [table, ...CUSTOM_TABLES.map((name) => table[name])].flatMap(fieldsOf);
  const fields = all.filter((field) => all.find(({ key }) => key === field.key) === field);
  return documentOf(fields, lines.slice(block.closing + 1).join("\n"));
}

function parseToml(source: string, file: string, linesBefore: number): Record<string, unknown> {
  try {
    return parse(source, { integersAsBigInt: true });
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const why = cause.message.split("\n", 1)[0]?.replace(/^Invalid TOML document: /, "");
    const message = `${file}:${cause.line + linesBefore}: not valid TOML: ${why}. Write key = "value", with the quotes.`;
    throw new UsageError(message, { cause });
  }
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A float stays a number, and is refused where text is wanted: 24.10 would have become 24.1. */
function asText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asText);
  if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asText(each)]));
  return typeof value === "number" ? value : value instanceof Date ? value.toISOString() : String(value);
}

/** The text with its status set. Null if no edit of one line does just that. */
export function tomlWithStatus(text: string, block: TomlBlock, status: string): string | null {
  const { lines, bare, newline } = linesOf(text);
  const before = readTomlDocument(bare, block, "");
  const quoted = (old = ""): string =>
    old.startsWith("'") && !status.includes("'") ? `'${status}'` : JSON.stringify(status);
  // Such a line may also be in another table or in a long string, so each is tried and read back.
  const edits = before.fields.some(({ key }) => key === "status")
    ? lines.flatMap((line, at) =>
        at > block.opening && at < block.closing && STATUS_LINE.test(line)
          ? [
              lines.with(
                at,
                line.replace(STATUS_LINE, (_, key: string, old: string) => key + quoted(old)),
              ),
            ]
          : [],
      )
    : [lines.toSpliced(block.opening + 1, 0, `status = ${quoted()}${newline}`)];
  const others = ({ fields }: Document): unknown[] =>
    fields.flatMap(({ key, value }) => (["status", ...CUSTOM_TABLES].includes(key) ? [] : [[key, value]]));
  const isRight = (edit: string[]): boolean => {
    const closing = block.closing + edit.length - lines.length;
    try {
      const after = readTomlDocument(linesOf(edit.join("")).bare, { ...block, closing }, "");
      return after.field("status")?.value === status && isDeepStrictEqual(others(after), others(before));
    } catch {
      return false;
    }
  };
  return edits.find(isRight)?.join("") ?? null;
}
