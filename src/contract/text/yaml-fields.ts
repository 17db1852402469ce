import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import { UsageError } from "../errors.js";

export interface Field {
  /** In lower case, with hyphens for underscores and spaces. */
  key: string;
  /** Text, or lists and mappings of text; undefined when left empty. */
  value: unknown;
  /** `file:line` */
  origin: string;
}

/** Reads a YAML mapping the way people write one. `linesBefore` is how far into its file the text starts. */
export function readFields(source: string, file: string, linesBefore = 0): Field[] {
  const lineCounter = new LineCounter();
  const originOf = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line + linesBefore}`;
  // The failsafe schema keeps every value as text, so that 24.10 does not become 24.1.
  const document = parseDocument(quoteBareValues(source), { schema: "failsafe", lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    throw new UsageError(
      `${originOf(error.pos[0])}: not valid YAML: ${error.message}. Quotes around a value often help.`,
    );
  }
  if (document.contents === null || (isScalar(document.contents) && !document.contents.value)) return [];
  if (!isMap(document.contents)) throw new UsageError(`${originOf()}: expected lines of the form "key: value".`);

  const fields = new Map<string, Field>();
  for (const pair of document.contents.items) {
    const key = String(pair.key).trim().toLowerCase().replace(/[_ ]/g, "-");
    const origin = originOf(pair.key?.range[0]);
    if (fields.has(key)) throw new UsageError(`${origin}: \`${key}\` is set twice. Remove one.`);
    const isEmpty = isScalar(pair.value) && pair.value.type === "PLAIN" && /^(|~|null)$/i.test(String(pair.value));
    try {
      fields.set(key, { key, origin, value: isEmpty ? undefined : pair.value?.toJS(document) });
    } catch (cause) {
      throw new UsageError(`${origin}: \`${key}\` has a value that starts with *. Put it in quotes.`, { cause });
    }
  }
  return [...fields.values()];
}

/**
 * People write `@name`, `*.example.com`, `!.mcp.json`, `#12`, `{title}` and `Fix: the login` bare, though YAML reserves those signs.
 * Lines inside a block of text (`key: |`) are left alone.
 */
function quoteBareValues(source: string): string {
  let blockIndent: number | null = null;
  const quoteLine = (line: string): string => {
    const indent = line.search(/\S/);
    if (blockIndent !== null && (indent < 0 || indent > blockIndent)) return line;
    blockIndent = /(:|^\s*-)\s+[|>][-+\d]*\s*(#.*)?$/.test(line) ? indent : null;
    const [, lead, value = ""] = /^(\s*(?:- +|[\p{L}\p{N}_ -]+: +))(.*?)(?:\s+#(?!\d).*)?\s*$/u.exec(line) ?? [];
    if (needsQuotes(value, lead?.includes(":") ?? false)) return `${lead}${JSON.stringify(value)}`;
    if (!/^\[[^"'{]*\]$/.test(value)) return line;
    const items = value.slice(1, -1).split(",");
    const quoted = items.map((item) => (RESERVED_START.test(item.trim()) ? JSON.stringify(item.trim()) : item));
    return `${lead}[${quoted.join(",")}]`;
  };
  return source
    .split(/\r\n?|\n/)
    .map((line) => quoteLine(line.replace(/^([\w-]*:?)\u00a0+/, (all, key: string) => key.padEnd(all.length))))
    .join("\n");
}

// `*name` alone is a real alias, and `!!str` a real tag.
const RESERVED_START = /^([@`%]|#\d|\{\w+\}|!(?!!)|\*(?![\w-]+$))/;

function needsQuotes(value: string, isAfterKey: boolean): boolean {
  if (RESERVED_START.test(value) || /^\[[^[\]"']*\] +[^\s#]/.test(value)) return true;
  const isPlain = /^[^"'[{|>&!#]/.test(value);
  // In a list, `a: b` is a mapping.
  return isPlain && (/\s#\d/.test(value) || (isAfterKey && /:(\s|$)/.test(value)));
}
