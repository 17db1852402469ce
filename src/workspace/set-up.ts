import type { CommandRun, Reason } from "../contract/result.js";
import type { Git } from "../git/git.js";
import { mergeBase } from "../git/history.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { BY_OFFSHOOT } from "../git/trailers.js";
import { commandFailure } from "../sandbox/shell.js";
import type { SetupOutputs } from "../setup/outputs.js";
import { restoreFiles } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { snapshot } from "../worktree/snapshot.js";
import { CleanCheckout } from "./clean-checkout.js";
import type { RepoRuntime } from "./runtime.js";
import type { SandboxedCheckout } from "./sandboxed-checkout.js";

export interface SetUpRequest {
  /** What the checkout has checked out, and where that left the base. */
  commit: string;
  fork: string;
  /** The base before any agent of this run landed on it. Null if none can have. */
  baseAtStart: string | null;
  /** Set for a worktree, whose record lists what setup made, so that this is not taken for work. */
  worktree?: Worktree;
  signal: AbortSignal;
}

export type SetupFailure = Reason & { isCausedByAgent: boolean };

export interface SetUpResult {
  /** Empty if there is no `setup`. */
  commands: CommandRun[];
  failure: SetupFailure | null;
}

/** Gives a checkout the result of `setup`, and leaves its tracked files as they were. */
export async function setUp(
  runtime: RepoRuntime,
  target: SandboxedCheckout,
  checkout: Checkout,
  { commit, fork, baseAtStart, worktree, signal }: SetUpRequest,
): Promise<SetUpResult> {
  const { repo, setup, sandbox, scratch } = runtime;
  if (!setup) return { commands: [], failure: null };
  let before: string | undefined;
  const { outputs, run, failure } = await setup.apply({
    target,
    commit,
    base: await trustedCommit(repo.git, baseAtStart, fork),
    openClean: (at) => CleanCheckout.open({ ...runtime, pools: null }, target.settings, at),
    beforeWriting: async (runsInPlace) => {
      if (worktree) await removeSetupOutputs(repo, worktree);
      if (runsInPlace)
        before = (await snapshot(repo, sandbox, scratch, { checkout, start: commit, leaveOut: "all" })).tree;
    },
    record: (result) => target.settings.reporter.ran("setup", setup.command, result),
    signal,
  });
  if (worktree) {
    await target.closeGit();
    target.ignored = (await recordSetupOutputs(repo, worktree, outputs)).tops;
  }
  if (before) await restoreFiles(repo, checkout, before, scratch);
  if (!failure) return { commands: [run], failure: null };
  const message = commandFailure("setup", setup.command, failure);
  return { commands: [run], failure: { code: "setup-failed", message, isCausedByAgent: failure.isCausedByAgent } };
}

/**
 * The commit on which setup may have the open network. What agents have landed since the run began does not count
 * as the base's own until a person has built on it.
 */
async function trustedCommit(git: Git, baseAtStart: string | null, fork: string): Promise<string> {
  if (baseAtStart === null || fork === baseAtStart) return fork;
  const byPeople = ["--first-parent", "--invert-grep", BY_OFFSHOOT];
  const newest = await git.run(["rev-list", "-1", ...byPeople, `${baseAtStart}..${fork}`, "--"]);
  return newest || ((await mergeBase(git, baseAtStart, fork)) ?? baseAtStart);
}

/** Removes what an earlier setup left, as far as git ignores it. */
async function removeSetupOutputs(repo: Repo, worktree: Worktree): Promise<void> {
  const tops = worktree.record?.leftovers.tops ?? [];
  for (let index = 0; index < tops.length; index += 500) {
    await gitIn(repo, worktree).run(["clean", "-fdXq", "--", ...tops.slice(index, index + 500)]);
  }
}

/** Adds to what the worktree's record lists as not being work, and gives the whole list. */
async function recordSetupOutputs(repo: Repo, worktree: Worktree, added: SetupOutputs): Promise<SetupOutputs> {
  const all = (part: keyof SetupOutputs): string[] => [
    ...new Set([...(worktree.record?.leftovers[part] ?? []), ...added[part]]),
  ];
  const leftovers = { files: all("files"), tops: all("tops") };
  await updateRecord(repo, worktree, { leftovers });
  return leftovers;
}
