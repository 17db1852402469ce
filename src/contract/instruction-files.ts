/** The instruction files that claude reads in a folder, in the order in which it reads them. */
export const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
export const AGENTS_FILES = ["AGENTS.md", ".claude/AGENTS.md"];
export const RULES_FOLDER = ".claude/rules/";

/** Captures the folder that an instruction file applies to, and the file's path within that folder. */
const INSTRUCTION_FILE = /^(.*?\/)??(\.claude\/rules\/.+\.md|(?:\.claude\/)?(?:CLAUDE|AGENTS)\.md|CLAUDE\.local\.md)$/;

/**
 * Splits the path of an instruction file, such as CLAUDE.md, into the folder that it applies to and the rest.
 * The folder is "" or ends in a slash. Returns null for any other file.
 */
export function instructionFileAt(path: string): { folder: string; name: string } | null {
  const [, folder = "", name] = INSTRUCTION_FILE.exec(path) ?? [];
  if (!name) return null;
  return { folder, name };
}

export function isInstructionFile(path: string): boolean {
  return instructionFileAt(path) !== null;
}
