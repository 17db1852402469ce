import * as core from "@actions/core";
import type { RunIdentity } from "../backlog/record.js";
import type { Services } from "../commands/caller.js";
import { mayHaveUnsavedWork, recoverCommand } from "../commands/recover.js";
import { messageOf } from "../contract/errors.js";
import { resolveOptions } from "../contract/options/resolve.js";
import type { RunResult } from "../contract/result.js";
import { openRepository } from "../git/repository.js";
import { listenForSignals } from "../system/shutdown.js";
import { signInAsApp } from "./app.js";
import { openRunner, readCommand } from "./inputs.js";
import { ActionLog } from "./log.js";
import { annotate, showRun } from "./outputs.js";
import { reloadProject } from "./project.js";
import { restoreRunner } from "./runner.js";

// The names of the state that the main step saves for the post step.
const STARTED_RUN_STATE = "run";
const WORK_SAVED_STATE = "ended";

/** Tells the post step which run has started, so that it can save the run's work if the main step is killed. */
export function saveForPost(run: RunIdentity): void {
  // The output is set this early, so that a workflow can upload the report folder even if the main step is killed.
  core.setOutput("report-dir", run.reportDir);
  core.saveState(STARTED_RUN_STATE, run);
}

/**
 * Tells the post step that it has nothing to recover, if every ticket's work is saved.
 * The post step could not reliably find that out by itself, since later steps of the job may change the checkout.
 */
export function skipRecoveryIfSaved({ tickets }: RunResult): void {
  if (!tickets.some(mayHaveUnsavedWork)) core.saveState(WORK_SAVED_STATE, "true");
}

/** Runs the Action's post step, which saves the work of a main step that was killed. Returns the exit code. */
export async function post(services: Services): Promise<number> {
  const startedRun = core.getState(STARTED_RUN_STATE);
  try {
    if (!startedRun || core.getState(WORK_SAVED_STATE)) return 0;

    const { host, given } = await openRunner(services);
    const checkout = await openRepository(resolveOptions(given).repo, host);
    // Without the App's token, the work can still be saved in a bundle.
    await using _app = await signInAsApp(checkout, readCommand(), given).catch((error: unknown) => {
      annotate("warning", messageOf(error));
      return null;
    });
    const { repo, options } = await reloadProject(given, checkout);

    using log = new ActionLog(host.app);
    const caller = { host, services, signal: listenForSignals(), show: log.show };
    const result = await recoverCommand(options, repo, caller, JSON.parse(startedRun) as RunIdentity);
    await showRun(result, repo, log);
    return 1;
  } finally {
    await restoreRunner();
  }
}
