import { closeSync, constants, openSync, readSync } from "node:fs";
import { tryOrNull } from "../../system/identity.js";
import type { Content } from "./kind.js";

const SAMPLE_BYTES = 1024;
const HEADER_LINES = 5;
const MAGIC_NUMBER_BYTES = 4;
// These are the first bytes of ELF, 64-bit Mach-O and WebAssembly files.
const EXECUTABLE_MAGIC_NUMBERS = ["7f454c46", "cffaedfe", "0061736d"];
const GENERATED_HEADER = /@generated|\bdo not (edit|modify)\b|\b(auto-?|automatically )generated (by|from|file)\b/i;
const SOURCE_MAP_LINK = /^\/[/*]# sourceMappingURL=/m;

/** Tells what kind of content a file has, by reading only its first and last bytes. */
export function classifyContent(location: Buffer, size: number): Content {
  if (size === 0) return "empty";

  const start = readFileRange(location, 0, SAMPLE_BYTES);
  // A file that cannot be read counts as text, so that it is not deleted as build output.
  if (!start) return "text";
  if (EXECUTABLE_MAGIC_NUMBERS.includes(start.toString("hex", 0, MAGIC_NUMBER_BYTES))) return "executable";
  if (start.includes(0)) return "binary";

  const header = start.toString().split("\n", HEADER_LINES).join("\n");
  const end = readFileRange(location, Math.max(0, size - SAMPLE_BYTES), SAMPLE_BYTES)?.toString() ?? "";
  if (GENERATED_HEADER.test(header) || SOURCE_MAP_LINK.test(end)) return "generated";
  return "text";
}

/**
 * Reads some bytes of a file, or returns null if the file cannot be read. An agent may have replaced the file with a
 * link or a pipe, so this neither follows links nor waits for data.
 */
export function readFileRange(location: Buffer | string, position: number, length: number): Buffer | null {
  return tryOrNull(() => {
    const file = openSync(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const buffer = Buffer.alloc(length);
      const bytesRead = readSync(file, buffer, 0, length, position);
      return buffer.subarray(0, bytesRead);
    } finally {
      closeSync(file);
    }
  });
}
