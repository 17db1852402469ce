import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";

/** What the checks that run code need, beyond the work itself. */
export interface CheckTools {
  spec: TicketSpec;
  runtime: RepoRuntime;
  settings: SandboxSettings;
}

/** One rule that work must pass. The subject is a change or an agent's output. */
export interface Check<Subject> {
  readonly name: string;
  /** Set for a check that a result lists only when it fails. */
  readonly isQuiet?: boolean;
  /** Null if it passes. */
  run(subject: Subject): Promise<CheckFailure | null> | CheckFailure | null;
}

export interface CheckFailure extends Reason {
  /** Whether the work must stay off the branch. */
  holdsWork?: boolean;
  /** Set if no agent could mend it: the reason that the ticket stops with. */
  stop?: Reason;
}

export interface CheckOutcome {
  name: string;
  failure: CheckFailure | null;
}

export async function runChecks<Subject>(checks: readonly Check<Subject>[], subject: Subject): Promise<CheckOutcome[]> {
  const failures = await Promise.all(checks.map((check) => check.run(subject)));
  return checks.flatMap(({ name, isQuiet }, index) => {
    const failure = failures[index] ?? null;
    return isQuiet && !failure ? [] : [{ name, failure }];
  });
}

export function failuresOf(outcomes: readonly CheckOutcome[]): CheckFailure[] {
  return outcomes.flatMap(({ failure }) => failure ?? []);
}

const FIXABLE = ["verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];

/** Whether another attempt can put a failure with this code right without rewriting the branch. */
export function isFixable(code: string): boolean {
  return FIXABLE.includes(code);
}
