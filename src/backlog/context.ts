import { setMaxListeners } from "node:events";
import { checkBatch } from "../checks/gate.js";
import { verifyCheck } from "../checks/verify.js";
import { idKey } from "../contract/ticket.js";
import type { BaseBranch } from "../deliver/base-branch.js";
import { MergeQueue } from "../deliver/merge-queue.js";
import { refsOfBase } from "../git/base.js";
import { landedIn } from "../git/trailers.js";
import type { RunContext } from "../pipeline/context.js";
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
  { base, baseBranch, wasShallow, ticketFiles }: RunPlan,
): RunContext {
  const run = { ...parts, base, wasShallow, ticketFiles, verify: verifyCheck(), hardStop: hardStopAfter(parts.signal) };
  return { ...run, queue: baseBranch && openQueue(baseBranch, run) };
}

function openQueue(branch: BaseBranch, run: Omit<RunContext, "queue">): MergeQueue {
  const { runtime, base, verify, emit, signal, hardStop } = run;
  const reporter = new Reporter(emit);
  let seen = { commit: base.commit, ids: Promise.resolve(new Map<string, string>()) };
  return new MergeQueue({
    branch,
    signal: hardStop,
    hasLanded: async (id, commit) => {
      if (seen.commit !== commit) seen = { commit, ids: landedIn(runtime.repo.git, `${base.commit}..${commit}`) };
      return (await seen.ids).has(idKey(id));
    },
    check: async (squashes, commands) => {
      using settings = await openSandboxSettings(reporter, refsOfBase(runtime.repo, base));
      using limit = timeLimit(runtime.options.timeout);
      const stop = AbortSignal.any([signal, limit.signal]);
      return await checkBatch(squashes, verify, {
        commands,
        runtime,
        settings,
        baseAtStart: base.commit,
        signal: stop,
      });
    },
  });
}
