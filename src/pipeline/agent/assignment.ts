import type { TicketBranch } from "../../branch/branch.js";
import type { Attachments } from "../../brief/attachments.js";
import { writeBrief, writeResumption, writeRetry } from "../../brief/brief.js";
import type { ReadBackground } from "../../brief/brief-facts.js";
import { earlierArgsFor, selectRoleFor } from "../../brief/catalog.js";
import type { SaveImages } from "../../brief/images.js";
import type { Problem } from "../../brief/problems.js";
import type { Assignment } from "../../claude/assignment.js";
import { AgentTask } from "../../claude/task.js";
import { isContinue } from "../../contract/request.js";
import { textHash } from "../../contract/ticket.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { shellQuote } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { statementsOf } from "../../project/shell-commands.js";
import type { SandboxSpec } from "../../sandbox/sandbox.js";
import type { BuildCache } from "../../setup/cache/build-cache.js";
import { abortReason } from "../../system/deadline.js";
import { prepareForVerify } from "../../workspace/clean-checkout.js";
import { transcriptPath } from "../../workspace/transcripts.js";
import type { Job, RunContext } from "../context.js";
import { countRepairOrRefuse } from "../repair.js";
import type { ScriptFolder } from "../show/script-folder.js";
import { proposesSubject, readBriefFacts } from "./brief-facts.js";
import { instructionsIn } from "./instructions.js";
import { withLogs } from "./problems.js";

type AgentLimits = Pick<Assignment, "signal" | "deadline" | "saveImages"> & { readBackground: ReadBackground };

interface AgentStart {
  isFresh: boolean;
  /** Null unless the agent is to write a `show` script. */
  showFolder: ScriptFolder | null;
}

/** Creates the agent for a ticket. `setup` runs in the worktree only if and when the agent is first called. */
export function agentFor(branch: TicketBranch, start: AgentStart, job: Job, limits: AgentLimits): AgentTask {
  const { isFresh, showFolder } = start;
  const { repo, spec, runtime, reporter } = branch;
  const { worktree } = branch.workspace;
  const { ticket } = spec;
  const { agents } = job.run;
  const isReadOnly = !spec.target.commits;
  const warn = (message: string): void => reporter.warn(message);

  const assignment: Assignment = {
    selection: selectRoleFor(agents.catalog, ticket),
    isReadOnly,
    isTrusted: spec.isTrusted,
    model: ticket.model,
    proposesSubject: proposesSubject(spec),
    transcript: transcriptFor(branch, isFresh),
    approvedCommands: preapprovedCommands(spec, showFolder),
    allowRules: showFolder?.allowRules,
    instructions: () => {
      const checkout = { path: worktree.path, commit: branch.position.tip };
      return instructionsIn(repo, checkout, worktree.record?.leftovers.files ?? [], warn);
    },
    args: {
      given: runtime.options.args ?? earlierArgsFor(agents.catalog, ticket),
      implied: ticket.hasLastingId && !ticket.isSkillAlone ? shellQuote(ticket.id) : "",
    },
    statesOutcome: !job.outputCheck,
    runId: spec.runId,
    signal: limits.signal,
    deadline: limits.deadline,
    saveImages: limits.saveImages,
    sandboxSpec: () => sandboxFor(branch, showFolder),
    retry: async (problems, attemptsLeft, attachments) => {
      if (isReadOnly) return problems.map(({ message }) => message).join("\n\n");
      return writeRetry(await withLogs(problems, attachments, job), attemptsLeft, proposesSubject(spec));
    },
    prepare: (problems, attachments) => prepareFirstCall(branch, job, limits, { ...start, problems, attachments }),
  };
  return new AgentTask(agents, runtime, assignment, reporter);
}

async function sandboxFor(branch: TicketBranch, showFolder: ScriptFolder | null): Promise<SandboxSpec> {
  const spec = await branch.giveToAgent();
  if (!showFolder) return spec;
  return showFolder.addTo(spec);
}

/** Says where the agent's conversation is saved, and whether to resume it. Nothing is saved for a read-only agent. */
function transcriptFor({ repo, spec, runtime, saved }: TicketBranch, isFresh: boolean): Assignment["transcript"] {
  if (!spec.target.commits) return undefined;

  return {
    path: transcriptPath(runtime.options, repo, spec.branch),
    task: textHash(spec.ticket),
    feedbackHeard: spec.ticket.feedback?.length ?? 0,
    resumes: isContinue(saved.request) && !isFresh,
  };
}

/** The agent may run `verify` and its `show` script without approval, either whole or one statement at a time. */
function preapprovedCommands({ target, verify }: TicketSpec, showFolder: ScriptFolder | null): string[] {
  if (!target.commits) return [];

  const commands = showFolder ? [...verify, showFolder.tryCommand] : verify;
  return [...commands, ...commands.flatMap(statementsOf)];
}

/** Runs `setup` in the worktree and gathers the facts for the brief, or returns why the agent cannot start. */
async function prepareFirstCall(
  branch: TicketBranch,
  job: Job,
  limits: AgentLimits,
  {
    isFresh,
    showFolder,
    problems,
    attachments,
  }: AgentStart & { problems: readonly Problem[]; attachments: Attachments },
): ReturnType<Assignment["prepare"]> {
  const { spec, workspace, saved } = branch;
  const refusal = await countRepairOrRefuse("base", saved, job.run, problems);
  if (refusal) return { failure: refusal };

  const cache = await cacheFor(branch, job.run, limits);
  const setupFailure = await branch.setUp(limits.signal, cache);

  // If the agent's work in an earlier run is what broke `setup`, the agent starts anyway and is told to fix it.
  const fatalSetupFailure = setupFailure?.isCausedByAgent ? null : setupFailure;
  const failure = abortReason(limits.signal) ?? fatalSetupFailure;
  if (failure) return { failure: { code: failure.code, message: failure.message } };

  if (spec.target.commits && spec.verify.length > 0) await prepareForVerify(workspace, branch.position.tip);

  const toFix = await withLogs(setupFailure ? [setupFailure, ...problems] : problems, attachments, job);
  const background = await limits.readBackground(attachments);
  const show = (await showFolder?.briefFacts()) ?? null;
  const facts = await readBriefFacts(branch, job, { isFresh, problems: toFix, background, show });
  return {
    brief: (method, tools) => writeBrief(facts, method, tools),
    resumption: (feedbackSeen) => writeResumption(facts, feedbackSeen),
  };
}

async function cacheFor(
  branch: TicketBranch,
  { caches }: RunContext,
  { signal, deadline }: AgentLimits,
): Promise<BuildCache | null> {
  const { runtime, spec, reporter } = branch;
  if (!caches || !spec.target.commits) return null;
  const commit = branch.position.tip;

  // The ticket's time limit is paused while the cache is built from the base. If `verify` hangs there, it would
  // otherwise use up the time of the very ticket that is meant to fix the hang.
  using _paused = deadline.pause();
  const fork = await branch.newestSharedWithBase();
  return await caches.findOrBuild({ runtime, commit, fork, baseAtStart: spec.baseAtStart, reporter, signal });
}

/**
 * Returns a function that downloads the images in the ticket's text. It is called just as an agent starts, since
 * GitHub's download URLs for images soon expire.
 */
export function imageSaverFor(
  { spec, reporter }: TicketBranch,
  github: GitHub | null,
  signal: AbortSignal,
): SaveImages | undefined {
  if (!github || !spec.ticket.attachments?.length) return undefined;

  return async (folder) => {
    // This module is loaded only now, since most runs have no images.
    const { saveImages } = await import("../../tickets/github/images.js");
    return saveImages(github, spec.ticket, { folder, signal, warn: (message) => reporter.warn(message) });
  };
}
