import { statusText } from "../../report/results.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";
import { openWatched } from "../watched.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options, caller } = await openWatched(keys, flags);
  run.cancel();
  await run.untilEnded(caller.signal);
  printResult(options, await run.status(), statusText);
  return caller.signalCode() ?? 0;
};
