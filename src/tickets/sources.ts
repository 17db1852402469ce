import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import type { Readable } from "node:stream";
import { addAbortSignal } from "node:stream";
import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { Options } from "../contract/options/options.js";
import { blankTicket, type ReadTicket, type Ticket } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { shutdown } from "../system/shutdown.js";
import { readText, readTextFile } from "../system/text-file.js";
import { beadsTracker } from "./beads/tracker.js";
import { fileTracker } from "./files/folder.js";
import { firstHeading, requireId } from "./files/ticket-file.js";
import type { Reader } from "./github/pull-request.js";
import { githubTracker } from "./github/tracker.js";
import type { Trigger } from "./github/trigger.js";
import { taskmasterTracker } from "./taskmaster/tracker.js";
import { readFrom } from "./tracker.js";

export interface Inputs {
  cwd: string;
  /** What `prompt-file: -` reads. */
  stdin?: Readable;
  warn?(message: string): void;
}

/** Reads tickets from GitHub. */
export interface GitHubSource {
  reader(): Promise<Reader>;
  trigger?: Trigger;
  /** The pull request that a prompt is about. */
  pull?: number;
}

/** The text of `prompt` or `prompt-file`. */
export async function readPrompt({ prompt, promptFile }: Options, { cwd, stdin }: Inputs): Promise<string> {
  if (promptFile === undefined) {
    if (prompt === undefined) throw new UsageError("There is no task. Give --prompt or --prompt-file.");
    if (Buffer.byteLength(prompt) <= LIMITS.ticket.bytes) return prompt;
    throw new UsageError(
      `The prompt is over the limit of ${LIMITS.ticket.name}. Move the bulk to a file that it names.`,
    );
  }
  const text = await (promptFile === "-" && stdin
    ? readText(addAbortSignal(shutdown, stdin), "standard input")
    : readTextFile(promptFile, cwd));
  if (text.trim()) return text;
  throw new UsageError(`${promptFile === "-" ? "Standard input" : promptFile} is empty. Write the task in it.`);
}

export async function readTickets(options: Options, inputs: Inputs, github: GitHubSource): Promise<ReadTicket[]> {
  const { trigger, pull } = github;
  const fromGitHub = () => import("./github/select.js");
  if (trigger) return [await (await fromGitHub()).triggeredTicket(await github.reader(), trigger)];

  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (options.tickets.length === 0 && options.label.length === 0) {
    if (!hasPrompt && !options.skill) {
      throw new UsageError(
        "There is no task. Give a ticket file or folder, an issue ('#12', in quotes), --label, --skill, --prompt or --prompt-file.",
      );
    }
    const prompt = hasPrompt ? promptTicket(await readPrompt(options, inputs), options.id) : skillTicket(options);
    return [pull === undefined ? prompt : await (await fromGitHub()).aboutPull(await github.reader(), prompt, pull)];
  }

  const files = { cwd: inputs.cwd, warn: inputs.warn ?? (() => {}) };
  return readFrom(
    [fileTracker(files), taskmasterTracker(files), beadsTracker(files), githubTracker(github.reader, options.label)],
    options.tickets,
  );
}

function promptTicket(prompt: string, givenId: string | undefined): Ticket {
  const body = prompt.trim();
  const firstLine = body.split("\n", 1)[0] ?? "";
  const id = givenId === undefined ? `prompt-${randomBytes(4).toString("hex")}` : requireId(givenId, "id");
  const title = clipped(firstHeading(firstLine) ?? oneLine(firstLine), 72);
  return { ...blankTicket(id, title), body, hasLastingId: givenId !== undefined };
}

export function skillNameOf(nameOrPath: string): string {
  return basename(nameOrPath.replace(/[\\/]SKILL\.md$/, ""));
}

function skillTicket({ skill = "", args = "", id }: Options): Ticket {
  const name = skillNameOf(skill);
  const ticket = promptTicket(`${name} ${oneLine(args)}`, id);
  const ownId = ticket.hasLastingId ? ticket.id : ticket.id.replace("prompt", () => name);
  return { ...ticket, id: ownId, source: "skill", body: "", isSkillAlone: true };
}
