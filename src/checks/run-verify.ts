import type { CommandRun } from "../contract/result.js";
import { fencedCodeBlock, formatList, truncateText } from "../contract/wording.js";
import type { Commit } from "../git/commit.js";
import { describeCommandFailure, runShell, type ShellResult } from "../sandbox/shell.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { Deadline } from "../system/deadline.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { type SetUpRequest, setUp } from "../workspace/set-up.js";
import type { CheckFailure } from "./check.js";

const MAX_PATCH_LENGTH = 8000;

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
    commands.push(settings.reporter.recordCommand("verify", command, result, label));

    if (result.code !== 0 || stop.aborted) {
      const message = describeCommandFailure("verify", command, result) + overlayHint(clean, result);
      return { failure: { code: "verify-failed", message }, commands, hasTimedOut: limit.signal.aborted };
    }

    const treeAfter = await clean.currentTree();
    if (treeAfter !== treeBefore && treeAfter !== commit.tree) {
      return { failure: await trackedFilesChanged(runtime, treeBefore, treeAfter), commands };
    }
  }
  return { failure: null, commands };
}

async function trackedFilesChanged({ repo, secrets }: RepoRuntime, from: string, to: string): Promise<CheckFailure> {
  const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", from, to]);
  const shown = fencedCodeBlock(truncateText(secrets.maskValues(patch), MAX_PATCH_LENGTH));
  return {
    code: "verify-failed",
    message: `\`verify\` changed tracked files, as a formatter or a code generator does. Make these changes part of the work:\n${shown}`,
  };
}

/** Explains a "resource busy" error, which a command gets when it deletes a folder that is a mount point. */
function overlayHint({ setupOverlays }: CleanCheckout, { output }: ShellResult): string {
  const paths = setupOverlays.flatMap(({ path }) => path ?? []);
  if (paths.length === 0 || !/resource busy|EBUSY/i.test(output)) return "";
  return `\nA large folder from \`setup\` or \`cache\` is mounted as an overlay, so a command can empty the folder but not remove it: ${formatList(paths)}.`;
}
