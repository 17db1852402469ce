import { expect } from "vitest";
import { findProvider } from "../../src/claude/providers.js";
import { bash, tool } from "../support/scripted-model.js";
import { test } from "../support/world.js";

function logIn(world) {
  const claudeAiOauth = {
    accessToken: "dummy-login",
    refreshToken: "dummy",
    expiresAt: Date.now() + 1e9,
    scopes: ["user:inference"],
  };
  world.folder("home/.claude", {
    ".credentials.json": JSON.stringify({ claudeAiOauth }),
    "settings.json": JSON.stringify({ permissions: { allow: ["Bash(node:*)"] } }),
    "skills/mine/SKILL.md": "---\ndescription: forks\ncontext: fork\n---\nFORKED TASK",
  });
  world.env.ANTHROPIC_API_KEY = "";
  // With a login, claude asks its makers about the account. This proxy is on loopback, and says no.
  return world.serve().then(({ url }) => Object.assign(world.env, { HTTPS_PROXY: url }));
}

test("with no sandbox and no key, the user's own login and permissions serve", async ({ world, model }) => {
  await logIn(world);
  model.play(bash("node -p 6*7"), bash("python3 -c 1"), tool("Skill", { skill: "mine" }));

  const { json } = await world.dispatch(["--isolation", "none", "--model", "opus"]);

  expect(model.requests[0].headers.authorization).toBe("Bearer dummy-login");
  expect(model.toolResults).toEqual([
    "42",
    expect.stringContaining("approval"),
    expect.stringContaining("No such tool"),
  ]);
  expect(json).toMatchObject({ success: true, costUsd: 0.024 });
});

test.for([
  ["max-turns", "2"],
  ["max-cost", "0.01"],
])("without a relay, claude is held to %s", async ([limit, value], { world, model }) => {
  await logIn(world);
  model.play(...Array(9).fill(bash("node -p 1")));

  const { json } = await world.dispatch(["--isolation", "none", "--model", "opus", `--${limit}`, value]);

  expect(json.reason.code).toBe(limit);
  expect(model.requests).toHaveLength(2);
});

test("without a relay, the cost of a run that gave no result is unknown, not 0", async ({ world }) => {
  const { json } = await world.dispatch(world.fakeClaude("exit 1"), { env: { CLAUDE_CODE_USE_FOUNDRY: "1" } });

  expect(json.costUsd).toBeNull();
});

test.for([
  ["FOUNDRY", { ANTHROPIC_FOUNDRY_API_KEY: "dummy-foundry" }, /dummy-foundry/],
  [
    "VERTEX",
    { CLAUDE_CODE_SKIP_VERTEX_AUTH: "1", ANTHROPIC_VERTEX_PROJECT_ID: "my-project", CLOUD_ML_REGION: "us-east5" },
    /projects\/my-project\/locations\/us-east5/,
  ],
  ["BEDROCK", { AWS_REGION: "eu-west-1" }, /Credential=DUMMYID\/\d+\/eu-west-1\/bedrock/],
])("%s settings pass through, and its endpoint is opened", async ([name, settings, signed], { world, model }) => {
  world.file("home/.aws/credentials", "[default]\naws_access_key_id = DUMMYID\naws_secret_access_key = dummy\n");
  const env = {
    ANTHROPIC_API_KEY: "",
    [`CLAUDE_CODE_USE_${name}`]: "1",
    [`ANTHROPIC_${name}_BASE_URL`]: model.url,
    ...settings,
  };

  const { json } = await world.dispatch(["--model", "claude-opus-5-6"], { env });

  expect(json).toMatchObject({ success: true, result: "Done." });
  expect(JSON.stringify([model.requests.at(-1).url, model.requests.at(-1).headers])).toMatch(signed);
});

test.for([
  [{ CLAUDE_CODE_USE_BEDROCK: "1", AWS_REGION: "eu-west-1" }, "bedrock-runtime.eu-west-1.amazonaws.com"],
  [{ CLAUDE_CODE_USE_VERTEX: "true", CLOUD_ML_REGION: "europe-west4" }, "europe-west4-aiplatform.googleapis.com"],
  [{ CLAUDE_CODE_USE_FOUNDRY: "1", ANTHROPIC_FOUNDRY_RESOURCE: "Team" }, "team.services.ai.azure.com"],
])("%j opens %s", ([env, host]) => {
  expect(findProvider({ env, home: "/nowhere", cwd: "/" }).hosts.map((rule) => rule.host)).toContain(host);
});
