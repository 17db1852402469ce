import { setMaxListeners } from "node:events";
import { checkBatch } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import type { BaseBranch } from "../deliver/base-branch.js";
import { MergeQueue } from "../deliver/merge-queue.js";
import { refsOfBase } from "../git/base.js";
import { Landed, landedIn } from "../git/landed.js";
import type { RunContext } from "../pipeline/context.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { timeLimit } from "../system/deadline.js";
import { whenAborted } from "../system/process.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import type { RunPlan } from "./plan.js";

// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;

/** Aborts a little after `signal`, when there is no more time to save work. */
export function hardStopAfter(signal: AbortSignal): AbortSignal {
  const hardStop = new AbortController();
  whenAborted(signal, () => setTimeout(() => hardStop.abort(), TIME_TO_SAVE_MS).unref());
  // Every running ticket listens to these.
  setMaxListeners(0, signal, hardStop.signal);
  return hardStop.signal;
}

export function openRun(
  parts: Pick<RunContext, "id" | "reportDir" | "runtime" | "agents" | "github" | "emit" | "signal">,
  { base, baseBranch, wasShallow, ticketFiles, landed }: RunPlan,
): RunContext {
  const hardStop = hardStopAfter(parts.signal);
  const run = { ...parts, base, wasShallow, ticketFiles, landed, verifier: new Verifier(), hardStop };
  return { ...run, queue: baseBranch && openQueue(baseBranch, run) };
}

function openQueue(branch: BaseBranch, run: Omit<RunContext, "queue">): MergeQueue {
  const { runtime, base, verifier, emit, signal, hardStop } = run;
  const reporter = new Reporter(emit, commandLogs(run, "merge-queue"));
  let seen = { commit: base.commit, landed: Promise.resolve(new Landed()) };
  return new MergeQueue({
    branch,
    signal: hardStop,
    hasLanded: async ({ id, origin }, commit) => {
      if (seen.commit !== commit) seen = { commit, landed: landedIn(runtime.repo.git, `${base.commit}..${commit}`) };
      return (await seen.landed).find(id, origin) !== undefined;
    },
    check: async (squashes, commands) => {
      using settings = await openSandboxSettings(reporter, refsOfBase(runtime.repo, base));
      using limit = timeLimit(runtime.options.timeout);
      const stop = AbortSignal.any([signal, limit.signal]);
      return await checkBatch(squashes, verifier, {
        commands,
        runtime,
        settings,
        baseAtStart: base.commit,
        signal: stop,
      });
    },
  });
}
