import { resolveOptions } from "../../contract/resolve-options.js";
import { requireFolder } from "../../git/repository.js";
import { openRoster } from "../../run/crew.js";
import { dispatch, requireConfinable, targetAt } from "../../run/dispatch.js";
import { stateDirOf } from "../../run/machine.js";
import { getReady } from "../../run/run.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Execute } from "../program.js";
import { openSession, printDispatch, settingsIn } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { door, given } = session;
  const { host } = door;
  const target = await targetAt(await requireFolder(String(flags.dir), host), host);
  const options = resolveOptions(given, target.settingsFolder ? await settingsIn(target.settingsFolder) : {});
  const prompt = await readPrompt(options, { cwd: host.cwd, stdin: door.stdin });
  if (options.isolation === "sandbox") await requireConfinable(target, [stateDirOf(options, host), host.cacheDir]);

  const repo = target.git?.repo ?? null;
  const roster = await openRoster(options, door, repo, target.settingsFolder ?? target.dir);
  const { machine, crew } = await getReady(options, door, repo, roster, target.dir);
  await using _crew = crew;
  return printDispatch(await dispatch({ machine, crew, door, target, prompt }), session);
};
