import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { UsageError } from "../../contract/errors.js";

const CONFLICT_MARKER = /^<{7} /m;

/**
 * Parses JSON into a tree that has the offset of every value. `linesBefore` counts the file's lines before this text.
 */
export function parseJson(text: string, source: string, linesBefore = 0): Node {
  const syntaxError = (offset: number, cause: string): UsageError => {
    const line = lineFinder(text)(offset) + linesBefore;
    const problem = `${source}:${line}: not valid JSON: ${cause}.`;
    if (CONFLICT_MARKER.test(text)) return new UsageError(`${problem} Resolve the file's merge conflict.`);
    return new UsageError(`${problem} Correct the file, or restore it from git.`);
  };

  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { disallowComments: true });
  } catch (error) {
    if (error instanceof RangeError) throw syntaxError(0, "it is nested too deeply");
    throw error;
  }

  const [firstError] = errors;
  if (firstError) throw syntaxError(firstError.offset, describeError(firstError));
  if (!root) throw syntaxError(0, "value expected");
  return root;
}

/** Turns an error code such as "CommaExpected" into "comma expected". */
function describeError({ error }: ParseError): string {
  const code = printParseErrorCode(error);
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

/**
 * Returns a function that turns an offset into a line number. It reads the text only once, so offsets must not
 * decrease.
 */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let nextNewline = text.indexOf("\n");

  return (offset) => {
    while (nextNewline >= 0 && nextNewline < offset) {
      line += 1;
      nextNewline = text.indexOf("\n", nextNewline + 1);
    }
    return line;
  };
}

/** Maps a JSON object's keys to their values. If a key appears twice, the last value wins, as in `JSON.parse`. */
export function membersOf(node: Node | undefined): Map<string, Node> {
  const members = new Map<string, Node>();
  if (node?.type !== "object") return members;

  for (const property of node.children ?? []) {
    const [key, value] = property.children ?? [];
    if (value) members.set(String(key?.value), value);
  }
  return members;
}

export function itemsOf(node: Node | undefined): Node[] {
  if (node?.type !== "array") return [];
  return node.children ?? [];
}

/** Sets one key of an object in JSON text, and changes no other byte. A new key copies the spacing of the last key. */
export function withMember(text: string, object: Node, key: string, value: string): string {
  const json = JSON.stringify(value);
  const oldValue = membersOf(object).get(key);
  if (oldValue) return text.slice(0, oldValue.offset) + json + text.slice(oldValue.offset + oldValue.length);

  const last = object.children?.at(-1);
  const [lastKey, lastValue] = last?.children ?? [];
  if (!last || !lastKey || !lastValue) throw new Error("Offshoot cannot add a key to an empty JSON object.");

  const before = text.slice(0, last.offset);
  const indent = before.slice(before.trimEnd().length);
  const colon = text.slice(lastKey.offset + lastKey.length, lastValue.offset);
  const newMember = `,${indent}${JSON.stringify(key)}${colon}${json}`;

  const end = lastValue.offset + lastValue.length;
  return text.slice(0, end) + newMember + text.slice(end);
}
