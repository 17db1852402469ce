import type { Attachments } from "../brief/attachments.js";
import type { SaveImages } from "../brief/images.js";
import type { Instructions } from "../brief/instructions.js";
import type { Problem } from "../brief/problems.js";
import type { SkillArguments } from "../brief/render.js";
import type { RoleSelection } from "../brief/role-selection.js";
import type { Reason } from "../contract/result.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import type { Deadline } from "../system/deadline.js";
import type { Meter } from "./meter.js";
import type { TranscriptSlot } from "./transcript.js";

/** What one agent is asked to do, and where. */
export interface Assignment {
  selection: RoleSelection;
  isReadOnly: boolean;
  /**
   * False if the files come from an untrusted author, as in a pull request from a fork. The agent then gets neither the
   * CLAUDE.md in those files nor the notes that earlier agents saved.
   */
  isTrusted: boolean;
  /** The model that the ticket names. It overrides the model of the skill and of the role. */
  model?: string;
  /** Whether the agent's answer should have a `Subject:` line for the commit. */
  proposesSubject?: boolean;
  /** Whether Offshoot acts on the `Outcome:` line of the agent's answer. */
  statesOutcome?: boolean;
  /** Shell commands that the agent may run without approval. */
  approvedCommands?: readonly string[];
  /** claude's permission rules for further calls that need no approval. */
  allowRules?: readonly string[];
  /** Reads the project's instructions, such as CLAUDE.md. It is called after `prepare`, when the files are ready. */
  instructions?(): Promise<Instructions>;
  /** The arguments for the agent's skill. */
  args?: SkillArguments;
  runId: string;
  /**
   * Set only if this agent reviews another agent's work. It is that other agent's counter of cost and model calls, so
   * that both count towards the same `max-cost` and `max-turns`.
   */
  authorMeter?: Meter;
  /** Stops the agent. The signal's `reason` is the `Reason` for stopping. */
  signal: AbortSignal;
  /** The deadline that the `timeout` option sets. Time spent waiting for a usage limit to reset is added to it. */
  deadline: Deadline;
  /** Where to save the conversation. If this is absent, the conversation is not saved. */
  transcript?: TranscriptSlot;
  /**
   * Gets the worktree ready, for example by running `setup`, and returns the agent's first message. It runs once,
   * before the model is first called. A text that is too long for the message can go into `attachments`.
   */
  prepare(problems: readonly Problem[], attachments: Attachments): Promise<FirstMessage | { failure: Reason }>;
  /** Writes the message that asks for another attempt. */
  retry(problems: readonly Problem[], attemptsLeft: number, attachments: Attachments): Promise<string> | string;
  sandboxSpec(): Promise<SandboxSpec>;
  /** Downloads the images that are attached to the ticket. It is absent if there are none. */
  saveImages?: SaveImages;
}

export interface FirstMessage {
  /** Writes the brief. `method` is the text of the agent's skill, or null if there is no skill. */
  brief(method: string | null, tools: readonly string[]): string;
  /**
   * Writes the message that is sent instead of the brief when a saved conversation is resumed. `feedbackHeard` is how
   * many of a person's feedback messages the agent has already seen.
   */
  resumption?(feedbackHeard: number): string;
}
