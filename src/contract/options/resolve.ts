import type * as z from "zod";
import { UsageError } from "../errors.js";
import type { Env } from "../host.js";
import { clipped } from "../wording.js";
import { OPTION_KEYS, type OptionKey, type Options, specOf, variableOf } from "./options.js";
import { KINDS } from "./values.js";

/** The options that one source gave. */
export type Given = Partial<Options>;

/** Parses one value, or throws an error that names where it came from. */
export function parseValue<T>(schema: z.ZodType<T, string>, raw: string, origin: string): T {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;
  throw new UsageError(`${origin}: ${JSON.stringify(clipped(raw, 80))} ${parsed.error.issues[0]?.message}.`);
}

const SEPARATORS = { lines: /\r?\n/, phrases: /[\r\n,]/, words: /[\s,]+/ };

export function parseOption(key: OptionKey, raw: string | readonly string[], origin: string): Given {
  const { kind, list } = specOf(key);
  const schema: z.ZodType<unknown, string> = KINDS[kind];
  if (!list) {
    if (typeof raw !== "string") throw new UsageError(`${origin} takes one value, not a list.`);
    return { [key]: parseValue(schema, raw, origin) };
  }
  const items = [raw].flat().flatMap((item) => item.split(SEPARATORS[list]));
  const parsed = items
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => parseValue(schema, item, origin));
  return { [key]: parsed };
}

/** Parses what one source has for these options. `read` gives undefined for an option that it does not set. */
export function parseOptions(
  keys: readonly OptionKey[],
  read: (key: OptionKey) => string | readonly string[] | undefined,
  origin: (key: OptionKey) => string,
): Given {
  const given: Given = {};
  for (const key of keys) {
    const raw = read(key);
    if (raw !== undefined) Object.assign(given, parseOption(key, raw, origin(key)));
  }
  return given;
}

export function fromVariables(keys: readonly OptionKey[], env: Env): Given {
  return parseOptions(keys, (key) => env[variableOf(key)] || undefined, variableOf);
}

/** The options of both sources, of which the first has precedence. Its `protect` adds to the other's, and does not replace it. */
export function combine(first: Given, second: Given): Given {
  const both = { ...second, ...first };
  if (!first.protect || !second.protect) return both;

  // The last pattern that matches decides, so of two equal ones the later stays.
  const patterns = [...second.protect, ...first.protect];
  return { ...both, protect: patterns.filter((pattern, index) => patterns.lastIndexOf(pattern) === index) };
}

/** Merges sources, of which the first has precedence, over the defaults. */
export function resolveOptions(...sources: Given[]): Options {
  const defaults = parseOptions(OPTION_KEYS, (key) => specOf(key).default ?? (specOf(key).list && []), String);
  const given: Given = Object.assign({}, ...sources.toReversed());
  return { ...defaults, ...(given.deliver === "pr" && { push: true }), ...given } as Options;
}
