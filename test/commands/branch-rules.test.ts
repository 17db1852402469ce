import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { write } from "../support/scripted-model.js";

const MERGE = ["run", "#1", "--deliver", "merge", "--push", "--verify", "true"];

test("a run that a ruleset would refuse calls no model", async ({ hub, model }) => {
  hub.rules.push({ branches: /^offshoot\//, type: "creation" });

  const { code, stderr } = await hub.offshoot(["run", "--prompt", "Add a file", "--push"]);

  expect([code, stderr, model.requests]).toEqual([2, expect.stringContaining("`branch-prefix`"), []]);
});

test("unsigned commits that the base refuses get no pull request", async ({ hub, model }) => {
  hub.addIssue();
  const words = "error: GH013: Repository rule violations found. Commits must have verified signatures.";
  hub.remote.write({ "hooks/update": `#!/bin/sh\ntest $1 != refs/heads/main || { echo '${words}'; exit 1; }` });
  model.play(write("new.txt", "x"));

  const { ticket } = await hub.offshoot(MERGE);

  expect([ticket.reason, ticket.pushed, hub.pulls.size]).toEqual([
    { code: "base-protected", message: expect.stringContaining("Set `sign`") },
    true,
    0,
  ]);
});

test("doctor names what the rules refuse and what the token lacks, and changes nothing", async ({ hub, world }) => {
  [, world.env.OFFSHOOT_CLAUDE_PATH] = world.fakeClaude("echo '2.1.0 (Claude Code)'");
  const clone = hub.clone();
  const cwd = clone.path;
  const doctor = async (args, env) => {
    const { code, json } = await hub.offshoot(["doctor", ...args], { cwd, env });
    const lines = json.checks.map(({ name, state, detail }) => `${name} ${state}: ${detail}`);
    return [code, ...lines.filter((line) => /^(github|rules|actions|reviewers) /.test(line))];
  };
  const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
  hub.rules.push({ branches: /^main$/, type: "pull_request" });
  hub.allowsPulls = false;

  expect(await doctor(["--deliver", "merge", "--push"])).toEqual([2, ...like(/^github ok/, /^rules fault/)]);
  expect(await doctor([], { GH_TOKEN: "" })).toEqual([0, ...like(/^github ok: .*no token/)]);
  expect(await doctor([], { GH_TOKEN: "ghs_expired-token" })).toEqual([2, ...like(/^github fault: .*401/)]);

  hub.git.access.mayPush = false;
  hub.permissions = { administration: "none", "pull-requests": "none", members: "none" };
  clone.commit({ ".offshoot.yml": "pr-reviewers: [owner/core]\n" });
  expect(await doctor(["--deliver", "pr"])).toEqual([
    2,
    ...like(/^github fault: .*pull-requests: read[\s\S]*contents: write/, /^rules ok/, /^actions warning: .*admin/),
    ...like(/^reviewers warning: .*owner\/core.*Members/),
  ]);
  expect(hub.remote.branches()).toEqual(["main"]);
});
