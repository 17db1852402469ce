import type { AgentOutcome, Reason } from "../contract/result.js";
import { duration } from "../contract/wording.js";
import type { Reporter } from "../report/reporter.js";
import type { Sandbox, SandboxSpec } from "../sandbox/sandbox.js";
import { whenAborted } from "../system/abort.js";
import { abortReason, Deadline } from "../system/deadline.js";
import type { Running } from "../system/processes/process.js";
import type { Agent } from "./agent.js";
import type { Budget } from "./budget.js";
import type { ClaudeConfig } from "./config/config.js";
import { FileWrites } from "./file-writes.js";
import type { Limits, Meter } from "./meter.js";
import { ModelsSeen } from "./models.js";
import { modelRelay, type RelayWatcher } from "./relay/relay.js";
import { Retries } from "./retries.js";
import { type AgentSettings, userMessage } from "./settings.js";
import { type Envelope, eventsOf, type Line, readLines, skillsLoadedIn } from "./stream.js";
import { isUnfinished, readAnswer } from "./verdict/outcome.js";
import { readSubject } from "./verdict/subject.js";
import { clarified, findUnclearOutcome, outcomeQuestion, type UnclearOutcome } from "./verdict/unclear-outcome.js";
import { type Ending, judge, mcpFailed } from "./verdict/verdict.js";

// Actions allows 7.5 s after its first signal, and most of that is needed to save and push the work.
const STOP_GRACE_MS = 1000;
const LINGER_GRACE_MS = 3000;

/** `signal` aborts with the `Reason` for stopping. */
interface Stops {
  signal: AbortSignal;
  deadline: Deadline;
}

/** One agent's work on one task. Each message after the first resumes it. */
export class Conversation {
  sessionId: string | null = null;
  /** The agent's last message, without its outcome. */
  summary = "";
  outcome: AgentOutcome | null = null;
  /** Set if its last answer has an `Outcome:` line with none of the four outcomes. */
  unclearOutcome: UnclearOutcome | null = null;
  /** The last that it has proposed for its commit. */
  subject: string | null = null;
  /** Whether its last run ended with an answer that takes the work to be done. */
  hasFinished = false;
  output: unknown = null;
  /** How the last run of claude ended. */
  last: Pick<Ending, "exitCode" | "envelope"> = { exitCode: 1, envelope: null };
  readonly models = new ModelsSeen((message) => this.reporter.warn(message));
  readonly deniedTools = new Set<string>();
  /** The tools of which some call succeeded. */
  readonly usedTools = new Set<string>();
  readonly fileWrites = new FileWrites();
  private readonly toolOfCall = new Map<string, string>();

  constructor(
    private readonly agent: Agent,
    private readonly settings: AgentSettings,
    private readonly sandbox: Sandbox,
    private readonly limits: Limits,
    readonly meter: Meter,
    private readonly budget: Budget,
    private readonly reporter: Reporter,
  ) {}

  /** One run of claude. Gives why it failed, if it did. */
  async send(
    message: string,
    spec: SandboxSpec,
    config: ClaudeConfig,
    { signal, deadline }: Stops,
  ): Promise<Reason | null> {
    const noStart = abortReason(signal) ?? this.meter.exhausted;
    if (noStart) return noStart;

    this.outcome = null;
    this.unclearOutcome = null;
    const earlierSummary = this.summary;
    const { idleTimeout } = this.limits;
    using silence = new Deadline(idleTimeout, {
      code: "timeout",
      message: `The agent was silent for ${duration(idleTimeout)}. Raise \`idle-timeout\` if its commands take that long.`,
    });
    const halt = new AbortController();
    const stopped = AbortSignal.any([signal, silence.signal, halt.signal, this.budget.signal]);
    const { budget, reporter } = this;
    const retries = new Retries({ deadline, silence, budget, emit: reporter.emit, halt: (why) => halt.abort(why) });
    const running = await this.start(spec, config, this.relayWatcher(halt, retries));
    running.stdin.end(userMessage(message));

    let envelope: Envelope | null = null;
    let stoppedBy: Reason | null = null;
    let hasLingered = false;
    let lingering: NodeJS.Timeout | undefined;
    using _stopping = whenAborted(stopped, () => {
      // Once the result is in, the work is done: what is stopped is only a process that lingers.
      if (envelope) hasLingered = true;
      else stoppedBy = withCause(stopped.reason as Reason, retries.cause);
      running.stop(STOP_GRACE_MS);
    });
    const follow = async (): Promise<void> => {
      for await (const line of readLines(running.stdout)) {
        if (line.type !== "system") retries.onActivity();
        if (line.type === "result") {
          envelope = line;
          lingering ??= setTimeout(() => halt.abort(), LINGER_GRACE_MS);
        }
        for (const skill of skillsLoadedIn(line)) config.compactionHook.addSkill(skill);
        this.take(line, halt, retries);
      }
    };
    const [code, stderr] = await Promise.all([running.exited, endOf(running.stderr), follow()]).finally(() => {
      clearTimeout(lingering);
      running.stop();
    });

    this.meter.takeReport(envelope);
    const ending = { exitCode: hasLingered ? 0 : code, envelope, stderr };
    const failure = stoppedBy ?? judge(ending, this.meter, this.settings.outputSchema);
    if (!failure) this.takeAnswer(envelope);
    if (!failure && this.settings.proposesSubject) this.takeSubject(earlierSummary);
    this.hasFinished = !failure && !isUnfinished(this.outcome);
    // The same key serves every agent of the run.
    if (failure?.code === "bad-key" || failure?.code === "usage-limit") this.budget.close({ ...failure });
    this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
    this.last = ending;
    return failure;
  }

  /** Asks once which outcome an unclear one means. Gives why that run of claude failed, if it did. */
  async askForOutcome(
    unclear: UnclearOutcome,
    spec: SandboxSpec,
    config: ClaudeConfig,
    stops: Stops,
  ): Promise<Reason | null> {
    const { summary, output } = this;
    this.reporter.notice("The agent's outcome is none of the four, so it is asked which it means.");
    this.summary = "";
    const failure = await this.send(outcomeQuestion(unclear, Boolean(this.settings.outputSchema)), spec, config, stops);
    // The first answer had its output, so the reply needs none.
    const stop = failure?.code === "no-output" ? null : failure;

    const reply = stop ? { outcome: null, summary: "" } : this;
    const answer = clarified(unclear, summary, reply);
    this.summary = answer.summary;
    this.outcome = answer.outcome;
    this.output = output;
    this.hasFinished = !isUnfinished(answer.outcome);
    return stop;
  }

  private start(spec: SandboxSpec, config: ClaudeConfig, watcher: RelayWatcher): Promise<Running> {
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

  private relayWatcher(halt: AbortController, retries: Retries): RelayWatcher {
    return {
      admit: () => {
        if (halt.signal.aborted) return "the agent is being stopped";
        const limit = this.meter.exhausted;
        if (limit) halt.abort(limit);
        else this.meter.countCall();
        return limit?.message ?? null;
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

  private take(line: Line, halt: AbortController, retries: Retries): void {
    if (line.type === "result" || line.type === "system") this.sessionId = line.session_id ?? this.sessionId;
    if (line.type === "result") {
      for (const { tool_name } of line.permission_denials ?? []) this.deniedTools.add(tool_name);
    } else if (line.type === "system") {
      const failed = line.mcp_servers?.filter(({ status }) => status === "failed" || status === "needs-auth") ?? [];
      if (failed.length > 0) halt.abort(mcpFailed(failed.map(({ name }) => name)));
      if (line.subtype === "init" && line.model) this.models.expect(line.model);
      if (line.subtype === "api_retry" && !halt.signal.aborted) retries.onRetry(line);
    } else {
      // claude gives its own error messages as answers of this "model".
      const { model } = line.message;
      if (model && model !== "<synthetic>") {
        this.models.take(model, Boolean(line.parent_tool_use_id));
        retries.onAnswer();
      }
      for (const event of eventsOf(line)) {
        if (event.type === "text" && !event.parent && !halt.signal.aborted) this.takeText(event.text);
        if (event.type === "tool_use") this.toolOfCall.set(event.id, event.name);
        if (event.type === "tool_use") this.fileWrites.take(event.name, event.input);
        if (event.type === "tool_result" && !event.isError) this.usedTools.add(this.toolOfCall.get(event.id) ?? "");
        this.reporter.emit(event);
      }
    }
  }

  private takeAnswer(envelope: Envelope | null): void {
    this.output = envelope?.structured_output ?? null;
    // With a schema, `result` is that output again, as text.
    if (this.output === null || !(this.summary || this.outcome || this.unclearOutcome))
      this.takeText(envelope?.result ?? "");
  }

  /** An answer that only corrects the subject leaves the summary as it was. */
  private takeSubject(earlierSummary: string): void {
    const { subject, summary } = readSubject(this.summary);
    this.subject = subject ?? this.subject;
    this.summary = summary || earlierSummary;
  }

  private takeText(text: string): void {
    const { summary, outcome } = readAnswer(text);
    const unclear = findUnclearOutcome(text);
    this.summary = unclear ? unclear.summary : summary;
    // With a schema, a word about the tool call may follow the message that gave the outcome.
    if (!outcome && !unclear && this.settings.outputSchema) return;
    this.outcome = unclear ? null : outcome;
    this.unclearOutcome = unclear;
  }
}

/** Raising `timeout` is poor advice alone, if the time went on waiting for the API. */
function withCause(reason: Reason, cause: string | null): Reason {
  return cause && reason.code === "timeout" ? { ...reason, message: `${cause} ${reason.message}` } : reason;
}

async function endOf(stream: Running["stderr"]): Promise<string> {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) text = (text + chunk).slice(-4000);
  return text.trim();
}
