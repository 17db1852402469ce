import type { CheckFailure } from "../../checks/check.js";
import type { Verdict } from "../../checks/gate.js";
import type { AgentTask } from "../../claude/task.js";
import type { Reason } from "../../contract/result.js";
import { type Stopped, stopped } from "../../deliver/delivery.js";

export interface AttemptRules<Work> {
  mostAttempts: number;
  /** What is known to be wrong already. */
  failures?: CheckFailure[];
  /** Set to run the checks first, and to call the agent only if they fail. */
  checksFirst?: boolean;
  /** Called when work that has failed is about to go back to the agent. */
  beforeRetry?(reason: Reason): Promise<void>;
  /** `earlier` is what the last round found. */
  check(round: { isAfterAgent: boolean; earlier: readonly CheckFailure[] }): Promise<Verdict<Work> | Stopped>;
}

/** The one loop in which any command runs an agent: what the checks find goes back to it, until they pass. */
export async function attemptUntilChecked<Work>(
  task: Pick<AgentTask, "attempts" | "attempt">,
  { mostAttempts, failures = [], checksFirst = false, beforeRetry, check }: AttemptRules<Work>,
): Promise<{ kind: "checked"; work: Work } | Stopped> {
  for (let isAfterAgent = !checksFirst || failures.length > 0; ; isAfterAgent = true) {
    const [first] = failures;
    if (first?.stop) return stopped(first.stop);
    if (first && task.attempts >= mostAttempts) return stopped(reasonFor(first, failures));
    if (first) await beforeRetry?.(reasonFor(first, failures));
    const failure = isAfterAgent ? await task.attempt(failures, mostAttempts) : null;
    if (failure) return stopped(failure);

    const verdict = await check({ isAfterAgent, earlier: failures });
    if (verdict.kind !== "failed") return verdict;
    failures = verdict.failures;
  }
}

export function reasonFor({ code }: CheckFailure, all: readonly CheckFailure[]): Reason {
  return { code, message: all.map(({ message }) => message).join("\n") };
}
