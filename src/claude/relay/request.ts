import * as z from "zod";
import { tryOrNull } from "../../system/identity.js";

const requestSchema = z.object({
  model: z.string().optional(),
  tools: z.array(z.object({ type: z.string().nullish() })).nullish(),
  mcp_servers: z.array(z.unknown()).nullish(),
  messages: z.unknown().optional(),
  system: z.unknown().optional(),
});

/**
 * Matches the tool types in a request that are safe to allow, because the model's API contacts no other server for
 * them.
 */
const LOCAL_TOOL_TYPE = /^(custom$|tool_search_)/;

interface ClientRequest {
  method: string;
  body: Buffer;
  /** The model, if the provider names it in the URL instead of in the body. */
  modelInPath: string | undefined;
}

type Inspection = { kind: "allowed"; model: string } | { kind: "refused"; message: string };

/**
 * Refuses a request that would make the API fetch a URL or call a server, since that would bypass the sandbox's network
 * limits.
 */
export function inspectRequest({ method, body, modelInPath }: ClientRequest, allowsWebSearch: boolean): Inspection {
  if (method === "GET" && body.length === 0) return { kind: "allowed", model: "" };

  const request = tryOrNull(() => requestSchema.parse(JSON.parse(body.toString())));
  if (!request) return refused("this is not a Messages API request");
  if (request.mcp_servers?.length) return refused("remote MCP servers are not allowed");

  const serverTool = request.tools?.find(({ type }) => !isAllowedTool(type, allowsWebSearch));
  if (serverTool) return refused(`the server tool ${serverTool.type} is not allowed`);
  if (hasUrlSource([request.messages, request.system]))
    return refused("an image or document given by URL is not allowed");

  const model = modelInPath ?? request.model;
  if (model === undefined) return refused("this is not a Messages API request");
  return { kind: "allowed", model };
}

function refused(message: string): Inspection {
  return { kind: "refused", message };
}

function isAllowedTool(type: string | null | undefined, allowsWebSearch: boolean): boolean {
  if (!type || LOCAL_TOOL_TYPE.test(type)) return true;
  return allowsWebSearch && type.startsWith("web_search_");
}

/** Says whether the value holds, at any depth, an image or document that the API would have to download. */
function hasUrlSource(value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;

  return Object.entries(value).some(([key, item]) => {
    // The input of a tool call is data that the model wrote. The API never downloads a URL that appears there.
    if (key === "input") return false;
    if (key === "source" && item?.type === "url") return true;
    return hasUrlSource(item);
  });
}
