import * as z from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import { isInlineJson } from "../../contract/options/settings-file.js";
import { readTextFile } from "../../system/text-file.js";

const serverSchema = z.union([z.looseObject({ command: z.string() }), z.looseObject({ url: z.string() })], {
  error: "a server needs a command or a url",
});
const configSchema = z.object({ mcpServers: z.record(z.string(), serverSchema) });

export type McpServers = Record<string, z.infer<typeof serverSchema>>;

/** Reads the `mcp-config` option, which is JSON in the format of `.mcp.json`, or the path of a file with such JSON. */
export async function readMcpConfig(given: string, cwd: string): Promise<McpServers> {
  let text = given;
  if (!isInlineJson(given)) text = await readTextFile(given, cwd);

  try {
    return configSchema.parse(JSON.parse(text)).mcpServers;
  } catch (error) {
    const cause = describeError(error);
    throw new UsageError(`\`mcp-config\` must be JSON like {"mcpServers": {"name": {"command": "..."}}}: ${cause}`);
  }
}

function describeError(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error).replace(/\s+/g, " ");
  return messageOf(error);
}

/** Returns the prefix that claude gives to the names of all the tools of an MCP server. */
export function toolPrefixOf(server: string): string {
  return `mcp__${server.replace(/[^\w-]/g, "_")}`;
}
