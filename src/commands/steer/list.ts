import { verifyOf } from "../../contract/options/options.js";
import {
  type ListedTicket,
  type ListResult,
  RESULT_VERSION,
  type TicketResult,
  totalCost,
} from "../../contract/result.js";
import { findBase } from "../../git/base.js";
import { diffStat } from "../../git/patch.js";
import { needsReading } from "../../report/evidence.js";
import { forkPoint } from "../../state/read/fork-point.js";
import { runsDirOf } from "../../system/state-folders.js";
import { warnerFor } from "../caller.js";
import { checkRecords } from "../clone.js";
import type { Project } from "../project.js";
import { commandOn, nextCommand, type Setting, whereFlags } from "./next-command.js";
import { type OpenTicket, openTickets } from "./open-tickets.js";
import { type PastRun, pastRuns, resultIn } from "./past-runs.js";
import { openOwnProject, type SteerRequest } from "./reopen.js";
import { stateOf, type TicketState } from "./ticket-state.js";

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
  const { id, title, branch, tip, record, spec } = ticket;
  const results = sinceItOpened(id, runs);
  const lastRun = runs.find((run) => hasWorked(resultIn(run, id)));
  const base = await findBase(repo, spec?.base.ref ?? record?.base.ref ?? undefined);
  const createdAt = record?.base.commit ?? base?.commit ?? "";
  const fork = tip && base && (await forkPoint(repo.git, { id, tip, base: base.commit, createdAt }));
  const committedAt = tip && (await repo.git.run(["log", "-1", "--format=%cI", tip, "--"]));
  const { state, waitsFor } = await stateOf(project, ticket, results[0], lastRun?.state);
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
    diffSize: tip && fork ? (await diffStat(repo.git, fork, tip)).diffSize : null,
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
  state: TicketState["state"],
  ticket: Pick<TicketResult, "id" | "pullRequest" | "bundle"> & { hasDoubtfulTests: boolean },
  setting: Setting,
): string | null {
  if (state === "merged") return `offshoot sweep${setting.where}`;
  if (state === "edited" || state === "in-shell") return commandOn(ticket.id, "check", setting.where);
  const code = state === "checked" ? null : state === "running" ? "busy" : state === "killed" ? "signal" : state;
  return nextCommand({ ...ticket, code, landedOn: null, isOpen: true }, setting);
}
