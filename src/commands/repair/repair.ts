// Repairs go by what GitHub has now, not by the event that started the job. So a job that a concurrency group drops loses nothing.

import { messageOf, type Warn } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { branchOf, type ReadTicket } from "../../contract/ticket.js";
import { listed } from "../../contract/wording.js";
import { deepen } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { connect } from "../../github/connect.js";
import { asUsageError, isStatus } from "../../github/errors.js";
import { ACTIONS_BOT, isAccount, tokenOwner } from "../../github/people.js";
import { getPull, listOpenPulls, ownMarker, updatePull } from "../../github/pulls.js";
import { handOver, limitOn, limitText, wasRepaired } from "../../github/repairs.js";
import { positionOf } from "../../github/stacks.js";
import { literal } from "../../report/markdown.js";
import { repairTicket } from "../../tickets/github/pull-request.js";
import { type Caller, type WithExitCode, warnerFor } from "../caller.js";
import { enterClone } from "../clone.js";
import { runCommand } from "../run.js";
import { type Need, needOf, type OwnPull, type Tools } from "./needs.js";

interface Repair {
  own: OwnPull;
  /** Null if that could not be found out. */
  need: Need | null;
  ticket: ReadTicket;
}

/** Repairs Offshoot's open pull requests, and brings its stacks up to date. Null if none of them needs that. */
export async function repairCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
): Promise<WithExitCode<RunResult> | null> {
  const github = await connect(repo, "A repair", caller.signal);
  const warn = warnerFor(caller);
  const repairs = await findRepairs(options, { repo, github, signal: caller.signal, warn }).catch(asUsageError);
  if (repairs.length === 0) return null;
  return runCommand(
    { ...options, stack: true },
    repo,
    { ...caller, event: { github } },
    {
      tickets: repairs.map(({ ticket }) => ticket),
      conclude: async (_run, results) => {
        await handOverFailures(github, repairs, results, warn);
        return { success: true };
      },
    },
  );
}

async function findRepairs(options: Options, tools: Tools): Promise<Repair[]> {
  const { repo, github, signal, warn } = tools;
  const pulls = await ownPulls(options.branchPrefix, tools);
  if (pulls.length === 0) return [];
  await using _clone = await enterClone(repo, warn);
  await deepen(repo, signal);
  const reader = { github, repo, branchPrefix: options.branchPrefix };
  const repairs = new Map<number, Repair>();
  for (const own of lowestFirst(pulls)) {
    const { number, html_url: source } = own.pull;
    const below = repairs.get(own.position.stack?.below ?? 0)?.ticket;
    try {
      const need = await settle(own, below !== undefined, options.repairs, tools);
      if (!need) continue;
      const ticket = await repairTicket(reader, number, need.kind === "checks" ? need.names : null);
      repairs.set(number, { own, need, ticket: { ...ticket, dependsOn: below ? [below.id] : [] } });
    } catch (error) {
      // It fails the run, and the other pull requests are still repaired.
      const ticket = { id: own.marker.ticket, source, problem: `${source}: ${messageOf(error)}` };
      repairs.set(number, { own, need: null, ticket });
    }
  }
  return [...repairs.values()];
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
    const marker = await ownMarker(github, pull);
    if (marker && pull.head.ref === branchOf(marker.ticket, branchPrefix))
      own.push({ pull, marker, position: await positionOf(github, pull) });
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

/** Does what needs no worktree, and gives what is left for a ticket. */
async function settle(own: OwnPull, willBaseMove: boolean, most: number, tools: Tools): Promise<Need | null> {
  const { pull, marker, position } = own;
  const { github } = tools;
  if (position.baseBranch !== pull.base.ref) await updatePull(github, pull.number, { base: position.baseBranch });
  const need = await needOf(own, willBaseMove, tools);
  // An update calls an agent only if its checks fail, and is counted then.
  const limit = need && need.kind !== "update" && limitOn(marker, pull.head.sha, most);
  if (limit === "used-up" && need && most > 0)
    await handOver(github, pull.number, `${needText(need)} ${limitText(limit, most)}`);
  return limit ? null : need;
}

function needText(need: Need): string {
  if (need.kind === "checks") return `It fails ${listed(need.names.map(literal))}.`;
  return need.kind === "conflict" ? "It conflicts with its base." : "It is behind the work that it builds on.";
}

/** A commit gets one repair, and a checkpoint none, so a failure would otherwise be the last that anybody hears. */
async function handOverFailures(
  github: GitHub,
  repairs: readonly Repair[],
  results: readonly TicketResult[],
  warn: Warn,
): Promise<void> {
  for (const { own, need, ticket } of repairs) {
    const { status, reason, pushed } = results.find(({ id }) => id === ticket.id) ?? {};
    if (!need || !reason || status === "skipped") continue;
    const { number, head } = own.pull;
    try {
      const marker = await ownMarker(github, await getPull(github, number));
      if (pushed || (marker && wasRepaired(marker, head.sha)))
        await handOver(github, number, `${needText(need)} Its repair ended with \`${reason.code}\`.`);
    } catch (error) {
      warn(`#${number} could not be handed to a person. ${messageOf(error)}`);
    }
  }
}
