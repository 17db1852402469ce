import type { Readable } from "node:stream";
import * as z from "zod";
import type { Emitted } from "../contract/events.js";

const envelopeSchema = z.looseObject({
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

/** claude's result event. */
export type Envelope = z.infer<typeof envelopeSchema>;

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
  envelopeSchema,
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

const LONGEST_LINE = 32 * 1024 * 1024;

/** The lines of claude's output that Offshoot has a use for. */
export async function* readLines(stdout: Readable): AsyncGenerator<Line> {
  // Not readline, which holds a line of any length in memory.
  let pending: string | null = "";
  for await (const chunk of stdout.setEncoding("utf8") as AsyncIterable<string>) {
    for (const [index, part] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield* parseLine(pending);
        pending = "";
      }
      pending = pending !== null && pending.length < LONGEST_LINE ? pending + part : null;
    }
  }
  yield* parseLine(pending);
}

function parseLine(text: string | null): Line[] {
  try {
    return text ? [lineSchema.parse(JSON.parse(text))] : [];
  } catch {
    return [];
  }
}

export function eventsOf(line: Extract<Line, { message: unknown }>): Emitted[] {
  const parent = line.parent_tool_use_id ?? null;
  return line.message.content.flatMap((unparsed): Emitted[] => {
    const block = blockSchema.safeParse(unparsed).data;
    if (!block) return [];
    if (block.type === "text") return line.type === "assistant" ? [{ ...block, parent }] : [];
    if (block.type === "tool_use") return [{ ...block, parent }];
    const { content = "" } = block;
    const text = typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n");
    return [{ type: "tool_result", id: block.tool_use_id, isError: block.is_error ?? false, text, parent }];
  });
}

/** The rendered text of each skill that the ticket's own agent has just been given. */
export function skillsLoadedIn(line: Line): string[] {
  if (line.type !== "user" || line.parent_tool_use_id) return [];
  const blocks = line.message.content.map((block) => blockSchema.safeParse(block).data);
  return blocks.flatMap((block) =>
    block?.type === "text" && block.text.startsWith("Base directory for this skill:") ? [block.text] : [],
  );
}
