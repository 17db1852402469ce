// A repair is decided by the current state of the pull requests on GitHub, and not by the event that started the job.
// So nothing is lost if a workflow's concurrency group drops a job.

import { messageOf } from "../contract/errors.js";
import { triggerPhraseOf } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { RunResult } from "../contract/result.js";
import { type BadTicket, type Ticket, type TicketOrBadTicket, ticketBranchName } from "../contract/ticket.js";
import { formatList } from "../contract/wording.js";
import { unshallow } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { connectToGitHub } from "../github/connect.js";
import { asUsageError, isStatus } from "../github/errors.js";
import { ACTIONS_BOT, isAccount, tokenOwner } from "../github/people.js";
import { isInMergeQueue } from "../github/pulls/merge-queue.js";
import { listOpenPulls } from "../github/pulls/pulls.js";
import { escapeMarkdown } from "../report/markdown.js";
import { decideRepair, type RepairPlan } from "../state/decide/repair.js";
import { readOwnNotes } from "../state/github/pull-state.js";
import { describeRepairLimit, handOverClosedBelow, handOverToPerson } from "../state/github/repairs.js";
import { readStackPosition, retargetPull } from "../state/github/stacks.js";
import { type OwnPull, type RepairTools, readRepairNeed } from "../state/read/repair-need.js";
import { repairTicket } from "../tickets/github/pull-request.js";
import { type Caller, createWarner, type WithExitCode } from "./caller.js";
import { enterClone } from "./clone.js";
import { runCommand } from "./run.js";

/**
 * Runs an agent on each of Offshoot's open pull requests that fails CI or has conflicts, and updates those that are
 * stacked on another. Returns null if no pull request needs work.
 */
export async function repairCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
): Promise<WithExitCode<RunResult> | null> {
  const github = await connectToGitHub(repo, "A repair", caller.signal);
  const tools = { repo, github, signal: caller.signal, warn: createWarner(caller) };

  const tickets = await findRepairTickets(options, tools).catch(asUsageError);
  if (tickets.length === 0) return null;

  return runCommand({ ...options, stack: true }, repo, { ...caller, event: { github } }, { tickets });
}

/** Makes a ticket for each of Offshoot's pull requests that needs a repair. */
async function findRepairTickets(options: Options, tools: RepairTools): Promise<TicketOrBadTicket[]> {
  const { branchPrefix } = options;
  const { repo, github, signal, warn } = tools;
  const pulls = await listOwnPulls(branchPrefix, tools);
  if (pulls.length === 0) return [];

  await using _clone = await enterClone(repo, warn);
  await unshallow(repo, signal);

  const ticketsByPull = new Map<number, Ticket>();
  const unreadable: BadTicket[] = [];
  for (const own of sortBottomOfStackFirst(pulls)) {
    const { number, html_url: source } = own.pull;
    const ticketBelow = ticketsByPull.get(own.position.stack?.below ?? 0);

    try {
      const repair = await prepareRepair(own, { willBaseMove: ticketBelow !== undefined }, options, tools);
      if (!repair) continue;

      const failedChecks = repair.cause === "checks" ? repair.names : null;
      const ticket = await repairTicket({ github, repo, branchPrefix }, number, failedChecks);
      ticketsByPull.set(number, { ...ticket, dependsOn: ticketBelow ? [ticketBelow.id] : [] });
    } catch (error) {
      // An unreadable ticket fails the run, but the other pull requests are still repaired.
      unreadable.push({ id: own.notes.ticket, source, problem: `${source}: ${messageOf(error)}` });
    }
  }
  return [...ticketsByPull.values(), ...unreadable];
}

/**
 * Lists the open pull requests that this token or a workflow's token opened from a ticket's branch in this repository.
 */
async function listOwnPulls(branchPrefix: string, { github, warn }: RepairTools): Promise<OwnPull[]> {
  const openPulls = await listOpenPulls(github).catch((error: unknown) => {
    const lacksPermission = isStatus(error, 403) && !/rate limit/i.test(messageOf(error));
    if (!lacksPermission) throw error;

    // The Action looks for repairs whenever it is given no task. Such a workflow may never have been meant to read pull
    // requests, so a missing permission is only a warning.
    warn(`Nothing can be repaired, since the pull requests cannot be listed. ${messageOf(error)}`);
    return [];
  });

  const candidates = openPulls.filter(({ head }) => head.ref.startsWith(branchPrefix));
  if (candidates.length === 0) return [];

  const ownLogins = [await tokenOwner(github), ACTIONS_BOT];
  const ownPulls: OwnPull[] = [];
  for (const pull of candidates) {
    if (!ownLogins.some((login) => isAccount(pull.user, login))) continue;

    const notes = await readOwnNotes(github, pull);
    if (!notes || pull.head.ref !== ticketBranchName(notes.ticket, branchPrefix)) continue;

    ownPulls.push({ pull, notes, position: await readStackPosition(github, pull) });
  }
  return ownPulls;
}

/** Orders pull requests so that each one comes after the pull request that it is stacked on. */
function sortBottomOfStackFirst(pulls: readonly OwnPull[]): OwnPull[] {
  const byNumber = new Map(pulls.map((own) => [own.pull.number, own]));
  const visited = new Set<OwnPull>();
  const sorted: OwnPull[] = [];

  const visit = (own: OwnPull | undefined): void => {
    if (!own || visited.has(own)) return;

    visited.add(own);
    visit(byNumber.get(own.position.stack?.below ?? 0));
    sorted.push(own);
  };

  for (const own of pulls) visit(own);
  return sorted;
}

/**
 * Decides what repair a pull request needs, and returns null if it needs none. It also corrects the pull request's base
 * branch, and asks a person to take over once the limit on repairs is reached.
 */
async function prepareRepair(
  own: OwnPull,
  { willBaseMove }: { willBaseMove: boolean },
  { repairs: maxRepairs, comment }: Options,
  tools: RepairTools,
): Promise<RepairPlan["round"]> {
  const { pull, notes, position } = own;
  const { github, warn } = tools;

  if (position.baseBranch !== pull.base.ref) {
    const result = await retargetPull(github, pull, position.baseBranch);
    if (result.kind === "refused") throw new Error(result.message);
  }

  const need = await readRepairNeed(own, tools);
  const plan = decideRepair({ head: pull.head.sha, notes, need, willBaseMove }, maxRepairs);

  if (need.kind === "closed-below") await handOverClosedBelow(github, pull.number, need.below, { comment, warn });
  if (plan.handsOver) {
    // A pull request that is about to be merged needs nobody.
    if (await isInMergeQueue(github, pull.number, tools.warn)) return null;

    let problem = "This pull request conflicts with its base.";
    if (need.kind === "checks") problem = `This pull request fails ${formatList(need.names.map(escapeMarkdown))}.`;
    const why = `${problem} ${describeRepairLimit("used-up", maxRepairs)}`;
    const handedOverAt = need.kind === "checks" ? pull.head.sha : undefined;
    const triggerPhrase = triggerPhraseOf(tools.repo.host);
    await handOverToPerson(github, pull.number, { why, handedOverAt, triggerPhrase }, { comment, warn });
  }
  return plan.round;
}
