import { sweepCommand } from "../../commands/sweep.js";
import { sweepText } from "../../report/results.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { repo, options } = await openProject(session);
  const result = await sweepCommand(options, repo, session.caller, flags.dryRun === true);
  printResult(options, result, sweepText);
  return session.caller.signalCode() ?? 0;
};
