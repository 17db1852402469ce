// No credential is asked for here, so no cloud's library is loaded.
import { expect, test } from "vitest";
import { findCredentials } from "../../src/claude/credentials.js";

const providerOf = async (env) => (await findCredentials({ env, cwd: "/", home: "/nowhere" }, true)).provider;
const BEDROCK = { CLAUDE_CODE_USE_BEDROCK: "1", AWS_REGION: "eu-west-1" };
const VERTEX = { CLAUDE_CODE_USE_VERTEX: "true", ANTHROPIC_VERTEX_PROJECT_ID: "mine" };
const FOUNDRY = { CLAUDE_CODE_USE_FOUNDRY: "1", ANTHROPIC_FOUNDRY_RESOURCE: "Team" };
const onVertex = (project, region, model = "claude-opus-4-5@20251101") =>
  `/v1/projects/${project}/locations/${region}/publishers/anthropic/models/${model}:streamRawPredict`;

test.for([
  [
    BEDROCK,
    "POST /model/eu.anthropic.x-v1%3A0/invoke",
    "https://bedrock-runtime.eu-west-1.amazonaws.com/model/eu.anthropic.x-v1%3A0/invoke",
  ],
  [BEDROCK, "GET /inference-profiles", "https://bedrock.eu-west-1.amazonaws.com/inference-profiles"],
  [
    { ...BEDROCK, ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION: "us-west-2" },
    "POST /model/haiku/invoke",
    "https://bedrock-runtime.us-west-2.amazonaws.com/model/haiku/invoke",
  ],
  [
    { ...BEDROCK, CLAUDE_CODE_USE_MANTLE: "1" },
    "POST /v1/messages",
    "https://bedrock-mantle.eu-west-1.api.aws/anthropic/v1/messages",
  ],
  [
    { ...VERTEX, CLOUD_ML_REGION: "europe-west4" },
    `POST ${onVertex("theirs", "europe-west4")}`,
    `https://europe-west4-aiplatform.googleapis.com${onVertex("mine", "europe-west4")}`,
  ],
  [
    { ...VERTEX, CLOUD_ML_REGION: "global" },
    `POST ${onVertex("mine", "global")}`,
    `https://aiplatform.googleapis.com${onVertex("mine", "global")}`,
  ],
  [
    { ...VERTEX, VERTEX_REGION_CLAUDE_4_5_OPUS: "eu" },
    `POST ${onVertex("mine", "eu")}`,
    `https://aiplatform.eu.rep.googleapis.com${onVertex("mine", "eu")}`,
  ],
  [FOUNDRY, "POST /v1/messages", "https://team.services.ai.azure.com/anthropic/v1/messages"],
  [BEDROCK, "POST /v1/messages", undefined],
  [BEDROCK, "POST /model/meta.llama3/invoke", undefined],
  [BEDROCK, "POST /model/x/converse", undefined],
  [BEDROCK, "POST /inference-profiles", undefined],
  [BEDROCK, "POST /model-invocation-job", undefined],
  [VERTEX, `POST ${onVertex("mine", "another-region")}`, undefined],
  [VERTEX, "POST /v1/projects/mine/locations/us-east5/customJobs", undefined],
  [FOUNDRY, "GET /v1/files", undefined],
])("with %j, %s goes to %s", async ([env, request, url]) => {
  expect((await (await providerOf(env)).route(...request.split(" ")))?.url.href).toBe(url);
});

test.for([
  [
    { CLAUDE_CODE_USE_ANTHROPIC_AWS: "1", ANTHROPIC_API_KEY: "k" },
    /CLAUDE_CODE_USE_ANTHROPIC_AWS names a provider that Offshoot does not support/,
  ],
  [{ CLAUDE_CODE_USE_FOUNDRY: "1" }, /Set ANTHROPIC_FOUNDRY_RESOURCE/],
  [{ ...BEDROCK, ANTHROPIC_BEDROCK_BASE_URL: "gateway" }, /ANTHROPIC_BEDROCK_BASE_URL is not an http/],
  [{ ANTHROPIC_FEDERATION_RULE_ID: "r" }, /ANTHROPIC_ORGANIZATION_ID is not/],
  [{ ANTHROPIC_FEDERATION_RULE_ID: "r", ANTHROPIC_ORGANIZATION_ID: "o", GITHUB_ACTIONS: "true" }, /id-token: write/],
  [
    { ANTHROPIC_FEDERATION_RULE_ID: "r", ANTHROPIC_ORGANIZATION_ID: "o", ANTHROPIC_BASE_URL: "http://gateway.test" },
    /only over https/,
  ],
])("%j is refused", async ([env, message]) => {
  await expect(providerOf(env)).rejects.toThrow(message);
});

test("a key comes before federation", async () => {
  expect((await providerOf({ ANTHROPIC_FEDERATION_RULE_ID: "r", ANTHROPIC_API_KEY: "k" })).description).toContain(
    "ANTHROPIC_API_KEY",
  );
});
