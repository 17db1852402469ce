import { context } from "@actions/github";
import { runStep } from "../../../src/action/step.js";
import { replaceInCommands } from "./own-process.js";

// The library reads the workflow's event once, when it is loaded. Here each step has an event of its own.
for (const name of Object.keys(context)) {
  replaceInCommands(context, name, (command) => {
    command.workflow ??= new context.constructor();
    return command.workflow[name];
  });
}

export const runAction = runStep;
