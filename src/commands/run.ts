import { join } from "node:path";
import { runBacklog } from "../backlog/backlog.js";
import { openRun } from "../backlog/context.js";
import { planRun, type RunPlan, usesBase } from "../backlog/plan.js";
import { newRun } from "../backlog/record.js";
import { finishRun, runResult } from "../backlog/result.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { type Options, verifyOf } from "../contract/options/options.js";
import type { WorkRequest } from "../contract/request.js";
import type { RunResult, TicketResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { branchOf, type ReadTicket } from "../contract/ticket.js";
import { baseName } from "../git/base.js";
import { limitsOfClone } from "../git/clone-limits.js";
import { requireBranchName } from "../git/refs/refs.js";
import { branchOfRef, clashOnRemote } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connect, connectIfPossible } from "../github/connect.js";
import type { OutputCheck, RunContext } from "../pipeline/context.js";
import { EVENTS_FILE, recorder } from "../report/recorder.js";
import { fetchWip } from "../state/store/wip.js";
import { stopwatch } from "../system/deadline.js";
import { signalCode } from "../system/shutdown.js";
import type { Planned } from "../tickets/plan.js";
import { openRepoRuntime, type Runtime } from "../workspace/runtime.js";
import { pruneTranscripts } from "../workspace/transcripts.js";
import { type Caller, type WithExitCode, warnerFor } from "./caller.js";
import { enterClone } from "./clone.js";
import { findDefaultVerify, requireTestsForProof, tryOnBase } from "./default-verify.js";
import { prepareAgents, startInstalls } from "./prepare.js";
import { checkBranchRules } from "./rules/branch-rules.js";
import { chooseSigning } from "./rules/signing.js";
import { withNextCommands } from "./steer/next-command.js";
import { optionsToSave } from "./steer/saved-options.js";

/** A run whose tickets another command has made, and whose result it adds to. */
export interface RunExtension<Facts> {
  tickets: ReadTicket[];
  /** What is asked of them, if the tickets themselves do not say. */
  request?: WorkRequest;
  /** Claims the branch of its one ticket, as the last step before the run begins. */
  claim?(): Promise<AsyncDisposable>;
  /** The exit code if `conclude` finds no success. */
  failureCode?(results: readonly TicketResult[]): number;
  outputCheckOf?(id: string): OutputCheck | undefined;
  conclude?(run: RunContext, results: readonly TicketResult[]): Promise<Facts & { success: boolean }>;
}

/** The `run` command. A `UsageError` means that nothing was started. */
export async function runCommand<Facts = unknown>(
  asked: Options,
  repo: Repo,
  caller: Caller,
  extension?: RunExtension<Facts>,
): Promise<WithExitCode<RunResult & Facts>> {
  await using _clone = await enterClone(repo, warnerFor(caller));
  await using installs = startInstalls(asked, caller);
  const planned = await planRun(asked, repo, caller, extension);
  const { plan, catalog, warnings, isReadOnly } = planned;
  const options: Options = isReadOnly ? { ...asked, deliver: "report" } : asked;
  const baseBranch = isReadOnly ? null : planned.baseBranch;
  await requireBranchName(repo.git, branchOf(plan[0]?.id ?? "ticket", options.branchPrefix));
  const defaultVerify = await findDefaultVerify(options, repo, { ...planned, baseBranch });
  const ownOptions = caller.ownOptions ?? {};
  requireTestsForProof(options, ownOptions, planned, repo, defaultVerify);
  warnings.push(...limitsOfClone(repo));
  if (options.push && deliveryRules(options).commits)
    warnings.push(...(await askRemote(options, repo, plan, caller.signal)));
  const github = await githubFor(options, repo, planned, caller.signal);
  const rules = await checkBranchRules(options, repo, planned, github, caller.signal);
  warnings.push(...rules.warnings);
  const hasCommits = deliveryRules(options).commits && plan.some(({ reason }) => !reason);
  const tools = { repo, github, signal: caller.signal, warn: (message: string) => void warnings.push(message) };
  const signing = hasCommits ? await chooseSigning(options, rules.signatures, tools) : null;
  const callsModel = extension?.request?.kind !== "check";
  await using prepared = await prepareAgents(
    options,
    caller,
    { repo, folder: repo.path, catalog },
    { maxUsd: options.maxRunCost, callsModel, installs },
  );
  const setup = (defaultVerify?.kind === "found" && defaultVerify.setup) || options.setup;
  const withSetup = { ...prepared.runtime, options: { ...options, setup } };
  await using runtime = openRepoRuntime(withSetup, repo, caller.trustedCommit ?? planned.base.commit);
  warnings.push(...unusedCaches(runtime));

  await using claim = plan[0]?.reason ? null : await extension?.claim?.();
  const elapsed = stopwatch();
  const { identity, recordEnding } = await newRun(options, repo);
  const emit = recorder(runtime.secrets, caller.show, join(identity.reportDir, EVENTS_FILE));
  const parts = { ...identity, runtime, agents: prepared.agents, github, signing, emit, signal: caller.signal };
  await using opened = openRun(
    { ...parts, claim, defaultVerify, savedOptions: optionsToSave(options, caller.given, repo, runtime.secrets) },
    { ...planned, baseBranch },
  );
  const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
  emit({ type: "run_started", runId: opened.id, tickets });
  caller.onStart?.(identity);
  for (const message of warnings) emit({ type: "warning", message });

  const run = await tryOnBase(opened, options);
  try {
    // The commands that were found may have failed on the base, and no ticket has started yet.
    requireTestsForProof(options, ownOptions, planned, repo, run.defaultVerify);
  } catch (error) {
    await recordEnding(2);
    throw error;
  }
  const results = withNextCommands(await runBacklog(run, plan, extension?.outputCheckOf), plan, runtime, caller);
  await pruneTranscripts(options, repo).catch((error: unknown) =>
    emit({ type: "warning", message: `An old conversation could not be deleted: ${messageOf(error)}` }),
  );
  const more = await extension?.conclude?.(run, results);
  const own = runResult(identity, results, elapsed());
  const result = await finishRun({ ...own, ...(more as Facts), success: own.success && more?.success !== false }, emit);
  const exitCode = result.success ? 0 : (signalCode() ?? extension?.failureCode?.(results) ?? 1);
  await recordEnding(exitCode);
  return { result, exitCode };
}

function unusedCaches({ options, sandbox }: Runtime): string[] {
  const { cache, cacheDir } = options;
  const verify = verifyOf(options);
  if (!sandbox.remapsPaths && (cache.length > 0 || cacheDir))
    return [
      "`cache` and `cache-dir` are not used with `isolation: none`, where each checkout is at a path of its own.",
    ];
  return cache.length > 0 && !verify ? ["`cache` is not used, since there is no `verify` to fill it on the base."] : [];
}

/** Fetches the work in progress, and refuses branches that could not be pushed. Gives any warning. */
async function askRemote(
  options: Options,
  repo: Repo,
  plan: readonly Planned[],
  signal: AbortSignal,
): Promise<string[]> {
  const branches = plan.flatMap(({ id, reason }) => (reason ? [] : branchOf(id, options.branchPrefix)));
  const [wip, names] = await Promise.allSettled([fetchWip(repo, signal), clashOnRemote(repo, branches, signal)]);
  const clash = names.status === "fulfilled" ? names.value : null;
  // Work can land without its branch.
  if (clash && !deliveryRules(options).movesBase) throw new UsageError(clash);
  const warnings = clash ? [clash] : [];
  if (wip.status === "rejected" && !signal.aborted)
    warnings.push(`The remote could not be asked for work in progress: ${messageOf(wip.reason)}`);
  return warnings;
}

async function githubFor(options: Options, repo: Repo, planned: RunPlan, stop: AbortSignal): Promise<GitHub | null> {
  const { push } = options;
  const { commits, opensPull } = deliveryRules(options);
  const { github, base, plan } = planned;
  // For the rules of the branches, and for the pull request that a protected base is given instead.
  if (!opensPull) return github ?? (commits && push ? connectIfPossible(repo, stop) : null);
  if (!push) throw new UsageError("`deliver: pr` has to push. Leave `push` on, or use `deliver: commit`.");
  if (!branchOfRef(repo, base.ref) && usesBase(plan.map(({ ticket }) => ticket))) {
    throw new UsageError(
      `A pull request goes into a branch, and ${baseName(base)} is not a branch. Set \`base\` to one.`,
    );
  }
  return github ?? connect(repo, "deliver: pr", stop);
}
