export const id = 8301;
export const ids = [8301];
export const modules = {

/***/ 75833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wg: () => (/* binding */ requireKnownFormat),
/* harmony export */   ce: () => (/* binding */ Memory)
/* harmony export */ });
/* unused harmony export MEMORY_LIMITS */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36714);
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






const FORMAT_FILE = "format.json";
const FORMAT = JSON.stringify({ version: 1 });
const INDEX = "MEMORY.md";
// claude shows the model 200 lines of the index.
const MEMORY_LIMITS = { notes: 200, indexLines: 200, noteBytes: 32 * 1024, allBytes: 512 * 1024 };
/** Only plain Markdown files count: the folder may be an agent's, with links and anything else in it. */
async function notesIn(folder, onTooLarge) {
    const notes = new Map();
    for await (const { path, entry } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(folder)) {
        if (!entry.isFile() || !path.endsWith(".md"))
            continue;
        // Another process may be tidying the store.
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)).catch(() => null);
        if (found && onTooLarge && (found.size > MEMORY_LIMITS.noteBytes || notes.size > 2 * MEMORY_LIMITS.notes))
            onTooLarge(path);
        else if (found)
            notes.set(path, { text: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), "utf8").catch(() => ""), writtenAt: found.mtimeMs });
    }
    return notes;
}
async function requireKnownFormat(store) {
    const format = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, FORMAT_FILE));
    if (format === null ? (await notesIn(store)).size === 0 : format.trim() === FORMAT)
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(format === null
        ? `\`memory-dir\`: ${store} has Markdown files that are not Offshoot's notes. Choose an empty folder.`
        : `${store} is from a newer Offshoot. Upgrade Offshoot, or choose another \`memory-dir\`.`);
}
/** One agent's copy of a project's notes. What it changes there counts only once it is kept. */
class Memory {
    store;
    folder;
    given;
    constructor(store, folder, given) {
        this.store = store;
        this.folder = folder;
        this.given = given;
    }
    static async copy(store, folder) {
        const given = await notesIn(store);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder);
        for (const [name, { text }] of given) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), text);
        }
        return new Memory(store, folder, given);
    }
    /** Merges the agent's changes with those that others have made meanwhile, and gives warnings. */
    async keep(secrets) {
        const tooLarge = [];
        const left = await notesIn(this.folder, (name) => tooLarge.push(name));
        const changed = [...new Set([...this.given.keys(), ...left.keys()])].filter((name) => !tooLarge.includes(name) && secrets.mask(name) === name && this.given.get(name)?.text !== left.get(name)?.text);
        if (changed.length > 0) {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const _held = __addDisposableResource(env_1, await (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .lock */ .s2)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, ".writing")), true);
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, FORMAT_FILE), `${FORMAT}\n`);
                for (const name of changed) {
                    const [path, ours] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, name), left.get(name)?.text];
                    const theirs = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path)) ?? undefined;
                    const text = merged(name, this.given.get(name)?.text, ours && secrets.maskValues(ours), theirs);
                    await (text ? (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)(path, text) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true }));
                }
                await forgetOldest(this.store);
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
        return tooLarge.length > 0 ? [`These notes are too large or too many to be kept: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(tooLarge)}.`] : [];
    }
}
function merged(name, given, ours, theirs) {
    if (theirs === given || theirs === ours)
        return ours;
    if (!ours || !theirs)
        return ours || theirs;
    // Two notes that happen to have one name.
    if (given === undefined && name !== INDEX)
        return `${theirs.trimEnd()}\n\n${ours}`;
    const [before, mine, current] = [given ?? "", ours, theirs].map((text) => text.trimEnd().split("\n"));
    const kept = current.filter((line) => mine.includes(line) || !before.includes(line));
    return `${[...kept, ...mine.filter((line) => !before.includes(line) && !current.includes(line))].join("\n")}\n`;
}
async function forgetOldest(store) {
    const notes = await notesIn(store);
    const lines = (notes.get(INDEX)?.text ?? "").trimEnd().split("\n");
    notes.delete(INDEX);
    let bytes = 0;
    const forgotten = [...notes]
        .sort(([, a], [, b]) => b.writtenAt - a.writtenAt)
        .filter(([, { text }], rank) => {
        bytes += Buffer.byteLength(text);
        return (rank >= MEMORY_LIMITS.notes ||
            bytes > MEMORY_LIMITS.allBytes ||
            Buffer.byteLength(text) > MEMORY_LIMITS.noteBytes * 2);
    })
        .map(([name]) => name);
    for (const name of forgotten)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, name));
    const index = lines
        .filter((line) => !forgotten.some((name) => line.includes(`(${name})`)))
        .slice(-MEMORY_LIMITS.indexLines);
    while (Buffer.byteLength(index.join("\n")) >= MEMORY_LIMITS.noteBytes * 0.75)
        index.shift();
    if (index.length < lines.length)
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, INDEX), `${index.join("\n")}\n`);
}


/***/ }),

/***/ 12236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ render),
  b: () => (/* binding */ withoutUnsafeCommands)
});

// EXTERNAL MODULE: ./src/contract/text/shell-words.ts
var shell_words = __webpack_require__(51610);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/brief/arguments.ts
const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)(?!\w)|\{(CLAUDE_\w+)\}|([A-Za-z_]\w*))/g;
/** One pass, so that nothing which is put in is looked at again. A position that was not given stays as it is written. */
function substitute(text, bindings, fill) {
    return text.replace(PLACEHOLDER, (whole, backslash, indexed, position, variable, name, offset) => {
        const index = name ? bindings.names.indexOf(name) : Number(indexed ?? position);
        let placeholder = null;
        if (name === "ARGUMENTS")
            placeholder = { kind: "all" };
        else if (variable)
            placeholder = variable in bindings.variables ? { kind: "variable", name: variable } : null;
        else if (name ? index >= 0 : index < bindings.words.length)
            placeholder = { kind: "word", index };
        if (!placeholder)
            return whole;
        if (backslash)
            return whole.slice(1);
        return position && bindings.areImplied ? whole : fill(placeholder, offset);
    });
}
function inProse(text, bindings) {
    return substitute(text, bindings, (placeholder) => {
        if (placeholder.kind === "all")
            return bindings.raw;
        return ((placeholder.kind === "word" ? bindings.words[placeholder.index] : bindings.variables[placeholder.name]) ?? "");
    });
}
function usesArguments(text, bindings) {
    let isUsed = false;
    substitute(text, bindings, ({ kind }) => {
        isUsed ||= kind !== "variable";
        return "";
    });
    return isUsed;
}
/** A command in which each placeholder is a shell variable, so that no argument is ever read as code. */
function inShell(command, bindings) {
    const body = substitute(command, bindings, (placeholder, offset) => {
        const quote = openQuote(command.slice(0, offset));
        const all = quote ? "OFFSHOOT_ARGUMENTS" : "offshoot_words[@]";
        const name = placeholder.kind === "all"
            ? all
            : placeholder.kind === "word"
                ? `offshoot_words[${placeholder.index}]`
                : placeholder.name;
        return quote === '"' ? `\${${name}}` : `${quote}"\${${name}}"${quote}`;
    });
    return {
        script: `offshoot_words=("$@"); set --; ${body}`,
        args: bindings.words,
        env: { ...bindings.variables, OFFSHOOT_ARGUMENTS: bindings.raw },
    };
}
/** The quote that is open at the end of some shell code, or nothing. */
function openQuote(code) {
    // Quoting starts afresh inside $(...).
    const open = [""];
    for (const [token] of code.matchAll(/\\[^']|\$\(|[()"']/gs)) {
        const quote = open.at(-1);
        if (quote === "'" && token !== "'")
            continue;
        if (token === "$(" || (token === "(" && !quote))
            open.push("");
        else if (token === quote || (token === ")" && !quote && open.length > 1))
            open.pop();
        else if (!quote && (token === '"' || token === "'"))
            open.push(token);
    }
    return open.at(-1) ?? "";
}

;// CONCATENATED MODULE: ./src/brief/render.ts



/** Dynamic context: a block that opens with ```! or, after white space, ! and a command in backticks. */
const DYNAMIC = /^ *```! *\n([\s\S]*?)\n *``` *$|(?<=^|\s)!`([^`]+)`/gm;
/** A skill's text with its arguments and the output of its commands. What is put in is never rendered again. */
async function render(skill, args, context) {
    const raw = args.given ?? args.implied ?? "";
    const areImplied = args.given === undefined;
    const variables = {
        CLAUDE_SKILL_DIR: context.skillFolder,
        CLAUDE_PROJECT_DIR: context.projectFolder,
        CLAUDE_SESSION_ID: context.runId,
    };
    const bindings = { raw, words: (0,shell_words/* wordsOf */.Z)(raw), areImplied, names: skill.argumentNames, variables };
    let [text, position] = [`The files of this skill are in ${context.skillFolder}.\n\n`, 0];
    for (const { 0: whole, 1: block, 2: inline, index } of skill.body.matchAll(DYNAMIC)) {
        const command = block ?? inline ?? "";
        const { code, output } = await context.run(inShell(command, bindings));
        if (code !== 0) {
            const message = `${skill.source}: a command of its context failed with exit code ${code}.\n${(0,wording/* fenced */.OF)(`$ ${command}\n${output}`.trim())}`;
            return { failure: { code: "context-failed", message } };
        }
        text += inProse(skill.body.slice(position, index), bindings) + output;
        position = index + whole.length;
    }
    text += inProse(skill.body.slice(position), bindings);
    return { text: raw && !usesArguments(skill.body, bindings) ? `${text}\n\nARGUMENTS: ${raw}` : text };
}
/** For a skill that claude renders itself. It would paste arguments into a command, so such a one is left to the agent. */
function withoutUnsafeCommands(skill, mayRunAny) {
    const anyArguments = { raw: "", words: Array(100).fill(""), names: skill.argumentNames, variables: {} };
    return skill.body.replace(DYNAMIC, (whole, block, inline) => {
        const command = block ?? inline ?? "";
        return mayRunAny && !usesArguments(command, anyArguments)
            ? whole
            : `(the output of this command, which was not run)\n${(0,wording/* fenced */.OF)(command)}\n`;
    });
}


/***/ }),

/***/ 46390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jf: () => (/* binding */ EDITING_TOOLS),
  i6: () => (/* binding */ NO_MODEL),
  SR: () => (/* binding */ claudeEnv),
  uz: () => (/* binding */ claudeFlags),
  PN: () => (/* binding */ prepareSettings),
  WC: () => (/* binding */ toolNamesOf),
  Rq: () => (/* binding */ userMessage),
  YP: () => (/* binding */ withTools)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 16 modules
var backends = __webpack_require__(67756);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
;// CONCATENATED MODULE: ./src/claude/config/mcp-config.ts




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
        throw new errors/* UsageError */.eb(`\`mcp-config\` must be JSON like {"mcpServers": {"name": {"command": "..."}}}: ${cause}`);
    }
}
/** What the names of all of a server's tools start with. */
function toolPrefixOf(server) {
    return `mcp__${server.replace(/[^\w-]/g, "_")}`;
}

// EXTERNAL MODULE: ./src/claude/credentials.ts + 6 modules
var claude_credentials = __webpack_require__(4910);
// EXTERNAL MODULE: ./src/claude/install/install.ts + 1 modules
var install_install = __webpack_require__(75599);
;// CONCATENATED MODULE: ./src/claude/settings.ts






/** In place of credentials, for a command that never starts claude, and so needs neither that nor a key. */
const NO_MODEL = { kind: "none" };
const EDITING_TOOLS = ["Edit", "Write", "NotebookEdit"];
async function prepareSettings(options, credentials, install) {
    const { host } = install;
    const isConfined = (0,backends/* backendFor */.M)(options).isolates;
    const permissionMode = options.permissionMode ?? (isConfined ? "bypassPermissions" : "acceptEdits");
    const isRoot = !isConfined && process.getuid?.() === 0;
    if (permissionMode === "bypassPermissions" && isRoot && !options.env.includes("IS_SANDBOX")) {
        throw new errors/* UsageError */.eb("claude refuses bypassPermissions as root. Use the sandbox, another mode or another user; " +
            "in a throwaway container, set IS_SANDBOX=1 and list it in `env`.");
    }
    const outputSchema = options.outputSchema
        ? await (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4818)]).then(__webpack_require__.bind(__webpack_require__, 4818))).readOutputSchema(options.outputSchema, host.cwd)
        : undefined;
    const mcpServers = options.mcpConfig ? await readMcpConfig(options.mcpConfig, host.cwd) : {};
    const program = credentials === NO_MODEL ? "" : await (0,install_install/* findClaude */.E)(options, install);
    if (credentials.kind === "login")
        await (0,claude_credentials/* requireLogin */.X)(program, credentials.env, host);
    return {
        program,
        credentials,
        hostEnv: host.env,
        model: options.model,
        effort: options.effort,
        // Whoever has set a number of retries means it.
        keepsRetrying: options.limitWait > 0 || !host.env.CLAUDE_CODE_MAX_RETRIES,
        tools: [...options.tools, ...(options.delegate ? ["Agent"] : [])],
        permissionMode,
        outputSchema,
        mcpServers,
        approved: [],
        refused: [],
        approvedCommands: [],
        nudges: options.delegationNudge,
        readsClaudeMd: true,
        seesGitStatus: true,
    };
}
/** Its tools, with one name for each MCP server. */
function toolNamesOf({ tools, mcpServers }) {
    return [...tools, ...Object.keys(mcpServers).map(toolPrefixOf)];
}
/** The agent with only some of `toolNamesOf`, and some of those only for certain calls. */
function withTools(agent, { tools, onlyCalls, deniedCalls }, mayRun = []) {
    const servers = Object.entries(agent.mcpServers).filter(([name]) => tools.includes(toolPrefixOf(name)));
    // Where nothing is asked, a pattern can narrow only if everything else is refused. Elsewhere, approving it would widen.
    const isByList = agent.permissionMode === "bypassPermissions" && onlyCalls.size > 0;
    const approved = tools.filter((tool) => isByList || tool.startsWith("mcp__"));
    // A role that narrows Bash has the last word.
    const commands = tools.includes("Bash") && !onlyCalls.has("Bash") && agent.permissionMode !== "bypassPermissions" ? mayRun : [];
    // By a rule, a command may also be part of a longer one. A star in a rule would match anything.
    const commandRules = commands.flatMap((command) => /[*\n]/.test(command) ? [] : `Bash(${command.replace(/[\\()]/g, "\\$&")})`);
    return {
        ...agent,
        tools: agent.tools.filter((tool) => tools.includes(tool)),
        mcpServers: Object.fromEntries(servers),
        permissionMode: isByList ? "dontAsk" : agent.permissionMode,
        approved: [...approved.flatMap((tool) => onlyCalls.get(tool) ?? [tool]), ...commandRules],
        approvedCommands: commands,
        // A fork is a copy of the agent, with its Agent tool too.
        refused: [...deniedCalls, ...(tools.includes("Agent") ? ["Agent(fork)"] : [])],
    };
}
function claudeFlags(agent, folder) {
    return [
        "--print",
        "--verbose",
        "--input-format=stream-json",
        "--output-format=stream-json",
        // A repository's settings would run hooks and could send the key elsewhere. A private home's are left out too,
        // and a real home's skills, because a skill with `context: fork` starts another agent.
        ...(agent.credentials.kind === "login"
            ? ["--setting-sources=user", "--disable-slash-commands"]
            : ["--setting-sources="]),
        "--strict-mcp-config",
        // Leaving out the repository's settings leaves out its CLAUDE.md as well; this brings that back.
        `--add-dir=${folder}`,
        ...(agent.tools.includes("Agent") ? ["--forward-subagent-text"] : []),
        `--tools=${agent.tools.join(",")}`,
        `--permission-mode=${agent.permissionMode}`,
        ...(agent.model ? [`--model=${agent.model}`] : []),
        ...(agent.effort ? [`--effort=${agent.effort}`] : []),
        ...(agent.outputSchema ? [`--json-schema=${agent.outputSchema.json}`] : []),
    ];
}
const MODEL_SETTINGS = /^(ANTHROPIC_(\w+_)?MODEL|ANTHROPIC_BETAS|API_TIMEOUT_MS|MAX_THINKING_TOKENS|DISABLE_PROMPT_CACHING|BASH_(DEFAULT|MAX)_TIMEOUT_MS|CLAUDE_CODE_(MAX_RETRIES|MAX_OUTPUT_TOKENS|EFFORT_LEVEL|DISABLE_EXPERIMENTAL_BETAS))$/;
function claudeEnv({ credentials, hostEnv, readsClaudeMd, effort, keepsRetrying }, hasMemory) {
    return {
        ...(0,host/* pickEnv */.Bh)(hostEnv, MODEL_SETTINGS),
        // The variable would come before the flag.
        ...(effort && { CLAUDE_CODE_EFFORT_LEVEL: effort }),
        // Otherwise it gives up after three 529s, in two seconds, and at once on a `retry-after` over a minute.
        ...(keepsRetrying && { CLAUDE_CODE_RETRY_WATCHDOG: "1" }),
        ...(credentials.kind === "login" && credentials.env),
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

/***/ 82672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ AgentTask)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/brief/images.ts



const NONE = { text: "", approved: [] };
/** Saves the images below a folder that the agent cannot write to, and sees at `seenAt`. */
async function giveImages(save, { folder, seenAt, tools, warn }) {
    if (!save)
        return NONE;
    if (!tools.includes("Read")) {
        warn("The agent is not shown the ticket's images, since it has no Read tool. Add that to `tools`, or to its role.");
        return NONE;
    }
    await (0,promises_.mkdir)((0,external_node_path_.join)(folder, "images"));
    const images = await save((0,external_node_path_.join)(folder, "images"));
    const seen = (0,external_node_path_.join)(seenAt, "images");
    const saved = images.flatMap((image) => ("file" in image ? `- ${image.url} is at ${(0,external_node_path_.join)(seen, image.file)}` : []));
    const missing = images.flatMap((image) => ("file" in image ? [] : image.url));
    const parts = [
        saved.length > 0 &&
            `The ticket's images are here as read-only files. Look at each with the Read tool before you start.\n\n${saved.join("\n")}`,
        missing.length > 0 && `You cannot see ${(0,wording/* listed */.KE)(missing, 20)}. Say so if the work depends on that.`,
    ].filter(Boolean);
    if (parts.length === 0)
        return NONE;
    // In a rule, a path from the root starts with two slashes, and is a pattern.
    const pattern = `/${seen.replace(/[\\*?[\]]/g, "\\$&")}/*`.replace(/[\\()]/g, "\\$&");
    return { text: `\n\n## Attachments\n\n${parts.join("\n\n")}`, approved: [`Read(${pattern})`] };
}

// EXTERNAL MODULE: ./src/brief/memory.ts
var memory = __webpack_require__(75833);
// EXTERNAL MODULE: ./src/brief/render.ts + 1 modules
var render = __webpack_require__(12236);
// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/sandbox/shell.ts
var shell = __webpack_require__(36217);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/claude/config/hook-text.ts
// A hook's output is cut to a preview past 10,000 characters, so there is one hook for each part.
const PART_CHARACTERS = 9500;
/** Whole lines where that can be done, and never half of a surrogate pair. */
function hookParts(text) {
    const pattern = new RegExp(`[^]{1,${PART_CHARACTERS}}$|[^]{${PART_CHARACTERS / 2},${PART_CHARACTERS}}\\n|[^]{1,${PART_CHARACTERS}}(?<![\\ud800-\\udbff])`, "g");
    return text.match(pattern) ?? [];
}

;// CONCATENATED MODULE: ./src/claude/config/compaction-hook.ts




const MOST_PARTS = 32;
// After a compaction claude brings loaded skills back itself, but only about this much of each, and of all.
const KEPT_OF_A_SKILL = 16_000;
const KEPT_OF_ALL_SKILLS = 80_000;
/** What the agent is told again after each compaction, since a summary may drop or bend it. */
class CompactionHook {
    folder;
    seenAt;
    task;
    skills = new Set();
    constructor(folder, seenAt, task) {
        this.folder = folder;
        this.seenAt = seenAt;
        this.task = task;
        this.write();
    }
    get hooks() {
        const show = (part) => ({
            type: "command",
            command: `cat ${(0,wording/* shellWord */.r7)(`${this.seenAt}/recall-${part}`)} 2>/dev/null || true`,
        });
        return [{ matcher: "compact", hooks: Array.from({ length: MOST_PARTS }, (_, index) => show(index + 1)) }];
    }
    addSkill(text) {
        this.skills.add(text);
        this.write();
    }
    /** Not asynchronous, so that it is there before claude can next call the model. */
    write() {
        const skills = [...this.skills];
        const isOverAll = skills.join("").length > KEPT_OF_ALL_SKILLS;
        const text = [...skills.filter(({ length }) => isOverAll || length > KEPT_OF_A_SKILL), this.task].join("\n\n");
        const parts = hookParts(text);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, "recall"), text);
        for (const [index, part] of parts.slice(0, MOST_PARTS).entries()) {
            const heading = `Your task and skills, which still hold. Part ${index + 1} of ${parts.length}; all of it is in ${this.seenAt}/recall.`;
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, `recall-${index + 1}`), `${heading}\n${part}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/claude/config/instruction-hooks.ts




const FILE_TOOLS = ["Read", "Edit", "Write", "NotebookEdit"];
/** Writes a project's instructions into claude's config folder, and gives the settings that bring each at its time. */
async function writeInstructions({ folders, always, onDemand }, configFolder, seen) {
    const [written, own] = [(0,external_node_path_.join)(configFolder, "instructions"), `${seen.config}/instructions`];
    await (0,promises_.mkdir)(written);
    const added = folders.filter(Boolean).map((folder) => (0,external_node_path_.join)(seen.top, folder, "."));
    if (always)
        await (0,promises_.writeFile)((0,external_node_path_.join)(written, "CLAUDE.md"), always);
    const given = (0,wording/* shellWord */.r7)(`${seen.home}/.offshoot-instructions`);
    const hooks = [];
    for (const [index, { patterns, text }] of onDemand.entries()) {
        const parts = hookParts(text);
        for (const [at, part] of parts.entries()) {
            const name = `${index}-${at}`;
            const heading = `The project's instructions for that file${parts.length > 1 ? `, part ${at + 1} of ${parts.length}` : ""}:`;
            const said = { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: `${heading}\n${part}` } };
            await (0,promises_.writeFile)((0,external_node_path_.join)(written, name), JSON.stringify(said));
            // Once for the agent and for each subagent. mkdir makes that once, even side by side.
            const command = [
                `who=$(grep -o ',"agent_id":"[[:alnum:]_-]*"' | head -n 1 | tr -cd '[:alnum:]'); mkdir -p ${given}`,
                `if mkdir ${given}/${name}-"$who" 2>/dev/null; then cat ${(0,wording/* shellWord */.r7)(`${own}/${name}`)}; fi`,
            ].join("\n");
            for (const rule of patterns.flatMap((pattern) => rulesFor(seen.top, pattern)))
                hooks.push({ type: "command", if: rule, command });
        }
    }
    return {
        flags: [...added, ...(always ? [own] : [])].map((folder) => `--add-dir=${folder}`),
        afterToolUse: hooks.length > 0 ? [{ matcher: FILE_TOOLS.join("|"), hooks }] : [],
        afterCompaction: hooks.length > 0 ? [{ matcher: "compact", hooks: [{ type: "command", command: `rm -rf ${given}` }] }] : [],
    };
}
/** claude's permission rules for the calls on files that match. Two slashes start an absolute path. */
function rulesFor(top, pattern) {
    const path = `/${top.replace(/[\\*?[\]]/g, "\\$&")}/${pattern}`.replace(/[\\()]/g, "\\$&");
    return FILE_TOOLS.map((tool) => `${tool}(${path})`);
}

;// CONCATENATED MODULE: ./src/claude/config/config.ts






/** About 25,000 tokens. */
const MUCH_READING = 100_000;
const NUDGE = "You have read a lot into this conversation. If more searching or reading lies ahead, give it to a subagent with the " +
    "Agent tool, as a complete task, and keep only its conclusion.";
/** Adds up what the ticket's own agent has read, and gives its hint once. mkdir makes that once, even side by side. */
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
/** For commands that no permission rule can name, such as those with a glob or a loop. Rules that deny still come first. */
function approvalHook(commands) {
    const calls = commands.map((command) => `-e ${(0,wording/* shellWord */.r7)(`"tool_input":{"command":${JSON.stringify(command)}`)}`);
    const said = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });
    const command = `if grep -F ${calls.join(" ")} > /dev/null; then echo ${(0,wording/* shellWord */.r7)(said)}; fi`;
    return { matcher: "Bash", hooks: [{ type: "command", command }] };
}
/** Writes claude's settings to files that the agent can read and not change. */
async function writeClaudeConfig(agent, sandbox, sources) {
    const { folder, systemPrompt, subagents } = sources;
    const own = { source: folder, target: sandbox_sandbox/* INSIDE */.bj.config };
    const plugin = sources.plugin && { source: sources.plugin, target: sandbox_sandbox/* INSIDE */.bj.skills };
    const memory = sources.memory && { source: sources.memory, target: sandbox_sandbox/* INSIDE */.bj.memory, writable: true };
    const home = (0,sandbox_sandbox/* seenAt */.dh)(sandbox, { source: sources.home, target: sandbox_sandbox/* INSIDE */.bj.home });
    const compactionHook = new CompactionHook(folder, (0,sandbox_sandbox/* seenAt */.dh)(sandbox, own), sources.task);
    const seen = { top: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, sources.top), config: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, own), home };
    const instructions = sources.instructions && (await writeInstructions(sources.instructions, folder, seen));
    const settings = {
        // WebFetch would first ask a host of Anthropic's about the URL, which the sandbox refuses.
        skipWebFetchPreflight: true,
        permissions: { allow: agent.approved, deny: agent.refused },
        skillOverrides: { "plugin-authoring": "off" },
        ...(memory && { autoMemoryDirectory: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, memory) }),
        ...(!agent.seesGitStatus && { includeGitInstructions: false }),
        ...(!agent.tools.includes("Bash") && { disableSkillShellExecution: true }),
        hooks: {
            SessionStart: [...compactionHook.hooks, ...(instructions?.afterCompaction ?? [])],
            PreToolUse: agent.approvedCommands.length > 0 ? [approvalHook(agent.approvedCommands)] : [],
            PostToolUse: [
                ...(instructions?.afterToolUse ?? []),
                ...(agent.nudges && agent.tools.includes("Agent") ? [nudgeHook(home)] : []),
            ],
        },
    };
    const files = {
        settings: JSON.stringify(settings),
        "append-system-prompt-file": systemPrompt,
        agents: Object.keys(subagents).length > 0 && JSON.stringify(subagents),
        "mcp-config": Object.keys(agent.mcpServers).length > 0 && JSON.stringify({ mcpServers: agent.mcpServers }),
    };
    const flags = [...(instructions?.flags ?? []), ...(plugin ? [`--plugin-dir=${(0,sandbox_sandbox/* seenAt */.dh)(sandbox, plugin)}`] : [])];
    for (const [flag, content] of Object.entries(files)) {
        if (!content)
            continue;
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, flag), content);
        flags.push(`--${flag}=${(0,sandbox_sandbox/* seenAt */.dh)(sandbox, own)}/${flag}`);
    }
    const ownFiles = sources.ownFiles && { source: sources.ownFiles, target: sandbox_sandbox/* INSIDE */.bj.claude, writable: true };
    const mounts = [own, plugin, memory, ownFiles].flatMap((mount) => mount || []);
    const env = ownFiles ? { CLAUDE_CONFIG_DIR: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, ownFiles) } : {};
    return { flags, mounts, env, hasMemory: Boolean(memory), compactionHook };
}

// EXTERNAL MODULE: ./src/brief/role-selection.ts
var role_selection = __webpack_require__(12341);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var settings = __webpack_require__(46390);
;// CONCATENATED MODULE: ./src/claude/config/roles.ts




function systemPromptOf(role, preloaded, textOf) {
    return [role.body, ...preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`)]
        .filter(Boolean)
        .join("\n\n");
}
/** One tool of an MCP server, which a subagent's list can name. */
const MCP_TOOL = /^mcp__[\w-]+$/;
/** The project's roles, each with no more than the ticket's own agent has. */
function delegationOf(library, agent) {
    const delegation = { subagents: {}, refused: [], warnings: [] };
    if (!agent.tools.includes("Agent"))
        return delegation;
    const available = (0,settings/* toolNamesOf */.WC)(agent).filter((tool) => tool !== "Agent");
    for (const role of library.roles) {
        const { tools, onlyCalls, deniedCalls } = (0,tool_rules/* narrowed */.f)(available, [role]);
        // claude gives a subagent the whole tool for a pattern such as `Bash(git diff *)`.
        const patterns = [...onlyCalls.values()].flat().filter((pattern) => !MCP_TOOL.test(pattern));
        if (patterns.length > 0) {
            // Without the rule, a subagent of claude's own with the same name would take the role's place.
            delegation.refused.push(`Agent(${role.name})`);
            delegation.warnings.push(refusalOf(role, patterns));
            continue;
        }
        const names = tools.flatMap((tool) => onlyCalls.get(tool) ?? tool);
        delegation.subagents[role.name] = subagentOf(role, library, { tools: names, disallowedTools: deniedCalls });
        delegation.warnings.push(...role.warnings, ...(0,role_selection/* missingSkills */.t_)(library, role));
    }
    return delegation;
}
function subagentOf(role, library, limits) {
    const { name, description, model, maxTurns } = role;
    const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
    const prompt = systemPromptOf(role, preloaded, (skill) => (0,render/* withoutUnsafeCommands */.b)(skill, false)) || name;
    return { description: description || name, prompt, ...limits, model, maxTurns };
}
function refusalOf({ name, source }, patterns) {
    return (`${source}: ${name} is refused as a subagent, since claude cannot hold one to ${patterns.join(", ")}. ` +
        "Give the role whole tools, or run it with `agent`, where its patterns hold.");
}

// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/claude/file-writes.ts



const inputSchema = schemas/* object */.Ikc({
    file_path: schemas/* string */.YjP().optional(),
    notebook_path: schemas/* string */.YjP().optional(),
    command: schemas/* string */.YjP().optional(),
});
// The target of `cat > FILE <<EOF`, `cat <<EOF >> FILE` or `tee FILE <<EOF`.
const HERE_DOCUMENT_TARGET = /(?:>|\btee\s+(?:-a\s+)?)\s*(?:"([^"]+)"|'([^']+)'|([^\s"'<>|;&]+))/g;
/** What an agent's tool calls say about how it wrote a file. This tells its own files from those of a build that it ran. */
class FileWrites {
    /** As the agent gave them: absolute, or from whatever folder it was in. */
    handWritten = new Set();
    commands = [];
    take(tool, input) {
        const { file_path, notebook_path, command } = inputSchema.safeParse(input).data ?? {};
        const path = file_path ?? notebook_path;
        if (path && settings/* EDITING_TOOLS */.Jf.includes(tool))
            this.handWritten.add((0,posix_.normalize)(path));
        if (!command || tool !== "Bash")
            return;
        this.commands.push(command);
        for (const line of command.split("\n").filter((each) => /\b(cat|tee)\b.*<</.test(each))) {
            for (const [, doubleQuoted, singleQuoted, bare] of line.matchAll(HERE_DOCUMENT_TARGET))
                this.handWritten.add((0,posix_.normalize)(doubleQuoted ?? singleQuoted ?? bare ?? ""));
        }
    }
    /** For a file that changed while the agent worked. `path` is from `top`, the worktree as the agent saw it. */
    howWritten(top, path) {
        if (this.handWritten.has(`${top}/${path}`) || this.handWritten.has(path))
            return "by-hand";
        // An agent that ran no command ran no build.
        if (this.commands.length === 0)
            return "by-name";
        const name = (0,posix_.basename)(path);
        return this.commands.some((command) => command.includes(name)) ? "by-name" : "by-program";
    }
}

;// CONCATENATED MODULE: ./src/claude/models.ts
/** The models that have answered one conversation. After a refusal, claude may switch to an older one by itself. */
class ModelsSeen {
    warn;
    names = new Set();
    expected;
    constructor(warn) {
        this.warn = warn;
    }
    /** The model that claude says it starts with. */
    expect(name) {
        this.expected ??= name;
    }
    /** A subagent may have a model of its own. */
    take(name, isSubagent) {
        this.names.add(name);
        const [wanted, got] = [versionOf(this.expected), versionOf(name)];
        if (!isSubagent && wanted && got && wanted !== got)
            this.warn(`The agent began with ${this.expected}, and was switched to ${name}, which did some or all of the work.`);
    }
}
/** Without a provider's prefix, a date or a context size. Undefined for a name of a gateway's own, which says nothing. */
function versionOf(name = "") {
    return /claude(-[a-z]+(?=-\d)|-\d{1,2}(?!\d)|(?<=claude(-\d)+)-[a-z]+)+/.exec(name)?.[0].replace(/-0$/, "");
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var contract_secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/system/certificates.ts
var certificates = __webpack_require__(55585);
// EXTERNAL MODULE: ./src/claude/providers/provider.ts
var provider = __webpack_require__(64210);
// EXTERNAL MODULE: ./src/claude/verdict/refusals.ts
var refusals = __webpack_require__(79579);
;// CONCATENATED MODULE: ./src/claude/relay/request.ts

const requestSchema = schemas/* object */.Ikc({
    model: schemas/* string */.YjP().optional(),
    tools: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP().nullish() })).nullish(),
    mcp_servers: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
    messages: schemas/* unknown */.L5J().optional(),
    system: schemas/* unknown */.L5J().optional(),
});
/** The API can fetch URLs and call servers for its client, which would be a way round the sandbox's network. */
function inspectRequest(body, allowsWebSearch, modelInPath) {
    let request;
    try {
        request = requestSchema.parse(JSON.parse(body.toString()));
    }
    catch {
        return { problem: "this is not a Messages API request" };
    }
    if (request.mcp_servers?.length)
        return { problem: "remote MCP servers are not allowed" };
    const remoteTool = request.tools?.find(({ type }) => type && !/^(custom$|tool_search_)/.test(type) && !(allowsWebSearch && type.startsWith("web_search_")));
    if (remoteTool)
        return { problem: `the server tool ${remoteTool.type} is not allowed` };
    if (hasUrlSource([request.messages, request.system]))
        return { problem: "content by URL is not allowed" };
    const model = modelInPath ?? request.model;
    return model === undefined ? { problem: "this is not a Messages API request" } : { model };
}
function hasUrlSource(value) {
    if (value === null || typeof value !== "object")
        return false;
    return Object.entries(value).some(
    // A tool call's input is the model's own data, which the API does not act on.
    ([key, item]) => key !== "input" && ((key === "source" && item?.type === "url") || hasUrlSource(item)));
}

// EXTERNAL MODULE: ./src/claude/relay/upstream.ts
var upstream = __webpack_require__(89563);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/claude/relay/usage.ts



const tokens = schemas/* number */.aig().nonnegative().nullish();
const usageSchema = schemas/* object */.Ikc({
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_creation: schemas/* object */.Ikc({ ephemeral_1h_input_tokens: tokens }).nullish(),
    server_tool_use: schemas/* object */.Ikc({ web_search_requests: tokens }).nullish(),
});
const eventSchema = schemas/* object */.Ikc({
    message: schemas/* object */.Ikc({ usage: usageSchema }).optional(),
    usage: usageSchema.optional(),
    delta: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
});
const CHARACTERS_PER_TOKEN = 4;
/** Reads the token counts out of a Messages API reply as it passes, streamed or not. */
class UsageReader {
    isStream;
    /** Set for Bedrock's binary stream: the bytes of the frame that has yet to end. */
    frames;
    decoder = new external_node_string_decoder_.StringDecoder();
    pending = "";
    usage = {};
    isFinal = false;
    streamedCharacters = 0;
    constructor(contentType = "") {
        this.isStream = /event-?stream/.test(contentType);
        this.frames = contentType.includes("amazon.eventstream") ? Buffer.alloc(0) : null;
    }
    read(chunk) {
        if (this.frames) {
            this.frames = this.takeFrames(Buffer.concat([this.frames, chunk]));
            return;
        }
        this.pending += this.decoder.write(chunk);
        if (!this.isStream)
            return;
        const lines = this.pending.split("\n");
        this.pending = lines.pop() ?? "";
        for (const line of lines)
            if (line.startsWith("data:"))
                this.take(line.slice("data:".length));
    }
    total() {
        if (!this.isStream)
            this.take(this.pending);
        if (this.isFinal)
            return this.usage;
        // A stream that is cut off is billed all the same, but never reports its output.
        return { ...this.usage, output_tokens: Math.ceil(this.streamedCharacters / CHARACTERS_PER_TOKEN) };
    }
    /** A frame is its length, its headers' length, a checksum, the headers, `{"bytes": base64}` and a checksum. */
    takeFrames(bytes) {
        let rest = bytes;
        while (rest.length >= 16 && rest.length >= rest.readUInt32BE(0)) {
            const length = Math.max(16, rest.readUInt32BE(0));
            const payload = rest.toString("utf8", 12 + rest.readUInt32BE(4), length - 4);
            this.take(Buffer.from(String((0,identity/* orNull */.Xd)(() => JSON.parse(payload).bytes)), "base64").toString());
            rest = rest.subarray(length);
        }
        return rest;
    }
    take(json) {
        let event;
        try {
            event = eventSchema.parse(JSON.parse(json));
        }
        catch {
            return;
        }
        const reported = Object.entries(event.usage ?? event.message?.usage ?? {}).filter(([, value]) => value !== null);
        this.usage = { ...this.usage, ...Object.fromEntries(reported) };
        this.isFinal ||= event.usage !== undefined;
        const text = event.delta?.text ?? event.delta?.thinking ?? event.delta?.partial_json;
        if (typeof text === "string")
            this.streamedCharacters += text.length;
    }
}

;// CONCATENATED MODULE: ./src/claude/relay/relay.ts











const LARGEST_REQUEST = 64 * 1024 * 1024;
const PASSED_HEADERS = /^(accept|content-type|user-agent|x-app|x-amzn-bedrock-service-tier|(anthropic|x-stainless|x-claude)-.*)$/;
const WITHHELD_HEADERS = /^(set-cookie|www-authenticate|content-length|transfer-encoding)$/;
/** Holds the real credential outside the sandbox. The agent has a placeholder that opens this relay alone. */
function modelRelay({ provider, hostEnv, watcher, allowsWebSearch }) {
    const placeholder = `offshoot-placeholder-${(0,external_node_crypto_.randomBytes)(16).toString("hex")}`;
    async function relay(asked, reply) {
        const { method = "", url: target = "", headers } = asked;
        const [whole = "", query] = target.split("?");
        const path = whole.replace(`/${placeholder}/`, "/");
        const isOwn = path !== whole || headers["x-api-key"] === placeholder || headers.authorization === `Bearer ${placeholder}`;
        if (!isOwn)
            return refuse(reply, 403, "the request does not carry its placeholder key");
        const route = /(^|\/)(\.|%2e)+(\/|$)/i.test(path) ? null : await provider.route(method, path);
        if (!route)
            return refuse(reply, 404, "only the model's routes are served");
        const body = await readBody(asked);
        if (!body)
            return refuse(reply, 413, "the request is too large");
        const inspected = method === "GET" && body.length === 0 ? { model: "" } : inspectRequest(body, allowsWebSearch, route.model);
        if ("problem" in inspected)
            return refuse(reply, 400, inspected.problem);
        const overLimit = route.isModelCall ? watcher.admit() : null;
        if (overLimit)
            return refuse(reply, 400, overLimit);
        const url = new URL(route.url);
        if (query)
            url.search = query;
        let usage;
        try {
            const { answer, credentials } = await call(route.auth, { method, url, body }, asked, reply);
            if (answer.statusCode !== 200)
                return await passRefusal(answer, credentials, reply);
            const reader = new UsageReader(answer.headers["content-type"]);
            usage = reader;
            reply.writeHead(200, shownHeaders(answer)).flushHeaders();
            const piping = (0,external_node_stream_promises_.pipeline)(answer, reply, { end: false });
            answer.on("data", (chunk) => {
                reader.read(chunk);
                watcher.onTraffic();
            });
            await piping;
        }
        finally {
            // Before the reply ends, so that the next call is judged with this one counted.
            if (route.isModelCall)
                watcher.settle(inspected.model, usage?.total() ?? null);
        }
        reply.end();
    }
    /** A credential that can be renewed is given a second try, since claude ends at its second 401. */
    async function call(auth, outgoing, asked, reply) {
        const passed = Object.entries(asked.headers).filter(([name]) => PASSED_HEADERS.test(name));
        const closed = new AbortController();
        reply.on("close", () => reply.writableEnded || closed.abort());
        for (let isFirst = true;; isFirst = false) {
            const credentials = { ...(0,upstream/* customHeaders */.qY)(hostEnv), ...(await auth.headersFor(outgoing)) };
            const headers = { ...Object.fromEntries(passed), ...credentials };
            const answer = await (0,upstream/* send */.tN)(hostEnv, outgoing, headers, closed.signal);
            if (answer.statusCode !== 401 || !auth.expire || !isFirst)
                return { answer, credentials };
            answer.resume();
            auth.expire(credentials);
        }
    }
    /** An error may quote the request: AWS's for a bad signature has the session token in it. */
    async function passRefusal(answer, credentials, reply) {
        const sent = Object.entries(credentials).filter(([name]) => /auth|key|token|secret|cookie/.test(name));
        const secrets = new contract_secrets/* Secrets */.Sb(Object.fromEntries(sent.map(([name, value]) => [name, value.replace(/^Bearer /, "")])));
        const error = secrets.redact(String(await readBody(answer)));
        watcher.onTraffic();
        const { statusCode: status = 502, headers } = answer;
        const text = error.slice(0, 4000);
        // A subscription's spent quota differs from a rate limit by this header alone.
        const isSpent = status === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected";
        const spent = isSpent ? (0,refusals/* spentSubscription */.Yi)(headers["anthropic-ratelimit-unified-reset"]) : (0,refusals/* spentLimitIn */.rl)(text);
        const waitMs = watcher.onRefusal({ text, spent });
        if (waitMs !== null)
            return refuse(reply.setHeader("retry-after", Math.ceil(waitMs / 1000)), 429, "waiting for the account's limit to reset");
        // On a subscription, claude takes this header for the end of a throttle that will pass.
        const shown = shownHeaders(answer);
        if (status === 429 && !spent)
            delete shown["x-should-retry"];
        reply.writeHead(status, shown).end(error);
    }
    const server = (0,external_node_http_.createServer)((asked, reply) => {
        relay(asked, reply).catch((error) => {
            const fatal = fatalReason(error);
            if (fatal)
                watcher.onFatal(fatal);
            if (reply.headersSent)
                reply.destroy();
            else if (fatal)
                refuse(reply, 400, "the run is being stopped");
            else {
                const message = `could not reach ${Object(error).origin ?? "the provider"}: ${(0,contract_secrets/* maskUrls */.BP)((0,errors/* messageOf */.bD)(error))}`;
                watcher.onUnreachable(`Offshoot ${message}`);
                refuse(reply, 502, message);
            }
        });
    });
    return {
        accept: (socket) => server.emit("connection", socket),
        variables: (url) => provider.variables(url, placeholder),
    };
}
function fatalReason(error) {
    if (error instanceof provider/* CredentialError */.oA)
        return { code: "bad-key", message: error.message };
    const message = (0,certificates/* certificateProblem */.V)(error);
    return message ? { code: "agent-error", message } : null;
}
function shownHeaders({ headers }) {
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !WITHHELD_HEADERS.test(name)));
}
async function readBody(asked) {
    const chunks = [];
    let size = 0;
    for await (const chunk of asked) {
        size += chunk.length;
        if (size <= LARGEST_REQUEST)
            chunks.push(chunk);
    }
    return size > LARGEST_REQUEST ? null : Buffer.concat(chunks);
}
function refuse(reply, status, why) {
    const type = status === 429 ? "rate_limit_error" : status < 500 ? "invalid_request_error" : "api_error";
    const error = { type, message: `Offshoot's relay: ${why}` };
    reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

;// CONCATENATED MODULE: ./src/claude/retries.ts


// About two minutes of claude's back-off. A wrong address would otherwise take all of each ticket's time.
const MOST_UNANSWERED = 9;
const CAUSES = {
    429: "is limiting requests",
    503: "is unavailable",
    529: "is overloaded",
};
/** Follows one run of claude through the API's bad hours. claude does the waiting, and this says when it may not. */
class Retries {
    controls;
    /** What claude is waiting out, as a sentence. Null while the API serves it. */
    cause = null;
    spent = null;
    waitsUntil = 0;
    unanswered = 0;
    /** Why the relay could not pass on the last call. Its 502 for that is no answer, unlike a gateway's own. */
    lastError = "";
    constructor(controls) {
        this.controls = controls;
    }
    /** There is a sign of life. A wait that is under way is no silence. */
    onActivity() {
        this.controls.silence.renew();
        this.controls.silence.extend(Math.max(0, this.waitsUntil - performance.now()));
    }
    onAnswer() {
        this.cause = null;
        this.spent = null;
        this.unanswered = 0;
        this.waitsUntil = 0;
        this.controls.budget.onServed();
    }
    onUnreachable(message) {
        this.lastError = message;
    }
    /** The relay saw a call turned away. Gives how long claude is to wait for a spent limit, or null. */
    onRefusal({ text, spent }) {
        this.spent = null;
        const refused = (0,refusals/* accountRefusalIn */.h1)(text);
        if (refused)
            this.controls.halt(refused);
        return spent && !refused ? this.waitForReset(spent) : null;
    }
    /** claude says that it will try again. */
    onRetry(line) {
        const { error_status: status, retry_delay_ms: delayMs = 0, usage_limit } = line;
        const { halt, emit } = this.controls;
        if (usage_limit && this.waitForReset((0,refusals/* spentSubscription */.Yi)(usage_limit.resets_at)) === null)
            return;
        const hopeless = this.whyHopeless(line);
        if (hopeless) {
            halt(hopeless);
            return;
        }
        const resetsAt = this.spent?.resetsAt;
        this.cause = resetsAt
            ? `The usage limit is spent until ${(0,refusals/* utcTime */.SK)(resetsAt)}.`
            : `The model's API ${CAUSES[status ?? 0] ?? "failed"} (${status ?? "no answer"}).`;
        this.wait(delayMs);
        emit({
            type: "notice",
            message: `${this.cause} Trying again in ${(0,wording/* duration */.p0)(delayMs)}.`,
            waitMs: Math.round(delayMs),
        });
    }
    whyHopeless({ error_status: status, attempt = 0 }) {
        // One retry is enough for claude to refresh a login.
        if (status === 401 && attempt > 1)
            return refusals/* BAD_KEY */.mC;
        this.unanswered = status && !this.lastError ? 0 : this.unanswered + 1;
        const message = `The model's API gave no answer in ${this.unanswered} tries. ${this.lastError}`.trim();
        this.lastError = "";
        return this.unanswered >= MOST_UNANSWERED ? { code: "agent-error", message } : null;
    }
    waitForReset(spent) {
        const waitMs = this.controls.budget.waitForReset(spent.resetsAt);
        this.spent = waitMs === null ? null : spent;
        if (waitMs === null)
            this.controls.halt((0,refusals/* usageLimit */.$Q)(spent));
        else
            this.wait(waitMs);
        return waitMs;
    }
    wait(ms) {
        const now = performance.now();
        // Calls that wait side by side add to the ticket's time only once.
        if (this.spent)
            this.controls.deadline.extend(Math.max(0, now + ms - Math.max(now, this.waitsUntil)));
        this.waitsUntil = Math.max(this.waitsUntil, now + ms);
        this.onActivity();
    }
}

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
        message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(schemas/* unknown */.L5J()), model: schemas/* string */.YjP().nullish() }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("system"),
        subtype: schemas/* string */.YjP(),
        session_id: schemas/* string */.YjP().optional(),
        mcp_servers: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP() })).optional(),
        model: schemas/* string */.YjP().nullish(),
        attempt: schemas/* number */.aig().optional(),
        retry_delay_ms: schemas/* number */.aig().optional(),
        usage_limit: schemas/* object */.Ikc({ resets_at: schemas/* number */.aig().nullish() }).nullish(),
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

// EXTERNAL MODULE: ./src/claude/verdict/outcome.ts + 1 modules
var verdict_outcome = __webpack_require__(63546);
;// CONCATENATED MODULE: ./src/claude/verdict/subject.ts
const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;
const LINE = /^[ \t]*(?:#+ |[-+*] )?([*_`]*)(?:commit )?subject([*_`]*)[:：][*_`]*[ \t]*(\S.*)$/gim;
const ENCLOSED = /^(`|\*\*|"|')((?:(?!\1).)+)\1$/;
/** Takes the last `Subject:` line out of an agent's message. One in a block of code counts only if it is alone there. */
function readSubject(message) {
    const isAlone = (code) => code.trim().match(LINE)?.[0] === code.trim();
    const text = message
        .replace(/\r\n/g, "\n")
        .replace(CODE_BLOCK, (block, _, code) => (isAlone(code) ? code : block));
    const found = [...text.replace(CODE_BLOCK, (block) => "x".repeat(block.length)).matchAll(LINE)].at(-1);
    if (!found)
        return { subject: null, summary: message };
    const { 0: line, 1: opening = "", 3: rest = "", index } = found;
    // The emphasis may be around the label or around the whole line.
    const isAroundAll = opening !== "" && line.slice(0, -rest.length).split(opening).length === 2;
    const value = rest.trim();
    const bare = isAroundAll && value.endsWith(opening) ? value.slice(0, -opening.length) : value;
    const parts = [text.slice(0, index), text.slice(index + line.length)].map((part) => part.trim());
    return { subject: bare.replace(ENCLOSED, "$2").trim() || null, summary: parts.filter(Boolean).join("\n\n") };
}

;// CONCATENATED MODULE: ./src/claude/verdict/unclear-outcome.ts
// An `Outcome:` line with another word, such as "blocked", may mean that the work is not done. It never counts as `done`.


// A hyphen needs a space before it, since "Outcome-based" is a word.
const LABEL = String.raw `(?:final )?outcome${verdict_outcome/* DECORATION */.FV}(?:[:：=–—]|(?<= )- |(?=\n))`;
const OWN_LINE = new RegExp(String.raw `${verdict_outcome/* START */.d3}${verdict_outcome/* DECORATION */.FV}${LABEL}${verdict_outcome/* DECORATION */.FV}\n{0,2}(.*)$`, "gimu");
const INSIDE_SENTENCE = /(?<!`)\bO(?:utcome|UTCOME)[*_]*[:：](.*)$/gm;
const CAPITALISED = /O(utcome|UTCOME)[*_`]*[:：]/;
const MOST_WORDS_TO_DROP = 3;
/** The message's last word on its outcome, if that is none of the four. */
function findUnclearOutcome(message) {
    const { text, prose } = (0,verdict_outcome/* readable */.HD)(message);
    const verdict = (0,verdict_outcome/* lastVerdictIn */.nN)(text, prose);
    const found = candidatesIn(prose, verdict?.end).findLast((match) => !isQuoted(match, prose));
    if (!found)
        return null;
    const { 0: line, 1: words = "", index } = found;
    const wordCount = words.match(/[\p{L}\d]+/gu)?.length ?? 0;
    const isMereVerdict = wordCount <= MOST_WORDS_TO_DROP && !(0,verdict_outcome/* hasWords */.kR)(text.slice(index + line.length));
    return { line: (0,wording/* oneLine */.TN)(line), summary: isMereVerdict ? text.slice(0, index).trim() : message };
}
function candidatesIn(prose, endOfVerdict) {
    const ownLines = [...prose.matchAll(OWN_LINE)];
    // Only a line in the very form that the brief asks for can take back a clear one.
    if (endOfVerdict !== undefined)
        return ownLines.filter((match) => match.index >= endOfVerdict && CAPITALISED.test(match[0]));
    return ownLines.length > 0 ? ownLines : [...prose.matchAll(INSIDE_SENTENCE)];
}
function isQuoted({ 0: line, index }, prose) {
    const fromLineStart = prose.slice(prose.lastIndexOf("\n", index) + 1);
    const isLast = !(0,verdict_outcome/* hasWords */.kR)(prose.slice(index + line.length));
    return !isLast && /^\s*>/.test(fromLineStart);
}
function outcomeQuestion({ line }, hasSchema) {
    const lines = [
        `You wrote ${JSON.stringify((0,wording/* clipped */.cz)(line, 200))}, which is none of the four outcomes. Which do you mean?`,
        "Change no file, and answer with one of these lines:",
        "- `Outcome: done` if all of the ticket is done.",
        "- `Outcome: already-done` if it needed nothing.",
        "- `Outcome: needs-input` if a person has to decide something first. Put your question above the line.",
        "- `Outcome: incomplete` if any part is not done.",
    ];
    if (hasSchema)
        lines.push("Then call the StructuredOutput tool again, with the same result.");
    return lines.join("\n");
}
/** What the agent means, from the summary of its unclear answer and its reply to the question. The reply is no account of the work. */
function clarified(unclear, summary, reply) {
    const { outcome } = reply;
    if (outcome === null) {
        const ownWords = (0,wording/* oneLine */.TN)(summary).includes(unclear.line) ? summary : (0,verdict_outcome/* paragraphs */.qN)([summary, unclear.line]);
        return { outcome: "incomplete", summary: (0,verdict_outcome/* paragraphs */.qN)([ownWords, reply.summary]) };
    }
    if ((0,verdict_outcome/* isUnfinished */.ui)(outcome))
        return { outcome, summary: (0,verdict_outcome/* paragraphs */.qN)([summary, reply.summary]) };
    return { outcome, summary: summary || reply.summary };
}

// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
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
    agent;
    settings;
    sandbox;
    limits;
    meter;
    budget;
    reporter;
    sessionId = null;
    /** The agent's last message, without its outcome. */
    summary = "";
    outcome = null;
    /** Set if its last answer has an `Outcome:` line with none of the four outcomes. */
    unclearOutcome = null;
    /** The last that it has proposed for its commit. */
    subject = null;
    /** Whether its last run ended with an answer that takes the work to be done. */
    hasFinished = false;
    output = null;
    /** How the last run of claude ended. */
    last = { exitCode: 1, envelope: null };
    models = new ModelsSeen((message) => this.reporter.warn(message));
    deniedTools = new Set();
    /** The tools of which some call succeeded. */
    usedTools = new Set();
    fileWrites = new FileWrites();
    toolOfCall = new Map();
    constructor(agent, settings, sandbox, limits, meter, budget, reporter) {
        this.agent = agent;
        this.settings = settings;
        this.sandbox = sandbox;
        this.limits = limits;
        this.meter = meter;
        this.budget = budget;
        this.reporter = reporter;
    }
    /** One run of claude. Gives why it failed, if it did. */
    async send(message, spec, config, { signal, deadline }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const noStart = (0,system_deadline/* abortReason */.Js)(signal) ?? this.meter.exhausted;
            if (noStart)
                return noStart;
            this.outcome = null;
            this.unclearOutcome = null;
            const earlierSummary = this.summary;
            const { idleTimeout } = this.limits;
            const silence = __addDisposableResource(env_1, new system_deadline/* Deadline */.B2(idleTimeout, {
                code: "timeout",
                message: `The agent was silent for ${(0,wording/* duration */.p0)(idleTimeout)}. Raise \`idle-timeout\` if its commands take that long.`,
            }), false);
            const halt = new AbortController();
            const stopped = AbortSignal.any([signal, silence.signal, halt.signal, this.budget.signal]);
            const { budget, reporter } = this;
            const retries = new Retries({ deadline, silence, budget, emit: reporter.emit, halt: (why) => halt.abort(why) });
            const running = await this.start(spec, config, this.relayWatcher(halt, retries));
            running.stdin.end((0,settings/* userMessage */.Rq)(message));
            let envelope = null;
            let stoppedBy = null;
            let hasLingered = false;
            let lingering;
            const _stopping = __addDisposableResource(env_1, (0,abort/* whenAborted */.e)(stopped, () => {
                // Once the result is in, the work is done: what is stopped is only a process that lingers.
                if (envelope)
                    hasLingered = true;
                else
                    stoppedBy = withCause(stopped.reason, retries.cause);
                running.stop(STOP_GRACE_MS);
            }), false);
            const follow = async () => {
                for await (const line of readLines(running.stdout)) {
                    if (line.type !== "system")
                        retries.onActivity();
                    if (line.type === "result") {
                        envelope = line;
                        lingering ??= setTimeout(() => halt.abort(), LINGER_GRACE_MS);
                    }
                    for (const skill of skillsLoadedIn(line))
                        config.compactionHook.addSkill(skill);
                    this.take(line, halt, retries);
                }
            };
            const [code, stderr] = await Promise.all([running.exited, endOf(running.stderr), follow()]).finally(() => {
                clearTimeout(lingering);
                running.stop();
            });
            this.meter.takeReport(envelope);
            const ending = { exitCode: hasLingered ? 0 : code, envelope, stderr };
            const failure = stoppedBy ?? (0,verdict/* judge */.S4)(ending, this.meter, this.settings.outputSchema);
            if (!failure)
                this.takeAnswer(envelope);
            if (!failure && this.settings.proposesSubject)
                this.takeSubject(earlierSummary);
            this.hasFinished = !failure && !(0,verdict_outcome/* isUnfinished */.ui)(this.outcome);
            // The same key serves every agent of the run.
            if (failure?.code === "bad-key" || failure?.code === "usage-limit")
                this.budget.close({ ...failure });
            this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
            this.last = ending;
            return failure;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    /** Asks once which outcome an unclear one means. Gives why that run of claude failed, if it did. */
    async askForOutcome(unclear, spec, config, stops) {
        const { summary, output } = this;
        this.reporter.notice("The agent's outcome is none of the four, so it is asked which it means.");
        this.summary = "";
        const failure = await this.send(outcomeQuestion(unclear, Boolean(this.settings.outputSchema)), spec, config, stops);
        // The first answer had its output, so the reply needs none.
        const stop = failure?.code === "no-output" ? null : failure;
        const reply = stop ? { outcome: null, summary: "" } : this;
        const answer = clarified(unclear, summary, reply);
        this.summary = answer.summary;
        this.outcome = answer.outcome;
        this.output = output;
        this.hasFinished = !(0,verdict_outcome/* isUnfinished */.ui)(answer.outcome);
        return stop;
    }
    start(spec, config, watcher) {
        const { settings, sandbox, sessionId } = this;
        const { credentials, hostEnv, tools } = settings;
        const agentSpec = { ...spec, mounts: [...spec.mounts, ...config.mounts] };
        if (credentials.kind === "relay") {
            const allowsWebSearch = tools.includes("WebSearch");
            agentSpec.relay = modelRelay({ provider: credentials.provider, hostEnv, watcher, allowsWebSearch });
        }
        const limitFlags = this.meter.limitFlags();
        return this.agent.start({ settings, config, sandbox, spec: agentSpec, limitFlags, sessionId });
    }
    relayWatcher(halt, retries) {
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
                    this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
            },
            onRefusal: (refusal) => retries.onRefusal(refusal),
            onUnreachable: (message) => retries.onUnreachable(message),
            onFatal: (reason) => {
                halt.abort(reason);
                this.budget.close({ ...reason });
            },
            onTraffic: () => retries.onActivity(),
        };
    }
    take(line, halt, retries) {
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
            if (line.subtype === "init" && line.model)
                this.models.expect(line.model);
            if (line.subtype === "api_retry" && !halt.signal.aborted)
                retries.onRetry(line);
        }
        else {
            // claude gives its own error messages as answers of this "model".
            const { model } = line.message;
            if (model && model !== "<synthetic>") {
                this.models.take(model, Boolean(line.parent_tool_use_id));
                retries.onAnswer();
            }
            for (const event of eventsOf(line)) {
                if (event.type === "text" && !event.parent && !halt.signal.aborted)
                    this.takeText(event.text);
                if (event.type === "tool_use")
                    this.toolOfCall.set(event.id, event.name);
                if (event.type === "tool_use")
                    this.fileWrites.take(event.name, event.input);
                if (event.type === "tool_result" && !event.isError)
                    this.usedTools.add(this.toolOfCall.get(event.id) ?? "");
                this.reporter.emit(event);
            }
        }
    }
    takeAnswer(envelope) {
        this.output = envelope?.structured_output ?? null;
        // With a schema, `result` is that output again, as text.
        if (this.output === null || !(this.summary || this.outcome || this.unclearOutcome))
            this.takeText(envelope?.result ?? "");
    }
    /** An answer that only corrects the subject leaves the summary as it was. */
    takeSubject(earlierSummary) {
        const { subject, summary } = readSubject(this.summary);
        this.subject = subject ?? this.subject;
        this.summary = summary || earlierSummary;
    }
    takeText(text) {
        const { summary, outcome } = (0,verdict_outcome/* readAnswer */.JN)(text);
        const unclear = findUnclearOutcome(text);
        this.summary = unclear ? unclear.summary : summary;
        // With a schema, a word about the tool call may follow the message that gave the outcome.
        if (!outcome && !unclear && this.settings.outputSchema)
            return;
        this.outcome = unclear ? null : outcome;
        this.unclearOutcome = unclear;
    }
}
/** Raising `timeout` is poor advice alone, if the time went on waiting for the API. */
function withCause(reason, cause) {
    return cause && reason.code === "timeout" ? { ...reason, message: `${cause} ${reason.message}` } : reason;
}
async function endOf(stream) {
    let text = "";
    for await (const chunk of stream.setEncoding("utf8"))
        text = (text + chunk).slice(-4000);
    return text.trim();
}

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
;// CONCATENATED MODULE: ./src/claude/relay/prices.ts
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
function costOf(id, usage) {
    // Gateways write anthropic/claude-opus-4.6 for claude-opus-4-6.
    const model = id.toLowerCase().replace(/(?<=\d)\.(?=\d)/g, "-");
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
    limits;
    isRelayed;
    budget;
    chargedUsd = 0;
    calls = 0;
    relayedUsd = 0;
    reportedUsd = 0;
    /** Set for the conversation of an earlier run, since claude's total then includes what that run paid for. */
    countsRelayOnly = false;
    /** The conversations of one ticket, which share its limits. */
    all;
    /** `roleTurns` limits this conversation alone. */
    constructor(limits, isRelayed, budget, sharesWith) {
        this.limits = limits;
        this.isRelayed = isRelayed;
        this.budget = budget;
        this.all = sharesWith?.all ?? [];
        this.all.push(this);
    }
    /** For the whole ticket. */
    get costUsd() {
        return (0,result/* totalCost */.cv)(this.all.map(({ ownUsd }) => ownUsd));
    }
    /** The relay also sees calls from a shell, while claude may know a newer price: the larger figure is the truer. */
    get ownUsd() {
        return this.isRelayed ? Math.max(this.relayedUsd, this.reportedUsd ?? 0) : this.reportedUsd;
    }
    /** The limit on calls that is nearest, and how many are left under it. */
    get turns() {
        const { maxTurns, roleTurns } = this.limits;
        const under = (limit, calls) => limit ? { limit, left: limit - calls } : { limit: 0, left: Number.POSITIVE_INFINITY };
        const ofTicket = under(maxTurns, this.all.reduce((sum, { calls }) => sum + calls, 0));
        const ofRole = under(roleTurns, this.calls);
        return ofRole.left < ofTicket.left ? ofRole : ofTicket;
    }
    /** The limit that forbids another model call, if one does. */
    get exhausted() {
        const { maxCost } = this.limits;
        if (maxCost > 0 && (this.costUsd ?? 0) >= maxCost)
            return this.limitReason("max-cost");
        return this.turns.left <= 0 ? this.limitReason("max-turns") : this.budget.exhausted;
    }
    limitReason(code) {
        const limit = code === "max-cost" ? (0,wording/* dollars */.E9)(this.limits.maxCost) : (0,wording/* counted */.hS)(this.turns.limit, "model call");
        return { code, message: `The agent reached its limit of ${limit}. Raise \`${code}\`, or run again to continue.` };
    }
    countCall() {
        this.calls += 1;
    }
    /** A call that the API turned away costs nothing, and is no turn. */
    settleCall(model, usage) {
        if (usage)
            this.relayedUsd += costOf(model, usage);
        else
            this.calls -= 1;
        this.charge();
    }
    /** The total includes the earlier attempts. One that ends with no result leaves it unknown. */
    takeReport(envelope) {
        if (this.countsRelayOnly)
            return;
        this.reportedUsd = envelope?.total_cost_usd ?? (this.isRelayed ? this.reportedUsd : null);
        if (!this.isRelayed)
            this.calls += envelope?.num_turns ?? 0;
        this.charge();
    }
    charge() {
        const more = Math.max(0, (this.ownUsd ?? 0) - this.chargedUsd);
        this.chargedUsd += more;
        this.budget.spend(more);
    }
    /** Without a relay, claude itself has to keep to what is left. */
    limitFlags() {
        if (this.isRelayed)
            return [];
        const { maxCost } = this.limits;
        const ticketUsd = maxCost > 0 ? maxCost - (this.costUsd ?? 0) : Number.POSITIVE_INFINITY;
        const leftUsd = Math.min(ticketUsd, this.budget.leftUsd);
        return [
            ...(this.turns.limit > 0 ? [`--max-turns=${this.turns.left}`] : []),
            ...(Number.isFinite(leftUsd) ? [`--max-budget-usd=${leftUsd}`] : []),
        ];
    }
}

// EXTERNAL MODULE: ./src/system/access.ts
var access = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/stored.ts
var stored = __webpack_require__(42802);
;// CONCATENATED MODULE: ./src/claude/transcript.ts
// A ticket's conversation is kept between runs, so that `continue` can resume it.






const LARGEST_BYTES = 64 * 2 ** 20;
const NAME = /^[\w-]{1,250}$/;
const transcriptSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** The text hash of the ticket that it is about. */
    task: schemas/* string */.YjP(),
    /** How many pieces of a person's feedback it has heard. */
    feedbackHeard: schemas/* number */.aig(),
    sessionId: schemas/* string */.YjP().regex(NAME),
    /** The folder that claude had it in. */
    project: schemas/* string */.YjP().regex(NAME),
    text: schemas/* string */.YjP(),
});
/** Puts the kept conversation where claude looks for it. Null if there is none for the ticket as it reads now. */
async function restoreTranscript({ path, task }, configDir) {
    const kept = await (0,stored/* readStored */.C)(path, transcriptSchema);
    if (kept?.task !== task)
        return null;
    const folder = (0,external_node_path_.join)(configDir, "projects", kept.project);
    await (0,promises_.mkdir)(folder, { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, `${kept.sessionId}.jsonl`), kept.text);
    return kept;
}
/** The agent could write to `configDir`, so only a plain file of bounded size is read. */
async function keepTranscript({ path, task, feedbackHeard }, { configDir, sessionId, secrets }) {
    await (0,access/* grantAccessToTree */.wW)(configDir);
    const projects = (0,external_node_path_.join)(configDir, "projects");
    for (const project of NAME.test(sessionId) && (await (0,files/* isPlainPath */.qW)(projects)) ? await (0,files/* namesIn */.wX)(projects) : []) {
        const file = (0,external_node_path_.join)(projects, project, `${sessionId}.jsonl`);
        const entry = NAME.test(project) ? await (0,files/* plainEntryAt */.UX)(file) : null;
        if (!entry?.isFile())
            continue;
        if (entry.size > LARGEST_BYTES)
            throw new Error("it is too large");
        const text = secrets.redact(await (0,promises_.readFile)(file, "utf8"));
        const transcript = { version: 1, task, feedbackHeard, sessionId, project, text };
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true, mode: 0o700 });
        return (0,files/* writeAtomically */.vK)(path, JSON.stringify(transcript));
    }
}

;// CONCATENATED MODULE: ./src/claude/task.ts

















/** One agent over all its attempts: the tools and limits of its skill and role, its conversation, and its notes. */
class AgentTask {
    context;
    runtime;
    assignment;
    reporter;
    attempts = 0;
    conversation;
    settings;
    config;
    temp;
    memory;
    ownFiles = null;
    constructor(context, runtime, assignment, reporter) {
        this.context = context;
        this.runtime = runtime;
        this.assignment = assignment;
        this.reporter = reporter;
        const { selection, isReadOnly, isTrusted } = assignment;
        const { skill, role } = selection;
        const available = (0,settings/* toolNamesOf */.WC)(context.settings).filter((tool) => !(isReadOnly && settings/* EDITING_TOOLS */.Jf.includes(tool)));
        this.settings = {
            ...(0,settings/* withTools */.YP)(context.settings, (0,tool_rules/* narrowed */.f)(available, skill ? [role, skill] : [role]), assignment.mayRun),
            model: assignment.model ?? skill?.model ?? role.model ?? context.settings.model,
            readsClaudeMd: !selection.isReadOnly && isTrusted,
            proposesSubject: assignment.proposesSubject,
            seesGitStatus: !selection.isReadOnly,
        };
        const limits = { ...runtime.options, roleTurns: role.maxTurns };
        const meter = new Meter(limits, this.settings.credentials.kind === "relay", context.budget, assignment.reviews);
        this.conversation = new Conversation(context.agent, this.settings, runtime.sandbox, limits, meter, context.budget, reporter);
    }
    /**
     * One run of the agent: on the brief the first time, and after that on what was wrong. Gives why it failed, if it did.
     * A `followUp` is sent in place of that, as part of the last attempt.
     */
    async attempt(problems, mostAttempts, followUp) {
        const { signal, retry, sandboxSpec, reviews } = this.assignment;
        const masked = problems.map(({ code, message }) => ({ code, message: this.runtime.secrets.maskValues(message) }));
        const next = this.config
            ? { message: followUp ?? retry(masked, mostAttempts - this.attempts), config: this.config }
            : await this.open(masked);
        if ("failure" in next)
            return (0,system_deadline/* abortReason */.Js)(signal) ?? next.failure;
        this.config = next.config;
        const limit = (0,system_deadline/* abortReason */.Js)(signal) ?? this.conversation.meter.exhausted;
        // The budget's own reason is told from others by its identity.
        if (limit === this.context.budget.signal.reason)
            return limit;
        if (limit)
            return { ...limit, message: [limit, ...problems].map(({ message }) => message).join("\n") };
        if (!followUp)
            this.attempts += 1;
        this.reporter.step(reviews ? "review" : "agent", this.attempts > 1 ? `attempt ${this.attempts} of ${mostAttempts}` : "");
        const failure = await this.send(next);
        const unclear = this.conversation.unclearOutcome;
        if (failure || !unclear || !this.assignment.statesOutcome)
            return failure;
        return this.conversation.askForOutcome(unclear, await sandboxSpec(), next.config, this.assignment);
    }
    async send({ message, config, brief }) {
        const { conversation, assignment } = this;
        const failure = await conversation.send(message, await assignment.sandboxSpec(), config, assignment);
        if (!brief || failure?.code !== "agent-error" || conversation.models.names.size > 0)
            return failure;
        this.reporter.notice("The earlier conversation could not be resumed, so the agent is briefed anew.");
        conversation.sessionId = null;
        return conversation.send(brief, await assignment.sandboxSpec(), config, assignment);
    }
    /** For a ticket that stays open. Without its conversation, `continue` briefs anew. */
    async keepConversation() {
        const { ownFiles: configDir, conversation, assignment } = this;
        const { sessionId } = conversation;
        // One that no model has answered has heard nothing.
        if (!assignment.transcript || !configDir || !sessionId || conversation.models.names.size === 0)
            return;
        await keepTranscript(assignment.transcript, { configDir, sessionId, secrets: this.runtime.secrets }).catch((error) => this.reporter.warn(`The conversation could not be kept: ${(0,errors/* messageOf */.bD)(error)}`));
    }
    /** For an agent that has succeeded. A note is not worth a failure. */
    async keepNotes() {
        const warnings = await this.memory
            ?.keep(this.runtime.secrets)
            .catch((error) => [`The agent's notes could not be kept: ${(0,errors/* messageOf */.bD)(error)}`]);
        this.reporter.warn(...(warnings ?? []));
    }
    async [Symbol.asyncDispose]() {
        await (0,scratch/* deleteOrWarn */.dR)(this.temp, (message) => this.reporter.warn(message));
    }
    /** All that comes before the first call of the model: setup, the skills, the brief and claude's settings. */
    async open(problems) {
        const { selection, isTrusted, args = {}, prepare, sandboxSpec } = this.assignment;
        const { plugin, memoryStore, catalog } = this.context;
        const prepared = await prepare(problems);
        if ("failure" in prepared)
            return prepared;
        const spec = await sandboxSpec();
        const texts = new Map();
        for (const skill of new Set([...selection.preloaded, ...(selection.skill ? [selection.skill] : [])])) {
            const rendered = await this.render(skill, skill === selection.skill ? args : {}, spec);
            if ("failure" in rendered)
                return rendered;
            texts.set(skill, rendered.text);
        }
        this.temp = await (0,scratch/* tempFolder */.vg)(this.runtime.scratch);
        const folder = (0,external_node_path_.join)(this.temp.path, "config");
        await (0,promises_.mkdir)(folder);
        // A login is in the user's own folder, which claude then has to keep.
        if (this.assignment.transcript && this.settings.credentials.kind === "relay") {
            this.ownFiles = (0,external_node_path_.join)(this.temp.path, "claude");
            await (0,promises_.mkdir)(this.ownFiles);
        }
        if (memoryStore && isTrusted)
            this.memory = await memory/* Memory */.ce.copy(memoryStore, (0,external_node_path_.join)(this.temp.path, "memory"));
        const delegation = delegationOf(catalog.library, this.settings);
        this.reporter.warn(...delegation.warnings);
        const images = await giveImages(this.assignment.saveImages, {
            folder,
            seenAt: (0,sandbox_sandbox/* seenAt */.dh)(this.runtime.sandbox, { source: folder, target: sandbox_sandbox/* INSIDE */.bj.config }),
            tools: this.settings.tools,
            warn: (warning) => this.reporter.warn(warning),
        });
        const message = prepared.brief((selection.skill && texts.get(selection.skill)) ?? null) + images.text;
        const settings = {
            ...this.settings,
            approved: [...this.settings.approved, ...images.approved],
            refused: [...this.settings.refused, ...delegation.refused],
        };
        const config = await writeClaudeConfig(settings, this.runtime.sandbox, {
            folder,
            plugin,
            home: spec.home,
            top: spec.folder,
            instructions: (this.settings.readsClaudeMd && (await this.assignment.instructions?.())) || null,
            memory: this.memory?.folder ?? null,
            ownFiles: this.ownFiles,
            task: message,
            systemPrompt: systemPromptOf(selection.role, selection.preloaded, (skill) => texts.get(skill) ?? ""),
            subagents: delegation.subagents,
        });
        const resumption = await this.resume(prepared);
        return resumption ? { message: resumption + images.text, config, brief: message } : { message, config };
    }
    /** Takes up the kept conversation, if there is one, and gives the message for it. */
    async resume({ resumption }) {
        const { transcript } = this.assignment;
        if (!transcript?.resumes || !resumption || !this.ownFiles)
            return null;
        const kept = await restoreTranscript(transcript, this.ownFiles).catch((error) => {
            this.reporter.warn(`The earlier conversation could not be read: ${(0,errors/* messageOf */.bD)(error)}`);
            return null;
        });
        this.reporter.notice(kept
            ? "Resuming the earlier conversation."
            : "This machine has no conversation for the ticket as it reads now, so the agent is briefed anew.");
        this.conversation.sessionId = kept?.sessionId ?? null;
        this.conversation.meter.countsRelayOnly = kept !== null;
        return kept && resumption(kept.feedbackHeard);
    }
    render(skill, args, spec) {
        const { sandbox, secrets } = this.runtime;
        const { runId, signal } = this.assignment;
        const mount = { source: this.context.plugin ?? "", target: sandbox_sandbox/* INSIDE */.bj.skills };
        const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
        return (0,render/* render */.X)(skill, args, {
            skillFolder: (0,external_node_path_.join)((0,sandbox_sandbox/* seenAt */.dh)(sandbox, mount), "skills", skill.name),
            projectFolder: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, spec.folder),
            runId,
            run: (script) => (0,shell/* runScript */.j3)(launch, script, secrets, signal),
        });
    }
}


/***/ }),

/***/ 63546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FV: () => (/* binding */ DECORATION),
  d3: () => (/* binding */ START),
  kR: () => (/* binding */ hasWords),
  ui: () => (/* binding */ isUnfinished),
  nN: () => (/* binding */ lastVerdictIn),
  qN: () => (/* binding */ paragraphs),
  JN: () => (/* binding */ readAnswer),
  HD: () => (/* binding */ readable),
  If: () => (/* binding */ whyUnfinished)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/claude/verdict/reservations.ts
// "Outcome: done (partly)" does not mean done. A match only makes Offshoot ask the agent, so the list leans towards one.
const WORDS = [
    "part|partly|partial(?:ly)?|mostly|most of|largely|almost|nearly|half|halfway|only|ish",
    "but|except|excluding|apart from|aside from|other than|without|minus|however|(?:al)?though|unless|if|assuming",
    "not|cannot|\\w+n['’]t|unable|yet|still|for now|so far|as far as|maybe|probably|hopefully|i think",
    "remain\\w*|left|to ?do|wip|pending|outstanding|missing|skipped|blocked|stubbed|caveats?|needs?",
    "incomplete|unfinished|untested|unverified",
    // "Fixed the failing test" and "0 failed" are good news.
    "(?<!\\b(?:the|a|no|0) )(?:fail\\w*|broken)",
];
const RESERVATION = new RegExp(`\\b(?:${WORDS.join("|")})\\b`, "i");
/** A question mark, struck-out text, or an emoji that warns. */
const DOUBTFUL_SIGN = /\?|~~|[❌⚠🚧❓]/u;
const COUNT = /(\d+) ?(?:of|out of|\/) ?(\d+)/g;
/** Whether a line that says "done" also takes some of that back. */
function hasReservation(line) {
    if (RESERVATION.test(line) || DOUBTFUL_SIGN.test(line))
        return true;
    return [...line.matchAll(COUNT)].some(([, finished, all]) => Number(finished) < Number(all));
}

;// CONCATENATED MODULE: ./src/claude/verdict/outcome.ts


const LONGEST_REASON = 8000;
// Emphasis, quotes, brackets and emoji, around any of its parts.
const DECORATION = String.raw `(?:[*_\x60~"'“”‘’[\]<>]|[^\S\n]|\p{Extended_Pictographic}|\uFE0F)*`;
const HYPHEN = String.raw `[-_ \u2010-\u2013]?`;
const WORD = `done|already${HYPHEN}done|needs?${HYPHEN}input|incomplete`;
const LABEL = String.raw `(?:final )?outcome${DECORATION}(?:[:：=–—-]${DECORATION}\n{0,2}|\n{1,2})`;
const START = String.raw `(?:^[ \t]*(?:#+|[-+•]|\d+[.)])?|(?<=[.?!;,] )| [-–—] |\()`;
const LINE = new RegExp(String.raw `${START}${DECORATION}${LABEL}${DECORATION}(${WORD})(?![\p{L}\d-])${DECORATION}(.*)$`, "gimu");
const ANY_WORD = /^\W*O(utcome|UTCOME)\W*:.*$/;
const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;
function readAnswer(message) {
    const { text, prose } = readable(message);
    const verdict = lastVerdictIn(text, prose);
    if (!verdict)
        return { outcome: null, summary: message };
    const before = text.slice(0, verdict.start).replace(/\n[-*_]{3,}\s*$/, "");
    const after = text.slice(verdict.end);
    return { outcome: verdict.outcome, summary: paragraphs([before, verdict.remark, hasWords(after) ? after : ""]) };
}
/** `text` has lost the fences around a lone `Outcome:` line. `prose` is as long, with the other blocks of code blanked out. */
function readable(message) {
    const isAlone = (code) => code.trim().match(LINE)?.[0] === code.trim() || ANY_WORD.test(code.trim());
    const text = message
        .replace(/\r\n/g, "\n")
        .replace(CODE_BLOCK, (block, _, code) => (isAlone(code) ? code : block));
    return { text, prose: text.replace(CODE_BLOCK, (block) => "x".repeat(block.length)) };
}
/** The brief asks for it as the last line. Models also put it first, or above a question, so the last one anywhere counts. */
function lastVerdictIn(text, prose) {
    for (const { 0: line, 1: word = "", 2: rest = "", index } of [...prose.matchAll(LINE)].reverse()) {
        const end = index + line.length;
        const outcome = outcomeOf(word);
        // "Outcome: done is what the parser reads" is about the line, but "Outcome: incomplete because" is a verdict.
        const isVerdict = !/^[\p{L}\d|/]/u.test(rest) || (isUnfinished(outcome) && /\bO(utcome|UTCOME)\b/.test(line));
        const isQuoted = hasWords(text.slice(end)) && /^\s*>/.test(line);
        if (!isVerdict || isQuoted)
            continue;
        if (!isUnfinished(outcome) && hasReservation(line))
            continue;
        const remark = hasWords(rest) ? rest.replace(/^[\s.,;:!)–—*_`-]+/, "") : "";
        return { outcome, start: index, end, remark };
    }
    return null;
}
function hasWords(text) {
    return /[\p{L}\d]/u.test(text);
}
function paragraphs(parts) {
    return parts
        .map((part) => part.trim())
        .filter(Boolean)
        .join("\n\n");
}
function outcomeOf(word) {
    if (/^already/i.test(word))
        return "already-done";
    if (/^need/i.test(word))
        return "needs-input";
    return /^done/i.test(word) ? "done" : "incomplete";
}
function isUnfinished(outcome) {
    return outcome === "needs-input" || outcome === "incomplete";
}
/** The agent's word can only lower a result, so `done` gives nothing. */
function whyUnfinished({ outcome, summary }, howToAnswer) {
    if (!isUnfinished(outcome))
        return null;
    const lead = outcome === "needs-input" ? "The agent needs an answer" : "The agent could not finish";
    // A question usually comes last.
    const words = summary.length > LONGEST_REASON ? `…${(0,wording/* lastPart */.S_)(summary, LONGEST_REASON)}` : summary;
    return {
        code: outcome,
        message: `${words ? `${lead}: ${words}` : `${lead}, and did not say more.`}\n\n${howToAnswer}`,
    };
}


/***/ }),

/***/ 22517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ toolsDenied),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   _b: () => (/* binding */ mcpFailed)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79579);


/** Why a run of claude failed, or null. Neither its exit code nor its `subtype` can be trusted alone. */
function judge({ exitCode, envelope, stderr }, meter, schema) {
    const agentError = (message) => ({ code: "agent-error", message });
    if (!envelope && exitCode === 137)
        return agentError(`claude was killed, perhaps by the kernel for lack of memory, and gave no result. ${stderr}`.trim());
    if (!envelope)
        return agentError(`claude exited with ${exitCode} and gave no result. ${stderr}`.trim());
    if (envelope.api_error_status === 401)
        return _refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .BAD_KEY */ .mC;
    if (envelope.subtype === "error_max_turns")
        return meter.limitReason("max-turns");
    if (envelope.subtype === "error_max_budget_usd")
        return meter.exhausted ?? meter.limitReason("max-cost");
    const error = (envelope.is_error && envelope.result) || "";
    const spent = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .spentLimitIn */ .rl)(error);
    const refusal = spent ? (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .usageLimit */ .$Q)(spent) : (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .accountRefusalIn */ .h1)(error);
    if (refusal)
        return refusal;
    const noOutput = {
        code: "no-output",
        message: "The agent returned no output that fits `output-schema`. Check that the task can supply what it asks for.",
    };
    if (envelope.subtype === "error_max_structured_output_retries")
        return noOutput;
    if (envelope.is_error !== false || envelope.terminal_reason !== "completed") {
        const cause = envelope.errors?.join(" ") || (envelope.is_error && envelope.result) || envelope.terminal_reason;
        return agentError(`claude stopped before the end of the task: ${cause ?? "it gave no reason"}`);
    }
    if (exitCode !== 0)
        return agentError(`claude exited with ${exitCode} after its result. ${stderr}`.trim());
    if (!envelope.num_turns)
        return agentError("claude ended without calling the model.");
    return schema && !schema.fits(envelope.structured_output) ? noOutput : null;
}
/** claude calls a run a success even when it was allowed to do nothing. */
function toolsDenied(tools) {
    return {
        code: "tools-denied",
        message: `The agent got nothing done, and was denied ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(tools)}. Check \`permission-mode\`, and the refusals in the events.`,
    };
}
/** claude would go on without them, and the agent would make do. */
function mcpFailed(servers) {
    return {
        code: "mcp-failed",
        message: `These MCP servers did not start: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(servers)}. They run in the sandbox: check \`allow-read\`, \`allow-hosts\` and \`env\`.`,
    };
}


/***/ }),

/***/ 57771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ prepareAgents),
  R: () => (/* binding */ startInstalls)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/brief/memory.ts
var memory = __webpack_require__(75833);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var claude_settings = __webpack_require__(46390);
;// CONCATENATED MODULE: ./src/claude/agent.ts



/** The `claude` program, in the sandbox. */
const claude = {
    start({ settings, config, sandbox, spec, limitFlags, sessionId }) {
        const binary = { source: settings.program, target: `${sandbox_sandbox/* INSIDE */.bj.bin}/${(0,external_node_path_.basename)(settings.program)}` };
        const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, binary] });
        const args = [...(0,claude_settings/* claudeFlags */.uz)(settings, (0,sandbox_sandbox/* seenAt */.dh)(sandbox, spec.folder)), ...config.flags, ...limitFlags];
        if (sessionId)
            args.push(`--resume=${sessionId}`);
        const env = { ...(0,claude_settings/* claudeEnv */.SR)(settings, config.hasMemory), ...config.env };
        return launch({ file: (0,sandbox_sandbox/* seenAt */.dh)(sandbox, binary), args, env });
    },
};

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/claude/budget.ts

/** What all the agents of a run may spend together, and whether the model will still serve them. */
class Budget {
    limitUsd;
    limitWaitMs;
    closed = new AbortController();
    spentUsd = 0;
    /** When the usage limit was first found spent, since the last call that was served. */
    spentAt;
    /** `limitUsd` is 0 for no limit. */
    constructor(limitUsd, limitWaitMs) {
        this.limitUsd = limitUsd;
        this.limitWaitMs = limitWaitMs;
    }
    /** Aborts when the model's API has turned the key away, which it would then do for every agent. */
    get signal() {
        return this.closed.signal;
    }
    get leftUsd() {
        return this.limitUsd > 0 ? Number((this.limitUsd - this.spentUsd).toFixed(6)) : Number.POSITIVE_INFINITY;
    }
    /** Why no agent may call the model again, if that is so. */
    get exhausted() {
        if (this.signal.aborted)
            return this.signal.reason;
        if (this.leftUsd > 0)
            return null;
        const message = `The run reached its limit of ${(0,wording/* dollars */.E9)(this.limitUsd)}. Raise \`max-run-cost\`, or run again to continue.`;
        return { code: "max-run-cost", message };
    }
    spend(usd) {
        this.spentUsd += usd;
    }
    /** How long to wait for a spent usage limit. Null if it is not known to reset within `limit-wait`. */
    waitForReset(resetsAt) {
        if (resetsAt === null)
            return null;
        this.spentAt ??= performance.now();
        const leftMs = resetsAt - Date.now();
        // The reset may be late, or this machine's clock ahead.
        const waitMs = Math.max(1000, leftMs, Math.min(-leftMs, 60_000));
        return performance.now() - this.spentAt + waitMs <= this.limitWaitMs ? waitMs : null;
    }
    onServed() {
        this.spentAt = undefined;
    }
    close(reason) {
        this.closed.abort(reason);
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/brief/definitions.ts + 1 modules
var definitions = __webpack_require__(72617);
// EXTERNAL MODULE: ./src/brief/render.ts + 1 modules
var render = __webpack_require__(12236);
;// CONCATENATED MODULE: ./src/brief/plugin.ts




/**
 * Writes skills as a plugin, which is how claude takes them without the repository's settings. Their front matter is
 * written anew, so that none forks, runs a hook, changes the model or grants a tool.
 */
async function writePlugin(folder, skills, mayRunCommands) {
    const write = async (path, content, isExecutable = false) => {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, path), content, { mode: isExecutable ? 0o755 : 0o644 });
    };
    await write(".claude-plugin/plugin.json", JSON.stringify({ name: "project" }));
    for (const skill of skills) {
        const { name, description, argumentNames, isOffered } = skill;
        for (const [path, file] of skill.files)
            await write((0,external_node_path_.join)("skills", name, path), file.content, file.isExecutable);
        const fields = { description, arguments: argumentNames, "disable-model-invocation": !isOffered };
        // claude ends front matter at the first three hyphens, even inside a value.
        const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value).replace(/-{3,}/g, "-")}`);
        const text = ["---", ...lines, "---", (0,render/* withoutUnsafeCommands */.b)(skill, mayRunCommands)].join("\n");
        await write((0,external_node_path_.join)("skills", name, definitions/* SKILL_FILE */.LF), text);
    }
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/claude/context.ts


async function openAgents(parts, scratch) {
    const { skills } = parts.catalog.library;
    const temp = skills.length > 0 ? await (0,system_scratch/* tempFolder */.vg)(scratch) : null;
    if (temp)
        await writePlugin(temp.path, skills, parts.settings.permissionMode === "bypassPermissions");
    return { ...parts, plugin: temp?.path ?? null, [Symbol.asyncDispose]: async () => temp?.[Symbol.asyncDispose]() };
}

// EXTERNAL MODULE: ./src/claude/credentials.ts + 6 modules
var claude_credentials = __webpack_require__(4910);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 16 modules
var backends = __webpack_require__(67756);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
;// CONCATENATED MODULE: ./src/commands/prepare.ts
















/** A new runner has neither bubblewrap nor claude, so both are installed while the clone is deepened. Null elsewhere. */
function startInstalls(options, caller) {
    if (!caller.prepareSandbox)
        return null;
    const { isolates } = (0,backends/* backendFor */.M)(options);
    const credentials = (0,claude_credentials/* findCredentials */.g)(caller.host, isolates);
    const settings = credentials.then((found) => findSettings(options, found, caller));
    const ended = Promise.allSettled([settings, isolates && credentials.then(caller.prepareSandbox)]);
    return { credentials, settings, [Symbol.asyncDispose]: async () => void (await ended) };
}
function findSettings(options, credentials, { host, signal, show }) {
    const onInstall = (version) => (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(host.env), show)({ type: "notice", message: `Installing claude ${version}, once.` });
    return (0,claude_settings/* prepareSettings */.PN)(options, credentials, { host, signal, onInstall });
}
/** Checks the machine and finds claude, cheapest checks first. */
async function prepareAgents(options, caller, project, { maxUsd = 0, callsModel = true, installs, } = {}) {
    const { repo, folder, catalog } = project;
    const { host } = caller;
    const memoryStore = await memoryStoreOf(options, host, repo, folder);
    const credentials = callsModel
        ? await (installs?.credentials ?? (0,claude_credentials/* findCredentials */.g)(host, (0,backends/* backendFor */.M)(options).isolates))
        : claude_settings/* NO_MODEL */.i6;
    const runtime = await (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo);
    const settings = await (installs?.settings ?? findSettings(options, credentials, caller));
    await (0,system_scratch/* reapScratch */.LP)(runtime.scratch, process_tree/* killOrphansOf */.Lp);
    const budget = new Budget(maxUsd, options.limitWait);
    const agent = caller.services?.agent ?? claude;
    const agents = await openAgents({ agent, settings, catalog, memoryStore, budget }, runtime.scratch);
    return { runtime, agents, [Symbol.asyncDispose]: agents[Symbol.asyncDispose] };
}
/** Where a project's notes are kept, or null if memory is off. */
async function memoryStoreOf(options, host, repo, folder) {
    if (!options.memory)
        return null;
    const store = options.memoryDir
        ? await (0,files/* realPathOf */.dN)((0,files/* userPath */.rZ)(options.memoryDir, host))
        : (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, host, repo?.commonDir ?? folder), "memory");
    if (options.memoryDir && (0,files/* isWithin */.UO)(repo?.path ?? folder, store)) {
        throw new errors/* UsageError */.eb(`\`memory-dir\`: ${store} is in the repository, where notes could be committed. Choose a folder outside it.`);
    }
    await (0,memory/* requireKnownFormat */.Wg)(store);
    return store;
}


/***/ }),

/***/ 72257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ delivered),
/* harmony export */   c: () => (/* binding */ stopped)
/* harmony export */ });
function stopped(reason) {
    return { kind: "stopped", reason };
}
function delivered(facts, reason = null) {
    return { kind: "delivered", reason, facts };
}


/***/ }),

/***/ 72124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ attemptUntilChecked),
/* harmony export */   q: () => (/* binding */ reasonFor)
/* harmony export */ });
/* harmony import */ var _deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72257);

/** The one loop in which any command runs an agent: what the checks find goes back to it, until they pass. */
async function attemptUntilChecked(task, { mostAttempts, failures = [], checksFirst = false, beforeRetry, check }) {
    for (let isAfterAgent = !checksFirst || failures.length > 0;; isAfterAgent = true) {
        const [first] = failures;
        if (first?.stop)
            return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(first.stop);
        if (first && task.attempts >= mostAttempts)
            return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(reasonFor(first, failures));
        if (first)
            await beforeRetry?.(reasonFor(first, failures));
        const failure = isAfterAgent ? await task.attempt(failures, mostAttempts) : null;
        if (failure)
            return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(failure);
        const verdict = await check({ isAfterAgent, earlier: failures });
        if (verdict.kind !== "failed")
            return verdict;
        failures = verdict.failures;
    }
}
function reasonFor({ code }, all) {
    return { code, message: all.map(({ message }) => message).join("\n") };
}


/***/ }),

/***/ 22418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ instructionsIn),
  i: () => (/* binding */ instructionsOnDisk)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/contract/instruction-files.ts
var instruction_files = __webpack_require__(43128);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/text/front-matter.ts
var front_matter = __webpack_require__(86249);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
;// CONCATENATED MODULE: ./src/brief/instructions.ts
// claude reads a project's instructions only together with its settings and hooks, which must not load. It can be made
// to read the CLAUDE.md and plain rules of a few folders. All else that it would have read is gathered here.







const DEEPEST_IMPORT = 5;
/** `paths` lists at least the instruction files below `top`. No link is followed out of that folder. */
async function readInstructions(top, paths, projectFolder) {
    const names = projectFolder.split("/").filter(Boolean);
    const folders = ["", ...names.map((_, index) => `${names.slice(0, index + 1).join("/")}/`)];
    const files = [...new Set(paths)].flatMap((path) => {
        const file = (0,instruction_files/* instructionFileAt */.g1)(path);
        return file ? [{ ...file, path }] : [];
    });
    const withClaudeFile = new Set(files.filter(({ name }) => instruction_files/* CLAUDE_FILES */.Fb.includes(name)).map(({ folder }) => folder));
    const readsAgentsFiles = !folders.some((folder) => withClaudeFile.has(folder));
    const instructions = { folders, always: "", onDemand: [], missing: [] };
    for (const { path, folder, name } of files) {
        if (instruction_files/* AGENTS_FILES */.nq.includes(name) && (!readsAgentsFiles || withClaudeFile.has(folder)))
            continue;
        const source = await textAt(top, path);
        if (source === null)
            instructions.missing.push(path);
        if (!source)
            continue;
        const { patterns, body } = name.startsWith(instruction_files/* RULES_FOLDER */.F4) ? parseRule(source, path) : { patterns: [], body: source };
        const text = await withImports(top, path, body, { seen: new Set([path]), missing: instructions.missing });
        const base = folder.replace(/[\\*?[\]]/g, "\\$&");
        if (patterns.length > 0)
            instructions.onDemand.push({ patterns: patterns.map((each) => base + each), text });
        else if (!folders.includes(folder))
            instructions.onDemand.push({ patterns: [`${base}**`], text });
        else if (name === "CLAUDE.local.md" || instruction_files/* AGENTS_FILES */.nq.includes(name))
            instructions.always += text;
    }
    return instructions;
}
async function textAt(top, path) {
    try {
        const real = await (0,promises_.realpath)((0,external_node_path_.join)(top, path));
        const entry = await (0,promises_.stat)(real);
        const isReadable = (0,files/* isWithin */.UO)(top, real) && entry.isFile() && entry.size <= limits/* LIMITS */.b.ticket.bytes;
        return isReadable ? (0,text_file/* decodeText */.g7)(await (0,promises_.readFile)(real), path) : null;
    }
    catch {
        return null;
    }
}
/** A rule whose front matter cannot be read holds for its whole folder. */
function parseRule(source, path) {
    try {
        // People leave a glob unquoted, which YAML takes for an alias.
        const quoted = source.replace(/^(\s*(?:-|paths:) +)([*{].*?)\s*$/gm, (line, start, glob, at) => at < source.indexOf("\n---") ? start + JSON.stringify(glob) : line);
        const { field, body } = (0,front_matter/* readDocument */.u0)(quoted, path);
        const globs = (0,front_matter/* listOf */.c3)(field("paths"))
            .flatMap(withoutBraces)
            .flatMap((each) => each.split(/\s*,\s*/));
        return { body, patterns: [...new Set(globs)].filter(Boolean).map(fromFolder) };
    }
    catch {
        return { body: source, patterns: ["**"] };
    }
}
function withoutBraces(glob) {
    const [, before = "", choices, after = ""] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(glob) ?? [];
    return choices === undefined || glob.split("{").length > 5
        ? [glob]
        : choices.split(",").flatMap((each) => withoutBraces(before + each.trim() + after));
}
/** As in a .gitignore, a pattern with no slash before its end matches at any depth. */
function fromFolder(glob) {
    return /\/./.test(glob) ? glob.replace(/^\.?\//, "") : `**/${glob}`;
}
/** A file's text, and after it that of the files which it names as `@path`. */
async function withImports(top, path, text, found, depth = 1) {
    let all = `Contents of ${path}:\n\n${text.trim()}\n\n`;
    const prose = depth < DEEPEST_IMPORT ? text.replace(/^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm, "") : "";
    for (const [, written = ""] of prose.matchAll(/(?<!\S)@((?:\\ |[^\s#])+)/g)) {
        const name = written.replaceAll("\\ ", " ");
        const imported = /^[~/]/.test(name) ? name : external_node_path_.posix.join(external_node_path_.posix.dirname(path), name);
        if (found.seen.has(imported))
            continue;
        found.seen.add(imported);
        const inner = /^[~/]/.test(name) ? null : await textAt(top, imported);
        if (inner === null)
            found.missing.push(imported);
        else
            all += await withImports(top, imported, inner, found, depth + 1);
    }
    return all;
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/pipeline/agent/instructions.ts







const PATHSPECS = ["**/CLAUDE*.md", "**/AGENTS.md", "**/.claude/rules/**"].map((glob) => `:(glob)${glob}`);
/** The instructions in a checkout. `untracked` may hold more of them, as `setup` or the user made them. */
async function instructionsIn(repo, checkout, untracked, warn) {
    const options = { env: { GIT_LITERAL_PATHSPECS: "0" } };
    const tracked = await (0,repository/* gitIn */.uM)(repo, checkout).fields(["ls-files", "-z", "--", ...PATHSPECS], options);
    const instructions = await readInstructions(checkout.path, [...tracked, ...untracked.filter(isProjects)], repo.projectFolder);
    // Most words that start with @ name no file, and only the user's own machine can tell.
    const lost = [];
    for (const path of new Set(instructions.missing)) {
        const entry = await (0,files/* entryAt */._f)((0,files/* userPath */.rZ)(path, { cwd: repo.path, home: repo.host.home })).catch(() => null);
        if (entry && !entry.isDirectory())
            lost.push(path);
    }
    if (lost.length > 0)
        warn(`The agent does not get the instructions in ${(0,wording/* listed */.KE)(lost)}, which is not a text file of up to 1 MiB in its worktree. Put its text in a plain file of the checkout; an ignored one that is imported also needs .worktreeinclude and \`allow-read\`.`);
    return instructions;
}
/** The same for a folder as it is on disk, whatever git knows of it. */
async function instructionsOnDisk(top) {
    const paths = [];
    const enters = (folder) => isProjects(folder) && (0,identity/* orNull */.Xd)(() => (0,external_node_fs_.accessSync)((0,external_node_path_.join)(top, folder), external_node_fs_.constants.R_OK)) !== null;
    for await (const { path } of (0,files/* walk */.GG)(top, "", enters))
        paths.push(path);
    return readInstructions(top, paths, "");
}
/** Installed packages bring instructions for their own authors. */
function isProjects(path) {
    return !/(^|\/)(node_modules|site-packages|\.venv|\.claude\/worktrees)(\/|$)/.test(path);
}


/***/ }),

/***/ 90155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ parseTicketFile)
/* harmony export */ });
/* harmony import */ var _taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92349);
/* harmony import */ var _ticket_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16204);
/* harmony import */ var _toml_block_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79545);



/** Reads a file that is one ticket. `hasOwnId` is null for a format in which the question does not arise. */
async function parseTicketFile(text, file) {
    if ((0,_taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isTaskText */ .t9)(text))
        return { ...(0,_taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTaskText */ .G9)(text, file), hasOwnId: null };
    const lines = text.split("\n");
    const block = (0,_toml_block_js__WEBPACK_IMPORTED_MODULE_2__/* .tomlBlockOf */ .L)(lines);
    if (!block)
        return (0,_ticket_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTicket */ .sH)(text, file);
    return (0,_ticket_file_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketOf */ .We)((await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(6097)]).then(__webpack_require__.bind(__webpack_require__, 36097))).readTomlDocument(lines, block, file), file);
}


/***/ }),

/***/ 20417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ isAllTicked),
/* harmony export */   z: () => (/* binding */ isTasksFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

// People also put boxes in headings and tables. spec-kit's tags, such as [P], and a link called x are not boxes.
const BOX = /(?:^[\s>]*(?:[-*+]|\d+[.)]|#+)|\|)\s*\[(x(?!\]\()|[\s~/-]?)\]/gi;
function isTasksFile(path) {
    return /^tasks\.(md|markdown)$/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path));
}
/** Whether the text has boxes, and each is ticked. Kiro's `[-]` and `[~]`, for work that has begun, are not. */
function isAllTicked(markdown) {
    const signs = proseLines(markdown).flatMap((line) => [...line.matchAll(BOX)].map(([, sign]) => sign));
    return signs.length > 0 && signs.every((sign) => sign?.toLowerCase() === "x");
}
/** The lines outside code blocks and comments. One that never ends hides nothing, since it could hide open work. */
function proseLines(markdown) {
    const prose = [];
    let hidden = [];
    let end = null;
    for (const line of markdown.split("\n")) {
        const text = line.trim();
        if (end === null) {
            end =
                /^(`{3,}(?!.*`)|~{3,})/.exec(text)?.[0] ?? (text.startsWith("<!--") && !text.includes("-->") ? "-->" : null);
            if (end === null)
                prose.push(line);
        }
        else if (end === "-->" ? text.includes(end) : text.startsWith(end) && /^[`~]+$/.test(text)) {
            [end, hidden] = [null, []];
        }
        else
            hidden.push(line);
    }
    return prose.concat(hidden);
}


/***/ }),

/***/ 26669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf),
/* harmony export */   L: () => (/* binding */ editable)
/* harmony export */ });
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47797);

/** Null if the bytes are not text. */
function editable(bytes) {
    const encoding = (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(bytes);
    let whole;
    try {
        whole = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        return null;
    }
    const bom = whole.startsWith("\ufeff") ? "\ufeff" : "";
    return {
        text: whole.slice(bom.length),
        encode: (text) => {
            const encoded = Buffer.from(bom + text, encoding === "utf-8" ? "utf8" : "utf16le");
            return encoding === "utf-16be" ? encoded.swap16() : encoded;
        },
    };
}
/** The lines, with their endings and without. */
function linesOf(text) {
    const lines = text.split(/(?<=\n|\r(?!\n))/);
    const bare = lines.map((line) => line.replace(/[\r\n]+$/, ""));
    return { lines, bare, newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
}


/***/ }),

/***/ 16204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ LONGEST_TITLE),
/* harmony export */   Lx: () => (/* binding */ naturally),
/* harmony export */   P7: () => (/* binding */ firstHeading),
/* harmony export */   We: () => (/* binding */ ticketOf),
/* harmony export */   bV: () => (/* binding */ isListedMarkdown),
/* harmony export */   ds: () => (/* binding */ idLineIn),
/* harmony export */   fV: () => (/* binding */ idFromFileName),
/* harmony export */   l4: () => (/* binding */ requireId),
/* harmony export */   sH: () => (/* binding */ parseTicket)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26685);
/* harmony import */ var _contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86249);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31042);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20417);
/* harmony import */ var _toml_block_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79545);









const LONGEST_TITLE = 200;
const LONGEST_ID = 200;
/** "T-2" before "T-10". */
const naturally = new Intl.Collator("en", { numeric: true }).compare;
/** Whether a file of a folder may be a ticket. */
function isListedMarkdown(name) {
    return /\.(md|markdown)$/i.test(name) && !/^(\.|readme\.)/i.test(name);
}
function idFromFileName(file) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file).replace(/\.(md|markdown|txt)$/i, ""));
}
/** Reads a Markdown ticket. Throws a `UsageError` with the file, the line and the cause. */
function parseTicket(text, file) {
    return ticketOf((0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .readDocument */ .u0)(text, file), file);
}
function ticketOf({ fields, field, body }, file) {
    const reference = (key) => {
        const name = (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(field(key));
        return name ? { name, origin: field(key)?.origin ?? file } : undefined;
    };
    const givenTitle = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(field("title")) ?? "");
    if (!body && !givenTitle)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${file}:1: the ticket is empty. Write the task in it.`);
    const ownId = (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(field("id"));
    const dependencies = dependencyFields(fields).filter((each) => (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(each).length > 0);
    const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
    const id = requireId(ownId || idFromFileName(file), origins.id);
    const protect = protectionIn(field("protect"));
    const proof = field("test-proof");
    const level = (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(proof);
    const status = (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(field("status")) ?? "";
    const isTicked = !status && (0,_checklist_js__WEBPACK_IMPORTED_MODULE_6__/* .isTasksFile */ .z)(file) && (0,_checklist_js__WEBPACK_IMPORTED_MODULE_6__/* .isAllTicked */ .u)(body);
    return {
        ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .blankTicket */ .x2)(id, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipped */ .cz)(givenTitle || firstHeading(body) || id, LONGEST_TITLE), file),
        body,
        origins,
        hasOwnId: Boolean(ownId),
        status,
        skip: isTicked ? { code: "done", message: `Every box in ${file} is ticked.` } : undefined,
        dependsOn: [...new Set(dependencies.flatMap(_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3).flatMap(splitIds))],
        scope: globsIn(field("scope")),
        protect: protect.patterns,
        warnings: protect.warnings,
        verify: (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(field("verify")),
        testProof: level ? (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .GW.testProof, level, `${proof?.origin}: test_proof`) : undefined,
        model: (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(field("model")),
        skill: reference("skill"),
        agent: reference("agent"),
    };
}
function globsIn(field) {
    return (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(field).map((pattern) => (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_2__/* .glob */ .TI, pattern, `${field?.origin}: ${field?.key}`));
}
/** Whoever writes a ticket may protect more, but not less, than whoever runs it. */
function protectionIn(field) {
    if (!field)
        return { patterns: undefined, warnings: [] };
    const all = globsIn(field);
    const lifts = all.filter((pattern) => pattern.startsWith("!"));
    const warning = `${field.origin}: a ticket's \`protect\` can lift nothing, so it goes without ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(lifts)}. Give that to the run's \`protect\`.`;
    return { patterns: all.filter((pattern) => !lifts.includes(pattern)), warnings: lifts.length > 0 ? [warning] : [] };
}
function requireId(id, origin) {
    if (id && id.length <= LONGEST_ID && !/[\p{Cc}\u2028\u2029]/u.test(id))
        return id.trim();
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${origin}: an id must be one line of 1 to ${LONGEST_ID} characters.`);
}
function firstHeading(markdown) {
    // A comment in a code block looks like a heading.
    const prose = markdown.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
    const heading = /^ {0,3}#{1,6}[ \t]+(\S.*)|^(\S.*)\n=+$/m.exec(prose);
    return heading ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(heading[1] ?? heading[2] ?? "").replace(/ #+$/, "") : undefined;
}
/** The id in front matter that cannot be read as a whole. */
function idLineIn(text) {
    const lines = text.split("\n");
    const block = (0,_toml_block_js__WEBPACK_IMPORTED_MODULE_8__/* .tomlBlockOf */ .L)(lines) ?? (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_3__/* .frontMatterOf */ .EZ)(lines);
    const inner = block ? lines.slice(block.opening + 1, block.closing < 0 ? undefined : block.closing) : [];
    return /^id[ \t]*[:=][ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu.exec(inner.join("\n"))?.[1];
}
function dependencyFields(fields) {
    const isDependency = (key) => /^(relations\.)?(depends[-_ ]?on|dependencies|blocked[-_ ]?by)$/i.test(key);
    return fields.flatMap((field) => {
        if (field.key !== "relations")
            return isDependency(field.key) ? [field] : [];
        const relations = Object.entries(field.value && typeof field.value === "object" ? field.value : {});
        return relations.filter(([key]) => isDependency(key)).map(([key, value]) => ({ ...field, key, value }));
    });
}
/** "T-1, T-2" is two ids, while "waiting for legal, then design" is one piece of free text. */
function splitIds(item) {
    const parts = item.split(/[,;]/).map((part) => part.trim());
    return (parts.every((part) => /^\S*$/.test(part)) ? parts : [item]).filter((id) => !/^(|~|-|null|none)$/i.test(id));
}


/***/ }),

/***/ 79545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ tomlBlockOf)
/* harmony export */ });
/** Apart from toml.ts, so that the parser is loaded only for a file that needs it. */
function tomlBlockOf(lines) {
    const opening = lines.findIndex((line) => line.trim() !== "");
    const first = lines[opening]?.trim() ?? "";
    if (!/^(\+\+\+|---( ?toml)?)$/.test(first))
        return null;
    const fence = first.slice(0, 3);
    const closing = lines.findIndex((line, index) => index > opening && line.trimEnd() === fence);
    if (first !== "---")
        return { opening, closing, fence };
    // Between plain dashes it is YAML or text, unless it starts as only TOML does.
    const content = lines.slice(opening + 1, Math.max(closing, 0)).find((line) => !/^\s*(#|$)/.test(line));
    return /^\s*[\w-]+\s*=\s*(["'[]|\d+\s*$)/.test(content ?? "") ? { opening, closing, fence } : null;
}


/***/ }),

/***/ 28790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Xe: () => (/* binding */ readSharedText),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
/* harmony export */   ub: () => (/* binding */ folderName),
/* harmony export */   vJ: () => (/* binding */ ticketsOfFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7220);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47797);






async function kindOf(path, cwd) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)).catch(() => null);
    return found?.isFile() ? "file" : found?.isDirectory() ? "folder" : null;
}
/** The text of a file of many tickets. `named` is what the user gave: the file itself, or a folder above it. */
async function readSharedText(source, named, cwd) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    // A cloned repository's link must not send a file of this machine to the model.
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, named)), file))
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source}:1: this file is a link out of ${named}. Put it in the folder, or name it directly.`);
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sharedFile.bytes)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source} is over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sharedFile.name}. Move finished tickets out of it.`);
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((cause) => {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(cause)}`, { cause });
    });
    return (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes, source);
}
/** The tickets that `read` finds in a file, or one bad ticket if the file as a whole cannot be read. */
async function ticketsOfFile(source, cwd, read) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    try {
        return (await read()).map((ticket) => ({ ...ticket, file }));
    }
    catch (error) {
        if (!(error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb))
            throw error;
        return [{ id: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(source), source, file, problem: error.message }];
    }
}
/** A file that is reached twice counts once. Two entries of one list with the same id both stay, to be refused. */
function withoutRepeats(lists) {
    const seen = new Set();
    const keyOf = ({ file, id }) => `${file}\0${id}`;
    return lists.flatMap((list) => {
        const unseen = list.filter((ticket) => !seen.has(keyOf(ticket)));
        for (const ticket of unseen)
            seen.add(keyOf(ticket));
        return unseen;
    });
}
/** The name of the folder that is this many levels above a path. */
function folderName(path, cwd, levels) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    for (let level = 0; level < levels; level += 1)
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder);
}


/***/ }),

/***/ 24694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $6: () => (/* binding */ readPrompt),
  oC: () => (/* binding */ readTickets),
  Oi: () => (/* binding */ skillNameOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/shared-file/read.ts
var shared_file_read = __webpack_require__(28790);
;// CONCATENATED MODULE: ./src/tickets/beads/tracker.ts



/** Some versions of beads used the second. */
const FILE_NAMES = ["issues.jsonl", "beads.jsonl"];
/** The file of issues that beads exports, or the `.beads` folder. */
function beadsTracker({ cwd }) {
    return {
        owns: async (name) => {
            const kind = await (0,shared_file_read/* kindOf */.I)(name, cwd);
            if (kind === "folder")
                return (0,shared_file_read/* folderName */.ub)(name, cwd, 0) === ".beads";
            return kind === "file" && /\.jsonl$/i.test(name) && isBeadsFile(name, cwd);
        },
        read: async (names) => {
            const lists = [];
            for (const name of names) {
                const source = await fileOf(name, cwd);
                const { beadsFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
                const read = async () => beadsFormat.tickets(await (0,shared_file_read/* readSharedText */.Xe)(source, name, cwd), source);
                lists.push(await (0,shared_file_read/* ticketsOfFile */.vJ)(source, cwd, read));
            }
            return (0,shared_file_read/* withoutRepeats */.jP)(lists);
        },
    };
}
async function fileOf(name, cwd) {
    for (const path of [name, ...FILE_NAMES.map((each) => (0,external_node_path_.join)(name, each))])
        if ((await (0,shared_file_read/* kindOf */.I)(path, cwd)) === "file")
            return path;
    throw new errors/* UsageError */.eb(`${name} has no issues.jsonl, and Offshoot does not read beads' database. Run \`bd export -o ${(0,external_node_path_.join)(name, "issues.jsonl")}\`.`);
}
async function isBeadsFile(source, cwd) {
    const hasItsName = FILE_NAMES.includes((0,external_node_path_.basename)(source));
    if (hasItsName && (0,shared_file_read/* folderName */.ub)(source, cwd, 1) === ".beads")
        return true;
    const { looksLikeBeads } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
    try {
        return looksLikeBeads(await (0,shared_file_read/* readSharedText */.Xe)(source, source, cwd), source, hasItsName);
    }
    catch (error) {
        // A broken issues.jsonl must be reported, and not handed to an agent as a task.
        if (error instanceof errors/* UsageError */.eb)
            return hasItsName;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/tickets/taskmaster/names.ts
var taskmaster_names = __webpack_require__(88725);
// EXTERNAL MODULE: ./src/tickets/taskmaster/text-file.ts
var taskmaster_text_file = __webpack_require__(92349);
// EXTERNAL MODULE: ./src/tickets/files/any-format.ts
var any_format = __webpack_require__(90155);
// EXTERNAL MODULE: ./src/tickets/files/checklist.ts
var checklist = __webpack_require__(20417);
;// CONCATENATED MODULE: ./src/tickets/files/foreign.ts




const DATA_FILE = /\.(jsonc?|json5|jsonl|ndjson|csv|tsv|ya?ml|toml|xml|opml|org|taskpaper|ics)$|^(todo|done)\.txt$/i;
const DATA_TEXT = /^\s*(\[\s*)?\{\s*"|^\s*<\?xml\s|^BEGIN:VCALENDAR/;
/** Warns if a file that the user named is probably not the one open ticket that it is read as. */
async function warnOfMisreading(text, ticket, { cwd, warn }) {
    const { source, status, skip, body } = ticket;
    const tasksJson = (0,external_node_path_.join)((0,external_node_path_.dirname)(source), "tasks.json");
    if ((0,taskmaster_text_file/* isTaskText */.t9)(text)) {
        if (await (0,shared_file_read/* kindOf */.I)(tasksJson, cwd))
            warn(`${source} is Taskmaster's copy of a task, and may be out of date. Name ${tasksJson}, with \`only\`.`);
    }
    else if (DATA_FILE.test((0,external_node_path_.basename)(source)) || DATA_TEXT.test(text)) {
        warn(`${source} looks like the data of a tracker that Offshoot does not read. All of it is taken as one ticket, whatever statuses it holds. Write each task as a Markdown file.`);
    }
    else if (!status && !skip && (0,checklist/* isAllTicked */.u)(body)) {
        warn(`${source} has every box ticked, but no status. If it is finished, give it \`status: done\`.`);
    }
}

// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts
var ticket_file = __webpack_require__(16204);
;// CONCATENATED MODULE: ./src/tickets/files/spec-folder.ts
// A folder of spec-kit's or Kiro's: tasks.md is the ticket, and the documents beside it are its context.








const MAIN_DOCUMENT = /^(spec|plan|requirements|design|bugfix)\.md$/i;
const OTHER_DOCUMENT = /^(research|data-model|quickstart)\.md$/i;
const DOCUMENT_FOLDERS = ["contracts", "checklists"];
const isDocument = (name) => MAIN_DOCUMENT.test(name) || OTHER_DOCUMENT.test(name);
async function specFolderAt(folder, cwd) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter(ticket_file/* isListedMarkdown */.bV);
    const tasks = names.find(checklist/* isTasksFile */.z);
    if (!names.some((name) => MAIN_DOCUMENT.test(name)))
        return null;
    // A folder of ordinary tickets may have a tasks.md and a design.md as well.
    for (const name of names.filter((each) => each !== tasks)) {
        if (!tasks && !isDocument(name))
            return null;
        if (tasks && isDocument(name))
            continue;
        if ((0,ticket_file/* idLineIn */.ds)(await (0,text_file/* readTextFile */.Gu)((0,external_node_path_.join)(folder, name), cwd).catch(() => "")))
            return null;
    }
    if (tasks)
        return { folder, tasks: (0,external_node_path_.join)(folder, tasks) };
    return names.length > 1 || (0,shared_file_read/* folderName */.ub)(folder, cwd, 1) === "specs" ? { folder, tasks: null } : null;
}
/** The spec folders in a folder such as `specs`. One whose only document is tasks.md counts there too. */
async function specFoldersIn(parent, cwd) {
    const found = [];
    const real = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, parent));
    for (const name of (await (0,system_files/* namesIn */.wX)(real)).filter((each) => !each.startsWith(".")).sort(ticket_file/* naturally */.Lx)) {
        const folder = (0,external_node_path_.join)(parent, name);
        // A link could lead to any folder of this machine.
        if (!(await (0,system_files/* entryAt */._f)((0,external_node_path_.join)(real, name)))?.isDirectory())
            continue;
        const tasks = (0,external_node_path_.basename)(real) === "specs" && (await (0,system_files/* namesIn */.wX)((0,external_node_path_.join)(real, name))).find(checklist/* isTasksFile */.z);
        const spec = (await specFolderAt(folder, cwd)) ?? (tasks && { folder, tasks: (0,external_node_path_.join)(folder, tasks) });
        if (spec)
            found.push(spec);
    }
    return found;
}
/**
 * A spec's tasks.md with its context. Reached through a folder it has the folder's name as its id, since a run may have
 * many. Named as a file, it has the file's name like any other. `hasOwnId` overrides both.
 */
async function asSpec(ticket, hasOwnId, isNamed, cwd) {
    const name = (0,wording/* oneLine */.TN)((0,shared_file_read/* folderName */.ub)(ticket.source, cwd, 1));
    const [id, otherId] = hasOwnId ? [ticket.id] : isNamed ? [ticket.id, name] : [name, ticket.id];
    if ("problem" in ticket)
        return { ...ticket, id };
    const folder = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, (0,external_node_path_.dirname)(ticket.source)));
    const names = (await (0,system_files/* namesIn */.wX)(folder)).sort(ticket_file/* naturally */.Lx);
    // A tasks.md that was named may lie among files that have nothing to do with it.
    const isContext = isNamed ? isDocument : (each) => (0,ticket_file/* isListedMarkdown */.bV)(each) && !(0,checklist/* isTasksFile */.z)(each);
    const contextFiles = names.filter(isContext).map((each) => (0,external_node_path_.join)(folder, each));
    for (const inner of names.filter((each) => DOCUMENT_FOLDERS.includes(each)).map((each) => (0,external_node_path_.join)(folder, each))) {
        if (!(await (0,system_files/* entryAt */._f)(inner))?.isDirectory())
            continue;
        const paths = [];
        for await (const { path, entry } of (0,system_files/* walk */.GG)(inner))
            if (!entry.isDirectory() && !/(^|\/)\./.test(path))
                paths.push((0,external_node_path_.join)(inner, path));
        contextFiles.push(...paths.sort(ticket_file/* naturally */.Lx));
    }
    return { ...ticket, id, otherId, contextFiles };
}

;// CONCATENATED MODULE: ./src/tickets/files/folder.ts















const OPEN_AT_ONCE = 32;
/** The top folders of tools that keep their tickets one level down. */
const INNER_FOLDERS = new Map([
    [".taskmaster", "tasks"],
    [".kiro", "specs"],
]);
/** Files that are one ticket each, and folders of them. */
function fileTracker(inputs) {
    return { owns: () => true, read: (paths) => readTicketPaths(paths, inputs) };
}
/** The tickets in these files and folders, in order. A file that is reached twice counts once. */
async function readTicketPaths(paths, inputs) {
    const byFile = new Map();
    for (const path of paths) {
        const found = await (0,system_files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.resolve)(inputs.cwd, path)));
        if (!found)
            throw new errors/* UsageError */.eb(`The ticket ${path} does not exist. Check the path, or give text with --prompt.`);
        const remaining = limits/* LIMITS */.b.tickets.count - byFile.size;
        const tickets = found.isDirectory() ? await readTracker(path, inputs, remaining) : [await readNamed(path, inputs)];
        for (const ticket of tickets) {
            const key = ticket.file ?? ticket.source;
            if (!found.isDirectory() || !byFile.has(key))
                byFile.set(key, ticket);
        }
    }
    return [...byFile.values()];
}
async function readNamed(path, inputs) {
    const { ticket, hasOwnId, text } = await readOne(path, inputs.cwd, true);
    if (text !== null && !("problem" in ticket))
        await warnOfMisreading(text, ticket, inputs);
    const isSpec = (0,checklist/* isTasksFile */.z)(path) && (await isSpecFolder((0,external_node_path_.dirname)(path), inputs.cwd));
    return isSpec ? asSpec(ticket, hasOwnId === true, true, inputs.cwd) : ticket;
}
async function isSpecFolder(folder, cwd) {
    return (0,shared_file_read/* folderName */.ub)(folder, cwd, 1) === "specs" || (await specFolderAt(folder, cwd)) !== null;
}
/** Finds out which tool's folder this is. */
async function readTracker(folder, inputs, remaining) {
    const { cwd, warn } = inputs;
    const names = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
    const inner = INNER_FOLDERS.get((0,shared_file_read/* folderName */.ub)(folder, cwd, 0));
    if (inner && (await (0,system_files/* entryAt */._f)((0,external_node_path_.resolve)(cwd, folder, inner)))?.isDirectory())
        return readTracker((0,external_node_path_.join)(folder, inner), inputs, remaining);
    // The top folder of a Backlog.md tracker has its tickets in two folders below it.
    if (names.includes("tasks") && names.some((name) => /^config\.ya?ml$/.test(name))) {
        const open = await readFolder((0,external_node_path_.join)(folder, "tasks"), inputs, remaining);
        return [...open, ...(await readFolder((0,external_node_path_.join)(folder, "completed"), inputs, remaining - open.length))];
    }
    const spec = await specFolderAt(folder, cwd);
    if (spec)
        return readSpecs([spec], inputs);
    const tickets = await readFolder(folder, inputs, remaining);
    for (const name of names.filter((each) => /^(tasks\.json|issues\.jsonl)$/.test(each)))
        warn(`${(0,external_node_path_.join)(folder, name)} is not read as part of its folder. If it holds tickets, name it too.`);
    const specs = tickets.length === 0 || (0,shared_file_read/* folderName */.ub)(folder, cwd, 0) === "specs" ? await specFoldersIn(folder, cwd) : [];
    if (tickets.length === 0)
        return readSpecs(specs, inputs);
    if (specs.length > 0)
        warn(`${folder} has tickets of its own, so its specs are not read. Name them: ${(0,wording/* listed */.KE)(specs.map((each) => each.folder))}.`);
    return tickets;
}
async function readSpecs(specs, { cwd, warn }) {
    const tickets = [];
    for (const { folder, tasks } of specs) {
        if (!tasks)
            warn(`${folder} is a spec with no tasks.md, so it has no ticket. Write one, or name the file to work on.`);
        for (const { ticket, hasOwnId } of tasks ? await readListed(tasks, cwd) : [])
            tickets.push(await asSpec(ticket, hasOwnId === true, false, cwd));
    }
    return tickets;
}
async function readFolder(folder, { cwd, warn }, remaining) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter((name) => (0,ticket_file/* isListedMarkdown */.bV)(name) || taskmaster_names/* TASK_FILE */.hP.test(name));
    if (names.length > remaining) {
        throw new errors/* UsageError */.eb(`${folder} takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Split it into several runs.`);
    }
    const files = names.sort(ticket_file/* naturally */.Lx).map((name) => (0,external_node_path_.join)(folder, name));
    const found = [];
    for (let start = 0; start < files.length; start += OPEN_AT_ONCE) {
        const some = await Promise.all(files.slice(start, start + OPEN_AT_ONCE).map((file) => readListed(file, cwd)));
        found.push(...some.flat());
    }
    // Where tickets carry ids, a file without one is a note.
    const carriesIds = found.some(({ hasOwnId }) => hasOwnId);
    const isNote = ({ hasOwnId }) => hasOwnId === false && carriesIds;
    for (const { ticket } of found.filter(isNote)) {
        if ("status" in ticket && ticket.status)
            warn(`${ticket.source} has a status but no id, so it is treated as a note, not a ticket.`);
    }
    return found.filter((each) => !isNote(each)).map(({ ticket }) => ticket);
}
async function readListed(file, cwd) {
    const real = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file)).catch(() => null);
    if (real && !(await (0,promises_.stat)(real)).isFile())
        return [];
    // A cloned repository's link must not send a file of this machine to the model.
    if (real && !(0,system_files/* isWithin */.UO)(await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file, "..")), real)) {
        const problem = `${file}:1: this file is a link out of its folder. Put the ticket in the folder, or name it directly.`;
        return [{ ticket: { id: (0,ticket_file/* idFromFileName */.fV)(file), source: file, problem }, hasOwnId: null }];
    }
    const { ticket, hasOwnId, text } = await readOne(file, cwd, false);
    // A .txt counts only if Taskmaster wrote it.
    return /\.txt$/i.test(file) && text !== null && !(0,taskmaster_text_file/* isTaskText */.t9)(text) ? [] : [{ ticket, hasOwnId }];
}
async function readOne(source, cwd, isNamed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, source)).catch(() => undefined);
    let text = null;
    try {
        text = await (0,text_file/* readTextFile */.Gu)(source, cwd);
        const { hasOwnId, ...ticket } = await (0,any_format/* parseTicketFile */.e)(text, source);
        return { ticket: { ...ticket, file, isNamed }, hasOwnId, text };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        // Its dependents should name the real cause, so the id is worth finding even in broken front matter.
        const id = text === null ? undefined : (0,ticket_file/* idLineIn */.ds)(text);
        const ticket = { id: id ?? (0,ticket_file/* idFromFileName */.fV)(source), source, file, problem: error.message };
        return { ticket, hasOwnId: text === null ? null : id !== undefined, text };
    }
}

;// CONCATENATED MODULE: ./src/tickets/github/tracker.ts
/** Issues and pull requests, by `#12` or URL, and the open issues that have all of the labels. */
function githubTracker(reader, labels) {
    return {
        owns: (name) => /^(#\d+$|https?:\/\/)/.test(name),
        // Most runs have no use for the code that reads from GitHub.
        read: async (names) => names.length + labels.length > 0
            ? (await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(9648), __webpack_require__.e(4282), __webpack_require__.e(9991)]).then(__webpack_require__.bind(__webpack_require__, 23737))).selectedTickets(await reader(), names, labels)
            : [],
    };
}

;// CONCATENATED MODULE: ./src/tickets/taskmaster/tracker.ts





/** Taskmaster's tasks.json, or a folder of Taskmaster's that holds one. `#TAG` after either picks a tag. */
function taskmasterTracker(inputs) {
    const { cwd } = inputs;
    const readOne = async (name) => {
        const found = await locate(name, cwd);
        if (!found)
            throw new errors/* UsageError */.eb(`The ticket ${name} does not exist. Check the path.`);
        const { source, named, tag } = found;
        const { readTag } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(2292)]).then(__webpack_require__.bind(__webpack_require__, 92292));
        return (0,shared_file_read/* ticketsOfFile */.vJ)(source, cwd, async () => readTag(await (0,shared_file_read/* readSharedText */.Xe)(source, named, cwd), source, tag, inputs));
    };
    return {
        owns: async (name) => {
            const found = await locate(name, cwd);
            return found !== null && isTaskmasters(found, cwd);
        },
        read: async (names) => {
            const lists = [];
            for (const name of names)
                lists.push(await readOne(name));
            return (0,shared_file_read/* withoutRepeats */.jP)(lists);
        },
    };
}
async function locate(name, cwd) {
    const [, named = name, tag = null] = (await (0,shared_file_read/* kindOf */.I)(name, cwd)) ? [] : (/^(.+)#([^#/]+)$/.exec(name) ?? []);
    const kind = await (0,shared_file_read/* kindOf */.I)(named, cwd);
    if (kind !== "folder")
        return kind && /\.json$/i.test(named) ? { source: named, named, tag } : null;
    const isTop = (0,shared_file_read/* folderName */.ub)(named, cwd, 0) === ".taskmaster";
    const source = (0,external_node_path_.join)(named, isTop ? "tasks" : "", "tasks.json");
    if ((await (0,shared_file_read/* kindOf */.I)(source, cwd)) !== "file")
        return null;
    if ((0,shared_file_read/* folderName */.ub)(source, cwd, 2) === ".taskmaster")
        return { source, named, tag };
    const hasOtherTickets = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, named))).some((each) => (0,ticket_file/* isListedMarkdown */.bV)(each) && !/^task_\d/i.test(each));
    return hasOtherTickets ? null : { source, named, tag };
}
async function isTaskmasters({ source, named }, cwd) {
    const hasItsName = (0,external_node_path_.basename)(source) === "tasks.json";
    if (hasItsName && (0,shared_file_read/* folderName */.ub)(source, cwd, 2) === ".taskmaster")
        return true;
    const { looksLikeTaskmaster, tagsIn } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 48581));
    try {
        return looksLikeTaskmaster(tagsIn(await (0,shared_file_read/* readSharedText */.Xe)(source, named, cwd), source));
    }
    catch (error) {
        // A broken tasks.json must be reported, and not handed to an agent as a task.
        if (error instanceof errors/* UsageError */.eb)
            return hasItsName;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/tickets/tracker.ts


/** Each name goes to the last tracker that owns it. The tickets come in the order of the trackers. */
async function readFrom(trackers, names) {
    const owners = [];
    for (const name of names)
        owners.push(await ownerOf(trackers, name));
    const lists = [];
    for (const tracker of trackers)
        lists.push(await tracker.read(names.filter((_, index) => owners[index] === tracker)));
    const tickets = lists.flat();
    if (tickets.length <= limits/* LIMITS */.b.tickets.count)
        return tickets;
    throw new errors/* UsageError */.eb(`The run is over the limit of ${limits/* LIMITS */.b.tickets.name}. Split it into several runs.`);
}
async function ownerOf(trackers, name) {
    for (const tracker of trackers.toReversed())
        if (await tracker.owns(name))
            return tracker;
    return null;
}

;// CONCATENATED MODULE: ./src/tickets/sources.ts















/** The text of `prompt` or `prompt-file`. */
async function readPrompt({ prompt, promptFile }, { cwd, stdin }) {
    if (promptFile === undefined) {
        if (prompt === undefined)
            throw new errors/* UsageError */.eb("There is no task. Give --prompt or --prompt-file.");
        if (Buffer.byteLength(prompt) <= limits/* LIMITS */.b.ticket.bytes)
            return prompt;
        throw new errors/* UsageError */.eb(`The prompt is over the limit of ${limits/* LIMITS */.b.ticket.name}. Move the bulk to a file that it names.`);
    }
    const text = await (promptFile === "-" && stdin
        ? (0,text_file/* readText */.yR)((0,external_node_stream_.addAbortSignal)(shutdown/* shutdown */.n_, stdin), "standard input")
        : (0,text_file/* readTextFile */.Gu)(promptFile, cwd));
    if (text.trim())
        return text;
    throw new errors/* UsageError */.eb(`${promptFile === "-" ? "Standard input" : promptFile} is empty. Write the task in it.`);
}
async function readTickets(options, inputs, github) {
    const { trigger, pull } = github;
    const fromGitHub = () => Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(9648), __webpack_require__.e(4282), __webpack_require__.e(9991)]).then(__webpack_require__.bind(__webpack_require__, 23737));
    if (trigger)
        return [await (await fromGitHub()).triggeredTicket(await github.reader(), trigger)];
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (options.tickets.length === 0 && options.label.length === 0) {
        if (!hasPrompt && !options.skill) {
            throw new errors/* UsageError */.eb("There is no task. Give a ticket file or folder, an issue ('#12', in quotes), --label, --skill, --prompt or --prompt-file.");
        }
        const prompt = hasPrompt ? promptTicket(await readPrompt(options, inputs), options.id) : skillTicket(options);
        return [pull === undefined ? prompt : await (await fromGitHub()).aboutPull(await github.reader(), prompt, pull)];
    }
    const files = { cwd: inputs.cwd, warn: inputs.warn ?? (() => { }) };
    return readFrom([fileTracker(files), taskmasterTracker(files), beadsTracker(files), githubTracker(github.reader, options.label)], options.tickets);
}
function promptTicket(prompt, givenId) {
    const body = prompt.trim();
    const firstLine = body.split("\n", 1)[0] ?? "";
    const id = givenId === undefined ? `prompt-${(0,external_node_crypto_.randomBytes)(4).toString("hex")}` : (0,ticket_file/* requireId */.l4)(givenId, "id");
    const title = (0,wording/* clipped */.cz)((0,ticket_file/* firstHeading */.P7)(firstLine) ?? (0,wording/* oneLine */.TN)(firstLine), 72);
    return { ...(0,ticket/* blankTicket */.x2)(id, title), body, hasLastingId: givenId !== undefined };
}
function skillNameOf(nameOrPath) {
    return (0,external_node_path_.basename)(nameOrPath.replace(/[\\/]SKILL\.md$/, ""));
}
function skillTicket({ skill = "", args = "", id }) {
    const name = skillNameOf(skill);
    const ticket = promptTicket(`${name} ${(0,wording/* oneLine */.TN)(args)}`, id);
    const ownId = ticket.hasLastingId ? ticket.id : ticket.id.replace("prompt", () => name);
    return { ...ticket, id: ownId, source: "skill", body: "", isSkillAlone: true };
}


/***/ }),

/***/ 40827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   B1: () => (/* binding */ isDoneStatus),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   em: () => (/* binding */ statusIn),
/* harmony export */   ru: () => (/* binding */ CannotMark)
/* harmony export */ });
/* unused harmony export isReadyStatus */
const READY = ["", "todo", "to do", "open", "ready", "new"];
const DONE = ["done", "closed", "completed", "resolved"];
const statusKey = (status) => status.toLowerCase().replace(/[\s_-]+/g, " ");
function isDoneStatus(status) {
    return DONE.includes(statusKey(status));
}
function isReadyStatus(status, more = []) {
    return [...READY, ...more.map(statusKey)].includes(statusKey(status));
}
function isDone({ status, skip }) {
    return isDoneStatus(status) || skip?.code === "done";
}
/** What the ticket's own file or issue says of whether it is to run. `more` are further statuses that count as ready. */
function statusOf(ticket, more) {
    const { status, skip, source, isNamed, sharedFile } = ticket;
    if (isDone(ticket))
        return {
            kind: "done",
            reason: { code: "done", message: skip?.message ?? `Its status in ${source} is ${status}.` },
        };
    if (skip)
        return { kind: "held", reason: skip };
    if (isNamed || isReadyStatus(status, more))
        return { kind: "ready" };
    const cure = sharedFile ? "add that to `status`" : "add that to `status`, or name its file";
    const message = `Its status is ${status}. To run the ticket, ${cure}.`;
    return { kind: "not-ready", reason: { code: "not-ready", message } };
}
/** Why `mark` cannot be carried out. The message follows a colon. */
class CannotMark extends Error {
}
/** The tracker's own word for a status, so that one `mark` serves all trackers. */
function statusIn({ tracker, done, others }, status) {
    const own = isDoneStatus(status) ? done : others.find((each) => statusKey(each) === statusKey(status));
    if (own)
        return own;
    throw new CannotMark(`${tracker} has no such status. Set \`mark\` to one of ${[done, ...others].join(", ")}`);
}


/***/ }),

/***/ 88725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ taskId),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   fL: () => (/* binding */ DEFAULT_TAG),
/* harmony export */   hP: () => (/* binding */ TASK_FILE),
/* harmony export */   pT: () => (/* binding */ ticketStatus)
/* harmony export */ });
const DEFAULT_TAG = "master";
const STATUSES = {
    tracker: "Taskmaster",
    done: "done",
    others: ["pending", "in-progress", "review", "deferred", "cancelled", "blocked"],
};
/** The name of a task's text file: its number, and its tag unless that is the default. */
const TASK_FILE = /^task_[^_]+(?:_(.+))?\.(?:txt|md)$/i;
/** The name that Taskmaster gives the task's text file, so that the task has one id in both forms. */
function taskId(number, tag) {
    const padded = /^\d+$/.test(number) ? number.padStart(3, "0") : number;
    return tag === DEFAULT_TAG ? `task_${padded}` : `task_${padded}_${tag}`;
}
/** Elsewhere `pending` often means "on hold", so it counts as ready only here. */
function ticketStatus(status) {
    return /^pending$/i.test(status) ? "open" : status;
}


/***/ }),

/***/ 92349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ taskTextWithStatus),
/* harmony export */   G9: () => (/* binding */ parseTaskText),
/* harmony export */   t9: () => (/* binding */ isTaskText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _files_editable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26669);
/* harmony import */ var _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16204);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40827);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88725);
// The file that Taskmaster writes for one task: `# Status: done` in the older .txt, `**Status:** done` in the newer .md.








const HEADER_LINE = /^(\s*(?:#\s*|\*\*)(Task ID|Title|Status|Dependencies|Priority):(?:\*\*)?\s*)(.*)$/i;
function isTaskText(text) {
    if (!/^\s*#\s*Task ID:/i.test(text))
        return false;
    const { fields } = headerOf((0,_files_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .D)(text).bare);
    return fields.has("title") || fields.has("status");
}
function headerOf(lines) {
    const fields = new Map();
    for (const [at, line] of lines.entries()) {
        const [, lead = "", key, value = ""] = HEADER_LINE.exec(line) ?? [];
        if (key && !fields.has(key.toLowerCase()))
            fields.set(key.toLowerCase(), { at, lead, value: value.trim() });
        else if (line.trim())
            return { fields, end: at };
    }
    return { fields, end: lines.length };
}
function parseTaskText(text, file) {
    const lines = text.split("\n");
    const { fields, end } = headerOf(lines);
    const originOf = (key) => `${file}:${(fields.get(key)?.at ?? 0) + 1}`;
    const status = fields.get("status")?.value;
    if (status === undefined)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}:${end + 1}: expected the task's Status line here. Run \`task-master generate\`.`);
    const tag = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .TASK_FILE */ .hP.exec((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file))?.[1] ?? _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_TAG */ .fL;
    const id = (0,_files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .requireId */ .l4)((0,_files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .idFromFileName */ .fV)(file), originOf("task id"));
    // Each may have a sign or a word for its status after it.
    const dependencies = (fields.get("dependencies")?.value ?? "").split(/[,;]/).map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN);
    return {
        ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .blankTicket */ .x2)(id, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(fields.get("title")?.value ?? "") || id, _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_TITLE */ .Eh), file),
        body: lines.slice(end).join("\n").trim(),
        origins: { id: originOf("task id"), dependsOn: originOf("dependencies") },
        status: (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .ticketStatus */ .pT)(status),
        dependsOn: dependencies.flatMap((name) => {
            const [, number] = /^([\w-]+)(?:\.\d+)?[^\p{L}\p{N}(]*(?:\(.*\))?$/u.exec(name) ?? [];
            return /^(none|-|)$/i.test(name) ? [] : [number ? (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .taskId */ .BS)(number, tag) : name];
        }),
    };
}
function taskTextWithStatus(text, status) {
    const { lines, bare } = (0,_files_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .D)(text);
    const old = headerOf(bare).fields.get("status");
    if (!old)
        throw new _status_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotMark */ .ru("it has no Status line");
    const rest = lines[old.at]?.slice(old.lead.length + old.value.length);
    return lines.with(old.at, `${old.lead}${(0,_status_js__WEBPACK_IMPORTED_MODULE_7__/* .statusIn */ .em)(_names_js__WEBPACK_IMPORTED_MODULE_5__/* .STATUSES */ .f, status)}${rest}`).join("");
}


/***/ })

};
