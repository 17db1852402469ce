import type { RunContext } from "../backlog/context.js";
import { merelyMarked, rulesOf, verifyCommandsOf } from "../checks/gate.js";
import { inspect } from "../checks/static.js";
import type { Reason } from "../contract/result.js";
import { idKey } from "../contract/ticket.js";
import { counted } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { knownParents } from "../git/facts.js";
import { baseForMerge } from "../git/fork-point.js";
import { mergeTrees } from "../git/history.js";
import { online } from "../git/remote.js";
import { landedIn } from "../git/trailers.js";
import { changedPaths } from "../git/trees.js";
import { noteRefusals, timeLimit } from "../pipeline/result.js";
import { verifyCommit } from "../run/verifier.js";
import { takeSlot } from "../sandbox/slot.js";
import { marked } from "../workspace/mark.js";
import { landedMessage } from "../workspace/message.js";
import { surroundingsOf, type Workspace } from "../workspace/workspace.js";
import type { BaseBranch } from "./base-branch.js";
import { type Delivery, deleteRemoteBranch } from "./branch.js";
import { MergeQueue, type QueueEntry } from "./merge-queue.js";

export function openQueue(run: RunContext, branch: BaseBranch): MergeQueue {
  let seen = { base: run.base.commit, ids: Promise.resolve(new Map<string, string>()) };
  const onRefused = noteRefusals([], run.emit);
  return new MergeQueue({
    branch,
    signal: run.hardStop,
    hasLanded: async (id, base) => {
      // What this run has landed itself, it knows.
      let foreign = base;
      while (foreign !== run.base.commit && knownParents(foreign)?.length === 1)
        foreign = knownParents(foreign)?.[0] ?? base;
      if (seen.base !== foreign)
        seen = { base: foreign, ids: landedIn(run.repo.git, `${run.base.commit}..${foreign}`) };
      return (await seen.ids).has(idKey(id));
    },
    verify: async (commit, fork, commands) => {
      using slot = await takeSlot();
      using limit = timeLimit(run.options.timeout);
      const around = surroundingsOf(run, slot.number, onRefused);
      return await verifyCommit(run, {
        commit,
        fork,
        commands,
        around,
        signal: AbortSignal.any([run.signal, limit.signal]),
      });
    },
  });
}

/** Takes the branch's checked work through the merge queue. */
export async function land(
  workspace: Workspace,
  queue: MergeQueue,
): Promise<Delivery | { kind: "base-refused"; cause: string }> {
  const { job, repo } = workspace;
  const base = job.run.baseName;
  job.step("queue", `waiting to land on ${base}`);
  // With one place, each ticket starts on the last one's work, and none can conflict.
  if (job.run.options.concurrency > 1) job.turn.release();
  workspace.expectToGo();
  const fork = await workspace.fork();
  const landing = await job.offTheClock(queue.land(applicantOf(workspace, fork)));
  if ("base" in landing) job.base = landing.base;

  const ended = (reason: Reason): Delivery => ({ kind: "ended", reason });
  switch (landing.kind) {
    case "landed":
      Object.assign(job.result, { commit: landing.commit, landedOn: base, pushed: job.run.options.push });
      job.result.files = await changedPaths(
        repo.git,
        knownParents(landing.commit)?.[0] ?? `${landing.commit}^`,
        landing.commit,
      );
      workspace.mergedTip = workspace.start;
      if (landing.warning) job.warn(landing.warning);
      await deleteRemoteBranch(workspace);
      return { kind: "ended", reason: null };
    case "returned":
      workspace.expectToGo(false);
      job.step("queue", `sent back, to go on from the new ${base}`);
      await job.offTheClock(job.turn.acquire());
      return { kind: "behind", commit: await baseForMerge(repo, landing.base.commit, fork, job.ticket.id) };
    case "overtaken":
      return ended({ code: "done", message: `Another job landed it on ${base} meanwhile.` });
    case "withdrawn":
      return ended(landing.reason);
    case "in-use":
      return ended({
        code: "base-in-use",
        message: `${base} cannot move: ${landing.cause}\nCommit or stash that, and run it again; no model is needed.`,
      });
    case "refused":
      return { kind: "base-refused", cause: landing.cause };
  }
}

function applicantOf(workspace: Workspace, fork: string): QueueEntry {
  const { job, repo, start } = workspace;
  return {
    id: job.ticket.id,
    verify: verifyCommandsOf(job),
    withdrawal: () => job.stopped,
    onChecking: (size) =>
      job.step("queue", size > 1 ? `checking in a batch of ${counted(size, "ticket")}` : "checking"),
    squashOnto: async (parent) => {
      const { tree, conflicts } = await mergeTrees(
        online(repo),
        await baseForMerge(repo, parent, fork, job.ticket.id),
        start,
      );
      if (conflicts.length > 0) return null;
      const exempt = await merelyMarked(workspace, parent, tree);
      const work = { fork, onto: parent, start, tree, nestedRepositories: [], inSubmodules: null, exempt };
      const { checks } = await inspect(repo, work, rulesOf(job), job.run.secrets);
      if (checks.some(({ passed }) => !passed)) return null;
      const message = landedMessage(job.ticket, job.summary, start, job.run.secrets);
      return commitTree(repo, await marked(job, tree), [parent], message);
    },
  };
}
