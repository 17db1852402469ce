// Gathers a project's instructions for the agent: CLAUDE.md, AGENTS.md and `.claude/rules`. claude normally loads them
// along with the project's settings, but Offshoot turns those settings off because they can run hooks. claude then
// reads only the CLAUDE.md and the rules without `paths` of each folder that is passed with `--add-dir`. This file
// reads the rest.

import { readFile, realpath, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { AGENTS_FILES, CLAUDE_FILES, instructionFileAt, RULES_FOLDER } from "../contract/instruction-files.js";
import { LIMITS } from "../contract/limits.js";
import { fieldAsList, readDocument } from "../contract/text/front-matter.js";
import { isWithin } from "../system/files.js";
import { decodeText } from "../system/text-file.js";
import { escapeGlob } from "./tool-rules.js";

export interface Instructions {
  /**
   * The folders from the repository's root down to the project, such as "", "apps/" and "apps/web/". claude reads their
   * CLAUDE.md files by itself.
   */
  folders: string[];
  /** The text of the files that always apply but that claude does not read by itself: AGENTS.md and CLAUDE.local.md. */
  always: string;
  /**
   * Instructions that apply once the agent reads or writes a matching file. The patterns work as in the root's
   * .gitignore.
   */
  onDemand: { patterns: string[]; text: string }[];
  /** The instruction files and imported files that are not in the checkout, or are too large to read. */
  missing: string[];
}

interface InstructionFile {
  path: string;
  /** The folder that the instructions apply to. */
  folder: string;
  /** The file's path relative to `folder`. */
  name: string;
}

interface Rule {
  /** The files that the instructions apply to. An empty list means that they apply to the whole folder. */
  patterns: string[];
  body: string;
}

const MAX_IMPORT_DEPTH = 5;
const MAX_BRACE_GROUPS = 4;

const UNQUOTED_GLOB = /^(\s*(?:-|paths:) +)([*{].*?)\s*$/gm;
const FIRST_BRACE_GROUP = /^(.*?)\{([^{}]*)\}(.*)$/;
const CODE_BLOCK_OR_SPAN = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm;
/** Matches an import such as `@docs/style.md`. A space in the path is escaped with a backslash. */
const IMPORT = /(?<!\S)@((?:\\ |[^\s#])+)/g;

/**
 * Reads the instructions of the checkout at `root`. `paths` must include every instruction file, and may list other
 * files too.
 */
export async function readInstructions(
  root: string,
  paths: readonly string[],
  projectFolder: string,
): Promise<Instructions> {
  const folders = foldersDownTo(projectFolder);
  const instructions: Instructions = { folders, always: "", onDemand: [], missing: [] };

  for (const file of selectFiles(paths, folders)) {
    const source = await readTextInside(root, file.path);
    if (source === null) instructions.missing.push(file.path);
    if (!source) continue;

    let rule: Rule = { patterns: [], body: source };
    if (file.name.startsWith(RULES_FOLDER)) rule = parseRule(source, file.path);

    const imports = { seen: new Set([file.path]), missing: instructions.missing };
    const text = await appendImports(root, file.path, rule.body, imports);
    addInstructions(instructions, file, rule.patterns, text);
  }
  return instructions;
}

/** For "a/b", returns "", "a/" and "a/b/". */
function foldersDownTo(projectFolder: string): string[] {
  const folders = [""];
  for (const name of projectFolder.split("/").filter(Boolean)) folders.push(`${folders.at(-1)}${name}/`);
  return folders;
}

/**
 * Picks out the instruction files. An AGENTS.md is ignored if there is a CLAUDE.md beside it, or in any of
 * `projectFolders`.
 */
function selectFiles(paths: readonly string[], projectFolders: readonly string[]): InstructionFile[] {
  const files: InstructionFile[] = [];
  for (const path of new Set(paths)) {
    const file = instructionFileAt(path);
    if (file) files.push({ ...file, path });
  }

  const claudeFiles = files.filter(({ name }) => CLAUDE_FILES.includes(name));
  const foldersWithClaudeFile = new Set(claudeFiles.map(({ folder }) => folder));
  const projectHasClaudeFile = projectFolders.some((folder) => foldersWithClaudeFile.has(folder));

  return files.filter(({ name, folder }) => {
    if (!AGENTS_FILES.includes(name)) return true;
    return !projectHasClaudeFile && !foldersWithClaudeFile.has(folder);
  });
}

/**
 * Records an instruction file's text, to be shown to the agent either from the start or when it uses a matching file. A
 * file that claude reads by itself, such as the root's CLAUDE.md, is not recorded.
 */
function addInstructions(instructions: Instructions, file: InstructionFile, patterns: string[], text: string): void {
  const prefix = escapeGlob(file.folder);

  if (patterns.length > 0) {
    instructions.onDemand.push({ patterns: patterns.map((pattern) => prefix + pattern), text });
  } else if (!instructions.folders.includes(file.folder)) {
    instructions.onDemand.push({ patterns: [`${prefix}**`], text });
  } else if (file.name === "CLAUDE.local.md" || AGENTS_FILES.includes(file.name)) {
    instructions.always += text;
  }
}

/** Returns a file's text, or null if the file is missing, is too large, or is a link that leads out of `root`. */
async function readTextInside(root: string, path: string): Promise<string | null> {
  try {
    const realPath = await realpath(join(root, path));
    const entry = await stat(realPath);
    if (!isWithin(root, realPath) || !entry.isFile() || entry.size > LIMITS.ticket.bytes) return null;

    return decodeText(await readFile(realPath), path);
  } catch {
    return null;
  }
}

/**
 * Parses a file from `.claude/rules`. If its front matter cannot be read, the rule applies to every file in its folder.
 */
function parseRule(source: string, path: string): Rule {
  try {
    const { field, body } = readDocument(quoteGlobs(source), path);
    const expanded = fieldAsList(field("paths")).flatMap(expandBraces);
    const globs = new Set(expanded.flatMap((each) => each.split(/\s*,\s*/)));
    return { body, patterns: [...globs].filter(Boolean).map(anchorToFolder) };
  } catch {
    return { body: source, patterns: ["**"] };
  }
}

/**
 * Puts quotes around the globs in the front matter. People write `*.ts` without them, which YAML would take for an
 * alias.
 */
function quoteGlobs(source: string): string {
  const endOfFrontMatter = source.indexOf("\n---");

  return source.replace(UNQUOTED_GLOB, (line, start, glob, offset) => {
    if (offset >= endOfFrontMatter) return line;
    return start + JSON.stringify(glob);
  });
}

/**
 * Expands `*.{ts,js}` to `*.ts` and `*.js`. A glob with many groups is left as it is, since it could expand enormously.
 */
function expandBraces(glob: string): string[] {
  const [, before = "", choices, after = ""] = FIRST_BRACE_GROUP.exec(glob) ?? [];
  const groupCount = glob.split("{").length - 1;
  if (choices === undefined || groupCount > MAX_BRACE_GROUPS) return [glob];

  return choices.split(",").flatMap((choice) => expandBraces(before + choice.trim() + after));
}

/**
 * Makes a glob relative to its rule's folder. As in a .gitignore, a glob with no slash before its end matches at any
 * depth.
 */
function anchorToFolder(glob: string): string {
  const hasInnerSlash = /\/./.test(glob);
  if (hasInnerSlash) return glob.replace(/^\.?\//, "");
  return `**/${glob}`;
}

/** Returns a file's text, followed by the text of each file that it imports with `@path`. */
async function appendImports(
  root: string,
  path: string,
  text: string,
  imports: { seen: Set<string>; missing: string[] },
  depth = 1,
): Promise<string> {
  let result = `Contents of ${path}:\n\n${text.trim()}\n\n`;
  if (depth >= MAX_IMPORT_DEPTH) return result;

  const prose = text.replace(CODE_BLOCK_OR_SPAN, "");
  for (const [, escapedName = ""] of prose.matchAll(IMPORT)) {
    const name = escapedName.replaceAll("\\ ", " ");
    const isOutsideCheckout = /^[~/]/.test(name);
    const importedPath = isOutsideCheckout ? name : posix.join(posix.dirname(path), name);
    if (imports.seen.has(importedPath)) continue;
    imports.seen.add(importedPath);

    let importedText: string | null = null;
    if (!isOutsideCheckout) importedText = await readTextInside(root, importedPath);

    if (importedText === null) imports.missing.push(importedPath);
    else result += await appendImports(root, importedPath, importedText, imports, depth + 1);
  }
  return result;
}
