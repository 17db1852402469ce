import type { CommandRun, Reason } from "../contract/result.js";
import type { Git } from "../git/git.js";
import { mergeBase } from "../git/history/history.js";
import { BY_OFFSHOOT } from "../git/history/trailers.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { commandFailure } from "../sandbox/shell.js";
import { copyInto } from "../setup/copy.js";
import type { SetupOutputs } from "../setup/outputs.js";
import { addWorkToSparse, restoreFiles } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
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

/** Gives a checkout the user's included files and the result of `setup`, and leaves its tracked files as they were. */
export async function setUp(
  runtime: RepoRuntime,
  target: SandboxedCheckout,
  checkout: Checkout,
  { commit, fork, baseAtStart, worktree, signal }: SetUpRequest,
): Promise<SetUpResult> {
  const { repo, setup, sandbox, scratch } = runtime;
  await addWorkToSparse(repo, checkout, fork, commit);
  const { named, instructions, warnings } = await runtime.includedFiles();
  target.settings.reporter.warn(...warnings);
  const included = worktree ? [...named, ...instructions] : named;
  if (worktree && included.length > 0) {
    await recordSetupOutputs(repo, worktree, { files: included, tops: [] });
    if (!worktree.isNew) await removeIgnored(repo, worktree, included);
  }
  // What is there wins, so this comes after setup's result, in which such a file may have been changed.
  const include = (): Promise<void> => copyInto(repo.path, target.path, included, signal);
  if (!setup) return include().then(() => ({ commands: [], failure: null }));
  let before: string | undefined;
  const { outputs, run, failure } = await setup.apply({
    target,
    commit,
    base: await trustedCommit(repo.git, baseAtStart, fork),
    openClean: (at) => CleanCheckout.open({ ...runtime, pools: null }, target.settings, at),
    addFiles: (path) => copyInto(repo.path, path, named, signal),
    beforeWriting: async (runsInPlace) => {
      if (worktree) await removeIgnored(repo, worktree, worktree.record?.leftovers.tops ?? []);
      if (runsInPlace)
        before = (await snapshot(repo, sandbox, scratch, { checkout, start: commit, leaveOut: "all" })).tree;
    },
    record: (result) => target.settings.reporter.ran("setup", setup.command, result),
    signal,
  });
  await include();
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

/** Removes what an earlier run put there, as far as git ignores it. */
async function removeIgnored(repo: Repo, worktree: Worktree, paths: readonly string[]): Promise<void> {
  for (let index = 0; index < paths.length; index += 500) {
    await gitIn(repo, worktree).run(["clean", "-fdXq", "--", ...paths.slice(index, index + 500)]);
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
