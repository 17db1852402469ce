// The commands that run tickets, or plan to.

import { auditCommand } from "../../commands/audit/audit.js";
import { exitCodeOfPlan, planCommand } from "../../commands/plan.js";
import { runCommand } from "../../commands/run.js";
import { auditText } from "../../report/audit.js";
import { planText } from "../../report/results.js";
import { openDisplay } from "../display.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { showRun } from "../show-run.js";
import { printResult } from "../terminal.js";

export const run: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  return showRun(session, session.given.promptFile === "-", async (caller) => {
    const { repo, options } = await openProject(session);
    return runCommand(options, repo, caller);
  });
};

export const plan: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const { repo, options } = await openProject(session);
  const plan = await planCommand(options, repo, session.caller);
  printResult(options, plan, planText);
  return exitCodeOfPlan(plan);
};

export const audit: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const { repo, options } = await openProject(session);
  using display = await openDisplay();
  const { result, exitCode } = await auditCommand(options, repo, { ...session.caller, show: display.show });
  display[Symbol.dispose]();
  printResult(options, result, () => `\n${auditText(result)}`);
  return exitCode;
};
