import { once } from "node:events";
import { request } from "node:http";
import { expect } from "vitest";
import { findCredentials } from "../../src/claude/credentials.js";
import { modelRelay } from "../../src/claude/relay/relay.js";
import { Listeners } from "../../src/sandbox/network/loopback.js";
import { addTickets, outcomes } from "../support/backlog.js";
import { hostProxy } from "../support/proxy.js";
import { say } from "../support/scripted-model.js";
import { serveTls } from "../support/tls.js";
import { DUMMY_KEY, test } from "../support/world.js";

async function openRelay(model, onTestFinished, variables = {}) {
  const settled = [];
  const watcher = {
    admit: () => ({ kind: "admitted" }),
    settle: (...call) => settled.push(call),
    onRefusal: () => null,
    onUnreachable: () => {},
    onTraffic: () => {},
  };
  const { provider } = await findCredentials(
    { env: { ANTHROPIC_BASE_URL: `${model.url}/gateway/`, ANTHROPIC_API_KEY: DUMMY_KEY, ...variables } },
    true,
  );
  const relay = modelRelay({ provider, hostEnv: {}, watcher, allowsWebSearch: false });
  const listeners = new Listeners();
  onTestFinished(() => listeners.close());
  const env = relay.variables(await listeners.listenOnHost(relay.accept));
  const post = (fields, { path = "/v1/messages", key = env.ANTHROPIC_API_KEY } = {}) =>
    fetch(env.ANTHROPIC_BASE_URL + path, {
      method: "POST",
      headers: { "x-api-key": key, cookie: "mine" },
      body: JSON.stringify({ model: "m", messages: [{ role: "user", content: "hi" }], ...fields }),
    });
  return { post, settled, env };
}

test("the relay streams: the start of a reply arrives before its end is written", async ({ model, onTestFinished }) => {
  const { post, settled } = await openRelay(model, onTestFinished);
  let release = null;
  model.play({ ...say("early"), midway: () => new Promise((resolve) => (release = resolve)) });

  const reader = (await post({ stream: true })).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toContain("message_start");
  release();
  while (!(await reader.read()).done);

  expect(settled).toEqual([["m", { input_tokens: 1000, output_tokens: 100 }]]);
  expect(model.requests[0].url).toBe("/gateway/v1/messages");
  expect(model.requests[0].headers.cookie).toBeUndefined();
});

test("a reply that is cut off is still counted", async ({ model, onTestFinished }) => {
  const { post, settled } = await openRelay(model, onTestFinished);
  model.play({ ...say("x".repeat(4000)), midway: () => new Promise(() => {}) });

  const reader = (await post({ stream: true })).body.getReader();
  for (let seen = ""; !seen.includes('x"}}'); ) seen += Buffer.from((await reader.read()).value);
  await reader.cancel();

  await expect.poll(() => settled).toEqual([["m", { input_tokens: 1000, output_tokens: 1000 }]]);
});

test.for([
  ["another key", {}, { key: "guess" }, 403],
  ["another part of the API", {}, { path: "/v1/files" }, 404],
  ["a path that climbs", {}, { path: "/v1/messages/%2e%2e%2ffiles" }, 404],
  ["a remote MCP server", { mcp_servers: [{ url: "https://x.test" }] }, {}, 400],
  ["a tool that the API runs", { tools: [{ type: "web_fetch_20250910" }] }, {}, 400],
  ["web search that was not allowed", { tools: [{ type: "web_search_20250305" }] }, {}, 400],
  [
    "an image by URL",
    { messages: [{ content: [{ type: "image", source: { type: "url", url: "https://x.test" } }] }] },
    {},
    400,
  ],
])("the relay refuses %s", async ([, fields, how, status], { model, onTestFinished }) => {
  const { post } = await openRelay(model, onTestFinished);

  expect((await post(fields, how)).status).toBe(status);
  expect(model.requests).toEqual([]);
});

test.for(["%2e%2e", "%2E."])(
  "the relay refuses a Bedrock profile named %s",
  async (name, { world, model, onTestFinished }) => {
    const bedrock = await world.serve();
    const { env } = await openRelay(model, onTestFinished, {
      CLAUDE_CODE_USE_BEDROCK: "1",
      AWS_REGION: "eu-west-1",
      AWS_BEARER_TOKEN_BEDROCK: "dummy",
      ANTHROPIC_BEDROCK_BASE_URL: bedrock.url,
    });
    const relay = new URL(env.ANTHROPIC_BEDROCK_BASE_URL);

    // Not fetch, which would resolve the dots before sending.
    const asking = request(relay, { path: `${relay.pathname}/inference-profiles/${name}`, agent: false });
    const [answer] = await once(asking.end(), "response");

    expect([answer.resume().statusCode, bedrock.asked]).toEqual([404, []]);
  },
);

test.for([
  ["CLAUDE_CODE_OAUTH_TOKEN", /oauth/],
  ["ANTHROPIC_AUTH_TOKEN", /claude-code/],
])("%s stays in the relay too", async ([variable, beta], { world, model }) => {
  const env = { ANTHROPIC_API_KEY: "", [variable]: "a-dummy-bearer-token", ANTHROPIC_CUSTOM_HEADERS: "X-Team: blue" };
  model.play({ tool: "Bash", input: { command: "env; cat /proc/*/environ" } });

  await world.dispatch([], { env });

  expect(model.requests[0].headers).toMatchObject({ authorization: "Bearer a-dummy-bearer-token", "x-team": "blue" });
  expect(model.requests[0].headers["anthropic-beta"]).toMatch(beta);
  expect(model.heard).toContain("offshoot-placeholder-");
  expect(model.heard).not.toContain("a-dummy-bearer-token");
});

const behindTls = (world) => serveTls(world, (...call) => world.model.server.emit("request", ...call));

test.for(["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"])(
  "the relay reaches an https API through the host's proxy, trusting %s",
  async (variable, { world }) => {
    const api = await behindTls(world);
    const proxy = await hostProxy(world, api.port);

    const { json } = await world.dispatch([], {
      env: { ANTHROPIC_BASE_URL: "https://model.test", HTTPS_PROXY: proxy.url, [variable]: api.cert },
    });

    expect(json).toMatchObject({ success: true, result: "Done." });
    expect(proxy.asked).toEqual(["CONNECT model.test:443"]);
  },
);

test("a certificate that is not trusted ends the run at once, with the fix", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "" });
  const env = { ANTHROPIC_BASE_URL: (await behindTls(world)).url };

  const { json, stderr } = await world.backlog(["--concurrency", "1"], { env });

  expect([outcomes(json), model.requests]).toEqual([{ A: "failed: agent-error", B: "cancelled: agent-error" }, []]);
  expect(json.tickets[0].reason.message).toMatch(/certificate of 127\.0\.0\.1:\d+ is not trusted.*NODE_EXTRA_CA_CERTS/);
  expect(stderr).not.toContain("trying again");
  expect((await world.offshoot(["doctor"], { env })).stdout).toMatch(/fault +credentials +The certificate/);
});
