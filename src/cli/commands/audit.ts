import { auditCommand } from "../../commands/audit/audit.js";
import { auditText } from "../../report/audit.js";
import { openDisplay } from "../display.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { repo, options } = await openProject(session);
  using display = await openDisplay();
  const { result, exitCode } = await auditCommand(options, repo, { ...session.caller, show: display.show });
  display[Symbol.dispose]();
  printResult(options, result, () => `\n${auditText(result)}`);
  return exitCode;
};
