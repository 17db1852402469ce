// Finds the tests inside source files, and the lines that register tests. They must stay in place: if one were taken back
// together with the code that it tests, that code would look untested.

import { posix } from "node:path";
import { isTestCase } from "../../project/test-files.js";
import { hasName } from "../proof/word-changes.js";
import type { FileDiff } from "./file-diffs.js";

/** By convention, the tests that follow such a line reach to the end of the file. */
const START_OF_TESTS = /^(#\[cfg\(test\)\]\s*(pub )?mod \w+ \{|if \(import\.meta\.vitest\))/;
const DECLARES_TEST =
  /^[ \t]*(#\[(cfg\(test\)|(\w+::)*test\b)|(add_test|enable_testing|gtest_discover_tests)\(|test ".*" \{)/m;
const RUST_MODULE = /^[ \t]*(?:pub\S* )?mod (\w+);/gm;
const C_SOURCE = /\.c(c|pp)?$/;

/** Returns the index of the line at which a source file's own tests begin, or infinity if it has none. */
export function startOfTests(lines: readonly string[]): number {
  const index = lines.findIndex((line, at) => START_OF_TESTS.test(line + (lines[at + 1] ?? "")));
  return index < 0 ? Number.POSITIVE_INFINITY : index;
}

/** Returns a test of whether added code declares a test, or has a test file built or run. */
export function testCodeMatcher(files: readonly FileDiff[], testPaths: readonly string[]): (code: string) => boolean {
  const withOwnTests = files.filter(({ text }) => text && Number.isFinite(startOfTests(text.lines)));
  const testModules = testPaths.map(moduleNameOf).filter((name) => isTestCase(`${name}.rs`));
  const modules = new Set([...withOwnTests.map(({ path }) => moduleNameOf(path)), ...testModules]);
  const testNames = testPaths.filter((path) => isTestCase(path) || C_SOURCE.test(path)).map(distinctNameOf);

  return (code) => {
    if (DECLARES_TEST.test(code)) return true;
    if (testNames.some((name) => hasName(code, name))) return true;
    return [...code.matchAll(RUST_MODULE)].some(([, name = ""]) => modules.has(name));
  };
}

/** A test such as test/cart.js needs its folder, or an import of src/cart.js would match too. C files are not imported. */
function distinctNameOf(path: string): string {
  const { dir, base } = posix.parse(path);
  if (isTestCase(base) || C_SOURCE.test(base)) return base;
  return posix.join(posix.basename(dir), base);
}

function moduleNameOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return name === "mod" ? posix.basename(dir) : name;
}
