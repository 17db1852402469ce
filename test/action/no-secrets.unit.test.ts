import { expect, test } from "vitest";
import { findWithheldSecrets } from "../../src/action/no-secrets.js";

const repo = (full_name) => ({ repo: { full_name } });
const pull = (head, login = "person") => ({ head: repo(head), base: repo("owner/x"), user: { login } });
const FORK = { name: "pull_request", pull_request: pull("stranger/x") };
const BOT = { sender: { login: "dependabot[bot]" }, pull_request: pull("owner/x", "dependabot[bot]") };
const FEDERATION = { ANTHROPIC_FEDERATION_RULE_ID: "rule", ANTHROPIC_ORGANIZATION_ID: "org" };
const BEDROCK = { CLAUDE_CODE_USE_BEDROCK: "1" };
const OWN_MACHINE = { RUNNER_ENVIRONMENT: "self-hosted" };

test.for([
  ["run", FORK, true],
  ["audit", { ...FORK, name: "pull_request_review" }, true],
  ["plan", FORK, false],
  ["run", { ...FORK, name: "pull_request_target" }, false],
  ["run", { ...FORK, pull_request: pull("owner/x") }, false],
  ["run", { ...BOT, name: "pull_request" }, true],
  ["run", { ...BOT, name: "push" }, true],
  ["run", { ...BOT, name: "pull_request_target" }, true],
  ["run", { ...BOT, name: "workflow_run" }, false],
  ["run", { ...BOT, name: "pull_request", sender: { login: "person" } }, false],
])("without a key, %s on %j is excused: %s", ([command, event, isExcused]) => {
  expect(findWithheldSecrets(command, event, {}) !== null).toBe(isExcused);
});

test.for([
  [{ ANTHROPIC_API_KEY: "" }, false],
  [{ ANTHROPIC_API_KEY: "key" }, true],
  [{ CLAUDE_CODE_OAUTH_TOKEN: "token" }, true],
  [FEDERATION, false],
  [{ ...FEDERATION, ACTIONS_ID_TOKEN_REQUEST_URL: "url" }, true],
  [BEDROCK, false],
  [{ ...BEDROCK, AWS_SECRET_ACCESS_KEY: "key" }, true],
  [{ ...BEDROCK, ...OWN_MACHINE }, true],
  [{ ...BEDROCK, ...OWN_MACHINE, AWS_SECRET_ACCESS_KEY: "" }, false],
  [{ ...BEDROCK, CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1" }, true],
  [{ ...BEDROCK, CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1", ANTHROPIC_AUTH_TOKEN: "" }, false],
  [{ CLAUDE_CODE_USE_VERTEX: "1" }, false],
  [{ CLAUDE_CODE_USE_VERTEX: "1", GOOGLE_APPLICATION_CREDENTIALS: "file" }, true],
  [{ CLAUDE_CODE_USE_FOUNDRY: "1", ANTHROPIC_FOUNDRY_API_KEY: "" }, false],
  [{ CLAUDE_CODE_USE_FOUNDRY: "1", ACTIONS_ID_TOKEN_REQUEST_URL: "url" }, true],
])("with %j, a step on a fork's pull request goes on: %s", ([env, goesOn]) => {
  expect(findWithheldSecrets("run", FORK, env) === null).toBe(goesOn);
});
