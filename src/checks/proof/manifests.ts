// A manifest, such as package.json, is part test settings and part code. The test proof needs versions of the file in
// which one part is old and the other is new.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { Scripts } from "../../project/shell-commands.js";

/**
 * Two versions of a manifest such as package.json: one with only its test settings old, and one with only those new.
 */
interface MixedManifest {
  oldTestsOnNewCode: string;
  newTestsOnOldCode: string;
}

const MANIFEST_NAME = /^(package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+)$/;

/** The keys of package.json that configure a test runner. */
const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "c8", "nyc"];

/** Matches the position before each `[section]` line of a TOML or INI file. */
const SECTION_START = /^(?=\[.+\][ \t]*(?:#.*)?\r?$)/m;
const RUNNER_SECTION = /^\[+\s*(tool[.:])?(pytest|coverage|tox)\b/;

/** Matches a Vite configuration from its `test` key to the end of the file. */
const FROM_TEST_KEY = /\btest["']?\s*:[\s\S]*/;
const FIRST_INDENT = /^[ \t]+/m;

const packageSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).optional() });

type Package = z.infer<typeof packageSchema>;

export function isManifest(path: string): boolean {
  return MANIFEST_NAME.test(posix.basename(path));
}

/**
 * Combines a manifest's old test settings with the rest of its new version, and the other way round. Returns null if
 * the work has not changed how the old tests are run.
 */
export function mixManifest(path: string, before: string, after: string): MixedManifest | null {
  if (path.endsWith(".json")) return mixPackages(before, after);
  if (path.endsWith(".toml") || path.endsWith(".cfg")) return mixSections(before, after);
  return mixViteConfigs(before, after);
}

/** Treats the whole file as test settings, for a manifest that cannot be split or whose other part is unchanged. */
function asWholeFile(before: string, after: string): MixedManifest {
  return { oldTestsOnNewCode: before, newTestsOnOldCode: after };
}

/**
 * A Vite configuration is a program and cannot be split, so all of it counts if anything after its `test` key changed.
 */
function mixViteConfigs(before: string, after: string): MixedManifest | null {
  const oldSettings = FROM_TEST_KEY.exec(before)?.[0];
  const newSettings = FROM_TEST_KEY.exec(after)?.[0];
  if (oldSettings === newSettings) return null;
  return asWholeFile(before, after);
}

export function scriptsIn(packageJson: string): Scripts {
  return parsePackage(packageJson)?.scripts ?? {};
}

function parsePackage(text: string): Package | null {
  try {
    const json: unknown = JSON.parse(text.trim() || "{}");
    if (!packageSchema.safeParse(json).success) return null;

    // The original object is returned, since the schema's output has its keys in another order.
    return json as Package;
  } catch {
    return null;
  }
}

function mixPackages(beforeText: string, afterText: string): MixedManifest | null {
  const before = parsePackage(beforeText);
  const after = parsePackage(afterText);
  if (!before || !after) return asWholeFile(beforeText, afterText);

  // The list of workspaces counts as a test setting if one was removed, since that workspace is no longer tested.
  const testKeys = ["scripts", ...RUNNER_KEYS];
  const dropsWorkspace = workspacesOf(before).some((workspace) => !workspacesOf(after).includes(workspace));
  if (dropsWorkspace) testKeys.push("workspaces");

  const oldSettings = { ...before, scripts: scriptsForOldTests(before, after) };
  const oldTestsOnNewCode = withKeysFrom(after, testKeys, oldSettings);
  if (isDeepStrictEqual(oldTestsOnNewCode, after)) return null;

  // If the combined package.json equals the old or the new one, that file's exact text is used. Any other formatting
  // would look like a change, and make `setup` run again.
  const format = (json: Package, model: string): string => {
    if (isDeepStrictEqual(json, before)) return beforeText;
    if (isDeepStrictEqual(json, after)) return afterText;

    const indent = FIRST_INDENT.exec(model)?.[0];
    return `${JSON.stringify(json, null, indent)}\n`;
  };
  return {
    oldTestsOnNewCode: format(oldTestsOnNewCode, afterText),
    newTestsOnOldCode: format(withKeysFrom(before, testKeys, after), beforeText),
  };
}

function workspacesOf({ workspaces }: Package): unknown[] {
  return Array.isArray(workspaces) ? workspaces : [];
}

/**
 * Returns the package.json scripts to run the old tests with: the old scripts, and those that the work has added. A new
 * hook such as `pretest` is left out, since npm would run it along with the old `test` script.
 */
function scriptsForOldTests(before: Package, after: Package): Package["scripts"] {
  if (!before.scripts && !after.scripts) return undefined;

  const oldScripts = before.scripts ?? {};
  const isNewHook = (name: string): boolean => !(name in oldScripts) && name.replace(/^(pre|post)/, "") in oldScripts;
  const harmless = Object.entries(after.scripts ?? {}).filter(([name]) => !isNewHook(name));
  return { ...Object.fromEntries(harmless), ...oldScripts };
}

/** Returns `target` with each of `keys` taken from `source`. A key that `source` lacks is removed. */
function withKeysFrom(target: Package, keys: readonly string[], source: Package): Package {
  const mixed = { ...target };
  for (const key of keys) mixed[key] = source[key];

  const entries = Object.entries(mixed).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}

function mixSections(beforeText: string, afterText: string): MixedManifest | null {
  const before = splitSections(beforeText);
  const after = splitSections(afterText);
  if (before.tests === after.tests) return null;
  if (before.code === after.code) return asWholeFile(beforeText, afterText);

  return {
    oldTestsOnNewCode: joinSections(after.code, before.tests),
    newTestsOnOldCode: joinSections(before.code, after.tests),
  };
}

/** Splits a TOML or INI file into the sections that configure a test runner, and the rest. */
function splitSections(text: string): { code: string; tests: string } {
  const sections = text.split(SECTION_START);
  const tests = sections.filter((section) => RUNNER_SECTION.test(section));
  const code = sections.filter((section) => !RUNNER_SECTION.test(section));
  return { code: code.join("").trim(), tests: tests.join("").trim() };
}

function joinSections(code: string, tests: string): string {
  const parts = [code, tests].filter(Boolean);
  return `${parts.join("\n\n")}\n`;
}
