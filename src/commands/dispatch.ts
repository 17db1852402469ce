import { basename, join } from "node:path";
import { type Crew, selectRoleFor } from "../brief/catalog.js";
import { EDITING_TOOLS } from "../claude/agent.js";
import { Budget } from "../claude/budget.js";
import { Conversation } from "../claude/conversation.js";
import { AgentTask } from "../claude/task.js";
import { toolsDenied } from "../claude/verdict.js";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import type { DispatchResult, Reason } from "../contract/result.js";
import { type Checkout, findRepository, type Repository } from "../git/repository.js";
import { noteRefusals, timeLimit } from "../pipeline/result.js";
import { maskDispatch } from "../report/mask.js";
import { recorder } from "../report/recorder.js";
import { takeSlot } from "../sandbox/slot.js";
import { isWithin, realPathOf } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import type { Runtime } from "../workspace/runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { importAbandonedCommits } from "../worktree/import-commits.js";
import { listCheckouts } from "../worktree/registry.js";
import type { Caller } from "./caller.js";

export interface Target {
  dir: string;
  /** Null unless the folder is the top of a checkout: a private git for a subfolder would have to show the rest. */
  git: { repo: Repository; checkout: Checkout; showRefs: string[] } | null;
  /** The main checkout: a worktree's own settings file may be an agent's work. */
  settingsFolder?: string;
}

export async function targetAt(dir: string, host: Host): Promise<Target> {
  const repo = await findRepository(dir, host);
  if (typeof repo === "string" || repo.path !== dir) return { dir, git: null };
  const main = (await listCheckouts(repo)).find(({ isMain }) => isMain);
  return { dir, git: { repo, checkout: repo, showRefs: main?.ref ? [main.ref] : [] }, settingsFolder: main?.path };
}

/** The agent can write anywhere in its folder, so that must not hold what confines it. */
export async function requireConfinable({ dir, git }: Target, places: readonly string[]): Promise<void> {
  const store = git && git.repo.commonDir !== join(dir, ".git") ? [git.repo.commonDir] : [];
  for (const place of [...places, ...store]) {
    if (isWithin(dir, await realPathOf(place))) {
      throw new UsageError(`${dir} holds ${place}, which an agent must not write to. Choose a narrower folder.`);
    }
  }
}

export interface Dispatch {
  machine: Runtime;
  crew: Crew;
  caller: Caller;
  target: Target;
  prompt: string;
  /** Runs before the agent; a reason keeps the agent from starting. */
  prepare?(place: SandboxedCheckout, around: SandboxSettings, signal: AbortSignal): Promise<Reason | null>;
}

/** Runs one confined agent in a folder, at the folder's real path. */
export async function dispatch({ machine, crew, caller, target, prompt, prepare }: Dispatch): Promise<DispatchResult> {
  const { options, sandbox, secrets, scratch } = machine;
  const { dir, git } = target;
  const startedAt = Date.now();
  const emit = recorder(secrets, caller.show);
  const warn = (messages: string[]): void => {
    for (const message of messages) emit({ type: "warning", message });
  };
  if (git) warn(await importAbandonedCommits(git.repo, sandbox, dir));

  using slot = await takeSlot();
  using limit = timeLimit(options.timeout);
  await using home = await tempFolder(scratch);
  const signal = AbortSignal.any([caller.signal, limit.signal]);
  const refusedHosts: string[] = [];
  const around = {
    machine,
    at: dir,
    slot: slot.number,
    showRefs: git?.showRefs ?? [],
    onRefused: noteRefusals(refusedHosts, emit),
  };
  const place = new SandboxedCheckout(around, {
    path: dir,
    home: home.path,
    git: git && { ...git, keepsCommits: true },
  });
  const selection = selectRoleFor(crew.catalog);
  warn([...crew.catalog.library.errors, ...selection.warnings]);
  await using outfit = new AgentTask(crew, machine, { selection, isReadOnly: selection.isReadOnly });
  const conversation = new Conversation(outfit.agent, sandbox, outfit.limits, new Budget(0), emit);

  const work = async (): ReturnType<Conversation["send"]> => {
    const failure = await prepare?.(place, around, signal);
    if (failure) return { failure, exitCode: 1, envelope: null };
    const room = await place.sandboxSpec(options.allowHosts, !selection.isReadOnly);
    const opening = await outfit.prepare({ room, args: "", runId: basename(home.path), signal, compose: () => prompt });
    return "failure" in opening
      ? { failure: opening.failure, exitCode: 1, envelope: null }
      : conversation.send(opening.message, room, opening.kit, signal);
  };
  const reply = await work().finally(async () => warn(await place.closeGit()));

  const deniedTools = [...conversation.deniedTools];
  const couldAct = [...EDITING_TOOLS, "Bash"].some((tool) => conversation.usedTools.has(tool));
  const reason = reply.failure ?? (deniedTools.length > 0 && !couldAct ? toolsDenied(deniedTools) : null);
  if (!reason) warn(await outfit.keepNotes());
  const result: DispatchResult = {
    success: reason === null,
    exitCode: reason ? reply.exitCode || 1 : 0,
    result: reply.envelope?.result ?? reason?.message ?? "",
    sessionId: conversation.sessionId,
    costUsd: conversation.meter.costUsd,
    durationMs: Date.now() - startedAt,
    dir,
    raw: reply.envelope,
    reason,
    output: conversation.output,
    deniedTools,
    refusedHosts,
  };
  return maskDispatch(result, secrets);
}
