import * as core from "@actions/core";
import type { Caller, Services, WithExitCode } from "../commands/caller.js";
import { exitCodeOfPlan, planCommand } from "../commands/plan.js";
import { runCommand } from "../commands/run.js";
import { sweepCommand } from "../commands/sweep/sweep.js";
import { refuseContradictions } from "../contract/options/contradictions.js";
import type { Options } from "../contract/options/options.js";
import { resolveOptions } from "../contract/options/resolve.js";
import type { RunResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { openRepository, type Repo } from "../git/repository.js";
import { asUsageError } from "../github/errors.js";
import { planSummary, sweepSummary } from "../report/pages/summary.js";
import { planText } from "../report/results.js";
import { sweepText } from "../report/terminal/project.js";
import { refuseNesting } from "../sandbox/sandbox.js";
import { listenForSignals } from "../system/shutdown.js";
import { audit } from "./audit.js";
import { asksForRepairs, readEvent, realBaseIn } from "./event.js";
import { admit, contextOfTask, hasTask, tellNoStart } from "./event-context.js";
import { invocationOf, openRunner, readCommand, readTriggerRules } from "./inputs.js";
import { ActionLog } from "./log.js";
import { annotate, setOutputs, showRun, writeSummary } from "./outputs.js";
import { saveEnding, saveForPost } from "./post.js";
import { settleOptions } from "./project.js";
import { prepareRunner } from "./runner.js";
import { triggerIn } from "./trigger.js";

/** The main step. It gives the exit code. */
export async function main(services: Services): Promise<number> {
  const { host, given } = await openRunner(services);
  refuseNesting(host);
  const command = readCommand();

  const event = readEvent();
  const trigger = command === "run" && !hasTask(given) ? triggerIn(event, readTriggerRules()) : undefined;
  const isRepair = trigger === null && asksForRepairs(event);
  if (trigger === null && !isRepair)
    return nothingToDo(`This ${event.name} event asks nothing of Offshoot, and no input names a task.`);

  const signal = listenForSignals();
  const opened = await openRepository(resolveOptions(given).repo, host);
  const admitted = trigger ? await admit(trigger, opened, signal).catch(asUsageError) : undefined;
  if (admitted === null) return nothingToDo("Nothing was started.");

  using log = new ActionLog();
  let preparing: Promise<void> | undefined;
  const prepareSandbox = (): Promise<void> => {
    preparing ??= prepareRunner(host.env);
    return preparing;
  };
  const caller: Caller = {
    host,
    services,
    signal,
    ownOptions: given,
    show: log.show,
    onStart: saveForPost,
    prepareSandbox,
  };
  try {
    refuseContradictions(invocationOf(command, given, host));
    // The checkout of a pull request is on no branch.
    const base = command === "sweep" ? realBaseIn(event) : undefined;
    const { repo, options, trustedCommit } = await settleOptions({ base, ...given }, opened);
    Object.assign(caller, { trustedCommit, isPublic: true });
    if (isRepair) return await repair(options, repo, caller, log);
    if (command === "run" || command === "audit") {
      caller.event =
        admitted ?? (await contextOfTask(event, command, options, repo, caller.signal).catch(asUsageError));
    }
    return await { run, plan, audit, sweep }[command](options, repo, caller, log);
  } catch (error) {
    if (trigger && admitted) await tellNoStart(admitted.github, trigger, opened, error);
    throw error;
  }
}

function nothingToDo(message: string): number {
  core.info(message);
  core.setOutput("conclusion", "unchanged");
  return 0;
}

async function run(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  return conclude(await runCommand(options, repo, caller), repo, log);
}

async function repair(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  if (!deliveryRules(options).opensPull)
    return nothingToDo("No input names a task, and only `deliver: pr` makes repairs.");
  const ended = await (await import("../commands/repair.js")).repairCommand(options, repo, caller);
  return ended ? conclude(ended, repo, log) : nothingToDo("None of Offshoot's pull requests needs a repair.");
}

async function conclude({ result, exitCode }: WithExitCode<RunResult>, repo: Repo, log: ActionLog): Promise<number> {
  saveEnding(result);
  await showRun(result, repo, log);
  setOutputs(result);
  return exitCode;
}

async function plan(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const result = await planCommand({ ...options, shards: options.shards ?? 1 }, repo, caller);
  log.write(planText(result));
  log[Symbol.dispose]();
  const exitCode = exitCodeOfPlan(result);
  const hasWork = Boolean(result.matrix?.only.length);
  core.setOutput("matrix", JSON.stringify(result.matrix));
  core.setOutput("has-work", hasWork);
  core.setOutput("conclusion", exitCode ? "failure" : hasWork ? "success" : "unchanged");
  for (const { state, reason } of result.tickets) if (state === "invalid" && reason) annotate("error", reason.message);
  for (const warning of result.warnings) annotate("warning", warning);
  await writeSummary(planSummary(result));
  return exitCode;
}

async function sweep(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const result = await sweepCommand(options, repo, caller, false);
  log.write(sweepText(result));
  core.setOutput("conclusion", result.branches.some(({ removed }) => removed) ? "success" : "unchanged");
  await writeSummary(sweepSummary(result));
  return 0;
}
