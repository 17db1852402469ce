import { resolveOptions } from "../../contract/resolve-options.js";
import { initCommand } from "../../init/init.js";
import { initText } from "../../report/machine.js";
import type { Execute } from "../program.js";
import { openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, door } = openSession(keys, flags);
  const options = resolveOptions(given);
  const uses = typeof flags.uses === "string" ? flags.uses : undefined;
  printResult(options, await initCommand(options.repo, uses, door.host), initText);
  return 0;
};
