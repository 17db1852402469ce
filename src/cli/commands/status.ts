import { statusText } from "../../report/results.js";
import { openFollowed } from "../followed.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options } = await openFollowed(keys, flags);
  printResult(options, await run.status(), statusText);
  return 0;
};
