import { expect } from "vitest";
import { test } from "../support/github/fixture.js";

test("doctor checks the token, the rules and the setting, and changes nothing", async ({ hub }) => {
  hub.rules.push({ branches: /^main$/, type: "pull_request" });
  hub.allowsPulls = false;

  const { code, json } = await hub.offshoot(["doctor"]);

  expect([code, hub.remote.branches()]).toEqual([0, ["main"]]);
  expect(json.checks.filter(({ name }) => /^(github|rules|actions|reviewers)$/.test(name))).toMatchObject([
    { name: "github", state: "ok" },
    { name: "rules", state: "ok" },
    { name: "actions", state: "warning", detail: expect.stringContaining("Turn on") },
  ]);
});
