import { CommanderError } from "commander";
import type { Services } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { shutdown, signalExitCode } from "../system/shutdown.js";
import { buildProgram } from "./program.js";
import { printError } from "./terminal.js";

const EXIT_FAILURE = 1;
const EXIT_BAD_USAGE = 2;

/** Runs the command that the process was started with, and returns its exit code. */
export async function runCommandLine(services: Services = {}): Promise<number> {
  let exitCode = 0;
  const program = buildProgram(async (handler, keys, flags) => {
    exitCode = await handler({ keys, flags, services });
  });

  try {
    await program.parseAsync();
    return exitCode;
  } catch (error) {
    return reportError(error);
  }
}

/** Prints the error that ended a command, and returns the exit code for it. */
function reportError(error: unknown): number {
  // Commander has already printed its own errors. It also throws after `--help` and `--version`, with exit code 0.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;

  printError(abortReason(shutdown)?.message ?? messageOf(error));

  const exitCode = error instanceof UsageError ? EXIT_BAD_USAGE : EXIT_FAILURE;
  return signalExitCode() ?? exitCode;
}
