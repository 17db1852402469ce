// claude reads a project's instructions only together with its settings and hooks, which must not load. It can be made
// to read the CLAUDE.md and plain rules of a few folders. All else that it would have read is gathered here.

import { readFile, realpath, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { AGENTS_FILES, CLAUDE_FILES, instructionFileAt, RULES_FOLDER } from "../contract/instruction-files.js";
import { LIMITS } from "../contract/limits.js";
import { listOf, readDocument } from "../contract/text/front-matter.js";
import { isWithin } from "../system/files.js";
import { decodeText } from "../system/text-file.js";

export interface Instructions {
  /** The folders that claude reads itself, from the top down to the project's, each "" or with a slash at its end. */
  folders: string[];
  /** What else holds from the start. */
  always: string;
  /** What holds once the agent reads or writes a file that matches, by gitignore's rules from the top. */
  onDemand: { patterns: string[]; text: string }[];
  /** The files and imports that are not in the checkout, or are too large. */
  missing: string[];
}

const DEEPEST_IMPORT = 5;

/** `paths` lists at least the instruction files below `top`. No link is followed out of that folder. */
export async function readInstructions(
  top: string,
  paths: readonly string[],
  projectFolder: string,
): Promise<Instructions> {
  const names = projectFolder.split("/").filter(Boolean);
  const folders = ["", ...names.map((_, index) => `${names.slice(0, index + 1).join("/")}/`)];
  const files = [...new Set(paths)].flatMap((path) => {
    const file = instructionFileAt(path);
    return file ? [{ ...file, path }] : [];
  });
  const withClaudeFile = new Set(files.filter(({ name }) => CLAUDE_FILES.includes(name)).map(({ folder }) => folder));
  const readsAgentsFiles = !folders.some((folder) => withClaudeFile.has(folder));

  const instructions: Instructions = { folders, always: "", onDemand: [], missing: [] };
  for (const { path, folder, name } of files) {
    if (AGENTS_FILES.includes(name) && (!readsAgentsFiles || withClaudeFile.has(folder))) continue;
    const source = await textAt(top, path);
    if (source === null) instructions.missing.push(path);
    if (!source) continue;
    const { patterns, body } = name.startsWith(RULES_FOLDER) ? parseRule(source, path) : { patterns: [], body: source };
    const text = await withImports(top, path, body, { seen: new Set([path]), missing: instructions.missing });
    const base = folder.replace(/[\\*?[\]]/g, "\\$&");
    if (patterns.length > 0) instructions.onDemand.push({ patterns: patterns.map((each) => base + each), text });
    else if (!folders.includes(folder)) instructions.onDemand.push({ patterns: [`${base}**`], text });
    else if (name === "CLAUDE.local.md" || AGENTS_FILES.includes(name)) instructions.always += text;
  }
  return instructions;
}

async function textAt(top: string, path: string): Promise<string | null> {
  try {
    const real = await realpath(join(top, path));
    const entry = await stat(real);
    const isReadable = isWithin(top, real) && entry.isFile() && entry.size <= LIMITS.ticket.bytes;
    return isReadable ? decodeText(await readFile(real), path) : null;
  } catch {
    return null;
  }
}

/** A rule whose front matter cannot be read holds for its whole folder. */
function parseRule(source: string, path: string): { patterns: string[]; body: string } {
  try {
    // People leave a glob unquoted, which YAML takes for an alias.
    const quoted = source.replace(/^(\s*(?:-|paths:) +)([*{].*?)\s*$/gm, (line, start, glob, at) =>
      at < source.indexOf("\n---") ? start + JSON.stringify(glob) : line,
    );
    const { field, body } = readDocument(quoted, path);
    const globs = listOf(field("paths"))
      .flatMap(withoutBraces)
      .flatMap((each) => each.split(/\s*,\s*/));
    return { body, patterns: [...new Set(globs)].filter(Boolean).map(fromFolder) };
  } catch {
    return { body: source, patterns: ["**"] };
  }
}

function withoutBraces(glob: string): string[] {
  const [, before = "", choices, after = ""] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(glob) ?? [];
  return choices === undefined || glob.split("{").length > 5
    ? [glob]
    : choices.split(",").flatMap((each) => withoutBraces(before + each.trim() + after));
}

/** As in a .gitignore, a pattern with no slash before its end matches at any depth. */
function fromFolder(glob: string): string {
  return /\/./.test(glob) ? glob.replace(/^\.?\//, "") : `**/${glob}`;
}

/** A file's text, and after it that of the files which it names as `@path`. */
async function withImports(
  top: string,
  path: string,
  text: string,
  found: { seen: Set<string>; missing: string[] },
  depth = 1,
): Promise<string> {
  let all = `Contents of ${path}:\n\n${text.trim()}\n\n`;
  const prose = depth < DEEPEST_IMPORT ? text.replace(/^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm, "") : "";
  for (const [, written = ""] of prose.matchAll(/(?<!\S)@((?:\\ |[^\s#])+)/g)) {
    const name = written.replaceAll("\\ ", " ");
    const imported = /^[~/]/.test(name) ? name : posix.join(posix.dirname(path), name);
    if (found.seen.has(imported)) continue;
    found.seen.add(imported);
    const inner = /^[~/]/.test(name) ? null : await textAt(top, imported);
    if (inner === null) found.missing.push(imported);
    else all += await withImports(top, imported, inner, found, depth + 1);
  }
  return all;
}
