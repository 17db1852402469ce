import type { TicketBranch } from "../../branch/branch.js";
import { type BriefFacts, type History, writeBrief, writeResumption, writeRetry } from "../../brief/brief.js";
import { selectRoleFor } from "../../brief/catalog.js";
import type { SaveImages } from "../../brief/images.js";
import { pathRules } from "../../checks/paths.js";
import { AgentTask, type Assignment } from "../../claude/task.js";
import { whyUnfinished } from "../../claude/verdict/outcome.js";
import { isContinue } from "../../contract/request.js";
import type { Reason } from "../../contract/result.js";
import { wantsProposal } from "../../contract/subject.js";
import { textHash } from "../../contract/ticket.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { shellWord } from "../../contract/wording.js";
import { isInWorkflow, readCommit } from "../../git/commit.js";
import { recentSubjects } from "../../git/history/history.js";
import type { Repo } from "../../git/repository.js";
import { isSparse } from "../../git/sparse.js";
import { changedPaths } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { statementsOf } from "../../project/shell-commands.js";
import type { BuildCache } from "../../setup/cache/build-cache.js";
import type { Round } from "../../state/decide/plan.js";
import { readLastEnding } from "../../state/read/commits.js";
import { keyOf } from "../../state/ticket-state.js";
import { abortReason } from "../../system/deadline.js";
import { prepareForVerify } from "../../workspace/clean-checkout.js";
import type { Runtime } from "../../workspace/runtime.js";
import { transcriptPath } from "../../workspace/transcripts.js";
import type { Job, RunContext } from "../context.js";
import { permitRepair } from "../repair.js";
import { instructionsIn } from "./instructions.js";

const RECENT_SUBJECTS = 20;

/** The agent for a ticket. Its worktree is set up only if it is called. */
export function agentFor(
  branch: TicketBranch,
  { isFresh }: Round,
  { run, dependencies, outputCheck }: Job,
  { signal, deadline, saveImages }: Pick<Assignment, "signal" | "deadline" | "saveImages">,
): AgentTask {
  const { repo, spec, runtime, reporter, workspace, saved } = branch;
  const { worktree } = workspace;
  const { ticket } = spec;
  const { agents } = run;
  const isReadOnly = !spec.target.commits;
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
          resumes: isContinue(saved.request) && !isFresh,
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
    sandboxSpec: () => branch.giveToAgent(),
    retry: (problems, triesLeft) =>
      isReadOnly
        ? problems.map(({ message }) => message).join("\n\n")
        : writeRetry(problems, triesLeft, proposesSubject),
    prepare: async (problems) => {
      const refusal = await permitRepair("base", saved, run, problems);
      if (refusal) return { failure: refusal };
      const setupFailure = await branch.setUp(
        signal,
        isReadOnly ? null : await cacheFor(branch, run, { signal, deadline }),
      );
      // A failure that an earlier round of the agent's caused is for the agent to fix.
      const failure = abortReason(signal) ?? (setupFailure?.isCausedByAgent ? null : setupFailure);
      if (failure) return { failure: { code: failure.code, message: failure.message } };
      if (!isReadOnly && spec.verify.length > 0) await prepareForVerify(workspace, branch.position.tip);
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
          branch,
          isFresh,
          [...(setupFailure ? [setupFailure] : []), ...problems].map(({ message }) => message),
        ),
      };
      return { brief: (method) => writeBrief(facts, method), resumption: (heard) => writeResumption(facts, heard) };
    },
  };
  return new AgentTask(agents, runtime, assignment, reporter);
}

async function cacheFor(
  branch: TicketBranch,
  { caches }: RunContext,
  { signal, deadline }: Pick<Assignment, "signal" | "deadline">,
): Promise<BuildCache | null> {
  if (!caches) return null;
  const { runtime, spec, reporter } = branch;
  const commit = branch.position.tip;
  // A `verify` that hangs on the base must not use up the time of the ticket that is to fix it.
  using _paused = deadline.pause();
  const fork = await branch.newestOfBase();
  return await caches.fitting({ runtime, commit, fork, baseAtStart: spec.baseAtStart, reporter, signal });
}

/** Images are fetched just before an agent starts, since a signed address soon expires. Most runs need none of that code. */
export function imageSaverFor(
  { spec, reporter }: TicketBranch,
  github: GitHub | null,
  signal: AbortSignal,
): SaveImages | undefined {
  if (!github || !spec.ticket.attachments?.length) return undefined;
  const warn = (message: string): void => reporter.warn(message);
  return async (folder) =>
    (await import("../../tickets/github/images.js")).saveImages(github, spec.ticket, { folder, signal, warn });
}

function reachableHosts({ sandbox, options }: Runtime): string[] | null {
  if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything")) return null;
  return options.allowHosts.flatMap((rule) => {
    if (rule.kind === "name") return `${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`;
    return rule.kind === "service" ? `the service at localhost:${rule.port}` : [];
  });
}

/** What git remembers of earlier runs of the ticket. */
async function historyOf(branch: TicketBranch, isFresh: boolean, problems: readonly string[]): Promise<History> {
  const { repo, spec, position } = branch;
  const { revertedBy } = branch.saved;
  const revert = revertedBy && (await readCommit(repo.git, revertedBy)).message.trim();
  const hasNoPast = !spec.target.commits || (isFresh && position.tip === position.fork);
  if (hasNoPast) return { changedFiles: [], lastStop: null, hasTextChanged: false, revert, problems };

  const last = await readLastEnding(repo.git, keyOf(spec), position, await branch.history());
  const note = last?.isHeld ? "\nThat work was set aside, and is not in the worktree." : "";
  return {
    changedFiles: await changedPaths(repo.git, position.fork, position.tip),
    lastStop: last?.kind === "unfinished" ? `${last.code}: ${last.body}${note}` : null,
    hasTextChanged: Boolean(last?.textHash) && last?.textHash !== textHash(spec.ticket),
    revert,
    problems,
  };
}

/** An agent that stops to ask has no output to give, and its question says more than the lack does. */
export function whyStopped(reason: Reason, { conversation }: AgentTask, spec: TicketSpec, repo: Repo): Reason {
  if (reason.code !== "no-output") return reason;
  return whyUnfinished(conversation, howToAnswer(spec, repo)) ?? reason;
}

/** How a person goes on with a ticket whose agent has stopped. */
export function howToAnswer({ ticket, target }: TicketSpec, repo: Repo): string {
  if (target.commits && !ticket.github && !isInWorkflow(repo))
    return `Answer with \`offshoot continue ${shellWord(ticket.id)} 'YOUR ANSWER'\`. The work goes on from its branch.`;
  const again = ticket.hasLastingId ? "run it again" : `run it again with \`--id ${shellWord(ticket.id)}\``;
  const how = ticket.github
    ? "Answer in a comment with the trigger phrase"
    : `Answer in the ticket's text, and ${again}`;
  return target.commits ? `${how}. The work goes on from its branch.` : `${how}.`;
}
