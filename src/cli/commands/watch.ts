// The commands that follow a run of another process.

import { latestRun, runWithId } from "../../backlog/record.js";
import type { Caller } from "../../commands/caller.js";
import { WatchedRun } from "../../commands/watch.js";
import type { RunEvent } from "../../contract/events.js";
import type { OptionKey, Options } from "../../contract/options/options.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { idKey } from "../../contract/ticket.js";
import { openRepository } from "../../git/repository.js";
import { withNewFields } from "../../pipeline/result.js";
import { LogTree } from "../../report/log-tree.js";
import { resultText, statusText } from "../../report/results.js";
import { signalCode } from "../../system/shutdown.js";
import { projectsDirOf, runsDirOf } from "../../system/state-folders.js";
import type { Flags } from "../flags.js";
import type { Execute } from "../program.js";
import { openSession } from "../session.js";
import { print, printError, printJson, printResult } from "../terminal.js";

export const status: Execute = async (keys, flags) => {
  const { run, options } = await openWatched(keys, flags);
  printResult(options, await run.status(), statusText);
  return 0;
};

export const logs: Execute = async (keys, flags) => {
  const { run, options, caller } = await openWatched(keys, flags);
  const tree = new LogTree();
  let hasShown = false;
  const show = (event: RunEvent): void => {
    if (typeof flags.ticket === "string" && idKey(event.ticket ?? "") !== idKey(flags.ticket)) return;
    hasShown = true;
    if (options.json) printJson(event, 0);
    else tree.take(event).forEach(print);
  };
  await (flags.follow ? run.untilEnded(caller.signal, show) : run.catchUp(show));
  tree.rest().forEach(print);
  if (flags.ticket && !hasShown)
    printError(`This run has no event for ${flags.ticket}. Check the id with \`offshoot status\`.`);
  return signalCode() ?? 0;
};

export const wait: Execute = async (keys, flags) => {
  const { run, options, caller } = await openWatched(keys, flags);
  if (!(await run.untilEnded(caller.signal))) return signalCode() ?? 1;
  const { result, exitCode } = await run.ending();
  printResult(options, result, () => resultText({ ...result, tickets: result.tickets.map(withNewFields) }));
  return exitCode;
};

export const cancel: Execute = async (keys, flags) => {
  const { run, options, caller } = await openWatched(keys, flags);
  run.cancel();
  await run.untilEnded(caller.signal);
  printResult(options, await run.status(), statusText);
  return signalCode() ?? 0;
};

/** The run that the argument names, from any folder; or else this repository's latest. */
async function openWatched(
  keys: readonly OptionKey[],
  flags: Flags,
): Promise<{ run: WatchedRun; options: Options; caller: Caller }> {
  const { given, caller } = await openSession(keys, flags);
  const options = resolveOptions(given);
  const [id] = [flags.arguments ?? []].flat();
  const folder =
    typeof id === "string"
      ? await runWithId(projectsDirOf(options, caller.host), id)
      : await latestRun(runsDirOf(options, await openRepository(options.repo, caller.host)));
  return { run: await WatchedRun.open(folder), options, caller };
}
