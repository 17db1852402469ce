import { randomBytes } from "node:crypto";
import { type Catalog, selectRoleFor } from "../brief/catalog.js";
import { messageOf } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import { branchOf, type Ticket, type TicketPull } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { branchNameOf, fetchBase } from "../git/base.js";
import { isAncestor } from "../git/history/history.js";
import { archivePrefix, commitAt } from "../git/refs/refs.js";
import { fetchBranch, fetchCommit, trackingRef } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { getPull } from "../github/pulls/pulls.js";
import type { Reporter } from "../report/reporter.js";
import { readRecord } from "../worktree/record.js";
import type { PullBelow, RunContext, TicketInputs } from "./context.js";
import { aimAt, type Skip, withEarlierPull } from "./earlier-pull.js";
import { type Destination, type Start, specFromOptions, withEarlierRound } from "./spec.js";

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
  { delivery, branch, place }: Destination & Pick<TicketInputs, "place">,
  run: RunContext,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<TicketSpec | Skip> {
  const { repo, options } = run.runtime;
  const pull = ticket.github?.pull;
  const start = await (pull ? startOfPull(repo, pull, signal) : startOf(run, place?.below ?? null, signal));
  const fromOptions = specFromOptions(ticket, { ...start, delivery, branch }, run);
  const { base, origin } = fromOptions;
  if (delivery === "merge" && (await run.queue?.hasLanded({ id: ticket.id, origin }, base)))
    return { reason: { code: "done", message: "Another run has landed this ticket meanwhile." } };
  if (pull?.repair === "base" && (await isAncestor(repo.git, base.commit, pull.headCommit)))
    return { reason: { code: "done", message: "Its pull request is up to date." } };
  if (pull?.whyReadOnly && options.deliver !== "report")
    reporter.warn(`The pull request ${pull.whyReadOnly}, so it gets a report and no commit.`);

  const mayHaveBranch = delivery !== "report" && ticket.hasLastingId && repo.remote !== null;
  const lookup = { branch, fetches: options.push || run.wasShallow, isPull: Boolean(pull) };
  const spec: TicketSpec = {
    ...withEarlierRound(fromOptions, (await readRecord(repo, branch))?.spec, (message) => reporter.warn(message)),
    revertedBy: (!pull && run.landed.revertOf(ticket.id, origin)) || null,
    remoteTip: mayHaveBranch ? await remoteTipOf(repo, lookup, reporter, signal) : null,
    followsBase: place?.followsBase ?? false,
  };
  const isMisdirected = pull?.needsRetarget && delivery !== "report";
  const skip =
    run.github && isMisdirected && (await aimAt(run.github, await getPull(run.github, pull.number), pull.baseBranch));
  if (skip) return skip;
  const mayHavePull = delivery === "pr" && ticket.hasLastingId && !pull;
  const resolved = run.github && mayHavePull ? await withEarlierPull(spec, repo, run.github, signal) : spec;
  if ("reason" in resolved) return resolved;
  if (resolved.revertedBy)
    reporter.warn(
      `This ticket landed once, and ${resolved.revertedBy.slice(0, 12)} reverted it, so it is done again. Close it to stop that.`,
    );
  return frozen(structuredClone(resolved));
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

async function startOf(
  { runtime, base, queue }: RunContext,
  below: PullBelow | null,
  signal: AbortSignal,
): Promise<Start> {
  if (queue) return { base: await queue.currentBase(signal), baseAtStart: base.commit, stack: null };
  if (!below) return { base, baseAtStart: null, stack: null };
  const stack = { below: below.number, root: branchNameOf(runtime.repo, base) };
  return { base: await fetchBase(runtime.repo, below.branch, signal), baseAtStart: base.commit, stack };
}

/** A pull request's base counts, whatever the run's is. This also fetches its head. */
async function startOfPull(repo: Repo, pull: TicketPull, signal: AbortSignal): Promise<Start> {
  const { baseBranch, headCommit, stack = null } = pull;
  const base = await fetchBase(repo, baseBranch, signal);
  await fetchCommit(repo, headCommit, signal);
  return { base, baseAtStart: stack && (await fetchBase(repo, stack.root, signal)).commit, stack };
}

/** An ordinary clone that is not to push goes by what it last fetched. */
async function remoteTipOf(
  repo: Repo,
  { branch, fetches, isPull }: { branch: string; fetches: boolean; isPull: boolean },
  reporter: Reporter,
  signal: AbortSignal,
): Promise<string | null> {
  // These say whether another clone has discarded the branch's work. A task on a pull request is about that work anyway.
  const keptRefs = isPull ? [] : [archivePrefix("kept", branch, "*")];
  try {
    if (fetches) return await fetchBranch(repo, branch, signal, keptRefs);
  } catch (error) {
    reporter.warn(`The remote could not be asked for earlier work: ${messageOf(error)}`);
  }
  return commitAt(repo.git, trackingRef(repo, branch));
}
