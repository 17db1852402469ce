// Finds the pull request or the branch that a `workflow_run` or `check_suite` event is about.

import type { Options } from "../contract/options/options.js";
import { deliveryRules } from "../contract/target.js";
import { fetchBranch, remoteRefs } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { failingChecks } from "../github/ci/failing-checks.js";
import type { GitHub } from "../github/client.js";
import { isThisRepo } from "../github/current-name.js";
import { isFromFork, listOpenPulls } from "../github/pulls/pulls.js";
import type { Pull } from "../github/schemas.js";
import type { CiRun, Topic } from "../tickets/about/topic.js";
import type { CiPayload } from "./event.js";

/** An event for which the step does nothing, with the reason. */
export interface Ignored {
  kind: "ignored";
  why: string;
}

interface Sources {
  github: GitHub;
  repo: Repo;
  options: Options;
  signal: AbortSignal;
}

const MERGE_QUEUE_PREFIX = "gh-readonly-queue/";

export async function topicOfCiRun(payload: CiPayload, sources: Sources): Promise<Topic | Ignored> {
  const { head_sha: commit, head_branch: branch = null, conclusion = null } = payload;
  const run: CiRun = { commit, branch, conclusion, suite: payload.check_suite_id ?? payload.id };
  if (await wasOnlyCancelled(run, sources)) return ignored("That run was cancelled, and none of its jobs failed.");

  const isFork = await isRunOfFork(payload, sources.github);

  // The payload's own list is empty for a fork, and may have other repositories' pull requests.
  const open = await listOpenPulls(sources.github);
  const candidates = open.filter((pull) => isPullOfRun(pull, payload, isFork));
  const current = candidates.filter(({ head }) => head.sha === commit);

  // One branch may have pull requests into several bases. One into the default branch is preferred, then the oldest.
  const pull = current.find(({ base }) => base.ref === base.repo?.default_branch) ?? current[0];
  if (pull) return { kind: "pull", number: pull.number, run };
  if (candidates[0]) return outOfDate(run, `#${candidates[0].number}`);

  if (isFork || !branch) return { kind: "run", run, isFork: true };
  if (payload.event?.startsWith("pull_request")) return ignored("The pull request of that run is no longer open.");
  return topicOfBranch(run, branch, sources);
}

/**
 * GitHub calls a run `cancelled` both if a job ran out of time and if a person or a newer run stopped it. Only the
 * first leaves something to fix. If the jobs cannot be read, the run is not taken for one of the second kind.
 */
async function wasOnlyCancelled({ conclusion, commit, suite }: CiRun, { github, options }: Sources): Promise<boolean> {
  if (conclusion !== "cancelled" || !deliveryRules(options).commits) return false;

  const problems: string[] = [];
  const failing = await failingChecks(github, commit, (problem) => problems.push(problem), suite);
  return failing.length === 0 && problems.length === 0;
}

/** A check suite names no repository, but has no branch if its commit is from a fork. */
async function isRunOfFork({ head_repository: repository, head_branch }: CiPayload, github: GitHub): Promise<boolean> {
  if (repository === undefined) return !head_branch;
  if (repository === null) return true;

  const isOurs = await isThisRepo(github, repository.full_name);
  return !isOurs;
}

function isPullOfRun(pull: Pull, payload: CiPayload, isFork: boolean): boolean {
  const { head, base } = pull;
  if (isFromFork(pull) !== isFork) return false;
  if (isFork && !payload.head_repository) return head.sha === payload.head_sha;
  if (head.ref !== payload.head_branch) return false;
  if (isFork) return head.repo?.full_name === payload.head_repository?.full_name;

  // A red default branch is to be fixed as a branch, even if a pull request goes from it into a release branch.
  return head.ref !== base.repo?.default_branch || payload.event === "pull_request";
}

async function topicOfBranch(run: CiRun, branch: string, { repo, options, signal }: Sources): Promise<Topic | Ignored> {
  if (branch.startsWith(MERGE_QUEUE_PREFIX))
    return ignored("That run is of GitHub's merge queue, and not of a branch.");
  if (branch.startsWith(options.branchPrefix)) {
    return ignored(`That run is of Offshoot's own branch ${branch}, which has no open pull request.`);
  }

  const tip = await fetchBranch(repo, branch, signal);
  if (tip === run.commit) return { kind: "branch", branch, run };
  if (tip) return outOfDate(run, branch);

  const tags = await remoteRefs(repo, `refs/tags/${branch}`, signal);
  if (tags.size > 0) return { kind: "run", run, isFork: false };
  return ignored(`The branch of that run, ${branch}, has been deleted.`);
}

function outOfDate({ commit }: CiRun, name: string): Ignored {
  return ignored(`That run is out of date: ${commit.slice(0, 12)} is no longer the head of ${name}.`);
}

export function ignored(why: string): Ignored {
  return { kind: "ignored", why };
}
