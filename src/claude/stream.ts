import type { Readable } from "node:stream";
import * as z from "zod";
import type { EmittedEvent } from "../contract/events.js";

const resultEventSchema = z.looseObject({
  type: z.literal("result"),
  subtype: z.string().optional(),
  is_error: z.boolean().optional(),
  terminal_reason: z.string().nullish(),
  num_turns: z.number().optional(),
  result: z.string().nullish(),
  errors: z.array(z.string()).optional(),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().nullish(),
  session_id: z.string().optional(),
  structured_output: z.unknown().optional(),
  permission_denials: z.array(z.looseObject({ tool_name: z.string() })).optional(),
});

/** The result event, which claude prints last. It says how the work ended and what it cost. */
export type ClaudeResultEvent = z.infer<typeof resultEventSchema>;

const blockSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    is_error: z.boolean().optional(),
    content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).optional(),
  }),
]);

const lineSchema = z.discriminatedUnion("type", [
  resultEventSchema,
  z.object({
    type: z.enum(["assistant", "user"]),
    parent_tool_use_id: z.string().nullish(),
    message: z.object({ content: z.array(z.unknown()), model: z.string().nullish() }),
  }),
  z.object({
    type: z.literal("system"),
    subtype: z.string(),
    session_id: z.string().optional(),
    mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).optional(),
    model: z.string().nullish(),
    attempt: z.number().optional(),
    retry_delay_ms: z.number().optional(),
    usage_limit: z.object({ resets_at: z.number().nullish() }).nullish(),
    error_status: z.number().nullish(),
  }),
]);

export type Line = z.infer<typeof lineSchema>;
export type SystemLine = Extract<Line, { type: "system" }>;
export type MessageLine = Extract<Line, { message: unknown }>;
type ToolResultBlock = Extract<z.infer<typeof blockSchema>, { type: "tool_result" }>;

const MAX_LINE_LENGTH = 32 * 1024 * 1024;

/** claude starts the text of a skill with these words when it loads the skill into the conversation. */
const SKILL_PREFIX = "Base directory for this skill:";

/**
 * Parses claude's output line by line, and skips the lines that Offshoot does not need or that are too long.
 * Node's readline is not used, because it would hold a line of any length in memory.
 */
export async function* readLines(stdout: Readable): AsyncGenerator<Line> {
  let pending: string | null = "";

  for await (const chunk of stdout.setEncoding("utf8") as AsyncIterable<string>) {
    for (const [index, part] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield* parseLine(pending);
        pending = "";
      }
      pending = appendToLine(pending, part);
    }
  }
  yield* parseLine(pending);
}

function appendToLine(line: string | null, part: string): string | null {
  if (line === null || line.length >= MAX_LINE_LENGTH) return null;
  return line + part;
}

function parseLine(text: string | null): Line[] {
  if (!text) return [];

  try {
    return [lineSchema.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}

/** Turns one message of claude's into Offshoot's events: the agent's text, its tool calls and their results. */
export function eventsOf(line: MessageLine): EmittedEvent[] {
  const parent = line.parent_tool_use_id ?? null;
  const events: EmittedEvent[] = [];

  for (const unparsed of line.message.content) {
    const block = blockSchema.safeParse(unparsed).data;

    if (block?.type === "text" && line.type === "assistant") {
      events.push({ ...block, parent });
    } else if (block?.type === "tool_use") {
      events.push({ ...block, parent });
    } else if (block?.type === "tool_result") {
      const isError = block.is_error ?? false;
      events.push({ type: "tool_result", id: block.tool_use_id, isError, text: resultText(block), parent });
    }
  }
  return events;
}

function resultText({ content = "" }: ToolResultBlock): string {
  if (typeof content === "string") return content;
  return content.map((part) => part.text ?? "").join("\n");
}

/**
 * Returns the text of each skill that this line loads for the main agent. Skills that a subagent loads are left out.
 */
export function skillsLoadedIn(line: Line): string[] {
  if (line.type !== "user" || line.parent_tool_use_id) return [];

  const skills: string[] = [];
  for (const unparsed of line.message.content) {
    const block = blockSchema.safeParse(unparsed).data;
    if (block?.type === "text" && block.text.startsWith(SKILL_PREFIX)) skills.push(block.text);
  }
  return skills;
}
