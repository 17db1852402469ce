import type { PassOrFail } from "../../contract/result.js";
import { duration } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { timeLimit } from "../../system/deadline.js";
import type { Candidate } from "../run-verify.js";
import type { Verifier } from "../verify.js";

export type Mixture = "old tests on new code" | "new tests on old code" | "changed tests on old code";

export interface MixtureRun {
  result: PassOrFail;
  /** The command that failed. Null if none did, or `setup`. */
  failed: string | null;
  message?: string;
}

/** Runs `verify` on trees that mix tests and code. `candidate` is the work itself, whose message they get. */
export class Mixtures {
  constructor(
    private readonly verifier: Verifier,
    private readonly candidate: Candidate,
  ) {}

  async run(name: Mixture, tree: string, commands: readonly string[]): Promise<MixtureRun> {
    const { commit, runtime, settings, fork, signal, commandLimitMs = 0 } = this.candidate;
    if (signal.aborted) return { result: "fail", failed: null };
    settings.reporter.step("checks", name);
    using limit = timeLimit(runtime.options.timeout);
    const {
      failure,
      commands: runs,
      hasOverrun,
    } = await this.verifier.run({
      ...this.candidate,
      commit: { ...commit, tree, id: await commitTree(runtime.repo, tree, [fork], commit.message) },
      commands,
      label: name.replaceAll(" ", "-"),
      // Only the old tests are expected to pass, so only their failure may be a flake.
      retriesFailure: this.candidate.retriesFailure && name === "old tests on new code",
      signal: AbortSignal.any([signal, limit.signal]),
    });
    if (!failure) return { result: "pass", failed: null };

    const isSetup = failure.code === "setup-failed";
    const cause = isSetup
      ? "`setup` failed"
      : (hasOverrun || limit.signal.aborted) && `\`verify\` did not end in ${duration(commandLimitMs)}`;
    if (cause && !signal.aborted) settings.reporter.warn(`${cause} for the ${name}, which counts as their failing.`);
    return { result: "fail", failed: isSetup ? null : (runs.at(-1)?.command ?? null), message: failure.message };
  }

  /** Whether the last of these commands fails on the base, with no test of the work's there. */
  async failsOnBase(commands: readonly string[]): Promise<boolean> {
    const { runtime, fork, signal } = this.candidate;
    using limit = timeLimit(runtime.options.timeout);
    const stop = AbortSignal.any([signal, limit.signal]);
    return (await this.verifier.failureOnBase(fork, { ...this.candidate, commands, signal: stop })) !== null;
  }
}
