import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import { NONE, type Options } from "../contract/options/options.js";
import { blankTicket, type Ticket, type TicketOrBadTicket } from "../contract/ticket.js";
import { oneLine, truncateText } from "../contract/wording.js";
import { shutdown } from "../system/shutdown.js";
import { readText, readTextFile } from "../system/text-file.js";
import type { StepEvent, TopicReader } from "./about/topic.js";
import { beadsTracker } from "./beads/tracker.js";
import { fileTracker } from "./files/folder.js";
import { firstHeading, requireId } from "./files/ticket-file.js";
import type { GitHubContext } from "./github/pull-request.js";
import { githubTracker } from "./github/tracker.js";
import type { Trigger } from "./github/trigger.js";
import { taskmasterTracker } from "./taskmaster/tracker.js";
import { readFromTrackers, type Tracker } from "./tracker.js";

const MAX_PROMPT_TITLE_LENGTH = 72;

interface Inputs {
  cwd: string;
  /** The stream that is read when `prompt-file` is `-`. */
  stdin?: Readable;
  warn?(message: string): void;
}

export interface GitHubSource {
  /** Connects to GitHub. It is called only if a ticket comes from there. */
  reader(): Promise<GitHubContext>;
  trigger?: Trigger;
  /** Set if a workflow's step has a task, and its event is about something. */
  step?: StepEvent;
  topicReader: TopicReader;
}

/** Reads a run's tickets: from the GitHub event that triggered it, from a prompt or a skill, or from the trackers. */
export async function readTickets(
  options: Options,
  inputs: Inputs,
  github: GitHubSource,
): Promise<TicketOrBadTicket[]> {
  if (github.trigger) {
    const { triggeredTicket } = await import("./github/select.js");
    return [await triggeredTicket(await github.reader(), github.trigger)];
  }

  if (options.tickets.length === 0 && options.label.length === 0) {
    const task = await promptOrSkillTicket(options, inputs);
    const reference = options.about === "event" || options.about === NONE ? undefined : options.about;
    if (!reference && !github.step) return [task];

    const { ticketAbout } = await import("./about/ticket.js");
    return [await ticketAbout(task, reference, github.step, github.topicReader)];
  }

  const trackers = [...trackersOfFiles(inputs), githubTracker(github.reader, options.label)];
  const tickets = await readFromTrackers(trackers, options.tickets);

  const { step, topicReader } = github;
  if (!step) return tickets;

  const { withStep } = await import("./about/ticket.js");
  return tickets.map((ticket) => withStep(ticket, step, topicReader));
}

/** Reads the tickets of one file, in whichever format it has. */
export function readTicketsInFile(path: string, cwd: string): Promise<TicketOrBadTicket[]> {
  return readFromTrackers(trackersOfFiles({ cwd }), [path]);
}

function trackersOfFiles({ cwd, warn = () => {} }: Inputs): Tracker[] {
  const inputs = { cwd, warn };
  return [fileTracker(inputs), taskmasterTracker(inputs), beadsTracker(inputs)];
}

/** Reads the task that the option `prompt` or `prompt-file` gives. */
export async function readPrompt({ prompt, promptFile }: Options, inputs: Inputs): Promise<string> {
  if (promptFile !== undefined) {
    const text = await readPromptFile(promptFile, inputs);
    if (text.trim()) return text;

    const name = promptFile === "-" ? "Standard input" : promptFile;
    throw new UsageError(`${name} is empty. Write the task in it.`);
  }

  if (prompt === undefined) throw new UsageError("There is no task. Give `--prompt` or `--prompt-file`.");
  if (Buffer.byteLength(prompt) > LIMITS.ticket.bytes) {
    throw new UsageError(
      `The prompt is over the limit of ${LIMITS.ticket.name}. Move most of the text to a file, and name that file in the prompt.`,
    );
  }
  return prompt;
}

function readPromptFile(path: string, { cwd, stdin }: Inputs): Promise<string> {
  if (path === "-" && stdin) return readText(addAbortSignal(shutdown, stdin), "standard input");
  return readTextFile(path, cwd);
}

async function promptOrSkillTicket(options: Options, inputs: Inputs): Promise<Ticket> {
  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (hasPrompt) return promptTicket(await readPrompt(options, inputs), options.id);
  if (options.skill) return skillTicket(options);

  throw new UsageError(
    "There is no task. Give a ticket file or folder, an issue ('#12', in quotes), `--label`, `--skill`, `--prompt` or `--prompt-file`.",
  );
}

function promptTicket(prompt: string, givenId: string | undefined): Ticket {
  const body = prompt.trim();
  const firstLine = body.split("\n", 1)[0] ?? "";
  const title = truncateText(firstHeading(firstLine) ?? oneLine(firstLine), MAX_PROMPT_TITLE_LENGTH);
  const id = givenId === undefined ? randomPromptId() : requireId(givenId, "id");
  return { ...blankTicket(id, title), body, hasLastingId: givenId !== undefined };
}

function randomPromptId(): string {
  return `prompt-${randomBytes(4).toString("hex")}`;
}

function skillTicket({ skill = "", args = "", id }: Options): Ticket {
  const name = skillNameOf(skill);
  const ticket = promptTicket(`${name} ${oneLine(args)}`, id);
  if (!ticket.hasLastingId) ticket.id = ticket.id.replace("prompt", () => name);
  return { ...ticket, source: "skill", body: "", isSkillAlone: true };
}

export function skillNameOf(nameOrPath: string): string {
  return basename(nameOrPath.replace(/[\\/]SKILL\.md$/, ""));
}
