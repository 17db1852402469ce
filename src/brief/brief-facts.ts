import type { Ticket } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import type { Attachments } from "./attachments.js";
import type { ShowFacts } from "./show.js";

export interface TicketWithBackground {
  /** The ticket, whose context also has what people said on its pull request, and the issues that it mentions. */
  ticket: Ticket;
  /** The part of that background which an agent needs if it resumes an earlier conversation. */
  newBackground: string;
}

/** Reads a ticket's background for one agent. What is too long for the brief goes into that agent's `attachments`. */
export type ReadBackground = (attachments: Attachments) => Promise<TicketWithBackground>;

export interface BriefFacts extends TicketWithBackground {
  /** The project's folder, relative to the repository's root, or "" if the project is at the root. */
  projectFolder: string;
  isSparse: boolean;
  /**
   * What Offshoot takes from the agent: the changed files, its last message, or only its call of the StructuredOutput
   * tool.
   */
  expectedResult: "change" | "report" | "output";
  /** Lists of path patterns. The agent may change a path only if the path matches every list. */
  scopes: ReadonlyArray<readonly string[]>;
  protect: readonly string[];
  setup: string | undefined;
  /** Whether Offshoot runs the project's formatter or generator after the agent. */
  hasFix: boolean;
  verify: readonly string[];
  testProof: TicketSpec["testProof"];
  hasReviewer: boolean;
  /** Null unless the agent is to write a `show` script. */
  show: ShowFacts | null;
  /** The hosts that the agent can reach, or null if it can reach every host. */
  hosts: readonly string[] | null;
  hasSchema: boolean;
  /** How the agent should write the commit's subject, or null if the agent is not asked for a subject. */
  subject: SubjectStyle | null;
  /** The commit that the pull request is based on, if the ticket is about a pull request. */
  pullBase: string | null;
  dependencies: readonly Dependency[];
  history: History;
}

export interface SubjectStyle {
  /** The template for the subject, in which `{proposed}` stands for the agent's words. */
  template: string;
  /** The subjects of the project's recent commits, as examples. */
  recent: readonly string[];
}

/** A ticket that this one depends on, with the summary that its agent wrote. */
export interface Dependency {
  id: string;
  summary: string;
}

/** What earlier runs of the ticket left behind, which the agent should know before it starts. */
export interface History {
  changedFiles: readonly string[];
  /** Why the previous run stopped before the ticket was finished. */
  lastStopReason: string | null;
  /** Whether the ticket's text has changed since the earlier work was done. */
  hasTextChanged: boolean;
  /** If the ticket landed before and was reverted, this is the message of the commit that reverted it. */
  revert: string | null;
  problems: readonly string[];
}
