import { openCatalog } from "../../brief/catalog.js";
import { dispatch, requireConfinable, targetAt } from "../../commands/dispatch.js";
import { getReady } from "../../commands/run.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { requireFolder } from "../../git/repository.js";
import { readPrompt } from "../../tickets/sources.js";
import { stateDirOf } from "../../workspace/runtime.js";
import type { Execute } from "../program.js";
import { openSession, printDispatch, settingsIn } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { caller, given } = session;
  const { host } = caller;
  const target = await targetAt(await requireFolder(String(flags.dir), host), host);
  const options = resolveOptions(given, target.settingsFolder ? await settingsIn(target.settingsFolder) : {});
  const prompt = await readPrompt(options, { cwd: host.cwd, stdin: caller.stdin });
  if (options.isolation === "sandbox") await requireConfinable(target, [stateDirOf(options, host), host.cacheDir]);

  const repo = target.git?.repo ?? null;
  const roster = await openCatalog(options, caller, repo, target.settingsFolder ?? target.dir);
  const { machine, crew } = await getReady(options, caller, repo, roster, target.dir);
  await using _crew = crew;
  return printDispatch(await dispatch({ machine, crew, caller, target, prompt }), session);
};
