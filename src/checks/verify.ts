import { digest } from "../contract/ticket.js";
import { clipped, fenced } from "../contract/wording.js";
import type { Commit } from "../git/commit.js";
import { proseOf } from "../git/trailers.js";
import { commandFailure, runShell } from "../sandbox/shell.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { type SetUpRequest, setUp } from "../workspace/set-up.js";
import type { Check, CheckFailure } from "./check.js";

/** A commit to run `verify` on, and where to run it. */
export interface Candidate extends Pick<SetUpRequest, "fork" | "baseAtStart" | "signal"> {
  commit: Commit;
  commands: readonly string[];
  runtime: RepoRuntime;
  settings: SandboxSettings;
  /** Set when an agent has had a turn since, and may have found the failure to be a flake. */
  retriesFailure?: boolean;
}

/** Stands for these commands on this tree, with this message. */
export function verifyHash(commands: readonly string[], { tree, message }: Omit<Commit, "id">): string {
  return digest(JSON.stringify([commands, tree, proseOf(message)]), 16);
}

/** One for each run, which does not repeat what it has verified. */
export function verifyCheck(): Check<Candidate> {
  const known = new Map<string, CheckFailure | null>();
  return {
    name: "verify",
    run: async (candidate) => {
      const key = verifyHash(candidate.commands, candidate.commit);
      const earlier = known.get(key);
      if (earlier === null || (earlier && !candidate.retriesFailure)) return earlier;
      const failure = await verify(candidate);
      if (!candidate.signal.aborted) known.set(key, failure);
      return failure;
    },
  };
}

/** On a checkout of exactly this commit that no agent has written to, with its own copy of the result of setup. */
async function verify({
  commit,
  commands,
  runtime,
  settings,
  fork,
  baseAtStart,
  signal,
}: Candidate): Promise<CheckFailure | null> {
  const { repo, secrets, options } = runtime;
  await using clean = await CleanCheckout.open(runtime, settings, commit.id);
  const setupFailure = await setUp(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, signal });
  if (setupFailure) return setupFailure;

  for (const command of commands) {
    const result = await runShell(clean.launch(options.allowHosts), command, secrets, signal);
    if (result.code !== 0 || signal.aborted)
      return { code: "verify-failed", message: commandFailure("verify", command, result) };

    const after = await clean.currentTree();
    if (after === commit.tree) continue;
    const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", commit.tree, after]);
    const message = `\`verify\` changed tracked files, so the work is missing these changes:\n${fenced(clipped(secrets.maskValues(patch), 8000))}`;
    return { code: "verify-failed", message };
  }
  return null;
}
