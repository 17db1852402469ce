import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import { costOf } from "../../src/claude/relay/prices.js";
import { say } from "../support/scripted-model.js";
import { installed, test } from "../support/world.js";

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

const CALLS = [...[...MODELS, ...OLDER].map((name) => [name, 91_000]), ["haiku", 93_000]];

/** Starts one plain claude. Gives a function that has it make one call to a model, and returns its total cost so far. */
function startClaude(world, onTestFinished) {
  const flags = ["-p", "--input-format=stream-json", "--output-format=stream-json", "--verbose"];
  const env = { ...world.env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", TMPDIR: world.folder("tmp") };
  const claude = spawn(installed("claude"), flags, { cwd: world.repo.path, env });
  onTestFinished(() => void claude.kill("SIGKILL"));
  const lines = createInterface(claude.stdout)[Symbol.asyncIterator]();

  async function ask(message, typeOfAnswer) {
    claude.stdin.write(`${JSON.stringify(message)}\n`);
    for (;;) {
      const event = JSON.parse((await lines.next()).value);
      if (event.type === typeOfAnswer) return event;
    }
  }

  return async (model) => {
    const request = { subtype: "set_model", model };
    const { response } = await ask({ type: "control_request", request_id: model, request }, "control_response");
    expect(response, model).toMatchObject({ subtype: "success" });

    const result = await ask({ type: "user", message: { role: "user", content: "x" } }, "result");
    return result.total_cost_usd;
  };
}

test("the relay prices each model, and a long prompt, as claude does", async ({ world, model, onTestFinished }) => {
  const call = startClaude(world, onTestFinished);
  let spent = 0;

  for (const [name, input] of CALLS) {
    model.play(...CALLS.map(() => ({ ...say("Done."), usage: usageOf(input) })));

    const total = await call(name);

    const used = model.requests.at(-1).body.model;
    expect.soft(used, "claude has switched models").toContain(name);
    const ours = costOf(used, usageOf(input));
    expect.soft(ours, `${name} with ${input} input tokens`).toBeCloseTo(total - spent, 8);
    spent = total;
  }
});
