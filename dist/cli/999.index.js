export const id = 999;
export const ids = [999];
export const modules = {

/***/ 235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jf: () => (/* binding */ EDITING_TOOLS),
  SR: () => (/* binding */ claudeEnv),
  uz: () => (/* binding */ claudeFlags),
  pO: () => (/* binding */ prepareAgent),
  WC: () => (/* binding */ toolNamesOf),
  Rq: () => (/* binding */ userMessage),
  YP: () => (/* binding */ withTools)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/claude/access.ts + 1 modules
var claude_access = __webpack_require__(2043);
// EXTERNAL MODULE: ./src/claude/install.ts
var install = __webpack_require__(4153);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/contract/settings-file.ts
var settings_file = __webpack_require__(2560);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
;// CONCATENATED MODULE: ./src/claude/mcp-config.ts




const serverSchema = schemas/* union */.KCZ([schemas/* looseObject */._H3({ command: schemas/* string */.YjP() }), schemas/* looseObject */._H3({ url: schemas/* string */.YjP() })], {
    error: "a server needs a command or a url",
});
/** In the form of `.mcp.json`. */
async function readMcpConfig(given, cwd) {
    const text = (0,settings_file/* isInlineJson */.sW)(given) ? given : await (0,text_file/* readTextFile */.Gu)(given, cwd);
    try {
        return schemas/* object */.Ikc({ mcpServers: schemas/* record */.g1P(schemas/* string */.YjP(), serverSchema) }).parse(JSON.parse(text)).mcpServers;
    }
    catch (error) {
        const cause = error instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error).replace(/\s+/g, " ") : (0,errors/* messageOf */.bD)(error);
        throw new errors/* UsageError */.eb(`mcp-config must be JSON like {"mcpServers": {"name": {"command": "..."}}}: ${cause}`);
    }
}
/** What the names of all of a server's tools start with. */
function toolPrefixOf(server) {
    return `mcp__${server.replace(/[^\w-]/g, "_")}`;
}

;// CONCATENATED MODULE: ./src/claude/agent.ts





const EDITING_TOOLS = ["Edit", "Write", "NotebookEdit"];
async function prepareAgent(options, access, finding) {
    const { host } = finding;
    const isConfined = options.isolation === "sandbox";
    const permissionMode = options.permissionMode ?? (isConfined ? "bypassPermissions" : "acceptEdits");
    if (permissionMode === "bypassPermissions" &&
        !isConfined &&
        process.getuid?.() === 0 &&
        !options.env.includes("IS_SANDBOX")) {
        throw new errors/* UsageError */.eb("claude refuses bypassPermissions as root. Use the sandbox, another mode or another user; " +
            "in a throwaway container, set IS_SANDBOX=1 and name it in env.");
    }
    const outputSchema = options.outputSchema
        ? await (await Promise.all(/* import() */[__webpack_require__.e(463), __webpack_require__.e(301)]).then(__webpack_require__.bind(__webpack_require__, 9301))).readOutputSchema(options.outputSchema, host.cwd)
        : undefined;
    const mcpServers = options.mcpConfig ? await readMcpConfig(options.mcpConfig, host.cwd) : {};
    const program = await (0,install/* findClaude */.E)(options, finding);
    if (access.kind === "login")
        await (0,claude_access/* requireLogin */.X)(program, access.env, host);
    return {
        program,
        access,
        hostEnv: host.env,
        model: options.model,
        tools: [...options.tools, ...(options.delegate ? ["Agent"] : [])],
        permissionMode,
        outputSchema,
        ...{ mcpServers, approved: [], refused: [], nudges: options.delegationNudge },
        ...{ readsClaudeMd: true, seesGitStatus: true },
    };
}
/** Its tools, with one name for each MCP server. */
function toolNamesOf({ tools, mcpServers }) {
    return [...tools, ...Object.keys(mcpServers).map(toolPrefixOf)];
}
/** The agent with only some of `toolNamesOf`, and some of those only for certain calls. */
function withTools(agent, { tools, onlyCalls, deniedCalls }) {
    const servers = Object.entries(agent.mcpServers).filter(([name]) => tools.includes(toolPrefixOf(name)));
    // Where nothing is asked, a pattern can narrow only if everything else is refused. Elsewhere, approving it would widen.
    const isByList = agent.permissionMode === "bypassPermissions" && onlyCalls.size > 0;
    const approved = tools.filter((tool) => isByList || tool.startsWith("mcp__"));
    return {
        ...agent,
        tools: agent.tools.filter((tool) => tools.includes(tool)),
        mcpServers: Object.fromEntries(servers),
        permissionMode: isByList ? "dontAsk" : agent.permissionMode,
        approved: approved.flatMap((tool) => onlyCalls.get(tool) ?? [tool]),
        // A fork is a copy of the agent, with its Agent tool too.
        refused: [...deniedCalls, ...(tools.includes("Agent") ? ["Agent(fork)"] : [])],
    };
}
function claudeFlags(agent, folder) {
    return [
        ...["--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json"],
        // A repository's settings would run hooks and could send the key elsewhere. A private home's are left out too,
        // and a real home's skills, because a skill with `context: fork` starts another agent.
        ...(agent.access.kind === "login"
            ? ["--setting-sources=user", "--disable-slash-commands"]
            : ["--setting-sources="]),
        "--strict-mcp-config",
        // Leaving out the repository's settings leaves out its CLAUDE.md as well; this brings that back.
        `--add-dir=${folder}`,
        ...(agent.tools.includes("Agent") ? ["--forward-subagent-text"] : []),
        `--tools=${agent.tools.join(",")}`,
        `--permission-mode=${agent.permissionMode}`,
        ...(agent.model ? [`--model=${agent.model}`] : []),
        ...(agent.outputSchema ? [`--json-schema=${agent.outputSchema.json}`] : []),
    ];
}
const MODEL_SETTINGS = /^(ANTHROPIC_(\w+_)?MODEL|ANTHROPIC_BETAS|API_TIMEOUT_MS|MAX_THINKING_TOKENS|DISABLE_PROMPT_CACHING|BASH_(DEFAULT|MAX)_TIMEOUT_MS|CLAUDE_CODE_(MAX_RETRIES|MAX_OUTPUT_TOKENS|EFFORT_LEVEL|DISABLE_EXPERIMENTAL_BETAS))$/;
function claudeEnv({ access, hostEnv, readsClaudeMd }, hasMemory) {
    return {
        ...(0,host/* pickEnv */.Bh)(hostEnv, MODEL_SETTINGS),
        ...(access.kind === "provider" && access.provider.env),
        ...(access.kind === "login" && access.env),
        [readsClaudeMd ? "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD" : "CLAUDE_CODE_DISABLE_CLAUDE_MDS"]: "1",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: hasMemory ? "0" : "1",
        CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1",
        // Each background task would bring a result event of its own.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        // Some of them, such as code-review, start another agent.
        CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
    };
}
/** `client_composed` keeps `@path` from attaching a file, and a leading `/` from running a command. */
function userMessage(text) {
    return `${JSON.stringify({ type: "user", client_composed: true, message: { role: "user", content: text } })}\n`;
}


/***/ }),

/***/ 8685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ Conversation)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/sandbox/relay.ts + 2 modules
var relay = __webpack_require__(6880);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(4721);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/claude/agent.ts + 1 modules
var agent = __webpack_require__(235);
;// CONCATENATED MODULE: ./src/claude/prices.ts
/** List prices as the pinned claude has them; a test compares the two. The first match counts. */
const PRICES = [
    [/(fable|mythos)-5-2/, [8, 0.2]],
    [/(fable|mythos)-5-1/, [10, 0.25]],
    [/fable|mythos/, [10, 1]],
    [/opus-5-[56]/, [4, 0.2]],
    [/opus-(5|4-[5-8])/, [5, 0.5]],
    [/opus-4|3-opus/, [15, 1.5]],
    [/sonnet-5-[56]/, [2, 0.1]],
    [/sonnet-5/, [2, 0.2]],
    [/sonnet-4|3-\d-sonnet/, [3, 0.3]],
    [/haiku-5-5/, [0.1, 0.01]],
    [/haiku-4-5/, [1, 0.1]],
    [/3-5-haiku/, [0.8, 0.08]],
];
/** claude prices a model that it does not know as its default one. */
const UNKNOWN_MODEL = [4, 0.2];
const LONG_PROMPT = { models: /haiku-5-5/, tokens: 100_000, factor: 5 };
const WEB_SEARCH_USD = 0.01;
function costOf(model, usage) {
    const [input, cacheRead] = PRICES.find(([models]) => models.test(model))?.[1] ?? UNKNOWN_MODEL;
    const fresh = usage.input_tokens ?? 0;
    const read = usage.cache_read_input_tokens ?? 0;
    const written = usage.cache_creation_input_tokens ?? 0;
    const writtenForAnHour = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
    const asInput = fresh + 5 * (usage.output_tokens ?? 0) + 1.25 * (written - writtenForAnHour) + 2 * writtenForAnHour;
    const isLong = LONG_PROMPT.models.test(model) && fresh + read + written > LONG_PROMPT.tokens;
    const tokensUsd = ((asInput * input + read * cacheRead) / 1e6) * (isLong ? LONG_PROMPT.factor : 1);
    return tokensUsd + (usage.server_tool_use?.web_search_requests ?? 0) * WEB_SEARCH_USD;
}

;// CONCATENATED MODULE: ./src/claude/meter.ts


/** What one conversation has spent, over all its attempts. */
class Meter {
    #limits;
    #isRelayed;
    #budget;
    #chargedUsd = 0;
    #calls = 0;
    #relayedUsd = 0;
    #reportedUsd = 0;
    constructor(limits, isRelayed, budget) {
        this.#budget = budget;
        this.#limits = limits;
        this.#isRelayed = isRelayed;
    }
    /** The relay also sees calls from a shell, while claude may know a newer price: the larger figure is the truer. */
    get costUsd() {
        const usd = this.#isRelayed ? Math.max(this.#relayedUsd, this.#reportedUsd ?? 0) : this.#reportedUsd;
        return usd === null ? null : Number(usd.toFixed(6));
    }
    /** The limit that forbids another model call, if one does. */
    get exhausted() {
        const { maxTurns, maxCost } = this.#limits;
        if (maxCost > 0 && (this.costUsd ?? 0) >= maxCost)
            return this.limitReason("max-cost");
        return maxTurns > 0 && this.#calls >= maxTurns ? this.limitReason("max-turns") : this.#budget.exhausted;
    }
    limitReason(code) {
        const limit = code === "max-cost" ? (0,wording/* dollars */.E9)(this.#limits.maxCost) : (0,wording/* counted */.hS)(this.#limits.maxTurns, "model call");
        return { code, message: `The agent reached its limit of ${limit}. Raise ${code}, or run it again to go on.` };
    }
    countCall() {
        this.#calls += 1;
    }
    /** A call that the API turned away costs nothing, and is no turn. */
    settleCall(model, usage) {
        if (usage)
            this.#relayedUsd += costOf(model, usage);
        else
            this.#calls -= 1;
        this.#charge();
    }
    /** A resumed conversation's total includes its earlier runs. A run that ends with no result leaves it unknown. */
    takeReport(envelope) {
        this.#reportedUsd = envelope?.total_cost_usd ?? (this.#isRelayed ? this.#reportedUsd : null);
        if (!this.#isRelayed)
            this.#calls += envelope?.num_turns ?? 0;
        this.#charge();
    }
    #charge() {
        const more = Math.max(0, (this.costUsd ?? 0) - this.#chargedUsd);
        this.#chargedUsd += more;
        this.#budget.spend(more);
    }
    /** Without a relay, claude itself has to keep to what is left. */
    limitFlags() {
        if (this.#isRelayed)
            return [];
        const { maxTurns, maxCost } = this.#limits;
        const leftUsd = Math.min(maxCost > 0 ? maxCost - (this.costUsd ?? 0) : Number.POSITIVE_INFINITY, this.#budget.leftUsd);
        return [
            ...(maxTurns > 0 ? [`--max-turns=${maxTurns - this.#calls}`] : []),
            ...(Number.isFinite(leftUsd) ? [`--max-budget-usd=${leftUsd}`] : []),
        ];
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/claude/stream.ts

const envelopeSchema = schemas/* looseObject */._H3({
    type: schemas/* literal */.euz("result"),
    subtype: schemas/* string */.YjP().optional(),
    is_error: schemas/* boolean */.zMY().optional(),
    terminal_reason: schemas/* string */.YjP().nullish(),
    num_turns: schemas/* number */.aig().optional(),
    result: schemas/* string */.YjP().nullish(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    api_error_status: schemas/* number */.aig().nullish(),
    total_cost_usd: schemas/* number */.aig().nullish(),
    session_id: schemas/* string */.YjP().optional(),
    structured_output: schemas/* unknown */.L5J().optional(),
    permission_denials: schemas/* array */.YOg(schemas/* looseObject */._H3({ tool_name: schemas/* string */.YjP() })).optional(),
});
const blockSchema = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("text"), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("tool_use"), id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), input: schemas/* unknown */.L5J() }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("tool_result"),
        tool_use_id: schemas/* string */.YjP(),
        is_error: schemas/* boolean */.zMY().optional(),
        content: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional() }))]).optional(),
    }),
]);
const lineSchema = schemas/* discriminatedUnion */.gMt("type", [
    envelopeSchema,
    schemas/* object */.Ikc({
        type: schemas/* enum */.k5n(["assistant", "user"]),
        parent_tool_use_id: schemas/* string */.YjP().nullish(),
        message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(schemas/* unknown */.L5J()) }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("system"),
        subtype: schemas/* string */.YjP(),
        session_id: schemas/* string */.YjP().optional(),
        mcp_servers: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP() })).optional(),
        attempt: schemas/* number */.aig().optional(),
        error_status: schemas/* number */.aig().nullish(),
    }),
]);
const LONGEST_LINE = 32 * 1024 * 1024;
/** The lines of claude's output that Offshoot has a use for. */
async function* readLines(stdout) {
    // Not readline, which holds a line of any length in memory.
    let pending = "";
    for await (const chunk of stdout.setEncoding("utf8")) {
        for (const [index, part] of chunk.split("\n").entries()) {
            if (index > 0) {
                yield* parseLine(pending);
                pending = "";
            }
            pending = pending !== null && pending.length < LONGEST_LINE ? pending + part : null;
        }
    }
    yield* parseLine(pending);
}
function parseLine(text) {
    try {
        return text ? [lineSchema.parse(JSON.parse(text))] : [];
    }
    catch {
        return [];
    }
}
function eventsOf(line) {
    const parent = line.parent_tool_use_id ?? null;
    return line.message.content.flatMap((unparsed) => {
        const block = blockSchema.safeParse(unparsed).data;
        if (!block)
            return [];
        if (block.type === "text")
            return line.type === "assistant" ? [{ ...block, parent }] : [];
        if (block.type === "tool_use")
            return [{ ...block, parent }];
        const { content = "" } = block;
        const text = typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n");
        return [{ type: "tool_result", id: block.tool_use_id, isError: block.is_error ?? false, text, parent }];
    });
}
/** The rendered text of each skill that the ticket's own agent has just been given. */
function skillsLoadedIn(line) {
    if (line.type !== "user" || line.parent_tool_use_id)
        return [];
    const blocks = line.message.content.map((block) => blockSchema.safeParse(block).data);
    return blocks.flatMap((block) => block?.type === "text" && block.text.startsWith("Base directory for this skill:") ? [block.text] : []);
}

// EXTERNAL MODULE: ./src/claude/verdict.ts
var verdict = __webpack_require__(2839);
;// CONCATENATED MODULE: ./src/claude/conversation.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});










// Actions allows 7.5 s after its first signal, and most of that is needed to save and push the work.
const STOP_GRACE_MS = 1000;
const LINGER_GRACE_MS = 3000;
/** One agent's work on one task. Each message after the first resumes it. */
class Conversation {
    sessionId = null;
    /** The agent's last message. */
    summary = "";
    output = null;
    deniedTools = new Set();
    /** The tools of which some call succeeded. */
    usedTools = new Set();
    meter;
    #agent;
    #sandbox;
    #limits;
    #budget;
    #emit;
    #toolOfCall = new Map();
    constructor(agent, sandbox, limits, budget, emit) {
        this.#budget = budget;
        this.#agent = agent;
        this.#sandbox = sandbox;
        this.#limits = limits;
        this.#emit = emit;
        this.meter = new Meter(limits, agent.access.kind === "relay", budget);
    }
    /** `signal` aborts with the `Reason` for stopping. */
    async send(message, room, kit, signal) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const noStart = signal.aborted ? signal.reason : this.meter.exhausted;
            if (noStart)
                return { failure: noStart, exitCode: 1, envelope: null };
            const { idleTimeout } = this.#limits;
            const silence = __addDisposableResource(env_1, (0,deadline/* deadline */.n)(idleTimeout, {
                code: "timeout",
                message: `The agent was silent for ${(0,wording/* duration */.p0)(idleTimeout)}. Raise idle-timeout if its commands take that long.`,
            }), false);
            const halt = new AbortController();
            const stopped = AbortSignal.any([signal, silence.signal, halt.signal, this.#budget.signal]);
            const running = await this.#start(room, kit, this.#relayWatcher(halt, silence.renew));
            running.stdin.end((0,agent/* userMessage */.Rq)(message));
            let envelope = null;
            let stoppedBy = null;
            let hasLingered = false;
            let lingering;
            const _stopping = __addDisposableResource(env_1, (0,process/* whenAborted */.eG)(stopped, () => {
                // Once the result is in, the work is done: what is stopped is only a process that lingers.
                if (envelope)
                    hasLingered = true;
                else
                    stoppedBy = stopped.reason;
                running.stop(STOP_GRACE_MS);
            }), false);
            const follow = async () => {
                for await (const line of readLines(running.stdout)) {
                    if (line.type !== "system")
                        silence.renew();
                    if (line.type === "result") {
                        envelope = line;
                        lingering ??= setTimeout(() => halt.abort(), LINGER_GRACE_MS);
                    }
                    for (const skill of skillsLoadedIn(line))
                        kit.recall.addSkill(skill);
                    this.#take(line, halt);
                }
            };
            const [code, stderr] = await Promise.all([running.exited, endOf(running.stderr), follow()]).finally(() => {
                clearTimeout(lingering);
                running.stop();
            });
            this.meter.takeReport(envelope);
            const ending = { exitCode: hasLingered ? 0 : code, envelope, stderr };
            const failure = stoppedBy ?? (0,verdict/* judge */.S4)(ending, this.meter, this.#agent.outputSchema);
            if (!failure)
                this.#takeAnswer(envelope);
            // The same key serves every agent of the run.
            if (failure?.code === "bad-key" || failure?.code === "usage-limit")
                this.#budget.close({ ...failure });
            this.#emit({ type: "cost", costUsd: this.meter.costUsd });
            return { failure, exitCode: ending.exitCode, envelope };
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    #start(room, kit, watcher) {
        const { access, program, hostEnv, tools } = this.#agent;
        const binary = { source: program, target: `${sandbox/* INSIDE */.bj.bin}/${(0,external_node_path_.basename)(program)}` };
        const provider = access.kind === "provider" ? access.provider : { files: [], hosts: [] };
        const allowsWebSearch = tools.includes("WebSearch");
        const launch = this.#sandbox.launcher({
            ...room,
            mounts: [
                ...room.mounts,
                ...kit.mounts,
                binary,
                ...provider.files.map((path) => ({ source: path, target: path })),
            ],
            hosts: [...(room.hosts ?? []), ...provider.hosts],
            ...(access.kind === "relay" && {
                relay: (0,relay/* modelRelay */.rO)({ upstream: access.upstream, hostEnv, watcher, allowsWebSearch }),
            }),
        });
        const args = [
            ...(0,agent/* claudeFlags */.uz)(this.#agent, (0,sandbox/* seenAt */.dh)(this.#sandbox, room.folder)),
            ...kit.flags,
            ...this.meter.limitFlags(),
            ...(this.sessionId ? [`--resume=${this.sessionId}`] : []),
        ];
        return launch({ file: (0,sandbox/* seenAt */.dh)(this.#sandbox, binary), args, env: (0,agent/* claudeEnv */.SR)(this.#agent, kit.hasMemory) });
    }
    #relayWatcher(halt, onTraffic) {
        return {
            admit: () => {
                if (halt.signal.aborted)
                    return "the agent is being stopped";
                const limit = this.meter.exhausted;
                if (limit)
                    halt.abort(limit);
                else
                    this.meter.countCall();
                return limit?.message ?? null;
            },
            settle: (model, usage) => {
                this.meter.settleCall(model, usage);
                if (usage)
                    this.#emit({ type: "cost", costUsd: this.meter.costUsd });
            },
            onRefusal: (error) => {
                const spent = (0,verdict/* usageLimitIn */.CY)(error);
                if (spent)
                    halt.abort(spent);
            },
            onTraffic,
        };
    }
    #take(line, halt) {
        if (line.type === "result" || line.type === "system")
            this.sessionId = line.session_id ?? this.sessionId;
        if (line.type === "result") {
            for (const { tool_name } of line.permission_denials ?? [])
                this.deniedTools.add(tool_name);
        }
        else if (line.type === "system") {
            const failed = line.mcp_servers?.filter(({ status }) => status === "failed" || status === "needs-auth") ?? [];
            if (failed.length > 0)
                halt.abort((0,verdict/* mcpFailed */._b)(failed.map(({ name }) => name)));
            if (line.subtype !== "api_retry")
                return;
            // claude would retry a refused key for three minutes. One retry is enough for it to refresh a login.
            if (line.error_status === 401 && (line.attempt ?? 0) > 1)
                halt.abort(verdict/* BAD_KEY */.mC);
            else
                this.#emit({
                    type: "notice",
                    message: `The model's API failed (${line.error_status ?? "no answer"}); trying again.`,
                });
        }
        else {
            for (const event of eventsOf(line)) {
                if (event.type === "text" && !event.parent && !halt.signal.aborted)
                    this.summary = event.text;
                if (event.type === "tool_use")
                    this.#toolOfCall.set(event.id, event.name);
                if (event.type === "tool_result" && !event.isError)
                    this.usedTools.add(this.#toolOfCall.get(event.id) ?? "");
                this.#emit(event);
            }
        }
    }
    #takeAnswer(envelope) {
        this.output = envelope?.structured_output ?? null;
        // With a schema, `result` is that output again, as text.
        if (this.output === null || !this.summary)
            this.summary = envelope?.result ?? "";
    }
}
async function endOf(stream) {
    let text = "";
    for await (const chunk of stream.setEncoding("utf8"))
        text = (text + chunk).slice(-4000);
    return text.trim();
}


/***/ }),

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   Ul: () => (/* binding */ isPublic),
/* harmony export */   aX: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   rk: () => (/* binding */ couldBeOffshoot)
/* harmony export */ });
/* unused harmony exports isBot, permissionOf */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);


const ACTIONS_BOT = "github-actions[bot]";
function isBot({ login, type }) {
    return type === "Bot" || login.endsWith("[bot]");
}
/** `admin`, `write`, `read` or `none`. A comment's `author_association` is no guide: a member may have any of them. */
function permissionOf(github, { login }) {
    return github.remember(`permission of ${login}`, async () => {
        const route = "GET ~/collaborators/{username}/permission";
        try {
            const call = { route, params: { username: login }, needs: "contents: read" };
            return (await github.send(call, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))).permission;
        }
        catch (error) {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 404))
                return "none";
            throw error;
        }
    });
}
async function mayWrite(github, user) {
    return !isBot(user) && ["admin", "write"].includes(await permissionOf(github, user));
}
/** Anybody can copy a marker, so it counts only from an account that Offshoot could be running as. */
async function couldBeOffshoot(github, user) {
    return isBot(user) || mayWrite(github, user);
}
/** Whether anybody at all can read the repository, with its issues and logs. */
async function isPublic(github) {
    return !(await github.send({ route: "GET ~", needs: "contents: read" }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }))).private;
}


/***/ }),

/***/ 2200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ Outfit)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/brief/memory.ts
var memory = __webpack_require__(5833);
// EXTERNAL MODULE: ./src/brief/render.ts + 1 modules
var render = __webpack_require__(2236);
// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(1546);
// EXTERNAL MODULE: ./src/claude/agent.ts + 1 modules
var claude_agent = __webpack_require__(235);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/claude/recall.ts



// A hook's output is cut to a preview past 10,000 characters, so there is one hook for each part.
const PART_CHARACTERS = 9500;
const MOST_PARTS = 32;
// After a compaction claude brings loaded skills back itself, but only about this much of each, and of all.
const KEPT_OF_A_SKILL = 16_000;
const KEPT_OF_ALL_SKILLS = 80_000;
/** What the agent is told again after each compaction, since a summary may drop or bend it. */
class Recall {
    #folder;
    #seenAt;
    #task;
    #skills = new Set();
    constructor(folder, seenAt, task) {
        this.#folder = folder;
        this.#seenAt = seenAt;
        this.#task = task;
        this.#write();
    }
    get hooks() {
        const show = (part) => ({
            type: "command",
            command: `cat ${(0,wording/* shellWord */.r7)(`${this.#seenAt}/recall-${part}`)} 2>/dev/null || true`,
        });
        return [{ matcher: "compact", hooks: Array.from({ length: MOST_PARTS }, (_, index) => show(index + 1)) }];
    }
    addSkill(text) {
        this.#skills.add(text);
        this.#write();
    }
    /** Not asynchronous, so that it is there before claude can next call the model. */
    #write() {
        const skills = [...this.#skills];
        const isOverAll = skills.join("").length > KEPT_OF_ALL_SKILLS;
        const text = [...skills.filter(({ length }) => isOverAll || length > KEPT_OF_A_SKILL), this.#task].join("\n\n");
        // Whole lines where that can be done, and never half of a surrogate pair.
        const pattern = new RegExp(`[^]{1,${PART_CHARACTERS}}$|[^]{${PART_CHARACTERS / 2},${PART_CHARACTERS}}\\n|[^]{1,${PART_CHARACTERS}}(?<![\\ud800-\\udbff])`, "g");
        const parts = text.match(pattern) ?? [];
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#folder, "recall"), text);
        for (const [index, part] of parts.slice(0, MOST_PARTS).entries()) {
            const heading = `Your task and skills, which still hold. Part ${index + 1} of ${parts.length}; all of it is in ${this.#seenAt}/recall.`;
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#folder, `recall-${index + 1}`), `${heading}\n${part}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/claude/kit.ts





/** About 25,000 tokens. */
const MUCH_READING = 100_000;
const NUDGE = "You have read a lot into this conversation. If more searching or reading lies ahead, give it to a subagent with the " +
    "Agent tool, as a complete task, and keep only its conclusion.";
/** Adds up what the ticket's own agent has read, and speaks once. mkdir makes that once, even side by side. */
function nudgeHook(home) {
    const log = (0,wording/* shellWord */.r7)(`${home}/.offshoot-reading`);
    const said = JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: NUDGE } });
    const command = [
        `call=$(cat); case $call in *',"agent_id":'*) exit 0;; esac`,
        `echo \${#call} >> ${log}; total=0; while read -r size; do total=$((total + size)); done < ${log}`,
        `if [ $total -ge ${MUCH_READING} ] && mkdir ${log}.told 2>/dev/null; then echo ${(0,wording/* shellWord */.r7)(said)}; fi`,
    ].join("\n");
    return { matcher: "Read|Grep|Glob|Bash|WebFetch|mcp__.*", hooks: [{ type: "command", command }] };
}
/** Writes claude's settings to files that the agent can read and not change. */
async function packKit(agent, sandbox, equipment) {
    const { folder, systemPrompt, subagents } = equipment;
    const own = { source: folder, target: sandbox_sandbox/* INSIDE */.bj.kit };
    const plugin = equipment.plugin && { source: equipment.plugin, target: sandbox_sandbox/* INSIDE */.bj.skills };
    const memory = equipment.memory && { source: equipment.memory, target: sandbox_sandbox/* INSIDE */.bj.memory, writable: true };
    const home = (0,sandbox_sandbox/* seenAt */.dh)(sandbox, { source: equipment.home, target: sandbox_sandbox/* INSIDE */.bj.home });
    const recall = new Recall(folder, (0,sandbox_sandbox/* seenAt */.dh)(sandbox, own), equipment.task);
    const settings = {
        // WebFetch would first ask a host of Anthropic's about the URL, which the sandbox refuses.
        skipWebFetchPreflight: true,
        permissions: { allow: agent.approved, deny: agent.refused },
        skillOverrides: { "plugin-authoring": "off" },
        ...(memory && { autoMemoryDirectory: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, memory) }),
        ...(!agent.seesGitStatus && { includeGitInstructions: false }),
        ...(!agent.tools.includes("Bash") && { disableSkillShellExecution: true }),
        hooks: {
            SessionStart: recall.hooks,
            PostToolUse: agent.nudges && agent.tools.includes("Agent") ? [nudgeHook(home)] : [],
        },
    };
    const files = {
        settings: JSON.stringify(settings),
        "append-system-prompt-file": systemPrompt,
        agents: Object.keys(subagents).length > 0 && JSON.stringify(subagents),
        "mcp-config": Object.keys(agent.mcpServers).length > 0 && JSON.stringify({ mcpServers: agent.mcpServers }),
    };
    const flags = plugin ? [`--plugin-dir=${(0,sandbox_sandbox/* seenAt */.dh)(sandbox, plugin)}`] : [];
    for (const [flag, content] of Object.entries(files)) {
        if (!content)
            continue;
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, flag), content);
        flags.push(`--${flag}=${(0,sandbox_sandbox/* seenAt */.dh)(sandbox, own)}/${flag}`);
    }
    return { flags, mounts: [own, plugin, memory].flatMap((mount) => mount || []), hasMemory: Boolean(memory), recall };
}

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/sandbox/shell.ts
var shell = __webpack_require__(6217);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
;// CONCATENATED MODULE: ./src/run/outfit.ts











/** One agent as its skill and role make it: its tools, its limits, what it is told, and its copy of the notes. */
class Outfit {
    agent;
    limits;
    #crew;
    #machine;
    #assignment;
    #temp;
    #memory;
    constructor(crew, machine, assignment) {
        const { casting, isReadOnly, isDistrusted } = assignment;
        const { skill, role } = casting;
        this.#crew = crew;
        this.#machine = machine;
        this.#assignment = assignment;
        const available = (0,claude_agent/* toolNamesOf */.WC)(crew.agent).filter((tool) => !(isReadOnly && claude_agent/* EDITING_TOOLS */.Jf.includes(tool)));
        this.agent = {
            ...(0,claude_agent/* withTools */.YP)(crew.agent, (0,tool_rules/* narrowed */.f)(available, skill ? [role, skill] : [role])),
            model: assignment.model ?? skill?.model ?? role.model ?? crew.agent.model,
            readsClaudeMd: !casting.isReadOnly && !isDistrusted,
            seesGitStatus: !casting.isReadOnly,
        };
        const turns = [machine.options.maxTurns, role.maxTurns].flatMap((limit) => limit || []);
        this.limits = { ...machine.options, maxTurns: turns.length > 0 ? Math.min(...turns) : 0 };
    }
    /** Renders the skills in the room. It calls no model. */
    async prepare(setting) {
        const { sandbox, scratch } = this.#machine;
        const { casting, isDistrusted } = this.#assignment;
        const plugin = await this.#crew.plugin();
        const texts = new Map();
        for (const skill of new Set([...casting.preloaded, ...(casting.skill ? [casting.skill] : [])])) {
            const rendered = await this.#render(skill, skill === casting.skill ? setting.args : "", plugin ?? "", setting);
            if ("failure" in rendered)
                return rendered;
            texts.set(skill, rendered.text);
        }
        this.#temp = await (0,system_scratch/* tempFolder */.v)(scratch);
        const folder = (0,external_node_path_.join)(this.#temp.path, "kit");
        await (0,promises_.mkdir)(folder);
        const store = isDistrusted ? null : this.#crew.memoryStore;
        if (store)
            this.#memory = await memory/* Memory */.ce.copy(store, (0,external_node_path_.join)(this.#temp.path, "memory"));
        const message = setting.compose((casting.skill && texts.get(casting.skill)) ?? null);
        const kit = await packKit(this.agent, sandbox, {
            ...{ folder, plugin, home: setting.room.home, memory: this.#memory?.folder ?? null, task: message },
            systemPrompt: promptOf(casting.role, casting.preloaded, (skill) => texts.get(skill) ?? ""),
            subagents: this.agent.tools.includes("Agent") ? subagentsOf(this.#crew.roster.library, this.agent) : {},
        });
        return { message, kit };
    }
    /** For an agent that has succeeded. It gives warnings, since a note is not worth a failure. */
    async keepNotes() {
        const keeping = this.#memory?.keep(this.#machine.secrets);
        return (await keeping?.catch((error) => [`Its notes could not be kept: ${(0,errors/* messageOf */.bD)(error)}`])) ?? [];
    }
    async [Symbol.asyncDispose]() {
        await this.#temp?.[Symbol.asyncDispose]();
    }
    #render(skill, args, plugin, { room, runId, signal }) {
        const { sandbox, secrets } = this.#machine;
        const mount = { source: plugin, target: sandbox_sandbox/* INSIDE */.bj.skills };
        const launch = sandbox.launcher({ ...room, mounts: [...room.mounts, mount] });
        return (0,render/* render */.X)(skill, args, {
            skillFolder: (0,external_node_path_.join)((0,sandbox_sandbox/* seenAt */.dh)(sandbox, mount), "skills", skill.name),
            projectFolder: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, room.folder),
            runId,
            run: (script) => (0,shell/* runScript */.j)(launch, script, secrets, signal),
        });
    }
}
function promptOf(role, preloaded, textOf) {
    return [role.body, ...preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`)]
        .filter(Boolean)
        .join("\n\n");
}
/** The project's roles, each with no more than the ticket's own agent has. */
function subagentsOf(library, agent) {
    const available = (0,claude_agent/* toolNamesOf */.WC)(agent).filter((tool) => tool !== "Agent");
    const entries = library.roles.map((role) => {
        const { name, description, model, maxTurns } = role;
        const { tools, deniedCalls } = (0,tool_rules/* narrowed */.f)(available, [role]);
        const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
        const prompt = promptOf(role, preloaded, (skill) => (0,render/* withoutUnsafeCommands */.b)(skill, false)) || name;
        return [name, { description: description || name, prompt, tools, disallowedTools: deniedCalls, model, maxTurns }];
    });
    return Object.fromEntries(entries);
}


/***/ }),

/***/ 8999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ getReady),
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./src/claude/access.ts + 1 modules
var claude_access = __webpack_require__(2043);
// EXTERNAL MODULE: ./src/claude/agent.ts + 1 modules
var claude_agent = __webpack_require__(235);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/refs.ts
var refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/git/trailers.ts
var trailers = __webpack_require__(1574);
// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var cleanup = __webpack_require__(9825);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(7904);
// EXTERNAL MODULE: ./src/run/job.ts + 1 modules
var run_job = __webpack_require__(6428);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(4669);
// EXTERNAL MODULE: ./src/checks/conflicts.ts
var conflicts = __webpack_require__(8062);
// EXTERNAL MODULE: ./src/contract/globs.ts
var globs = __webpack_require__(9289);
;// CONCATENATED MODULE: ./src/checks/paths.ts




/** Files that decide what runs with the repository's secrets, or who has to approve it. */
const ALWAYS_PROTECTED = [
    ...[".github/workflows/**", ".github/actions/**", ".claude/**", ".mcp.json", ".offshoot.yml"],
    ...[".gitmodules", ".lfsconfig", "**/CODEOWNERS"],
];
function pathRules(scopes, protect, isTicket = () => false) {
    const isLifted = (pattern) => protect.includes(`!${pattern}`);
    const kept = ALWAYS_PROTECTED.filter((pattern) => !isLifted(pattern));
    const isUnlifted = (0,globs/* matcherOf */.K)(protect.filter((pattern) => pattern.startsWith("!")));
    return {
        isOtherTicket: (path) => isTicket(path) && isUnlifted(path),
        scopes: scopes.filter((scope) => scope.length > 0).map((scope) => [...scope]),
        protect: [...kept, ...protect.filter((pattern) => !ALWAYS_PROTECTED.some((each) => pattern === `!${each}`))],
    };
}
function checkScope(changes, { scopes }) {
    const matchers = scopes.map((scope) => (0,globs/* matcherOf */.K)(scope));
    const outside = changes.map(({ path }) => path).filter((path) => !matchers.every((inScope) => inScope(path)));
    const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
    const message = `These paths are outside the scope (${scope}) and must not change: ${(0,wording/* listed */.KE)(outside, 30)}.`;
    return (0,check/* checkOf */.E)("scope", outside.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null);
}
function checkProtect(changes, { protect, isOtherTicket }) {
    const protecting = protect.filter((pattern) => !pattern.startsWith("!"));
    // In any letter case, since .Claude is .claude on a Mac.
    const isProtected = protecting.length > 0 ? (0,globs/* matcherOf */.K)(protect, { ignoreCase: true }) : () => false;
    // A link in place of a folder puts other files at the protected paths below it.
    const redirects = ({ path, after }) => after?.mode === trees/* SYMLINK_MODE */.GN &&
        protecting.some((pattern) => pattern.toLowerCase().startsWith(`${path.toLowerCase()}/`));
    const touched = changes
        .filter((change) => isProtected(change.path) || isOtherTicket(change.path) || redirects(change))
        .map(({ path }) => path);
    const message = `These paths are protected and must not change: ${(0,wording/* listed */.KE)(touched, 30)}.`;
    return (0,check/* checkOf */.E)("protect", touched.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/contract/secrets.ts
var contract_secrets = __webpack_require__(599);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(8299);
;// CONCATENATED MODULE: ./src/checks/secrets.ts






async function findLeaks(repo, changes, { spellings }) {
    if (spellings.length === 0)
        return [];
    const blobs = await (0,trees/* readBlobs */.b4)(repo.git, (0,trees/* blobIds */.Gw)(changes.map(({ after }) => after)));
    const contentOf = async (entry) => {
        const blob = entry && (blobs.get(entry.id) ?? (await (0,trees/* readBlobs */.b4)(repo.git, (0,trees/* blobIds */.Gw)([entry]))).get(entry.id));
        const lfsPath = blob && (await (0,lfs/* lfsContentPath */.Yg)(repo, blob));
        return lfsPath ? (0,promises_.readFile)(lfsPath) : (blob ?? Buffer.alloc(0));
    };
    const leaks = [];
    for (const change of changes.filter(({ after }) => after)) {
        const content = await contentOf(change.after);
        const found = spellings.filter(({ text }) => content.includes(text) || change.path.includes(text));
        if (found.length === 0)
            continue;
        const old = await contentOf(change.before);
        const added = found.filter(({ text }) => occurrences(content, text) > occurrences(old, text) || (!change.before && change.path.includes(text)));
        leaks.push({ change, content, added: [...new Set(added.map(({ name }) => name))] });
    }
    return leaks;
}
function occurrences(content, text) {
    let count = 0;
    for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1))
        count += 1;
    return count;
}
function checkSecrets(leaks) {
    const places = leaks
        .filter(({ added }) => added.length > 0)
        .map(({ change, added }) => `${added.join(" and ")} in ${change.path}`);
    const message = `The value of a secret is in the changes: ${(0,wording/* listed */.KE)(places)}. Read it from the environment instead.`;
    return (0,check/* checkOf */.E)("secrets", places.length > 0 ? { code: "secret-in-diff", message, holdsWork: true } : null);
}
/** The edits that put a mask in place of each secret. */
function redactions(leaks, secrets) {
    // As latin1, every byte is one character, so that a binary file comes through whole.
    const asBytes = (text) => Buffer.from(text).toString("latin1");
    return leaks.flatMap(({ change: { path, after }, content }) => {
        const masked = secrets.spellings.reduce((bytes, { text }) => bytes.replaceAll(asBytes(text), contract_secrets/* MASK */.v5), content.toString("latin1"));
        const file = { mode: after?.mode ?? "100644", content: Buffer.from(masked, "latin1") };
        return [
            { path, file: null },
            { path: secrets.mask(path), file },
        ];
    });
}

// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
;// CONCATENATED MODULE: ./src/checks/size.ts




/** The largest changes, without which the rest are within the limit. */
async function oversizeChanges(git, changes) {
    const files = changes.filter(({ after }) => (0,trees/* blobIds */.Gw)([after]).length > 0);
    const sizes = await (0,trees/* blobSizes */.Iv)(git, (0,trees/* blobIds */.Gw)(files.map(({ after }) => after)));
    const smallestFirst = files
        .map((change, index) => ({ change, size: sizes[index] ?? 0 }))
        .sort((a, b) => a.size - b.size);
    let total = 0;
    const over = smallestFirst.filter(({ size }) => {
        total += size;
        return total > limits/* LIMITS */.b.diff.bytes;
    });
    return over.map(({ change }) => change).reverse();
}
function checkSize(oversize) {
    const largest = (0,wording/* listed */.KE)(oversize.map(({ path }) => path));
    const message = `The changed files are over the limit of ${limits/* LIMITS */.b.diff.name}. Remove or ignore the largest: ${largest}.`;
    return (0,check/* checkOf */.E)("size", oversize.length > 0 ? { code: "diff-too-large", message, holdsWork: true } : null);
}

;// CONCATENATED MODULE: ./src/checks/guards.ts








/** The checks that run nothing, and that even a checkpoint goes through. */
async function inspect(repo, work, rules, secrets) {
    const [changes, unresolved] = await Promise.all([
        agentsChanges(repo, work).then((all) => all.filter(({ path }) => path !== work.exempt && path !== conflicts/* CONFLICT_NOTE */.A3)),
        work.start === work.fork ? [] : (0,conflicts/* unresolvedFiles */.b5)(repo.git, `${work.fork}..${work.start}`, work.tree),
    ]);
    const oversize = await oversizeChanges(repo.git, changes);
    const leaks = await findLeaks(repo, changes.filter((change) => !oversize.includes(change)), secrets);
    const always = [
        checkScope(changes, rules),
        checkProtect(changes, rules),
        checkSecrets(leaks),
        checkRepositories(changes, work),
    ];
    const whenFailing = [checkSize(oversize), (0,conflicts/* checkConflicts */.Io)(unresolved)].filter((check) => !check.passed);
    return { checks: [...always, ...whenFailing], leaks, oversize };
}
/** This round's changes and those of earlier rounds, but not what a person committed to the branch. */
async function agentsChanges({ git }, { fork, start, tree }) {
    const thisRound = await (0,trees/* changesBetween */.iv)(git, start, tree);
    if (start === fork)
        return thisRound;
    const [earlier, overall] = await Promise.all([
        (0,trailers/* pathsChangedByAgents */.Ee)(git, `${fork}..${start}`),
        (0,trees/* changesBetween */.iv)(git, fork, tree),
    ]);
    return [...thisRound.filter(({ path }) => !earlier.has(path)), ...overall.filter(({ path }) => earlier.has(path))];
}
function checkRepositories(changes, { nestedRepositories, inSubmodules }) {
    const links = changes.filter(({ after }) => after?.mode === trees/* SUBMODULE_MODE */.Fe).map(({ path }) => path);
    const folders = [...nestedRepositories, ...links];
    if (folders.length === 0 && !inSubmodules)
        return (0,check/* checkOf */.E)("nested-repository", null);
    const message = folders.length > 0
        ? `These folders are git repositories of their own, which a commit cannot hold: ${(0,wording/* listed */.KE)(folders)}. Remove each one, or its .git.`
        : `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo that.`;
    return (0,check/* checkOf */.E)("nested-repository", { code: "nested-repository", message, holdsWork: links.length > 0 });
}

// EXTERNAL MODULE: ./src/deliver/message.ts
var deliver_message = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/worktree/clean.ts
var clean = __webpack_require__(8684);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/contract/front-matter.ts
var front_matter = __webpack_require__(5703);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/tickets/ticket-file.ts
var ticket_file = __webpack_require__(1692);
;// CONCATENATED MODULE: ./src/tickets/mark.ts



const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;
/** A ticket file with its status set, and every other byte as it was. Null if that cannot be done. */
function withStatus(bytes, status) {
    try {
        const encoding = (0,text_file/* encodingOf */.P$)(bytes);
        const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
        const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
        const edited = Buffer.from(bom + edit(text.slice(bom.length), status), encoding === "utf-8" ? "utf8" : "utf16le");
        if (encoding === "utf-16be")
            edited.swap16();
        return (0,ticket_file/* parseTicket */.sH)((0,text_file/* decodeText */.g7)(edited, ""), "ticket").status === status ? edited : null;
    }
    catch {
        return null;
    }
}
function edit(text, status) {
    const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const plain = /^\p{L}[\p{L}\p{N} _-]*$/u.test(status) && !/^null$/i.test(status) ? status : JSON.stringify(status);
    const lines = text.split(/(?<=\n|\r(?!\n))/);
    const bare = lines.map((line) => line.replace(/[\r\n]+$/, ""));
    const block = (0,front_matter/* frontMatterOf */.EZ)(bare);
    if (!block)
        return ["---", `status: ${plain}`, "---", text].join(newline);
    const at = bare.findIndex((line, index) => index > block.opening && index < block.closing && STATUS_LINE.test(line));
    const [whole, key, gap, old = "", comment = ""] = STATUS_LINE.exec(bare[at] ?? "") ?? [];
    if (whole === undefined)
        return lines.toSpliced(block.closing, 0, `status: ${plain}${newline}`).join("");
    const quote = plain === status ? (/^["']/.exec(old)?.[0] ?? "") : "";
    const line = `${key}${gap || " "}${quote}${plain}${quote}${comment.replace(/^#/, " #")}`;
    return lines.with(at, line + lines[at]?.slice(whole.length)).join("");
}

;// CONCATENATED MODULE: ./src/run/marking.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





function pathOf({ ticket: { file }, run: { repo } }) {
    return file && (0,files/* isWithin */.UO)(repo.path, file) ? (0,external_node_path_.relative)(repo.path, file).replaceAll(external_node_path_.sep, "/") : null;
}
/** The ticket's file, by its path in the repository, if the base has it. */
async function pathInRepository(job) {
    const path = pathOf(job);
    return path && (await (0,trees/* fileEntryAt */.Gi)(job.run.repo.git, job.base.commit, path)) ? path : null;
}
/** The ticket's file, by its path in the repository, if `mark` is to change it. */
function pathToMark(job) {
    return job.run.options.mark ? pathOf(job) : null;
}
/** The tree with the ticket's status set as `mark` asks. It is the same tree if there is nothing to set. */
async function marked(job, tree) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, scratch } = job.run;
        if (!options.mark || !job.ticket.file)
            return tree;
        const path = pathToMark(job);
        const entry = path ? await (0,trees/* fileEntryAt */.Gi)(repo.git, tree, path) : null;
        const before = entry && (await (0,trees/* readBlobs */.b4)(repo.git, [entry.id])).get(entry.id);
        const content = before && withStatus(before, options.mark);
        if (!path || !entry || !content) {
            const why = entry
                ? "its status cannot be set without changing more"
                : "it is not a committed file of the repository";
            job.warn(`${job.ticket.source} is not marked ${options.mark}: ${why}.`);
            return tree;
        }
        if (content.equals(before))
            return tree;
        const temp = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.v)(scratch), true);
        return await (0,trees/* editTree */.nf)(repo.git, tree, [{ path, file: { mode: entry.mode, content } }], (0,external_node_path_.join)(temp.path, "index"));
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./src/run/verifier.ts
var verifier = __webpack_require__(2715);
;// CONCATENATED MODULE: ./src/run/check-work.ts











function rulesOf({ run, ticket }) {
    const isOtherTicket = (path) => {
        const file = (0,external_node_path_.join)(run.repo.path, path);
        return file !== ticket.file && run.ticketFiles.has(file);
    };
    return pathRules([run.options.scope, ticket.scope], run.options.protect, isOtherTicket);
}
function verifyCommandsOf({ run, ticket }) {
    return [...new Set([...(run.options.verify ? [run.options.verify] : []), ...ticket.verify])];
}
/** Stands for the ticket's verify commands in a commit's trailers. */
function verifyHash(job) {
    const commands = verifyCommandsOf(job);
    return commands.length > 0 ? (0,contract_ticket/* digest */.br)(JSON.stringify(commands), 16) : undefined;
}
function checkedMessageOf(job) {
    return (0,deliver_message/* checkedMessage */.pW)(job.ticket, job.summary, verifyHash(job), job.run.secrets);
}
async function inspectWork(workspace, files) {
    const { repo, worktree, start, job } = workspace;
    const [fork, inSubmodules] = await Promise.all([
        workspace.fork(),
        (0,clean/* workInSubmodules */._m)(repo, worktree, worktree.record?.leftovers.files ?? []),
    ]);
    const exempt = await merelyMarked(workspace, fork, files.tree);
    return inspect(repo, { ...files, fork, start, inSubmodules, exempt }, rulesOf(job), job.run.secrets);
}
/** All checks on a snapshot. Nothing of the agent's is run until the others have passed. */
async function checkWork(workspace, files, { skipVerify, retriesFailure }) {
    const { job, around } = workspace;
    const { checks } = await inspectWork(workspace, files);
    if (skipVerify || checks.some(({ passed }) => !passed))
        return { checks, tree: files.tree };
    const tree = await marked(job, files.tree);
    const commands = verifyCommandsOf(job);
    // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
    const toSave = job.run.queue ? files.tree : tree;
    if (commands.length === 0)
        return { checks, tree: toSave };
    const [commit, fork] = await Promise.all([workspace.commitOf(tree, checkedMessageOf(job)), workspace.fork()]);
    const verified = await (0,verifier/* verifyCommit */.z)(job.run, { commit, fork, commands, around, signal: job.signal, retriesFailure });
    return { checks: [...checks, verified], tree: toSave };
}
/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(workspace, { tree }) {
    const { job, repo, start } = workspace;
    const isAsProposed = start === job.proposed && job.ticket.isRequested && tree === (await (0,refs/* treeOf */.g7)(repo.git, start));
    if (isAsProposed && (await (0,trailers/* readStamp */.UL)(repo.git, start)).stamp?.kind !== "checkpoint")
        return true;
    const original = await (0,refs/* treeOf */.g7)(repo.git, await workspace.fork());
    return tree === original || (pathToMark(workspace.job) !== null && tree === (await marked(workspace.job, original)));
}
/** The ticket's file, if all that differs in it is the status that Offshoot set. */
async function merelyMarked({ job, repo }, fork, tree) {
    const path = pathToMark(job);
    if (!path)
        return null;
    const [expected, found] = await Promise.all([await marked(job, await (0,refs/* treeOf */.g7)(repo.git, fork)), tree].map((each) => (0,trees/* fileEntryAt */.Gi)(repo.git, each, path)));
    return expected && expected.id === found?.id && expected.mode === found.mode ? path : null;
}

;// CONCATENATED MODULE: ./src/deliver/bundle.ts





const LARGEST_POINTER = 1024;
/** Writes work that cannot be pushed to a file, which outlasts the runner as part of the report folder. */
async function writeBundle(repo, { ref, fork, branch, folder }) {
    const short = await repo.git.run(["rev-parse", "--short=8", ref]);
    const path = (0,external_node_path_.join)(folder, `${branch.replaceAll("/", "-")}-${short}.bundle`);
    await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);
    const restore = [`git fetch ${(0,wording/* shellWord */.r7)(path)} ${(0,wording/* shellWord */.r7)(`${ref}:refs/heads/${branch}-${short}`)}`];
    if (await copyLfsContent(repo, fork, ref, `${path}.lfs`)) {
        restore.push(`cp -R ${(0,wording/* shellWord */.r7)(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
    }
    return { path, restore: restore.join(" && ") };
}
/** A bundle holds only the pointers of Git LFS. */
async function copyLfsContent(repo, fork, ref, folder) {
    if (!(0,lfs/* hasLfs */.UM)(repo))
        return false;
    const ids = (0,trees/* blobIds */.Gw)((await (0,trees/* changesBetween */.iv)(repo.git, fork, ref)).map(({ after }) => after));
    const sizes = await (0,trees/* blobSizes */.Iv)(repo.git, ids);
    const small = await (0,trees/* readBlobs */.b4)(repo.git, ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_POINTER));
    const sources = (await Promise.all([...small.values()].map((blob) => (0,lfs/* lfsContentPath */.Yg)(repo, blob)))).flatMap((path) => path ?? []);
    for (const source of sources) {
        const target = (0,external_node_path_.join)((0,lfs/* lfsStore */.Xj)(folder), (0,external_node_path_.relative)((0,lfs/* lfsStore */.Xj)(repo.commonDir), source));
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        await (0,promises_.copyFile)(source, target);
    }
    return sources.length > 0;
}

// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(1321);
;// CONCATENATED MODULE: ./src/run/checkpoint.ts
var checkpoint_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var checkpoint_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});









/**
 * Saves the files as they are: on the branch as a checkpoint, or off it if they break a rule.
 * False if there was nothing new to save.
 */
async function saveUnfinished(workspace, stop) {
    const { job, repo, worktree } = workspace;
    const files = await workspace.snapshot();
    if (files.tree === (await (0,refs/* treeOf */.g7)(repo.git, workspace.start))) {
        await workspace.closeView();
        await (0,create/* remember */.kY)(repo, worktree, { state: "idle" });
        return false;
    }
    job.step("checkpoint");
    const inspection = await inspectWork(workspace, files);
    const breaches = inspection.checks.flatMap(({ failure }) => (failure?.holdsWork ? [failure.message] : []));
    if (breaches.length === 0) {
        await workspace.save(files.tree, (0,deliver_message/* checkpointMessage */.ST)(job.ticket, stop, job.run.secrets));
    }
    else {
        const untold = breaches.filter((breach) => !stop.message.includes(breach));
        const ref = await hold(workspace, files.tree, inspection, {
            ...stop,
            message: [stop.message, ...untold].join("\n"),
        });
        job.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
    }
    return true;
}
/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function hold(workspace, tree, { leaks, oversize }, stop) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { job, repo, branch } = workspace;
        const { secrets, scratch } = job.run;
        const temp = checkpoint_addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.v)(scratch), true);
        const shelveTree = async (id) => (0,refs/* shelve */.Yg)(repo.git, "held", branch, await workspace.commitOf(id, (0,deliver_message/* checkpointMessage */.ST)(job.ticket, stop, secrets)));
        // Files past the size limit were not searched for secrets, so they stay in this clone.
        if (oversize.length > 0)
            job.warn(`The bundle leaves out the largest files. They are at ${await shelveTree(tree)}.`);
        const edits = [...redactions(leaks, secrets), ...oversize.map(({ path }) => ({ path, file: null }))];
        const ref = await shelveTree(edits.length > 0 ? await (0,trees/* editTree */.nf)(repo.git, tree, edits, (0,external_node_path_.join)(temp.path, "index")) : tree);
        await bundleUp(workspace, ref);
        await workspace.moveFiles(tree, { commit: workspace.start });
        return ref;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = checkpoint_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function bundleUp(workspace, ref) {
    const { job, repo, branch } = workspace;
    const bundle = await writeBundle(repo, { ref, branch, fork: await workspace.fork(), folder: job.run.reportDir });
    if (job.result.restore)
        job.warn(`There is another bundle of earlier work. To restore it: ${job.result.restore}`);
    job.result.bundle = bundle.path;
    job.result.restore = bundle.restore;
}

// EXTERNAL MODULE: ./src/run/crew.ts + 2 modules
var run_crew = __webpack_require__(3105);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(528);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
;// CONCATENATED MODULE: ./src/run/follow-up.ts



/** A ticket on a pull request has that pull request's base, whatever the run's is, and cannot go round it. */
async function aimAtPull(job, pull) {
    const { repo, options } = job.run;
    const { number, url, draft, baseBranch, headCommit, whyReadOnly } = pull;
    const commit = await (0,remote/* fetchBranch */.D_)(repo, baseBranch, job.signal);
    if (!commit)
        throw new Error(`the remote has no branch ${baseBranch}, which is the base of ${url}`);
    await (0,remote/* fetchCommit */.iH)(repo, headCommit, job.signal);
    job.base = { ref: (0,remote/* trackingRef */.lu)(repo, baseBranch), commit };
    job.proposed = headCommit;
    job.result.pullRequest = { number, url, draft };
    const deliver = whyReadOnly ? "report" : options.deliver === "merge" ? "pr" : options.deliver;
    if (deliver === "report" && options.deliver !== "report") {
        job.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
    }
    job.runWith({ deliver, fresh: false }, { base: job.base, baseName: baseBranch, queue: null });
    // Nothing that a stranger wrote may run near the variables, or choose what this machine fetches.
    if (pull.isFork)
        job.runWith({ setup: undefined }, { passed: {}, repo: (0,repository/* distrusted */.kw)(repo), spares: undefined });
}
/** A base that merges cleanly is left alone, so that the follow-up stays small. */
async function mergeBaseIfConflicting(workspace) {
    const { job, repo } = workspace;
    if (workspace.conflicts.length > 0)
        return;
    const { conflicts } = await (0,git_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), workspace.start, job.base.commit);
    if (conflicts.length > 0)
        await workspace.mergeIn(job.base.commit);
}

// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(5895);
// EXTERNAL MODULE: ./src/git/facts.ts
var facts = __webpack_require__(687);
// EXTERNAL MODULE: ./src/sandbox/slot.ts
var sandbox_slot = __webpack_require__(2635);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/run/merge-queue.ts

const LONGEST_BACKOFF_MS = 10_000;
/** Moves the base, one commit a ticket, and only ever to a tree that has passed `verify`. */
class MergeQueue {
    #tools;
    #waiting = [];
    #isWorking = false;
    constructor(tools) {
        this.#tools = tools;
    }
    /** If the remote cannot be asked now, work can still begin from where it was last seen. */
    currentBase() {
        const { branch, signal } = this.#tools;
        return branch.refresh(signal).catch(() => branch.latest);
    }
    hasLanded(id, base) {
        return this.#tools.hasLanded(id, base.commit);
    }
    land(applicant) {
        return new Promise((settle, fail) => {
            this.#waiting.push({ applicant, settle, fail });
            if (!this.#isWorking)
                void this.#work();
        });
    }
    /** Whatever arrives while one batch is being checked makes up the next. */
    async #work() {
        this.#isWorking = true;
        while (this.#waiting.length > 0) {
            const batch = this.#waiting.splice(0);
            await this.#settle(batch).catch((error) => {
                this.#waiting = this.#waiting.filter((entry) => !batch.includes(entry));
                for (const entry of batch)
                    entry.fail(error);
            });
        }
        this.#isWorking = false;
    }
    async #settle(batch) {
        const { branch, verify, signal } = this.#tools;
        let entries = batch;
        for (let races = 0;; races++) {
            entries = withoutWithdrawn(entries);
            if (entries.length === 0)
                return;
            const base = await branch.refresh(signal);
            const stack = await this.#stack(entries, base);
            entries = [...stack.keys()];
            const top = [...stack.values()].at(-1);
            if (!top)
                return;
            for (const { applicant } of entries)
                applicant.onChecking(entries.length);
            const commands = [...new Set(entries.flatMap(({ applicant }) => applicant.verify))];
            const { passed } = await verify(top, base.commit, commands);
            const move = passed ? await branch.advance(base.commit, top, signal) : null;
            if (move?.kind === "moved") {
                for (const [entry, commit] of stack)
                    entry.settle({ kind: "landed", commit, base: branch.latest, warning: move.warning });
                return;
            }
            if (move?.kind !== "behind")
                return this.#split(entries, move ?? { kind: "returned", base });
            // Jobs that lost to the same winner would otherwise meet again.
            await (0,external_node_timers_promises_.setTimeout)(Math.random() * Math.min(50 * 2 ** races, LONGEST_BACKOFF_MS), null, { signal }).catch(() => { });
        }
    }
    /** One ticket's fault must not keep the others from landing. */
    async #split(entries, outcome) {
        if (entries.length === 1)
            return withoutWithdrawn(entries)[0]?.settle(outcome);
        const half = Math.ceil(entries.length / 2);
        await this.#settle(entries.slice(0, half));
        await this.#settle(entries.slice(half));
    }
    /** Squashes each ticket onto the one before, and gives the commit of each that fits. */
    async #stack(entries, base) {
        const stack = new Map();
        let top = base.commit;
        for (const entry of entries) {
            const { applicant } = entry;
            if (await this.hasLanded(applicant.id, base)) {
                entry.settle({ kind: "overtaken", base });
                continue;
            }
            const commit = await applicant.squashOnto(top);
            if (commit)
                stack.set(entry, commit);
            // What it conflicts with may yet fail its checks, so it is judged again in the next batch.
            else if (stack.size > 0)
                this.#waiting.push(entry);
            else
                entry.settle({ kind: "returned", base });
            top = commit ?? top;
        }
        return stack;
    }
}
function withoutWithdrawn(entries) {
    return entries.filter((entry) => {
        const reason = entry.applicant.withdrawal();
        if (reason)
            entry.settle({ kind: "withdrawn", reason });
        return !reason;
    });
}

;// CONCATENATED MODULE: ./src/deliver/push.ts





/** Pushes a commit to its branch, never over anybody's work, and confirms that the remote has it. */
async function pushBranch(repo, branch, commit, signal) {
    const ref = (0,refs/* headRef */.uO)(branch);
    try {
        let complaint = (await (0,lfs/* pushLfsObjects */.I1)(repo, commit, signal)) ?? (await (0,remote/* pushRefs */.NV)(repo, [{ ref, to: commit }], signal));
        if (complaint === null && (await (0,remote/* remoteRefs */.dM)(repo, ref, signal)).get(ref) === commit)
            return { kind: "pushed" };
        const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, signal).catch(() => null);
        if (tip === commit)
            return { kind: "pushed" };
        if (tip && complaint === null && (await (0,git_history/* isAncestor */.QX)(repo.git, commit, tip)))
            return { kind: "pushed" };
        if (tip && !(await (0,git_history/* isAncestor */.QX)(repo.git, tip, commit))) {
            const keeping = await refThatKeeps(repo, branch, tip);
            if (!keeping)
                return { kind: "behind", tip };
            // The old work stays reachable on the remote too, since this clone may not outlast the job.
            const updates = [keeping, { ref, to: commit, replacing: tip }];
            complaint = await (0,remote/* pushRefs */.NV)(repo, updates, signal);
            if (complaint === null && (await (0,remote/* remoteRefs */.dM)(repo, ref, signal)).get(ref) === commit)
                return { kind: "pushed" };
        }
        return { kind: "refused", cause: complaint ?? "the remote took the push, but does not have the commit" };
    }
    catch (error) {
        return { kind: "refused", cause: signal.aborted ? "there was no time left" : (0,errors/* messageOf */.bD)(error) };
    }
}
/** The ref that holds a tip which the user set aside with `fresh`, if they did. */
async function refThatKeeps(repo, branch, tip) {
    const ref = [...(await (0,refs/* shelved */.eZ)(repo.git, "kept", branch))].find(([, commit]) => commit === tip)?.[0];
    return ref ? { ref, to: tip } : null;
}

;// CONCATENATED MODULE: ./src/run/publish.ts







const LONGEST_PUSH_MS = 15 * 60_000;
// GH006 is a branch protection rule, and GH013 a ruleset.
const PROTECTED = /GH006|GH013|protected branch/i;
/** Delivers the branch's checked work as a branch. */
async function publish(workspace) {
    const { job, repo, start } = workspace;
    const target = job.ticket.github?.pull?.headBranch ?? workspace.branch;
    const pushed = job.run.options.push ? await push(workspace, target) : null;
    if (pushed?.kind === "behind")
        return { kind: "behind", commit: pushed.tip };
    if (pushed?.kind === "pushed" && target !== workspace.branch) {
        // The work is on a person's branch now, so the ticket's own has served its turn.
        job.result.branch = target;
        workspace.goesInto = { ref: (await (0,remote/* fetchBranch */.D_)(repo, target)) && (0,remote/* trackingRef */.lu)(repo, target), commit: start };
        await deleteRemoteBranch(workspace);
    }
    return { kind: "ended", reason: pushed?.kind === "refused" ? await pushRefused(workspace, pushed.cause) : null };
}
/** The remote keeps the base from moving, so the work goes to the ticket's own branch. */
async function baseRefused(workspace, cause) {
    const { job, branch } = workspace;
    const delivery = await publish(workspace);
    if (delivery.kind === "behind" || delivery.reason)
        return delivery;
    const message = `${job.run.baseName} could not be pushed: ${cause}\nThe checked work is on ${branch}. Merge that, or let the token push to the base.`;
    return { kind: "ended", reason: { code: PROTECTED.test(cause) ? "base-protected" : "push-refused", message } };
}
async function push(workspace, branch = workspace.branch) {
    const { job, repo, start } = workspace;
    job.step("deliver", `push ${branch}`);
    workspace.keepMerge();
    const pushed = await pushBranch(repo, branch, start, AbortSignal.any([job.run.lastCall, AbortSignal.timeout(LONGEST_PUSH_MS)]));
    job.result.pushed = pushed.kind === "pushed";
    return pushed;
}
/** Bundles the branch in place of the push that failed. */
async function pushRefused(workspace, cause) {
    await bundleUp(workspace, (0,refs/* headRef */.uO)(workspace.branch));
    const cure = /refusing to allow .* workflow/.test(cause)
        ? "GitHub takes a workflow file only from a token with the workflows permission."
        : "Check that the token has not expired and may write (permissions: contents: write).";
    return {
        code: "push-refused",
        message: `${workspace.branch} could not be pushed: ${cause}\n${cure} The work is in the bundle.`,
    };
}
/** Gets unfinished work off this machine: by a push where that harms nobody's commits, else in a bundle. */
async function publishUnfinished(workspace) {
    const { job, repo } = workspace;
    const fork = await workspace.fork();
    if (!job.run.options.push || workspace.start === fork || workspace.start === job.proposed)
        return;
    const hasMarkers = (await (0,conflicts/* unresolvedFiles */.b5)(repo.git, `${fork}..${workspace.start}`, workspace.start)).length > 0;
    let pushed = hasMarkers ? { kind: "refused", cause: "it has unresolved conflicts" } : await push(workspace);
    if (pushed.kind === "behind" &&
        (await (0,git_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), workspace.start, pushed.tip)).conflicts.length === 0) {
        await workspace.mergeIn(pushed.tip);
        pushed = await push(workspace);
    }
    if (pushed.kind === "pushed")
        return;
    // A bundle of held work has the branch's commits in it as well.
    if (!job.result.bundle)
        await bundleUp(workspace, (0,refs/* headRef */.uO)(workspace.branch));
    const cause = pushed.kind === "refused" ? pushed.cause : "it conflicts with new commits on the remote";
    job.warn(`The checkpoint is in the bundle, since it was not pushed: ${cause}`);
}
/** Notes in the result what the branch holds now. */
async function describeBranch(workspace) {
    const { job, repo, start } = workspace;
    const fork = await workspace.fork();
    const isEmpty = start === fork || (start === job.proposed && job.ticket.isRequested);
    job.result.commit = isEmpty ? null : start;
    job.result.files = isEmpty ? [] : await (0,trees/* changedPaths */.vl)(repo.git, fork, start);
}
/** An earlier run may have pushed the branch. It goes only if all that it holds is delivered, and it has not moved. */
async function deleteRemoteBranch({ job, repo, branch, start }) {
    const tip = job.run.options.push && (await (0,refs/* commitAt */.du)(repo.git, (0,remote/* trackingRef */.lu)(repo, branch)));
    if (!tip || !(await (0,git_history/* isAncestor */.QX)(repo.git, tip, start)))
        return;
    const complaint = await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,refs/* headRef */.uO)(branch), to: null, replacing: tip }], job.run.lastCall);
    if (complaint === null)
        await repo.git.run(["update-ref", "-d", (0,remote/* trackingRef */.lu)(repo, branch)]);
    else
        job.warn(`${branch} stays on the remote: ${complaint}`);
}

// EXTERNAL MODULE: ./src/run/workspace.ts + 1 modules
var run_workspace = __webpack_require__(8944);
;// CONCATENATED MODULE: ./src/run/land.ts
var land_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var land_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

















function openQueue(run, branch) {
    let seen = { base: run.base.commit, ids: Promise.resolve(new Map()) };
    const onRefused = (0,run_job/* noteRefusals */.Ky)([], run.emit);
    return new MergeQueue({
        branch,
        signal: run.lastCall,
        hasLanded: async (id, base) => {
            // What this run has landed itself, it knows.
            let foreign = base;
            while (foreign !== run.base.commit && (0,facts/* knownParents */.pO)(foreign)?.length === 1)
                foreign = (0,facts/* knownParents */.pO)(foreign)?.[0] ?? base;
            if (seen.base !== foreign)
                seen = { base: foreign, ids: (0,trailers/* landedIn */.E2)(run.repo.git, `${run.base.commit}..${foreign}`) };
            return (await seen.ids).has((0,contract_ticket/* idKey */.T4)(id));
        },
        verify: async (commit, fork, commands) => {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const slot = land_addDisposableResource(env_1, await (0,sandbox_slot/* takeSlot */.Q)(), false);
                const limit = land_addDisposableResource(env_1, (0,run_job/* timeLimit */.zc)(run.options.timeout), false);
                const around = (0,run_workspace/* surroundingsOf */.Z)(run, slot.number, onRefused);
                return await (0,verifier/* verifyCommit */.z)(run, {
                    commit,
                    fork,
                    commands,
                    around,
                    signal: AbortSignal.any([run.signal, limit.signal]),
                });
            }
            catch (e_1) {
                env_1.error = e_1;
                env_1.hasError = true;
            }
            finally {
                land_disposeResources(env_1);
            }
        },
    });
}
/** Takes the branch's checked work through the merge queue. */
async function land(workspace, queue) {
    const { job, repo } = workspace;
    const base = job.run.baseName;
    job.step("queue", `waiting to land on ${base}`);
    // With one place, each ticket starts on the last one's work, and none can conflict.
    if (job.run.options.concurrency > 1)
        job.turn.giveUp();
    workspace.expectToGo();
    const landing = await job.offTheClock(queue.land(applicantOf(workspace)));
    if ("base" in landing)
        job.base = landing.base;
    const ended = (reason) => ({ kind: "ended", reason });
    switch (landing.kind) {
        case "landed":
            Object.assign(job.result, { commit: landing.commit, landedOn: base, pushed: job.run.options.push });
            job.result.files = await (0,trees/* changedPaths */.vl)(repo.git, (0,facts/* knownParents */.pO)(landing.commit)?.[0] ?? `${landing.commit}^`, landing.commit);
            workspace.mergedTip = workspace.start;
            if (landing.warning)
                job.warn(landing.warning);
            await deleteRemoteBranch(workspace);
            return { kind: "ended", reason: null };
        case "returned":
            workspace.expectToGo(false);
            job.step("queue", `sent back, to go on from the new ${base}`);
            await job.offTheClock(job.turn.takeBack());
            return { kind: "behind", commit: landing.base.commit };
        case "overtaken":
            return ended({ code: "done", message: `Another job landed it on ${base} meanwhile.` });
        case "withdrawn":
            return ended(landing.reason);
        case "in-use":
            return ended({
                code: "base-in-use",
                message: `${base} cannot move: ${landing.cause}\nCommit or stash that, and run it again; no model is needed.`,
            });
        case "refused":
            return { kind: "base-refused", cause: landing.cause };
    }
}
function applicantOf({ job, repo, start }) {
    return {
        id: job.ticket.id,
        verify: verifyCommandsOf(job),
        withdrawal: () => job.stopped,
        onChecking: (size) => job.step("queue", size > 1 ? `checking in a batch of ${(0,wording/* counted */.hS)(size, "ticket")}` : "checking"),
        squashOnto: async (parent) => {
            const { tree, conflicts } = await (0,git_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), parent, start);
            if (conflicts.length > 0)
                return null;
            const message = (0,deliver_message/* landedMessage */.C0)(job.ticket, job.summary, start, job.run.secrets);
            return (0,commit/* commitTree */.S)(repo, await marked(job, tree), [parent], message);
        },
    };
}

// EXTERNAL MODULE: ./src/run/outfit.ts + 2 modules
var run_outfit = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/contract/foreign-text.ts
var foreign_text = __webpack_require__(1120);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
;// CONCATENATED MODULE: ./src/deliver/pull-request.ts




/** Brings the branch's open pull request up to date, or opens one. */
async function putPull(github, open, proposal) {
    const { draft, warn } = proposal;
    const bodyFor = (current, login) => proposal.body({ current, awaitsApproval: login === people/* ACTIONS_BOT */.aX });
    let pull = open ?? (await pull_request_create(github, proposal, bodyFor("", github.ownLogin)));
    if (!open)
        github.ownLogin = pull.user.login;
    // Before the body, whose marker is the only note that the draft was Offshoot's doing.
    if (open && draft === false && pull.draft)
        pull = await (0,pulls/* setDraft */.iR)(github, pull, false);
    // Only its author shows whose token opened it.
    const body = bodyFor(pull.body, pull.user.login);
    if (body !== pull.body)
        pull = await (0,pulls/* setPullBody */.IP)(github, pull, body);
    if (!open || !draft || pull.draft)
        return pull;
    return (0,pulls/* setDraft */.iR)(github, pull, true).catch((error) => {
        warn(`The pull request could not be made a draft. ${(0,errors/* messageOf */.bD)(error)}`);
        return pull;
    });
}
async function pull_request_create(github, { head, base, title, draft, warn }, body) {
    try {
        return await (0,pulls/* openPull */.Q_)(github, { head, base, title, body, draft: draft ?? false });
    }
    catch (error) {
        if (!(draft && (0,github_errors/* isStatus */.zM)(error, 422) && /draft/i.test((0,errors/* messageOf */.bD)(error))))
            throw error;
        warn("This repository has no draft pull requests, so only the title says that it is one.");
        return (0,pulls/* openPull */.Q_)(github, { head, base, title: `Draft: ${title}`, body, draft: false });
    }
}

// EXTERNAL MODULE: ./src/github/home.ts
var home = __webpack_require__(3364);
;// CONCATENATED MODULE: ./src/run/pull-request.ts













// A title may have 256 characters, of which "Draft: " may need a few.
const LONGEST_TITLE = 240;
function note({ result }, { number, html_url: url, draft = false }) {
    result.pullRequest = { number, url, draft };
}
/** Takes account of the pull request that an earlier run opened. A reason means that there is no work to do. */
async function heedEarlierPull(job, branch, remoteTip) {
    const { github, repo, options, baseName } = job.run;
    if (!github || options.deliver !== "pr" || !job.ticket.hasLastingId || job.ticket.github?.pull)
        return null;
    let pull;
    try {
        pull = await (0,pulls/* pullOfBranch */.zE)(github, branch);
    }
    catch (error) {
        return { code: "pr-refused", message: `Its pull requests could not be listed. ${(0,errors/* messageOf */.bD)(error)}` };
    }
    if (!pull || options.fresh)
        return null;
    if (pull.state === "open") {
        note(job, pull);
        job.proposed = pull.head.sha;
        return null;
    }
    const tips = [remoteTip, await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch))].flatMap((tip) => tip ?? []);
    const hasItsWork = await Promise.all(tips.map((tip) => (0,git_history/* holds */.v9)(repo.git, tip, pull.head.sha)));
    const hasNewerWork = (await Promise.all(tips.map((tip) => (0,git_history/* holds */.v9)(repo.git, job.base.commit, tip)))).some((isInBase, index) => !isInBase && tips[index] !== pull.head.sha);
    // A squash may have dropped the trailer by which the base's history would tell.
    if (pull.merged_at && !job.ticket.isRequested && !hasNewerWork) {
        note(job, pull);
        const merged = `Its pull request #${pull.number} was merged`;
        return (await (0,git_history/* holds */.v9)(repo.git, job.base.commit, pull.merge_commit_sha ?? pull.head.sha))
            ? { code: "done", message: `${merged}.` }
            : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
    }
    if (hasItsWork.includes(true) && !(pull.merged_at && hasNewerWork))
        job.runWith({ fresh: true });
    return null;
}
/** Opens or updates the pull request for a branch that was pushed, and gives how the ticket ends. */
async function propose(workspace, ending) {
    const { job, branch, start } = workspace;
    const { github, options, baseName } = job.run;
    const isInstead = ending?.code === "base-protected";
    const isWanted = (options.deliver === "pr" || isInstead) && job.ticket.github?.pull?.isOwn !== false;
    const hasNews = start !== job.proposed || (!ending && job.result.pullRequest?.draft);
    if (!github || !isWanted || !job.result.pushed || !hasNews)
        return ending;
    try {
        const pull = await put(workspace, github, isInstead ? null : ending);
        note(job, pull);
        return isInstead
            ? { ...ending, message: `${ending.message}\nIt is a pull request instead: ${pull.html_url}` }
            : ending;
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        if ((0,github_errors/* isStatus */.zM)(error, 401) && !job.result.bundle)
            await bundleUp(workspace, (0,refs/* headRef */.uO)(branch));
        const link = job.result.pullRequest?.url ?? (0,home/* compareUrl */.XH)(github.home, baseName, branch);
        const what = job.result.pullRequest ? "brought up to date" : "opened";
        const message = `The pull request could not be ${what}. ${error.message}\nThe work is on ${branch}: ${link}`;
        if (!ending)
            return { code: "pr-refused", message };
        job.warn(message);
        return ending;
    }
}
async function put(workspace, github, unfinished) {
    const { job, repo, branch, start } = workspace;
    const { ticket, run } = job;
    job.step("deliver", "pull request");
    // Asked again, since people may have edited, merged or closed it while the agent worked.
    const found = await (0,pulls/* pullOfBranch */.zE)(github, branch);
    const open = found?.state === "open" ? found : undefined;
    const earlier = open && (0,pulls/* ownMarker */["do"])(github, open);
    if (open && start === job.proposed && !earlier?.heldAsDraft)
        return open;
    const result = job.preview(unfinished);
    const isHeld = unfinished !== null && !run.options.draft && (!open?.draft || earlier?.heldAsDraft === true);
    const costs = [earlier ? earlier.costUsd : 0, result.costUsd];
    const marker = {
        kind: "pull",
        ticket: ticket.id,
        text: (0,contract_ticket/* textHash */._t)(ticket),
        file: (await pathInRepository(job)) ?? earlier?.file,
        issue: ticket.github?.issue ?? undefined,
        heldAsDraft: isHeld,
        costUsd: costs.every((cost) => cost !== null) ? Number(costs.reduce((a, b) => a + b).toFixed(6)) : null,
    };
    const rounds = await (0,trailers/* checkedRounds */.nK)(repo.git, `${await workspace.fork()}..${start}`, ticket.id);
    if (unfinished && result.summary)
        rounds.push({ commit: start, summary: result.summary });
    const isReleased = earlier?.heldAsDraft === true && !run.options.draft;
    const text = { marker, rounds, checks: result.checks, unfinished: result.reason, runUrl: (0,home/* runUrlOf */.Qm)(repo.host.env) };
    const { pullBody } = await Promise.all(/* import() */[__webpack_require__.e(825), __webpack_require__.e(968)]).then(__webpack_require__.bind(__webpack_require__, 7968));
    return putPull(github, open, {
        head: branch,
        base: run.baseName,
        title: (0,wording/* clipped */.cz)((0,foreign_text/* asText */.e1)((0,wording/* oneLine */.TN)(result.title)), LONGEST_TITLE),
        // Whether it is a draft is otherwise for people to say.
        draft: unfinished || (run.options.draft && !open) ? true : isReleased ? false : null,
        body: (facts) => pullBody({ ...text, ...facts }),
        warn: (message) => job.warn(message),
    });
}

;// CONCATENATED MODULE: ./src/run/recheck.ts






/** Whether an earlier run has left checked work for the ticket's present text, which also passes today's checks. */
async function recheck(workspace) {
    const { job, repo, start, around } = workspace;
    const { ticket, run } = job;
    if (run.options.fresh || ticket.isRequested || start === job.base.commit)
        return { kind: "needs-agent" };
    const { stamp, body } = await (0,trailers/* readStamp */.UL)(repo.git, start);
    const isCurrent = stamp?.kind === "checked" && (0,contract_ticket/* idKey */.T4)(stamp.id) === (0,contract_ticket/* idKey */.T4)(ticket.id) && stamp.textHash === (0,contract_ticket/* textHash */._t)(ticket);
    if (!isCurrent)
        return { kind: "needs-agent" };
    job.result.summary = body;
    const tree = await (0,refs/* treeOf */.g7)(repo.git, start);
    const { checks } = await inspectWork(workspace, { tree, nestedRepositories: [] });
    const [breach] = checks.flatMap(({ failure }) => failure ?? []);
    if (breach) {
        const message = `${breach.message}\nThat is in an earlier run's commit, on ${workspace.branch}. Start again with fresh.`;
        return { kind: "unfit", reason: { code: breach.code, message } };
    }
    // The merge queue marks and verifies whatever it lands.
    if (run.queue)
        return { kind: "checked" };
    if ((await marked(job, tree)) !== tree)
        job.warn(`It was committed without mark, so its status is not ${run.options.mark}.`);
    const commands = verifyCommandsOf(job);
    if (commands.length === 0 || stamp.verifyHash === verifyHash(job))
        return { kind: "checked" };
    job.step("checks");
    const fork = await workspace.fork();
    const { name, passed } = await (0,verifier/* verifyCommit */.z)(run, { commit: start, fork, commands, around, signal: job.signal });
    job.result.checks = [...checks, { name, passed }].map((check) => ({ name: check.name, passed: check.passed }));
    return { kind: passed ? "checked" : "needs-agent" };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/claude/verdict.ts
var verdict = __webpack_require__(2839);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(951);
// EXTERNAL MODULE: ./src/worktree/harvest.ts
var harvest = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/worktree/occupancy.ts
var occupancy = __webpack_require__(8216);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
;// CONCATENATED MODULE: ./src/run/resume.ts

















/** Makes or finds the branch's worktree, and saves whatever an earlier run or a person left in it. */
async function openWorkspace(job, branch, base = job.base) {
    const { repo, sandbox } = job.run;
    const record = await (0,worktree_record/* readRecord */.aE)(repo, branch);
    const path = record && (await (0,files/* entryAt */._f)(record.path)) ? record.path : await (0,registry/* defaultPath */.jb)(repo, branch);
    const seats = await (0,occupancy/* seatsIn */.Ak)(repo, path);
    if (seats.taken.length > 0)
        throw new create/* WorktreeTaken */.fu(`Another agent is working in ${path}. Try again when it has ended.`);
    if (record && record.state !== "idle") {
        // This run has the claim, so whatever still runs or holds a lock there belongs to one that died.
        if (!sandbox.confines)
            (0,process_tree/* killTree */.TP)((0,process_tree/* folderMark */.CQ)(path));
        await (0,promises_.rm)((0,external_node_path_.join)(repo.commonDir, `${(0,refs/* headRef */.uO)(branch)}.lock`), { force: true });
    }
    const warnings = await (0,harvest/* closeAbandonedViews */.X1)(repo, sandbox, path);
    job.step("worktree", path);
    const isNew = !(await (0,files/* entryAt */._f)(path));
    const worktree = await (0,create/* createWorktree */.MV)(repo, { branch, path, base, spares: job.run.spares?.worktrees }).catch(async (error) => {
        // Git's own words for a name that clashes with another branch's are hard to follow.
        await (0,refs/* requireBranchName */.v)(repo.git, branch);
        throw error;
    });
    const workspace = await run_workspace/* Workspace */.a.open(job, worktree);
    job.result.worktreePath = path;
    job.warn(...warnings);
    try {
        if (!isNew)
            await recover(workspace);
    }
    catch (error) {
        await workspace[Symbol.asyncDispose]();
        throw error;
    }
    return workspace;
}
async function recover(workspace) {
    const { repo, worktree, job } = workspace;
    const tip = (await workspace.tip()) ?? workspace.start;
    worktree.record ??= {
        ...{ version: worktree_record/* RECORD_VERSION */.hl, branch: worktree.branch, path: worktree.path, base: job.base },
        ...{ madeBranch: false, state: "idle", at: tip, leftovers: { files: [], tops: [] } },
    };
    const wasKilled = worktree.record.state === "working";
    if (wasKilled)
        await (0,promises_.rm)((0,external_node_path_.join)(worktree.gitDir, "index.lock"), { force: true });
    const paused = await (0,clean/* pausedOperation */.mc)(worktree);
    if (paused)
        throw new create/* WorktreeTaken */.fu(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
    // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
    if (await indexMatches(workspace, worktree, tip))
        workspace.start = tip;
    else if (!(await indexMatches(workspace, worktree, workspace.start))) {
        throw new create/* WorktreeTaken */.fu(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
    }
    const message = wasKilled
        ? "The run was killed, and its work was recovered afterwards."
        : "These edits were found in the worktree.";
    if (await saveUnfinished(workspace, { code: wasKilled ? "killed" : "found", message }))
        job.emit({ type: "notice", message });
    await workspace.mergeIn((await workspace.tip()) ?? workspace.start);
    await (0,create/* remember */.kY)(repo, worktree, { at: workspace.start });
}
async function indexMatches({ repo }, worktree, commit) {
    return (await (0,repository/* gitIn */.uM)(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
}
/** Puts the branch where this run should begin: at the base under `fresh`, else with all the work there is on it. */
async function takeUpBranch(workspace, otherTips) {
    const { repo, branch, job } = workspace;
    const { base } = job;
    const { options } = job.run;
    const isInBase = (commit) => (0,git_history/* isAncestor */.QX)(repo.git, commit, base.commit);
    if (options.fresh) {
        for (const tip of new Set([workspace.start, ...otherTips])) {
            if (tip && !(await isInBase(tip)))
                await setAside(workspace, tip);
        }
        await (0,repository/* gitIn */.uM)(repo, workspace.worktree).run(["clean", "-fdXq"]);
        return jumpTo(workspace, base.commit);
    }
    const wanted = [];
    for (const tip of otherTips)
        if (tip && !(await isInBase(tip)) && !(await refThatKeeps(repo, branch, tip)))
            wanted.push(tip);
    // A branch with no work of its own has no reason to stay on an old base, nor to be merged with the remote's.
    if (await isInBase(workspace.start))
        await jumpTo(workspace, wanted.shift() ?? base.commit);
    for (const tip of wanted)
        await workspace.mergeIn(tip);
}
/** Going on from work that stands on commits which a person has since pushed away would bring those back. */
async function setAsideIfRewritten(workspace, remoteTip, head) {
    const { repo, job, start } = workspace;
    for (const tip of new Set([start, remoteTip ?? start])) {
        const byPeople = ["--invert-grep", trailers/* BY_OFFSHOOT */.f$, tip, "--not", head, job.base.commit, "--"];
        if (!(await repo.git.run(["rev-list", "-1", ...byPeople])))
            continue;
        await setAside(workspace, tip);
        if (tip === start)
            await jumpTo(workspace, head);
    }
}
async function setAside({ repo, branch, job }, tip) {
    job.emit({ type: "notice", message: `The earlier work is kept at ${await (0,refs/* shelve */.Yg)(repo.git, "kept", branch, tip)}.` });
}
async function jumpTo(workspace, commit) {
    if (commit === workspace.start)
        return;
    if (!(await (0,refs/* moveRef */.LH)(workspace.repo.git, (0,refs/* headRef */.uO)(workspace.branch), workspace.start, commit))) {
        throw new create/* WorktreeTaken */.fu(`Somebody is moving the branch ${workspace.branch}. Try again.`);
    }
    await workspace.moveFiles(workspace.start, { commit });
}

;// CONCATENATED MODULE: ./src/brief/brief.ts

/** The complete task. What is the same for all tickets comes first, where the model's prompt cache can hold it. */
function writeBrief(briefing, method) {
    const { ticket, isReadOnly } = briefing;
    const sections = [
        "You are working alone on one ticket, in a git worktree of your own. Nobody can answer questions: " +
            "where the ticket is unclear, make the most reasonable choice and say so at the end.",
        section("What you have", inputs(briefing)),
        section("What to return", answer(briefing)),
        section("What you may change", isReadOnly ? ["Nothing. The worktree is read-only; use $TMPDIR for scratch files."] : bounds(briefing)),
        section("When it is done", isReadOnly ? ["When your last message answers the ticket, from what you found in the files."] : done(briefing)),
        method && `## ${ticket.isSkillAlone ? "The task" : "The method, to be applied to the ticket below"}\n\n${method}`,
        section("What it builds on", briefing.dependencies.map(({ id, summary }) => `${id} is finished. Its agent said:\n${(0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(summary, 20_000))}`)),
        section("Where earlier work stands", brief_history(briefing.history)),
        `## The ticket\n\nId: ${ticket.id}\nTitle: ${ticket.title}\n\n${ticket.body}`.trim(),
        ticket.request && `## What is asked now\n\n${ticket.request}`,
    ];
    return sections.filter(Boolean).join("\n\n");
}
function writeRetry(problems, triesLeft) {
    const tries = triesLeft === 1 ? "This is your last try." : `You have ${triesLeft} more tries.`;
    return [
        "Your work did not pass its checks.",
        ...problems,
        `Fix the cause; do not weaken or skip a check. ${tries} End with a summary of all your work on the ticket, not just this fix.`,
    ].join("\n\n");
}
function section(title, points) {
    const items = points.filter(Boolean).map((point) => `- ${point}`);
    return items.length > 0 ? `## ${title}\n\n${items.join("\n")}` : "";
}
function inputs({ setup, hosts, pullBase }) {
    return [
        "The repository, in the current folder.",
        pullBase && `The head of a pull request is checked out. \`git diff ${pullBase}...HEAD\` shows its changes.`,
        setup &&
            `The result of this setup command, which has already run. Files that it made are not delivered.\n${(0,wording/* fenced */.OF)(setup)}`,
        "Jobs: start a server or a long command with `command > $TMPDIR/job.log 2>&1 &`. It runs until your last message.",
        hosts !== null && `No network, apart from localhost${hosts.length > 0 ? ` and ${hosts.join(", ")}` : ""}.`,
    ];
}
function answer({ isReadOnly, wantsOutput }) {
    return [
        isReadOnly
            ? "Your last message is the whole report, and all that the reader sees. Make it complete, with files and lines."
            : "Your last message becomes the body of the commit: say briefly what you changed and why, and what you could not do.",
        wantsOutput && "Then call the StructuredOutput tool with the result. Without that, the ticket fails.",
    ];
}
function bounds({ scopes, protect }) {
    return [
        ...(scopes.length > 0
            ? scopes.map((scope) => `Only paths that match: ${scope.join(", ")}`)
            : ["Any file that the ticket needs."]),
        protect.length > 0 && `Never paths that match: ${protect.join(", ")}`,
        "Do not edit another ticket's file, write a secret's value into a file, make a nested git repository, or change a submodule.",
    ];
}
function done({ verify }) {
    return [
        "The ticket is done in the files. They are committed for you as you leave them, so remove scratch files; you need not commit, and cannot push.",
        ...verify.map((command) => `This command passes on a fresh checkout of your work, without changing a tracked file:\n${(0,wording/* fenced */.OF)(command)}`),
        "If the ticket needs no change, or cannot be done, change nothing and say why.",
    ];
}
function brief_history({ changedFiles, lastStop, hasTextChanged, problems }) {
    return [
        changedFiles.length > 0 &&
            `The branch already has work on this ticket, in ${(0,wording/* listed */.KE)(changedFiles, 30)}. Read git log, and go on from there.`,
        hasTextChanged && "The ticket's text has changed since that work was done.",
        lastStop && `The last try stopped, and noted this:\n${(0,wording/* fenced */.OF)(lastStop)}`,
        ...problems,
    ];
}

// EXTERNAL MODULE: ./src/claude/conversation.ts + 3 modules
var conversation = __webpack_require__(8685);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(4966);
;// CONCATENATED MODULE: ./src/run/standing.ts






// What git remembers of earlier runs of a ticket.
/** The tip of the ticket's branch on the remote. An ordinary clone that is not to push goes by what it last fetched. */
async function remoteTipOf(job, branch) {
    const { repo, options, wasShallow } = job.run;
    if (!job.ticket.hasLastingId || !(0,remote/* remoteOf */.e1)(repo))
        return null;
    if (options.push || wasShallow) {
        try {
            return await (0,remote/* fetchBranch */.D_)(repo, branch, job.signal);
        }
        catch (error) {
            job.warn(`The remote could not be asked for earlier work: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (0,refs/* commitAt */.du)(repo.git, (0,remote/* trackingRef */.lu)(repo, branch));
}
async function historyOf(workspace, problems) {
    const { repo, start, branch, job } = workspace;
    const fork = await workspace.fork();
    const held = job.run.options.fresh ? [] : [...(await (0,refs/* shelved */.eZ)(repo.git, "held", branch)).values()];
    const hasNone = job.run.options.deliver === "report" || (fork === start && held.length === 0);
    if (hasNone)
        return { changedFiles: [], lastStop: null, hasTextChanged: false, problems };
    const newest = await repo.git.run(["rev-list", "-1", "--date-order", trailers/* BY_OFFSHOOT */.f$, start, ...held, `^${fork}`, "--"]);
    const last = newest ? await (0,trailers/* readStamp */.UL)(repo.git, newest) : null;
    const note = held.includes(newest) ? "\nThat work was set aside, and is not in the worktree." : "";
    return {
        changedFiles: await (0,trees/* changedPaths */.vl)(repo.git, fork, start),
        lastStop: last?.stamp?.kind === "checkpoint" ? `${last.stamp.stopped}: ${last.body}${note}` : null,
        hasTextChanged: last?.stamp?.kind === "checked" && last.stamp.textHash !== (0,contract_ticket/* textHash */._t)(job.ticket),
        problems,
    };
}

;// CONCATENATED MODULE: ./src/run/worker.ts








const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";
function stopped(reason) {
    return { kind: "stopped", reason };
}
function conflictIn(files) {
    const message = `${AFTER_MERGE} They conflict with this work in: ${(0,wording/* listed */.KE)(files, 30)}. Resolve that and remove any conflict markers, keeping what both sides meant.`;
    return files.length > 0 ? [{ code: "conflict", message }] : [];
}
/** A ticket's agent, over all its attempts. */
class Worker {
    conversation;
    #workspace;
    #outfit;
    #isReadOnly;
    #mostAttempts;
    #kit;
    constructor(workspace, outfit) {
        const { run, emit } = workspace.job;
        this.#workspace = workspace;
        this.#mostAttempts = workspace.job.examiner ? 2 : run.options.attempts;
        this.#isReadOnly = run.options.deliver === "report";
        this.#outfit = outfit;
        this.conversation = new conversation/* Conversation */.s(outfit.agent, run.sandbox, outfit.limits, run.budget, emit);
    }
    /**
     * Has the agent work until the checks pass. After other commits were merged in, which `catchUps` counts, the
     * agent is called only if they conflict or the checks fail.
     */
    async workUntilChecked(catchUps) {
        const workspace = this.#workspace;
        const { job } = workspace;
        // A ticket that has caught up once, and is overtaken again, has done nothing wrong.
        this.#mostAttempts = job.run.options.attempts + Math.max(0, catchUps - 1);
        let failures = conflictIn(workspace.conflicts);
        if (catchUps > 0)
            for (const { message } of failures)
                job.emit({ type: "check", name: "conflicts", passed: false, detail: message });
        for (let isAgentsTurn = catchUps === 0 || failures.length > 0;; isAgentsTurn = true) {
            const [first] = failures;
            const problems = failures.map(({ message }) => message);
            if (first && job.result.attempts >= this.#mostAttempts)
                return stopped({ code: first.code, message: problems.join("\n") });
            const agentFailure = isAgentsTurn ? await this.attempt(problems) : null;
            if (agentFailure)
                return stopped(agentFailure);
            const files = await workspace.snapshot();
            const skipVerify = await isUnchanged(workspace, files);
            job.step("checks");
            const { checks, tree } = await checkWork(workspace, files, { skipVerify, retriesFailure: isAgentsTurn });
            if (job.stopped)
                return stopped(job.stopped);
            if (skipVerify && checks.every(({ passed }) => passed))
                return stopped(this.#whyUnchanged(failures));
            job.result.checks = checks.map(({ name, passed }) => ({ name, passed }));
            for (const { name, passed, failure } of checks)
                job.emit({ type: "check", name, passed, detail: failure?.message ?? "" });
            failures = checks.flatMap(({ failure }) => failure ?? []);
            if (failures.length === 0)
                return { kind: "checked", files: files.tree, tree };
            if (!isAgentsTurn)
                failures = failures.map((each) => ({ ...each, message: `${AFTER_MERGE} ${each.message}` }));
        }
    }
    /** One run of the agent: on the brief the first time, and after that on what was wrong. */
    async attempt(problems) {
        const { job } = this.#workspace;
        const { secrets } = job.run;
        const masked = problems.map((problem) => secrets.mask(problem));
        let message = writeRetry(masked, this.#mostAttempts - job.result.attempts);
        if (!this.#kit) {
            const opening = await this.#open(masked);
            if ("failure" in opening)
                return job.stopped ?? opening.failure;
            [message, this.#kit] = [opening.message, opening.kit];
        }
        return this.#send(message, this.#kit, problems);
    }
    /** Another run of an agent that has had its brief. */
    async goOn(message) {
        return this.#kit ? this.#send(message, this.#kit, []) : null;
    }
    async #send(message, kit, problems) {
        const { job } = this.#workspace;
        const noStart = job.stopped ?? this.conversation.meter.exhausted;
        if (noStart === job.run.budget.signal.reason)
            return noStart;
        if (noStart)
            return { ...noStart, message: [noStart.message, ...problems].join("\n") };
        job.conversation = this.conversation;
        job.result.attempts += 1;
        job.step("agent", job.result.attempts > 1 ? `attempt ${job.result.attempts} of ${this.#mostAttempts}` : "");
        return (await this.conversation.send(message, await this.#room(), kit, job.signal)).failure;
    }
    /** All that comes before the first call of the model: setup, the skills, the brief. */
    async #open(problems) {
        const { ticket, run, signal } = this.#workspace.job;
        const prepared = await (0,prepare/* setUp */.s)(this.#workspace);
        if (prepared.failure)
            return { failure: prepared.failure };
        const { worktree, start, around, job } = this.#workspace;
        if (!this.#isReadOnly && verifyCommandsOf(job).length > 0)
            await (0,verifier/* prepareStage */.W)(run, worktree, start, around);
        const briefing = await this.#briefing([...prepared.problems, ...problems]);
        const args = run.options.args ?? (ticket.hasLastingId && !ticket.isSkillAlone ? (0,wording/* shellWord */.r7)(ticket.id) : "");
        const compose = (method) => writeBrief(briefing, method);
        return this.#outfit.prepare({ room: await this.#room(), args, runId: run.id, signal, compose });
    }
    async #room() {
        const { place, job } = this.#workspace;
        await this.#workspace.handToAgent();
        return place.room(job.run.options.allowHosts, !this.#isReadOnly);
    }
    #whyUnchanged([earlier]) {
        if (earlier)
            return { code: earlier.code, message: `The agent gave up its work after this check failed: ${earlier.message}` };
        if (this.conversation.deniedTools.size > 0)
            return (0,verdict/* toolsDenied */.RN)([...this.conversation.deniedTools]);
        return {
            code: "no-change",
            message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
        };
    }
    async #briefing(problems) {
        const { job } = this.#workspace;
        const { options, sandbox } = job.run;
        const isOpen = !sandbox.confines || options.allowHosts.some(({ kind }) => kind === "everything");
        return {
            ticket: job.ticket,
            isReadOnly: this.#isReadOnly,
            ...rulesOf(job),
            setup: options.setup,
            verify: verifyCommandsOf(job),
            hosts: isOpen ? null : options.allowHosts.flatMap(describeHost),
            wantsOutput: this.#outfit.agent.outputSchema !== undefined,
            pullBase: job.ticket.github?.pull ? job.base.commit.slice(0, 12) : null,
            dependencies: job.dependencies,
            history: await historyOf(this.#workspace, problems),
        };
    }
}
function describeHost(rule) {
    if (rule.kind === "name")
        return [`${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`];
    return rule.kind === "service" ? [`the service at localhost:${rule.port}`] : [];
}

;// CONCATENATED MODULE: ./src/run/report-on.ts
var report_on_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var report_on_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});









/** The life of a ticket whose worktree is read-only. */
async function reportOn(job, outfit) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options } = job.run;
        const { examiner } = job;
        // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
        const branch = `${(0,contract_ticket/* branchOf */.W0)(job.ticket.id, options.branchPrefix)}-report-${(0,external_node_crypto_.randomBytes)(3).toString("hex")}`;
        const _claim = report_on_addDisposableResource(env_1, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        const head = job.proposed ? { ref: null, commit: job.proposed } : undefined;
        const workspace = report_on_addDisposableResource(env_1, await openWorkspace(job, branch, head), true);
        workspace.goesInto = head;
        const worker = new Worker(workspace, outfit);
        const failure = await (examiner ? examined(workspace, worker, examiner) : worker.attempt([])).catch(run_job/* reasonOf */.A3);
        await workspace.closeView();
        await (0,create/* remember */.kY)(repo, workspace.worktree, { state: "idle" });
        // Whatever an unconfined auditor has built there is nobody's work.
        await workspace.cleanUpInTime({ force: Boolean(examiner) });
        const { deniedTools, usedTools, summary, output } = worker.conversation;
        if (failure)
            return failure;
        usedTools.delete("StructuredOutput");
        if (deniedTools.size > 0 && usedTools.size === 0)
            return (0,verdict/* toolsDenied */.RN)([...deniedTools]);
        return summary.trim() || output !== null || examiner
            ? null
            : { code: "no-output", message: "The agent ended without a report. Run it again." };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = report_on_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** What the examiner does not accept is sent back once. */
async function examined({ job, worktree, around }, worker, examiner) {
    const folder = (0,sandbox/* seenAt */.dh)(job.run.sandbox, { source: worktree.path, target: around.at });
    const failure = await worker.attempt([]);
    const objection = failure ? null : await examiner.examine(worker.conversation.output, folder);
    if (!objection)
        return failure;
    const second = await worker.goOn(objection);
    if (!second)
        await examiner.examine(worker.conversation.output, folder);
    // An agent with no new answer has taken those findings back.
    return second?.code === "no-output" ? null : second;
}

;// CONCATENATED MODULE: ./src/run/run-ticket.ts
var run_ticket_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var run_ticket_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

















const MOST_CATCH_UPS = 20;
/** One ticket's life. It never throws: every ending is a result. */
async function runTicket(job, crew, dependencies) {
    const { title, file, github } = job.ticket;
    job.emit({ type: "ticket_started", title, origin: { textHash: (0,contract_ticket/* textHash */._t)(job.ticket), file, github } });
    job.warn(...job.ticket.warnings);
    // Its Markdown parser is not worth loading for any other ticket.
    const commentary = github && (await Promise.all(/* import() */[__webpack_require__.e(825), __webpack_require__.e(53)]).then(__webpack_require__.bind(__webpack_require__, 8053))).Commentary.on(job);
    job.onStep = commentary?.onStep;
    const casting = (0,run_crew/* castFor */.Rw)(crew.roster, job.ticket);
    if (casting.isReadOnly)
        job.runWith({ deliver: "report" });
    let outfit;
    const life = async () => {
        if (github?.pull)
            await aimAtPull(job, github.pull);
        job.dependencies = await dependencies();
        const isReadOnly = job.run.options.deliver === "report";
        outfit = new run_outfit/* Outfit */.u(crew, job.run, {
            casting,
            isReadOnly,
            model: job.ticket.model,
            isDistrusted: job.run.repo.isDistrusted,
        });
        return isReadOnly ? reportOn(job, outfit) : commitFor(job, outfit);
    };
    let ending = await life().catch(run_job/* reasonOf */.A3);
    if (commentary)
        ending = await commentary.end(ending);
    if (!ending)
        job.warn(...((await outfit?.keepNotes()) ?? []));
    await outfit?.[Symbol.asyncDispose]().catch((error) => job.warn((0,errors/* messageOf */.bD)(error)));
    return job.finish(ending);
}
async function commitFor(job, outfit) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, queue } = job.run;
        const branch = (0,contract_ticket/* branchOf */.W0)(job.ticket.id, options.branchPrefix);
        job.result.branch = branch;
        const claim = run_ticket_addDisposableResource(env_1, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return { code: "busy", message: "Another run in this clone is working on it." };
        if (queue) {
            job.base = await queue.currentBase();
            if (await queue.hasLanded(job.ticket.id, job.base))
                return { code: "done", message: "Another run has landed it meanwhile." };
        }
        const remoteTip = await remoteTipOf(job, branch);
        const noWork = await heedEarlierPull(job, branch, remoteTip);
        if (noWork)
            return noWork;
        const workspace = run_ticket_addDisposableResource(env_1, await openWorkspace(job, branch), true);
        const pull = job.ticket.github?.pull;
        if (pull && !pull.isOwn)
            await setAsideIfRewritten(workspace, remoteTip, pull.headCommit);
        await takeUpBranch(workspace, [remoteTip, pull && !(pull.isOwn && options.push) ? pull.headCommit : null]);
        if (job.proposed && job.ticket.isRequested)
            await mergeBaseIfConflicting(workspace);
        const standing = await recheck(workspace);
        const reason = standing.kind === "unfit"
            ? standing.reason
            : await workAndDeliver(workspace, new Worker(workspace, outfit), standing.kind === "checked").catch(run_job/* reasonOf */.A3);
        if (reason && standing.kind !== "unfit") {
            await saveUnfinished(workspace, reason);
            if (!["push-refused", "base-protected", "no-change"].includes(reason.code))
                await publishUnfinished(workspace);
        }
        if (!job.result.landedOn)
            await describeBranch(workspace);
        const ending = await propose(workspace, reason);
        await workspace.cleanUpInTime();
        return ending;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_ticket_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function workAndDeliver(workspace, worker, wasChecked) {
    const { job } = workspace;
    let isChecked = wasChecked;
    for (let catchUps = 0; catchUps <= MOST_CATCH_UPS; catchUps++) {
        if (!isChecked) {
            const outcome = await worker.workUntilChecked(catchUps);
            if (outcome.kind === "stopped")
                return outcome.reason;
            job.step("deliver", `commit to ${workspace.branch}`);
            isChecked = await workspace.save(outcome.tree, checkedMessageOf(job), outcome.files);
            if (!isChecked)
                continue;
        }
        const delivery = await deliver(workspace);
        if (delivery.kind === "ended")
            return delivery.reason;
        await workspace.mergeIn(delivery.commit);
        isChecked = false;
    }
    return { code: "conflict", message: "Other commits kept getting in its way. Run it again when they have stopped." };
}
async function deliver(workspace) {
    const { queue } = workspace.job.run;
    if (!queue)
        return publish(workspace);
    const landing = await land(workspace, queue);
    return landing.kind === "base-refused" ? baseRefused(workspace, landing.cause) : landing;
}

;// CONCATENATED MODULE: ./src/run/schedule.ts
/**
 * Runs each item once its dependencies have succeeded, `concurrency` at a time. Earlier items go first,
 * and an item must come after all that it waits for.
 */
async function schedule(items, concurrency, work) {
    const places = new Places(concurrency);
    const outcomes = new Map();
    const life = async (item, rank) => {
        const dependencies = work.waitsFor(item);
        const results = await Promise.all(dependencies.map((each) => outcomes.get(each)));
        const failed = dependencies.find((_, index) => !results[index]);
        if (failed !== undefined) {
            work.skip(item, failed);
            return false;
        }
        const turn = places.turnFor(rank);
        await turn.takeBack();
        return work.run(item, turn).finally(turn.giveUp);
    };
    for (const [rank, item] of items.entries())
        outcomes.set(item, life(item, rank));
    await Promise.all(outcomes.values());
}
class Places {
    #free;
    /** Highest rank first, so that the next to go is at the end. */
    #waiting = [];
    #isSorted = true;
    constructor(count) {
        this.#free = count;
    }
    turnFor(rank) {
        let isHeld = false;
        let isUnderWay = false;
        return {
            giveUp: () => {
                if (!isHeld)
                    return;
                isHeld = false;
                this.#free += 1;
                this.#fillSoon();
            },
            takeBack: async () => {
                if (isHeld)
                    return;
                // Work that is under way goes before any that has not begun.
                await new Promise((admit) => this.#queue(isUnderWay ? -1 : rank, admit));
                isHeld = isUnderWay = true;
            },
        };
    }
    #queue(rank, admit) {
        this.#waiting.push({ rank, admit });
        this.#isSorted = false;
        this.#fillSoon();
    }
    /** Not at once: the dependents of a ticket that has just ended must get into the queue first. */
    #fillSoon() {
        setImmediate(() => {
            if (!this.#isSorted)
                this.#waiting.sort((a, b) => b.rank - a.rank);
            this.#isSorted = true;
            for (; this.#free > 0 && this.#waiting.length > 0; this.#free -= 1)
                this.#waiting.pop()?.admit();
        });
    }
}

;// CONCATENATED MODULE: ./src/run/backlog.ts
var backlog_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var backlog_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});







/** Runs a plan, and gives the results in its order. `landed` has the base's commit for each id that is in it. */
async function runBacklog(run, crew, plan, landed, examinerOf) {
    const results = new Map();
    const ordered = new Map();
    const record = (planned, result) => {
        results.set((0,contract_ticket/* idKey */.T4)(planned.id), result);
        ordered.set(planned, result);
    };
    const neverStarted = (planned, reason, more = {}) => record(planned, (0,run_job/* conclude */.Ep)(run, { ...(0,run_job/* blankResult */.mE)(planned), ...more }, reason));
    const records = new Map((await (0,worktree_record/* allRecords */.Sr)(run.repo)).map((each) => [each.branch, each]));
    for (const planned of plan) {
        if (!planned.reason)
            continue;
        const left = planned.reason.code === "done" && records.get((0,contract_ticket/* branchOf */.W0)(planned.id, run.options.branchPrefix));
        neverStarted(planned, planned.reason, left ? await cleanUpAfterEarlierRun(run, left) : {});
    }
    const dependenciesOf = async ({ dependsOn }) => {
        const dependencies = [];
        for (const id of dependsOn) {
            const [result, commit] = [results.get((0,contract_ticket/* idKey */.T4)(id)), landed.get((0,contract_ticket/* idKey */.T4)(id))];
            const summary = result?.summary || (commit ? (await (0,trailers/* readStamp */.UL)(run.repo.git, commit)).body : "");
            if (summary)
                dependencies.push({ id, summary });
        }
        return dependencies;
    };
    const runnable = plan.filter(({ reason }) => !reason);
    run.spares?.worktrees.limitTakers(runnable.length);
    await schedule(runnable, run.options.concurrency, {
        waitsFor: ({ waitsFor }) => waitsFor,
        skip: (planned, dependency) => neverStarted(planned, whyNotAfter(run, ordered.get(dependency))),
        run: async (planned, turn) => {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const stop = stopOf(run);
                if (stop || !planned.ticket) {
                    neverStarted(planned, stop);
                    return false;
                }
                const job = backlog_addDisposableResource(env_1, new run_job/* Job */._O({ ...planned.ticket, dependsOn: planned.dependsOn }, run, turn), false);
                job.examiner = examinerOf?.(planned.id);
                const result = await runTicket(job, crew, () => dependenciesOf(planned));
                record(planned, result);
                return letsDependentsGo(job.run, result);
            }
            catch (e_1) {
                env_1.error = e_1;
                env_1.hasError = true;
            }
            finally {
                backlog_disposeResources(env_1);
            }
        },
    });
    return plan.flatMap((planned) => ordered.get(planned) ?? []);
}
function stopOf(run) {
    return run.signal.aborted ? run.signal.reason : run.budget.exhausted;
}
function letsDependentsGo({ options }, { status, reason, landedOn }) {
    return reason?.code === "done" || (status === "succeeded" && (landedOn !== null || options.deliver === "report"));
}
function whyNotAfter(run, { id, status, reason }) {
    if (status === "cancelled" && reason)
        return stopOf(run) ?? reason;
    const message = status === "succeeded"
        ? `It waits for ${id} to land on ${run.baseName}. Merge that, and run it again.`
        : `It depends on ${id}, which ${status === "failed" ? "failed" : `was ${status}`} (${reason?.code}).`;
    return { code: "blocked", message };
}
async function cleanUpAfterEarlierRun({ repo, base, options }, { branch, path }) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const claim = backlog_addDisposableResource(env_2, options.keep ? null : await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        return { branch, worktreePath: path, cleanup: claim && (await (0,cleanup/* cleanupWorktree */.k)(repo, { branch, path, base })) };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_1 = backlog_disposeResources(env_2);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var run_machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run/open-run.ts
var open_run = __webpack_require__(7517);
// EXTERNAL MODULE: ./src/run/planning.ts + 4 modules
var planning = __webpack_require__(6683);
;// CONCATENATED MODULE: ./src/run/run.ts
var run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});
















/** Checks the machine and finds claude, cheapest checks first. */
async function getReady(options, door, repo, roster, folder) {
    const { host, signal } = door;
    const memoryStore = await (0,run_crew/* memoryStoreOf */.eR)(options, door, repo, folder);
    const access = (0,claude_access/* findAccess */.G)(host, options.isolation === "sandbox");
    const machine = await (0,run_machine/* openMachine */.Wz)(options, door, repo);
    const onInstall = (version) => (0,recorder/* recorder */.tT)(machine.secrets, door.show)({ type: "notice", message: `Installing claude ${version}, once.` });
    const agent = await (0,claude_agent/* prepareAgent */.pO)(options, access, { host, signal, onInstall });
    await (0,system_scratch/* reapScratch */.L)(machine.scratch);
    return { machine, crew: new run_crew/* Crew */.u2(agent, roster, memoryStore, machine) };
}
/** The `run` command. A `UsageError` means that nothing was started. */
async function runCommand(asked, repo, door, errand) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const outlook = await (0,planning/* lookAhead */.Rf)(asked, repo, door, errand?.tickets);
        const { plan, landed, warnings, isReadOnly } = outlook;
        const options = isReadOnly ? { ...asked, deliver: "report" } : asked;
        const baseBranch = isReadOnly ? null : outlook.baseBranch;
        await (0,refs/* requireBranchName */.v)(repo.git, (0,contract_ticket/* branchOf */.W0)(plan[0]?.id ?? "ticket", options.branchPrefix));
        if (baseBranch)
            requireVerify(options, plan);
        const github = await githubFor(options, repo, outlook, door.signal);
        const { machine, crew } = await getReady(options, door, repo, outlook.roster, repo.path);
        const _crew = run_addDisposableResource(env_1, crew, true);
        const { identity, recordEnding } = await (0,open_run/* newRun */.uH)(options, repo);
        const run = (0,open_run/* openRun */.Iy)(identity, machine, repo, { ...outlook, github }, door);
        const _spares = run_addDisposableResource(env_1, run.spares, true);
        const _setup = run_addDisposableResource(env_1, run.setup, true);
        run.queue = baseBranch && openQueue(run, baseBranch);
        const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
        run.emit({ type: "run_started", runId: run.id, tickets });
        door.onStart?.(identity);
        for (const message of warnings)
            run.emit({ type: "warning", message });
        const results = await runBacklog(run, crew, plan, landed, errand?.examinerOf);
        const result = (await (0,open_run/* finishRun */.JH)(run, results, await errand?.conclude(run, results)));
        const exitCode = result.success ? 0 : (door.signalCode() ?? 1);
        await recordEnding(exitCode);
        return { result, exitCode };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function githubFor(options, repo, outlook, stop) {
    const { deliver, push } = options;
    const { github, base, plan } = outlook;
    // A protected base is given a pull request instead, where that can be done.
    if (deliver !== "pr")
        return github ?? (deliver === "merge" && push ? (0,connect/* connectIfPossible */.X)(repo, stop) : null);
    if (!push)
        throw new errors/* UsageError */.eb("deliver: pr has to push. Leave push on, or use deliver: commit.");
    if (!(0,remote/* branchOfRef */.V4)(repo, base.ref) && (0,planning/* usesBase */.s5)(plan.map(({ ticket }) => ticket))) {
        throw new errors/* UsageError */.eb(`A pull request goes into a branch, and ${(0,git_base/* baseName */.Fl)(base)} is none. Name one with base.`);
    }
    return github ?? (0,connect/* connect */.N)(repo, "deliver: pr", stop);
}
function requireVerify({ verify }, plan) {
    if (verify || plan.every(({ ticket, reason }) => reason || ticket?.verify.length))
        return;
    throw new errors/* UsageError */.eb("deliver: merge moves the base only to work that has passed verify. Set verify, such as npm test.");
}


/***/ })

};
