// These commands set a project up, diagnose it, clean it up and show its figures.

import { doctorCommand, exitCodeOfDoctor } from "../../commands/doctor/doctor.js";
import { initCommand } from "../../commands/init/init.js";
import { statsCommand } from "../../commands/stats/stats.js";
import { sweepCommand } from "../../commands/sweep/sweep.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { statsText } from "../../report/stats.js";
import { doctorText, initText, sweepText } from "../../report/terminal/project.js";
import { signalExitCode } from "../../system/shutdown.js";
import { stringFlag } from "../flags.js";
import type { Invocation } from "../program.js";
import { openProject, openSession, readRepoSettings } from "../session.js";
import { printResult } from "../terminal.js";

export async function init(invocation: Invocation): Promise<number> {
  const { given, caller } = await openSession(invocation);
  const options = resolveOptions(given);

  const result = await initCommand(options.repo, stringFlag(invocation.flags, "uses"), caller.host);
  printResult(options, result, initText);
  return 0;
}

export async function doctor(invocation: Invocation): Promise<number> {
  const { given, caller } = await openSession(invocation);
  const runsChecks = invocation.flags.checks === true;

  const result = await doctorCommand({ given, caller, runsChecks, readSettings: readRepoSettings });
  printResult(resolveOptions(given), result, doctorText);
  return signalExitCode() ?? exitCodeOfDoctor(result);
}

export async function stats(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const project = await openProject(session);

  const result = await statsCommand(project, stringFlag(invocation.flags, "since"), session.caller.signal);
  printResult(project.options, result, statsText);
  return signalExitCode() ?? 0;
}

export async function sweep(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const { repo, options } = await openProject(session);
  const dryRun = invocation.flags.dryRun === true;

  const result = await sweepCommand(options, repo, session.caller, dryRun);
  printResult(options, result, sweepText);
  return signalExitCode() ?? 0;
}
