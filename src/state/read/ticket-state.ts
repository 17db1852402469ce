import { messageOf, type Warn } from "../../contract/errors.js";
import type { Base } from "../../git/base.js";
import { commitAt } from "../../git/refs/refs.js";
import { fetchBranch, trackingRef } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { GitHubError } from "../../github/errors.js";
import { setAsidePattern } from "../store/kept-work.js";
import { readRecord } from "../store/record.js";
import { savedTicketIn } from "../store/saved-ticket.js";
import {
  type BasePosition,
  NO_OTHER_PULLS,
  type PullComments,
  type Standing,
  type TicketKey,
  type TicketState,
} from "../ticket-state.js";
import { type OtherPullsSource, readOtherPulls } from "./open-pulls.js";
import { type PullSource, readTicketPull } from "./pull.js";
import { readStepHistory, type StepSource } from "./steps.js";
import { readStopRecord, type StopRecordPlace } from "./stop-record.js";
import { readTips } from "./tips.js";

export interface TicketQuery extends TicketKey {
  standing: Standing;
  /** The base on which the caller would build the work. An open pull request in a stack can override it. */
  place: BasePosition;
  /** The head commit of the person's pull request that the ticket works on, if it works on one. */
  foreignHead: string | null;
}

/** The sources from which a ticket's state is read. */
export interface StateSources {
  repo: Repo;
  /**
   * `fetch` asks the remote for the ticket's branch and its stack's base. `last-seen` uses what this clone last
   * fetched, and `ignore` leaves the remote's branch out.
   */
  remote: "fetch" | "last-seen" | "ignore";
  /** Whether to include a checkpoint that was pushed during an earlier run. The caller must have fetched it. */
  readsInProgress: boolean;
  pull: PullSource;
  /** Missing for a ticket that no backlog can contain, such as a prompt, which needs no stop record. */
  stopRecord?: StopRecordPlace;
  /** Set if a person's pull request for the ticket's issue, or the number of Offshoot's open ones, matters. */
  otherPulls?: OtherPullsSource;
  steps?: StepSource;
  readPullComments?(number: number): Promise<PullComments>;
  /** The caller provides this if other runs may land the ticket while this run is going on. */
  hasLandedSinceStart?(base: Base): Promise<boolean>;
  signal: AbortSignal;
  warn: Warn;
}

/** Reads everything that is stored about a ticket. It does not lock the ticket, and writes only what a fetch writes. */
export async function readTicketState(ticket: TicketQuery, stores: StateSources): Promise<TicketState> {
  const { repo } = stores;
  const hasLandedMeanwhile = (await stores.hasLandedSinceStart?.(ticket.place.base)) ?? false;
  const record = await readRecord(repo, ticket.branch);
  const remoteTip = await readRemoteTip(ticket, stores);
  const { pull, place } = await readTicketPull(ticket, stores, remoteTip);
  const decisions = await readDecisions(ticket, stores, pull);

  const state = { standing: ticket.standing, hasLandedMeanwhile, place, saved: savedTicketIn(record), ...decisions };
  const tips = await readTips(ticket, stores, { ...state, remoteTip });
  const whole = await withPullComments({ ...state, tips, pullComments: null }, stores);
  if (!stores.steps) return whole;
  return { ...whole, steps: await readStepHistory(repo.git, stores.steps) };
}

/** Reads how the ticket's last runs ended, and which other pull requests are open. */
async function readDecisions(
  ticket: TicketQuery,
  stores: StateSources,
  pull: TicketState["pull"],
): Promise<Pick<TicketState, "pull" | "stop" | "otherPulls">> {
  const { repo, stopRecord, warn } = stores;
  const nothing = { pull, stop: null, otherPulls: NO_OTHER_PULLS };
  if (pull?.status === "unreadable") return nothing;

  try {
    const stop = stopRecord ? await readStopRecord(repo.git, stopRecord, ticket.origin) : null;
    if (!stores.otherPulls) return { ...nothing, stop };
    return { pull, stop, otherPulls: await readOtherPulls(stores.otherPulls, ticket.branch, warn) };
  } catch (error) {
    return { ...nothing, pull: asUnreadablePull(error) };
  }
}

/** Adds what people have said on the open pull request, if the ticket may be waiting for an answer there. */
async function withPullComments(state: TicketState, { readPullComments }: StateSources): Promise<TicketState> {
  const { pull } = state;
  if (pull?.status !== "open" || pull.isTask || !readPullComments || !mayBeWaiting(state)) return state;

  try {
    return { ...state, pullComments: await readPullComments(pull.number) };
  } catch (error) {
    return { ...state, pull: asUnreadablePull(error) };
  }
}

/** A ticket that has no stop record may still have a question in its last checkpoint. */
function mayBeWaiting({ stop, tips }: TicketState): boolean {
  if (stop) return stop.last !== null;

  const endings = [tips.local, tips.remote].map((tip) => tip?.history.atTip);
  return endings.some((ending) => ending?.kind === "unfinished" && ending.code === "needs-input");
}

function asUnreadablePull(error: unknown): TicketState["pull"] {
  if (!(error instanceof GitHubError)) throw error;
  return { status: "unreadable", cause: error.message };
}

/** Reads the ticket's branches again after a commit in this clone. Neither the remote nor GitHub is asked again. */
export async function withCurrentTips(
  state: TicketState,
  ticket: TicketQuery,
  stores: StateSources,
): Promise<TicketState> {
  const remoteTip = state.tips.remote?.commit ?? null;
  return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}

async function readRemoteTip({ branch }: TicketKey, stores: StateSources): Promise<string | null> {
  const { repo, remote, pull, signal, warn } = stores;
  if (remote === "ignore") return null;

  if (remote === "fetch") {
    // The refs of set-aside work are fetched too, to learn whether another clone has discarded this branch. A run that
    // was asked for on a pull request skips them, since it continues that pull request's work regardless.
    const otherRefs = pull.from === "task" ? [] : [setAsidePattern(branch)];
    try {
      return await fetchBranch(repo, branch, signal, otherRefs);
    } catch (error) {
      warn(
        `The remote could not be asked for earlier work on ${branch}, so this run uses what was last fetched: ${messageOf(error)}`,
      );
    }
  }
  return commitAt(repo.git, trackingRef(repo, branch));
}
