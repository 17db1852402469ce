import { resultText } from "../../report/lines.js";
import { exitCodeOf, runCommand } from "../../run/run.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { print, printJson } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { repo, options } = await openProject(session);
  const result = await runCommand(options, repo, session.door);
  if (options.json) printJson(result);
  else print(`\n${resultText(result)}`);
  return exitCodeOf(result, session.interruption.exitCode());
};
