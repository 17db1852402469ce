import { resultText } from "../../report/results.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";
import { openWatched } from "../watched.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options, caller } = await openWatched(keys, flags);
  if (!(await run.untilEnded(caller.signal))) return caller.signalCode() ?? 1;
  const { result, exitCode } = await run.ending();
  printResult(options, result, resultText);
  return exitCode;
};
