import { parse, stringify } from "smol-toml";
import * as z from "zod";

const version = z.union([z.string(), z.object({ version: z.string() })]);

/** A schema drops the keys that it does not name. */
const versionsSchema = z.object({
  tools: z.record(z.string(), z.union([version, z.array(version), z.unknown().transform(() => undefined)])).optional(),
  settings: z.object({ idiomatic_version_file_enable_tools: z.array(z.string()).optional() }).optional(),
});

/** The part of mise's global settings that chooses versions. */
export function miseVersions(config: string): string {
  try {
    return stringify(versionsSchema.parse(parse(config))).trim();
  } catch {
    // mise refuses such a file too, so it chooses nothing on this machine either.
    return "";
  }
}
