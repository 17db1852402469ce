import type { TicketBranch } from "../branch/branch.js";
import type { CleanupHints } from "../branch/clean-up.js";
import type { Verdict } from "../checks/gate.js";
import type { AgentTask } from "../claude/task.js";
import { findUnfinishedReason } from "../claude/verdict/outcome.js";
import { toolsDenied } from "../claude/verdict/verdict.js";
import type { EmittedEvent } from "../contract/events.js";
import type { Reason } from "../contract/result.js";
import { type Delivered, delivered, type Stopped, stopped } from "../deliver/delivery.js";
import { pathInSandbox } from "../sandbox/sandbox.js";
import { type AttemptRules, attemptUntilChecked } from "./agent/attempts.js";
import { howToAnswer, whyStopped } from "./agent/how-to-answer.js";
import type { OutputCheck } from "./context.js";
import { reasonOf } from "./result.js";

/**
 * Runs a read-only agent, whose result is its report.
 * If `outputCheck` rejects the output, the agent gets one more attempt.
 */
export async function runReport(branch: TicketBranch, task: AgentTask, outputCheck?: OutputCheck): Promise<Delivered> {
  const { runtime, published } = branch;
  const { worktree, sandboxed } = branch.workspace;
  const folder = pathInSandbox(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });

  const rules: AttemptRules<null> = { maxAttempts: 2, check: () => checkReport(branch, task, folder, outputCheck) };
  const outcome = await attemptUntilChecked(task, rules).catch((error: unknown) => stopped(reasonOf(error)));
  await branch.markIdle();

  // An audit's worktree is removed even if it has changed files. An audit delivers no files, so those can only be
  // by-products, such as build output.
  const cleanup: CleanupHints = { base: undefined, force: Boolean(outputCheck) };
  if (published.pull) cleanup.base = { ref: null, commit: published.pull.head };

  const stopReason = outcome.kind === "stopped" ? outcome.reason : null;
  return { ...delivered({}, findReportFailure(branch, task, stopReason)), cleanup };
}

async function checkReport(
  { spec, repo }: TicketBranch,
  task: AgentTask,
  folder: string,
  outputCheck: OutputCheck | undefined,
): Promise<Verdict<null> | Stopped> {
  if (outputCheck) {
    const failure = await outputCheck.run({ output: task.conversation.output, folder });
    if (failure && task.attempts === 1) return { kind: "failed", failures: [failure] };
  } else {
    const unfinished = findUnfinishedReason(task.conversation, howToAnswer(spec, repo));
    if (unfinished) return stopped(unfinished);
  }
  return { kind: "checked", work: null };
}

function findReportFailure({ spec, repo }: TicketBranch, task: AgentTask, stopReason: Reason | null): Reason | null {
  // A second attempt asks the agent to correct its rejected output. If it then gives none, it has withdrawn that
  // output, and the ticket does not fail.
  const hasWithdrawn = stopReason?.code === "no-output" && task.attempts > 1;
  if (stopReason && !hasWithdrawn) return whyStopped(stopReason, task, spec, repo);

  const { deniedTools, usedTools, summary, output } = task.conversation;
  const hasUsedNoTool = [...usedTools].every((tool) => tool === "StructuredOutput");
  if (deniedTools.size > 0 && hasUsedNoTool) return toolsDenied([...deniedTools]);

  if (summary.trim() || output !== null) return null;
  return { code: "no-output", message: "The agent ended without a report. Run the ticket again." };
}

/** Removes the agent's words and output from an event, since nothing has checked them yet. Null if nothing is left. */
export function withoutUncheckedOutput(event: EmittedEvent): EmittedEvent | null {
  if (event.type === "text") return null;
  if (event.type === "tool_use" && event.name === "StructuredOutput") return { ...event, input: {} };
  return event;
}
