import { runBacklog } from "../backlog/backlog.js";
import { finishRun, newRun, openRun } from "../backlog/context.js";
import { planRun, type RunPlan, usesBase } from "../backlog/plan.js";
import { type Catalog, Crew, memoryStoreOf } from "../brief/catalog.js";
import { prepareAgent } from "../claude/agent.js";
import { findCredentials } from "../claude/credentials.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { RunResult } from "../contract/result.js";
import { branchOf } from "../contract/ticket.js";
import { openQueue } from "../deliver/merge.js";
import { baseName } from "../git/base.js";
import { requireBranchName } from "../git/refs.js";
import { branchOfRef } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connect, connectIfPossible } from "../github/connect.js";
import { recorder } from "../report/recorder.js";
import type { Errand } from "../run/errand.js";
import { reapScratch } from "../system/scratch.js";
import type { Planned } from "../tickets/plan.js";
import { openRuntime, type Runtime } from "../workspace/runtime.js";
import type { Caller } from "./caller.js";

/** Checks the machine and finds claude, cheapest checks first. */
export async function getReady(
  options: Options,
  caller: Caller,
  repo: Repository | null,
  roster: Catalog,
  folder: string,
): Promise<{ machine: Runtime; crew: Crew }> {
  const { host, signal } = caller;
  const memoryStore = await memoryStoreOf(options, caller, repo, folder);
  const access = findCredentials(host, options.isolation === "sandbox");
  const machine = await openRuntime(options, caller, repo);
  const onInstall = (version: string): void =>
    recorder(machine.secrets, caller.show)({ type: "notice", message: `Installing claude ${version}, once.` });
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
  caller: Caller,
  errand?: Errand<Facts>,
): Promise<Ending<Facts>> {
  const outlook = await planRun(asked, repo, caller, errand?.tickets);
  const { plan, landed, warnings, isReadOnly } = outlook;
  const options: Options = isReadOnly ? { ...asked, deliver: "report" } : asked;
  const baseBranch = isReadOnly ? null : outlook.baseBranch;
  await requireBranchName(repo.git, branchOf(plan[0]?.id ?? "ticket", options.branchPrefix));
  if (baseBranch) requireVerify(options, plan);
  const github = await githubFor(options, repo, outlook, caller.signal);
  const { machine, crew } = await getReady(options, caller, repo, outlook.catalog, repo.path);
  await using _crew = crew;

  const { identity, recordEnding } = await newRun(options, repo);
  const run = openRun(identity, machine, repo, { ...outlook, github }, caller);
  await using _spares = run.pools;
  await using _setup = run.setup;
  run.queue = baseBranch && openQueue(run, baseBranch);
  const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
  run.emit({ type: "run_started", runId: run.id, tickets });
  caller.onStart?.(identity);
  for (const message of warnings) run.emit({ type: "warning", message });

  const results = await runBacklog(run, crew, plan, landed, errand?.examinerOf);
  const result = (await finishRun(run, results, await errand?.conclude(run, results))) as RunResult & Facts;
  const exitCode = result.success ? 0 : (caller.signalCode() ?? 1);
  await recordEnding(exitCode);
  return { result, exitCode };
}

async function githubFor(
  options: Options,
  repo: Repository,
  outlook: RunPlan,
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
