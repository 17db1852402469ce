import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Instructions } from "../../brief/instructions.js";
import { shellWord } from "../../contract/wording.js";
import { hookParts } from "./hook-text.js";

const FILE_TOOLS = ["Read", "Edit", "Write", "NotebookEdit"];

/** Folders as claude sees them. */
interface Seen {
  top: string;
  config: string;
  home: string;
}

export interface InstructionSettings {
  flags: string[];
  afterToolUse: object[];
  afterCompaction: object[];
}

/** Writes a project's instructions into claude's config folder, and gives the settings that bring each at its time. */
export async function writeInstructions(
  { folders, always, onDemand }: Instructions,
  configFolder: string,
  seen: Seen,
): Promise<InstructionSettings> {
  const [written, own] = [join(configFolder, "instructions"), `${seen.config}/instructions`];
  await mkdir(written);
  const added = folders.filter(Boolean).map((folder) => join(seen.top, folder, "."));
  if (always) await writeFile(join(written, "CLAUDE.md"), always);

  const given = shellWord(`${seen.home}/.offshoot-instructions`);
  const hooks: object[] = [];
  for (const [index, { patterns, text }] of onDemand.entries()) {
    const parts = hookParts(text);
    for (const [at, part] of parts.entries()) {
      const name = `${index}-${at}`;
      const heading = `The project's instructions for that file${parts.length > 1 ? `, part ${at + 1} of ${parts.length}` : ""}:`;
      const said = { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: `${heading}\n${part}` } };
      await writeFile(join(written, name), JSON.stringify(said));
      // Once for the agent and for each subagent. mkdir makes that once, even side by side.
      const command = [
        `who=$(grep -o ',"agent_id":"[[:alnum:]_-]*"' | head -n 1 | tr -cd '[:alnum:]'); mkdir -p ${given}`,
        `if mkdir ${given}/${name}-"$who" 2>/dev/null; then cat ${shellWord(`${own}/${name}`)}; fi`,
      ].join("\n");
      for (const rule of patterns.flatMap((pattern) => rulesFor(seen.top, pattern)))
        hooks.push({ type: "command", if: rule, command });
    }
  }
  return {
    flags: [...added, ...(always ? [own] : [])].map((folder) => `--add-dir=${folder}`),
    afterToolUse: hooks.length > 0 ? [{ matcher: FILE_TOOLS.join("|"), hooks }] : [],
    afterCompaction:
      hooks.length > 0 ? [{ matcher: "compact", hooks: [{ type: "command", command: `rm -rf ${given}` }] }] : [],
  };
}

/** claude's permission rules for the calls on files that match. Two slashes start an absolute path. */
function rulesFor(top: string, pattern: string): string[] {
  const path = `/${top.replace(/[\\*?[\]]/g, "\\$&")}/${pattern}`.replace(/[\\()]/g, "\\$&");
  return FILE_TOOLS.map((tool) => `${tool}(${path})`);
}
