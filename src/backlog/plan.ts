import { join } from "node:path";
import { type Catalog, openCatalog, selectRoleFor } from "../brief/catalog.js";
import { isMereReference } from "../brief/role-selection.js";
import type { Caller } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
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
import type { Reader } from "../tickets/github/pull-request.js";
import { makePlan, type Planned } from "../tickets/plan.js";
import { shardsOf } from "../tickets/shards.js";
import { readTickets } from "../tickets/sources.js";
import { listCheckouts } from "../worktree/registry.js";

/** What a run would do, and what git knew when that was decided. */
export interface RunPlan {
  plan: Planned[];
  base: Base;
  /** Under `deliver: merge`. */
  baseBranch: BaseBranch | null;
  /** The commit of the base for each id that has landed. */
  landed: Map<string, string>;
  catalog: Catalog;
  /** Whether every ticket's role can only report. */
  isReadOnly: boolean;
  wasShallow: boolean;
  ticketFiles: Set<string>;
  warnings: string[];
  /** Null if no ticket has needed it so far. */
  github: GitHub | null;
}

export async function planRun(options: Options, repo: Repository, caller: Caller, given?: Ticket[]): Promise<RunPlan> {
  const catalog = await openCatalog(options, caller, repo, repo.path);
  const warnings = catalog.library.errors;
  let github = caller.event?.github ?? null;
  const reader = async (): Promise<Reader> => {
    github ??= await connect(repo, "An issue as a ticket", caller.signal);
    return { github, repo, branchPrefix: options.branchPrefix };
  };
  const inputs = { cwd: caller.host.cwd, stdin: caller.stdin, warn: (message: string) => void warnings.push(message) };
  const tickets = given ?? (await readTickets(options, inputs, { ...caller.event, reader }).catch(asUsageError));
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
    await deepen(repo, caller.signal).catch((error: unknown) => {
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
  const selections = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [selectRoleFor(catalog, ticket)] : []));
  warnings.push(
    ...new Set(selections.flatMap((selection) => selection.warnings)),
    ...skillWarnings(options, catalog, plan),
  );
  const isReadOnly = selections.length > 0 && selections.every((selection) => selection.isReadOnly);
  return { plan, catalog, isReadOnly, ticketFiles, base, baseBranch, landed, wasShallow, warnings, github };
}

/** A ticket on a pull request has a base of its own. */
export function usesBase(tickets: readonly (Ticket | BadTicket | null)[]): boolean {
  return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}

function skillWarnings({ args }: Options, catalog: Catalog, plan: readonly Planned[]): string[] {
  const { skill } = selectRoleFor(catalog);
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
export async function planCommand(options: Options, repo: Repository, caller: Caller): Promise<PlanResult> {
  const { plan, warnings } = await planRun(options, repo, caller);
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
