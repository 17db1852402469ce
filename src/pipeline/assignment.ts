import { type BriefFacts, type History, writeBrief, writeRetry } from "../brief/brief.js";
import { selectRoleFor } from "../brief/catalog.js";
import { pathRules } from "../checks/paths.js";
import type { AgentContext } from "../claude/context.js";
import { AgentTask, type Assignment } from "../claude/task.js";
import { textHash } from "../contract/ticket.js";
import { shellWord } from "../contract/wording.js";
import { archived } from "../git/refs.js";
import { BY_OFFSHOOT, readTrailers } from "../git/trailers.js";
import { changedPaths } from "../git/trees.js";
import { abortReason } from "../system/deadline.js";
import type { Runtime } from "../workspace/runtime.js";
import type { Workspace } from "../workspace/workspace.js";
import type { TicketInputs } from "./context.js";

/** The agent for a ticket. Its worktree is set up only if it is called. */
export function agentFor(
  workspace: Workspace,
  agents: AgentContext,
  dependencies: TicketInputs["dependencies"],
  signal: AbortSignal,
): AgentTask {
  const { spec, runtime, reporter } = workspace;
  const { ticket } = spec;
  const isReadOnly = spec.delivery === "report";
  const assignment: Assignment = {
    selection: selectRoleFor(agents.catalog, ticket),
    isReadOnly,
    isTrusted: spec.isTrusted,
    model: ticket.model,
    args: runtime.options.args ?? (ticket.hasLastingId && !ticket.isSkillAlone ? shellWord(ticket.id) : ""),
    runId: spec.runId,
    signal,
    sandboxSpec: () => workspace.giveToAgent(),
    retry: isReadOnly ? (problems) => problems.join("\n\n") : writeRetry,
    prepare: async (problems) => {
      const setupFailure = await workspace.setUp(signal);
      // A failure that an earlier round of the agent's caused is for the agent to fix.
      const failure = abortReason(signal) ?? (setupFailure?.isCausedByAgent ? null : setupFailure);
      if (failure) return { failure: { code: failure.code, message: failure.message } };
      if (!isReadOnly && spec.verify.length > 0) await workspace.prepareForVerify();
      const facts: BriefFacts = {
        ...pathRules(spec),
        ticket,
        isReadOnly,
        setup: runtime.setup?.command,
        verify: spec.verify,
        hosts: reachableHosts(runtime),
        wantsOutput: agents.agent.outputSchema !== undefined,
        pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
        dependencies: await dependencies(),
        history: await historyOf(workspace, [...(setupFailure ? [setupFailure.message] : []), ...problems]),
      };
      return { brief: (method) => writeBrief(facts, method) };
    },
  };
  return new AgentTask(agents, runtime, assignment, reporter);
}

function reachableHosts({ sandbox, options }: Runtime): string[] | null {
  if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything")) return null;
  return options.allowHosts.flatMap((rule) => {
    if (rule.kind === "name") return `${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`;
    return rule.kind === "service" ? `the service at localhost:${rule.port}` : [];
  });
}

/** What git remembers of earlier runs of the ticket. */
async function historyOf({ repo, spec, start, fork }: Workspace, problems: readonly string[]): Promise<History> {
  const held = spec.fresh ? [] : [...(await archived(repo.git, "held", spec.branch)).values()];
  const hasNone = spec.delivery === "report" || (fork === start && held.length === 0);
  if (hasNone) return { changedFiles: [], lastStop: null, hasTextChanged: false, problems };

  const newest = await repo.git.run(["rev-list", "-1", "--date-order", BY_OFFSHOOT, start, ...held, `^${fork}`, "--"]);
  const { trailers, body } = newest ? await readTrailers(repo.git, newest) : { trailers: null, body: "" };
  const note = held.includes(newest) ? "\nThat work was set aside, and is not in the worktree." : "";
  return {
    changedFiles: await changedPaths(repo.git, fork, start),
    lastStop: trailers?.kind === "checkpoint" ? `${trailers.stopped}: ${body}${note}` : null,
    hasTextChanged: trailers?.kind === "checked" && trailers.textHash !== textHash(spec.ticket),
    problems,
  };
}
