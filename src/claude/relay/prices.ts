import type { Usage } from "./usage.js";

/** Dollars for a million tokens: of input, and read from the cache. Output and cache writes follow from input. */
type Price = readonly [input: number, cacheRead: number];

/** List prices as the pinned claude has them; a test compares the two. The first match counts. */
const PRICES: ReadonlyArray<readonly [RegExp, Price]> = [
  [/(fable|mythos)-5-2/, [8, 0.2]],
  [/(fable|mythos)-5-1/, [10, 0.25]],
  [/fable|mythos/, [10, 1]],
  [/opus-5-[56]/, [4, 0.2]],
  [/opus-(5|4-[5-8])/, [5, 0.5]],
  [/opus-4|3-opus/, [15, 1.5]],
  [/sonnet-5-[56]/, [2, 0.1]],
  [/sonnet-5/, [2, 0.2]],
  [/sonnet-4|3-\d-sonnet/, [3, 0.3]],
  [/haiku-5-5/, [0.1, 0.01]],
  [/haiku-4-5/, [1, 0.1]],
  [/3-5-haiku/, [0.8, 0.08]],
];

/** claude prices a model that it does not know as its default one. */
const UNKNOWN_MODEL: Price = [4, 0.2];

const LONG_PROMPT = { models: /haiku-5-5/, tokens: 100_000, factor: 5 };
const WEB_SEARCH_USD = 0.01;

export function costOf(id: string, usage: Usage): number {
  // Gateways write anthropic/claude-opus-4.6 for claude-opus-4-6.
  const model = id.toLowerCase().replace(/(?<=\d)\.(?=\d)/g, "-");
  const [input, cacheRead] = PRICES.find(([models]) => models.test(model))?.[1] ?? UNKNOWN_MODEL;
  const fresh = usage.input_tokens ?? 0;
  const read = usage.cache_read_input_tokens ?? 0;
  const written = usage.cache_creation_input_tokens ?? 0;
  const writtenForAnHour = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  const asInput = fresh + 5 * (usage.output_tokens ?? 0) + 1.25 * (written - writtenForAnHour) + 2 * writtenForAnHour;
  const isLong = LONG_PROMPT.models.test(model) && fresh + read + written > LONG_PROMPT.tokens;
  const tokensUsd = ((asInput * input + read * cacheRead) / 1e6) * (isLong ? LONG_PROMPT.factor : 1);
  return tokensUsd + (usage.server_tool_use?.web_search_requests ?? 0) * WEB_SEARCH_USD;
}
