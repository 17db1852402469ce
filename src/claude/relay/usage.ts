import { StringDecoder } from "node:string_decoder";
import * as z from "zod";
import { orNull } from "../../system/identity.js";

const tokens = z.number().nonnegative().nullish();

const usageSchema = z.object({
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
  cache_creation: z.object({ ephemeral_1h_input_tokens: tokens }).nullish(),
  server_tool_use: z.object({ web_search_requests: tokens }).nullish(),
});

export type Usage = z.infer<typeof usageSchema>;

const eventSchema = z.object({
  message: z.object({ usage: usageSchema }).optional(),
  usage: usageSchema.optional(),
  delta: z.record(z.string(), z.unknown()).optional(),
});

const CHARACTERS_PER_TOKEN = 4;

/** Reads the token counts out of a Messages API reply as it passes, streamed or not. */
export class UsageReader {
  private readonly isStream: boolean;
  /** Set for Bedrock's binary stream: the bytes of the frame that has yet to end. */
  private frames: Buffer | null;
  private readonly decoder = new StringDecoder();
  private pending = "";
  private usage: Usage = {};
  private isFinal = false;
  private streamedCharacters = 0;

  constructor(contentType = "") {
    this.isStream = /event-?stream/.test(contentType);
    this.frames = contentType.includes("amazon.eventstream") ? Buffer.alloc(0) : null;
  }

  read(chunk: Buffer): void {
    if (this.frames) {
      this.frames = this.takeFrames(Buffer.concat([this.frames, chunk]));
      return;
    }
    this.pending += this.decoder.write(chunk);
    if (!this.isStream) return;
    const lines = this.pending.split("\n");
    this.pending = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) this.take(line.slice("data:".length));
  }

  total(): Usage {
    if (!this.isStream) this.take(this.pending);
    if (this.isFinal) return this.usage;
    // A stream that is cut off is billed all the same, but never reports its output.
    return { ...this.usage, output_tokens: Math.ceil(this.streamedCharacters / CHARACTERS_PER_TOKEN) };
  }

  /** A frame is its length, its headers' length, a checksum, the headers, `{"bytes": base64}` and a checksum. */
  private takeFrames(bytes: Buffer): Buffer {
    let rest = bytes;
    while (rest.length >= 16 && rest.length >= rest.readUInt32BE(0)) {
      const length = Math.max(16, rest.readUInt32BE(0));
      const payload = rest.toString("utf8", 12 + rest.readUInt32BE(4), length - 4);
      this.take(Buffer.from(String(orNull(() => JSON.parse(payload).bytes)), "base64").toString());
      rest = rest.subarray(length);
    }
    return rest;
  }

  private take(json: string): void {
    let event: z.infer<typeof eventSchema>;
    try {
      event = eventSchema.parse(JSON.parse(json));
    } catch {
      return;
    }
    const reported = Object.entries(event.usage ?? event.message?.usage ?? {}).filter(([, value]) => value !== null);
    this.usage = { ...this.usage, ...Object.fromEntries(reported) };
    this.isFinal ||= event.usage !== undefined;
    const text = event.delta?.text ?? event.delta?.thinking ?? event.delta?.partial_json;
    if (typeof text === "string") this.streamedCharacters += text.length;
  }
}
