// From a run's options and one of its tickets, the arguments of `readTicketState` and `decide`.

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
import { placeOn } from "../state/read/local-state.js";
import type { PullSource } from "../state/read/pull.js";
import type { Stores, TicketQuery } from "../state/read/ticket-state.js";
import { keyOf, type Place, type Standing } from "../state/ticket-state.js";
import type { StackPlace } from "./context.js";
import type { Destination } from "./destination.js";
import { pathInRepository } from "./spec.js";

/** What a run, or a plan for one, has to go by. */
export interface Sources {
  repo: Repo;
  options: Options;
  /** As it was when the run began. */
  base: Base;
  wasShallow: boolean;
  queue: MergeQueue | null;
  github: GitHub | null;
  signal: AbortSignal;
  warn: Warn;
}

export interface Question {
  ticket: TicketQuery;
  stores: Stores;
  policy: Policy;
}

interface Asked extends Destination {
  ticket: Ticket;
  standing: Standing;
  stackPlace?: StackPlace;
}

export async function questionAbout(asked: Asked, sources: Sources): Promise<Question> {
  const { ticket, branch, target, standing, stackPlace } = asked;
  const { repo, options, queue, signal, warn } = sources;
  const origin = ticket.github?.pull ? null : originOf(ticket, pathInRepository(repo, ticket.file));
  const key = keyOf({ ticket, branch, origin });
  const place = await placeOf(asked, sources);

  const stores: Stores = {
    repo,
    remote: remoteFor(asked, sources),
    readsInProgress: options.push && target.commits,
    pull: pullSourceFor(asked, sources),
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

function remoteFor({ ticket, target }: Asked, { repo, options, wasShallow }: Sources): Stores["remote"] {
  if (!target.commits || !ticket.hasLastingId || repo.remote === null) return "ignore";
  // An ordinary clone that is not to push goes by what it last fetched.
  return options.push || wasShallow ? "fetch" : "last-seen";
}

function pullSourceFor({ ticket, target }: Asked, { github }: Sources): PullSource {
  const pull = ticket.github?.pull;
  if (pull) return { from: "task", pull };
  return github && target.opensPull && ticket.hasLastingId ? { from: "branch", github } : { from: "nowhere" };
}

async function placeOf({ ticket, stackPlace }: Asked, sources: Sources): Promise<Place> {
  const { repo, base: atStart, queue, signal } = sources;
  const pull = ticket.github?.pull;
  if (pull) return placeOfPull(pull, sources);
  if (queue) return { ...placeOn(repo, await queue.currentBase(signal)), baseAtStart: atStart.commit };

  const below = stackPlace?.below;
  if (!below) return placeOn(repo, atStart);
  const stack = { below: below.number, root: branchNameOf(repo, atStart) };
  return { ...placeOn(repo, await fetchBase(repo, below.branch, signal)), baseAtStart: atStart.commit, stack };
}

/** A pull request's base counts, whatever the run's is. This also fetches its head. */
async function placeOfPull(pull: TicketPull, { repo, signal }: Sources): Promise<Place> {
  const { baseBranch, headCommit, stack = null, isBelowMerged = false } = pull;
  const base = await fetchBase(repo, baseBranch, signal);
  await fetchCommit(repo, headCommit, signal);
  const root = stack ? await fetchBase(repo, stack.root, signal) : null;
  return { ...placeOn(repo, base), baseAtStart: root?.commit ?? null, stack, isBelowMerged };
}
