// Guesses from a file's text whether the file imports or names another file.

import { posix } from "node:path";
import { isTestCase } from "../../project/test-files.js";
import { hasName } from "./word-changes.js";

const IMPORT_LINE = /^.*\b(import|require|require_relative|from|load|include|use|mod)\b.*$/gm;

const COMMENT_LINE = /(^|\s)(\/\/|#|\/\*+)\s.*|^\s*\*\s.*/gm;

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

/** Matches a JavaScript import, `require` or mock, and captures the module that it names. */
const SPECIFIER = /\b(?:from|import|require|mock)\s*\(?\s*["']([^"'\n]+)["']/g;

const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]*)["']/g;

/** In these languages, code names another file by its class, which is the file's name without the extension. */
const NAMED_BY_CLASS = /\.(java|kt|scala|groovy|cs|swift|php)$/;
/** A file with one of these names is imported by the name of its folder. */
const FOLDER_MODULE = /^(index|__init__|mod)$/;

const DATA_FOLDER =
  /(?:^|\/)(testdata|test-data|fixtures?|__fixtures__|__snapshots__|snapshots|__mocks__|golden|data)\//;

export const SNAPSHOT = /\.(snap|ambr|golden)$/;

export interface Source {
  path: string;
  text: string;
}

/** Returns the name of the folder of fixtures, snapshots or mocks that a file is in, if it is in one. */
export function dataFolderOf(path: string): string | undefined {
  return DATA_FOLDER.exec(path)?.[1];
}

/** Whether a file is a fixture, a snapshot or a mock, which a test may use without naming the file. */
export function isTestData(path: string): boolean {
  return DATA_FOLDER.test(path) || SNAPSHOT.test(path);
}

/** Whether `user` names the file at `path` outside its comments, by its file name or as a module, class or fixture. */
export function refersTo(user: Source, path: string): boolean {
  const text = user.text.replace(COMMENT_LINE, "");
  if (!JAVASCRIPT.test(user.path)) return mentions(text, path) || hasName(importLines(text), moduleName(path));

  // JavaScript imports are resolved and not matched by name, since src/tax.js and test/tax.js are different modules.
  const matches = [...text.matchAll(SPECIFIER), ...text.matchAll(RELATIVE_PATH)];
  const specifiers = matches.map(([, specifier = ""]) => specifier);
  if (specifiers.some((specifier) => resolvesTo(specifier, user.path, path))) return true;

  const withoutImports = text.replace(SPECIFIER, "");
  return mentions(withoutImports, path);
}

function mentions(text: string, path: string): boolean {
  const { base, name } = posix.parse(path);
  if (hasName(text, base)) return true;

  const isNamedWithoutExtension = NAMED_BY_CLASS.test(base) || isTestData(path);
  return isNamedWithoutExtension && hasName(text, name);
}

function importLines(text: string): string {
  return text.match(IMPORT_LINE)?.join("\n") ?? "";
}

function moduleName(path: string): string {
  const { name, dir } = posix.parse(path);
  return FOLDER_MODULE.test(name) ? posix.basename(dir) : name;
}

function resolvesTo(specifier: string, importer: string, path: string): boolean {
  const target = asModule(path);
  if (specifier.startsWith(".")) return asModule(posix.join(posix.dirname(importer), specifier)) === target;

  // An alias such as `@test/helper` may lead anywhere, so only the last part of the name is compared.
  const parts = asModule(specifier.replace(/^[#~@]/, "")).split("/");
  if (parts.at(-1) !== posix.basename(target)) return false;

  // A test often has the same name as the module that it tests, so for a test the folder must match too.
  if (!isTestCase(path)) return true;
  return parts.at(-2) === posix.basename(posix.dirname(target));
}

/** Removes what an import may leave out of a path: the extension, and a final `/index`. */
function asModule(path: string): string {
  return path.replace(/\.([cm]?[jt]sx?|json)$/, "").replace(/\/(index)?$/, "");
}
