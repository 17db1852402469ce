import { resultText } from "../../report/results.js";
import { runCommand } from "../../run/run.js";
import { detach, isDetached, reportStart } from "../background.js";
import { openDisplay } from "../display.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { door, given } = session;
  if (given.background && !isDetached) return await detach(given.promptFile === "-", door.signal);

  const { repo, options } = await openProject(session);
  using display = await openDisplay();
  const shown = isDetached ? { ...door, onStart: reportStart, show: () => {} } : { ...door, show: display.show };
  const { result, exitCode } = await runCommand(options, repo, shown);
  display[Symbol.dispose]();
  printResult(options, result, () => `\n${resultText(result)}`);
  return exitCode;
};
