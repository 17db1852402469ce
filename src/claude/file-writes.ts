import { basename, normalize } from "node:path/posix";
import * as z from "zod";
import { EDITING_TOOLS } from "./settings.js";

const inputSchema = z.object({
  file_path: z.string().optional(),
  notebook_path: z.string().optional(),
  command: z.string().optional(),
});

// The target of `cat > FILE <<EOF`, `cat <<EOF >> FILE` or `tee FILE <<EOF`.
const HERE_DOCUMENT_TARGET = /(?:>|\btee\s+(?:-a\s+)?)\s*(?:"([^"]+)"|'([^']+)'|([^\s"'<>|;&]+))/g;

/** What an agent's tool calls say about how it wrote a file. This tells its own files from those of a build that it ran. */
export class FileWrites {
  /** As the agent gave them: absolute, or from whatever folder it was in. */
  private readonly handWritten = new Set<string>();
  private readonly commands: string[] = [];

  take(tool: string, input: unknown): void {
    const { file_path, notebook_path, command } = inputSchema.safeParse(input).data ?? {};
    const path = file_path ?? notebook_path;
    if (path && EDITING_TOOLS.includes(tool)) this.handWritten.add(normalize(path));
    if (!command || tool !== "Bash") return;

    this.commands.push(command);
    for (const line of command.split("\n").filter((each) => /\b(cat|tee)\b.*<</.test(each))) {
      for (const [, doubleQuoted, singleQuoted, bare] of line.matchAll(HERE_DOCUMENT_TARGET))
        this.handWritten.add(normalize(doubleQuoted ?? singleQuoted ?? bare ?? ""));
    }
  }

  /** For a file that changed while the agent worked. `path` is from `top`, the worktree as the agent saw it. */
  howWritten(top: string, path: string): "by-hand" | "by-name" | "by-program" {
    if (this.handWritten.has(`${top}/${path}`) || this.handWritten.has(path)) return "by-hand";
    // An agent that ran no command ran no build.
    if (this.commands.length === 0) return "by-name";
    const name = basename(path);
    return this.commands.some((command) => command.includes(name)) ? "by-name" : "by-program";
  }
}
