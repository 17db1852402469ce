import { existsSync } from "node:fs";
import { expect } from "vitest";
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

test("with no sandbox and no key, the user's own login and permissions serve, and their MCP servers do not start", async ({
  world,
  model,
}) => {
  await logIn(world);
  const mine = { command: "touch", args: [world.path("server-ran")] };
  world.file("home/.claude.json", JSON.stringify({ mcpServers: { mine } }));
  model.play(bash("sleep 0.5; node -p 6*7"), bash("python3 -c 1"), tool("Skill", { skill: "mine" }));

  const { json } = await world.dispatch(["--isolation", "none", "--model", "opus"]);

  expect(model.requests[0].headers.authorization).toBe("Bearer dummy-login");
  expect(model.toolResults).toEqual([
    "42",
    expect.stringContaining("approval"),
    expect.stringContaining("No such tool"),
  ]);
  expect(json).toMatchObject({ success: true, costUsd: 0.024 });
  expect(existsSync(world.path("server-ran"))).toBe(false);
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
  const claude = world.fakeClaude('test "$1" = auth');

  const { json } = await world.dispatch([...claude, "--isolation", "none"], { env: { ANTHROPIC_API_KEY: "" } });

  expect(json.costUsd).toBeNull();
});

test.for([
  [{ ANTHROPIC_AUTH_TOKEN: "dummy-gateway", CLAUDE_CODE_OAUTH_TOKEN: "dummy-subscription", ANTHROPIC_API_KEY: "" }],
  [{ ANTHROPIC_AUTH_TOKEN: "dummy-gateway" }],
  [{ CLAUDE_CODE_OAUTH_TOKEN: "dummy-subscription" }],
])("of %j, the API is sent what plain claude would send", async ([env], { world, model }) => {
  Object.assign(world.env, env, { HTTPS_PROXY: (await world.serve()).url, NO_PROXY: "127.0.0.1" });

  await world.bareClaude();
  await world.dispatch();

  const [plain, relayed] = model.requests.map(({ headers }) => [
    headers.authorization,
    headers["x-api-key"] || undefined,
  ]);
  expect([model.requests.length, relayed]).toEqual([2, plain]);
});
