import { sweepText } from "../../report/lines.js";
import { sweepCommand } from "../../run/sweep.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { print, printJson } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { repo, options } = await openProject(session);
  const result = await sweepCommand(options, repo, session.door, flags.dryRun === true);
  if (options.json) printJson(result);
  else print(sweepText(result));
  return session.interruption.exitCode() ?? 0;
};
