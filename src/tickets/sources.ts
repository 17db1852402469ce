import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { Options } from "../contract/options.js";
import type { BadTicket, Ticket } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { ifPresent } from "../system/files.js";
import { readText, readTextFile } from "../system/text-file.js";
import { firstHeading, idFromFileName, parseTicket, requireId } from "./ticket-file.js";

export interface Inputs {
  cwd: string;
  /** What `prompt-file: -` reads. */
  stdin?: Readable;
}

/** The text of `prompt` or `prompt-file`, of which there must be exactly one. */
export async function readPrompt({ prompt, promptFile }: Options, { cwd, stdin }: Inputs): Promise<string> {
  if (prompt !== undefined && promptFile !== undefined) {
    throw new UsageError("Both prompt and prompt-file were given. Give only one.");
  }
  if (promptFile === undefined) {
    if (prompt === undefined) throw new UsageError("There is no task. Give --prompt or --prompt-file.");
    if (Buffer.byteLength(prompt) <= LIMITS.ticket.bytes) return prompt;
    throw new UsageError(
      `The prompt is over the limit of ${LIMITS.ticket.name}. Move the bulk to a file that it names.`,
    );
  }
  const text = await (promptFile === "-" && stdin ? readText(stdin, "standard input") : readTextFile(promptFile, cwd));
  if (text.trim()) return text;
  throw new UsageError(`${promptFile === "-" ? "Standard input" : promptFile} is empty. Write the task in it.`);
}

export async function readTicket(options: Options, inputs: Inputs): Promise<Ticket | BadTicket> {
  const [file, ...more] = options.tickets;
  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (file === undefined) {
    if (hasPrompt) return promptTicket(await readPrompt(options, inputs), options.id);
    throw new UsageError("There is no task. Give a ticket file, a prompt (--prompt) or a prompt file (--prompt-file).");
  }
  if (hasPrompt) throw new UsageError("Both a ticket and a prompt were given. Give only one.");
  if (options.id !== undefined)
    throw new UsageError("id names a prompt. A ticket file has its id in its front matter.");
  const found = await ifPresent(stat(resolve(inputs.cwd, file)));
  if (!found) throw new UsageError(`The ticket ${file} does not exist. Check the path, or give text with --prompt.`);
  if (more.length > 0 || found.isDirectory()) throw new UsageError("A run takes one ticket. Name one file.");
  try {
    return parseTicket(await readTextFile(file, inputs.cwd), file);
  } catch (error) {
    if (error instanceof UsageError) return { id: idFromFileName(file), problem: error.message };
    throw error;
  }
}

function promptTicket(prompt: string, id: string | undefined): Ticket {
  const body = prompt.trim();
  const firstLine = body.split("\n", 1)[0] ?? "";
  return {
    id: id === undefined ? `prompt-${randomBytes(4).toString("hex")}` : requireId(id, "id"),
    title: clipped(firstHeading(firstLine) ?? oneLine(firstLine), 72),
    body,
    source: "prompt",
    hasLastingId: id !== undefined,
    isDone: false,
    dependsOn: [],
    scope: [],
    verify: [],
  };
}
