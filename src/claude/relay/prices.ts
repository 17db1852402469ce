import type { Usage } from "./usage.js";

/**
 * A model's prices, in dollars for a million tokens. The prices of output and cache writes are multiples of `input`.
 */
interface Price {
  input: number;
  cacheRead: number;
}

/**
 * Anthropic's list prices. The first entry that matches a model's id applies. A test checks that they equal the prices
 * in the version of claude that Offshoot installs.
 */
const PRICES: ReadonlyArray<Price & { models: RegExp }> = [
  { models: /(fable|mythos)-5-2/, input: 8, cacheRead: 0.2 },
  { models: /(fable|mythos)-5-1/, input: 10, cacheRead: 0.25 },
  { models: /fable|mythos/, input: 10, cacheRead: 1 },
  { models: /opus-5-[56]/, input: 4, cacheRead: 0.2 },
  { models: /opus-(5|4-[5-8])/, input: 5, cacheRead: 0.5 },
  { models: /opus-4|3-opus/, input: 15, cacheRead: 1.5 },
  { models: /sonnet-5-[56]/, input: 2, cacheRead: 0.1 },
  { models: /sonnet-5/, input: 2, cacheRead: 0.2 },
  { models: /sonnet-4|3-\d-sonnet/, input: 3, cacheRead: 0.3 },
  { models: /haiku-5-5/, input: 0.1, cacheRead: 0.01 },
  { models: /haiku-4-5/, input: 1, cacheRead: 0.1 },
  { models: /3-5-haiku/, input: 0.8, cacheRead: 0.08 },
];

/** An unknown model gets the price of claude's default model, which is what claude itself assumes. */
const UNKNOWN_MODEL: Price = { input: 4, cacheRead: 0.2 };

const TIMES_INPUT_PRICE = { output: 5, cacheWrite: 1.25, hourCacheWrite: 2 };
/** For these models, a call whose prompt has more than `tokens` tokens costs `factor` times as much. */
const LONG_PROMPT = { models: /haiku-5-5/, tokens: 100_000, factor: 5 };
const WEB_SEARCH_USD = 0.01;

/** Returns the cost of one model call, in dollars. */
export function costOf(id: string, usage: Usage): number {
  // Some API gateways write a model's version with a dot, as in claude-opus-4.6. The price list has hyphens:
  // claude-opus-4-6.
  const model = id.toLowerCase().replace(/(?<=\d)\.(?=\d)/g, "-");
  const price = PRICES.find(({ models }) => models.test(model)) ?? UNKNOWN_MODEL;

  const input = usage.input_tokens ?? 0;
  const output = usage.output_tokens ?? 0;
  const cacheReads = usage.cache_read_input_tokens ?? 0;
  const cacheWrites = usage.cache_creation_input_tokens ?? 0;
  const hourCacheWrites = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  const webSearches = usage.server_tool_use?.web_search_requests ?? 0;

  const inputEquivalent =
    input +
    TIMES_INPUT_PRICE.output * output +
    TIMES_INPUT_PRICE.cacheWrite * (cacheWrites - hourCacheWrites) +
    TIMES_INPUT_PRICE.hourCacheWrite * hourCacheWrites;
  let tokensUsd = (inputEquivalent * price.input + cacheReads * price.cacheRead) / 1e6;

  const promptTokens = input + cacheReads + cacheWrites;
  if (LONG_PROMPT.models.test(model) && promptTokens > LONG_PROMPT.tokens) tokensUsd *= LONG_PROMPT.factor;

  return tokensUsd + webSearches * WEB_SEARCH_USD;
}
