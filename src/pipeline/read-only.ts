import type { TicketBranch } from "../branch/branch.js";
import type { Conversation } from "../claude/conversation.js";
import type { AgentTask } from "../claude/task.js";
import { whyUnfinished } from "../claude/verdict/outcome.js";
import { toolsDenied } from "../claude/verdict/verdict.js";
import type { Emitted } from "../contract/events.js";
import type { Reason } from "../contract/result.js";
import { type Delivered, delivered, stopped } from "../deliver/delivery.js";
import { seenAt } from "../sandbox/sandbox.js";
import { howToAnswer, whyStopped } from "./agent/assignment.js";
import { attemptUntilChecked } from "./agent/attempts.js";
import type { OutputCheck } from "./context.js";
import { reasonOf } from "./result.js";

/** Has a read-only agent write its report. What the output check does not accept is sent back once. */
export async function report(branch: TicketBranch, task: AgentTask, outputCheck?: OutputCheck): Promise<Delivered> {
  const { spec, repo, runtime, published } = branch;
  const { worktree, sandboxed } = branch.workspace;
  const { conversation } = task;
  const folder = seenAt(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
  const outcome = await attemptUntilChecked<null>(task, {
    mostAttempts: 2,
    check: async () => {
      const unfinished = !outputCheck && whyUnfinished(conversation, howToAnswer(spec, repo));
      if (unfinished) return stopped(unfinished);
      const failure = await outputCheck?.run({ output: conversation.output, folder });
      return failure && task.attempts === 1 ? { kind: "failed", failures: [failure] } : { kind: "checked", work: null };
    },
  }).catch((error: unknown) => stopped(reasonOf(error)));
  await branch.markIdle();

  // An agent with no second answer has taken back what was not accepted.
  const hasFailed = outcome.kind === "stopped" && !(outcome.reason.code === "no-output" && task.attempts > 1);
  const reason = hasFailed ? whyStopped(outcome.reason, task, spec, repo) : whyEmpty(conversation);
  // Whatever an unconfined auditor has built there is nobody's work.
  const cleanup = {
    base: published.pull ? { ref: null, commit: published.pull.head } : undefined,
    force: Boolean(outputCheck),
  };
  return { ...delivered({}, reason), cleanup };
}

function whyEmpty({ deniedTools, usedTools, summary, output }: Conversation): Reason | null {
  if (deniedTools.size > 0 && [...usedTools].every((tool) => tool === "StructuredOutput"))
    return toolsDenied([...deniedTools]);
  return summary.trim() || output !== null
    ? null
    : { code: "no-output", message: "The agent ended without a report. Run the ticket again." };
}

/** The event without the agent's claims, which nothing has checked yet. Null if it has nothing else. */
export function withoutClaims(event: Emitted): Emitted | null {
  if (event.type === "text") return null;
  return event.type === "tool_use" && event.name === "StructuredOutput" ? { ...event, input: {} } : event;
}
