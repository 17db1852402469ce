import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Instructions } from "../../brief/instructions.js";
import { escapeGlob, pathRule } from "../../brief/tool-rules.js";
import { shellQuote } from "../../contract/wording.js";
import { splitForHooks } from "./hook-text.js";

const FILE_TOOLS = ["Read", "Edit", "Write", "NotebookEdit"];

/** These paths are as the agent sees them inside the sandbox, and may differ from the paths on the host. */
interface AgentPaths {
  worktree: string;
  config: string;
  home: string;
}

export interface InstructionSettings {
  flags: string[];
  afterToolUse: object[];
  afterCompaction: object[];
}

/**
 * Writes a project's instructions, such as CLAUDE.md and its rules, into claude's configuration folder. Returns the
 * flags that load the general instructions at the start, and the hooks that show the others when the agent uses a
 * matching file.
 */
export async function writeInstructions(
  { folders, always, onDemand }: Instructions,
  configFolder: string,
  agentPaths: AgentPaths,
): Promise<InstructionSettings> {
  const hostFolder = join(configFolder, "instructions");
  const agentFolder = `${agentPaths.config}/instructions`;
  await mkdir(hostFolder);

  const addedFolders = folders.filter(Boolean).map((folder) => join(agentPaths.worktree, folder, "."));
  if (always) {
    await writeFile(join(hostFolder, "CLAUDE.md"), always);
    addedFolders.push(agentFolder);
  }
  const flags = addedFolders.map((folder) => `--add-dir=${folder}`);

  // The hooks record in this folder which instructions they have already shown.
  const shownFolder = shellQuote(`${agentPaths.home}/.offshoot-instructions`);
  const hooks: object[] = [];
  for (const [index, { patterns, text }] of onDemand.entries()) {
    const rules = patterns.flatMap((pattern) => fileToolRules(agentPaths.worktree, pattern));

    for (const [partIndex, output] of hookOutputs(text).entries()) {
      const name = `${index}-${partIndex}`;
      await writeFile(join(hostFolder, name), output);

      const command = printOnceScript(`${agentFolder}/${name}`, shownFolder, name);
      for (const rule of rules) hooks.push({ type: "command", if: rule, command });
    }
  }
  if (hooks.length === 0) return { flags, afterToolUse: [], afterCompaction: [] };

  // When claude replaces a long conversation with a summary, the project's instructions may be lost. This hook then
  // deletes the record of which ones were shown, so that they are shown again.
  const forgetShown = { type: "command", command: `rm -rf ${shownFolder}` };
  return {
    flags,
    afterToolUse: [{ matcher: FILE_TOOLS.join("|"), hooks }],
    afterCompaction: [{ matcher: "compact", hooks: [forgetShown] }],
  };
}

/** Returns the JSON that hooks print to add the text to the conversation. A long text needs several hooks. */
function hookOutputs(text: string): string[] {
  const parts = splitForHooks(text);

  return parts.map((part, index) => {
    const numbering = parts.length > 1 ? `, part ${index + 1} of ${parts.length}` : "";
    const additionalContext = `The project's instructions for the file that you just used${numbering}:\n${part}`;
    return JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } });
  });
}

/** Returns a shell script that prints the file once for the main agent, and once for each subagent. */
function printOnceScript(file: string, shownFolder: string, name: string): string {
  return [
    `who=$(grep -o ',"agent_id":"[[:alnum:]_-]*"' | head -n 1 | tr -cd '[:alnum:]'); mkdir -p ${shownFolder}`,
    // mkdir succeeds only once, so the file is printed once even if several hooks run at the same time.
    `if mkdir ${shownFolder}/${name}-"$who" 2>/dev/null; then cat ${shellQuote(file)}; fi`,
  ].join("\n");
}

/** Returns the permission rules that match reading or editing a file which fits the pattern. */
function fileToolRules(worktree: string, pattern: string): string[] {
  return FILE_TOOLS.map((tool) => pathRule(tool, `${escapeGlob(worktree)}/${pattern}`));
}
