// An `Agent` that does what the scripted model says, in the test's own process. It calls the model through the
// real relay, and its tools work in the real sandbox. It fails on anything for which a test needs the real claude.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { Listeners } from "../../../src/sandbox/network/loopback.js";
import { INSIDE } from "../../../src/sandbox/sandbox.js";
import { NEEDS_END_TO_END } from "./limits.js";
import { Shell } from "./shell.js";

const DEFAULT_MODEL = "claude-opus-5-6";

/** Like claude, it keeps a conversation in its own folder, or else in the home folder. */
function transcriptPath({ config, spec }, sessionId) {
  const folder = config.mounts.find(({ target }) => target === INSIDE.claude)?.source ?? join(spec.home, ".claude");
  return join(folder, "projects/scripted", `${sessionId}.jsonl`);
}

function systemPromptOf({ config }) {
  const folder = config.mounts.find(({ target }) => target === INSIDE.config).source;
  const path = join(folder, "append-system-prompt-file");
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** One run: a message, and every call of the model and of a tool until the model answers in words. */
class ScriptedRun {
  stdin = new PassThrough();
  stdout = new PassThrough();
  stderr = new PassThrough();
  #stopping = new AbortController();
  #listeners = new Listeners();
  #messages = [];
  #turns = 0;
  #output;
  #shell;

  constructor(run) {
    this.run = run;
    this.sessionId = run.sessionId ?? randomUUID();
    this.model = run.settings.model ?? DEFAULT_MODEL;
    this.exited = this.#work().catch((error) => {
      if (this.#stopping.signal.aborted) return 130;
      // A ticket that fails for this reason must not pass for one that a test expected to fail.
      process.nextTick(() => {
        throw error;
      });
      return 1;
    });
    this.exited = this.exited.finally(() => this.#close());
  }

  stop = () => {
    this.#stopping.abort();
    this.#shell?.then((shell) => shell.close());
  };

  async #work() {
    const { message } = JSON.parse(await text(this.stdin));
    if (!this.run.spec.relay) throw new Error(NEEDS_END_TO_END);
    if (this.run.sessionId && !this.#resume()) {
      this.stderr.write(`No conversation found with session ID: ${this.sessionId}`);
      return 1;
    }

    this.relay = this.run.spec.relay.variables(await this.#listeners.listenOnHost(this.run.spec.relay.accept));
    this.#emit({ type: "system", subtype: "init", model: this.model });
    this.#add(message);
    // Like claude, it asks once for the output that a schema calls for, and ends as soon as it has that.
    let remindsOfOutput = Boolean(this.run.settings.outputSchema);
    for (;;) {
      const answer = await this.#askModel();
      if (answer.error) return this.#end({ is_error: true, result: answer.error, api_error_status: answer.status });
      const [block] = answer.content;
      this.#add({ role: "assistant", content: [block] });
      this.#emit({ type: "assistant", message: answer });
      if (block.type === "text") {
        if (!remindsOfOutput) return this.#end({ result: block.text });
        remindsOfOutput = false;
        this.#add({ role: "user", content: "You MUST call the StructuredOutput tool to complete this request." });
        continue;
      }

      const result = { type: "tool_result", tool_use_id: block.id, ...(await this.#useTool(block)) };
      this.#add({ role: "user", content: [result] });
      this.#emit({ type: "user", message: { content: [result] } });
      if (this.#output !== undefined) return this.#end({ result: JSON.stringify(this.#output) });
    }
  }

  async #askModel() {
    const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = this.relay;
    if (!url || !key) throw new Error(NEEDS_END_TO_END);
    const body = {
      model: this.model,
      system: [{ type: "text", text: systemPromptOf(this.run) }],
      tools: this.#toolNames().map((name) => ({ name })),
      messages: this.#messages,
    };
    const headers = { "content-type": "application/json", "x-api-key": key };
    const options = { method: "POST", headers, agent: false, signal: this.#stopping.signal };
    const response = await new Promise((resolve, reject) => {
      request(`${url}/v1/messages`, options, resolve).on("error", reject).end(JSON.stringify(body));
    });

    const status = response.statusCode;
    const answer = JSON.parse(await text(response));
    this.#stopping.signal.throwIfAborted();
    // How claude tries again is claude's own behaviour.
    if (status === 429 || status >= 500) throw new Error(NEEDS_END_TO_END);
    if (status !== 200) return { status, error: `API Error: ${status} ${answer.error?.message}` };
    this.#turns += 1;
    return answer;
  }

  #toolNames() {
    const { tools, outputSchema } = this.run.settings;
    return outputSchema ? [...tools, "StructuredOutput"] : tools;
  }

  async #useTool({ name, input }) {
    const { settings, sandbox, spec, config } = this.run;
    if (!this.#toolNames().includes(name)) return { is_error: true, content: `No such tool available: ${name}` };
    if (name === "StructuredOutput") {
      if (!settings.outputSchema.fits(input)) return { is_error: true, content: "Output does not match the schema." };
      this.#output = input;
      return { content: "Structured output provided successfully" };
    }

    const { permissionMode } = settings;
    const isApproved = permissionMode === "bypassPermissions" || (permissionMode === "acceptEdits" && name !== "Bash");
    if (!isApproved || !["Bash", "Write", "Read"].includes(name)) throw new Error(NEEDS_END_TO_END);
    this.#shell ??= Shell.start(sandbox.launcher(spec), config.env);
    const shell = await this.#shell;
    const { output, code } = await shell.call(name, input.command ?? input.file_path, input.content);
    if (code !== 0) return { is_error: true, content: `Exit code ${code}\n${output}`.trimEnd() };
    return { content: output || `(${name} completed with no output)` };
  }

  /** False if the conversation is missing or damaged. */
  #resume() {
    try {
      const lines = readFileSync(transcriptPath(this.run, this.sessionId), "utf8").split("\n");
      this.#messages = lines.map((line) => JSON.parse(line));
      return true;
    } catch {
      return false;
    }
  }

  #add(message) {
    this.#messages.push(message);
    const path = transcriptPath(this.run, this.sessionId);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, this.#messages.map((each) => JSON.stringify(each)).join("\n"));
  }

  #emit(event) {
    this.stdout.write(`${JSON.stringify({ ...event, session_id: this.sessionId })}\n`);
  }

  #end(fields) {
    const usual = { subtype: "success", is_error: false, terminal_reason: "completed", num_turns: this.#turns };
    this.#emit({ type: "result", ...usual, structured_output: this.#output, ...fields });
    return fields.is_error ? 1 : 0;
  }

  async #close() {
    await (await this.#shell)?.close();
    this.#listeners.close();
    this.stdout.end();
    this.stderr.end();
  }
}

export const scriptedAgent = { start: async (run) => new ScriptedRun(run) };
