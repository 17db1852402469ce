// These commands run tickets, or show what a run would do.

import { exitCodeOfPlan, planCommand } from "../../commands/plan.js";
import { runCommand } from "../../commands/run.js";
import { planText } from "../../report/terminal/run-results.js";
import type { Invocation } from "../program.js";
import { openProject, openSession } from "../session.js";
import { showRun } from "../show-run.js";
import { printResult } from "../terminal.js";

export async function run(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const readsStdin = session.given.promptFile === "-";

  return showRun(session, { readsStdin }, async (caller) => {
    const { repo, options } = await openProject(session);
    return runCommand(options, repo, caller);
  });
}

export async function plan(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const { repo, options } = await openProject(session);

  const result = await planCommand(options, repo, session.caller);
  printResult(options, result, planText);
  return exitCodeOfPlan(result);
}
