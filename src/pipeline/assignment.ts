import { type BriefFacts, type History, writeBrief, writeResumption, writeRetry } from "../brief/brief.js";
import { selectRoleFor } from "../brief/catalog.js";
import type { SaveImages } from "../brief/images.js";
import { pathRules } from "../checks/paths.js";
import { AgentTask, type Assignment } from "../claude/task.js";
import { whyUnfinished } from "../claude/verdict/outcome.js";
import type { Reason } from "../contract/result.js";
import { wantsProposal } from "../contract/subject.js";
import { textHash } from "../contract/ticket.js";
import { shellWord } from "../contract/wording.js";
import { isInWorkflow, readCommit } from "../git/commit.js";
import { recentSubjects } from "../git/history/history.js";
import { isSparse } from "../git/sparse.js";
import { changedPaths } from "../git/trees.js";
import type { GitHub } from "../github/client.js";
import { statementsOf } from "../project/shell-commands.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { abortReason } from "../system/deadline.js";
import { prepareForVerify } from "../workspace/clean-checkout.js";
import type { Runtime } from "../workspace/runtime.js";
import { transcriptPath } from "../workspace/transcripts.js";
import type { Workspace } from "../workspace/workspace.js";
import type { RunContext, TicketInputs } from "./context.js";
import { lastEnding } from "./earlier-work.js";
import { instructionsIn } from "./instructions.js";
import { permitRepair } from "./repair.js";

const RECENT_SUBJECTS = 20;

/** The agent for a ticket. Its worktree is set up only if it is called. */
export function agentFor(
  workspace: Workspace,
  run: RunContext,
  { dependencies, outputCheck }: TicketInputs,
  { signal, deadline, saveImages }: Pick<Assignment, "signal" | "deadline" | "saveImages">,
): AgentTask {
  const { repo, spec, runtime, reporter, worktree } = workspace;
  const { ticket } = spec;
  const { agents } = run;
  const isReadOnly = spec.delivery === "report";
  const proposesSubject = !isReadOnly && wantsProposal(spec.subject);
  const assignment: Assignment = {
    selection: selectRoleFor(agents.catalog, ticket),
    isReadOnly,
    isTrusted: spec.isTrusted,
    model: ticket.model,
    proposesSubject,
    transcript: isReadOnly
      ? undefined
      : {
          path: transcriptPath(runtime.options, repo, spec.branch),
          task: textHash(ticket),
          feedbackHeard: ticket.feedback?.length ?? 0,
          resumes: ticket.steered === "continue" && !spec.fresh,
        },
    mayRun: isReadOnly ? [] : [...spec.verify, ...spec.verify.flatMap(statementsOf)],
    instructions: () =>
      instructionsIn(repo, worktree, worktree.record?.leftovers.files ?? [], (message) => reporter.warn(message)),
    args: {
      given: runtime.options.args,
      implied: ticket.hasLastingId && !ticket.isSkillAlone ? shellWord(ticket.id) : "",
    },
    statesOutcome: !outputCheck,
    runId: spec.runId,
    signal,
    deadline,
    saveImages,
    sandboxSpec: () => workspace.giveToAgent(),
    retry: (problems, triesLeft) =>
      isReadOnly
        ? problems.map(({ message }) => message).join("\n\n")
        : writeRetry(problems, triesLeft, proposesSubject),
    prepare: async (problems) => {
      const refusal = ticket.github?.pull?.repair === "base" && (await permitRepair(ticket, run, problems));
      if (refusal) return { failure: refusal };
      const setupFailure = await workspace.setUp(
        signal,
        isReadOnly ? null : await cacheFor(workspace, run, { signal, deadline }),
      );
      // A failure that an earlier round of the agent's caused is for the agent to fix.
      const failure = abortReason(signal) ?? (setupFailure?.isCausedByAgent ? null : setupFailure);
      if (failure) return { failure: { code: failure.code, message: failure.message } };
      if (!isReadOnly && spec.verify.length > 0) await prepareForVerify(workspace);
      const facts: BriefFacts = {
        ...pathRules(spec),
        ticket,
        projectFolder: repo.projectFolder,
        isSparse: await isSparse(repo, worktree),
        wants: outputCheck ? "output" : isReadOnly ? "report" : "change",
        setup: runtime.setup?.command,
        verify: spec.verify,
        testProof: spec.testProof,
        hasReviewer: spec.reviewer !== null,
        hosts: reachableHosts(runtime),
        hasSchema: agents.settings.outputSchema !== undefined,
        subject: proposesSubject
          ? { template: spec.subject, recent: await recentSubjects(repo.git, spec.base.commit, RECENT_SUBJECTS) }
          : null,
        pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
        dependencies: await dependencies(),
        history: await historyOf(
          workspace,
          [...(setupFailure ? [setupFailure] : []), ...problems].map(({ message }) => message),
        ),
      };
      return { brief: (method) => writeBrief(facts, method), resumption: (heard) => writeResumption(facts, heard) };
    },
  };
  return new AgentTask(agents, runtime, assignment, reporter);
}

async function cacheFor(
  workspace: Workspace,
  { caches }: RunContext,
  { signal, deadline }: Pick<Assignment, "signal" | "deadline">,
): Promise<BuildCache | null> {
  if (!caches) return null;
  const { runtime, start: commit, spec, reporter } = workspace;
  // A `verify` that hangs on the base must not use up the time of the ticket that is to fix it.
  using _paused = deadline.pause();
  const fork = await workspace.newestOfBase();
  return await caches.fitting({ runtime, commit, fork, baseAtStart: spec.baseAtStart, reporter, signal });
}

/** Images are fetched just before an agent starts, since a signed address soon expires. Most runs need none of that code. */
export function imageSaverFor(
  { spec, reporter }: Workspace,
  github: GitHub | null,
  signal: AbortSignal,
): SaveImages | undefined {
  if (!github || !spec.ticket.attachments?.length) return undefined;
  const warn = (message: string): void => reporter.warn(message);
  return async (folder) =>
    (await import("../tickets/github/images.js")).saveImages(github, spec.ticket, { folder, signal, warn });
}

function reachableHosts({ sandbox, options }: Runtime): string[] | null {
  if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything")) return null;
  return options.allowHosts.flatMap((rule) => {
    if (rule.kind === "name") return `${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`;
    return rule.kind === "service" ? `the service at localhost:${rule.port}` : [];
  });
}

/** What git remembers of earlier runs of the ticket. */
async function historyOf(workspace: Workspace, problems: readonly string[]): Promise<History> {
  const { repo, spec, start, fork } = workspace;
  const isReport = spec.delivery === "report";
  const last = isReport ? null : await lastEnding(workspace);
  const note = last?.isHeld ? "\nThat work was set aside, and is not in the worktree." : "";
  return {
    changedFiles: isReport ? [] : await changedPaths(repo.git, fork, start),
    lastStop: last?.trailers.kind === "checkpoint" ? `${last.trailers.stopped}: ${last.body}${note}` : null,
    hasTextChanged: Boolean(last?.trailers.textHash) && last?.trailers.textHash !== textHash(spec.ticket),
    revert: spec.revertedBy && (await readCommit(repo.git, spec.revertedBy)).message.trim(),
    problems,
  };
}

/** An agent that stops to ask has no output to give, and its question says more than the lack does. */
export function whyStopped(reason: Reason, { conversation }: AgentTask, workspace: Workspace): Reason {
  return (reason.code === "no-output" && whyUnfinished(conversation, howToAnswer(workspace))) || reason;
}

/** How a person goes on with a ticket whose agent has stopped. */
export function howToAnswer({ repo, spec: { ticket, delivery } }: Workspace): string {
  if (delivery !== "report" && !ticket.github && !isInWorkflow(repo))
    return `Answer with \`offshoot continue ${shellWord(ticket.id)} 'YOUR ANSWER'\`. The work goes on from its branch.`;
  const again = ticket.hasLastingId ? "run it again" : `run it again with \`--id ${shellWord(ticket.id)}\``;
  const how = ticket.github
    ? "Answer in a comment with the trigger phrase"
    : `Answer in the ticket's text, and ${again}`;
  return delivery === "report" ? `${how}.` : `${how}. The work goes on from its branch.`;
}
