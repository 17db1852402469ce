import { CommanderError } from "commander";
import type { Services } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { shutdown, signalCode } from "../system/shutdown.js";
import { buildProgram } from "./program.js";
import { printError } from "./terminal.js";

/** Runs the command that the process was started with. It gives the exit code. */
export async function runCommandLine(services: Services = {}): Promise<number> {
  let exitCode = 0;
  const program = buildProgram(async (execute, keys, flags) => {
    exitCode = await execute(keys, flags, services);
  });

  try {
    await program.parseAsync();
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    printError(abortReason(shutdown)?.message ?? messageOf(error));
    return signalCode() ?? (error instanceof UsageError ? 2 : 1);
  }
}
