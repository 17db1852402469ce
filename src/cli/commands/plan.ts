import { exitCodeOfPlan, planCommand } from "../../commands/plan.js";
import { planText } from "../../report/results.js";
import type { Execute } from "../program.js";
import { openProject, openSession } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { repo, options } = await openProject(session);
  const plan = await planCommand(options, repo, session.caller);
  printResult(options, plan, planText);
  return exitCodeOfPlan(plan);
};
