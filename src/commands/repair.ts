// Repairs go by what GitHub has now, not by the event that started the job. So a job that a concurrency group drops loses nothing.

import { messageOf } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { RunResult } from "../contract/result.js";
import { type BadTicket, branchOf, type ReadTicket, type Ticket } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";
import { deepen } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { connect } from "../github/connect.js";
import { asUsageError, isStatus } from "../github/errors.js";
import { ACTIONS_BOT, isAccount, tokenOwner } from "../github/people.js";
import { listOpenPulls } from "../github/pulls/pulls.js";
import { literal } from "../report/markdown.js";
import { decideRepair, type RepairPlan } from "../state/decide/repair.js";
import { readOwnNotes } from "../state/github/pull-state.js";
import { handOver, limitText } from "../state/github/repairs.js";
import { positionOf, retarget } from "../state/github/stacks.js";
import { type OwnPull, readRepairNeed, type Tools } from "../state/read/repair-need.js";
import { repairTicket } from "../tickets/github/pull-request.js";
import { type Caller, type WithExitCode, warnerFor } from "./caller.js";
import { enterClone } from "./clone.js";
import { runCommand } from "./run.js";

/** Repairs Offshoot's open pull requests, and brings its stacks up to date. Null if none of them needs that. */
export async function repairCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
): Promise<WithExitCode<RunResult> | null> {
  const github = await connect(repo, "A repair", caller.signal);
  const tools = { repo, github, signal: caller.signal, warn: warnerFor(caller) };
  const tickets = await repairTickets(options, tools).catch(asUsageError);
  if (tickets.length === 0) return null;
  return runCommand({ ...options, stack: true }, repo, { ...caller, event: { github } }, { tickets });
}

async function repairTickets({ branchPrefix, repairs }: Options, tools: Tools): Promise<ReadTicket[]> {
  const { repo, github, signal, warn } = tools;
  const pulls = await ownPulls(branchPrefix, tools);
  if (pulls.length === 0) return [];
  await using _clone = await enterClone(repo, warn);
  await deepen(repo, signal);
  const [tickets, unreadable] = [new Map<number, Ticket>(), [] as BadTicket[]];
  for (const own of lowestFirst(pulls)) {
    const { number, html_url: source } = own.pull;
    const below = tickets.get(own.position.stack?.below ?? 0);
    try {
      const round = await settle(own, below !== undefined, repairs, tools);
      if (!round) continue;
      const ticket = await repairTicket(
        { github, repo, branchPrefix },
        number,
        round.cause === "checks" ? round.names : null,
      );
      tickets.set(number, { ...ticket, dependsOn: below ? [below.id] : [] });
    } catch (error) {
      // It fails the run, and the other pull requests are still repaired.
      unreadable.push({ id: own.notes.ticket, source, problem: `${source}: ${messageOf(error)}` });
    }
  }
  return [...tickets.values(), ...unreadable];
}

/** Those that this token or a workflow's own has opened, each from its ticket's branch of this repository. */
async function ownPulls(branchPrefix: string, { github, warn }: Tools): Promise<OwnPull[]> {
  const all = await listOpenPulls(github).catch((error: unknown) => {
    // A workflow whose task happens to be empty may not be meant for repairs at all.
    if (!isStatus(error, 403) || /rate limit/i.test(messageOf(error))) throw error;
    warn(`Nothing can be repaired, since the pull requests cannot be listed. ${messageOf(error)}`);
    return [];
  });
  const open = all.filter(({ head }) => head.ref.startsWith(branchPrefix));
  const authors = open.length > 0 ? [await tokenOwner(github), ACTIONS_BOT] : [];
  const own: OwnPull[] = [];
  for (const pull of open.filter(({ user }) => authors.some((login) => isAccount(user, login)))) {
    const notes = await readOwnNotes(github, pull);
    if (notes && pull.head.ref === branchOf(notes.ticket, branchPrefix))
      own.push({ pull, notes, position: await positionOf(github, pull) });
  }
  return own;
}

function lowestFirst(pulls: readonly OwnPull[]): OwnPull[] {
  const byNumber = new Map(pulls.map((own) => [own.pull.number, own]));
  const [seen, ordered] = [new Set<OwnPull>(), [] as OwnPull[]];
  const visit = (own: OwnPull | undefined): void => {
    if (!own || seen.has(own)) return;
    seen.add(own);
    visit(byNumber.get(own.position.stack?.below ?? 0));
    ordered.push(own);
  };
  pulls.forEach(visit);
  return ordered;
}

/** Does what needs no worktree, and gives the round that is left for a ticket. */
async function settle(own: OwnPull, willBaseMove: boolean, most: number, tools: Tools): Promise<RepairPlan["round"]> {
  const { pull, notes, position } = own;
  const { github } = tools;
  const error = position.baseBranch === pull.base.ref ? null : await retarget(github, pull, position.baseBranch);
  if (error !== null) throw new Error(error);

  const need = await readRepairNeed(own, tools);
  const plan = decideRepair({ head: pull.head.sha, notes, need, willBaseMove }, most);
  if (plan.handsOver) {
    const what =
      need.kind === "checks" ? `It fails ${listed(need.names.map(literal))}.` : "It conflicts with its base.";
    await handOver(github, pull.number, `${what} ${limitText("used-up", most)}`);
  }
  return plan.round;
}
