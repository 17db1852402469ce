import { type Candidate, verifyIn } from "../../../checks/run-verify.js";
import type { CommandRun } from "../../../contract/evidence.js";
import type { GivenOptions } from "../../../contract/options/resolve.js";
import type { Reason } from "../../../contract/result.js";
import { Reporter } from "../../../report/reporter.js";
import type { ShellResult } from "../../../sandbox/shell.js";
import { CleanCheckout } from "../../../workspace/clean-checkout.js";
import { tryFixOnBase } from "../fix.js";
import type { FailedCheck } from "./cause.js";
import { explainFailure } from "./explain.js";
import { viewOf } from "./sandbox-view.js";

/** Keeps the whole output of a command that fails, since the failure's message has only a part of it. */
export class OutputKeeper extends Reporter {
  failed: Pick<FailedCheck, "name" | "command" | "output" | "refusedHosts"> | null = null;

  override recordCommand(name: CommandRun["name"], command: string, result: ShellResult, label?: string): CommandRun {
    const { refusedHosts } = this.collected;
    if (result.code !== 0) this.failed = { name, command, output: result.log, refusedHosts };
    return super.recordCommand(name, command, result, label);
  }
}

/**
 * Runs `setup`, `verify` and `fix`, and adds the likely cause to a failure's message. The cause is looked for while the
 * checkout still exists, since it may have files that only those commands made. `reporter` must be the candidate's own.
 */
export async function verifyAndExplain(
  candidate: Candidate,
  reporter: OutputKeeper,
  given: GivenOptions,
): Promise<Reason | null> {
  const { runtime, settings, commit, signal } = candidate;
  await using clean = await CleanCheckout.open(runtime, settings, commit.id);
  const verified = await verifyIn(clean, candidate, null);
  const failure = verified.failure ?? (await tryFixOnBase({ ...candidate, commit: commit.id }));
  if (!failure || !reporter.failed || signal.aborted) return failure;

  const { options, repo, secrets } = runtime;
  const sandbox = viewOf(runtime.sandbox, clean, signal);
  const advice = await explainFailure({ ...reporter.failed, commit: commit.id, options, repo, sandbox }, given);
  return { ...failure, message: `${failure.message}\n${secrets.mask(advice)}` };
}
