import type { Caller, WithExitCode } from "../commands/caller.js";
import { resolveOptions } from "../contract/options/resolve.js";
import type { RunResult } from "../contract/result.js";
import { shellWord } from "../contract/wording.js";
import { resultText } from "../report/results.js";
import { detach, isDetached, reportStart } from "./background.js";
import { openDisplay } from "./display.js";
import type { Session } from "./session.js";
import { printResult } from "./terminal.js";

/** Shows a run as it goes and prints its result, or under `background` leaves it to another process. Gives the exit code. */
export async function showRun(
  { given, caller }: Session,
  readsInput: boolean,
  run: (caller: Caller) => Promise<WithExitCode<RunResult>>,
): Promise<number> {
  if (given.background && !isDetached) return await detach(readsInput, caller);
  using display = await openDisplay();
  const shown = isDetached ? { onStart: reportStart, show: () => {} } : { show: display.show };
  const commandLine = ["offshoot", ...process.argv.slice(2)].map(shellWord).join(" ");
  const { result, exitCode } = await run({ ...caller, ...shown, given, commandLine });
  display[Symbol.dispose]();
  printResult(resolveOptions(given), result, () => `\n${resultText(result)}`);
  return exitCode;
}
