// The commands that set a project up, check it and tidy it.

import { doctorCommand, exitCodeOfDoctor } from "../../commands/doctor.js";
import { initCommand } from "../../commands/init/init.js";
import { sweepCommand } from "../../commands/sweep/sweep.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { doctorText, initText, sweepText } from "../../report/terminal/project.js";
import { signalCode } from "../../system/shutdown.js";
import type { Execute } from "../program.js";
import { openProject, openSession, settingsIn } from "../session.js";
import { printResult } from "../terminal.js";

export const init: Execute = async (keys, flags, services) => {
  const { given, caller } = await openSession(keys, flags, services);
  const options = resolveOptions(given);
  const uses = typeof flags.uses === "string" ? flags.uses : undefined;
  printResult(options, await initCommand(options.repo, uses, caller.host), initText);
  return 0;
};

export const doctor: Execute = async (keys, flags, services) => {
  const { given, caller } = await openSession(keys, flags, services);
  const runsChecks = flags.checks === true;
  const result = await doctorCommand({
    given,
    caller,
    runsChecks,
    readSettings: (repo) => settingsIn(repo.path, repo.namedFolder),
  });
  printResult(resolveOptions(given), result, doctorText);
  return signalCode() ?? exitCodeOfDoctor(result);
};

export const sweep: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const { repo, options } = await openProject(session);
  const result = await sweepCommand(options, repo, session.caller, flags.dryRun === true);
  printResult(options, result, sweepText);
  return signalCode() ?? 0;
};
