import type { CheckFailure } from "../../checks/check.js";
import type { Verdict } from "../../checks/gate.js";
import type { AgentTask } from "../../claude/task.js";
import type { Reason } from "../../contract/result.js";
import { type Stopped, stopped } from "../../deliver/delivery.js";

/** What the checks are told about the attempt that came before them. */
export interface CheckRequest {
  /** False if the checks run before the agent has been called. */
  isAfterAgent: boolean;
  /** The failures that the checks found last time. */
  earlier: readonly CheckFailure[];
}

export interface AttemptRules<Work> {
  maxAttempts: number;
  /** The failures that are known before the first attempt. */
  failures?: CheckFailure[];
  /** If true, the checks run first, and the agent is called only if they fail. */
  checksFirst?: boolean;
  /** Called before the agent gets failed work back for another attempt. */
  beforeRetry?(reason: Reason): Promise<void>;
  check(request: CheckRequest): Promise<Verdict<Work> | Stopped>;
}

/** Runs the agent and the checks, and gives the agent what fails, until the checks pass or the attempts are used up. */
export async function attemptUntilChecked<Work>(
  task: Pick<AgentTask, "attempts" | "attempt">,
  rules: AttemptRules<Work>,
): Promise<{ kind: "checked"; work: Work } | Stopped> {
  let failures = rules.failures ?? [];
  let callsAgent = !rules.checksFirst || failures.length > 0;

  while (true) {
    const stop = await prepareRetry(task.attempts, failures, rules);
    if (stop) return stop;

    if (callsAgent) {
      const agentFailure = await task.attempt(failures, rules.maxAttempts);
      if (agentFailure) return stopped(agentFailure);
    }

    const verdict = await rules.check({ isAfterAgent: callsAgent, earlier: failures });
    if (verdict.kind !== "failed") return verdict;

    failures = verdict.failures;
    callsAgent = true;
  }
}

/** After failed checks, either returns why there is no further attempt, or calls `beforeRetry` and returns null. */
async function prepareRetry<Work>(
  attemptsMade: number,
  failures: readonly CheckFailure[],
  rules: AttemptRules<Work>,
): Promise<Stopped | null> {
  const [first] = failures;
  if (!first) return null;
  if (first.stop) return stopped(first.stop);

  const reason = combinedReason(first, failures);
  if (attemptsMade >= rules.maxAttempts) return stopped(reason);

  await rules.beforeRetry?.(reason);
  return null;
}

/** Makes one reason from several failures, with the main failure's code and the messages of all. */
export function combinedReason(main: CheckFailure, all: readonly CheckFailure[]): Reason {
  return { code: main.code, message: all.map(({ message }) => message).join("\n") };
}
