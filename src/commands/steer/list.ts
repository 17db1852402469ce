import { verifyOf } from "../../contract/options/options.js";
import {
  type ListedTicket,
  type ListResult,
  RESULT_VERSION,
  type TicketResult,
  totalCost,
} from "../../contract/result.js";
import { diffStat } from "../../git/patch.js";
import { needsReading } from "../../report/evidence.js";
import { readLocalState } from "../../state/read/local-state.js";
import { runsDirOf } from "../../system/state-folders.js";
import { warnerFor } from "../caller.js";
import { checkRecords } from "../clone.js";
import type { Project } from "../project.js";
import { commandOn, nextCommand, type Setting, whereFlags } from "./next-command.js";
import { type OpenTicket, openTickets } from "./open-tickets.js";
import { type PastRun, pastRuns, resultIn } from "./past-runs.js";
import { openOwnProject, type SteerRequest } from "./reopen.js";
import { type Waiting, waitingOf } from "./waiting.js";

const RECENT_RUNS = 10;

/** The `list` command. It changes nothing, and asks no remote. */
export async function listCommand(request: SteerRequest): Promise<ListResult> {
  const project = await openOwnProject(request);
  await checkRecords(project.repo, warnerFor(request.caller), { dryRun: true });
  const runs: PastRun[] = [];
  for await (const run of pastRuns(runsDirOf(project.options, project.repo))) runs.push(run);
  const tickets: ListedTicket[] = [];
  for (const ticket of await openTickets(project))
    tickets.push(await describe(project, ticket, runs, whereFlags(request.given)));
  return {
    version: RESULT_VERSION,
    tickets,
    runs: runs.slice(0, RECENT_RUNS).map(({ runId, state, exitCode, startedAt, tickets: results }) => ({
      runId,
      state,
      exitCode,
      startedAt,
      costUsd: totalCost(results.map(({ costUsd }) => costUsd)),
      tickets: results.flatMap(({ id, startedAt: began }) => (began ? id : [])),
    })),
  };
}

async function describe(
  project: Project,
  ticket: OpenTicket,
  runs: readonly PastRun[],
  where: string,
): Promise<ListedTicket> {
  const { repo, options } = project;
  const { id, title, branch, record, saved } = ticket;
  const spec = saved?.spec;
  const results = sinceItOpened(id, runs);
  const lastRun = runs.find((run) => hasWorked(resultIn(run, id)));
  const stored = await readLocalState(repo, { id, branch });
  const tip = stored.tips.local;
  const committedAt = tip && (await repo.git.run(["log", "-1", "--format=%cI", tip.commit, "--"]));
  const { state, waitsFor } = await waitingOf(project, ticket, stored, { last: results[0], lastRun: lastRun?.state });
  const hasVerify = spec ? spec.verify.length > 0 && !spec.isVerifyDefault : Boolean(verifyOf(options));
  const hasDoubtfulTests = needsReading(results[0]?.testChanges ?? null);
  const pullRequest = results.find((each) => each.pullRequest)?.pullRequest ?? null;
  return {
    id,
    title,
    state,
    waitsFor,
    next: nextFor(
      state,
      { id, pullRequest, bundle: results[0]?.bundle ?? null, hasDoubtfulTests },
      { where, again: null, hasVerify },
    ),
    branch,
    worktreePath: record?.path ?? null,
    pullRequest,
    updatedAt: results[0]?.startedAt ?? (committedAt ? new Date(committedAt).toISOString() : null),
    costUsd: results.length > 0 ? totalCost(results.map(({ costUsd }) => costUsd)) : null,
    diffSize: tip ? (await diffStat(repo.git, tip.fork, tip.commit)).diffSize : null,
  };
}

function hasWorked(result: TicketResult | undefined): boolean {
  return Boolean(result?.startedAt) && result?.reason?.code !== "busy";
}

/** The results of the runs that worked on a ticket since its worktree was last removed, newest first. */
function sinceItOpened(id: string, runs: readonly PastRun[]): TicketResult[] {
  const results = runs.flatMap((run) => resultIn(run, id) ?? []).filter(hasWorked);
  const end = results.findIndex(({ cleanup }) => cleanup?.removed);
  return end < 0 ? results : results.slice(0, end);
}

function nextFor(
  state: Waiting["state"],
  ticket: Pick<TicketResult, "id" | "pullRequest" | "bundle"> & { hasDoubtfulTests: boolean },
  setting: Setting,
): string | null {
  if (state === "merged") return `offshoot sweep${setting.where}`;
  if (state === "edited" || state === "in-shell") return commandOn(ticket.id, "check", setting.where);
  const code = state === "checked" ? null : state === "running" ? "busy" : state === "killed" ? "signal" : state;
  return nextCommand({ ...ticket, code, landedOn: null, isOpen: true }, setting);
}
