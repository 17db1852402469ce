import { findAccess } from "../claude/access.js";
import { prepareAgent } from "../claude/agent.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options.js";
import type { RunResult } from "../contract/result.js";
import { branchOf } from "../contract/ticket.js";
import { baseName } from "../git/base.js";
import { requireBranchName } from "../git/refs.js";
import { branchOfRef } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connect, connectIfPossible } from "../github/connect.js";
import { recorder } from "../report/recorder.js";
import { reapScratch } from "../system/scratch.js";
import type { Planned } from "../tickets/plan.js";
import { runBacklog } from "./backlog.js";
import { Crew, memoryStoreOf, type Roster } from "./crew.js";
import type { Door } from "./door.js";
import type { Errand } from "./errand.js";
import { openQueue } from "./land.js";
import { type Machine, openMachine } from "./machine.js";
import { finishRun, newRun, openRun } from "./open-run.js";
import { lookAhead, type Outlook, usesBase } from "./planning.js";

/** Checks the machine and finds claude, cheapest checks first. */
export async function getReady(
  options: Options,
  door: Door,
  repo: Repository | null,
  roster: Roster,
  folder: string,
): Promise<{ machine: Machine; crew: Crew }> {
  const { host, signal } = door;
  const memoryStore = await memoryStoreOf(options, door, repo, folder);
  const access = findAccess(host, options.isolation === "sandbox");
  const machine = await openMachine(options, door, repo);
  const onInstall = (version: string): void =>
    recorder(machine.secrets, door.show)({ type: "notice", message: `Installing claude ${version}, once.` });
  const agent = await prepareAgent(options, access, { host, signal, onInstall });
  await reapScratch(machine.scratch);
  return { machine, crew: new Crew(agent, roster, memoryStore, machine) };
}

export interface Ending<Facts> {
  result: RunResult & Facts;
  exitCode: number;
}

/** The `run` command. A `UsageError` means that nothing was started. */
export async function runCommand<Facts = unknown>(
  asked: Options,
  repo: Repository,
  door: Door,
  errand?: Errand<Facts>,
): Promise<Ending<Facts>> {
  const outlook = await lookAhead(asked, repo, door, errand?.tickets);
  const { plan, landed, warnings, isReadOnly } = outlook;
  const options: Options = isReadOnly ? { ...asked, deliver: "report" } : asked;
  const baseBranch = isReadOnly ? null : outlook.baseBranch;
  await requireBranchName(repo.git, branchOf(plan[0]?.id ?? "ticket", options.branchPrefix));
  if (baseBranch) requireVerify(options, plan);
  const github = await githubFor(options, repo, outlook, door.signal);
  const { machine, crew } = await getReady(options, door, repo, outlook.roster, repo.path);
  await using _crew = crew;

  const { identity, recordEnding } = await newRun(options, repo);
  const run = openRun(identity, machine, repo, { ...outlook, github }, door);
  await using _spares = run.spares;
  await using _setup = run.setup;
  run.queue = baseBranch && openQueue(run, baseBranch);
  const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
  run.emit({ type: "run_started", runId: run.id, tickets });
  door.onStart?.(identity);
  for (const message of warnings) run.emit({ type: "warning", message });

  const results = await runBacklog(run, crew, plan, landed, errand?.examinerOf);
  const result = (await finishRun(run, results, await errand?.conclude(run, results))) as RunResult & Facts;
  const exitCode = result.success ? 0 : (door.signalCode() ?? 1);
  await recordEnding(exitCode);
  return { result, exitCode };
}

async function githubFor(
  options: Options,
  repo: Repository,
  outlook: Outlook,
  stop: AbortSignal,
): Promise<GitHub | null> {
  const { deliver, push } = options;
  const { github, base, plan } = outlook;
  // A protected base is given a pull request instead, where that can be done.
  if (deliver !== "pr") return github ?? (deliver === "merge" && push ? connectIfPossible(repo, stop) : null);
  if (!push) throw new UsageError("deliver: pr has to push. Leave push on, or use deliver: commit.");
  if (!branchOfRef(repo, base.ref) && usesBase(plan.map(({ ticket }) => ticket))) {
    throw new UsageError(`A pull request goes into a branch, and ${baseName(base)} is none. Name one with base.`);
  }
  return github ?? connect(repo, "deliver: pr", stop);
}

function requireVerify({ verify }: Options, plan: readonly Planned[]): void {
  if (verify || plan.every(({ ticket, reason }) => reason || ticket?.verify.length)) return;
  throw new UsageError(
    "deliver: merge moves the base only to work that has passed verify. Set verify, such as npm test.",
  );
}
