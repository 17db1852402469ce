import { CommanderError } from "commander";
import { messageOf, UsageError } from "../contract/errors.js";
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
    printError(messageOf(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

void main();
