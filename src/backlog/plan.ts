import type { Readable } from "node:stream";
import { type Catalog, openCatalog, selectRoleFor } from "../brief/catalog.js";
import { isMereReference } from "../brief/role-selection.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { WorkRequest } from "../contract/request.js";
import type { Reason } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import type { ReadTicket } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";
import { BaseBranch } from "../deliver/queue/base-branch.js";
import { type Base, requireBase } from "../git/base.js";
import { deepen, isShallow } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connect, connectIfPossible } from "../github/connect.js";
import { asUsageError } from "../github/errors.js";
import { pathInRepository } from "../pipeline/spec.js";
import { Landed, landedIn } from "../state/read/landed.js";
import type { Reader } from "../tickets/github/pull-request.js";
import { makePlan, type Planned } from "../tickets/plan.js";
import { type GitHubSource, readTickets } from "../tickets/sources.js";
import { foreseeSkips } from "./foresee.js";
import { historyOf } from "./history.js";
import { staleTickets } from "./stale.js";
import { withContext } from "./ticket-context.js";

/** What a run would do, and what git knew when that was decided. */
export interface RunPlan {
  plan: Planned[];
  /** The plan that a run begins with. It differs from `plan` only under `looksAtPulls`. */
  planWithoutPulls: Planned[];
  base: Base;
  /** Under `deliver: merge`. */
  baseBranch: BaseBranch | null;
  landed: Landed;
  catalog: Catalog;
  /** Whether every ticket's role can only report. */
  isReadOnly: boolean;
  wasShallow: boolean;
  ticketFiles: string[];
  warnings: string[];
  /** Null if no ticket has needed it so far. */
  github: GitHub | null;
}

export interface PlanInputs {
  host: Host;
  stdin?: Readable;
  /** Aborts, with a `Reason`, when the process is told to stop. */
  signal: AbortSignal;
  event?: EventContext;
  /** The commit to read skills and roles from, where the checkout is not to be trusted. */
  trustedCommit?: string;
}

/** What a workflow's event adds to the options. */
export interface EventContext extends Pick<GitHubSource, "trigger" | "pull"> {
  github: GitHub;
}

export interface PlanRequest {
  /** Tickets that a command has made, in place of those that the options name. */
  tickets?: ReadTicket[];
  /** What that command asks of them. */
  request?: WorkRequest;
  /** A run reads a ticket's pull request once it has the ticket's claim. A plan that only shows the run has to do so here. */
  looksAtPulls?: boolean;
}

export async function planRun(
  options: Options,
  repo: Repo,
  caller: PlanInputs,
  { tickets: given, request, looksAtPulls = false }: PlanRequest = {},
): Promise<RunPlan> {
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
  if (options.push && deliveryRules(options).commits && !repo.remote) {
    throw new UsageError(
      `\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Set one with \`git branch --set-upstream-to\`, or turn \`push\` off.`,
    );
  }
  const wasShallow = await isShallow(repo);
  const baseBranch =
    deliveryRules(options).movesBase && usesBase(tickets)
      ? await BaseBranch.open(repo, local, options.push, caller.signal)
      : null;
  const base = baseBranch?.latest ?? local;

  const hasHistory = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
  // Commands may read history and tags, as `git describe` does.
  if (hasHistory || options.setup || options.verify) {
    await deepen(repo, caller.signal).catch((error: unknown) => {
      warnings.push(
        `This shallow clone could not be deepened, so earlier runs and tags may go unseen: ${messageOf(error)}`,
      );
    });
  }
  const landed = hasHistory ? await landedIn(repo.git, base.commit) : new Landed();
  if (tickets.length === 0 && !given) warnings.push(noTicketIn(options));
  const ticketFiles = [...new Set(tickets.flatMap(({ file }) => pathInRepository(repo, file) ?? []))];
  const stale = await staleTickets(repo, tickets, local.commit, base.commit);
  const history = await historyOf(repo, landed, tickets);
  const planWith = (skips: ReadonlyMap<ReadTicket, Reason>): Planned[] =>
    makePlan(tickets, history, { ...options, request }, skips);

  const planWithoutPulls = planWith(stale);
  let plan = planWithoutPulls;
  if (looksAtPulls && deliveryRules(options).opensPull) {
    github ??= await connectIfPossible(repo, caller.signal);
    const sources = { repo, options, base, wasShallow, queue: null, github, signal: caller.signal, warn: inputs.warn };
    plan = planWith(new Map([...stale, ...(await foreseeSkips(plan, catalog, sources))]));
  }
  for (const planned of plan.filter(({ reason }) => !reason))
    planned.ticket &&= await withContext(planned.ticket, repo, base.commit, inputs.warn);
  warnings.push(...plan.flatMap(({ id, warning }) => (warning ? `${id}: ${warning}` : [])));
  const selections = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [selectRoleFor(catalog, ticket)] : []));
  warnings.push(...new Set(selections.flatMap((selection) => selection.warnings)));
  warnings.push(...skillWarnings(options, catalog, plan));
  const isReadOnly = selections.length > 0 && selections.every((selection) => selection.isReadOnly);
  return {
    plan,
    planWithoutPulls,
    catalog,
    isReadOnly,
    ticketFiles,
    base,
    baseBranch,
    landed,
    wasShallow,
    warnings,
    github,
  };
}

/** A ticket on a pull request has a base of its own. */
export function usesBase(tickets: readonly (ReadTicket | null)[]): boolean {
  return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}

function skillWarnings({ args }: Options, catalog: Catalog, plan: readonly Planned[]): string[] {
  const { skill } = selectRoleFor(catalog);
  if (args && !skill && !plan.some(({ ticket }) => ticket?.skill))
    throw new UsageError("`args` needs a skill. Set `skill`, or remove `args`.");
  if (!skill || args || !plan[0]?.ticket?.isSkillAlone || !isMereReference(skill)) return [];
  return [
    `${skill.source} reads as reference text, and has no ticket and no arguments. Say what to do with a ticket, \`prompt\` or \`args\`.`,
  ];
}

function noTicketIn({ tickets, label }: Options): string {
  return label.length > 0
    ? `No open issue has the label ${listed(label)}.`
    : `There is no ticket in ${listed(tickets)}.`;
}
