import { permissionRule, type Toolset } from "../brief/tool-rules.js";
import { UsageError } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { backendFor } from "../sandbox/backends.js";
import { type McpServers, readMcpConfig, toolPrefixOf } from "./config/mcp-config.js";
import type { OutputSchema } from "./config/output-schema.js";
import { type Credentials, requireLogin } from "./credentials.js";
import { findClaude, type InstallContext } from "./install/install.js";

/** The settings for running claude. They are worked out once, before the first task. */
export interface AgentSettings {
  /** The path of the claude program. */
  program: string;
  credentials: Credentials | typeof NO_MODEL;
  hostEnv: Env;
  model: string | undefined;
  effort: string | undefined;
  /** Whether claude keeps retrying an overloaded or rate-limited API until Offshoot stops it. */
  keepsRetrying: boolean;
  tools: readonly string[];
  permissionMode: string;
  outputSchema: OutputSchema | undefined;
  /** Whether the agent's answer should have a `Subject:` line for the commit. */
  proposesSubject?: boolean;
  mcpServers: McpServers;
  /** claude's permission rules for the tool calls that need no approval. */
  allowRules: readonly string[];
  /** claude's permission rules for the tool calls that are refused. */
  denyRules: readonly string[];
  /** Shell commands that need no approval, provided that the agent gives them exactly as they are written here. */
  approvedCommands: readonly string[];
  /** Whether an agent that has read a lot is reminded that it can hand further reading to a subagent. */
  suggestsDelegation: boolean;
  readsClaudeMd: boolean;
  seesGitStatus: boolean;
}

/** Stands in for the credentials of a command that never starts claude. Such a command needs no claude and no key. */
export const NO_MODEL = { kind: "none" } as const;

export const EDITING_TOOLS = ["Edit", "Write", "NotebookEdit"];

/** Turns the options into settings, and installs claude if that is needed. */
export async function prepareSettings(
  options: Options,
  credentials: AgentSettings["credentials"],
  install: InstallContext,
): Promise<AgentSettings> {
  const { host } = install;
  const permissionMode = choosePermissionMode(options);
  const outputSchema = await loadOutputSchema(options, host.cwd);

  let mcpServers: McpServers = {};
  if (options.mcpConfig) mcpServers = await readMcpConfig(options.mcpConfig, host.cwd);

  let program = "";
  if (credentials !== NO_MODEL) program = await findClaude(options, install);
  if (credentials.kind === "login") await requireLogin(program, credentials.env, host);

  const tools: string[] = [...options.tools];
  if (options.delegate) tools.push("Agent");

  return {
    program,
    credentials,
    hostEnv: host.env,
    model: options.model,
    effort: options.effort,
    // claude normally retries a failing API until Offshoot stops it. A user can limit the retries with
    // CLAUDE_CODE_MAX_RETRIES, but not together with `limit-wait`, which needs claude to keep retrying.
    keepsRetrying: options.limitWait > 0 || !host.env.CLAUDE_CODE_MAX_RETRIES,
    tools,
    permissionMode,
    outputSchema,
    mcpServers,
    allowRules: [],
    denyRules: [],
    approvedCommands: [],
    suggestsDelegation: options.delegationNudge,
    readsClaudeMd: true,
    seesGitStatus: true,
  };
}

function choosePermissionMode(options: Options): string {
  const isConfined = backendFor(options).isolates;
  const defaultMode = isConfined ? "bypassPermissions" : "acceptEdits";
  const mode = options.permissionMode ?? defaultMode;

  const isRoot = !isConfined && process.getuid?.() === 0;
  if (mode === "bypassPermissions" && isRoot && !options.env.includes("IS_SANDBOX")) {
    throw new UsageError(
      "claude refuses bypassPermissions as root. Use the sandbox, choose another `permission-mode`, or run as another user. " +
        "In a throwaway container, you can instead set IS_SANDBOX=1 and list it in `env`.",
    );
  }
  return mode;
}

async function loadOutputSchema(options: Options, cwd: string): Promise<OutputSchema | undefined> {
  if (!options.outputSchema) return undefined;

  // The JSON Schema library is loaded only by the runs that need it.
  const { readOutputSchema } = await import("./config/output-schema.js");
  return readOutputSchema(options.outputSchema, cwd);
}

/** Lists the agent's tools. Each MCP server counts as one tool, named `mcp__SERVER`. */
export function toolNamesOf({ tools, mcpServers }: AgentSettings): string[] {
  return [...tools, ...Object.keys(mcpServers).map(toolPrefixOf)];
}

/**
 * Returns settings that limit the agent to the tools and calls in `toolset`. The commands in `mayRun` need no approval.
 */
export function restrictTools(agent: AgentSettings, toolset: Toolset, mayRun: readonly string[] = []): AgentSettings {
  const { tools, onlyCalls, deniedCalls } = toolset;
  const bypassesPermissions = agent.permissionMode === "bypassPermissions";

  // In the mode bypassPermissions, claude allows every call, so a role's pattern such as `Bash(git diff *)` would limit
  // nothing. Offshoot then uses the mode dontAsk, which refuses every call that is not on an allow list. The other
  // modes get no such list, because it would approve calls that the user's mode does not.
  const usesAllowList = bypassesPermissions && onlyCalls.size > 0;
  const allowedTools = tools.filter((tool) => usesAllowList || tool.startsWith("mcp__"));
  const toolRules = allowedTools.flatMap((tool) => onlyCalls.get(tool) ?? [tool]);

  // The commands in `mayRun`, such as `verify`, are approved only if the agent has all of Bash. If its role limits Bash
  // to certain commands, approving more would get around that limit.
  const hasFullBash = tools.includes("Bash") && !onlyCalls.has("Bash");
  const approvedCommands = hasFullBash && !bypassesPermissions ? mayRun : [];

  // claude's "fork" subagent is denied. It is a copy of the agent with all its tools, so it could start further agents.
  const denyRules = [...deniedCalls];
  if (tools.includes("Agent")) denyRules.push("Agent(fork)");

  const servers = Object.entries(agent.mcpServers).filter(([name]) => tools.includes(toolPrefixOf(name)));
  return {
    ...agent,
    tools: agent.tools.filter((tool) => tools.includes(tool)),
    mcpServers: Object.fromEntries(servers),
    permissionMode: usesAllowList ? "dontAsk" : agent.permissionMode,
    allowRules: [...toolRules, ...commandRules(approvedCommands)],
    approvedCommands,
    denyRules,
  };
}

/**
 * Writes a permission rule for each command, which also allows the command as one part of a longer command line. A
 * command that has a `*` or a line break is skipped, because a rule cannot express it: a `*` there would match
 * anything.
 */
function commandRules(commands: readonly string[]): string[] {
  const plainCommands = commands.filter((command) => !/[*\n]/.test(command));
  return plainCommands.map((command) => permissionRule("Bash", command));
}
