import { closeSync, constants, openSync, readSync } from "node:fs";
import { orNull } from "../../system/identity.js";
import type { Content } from "./kind.js";

const SAMPLE_BYTES = 1024;
// ELF, 64-bit Mach-O and WebAssembly.
const EXECUTABLE_STARTS = ["7f454c46", "cffaedfe", "0061736d"];
const GENERATED_HEADER = /@generated|\bdo not (edit|modify)\b|\b(auto-?|automatically )generated (by|from|file)\b/i;
const SOURCE_MAP_LINK = /^\/[/*]# sourceMappingURL=/m;

/** Judges a file by its start and its end. */
export function contentOf(location: Buffer, size: number): Content {
  if (size === 0) return "empty";
  const start = readPart(location, 0, SAMPLE_BYTES);
  // Nothing speaks against a file that cannot be read.
  if (!start) return "text";
  if (EXECUTABLE_STARTS.includes(start.toString("hex", 0, 4))) return "executable";
  if (start.includes(0)) return "binary";

  const header = start.toString().split("\n", 5).join("\n");
  const end = readPart(location, Math.max(0, size - SAMPLE_BYTES), SAMPLE_BYTES)?.toString() ?? "";
  return GENERATED_HEADER.test(header) || SOURCE_MAP_LINK.test(end) ? "generated" : "text";
}

/** Null if it cannot be read. It neither follows a link nor waits for a pipe, which an agent may have put there. */
export function readPart(location: Buffer | string, position: number, length: number): Buffer | null {
  return orNull(() => {
    const file = openSync(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const part = Buffer.alloc(length);
      return part.subarray(0, readSync(file, part, 0, length, position));
    } finally {
      closeSync(file);
    }
  });
}
