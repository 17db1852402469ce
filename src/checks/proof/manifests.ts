// Files of which only a part defines the tests. The rest, such as the dependencies, belongs to the code.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { Scripts } from "../../project/shell-commands.js";

/** A manifest's two mixtures. */
export interface Mixed {
  oldTestsOnNewCode: string;
  newTestsOnOldCode: string;
}

const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "c8", "nyc"];
const RUNNER_SECTION = /^\[+\s*(tool[.:])?(pytest|coverage|tox)\b/;

const packageSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).optional() });
type Package = z.infer<typeof packageSchema>;

export function isManifest(path: string): boolean {
  return /^(package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+)$/.test(posix.basename(path));
}

/** Null if the change leaves the old tests' part as it was. A file that cannot be parsed counts as a whole. */
export function mix(path: string, before: string, after: string): Mixed | null {
  if (path.endsWith(".json")) return mixPackages(before, after);
  return /\.(toml|cfg)$/.test(path) ? mixSections(before, after) : mixViteConfigs(before, after);
}

/** It is code, and cannot be taken apart. So it counts as a whole, if anything from its `test` key on has changed. */
function mixViteConfigs(before: string, after: string): Mixed | null {
  const testsIn = (text: string): string | undefined => /\btest["']?\s*:[\s\S]*/.exec(text)?.[0];
  return testsIn(before) === testsIn(after) ? null : { oldTestsOnNewCode: before, newTestsOnOldCode: after };
}

export function scriptsIn(packageJson: string): Scripts {
  return parsePackage(packageJson)?.scripts ?? {};
}

function parsePackage(text: string): Package | null {
  try {
    const json: unknown = JSON.parse(text.trim() || "{}");
    // As it was written, since the schema would reorder its keys.
    return packageSchema.safeParse(json).success ? (json as Package) : null;
  } catch {
    return null;
  }
}

function mixPackages(beforeText: string, afterText: string): Mixed | null {
  const [before, after] = [parsePackage(beforeText), parsePackage(afterText)];
  if (!before || !after) return { oldTestsOnNewCode: beforeText, newTestsOnOldCode: afterText };
  const oldScripts = before.scripts ?? {};
  // A new script takes nothing from the old tests, unless it runs with an old one.
  const kept = Object.entries(after.scripts ?? {}).filter(
    ([name]) => !(name.replace(/^(pre|post)/, "") in oldScripts) || name in oldScripts,
  );
  // A workspace that is no longer listed is no longer tested.
  const workspacesOf = ({ workspaces }: Package): unknown[] => (Array.isArray(workspaces) ? workspaces : []);
  const dropsWorkspace = workspacesOf(before).some((each) => !workspacesOf(after).includes(each));
  const keys = ["scripts", ...RUNNER_KEYS, ...(dropsWorkspace ? ["workspaces"] : [])];
  const restored = withTests(after, keys, {
    ...before,
    scripts: after.scripts || before.scripts ? { ...Object.fromEntries(kept), ...oldScripts } : undefined,
  });
  if (isDeepStrictEqual(restored, after)) return null;

  // An unchanged file keeps its bytes, and with them the result of `setup`.
  const textOf = (json: Package, like: string): string => {
    if (isDeepStrictEqual(json, before)) return beforeText;
    if (isDeepStrictEqual(json, after)) return afterText;
    return `${JSON.stringify(json, null, /^[ \t]+/m.exec(like)?.[0])}\n`;
  };
  return {
    oldTestsOnNewCode: textOf(restored, afterText),
    newTestsOnOldCode: textOf(withTests(before, keys, after), beforeText),
  };
}

function withTests(code: Package, keys: readonly string[], tests: Package): Package {
  const mixed = { ...code, ...Object.fromEntries(keys.map((key) => [key, tests[key]])) };
  return Object.fromEntries(Object.entries(mixed).filter(([, value]) => value !== undefined));
}

function mixSections(before: string, after: string): Mixed | null {
  const split = (text: string): { code: string; tests: string } => {
    const sections = text.split(/^(?=\[.+\][ \t]*(?:#.*)?\r?$)/m);
    const join = (isTests: boolean): string =>
      sections
        .filter((each) => RUNNER_SECTION.test(each) === isTests)
        .join("")
        .trim();
    return { code: join(false), tests: join(true) };
  };
  const [old, fresh] = [split(before), split(after)];
  if (old.tests === fresh.tests) return null;
  if (old.code === fresh.code) return { oldTestsOnNewCode: before, newTestsOnOldCode: after };
  const whole = (code: string, tests: string): string => `${[code, tests].filter(Boolean).join("\n\n")}\n`;
  return { oldTestsOnNewCode: whole(fresh.code, old.tests), newTestsOnOldCode: whole(old.code, fresh.tests) };
}
