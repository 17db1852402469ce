import { auditCommand } from "../../commands/audit/audit.js";
import { auditText } from "../../report/audit.js";
import { openDisplay } from "../display.js";
import type { Invocation } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export async function audit(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const { repo, options } = await openProject(session);

  using display = await openDisplay();
  const { result, exitCode } = await auditCommand(options, repo, { ...session.caller, show: display.show });

  // The progress display keeps redrawing the terminal, so it is closed before the result is printed.
  display[Symbol.dispose]();
  printResult(options, result, () => `\n${auditText(result)}`);
  return exitCode;
}
