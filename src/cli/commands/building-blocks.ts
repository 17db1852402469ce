// The commands for scripts that want a worktree or an agent without a ticket.

import { openCatalog } from "../../brief/catalog.js";
import { warnerFor } from "../../commands/caller.js";
import { dispatch, requireConfinable, targetAt } from "../../commands/dispatch.js";
import { prepareAgents } from "../../commands/prepare.js";
import { cleanupCommand, createCommand, runInWorktree, type WorktreeTask } from "../../commands/worktree.js";
import type { Options } from "../../contract/options/options.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import type { DispatchResult } from "../../contract/result.js";
import { openRepository, requireFolder } from "../../git/repository.js";
import { backendFor } from "../../sandbox/backends.js";
import { signalCode } from "../../system/shutdown.js";
import { stateDirOf } from "../../system/state-folders.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Flags } from "../flags.js";
import type { Execute } from "../program.js";
import { openProject, openSession, settingsIn } from "../session.js";
import { printJson } from "../terminal.js";

export const create: Execute = async (keys, flags, services) => {
  const { given, caller } = await openSession(keys, flags, services);
  const options = resolveOptions(given);
  const repo = await openRepository(options.repo, caller.host);
  const path = await createCommand(repo, worktreeFlags(flags, options), warnerFor(caller));
  // Byte for byte, since a script will use it.
  process.stdout.write(`${path}\n`);
  return 0;
};

export const cleanup: Execute = async (keys, flags, services) => {
  const { given, caller } = await openSession(keys, flags, services);
  const options = resolveOptions(given);
  const repo = await openRepository(options.repo, caller.host);
  printJson(await cleanupCommand(repo, worktreeFlags(flags, options), warnerFor(caller)));
  return 0;
};

export const dispatchOnly: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const { caller, given } = session;
  const { host } = caller;
  const target = await targetAt(await requireFolder(String(flags.dir), host), host);
  const options = resolveOptions(given, target.settingsFolder ? (await settingsIn(target.settingsFolder)).given : {});
  const prompt = await readPrompt(options, { cwd: host.cwd, stdin: caller.stdin });
  if (backendFor(options).isolates) await requireConfinable(target, [stateDirOf(options, host), host.cacheDir]);

  const repo = target.git?.repo ?? null;
  const catalog = await openCatalog(options, caller, repo, target.settingsFolder ?? target.dir);
  await using prepared = await prepareAgents(options, caller, { repo, folder: target.dir, catalog });
  return printDispatch(await dispatch({ ...prepared, caller, target, prompt }));
};

export const inOneStep: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const { caller } = session;
  const { repo, options } = await openProject(session);
  const prompt = await readPrompt(options, { cwd: caller.host.cwd, stdin: caller.stdin });
  const task = { ...worktreeFlags(flags, options), prompt };
  return printDispatch(await runInWorktree(options, repo, caller, task));
};

function worktreeFlags(flags: Flags, { base }: Options): WorktreeTask {
  const path = typeof flags.path === "string" ? flags.path : undefined;
  const [force, keepBranch] = [flags.force === true, flags.keepBranch === true];
  return { branch: String(flags.branch), path, base, force, keepBranch };
}

/** Prints the result of a building block, and gives its exit code. */
function printDispatch(result: DispatchResult): number {
  const exitCode = (result.reason?.code === "signal" && signalCode()) || result.exitCode;
  printJson({ ...result, exitCode });
  return exitCode;
}
