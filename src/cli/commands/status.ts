import { statusText } from "../../report/results.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";
import { openWatched } from "../watched.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options } = await openWatched(keys, flags);
  printResult(options, await run.status(), statusText);
  return 0;
};
