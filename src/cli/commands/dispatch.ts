import { openCatalog } from "../../brief/catalog.js";
import { dispatch, requireConfinable, targetAt } from "../../commands/dispatch.js";
import { prepareAgents } from "../../commands/prepare.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { requireFolder } from "../../git/repository.js";
import { backendFor } from "../../sandbox/backends.js";
import { stateDirOf } from "../../system/state-folders.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Execute } from "../program.js";
import { openSession, printDispatch, settingsIn } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { caller, given } = session;
  const { host } = caller;
  const target = await targetAt(await requireFolder(String(flags.dir), host), host);
  const options = resolveOptions(given, target.settingsFolder ? await settingsIn(target.settingsFolder) : {});
  const prompt = await readPrompt(options, { cwd: host.cwd, stdin: caller.stdin });
  if (backendFor(options).isolates) await requireConfinable(target, [stateDirOf(options, host), host.cacheDir]);

  const repo = target.git?.repo ?? null;
  const catalog = await openCatalog(options, caller, repo, target.settingsFolder ?? target.dir);
  await using prepared = await prepareAgents(options, caller, { repo, folder: target.dir, catalog, budgetUsd: 0 });
  return printDispatch(await dispatch({ ...prepared, caller, target, prompt }), session);
};
