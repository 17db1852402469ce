import { basename, normalize } from "node:path/posix";
import * as z from "zod";
import { EDITING_TOOLS } from "./settings.js";

const inputSchema = z.object({
  file_path: z.string().optional(),
  notebook_path: z.string().optional(),
  command: z.string().optional(),
});

const STARTS_HERE_DOCUMENT = /\b(cat|tee)\b.*<</;

/** Matches FILE in `cat > FILE <<EOF`, `cat <<EOF >> FILE` or `tee FILE <<EOF`. */
const HERE_DOCUMENT_TARGET = /(?:>|\btee\s+(?:-a\s+)?)\s*(?:"([^"]+)"|'([^']+)'|([^\s"'<>|;&]+))/g;

/**
 * Follows an agent's tool calls, to tell the files that the agent wrote itself from the output of a build that it ran.
 */
export class FileWrites {
  /**
   * The files whose content the agent typed itself. Each path is as the agent gave it, so it may be absolute or
   * relative.
   */
  private readonly handWritten = new Set<string>();
  private readonly commands: string[] = [];

  recordToolCall(tool: string, input: unknown): void {
    const { file_path, notebook_path, command } = inputSchema.safeParse(input).data ?? {};

    const path = file_path ?? notebook_path;
    if (path && EDITING_TOOLS.includes(tool)) this.handWritten.add(normalize(path));

    if (command && tool === "Bash") this.recordCommand(command);
  }

  /**
   * Says how the agent wrote a changed file: "by-hand" if it typed the content, "by-name" if one of its commands names
   * the file, and otherwise "by-program". `top` is the worktree's path as the agent saw it, and `path` is relative to
   * `top`.
   */
  howWritten(top: string, path: string): "by-hand" | "by-name" | "by-program" {
    if (this.handWritten.has(`${top}/${path}`) || this.handWritten.has(path)) return "by-hand";

    // If the agent ran no command at all, the file cannot be the output of a build.
    if (this.commands.length === 0) return "by-name";

    const name = basename(path);
    const isNamed = this.commands.some((command) => command.includes(name));
    return isNamed ? "by-name" : "by-program";
  }

  private recordCommand(command: string): void {
    this.commands.push(command);

    for (const line of command.split("\n")) {
      if (!STARTS_HERE_DOCUMENT.test(line)) continue;

      for (const [, doubleQuoted, singleQuoted, bare] of line.matchAll(HERE_DOCUMENT_TARGET)) {
        this.handWritten.add(normalize(doubleQuoted ?? singleQuoted ?? bare ?? ""));
      }
    }
  }
}
