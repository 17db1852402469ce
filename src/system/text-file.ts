import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import { hasErrorCode, messageOf, UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";

/** Reads a text file that the user named. `path` may be relative to `cwd`. */
export function readTextFile(path: string, cwd: string): Promise<string> {
  return readText(createReadStream(resolve(cwd, path)), path);
}

/** Reads a stream as text, up to the size limit of a ticket. `name` stands for the stream in error messages. */
export async function readText(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;

  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.ticket.bytes) break;
    }
  } catch (cause) {
    if (hasErrorCode(cause, "ENOENT", "ENOTDIR")) throw new UsageError(`${name} does not exist. Check the path.`);
    if (hasErrorCode(cause, "EISDIR")) throw new UsageError(`${name} is a folder. Name a file.`);
    throw new UsageError(`${name} cannot be read: ${messageOf(cause)}`, { cause });
  }

  if (size > LIMITS.ticket.bytes) {
    throw new UsageError(
      `${name} is over the limit of ${LIMITS.ticket.name}. Move most of the text to another file, and refer to that file by its path.`,
    );
  }
  return decodeText(Buffer.concat(chunks), name);
}

/** Decodes UTF-8, or UTF-16 with a byte order mark, and turns every kind of line ending into "\n". */
export function decodeText(bytes: Buffer, name: string): string {
  const notText = `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`;

  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new UsageError(notText, { cause });
  }

  if (text.includes("\0")) throw new UsageError(notText);
  return text.replace(/\r\n?/g, "\n");
}

export function encodingOf(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  const byteOrderMark = bytes.subarray(0, 2).toString("hex");
  if (byteOrderMark === "fffe") return "utf-16le";
  if (byteOrderMark === "feff") return "utf-16be";
  return "utf-8";
}
