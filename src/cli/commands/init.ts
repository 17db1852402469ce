import { initCommand } from "../../commands/init/init.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { initText } from "../../report/diagnosis.js";
import type { Execute } from "../program.js";
import { openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, caller } = openSession(keys, flags);
  const options = resolveOptions(given);
  const uses = typeof flags.uses === "string" ? flags.uses : undefined;
  printResult(options, await initCommand(options.repo, uses, caller.host), initText);
  return 0;
};
