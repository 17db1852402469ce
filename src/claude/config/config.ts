import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Instructions } from "../../brief/instructions.js";
import type { Env } from "../../contract/host.js";
import { INSIDE, type Mount, pathInSandbox, type Sandbox } from "../../sandbox/sandbox.js";
import type { AgentSettings } from "../settings.js";
import { CompactionHook } from "./compaction-hook.js";
import { type InstructionSettings, writeInstructions } from "./instruction-hooks.js";
import { approvalHook, delegationHintHook } from "./tool-hooks.js";

export interface Subagent {
  description: string;
  prompt: string;
  tools: string[];
  disallowedTools: string[];
  model?: string;
  maxTurns?: number;
}

/** What claude's configuration for one conversation is made from. The folders are given by their paths on the host. */
export interface ConfigSources {
  /** The folder into which the configuration files are written. */
  folder: string;
  home: string;
  /** The folder in which the agent works. */
  worktree: Mount;
  instructions: Instructions | null;
  /** The folder that holds the skills as a claude plugin. */
  plugin: string | null;
  memory: string | null;
  /**
   * A folder that claude uses instead of ~/.claude, if Offshoot is going to save the conversation. The sandbox may
   * discard what is written in the home folder, so a transcript there could be lost.
   */
  stateFolder: string | null;
  systemPrompt: string;
  /** The brief. It is repeated to the agent whenever claude replaces the long conversation with a summary. */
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

/**
 * Writes claude's configuration to files that the agent can read but not change, and returns how to start claude with
 * them.
 */
export async function writeClaudeConfig(
  agent: AgentSettings,
  sandbox: Sandbox,
  sources: ConfigSources,
): Promise<ClaudeConfig> {
  const { folder } = sources;
  const { config, plugin, memory, state } = mountsOf(sources);
  const agentPaths = {
    worktree: pathInSandbox(sandbox, sources.worktree),
    config: pathInSandbox(sandbox, config),
    home: pathInSandbox(sandbox, { source: sources.home, target: INSIDE.home }),
  };

  const compactionHook = new CompactionHook(folder, agentPaths.config, sources.task);
  let instructions: InstructionSettings = { flags: [], afterToolUse: [], afterCompaction: [] };
  if (sources.instructions) instructions = await writeInstructions(sources.instructions, folder, agentPaths);

  const settings = baseSettings(agent, memory && pathInSandbox(sandbox, memory));
  settings.hooks = hookSettings(agent, compactionHook, instructions, agentPaths.home);

  const flags = [...instructions.flags];
  if (plugin) flags.push(`--plugin-dir=${pathInSandbox(sandbox, plugin)}`);
  for (const [flag, content] of filesByFlag(agent, sources, settings)) {
    await writeFile(join(folder, flag), content);
    flags.push(`--${flag}=${agentPaths.config}/${flag}`);
  }

  const mounts = [config, plugin, memory, state].filter((mount) => mount !== undefined);
  const env = state ? { CLAUDE_CONFIG_DIR: pathInSandbox(sandbox, state) } : {};
  return { flags, mounts, env, hasMemory: memory !== undefined, compactionHook };
}

interface ConfigMounts {
  config: Mount;
  plugin?: Mount;
  memory?: Mount;
  state?: Mount;
}

function mountsOf({ folder, plugin, memory, stateFolder }: ConfigSources): ConfigMounts {
  const mounts: ConfigMounts = { config: { source: folder, target: INSIDE.config } };
  if (plugin) mounts.plugin = { source: plugin, target: INSIDE.skills };
  if (memory) mounts.memory = { source: memory, target: INSIDE.memory, writable: true };
  if (stateFolder) mounts.state = { source: stateFolder, target: INSIDE.claude, writable: true };
  return mounts;
}

/** Returns the content of claude's settings file, apart from the hooks. */
function baseSettings(agent: AgentSettings, memoryFolder: string | undefined): Record<string, unknown> {
  const settings: Record<string, unknown> = {
    // By default, WebFetch first asks one of Anthropic's servers whether the URL is safe. The sandbox would block that
    // request.
    skipWebFetchPreflight: true,
    permissions: { allow: agent.allowRules, deny: agent.denyRules },
    skillOverrides: { "plugin-authoring": "off" },
  };
  if (memoryFolder) settings.autoMemoryDirectory = memoryFolder;
  if (!agent.seesGitStatus) settings.includeGitInstructions = false;
  if (!agent.tools.includes("Bash")) settings.disableSkillShellExecution = true;
  return settings;
}

function hookSettings(
  agent: AgentSettings,
  compactionHook: CompactionHook,
  instructions: InstructionSettings,
  home: string,
): object {
  const beforeToolUse: object[] = [];
  if (agent.approvedCommands.length > 0) beforeToolUse.push(approvalHook(agent.approvedCommands));

  const afterToolUse = [...instructions.afterToolUse];
  if (agent.suggestsDelegation && agent.tools.includes("Agent")) afterToolUse.push(delegationHintHook(home));

  return {
    SessionStart: [...compactionHook.hooks, ...instructions.afterCompaction],
    PreToolUse: beforeToolUse,
    PostToolUse: afterToolUse,
  };
}

/** Returns the content of each configuration file, by the name of the claude flag that takes the file. */
function filesByFlag(agent: AgentSettings, sources: ConfigSources, settings: object): Map<string, string> {
  const { systemPrompt, subagents } = sources;
  const { mcpServers } = agent;

  const files = new Map([["settings", JSON.stringify(settings)]]);
  if (systemPrompt) files.set("append-system-prompt-file", systemPrompt);
  if (Object.keys(subagents).length > 0) files.set("agents", JSON.stringify(subagents));
  if (Object.keys(mcpServers).length > 0) files.set("mcp-config", JSON.stringify({ mcpServers }));
  return files;
}
