import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { UsageError } from "../../contract/errors.js";

/** JSON with the place of every value. `linesBefore` is how far into its file the text starts. */
export function parseJson(text: string, source: string, linesBefore = 0): Node {
  const errors: ParseError[] = [];
  const refusal = (offset: number, cause: string): UsageError => {
    const line = lineFinder(text)(offset) + linesBefore;
    const cure = /^<{7} /m.test(text)
      ? "Resolve the file's merge conflict"
      : "Correct it, or restore the file from git";
    return new UsageError(`${source}:${line}: not valid JSON: ${cause}. ${cure}.`);
  };
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { disallowComments: true });
  } catch (error) {
    if (error instanceof RangeError) throw refusal(0, "it is nested too deeply");
    throw error;
  }
  const [first] = errors;
  if (root && !first) return root;
  const code = first ? printParseErrorCode(first.error) : "ValueExpected";
  throw refusal(first?.offset ?? 0, code.replace(/\B[A-Z]/g, " $&").toLowerCase());
}

/** Gives the line of each offset, in one pass over the text. The offsets must come in order. */
export function lineFinder(text: string): (offset: number) => number {
  let [line, next] = [1, text.indexOf("\n")];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line += 1;
    return line;
  };
}

/** An object's keys and values. Of two with one key the last counts, as in `JSON.parse`. */
export function membersOf(node: Node | undefined): Map<string, Node> {
  const properties = node?.type === "object" ? (node.children ?? []) : [];
  return new Map(properties.flatMap(({ children: [key, value] = [] }) => (value ? [[String(key?.value), value]] : [])));
}

export function itemsOf(node: Node | undefined): Node[] {
  return node?.type === "array" ? (node.children ?? []) : [];
}

/** Sets a key of an object in the text, and changes no other byte. A new key is spaced like the object's last. */
export function withMember(text: string, object: Node, key: string, value: string): string {
  const json = JSON.stringify(value);
  const old = membersOf(object).get(key);
  if (old) return text.slice(0, old.offset) + json + text.slice(old.offset + old.length);
  const last = object.children?.at(-1);
  const [lastKey, lastValue] = last?.children ?? [];
  if (!last || !lastKey || !lastValue) throw new Error("a key is only added to an object that has one");
  const before = text.slice(0, last.offset);
  const indent = before.slice(before.trimEnd().length);
  const colon = text.slice(lastKey.offset + lastKey.length, lastValue.offset);
  const end = lastValue.offset + lastValue.length;
  return `${text.slice(0, end)},${indent}${JSON.stringify(key)}${colon}${json}${text.slice(end)}`;
}
