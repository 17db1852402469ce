import type { ListedTicket, ListResult } from "../../contract/command-results.js";
import { verifyCommandOf } from "../../contract/options/options.js";
import { isLeftToPeople, RESULT_VERSION, type TicketResult, totalCost } from "../../contract/result.js";
import { diffStat } from "../../git/patch.js";
import { needsHumanReview } from "../../report/evidence.js";
import { readOverview } from "../../state/overview/overview.js";
import { readLocalState } from "../../state/read/local-state.js";
import { runsDirOf } from "../../system/state-folders.js";
import { createWarner } from "../caller.js";
import { checkRecords } from "../clone.js";
import type { Project } from "../project.js";
import { hasAnswer, hasEditedFile } from "./answers.js";
import { correctedRow, rowOfRemoteTicket } from "./list-rows.js";
import { type CommandContext, nextCommand, repoFlagOf, ticketCommand } from "./next-command.js";
import { type OpenTicket, openTickets } from "./open-tickets.js";
import { type PastRun, pastRuns, resultIn, wasWorkedOn } from "./past-runs.js";
import { openOwnProject, type SteerRequest } from "./reopen.js";
import { findWaitingState, type Waiting } from "./waiting.js";

const MAX_LISTED_RUNS = 10;

/** Runs `offshoot list`. It takes no lock and changes nothing. Without a token, it does not contact the remote. */
export async function listCommand(request: SteerRequest): Promise<ListResult> {
  const project = await openOwnProject(request);
  const { repo, options } = project;
  const warn = createWarner(request.caller);
  await checkRecords(repo, warn, { dryRun: true });

  const runs: PastRun[] = [];
  for await (const run of pastRuns(runsDirOf(options, repo))) runs.push(run);

  const local = await openTickets(project);
  const sources = { repo, branchPrefix: options.branchPrefix, signal: request.caller.signal, warn };
  const overview = await readOverview(local, { ...sources, hasAnswer, hasEditedFile });

  const repoFlag = repoFlagOf(request.given);
  const context = { repoFlag, repoPath: repo.path, repairs: options.repairs };
  const tickets: ListedTicket[] = [];
  for (const facts of overview) {
    const ticket = local.find(({ branch }) => branch === facts.branch);
    if (ticket) {
      const row = await describeTicket(project, ticket, runs, repoFlag);
      tickets.push(correctedRow(row, facts, context));
    } else {
      const row = rowOfRemoteTicket(facts, context);
      if (row) tickets.push(withPastResults(row, runs));
    }
  }

  const recentRuns = runs.slice(0, MAX_LISTED_RUNS);
  return { version: RESULT_VERSION, tickets, runs: recentRuns.map(describeRun) };
}

/** A ticket with no branch here may still have run here, as one that ended `unchanged` has. */
function withPastResults(row: ListedTicket, runs: readonly PastRun[]): ListedTicket {
  const results = runs.flatMap((run) => resultIn(run, row.id) ?? []).filter(wasWorkedOn);
  const [last] = results;
  if (!last) return row;

  const costUsd = row.costUsd ?? costOf(results);
  return { ...row, title: row.title || last.title, updatedAt: last.startedAt, costUsd };
}

function describeRun({ runId, state, exitCode, startedAt, tickets }: PastRun): ListResult["runs"][number] {
  const startedTickets = tickets.filter((ticket) => ticket.startedAt && !isLeftToPeople(ticket));
  return { runId, state, exitCode, startedAt, costUsd: costOf(tickets), tickets: startedTickets.map(({ id }) => id) };
}

async function describeTicket(
  project: Project,
  ticket: OpenTicket,
  runs: readonly PastRun[],
  repoFlag: string,
): Promise<ListedTicket> {
  const { repo } = project;
  const { id, title, branch, record } = ticket;
  const results = resultsSinceLastCleanup(id, runs);
  const [lastResult] = results;
  const lastRun = runs.find((run) => wasWorkedOn(resultIn(run, id)));

  const ticketState = await readLocalState(repo, { id, branch });
  const tip = ticketState.tips.local;
  let committedAt: string | null = null;
  let diffSize: ListedTicket["diffSize"] = null;
  if (tip) {
    const date = await repo.git.run(["log", "-1", "--format=%cI", tip.commit, "--"]);
    if (date && !lastResult) committedAt = new Date(date).toISOString();
    diffSize = (await diffStat(repo.git, tip.fork, tip.commit)).diffSize;
  }

  const history = { lastResult, lastRunState: lastRun?.state };
  const { state, waitsFor } = await findWaitingState(project, ticket, ticketState, history);

  const pullRequest = results.find((result) => result.pullRequest)?.pullRequest ?? null;
  const hasTestsToReview = needsHumanReview(lastResult?.testChanges ?? null);
  const facts = { id, pullRequest, bundle: lastResult?.bundle ?? null, hasTestsToReview };
  const next = nextCommandFor(state, facts, { repoFlag, rerun: null, hasVerify: hasOwnVerify(project, ticket) });

  const worktreePath = record?.path ?? null;
  const updatedAt = lastResult?.startedAt ?? committedAt;
  const costUsd = results.length > 0 ? costOf(results) : null;
  const url = pullRequest?.url ?? null;
  return { id, title, state, waitsFor, next, branch, url, worktreePath, pullRequest, updatedAt, costUsd, diffSize };
}

/** Whether the ticket has a `verify` that the user chose, as opposed to none or one that Offshoot detected. */
function hasOwnVerify({ options }: Project, { saved }: OpenTicket): boolean {
  if (!saved) return Boolean(verifyCommandOf(options));
  return saved.spec.verify.length > 0 && !saved.spec.isVerifyDefault;
}

function costOf(results: readonly TicketResult[]): ReturnType<typeof totalCost> {
  return totalCost(results.map(({ costUsd }) => costUsd));
}

/** Returns the results of the runs that worked on a ticket since its worktree was last removed, newest first. */
function resultsSinceLastCleanup(id: string, runs: readonly PastRun[]): TicketResult[] {
  const results = runs.flatMap((run) => resultIn(run, id) ?? []).filter(wasWorkedOn);
  const cleanupIndex = results.findIndex(({ cleanup }) => cleanup?.removed);
  if (cleanupIndex < 0) return results;
  return results.slice(0, cleanupIndex);
}

function nextCommandFor(
  state: Waiting["state"],
  ticket: Pick<TicketResult, "id" | "pullRequest" | "bundle"> & { hasTestsToReview: boolean },
  context: CommandContext,
): string | null {
  const ending = { ...ticket, landedOn: null, isOpen: true };

  switch (state) {
    case "merged":
      return `offshoot sweep${context.repoFlag}`;
    case "edited":
    case "in-shell":
      return ticketCommand("check", ticket.id, context.repoFlag);
    case "checked":
      return nextCommand({ ...ending, code: null }, context);
    case "running":
      return nextCommand({ ...ending, code: "busy" }, context);
    case "killed":
      return nextCommand({ ...ending, code: "signal" }, context);
    default:
      return nextCommand({ ...ending, code: state }, context);
  }
}
