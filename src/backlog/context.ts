import { BuildCaches } from "../checks/build-caches.js";
import { checkBatch } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import { verifyOf } from "../contract/options/options.js";
import type { BaseBranch } from "../deliver/queue/base-branch.js";
import { BaseLease } from "../deliver/queue/base-lease.js";
import { MergeQueue } from "../deliver/queue/merge-queue.js";
import { signWork } from "../deliver/signing/sign.js";
import { shownBase } from "../git/base.js";
import type { RunContext } from "../pipeline/context.js";
import { startLimits } from "../pipeline/limits.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { Landed, landedIn } from "../state/read/landed.js";
import { hardStop } from "../system/shutdown.js";
import { inProject } from "../workspace/project-folder.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import type { RunPlan } from "./plan.js";

export function openRun(
  parts: Pick<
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
  >,
  { base, baseBranch, wasShallow, ticketFiles, landed }: RunPlan,
): RunContext & AsyncDisposable {
  const caches = openCaches({ ...parts, base });
  const run = { ...parts, base, wasShallow, ticketFiles, landed, caches, verifier: new Verifier(caches), hardStop };
  const dispose = async (): Promise<void> => caches?.[Symbol.asyncDispose]();
  return { ...run, queue: baseBranch && openQueue(baseBranch, run), [Symbol.asyncDispose]: dispose };
}

function openCaches(
  run: Pick<RunContext, "id" | "runtime" | "reportDir" | "base" | "emit" | "signal">,
): BuildCaches | null {
  const { runtime, base, emit, signal } = run;
  const { repo, options, sandbox } = runtime;
  const verify = verifyOf(options);
  if (options.cache.length === 0 || !verify || !sandbox.remapsPaths) return null;
  const reporter = new Reporter(emit, commandLogs(run, "base-cache"));
  const command = inProject(repo, verify);
  return new BuildCaches({ runtime, command, base: shownBase(repo, base), reporter, signal });
}

function openQueue(branch: BaseBranch, run: Omit<RunContext, "queue">): MergeQueue {
  const { runtime, base, verifier, signing, github, emit, signal } = run;
  const reporter = new Reporter(emit, commandLogs(run, "merge-queue"));
  let seen = { commit: base.commit, landed: Promise.resolve(new Landed()) };
  const { repo, options } = runtime;
  const patienceMs = options.timeout;
  return new MergeQueue({
    branch,
    lease: options.push ? new BaseLease({ repo, branch: branch.name, reporter, patienceMs, signal }) : null,
    signal: hardStop,
    patienceMs,
    hasLanded: async ({ id, origin }, commit) => {
      if (seen.commit !== commit) seen = { commit, landed: landedIn(repo.git, `${base.commit}..${commit}`) };
      return (await seen.landed).find(id, origin) !== undefined;
    },
    sign: (checked) => signWork({ signing, repo, github, signal: hardStop }, checked, [checked.from]),
    check: async (squashes, commands) => {
      using limits = startLimits(options, signal);
      using settings = await openSandboxSettings({ reporter, memory: limits.memory }, shownBase(repo, base));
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
