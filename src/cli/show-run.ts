import type { Caller, WithExitCode } from "../commands/caller.js";
import { resolveOptions } from "../contract/options/resolve.js";
import type { RunResult } from "../contract/result.js";
import { shellQuote } from "../contract/wording.js";
import { resultText } from "../report/terminal/run-results.js";
import { isDetached, reportStartToParent, runInBackground } from "./background.js";
import { openDisplay } from "./display.js";
import type { Session } from "./session.js";
import { printResult } from "./terminal.js";

/**
 * Starts a run, shows its progress, prints its result and returns its exit code.
 * With `--background`, it hands the run to a background process and returns as soon as that has begun.
 */
export async function showRun(
  { given, caller }: Session,
  { readsStdin }: { readsStdin: boolean },
  run: (caller: Caller) => Promise<WithExitCode<RunResult>>,
): Promise<number> {
  if (given.background && !isDetached) return await runInBackground(caller, readsStdin);

  using display = await openDisplay();
  const commandLine = ["offshoot", ...process.argv.slice(2)].map(shellQuote).join(" ");
  const runCaller: Caller = { ...caller, show: display.show, given, commandLine };
  if (isDetached) {
    runCaller.onStart = reportStartToParent;
    runCaller.show = () => {};
  }

  const { result, exitCode } = await run(runCaller);

  // The progress display keeps redrawing the terminal, so it is closed before the result is printed.
  display[Symbol.dispose]();
  printResult(resolveOptions(given), result, () => `\n${resultText(result)}`);
  return exitCode;
}
