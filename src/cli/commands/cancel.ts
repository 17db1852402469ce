import { statusText } from "../../report/results.js";
import { openFollowed } from "../followed.js";
import type { Execute } from "../program.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options, door } = await openFollowed(keys, flags);
  run.cancel();
  await run.untilEnded(door.signal);
  printResult(options, await run.status(), statusText);
  return door.signalCode() ?? 0;
};
