import { runCommand } from "../../commands/run.js";
import { resultText } from "../../report/results.js";
import { detach, isDetached, reportStart } from "../background.js";
import { openDisplay } from "../display.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { caller, given } = session;
  if (given.background && !isDetached) return await detach(given.promptFile === "-", caller.signal);

  const { repo, options } = await openProject(session);
  using display = await openDisplay();
  const shown = isDetached ? { ...caller, onStart: reportStart, show: () => {} } : { ...caller, show: display.show };
  const { result, exitCode } = await runCommand(options, repo, shown);
  display[Symbol.dispose]();
  printResult(options, result, () => `\n${resultText(result)}`);
  return exitCode;
};
