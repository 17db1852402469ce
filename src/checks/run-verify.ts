import type { CommandRun } from "../contract/result.js";
import { clipped, fenced, listed } from "../contract/wording.js";
import type { Commit } from "../git/commit.js";
import { commandFailure, runShell, type ShellResult } from "../sandbox/shell.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { Deadline } from "../system/deadline.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { type SetUpRequest, setUp } from "../workspace/set-up.js";
import type { CheckFailure } from "./check.js";

/** A commit to run `verify` on, and where to run it. */
export interface Candidate extends Pick<SetUpRequest, "fork" | "baseAtStart" | "signal"> {
  commit: Commit;
  commands: readonly string[];
  runtime: RepoRuntime;
  settings: SandboxSettings;
  /** Set when an agent has had a turn since, and may have found the failure to be a flake. */
  retriesFailure?: boolean;
  /** What the commit is, if it is not the work itself. It names the logs. */
  label?: string;
  /** How long each command may take. */
  commandLimitMs?: number;
}

export interface Verified {
  failure: CheckFailure | null;
  /** What ran, with `setup` first. After a failure nothing more does. */
  commands: CommandRun[];
  /** Whether it failed by `commandLimitMs`. */
  hasOverrun?: boolean;
}

/** On a checkout of exactly this commit that no agent has written to, with its own view of `setup`'s result or the cache. */
export async function runVerify(candidate: Candidate, cache: BuildCache | null): Promise<Verified> {
  await using clean = await CleanCheckout.open(candidate.runtime, candidate.settings, candidate.commit.id);
  return await verifyIn(clean, candidate, cache);
}

export async function verifyIn(
  clean: CleanCheckout,
  candidate: Candidate,
  cache: BuildCache | null,
): Promise<Verified> {
  const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
  const { repo, secrets, options } = runtime;
  clean.shownBase = fork;
  const prepared = await setUp(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
  const { commands, failure } = prepared;
  if (failure) return { failure, commands };

  // What `setup` has written to tracked files is not held against `verify`.
  const before = prepared.ranInPlace ? await clean.currentTree() : commit.tree;
  const failed = (message: string): Verified => ({ failure: { code: "verify-failed", message }, commands });
  for (const command of candidate.commands) {
    using limit = new Deadline(candidate.commandLimitMs ?? 0, null);
    const stop = AbortSignal.any([signal, limit.signal]);
    const result = await runShell(clean.launch(options.allowHosts), command, secrets, stop);
    commands.push(settings.reporter.ran("verify", command, result, label));
    if (result.code !== 0 || stop.aborted)
      return {
        ...failed(commandFailure("verify", command, result) + overlayHint(clean, result)),
        hasOverrun: limit.signal.aborted,
      };

    const after = await clean.currentTree();
    if (after === before || after === commit.tree) continue;
    const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", before, after]);
    return failed(
      `\`verify\` changed tracked files, so the work is missing these changes:\n${fenced(clipped(secrets.maskValues(patch), 8000))}`,
    );
  }
  return { failure: null, commands };
}

function overlayHint({ setupOverlays }: CleanCheckout, { output }: ShellResult): string {
  const paths = setupOverlays.flatMap(({ path }) => path ?? []);
  if (paths.length === 0 || !/resource busy|EBUSY/i.test(output)) return "";
  return `\nA large folder from \`setup\` or \`cache\` is an overlay, which can be emptied but not removed: ${listed(paths)}.`;
}
