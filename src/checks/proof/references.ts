// Whether one file names another.

import { posix } from "node:path";
import { isTestCase } from "../../project/test-files.js";
import { hasName } from "./word-changes.js";

const IMPORT_LINE = /^.*\b(import|require|require_relative|from|load|include|use|mod)\b.*$/gm;
const COMMENT_LINE = /(^|\s)(\/\/|#|\/\*+)\s.*|^\s*\*\s.*/gm;

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SPECIFIER = /\b(?:from|import|require|mock)\s*\(?\s*["']([^"'\n]+)["']/g;
const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]*)["']/g;

const DATA_FOLDER =
  /(?:^|\/)(testdata|test-data|fixtures?|__fixtures__|__snapshots__|snapshots|__mocks__|golden|data)\//;
export const SNAPSHOT = /\.(snap|ambr|golden)$/;

export interface Source {
  path: string;
  text: string;
}

/** The name of the folder of fixtures, snapshots or mocks that a file is in. */
export function dataFolderOf(path: string): string | undefined {
  return DATA_FOLDER.exec(path)?.[1];
}

/** Fixtures, snapshots and mocks, which a runner or a test finds without naming them. */
export function isTestData(path: string): boolean {
  return DATA_FOLDER.test(path) || SNAPSHOT.test(path);
}

/** Whether a file names another outside its comments: in full, or as a module, a class or a fixture is named. */
export function refersTo(user: Source, path: string): boolean {
  const text = user.text.replace(COMMENT_LINE, "");
  if (!JAVASCRIPT.test(user.path)) return mentions(text, path) || hasName(importLines(text), moduleName(path));

  // An import of src/tax.js is none of test/tax.js, so imports are followed, and not matched by name.
  const specifiers = [...text.matchAll(SPECIFIER), ...text.matchAll(RELATIVE_PATH)].map(
    ([, specifier = ""]) => specifier,
  );
  if (specifiers.some((specifier) => leadsTo(specifier, user.path, path))) return true;
  return mentions(text.replace(SPECIFIER, ""), path);
}

function mentions(text: string, path: string): boolean {
  const { base, name } = posix.parse(path);
  if (hasName(text, base)) return true;
  const isKnownByName = /\.(java|kt|scala|groovy|cs|swift|php)$/.test(base) || isTestData(path);
  return isKnownByName && hasName(text, name);
}

function importLines(text: string): string {
  return text.match(IMPORT_LINE)?.join("\n") ?? "";
}

function moduleName(path: string): string {
  const { name, dir } = posix.parse(path);
  return /^(index|__init__|mod)$/.test(name) ? posix.basename(dir) : name;
}

function leadsTo(specifier: string, from: string, path: string): boolean {
  const target = asModule(path);
  if (specifier.startsWith(".")) return asModule(posix.join(posix.dirname(from), specifier)) === target;

  // An alias such as `@test/helper` may lead anywhere. A test often has its module's name, so its folder must fit too.
  const parts = asModule(specifier.replace(/^[#~@]/, "")).split("/");
  if (parts.at(-1) !== posix.basename(target)) return false;
  return !isTestCase(path) || parts.at(-2) === posix.basename(posix.dirname(target));
}

/** Without what an import may leave out. */
function asModule(path: string): string {
  return path.replace(/\.([cm]?[jt]sx?|json)$/, "").replace(/\/(index)?$/, "");
}
