import { parse, stringify } from "smol-toml";
import * as z from "zod";

const versionSchema = z.union([z.string(), z.object({ version: z.string() })]);
const droppedSchema = z.unknown().transform(() => undefined);
const toolSchema = z.union([versionSchema, z.array(versionSchema), droppedSchema]);

/** Parsing with this schema drops every setting that it does not name, including any credentials. */
const versionSettingsSchema = z.object({
  tools: z.record(z.string(), toolSchema).optional(),
  settings: z.object({ idiomatic_version_file_enable_tools: z.array(z.string()).optional() }).optional(),
});

/** Reduces mise's global config.toml to the settings that choose tool versions. */
export function extractMiseVersions(config: string): string {
  try {
    const settings = versionSettingsSchema.parse(parse(config));
    return stringify(settings).trim();
  } catch {
    // mise itself rejects an invalid config file, so such a file chooses no versions outside the sandbox either.
    return "";
  }
}
