import * as z from "zod";

const requestSchema = z.object({
  model: z.string().optional(),
  tools: z.array(z.object({ type: z.string().nullish() })).nullish(),
  mcp_servers: z.array(z.unknown()).nullish(),
  messages: z.unknown().optional(),
  system: z.unknown().optional(),
});

/** The API can fetch URLs and call servers for its client, which would be a way round the sandbox's network. */
export function inspectRequest(
  body: Buffer,
  allowsWebSearch: boolean,
  modelInPath?: string,
): { model: string } | { problem: string } {
  let request: z.infer<typeof requestSchema>;
  try {
    request = requestSchema.parse(JSON.parse(body.toString()));
  } catch {
    return { problem: "this is not a Messages API request" };
  }
  if (request.mcp_servers?.length) return { problem: "remote MCP servers are not allowed" };
  const remoteTool = request.tools?.find(
    ({ type }) => type && !/^(custom$|tool_search_)/.test(type) && !(allowsWebSearch && type.startsWith("web_search_")),
  );
  if (remoteTool) return { problem: `the server tool ${remoteTool.type} is not allowed` };
  if (hasUrlSource([request.messages, request.system])) return { problem: "content by URL is not allowed" };
  const model = modelInPath ?? request.model;
  return model === undefined ? { problem: "this is not a Messages API request" } : { model };
}

function hasUrlSource(value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;
  return Object.entries(value).some(
    // A tool call's input is the model's own data, which the API does not act on.
    ([key, item]) => key !== "input" && ((key === "source" && item?.type === "url") || hasUrlSource(item)),
  );
}
