import * as z from "zod";
import { hasErrorCode, UsageError } from "../contract/errors.js";
import { readIfPresent } from "./files.js";

/** Reads a record that Offshoot stored as JSON. Returns null if the file is missing, and throws if it is invalid. */
export async function readStored<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  const text = await readIfPresent(path);
  if (text === null) return null;

  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    const message = `${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`;
    throw new UsageError(message, { cause });
  }
}

type StoredRecord<T> =
  | { kind: "whole"; value: T }
  | { kind: "missing" }
  | { kind: "damaged" }
  /** A later release of Offshoot wrote the record, and may still need it. */
  | { kind: "newer" };

// Every record that this release writes has the version 1.
const newerRecordSchema = z.object({ version: z.number().gt(1) });

/**
 * Reads a record that Offshoot stored as JSON, and reports damage in the result instead of throwing.
 * Use it when one bad record must not stop the work on the others.
 */
export async function inspectStored<T>(path: string, schema: z.ZodType<T>): Promise<StoredRecord<T>> {
  let json: unknown;
  try {
    const text = await readIfPresent(path);
    if (text === null) return { kind: "missing" };
    json = JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError || hasErrorCode(error, "EISDIR", "EIO")) return { kind: "damaged" };
    throw error;
  }

  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: "whole", value: parsed.data };
  if (newerRecordSchema.safeParse(json).success) return { kind: "newer" };
  return { kind: "damaged" };
}
