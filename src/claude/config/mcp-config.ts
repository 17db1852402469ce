import * as z from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import { isInlineJson } from "../../contract/options/settings-file.js";
import { readTextFile } from "../../system/text-file.js";

const serverSchema = z.union([z.looseObject({ command: z.string() }), z.looseObject({ url: z.string() })], {
  error: "a server needs a command or a url",
});

export type McpServers = Record<string, z.infer<typeof serverSchema>>;

/** In the form of `.mcp.json`. */
export async function readMcpConfig(given: string, cwd: string): Promise<McpServers> {
  const text = isInlineJson(given) ? given : await readTextFile(given, cwd);
  try {
    return z.object({ mcpServers: z.record(z.string(), serverSchema) }).parse(JSON.parse(text)).mcpServers;
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, " ") : messageOf(error);
    throw new UsageError(`\`mcp-config\` must be JSON like {"mcpServers": {"name": {"command": "..."}}}: ${cause}`);
  }
}

/** What the names of all of a server's tools start with. */
export function toolPrefixOf(server: string): string {
  return `mcp__${server.replace(/[^\w-]/g, "_")}`;
}
