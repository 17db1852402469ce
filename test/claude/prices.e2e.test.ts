import { expect } from "vitest";
import { costOf } from "../../src/claude/relay/prices.js";
import { say } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const usageOf = (input_tokens) => ({
  input_tokens,
  output_tokens: 700,
  cache_read_input_tokens: 5000,
  cache_creation_input_tokens: 3000,
  cache_creation: { ephemeral_5m_input_tokens: 2000, ephemeral_1h_input_tokens: 1000 },
});

const MODELS = [
  "fable",
  "opus",
  "sonnet",
  "haiku",
  "claude-fable-5",
  "claude-fable-5-1",
  "claude-opus-5",
  "claude-sonnet-5",
];
const OLDER = [
  "claude-opus-4-5",
  "claude-sonnet-4-6",
  "claude-haiku-4-5",
  "an-unknown-model",
  "anthropic/claude-opus-4.6",
  "anthropic/claude-haiku-4.5",
  "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
  "claude-opus-4-5@20251101",
];

test.for([...[...MODELS, ...OLDER].map((name) => [name, 91_000]), ["haiku", 93_000]])(
  "the relay prices %s with %i input tokens as claude does",
  async ([name, input], { world, model }) => {
    model.play({ ...say("Done."), usage: usageOf(input) });

    const { json } = await world.bareClaude("x", [`--model=${name}`, "--output-format=json"]);

    expect(costOf(model.requests[0].body.model, usageOf(input))).toBeCloseTo(json.total_cost_usd, 8);
  },
);
