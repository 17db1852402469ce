import { resultText } from "../../report/results.js";
import { openFollowed } from "../followed.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options, door } = await openFollowed(keys, flags);
  if (!(await run.untilEnded(door.signal))) return door.signalCode() ?? 1;
  const { result, exitCode } = await run.ending();
  printResult(options, result, resultText);
  return exitCode;
};
