// The commands that follow a run of another process.

import { latestRun, runWithId } from "../../backlog/record.js";
import type { Caller, Services } from "../../commands/caller.js";
import { lastRunWith } from "../../commands/steer/past-runs.js";
import { WatchedRun } from "../../commands/watch.js";
import type { RunEvent } from "../../contract/events.js";
import type { OptionKey, Options } from "../../contract/options/options.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { idKey } from "../../contract/ticket.js";
import { suggestion } from "../../contract/wording.js";
import { openRepository } from "../../git/repository.js";
import { withNewFields } from "../../pipeline/result.js";
import { resultText, statusText } from "../../report/results.js";
import { LogTree } from "../../report/terminal/log-tree.js";
import { signalCode } from "../../system/shutdown.js";
import { projectsDirOf, runsDirOf } from "../../system/state-folders.js";
import type { Flags } from "../flags.js";
import type { Execute } from "../program.js";
import { openSession } from "../session.js";
import { print, printError, printJson, printResult } from "../terminal.js";

export const status: Execute = async (keys, flags, services) => {
  const { run, options } = await openWatched(keys, flags, services);
  printResult(options, await run.status(), statusText);
  return 0;
};

export const logs: Execute = async (keys, flags, services) => {
  const { run, options, caller, otherIds } = await openWatched(keys, flags, services);
  const tree = new LogTree(flags.full === true);
  let hasShown = false;
  const show = (event: RunEvent): void => {
    if (typeof flags.ticket === "string" && idKey(event.ticket ?? "") !== idKey(flags.ticket)) return;
    hasShown = true;
    if (options.json) printJson(event, 0);
    else tree.take(event).forEach(print);
  };
  await (flags.follow ? run.untilEnded(caller.signal, show) : run.catchUp(show));
  tree.rest().forEach(print);
  if (typeof flags.ticket === "string" && !hasShown) {
    const ids = otherIds ?? (await run.status()).tickets.map(({ id }) => id);
    const hint = ids.length > 0 ? suggestion(flags.ticket, ids) : "";
    printError(
      `${otherIds ? "No run has an" : "This run has no"} event for ${flags.ticket}.${hint || " Check the id with `offshoot list`."}`,
    );
  }
  return signalCode() ?? 0;
};

export const wait: Execute = async (keys, flags, services) => {
  const { run, options, caller } = await openWatched(keys, flags, services);
  if (!(await run.untilEnded(caller.signal))) return signalCode() ?? 1;
  const { result, exitCode } = await run.ending();
  printResult(options, result, () => resultText({ ...result, tickets: result.tickets.map(withNewFields) }));
  return exitCode;
};

export const cancel: Execute = async (keys, flags, services) => {
  const { run, options, caller } = await openWatched(keys, flags, services);
  run.cancel();
  await run.untilEnded(caller.signal);
  printResult(options, await run.status(), statusText);
  return signalCode() ?? 0;
};

interface Watched {
  run: WatchedRun;
  options: Options;
  caller: Caller;
  /** The ids that runs have had, if none has had that of `--ticket`. */
  otherIds?: string[];
}

/** The run that the argument names, from any folder; or else this repository's last that had the ticket, or its latest. */
async function openWatched(keys: readonly OptionKey[], flags: Flags, services: Services): Promise<Watched> {
  const { given, caller } = await openSession(keys, flags, services);
  const options = resolveOptions(given);
  const [id] = [flags.arguments ?? []].flat();
  const at = async (folder: string): Promise<Watched> => ({ run: await WatchedRun.open(folder), options, caller });
  if (typeof id === "string") return at(await runWithId(projectsDirOf(options, caller.host), id));
  const runsDir = runsDirOf(options, await openRepository(options.repo, caller.host));
  const found = typeof flags.ticket === "string" ? await lastRunWith(runsDir, flags.ticket) : undefined;
  return found && !Array.isArray(found)
    ? at(found.folder)
    : { ...(await at(await latestRun(runsDir))), otherIds: found };
}
