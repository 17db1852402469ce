import * as core from "@actions/core";
import type { RunIdentity } from "../backlog/record.js";
import type { Services } from "../commands/caller.js";
import { mayHaveUnsavedWork, recoverCommand } from "../commands/recover.js";
import { resolveOptions } from "../contract/options/resolve.js";
import type { RunResult } from "../contract/result.js";
import { openRepository } from "../git/repository.js";
import { listenForSignals } from "../system/shutdown.js";
import { openRunner } from "./inputs.js";
import { ActionLog } from "./log.js";
import { showRun } from "./outputs.js";
import { settledOptions } from "./project.js";
import { restoreRunner } from "./runner.js";

const STARTED_RUN = "run";
const ENDED_IN_ORDER = "ended";

export function saveForPost(run: RunIdentity): void {
  // The report folder is worth uploading even if this step is killed.
  core.setOutput("report-dir", run.reportDir);
  core.saveState(STARTED_RUN, run);
}

/** Saves the post step from looking, since later steps may have changed the checkout. */
export function saveEnding({ tickets }: RunResult): void {
  if (!tickets.some(mayHaveUnsavedWork)) core.saveState(ENDED_IN_ORDER, "true");
}

/** The post step, which runs even when the main one was killed. It gives the exit code. */
export async function post(services: Services): Promise<number> {
  const state = core.getState(STARTED_RUN);
  try {
    if (!state || core.getState(ENDED_IN_ORDER)) return 0;

    const { host, given } = await openRunner(services);
    const opened = await openRepository(resolveOptions(given).repo, host);
    const { repo, options } = await settledOptions(given, opened);
    using log = new ActionLog();
    const caller = { host, services, signal: listenForSignals(), show: log.show };
    await showRun(await recoverCommand(options, repo, caller, JSON.parse(state) as RunIdentity), repo, log);
    return 1;
  } finally {
    await restoreRunner();
  }
}
