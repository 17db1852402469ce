/** The files of a folder that claude reads, in its order. */
export const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
export const AGENTS_FILES = ["AGENTS.md", ".claude/AGENTS.md"];
export const RULES_FOLDER = ".claude/rules/";

/** The folder that an instruction file is for, as "" or with a slash at its end, and its name there. */
export function instructionFileAt(path: string): { folder: string; name: string } | null {
  const [, folder = "", name] =
    /^(.*?\/)??(\.claude\/rules\/.+\.md|(?:\.claude\/)?(?:CLAUDE|AGENTS)\.md|CLAUDE\.local\.md)$/.exec(path) ?? [];
  return name ? { folder, name } : null;
}

export function isInstructionFile(path: string): boolean {
  return instructionFileAt(path) !== null;
}
