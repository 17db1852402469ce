import * as core from "@actions/core";
import type { Options } from "../contract/options.js";
import type { Repository } from "../git/repository.js";
import { resultText, sweepText } from "../report/lines.js";
import { runSummary, sweepSummary } from "../report/summary.js";
import { type Door, listenForSignals } from "../run/door.js";
import { refuseNesting } from "../run/machine.js";
import { exitCodeOf, runCommand } from "../run/run.js";
import { sweepCommand } from "../run/sweep.js";
import { readCommand, readInputs, requireDeliver, runnerHost } from "./inputs.js";
import { ActionLog } from "./log.js";
import { annotateTickets, setOutputs, writeSummary } from "./outputs.js";
import { rememberEnding, rememberForPost } from "./post.js";
import { openProject, repositoryUrl } from "./project.js";
import { prepareRunner } from "./runner.js";

/** The main step. It gives the exit code. */
export async function main(): Promise<number> {
  const host = runnerHost();
  refuseNesting(host);
  const command = readCommand();
  const given = readInputs(host);
  const { repo, options } = await openProject(given, host);
  const { signal, exitCode } = listenForSignals();
  using log = new ActionLog();
  const door: Door = { host, signal, show: log.show, prepareSandbox: () => prepareRunner(host.env) };
  if (command === "sweep") return await sweep(options, repo, door, log);

  requireDeliver(given);
  const result = await runCommand(options, repo, door, rememberForPost);
  log.write(`\n${resultText(result)}`);
  log[Symbol.dispose]();
  rememberEnding(result);
  setOutputs(result);
  annotateTickets(result);
  await writeSummary(runSummary(result, repositoryUrl(repo)));
  return exitCodeOf(result, exitCode());
}

async function sweep(options: Options, repo: Repository, door: Door, log: ActionLog): Promise<number> {
  const result = await sweepCommand(options, repo, door, false);
  log.write(sweepText(result));
  core.setOutput("conclusion", result.branches.some(({ removed }) => removed) ? "success" : "unchanged");
  await writeSummary(sweepSummary(result));
  return 0;
}
