import { basename } from "node:path";
import { INSIDE, pathInSandbox, type Sandbox, type SandboxSpec } from "../sandbox/sandbox.js";
import type { RunningCommand } from "../system/processes/process.js";
import { claudeEnv, claudeFlags } from "./command-line.js";
import type { ClaudeConfig } from "./config/config.js";
import type { AgentSettings } from "./settings.js";

/**
 * A program that works on a task. It reads one message from standard input, and writes claude's `stream-json` events.
 */
export interface Agent {
  start(run: AgentRun): Promise<RunningCommand>;
}

export interface AgentRun {
  settings: AgentSettings;
  config: ClaudeConfig;
  sandbox: Sandbox;
  /** The files and hosts that the agent can reach, and the proxy through which it calls the model's API. */
  spec: SandboxSpec;
  /**
   * Flags such as `--max-turns`, which make claude enforce the limits on cost and model calls. There are none when the
   * calls pass through Offshoot's relay (a proxy for the model's API), which enforces the limits itself.
   */
  limitFlags: readonly string[];
  /** The conversation to resume, or null to start a new one. */
  sessionId: string | null;
}

/** The real agent: the `claude` program, run in the sandbox. */
export const claude: Agent = {
  start({ settings, config, sandbox, spec, limitFlags, sessionId }) {
    const binary = { source: settings.program, target: `${INSIDE.bin}/${basename(settings.program)}` };
    const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, binary] });

    const args = [...claudeFlags(settings, pathInSandbox(sandbox, spec.folder)), ...config.flags, ...limitFlags];
    if (sessionId) args.push(`--resume=${sessionId}`);

    const env = { ...claudeEnv(settings, config.hasMemory), ...config.env };
    return launch({ file: pathInSandbox(sandbox, binary), args, env });
  },
};
