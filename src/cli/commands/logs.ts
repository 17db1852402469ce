import type { RunEvent } from "../../contract/events.js";
import { idKey } from "../../contract/ticket.js";
import { LogTree } from "../../report/log-tree.js";
import type { Execute } from "../program.js";
import { print, printError, printJson } from "../terminal.js";
import { openWatched } from "../watched.js";

export const execute: Execute = async (keys, flags) => {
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
  return caller.signalCode() ?? 0;
};
