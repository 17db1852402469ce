import type { CommandRun } from "../contract/result.js";
import { digest } from "../contract/ticket.js";
import { clipped, fenced } from "../contract/wording.js";
import { type Commit, readCommit } from "../git/commit.js";
import { proseOf } from "../git/history/trailers.js";
import { commandFailure, runShell } from "../sandbox/shell.js";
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

/** Stands for these commands on this tree, with this message. */
export function verifyHash(commands: readonly string[], { tree, message }: Omit<Commit, "id">): string {
  return digest(JSON.stringify([commands, tree, proseOf(message)]), 16);
}

/** Stands for these commands on this tree, whatever the message. */
export function treeHash(commands: readonly string[], tree: string): string {
  return verifyHash(commands, { tree, message: "" });
}

/** One for each run, which does not repeat what it has verified. */
export class Verifier {
  private readonly known = new Map<string, Verified>();
  private readonly failed = new Set<string>();
  /** By command and tree, so that a commit which the merge queue has checked is known to be green as a base. */
  private readonly passed = new Set<string>();
  private readonly bases = new Map<string, Promise<Verified | null>>();

  async run(candidate: Candidate): Promise<Verified> {
    const { commands, commit, retriesFailure, signal } = candidate;
    const key = verifyHash(commands, commit);
    const earlier = this.known.get(key);
    if (earlier && !(earlier.failure && retriesFailure)) return earlier;
    const result = await verify(candidate);
    if (signal.aborted) return result;
    this.known.set(key, result);
    if (result.failure) this.failed.add(key).add(treeHash(commands, commit.tree));
    else for (const command of commands) this.passed.add(treeHash([command], commit.tree));
    return result;
  }

  /** By `verifyHash` or `treeHash`. */
  hasFailed(hash: string): boolean {
    return this.failed.has(hash);
  }

  /** How the last of the commands fails on a base. Null if it passes there, or is never reached. */
  async failureOnBase(base: string, candidate: Omit<Candidate, "commit">): Promise<CheckFailure | null> {
    const result = await this.onBase({ ...candidate, commit: await readCommit(candidate.runtime.repo.git, base) });
    return result && result.commands.at(-1)?.command === candidate.commands.at(-1) ? result.failure : null;
  }

  /** Null if it is known to pass. Tickets that ask at the same time share one run. */
  private async onBase(candidate: Candidate): Promise<Verified | null> {
    const { commands, commit, signal } = candidate;
    if (commands.every((command) => this.passed.has(treeHash([command], commit.tree)))) return null;
    const key = treeHash(commands, commit.tree);
    const running =
      this.bases.get(key) ?? verify({ ...candidate, label: "base" }).then((each) => (signal.aborted ? null : each));
    this.bases.set(key, running);
    const result = await running;
    if (result || signal.aborted) return result;
    // The ticket that started it ran out of time, but this one has not.
    if (this.bases.get(key) === running) this.bases.delete(key);
    return this.onBase(candidate);
  }
}

/** On a checkout of exactly this commit that no agent has written to, with its own copy of the result of setup. */
async function verify(candidate: Candidate): Promise<Verified> {
  const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
  const { repo, secrets, options } = runtime;
  await using clean = await CleanCheckout.open(runtime, settings, commit.id);
  clean.shownBase = fork;
  const prepared = await setUp(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, signal });
  if (prepared.failure) return prepared;

  const { commands } = prepared;
  const failed = (message: string): Verified => ({ failure: { code: "verify-failed", message }, commands });
  for (const command of candidate.commands) {
    using limit = new Deadline(candidate.commandLimitMs ?? 0, null);
    const stop = AbortSignal.any([signal, limit.signal]);
    const result = await runShell(clean.launch(options.allowHosts), command, secrets, stop);
    commands.push(settings.reporter.ran("verify", command, result, label));
    if (result.code !== 0 || stop.aborted)
      return { ...failed(commandFailure("verify", command, result)), hasOverrun: limit.signal.aborted };

    const after = await clean.currentTree();
    if (after === commit.tree) continue;
    const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", commit.tree, after]);
    return failed(
      `\`verify\` changed tracked files, so the work is missing these changes:\n${fenced(clipped(secrets.maskValues(patch), 8000))}`,
    );
  }
  return { failure: null, commands };
}
