import type { RunContext } from "../backlog/context.js";
import { commandFailure } from "../checks/verify.js";
import type { Reason } from "../contract/result.js";
import { mergeBase } from "../git/history.js";
import { gitIn, type Repository } from "../git/repository.js";
import { BY_OFFSHOOT } from "../git/trailers.js";
import type { SetupOutputs } from "../setup/outputs.js";
import type { SetupResult } from "../setup/setup.js";
import { setFiles, updateRecord, type Worktree } from "../worktree/create.js";
import { CleanCheckout } from "./clean-checkout.js";
import type { Workspace } from "./workspace.js";

export function setupFailure(
  command: string | undefined,
  { code, output }: NonNullable<SetupResult["failure"]>,
): Reason {
  return { code: "setup-failed", message: commandFailure("setup", command ?? "", code, output) };
}

/**
 * The commit on which setup may have the open network, for work that left the base at `fork`. What agents have
 * landed since the run began does not count as the base's own until a person has built on it.
 */
export async function trustedCommit({ repo, base, queue }: RunContext, fork: string): Promise<string> {
  if (!queue || fork === base.commit) return fork;
  const byPeople = ["--first-parent", "--invert-grep", BY_OFFSHOOT];
  const newest = await repo.git.run(["rev-list", "-1", ...byPeople, `${base.commit}..${fork}`, "--"]);
  return newest || ((await mergeBase(repo.git, base.commit, fork)) ?? base.commit);
}

/** Removes what an earlier setup left, as far as git ignores it. */
export async function clearLeftovers(repo: Repository, worktree: Worktree): Promise<void> {
  const tops = worktree.record?.leftovers.tops ?? [];
  for (let index = 0; index < tops.length; index += 500) {
    await gitIn(repo, worktree).run(["clean", "-fdXq", "--", ...tops.slice(index, index + 500)]);
  }
}

/** Adds to what the worktree's record lists as not being work, and gives the whole of that. */
export async function rememberLeftovers(
  repo: Repository,
  worktree: Worktree,
  added: SetupOutputs,
): Promise<SetupOutputs> {
  const all = (part: keyof SetupOutputs): string[] => [
    ...new Set([...(worktree.record?.leftovers[part] ?? []), ...added[part]]),
  ];
  const leftovers = { files: all("files"), tops: all("tops") };
  await updateRecord(repo, worktree, { leftovers });
  return leftovers;
}

/**
 * Gives the worktree the result of `setup`. A failure that an earlier round of the agent's caused is for the agent
 * to mend, and comes back as a problem to tell it about.
 */
export async function setUp(workspace: Workspace): Promise<{ failure: Reason | null; problems: string[] }> {
  const { job, repo, worktree, place, around, start } = workspace;
  const { options, setup } = job.run;
  if (!options.setup) return { failure: job.stopped, problems: [] };

  job.step("setup", options.setup);
  const { outputs, failure, ranInPlace } = await setup.apply({
    target: place,
    commit: start,
    base: await trustedCommit(job.run, await workspace.fork()),
    openClean: (commit) => CleanCheckout.open(around, repo, commit),
    beforeWriting: async () => {
      await updateRecord(repo, worktree, { state: "filling" });
      await clearLeftovers(repo, worktree);
    },
    signal: job.signal,
  });
  await workspace.closeView();
  place.ignored = (await rememberLeftovers(repo, worktree, outputs)).tops;
  // What setup did to tracked files is undone.
  await (ranInPlace || worktree.pristineAt === null
    ? setFiles(repo, worktree, start)
    : updateRecord(repo, worktree, { state: "idle" }));

  if (job.stopped || !failure) return { failure: job.stopped, problems: [] };
  const reason = setupFailure(options.setup, failure);
  return failure.isCausedByAgent ? { failure: null, problems: [reason.message] } : { failure: reason, problems: [] };
}
