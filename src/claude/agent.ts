import { basename } from "node:path";
import { INSIDE, type Sandbox, type SandboxSpec, seenAt } from "../sandbox/sandbox.js";
import type { Running } from "../system/processes/process.js";
import type { ClaudeConfig } from "./config/config.js";
import { type AgentSettings, claudeEnv, claudeFlags } from "./settings.js";

/** What works on a task. It reads one message from standard input, and writes claude's `stream-json` events. */
export interface Agent {
  start(run: AgentRun): Promise<Running>;
}

/** All that one run of an agent is given. */
export interface AgentRun {
  settings: AgentSettings;
  config: ClaudeConfig;
  sandbox: Sandbox;
  /** Its files and hosts, and the relay through which it calls the model. */
  spec: SandboxSpec;
  /** The limits that it has to keep by itself, where there is no relay. */
  limitFlags: readonly string[];
  /** Set to resume a conversation. */
  sessionId: string | null;
}

/** The `claude` program, in the sandbox. */
export const claude: Agent = {
  start({ settings, config, sandbox, spec, limitFlags, sessionId }) {
    const binary = { source: settings.program, target: `${INSIDE.bin}/${basename(settings.program)}` };
    const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, binary] });

    const args = [...claudeFlags(settings, seenAt(sandbox, spec.folder)), ...config.flags, ...limitFlags];
    if (sessionId) args.push(`--resume=${sessionId}`);
    const env = { ...claudeEnv(settings, config.hasMemory), ...config.env };
    return launch({ file: seenAt(sandbox, binary), args, env });
  },
};
