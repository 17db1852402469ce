// Looks for a ticket's work in this clone, then on the base, and last on the remote.

import { messageOf, UsageError } from "../../../contract/errors.js";
import type { TicketResult } from "../../../contract/result.js";
import { ticketBranchName } from "../../../contract/ticket.js";
import type { Base } from "../../../git/base.js";
import { commitAt, headRef } from "../../../git/refs/refs.js";
import { fetchCommits, remoteRefs, trackingRef } from "../../../git/remote/remote.js";
import type { Repo } from "../../../git/repository.js";
import { hasLaterWork } from "../../../state/read/commits.js";
import { newestOf } from "../../../state/read/own-change.js";
import { readDiscarded } from "../../../state/store/discarded.js";
import { listSetAside } from "../../../state/store/kept-work.js";
import { runsDirOf } from "../../../system/state-folders.js";
import { type Caller, createWarner } from "../../caller.js";
import type { Project } from "../../project.js";
import { explainMissingTicket, openTickets, ticketWithId } from "../open-tickets.js";
import { findLastRunOf, resultIn } from "../past-runs.js";
import type { SteerRequest } from "../reopen.js";
import { changeOfOpenTicket } from "./open-ticket.js";
import { basesOf, findLanding, forkOf, type KnownTicket, landedChange, type OwnChange } from "./own-change.js";

const REMOTE_LIMIT_MS = 60_000;

/** Throws a `UsageError` that says what became of the ticket, if no work of it can be found. */
export async function findChange(project: Project, id: string, request: SteerRequest): Promise<OwnChange> {
  const open = await openTickets(project);
  const ticket = ticketWithId(project, id, open);
  if (ticket) return changeOfOpenTicket(project, ticket, request);

  const change = await changeWithoutLocalBranch(project, id, request.caller);
  if (change) return change;
  throw new UsageError(await explainMissingTicket(project, id, open));
}

async function changeWithoutLocalBranch(project: Project, id: string, caller: Caller): Promise<OwnChange | null> {
  const { repo, options } = project;
  const branch = ticketBranchName(id, options.branchPrefix);
  if (await readDiscarded(repo, branch)) return null;

  const ticket = { id, branch, record: null, saved: null };
  const lastResult = await lastResultOf(project, id);
  const bases = await basesOf(project, ticket, lastResult?.landedOn);
  const landing = await findLanding(repo, id, bases);
  const fetchedTip = await commitAt(repo.git, trackingRef(repo, branch));

  if (landing) {
    // A branch that is left over from before the landing is of no interest, but one with a new round of work is.
    const hasNewWork = fetchedTip ? await hasLaterWork(repo.git, id, fetchedTip, landing.commit) : false;
    if (!hasNewWork) return landedChange(repo, landing);
  }
  if (fetchedTip) return changeOfRemoteBranch(repo, ticket, fetchedTip, bases, "as it was last fetched");

  if (lastResult && hasChangedNothing(lastResult)) {
    return { range: null, remarks: [{ kind: "notice", message: `${lastResult.id} changed nothing.` }] };
  }

  const held = await changeOfHeldWork(repo, ticket, bases);
  if (held) return held;

  const tip = await fetchTip(repo, branch, caller);
  if (!tip) return null;
  return changeOfRemoteBranch(repo, ticket, tip, bases, "as it is now");
}

async function lastResultOf({ repo, options }: Project, id: string): Promise<TicketResult | undefined> {
  const last = await findLastRunOf(runsDirOf(options, repo), id);
  return last.kind === "found" ? resultIn(last.run, id) : undefined;
}

/** A ticket that succeeds with no commit is one that only reports. */
function hasChangedNothing({ status, commit, reason }: TicketResult): boolean {
  if (status === "succeeded") return commit === null;
  return status === "unchanged" || reason?.code === "no-change";
}

async function changeOfRemoteBranch(
  repo: Repo,
  ticket: KnownTicket,
  tip: string,
  bases: readonly Base[],
  when: string,
): Promise<OwnChange> {
  const from = await forkOf(repo, ticket, tip, bases);
  const message = `This is the remote's branch ${ticket.branch}, ${when}.`;
  return { range: { from, to: tip }, remarks: [{ kind: "notice", message }] };
}

/** A ticket whose only work broke a rule has no branch, since that work was set aside. */
async function changeOfHeldWork(repo: Repo, ticket: KnownTicket, bases: readonly Base[]): Promise<OwnChange | null> {
  const heldRefs = await listSetAside(repo.git, "held", ticket.branch);
  const commit = await newestOf(repo.git, [...heldRefs.values()]);
  if (!commit) return null;

  const from = await forkOf(repo, ticket, commit, bases);
  const message = `This work is on no branch. It was set aside as the commit ${commit.slice(0, 12)}.`;
  return { range: { from, to: commit }, remarks: [{ kind: "notice", message }] };
}

/** Fetches the commits of a branch that this clone has never seen, and returns its tip. No ref changes. */
async function fetchTip(repo: Repo, branch: string, caller: Caller): Promise<string | null> {
  if (!repo.remote) return null;

  const signal = AbortSignal.any([caller.signal, AbortSignal.timeout(REMOTE_LIMIT_MS)]);
  try {
    const refs = await remoteRefs(repo, headRef(branch), signal);
    const tip = refs.get(headRef(branch)) ?? null;
    if (tip) await fetchCommits(repo, [tip], signal);
    return tip;
  } catch (error) {
    caller.signal.throwIfAborted();
    createWarner(caller)(`The remote could not be asked for ${branch}: ${messageOf(error)}`);
    return null;
  }
}
