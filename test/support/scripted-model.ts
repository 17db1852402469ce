// A stand-in for the Messages API on loopback. It plays back a script; no real model is involved.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";

export const say = (words) => ({ text: words });
export const tool = (name, input) => ({ tool: name, input });
export const bash = (command) => tool("Bash", { command, timeout: 600_000 });
export const write = (file_path, content) => tool("Write", { file_path, content });
export const httpError = (status, message = "scripted failure") => ({ status, message });
export const hang = { hang: true };
/** The model declines to answer. */
export const refusal = {
  text: "",
  stop: { stop_reason: "refusal", stop_details: { type: "refusal", category: "cyber" } },
};

const ERROR_TYPES = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** The real API's errors, with the headers that it sends with each. */
export const API_ERRORS = {
  overloaded: { status: 529, message: "Overloaded", headers: { "x-should-retry": "true" } },
  rateLimited: (seconds) => ({
    status: 429,
    message: "This request would exceed the rate limit for your organization.",
    headers: { "retry-after": seconds },
  }),
  throttled: {
    status: 429,
    message: "Server is temporarily limiting requests (not your usage limit)",
    headers: { "x-should-retry": "false" },
  },
  subscriptionSpent: (resetsAt) => ({
    status: 429,
    message: "This request would exceed your account's rate limit. Please try again later.",
    headers: {
      "anthropic-ratelimit-unified-status": "rejected",
      "anthropic-ratelimit-unified-reset": Math.ceil(resetsAt / 1000),
      "anthropic-ratelimit-unified-representative-claim": "five_hour",
    },
  }),
  spendLimit: (day) => ({
    status: 400,
    message: `You have reached your specified API usage limits. You will regain access on ${day} at 00:00 UTC.`,
  }),
  revoked: { status: 403, message: "OAuth token has been revoked. Please obtain a new token." },
  disabled: { status: 400, message: "This organization has been disabled." },
};

/** A step that gives each of these replies in turn, as claude asks again, and then the last for ever. */
export function inTurn(...replies) {
  return () => (replies.length > 1 ? replies.shift() : replies[0]);
}

/** What one reply costs with claude's default model, unless a step gives its own usage. */
export const CALL_USD = 0.006;
const USAGE = { input_tokens: 1000, output_tokens: 100 };

export class ScriptedModel {
  requests = [];
  #scripts = [];
  server = createServer((request, response) => {
    this.#answer(request, response).catch((error) => response.destroy(error));
  });
  url = "";
  /** Set to check each request's credential. It gives `{status, message}` to refuse one. */
  guard = null;

  static async start() {
    const model = new ScriptedModel();
    await once(model.server.listen(0, "127.0.0.1"), "listening");
    model.url = `http://127.0.0.1:${model.server.address().port}`;
    return model;
  }

  /** Sets the replies for every conversation. A step may be a function that gives one. */
  play(...steps) {
    return this.playFor("", ...steps);
  }

  /** Sets the replies for conversations whose first message has this marker. The newest script that fits wins. */
  playFor(marker, ...steps) {
    this.#scripts.unshift({ marker, steps });
    return this;
  }

  playTicket(id, ...steps) {
    return this.playFor(`\nId: ${id}\n`, ...steps);
  }

  briefOf(id) {
    const call = this.requests.findLast((each) => ticketIn(each) === id);
    return call && textOf(call.body.messages[0]);
  }

  /** The text that the user side sent last: a brief, or what was wrong. */
  get lastPrompt() {
    const prompts = this.requests
      .at(-1)
      .body.messages.filter(({ role }) => role === "user")
      .map(textOf);
    return prompts.findLast((prompt) => prompt.replace(/<system-reminder>[\s\S]*?<\/system-reminder>/g, "").trim());
  }

  /** What each tool call of the latest conversation gave. */
  get toolResults() {
    const blocks = (this.requests.at(-1)?.body.messages ?? []).flatMap(({ content }) => content);
    return blocks.filter((block) => block.type === "tool_result").map(textOf);
  }

  /** All that the model was ever sent. */
  get heard() {
    return JSON.stringify(this.requests.map(({ body }) => body));
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }

  async #answer(request, response) {
    const raw = await text(request);
    const denial = this.guard?.(request, raw);
    if (denial) return void response.writeHead(denial.status).end(JSON.stringify({ message: denial.message }));
    const body = JSON.parse(raw || "{}");
    if (!body.messages) return void response.writeHead(404).end();
    const call = { url: request.url, headers: request.headers, body };
    this.requests.push(call);
    const opening = textOf(body.messages[0]);
    const { steps = [] } = this.#scripts.find(({ marker }) => opening.includes(marker)) ?? {};
    const turn = body.messages.filter(({ role }) => role === "assistant").length;
    const planned = steps[turn] ?? say("Done.");
    const step = typeof planned === "function" ? await planned(call) : planned;

    if (step.hang) return;
    if (step.status) {
      const error = { type: ERROR_TYPES[step.status] ?? "api_error", message: step.message };
      const request_id = `req_${this.requests.length}`;
      response.writeHead(step.status, {
        "content-type": "application/json",
        "request-id": request_id,
        ...step.headers,
      });
      return void response.end(JSON.stringify({ type: "error", error, request_id }));
    }
    await reply(response, call, step, `${this.requests.length}`);
  }
}

export function ticketIn({ body }) {
  return /^Id: (.+)/m.exec(textOf(body.messages[0]))?.[1];
}

export function textOf({ content }) {
  return typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join("\n");
}

/** Bedrock wraps each event in a binary frame: lengths, headers, payload and two checksums. */
function bedrockFrame(json) {
  const header = (name, value) =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const checked = (...parts) => Buffer.concat([...parts, number(crc32(Buffer.concat(parts)))]);
  const headers = Buffer.concat([header(":event-type", "chunk"), header(":message-type", "event")]);
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(json).toString("base64") }));
  return checked(checked(number(16 + headers.length + payload.length), number(headers.length)), headers, payload);
}

async function reply(response, { url, body: request }, step, id) {
  const isBedrock = url.endsWith("/invoke-with-response-stream");
  const usage = step.usage ?? USAGE;
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model: request.model ?? "claude-opus-5-6" };
  const stop_reason = step.tool ? "tool_use" : "end_turn";
  const block = step.tool
    ? { type: "tool_use", id: `toolu_${id}`, name: step.tool, input: step.input }
    : { type: "text", text: step.text };
  if (!request.stream && !isBedrock) {
    response.writeHead(200, { "content-type": "application/json" });
    return void response.end(JSON.stringify({ ...message, content: [block], stop_reason, usage }));
  }
  const send = (type, data) => {
    const json = JSON.stringify({ type, ...data });
    response.write(isBedrock ? bedrockFrame(json) : `event: ${type}\ndata: ${json}\n\n`);
  };
  response.writeHead(200, { "content-type": isBedrock ? "application/vnd.amazon.eventstream" : "text/event-stream" });
  send("message_start", { message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } });
  if (!isBedrock) send("ping", {});
  send("content_block_start", { index: 0, content_block: { ...block, ...(step.tool ? { input: {} } : { text: "" }) } });
  const delta = step.tool
    ? { type: "input_json_delta", partial_json: JSON.stringify(step.input) }
    : { type: "text_delta", text: step.text };
  send("content_block_delta", { index: 0, delta });
  await step.midway?.();
  send("content_block_stop", { index: 0 });
  send("message_delta", { delta: { stop_reason, ...step.stop }, usage: { output_tokens: usage.output_tokens } });
  send("message_stop", {});
  response.end();
}
