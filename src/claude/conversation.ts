import type { AgentOutcome, Reason } from "../contract/result.js";
import { formatDuration } from "../contract/wording.js";
import type { Reporter } from "../report/reporter.js";
import type { Sandbox, SandboxSpec } from "../sandbox/sandbox.js";
import { abortReason, Deadline } from "../system/deadline.js";
import type { RunningCommand } from "../system/processes/process.js";
import type { Agent } from "./agent.js";
import type { Budget } from "./budget.js";
import { userMessage } from "./command-line.js";
import type { ClaudeConfig } from "./config/config.js";
import { FileWrites } from "./file-writes.js";
import type { Limits, Meter } from "./meter.js";
import { ModelsSeen } from "./models.js";
import { modelRelay, type RelayWatcher } from "./relay/relay.js";
import { Retries } from "./retries.js";
import type { AgentSettings } from "./settings.js";
import { type ClaudeResultEvent, eventsOf, type MessageLine, type SystemLine, skillsLoadedIn } from "./stream.js";
import { supervise } from "./supervise.js";
import { type Answer, isUnfinished, readAnswer } from "./verdict/outcome.js";
import { readSubject } from "./verdict/subject.js";
import {
  findUnclearOutcome,
  mergeClarification,
  outcomeQuestion,
  type UnclearOutcome,
} from "./verdict/unclear-outcome.js";
import { type Ending, findFailure, mcpFailed } from "./verdict/verdict.js";

/** claude prints its own error messages as if they were answers from a model with this name. */
const SYNTHETIC_MODEL = "<synthetic>";

interface Stops {
  /** Stops the agent. The signal's `reason` is the `Reason` for stopping. */
  signal: AbortSignal;
  deadline: Deadline;
}

/**
 * One agent's conversation about one task. Each message starts a new claude process, which resumes the conversation.
 */
export class Conversation {
  sessionId: string | null = null;
  /** The agent's last message, without its `Outcome:` line. */
  summary = "";
  outcome: AgentOutcome | null = null;
  /**
   * Set if the agent's last answer has an `Outcome:` line with a word that Offshoot does not know, such as "blocked".
   */
  unclearOutcome: UnclearOutcome | null = null;
  /** The commit subject that the agent proposed most recently. */
  subject: string | null = null;
  /**
   * True if the most recent claude process succeeded, and the agent neither asked a question nor called its work
   * incomplete.
   */
  hasFinished = false;
  /** The JSON that the agent returned for `output-schema`, or null. */
  output: unknown = null;
  /** The exit code and the final result event of the most recent claude process. */
  lastEnding: Pick<Ending, "exitCode" | "envelope"> = { exitCode: 1, envelope: null };
  readonly models = new ModelsSeen((message) => this.reporter.warn(message));
  readonly deniedTools = new Set<string>();
  /** The tools that the agent has called successfully at least once. */
  readonly usedTools = new Set<string>();
  readonly fileWrites = new FileWrites();
  private readonly toolByCallId = new Map<string, string>();

  constructor(
    private readonly agent: Agent,
    private readonly settings: AgentSettings,
    private readonly sandbox: Sandbox,
    private readonly limits: Limits,
    readonly meter: Meter,
    private readonly budget: Budget,
    private readonly reporter: Reporter,
  ) {}

  /** Runs claude on one message. Returns the reason why it failed, or null. */
  async send(message: string, spec: SandboxSpec, config: ClaudeConfig, stops: Stops): Promise<Reason | null> {
    const { signal, deadline } = stops;
    const { budget, reporter } = this;

    const reasonNotToStart = abortReason(signal) ?? this.meter.exhausted;
    if (reasonNotToStart) return reasonNotToStart;

    this.outcome = null;
    this.unclearOutcome = null;
    const earlierSummary = this.summary;

    using silence = idleDeadline(this.limits);
    const halt = new AbortController();
    const stopSignal = AbortSignal.any([signal, silence.signal, halt.signal, budget.signal]);
    const retries = new Retries({ deadline, silence, budget, emit: reporter.emit, halt: (why) => halt.abort(why) });

    const running = await this.start(spec, config, this.relayWatcher(halt, retries));
    running.stdin.end(userMessage(message));

    const { ending, stoppedBy } = await supervise(running, {
      stopSignal,
      halt,
      retries,
      onLine: (line) => {
        for (const skill of skillsLoadedIn(line)) config.compactionHook.addSkill(skill);

        if (line.type === "result") this.onResultLine(line);
        else if (line.type === "system") this.onSystemLine(line, halt, retries);
        else this.onMessageLine(line, halt, retries);
      },
    });
    return this.finish(ending, stoppedBy, earlierSummary);
  }

  /**
   * Asks the agent, once, which outcome it meant by an unclear `Outcome:` line. Returns the reason why claude failed,
   * or null.
   */
  async askForOutcome(
    unclear: UnclearOutcome,
    spec: SandboxSpec,
    config: ClaudeConfig,
    stops: Stops,
  ): Promise<Reason | null> {
    const { summary, output } = this;
    this.reporter.notice("The agent did not say clearly whether the work is done, so Offshoot is asking the agent.");

    this.summary = "";
    const question = outcomeQuestion(unclear, Boolean(this.settings.outputSchema));
    let failure = await this.send(question, spec, config, stops);

    // The agent returned its JSON for `output-schema` before it was asked about its outcome. So it is not a failure if
    // this reply has no such JSON.
    if (failure?.code === "no-output") failure = null;

    const reply: Answer = failure ? { outcome: null, summary: "" } : this;
    const answer = mergeClarification(unclear, summary, reply);
    this.summary = answer.summary;
    this.outcome = answer.outcome;
    this.output = output;
    this.hasFinished = !isUnfinished(answer.outcome);
    return failure;
  }

  private start(spec: SandboxSpec, config: ClaudeConfig, watcher: RelayWatcher): Promise<RunningCommand> {
    const { settings, sandbox, sessionId } = this;
    const { credentials, hostEnv, tools } = settings;

    const agentSpec = { ...spec, mounts: [...spec.mounts, ...config.mounts] };
    if (credentials.kind === "relay") {
      const allowsWebSearch = tools.includes("WebSearch");
      agentSpec.relay = modelRelay({ provider: credentials.provider, hostEnv, watcher, allowsWebSearch });
    }

    const limitFlags = this.meter.limitFlags();
    return this.agent.start({ settings, config, sandbox, spec: agentSpec, limitFlags, sessionId });
  }

  /** Records the cost and the answer of a claude process that has exited. Returns the reason why it failed, or null. */
  private finish(ending: Ending, stoppedBy: Reason | null, earlierSummary: string): Reason | null {
    this.meter.recordResult(ending.envelope);

    const failure = stoppedBy ?? findFailure(ending, this.meter, this.settings.outputSchema);
    if (!failure) {
      this.recordAnswer(ending.envelope);
      if (this.settings.proposesSubject) this.extractSubject(earlierSummary);
    }
    this.hasFinished = !failure && !isUnfinished(this.outcome);

    // All agents of a run use the same key, so a bad key or a used-up quota stops the other agents too.
    if (failure?.code === "bad-key" || failure?.code === "usage-limit") this.budget.close({ ...failure });

    this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
    this.lastEnding = ending;
    return failure;
  }

  private relayWatcher(halt: AbortController, retries: Retries): RelayWatcher {
    return {
      admit: () => {
        if (halt.signal.aborted) return { kind: "refused", message: "the agent is being stopped" };

        const limit = this.meter.exhausted;
        if (limit) {
          halt.abort(limit);
          return { kind: "refused", message: limit.message };
        }

        this.meter.countCall();
        return { kind: "admitted" };
      },
      settle: (model, usage) => {
        this.meter.settleCall(model, usage);
        if (usage) this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
      },
      onRefusal: (refusal) => retries.onRefusal(refusal),
      onUnreachable: (message) => retries.onUnreachable(message),
      onFatal: (reason) => {
        halt.abort(reason);
        this.budget.close({ ...reason });
      },
      onTraffic: () => retries.onActivity(),
    };
  }

  private onResultLine(line: ClaudeResultEvent): void {
    this.sessionId = line.session_id ?? this.sessionId;
    for (const { tool_name } of line.permission_denials ?? []) this.deniedTools.add(tool_name);
  }

  private onSystemLine(line: SystemLine, halt: AbortController, retries: Retries): void {
    this.sessionId = line.session_id ?? this.sessionId;

    const servers = line.mcp_servers ?? [];
    const failed = servers.filter(({ status }) => status === "failed" || status === "needs-auth");
    if (failed.length > 0) halt.abort(mcpFailed(failed.map(({ name }) => name)));

    if (line.subtype === "init" && line.model) this.models.recordInitialModel(line.model);
    if (line.subtype === "api_retry" && !halt.signal.aborted) retries.onRetry(line);
  }

  private onMessageLine(line: MessageLine, halt: AbortController, retries: Retries): void {
    const { model } = line.message;
    if (model && model !== SYNTHETIC_MODEL) {
      this.models.recordAnswer(model, Boolean(line.parent_tool_use_id));
      retries.onAnswer();
    }

    for (const event of eventsOf(line)) {
      if (event.type === "text" && !event.parent && !halt.signal.aborted) {
        this.recordText(event.text);
      } else if (event.type === "tool_use") {
        this.toolByCallId.set(event.id, event.name);
        this.fileWrites.recordToolCall(event.name, event.input);
      } else if (event.type === "tool_result" && !event.isError) {
        this.usedTools.add(this.toolByCallId.get(event.id) ?? "");
      }
      this.reporter.emit(event);
    }
  }

  private recordAnswer(envelope: ClaudeResultEvent | null): void {
    this.output = envelope?.structured_output ?? null;

    // With `output-schema`, claude's `result` text is only the agent's JSON again. If the agent has already written a
    // message, that message stays the summary.
    const hasSpoken = Boolean(this.summary || this.outcome || this.unclearOutcome);
    if (this.output !== null && hasSpoken) return;

    this.recordText(envelope?.result ?? "");
  }

  /**
   * Takes the proposed commit subject (the `Subject:` line) out of the agent's summary. If the agent's answer had
   * nothing else, the summary of its previous attempt is kept.
   */
  private extractSubject(earlierSummary: string): void {
    const { subject, summary } = readSubject(this.summary);
    this.subject = subject ?? this.subject;
    this.summary = summary || earlierSummary;
  }

  private recordText(text: string): void {
    const unclear = findUnclearOutcome(text);
    if (unclear) {
      this.summary = unclear.summary;
      this.outcome = null;
      this.unclearOutcome = unclear;
      return;
    }

    const { summary, outcome } = readAnswer(text);
    this.summary = summary;

    // With `output-schema`, the agent may state its outcome, return its JSON, and then add a remark. A remark without
    // an `Outcome:` line must not erase the outcome that was stated before.
    if (!outcome && this.settings.outputSchema) return;

    this.outcome = outcome;
    this.unclearOutcome = null;
  }
}

function idleDeadline({ idleTimeout }: Limits): Deadline {
  const message = `The agent was silent for ${formatDuration(idleTimeout)}. Raise \`idle-timeout\` if its commands take that long.`;
  return new Deadline(idleTimeout, { code: "timeout", message });
}
