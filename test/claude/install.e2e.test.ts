import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { PINNED_CLAUDE_VERSION } from "../../src/contract/options/options.js";
import { findTool } from "../support/programs.js";
import { fakeRegistry } from "../support/registry.js";
import { installed, test } from "../support/world.js";

test("the pinned version is the one that the tests run", () => {
  expect(execFileSync(installed("claude"), ["--version"], { env: {} }).toString()).toContain(PINNED_CLAUDE_VERSION);
});

test("claude is installed once, however many runs need it at once, and never taken from PATH", async ({ world }) => {
  const registry = await fakeRegistry(world, PINNED_CLAUDE_VERSION);
  const onPath = world.folder("bin", { claude: "#!/bin/sh\nexit 9" });
  const env = { ...registry.env, PATH: `${onPath}:${world.env.PATH}` };

  const runs = await Promise.all([1, 2, 3].map((n) => world.dispatch([], { env, dir: world.folder(`dir-${n}`) })));

  expect(runs.map(({ json }) => json.result)).toEqual(Array(3).fill("from the registry"));
  expect(runs.filter(({ stderr }) => stderr.includes("Installing claude"))).toHaveLength(1);
  expect(readdirSync(world.path("home/.cache/offshoot/claude-code/.downloads"))).toEqual([]);
});

test("a version that does not exist is exit 2, with npm's word", async ({ world }) => {
  const { env } = await fakeRegistry(world, PINNED_CLAUDE_VERSION);

  const { code, stderr } = await world.dispatch(["--claude-version", "0.0.1"], { env });

  expect(code).toBe(2);
  expect(stderr).toMatch(/claude-code@0\.0\.1 could not be installed: [\s\S]*No matching version[\s\S]*claude-path/);
});

test("with no npm on PATH, claude comes straight from the registry, if it matches its checksum", async ({ world }) => {
  const registry = await fakeRegistry(world, PINNED_CLAUDE_VERSION);
  const bin = world.folder("bin");
  for (const name of ["git", "bwrap", "cat"]) symlinkSync(findTool(name), `${bin}/${name}`);
  const env = { ...registry.env, PATH: bin };

  expect((await world.dispatch([], { env })).json.result).toBe("from the registry");
  registry.tamper();
  expect(await world.dispatch([], { env: { ...env, XDG_CACHE_HOME: world.folder("other-cache") } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not match the registry's checksum"),
  });
});
