import { basename, join } from "node:path";
import { writeRetry } from "../brief/brief.js";
import { selectRoleFor } from "../brief/catalog.js";
import type { Verdict } from "../checks/gate.js";
import type { AgentContext } from "../claude/context.js";
import { EDITING_TOOLS } from "../claude/settings.js";
import { AgentTask, type Assignment } from "../claude/task.js";
import { toolsDenied } from "../claude/verdict/verdict.js";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import type { DispatchResult, Reason } from "../contract/result.js";
import { type Stopped, stopped } from "../deliver/delivery.js";
import { findBase, type ShownBase, shownBase } from "../git/base.js";
import { type Checkout, findRepository, type Repo } from "../git/repository.js";
import { attemptUntilChecked } from "../pipeline/agent/attempts.js";
import { instructionsOnDisk } from "../pipeline/agent/instructions.js";
import { startLimits } from "../pipeline/limits.js";
import { maskDispatch } from "../report/mask.js";
import { recorder } from "../report/recorder.js";
import { Reporter } from "../report/reporter.js";
import { stopwatch } from "../system/deadline.js";
import { isWithin, realPathOf } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import type { Runtime } from "../workspace/runtime.js";
import { openSandboxSettings, SandboxedCheckout } from "../workspace/sandboxed-checkout.js";
import { importAbandonedCommits } from "../worktree/private-git/import-commits.js";
import { listCheckouts } from "../worktree/registry.js";
import type { Caller } from "./caller.js";

export interface Target {
  dir: string;
  /** Null unless the folder is the top of a checkout: a private git for a subfolder would have to show the rest. */
  git: { repo: Repo; checkout: Checkout; base: ShownBase | null } | null;
  /** The main checkout: a worktree's own settings file may be an agent's work. */
  settingsFolder?: string;
}

export async function targetAt(dir: string, host: Host): Promise<Target> {
  const repo = await findRepository(dir, host);
  if (typeof repo === "string" || repo.path !== dir) return { dir, git: null };
  const main = (await listCheckouts(repo)).find(({ isMain }) => isMain);
  const base = main?.ref ? await findBase(repo, main.ref) : null;
  return { dir, git: { repo, checkout: repo, base: base && shownBase(repo, base) }, settingsFolder: main?.path };
}

/** The agent can write anywhere in its folder, so that must not hold what confines it. */
export async function requireConfinable({ dir, git }: Target, folders: readonly string[]): Promise<void> {
  const store = git && git.repo.commonDir !== join(dir, ".git") ? [git.repo.commonDir] : [];
  for (const folder of [...folders, ...store]) {
    if (isWithin(dir, await realPathOf(folder))) {
      throw new UsageError(`${dir} holds ${folder}, which an agent must not write to. Choose a narrower folder.`);
    }
  }
}

export interface Dispatch {
  runtime: Runtime;
  agents: AgentContext;
  caller: Caller;
  target: Target;
  prompt: string;
  /** Runs before the agent. A reason keeps the agent from starting. */
  setUp?(checkout: SandboxedCheckout, signal: AbortSignal): Promise<Reason | null>;
}

/** Runs one confined agent in a folder, at the folder's real path. */
export async function dispatch({ runtime, agents, caller, target, prompt, setUp }: Dispatch): Promise<DispatchResult> {
  const { options, sandbox, secrets, scratch } = runtime;
  const { dir, git } = target;
  const elapsed = stopwatch();
  const reporter = new Reporter(recorder(secrets, caller.show));
  if (git) reporter.warn(...(await importAbandonedCommits(git.repo, sandbox, dir)));

  using limits = startLimits(options, caller.signal);
  const { signal, deadline, memory } = limits;
  using settings = await openSandboxSettings({ reporter, memory }, git?.base ?? null, dir);
  await using home = await tempFolder(scratch);
  const checkout = new SandboxedCheckout(runtime, settings, {
    path: dir,
    home: home.path,
    git: git && { ...git, keepsCommits: true },
  });
  const selection = selectRoleFor(agents.catalog);
  reporter.warn(...agents.catalog.library.errors, ...selection.warnings);
  const assignment: Assignment = {
    selection,
    isReadOnly: selection.isReadOnly,
    isTrusted: true,
    runId: basename(home.path),
    signal,
    deadline,
    sandboxSpec: () => checkout.sandboxSpec(options.allowHosts, !selection.isReadOnly),
    instructions: () => instructionsOnDisk(dir),
    retry: writeRetry,
    prepare: async () => {
      const failure = await setUp?.(checkout, signal);
      return failure ? { failure: { code: failure.code, message: failure.message } } : { brief: () => prompt };
    },
  };
  await using task = new AgentTask(agents, runtime, assignment, reporter);
  const { conversation } = task;
  const check = async (): Promise<Verdict<null> | Stopped> => {
    const couldAct = [...EDITING_TOOLS, "Bash"].some((tool) => conversation.usedTools.has(tool));
    const isStuck = conversation.deniedTools.size > 0 && !couldAct;
    return isStuck ? stopped(toolsDenied([...conversation.deniedTools])) : { kind: "checked", work: null };
  };
  const outcome = await attemptUntilChecked(task, { mostAttempts: 1, check }).finally(() => checkout.closeGit());

  const reason = outcome.kind === "stopped" ? outcome.reason : null;
  if (!reason) await task.keepNotes();
  const result: DispatchResult = {
    success: reason === null,
    exitCode: reason ? conversation.last.exitCode || 1 : 0,
    result: conversation.last.envelope?.result ?? reason?.message ?? "",
    sessionId: conversation.sessionId,
    costUsd: conversation.meter.costUsd,
    durationMs: elapsed(),
    dir,
    raw: conversation.last.envelope,
    reason,
    output: conversation.output,
    models: [...conversation.models.names],
    deniedTools: [...conversation.deniedTools],
    refusedHosts: reporter.collected.refusedHosts,
  };
  return maskDispatch(result, secrets);
}
