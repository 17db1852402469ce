import { randomBytes } from "node:crypto";
import { relative, sep } from "node:path";
import { type Catalog, selectRoleFor } from "../brief/catalog.js";
import { messageOf } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import { isSameTicket, originOf } from "../contract/origin.js";
import type { Reason } from "../contract/result.js";
import { branchOf, type Ticket, type TicketPull } from "../contract/ticket.js";
import { SPEC_VERSION, type TicketSpec } from "../contract/ticket-spec.js";
import { pullRequestOf } from "../deliver/pull-request.js";
import { type Base, branchNameOf } from "../git/base.js";
import { identityOf, nameAndEmail } from "../git/commit.js";
import { hasInHistory } from "../git/history/history.js";
import { revertsIn } from "../git/history/reverts.js";
import { commitAt, headRef, keptRefOf } from "../git/refs/refs.js";
import { fetchBranch, fetchCommit, trackingRef } from "../git/remote/remote.js";
import { wipOf } from "../git/remote/wip.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { ownMarker, pullOfBranch } from "../github/pulls.js";
import type { Pull } from "../github/schemas.js";
import type { Reporter } from "../report/reporter.js";
import { isWithin } from "../system/files.js";
import { inProject } from "../workspace/project-folder.js";
import type { RunContext } from "./context.js";
import type { Outcome } from "./result.js";

/** There is nothing to do for the ticket, or it cannot begin. */
type Skip = Pick<Outcome, "reason" | "pullRequest">;

type Destination = Pick<TicketSpec, "delivery" | "branch">;

/** The ticket's way of delivery and its branch. It asks nobody, so that the branch can be claimed first. */
export function destinationOf(ticket: Ticket, options: Options, catalog: Catalog): Destination {
  const pull = ticket.github?.pull;
  const branch = branchOf(ticket.id, options.branchPrefix);
  // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
  if (options.deliver === "report" || pull?.whyReadOnly || selectRoleFor(catalog, ticket).isReadOnly)
    return { delivery: "report", branch: `${branch}-report-${randomBytes(3).toString("hex")}` };
  // A ticket on a pull request cannot go round it.
  return { delivery: pull && options.deliver === "merge" ? "pr" : options.deliver, branch };
}

/** Settles all that differs for a ticket. The caller holds the branch's claim. */
export async function resolveTicket(
  ticket: Ticket,
  { delivery, branch }: Destination,
  run: RunContext,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<TicketSpec | Skip> {
  const { repo, options } = run.runtime;
  const pull = ticket.github?.pull;
  const queue = pull ? null : run.queue;
  const base = pull ? await fetchPull(repo, pull, signal) : ((await queue?.currentBase(signal)) ?? run.base);
  const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);
  const origin = pull ? null : originOf(ticket, path);
  if (delivery === "merge" && (await queue?.hasLanded({ id: ticket.id, origin }, base)))
    return { reason: { code: "done", message: "Another run has landed this ticket meanwhile." } };
  if (pull?.whyReadOnly && options.deliver !== "report")
    reporter.warn(`The pull request ${pull.whyReadOnly}, so it gets a report and no commit.`);

  const inCheckout = run.runtime.hostFiles
    .filter((file) => !isWithin(repo.commonDir, file.path))
    .flatMap((file) => pathInRepository(repo, file.path) ?? []);
  const projectSettings = repo.projectFolder
    ? [".claude", ".mcp.json"].map((name) => `${repo.projectFolder}/${name}`)
    : [];
  const mayHaveBranch = delivery !== "report" && ticket.hasLastingId && repo.remote !== null;
  const spec: TicketSpec = {
    version: SPEC_VERSION,
    runId: run.id,
    ticket,
    path,
    origin,
    revertedBy: (!pull && run.landed.revertOf(ticket.id, origin)) || null,
    branch,
    remoteTip: mayHaveBranch ? await remoteTipOf(repo, branch, options.push || run.wasShallow, reporter, signal) : null,
    pullRequest: pull ? { number: pull.number, url: pull.url, draft: pull.draft } : null,
    pullHead: pull?.headCommit ?? null,
    base,
    baseName: branchNameOf(repo, base),
    baseAtStart: queue ? run.base.commit : null,
    delivery,
    push: options.push,
    draft: options.draft,
    keep: options.keep,
    fresh: options.fresh && !pull,
    mark: options.mark ?? null,
    subject: options.subject,
    signOff: options.signOff ? nameAndEmail(run.signing?.author ?? identityOf(repo, "committer")) : null,
    signing: run.signing,
    labels: options.prLabels,
    reviewers: options.prReviewers,
    autoMerge: options.autoMerge,
    stack: null,
    mergedBelow: null,
    scopes: [options.scope, ticket.scope],
    protect: [...new Set(inCheckout), ...projectSettings, ...options.protect],
    otherTickets: run.ticketFiles.filter((other) => other !== path),
    verify: [...new Set([...(options.verify ? [options.verify] : []), ...ticket.verify])].map((each) =>
      inProject(repo, each),
    ),
    tests: options.tests,
    testProof: ticket.testProof ?? options.testProof,
    reviewer: options.reviewer ?? null,
    isTrusted: !pull?.isFork,
  };
  const mayHavePull = delivery === "pr" && ticket.hasLastingId && !pull;
  const resolved = run.github && mayHavePull ? await withEarlierPull(spec, repo, run.github) : spec;
  if ("reason" in resolved) return resolved;
  if (resolved.revertedBy)
    reporter.warn(
      `This ticket landed once, and ${resolved.revertedBy.slice(0, 12)} reverted it, so it is done again. Close it to stop that.`,
    );
  return frozen(structuredClone(resolved));
}

export function pathInRepository(repo: Repo, file: string | undefined): string | null {
  return file && isWithin(repo.path, file) ? relative(repo.path, file).replaceAll(sep, "/") : null;
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Fetches a pull request's head, and gives its base, which counts whatever the run's is. */
async function fetchPull(repo: Repo, { url, baseBranch, headCommit }: TicketPull, signal: AbortSignal): Promise<Base> {
  const commit = await fetchBranch(repo, baseBranch, signal);
  if (!commit) throw new Error(`the remote has no branch ${baseBranch}, which is the base of ${url}`);
  await fetchCommit(repo, headCommit, signal);
  return { ref: trackingRef(repo, baseBranch), commit };
}

/** An ordinary clone that is not to push goes by what it last fetched. */
async function remoteTipOf(
  repo: Repo,
  branch: string,
  fetches: boolean,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<string | null> {
  try {
    if (fetches) return await fetchBranch(repo, branch, signal);
  } catch (error) {
    reporter.warn(`The remote could not be asked for earlier work: ${messageOf(error)}`);
  }
  return commitAt(repo.git, trackingRef(repo, branch));
}

/** Takes account of the pull request that an earlier run opened. */
async function withEarlierPull(spec: TicketSpec, { git }: Repo, github: GitHub): Promise<TicketSpec | Skip> {
  const { branch, base, baseName, ticket } = spec;
  let pull: Pull | undefined;
  try {
    pull = await pullOfBranch(github, branch);
  } catch (error) {
    return {
      reason: {
        code: "pr-refused",
        message: `The pull requests of ${branch} could not be listed. ${messageOf(error)}`,
      },
    };
  }
  if (!pull || spec.fresh) return spec;
  const [pullRequest, head] = [pullRequestOf(pull), pull.head.sha];
  if (!isSameTicket(ownMarker(github, pull)?.origin, spec.origin)) {
    const message = `${pull.html_url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`;
    return pull.state === "open" ? { reason: { code: "bad-ticket", message } } : spec;
  }
  if (pull.state === "open") return { ...spec, pullRequest, pullHead: head };
  const revertedBy =
    pull.merged_at && (spec.revertedBy ?? (await revertsIn(git, base.commit)).get(pull.merge_commit_sha ?? head));
  if (revertedBy) return { ...spec, revertedBy };

  const localTip = await commitAt(git, headRef(branch));
  let hasItsWork = localTip !== null && (await hasInHistory(git, localTip, head));
  // What a run set aside before it vanished needs no second fresh start.
  for (const tip of [spec.remoteTip, spec.push ? await wipOf(git, branch) : null].filter((each) => each !== null))
    hasItsWork ||= (await hasInHistory(git, tip, head)) && !(await keptRefOf(git, branch, tip));
  let hasNewerWork = false;
  for (const tip of [spec.remoteTip, localTip].filter((each) => each !== null))
    hasNewerWork ||= tip !== head && !(await hasInHistory(git, base.commit, tip));
  // A squash may have dropped the trailer by which the base's history would tell.
  if (pull.merged_at && !ticket.isRequested && !hasNewerWork) {
    const merged = `Its pull request #${pull.number} was merged`;
    const reason: Reason = (await hasInHistory(git, base.commit, pull.merge_commit_sha ?? head))
      ? { code: "done", message: `${merged}.` }
      : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
    return { reason, pullRequest };
  }
  return { ...spec, fresh: hasItsWork && !(pull.merged_at && hasNewerWork) };
}
