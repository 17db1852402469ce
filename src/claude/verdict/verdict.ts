import type { Reason } from "../../contract/result.js";
import { listed } from "../../contract/wording.js";
import type { OutputSchema } from "../config/output-schema.js";
import type { Meter } from "../meter.js";
import type { Envelope } from "../stream.js";
import { accountRefusalIn, BAD_KEY, spentLimitIn, usageLimit } from "./refusals.js";

export interface Ending {
  exitCode: number;
  envelope: Envelope | null;
  stderr: string;
}

/** Why a run of claude failed, or null. Neither its exit code nor its `subtype` can be trusted alone. */
export function judge({ exitCode, envelope, stderr }: Ending, meter: Meter, schema?: OutputSchema): Reason | null {
  const agentError = (message: string): Reason => ({ code: "agent-error", message });
  if (!envelope && exitCode === 137)
    return agentError(
      `claude was killed, perhaps by the kernel for lack of memory, and gave no result. ${stderr}`.trim(),
    );
  if (!envelope) return agentError(`claude exited with ${exitCode} and gave no result. ${stderr}`.trim());
  if (envelope.api_error_status === 401) return BAD_KEY;
  if (envelope.subtype === "error_max_turns") return meter.limitReason("max-turns");
  if (envelope.subtype === "error_max_budget_usd") return meter.exhausted ?? meter.limitReason("max-cost");
  const error = (envelope.is_error && envelope.result) || "";
  const spent = spentLimitIn(error);
  const refusal = spent ? usageLimit(spent) : accountRefusalIn(error);
  if (refusal) return refusal;

  const noOutput: Reason = {
    code: "no-output",
    message: "The agent returned no output that fits `output-schema`. Check that the task can supply what it asks for.",
  };
  if (envelope.subtype === "error_max_structured_output_retries") return noOutput;
  if (envelope.is_error !== false || envelope.terminal_reason !== "completed") {
    const cause = envelope.errors?.join(" ") || (envelope.is_error && envelope.result) || envelope.terminal_reason;
    return agentError(`claude stopped before the end of the task: ${cause ?? "it gave no reason"}`);
  }
  if (exitCode !== 0) return agentError(`claude exited with ${exitCode} after its result. ${stderr}`.trim());
  if (!envelope.num_turns) return agentError("claude ended without calling the model.");
  return schema && !schema.fits(envelope.structured_output) ? noOutput : null;
}

/** claude calls a run a success even when it was allowed to do nothing. */
export function toolsDenied(tools: readonly string[]): Reason {
  return {
    code: "tools-denied",
    message: `The agent got nothing done, and was denied ${listed(tools)}. Check \`permission-mode\`, and the refusals in the events.`,
  };
}

/** claude would go on without them, and the agent would make do. */
export function mcpFailed(servers: readonly string[]): Reason {
  return {
    code: "mcp-failed",
    message: `These MCP servers did not start: ${listed(servers)}. They run in the sandbox: check \`allow-read\`, \`allow-hosts\` and \`env\`.`,
  };
}
