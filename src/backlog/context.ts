import { BuildCaches } from "../checks/build-caches.js";
import { FixRuns } from "../checks/fix/fix-runs.js";
import { checkBatch } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import { verifyCommandOf } from "../contract/options/options.js";
import { FirstPush } from "../deliver/first-push.js";
import type { BaseBranch } from "../deliver/queue/base-branch.js";
import { BaseLock } from "../deliver/queue/base-lock.js";
import { MergeQueue } from "../deliver/queue/merge-queue.js";
import { signWork } from "../deliver/signing/sign.js";
import { sandboxBaseOf } from "../git/base.js";
import type { RunContext } from "../pipeline/context.js";
import { startLimits } from "../pipeline/limits.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { Landed, landedIn } from "../state/read/landed.js";
import { hardStop } from "../system/shutdown.js";
import { commandInProjectFolder } from "../workspace/project-folder.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import type { RunPlan } from "./plan.js";

/** The fields of a `RunContext` that the caller of `openRun` provides. `openRun` adds the others. */
type RunParts = Pick<
  RunContext,
  | "id"
  | "reportDir"
  | "runtime"
  | "agents"
  | "github"
  | "signing"
  | "savedOptions"
  | "defaultVerify"
  | "claim"
  | "emit"
  | "signal"
>;

/**
 * Completes the context that all tickets of a run share, by adding the build caches, the verifier and the merge queue.
 */
export function openRun(parts: RunParts, plan: RunPlan): RunContext & AsyncDisposable {
  const { base, baseBranch, wasShallow, ticketFiles, landed } = plan;
  const caches = openBuildCaches({ ...parts, base });
  const commands = { verifier: new Verifier(caches), fixRuns: new FixRuns() };
  const firstPush = new FirstPush(parts.runtime.repo);
  const run = { ...parts, ...commands, base, wasShallow, ticketFiles, landed, caches, firstPush, hardStop };
  const queue = baseBranch && openMergeQueue(baseBranch, run);

  const dispose = async (): Promise<void> => {
    firstPush[Symbol.dispose]();
    await caches?.[Symbol.asyncDispose]();
  };
  return { ...run, queue, [Symbol.asyncDispose]: dispose };
}

function openBuildCaches(run: RunParts & Pick<RunContext, "base">): BuildCaches | null {
  const { runtime, base, emit, signal } = run;
  const { repo, options, sandbox } = runtime;
  const verify = verifyCommandOf(options);
  if (options.cache.length === 0 || !verify || !sandbox.remapsPaths) return null;

  const reporter = new Reporter(emit, commandLogs(run, "base-cache"));
  const command = commandInProjectFolder(repo, verify);
  return new BuildCaches({ runtime, command, base: sandboxBaseOf(repo, base), reporter, signal });
}

function openMergeQueue(branch: BaseBranch, run: Omit<RunContext, "queue">): MergeQueue {
  const { runtime, base, verifier, signing, github, emit, signal } = run;
  const { repo, options } = runtime;
  const reporter = new Reporter(emit, commandLogs(run, "merge-queue"));
  const patienceMs = options.timeout;

  // This caches which tickets have landed since the run started. It is read again only when others move the base.
  let cached = { commit: base.commit, landed: Promise.resolve(new Landed()) };
  const landedUpTo = (commit: string): Promise<Landed> => {
    if (cached.commit !== commit) cached = { commit, landed: landedIn(repo.git, `${base.commit}..${commit}`) };
    return cached.landed;
  };

  return new MergeQueue({
    branch,
    baseLock: options.push ? new BaseLock({ repo, branch: branch.name, reporter, patienceMs, signal }) : null,
    signal: hardStop,
    patienceMs,
    hasLanded: async ({ id, origin }, commit) => {
      const landed = await landedUpTo(branch.beforeOwnMoves(commit));
      return landed.find(id, origin) !== undefined;
    },
    sign: (checked) => signWork({ signing, repo, github, signal: hardStop }, checked, [checked.from]),
    check: async (squashes, commands) => {
      using limits = startLimits(options, signal);
      using settings = await openSandboxSettings(
        { reporter, memory: limits.memory },
        sandboxBaseOf(repo, base),
        runtime.checkoutAt,
      );
      return await checkBatch(squashes, verifier, {
        commands,
        runtime,
        settings,
        baseAtStart: base.commit,
        signal: limits.signal,
      });
    },
  });
}
