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
