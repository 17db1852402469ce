import { findAccess } from "../claude/access.js";
import { type Agent, prepareAgent } from "../claude/agent.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options.js";
import type { RunResult } from "../contract/result.js";
import { branchOf } from "../contract/ticket.js";
import { requireBranchName } from "../git/refs.js";
import type { Repository } from "../git/repository.js";
import { recorder } from "../report/recorder.js";
import { reapScratch } from "../system/scratch.js";
import type { Planned } from "../tickets/plan.js";
import { runBacklog } from "./backlog.js";
import type { Door } from "./door.js";
import { openQueue } from "./land.js";
import { type Machine, openMachine } from "./machine.js";
import { finishRun, newRun, openRun } from "./open-run.js";
import { lookAhead } from "./planning.js";

/** Checks the machine and finds claude, cheapest checks first. */
export async function getReady(
  options: Options,
  door: Door,
  repo: Repository | null,
): Promise<{ machine: Machine; agent: Agent }> {
  const { host, signal } = door;
  const access = findAccess(host, options.isolation === "sandbox");
  const machine = await openMachine(options, door, repo);
  const onInstall = (version: string): void =>
    recorder(machine.secrets, door.show)({ type: "notice", message: `Installing claude ${version}, once.` });
  const agent = await prepareAgent(options, access, { host, signal, onInstall });
  await reapScratch(machine.scratch);
  return { machine, agent };
}

export interface Ending {
  result: RunResult;
  exitCode: number;
}

/** The `run` command. A `UsageError` means that nothing was started. */
export async function runCommand(options: Options, repo: Repository, door: Door): Promise<Ending> {
  const outlook = await lookAhead(options, repo, door);
  const { plan, baseBranch, landed, warnings } = outlook;
  await requireBranchName(repo.git, branchOf(plan[0]?.id ?? "ticket", options.branchPrefix));
  if (baseBranch) requireVerify(options, plan);
  const { machine, agent } = await getReady(options, door, repo);

  const { identity, recordEnding } = await newRun(options, repo);
  const run = openRun(identity, machine, repo, outlook, door);
  await using _setup = run.setup;
  run.queue = baseBranch && openQueue(run, baseBranch);
  const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
  run.emit({ type: "run_started", runId: run.id, tickets });
  door.onStart?.(identity);
  for (const message of warnings) run.emit({ type: "warning", message });

  const result = await finishRun(run, await runBacklog(run, agent, plan, landed));
  const exitCode = result.success ? 0 : (door.signalCode() ?? 1);
  await recordEnding(exitCode);
  return { result, exitCode };
}

function requireVerify({ verify }: Options, plan: readonly Planned[]): void {
  if (verify || plan.every(({ ticket, reason }) => reason || ticket?.verify.length)) return;
  throw new UsageError(
    "deliver: merge moves the base only to work that has passed verify. Set verify, such as npm test.",
  );
}
