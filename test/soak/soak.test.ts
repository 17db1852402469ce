import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ROOT, SYSTEM_PATH } from "../support/programs.js";
import { parseOptions } from "./options.js";
import { scenarioOf } from "./scenario.js";

async function soak(signal, ...args) {
  const command = ["--import", "tsx", "test/soak/index.ts", ...args];
  const child = spawn(process.execPath, command, { cwd: ROOT, env: { PATH: SYSTEM_PATH }, signal });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

test("a seed with pull requests and one with the merge queue break no invariant", async ({ signal }) => {
  const { code, stdout, stderr } = await soak(signal, "--seeds", "163,182", "--parallel", "2");

  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain("seed 163: pr, gc+move+api+people+steer");
  expect(stdout).toContain("seed 182: merge+push, move+killtree+steer");
  expect(stdout).toMatch(/Faults injected: api-.*continue.*discard.*pr-close/);
  expect(stdout).toMatch(/[1-9]\d* pull requests, [1-9]\d* edits, [1-9]\d* tips checked/);
});

test("about a third of the seeds use pull requests", () => {
  const seeds = Array.from({ length: 300 }, (_, index) => index + 1);
  const withPulls = seeds.filter((seed) => scenarioOf(seed).deliver === "pr");

  expect(withPulls.length / seeds.length).toBeCloseTo(1 / 3, 1);
});

test("a soak goes on from the seed that `from` names", () => {
  expect(parseOptions(["--from", "212", "--runs", "500"]).seeds[0]).toBe(212);
});

test.for([
  [["--faults", "kill,flood"], '`faults` has "flood"'],
  [["--deliver", "post"], '`deliver` has "post"'],
  [["--from", "3", "--seeds", "5"], "Give only one of them"],
])("the soak refuses %j", ([args, message]) => {
  expect(() => parseOptions(args)).toThrow(message);
});
