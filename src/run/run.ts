import { findAccess } from "../claude/access.js";
import { type Agent, prepareAgent } from "../claude/agent.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options.js";
import type { RunResult } from "../contract/result.js";
import { type BadTicket, branchOf, type Ticket } from "../contract/ticket.js";
import { requireBase } from "../git/base.js";
import { requireBranchName } from "../git/refs.js";
import { remoteOf } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import { recorder } from "../report/recorder.js";
import { reapScratch } from "../system/scratch.js";
import { readTicket } from "../tickets/sources.js";
import type { Door } from "./door.js";
import { blankResult, conclude } from "./job.js";
import { type Machine, openMachine } from "./machine.js";
import { finishRun, newRun, openRun, type RunIdentity } from "./open-run.js";
import { runTicket } from "./run-ticket.js";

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

/** The `run` command. A `UsageError` means that nothing was started. */
export async function runCommand(
  options: Options,
  repo: Repository,
  door: Door,
  onStart?: (run: RunIdentity, ticket: Ticket | BadTicket) => void,
): Promise<RunResult> {
  const ticket = await readTicket(options, { cwd: door.host.cwd, stdin: door.stdin });
  const base = await requireBase(repo, options.base);
  await requireBranchName(repo.git, branchOf(ticket.id, options.branchPrefix));
  if (options.push && options.deliver !== "report" && !remoteOf(repo)) {
    throw new UsageError(`push is on, but ${repo.path} has no remote called origin. Add one, or turn push off.`);
  }
  const { machine, agent } = await getReady(options, door, repo);

  const identity = await newRun(options, repo);
  onStart?.(identity, ticket);
  const run = openRun(identity, machine, repo, base, door);
  await using _setup = run.setup;
  run.emit({ type: "run_started", runId: run.id });
  const result =
    "problem" in ticket
      ? conclude(run, blankResult(ticket.id, ticket.id), { code: "bad-ticket", message: ticket.problem })
      : await runTicket(ticket, run, agent);
  return await finishRun(run, [result]);
}

export function exitCodeOf(result: RunResult, signalCode: number | null): number {
  return result.success ? 0 : (signalCode ?? 1);
}
