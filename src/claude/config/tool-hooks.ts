// Shell hooks that claude runs before or after a tool call. Each hook reads the call as JSON from its standard input.

import { shellQuote } from "../../contract/wording.js";

/** The agent is advised to delegate once it has read this many characters, which is about 25,000 tokens. */
const DELEGATION_THRESHOLD = 100_000;

const DELEGATION_HINT =
  "You have read a lot into this conversation. If more searching or reading lies ahead, give it to a subagent with the " +
  "Agent tool, as a complete task, and keep only its conclusion.";

/**
 * Returns a hook that adds up how much the main agent has read, and advises it once to hand further reading to a
 * subagent.
 */
export function delegationHintHook(home: string): object {
  const log = shellQuote(`${home}/.offshoot-reading`);
  const output = { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: DELEGATION_HINT } };
  const printHint = `echo ${shellQuote(JSON.stringify(output))}`;

  const script = [
    // Only a subagent's call has an `agent_id`, and what a subagent reads is not counted.
    `call=$(cat); case $call in *',"agent_id":'*) exit 0;; esac`,
    `echo \${#call} >> ${log}; total=0; while read -r size; do total=$((total + size)); done < ${log}`,
    // mkdir succeeds only once, so the hint is given once even if several hooks run at the same time.
    `if [ $total -ge ${DELEGATION_THRESHOLD} ] && mkdir ${log}.told 2>/dev/null; then ${printHint}; fi`,
  ];
  return { matcher: "Read|Grep|Glob|Bash|WebFetch|mcp__.*", hooks: [{ type: "command", command: script.join("\n") }] };
}

/**
 * Returns a hook that lets the agent run exactly these shell commands without approval. A hook is needed because
 * claude's permission rules cannot express a command with a glob or a loop. A rule that denies a command still
 * overrides this hook.
 */
export function approvalHook(commands: readonly string[]): object {
  const calls = commands.map((command) => `"tool_input":{"command":${JSON.stringify(command)}`);
  const patterns = calls.map((call) => `-e ${shellQuote(call)}`).join(" ");
  const output = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });

  const command = `if grep -F ${patterns} > /dev/null; then echo ${shellQuote(output)}; fi`;
  return { matcher: "Bash", hooks: [{ type: "command", command }] };
}
