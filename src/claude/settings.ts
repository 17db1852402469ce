import type { Toolset } from "../brief/tool-rules.js";
import { UsageError } from "../contract/errors.js";
import { type Env, pickEnv } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { backendFor } from "../sandbox/backends.js";
import { type McpServers, readMcpConfig, toolPrefixOf } from "./config/mcp-config.js";
import type { OutputSchema } from "./config/output-schema.js";
import { type Credentials, requireLogin } from "./credentials.js";
import { findClaude, type InstallContext } from "./install/install.js";

/** Everything about how claude is run that is settled before the first task. */
export interface AgentSettings {
  program: string;
  credentials: Credentials | typeof NO_MODEL;
  hostEnv: Env;
  model: string | undefined;
  effort: string | undefined;
  /** Whether claude waits out overload and rate limits for as long as it is let. */
  keepsRetrying: boolean;
  tools: readonly string[];
  permissionMode: string;
  outputSchema: OutputSchema | undefined;
  proposesSubject?: boolean;
  mcpServers: McpServers;
  /** Calls that need no approval, and calls that are refused, as claude's permission rules. */
  approved: readonly string[];
  refused: readonly string[];
  /** Commands that need no approval when they are given exactly so. */
  approvedCommands: readonly string[];
  nudges: boolean;
  readsClaudeMd: boolean;
  seesGitStatus: boolean;
}

/** In place of credentials, for a command that never starts claude, and so needs neither that nor a key. */
export const NO_MODEL = { kind: "none" } as const;

export const EDITING_TOOLS = ["Edit", "Write", "NotebookEdit"];

export async function prepareSettings(
  options: Options,
  credentials: AgentSettings["credentials"],
  install: InstallContext,
): Promise<AgentSettings> {
  const { host } = install;
  const isConfined = backendFor(options).isolates;
  const permissionMode = options.permissionMode ?? (isConfined ? "bypassPermissions" : "acceptEdits");
  const isRoot = !isConfined && process.getuid?.() === 0;
  if (permissionMode === "bypassPermissions" && isRoot && !options.env.includes("IS_SANDBOX")) {
    throw new UsageError(
      "claude refuses bypassPermissions as root. Use the sandbox, another mode or another user; " +
        "in a throwaway container, set IS_SANDBOX=1 and list it in `env`.",
    );
  }
  const outputSchema = options.outputSchema
    ? await (await import("./config/output-schema.js")).readOutputSchema(options.outputSchema, host.cwd)
    : undefined;
  const mcpServers = options.mcpConfig ? await readMcpConfig(options.mcpConfig, host.cwd) : {};
  const program = credentials === NO_MODEL ? "" : await findClaude(options, install);
  if (credentials.kind === "login") await requireLogin(program, credentials.env, host);
  return {
    program,
    credentials,
    hostEnv: host.env,
    model: options.model,
    effort: options.effort,
    // Whoever has set a number of retries means it.
    keepsRetrying: options.limitWait > 0 || !host.env.CLAUDE_CODE_MAX_RETRIES,
    tools: [...options.tools, ...(options.delegate ? ["Agent"] : [])],
    permissionMode,
    outputSchema,
    mcpServers,
    approved: [],
    refused: [],
    approvedCommands: [],
    nudges: options.delegationNudge,
    readsClaudeMd: true,
    seesGitStatus: true,
  };
}

/** Its tools, with one name for each MCP server. */
export function toolNamesOf({ tools, mcpServers }: AgentSettings): string[] {
  return [...tools, ...Object.keys(mcpServers).map(toolPrefixOf)];
}

/** The agent with only some of `toolNamesOf`, and some of those only for certain calls. */
export function withTools(
  agent: AgentSettings,
  { tools, onlyCalls, deniedCalls }: Toolset,
  mayRun: readonly string[] = [],
): AgentSettings {
  const servers = Object.entries(agent.mcpServers).filter(([name]) => tools.includes(toolPrefixOf(name)));
  // Where nothing is asked, a pattern can narrow only if everything else is refused. Elsewhere, approving it would widen.
  const isByList = agent.permissionMode === "bypassPermissions" && onlyCalls.size > 0;
  const approved = tools.filter((tool) => isByList || tool.startsWith("mcp__"));
  // A role that narrows Bash has the last word.
  const commands =
    tools.includes("Bash") && !onlyCalls.has("Bash") && agent.permissionMode !== "bypassPermissions" ? mayRun : [];
  // By a rule, a command may also be part of a longer one. A star in a rule would match anything.
  const commandRules = commands.flatMap((command) =>
    /[*\n]/.test(command) ? [] : `Bash(${command.replace(/[\\()]/g, "\\$&")})`,
  );
  return {
    ...agent,
    tools: agent.tools.filter((tool) => tools.includes(tool)),
    mcpServers: Object.fromEntries(servers),
    permissionMode: isByList ? "dontAsk" : agent.permissionMode,
    approved: [...approved.flatMap((tool) => onlyCalls.get(tool) ?? [tool]), ...commandRules],
    approvedCommands: commands,
    // A fork is a copy of the agent, with its Agent tool too.
    refused: [...deniedCalls, ...(tools.includes("Agent") ? ["Agent(fork)"] : [])],
  };
}

export function claudeFlags(agent: AgentSettings, folder: string): string[] {
  return [
    "--print",
    "--verbose",
    "--input-format=stream-json",
    "--output-format=stream-json",
    // A repository's settings would run hooks and could send the key elsewhere. A private home's are left out too,
    // and a real home's skills, because a skill with `context: fork` starts another agent.
    ...(agent.credentials.kind === "login"
      ? ["--setting-sources=user", "--disable-slash-commands"]
      : ["--setting-sources="]),
    "--strict-mcp-config",
    // Leaving out the repository's settings leaves out its CLAUDE.md as well; this brings that back.
    `--add-dir=${folder}`,
    ...(agent.tools.includes("Agent") ? ["--forward-subagent-text"] : []),
    `--tools=${agent.tools.join(",")}`,
    `--permission-mode=${agent.permissionMode}`,
    ...(agent.model ? [`--model=${agent.model}`] : []),
    ...(agent.effort ? [`--effort=${agent.effort}`] : []),
    ...(agent.outputSchema ? [`--json-schema=${agent.outputSchema.json}`] : []),
  ];
}

const MODEL_SETTINGS =
  /^(ANTHROPIC_(\w+_)?MODEL|ANTHROPIC_BETAS|API_TIMEOUT_MS|MAX_THINKING_TOKENS|DISABLE_PROMPT_CACHING|BASH_(DEFAULT|MAX)_TIMEOUT_MS|CLAUDE_CODE_(MAX_RETRIES|MAX_OUTPUT_TOKENS|EFFORT_LEVEL|DISABLE_EXPERIMENTAL_BETAS))$/;

export function claudeEnv(
  { credentials, hostEnv, readsClaudeMd, effort, keepsRetrying }: AgentSettings,
  hasMemory: boolean,
): Env {
  return {
    ...pickEnv(hostEnv, MODEL_SETTINGS),
    // The variable would come before the flag.
    ...(effort && { CLAUDE_CODE_EFFORT_LEVEL: effort }),
    // Otherwise it gives up after three 529s, in two seconds, and at once on a `retry-after` over a minute.
    ...(keepsRetrying && { CLAUDE_CODE_RETRY_WATCHDOG: "1" }),
    ...(credentials.kind === "login" && credentials.env),
    [readsClaudeMd ? "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD" : "CLAUDE_CODE_DISABLE_CLAUDE_MDS"]: "1",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: hasMemory ? "0" : "1",
    CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1",
    // Each background task would bring a result event of its own.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    // Some of them, such as code-review, start another agent.
    CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
  };
}

/** `client_composed` keeps `@path` from attaching a file, and a leading `/` from running a command. */
export function userMessage(text: string): string {
  return `${JSON.stringify({ type: "user", client_composed: true, message: { role: "user", content: text } })}\n`;
}
