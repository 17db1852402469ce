import { describe, expect } from "vitest";
import { CLOUDS, LAPSED_AZ, NO_METADATA, searchFor } from "../support/clouds.js";
import { withLoopbackOnly } from "../support/loopback-only.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

/** The command line on a cloud, where the clouds' libraries can reach nothing but the stand-ins. */
async function onCloud(world, name, args, more = {}) {
  const { env, guard, servers = [] } = await CLOUDS[name](world);
  world.model.guard ??= guard;
  const command = [...world.cli, ...args];
  const all = { ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "", ...NO_METADATA, ...env, ...more };
  return withLoopbackOnly(world, [world.model, ...servers], command, { env: all });
}

const RUN = ["run", "--json", "--prompt", "Do the task"];
const DISPATCH = ["dispatch", "--dir", ".", "--prompt", "Do the task"];

test.for(Object.keys(CLOUDS))("%s does a ticket, and the agent finds no credential", async (name, { world, model }) => {
  model.play(bash(searchFor(world)), write("new.txt", "x"));

  const { ticket } = await onCloud(world, name, RUN);

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"], attempts: 1 });
  expect(model.toolResults[0]).toBe("offshoot-placeholder");
});

describe.for(["Bedrock with a profile", "Mantle", "Vertex with workload identity", "Foundry with a key"])(
  "%s",
  (name) => {
    test("is stopped by max-cost", async ({ world, model }) => {
      model.play(...Array(9).fill({ ...bash("true"), usage: { input_tokens: 1000, output_tokens: 10_000 } }));

      const { json } = await onCloud(world, name, [...DISPATCH, "--max-cost", "0.3", "--model", "claude-opus-5-6"]);

      expect([json.reason.code, json.costUsd, model.requests.length]).toEqual(["max-cost", 0.408, 2]);
    });
  },
);

test.for([
  ["Bedrock with a profile", { AWS_PROFILE: "gone" }, /no AWS credentials.*\n.*aws sso login/],
  [
    "Vertex with workload identity",
    { GOOGLE_APPLICATION_CREDENTIALS: "/nowhere" },
    /no Google credentials.*\n.*gcloud auth/,
  ],
  [
    "Foundry with a key",
    { ANTHROPIC_FOUNDRY_API_KEY: "", PATH: "/usr/bin:/bin", GITHUB_ACTIONS: "true" },
    /no Azure credentials.*\n.*az login.*azure\/login can get a token only for five minutes/,
  ],
])("%s: with no credentials, the ticket ends at once with the fix", async ([name, env, message], { world, model }) => {
  const { ticket } = await onCloud(world, name, RUN, env);

  expect([ticket.reason, model.requests]).toEqual([{ code: "bad-key", message: expect.stringMatching(message) }, []]);
});

test("a session token that AWS quotes in an error does not reach the agent", async ({ world, model }) => {
  const curl = `curl -s "$ANTHROPIC_BEDROCK_MANTLE_BASE_URL/v1/messages" -d '{"model": "quote-me"}'`;
  model.play(bash(curl));
  model.guard = ({ headers }, body) =>
    body === '{"model": "quote-me"}' && { status: 403, message: `Bad: ${headers["x-amz-security-token"]}` };

  await onCloud(world, "Mantle", DISPATCH);

  expect(model.toolResults).toEqual(['{"message":"Bad: ***"}']);
});

test("AWS keys that expire during a run stop it, with the cause", async ({ world, model }) => {
  model.guard = () => ({ status: 403, message: "The security token included in the request is expired" });

  const { ticket } = await onCloud(world, "Bedrock with a profile", RUN);

  expect(ticket.reason).toEqual({ code: "bad-key", message: expect.stringContaining("role-duration-seconds") });
});

test("doctor names the provider and the credential, and asks nobody", async ({ world }) => {
  const { json } = await onCloud(world, "Bedrock with a profile", ["doctor", "--json"]);

  expect(json.checks.find(({ name }) => name === "credentials")).toMatchObject({
    state: "ok",
    detail: expect.stringContaining("Bedrock in eu-west-1, signed with the AWS profile team"),
  });
});

test("keys that are rotated in AWS's file are taken up in mid-ticket", async ({ world, model }) => {
  const ids = [];
  model.guard = ({ headers }) => void ids.push(/Credential=(\w+)/.exec(headers.authorization)[1]);
  model.play(() => {
    world.file("home/.aws/credentials", "[team]\naws_access_key_id = ROTATED\naws_secret_access_key = dummy\n");
    return write("new.txt", "x");
  });

  await onCloud(world, "Bedrock with a profile", DISPATCH);

  expect([ids[0], ids.at(-1)]).toEqual(["AKIADUMMY", "ROTATED"]);
});

test("a certificate that is not trusted at the sign-in is named as that", async ({ world }) => {
  const { json } = await onCloud(world, "Bedrock with a role", DISPATCH, { SSL_CERT_FILE: "" });

  expect(json.reason.message).toMatch(/certificate .* is not trusted/);
});

test("Azure's token is fetched before setup, and with no program from the checkout", async ({ world, repo }) => {
  const lapsed = world.path("lapsed");
  const az = `#!/bin/sh\nif [ -f '${lapsed}' ]; then ${LAPSED_AZ}; fi\nexec '${world.path("azure/bin/az")}' "$@"`;
  const args = [...RUN, "--isolation", "none", "--setup", `: > '${lapsed}'`];
  repo.commit({ "bin/az": `#!/bin/sh\n: > '${repo.path}/ran'` });

  const { ticket } = await onCloud(world, "Foundry with az login", args, {
    PATH: `${repo.path}/bin:${world.folder("lapsing", { az })}:${world.env.PATH}`,
  });

  expect([ticket.status, repo.has("ran")]).toEqual(["unchanged", false]);
});
