import type * as z from "zod";
import { UsageError } from "../errors.js";
import type { Env } from "../host.js";
import { truncateText } from "../wording.js";
import { OPTION_KEYS, type OptionKey, type Options, optionEnvName, optionSpec } from "./options.js";
import { OPTION_SCHEMAS } from "./values.js";

/** The options that were set in one place, such as the flags, the environment or the settings file. */
export type GivenOptions = Partial<Options>;

const MAX_QUOTED_LENGTH = 80;

const LIST_SEPARATORS = { lines: /\r?\n/, phrases: /[\r\n,]/, words: /[\s,]+/ };

/** Parses one value, or throws an error that names where it came from. */
export function parseValue<T>(schema: z.ZodType<T, string>, raw: string, origin: string): T {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;

  const quoted = JSON.stringify(truncateText(raw, MAX_QUOTED_LENGTH));
  throw new UsageError(`${origin}: ${quoted} ${parsed.error.issues[0]?.message}.`);
}

export function parseOption(key: OptionKey, raw: string | readonly string[], origin: string): GivenOptions {
  const { kind, list } = optionSpec(key);
  const schema: z.ZodType<unknown, string> = OPTION_SCHEMAS[kind];
  if (!list) {
    if (typeof raw !== "string") throw new UsageError(`${origin} takes one value, not a list.`);
    return { [key]: parseValue(schema, raw, origin) };
  }

  const pieces = [raw].flat().flatMap((text) => text.split(LIST_SEPARATORS[list]));
  const items = pieces.map((piece) => piece.trim()).filter(Boolean);
  return { [key]: items.map((item) => parseValue(schema, item, origin)) };
}

/**
 * Parses these options from one source, such as the flags. `read` returns undefined for an option that the source does
 * not set.
 */
export function parseOptions(
  keys: readonly OptionKey[],
  read: (key: OptionKey) => string | readonly string[] | undefined,
  origin: (key: OptionKey) => string,
): GivenOptions {
  const given: GivenOptions = {};
  for (const key of keys) {
    const raw = read(key);
    if (raw !== undefined) Object.assign(given, parseOption(key, raw, origin(key)));
  }
  return given;
}

export function optionsFromEnv(keys: readonly OptionKey[], env: Env): GivenOptions {
  return parseOptions(keys, (key) => env[optionEnvName(key)] || undefined, optionEnvName);
}

/**
 * Merges two sets of options, of which the first has precedence. Only `protect` is different: both lists of patterns
 * are kept.
 */
export function mergeGivenOptions(first: GivenOptions, second: GivenOptions): GivenOptions {
  const merged = { ...second, ...first };
  if (!first.protect || !second.protect) return merged;

  // Of duplicate patterns only the last is kept, because the last pattern that matches a path decides if it is
  // protected.
  const patterns = [...second.protect, ...first.protect];
  const protect = patterns.filter((pattern, index) => patterns.lastIndexOf(pattern) === index);
  return { ...merged, protect };
}

/** Merges sets of options, and fills the gaps with the defaults. An earlier set has precedence over a later one. */
export function resolveOptions(...sources: GivenOptions[]): Options {
  const defaults = parseOptions(OPTION_KEYS, defaultOf, String);
  const given: GivenOptions = Object.assign({}, ...sources.toReversed());

  if (given.deliver === "pr") return { ...defaults, push: true, ...given } as Options;
  return { ...defaults, ...given } as Options;
}

function defaultOf(key: OptionKey): string | string[] | undefined {
  const spec = optionSpec(key);
  if (spec.list) return spec.default ?? [];
  return spec.default;
}
