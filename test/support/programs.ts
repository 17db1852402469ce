import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

/** The only claude that tests and the demo run: the one that npm installed for this project. */
export function projectClaude() {
  const scope = join(ROOT, "node_modules/@anthropic-ai");
  const build = readdirSync(scope).find((name) => name.startsWith(`claude-code-${process.platform}-`));
  return join(scope, build, "claude");
}

/** A command in a test is too short to gain from optimised code or from collecting garbage, which take a quarter of its time. */
export const SHORT_RUN_FLAGS = ["--no-opt", "--single-threaded", "--min-semi-space-size=16"];

export const SYSTEM_PATH = [...new Set([dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"])].join(":");

/** A program that `scripts/prepare.js` installed, or else one on PATH. */
export function findTool(name) {
  const folders = [join(ROOT, ".cache/tools/bin"), ...(process.env.PATH ?? "").split(":")];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Whether tests that need something may run. They are skipped, loudly, where it is missing, but never in CI. */
export function isAvailable(name, found) {
  if (found) return true;
  if (process.env.CI === "true") throw new Error(`${name} is missing, and CI may not skip the tests that need it.`);
  console.warn(`\nSKIPPED: the tests that need ${name}, which is not installed. See docs/development.md.\n`);
  return false;
}
