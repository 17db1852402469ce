import * as core from "@actions/core";
import type { Options } from "../contract/options.js";
import type { Repository } from "../git/repository.js";
import { planText, sweepText } from "../report/results.js";
import { planSummary, sweepSummary } from "../report/summary.js";
import { type Door, listenForSignals } from "../run/door.js";
import { refuseNesting } from "../run/machine.js";
import { exitCodeOfPlan, planCommand } from "../run/planning.js";
import { runCommand } from "../run/run.js";
import { sweepCommand } from "../run/sweep.js";
import { readCommand, readInputs, requireDeliver, runnerHost } from "./inputs.js";
import { ActionLog } from "./log.js";
import { annotate, setOutputs, showRun, writeSummary } from "./outputs.js";
import { rememberEnding, rememberForPost } from "./post.js";
import { openProject } from "./project.js";
import { prepareRunner } from "./runner.js";

/** The main step. It gives the exit code. */
export async function main(): Promise<number> {
  const host = runnerHost();
  refuseNesting(host);
  const command = readCommand();
  const given = readInputs(host);
  const { repo, options } = await openProject(given, host);
  using log = new ActionLog();
  const prepareSandbox = (): Promise<void> => prepareRunner(host.env);
  const door: Door = { host, ...listenForSignals(), show: log.show, onStart: rememberForPost, prepareSandbox };
  if (command === "run") requireDeliver(given);
  return await { run, plan, sweep }[command](options, repo, door, log);
}

async function run(options: Options, repo: Repository, door: Door, log: ActionLog): Promise<number> {
  const { result, exitCode } = await runCommand(options, repo, door);
  rememberEnding(result);
  await showRun(result, repo, log);
  setOutputs(result);
  return exitCode;
}

async function plan(options: Options, repo: Repository, door: Door, log: ActionLog): Promise<number> {
  const result = await planCommand({ ...options, shards: options.shards ?? 1 }, repo, door);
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

async function sweep(options: Options, repo: Repository, door: Door, log: ActionLog): Promise<number> {
  const result = await sweepCommand(options, repo, door, false);
  log.write(sweepText(result));
  core.setOutput("conclusion", result.branches.some(({ removed }) => removed) ? "success" : "unchanged");
  await writeSummary(sweepSummary(result));
  return 0;
}
