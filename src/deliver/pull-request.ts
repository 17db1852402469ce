import { messageOf } from "../contract/errors.js";
import { asText } from "../contract/foreign-text.js";
import type { Reason } from "../contract/result.js";
import { textHash } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { hasInHistory } from "../git/history.js";
import { commitAt, headRef } from "../git/refs.js";
import { checkedRounds } from "../git/trailers.js";
import type { GitHub } from "../github/client.js";
import { GitHubError, isStatus } from "../github/errors.js";
import type { MarkerOf } from "../github/markers.js";
import { ownMarker, pullOfBranch } from "../github/pulls.js";
import { compareUrl, runUrlOf } from "../github/repo-id.js";
import type { Pull } from "../github/schemas.js";
import type { Job } from "../pipeline/result.js";
import { bundleUp } from "../pipeline/unfinished.js";
import { pathInRepository } from "../workspace/mark.js";
import type { Workspace } from "../workspace/workspace.js";
import { upsertPullRequest } from "./upsert-pull.js";

// A title may have 256 characters, of which "Draft: " may need a few.
const LONGEST_TITLE = 240;

function note({ result }: Job, { number, html_url: url, draft = false }: Pull): void {
  result.pullRequest = { number, url, draft };
}

/** Takes account of the pull request that an earlier run opened. A reason means that there is no work to do. */
export async function heedEarlierPull(job: Job, branch: string, remoteTip: string | null): Promise<Reason | null> {
  const { github, repo, options, baseName } = job.run;
  if (!github || options.deliver !== "pr" || !job.ticket.hasLastingId || job.ticket.github?.pull) return null;
  let pull: Pull | undefined;
  try {
    pull = await pullOfBranch(github, branch);
  } catch (error) {
    return { code: "pr-refused", message: `Its pull requests could not be listed. ${messageOf(error)}` };
  }
  if (!pull || options.fresh) return null;
  if (pull.state === "open") {
    note(job, pull);
    job.proposed = pull.head.sha;
    return null;
  }

  const tips = [remoteTip, await commitAt(repo.git, headRef(branch))].flatMap((tip) => tip ?? []);
  const hasItsWork = await Promise.all(tips.map((tip) => hasInHistory(repo.git, tip, pull.head.sha)));
  const hasNewerWork = (await Promise.all(tips.map((tip) => hasInHistory(repo.git, job.base.commit, tip)))).some(
    (isInBase, index) => !isInBase && tips[index] !== pull.head.sha,
  );
  // A squash may have dropped the trailer by which the base's history would tell.
  if (pull.merged_at && !job.ticket.isRequested && !hasNewerWork) {
    note(job, pull);
    const merged = `Its pull request #${pull.number} was merged`;
    return (await hasInHistory(repo.git, job.base.commit, pull.merge_commit_sha ?? pull.head.sha))
      ? { code: "done", message: `${merged}.` }
      : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
  }
  if (hasItsWork.includes(true) && !(pull.merged_at && hasNewerWork)) job.runWith({ fresh: true });
  return null;
}

/** Opens or updates the pull request for a branch that was pushed, and gives how the ticket ends. */
export async function propose(workspace: Workspace, ending: Reason | null): Promise<Reason | null> {
  const { job, branch, start } = workspace;
  const { github, options, baseName } = job.run;
  const isInstead = ending?.code === "base-protected";
  const isWanted = (options.deliver === "pr" || isInstead) && job.ticket.github?.pull?.isOwn !== false;
  const hasNews = start !== job.proposed || (!ending && job.result.pullRequest?.draft);
  if (!github || !isWanted || !job.result.pushed || !hasNews) return ending;

  try {
    const pull = await put(workspace, github, isInstead ? null : ending);
    note(job, pull);
    return isInstead
      ? { ...ending, message: `${ending.message}\nIt is a pull request instead: ${pull.html_url}` }
      : ending;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (isStatus(error, 401) && !job.result.bundle) await bundleUp(workspace, headRef(branch));
    const link = job.result.pullRequest?.url ?? compareUrl(github.repoId, baseName, branch);
    const what = job.result.pullRequest ? "brought up to date" : "opened";
    const message = `The pull request could not be ${what}. ${error.message}\nThe work is on ${branch}: ${link}`;
    if (!ending) return { code: "pr-refused", message };
    job.warn(message);
    return ending;
  }
}

async function put(workspace: Workspace, github: GitHub, unfinished: Reason | null): Promise<Pull> {
  const { job, repo, branch, start } = workspace;
  const { ticket, run } = job;
  job.step("deliver", "pull request");
  // Asked again, since people may have edited, merged or closed it while the agent worked.
  const found = await pullOfBranch(github, branch);
  const open = found?.state === "open" ? found : undefined;
  const earlier = open && ownMarker(github, open);
  if (open && start === job.proposed && !earlier?.heldAsDraft) return open;
  const result = job.preview(unfinished);
  const isHeld = unfinished !== null && !run.options.draft && (!open?.draft || earlier?.heldAsDraft === true);
  const costs = [earlier ? earlier.costUsd : 0, result.costUsd];
  const marker: MarkerOf<"pull"> = {
    kind: "pull",
    ticket: ticket.id,
    text: textHash(ticket),
    file: (await pathInRepository(job)) ?? earlier?.file,
    issue: ticket.github?.issue ?? undefined,
    heldAsDraft: isHeld,
    costUsd: costs.every((cost) => cost !== null) ? Number(costs.reduce((a, b) => a + b).toFixed(6)) : null,
  };
  const rounds = await checkedRounds(repo.git, `${await workspace.fork()}..${start}`, ticket.id);
  if (unfinished && result.summary) rounds.push({ commit: start, summary: result.summary });
  const isReleased = earlier?.heldAsDraft === true && !run.options.draft;
  const text = { marker, rounds, checks: result.checks, unfinished: result.reason, runUrl: runUrlOf(repo.host.env) };
  const { pullBody } = await import("../report/pull-body.js");
  return upsertPullRequest(github, open, {
    head: branch,
    base: run.baseName,
    title: clipped(asText(oneLine(result.title)), LONGEST_TITLE),
    // Whether it is a draft is otherwise for people to say.
    draft: unfinished || (run.options.draft && !open) ? true : isReleased ? false : null,
    body: (facts) => pullBody({ ...text, ...facts }),
    warn: (message) => job.warn(message),
  });
}
