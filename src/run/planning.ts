import { join } from "node:path";
import { isMereReference } from "../brief/casting.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options.js";
import { type PlanResult, RESULT_VERSION } from "../contract/result.js";
import type { BadTicket, Ticket } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";
import { BaseBranch } from "../deliver/base-branch.js";
import { type Base, requireBase } from "../git/base.js";
import { deepen, isShallow, remoteOf } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import { landedIn } from "../git/trailers.js";
import { changedPaths } from "../git/trees.js";
import type { GitHub } from "../github/client.js";
import { connect } from "../github/connect.js";
import { asUsageError } from "../github/errors.js";
import { makePlan, type Planned } from "../tickets/plan.js";
import type { Reader } from "../tickets/pull-request.js";
import { shardsOf } from "../tickets/shards.js";
import { readTickets } from "../tickets/sources.js";
import { listCheckouts } from "../worktree/registry.js";
import { castFor, openRoster, type Roster } from "./crew.js";
import type { Door } from "./door.js";

/** What a run would do, and what git knew when that was decided. */
export interface Outlook {
  plan: Planned[];
  base: Base;
  /** Under `deliver: merge`. */
  baseBranch: BaseBranch | null;
  /** The commit of the base for each id that has landed. */
  landed: Map<string, string>;
  roster: Roster;
  /** Whether every ticket's role can only report. */
  isReadOnly: boolean;
  wasShallow: boolean;
  ticketFiles: Set<string>;
  warnings: string[];
  /** Null if no ticket has needed it so far. */
  github: GitHub | null;
}

export async function lookAhead(options: Options, repo: Repository, door: Door, given?: Ticket[]): Promise<Outlook> {
  const roster = await openRoster(options, door, repo, repo.path);
  const warnings = roster.library.faults;
  let github = door.occasion?.github ?? null;
  const reader = async (): Promise<Reader> => {
    github ??= await connect(repo, "An issue as a ticket", door.signal);
    return { github, repo, branchPrefix: options.branchPrefix };
  };
  const inputs = { cwd: door.host.cwd, stdin: door.stdin, warn: (message: string) => void warnings.push(message) };
  const tickets = given ?? (await readTickets(options, inputs, { ...door.occasion, reader }).catch(asUsageError));
  const local = await requireBase(repo, options.base);
  if (options.push && options.deliver !== "report" && !remoteOf(repo)) {
    throw new UsageError(`push is on, but ${repo.path} has no remote called origin. Add one, or turn push off.`);
  }
  const wasShallow = await isShallow(repo);
  const baseBranch =
    options.deliver === "merge" && usesBase(tickets)
      ? await BaseBranch.open(repo, local, options.push, () => listCheckouts(repo))
      : null;
  const base = baseBranch?.latest ?? local;

  const hasHistory = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
  if (hasHistory) {
    await deepen(repo, door.signal).catch((error: unknown) => {
      warnings.push(`This shallow clone could not be deepened, so earlier runs may go unseen: ${messageOf(error)}`);
    });
  }
  const landed = hasHistory ? await landedIn(repo.git, base.commit) : new Map<string, string>();
  if (tickets.length === 0 && !given) warnings.push(noTicketIn(options));
  const ticketFiles = new Set(tickets.flatMap(({ file }) => file ?? []));
  // The work would build on the remote's base, but on this checkout's word for what is wanted.
  const changed = local.commit === base.commit ? [] : await changedPaths(repo.git, local.commit, base.commit);
  const stale = new Set(changed.map((path) => join(repo.path, path)));
  const plan = makePlan(tickets, landed, options, stale);
  const castings = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [castFor(roster, ticket)] : []));
  warnings.push(...new Set(castings.flatMap((casting) => casting.warnings)), ...doubtsAbout(options, roster, plan));
  const isReadOnly = castings.length > 0 && castings.every((casting) => casting.isReadOnly);
  return { plan, roster, isReadOnly, ticketFiles, base, baseBranch, landed, wasShallow, warnings, github };
}

/** A ticket on a pull request has a base of its own. */
export function usesBase(tickets: readonly (Ticket | BadTicket | null)[]): boolean {
  return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}

function doubtsAbout({ args }: Options, roster: Roster, plan: readonly Planned[]): string[] {
  const { skill } = castFor(roster);
  if (args && !skill && !plan.some(({ ticket }) => ticket?.skill))
    throw new UsageError("args are a skill's. Name one with skill.");
  if (!skill || args || !plan[0]?.ticket?.isSkillAlone || !isMereReference(skill)) return [];
  return [
    `${skill.source} reads as reference text, and has no ticket and no arguments. A forked task needs an object, an action and a result.`,
  ];
}

function noTicketIn({ tickets, label }: Options): string {
  return label.length > 0
    ? `No open issue has the label ${listed(label)}.`
    : `There is no ticket in ${listed(tickets)}.`;
}

/** The `plan` command. */
export async function planCommand(options: Options, repo: Repository, door: Door): Promise<PlanResult> {
  const { plan, warnings } = await lookAhead(options, repo, door);
  const when = { merge: "to land", report: "to report" }[options.deliver as string] ?? "to land, so for a later run";
  const waiting = ({ waitsFor }: Planned): PlanResult["tickets"][number]["reason"] =>
    waitsFor.length > 0
      ? { code: "blocked", message: `It waits for ${listed(waitsFor.map(({ id }) => id))} ${when}.` }
      : null;
  const only = options.shards ? shardsOf(plan, options.shards).map((shard) => shard.map(({ id }) => id).join()) : null;
  return {
    version: RESULT_VERSION,
    tickets: plan.map((planned) => {
      const { id, title, source, state, dependsOn, reason } = planned;
      return { id, title, source, state, dependsOn, reason: reason ?? waiting(planned) };
    }),
    matrix: only && { only },
    warnings,
  };
}

/** A ticket that cannot be read is in no shard, so it is the plan that has to be red for it. */
export function exitCodeOfPlan({ tickets }: PlanResult): number {
  return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}
