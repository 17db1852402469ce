import { join } from "node:path";
import { runBacklog } from "../backlog/backlog.js";
import { openRun } from "../backlog/context.js";
import { planRun, type RunPlan } from "../backlog/plan.js";
import { createRun } from "../backlog/record.js";
import { collectRunWarnings, finishRun, runResult } from "../backlog/result.js";
import { messageOf } from "../contract/errors.js";
import { type Options, verifyCommandOf } from "../contract/options/options.js";
import type { WorkRequest } from "../contract/request.js";
import type { RunResult, TicketResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import type { TicketOrBadTicket } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { watchTokenExpiry } from "../github/tokens/expiry.js";
import type { OutputCheck, RunContext } from "../pipeline/context.js";
import { createEventRecorder, EVENTS_FILE } from "../report/recorder.js";
import { stopwatch } from "../system/deadline.js";
import { signalExitCode } from "../system/shutdown.js";
import { openRepoRuntime, type Runtime } from "../workspace/runtime.js";
import { pruneTranscripts } from "../workspace/transcripts.js";
import { type Caller, createWarner, type WithExitCode } from "./caller.js";
import { enterClone } from "./clone.js";
import { requireTestsForProof, tryDefaultVerify } from "./default-verify.js";
import { checkBeforeRun, type Preflight } from "./preflight.js";
import { prepareAgents, startInstalls } from "./prepare.js";
import { withNextCommands } from "./steer/next-command.js";
import { optionsToSave } from "./steer/saved-options.js";

/** Lets another command, such as `audit` or `continue`, run tickets that it made itself and add to the run's result. */
export interface RunExtension<Facts> {
  tickets: TicketOrBadTicket[];
  /** What to do with the tickets, such as only check them or act on feedback. By default, each ticket decides that. */
  request?: WorkRequest;
  /** Locks the branch of the run's only ticket. It is called as the last step before the run begins. */
  claim?(): Promise<AsyncDisposable>;
  /** Chooses the exit code of a run that did not succeed. */
  failureCode?(results: readonly TicketResult[]): number;
  outputCheckOf?(id: string): OutputCheck | undefined;
  /** Is called after the last ticket has ended. What it returns is added to the run's result. */
  conclude?(run: RunContext, results: readonly TicketResult[]): Promise<Facts & { success: boolean }>;
}

/** Runs `offshoot run`. If it throws a `UsageError`, no ticket was started. */
export async function runCommand<Facts = unknown>(
  userOptions: Options,
  repo: Repo,
  caller: Caller,
  extension?: RunExtension<Facts>,
): Promise<WithExitCode<RunResult & Facts>> {
  const startedAt = Date.now();
  await using _clone = await enterClone(repo, createWarner(caller));
  await using installs = startInstalls(userOptions, caller);

  const runPlan = await planRun(userOptions, repo, caller, extension);
  const preflight = await checkBeforeRun(userOptions, repo, caller, runPlan);
  const { options, planned, defaultVerify, github, signing, warnings } = preflight;

  const callsModel = extension?.request?.kind !== "check";
  const project = { repo, folder: repo.path, catalog: planned.catalog };
  await using prepared = await prepareAgents(options, caller, project, {
    maxUsd: options.maxRunCost,
    callsModel,
    installs,
  });

  const trustedCommit = caller.trustedCommit ?? planned.base.commit;
  await using runtime = openRepoRuntime(withDetectedSetup(prepared.runtime, preflight), repo, trustedCommit);
  warnings.push(...unusedCacheWarnings(runtime));

  await using claim = await claimIfRunnable(planned, extension);
  const elapsed = stopwatch();
  const { identity, recordEnding } = await createRun(options, repo);
  const { show, warnings: shownWarnings } = collectRunWarnings(caller.show);
  const emit = createEventRecorder(runtime.secrets, show, join(identity.reportDir, EVENTS_FILE));
  const savedOptions = optionsToSave(options, caller.given, repo, runtime.secrets);
  using token = needsToken(options, planned) ? await watchTokenExpiry(repo, startedAt, caller.signal) : null;
  const signal = token?.signal ?? caller.signal;
  const shared = { ...identity, runtime, agents: prepared.agents, github, signing, emit, signal };
  await using opened = openRun({ ...shared, claim, defaultVerify, savedOptions }, planned);

  const tickets = planned.plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
  emit({ type: "run_started", runId: opened.id, tickets });
  caller.onStart?.(identity);
  for (const message of warnings) emit({ type: "warning", message });

  return await runToEnd(opened, { repo, caller, preflight, extension, identity, recordEnding, elapsed, shownWarnings });
}

interface StartedRun<Facts> extends Awaited<ReturnType<typeof createRun>> {
  repo: Repo;
  caller: Caller;
  preflight: Preflight;
  extension: RunExtension<Facts> | undefined;
  elapsed(): number;
  /** This list grows as the run goes on. */
  shownWarnings: string[];
}

/** Works through the tickets, and records the run's result and exit code. */
async function runToEnd<Facts>(
  opened: RunContext,
  { repo, caller, preflight, extension, identity, recordEnding, elapsed, shownWarnings }: StartedRun<Facts>,
): Promise<WithExitCode<RunResult & Facts>> {
  const { options, planned } = preflight;
  const { emit, runtime } = opened;

  const run = await tryDefaultVerify(opened, options);
  try {
    // If the user set no `verify`, Offshoot has tried the project's own test commands on the base, and dropped them
    // if they failed. The `test-proof` check would then have no tests to run.
    requireTestsForProof(options, caller.ownOptions ?? {}, planned, repo, run.defaultVerify);
  } catch (error) {
    await recordEnding(2);
    throw error;
  }

  const ticketResults = await runBacklog(run, planned.plan, extension?.outputCheckOf);
  const results = withNextCommands(ticketResults, planned.plan, runtime, caller);
  await pruneTranscripts(options, repo).catch((error: unknown) =>
    emit({ type: "warning", message: `An old conversation could not be deleted: ${messageOf(error)}` }),
  );

  const conclusion = await extension?.conclude?.(run, results);
  const plainResult = runResult(identity, results, elapsed(), shownWarnings);
  const success = plainResult.success && conclusion?.success !== false;
  const result = await finishRun({ ...plainResult, ...(conclusion as Facts), success }, emit);

  let exitCode = 0;
  if (!result.success) exitCode = signalExitCode() ?? extension?.failureCode?.(results) ?? 1;
  await recordEnding(exitCode);
  return { result, exitCode };
}

/** Whether the run's results go to GitHub. If they do not, the run may outlast its token. */
function needsToken(options: Options, { plan }: RunPlan): boolean {
  const pushes = options.push && deliveryRules(options).commits;
  return pushes || options.fileIssues || plan.some(({ ticket }) => ticket?.github);
}

/** If Offshoot detected the project's test command itself, this adds the install command that it detected with it. */
function withDetectedSetup(runtime: Runtime, { options, defaultVerify }: Preflight): Runtime {
  let { setup } = options;
  if (defaultVerify?.kind === "found" && defaultVerify.setup) setup = defaultVerify.setup;

  return { ...runtime, options: { ...options, setup } };
}

/** Locks the ticket of `offshoot continue` or `offshoot check`, unless the run is going to skip that ticket. */
async function claimIfRunnable(
  { plan }: RunPlan,
  extension: RunExtension<unknown> | undefined,
): Promise<AsyncDisposable | null | undefined> {
  if (plan[0]?.reason) return null;
  return await extension?.claim?.();
}

function unusedCacheWarnings({ options, sandbox, cacheDir }: Runtime): string[] {
  const hasCache = options.cache.length > 0;

  if (!sandbox.remapsPaths && (hasCache || cacheDir?.kind === "named")) {
    return [
      "`cache` and `cache-dir` are not used with `isolation: none`, because each checkout then has a different path.",
    ];
  }
  if (hasCache && !verifyCommandOf(options)) {
    return [
      "`cache` is not used, since there is no `verify`. The cache holds the build output from running `verify` on the base, so set `verify` to use it.",
    ];
  }
  return [];
}
