// The flags, environment variables and standard input with which claude is started.

import { type Env, pickEnv } from "../contract/host.js";
import type { AgentSettings } from "./settings.js";

/** The variables with which users tune claude's model calls. They are passed on from the host. */
const MODEL_VARIABLES =
  /^(ANTHROPIC_(\w+_)?MODEL|ANTHROPIC_BETAS|API_TIMEOUT_MS|MAX_THINKING_TOKENS|DISABLE_PROMPT_CACHING|BASH_(DEFAULT|MAX)_TIMEOUT_MS|CLAUDE_CODE_(MAX_RETRIES|MAX_OUTPUT_TOKENS|EFFORT_LEVEL|DISABLE_EXPERIMENTAL_BETAS))$/;

export function claudeFlags(agent: AgentSettings, folder: string): string[] {
  const flags = ["--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json"];

  // The repository's claude settings are never loaded, because they can run hooks and send the key to another server.
  if (agent.credentials.kind === "login") {
    // With the user's own login, claude has to load the user's settings. The user's personal skills are turned off,
    // because a skill with `context: fork` would start another agent.
    flags.push("--setting-sources=user", "--disable-slash-commands");
  } else {
    flags.push("--setting-sources=");
  }
  flags.push("--strict-mcp-config");

  // Without the repository's settings, claude would not read its CLAUDE.md either. Adding the folder brings that back.
  flags.push(`--add-dir=${folder}`);

  if (agent.tools.includes("Agent")) flags.push("--forward-subagent-text");
  flags.push(`--tools=${agent.tools.join(",")}`, `--permission-mode=${agent.permissionMode}`);
  if (agent.model) flags.push(`--model=${agent.model}`);
  if (agent.effort) flags.push(`--effort=${agent.effort}`);
  if (agent.outputSchema) flags.push(`--json-schema=${agent.outputSchema.json}`);
  return flags;
}

export function claudeEnv(agent: AgentSettings, hasMemory: boolean): Env {
  const env: Record<string, string | undefined> = { ...pickEnv(agent.hostEnv, MODEL_VARIABLES) };

  // claude prefers this variable to the --effort flag, so a value from the host must not override the option.
  if (agent.effort) env.CLAUDE_CODE_EFFORT_LEVEL = agent.effort;

  // This variable makes claude keep retrying. Without it, claude gives up after three "overloaded" (529) responses,
  // which takes two seconds, and gives up at once if `retry-after` is over a minute.
  if (agent.keepsRetrying) env.CLAUDE_CODE_RETRY_WATCHDOG = "1";

  if (agent.credentials.kind === "login") Object.assign(env, agent.credentials.env);

  if (agent.readsClaudeMd) env.CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD = "1";
  else env.CLAUDE_CODE_DISABLE_CLAUDE_MDS = "1";

  return {
    ...env,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: hasMemory ? "0" : "1",
    CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1",
    // Background tasks are turned off. Offshoot expects claude to print one final result, and each background task
    // would make it print another.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    // The skills that come with claude are turned off, because some of them, such as code-review, start another agent.
    CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
  };
}

/** Encodes a message as one line for claude's standard input. */
export function userMessage(text: string): string {
  // `client_composed` stops claude from attaching a file for `@path`, and from running a command for a leading `/`.
  const line = { type: "user", client_composed: true, message: { role: "user", content: text } };
  return `${JSON.stringify(line)}\n`;
}
