import type { RunEvent } from "../../contract/events.js";
import { idKey } from "../../contract/ticket.js";
import { LogTree } from "../../report/log-tree.js";
import { openFollowed } from "../followed.js";
import type { Execute } from "../program.js";
import { print, printError, printJson } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { run, options, door } = await openFollowed(keys, flags);
  const tree = new LogTree();
  let hasShown = false;
  const show = (event: RunEvent): void => {
    if (typeof flags.ticket === "string" && idKey(event.ticket ?? "") !== idKey(flags.ticket)) return;
    hasShown = true;
    if (options.json) printJson(event, 0);
    else tree.take(event).forEach(print);
  };
  await (flags.follow ? run.untilEnded(door.signal, show) : run.catchUp(show));
  tree.rest().forEach(print);
  if (flags.ticket && !hasShown) printError(`This run has no event for ${flags.ticket}. Check the id with status.`);
  return door.signalCode() ?? 0;
};
