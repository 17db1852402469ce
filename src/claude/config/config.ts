import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Instructions } from "../../brief/instructions.js";
import type { Env } from "../../contract/host.js";
import { shellWord } from "../../contract/wording.js";
import { INSIDE, type Mount, type Sandbox, seenAt } from "../../sandbox/sandbox.js";
import type { AgentSettings } from "../settings.js";
import { CompactionHook } from "./compaction-hook.js";
import { writeInstructions } from "./instruction-hooks.js";

export interface Subagent {
  description: string;
  prompt: string;
  tools: string[];
  disallowedTools: string[];
  model?: string;
  maxTurns?: number;
}

/** What one conversation is given beyond its messages. Each path is an empty or a prepared folder on the host. */
export interface ConfigSources {
  folder: string;
  home: string;
  /** The agent's own folder. */
  top: Mount;
  instructions: Instructions | null;
  /** Skills, as a plugin. */
  plugin: string | null;
  memory: string | null;
  /** For claude's own files, if its transcript is wanted. In the home folder they may be under an overlay. */
  ownFiles: string | null;
  systemPrompt: string;
  task: string;
  subagents: Record<string, Subagent>;
}

export interface ClaudeConfig {
  flags: string[];
  mounts: Mount[];
  env: Env;
  hasMemory: boolean;
  compactionHook: CompactionHook;
}

/** About 25,000 tokens. */
const MUCH_READING = 100_000;

const NUDGE =
  "You have read a lot into this conversation. If more searching or reading lies ahead, give it to a subagent with the " +
  "Agent tool, as a complete task, and keep only its conclusion.";

/** Adds up what the ticket's own agent has read, and gives its hint once. mkdir makes that once, even side by side. */
function nudgeHook(home: string): object {
  const log = shellWord(`${home}/.offshoot-reading`);
  const said = JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: NUDGE } });
  const command = [
    `call=$(cat); case $call in *',"agent_id":'*) exit 0;; esac`,
    `echo \${#call} >> ${log}; total=0; while read -r size; do total=$((total + size)); done < ${log}`,
    `if [ $total -ge ${MUCH_READING} ] && mkdir ${log}.told 2>/dev/null; then echo ${shellWord(said)}; fi`,
  ].join("\n");
  return { matcher: "Read|Grep|Glob|Bash|WebFetch|mcp__.*", hooks: [{ type: "command", command }] };
}

/** For commands that no permission rule can name, such as those with a glob or a loop. Rules that deny still come first. */
function approvalHook(commands: readonly string[]): object {
  const calls = commands.map((command) => `-e ${shellWord(`"tool_input":{"command":${JSON.stringify(command)}`)}`);
  const said = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });
  const command = `if grep -F ${calls.join(" ")} > /dev/null; then echo ${shellWord(said)}; fi`;
  return { matcher: "Bash", hooks: [{ type: "command", command }] };
}

/** Writes claude's settings to files that the agent can read and not change. */
export async function writeClaudeConfig(
  agent: AgentSettings,
  sandbox: Sandbox,
  sources: ConfigSources,
): Promise<ClaudeConfig> {
  const { folder, systemPrompt, subagents } = sources;
  const own = { source: folder, target: INSIDE.config };
  const plugin = sources.plugin && { source: sources.plugin, target: INSIDE.skills };
  const memory = sources.memory && { source: sources.memory, target: INSIDE.memory, writable: true };
  const home = seenAt(sandbox, { source: sources.home, target: INSIDE.home });
  const compactionHook = new CompactionHook(folder, seenAt(sandbox, own), sources.task);
  const seen = { top: seenAt(sandbox, sources.top), config: seenAt(sandbox, own), home };
  const instructions = sources.instructions && (await writeInstructions(sources.instructions, folder, seen));
  const settings = {
    // WebFetch would first ask a host of Anthropic's about the URL, which the sandbox refuses.
    skipWebFetchPreflight: true,
    permissions: { allow: agent.approved, deny: agent.refused },
    skillOverrides: { "plugin-authoring": "off" },
    ...(memory && { autoMemoryDirectory: seenAt(sandbox, memory) }),
    ...(!agent.seesGitStatus && { includeGitInstructions: false }),
    ...(!agent.tools.includes("Bash") && { disableSkillShellExecution: true }),
    hooks: {
      SessionStart: [...compactionHook.hooks, ...(instructions?.afterCompaction ?? [])],
      PreToolUse: agent.approvedCommands.length > 0 ? [approvalHook(agent.approvedCommands)] : [],
      PostToolUse: [
        ...(instructions?.afterToolUse ?? []),
        ...(agent.nudges && agent.tools.includes("Agent") ? [nudgeHook(home)] : []),
      ],
    },
  };
  const files = {
    settings: JSON.stringify(settings),
    "append-system-prompt-file": systemPrompt,
    agents: Object.keys(subagents).length > 0 && JSON.stringify(subagents),
    "mcp-config": Object.keys(agent.mcpServers).length > 0 && JSON.stringify({ mcpServers: agent.mcpServers }),
  };
  const flags = [...(instructions?.flags ?? []), ...(plugin ? [`--plugin-dir=${seenAt(sandbox, plugin)}`] : [])];
  for (const [flag, content] of Object.entries(files)) {
    if (!content) continue;
    await writeFile(join(folder, flag), content);
    flags.push(`--${flag}=${seenAt(sandbox, own)}/${flag}`);
  }
  const ownFiles = sources.ownFiles && { source: sources.ownFiles, target: INSIDE.claude, writable: true };
  const mounts = [own, plugin, memory, ownFiles].flatMap((mount) => mount || []);
  const env = ownFiles ? { CLAUDE_CONFIG_DIR: seenAt(sandbox, ownFiles) } : {};
  return { flags, mounts, env, hasMemory: Boolean(memory), compactionHook };
}
