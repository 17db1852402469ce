import { StringDecoder } from "node:string_decoder";
import * as z from "zod";
import { tryOrNull } from "../../system/identity.js";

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

// A frame of Bedrock's binary stream starts with a prelude of three 4-byte numbers: the frame's length, the length of
// its headers, and a checksum. Then come the headers, the payload `{"bytes": BASE64}`, and another checksum.
const HEADERS_LENGTH_OFFSET = 4;
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const MIN_FRAME_BYTES = PRELUDE_BYTES + CHECKSUM_BYTES;

/**
 * Reads the token counts from a Messages API response while it passes through the relay, whether it is streamed or not.
 */
export class UsageReader {
  private readonly isStream: boolean;
  /** The bytes of an incomplete frame of Bedrock's binary stream. It is null if the response has any other format. */
  private pendingFrame: Buffer | null = null;
  private readonly decoder = new StringDecoder();
  private pendingText = "";
  private usage: Usage = {};
  private hasFinalUsage = false;
  private streamedCharacters = 0;

  constructor(contentType = "") {
    this.isStream = /event-?stream/.test(contentType);
    if (contentType.includes("amazon.eventstream")) this.pendingFrame = Buffer.alloc(0);
  }

  read(chunk: Buffer): void {
    if (this.pendingFrame) {
      this.pendingFrame = this.readFrames(Buffer.concat([this.pendingFrame, chunk]));
      return;
    }

    this.pendingText += this.decoder.write(chunk);
    if (!this.isStream) return;

    const lines = this.pendingText.split("\n");
    this.pendingText = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) this.readEvent(line.slice("data:".length));
    }
  }

  total(): Usage {
    if (!this.isStream) this.readEvent(this.pendingText);
    if (this.hasFinalUsage) return this.usage;

    // A stream that is cut off is still billed, but never reports its output tokens. They are estimated from its text.
    return { ...this.usage, output_tokens: Math.ceil(this.streamedCharacters / CHARACTERS_PER_TOKEN) };
  }

  /** Reads each complete frame of Bedrock's binary stream, and returns the bytes that are left over. */
  private readFrames(bytes: Buffer): Buffer {
    let rest = bytes;
    while (rest.length >= MIN_FRAME_BYTES) {
      const frameLength = Math.max(MIN_FRAME_BYTES, rest.readUInt32BE(0));
      if (rest.length < frameLength) break;

      const payloadStart = PRELUDE_BYTES + rest.readUInt32BE(HEADERS_LENGTH_OFFSET);
      const payload = rest.toString("utf8", payloadStart, frameLength - CHECKSUM_BYTES);
      const base64 = String(tryOrNull(() => JSON.parse(payload).bytes));
      this.readEvent(Buffer.from(base64, "base64").toString());

      rest = rest.subarray(frameLength);
    }
    return rest;
  }

  private readEvent(json: string): void {
    const event = tryOrNull(() => eventSchema.parse(JSON.parse(json)));
    if (!event) return;

    const reported = event.usage ?? event.message?.usage ?? {};
    const knownCounts = Object.entries(reported).filter(([, value]) => value !== null);
    this.usage = { ...this.usage, ...Object.fromEntries(knownCounts) };
    if (event.usage !== undefined) this.hasFinalUsage = true;

    const text = event.delta?.text ?? event.delta?.thinking ?? event.delta?.partial_json;
    if (typeof text === "string") this.streamedCharacters += text.length;
  }
}
