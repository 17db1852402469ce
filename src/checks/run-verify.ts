import type { CommandRun } from "../contract/evidence.js";
import { formatList } from "../contract/wording.js";
import type { Commit } from "../git/commit.js";
import { describeCommandFailure, runShell, type ShellResult } from "../sandbox/shell.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { Deadline } from "../system/deadline.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { type SetUpRequest, setUp } from "../workspace/set-up.js";
import type { CheckFailure } from "./check.js";
import { type Rewrite, rewrittenFilesFailure, withRewrittenFiles } from "./rewritten-files.js";

/** A commit to run `verify` on, and the sandbox to run it in. */
export interface Candidate extends Pick<SetUpRequest, "fork" | "baseAtStart" | "signal"> {
  commit: Commit;
  commands: readonly string[];
  runtime: RepoRuntime;
  settings: SandboxSettings;
  /**
   * If true, commands that failed on the same commit before are run again, since the agent may have found them flaky.
   */
  retriesFailure?: boolean;
  /** A name for the log files, such as "base", if the commit is not the ticket's own work. */
  label?: string;
  /** The time limit for each command. */
  commandLimitMs?: number;
}

export interface VerifyResult {
  failure: CheckFailure | null;
  /** The commands that ran, starting with `setup` and ending at the first failure. */
  commands: CommandRun[];
  /** Whether the failing command was stopped for taking longer than `commandLimitMs`. */
  hasTimedOut?: boolean;
}

/**
 * Runs `verify` in a clean checkout of the commit, which no agent has written to. The checkout starts with what `setup`
 * installed, or with the build cache.
 */
export async function runVerify(candidate: Candidate, cache: BuildCache | null): Promise<VerifyResult> {
  await using clean = await CleanCheckout.open(candidate.runtime, candidate.settings, candidate.commit.id);
  return await verifyIn(clean, candidate, cache);
}

export async function verifyIn(
  clean: CleanCheckout,
  candidate: Candidate,
  cache: BuildCache | null,
): Promise<VerifyResult> {
  const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
  clean.shownBase = fork;

  const setup = await setUp(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
  const { commands } = setup;
  if (setup.failure) return { failure: setup.failure, commands };

  // If `setup` has changed tracked files, `verify` is not blamed for those changes.
  let treeBefore = commit.tree;
  if (setup.ranInPlace) treeBefore = await clean.currentTree();

  for (const command of candidate.commands) {
    using limit = new Deadline(candidate.commandLimitMs ?? 0, null);
    const stop = AbortSignal.any([signal, limit.signal]);
    const result = await runShell(clean.launch(runtime.options.allowHosts), command, runtime.secrets, stop);
    const run = settings.reporter.recordCommand("verify", command, result, label);
    commands.push(run);

    if (result.code !== 0 || stop.aborted) {
      const message = await describeFailure(clean, { ...candidate, signal: stop }, { command, result, treeBefore });
      return { failure: { code: "verify-failed", message, log: run.log }, commands, hasTimedOut: limit.signal.aborted };
    }

    const rewrite = await findRewrite(clean, treeBefore, commit);
    if (rewrite) return { failure: await rewrittenFilesFailure(runtime, settings.reporter, rewrite), commands };
  }
  return { failure: null, commands };
}

async function describeFailure(
  clean: CleanCheckout,
  { runtime, commit, label, signal }: Candidate,
  { command, result, treeBefore }: { command: string; result: ShellResult; treeBefore: string },
): Promise<string> {
  const message = describeCommandFailure("verify", command, result) + overlayHint(clean, result);
  if (label || signal.aborted) return message;

  // A command such as `generate && git diff --exit-code` fails because of the files that it has changed.
  const rewrite = await findRewrite(clean, treeBefore, commit);
  if (!rewrite) return message;
  return withRewrittenFiles(message, runtime, rewrite);
}

/** Returns how a command has changed the tracked files, or null if it has not. */
async function findRewrite(clean: CleanCheckout, from: string, commit: Commit): Promise<Rewrite | null> {
  const to = await clean.currentTree();
  if (to === from || to === commit.tree) return null;
  return { from, to };
}

/** Explains a "resource busy" error, which a command gets when it deletes a folder that is a mount point. */
function overlayHint({ setupOverlays }: CleanCheckout, { output }: ShellResult): string {
  const paths = setupOverlays.flatMap(({ path }) => path ?? []);
  if (paths.length === 0 || !/resource busy|EBUSY/i.test(output)) return "";
  return `\nA large folder from \`setup\` or \`cache\` is mounted as an overlay, so a command can empty the folder but not remove it: ${formatList(paths)}.`;
}
