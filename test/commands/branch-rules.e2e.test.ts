import { expect } from "vitest";
import { test } from "../support/github/fixture.js";

test("doctor checks the token, the rules and the setting, and changes nothing", async ({ hub }) => {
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

  expect(await doctor([])).toEqual([0, ...like(/^github ok/, /^rules ok/, /^actions warning: .*Turn on/)]);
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
