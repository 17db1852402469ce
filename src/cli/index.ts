import { CommanderError } from "commander";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { exitWhenWritten } from "../system/exit.js";
import { shutdown, signalCode } from "../system/shutdown.js";
import { buildProgram } from "./program.js";
import { printError } from "./terminal.js";

async function main(): Promise<void> {
  try {
    await buildProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    printError(abortReason(shutdown)?.message ?? messageOf(error));
    process.exitCode = signalCode() ?? (error instanceof UsageError ? 2 : 1);
  }
}

void main().then(() => exitWhenWritten([process.stdout, process.stderr], () => process.exit()));
