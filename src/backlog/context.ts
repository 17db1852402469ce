import { checkBatch } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import type { BaseBranch } from "../deliver/base-branch.js";
import { MergeQueue } from "../deliver/merge-queue.js";
import { signWork } from "../deliver/signing/sign.js";
import { shownBase } from "../git/base.js";
import { Landed, landedIn } from "../git/history/landed.js";
import type { RunContext } from "../pipeline/context.js";
import { startLimits } from "../pipeline/limits.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { hardStop } from "../system/shutdown.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import type { RunPlan } from "./plan.js";

export function openRun(
  parts: Pick<
    RunContext,
    "id" | "reportDir" | "runtime" | "agents" | "github" | "signing" | "savedOptions" | "emit" | "signal"
  >,
  { base, baseBranch, wasShallow, ticketFiles, landed }: RunPlan,
): RunContext {
  const run = { ...parts, base, wasShallow, ticketFiles, landed, verifier: new Verifier(), hardStop };
  return { ...run, queue: baseBranch && openQueue(baseBranch, run) };
}

function openQueue(branch: BaseBranch, run: Omit<RunContext, "queue">): MergeQueue {
  const { runtime, base, verifier, signing, github, emit, signal } = run;
  const reporter = new Reporter(emit, commandLogs(run, "merge-queue"));
  let seen = { commit: base.commit, landed: Promise.resolve(new Landed()) };
  return new MergeQueue({
    branch,
    signal: hardStop,
    patienceMs: runtime.options.timeout,
    hasLanded: async ({ id, origin }, commit) => {
      if (seen.commit !== commit) seen = { commit, landed: landedIn(runtime.repo.git, `${base.commit}..${commit}`) };
      return (await seen.landed).find(id, origin) !== undefined;
    },
    sign: (checked) => signWork({ signing, repo: runtime.repo, github, signal: hardStop }, checked, [checked.from]),
    check: async (squashes, commands) => {
      using limits = startLimits(runtime.options, signal);
      using settings = await openSandboxSettings({ reporter, memory: limits.memory }, shownBase(runtime.repo, base));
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
