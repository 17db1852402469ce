// Builds the arguments of `readTicketState` and `decide` from a run's options and one of its tickets.

import type { Warn } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import { originOf } from "../contract/origin.js";
import { type Ticket, type TicketPull, textVersionOf, ticketBranchName } from "../contract/ticket.js";
import type { MergeQueue } from "../deliver/queue/merge-queue.js";
import { type Base, branchNameOf, fetchBase } from "../git/base.js";
import { headRef, listRefs } from "../git/refs/refs.js";
import { fetchCommit, trackingRef } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connectIfPossible } from "../github/connect.js";
import type { Policy } from "../state/decide/plan.js";
import { unstackedPosition } from "../state/read/local-state.js";
import type { OtherPullsSource } from "../state/read/open-pulls.js";
import type { PullSource } from "../state/read/pull.js";
import type { StepSource } from "../state/read/steps.js";
import type { StopRecordPlace } from "../state/read/stop-record.js";
import type { StateSources, TicketQuery } from "../state/read/ticket-state.js";
import { type BasePosition, type Standing, type TicketKey, ticketKeyOf } from "../state/ticket-state.js";
import type { StackPlace } from "./context.js";
import type { Destination } from "./destination.js";
import { adviceFor } from "./people/advice.js";
import { readDiscussion } from "./people/discussion.js";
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
  const { ticket, branch, target, standing } = toDecide;
  const { repo, options, queue, github, signal, warn } = sources;
  const origin = ticket.github?.pull ? null : originOf(ticket, pathInRepository(repo, ticket.file));
  const key = ticketKeyOf({ ticket, branch, origin });
  const place = await chooseBase(toDecide, sources);

  const stores: StateSources = {
    repo,
    remote: howToReadRemote(toDecide, sources),
    readsInProgress: options.push && target.commits,
    pull: await pullSourceFor(toDecide, sources),
    stopRecord: stopRecordPlaceFor(toDecide, sources),
    otherPulls: otherPullsSourceFor(toDecide, sources),
    steps: stepSourceFor(toDecide, sources),
    signal,
    warn,
  };
  if (queue && target.movesBase) stores.hasLandedSinceStart = (base) => queue.hasLanded(key, base);
  if (github) stores.readPullComments = (number) => readDiscussion(github, number);

  const policy = policyFor(key, toDecide, sources);
  return { ticket: { ...key, standing, place, foreignHead: target.foreignHead }, stores, policy };
}

function policyFor(key: TicketKey, toDecide: TicketToDecide, { repo, options }: DecisionSources): Policy {
  const { ticket, target, stackPlace } = toDecide;
  const issue = ticket.github?.issue;
  return {
    ticket: key,
    target,
    push: options.push,
    stacks: options.stack,
    followsBase: stackPlace?.followsBase ?? false,
    needsOutput: Boolean(options.outputSchema),
    repairs: options.repairs,
    maxOpen: options.maxOpen,
    declinedBelow: stackPlace?.declinedBelow ?? null,
    step: ticket.step,
    isPrompted: ticket.github?.pull?.isPrompted,
    text: {
      version: textVersionOf(ticket),
      issueDigest: issue?.digest ?? null,
      reopened: issue?.reopened ?? 0,
      feedback: ticket.feedback?.length ?? 0,
      unapprovedBy: ticket.unapprovedBy ?? [],
      hasUnapprovedEdit: ticket.hasUnapprovedEdit ?? false,
    },
    advice: adviceFor(ticket, repo),
  };
}

function stepSourceFor({ ticket, target }: TicketToDecide, { options }: DecisionSources): StepSource | undefined {
  const { step } = ticket;
  const pull = ticket.github?.pull;
  if (!step || step.cause === "person" || !pull || !target.commits) return undefined;
  return { step, pull: pull.number, head: pull.headCommit, branchPrefix: options.branchPrefix };
}

function stopRecordPlaceFor(
  { ticket, target }: TicketToDecide,
  { options, github }: DecisionSources,
): StopRecordPlace | undefined {
  const { issue, pull } = ticket.github ?? {};
  const mayBeInBacklog = pull ? pull.isOwn && target.commits : Boolean(ticket.file ?? issue);
  if (!mayBeInBacklog) return undefined;

  const ticketBranch = ticketBranchName(ticket.id, options.branchPrefix);
  const branch = target.commits ? ticketBranch : `${ticketBranch}-report`;
  const isPushed = options.push && target.commits;
  if (isPushed || !issue || !github || !options.comment) return { branch, isPushed, issue: null };
  return { branch, isPushed, issue: { github, number: issue.number, ticket: ticket.id } };
}

function otherPullsSourceFor(
  { ticket, target }: TicketToDecide,
  { options, github }: DecisionSources,
): OtherPullsSource | undefined {
  if (!github || !target.commits || ticket.github?.pull) return undefined;

  const issue = ticket.github?.issue?.number;
  const isLimited = target.opensPull && options.maxOpen > 0;
  if (issue === undefined && !isLimited) return undefined;
  return { github, issue };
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

async function pullSourceFor(
  { ticket, target, branch }: TicketToDecide,
  sources: DecisionSources,
): Promise<PullSource> {
  const pull = ticket.github?.pull;
  if (pull) return { from: "task", pull };
  if (!ticket.hasLastingId) return { from: "nowhere" };
  if (sources.github && target.opensPull) return { from: "branch", github: sources.github, purpose: "deliver" };
  if (!target.movesBase) return { from: "nowhere" };

  // Work whose pull request was closed must not land, even in a run that otherwise has no use for GitHub.
  const { repo, signal } = sources;
  let { github } = sources;
  if (!github) {
    const refs = await listRefs(repo.git, headRef(branch), trackingRef(repo, branch));
    if (refs.size > 0) github = await connectIfPossible(repo, signal);
  }
  return github ? { from: "branch", github, purpose: "land" } : { from: "nowhere" };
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
