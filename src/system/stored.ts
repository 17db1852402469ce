import * as z from "zod";
import { hasCode, UsageError } from "../contract/errors.js";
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

export type Stored<T> =
  | { kind: "whole"; value: T }
  | { kind: "missing" }
  | { kind: "damaged" }
  /** A later release wrote it, and may still need it. */
  | { kind: "newer" };

// Every record that this release writes has the version 1.
const newerSchema = z.object({ version: z.number().gt(1) });

/** As `readStored`, for one of many records, whose damage must not stop the work on the others. */
export async function inspectStored<T>(path: string, schema: z.ZodType<T>): Promise<Stored<T>> {
  let json: unknown;
  try {
    const text = await readIfPresent(path);
    if (text === null) return { kind: "missing" };
    json = JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError || hasCode(error, "EISDIR", "EIO")) return { kind: "damaged" };
    throw error;
  }

  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: "whole", value: parsed.data };
  return newerSchema.safeParse(json).success ? { kind: "newer" } : { kind: "damaged" };
}
