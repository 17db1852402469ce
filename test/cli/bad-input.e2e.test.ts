import { expect } from "vitest";
import { test } from "../support/world.js";
import { expectBadUsage } from "./bad-input.shared.js";

test("bad usage in the background is exit 2, one message, and nothing created", async ({ world }) => {
  const args = ["run", "--prompt", "x", "--background", "--base", "nope"];

  await expectBadUsage(world, args, /The base "nope" is not a branch/);
});

test("with no sandbox, no key and no login, the message says how to get a key", async ({ world }) => {
  const { code, stderr } = await world.run(["--isolation", "none"], { env: { ANTHROPIC_API_KEY: "" } });

  expect([code, stderr]).toEqual([2, expect.stringMatching(/not logged in.*claude setup-token/)]);
});
