// The Action's commands, other than `audit`. Each calls the same code as the command line, reports the result to the
// workflow, and returns the step's exit code.

import * as core from "@actions/core";
import type { Caller, WithExitCode } from "../commands/caller.js";
import { exitCodeOfPlan, planCommand } from "../commands/plan.js";
import { runCommand } from "../commands/run.js";
import { sweepCommand } from "../commands/sweep/sweep.js";
import type { Options } from "../contract/options/options.js";
import type { RunResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import type { Repo } from "../git/repository.js";
import { planSummary, sweepSummary } from "../report/pages/summary.js";
import { sweepText } from "../report/terminal/project.js";
import { planText } from "../report/terminal/run-results.js";
import type { ActionLog } from "./log.js";
import { annotate, conclusionOf, setOutputs, showRun, writeSummary } from "./outputs.js";
import { skipRecoveryIfSaved } from "./post.js";

export async function run(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const finished = await runCommand(options, repo, caller);
  return reportRun(finished, repo, log);
}

/** Fixes Offshoot's own pull requests that fail their CI or need the base merged in. */
export async function repair(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  if (!deliveryRules(options).opensPull) {
    return nothingToDo(
      "Nothing to do: no input names a task, and Offshoot fixes its pull requests' failing CI and conflicts only with `deliver: pr`.",
    );
  }

  const { repairCommand } = await import("../commands/repair.js");
  const finished = await repairCommand(options, repo, caller);
  if (!finished) return nothingToDo("None of Offshoot's pull requests needs a repair for failing CI or a conflict.");
  return reportRun(finished, repo, log);
}

export async function plan(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const result = await planCommand({ ...options, shards: options.shards ?? 1 }, repo, caller);
  log.write(planText(result));
  log.close();

  const exitCode = exitCodeOfPlan(result);
  const hasWork = Boolean(result.matrix?.only.length);
  core.setOutput("matrix", JSON.stringify(result.matrix));
  core.setOutput("has-work", hasWork);
  core.setOutput("conclusion", conclusionOf({ failed: exitCode !== 0, hasWork }));

  for (const { state, reason } of result.tickets) {
    if (state === "invalid" && reason) annotate("error", reason.message);
  }
  for (const warning of result.warnings) annotate("warning", warning);

  await writeSummary(planSummary(result));
  return exitCode;
}

export async function sweep(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const result = await sweepCommand(options, repo, caller, false);
  log.write(sweepText(result));

  const removedAny = result.branches.some(({ removed }) => removed);
  core.setOutput("conclusion", conclusionOf({ failed: false, hasWork: removedAny }));

  await writeSummary(sweepSummary(result));
  return 0;
}

export async function stats(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const { statsCommand } = await import("../commands/stats/stats.js");
  const { statsSummary, statsText } = await import("../report/stats.js");

  // Only the input counts. A `since` from anywhere else is meant for audits, and may be a ref.
  const result = await statsCommand({ options, repo }, core.getInput("since") || undefined, caller.signal);
  log.write(statsText(result));
  log.close();

  core.setOutput("output", JSON.stringify(result));
  core.setOutput("conclusion", "success");
  for (const warning of result.warnings) annotate("warning", warning);

  await writeSummary(statsSummary(result));
  return 0;
}

/** Ends the step successfully, with a line in the log that says why it did nothing. */
export function nothingToDo(message: string): number {
  core.info(message);
  core.setOutput("conclusion", "unchanged");
  return 0;
}

async function reportRun({ result, exitCode }: WithExitCode<RunResult>, repo: Repo, log: ActionLog): Promise<number> {
  skipRecoveryIfSaved(result);
  await showRun(result, repo, log);
  setOutputs(result);
  return exitCode;
}
