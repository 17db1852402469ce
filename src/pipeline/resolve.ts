import type { TicketPull } from "../contract/ticket.js";
import { mergeTrees } from "../git/history.js";
import { fetchBranch, fetchCommit, online, trackingRef } from "../git/remote.js";
import { distrusted } from "../git/repository.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Job } from "./result.js";

/** A ticket on a pull request has that pull request's base, whatever the run's is, and cannot go round it. */
export async function aimAtPull(job: Job, pull: TicketPull): Promise<void> {
  const { repo, options } = job.run;
  const { number, url, draft, baseBranch, headCommit, whyReadOnly } = pull;
  const commit = await fetchBranch(repo, baseBranch, job.signal);
  if (!commit) throw new Error(`the remote has no branch ${baseBranch}, which is the base of ${url}`);
  await fetchCommit(repo, headCommit, job.signal);
  job.base = { ref: trackingRef(repo, baseBranch), commit };
  job.proposed = headCommit;
  job.result.pullRequest = { number, url, draft };

  const deliver = whyReadOnly ? "report" : options.deliver === "merge" ? "pr" : options.deliver;
  if (deliver === "report" && options.deliver !== "report") {
    job.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
  }
  job.runWith({ deliver, fresh: false }, { base: job.base, baseName: baseBranch, queue: null });
  // Nothing that a stranger wrote may run near the variables, or choose what this machine fetches.
  if (pull.isFork) job.runWith({ setup: undefined }, { passed: {}, repo: distrusted(repo), pools: undefined });
}

/** A base that merges cleanly is left alone, so that the follow-up stays small. */
export async function mergeBaseIfConflicting(workspace: Workspace): Promise<void> {
  const { job, repo } = workspace;
  if (workspace.conflicts.length > 0) return;
  const { conflicts } = await mergeTrees(online(repo), workspace.start, job.base.commit);
  if (conflicts.length > 0) await workspace.mergeIn(job.base.commit);
}
