import * as core from "@actions/core";
import type { RunResult } from "../contract/result.js";
import type { BadTicket, Ticket } from "../contract/ticket.js";
import { resultText } from "../report/lines.js";
import { runSummary } from "../report/summary.js";
import { listenForSignals } from "../run/door.js";
import type { RunIdentity } from "../run/open-run.js";
import { type Casualty, salvage } from "../run/salvage.js";
import { readInputs, runnerHost } from "./inputs.js";
import { ActionLog } from "./log.js";
import { annotateTickets, writeSummary } from "./outputs.js";
import { openProject, repositoryUrl } from "./project.js";
import { restoreRunner } from "./runner.js";

const STARTED_RUN = "run";
const ENDED_IN_ORDER = "ended";

export function rememberForPost(run: RunIdentity, ticket: Ticket | BadTicket): void {
  // The report folder is worth uploading even if this step is killed.
  core.setOutput("report-dir", run.reportDir);
  // State comes back as a variable, which has no room for the ticket's text; a checkpoint does not need it.
  if (!("problem" in ticket))
    core.saveState(STARTED_RUN, { ...run, ticket: { ...ticket, body: "" } } satisfies Casualty);
}

/** Spares the post step from looking, since later steps may have changed the checkout. */
export function rememberEnding({ tickets }: RunResult): void {
  const mayHaveUnsavedWork = tickets.some(
    ({ reason }) => reason?.code === "disk-full" || reason?.code === "internal-error",
  );
  if (!mayHaveUnsavedWork) core.saveState(ENDED_IN_ORDER, "true");
}

/** The post step, which runs even when the main one was killed. It gives the exit code. */
export async function post(): Promise<number> {
  const host = runnerHost();
  try {
    const state = core.getState(STARTED_RUN);
    const casualty = state ? (JSON.parse(state) as Casualty) : null;
    if (!casualty || core.getState(ENDED_IN_ORDER)) return 0;

    const { repo, options } = await openProject(readInputs(host), host);
    using log = new ActionLog();
    const result = await salvage(options, repo, { host, signal: listenForSignals().signal, show: log.show }, casualty);
    if (!result) return 0;
    log.write(resultText(result));
    log[Symbol.dispose]();
    annotateTickets(result);
    await writeSummary(runSummary(result, repositoryUrl(repo)));
    return 1;
  } finally {
    await restoreRunner(host.env);
  }
}
