import type { Reason } from "../../contract/result.js";
import { formatList } from "../../contract/wording.js";
import type { OutputSchema } from "../config/output-schema.js";
import type { Meter } from "../meter.js";
import type { ClaudeResultEvent } from "../stream.js";
import { BAD_KEY, findAccountRefusal, findSpentLimitInError, usageLimit } from "./refusals.js";

export interface Ending {
  exitCode: number;
  /** The result event, or null if claude exited without printing one. */
  envelope: ClaudeResultEvent | null;
  stderr: string;
}

const KILLED_EXIT_CODE = 137;

/**
 * Returns the reason why a claude process failed, or null if it succeeded. Both the exit code and the final result
 * event are checked, because either can report success when the other shows a failure.
 */
export function findFailure(ending: Ending, meter: Meter, schema?: OutputSchema): Reason | null {
  const { exitCode, envelope, stderr } = ending;
  if (!envelope) return noResult(ending);

  const limit = findLimitOrRefusal(envelope, meter);
  if (limit) return limit;

  if (envelope.subtype === "error_max_structured_output_retries") return noOutput();
  if (envelope.is_error !== false || envelope.terminal_reason !== "completed") {
    const cause = envelope.errors?.join(" ") || errorTextOf(envelope) || envelope.terminal_reason;
    return agentError(`claude stopped before the end of the task: ${cause ?? "it gave no reason"}`);
  }

  if (exitCode !== 0) return agentError(`claude gave a result, but then exited with ${exitCode}. ${stderr}`.trim());
  if (!envelope.num_turns) return agentError("claude ended without calling the model.");
  if (schema && !schema.fits(envelope.structured_output)) return noOutput();
  return null;
}

function findLimitOrRefusal(envelope: ClaudeResultEvent, meter: Meter): Reason | null {
  if (envelope.api_error_status === 401) return BAD_KEY;
  if (envelope.subtype === "error_max_turns") return meter.limitReason("max-turns");
  if (envelope.subtype === "error_max_budget_usd") return meter.exhausted ?? meter.limitReason("max-cost");

  const error = errorTextOf(envelope);
  const spent = findSpentLimitInError(error);
  if (spent) return usageLimit(spent);
  return findAccountRefusal(error);
}

function errorTextOf(envelope: ClaudeResultEvent): string {
  if (!envelope.is_error) return "";
  return envelope.result ?? "";
}

function noResult({ exitCode, stderr }: Ending): Reason {
  if (exitCode === KILLED_EXIT_CODE) {
    const message = `claude was killed, perhaps by the kernel for lack of memory, and gave no result. ${stderr}`;
    return agentError(message.trim());
  }
  return agentError(`claude exited with ${exitCode} and gave no result. ${stderr}`.trim());
}

function noOutput(): Reason {
  return {
    code: "no-output",
    message:
      "The agent returned no output that fits `output-schema`. Check that the task can supply what the schema asks for.",
  };
}

function agentError(message: string): Reason {
  return { code: "agent-error", message };
}

/** The reason for an agent that did nothing because its tools were denied. claude itself reports that as a success. */
export function toolsDenied(tools: readonly string[]): Reason {
  return {
    code: "tools-denied",
    message: `The agent got nothing done, and was denied ${formatList(tools)}. Check \`permission-mode\`. The refused calls are in events.jsonl in the report folder.`,
  };
}

/**
 * The reason for stopping when MCP servers fail to start. claude itself would let the agent go on without their tools.
 */
export function mcpFailed(servers: readonly string[]): Reason {
  return {
    code: "mcp-failed",
    message: `These MCP servers did not start: ${formatList(servers)}. They run in the sandbox, so check that \`allow-read\`, \`allow-hosts\` and \`env\` give them what they need.`,
  };
}
