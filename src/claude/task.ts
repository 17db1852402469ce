import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Skill } from "../brief/definitions.js";
import { giveImages, type SaveImages } from "../brief/images.js";
import type { Instructions } from "../brief/instructions.js";
import { Memory } from "../brief/memory.js";
import { type Rendered, render, type SkillArguments } from "../brief/render.js";
import type { RoleSelection } from "../brief/role-selection.js";
import { narrowed } from "../brief/tool-rules.js";
import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Reporter } from "../report/reporter.js";
import { INSIDE, type Sandbox, type SandboxSpec, seenAt } from "../sandbox/sandbox.js";
import { runScript } from "../sandbox/shell.js";
import { abortReason, type Deadline } from "../system/deadline.js";
import { deleteOrWarn, type TempFolder, tempFolder } from "../system/scratch.js";
import { type ClaudeConfig, writeClaudeConfig } from "./config/config.js";
import { delegationOf, systemPromptOf } from "./config/roles.js";
import type { AgentContext } from "./context.js";
import { Conversation } from "./conversation.js";
import { type Limits, Meter } from "./meter.js";
import { type AgentSettings, EDITING_TOOLS, toolNamesOf, withTools } from "./settings.js";
import { keepTranscript, restoreTranscript, type TranscriptSlot } from "./transcript.js";

interface FirstMessage {
  /** Given the skill's text. */
  brief(method: string | null): string;
  /** In its place, for a conversation that has heard this much feedback. */
  resumption?(feedbackHeard: number): string;
}

interface Opened {
  message: string;
  config: ClaudeConfig;
  /** Set if `message` resumes a kept conversation. */
  brief?: string;
}

/** What one agent is asked to do, and where. */
export interface Assignment {
  selection: RoleSelection;
  isReadOnly: boolean;
  /** False while the files are a stranger's. */
  isTrusted: boolean;
  /** The ticket's own, which comes before a skill's or a role's. */
  model?: string;
  /** Set if its answer is to have a `Subject:` line. */
  proposesSubject?: boolean;
  /** Set if its `Outcome:` line counts. */
  statesOutcome?: boolean;
  /** Commands that need no approval. */
  mayRun?: readonly string[];
  /** The project's instructions, once its files are ready. */
  instructions?(): Promise<Instructions>;
  /** The arguments of its skill. */
  args?: SkillArguments;
  runId: string;
  /** Set for a reviewer: the meter of the work's author, whose limits it shares. */
  reviews?: Meter;
  /** Aborts with the `Reason` for stopping. */
  signal: AbortSignal;
  /** Its `timeout`, which a wait for a usage limit extends. */
  deadline: Deadline;
  /** Set if the conversation is to be kept. */
  transcript?: TranscriptSlot;
  /** Runs once, before the model is first called. */
  prepare(problems: readonly Reason[]): Promise<FirstMessage | { failure: Reason }>;
  retry(problems: readonly Reason[], attemptsLeft: number): string;
  sandboxSpec(): Promise<SandboxSpec>;
  /** Set if the ticket has attachments. */
  saveImages?: SaveImages;
}

/** The parts of the runtime that an agent needs. */
interface AgentRuntime {
  options: Limits;
  sandbox: Sandbox;
  secrets: Secrets;
  scratch: string;
}

/** One agent over all its attempts: the tools and limits of its skill and role, its conversation, and its notes. */
export class AgentTask implements AsyncDisposable {
  attempts = 0;
  readonly conversation: Conversation;
  private readonly settings: AgentSettings;
  private config: ClaudeConfig | undefined;
  private temp: TempFolder | undefined;
  private memory: Memory | undefined;
  private ownFiles: string | null = null;

  constructor(
    private readonly context: AgentContext,
    private readonly runtime: AgentRuntime,
    private readonly assignment: Assignment,
    private readonly reporter: Reporter,
  ) {
    const { selection, isReadOnly, isTrusted } = assignment;
    const { skill, role } = selection;
    const available = toolNamesOf(context.settings).filter((tool) => !(isReadOnly && EDITING_TOOLS.includes(tool)));
    this.settings = {
      ...withTools(context.settings, narrowed(available, skill ? [role, skill] : [role]), assignment.mayRun),
      model: assignment.model ?? skill?.model ?? role.model ?? context.settings.model,
      readsClaudeMd: !selection.isReadOnly && isTrusted,
      proposesSubject: assignment.proposesSubject,
      seesGitStatus: !selection.isReadOnly,
    };
    const limits = { ...runtime.options, roleTurns: role.maxTurns };
    const meter = new Meter(limits, this.settings.credentials.kind === "relay", context.budget, assignment.reviews);
    this.conversation = new Conversation(
      context.agent,
      this.settings,
      runtime.sandbox,
      limits,
      meter,
      context.budget,
      reporter,
    );
  }

  /**
   * One run of the agent: on the brief the first time, and after that on what was wrong. Gives why it failed, if it did.
   * A `followUp` is sent in place of that, as part of the last attempt.
   */
  async attempt(problems: readonly Reason[], mostAttempts: number, followUp?: string): Promise<Reason | null> {
    const { signal, retry, sandboxSpec, reviews } = this.assignment;
    const masked = problems.map(({ code, message }) => ({ code, message: this.runtime.secrets.maskValues(message) }));
    const next: Opened | { failure: Reason } = this.config
      ? { message: followUp ?? retry(masked, mostAttempts - this.attempts), config: this.config }
      : await this.open(masked);
    if ("failure" in next) return abortReason(signal) ?? next.failure;
    this.config = next.config;

    const limit = abortReason(signal) ?? this.conversation.meter.exhausted;
    // The budget's own reason is told from others by its identity.
    if (limit === this.context.budget.signal.reason) return limit;
    if (limit) return { ...limit, message: [limit, ...problems].map(({ message }) => message).join("\n") };
    if (!followUp) this.attempts += 1;
    this.reporter.step(
      reviews ? "review" : "agent",
      this.attempts > 1 ? `attempt ${this.attempts} of ${mostAttempts}` : "",
    );
    const failure = await this.send(next);
    const unclear = this.conversation.unclearOutcome;
    if (failure || !unclear || !this.assignment.statesOutcome) return failure;
    return this.conversation.askForOutcome(unclear, await sandboxSpec(), next.config, this.assignment);
  }

  private async send({ message, config, brief }: Opened): Promise<Reason | null> {
    const { conversation, assignment } = this;
    const failure = await conversation.send(message, await assignment.sandboxSpec(), config, assignment);
    if (!brief || failure?.code !== "agent-error" || conversation.models.names.size > 0) return failure;
    this.reporter.notice("The earlier conversation could not be resumed, so the agent is briefed anew.");
    conversation.sessionId = null;
    return conversation.send(brief, await assignment.sandboxSpec(), config, assignment);
  }

  /** For a ticket that stays open. Without its conversation, `continue` briefs anew. */
  async keepConversation(): Promise<void> {
    const { ownFiles: configDir, conversation, assignment } = this;
    const { sessionId } = conversation;
    // One that no model has answered has heard nothing.
    if (!assignment.transcript || !configDir || !sessionId || conversation.models.names.size === 0) return;
    await keepTranscript(assignment.transcript, { configDir, sessionId, secrets: this.runtime.secrets }).catch(
      (error: unknown) => this.reporter.warn(`The conversation could not be kept: ${messageOf(error)}`),
    );
  }

  /** For an agent that has succeeded. A note is not worth a failure. */
  async keepNotes(): Promise<void> {
    const warnings = await this.memory
      ?.keep(this.runtime.secrets)
      .catch((error: unknown) => [`The agent's notes could not be kept: ${messageOf(error)}`]);
    this.reporter.warn(...(warnings ?? []));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await deleteOrWarn(this.temp, (message) => this.reporter.warn(message));
  }

  /** All that comes before the first call of the model: setup, the skills, the brief and claude's settings. */
  private async open(problems: readonly Reason[]): Promise<Opened | { failure: Reason }> {
    const { selection, isTrusted, args = {}, prepare, sandboxSpec } = this.assignment;
    const { plugin, memoryStore, catalog } = this.context;
    const prepared = await prepare(problems);
    if ("failure" in prepared) return prepared;
    const spec = await sandboxSpec();
    const texts = new Map<Skill, string>();
    for (const skill of new Set([...selection.preloaded, ...(selection.skill ? [selection.skill] : [])])) {
      const rendered = await this.render(skill, skill === selection.skill ? args : {}, spec);
      if ("failure" in rendered) return rendered;
      texts.set(skill, rendered.text);
    }

    this.temp = await tempFolder(this.runtime.scratch);
    const folder = join(this.temp.path, "config");
    await mkdir(folder);
    // A login is in the user's own folder, which claude then has to keep.
    if (this.assignment.transcript && this.settings.credentials.kind === "relay") {
      this.ownFiles = join(this.temp.path, "claude");
      await mkdir(this.ownFiles);
    }
    if (memoryStore && isTrusted) this.memory = await Memory.copy(memoryStore, join(this.temp.path, "memory"));
    const delegation = delegationOf(catalog.library, this.settings);
    this.reporter.warn(...delegation.warnings);
    const images = await giveImages(this.assignment.saveImages, {
      folder,
      seenAt: seenAt(this.runtime.sandbox, { source: folder, target: INSIDE.config }),
      tools: this.settings.tools,
      warn: (warning) => this.reporter.warn(warning),
    });
    const message = prepared.brief((selection.skill && texts.get(selection.skill)) ?? null) + images.text;
    const settings = {
      ...this.settings,
      approved: [...this.settings.approved, ...images.approved],
      refused: [...this.settings.refused, ...delegation.refused],
    };
    const config = await writeClaudeConfig(settings, this.runtime.sandbox, {
      folder,
      plugin,
      home: spec.home,
      top: spec.folder,
      instructions: (this.settings.readsClaudeMd && (await this.assignment.instructions?.())) || null,
      memory: this.memory?.folder ?? null,
      ownFiles: this.ownFiles,
      task: message,
      systemPrompt: systemPromptOf(selection.role, selection.preloaded, (skill) => texts.get(skill) ?? ""),
      subagents: delegation.subagents,
    });
    const resumption = await this.resume(prepared);
    return resumption ? { message: resumption + images.text, config, brief: message } : { message, config };
  }

  /** Takes up the kept conversation, if there is one, and gives the message for it. */
  private async resume({ resumption }: FirstMessage): Promise<string | null> {
    const { transcript } = this.assignment;
    if (!transcript?.resumes || !resumption || !this.ownFiles) return null;
    const kept = await restoreTranscript(transcript, this.ownFiles).catch((error: unknown) => {
      this.reporter.warn(`The earlier conversation could not be read: ${messageOf(error)}`);
      return null;
    });
    this.reporter.notice(
      kept
        ? "Resuming the earlier conversation."
        : "This machine has no conversation for the ticket as it reads now, so the agent is briefed anew.",
    );
    this.conversation.sessionId = kept?.sessionId ?? null;
    this.conversation.meter.countsRelayOnly = kept !== null;
    return kept && resumption(kept.feedbackHeard);
  }

  private render(skill: Skill, args: SkillArguments, spec: SandboxSpec): Promise<Rendered> {
    const { sandbox, secrets } = this.runtime;
    const { runId, signal } = this.assignment;
    const mount = { source: this.context.plugin ?? "", target: INSIDE.skills };
    const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
    return render(skill, args, {
      skillFolder: join(seenAt(sandbox, mount), "skills", skill.name),
      projectFolder: seenAt(sandbox, spec.folder),
      runId,
      run: (script) => runScript(launch, script, secrets, signal),
    });
  }
}
