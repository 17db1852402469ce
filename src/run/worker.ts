import { type Briefing, writeBrief, writeRetry } from "../brief/brief.js";
import type { CheckFailure } from "../checks/check.js";
import { type Agent, EDITING_TOOLS } from "../claude/agent.js";
import { Conversation } from "../claude/conversation.js";
import { toolsDenied } from "../claude/verdict.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Reason } from "../contract/result.js";
import { treeOf } from "../git/refs.js";
import { checkWork, rulesOf, verifyCommandsOf } from "./check-work.js";
import { setUp } from "./prepare.js";
import { historyOf } from "./standing.js";
import type { Workspace } from "./workspace.js";

export type Outcome = { kind: "checked"; tree: string } | { kind: "stopped"; reason: Reason };

/** A ticket's agent, over all its attempts. */
export class Worker {
  readonly conversation: Conversation;
  readonly #workspace: Workspace;
  readonly #agent: Agent;
  readonly #isReadOnly: boolean;

  constructor(workspace: Workspace, agent: Agent) {
    const { ticket, run, emit } = workspace.job;
    this.#workspace = workspace;
    this.#isReadOnly = run.options.deliver === "report";
    const tools = agent.tools.filter((tool) => !(this.#isReadOnly && EDITING_TOOLS.includes(tool)));
    this.#agent = { ...agent, tools, model: ticket.model ?? agent.model };
    this.conversation = new Conversation(this.#agent, run.sandbox, run.options, emit);
  }

  /** Has the agent work until the checks pass. With `checkFirst`, the agent is called only if they do not. */
  async workUntilChecked(checkFirst: boolean): Promise<Outcome> {
    const workspace = this.#workspace;
    const { job } = workspace;
    let failures: CheckFailure[] = [];
    for (let isAgentsTurn = !checkFirst; ; isAgentsTurn = true) {
      const agentFailure = isAgentsTurn ? await this.attempt(failures.map(({ message }) => message)) : null;
      if (agentFailure) return { kind: "stopped", reason: agentFailure };

      const files = await workspace.snapshot();
      const isUnchanged = files.tree === (await treeOf(workspace.repo.git, await workspace.fork()));
      job.step("checks");
      const checks = await checkWork(workspace, files, { skipVerify: isUnchanged });
      if (job.stopped) return { kind: "stopped", reason: job.stopped };
      if (isUnchanged && checks.every(({ passed }) => passed))
        return { kind: "stopped", reason: this.#whyUnchanged(failures) };

      job.result.checks = checks.map(({ name, passed }) => ({ name, passed }));
      for (const { name, passed, failure } of checks)
        job.emit({ type: "check", name, passed, detail: failure?.message ?? "" });
      failures = checks.flatMap(({ failure }) => failure ?? []);
      const [first] = failures;
      if (!first) return { kind: "checked", tree: files.tree };
      if (job.result.attempts >= job.run.options.attempts) {
        return {
          kind: "stopped",
          reason: { code: first.code, message: failures.map(({ message }) => message).join("\n") },
        };
      }
    }
  }

  /** One run of the agent: on the brief the first time, and after that on what was wrong. */
  async attempt(problems: readonly string[]): Promise<Reason | null> {
    const workspace = this.#workspace;
    const { job, place } = workspace;
    const { options, secrets } = job.run;
    const masked = problems.map((problem) => secrets.mask(problem));
    let message = writeRetry(masked, options.attempts - job.result.attempts);
    if (!job.conversation) {
      const prepared = await setUp(workspace);
      if (prepared.failure) return prepared.failure;
      message = writeBrief(await this.#briefing([...prepared.problems, ...masked]));
    }
    const noStart = job.stopped ?? this.conversation.meter.exhausted;
    if (noStart) return { ...noStart, message: [noStart.message, ...problems].join("\n") };

    job.conversation = this.conversation;
    job.result.attempts += 1;
    job.step("agent", job.result.attempts > 1 ? `attempt ${job.result.attempts} of ${options.attempts}` : "");
    await workspace.handToAgent();
    const room = await place.room(options.allowHosts, !this.#isReadOnly);
    return (await this.conversation.send(message, room, job.signal)).failure;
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

  async #briefing(problems: readonly string[]): Promise<Briefing> {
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
      wantsOutput: this.#agent.outputSchema !== undefined,
      history: await historyOf(this.#workspace, problems),
    };
  }
}

function describeHost(rule: HostRule): string[] {
  if (rule.kind === "name") return [`${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`];
  return rule.kind === "service" ? [`the service at localhost:${rule.port}`] : [];
}
