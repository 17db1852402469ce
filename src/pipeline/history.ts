import type { History } from "../brief/brief.js";
import { messageOf } from "../contract/errors.js";
import { textHash } from "../contract/ticket.js";
import { archived, commitAt } from "../git/refs.js";
import { fetchBranch, remoteOf, trackingRef } from "../git/remote.js";
import { BY_OFFSHOOT, readTrailers } from "../git/trailers.js";
import { changedPaths } from "../git/trees.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Job } from "./result.js";

// What git remembers of earlier runs of a ticket.

/** The tip of the ticket's branch on the remote. An ordinary clone that is not to push goes by what it last fetched. */
export async function remoteTipOf(job: Job, branch: string): Promise<string | null> {
  const { repo, options, wasShallow } = job.run;
  if (!job.ticket.hasLastingId || !remoteOf(repo)) return null;
  if (options.push || wasShallow) {
    try {
      return await fetchBranch(repo, branch, job.signal);
    } catch (error) {
      job.warn(`The remote could not be asked for earlier work: ${messageOf(error)}`);
    }
  }
  return commitAt(repo.git, trackingRef(repo, branch));
}

export async function historyOf(workspace: Workspace, problems: readonly string[]): Promise<History> {
  const { repo, start, branch, job } = workspace;
  const fork = await workspace.fork();
  const held = job.run.options.fresh ? [] : [...(await archived(repo.git, "held", branch)).values()];
  const hasNone = job.run.options.deliver === "report" || (fork === start && held.length === 0);
  if (hasNone) return { changedFiles: [], lastStop: null, hasTextChanged: false, problems };

  const newest = await repo.git.run(["rev-list", "-1", "--date-order", BY_OFFSHOOT, start, ...held, `^${fork}`, "--"]);
  const last = newest ? await readTrailers(repo.git, newest) : null;
  const note = held.includes(newest) ? "\nThat work was set aside, and is not in the worktree." : "";
  return {
    changedFiles: await changedPaths(repo.git, fork, start),
    lastStop: last?.trailers?.kind === "checkpoint" ? `${last.trailers.stopped}: ${last.body}${note}` : null,
    hasTextChanged: last?.trailers?.kind === "checked" && last.trailers.textHash !== textHash(job.ticket),
    problems,
  };
}
