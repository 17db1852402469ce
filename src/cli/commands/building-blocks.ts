// These commands are for scripts that need only a git worktree or a sandboxed agent, without tickets or checks.

import { openCatalog } from "../../brief/catalog.js";
import { createWarner } from "../../commands/caller.js";
import { dispatch, findDispatchFolder, requireSafeFolder } from "../../commands/dispatch.js";
import { prepareAgents } from "../../commands/prepare.js";
import { cleanupCommand, createCommand, runInWorktree, type WorktreeTask } from "../../commands/worktree.js";
import type { DispatchResult } from "../../contract/command-results.js";
import type { Options } from "../../contract/options/options.js";
import type { GivenOptions } from "../../contract/options/resolve.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { openRepository, requireFolder } from "../../git/repository.js";
import { backendFor } from "../../sandbox/backends.js";
import { signalExitCode } from "../../system/shutdown.js";
import { stateDirOf } from "../../system/state-folders.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Flags } from "../flags.js";
import { stringFlag } from "../flags.js";
import type { Invocation } from "../program.js";
import { openProject, openSession, readSettingsIn } from "../session.js";
import { printJson } from "../terminal.js";

export async function create(invocation: Invocation): Promise<number> {
  const { given, caller } = await openSession(invocation);
  const options = resolveOptions(given);
  const repo = await openRepository(options.repo, caller.host);

  const path = await createCommand(repo, readWorktreeTask(invocation.flags, options), createWarner(caller));

  // Other output has its control characters removed. This path is printed as it is, because a script will use it.
  process.stdout.write(`${path}\n`);
  return 0;
}

export async function cleanup(invocation: Invocation): Promise<number> {
  const { given, caller } = await openSession(invocation);
  const options = resolveOptions(given);
  const repo = await openRepository(options.repo, caller.host);

  const result = await cleanupCommand(repo, readWorktreeTask(invocation.flags, options), createWarner(caller));
  printJson(result);
  return 0;
}

export async function dispatchAgent(invocation: Invocation): Promise<number> {
  const { caller, given } = await openSession(invocation);
  const { host } = caller;
  const dir = await requireFolder(String(invocation.flags.dir), host);
  const folder = await findDispatchFolder(dir, host);

  let fromSettingsFile: GivenOptions = {};
  if (folder.settingsFolder) {
    const settings = await readSettingsIn(folder.settingsFolder);
    fromSettingsFile = settings.given;
  }
  const options = resolveOptions(given, fromSettingsFile);

  const prompt = await readPrompt(options, { cwd: host.cwd, stdin: caller.stdin });
  if (backendFor(options).isolates) await requireSafeFolder(folder, [stateDirOf(options, host), host.cacheDir]);

  const repo = folder.git?.repo ?? null;
  const catalog = await openCatalog(options, caller, repo, folder.settingsFolder ?? folder.dir);
  await using prepared = await prepareAgents(options, caller, { repo, folder: folder.dir, catalog });

  const result = await dispatch({ ...prepared, caller, folder, prompt });
  return printDispatchResult(result);
}

export async function dispatchInWorktree(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const { caller } = session;
  const { repo, options } = await openProject(session);

  const prompt = await readPrompt(options, { cwd: caller.host.cwd, stdin: caller.stdin });
  const task = { ...readWorktreeTask(invocation.flags, options), prompt };

  const result = await runInWorktree(options, repo, caller, task);
  return printDispatchResult(result);
}

function readWorktreeTask(flags: Flags, { base }: Options): WorktreeTask {
  return {
    branch: String(flags.branch),
    path: stringFlag(flags, "path"),
    base,
    force: flags.force === true,
    keepBranch: flags.keepBranch === true,
  };
}

/** Prints an agent's result as JSON, and returns the exit code for it. */
function printDispatchResult(result: DispatchResult): number {
  let { exitCode } = result;
  if (result.reason?.code === "signal") exitCode = signalExitCode() || exitCode;

  printJson({ ...result, exitCode });
  return exitCode;
}
