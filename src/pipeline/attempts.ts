import { type BriefFacts, writeBrief, writeRetry } from "../brief/brief.js";
import type { CheckFailure } from "../checks/check.js";
import { checkWork, isUnchanged, rulesOf, verifyCommandsOf } from "../checks/gate.js";
import type { ClaudeConfig } from "../claude/config.js";
import { Conversation } from "../claude/conversation.js";
import type { AgentTask } from "../claude/task.js";
import { toolsDenied } from "../claude/verdict.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Reason } from "../contract/result.js";
import { listed, shellWord } from "../contract/wording.js";
import { prepareStage } from "../run/verifier.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import { setUp } from "../workspace/set-up.js";
import type { Workspace } from "../workspace/workspace.js";
import { historyOf } from "./history.js";

export type Outcome =
  /** `files` is what the worktree holds, and `tree` what is to be delivered. */
  { kind: "checked"; files: string; tree: string } | { kind: "stopped"; reason: Reason };

const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";

function stopped(reason: Reason): Outcome {
  return { kind: "stopped", reason };
}

function conflictIn(files: readonly string[]): CheckFailure[] {
  const message = `${AFTER_MERGE} They conflict with this work in: ${listed(files, 30)}. Resolve that and remove any conflict markers, keeping what both sides meant.`;
  return files.length > 0 ? [{ code: "conflict", message }] : [];
}

/** A ticket's agent, over all its attempts. */
export class Worker {
  readonly conversation: Conversation;
  readonly #workspace: Workspace;
  readonly #outfit: AgentTask;
  readonly #isReadOnly: boolean;
  #mostAttempts: number;
  #kit: ClaudeConfig | undefined;

  constructor(workspace: Workspace, outfit: AgentTask) {
    const { run, emit } = workspace.job;
    this.#workspace = workspace;
    this.#mostAttempts = workspace.job.examiner ? 2 : run.options.attempts;
    this.#isReadOnly = run.options.deliver === "report";
    this.#outfit = outfit;
    this.conversation = new Conversation(outfit.agent, run.sandbox, outfit.limits, run.budget, emit);
  }

  /**
   * Has the agent work until the checks pass. After other commits were merged in, which `catchUps` counts, the
   * agent is called only if they conflict or the checks fail.
   */
  async workUntilChecked(catchUps: number): Promise<Outcome> {
    const workspace = this.#workspace;
    const { job } = workspace;
    // A ticket that has caught up once, and is overtaken again, has done nothing wrong.
    this.#mostAttempts = job.run.options.attempts + Math.max(0, catchUps - 1);
    let failures = conflictIn(workspace.conflicts);
    if (catchUps > 0)
      for (const { message } of failures)
        job.emit({ type: "check", name: "conflicts", passed: false, detail: message });

    for (let isAgentsTurn = catchUps === 0 || failures.length > 0; ; isAgentsTurn = true) {
      const [first] = failures;
      const problems = failures.map(({ message }) => message);
      if (first && job.result.attempts >= this.#mostAttempts)
        return stopped({ code: first.code, message: problems.join("\n") });
      const agentFailure = isAgentsTurn ? await this.attempt(problems) : null;
      if (agentFailure) return stopped(agentFailure);

      const files = await workspace.snapshot();
      const skipVerify = await isUnchanged(workspace, files);
      job.step("checks");
      const { checks, tree } = await checkWork(workspace, files, { skipVerify, retriesFailure: isAgentsTurn });
      if (job.stopped) return stopped(job.stopped);
      if (skipVerify && checks.every(({ passed }) => passed)) return stopped(this.#whyUnchanged(failures));

      job.result.checks = checks.map(({ name, passed }) => ({ name, passed }));
      for (const { name, passed, failure } of checks)
        job.emit({ type: "check", name, passed, detail: failure?.message ?? "" });
      failures = checks.flatMap(({ failure }) => failure ?? []);
      if (failures.length === 0) return { kind: "checked", files: files.tree, tree };
      if (!isAgentsTurn) failures = failures.map((each) => ({ ...each, message: `${AFTER_MERGE} ${each.message}` }));
    }
  }

  /** One run of the agent: on the brief the first time, and after that on what was wrong. */
  async attempt(problems: readonly string[]): Promise<Reason | null> {
    const { job } = this.#workspace;
    const { secrets } = job.run;
    const masked = problems.map((problem) => secrets.mask(problem));
    let message = writeRetry(masked, this.#mostAttempts - job.result.attempts);
    if (!this.#kit) {
      const opening = await this.#open(masked);
      if ("failure" in opening) return job.stopped ?? opening.failure;
      [message, this.#kit] = [opening.message, opening.kit];
    }
    return this.#send(message, this.#kit, problems);
  }

  /** Another run of an agent that has had its brief. */
  async goOn(message: string): Promise<Reason | null> {
    return this.#kit ? this.#send(message, this.#kit, []) : null;
  }

  async #send(message: string, kit: ClaudeConfig, problems: readonly string[]): Promise<Reason | null> {
    const { job } = this.#workspace;
    const noStart = job.stopped ?? this.conversation.meter.exhausted;
    if (noStart === job.run.budget.signal.reason) return noStart;
    if (noStart) return { ...noStart, message: [noStart.message, ...problems].join("\n") };

    job.conversation = this.conversation;
    job.result.attempts += 1;
    job.step("agent", job.result.attempts > 1 ? `attempt ${job.result.attempts} of ${this.#mostAttempts}` : "");
    return (await this.conversation.send(message, await this.#room(), kit, job.signal)).failure;
  }

  /** All that comes before the first call of the model: setup, the skills, the brief. */
  async #open(problems: readonly string[]): ReturnType<AgentTask["prepare"]> {
    const { ticket, run, signal } = this.#workspace.job;
    const prepared = await setUp(this.#workspace);
    if (prepared.failure) return { failure: prepared.failure };
    const { worktree, start, around, job } = this.#workspace;
    if (!this.#isReadOnly && verifyCommandsOf(job).length > 0) await prepareStage(run, worktree, start, around);
    const briefing = await this.#briefing([...prepared.problems, ...problems]);
    const args = run.options.args ?? (ticket.hasLastingId && !ticket.isSkillAlone ? shellWord(ticket.id) : "");
    const compose = (method: string | null): string => writeBrief(briefing, method);
    return this.#outfit.prepare({ room: await this.#room(), args, runId: run.id, signal, compose });
  }

  async #room(): Promise<SandboxSpec> {
    const { place, job } = this.#workspace;
    await this.#workspace.handToAgent();
    return place.sandboxSpec(job.run.options.allowHosts, !this.#isReadOnly);
  }

  #whyUnchanged([earlier]: readonly CheckFailure[]): Reason {
    if (earlier)
      return { code: earlier.code, message: `The agent gave up its work after this check failed: ${earlier.message}` };
    if (this.conversation.deniedTools.size > 0) return toolsDenied([...this.conversation.deniedTools]);
    return {
      code: "no-change",
      message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
    };
  }

  async #briefing(problems: readonly string[]): Promise<BriefFacts> {
    const { job } = this.#workspace;
    const { options, sandbox } = job.run;
    const isOpen = !sandbox.confines || options.allowHosts.some(({ kind }) => kind === "everything");
    return {
      ticket: job.ticket,
      isReadOnly: this.#isReadOnly,
      ...rulesOf(job),
      setup: options.setup,
      verify: verifyCommandsOf(job),
      hosts: isOpen ? null : options.allowHosts.flatMap(describeHost),
      wantsOutput: this.#outfit.agent.outputSchema !== undefined,
      pullBase: job.ticket.github?.pull ? job.base.commit.slice(0, 12) : null,
      dependencies: job.dependencies,
      history: await historyOf(this.#workspace, problems),
    };
  }
}

function describeHost(rule: HostRule): string[] {
  if (rule.kind === "name") return [`${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`];
  return rule.kind === "service" ? [`the service at localhost:${rule.port}`] : [];
}
