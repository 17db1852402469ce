// Builds the arguments of `readTicketState` and `decide` from a run's options and one of its tickets.

import type { Warn } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import { originOf } from "../contract/origin.js";
import type { Ticket, TicketPull } from "../contract/ticket.js";
import type { MergeQueue } from "../deliver/queue/merge-queue.js";
import { type Base, branchNameOf, fetchBase } from "../git/base.js";
import { fetchCommit } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import type { Policy } from "../state/decide/plan.js";
import { unstackedPosition } from "../state/read/local-state.js";
import type { PullSource } from "../state/read/pull.js";
import type { StateSources, TicketQuery } from "../state/read/ticket-state.js";
import { type BasePosition, type Standing, ticketKeyOf } from "../state/ticket-state.js";
import type { StackPlace } from "./context.js";
import type { Destination } from "./destination.js";
import { pathInRepository } from "./spec.js";

/** The settings and services from which a run, or `offshoot plan`, decides what to do with its tickets. */
export interface DecisionSources {
  repo: Repo;
  options: Options;
  /** The base, as it was when the run began. */
  base: Base;
  wasShallow: boolean;
  queue: MergeQueue | null;
  github: GitHub | null;
  signal: AbortSignal;
  warn: Warn;
}

/**
 * What it takes to decide about one ticket: `readTicketState` takes `ticket` and `stores`, and `decide` takes `policy`.
 */
export interface DecisionInputs {
  ticket: TicketQuery;
  stores: StateSources;
  policy: Policy;
}

interface TicketToDecide extends Destination {
  ticket: Ticket;
  standing: Standing;
  stackPlace?: StackPlace;
}

export async function decisionInputsFor(toDecide: TicketToDecide, sources: DecisionSources): Promise<DecisionInputs> {
  const { ticket, branch, target, standing, stackPlace } = toDecide;
  const { repo, options, queue, signal, warn } = sources;
  const origin = ticket.github?.pull ? null : originOf(ticket, pathInRepository(repo, ticket.file));
  const key = ticketKeyOf({ ticket, branch, origin });
  const place = await chooseBase(toDecide, sources);

  const stores: StateSources = {
    repo,
    remote: howToReadRemote(toDecide, sources),
    readsInProgress: options.push && target.commits,
    pull: pullSourceFor(toDecide, sources),
    signal,
    warn,
  };
  if (queue && target.movesBase) stores.hasLandedSinceStart = (base) => queue.hasLanded(key, base);

  const policy = {
    ticket: key,
    target,
    push: options.push,
    stacks: options.stack,
    followsBase: stackPlace?.followsBase ?? false,
    needsOutput: Boolean(options.outputSchema),
  };
  return { ticket: { ...key, standing, place, foreignHead: target.foreignHead }, stores, policy };
}

function howToReadRemote(
  { ticket, target }: TicketToDecide,
  { repo, options, wasShallow }: DecisionSources,
): StateSources["remote"] {
  if (!target.commits || !ticket.hasLastingId || repo.remote === null) return "ignore";
  if (options.push || wasShallow) return "fetch";

  // A full clone that will not push makes no request, and relies on what it last fetched.
  return "last-seen";
}

function pullSourceFor({ ticket, target }: TicketToDecide, { github }: DecisionSources): PullSource {
  const pull = ticket.github?.pull;
  if (pull) return { from: "task", pull };
  if (github && target.opensPull && ticket.hasLastingId) return { from: "branch", github };
  return { from: "nowhere" };
}

/**
 * Chooses the commit that the ticket builds on. In order of preference, that is its pull request's base branch, the
 * merge queue's latest commit, the branch of the pull request that it is stacked on, or the run's base.
 */
async function chooseBase({ ticket, stackPlace }: TicketToDecide, sources: DecisionSources): Promise<BasePosition> {
  const { repo, base: runBase, queue, signal } = sources;
  const pull = ticket.github?.pull;
  if (pull) return fetchBaseOfPull(pull, sources);

  if (queue) {
    const latest = await queue.currentBase(signal);
    return { ...unstackedPosition(repo, latest), baseAtStart: runBase.commit };
  }

  const below = stackPlace?.below;
  if (!below) return unstackedPosition(repo, runBase);

  const stack = { below: below.number, root: branchNameOf(repo, runBase) };
  const branchBelow = await fetchBase(repo, below.branch, signal);
  return { ...unstackedPosition(repo, branchBelow), baseAtStart: runBase.commit, stack };
}

/** Fetches a pull request's base and head. Work on a pull request uses that base, whatever the run's base is. */
async function fetchBaseOfPull(pull: TicketPull, { repo, signal }: DecisionSources): Promise<BasePosition> {
  const { baseBranch, headCommit, stack = null, isBelowMerged = false } = pull;
  const base = await fetchBase(repo, baseBranch, signal);
  await fetchCommit(repo, headCommit, signal);

  let baseAtStart: string | null = null;
  if (stack) {
    const root = await fetchBase(repo, stack.root, signal);
    baseAtStart = root.commit;
  }
  return { ...unstackedPosition(repo, base), baseAtStart, stack, isBelowMerged };
}
