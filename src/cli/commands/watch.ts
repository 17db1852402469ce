// These commands follow a run that another process is carrying out, or has finished.

import { findLatestRunFolder, findRunFolder } from "../../backlog/record.js";
import type { Caller } from "../../commands/caller.js";
import { findLastRunOf } from "../../commands/steer/past-runs.js";
import { WatchedRun } from "../../commands/watch.js";
import type { RunEvent } from "../../contract/events.js";
import type { Options } from "../../contract/options/options.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import { typoSuggestion } from "../../contract/wording.js";
import { openRepository } from "../../git/repository.js";
import { upgradeStoredResult } from "../../pipeline/result.js";
import { LogTree } from "../../report/terminal/log-tree.js";
import { resultText, statusText } from "../../report/terminal/run-results.js";
import { signalExitCode } from "../../system/shutdown.js";
import { projectsDirOf, runsDirOf } from "../../system/state-folders.js";
import { positionalArguments, stringFlag } from "../flags.js";
import type { Invocation } from "../program.js";
import { openSession } from "../session.js";
import { print, printError, printJson, printResult } from "../terminal.js";

interface Watched {
  run: WatchedRun;
  options: Options;
  caller: Caller;
  /** The ticket ids of all past runs, for a "did you mean" hint. It is set only if no run had the `--ticket` id. */
  knownIds?: string[];
}

export async function status(invocation: Invocation): Promise<number> {
  const { run, options } = await openWatched(invocation);
  printResult(options, await run.status(), statusText);
  return 0;
}

export async function logs(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const watched = await openWatched(invocation);
  const { run, options, caller } = watched;
  const ticketId = stringFlag(flags, "ticket");
  const tree = new LogTree(flags.full === true);

  let hasShownEvent = false;
  const show = (event: RunEvent): void => {
    if (ticketId !== undefined && normalizeTicketId(event.ticket ?? "") !== normalizeTicketId(ticketId)) return;

    hasShownEvent = true;
    if (options.json) printJson(event, 0);
    else tree.add(event).forEach(print);
  };

  if (flags.follow) await run.waitForEnd(caller.signal, show);
  else await run.readNewEvents(show);
  tree.flush().forEach(print);

  if (ticketId !== undefined && !hasShownEvent) await reportUnknownTicket(ticketId, watched);
  return signalExitCode() ?? 0;
}

export async function wait(invocation: Invocation): Promise<number> {
  const { run, options, caller } = await openWatched(invocation);

  const outcome = await run.waitForEnd(caller.signal);
  if (outcome === "interrupted") return signalExitCode() ?? 1;

  const { result, exitCode } = await run.readResult();
  printResult(options, result, () => resultText({ ...result, tickets: result.tickets.map(upgradeStoredResult) }));
  return exitCode;
}

export async function cancel(invocation: Invocation): Promise<number> {
  const { run, options, caller } = await openWatched(invocation);

  run.cancel();
  await run.waitForEnd(caller.signal);

  printResult(options, await run.status(), statusText);
  return signalExitCode() ?? 0;
}

async function reportUnknownTicket(ticketId: string, { run, knownIds }: Watched): Promise<void> {
  if (knownIds) {
    printError(`No run has an event for ${ticketId}.${hintForId(ticketId, knownIds)}`);
    return;
  }

  const { tickets } = await run.status();
  const idsInRun = tickets.map(({ id }) => id);
  printError(`This run has no event for ${ticketId}.${hintForId(ticketId, idsInRun)}`);
}

function hintForId(ticketId: string, knownIds: readonly string[]): string {
  const didYouMean = knownIds.length > 0 ? typoSuggestion(ticketId, knownIds) : "";
  return didYouMean || " Check the id with `offshoot list`.";
}

/**
 * Opens the run that the command is about. A run's id works from any folder. Without an id, it is the last run of the
 * ticket that `--ticket` names, or else the latest run in this repository.
 */
async function openWatched(invocation: Invocation): Promise<Watched> {
  const { given, caller } = await openSession(invocation);
  const options = resolveOptions(given);

  const [runId] = positionalArguments(invocation.flags);
  if (runId !== undefined) {
    const folder = await findRunFolder(projectsDirOf(options, caller.host), runId);
    return { run: await WatchedRun.open(folder), options, caller };
  }

  const repo = await openRepository(options.repo, caller.host);
  const runsDir = runsDirOf(options, repo);

  let knownIds: string[] | undefined;
  const ticketId = stringFlag(invocation.flags, "ticket");
  if (ticketId !== undefined) {
    const last = await findLastRunOf(runsDir, ticketId);
    if (last.kind === "found") return { run: await WatchedRun.open(last.run.folder), options, caller };
    knownIds = last.knownIds;
  }

  const folder = await findLatestRunFolder(runsDir);
  return { run: await WatchedRun.open(folder), options, caller, knownIds };
}
