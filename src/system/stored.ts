import type { z } from "zod";
import { UsageError } from "../contract/errors.js";
import { readIfPresent } from "./files.js";

/** A record that Offshoot stored as JSON, or null if there is none. */
export async function readStored<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  const text = await readIfPresent(path);
  try {
    return text === null ? null : schema.parse(JSON.parse(text));
  } catch (cause) {
    const message = `${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`;
    throw new UsageError(message, { cause });
  }
}
