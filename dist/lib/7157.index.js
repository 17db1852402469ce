export const id = 7157;
export const ids = [7157];
export const modules = {

/***/ 75833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ce: () => (/* binding */ Memory),
/* harmony export */   qW: () => (/* binding */ requireMemoryStore)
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
// A project's memory is a folder of Markdown notes that agents write for later agents. Each agent works on its own
// copy, and its changes are merged back into the shared folder, called the store, if it succeeds.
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
// MEMORY.md, the index of the notes, is limited to 200 lines because claude shows the model no more than that.
const MEMORY_LIMITS = { notes: 200, indexLines: 200, noteBytes: 32 * 1024, allBytes: 512 * 1024 };
/** A saved note may be two agents' notes merged into one, so it may be twice as large as one agent may write. */
const MAX_MERGED_NOTE_BYTES = 2 * MEMORY_LIMITS.noteBytes;
/**
 * The index, MEMORY.md, is trimmed to well below the size limit of a note. Otherwise, an agent that added a line could
 * push it over that limit, and the change would not be saved.
 */
const MAX_INDEX_BYTES = 0.75 * MEMORY_LIMITS.noteBytes;
const MAX_NOTES_FROM_AGENT = 2 * MEMORY_LIMITS.notes;
/** Throws a `UsageError` unless the folder is a memory store in the current format, or has no notes yet. */
async function requireMemoryStore(store) {
    const format = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, FORMAT_FILE));
    if (format !== null) {
        if (format.trim() === FORMAT)
            return;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${store} is from a newer Offshoot. Upgrade Offshoot, or choose another \`memory-dir\`.`);
    }
    const notes = await readNotes(store);
    if (notes.size > 0) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`\`memory-dir\`: ${store} has Markdown files that are not Offshoot's notes. Choose an empty folder.`);
    }
}
/** One agent's private copy of a project's notes. Other agents see its changes only after `save` is called. */
class Memory {
    store;
    folder;
    original;
    constructor(store, folder, 
    /** The notes as they were when the copy was made. */
    original) {
        this.store = store;
        this.folder = folder;
        this.original = original;
    }
    static async copy(store, folder) {
        const notes = await readNotes(store);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder);
        for (const [name, { text }] of notes) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), text);
        }
        return new Memory(store, folder, notes);
    }
    /**
     * Saves the agent's changed notes to the shared memory folder, merged with the changes that other agents have made
     * meanwhile. Returns warnings.
     */
    async save(secrets) {
        const overLimit = [];
        const current = await readNotes(this.folder, (name) => overLimit.push(name));
        const names = new Set([...this.original.keys(), ...current.keys()]);
        const changed = [...names].filter((name) => {
            const hasSecretInName = secrets.mask(name) !== name;
            if (overLimit.includes(name) || hasSecretInName)
                return false;
            return this.original.get(name)?.text !== current.get(name)?.text;
        });
        if (changed.length > 0)
            await this.writeToStore(changed, current, secrets);
        if (overLimit.length === 0)
            return [];
        return [
            `The agent wrote notes for later agents that exceed the limit on size or number. These were not saved: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(overLimit)}.`,
        ];
    }
    async writeToStore(names, current, secrets) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const _lock = __addDisposableResource(env_1, await (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .lock */ .s2)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, ".writing")), true);
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, FORMAT_FILE), `${FORMAT}\n`);
            for (const name of names) {
                const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store, name);
                const theirs = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path)) ?? undefined;
                const unmasked = current.get(name)?.text;
                const ours = unmasked && secrets.maskValues(unmasked);
                const text = mergeNote(name, this.original.get(name)?.text, ours, theirs);
                if (text)
                    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)(path, text);
                else
                    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
            }
            await pruneStore(this.store);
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
}
/**
 * Reads the regular Markdown files in a folder. An agent may have put links or other things there, which are ignored.
 * If `onOverLimit` is given, it gets the name of each note that exceeds the limit on size or number, and that note is
 * not read.
 */
async function readNotes(folder, onOverLimit) {
    const notes = new Map();
    for await (const { path, entry } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(folder)) {
        if (!entry.isFile() || !path.endsWith(".md"))
            continue;
        // Another Offshoot process may be deleting old notes from this folder, so the file can disappear at any moment.
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)).catch(() => null);
        if (!stats)
            continue;
        const isOverLimit = stats.size > MEMORY_LIMITS.noteBytes || notes.size > MAX_NOTES_FROM_AGENT;
        if (onOverLimit && isOverLimit) {
            onOverLimit(path);
            continue;
        }
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), "utf8").catch(() => "");
        notes.set(path, { text, writtenAt: stats.mtimeMs });
    }
    return notes;
}
/**
 * Merges two versions of a note: `ours` from this agent, and `theirs` from the shared folder, where another agent may
 * have changed it. `base` is the version that this agent started from.
 */
function mergeNote(name, base, ours, theirs) {
    if (theirs === base || theirs === ours)
        return ours;
    // If one agent deleted the note and another changed it, the changed note stays.
    if (!ours || !theirs)
        return ours || theirs;
    // Two agents have each created a note with the same name, so both texts are kept whole.
    if (base === undefined && name !== INDEX)
        return `${theirs.trimEnd()}\n\n${ours}`;
    const baseLines = linesOf(base ?? "");
    const ourLines = linesOf(ours);
    const theirLines = linesOf(theirs);
    const notDeletedByUs = theirLines.filter((line) => ourLines.includes(line) || !baseLines.includes(line));
    const addedByUs = ourLines.filter((line) => !baseLines.includes(line) && !theirLines.includes(line));
    return `${[...notDeletedByUs, ...addedByUs].join("\n")}\n`;
}
/** Deletes the oldest notes, and the oldest lines of the index, until the store is within its limits. */
async function pruneStore(store) {
    const notes = await readNotes(store);
    const oldIndex = linesOf(notes.get(INDEX)?.text ?? "");
    notes.delete(INDEX);
    const deleted = findNotesOverLimit(notes);
    for (const name of deleted)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, name));
    const linksToDeletedNote = (line) => deleted.some((name) => line.includes(`(${name})`));
    const index = oldIndex.filter((line) => !linksToDeletedNote(line)).slice(-MEMORY_LIMITS.indexLines);
    while (Buffer.byteLength(index.join("\n")) >= MAX_INDEX_BYTES)
        index.shift();
    if (index.length < oldIndex.length)
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, INDEX), `${index.join("\n")}\n`);
}
function findNotesOverLimit(notes) {
    const newestFirst = [...notes].sort(([, a], [, b]) => b.writtenAt - a.writtenAt);
    const overLimit = [];
    let totalBytes = 0;
    for (const [rank, [name, { text }]] of newestFirst.entries()) {
        const bytes = Buffer.byteLength(text);
        totalBytes += bytes;
        const isStoreFull = rank >= MEMORY_LIMITS.notes || totalBytes > MEMORY_LIMITS.allBytes;
        if (isStoreFull || bytes > MAX_MERGED_NOTE_BYTES)
            overLimit.push(name);
    }
    return overLimit;
}
function linesOf(text) {
    return text.trimEnd().split("\n");
}


/***/ }),

/***/ 12236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qV: () => (/* binding */ renderSkill),
  ht: () => (/* binding */ variablesOf),
  b2: () => (/* binding */ withoutUnsafeCommands)
});

// EXTERNAL MODULE: ./src/contract/text/shell-words.ts
var shell_words = __webpack_require__(51610);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/brief/arguments.ts
// Fills in the placeholders of a skill: `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, `$name` and `${CLAUDE_SKILL_DIR}`.
const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)(?!\w)|\{(CLAUDE_\w+)\}|([A-Za-z_]\w*))/g;
/** Matches the parts of shell code that affect quoting: an escaped character, `$(`, a parenthesis or a quote. */
const QUOTING_TOKEN = /\\[^']|\$\(|[()"']/gs;
/** Replaces each placeholder in ordinary text with its value. */
function fillText(text, bindings) {
    return substitute(text, bindings, (placeholder) => {
        if (placeholder.kind === "all")
            return bindings.raw;
        if (placeholder.kind === "word")
            return bindings.words[placeholder.index] ?? "";
        return bindings.variables[placeholder.name] ?? "";
    });
}
/**
 * Replaces each placeholder in a command with a quoted shell variable, so that the shell never runs an argument as
 * code.
 */
function fillCommand(command, bindings) {
    const body = substitute(command, bindings, (placeholder, offset) => {
        const quote = findOpenQuote(command.slice(0, offset));
        const expansion = `\${${shellVariableFor(placeholder, quote !== "")}}`;
        if (quote === '"')
            return expansion;
        // A variable does not expand inside single quotes, so those are closed before it and opened again after it.
        return `${quote}"${expansion}"${quote}`;
    });
    return {
        script: `offshoot_words=("$@"); set --; ${body}`,
        args: bindings.words,
        env: { ...bindings.variables, OFFSHOOT_ARGUMENTS: bindings.raw },
    };
}
function usesArguments(text, bindings) {
    let isUsed = false;
    substitute(text, bindings, ({ kind }) => {
        if (kind !== "variable")
            isUsed = true;
        return "";
    });
    return isUsed;
}
/** Replaces the placeholders in one pass, so that a value which looks like a placeholder is not replaced again. */
function substitute(text, bindings, fill) {
    return text.replace(PLACEHOLDER, (whole, backslash, indexed, position, variable, name, offset) => {
        const placeholder = parsePlaceholder({ indexed, position, variable, name }, bindings);
        if (!placeholder)
            return whole;
        if (backslash)
            return whole.slice(1);
        if (position && bindings.areImplied)
            return whole;
        return fill(placeholder, offset);
    });
}
/**
 * Works out what a placeholder stands for. Returns null for an unknown `$name`, or for `$2` if there is no such
 * argument. Such a placeholder is left in the text as it is written.
 */
function parsePlaceholder(match, bindings) {
    const { indexed, position, variable, name } = match;
    if (name === "ARGUMENTS")
        return { kind: "all" };
    if (variable) {
        if (!(variable in bindings.variables))
            return null;
        return { kind: "variable", name: variable };
    }
    if (name) {
        if (!bindings.names.includes(name))
            return null;
        return { kind: "word", index: bindings.names.indexOf(name) };
    }
    const index = Number(indexed ?? position);
    if (index >= bindings.words.length)
        return null;
    return { kind: "word", index };
}
function shellVariableFor(placeholder, isInQuotes) {
    if (placeholder.kind === "variable")
        return placeholder.name;
    if (placeholder.kind === "word")
        return `offshoot_words[${placeholder.index}]`;
    // `$ARGUMENTS` is one string inside quotes, and separate words outside them.
    return isInQuotes ? "OFFSHOOT_ARGUMENTS" : "offshoot_words[@]";
}
/** Returns the quote character that is still open at the end of some shell code, or "" if none is. */
function findOpenQuote(code) {
    // Each entry is an open quote, or "" for an unquoted level. Quoting starts afresh inside `$(...)`.
    const stack = [""];
    for (const [token] of code.matchAll(QUOTING_TOKEN)) {
        const quote = stack.at(-1);
        if (token === quote)
            stack.pop();
        else if (quote === "'")
            continue;
        else if (token === "$(")
            stack.push("");
        else if (!quote)
            applyUnquotedToken(stack, token);
    }
    return stack.at(-1) ?? "";
}
function applyUnquotedToken(stack, token) {
    if (token === "(")
        stack.push("");
    if (token === ")" && stack.length > 1)
        stack.pop();
    if (token === '"' || token === "'")
        stack.push(token);
}

;// CONCATENATED MODULE: ./src/brief/render.ts



/**
 * Matches a command whose output is inserted into a skill: a code block that opens with ```!, or an inline !`command`.
 */
const CONTEXT_COMMAND = /^ *```! *\n([\s\S]*?)\n *``` *$|(?<=^|\s)!`([^`]+)`/gm;
const MAX_ARGUMENT_POSITIONS = 100;
/**
 * Fills a skill's text with its arguments and the output of its `!` commands. The inserted text is not scanned again,
 * so an argument or a command's output can never add a command to run.
 */
async function renderSkill(skill, args, context) {
    const bindings = bindingsFor(skill, args, context);
    let text = skill.files.size > 1 ? `The files of this skill are in ${context.skillFolder}.\n\n` : "";
    let position = 0;
    for (const match of skill.body.matchAll(CONTEXT_COMMAND)) {
        const [whole, block, inline] = match;
        const command = block ?? inline ?? "";
        const result = await context.run(fillCommand(command, bindings));
        if (result.code !== 0)
            return { kind: "failed", failure: commandFailure(skill, command, result) };
        text += fillText(skill.body.slice(position, match.index), bindings) + result.output;
        position = match.index + whole.length;
    }
    text += fillText(skill.body.slice(position), bindings);
    // If the skill has no placeholder for the arguments, they are appended so that the agent still gets them.
    if (bindings.raw && !usesArguments(skill.body, bindings))
        text += `\n\nARGUMENTS: ${bindings.raw}`;
    return { kind: "rendered", text };
}
function variablesOf({ skillFolder, projectFolder, runId }) {
    return { CLAUDE_SKILL_DIR: skillFolder, CLAUDE_PROJECT_DIR: projectFolder, CLAUDE_SESSION_ID: runId };
}
function bindingsFor(skill, args, context) {
    const raw = args.given ?? args.implied ?? "";
    return {
        raw,
        words: (0,shell_words/* splitShellWords */.C)(raw),
        areImplied: args.given === undefined,
        names: skill.argumentNames,
        variables: variablesOf(context),
    };
}
function commandFailure(skill, command, { code, output }) {
    const transcript = (0,wording/* fencedCodeBlock */.mi)(`$ ${command}\n${output}`.trim());
    const message = `${skill.source}: a \`!\` command in this skill failed with exit code ${code}.\n${transcript}`;
    return { code: "context-failed", message };
}
/**
 * Returns the text of a skill that claude will render by itself. claude pastes arguments into a command without quoting
 * them, so a command that uses arguments is shown as text and not run. If `mayRunCommands` is false, no command is run.
 */
function withoutUnsafeCommands(skill, mayRunCommands) {
    const words = Array(MAX_ARGUMENT_POSITIONS).fill("");
    const anyArguments = { raw: "", words, names: skill.argumentNames, variables: {} };
    return skill.body.replace(CONTEXT_COMMAND, (whole, block, inline) => {
        const command = block ?? inline ?? "";
        if (mayRunCommands && !usesArguments(command, anyArguments))
            return whole;
        return `(The output of this command belongs here, but the command was not run.)\n${(0,wording/* fencedCodeBlock */.mi)(command)}\n`;
    });
}


/***/ }),

/***/ 34094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ userMessage),
/* harmony export */   SR: () => (/* binding */ claudeEnv),
/* harmony export */   uz: () => (/* binding */ claudeFlags)
/* harmony export */ });
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
// The flags, environment variables and standard input with which claude is started.

/** The variables with which users tune claude's model calls. They are passed on from the host. */
const MODEL_VARIABLES = /^(ANTHROPIC_(\w+_)?MODEL|ANTHROPIC_BETAS|API_TIMEOUT_MS|MAX_THINKING_TOKENS|DISABLE_PROMPT_CACHING|BASH_(DEFAULT|MAX)_TIMEOUT_MS|CLAUDE_CODE_(MAX_RETRIES|MAX_OUTPUT_TOKENS|EFFORT_LEVEL|DISABLE_EXPERIMENTAL_BETAS))$/;
function claudeFlags(agent, folder) {
    const flags = ["--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json"];
    // The repository's claude settings are never loaded, because they can run hooks and send the key to another server.
    if (agent.credentials.kind === "login") {
        // With the user's own login, claude has to load the user's settings. The user's personal skills are turned off,
        // because a skill with `context: fork` would start another agent.
        flags.push("--setting-sources=user", "--disable-slash-commands");
    }
    else {
        flags.push("--setting-sources=");
    }
    flags.push("--strict-mcp-config");
    // Without the repository's settings, claude would not read its CLAUDE.md either. Adding the folder brings that back.
    flags.push(`--add-dir=${folder}`);
    if (agent.tools.includes("Agent"))
        flags.push("--forward-subagent-text");
    flags.push(`--tools=${agent.tools.join(",")}`, `--permission-mode=${agent.permissionMode}`);
    if (agent.model)
        flags.push(`--model=${agent.model}`);
    if (agent.effort)
        flags.push(`--effort=${agent.effort}`);
    if (agent.outputSchema)
        flags.push(`--json-schema=${agent.outputSchema.json}`);
    return flags;
}
function claudeEnv(agent, hasMemory) {
    const env = { ...(0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .pickEnv */ .Bh)(agent.hostEnv, MODEL_VARIABLES) };
    // claude prefers this variable to the --effort flag, so a value from the host must not override the option.
    if (agent.effort)
        env.CLAUDE_CODE_EFFORT_LEVEL = agent.effort;
    // This variable makes claude keep retrying. Without it, claude gives up after three "overloaded" (529) responses,
    // which takes two seconds, and gives up at once if `retry-after` is over a minute.
    if (agent.keepsRetrying)
        env.CLAUDE_CODE_RETRY_WATCHDOG = "1";
    if (agent.credentials.kind === "login")
        Object.assign(env, agent.credentials.env);
    if (agent.readsClaudeMd)
        env.CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD = "1";
    else
        env.CLAUDE_CODE_DISABLE_CLAUDE_MDS = "1";
    return {
        ...env,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: hasMemory ? "0" : "1",
        CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1",
        // Background tasks are turned off. Offshoot expects claude to print one final result, and each background task
        // would make it print another.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        // The skills that come with claude are turned off, because some of them, such as code-review, start another agent.
        CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
    };
}
/** Encodes a message as one line for claude's standard input. */
function userMessage(text) {
    // `client_composed` stops claude from attaching a file for `@path`, and from running a command for a leading `/`.
    const line = { type: "user", client_composed: true, message: { role: "user", content: text } };
    return `${JSON.stringify(line)}\n`;
}


/***/ }),

/***/ 46390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jf: () => (/* binding */ EDITING_TOOLS),
  i6: () => (/* binding */ NO_MODEL),
  PN: () => (/* binding */ prepareSettings),
  Kq: () => (/* binding */ restrictTools),
  WC: () => (/* binding */ toolNamesOf)
});

// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 14 modules
var backends = __webpack_require__(98464);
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
const configSchema = schemas/* object */.Ikc({ mcpServers: schemas/* record */.g1P(schemas/* string */.YjP(), serverSchema) });
/** Reads the `mcp-config` option, which is JSON in the format of `.mcp.json`, or the path of a file with such JSON. */
async function readMcpConfig(given, cwd) {
    let text = given;
    if (!(0,settings_file/* isInlineJson */.sW)(given))
        text = await (0,text_file/* readTextFile */.Gu)(given, cwd);
    try {
        return configSchema.parse(JSON.parse(text)).mcpServers;
    }
    catch (error) {
        const cause = describeError(error);
        throw new errors/* UsageError */.eb(`\`mcp-config\` must be JSON like {"mcpServers": {"name": {"command": "..."}}}: ${cause}`);
    }
}
function describeError(error) {
    if (error instanceof classic_errors/* ZodError */.G)
        return core_errors/* prettifyError */.S1(error).replace(/\s+/g, " ");
    return (0,errors/* messageOf */.bD)(error);
}
/** Returns the prefix that claude gives to the names of all the tools of an MCP server. */
function toolPrefixOf(server) {
    return `mcp__${server.replace(/[^\w-]/g, "_")}`;
}

// EXTERNAL MODULE: ./src/claude/credentials.ts + 3 modules
var claude_credentials = __webpack_require__(30634);
// EXTERNAL MODULE: ./src/claude/install/install.ts + 1 modules
var install_install = __webpack_require__(75599);
;// CONCATENATED MODULE: ./src/claude/settings.ts






/** Stands in for the credentials of a command that never starts claude. Such a command needs no claude and no key. */
const NO_MODEL = { kind: "none" };
const EDITING_TOOLS = ["Edit", "Write", "NotebookEdit"];
/** Turns the options into settings, and installs claude if that is needed. */
async function prepareSettings(options, credentials, install) {
    const { host } = install;
    const permissionMode = choosePermissionMode(options);
    const outputSchema = await loadOutputSchema(options, host.cwd);
    let mcpServers = {};
    if (options.mcpConfig)
        mcpServers = await readMcpConfig(options.mcpConfig, host.cwd);
    let program = "";
    if (credentials !== NO_MODEL)
        program = await (0,install_install/* findClaude */.E)(options, install);
    if (credentials.kind === "login")
        await (0,claude_credentials/* requireLogin */.X)(program, credentials.env, host);
    const tools = [...options.tools];
    if (options.delegate)
        tools.push("Agent");
    return {
        program,
        credentials,
        hostEnv: host.env,
        model: options.model,
        effort: options.effort,
        // claude normally retries a failing API until Offshoot stops it. A user can limit the retries with
        // CLAUDE_CODE_MAX_RETRIES, but not together with `limit-wait`, which needs claude to keep retrying.
        keepsRetrying: options.limitWait > 0 || !host.env.CLAUDE_CODE_MAX_RETRIES,
        tools,
        permissionMode,
        outputSchema,
        mcpServers,
        allowRules: [],
        denyRules: [],
        approvedCommands: [],
        suggestsDelegation: options.delegationNudge,
        readsClaudeMd: true,
        seesGitStatus: true,
    };
}
function choosePermissionMode(options) {
    const isConfined = (0,backends/* backendFor */.M)(options).isolates;
    const defaultMode = isConfined ? "bypassPermissions" : "acceptEdits";
    const mode = options.permissionMode ?? defaultMode;
    const isRoot = !isConfined && process.getuid?.() === 0;
    if (mode === "bypassPermissions" && isRoot && !options.env.includes("IS_SANDBOX")) {
        throw new errors/* UsageError */.eb("claude refuses bypassPermissions as root. Use the sandbox, choose another `permission-mode`, or run as another user. " +
            "In a throwaway container, you can instead set IS_SANDBOX=1 and list it in `env`.");
    }
    return mode;
}
async function loadOutputSchema(options, cwd) {
    if (!options.outputSchema)
        return undefined;
    // The JSON Schema library is loaded only by the runs that need it.
    const { readOutputSchema } = await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4818)]).then(__webpack_require__.bind(__webpack_require__, 4818));
    return readOutputSchema(options.outputSchema, cwd);
}
/** Lists the agent's tools. Each MCP server counts as one tool, named `mcp__SERVER`. */
function toolNamesOf({ tools, mcpServers }) {
    return [...tools, ...Object.keys(mcpServers).map(toolPrefixOf)];
}
/**
 * Returns settings that limit the agent to the tools and calls in `toolset`. The commands in `mayRun` need no approval.
 */
function restrictTools(agent, toolset, mayRun = []) {
    const { tools, onlyCalls, deniedCalls } = toolset;
    const bypassesPermissions = agent.permissionMode === "bypassPermissions";
    // In the mode bypassPermissions, claude allows every call, so a role's pattern such as `Bash(git diff *)` would limit
    // nothing. Offshoot then uses the mode dontAsk, which refuses every call that is not on an allow list. The other
    // modes get no such list, because it would approve calls that the user's mode does not.
    const usesAllowList = bypassesPermissions && onlyCalls.size > 0;
    const allowedTools = tools.filter((tool) => usesAllowList || tool.startsWith("mcp__"));
    const toolRules = allowedTools.flatMap((tool) => onlyCalls.get(tool) ?? [tool]);
    // The commands in `mayRun`, such as `verify`, are approved only if the agent has all of Bash. If its role limits Bash
    // to certain commands, approving more would get around that limit.
    const hasFullBash = tools.includes("Bash") && !onlyCalls.has("Bash");
    const approvedCommands = hasFullBash && !bypassesPermissions ? mayRun : [];
    // claude's "fork" subagent is denied. It is a copy of the agent with all its tools, so it could start further agents.
    const denyRules = [...deniedCalls];
    if (tools.includes("Agent"))
        denyRules.push("Agent(fork)");
    const servers = Object.entries(agent.mcpServers).filter(([name]) => tools.includes(toolPrefixOf(name)));
    return {
        ...agent,
        tools: agent.tools.filter((tool) => tools.includes(tool)),
        mcpServers: Object.fromEntries(servers),
        permissionMode: usesAllowList ? "dontAsk" : agent.permissionMode,
        allowRules: [...toolRules, ...commandRules(approvedCommands)],
        approvedCommands,
        denyRules,
    };
}
/**
 * Writes a permission rule for each command, which also allows the command as one part of a longer command line. A
 * command that has a `*` or a line break is skipped, because a rule cannot express it: a `*` there would match
 * anything.
 */
function commandRules(commands) {
    const plainCommands = commands.filter((command) => !/[*\n]/.test(command));
    return plainCommands.map((command) => (0,tool_rules/* permissionRule */.of)("Bash", command));
}


/***/ }),

/***/ 46081:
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
// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(31546);
;// CONCATENATED MODULE: ./src/brief/images.ts




const NO_IMAGES = { text: "", approved: [] };
const MAX_LISTED_URLS = 20;
/** Downloads a ticket's images for the agent, and returns the text that tells the agent where they are. */
async function prepareImages(save, options) {
    const { folder, seenAt, tools, warn } = options;
    if (!save)
        return NO_IMAGES;
    if (!tools.includes("Read")) {
        warn("The agent is not shown the ticket's images, since it has no Read tool. Add Read to `tools`, or to the agent's role.");
        return NO_IMAGES;
    }
    const hostFolder = (0,external_node_path_.join)(folder, "images");
    await (0,promises_.mkdir)(hostFolder);
    const images = await save(hostFolder);
    if (images.length === 0)
        return NO_IMAGES;
    const agentFolder = (0,external_node_path_.join)(seenAt, "images");
    return {
        text: `\n\n## Attachments\n\n${describeImages(images, agentFolder)}`,
        approved: [(0,tool_rules/* pathRule */.WO)("Read", `${(0,tool_rules/* escapeGlob */.yk)(agentFolder)}/*`)],
    };
}
function describeImages(images, agentFolder) {
    const savedLines = [];
    const missingUrls = [];
    for (const image of images) {
        if ("file" in image)
            savedLines.push(`- ${image.url} is at ${(0,external_node_path_.join)(agentFolder, image.file)}`);
        else
            missingUrls.push(image.url);
    }
    const paragraphs = [];
    if (savedLines.length > 0) {
        paragraphs.push("The ticket's images are here as read-only files. Look at each with the Read tool before you start.", savedLines.join("\n"));
    }
    if (missingUrls.length > 0) {
        const urls = (0,wording/* formatList */.ki)(missingUrls, MAX_LISTED_URLS);
        paragraphs.push(`You cannot see ${urls}. If the work depends on an image that you cannot see, say so.`);
    }
    return paragraphs.join("\n\n");
}

// EXTERNAL MODULE: ./src/brief/memory.ts
var memory = __webpack_require__(75833);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/claude/config/hook-text.ts
// claude shows the agent only a preview of a hook's output if the output is over 10,000 characters.
const MAX_PART_LENGTH = 9500;
const REST_OF_TEXT = `[^]{1,${MAX_PART_LENGTH}}$`;
const UP_TO_LINE_END = `[^]{${MAX_PART_LENGTH / 2},${MAX_PART_LENGTH}}\\n`;
const UP_TO_WHOLE_CHARACTER = `[^]{1,${MAX_PART_LENGTH}}(?<![\\ud800-\\udbff])`;
const PART = new RegExp(`${REST_OF_TEXT}|${UP_TO_LINE_END}|${UP_TO_WHOLE_CHARACTER}`, "g");
/**
 * Splits text into parts that one hook can print in full. It cuts at a line's end if it can, and never inside a
 * surrogate pair.
 */
function splitForHooks(text) {
    return text.match(PART) ?? [];
}

;// CONCATENATED MODULE: ./src/claude/config/compaction-hook.ts




const MAX_PARTS = 32;
// When claude replaces a long conversation with a summary, it adds the loaded skills back by itself, but only up to
// about these numbers of characters.
const RESTORED_PER_SKILL = 16_000;
const RESTORED_IN_TOTAL = 80_000;
/**
 * Repeats the task and its long skills to the agent after each compaction. claude compacts a long conversation by
 * replacing it with a summary, which may drop or distort them.
 */
class CompactionHook {
    folder;
    seenAt;
    task;
    skills = new Set();
    /** `folder` is the folder on the host for the hook's files, and `seenAt` is the same folder as the agent sees it. */
    constructor(folder, seenAt, task) {
        this.folder = folder;
        this.seenAt = seenAt;
        this.task = task;
        this.writeFiles();
    }
    /**
     * The hooks that claude runs after it has summarised the conversation. One hook can print only a limited amount, so
     * the task and the skills are split into numbered files, and each hook prints one of them.
     */
    get hooks() {
        const hooks = [];
        for (let part = 1; part <= MAX_PARTS; part += 1) {
            const file = (0,wording/* shellQuote */.ZL)(`${this.seenAt}/recall-${part}`);
            hooks.push({ type: "command", command: `cat ${file} 2>/dev/null || true` });
        }
        return [{ matcher: "compact", hooks }];
    }
    addSkill(text) {
        this.skills.add(text);
        this.writeFiles();
    }
    /** Writes the files synchronously, so that they are complete before claude can make its next model call. */
    writeFiles() {
        const text = [...this.skillsToRepeat(), this.task].join("\n\n");
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, "recall"), text);
        const parts = splitForHooks(text);
        for (const [index, part] of parts.slice(0, MAX_PARTS).entries()) {
            const heading = `This is a reminder of your task and skills, which still apply. Part ${index + 1} of ${parts.length}; the whole text is in ${this.seenAt}/recall.`;
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, `recall-${index + 1}`), `${heading}\n${part}`);
        }
    }
    /** Returns the skills that are too long for claude to add back in full after it has summarised the conversation. */
    skillsToRepeat() {
        const skills = [...this.skills];
        if (skills.join("").length > RESTORED_IN_TOTAL)
            return skills;
        return skills.filter((skill) => skill.length > RESTORED_PER_SKILL);
    }
}

;// CONCATENATED MODULE: ./src/claude/config/instruction-hooks.ts





const FILE_TOOLS = ["Read", "Edit", "Write", "NotebookEdit"];
/**
 * Writes a project's instructions, such as CLAUDE.md and its rules, into claude's configuration folder. Returns the
 * flags that load the general instructions at the start, and the hooks that show the others when the agent uses a
 * matching file.
 */
async function writeInstructions({ folders, always, onDemand }, configFolder, agentPaths) {
    const hostFolder = (0,external_node_path_.join)(configFolder, "instructions");
    const agentFolder = `${agentPaths.config}/instructions`;
    await (0,promises_.mkdir)(hostFolder);
    const addedFolders = folders.filter(Boolean).map((folder) => (0,external_node_path_.join)(agentPaths.worktree, folder, "."));
    if (always) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(hostFolder, "CLAUDE.md"), always);
        addedFolders.push(agentFolder);
    }
    const flags = addedFolders.map((folder) => `--add-dir=${folder}`);
    // The hooks record in this folder which instructions they have already shown.
    const shownFolder = (0,wording/* shellQuote */.ZL)(`${agentPaths.home}/.offshoot-instructions`);
    const hooks = [];
    for (const [index, { patterns, text }] of onDemand.entries()) {
        const rules = patterns.flatMap((pattern) => fileToolRules(agentPaths.worktree, pattern));
        for (const [partIndex, output] of hookOutputs(text).entries()) {
            const name = `${index}-${partIndex}`;
            await (0,promises_.writeFile)((0,external_node_path_.join)(hostFolder, name), output);
            const command = printOnceScript(`${agentFolder}/${name}`, shownFolder, name);
            for (const rule of rules)
                hooks.push({ type: "command", if: rule, command });
        }
    }
    if (hooks.length === 0)
        return { flags, afterToolUse: [], afterCompaction: [] };
    // When claude replaces a long conversation with a summary, the project's instructions may be lost. This hook then
    // deletes the record of which ones were shown, so that they are shown again.
    const forgetShown = { type: "command", command: `rm -rf ${shownFolder}` };
    return {
        flags,
        afterToolUse: [{ matcher: FILE_TOOLS.join("|"), hooks }],
        afterCompaction: [{ matcher: "compact", hooks: [forgetShown] }],
    };
}
/** Returns the JSON that hooks print to add the text to the conversation. A long text needs several hooks. */
function hookOutputs(text) {
    const parts = splitForHooks(text);
    return parts.map((part, index) => {
        const numbering = parts.length > 1 ? `, part ${index + 1} of ${parts.length}` : "";
        const additionalContext = `The project's instructions for the file that you just used${numbering}:\n${part}`;
        return JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } });
    });
}
/** Returns a shell script that prints the file once for the main agent, and once for each subagent. */
function printOnceScript(file, shownFolder, name) {
    return [
        `who=$(grep -o ',"agent_id":"[[:alnum:]_-]*"' | head -n 1 | tr -cd '[:alnum:]'); mkdir -p ${shownFolder}`,
        // mkdir succeeds only once, so the file is printed once even if several hooks run at the same time.
        `if mkdir ${shownFolder}/${name}-"$who" 2>/dev/null; then cat ${(0,wording/* shellQuote */.ZL)(file)}; fi`,
    ].join("\n");
}
/** Returns the permission rules that match reading or editing a file which fits the pattern. */
function fileToolRules(worktree, pattern) {
    return FILE_TOOLS.map((tool) => (0,tool_rules/* pathRule */.WO)(tool, `${(0,tool_rules/* escapeGlob */.yk)(worktree)}/${pattern}`));
}

;// CONCATENATED MODULE: ./src/claude/config/tool-hooks.ts
// Shell hooks that claude runs before or after a tool call. Each hook reads the call as JSON from its standard input.

/** The agent is advised to delegate once it has read this many characters, which is about 25,000 tokens. */
const DELEGATION_THRESHOLD = 100_000;
const DELEGATION_HINT = "You have read a lot into this conversation. If more searching or reading lies ahead, give it to a subagent with the " +
    "Agent tool, as a complete task, and keep only its conclusion.";
/**
 * Returns a hook that adds up how much the main agent has read, and advises it once to hand further reading to a
 * subagent.
 */
function delegationHintHook(home) {
    const log = (0,wording/* shellQuote */.ZL)(`${home}/.offshoot-reading`);
    const output = { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: DELEGATION_HINT } };
    const printHint = `echo ${(0,wording/* shellQuote */.ZL)(JSON.stringify(output))}`;
    const script = [
        // Only a subagent's call has an `agent_id`, and what a subagent reads is not counted.
        `call=$(cat); case $call in *',"agent_id":'*) exit 0;; esac`,
        `echo \${#call} >> ${log}; total=0; while read -r size; do total=$((total + size)); done < ${log}`,
        // mkdir succeeds only once, so the hint is given once even if several hooks run at the same time.
        `if [ $total -ge ${DELEGATION_THRESHOLD} ] && mkdir ${log}.told 2>/dev/null; then ${printHint}; fi`,
    ];
    return { matcher: "Read|Grep|Glob|Bash|WebFetch|mcp__.*", hooks: [{ type: "command", command: script.join("\n") }] };
}
/**
 * Returns a hook that lets the agent run exactly these shell commands without approval. A hook is needed because
 * claude's permission rules cannot express a command with a glob or a loop. A rule that denies a command still
 * overrides this hook.
 */
function approvalHook(commands) {
    const calls = commands.map((command) => `"tool_input":{"command":${JSON.stringify(command)}`);
    const patterns = calls.map((call) => `-e ${(0,wording/* shellQuote */.ZL)(call)}`).join(" ");
    const output = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });
    const command = `if grep -F ${patterns} > /dev/null; then echo ${(0,wording/* shellQuote */.ZL)(output)}; fi`;
    return { matcher: "Bash", hooks: [{ type: "command", command }] };
}

;// CONCATENATED MODULE: ./src/claude/config/config.ts






/**
 * Writes claude's configuration to files that the agent can read but not change, and returns how to start claude with
 * them.
 */
async function writeClaudeConfig(agent, sandbox, sources) {
    const { folder } = sources;
    const { config, plugin, memory, state } = mountsOf(sources);
    const agentPaths = {
        worktree: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, sources.worktree),
        config: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, config),
        home: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, { source: sources.home, target: sandbox_sandbox/* INSIDE */.bj.home }),
    };
    const compactionHook = new CompactionHook(folder, agentPaths.config, sources.task);
    let instructions = { flags: [], afterToolUse: [], afterCompaction: [] };
    if (sources.instructions)
        instructions = await writeInstructions(sources.instructions, folder, agentPaths);
    const settings = baseSettings(agent, memory && (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, memory));
    settings.hooks = hookSettings(agent, compactionHook, instructions, agentPaths.home);
    const flags = [...instructions.flags];
    if (plugin)
        flags.push(`--plugin-dir=${(0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, plugin)}`);
    for (const [flag, content] of filesByFlag(agent, sources, settings)) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, flag), content);
        flags.push(`--${flag}=${agentPaths.config}/${flag}`);
    }
    const mounts = [config, plugin, memory, state].filter((mount) => mount !== undefined);
    const env = state ? { CLAUDE_CONFIG_DIR: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, state) } : {};
    return { flags, mounts, env, hasMemory: memory !== undefined, compactionHook };
}
function mountsOf({ folder, plugin, memory, stateFolder }) {
    const mounts = { config: { source: folder, target: sandbox_sandbox/* INSIDE */.bj.config } };
    if (plugin)
        mounts.plugin = { source: plugin, target: sandbox_sandbox/* INSIDE */.bj.skills };
    if (memory)
        mounts.memory = { source: memory, target: sandbox_sandbox/* INSIDE */.bj.memory, writable: true };
    if (stateFolder)
        mounts.state = { source: stateFolder, target: sandbox_sandbox/* INSIDE */.bj.claude, writable: true };
    return mounts;
}
/** Returns the content of claude's settings file, apart from the hooks. */
function baseSettings(agent, memoryFolder) {
    const settings = {
        // By default, WebFetch first asks one of Anthropic's servers whether the URL is safe. The sandbox would block that
        // request.
        skipWebFetchPreflight: true,
        permissions: { allow: agent.allowRules, deny: agent.denyRules },
        skillOverrides: { "plugin-authoring": "off" },
    };
    if (memoryFolder)
        settings.autoMemoryDirectory = memoryFolder;
    if (!agent.seesGitStatus)
        settings.includeGitInstructions = false;
    if (!agent.tools.includes("Bash"))
        settings.disableSkillShellExecution = true;
    return settings;
}
function hookSettings(agent, compactionHook, instructions, home) {
    const beforeToolUse = [];
    if (agent.approvedCommands.length > 0)
        beforeToolUse.push(approvalHook(agent.approvedCommands));
    const afterToolUse = [...instructions.afterToolUse];
    if (agent.suggestsDelegation && agent.tools.includes("Agent"))
        afterToolUse.push(delegationHintHook(home));
    return {
        SessionStart: [...compactionHook.hooks, ...instructions.afterCompaction],
        PreToolUse: beforeToolUse,
        PostToolUse: afterToolUse,
    };
}
/** Returns the content of each configuration file, by the name of the claude flag that takes the file. */
function filesByFlag(agent, sources, settings) {
    const { systemPrompt, subagents } = sources;
    const { mcpServers } = agent;
    const files = new Map([["settings", JSON.stringify(settings)]]);
    if (systemPrompt)
        files.set("append-system-prompt-file", systemPrompt);
    if (Object.keys(subagents).length > 0)
        files.set("agents", JSON.stringify(subagents));
    if (Object.keys(mcpServers).length > 0)
        files.set("mcp-config", JSON.stringify({ mcpServers }));
    return files;
}

;// CONCATENATED MODULE: ./src/brief/attachments.ts



const FOLDER_NAME = "attachments";
const READING_TOOLS = ["Read", "Grep", "Bash"];
const READ_ONLY_MODE = 0o444;
/**
 * Gives an agent texts that are too long for a message, as read-only files. The files are outside the worktree, so they
 * are never committed, and they are deleted when the agent's task ends.
 */
class Attachments {
    options;
    count = 0;
    namesByPath = new Map();
    constructor(options) {
        this.options = options;
    }
    /** claude's permission rule that lets the agent read the files without approval. */
    get allowRule() {
        return (0,tool_rules/* pathRule */.WO)("Read", `${(0,tool_rules/* escapeGlob */.yk)((0,external_node_path_.join)(this.options.seenAt, FOLDER_NAME))}/*`);
    }
    /** Replaces each attachment's path in a text with its plain name, since the path means nothing to a person. */
    withoutPaths(text) {
        let result = text;
        for (const [path, name] of this.namesByPath)
            result = result.replaceAll(path, name);
        return result;
    }
    /**
     * Saves a text with its secrets masked, and returns the path at which the agent finds it. Returns null if the agent
     * has no tool that can read a file. `name` is a file name of Offshoot's own choice, such as `verify.log`.
     */
    async add(name, text) {
        const { folder, seenAt, tools, mask } = this.options;
        if (!READING_TOOLS.some((tool) => tools.includes(tool)))
            return null;
        // Each file gets a new number, so a path in an earlier message keeps its content.
        this.count += 1;
        const path = (0,external_node_path_.join)(FOLDER_NAME, `${this.count}-${name}`);
        await (0,promises_.mkdir)((0,external_node_path_.join)(folder, FOLDER_NAME), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, path), mask(text), { flag: "wx", mode: READ_ONLY_MODE });
        this.namesByPath.set((0,external_node_path_.join)(seenAt, path), name);
        return (0,external_node_path_.join)(seenAt, path);
    }
}

;// CONCATENATED MODULE: ./src/claude/config/folder.ts




async function createConfigFolder(parent, tools, { sandbox, secrets }) {
    const folder = (0,external_node_path_.join)(parent, "config");
    await (0,promises_.mkdir)(folder);
    const seenAt = (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, { source: folder, target: sandbox_sandbox/* INSIDE */.bj.config });
    const attachments = new Attachments({ folder, seenAt, tools, mask: (text) => secrets.maskValues(text) });
    return { folder, seenAt, attachments };
}

// EXTERNAL MODULE: ./src/brief/render.ts + 1 modules
var render = __webpack_require__(12236);
// EXTERNAL MODULE: ./src/brief/role-selection.ts
var role_selection = __webpack_require__(12341);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var claude_settings = __webpack_require__(46390);
;// CONCATENATED MODULE: ./src/claude/config/roles.ts




/** Returns what a role adds to claude's system prompt: the role's own text, and then each skill that it preloads. */
function systemPromptOf(role, preloaded, textOf) {
    const skills = preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`);
    return [role.body, ...skills].filter(Boolean).join("\n\n");
}
/**
 * Matches the name of a single tool of an MCP server. claude can limit a subagent to such a tool, although it cannot
 * limit one to a pattern such as `Bash(git diff *)`.
 */
const MCP_TOOL = /^mcp__[\w-]+$/;
/** Turns the project's roles into subagents. No subagent gets a tool that the main agent lacks. */
function delegationOf(library, agent) {
    const delegation = { subagents: {}, denyRules: [], warnings: [] };
    if (!agent.tools.includes("Agent"))
        return delegation;
    const available = (0,claude_settings/* toolNamesOf */.WC)(agent).filter((tool) => tool !== "Agent");
    for (const role of library.roles) {
        const { tools, onlyCalls, deniedCalls } = (0,tool_rules/* applyToolLimits */.RE)(available, [role]);
        // claude cannot limit a subagent to a pattern such as `Bash(git diff *)`. It would give the subagent all of Bash.
        const patterns = [...onlyCalls.values()].flat();
        const unenforceable = patterns.filter((pattern) => !MCP_TOOL.test(pattern));
        if (unenforceable.length > 0) {
            // The role is denied by name, and not just left out, because claude would otherwise start its built-in subagent
            // of the same name, such as Explore, without the role's limits.
            delegation.denyRules.push(`Agent(${role.name})`);
            delegation.warnings.push(refusedRoleWarning(role, unenforceable));
            continue;
        }
        const toolNames = tools.flatMap((tool) => onlyCalls.get(tool) ?? tool);
        delegation.subagents[role.name] = subagentOf(role, library, { tools: toolNames, disallowedTools: deniedCalls });
        delegation.warnings.push(...role.warnings, ...(0,role_selection/* missingSkillWarnings */.ly)(library, role));
    }
    return delegation;
}
function subagentOf(role, library, limits) {
    const { name, description, model, maxTurns } = role;
    const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
    const prompt = systemPromptOf(role, preloaded, (skill) => (0,render/* withoutUnsafeCommands */.b2)(skill, false));
    return { description: description || name, prompt: prompt || name, ...limits, model, maxTurns };
}
function refusedRoleWarning({ name, source }, patterns) {
    return (`${source}: ${name} is refused as a subagent, because claude cannot limit a subagent to ${patterns.join(", ")}. ` +
        "List only whole tools in the role, or run the role as the main agent with the `agent` option, which enforces its patterns.");
}

;// CONCATENATED MODULE: ./src/claude/config/skill-approvals.ts
// Turns the `allowed-tools` of skills into claude's permission rules for the calls that need no approval.

const skill_approvals_READING_TOOLS = ["Read", "Grep", "Glob"];
/** In claude's rules, `Edit` covers every tool that writes a file, and `./` is the folder that the agent works in. */
const EDITS_IN_WORKTREE = "Edit(./**)";
/**
 * `skills` has each skill with the values of its variables, such as `CLAUDE_SKILL_DIR`. An approval never adds a tool
 * or widens a role's pattern, and claude lets a rule that denies a call override it.
 */
function skillApprovals(skills, context) {
    const approving = [...skills.keys()].filter(({ approved }) => approved.length > 0);
    // With no sandbox, only the need for approval holds such an agent back.
    if (context.isRestricted && !context.isSandboxed) {
        const warnings = approving.map(({ source }) => `${source}: \`allowed-tools\` approves nothing, since the agent is read-only or works on untrusted files, and has no sandbox. Use the default \`isolation\`.`);
        return { rules: [], warnings };
    }
    const rules = [];
    for (const [skill, variables] of skills) {
        for (const rule of skill.approved.flatMap((each) => rulesFor(each, context))) {
            rules.push(rule.replace(/\$\{(CLAUDE_\w+)\}/g, (whole, name) => variables[name] ?? whole));
        }
    }
    return { rules, warnings: [] };
}
function rulesFor({ tool, pattern }, context) {
    const { tools, onlyCalls } = context.toolset;
    if (tool === "*")
        return tools.flatMap((each) => rulesFor({ tool: each, pattern: null }, context));
    if (!tools.includes(tool))
        return [];
    const limits = onlyCalls.get(tool);
    if (limits)
        return limits.filter((limit) => pattern === null || limit === pattern);
    if (pattern)
        return [pattern];
    // Many skills list `Read` and `Write` without a path. With no sandbox, that would open every file on the machine.
    // Reading in the worktree needs no approval.
    if (context.isSandboxed)
        return [tool];
    if (skill_approvals_READING_TOOLS.includes(tool))
        return [];
    return claude_settings/* EDITING_TOOLS */.Jf.includes(tool) ? [EDITS_IN_WORKTREE] : [tool];
}

// EXTERNAL MODULE: ./src/claude/command-line.ts
var command_line = __webpack_require__(34094);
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
const STARTS_HERE_DOCUMENT = /\b(cat|tee)\b.*<</;
/** Matches FILE in `cat > FILE <<EOF`, `cat <<EOF >> FILE` or `tee FILE <<EOF`. */
const HERE_DOCUMENT_TARGET = /(?:>|\btee\s+(?:-a\s+)?)\s*(?:"([^"]+)"|'([^']+)'|([^\s"'<>|;&]+))/g;
/**
 * Follows an agent's tool calls, to tell the files that the agent wrote itself from the output of a build that it ran.
 */
class FileWrites {
    /**
     * The files whose content the agent typed itself. Each path is as the agent gave it, so it may be absolute or
     * relative.
     */
    handWritten = new Set();
    commands = [];
    recordToolCall(tool, input) {
        const { file_path, notebook_path, command } = inputSchema.safeParse(input).data ?? {};
        const path = file_path ?? notebook_path;
        if (path && claude_settings/* EDITING_TOOLS */.Jf.includes(tool))
            this.handWritten.add((0,posix_.normalize)(path));
        if (command && tool === "Bash")
            this.recordCommand(command);
    }
    /**
     * Says how the agent wrote a changed file: "by-hand" if it typed the content, "by-name" if one of its commands names
     * the file, and otherwise "by-program". `top` is the worktree's path as the agent saw it, and `path` is relative to
     * `top`.
     */
    howWritten(top, path) {
        if (this.handWritten.has(`${top}/${path}`) || this.handWritten.has(path))
            return "by-hand";
        // If the agent ran no command at all, the file cannot be the output of a build.
        if (this.commands.length === 0)
            return "by-name";
        const name = (0,posix_.basename)(path);
        const isNamed = this.commands.some((command) => command.includes(name));
        return isNamed ? "by-name" : "by-program";
    }
    recordCommand(command) {
        this.commands.push(command);
        for (const line of command.split("\n")) {
            if (!STARTS_HERE_DOCUMENT.test(line))
                continue;
            for (const [, doubleQuoted, singleQuoted, bare] of line.matchAll(HERE_DOCUMENT_TARGET)) {
                this.handWritten.add((0,posix_.normalize)(doubleQuoted ?? singleQuoted ?? bare ?? ""));
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/claude/models.ts
/** Matches the family and version in a model's id, such as claude-opus-4-6 or claude-3-5-haiku. */
const FAMILY_AND_VERSION = /claude(-[a-z]+(?=-\d)|-\d{1,2}(?!\d)|(?<=claude(-\d)+)-[a-z]+)+/;
/**
 * Records which models have answered in one conversation. There may be several, because claude may switch to an older
 * model by itself when a model refuses a request.
 */
class ModelsSeen {
    warn;
    names = new Set();
    expected;
    constructor(warn) {
        this.warn = warn;
    }
    /** Records the model that claude says it starts with. */
    recordInitialModel(name) {
        this.expected ??= name;
    }
    /** Records the model of one answer, and warns if it is not the model that the agent started with. */
    recordAnswer(name, isSubagent) {
        this.names.add(name);
        // A subagent may have been given a different model on purpose.
        if (isSubagent)
            return;
        const expectedVersion = versionOf(this.expected);
        const actualVersion = versionOf(name);
        if (expectedVersion && actualVersion && expectedVersion !== actualVersion) {
            this.warn(`The agent began with ${this.expected}, and was switched to ${name}, which did some or all of the work.`);
        }
    }
}
/**
 * Strips the provider's prefix, the date and the context size from a model's id.
 * Returns undefined for a name that a gateway has made up, since that name does not say which model is behind it.
 */
function versionOf(name = "") {
    return FAMILY_AND_VERSION.exec(name)?.[0].replace(/-0$/, "");
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/system/certificates.ts
var certificates = __webpack_require__(55585);
// EXTERNAL MODULE: ./src/claude/providers/provider.ts
var provider = __webpack_require__(64210);
// EXTERNAL MODULE: ./src/claude/verdict/refusals.ts
var refusals = __webpack_require__(79579);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/claude/relay/request.ts


const requestSchema = schemas/* object */.Ikc({
    model: schemas/* string */.YjP().optional(),
    tools: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP().nullish() })).nullish(),
    mcp_servers: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
    messages: schemas/* unknown */.L5J().optional(),
    system: schemas/* unknown */.L5J().optional(),
});
/**
 * Matches the tool types in a request that are safe to allow, because the model's API contacts no other server for
 * them.
 */
const LOCAL_TOOL_TYPE = /^(custom$|tool_search_)/;
/**
 * Refuses a request that would make the API fetch a URL or call a server, since that would bypass the sandbox's network
 * limits.
 */
function inspectRequest({ method, body, modelInPath }, allowsWebSearch) {
    if (method === "GET" && body.length === 0)
        return { kind: "allowed", model: "" };
    const request = (0,identity/* tryOrNull */.SH)(() => requestSchema.parse(JSON.parse(body.toString())));
    if (!request)
        return refused("this is not a Messages API request");
    if (request.mcp_servers?.length)
        return refused("remote MCP servers are not allowed");
    const serverTool = request.tools?.find(({ type }) => !isAllowedTool(type, allowsWebSearch));
    if (serverTool)
        return refused(`the server tool ${serverTool.type} is not allowed`);
    if (hasUrlSource([request.messages, request.system]))
        return refused("an image or document given by URL is not allowed");
    const model = modelInPath ?? request.model;
    if (model === undefined)
        return refused("this is not a Messages API request");
    return { kind: "allowed", model };
}
function refused(message) {
    return { kind: "refused", message };
}
function isAllowedTool(type, allowsWebSearch) {
    if (!type || LOCAL_TOOL_TYPE.test(type))
        return true;
    return allowsWebSearch && type.startsWith("web_search_");
}
/** Says whether the value holds, at any depth, an image or document that the API would have to download. */
function hasUrlSource(value) {
    if (value === null || typeof value !== "object")
        return false;
    return Object.entries(value).some(([key, item]) => {
        // The input of a tool call is data that the model wrote. The API never downloads a URL that appears there.
        if (key === "input")
            return false;
        if (key === "source" && item?.type === "url")
            return true;
        return hasUrlSource(item);
    });
}

// EXTERNAL MODULE: ./src/claude/relay/upstream.ts
var relay_upstream = __webpack_require__(89563);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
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
// A frame of Bedrock's binary stream starts with a prelude of three 4-byte numbers: the frame's length, the length of
// its headers, and a checksum. Then come the headers, the payload `{"bytes": BASE64}`, and another checksum.
const HEADERS_LENGTH_OFFSET = 4;
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const MIN_FRAME_BYTES = PRELUDE_BYTES + CHECKSUM_BYTES;
/**
 * Reads the token counts from a Messages API response while it passes through the relay, whether it is streamed or not.
 */
class UsageReader {
    isStream;
    /** The bytes of an incomplete frame of Bedrock's binary stream. It is null if the response has any other format. */
    pendingFrame = null;
    decoder = new external_node_string_decoder_.StringDecoder();
    pendingText = "";
    usage = {};
    hasFinalUsage = false;
    streamedCharacters = 0;
    constructor(contentType = "") {
        this.isStream = /event-?stream/.test(contentType);
        if (contentType.includes("amazon.eventstream"))
            this.pendingFrame = Buffer.alloc(0);
    }
    read(chunk) {
        if (this.pendingFrame) {
            this.pendingFrame = this.readFrames(Buffer.concat([this.pendingFrame, chunk]));
            return;
        }
        this.pendingText += this.decoder.write(chunk);
        if (!this.isStream)
            return;
        const lines = this.pendingText.split("\n");
        this.pendingText = lines.pop() ?? "";
        for (const line of lines) {
            if (line.startsWith("data:"))
                this.readEvent(line.slice("data:".length));
        }
    }
    total() {
        if (!this.isStream)
            this.readEvent(this.pendingText);
        if (this.hasFinalUsage)
            return this.usage;
        // A stream that is cut off is still billed, but never reports its output tokens. They are estimated from its text.
        return { ...this.usage, output_tokens: Math.ceil(this.streamedCharacters / CHARACTERS_PER_TOKEN) };
    }
    /** Reads each complete frame of Bedrock's binary stream, and returns the bytes that are left over. */
    readFrames(bytes) {
        let rest = bytes;
        while (rest.length >= MIN_FRAME_BYTES) {
            const frameLength = Math.max(MIN_FRAME_BYTES, rest.readUInt32BE(0));
            if (rest.length < frameLength)
                break;
            const payloadStart = PRELUDE_BYTES + rest.readUInt32BE(HEADERS_LENGTH_OFFSET);
            const payload = rest.toString("utf8", payloadStart, frameLength - CHECKSUM_BYTES);
            const base64 = String((0,identity/* tryOrNull */.SH)(() => JSON.parse(payload).bytes));
            this.readEvent(Buffer.from(base64, "base64").toString());
            rest = rest.subarray(frameLength);
        }
        return rest;
    }
    readEvent(json) {
        const event = (0,identity/* tryOrNull */.SH)(() => eventSchema.parse(JSON.parse(json)));
        if (!event)
            return;
        const reported = event.usage ?? event.message?.usage ?? {};
        const knownCounts = Object.entries(reported).filter(([, value]) => value !== null);
        this.usage = { ...this.usage, ...Object.fromEntries(knownCounts) };
        if (event.usage !== undefined)
            this.hasFinalUsage = true;
        const text = event.delta?.text ?? event.delta?.thinking ?? event.delta?.partial_json;
        if (typeof text === "string")
            this.streamedCharacters += text.length;
    }
}

;// CONCATENATED MODULE: ./src/claude/relay/relay.ts
// The relay is an HTTP server outside the sandbox, which claude calls instead of the model's API. It checks each
// request, adds the real credential, forwards the request and counts its cost. The agent only ever has a placeholder
// key.











const MAX_BODY_BYTES = 64 * 1024 * 1024;
const MAX_REFUSAL_LENGTH = 4000;
const FORWARDED_REQUEST_HEADERS = /^(accept|content-type|user-agent|x-app|x-amzn-bedrock-service-tier|(anthropic|x-stainless|x-claude)-.*)$/;
const DROPPED_RESPONSE_HEADERS = /^(set-cookie|www-authenticate|content-length|transfer-encoding)$/;
const SECRET_HEADER = /auth|key|token|secret|cookie/;
/** Matches a segment such as `.` or `..` in a URL's path, even if it is percent-encoded. */
const DOT_SEGMENT = /(^|\/)(\.|%2e)+(\/|$)/i;
/**
 * Creates the proxy through which one claude process calls the model. claude gets a random dummy key that only this
 * proxy accepts.
 */
function modelRelay(options) {
    const relay = new Relay(options);
    const server = (0,external_node_http_.createServer)((request, response) => {
        relay.handle(request, response).catch((error) => relay.handleError(error, response));
    });
    return {
        accept: (socket) => server.emit("connection", socket),
        variables: (url) => options.provider.variables(url, relay.placeholder),
    };
}
class Relay {
    options;
    placeholder = `offshoot-placeholder-${(0,external_node_crypto_.randomBytes)(16).toString("hex")}`;
    constructor(options) {
        this.options = options;
    }
    async handle(request, response) {
        const { provider, watcher, allowsWebSearch } = this.options;
        const { method = "", url: target = "" } = request;
        const [fullPath = "", query] = target.split("?");
        const path = fullPath.replace(`/${this.placeholder}/`, "/");
        const hasPlaceholder = path !== fullPath || this.hasPlaceholderHeader(request);
        if (!hasPlaceholder)
            return refuse(response, 403, "the request lacks the placeholder API key that the agent was given");
        const notServed = "this path is not allowed; only requests for the model are forwarded";
        if (DOT_SEGMENT.test(path))
            return refuse(response, 404, notServed);
        const route = await provider.route(method, path);
        if (!route)
            return refuse(response, 404, notServed);
        const body = await readBody(request);
        if (!body)
            return refuse(response, 413, "the request is too large");
        const inspection = inspectRequest({ method, body, modelInPath: route.model }, allowsWebSearch);
        if (inspection.kind === "refused")
            return refuse(response, 400, inspection.message);
        if (route.isModelCall) {
            const admission = watcher.admit();
            if (admission.kind === "refused")
                return refuse(response, 400, admission.message);
        }
        const url = new URL(route.url);
        if (query)
            url.search = query;
        let usage;
        try {
            const forwarded = await this.forward(route.auth, { method, url, body }, request, response);
            if (forwarded.upstream.statusCode !== 200)
                return await this.passOnRefusal(forwarded, response);
            usage = new UsageReader(forwarded.upstream.headers["content-type"]);
            await this.passOnAnswer(forwarded.upstream, response, usage);
        }
        finally {
            // The cost is counted before the response ends, so that the limits are up to date when claude makes its next
            // call.
            if (route.isModelCall)
                watcher.settle(inspection.model, usage?.total() ?? null);
        }
        response.end();
    }
    handleError(error, response) {
        const { watcher } = this.options;
        const fatal = findFatalReason(error);
        if (fatal)
            watcher.onFatal(fatal);
        if (response.headersSent) {
            response.destroy();
        }
        else if (fatal) {
            refuse(response, 400, "the run is being stopped");
        }
        else {
            const server = Object(error).origin ?? "the provider";
            const message = `could not reach ${server}: ${(0,secrets/* maskUrls */.BP)((0,errors/* messageOf */.bD)(error))}`;
            watcher.onUnreachable(`Offshoot ${message}`);
            refuse(response, 502, message);
        }
    }
    hasPlaceholderHeader({ headers }) {
        return headers["x-api-key"] === this.placeholder || headers.authorization === `Bearer ${this.placeholder}`;
    }
    /** Sends the request to the API with the real credential. */
    async forward(auth, outgoing, request, response) {
        const { hostEnv } = this.options;
        const allowed = Object.entries(request.headers).filter(([name]) => FORWARDED_REQUEST_HEADERS.test(name));
        const clientHeaders = Object.fromEntries(allowed);
        const clientGone = new AbortController();
        response.on("close", () => {
            if (!response.writableEnded)
                clientGone.abort();
        });
        const sendOnce = async () => {
            const credentials = { ...(0,relay_upstream/* customHeaders */.qY)(hostEnv), ...(await auth.headersFor(outgoing)) };
            const upstream = await (0,relay_upstream/* send */.tN)(hostEnv, outgoing, { ...clientHeaders, ...credentials }, clientGone.signal);
            return { upstream, credentials };
        };
        const first = await sendOnce();
        if (first.upstream.statusCode !== 401 || !auth.expire)
            return first;
        // The API refused a token that can be renewed, so the request is sent again with a new one. Leaving the retry to
        // claude would not do, because Offshoot takes claude's second 401 for a bad key and stops it.
        first.upstream.resume();
        auth.expire(first.credentials);
        return sendOnce();
    }
    /** Streams the model's answer to claude and reads its token counts on the way. It does not end the response. */
    async passOnAnswer(upstream, response, usage) {
        response.writeHead(200, headersForClient(upstream)).flushHeaders();
        const piping = (0,external_node_stream_promises_.pipeline)(upstream, response, { end: false });
        upstream.on("data", (chunk) => {
            usage.read(chunk);
            this.options.watcher.onTraffic();
        });
        await piping;
    }
    async passOnRefusal({ upstream, credentials }, response) {
        const { watcher } = this.options;
        const status = upstream.statusCode ?? 502;
        // The credentials are removed from the API's error before the agent sees it, because an error may quote the
        // request. For example, AWS's error for a bad signature contains the session token.
        const error = secretsIn(credentials).redact(String(await readBody(upstream)));
        watcher.onTraffic();
        const text = error.slice(0, MAX_REFUSAL_LENGTH);
        const spent = findSpentLimit(upstream, text);
        const waitMs = watcher.onRefusal({ text, spent });
        if (waitMs !== null) {
            response.setHeader("retry-after", Math.ceil(waitMs / 1000));
            return refuse(response, 429, "waiting for the account's usage limit to reset");
        }
        // If a 429 is only a temporary rate limit, its `x-should-retry` header is removed. With a subscription's token,
        // that header would make claude give up instead of retrying.
        const headers = headersForClient(upstream);
        if (status === 429 && !spent)
            delete headers["x-should-retry"];
        response.writeHead(status, headers).end(error);
    }
}
function secretsIn(credentials) {
    const values = {};
    for (const [name, value] of Object.entries(credentials)) {
        if (SECRET_HEADER.test(name))
            values[name] = value.replace(/^Bearer /, "");
    }
    return new secrets/* Secrets */.Sb(values);
}
function findSpentLimit({ statusCode, headers }, errorText) {
    // A subscription's used-up quota and an ordinary rate limit both have status 429. Only this header tells them apart.
    if (statusCode === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected") {
        return (0,refusals/* spentSubscription */.Yi)(headers["anthropic-ratelimit-unified-reset"]);
    }
    return (0,refusals/* findSpentLimitInError */.CQ)(errorText);
}
function findFatalReason(error) {
    if (error instanceof provider/* CredentialError */.oA)
        return { code: "bad-key", message: error.message };
    const message = (0,certificates/* describeCertificateError */.NH)(error);
    return message ? { code: "agent-error", message } : null;
}
function headersForClient({ headers }) {
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !DROPPED_RESPONSE_HEADERS.test(name)));
}
/** Reads the body of a request or response to its end. Returns null if the body is too large. */
async function readBody(message) {
    const chunks = [];
    let size = 0;
    for await (const chunk of message) {
        size += chunk.length;
        if (size <= MAX_BODY_BYTES)
            chunks.push(chunk);
    }
    if (size > MAX_BODY_BYTES)
        return null;
    return Buffer.concat(chunks);
}
/** Responds with an error in the format of Anthropic's API. */
function refuse(response, status, why) {
    const error = { type: errorTypeOf(status), message: `Offshoot's relay: ${why}` };
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}
function errorTypeOf(status) {
    if (status === 429)
        return "rate_limit_error";
    if (status < 500)
        return "invalid_request_error";
    return "api_error";
}

;// CONCATENATED MODULE: ./src/claude/retries.ts


// The agent is stopped after this many calls in a row get no answer, which takes about two minutes. Otherwise, a wrong
// API address would keep claude retrying for each ticket's whole `timeout`.
const MAX_UNANSWERED_CALLS = 9;
const PROBLEM_BY_STATUS = {
    429: "is limiting requests",
    503: "is unavailable",
    529: "is overloaded",
};
/**
 * Watches claude retry its failed API calls. claude does the waiting, and this class stops it when waiting cannot help.
 */
class Retries {
    controls;
    /** A sentence that says why claude is waiting to retry. It is null while the API works. */
    cause = null;
    /** The usage limit whose reset claude is waiting for. */
    awaitedLimit = null;
    waitsUntil = 0;
    unansweredCalls = 0;
    /**
     * The network error of the last call, if Offshoot's proxy could not reach the API. claude sees only a 502 in that
     * case, so this is how a failed connection is told from a 502 that a server really sent.
     */
    connectionError = "";
    constructor(controls) {
        this.controls = controls;
    }
    /** Restarts the idle timeout. Time that claude still has to wait for a retry does not count as idle. */
    onActivity() {
        const remainingWaitMs = Math.max(0, this.waitsUntil - performance.now());
        this.controls.silence.renew();
        this.controls.silence.extend(remainingWaitMs);
    }
    /** An answer from the model shows that the API works again, so the earlier failures are forgotten. */
    onAnswer() {
        this.cause = null;
        this.awaitedLimit = null;
        this.unansweredCalls = 0;
        this.waitsUntil = 0;
        this.controls.budget.onServed();
    }
    onUnreachable(message) {
        this.connectionError = message;
    }
    /**
     * Handles a call that the API refused. If claude should wait for a usage limit to reset, returns the wait in
     * milliseconds.
     */
    onRefusal({ text, spent }) {
        this.awaitedLimit = null;
        const accountRefusal = (0,refusals/* findAccountRefusal */.hj)(text);
        if (accountRefusal) {
            this.controls.halt(accountRefusal);
            return null;
        }
        if (!spent)
            return null;
        return this.waitForResetOrHalt(spent);
    }
    /** Handles claude's announcement that it is going to retry a call. */
    onRetry(line) {
        const { error_status: status, retry_delay_ms: delayMs = 0, usage_limit } = line;
        if (usage_limit) {
            const waitMs = this.waitForResetOrHalt((0,refusals/* spentSubscription */.Yi)(usage_limit.resets_at));
            if (waitMs === null)
                return;
        }
        const reason = this.findReasonToGiveUp(line);
        if (reason) {
            this.controls.halt(reason);
            return;
        }
        this.cause = this.describeCause(status);
        this.allowWait(delayMs);
        const message = `${this.cause} Trying again in ${(0,wording/* formatDuration */.a3)(delayMs)}.`;
        this.controls.emit({ type: "notice", message, waitMs: Math.round(delayMs) });
    }
    describeCause(status) {
        const resetsAt = this.awaitedLimit?.resetsAt;
        if (resetsAt)
            return `The usage limit is spent until ${(0,refusals/* utcTime */.SK)(resetsAt)}.`;
        const problem = PROBLEM_BY_STATUS[status ?? 0] ?? "failed";
        return `The model's API ${problem} (${status ?? "no answer"}).`;
    }
    findReasonToGiveUp({ error_status: status, attempt = 0 }) {
        // claude refreshes an expired login on its first retry, so a second 401 means that the key is bad.
        if (status === 401 && attempt > 1)
            return refusals/* BAD_KEY */.mC;
        const { connectionError } = this;
        this.connectionError = "";
        if (status && !connectionError)
            this.unansweredCalls = 0;
        else
            this.unansweredCalls += 1;
        if (this.unansweredCalls < MAX_UNANSWERED_CALLS)
            return null;
        const message = `The model's API gave no answer in ${this.unansweredCalls} tries. ${connectionError}`;
        return { code: "agent-error", message: message.trim() };
    }
    /**
     * Returns the milliseconds until the account's usage limit resets. If that is unknown, or longer than the
     * `limit-wait` option allows, stops claude and returns null.
     */
    waitForResetOrHalt(limit) {
        const waitMs = this.controls.budget.waitForReset(limit.resetsAt);
        if (waitMs === null) {
            this.awaitedLimit = null;
            this.controls.halt((0,refusals/* usageLimit */.$Q)(limit));
            return null;
        }
        this.awaitedLimit = limit;
        this.allowWait(waitMs);
        return waitMs;
    }
    /**
     * Extends the deadlines while claude waits to retry a call. No such wait counts towards `idle-timeout`, and a wait
     * for the account's usage limit to reset does not count towards `timeout` either.
     */
    allowWait(ms) {
        const now = performance.now();
        const endsAt = now + ms;
        if (this.awaitedLimit) {
            // Several calls may wait at once. The time in which their waits overlap is added to the deadline only once.
            const coveredUntil = Math.max(now, this.waitsUntil);
            this.controls.deadline.extend(Math.max(0, endsAt - coveredUntil));
        }
        this.waitsUntil = Math.max(this.waitsUntil, endsAt);
        this.onActivity();
    }
}

;// CONCATENATED MODULE: ./src/claude/stream.ts

const resultEventSchema = schemas/* looseObject */._H3({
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
    resultEventSchema,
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
const MAX_LINE_LENGTH = 32 * 1024 * 1024;
/** claude starts the text of a skill with these words when it loads the skill into the conversation. */
const SKILL_PREFIX = "Base directory for this skill:";
/**
 * Parses claude's output line by line, and skips the lines that Offshoot does not need or that are too long.
 * Node's readline is not used, because it would hold a line of any length in memory.
 */
async function* readLines(stdout) {
    let pending = "";
    for await (const chunk of stdout.setEncoding("utf8")) {
        for (const [index, part] of chunk.split("\n").entries()) {
            if (index > 0) {
                yield* parseLine(pending);
                pending = "";
            }
            pending = appendToLine(pending, part);
        }
    }
    yield* parseLine(pending);
}
function appendToLine(line, part) {
    if (line === null || line.length >= MAX_LINE_LENGTH)
        return null;
    return line + part;
}
function parseLine(text) {
    if (!text)
        return [];
    try {
        return [lineSchema.parse(JSON.parse(text))];
    }
    catch {
        return [];
    }
}
/** Turns one message of claude's into Offshoot's events: the agent's text, its tool calls and their results. */
function eventsOf(line) {
    const parent = line.parent_tool_use_id ?? null;
    const events = [];
    for (const unparsed of line.message.content) {
        const block = blockSchema.safeParse(unparsed).data;
        if (block?.type === "text" && line.type === "assistant") {
            events.push({ ...block, parent });
        }
        else if (block?.type === "tool_use") {
            events.push({ ...block, parent });
        }
        else if (block?.type === "tool_result") {
            const isError = block.is_error ?? false;
            events.push({ type: "tool_result", id: block.tool_use_id, isError, text: resultText(block), parent });
        }
    }
    return events;
}
function resultText({ content = "" }) {
    if (typeof content === "string")
        return content;
    return content.map((part) => part.text ?? "").join("\n");
}
/**
 * Returns the text of each skill that this line loads for the main agent. Skills that a subagent loads are left out.
 */
function skillsLoadedIn(line) {
    if (line.type !== "user" || line.parent_tool_use_id)
        return [];
    const skills = [];
    for (const unparsed of line.message.content) {
        const block = blockSchema.safeParse(unparsed).data;
        if (block?.type === "text" && block.text.startsWith(SKILL_PREFIX))
            skills.push(block.text);
    }
    return skills;
}

// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
;// CONCATENATED MODULE: ./src/claude/supervise.ts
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


// How long claude gets to exit when it is told to stop, before it is killed. It is short because GitHub Actions gives a
// cancelled job only 7.5 s, and most of that is needed to save and push the work.
const STOP_GRACE_MS = 1000;
/** How long claude may take to exit by itself after it has printed its result. */
const EXIT_GRACE_MS = 3000;
const MAX_STDERR_LENGTH = 4000;
/** Reads the output of a claude process until the process exits, and stops the process when `stopSignal` aborts. */
async function supervise(running, supervision) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { stopSignal, halt, retries, onLine } = supervision;
        let envelope = null;
        let stoppedBy = null;
        let wasStoppedAfterResult = false;
        let exitTimer;
        const _listener = __addDisposableResource(env_1, (0,abort/* whenAborted */.eG)(stopSignal, () => {
            // Once claude has printed its result, the work is done. Stopping the process after that is not a failure.
            if (envelope)
                wasStoppedAfterResult = true;
            else
                stoppedBy = withRetryCause(stopSignal.reason, retries.cause);
            running.stop(STOP_GRACE_MS);
        }), false);
        const readOutput = async () => {
            for await (const line of readLines(running.stdout)) {
                if (line.type !== "system")
                    retries.onActivity();
                if (line.type === "result") {
                    envelope = line;
                    exitTimer ??= setTimeout(() => halt.abort(), EXIT_GRACE_MS);
                }
                onLine(line);
            }
        };
        const [code, stderr] = await Promise.all([running.exited, readTail(running.stderr), readOutput()]).finally(() => {
            clearTimeout(exitTimer);
            running.stop();
        });
        const exitCode = wasStoppedAfterResult ? 0 : code;
        return { ending: { exitCode, envelope, stderr }, stoppedBy };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/**
 * If the agent timed out while claude was retrying a failing API, puts the API's problem at the start of the message.
 * Otherwise, the user would be told only to raise `timeout`, which would not help.
 */
function withRetryCause(reason, cause) {
    if (!cause || reason.code !== "timeout")
        return reason;
    return { ...reason, message: `${cause} ${reason.message}` };
}
async function readTail(stream) {
    let text = "";
    for await (const chunk of stream.setEncoding("utf8"))
        text = (text + chunk).slice(-MAX_STDERR_LENGTH);
    return text.trim();
}

// EXTERNAL MODULE: ./src/claude/verdict/outcome.ts + 1 modules
var verdict_outcome = __webpack_require__(63546);
// EXTERNAL MODULE: ./src/claude/verdict/code-blocks.ts
var code_blocks = __webpack_require__(45002);
;// CONCATENATED MODULE: ./src/claude/verdict/subject.ts


/**
 * Matches a `Subject:` line. It captures the emphasis before the label, the emphasis after it, and the rest of the
 * line.
 */
const SUBJECT_LINE = /^[ \t]*(?:#+ |[-+*] )?([*_`]*)(?:commit )?subject([*_`]*)[:：][*_`]*[ \t]*(\S.*)$/gim;
const WRAPPED_IN_QUOTES_OR_BOLD = /^(`|\*\*|"|')((?:(?!\1).)+)\1$/;
/** Splits an agent's message into the commit subject on its last `Subject:` line, and the rest of the text. */
function readSubject(message) {
    const { text, prose } = (0,code_blocks/* hideCodeBlocks */.W)(message, (code) => code.match(SUBJECT_LINE)?.[0] === code);
    const match = [...prose.matchAll(SUBJECT_LINE)].at(-1);
    if (!match)
        return { subject: null, summary: message };
    const before = text.slice(0, match.index);
    const after = text.slice(match.index + match[0].length);
    return { subject: plainSubject(match) || null, summary: (0,verdict_outcome/* joinParagraphs */.ml)([before, after]) };
}
/** Returns the subject on a `Subject:` line, without the Markdown emphasis or quotes around it. */
function plainSubject([line, emphasis = "", , rest = ""]) {
    let subject = rest.trim();
    // In `**Subject:** text` the emphasis closes within the label. In `**Subject: text**` it closes after the subject.
    const label = line.slice(0, -rest.length);
    const isEmphasisOpen = emphasis !== "" && label.split(emphasis).length === 2;
    if (isEmphasisOpen && subject.endsWith(emphasis))
        subject = subject.slice(0, -emphasis.length);
    return subject.replace(WRAPPED_IN_QUOTES_OR_BOLD, "$2").trim();
}

;// CONCATENATED MODULE: ./src/claude/verdict/unclear-outcome.ts
// An agent may write an `Outcome:` line with a word of its own, such as "blocked". That may mean that the work is not
// done, so Offshoot never takes it for `done`, and asks the agent what it meant.


// A hyphen after "Outcome" counts as a separator only with a space before it, because "Outcome-based" is an ordinary
// word.
const LABEL = String.raw `(?:final )?outcome${verdict_outcome/* DECORATION */.FV}(?:[:：=–—]|(?<= )- |(?=\n))`;
const LABEL_AT_START = new RegExp(String.raw `${verdict_outcome/* LABEL_START */.wc}${verdict_outcome/* DECORATION */.FV}${LABEL}${verdict_outcome/* DECORATION */.FV}\n{0,2}(.*)$`, "gimu");
const LABEL_INSIDE_SENTENCE = /(?<!`)\bO(?:utcome|UTCOME)[*_]*[:：](.*)$/gm;
const CAPITALISED_LABEL = /O(utcome|UTCOME)[*_`]*[:：]/;
const MAX_WORDS_TO_DROP = 3;
const MAX_QUOTED_LENGTH = 200;
/**
 * Returns the last `Outcome:` line of the agent's message if it does not clearly say done, already-done, needs-input or
 * incomplete. Otherwise returns null.
 */
function findUnclearOutcome(message) {
    const { text, prose } = (0,verdict_outcome/* prepareForOutcomeSearch */.NO)(message);
    const clearLine = (0,verdict_outcome/* findLastOutcomeLine */.E3)(text, prose);
    const match = findCandidates(prose, clearLine?.end).findLast((each) => !isQuotation(each, prose));
    if (!match)
        return null;
    const [line, words = ""] = match;
    const wordCount = words.match(/[\p{L}\d]+/gu)?.length ?? 0;
    const isLast = !(0,verdict_outcome/* hasWords */.kR)(text.slice(match.index + line.length));
    let summary = message;
    if (isLast && wordCount <= MAX_WORDS_TO_DROP)
        summary = text.slice(0, match.index).trim();
    return { line: (0,wording/* oneLine */.TN)(line), summary };
}
function findCandidates(prose, endOfClearLine) {
    const matches = [...prose.matchAll(LABEL_AT_START)];
    // If the message already has a valid line such as `Outcome: done`, only a later line can cast doubt on it. That line
    // must have a capitalised `Outcome:`, so that ordinary prose about "the outcome" does not count.
    if (endOfClearLine !== undefined) {
        return matches.filter((match) => match.index >= endOfClearLine && CAPITALISED_LABEL.test(match[0]));
    }
    if (matches.length > 0)
        return matches;
    return [...prose.matchAll(LABEL_INSIDE_SENTENCE)];
}
function isQuotation({ 0: line, index }, prose) {
    const fromLineStart = prose.slice(prose.lastIndexOf("\n", index) + 1);
    const isLast = !(0,verdict_outcome/* hasWords */.kR)(prose.slice(index + line.length));
    return !isLast && /^\s*>/.test(fromLineStart);
}
function outcomeQuestion({ line }, hasSchema) {
    const quotedLine = JSON.stringify((0,wording/* truncateText */.EJ)(line, MAX_QUOTED_LENGTH));
    const lines = [
        `You wrote ${quotedLine}, which is not one of the outcomes listed below. Which do you mean?`,
        "Do not change any file. Answer with one of these lines:",
        "- `Outcome: done` if all of the ticket is done.",
        "- `Outcome: already-done` if the ticket needed no change.",
        "- `Outcome: needs-input` if a person has to decide something first. Put your question above the line.",
        "- `Outcome: incomplete` if any part is not done.",
    ];
    if (hasSchema)
        lines.push("Then call the StructuredOutput tool again, with the same result.");
    return lines.join("\n");
}
/**
 * Combines an agent's message that had an unclear `Outcome:` line with its reply when it was asked what it meant. The
 * reply gives the outcome. The first message stays the summary, because only that describes the work.
 */
function mergeClarification(unclear, summary, reply) {
    const { outcome } = reply;
    // If the reply is unclear too, the work counts as incomplete, and the user is shown what the agent wrote.
    if (outcome === null) {
        const parts = [summary];
        if (!(0,wording/* oneLine */.TN)(summary).includes(unclear.line))
            parts.push(unclear.line);
        return { outcome: "incomplete", summary: (0,verdict_outcome/* joinParagraphs */.ml)([...parts, reply.summary]) };
    }
    if ((0,verdict_outcome/* isUnfinished */.ui)(outcome))
        return { outcome, summary: (0,verdict_outcome/* joinParagraphs */.ml)([summary, reply.summary]) };
    return { outcome, summary: summary || reply.summary };
}

// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
;// CONCATENATED MODULE: ./src/claude/conversation.ts
var conversation_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var conversation_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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













/** claude prints its own error messages as if they were answers from a model with this name. */
const SYNTHETIC_MODEL = "<synthetic>";
/**
 * One agent's conversation about one task. Each message starts a new claude process, which resumes the conversation.
 */
class Conversation {
    agent;
    settings;
    sandbox;
    limits;
    meter;
    budget;
    reporter;
    sessionId = null;
    /** The agent's last message, without its `Outcome:` line. */
    summary = "";
    outcome = null;
    /**
     * Set if the agent's last answer has an `Outcome:` line with a word that Offshoot does not know, such as "blocked".
     */
    unclearOutcome = null;
    /** The commit subject that the agent proposed most recently. */
    subject = null;
    /**
     * True if the most recent claude process succeeded, and the agent neither asked a question nor called its work
     * incomplete.
     */
    hasFinished = false;
    /** The JSON that the agent returned for `output-schema`, or null. */
    output = null;
    /** The exit code and the final result event of the most recent claude process. */
    lastEnding = { exitCode: 1, envelope: null };
    models = new ModelsSeen((message) => this.reporter.warn(message));
    deniedTools = new Set();
    /** The tools that the agent has called successfully at least once. */
    usedTools = new Set();
    fileWrites = new FileWrites();
    toolByCallId = new Map();
    constructor(agent, settings, sandbox, limits, meter, budget, reporter) {
        this.agent = agent;
        this.settings = settings;
        this.sandbox = sandbox;
        this.limits = limits;
        this.meter = meter;
        this.budget = budget;
        this.reporter = reporter;
    }
    /** Runs claude on one message. Returns the reason why it failed, or null. */
    async send(message, spec, config, stops) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { signal, deadline } = stops;
            const { budget, reporter } = this;
            const reasonNotToStart = (0,system_deadline/* abortReason */.Js)(signal) ?? this.meter.exhausted;
            if (reasonNotToStart)
                return reasonNotToStart;
            this.outcome = null;
            this.unclearOutcome = null;
            const earlierSummary = this.summary;
            const silence = conversation_addDisposableResource(env_1, idleDeadline(this.limits), false);
            const halt = new AbortController();
            const stopSignal = AbortSignal.any([signal, silence.signal, halt.signal, budget.signal]);
            const retries = new Retries({ deadline, silence, budget, emit: reporter.emit, halt: (why) => halt.abort(why) });
            const running = await this.start(spec, config, this.relayWatcher(halt, retries));
            running.stdin.end((0,command_line/* userMessage */.Rq)(message));
            const { ending, stoppedBy } = await supervise(running, {
                stopSignal,
                halt,
                retries,
                onLine: (line) => {
                    for (const skill of skillsLoadedIn(line))
                        config.compactionHook.addSkill(skill);
                    if (line.type === "result")
                        this.onResultLine(line);
                    else if (line.type === "system")
                        this.onSystemLine(line, halt, retries);
                    else
                        this.onMessageLine(line, halt, retries);
                },
            });
            return this.finish(ending, stoppedBy, earlierSummary);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            conversation_disposeResources(env_1);
        }
    }
    /**
     * Asks the agent, once, which outcome it meant by an unclear `Outcome:` line. Returns the reason why claude failed,
     * or null.
     */
    async askForOutcome(unclear, spec, config, stops) {
        const { summary, output } = this;
        this.reporter.notice("The agent did not say clearly whether the work is done, so Offshoot is asking the agent.");
        this.summary = "";
        const question = outcomeQuestion(unclear, Boolean(this.settings.outputSchema));
        let failure = await this.send(question, spec, config, stops);
        // The agent returned its JSON for `output-schema` before it was asked about its outcome. So it is not a failure if
        // this reply has no such JSON.
        if (failure?.code === "no-output")
            failure = null;
        const reply = failure ? { outcome: null, summary: "" } : this;
        const answer = mergeClarification(unclear, summary, reply);
        this.summary = answer.summary;
        this.outcome = answer.outcome;
        this.output = output;
        this.hasFinished = !(0,verdict_outcome/* isUnfinished */.ui)(answer.outcome);
        return failure;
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
    /** Records the cost and the answer of a claude process that has exited. Returns the reason why it failed, or null. */
    finish(ending, stoppedBy, earlierSummary) {
        this.meter.recordResult(ending.envelope);
        const failure = stoppedBy ?? (0,verdict/* findFailure */.gd)(ending, this.meter, this.settings.outputSchema);
        if (!failure) {
            this.recordAnswer(ending.envelope);
            if (this.settings.proposesSubject)
                this.extractSubject(earlierSummary);
        }
        this.hasFinished = !failure && !(0,verdict_outcome/* isUnfinished */.ui)(this.outcome);
        // All agents of a run use the same key, so a bad key or a used-up quota stops the other agents too.
        if (failure?.code === "bad-key" || failure?.code === "usage-limit")
            this.budget.close({ ...failure });
        this.reporter.emit({ type: "cost", costUsd: this.meter.costUsd });
        this.lastEnding = ending;
        return failure;
    }
    relayWatcher(halt, retries) {
        return {
            admit: () => {
                if (halt.signal.aborted)
                    return { kind: "refused", message: "the agent is being stopped" };
                const limit = this.meter.exhausted;
                if (limit) {
                    halt.abort(limit);
                    return { kind: "refused", message: limit.message };
                }
                this.meter.countCall();
                return { kind: "admitted" };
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
    onResultLine(line) {
        this.sessionId = line.session_id ?? this.sessionId;
        for (const { tool_name } of line.permission_denials ?? [])
            this.deniedTools.add(tool_name);
    }
    onSystemLine(line, halt, retries) {
        this.sessionId = line.session_id ?? this.sessionId;
        const servers = line.mcp_servers ?? [];
        const failed = servers.filter(({ status }) => status === "failed" || status === "needs-auth");
        if (failed.length > 0)
            halt.abort((0,verdict/* mcpFailed */._b)(failed.map(({ name }) => name)));
        if (line.subtype === "init" && line.model)
            this.models.recordInitialModel(line.model);
        if (line.subtype === "api_retry" && !halt.signal.aborted)
            retries.onRetry(line);
    }
    onMessageLine(line, halt, retries) {
        const { model } = line.message;
        if (model && model !== SYNTHETIC_MODEL) {
            this.models.recordAnswer(model, Boolean(line.parent_tool_use_id));
            retries.onAnswer();
        }
        for (const event of eventsOf(line)) {
            if (event.type === "text" && !event.parent && !halt.signal.aborted) {
                this.recordText(event.text);
            }
            else if (event.type === "tool_use") {
                this.toolByCallId.set(event.id, event.name);
                this.fileWrites.recordToolCall(event.name, event.input);
            }
            else if (event.type === "tool_result" && !event.isError) {
                this.usedTools.add(this.toolByCallId.get(event.id) ?? "");
            }
            this.reporter.emit(event);
        }
    }
    recordAnswer(envelope) {
        this.output = envelope?.structured_output ?? null;
        // With `output-schema`, claude's `result` text is only the agent's JSON again. If the agent has already written a
        // message, that message stays the summary.
        const hasSpoken = Boolean(this.summary || this.outcome || this.unclearOutcome);
        if (this.output !== null && hasSpoken)
            return;
        this.recordText(envelope?.result ?? "");
    }
    /**
     * Takes the proposed commit subject (the `Subject:` line) out of the agent's summary. If the agent's answer had
     * nothing else, the summary of its previous attempt is kept.
     */
    extractSubject(earlierSummary) {
        const { subject, summary } = readSubject(this.summary);
        this.subject = subject ?? this.subject;
        this.summary = summary || earlierSummary;
    }
    recordText(text) {
        const unclear = findUnclearOutcome(text);
        if (unclear) {
            this.summary = unclear.summary;
            this.outcome = null;
            this.unclearOutcome = unclear;
            return;
        }
        const { summary, outcome } = (0,verdict_outcome/* readAnswer */.JN)(text);
        this.summary = summary;
        // With `output-schema`, the agent may state its outcome, return its JSON, and then add a remark. A remark without
        // an `Outcome:` line must not erase the outcome that was stated before.
        if (!outcome && this.settings.outputSchema)
            return;
        this.outcome = outcome;
        this.unclearOutcome = null;
    }
}
function idleDeadline({ idleTimeout }) {
    const message = `The agent was silent for ${(0,wording/* formatDuration */.a3)(idleTimeout)}. Raise \`idle-timeout\` if its commands take that long.`;
    return new system_deadline/* Deadline */.B2(idleTimeout, { code: "timeout", message });
}

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
;// CONCATENATED MODULE: ./src/claude/relay/prices.ts
/**
 * Anthropic's list prices. The first entry that matches a model's id applies. A test checks that they equal the prices
 * in the version of claude that Offshoot installs.
 */
const PRICES = [
    { models: /(fable|mythos)-5-2/, input: 8, cacheRead: 0.2 },
    { models: /(fable|mythos)-5-1/, input: 10, cacheRead: 0.25 },
    { models: /fable|mythos/, input: 10, cacheRead: 1 },
    { models: /opus-5-[56]/, input: 4, cacheRead: 0.2 },
    { models: /opus-(5|4-[5-8])/, input: 5, cacheRead: 0.5 },
    { models: /opus-4|3-opus/, input: 15, cacheRead: 1.5 },
    { models: /sonnet-5-[56]/, input: 2, cacheRead: 0.1 },
    { models: /sonnet-5/, input: 2, cacheRead: 0.2 },
    { models: /sonnet-4|3-\d-sonnet/, input: 3, cacheRead: 0.3 },
    { models: /haiku-5-5/, input: 0.1, cacheRead: 0.01 },
    { models: /haiku-4-5/, input: 1, cacheRead: 0.1 },
    { models: /3-5-haiku/, input: 0.8, cacheRead: 0.08 },
];
/** An unknown model gets the price of claude's default model, which is what claude itself assumes. */
const UNKNOWN_MODEL = { input: 4, cacheRead: 0.2 };
const TIMES_INPUT_PRICE = { output: 5, cacheWrite: 1.25, hourCacheWrite: 2 };
/** For these models, a call whose prompt has more than `tokens` tokens costs `factor` times as much. */
const LONG_PROMPT = { models: /haiku-5-5/, tokens: 100_000, factor: 5 };
const WEB_SEARCH_USD = 0.01;
/** Returns the cost of one model call, in dollars. */
function costOf(id, usage) {
    // Some API gateways write a model's version with a dot, as in claude-opus-4.6. The price list has hyphens:
    // claude-opus-4-6.
    const model = id.toLowerCase().replace(/(?<=\d)\.(?=\d)/g, "-");
    const price = PRICES.find(({ models }) => models.test(model)) ?? UNKNOWN_MODEL;
    const input = usage.input_tokens ?? 0;
    const output = usage.output_tokens ?? 0;
    const cacheReads = usage.cache_read_input_tokens ?? 0;
    const cacheWrites = usage.cache_creation_input_tokens ?? 0;
    const hourCacheWrites = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
    const webSearches = usage.server_tool_use?.web_search_requests ?? 0;
    const inputEquivalent = input +
        TIMES_INPUT_PRICE.output * output +
        TIMES_INPUT_PRICE.cacheWrite * (cacheWrites - hourCacheWrites) +
        TIMES_INPUT_PRICE.hourCacheWrite * hourCacheWrites;
    let tokensUsd = (inputEquivalent * price.input + cacheReads * price.cacheRead) / 1e6;
    const promptTokens = input + cacheReads + cacheWrites;
    if (LONG_PROMPT.models.test(model) && promptTokens > LONG_PROMPT.tokens)
        tokensUsd *= LONG_PROMPT.factor;
    return tokensUsd + webSearches * WEB_SEARCH_USD;
}

;// CONCATENATED MODULE: ./src/claude/meter.ts



/** Counts the cost and the model calls of one conversation, over all its attempts. */
class Meter {
    limits;
    isRelayed;
    budget;
    /** How much of this conversation's cost has been taken from the run's budget so far. */
    chargedUsd = 0;
    calls = 0;
    /**
     * The cost that Offshoot has worked out from the token counts in the API's responses, as they passed through its
     * proxy.
     */
    relayedUsd = 0;
    /** The cost that claude itself has reported, or null if that is unknown. */
    reportedUsd = 0;
    /**
     * If set, the cost that claude reports is ignored, and only the calls that Offshoot's proxy sees are counted. This is
     * for resuming an earlier run's conversation, where claude's total includes what that run already paid.
     */
    countsRelayOnly = false;
    /**
     * The meters of all agents on this ticket, such as the author and the reviewer. They share `max-cost` and
     * `max-turns`.
     */
    ticketMeters;
    /**
     * `roleTurns` is the limit on model calls that the agent's role sets with `maxTurns`. It applies to this agent alone,
     * while the other limits cover all agents on the ticket together.
     */
    constructor(limits, isRelayed, budget, sharesWith) {
        this.limits = limits;
        this.isRelayed = isRelayed;
        this.budget = budget;
        this.ticketMeters = sharesWith?.ticketMeters ?? [];
        this.ticketMeters.push(this);
    }
    /** The cost of all the ticket's conversations together, or null if that is unknown. */
    get costUsd() {
        return (0,result/* totalCost */.cv)(this.ticketMeters.map(({ ownUsd }) => ownUsd));
    }
    /** The limit that forbids another model call, or null if no limit has been reached. */
    get exhausted() {
        const { maxCost } = this.limits;
        if (maxCost > 0 && (this.costUsd ?? 0) >= maxCost)
            return this.limitReason("max-cost");
        if (this.nearestCallLimit.left <= 0)
            return this.limitReason("max-turns");
        return this.budget.exhausted;
    }
    limitReason(code) {
        const limit = code === "max-cost" ? (0,wording/* formatCost */.BD)(this.limits.maxCost) : (0,wording/* formatCount */.B4)(this.nearestCallLimit.limit, "model call");
        return { code, message: `The agent reached its limit of ${limit}. Raise \`${code}\`, or run again to continue.` };
    }
    countCall() {
        this.calls += 1;
    }
    /** Adds the cost of a finished call. If the API refused the call, `usage` is null and the call is not counted. */
    settleCall(model, usage) {
        if (usage)
            this.relayedUsd += costOf(model, usage);
        else
            this.calls -= 1;
        this.chargeBudget();
    }
    /**
     * Records the cost that claude reports when it exits. That figure is a running total, which includes the earlier
     * attempts.
     */
    recordResult(envelope) {
        if (this.countsRelayOnly)
            return;
        if (this.isRelayed) {
            this.reportedUsd = envelope?.total_cost_usd ?? this.reportedUsd;
        }
        else {
            // With the user's own login, Offshoot does not see the model calls, so it relies on claude's final report. If
            // claude exited without one, the cost is unknown.
            this.reportedUsd = envelope?.total_cost_usd ?? null;
            this.calls += envelope?.num_turns ?? 0;
        }
        this.chargeBudget();
    }
    /**
     * Returns the flags that make claude stop when the remaining cost or model calls are used up. There are none if the
     * calls pass through Offshoot's proxy, which enforces the limits itself.
     */
    limitFlags() {
        if (this.isRelayed)
            return [];
        const flags = [];
        const calls = this.nearestCallLimit;
        if (calls.limit > 0)
            flags.push(`--max-turns=${calls.left}`);
        const { maxCost } = this.limits;
        let leftUsd = this.budget.leftUsd;
        if (maxCost > 0)
            leftUsd = Math.min(leftUsd, maxCost - (this.costUsd ?? 0));
        if (Number.isFinite(leftUsd))
            flags.push(`--max-budget-usd=${leftUsd}`);
        return flags;
    }
    get ownUsd() {
        if (!this.isRelayed)
            return this.reportedUsd;
        // The higher of the two costs counts, because either can be too low. claude does not see model calls that the agent
        // makes from a shell, and Offshoot's price list may lack a new model.
        return Math.max(this.relayedUsd, this.reportedUsd ?? 0);
    }
    /** The ticket's or the role's limit on model calls, whichever has fewer calls left. */
    get nearestCallLimit() {
        const ticketCalls = this.ticketMeters.reduce((sum, { calls }) => sum + calls, 0);
        const ofTicket = callLimit(this.limits.maxTurns, ticketCalls);
        const ofRole = callLimit(this.limits.roleTurns, this.calls);
        return ofRole.left < ofTicket.left ? ofRole : ofTicket;
    }
    chargeBudget() {
        const unchargedUsd = Math.max(0, (this.ownUsd ?? 0) - this.chargedUsd);
        this.chargedUsd += unchargedUsd;
        this.budget.spend(unchargedUsd);
    }
}
function callLimit(limit, calls) {
    if (!limit)
        return { limit: 0, left: Number.POSITIVE_INFINITY };
    return { limit, left: limit - calls };
}

// EXTERNAL MODULE: ./src/sandbox/shell.ts + 2 modules
var shell = __webpack_require__(44364);
;// CONCATENATED MODULE: ./src/claude/skill-texts.ts




/**
 * Renders the skills that the role preloads, and then the assignment's own skill. Their commands run in the sandbox.
 */
async function renderSkills(assignment, environment) {
    const { selection, args = {}, runId, signal } = assignment;
    const { sandbox, spec, secrets, plugin } = environment;
    const skills = new Set(selection.preloaded);
    if (selection.skill)
        skills.add(selection.skill);
    const texts = new Map();
    const variables = new Map();
    for (const skill of skills) {
        const mount = { source: plugin ?? "", target: sandbox_sandbox/* INSIDE */.bj.skills };
        const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
        const skillArgs = skill === selection.skill ? args : {};
        const context = {
            skillFolder: (0,external_node_path_.join)((0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, mount), "skills", skill.name),
            projectFolder: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, spec.folder),
            runId,
            run: (script) => (0,shell/* runScript */.j3)(launch, script, secrets, signal),
        };
        const rendered = await (0,render/* renderSkill */.qV)(skill, skillArgs, context);
        if (rendered.kind === "failed")
            return rendered;
        texts.set(skill, rendered.text);
        variables.set(skill, (0,render/* variablesOf */.ht)(context));
    }
    return { kind: "rendered", texts, variables };
}

;// CONCATENATED MODULE: ./src/claude/task-settings.ts


/** Returns the tools that an agent's role and skill leave it. */
function toolsetFor({ selection, isReadOnly }, settings) {
    const { skill, role } = selection;
    let available = (0,claude_settings/* toolNamesOf */.WC)(settings);
    if (isReadOnly)
        available = available.filter((tool) => !claude_settings/* EDITING_TOOLS */.Jf.includes(tool));
    return (0,tool_rules/* applyToolLimits */.RE)(available, skill ? [role, skill] : [role]);
}
/**
 * Returns the settings for one agent: the run's settings, with the tools and model that its role and skill call for.
 */
function settingsFor(assignment, settings) {
    const { selection } = assignment;
    const { skill, role } = selection;
    const restricted = (0,claude_settings/* restrictTools */.Kq)(settings, toolsetFor(assignment, settings), assignment.approvedCommands);
    return {
        ...restricted,
        allowRules: [...restricted.allowRules, ...(assignment.allowRules ?? [])],
        model: assignment.model ?? skill?.model ?? role.model ?? settings.model,
        readsClaudeMd: !selection.isReadOnly && assignment.isTrusted,
        proposesSubject: assignment.proposesSubject,
        seesGitStatus: !selection.isReadOnly,
    };
}

// EXTERNAL MODULE: ./src/system/access.ts
var access = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/stored.ts
var stored = __webpack_require__(42802);
;// CONCATENATED MODULE: ./src/claude/transcript.ts
// Saves a ticket's conversation between runs, so that `offshoot continue` can resume it.






const MAX_TRANSCRIPT_MIB = 64;
const SAFE_FILE_NAME = /^[\w-]{1,250}$/;
const transcriptSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** The hash of the ticket's text at the time of the conversation. */
    task: schemas/* string */.YjP(),
    /**
     * How many of a person's feedback messages the agent has seen. A resumed conversation is sent only the newer ones.
     */
    feedbackHeard: schemas/* number */.aig(),
    sessionId: schemas/* string */.YjP().regex(SAFE_FILE_NAME),
    /** The name of the folder, below claude's `projects` folder, in which claude wrote the transcript. */
    project: schemas/* string */.YjP().regex(SAFE_FILE_NAME),
    text: schemas/* string */.YjP(),
});
/**
 * Copies the saved conversation to where claude looks for it. Returns null if there is none, or the ticket's text has
 * changed.
 */
async function restoreTranscript({ path, task }, configDir) {
    const saved = await (0,stored/* readStored */.C)(path, transcriptSchema);
    if (saved?.task !== task)
        return null;
    const folder = (0,external_node_path_.join)(configDir, "projects", saved.project);
    await (0,promises_.mkdir)(folder, { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, `${saved.sessionId}.jsonl`), saved.text);
    return saved;
}
/** Whether the agent worked in `folder` when it last spoke. claude notes its working folder in each line. */
function wasHeldIn({ text }, folder) {
    const noted = `"cwd":${JSON.stringify(folder).slice(0, -1)}`;
    const lastNote = text.slice(text.lastIndexOf('"cwd":'));
    return lastNote.startsWith(`${noted}"`) || lastNote.startsWith(`${noted}/`);
}
/**
 * Saves claude's transcript with its secrets masked. The agent could write to `configDir`, so no link there is
 * followed.
 */
async function saveTranscript({ path, task, feedbackHeard }, { configDir, sessionId, secrets }) {
    await (0,access/* grantAccessToTree */.wW)(configDir);
    const projects = (0,external_node_path_.join)(configDir, "projects");
    if (!SAFE_FILE_NAME.test(sessionId))
        return;
    if (!(await (0,files/* isSymlinkFreePath */.VY)(projects)))
        return;
    for (const project of await (0,files/* namesIn */.wX)(projects)) {
        if (!SAFE_FILE_NAME.test(project))
            continue;
        const file = (0,external_node_path_.join)(projects, project, `${sessionId}.jsonl`);
        const entry = await (0,files/* symlinkFreeEntryAt */.fq)(file);
        if (!entry?.isFile())
            continue;
        if (entry.size > MAX_TRANSCRIPT_MIB * 2 ** 20) {
            throw new Error(`the transcript is too large (over ${MAX_TRANSCRIPT_MIB} MiB).`);
        }
        const text = secrets.redact(await (0,promises_.readFile)(file, "utf8"));
        const transcript = { version: 1, task, feedbackHeard, sessionId, project, text };
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true, mode: 0o700 });
        return (0,files/* writeAtomically */.vK)(path, JSON.stringify(transcript));
    }
}

;// CONCATENATED MODULE: ./src/claude/task.ts

















/** One agent's work on an assignment, over all its attempts. It owns the agent's conversation, settings and notes. */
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
    attachments;
    memory;
    /** The folder in which claude writes its transcript. It is null unless Offshoot is going to save the conversation. */
    stateFolder = null;
    constructor(context, runtime, assignment, reporter) {
        this.context = context;
        this.runtime = runtime;
        this.assignment = assignment;
        this.reporter = reporter;
        const { agent, budget } = context;
        this.settings = settingsFor(assignment, context.settings);
        const limits = { ...runtime.options, roleTurns: assignment.selection.role.maxTurns };
        const isRelayed = this.settings.credentials.kind === "relay";
        const meter = new Meter(limits, isRelayed, budget, assignment.authorMeter);
        this.conversation = new Conversation(agent, this.settings, runtime.sandbox, limits, meter, budget, reporter);
    }
    /**
     * Runs the agent once, and returns the reason why it failed, or null. The first attempt is sent the brief, and each
     * later one the `problems` that the checks found. A `followUp` message is sent instead of those, and uses up no
     * attempt.
     */
    async attempt(problems, maxAttempts, followUp) {
        const { signal, sandboxSpec, authorMeter, statesOutcome } = this.assignment;
        const next = await this.nextMessage(problems, maxAttempts, followUp);
        if (next.kind === "failed")
            return (0,system_deadline/* abortReason */.Js)(signal) ?? next.failure;
        this.config = next.config;
        const limit = (0,system_deadline/* abortReason */.Js)(signal) ?? this.conversation.meter.exhausted;
        // If a bad key or a used-up quota has stopped the whole run, that same reason object is returned. Callers compare
        // it with `===` to see that the ticket itself is not at fault.
        if (limit === this.context.budget.signal.reason)
            return limit;
        if (limit) {
            const messages = [limit, ...problems].map(({ message }) => message);
            return { ...limit, message: messages.join("\n") };
        }
        if (!followUp)
            this.attempts += 1;
        const detail = this.attempts > 1 ? `attempt ${this.attempts} of ${maxAttempts}` : "";
        this.reporter.step(authorMeter ? "review" : "agent", detail);
        const failure = await this.send(next);
        if (this.attachments)
            this.conversation.summary = this.attachments.withoutPaths(this.conversation.summary);
        if (failure)
            return failure;
        const unclear = this.conversation.unclearOutcome;
        if (!unclear || !statesOutcome)
            return null;
        return this.conversation.askForOutcome(unclear, await sandboxSpec(), next.config, this.assignment);
    }
    /**
     * Saves the conversation of a ticket that stays open, so that `continue` can resume it and need not start a new one.
     */
    async saveConversation() {
        const { transcript } = this.assignment;
        const { sessionId, models } = this.conversation;
        if (!transcript || !this.stateFolder || !sessionId)
            return;
        // A conversation that no model has answered has nothing worth resuming.
        if (models.names.size === 0)
            return;
        try {
            await saveTranscript(transcript, { configDir: this.stateFolder, sessionId, secrets: this.runtime.secrets });
        }
        catch (error) {
            this.reporter.warn(`The agent's conversation could not be saved, so \`continue\` cannot resume it: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    /** Saves the notes that a successful agent wrote for later agents. A failure to save them is only a warning. */
    async saveNotes() {
        if (!this.memory)
            return;
        const warnings = await this.memory
            .save(this.runtime.secrets)
            .catch((error) => [`The agent's notes could not be saved to the memory: ${(0,errors/* messageOf */.bD)(error)}`]);
        this.reporter.warn(...warnings);
    }
    async [Symbol.asyncDispose]() {
        await (0,scratch/* deleteOrWarn */.dR)(this.temp, (message) => this.reporter.warn(message));
    }
    async nextMessage(problems, maxAttempts, followUp) {
        const { secrets } = this.runtime;
        const masked = problems.map(({ code, message, log }) => ({ code, message: secrets.maskValues(message), log }));
        if (!this.config || !this.attachments)
            return this.prepareFirstMessage(masked);
        if (followUp)
            return { kind: "ready", message: followUp, config: this.config };
        const message = await this.assignment.retry(masked, maxAttempts - this.attempts, this.attachments);
        return { kind: "ready", message, config: this.config };
    }
    async send({ message, config, fallbackBrief }) {
        const { conversation, assignment } = this;
        const failure = await conversation.send(message, await assignment.sandboxSpec(), config, assignment);
        const failedBeforeAnyAnswer = failure?.code === "agent-error" && conversation.models.names.size === 0;
        if (!fallbackBrief || !failedBeforeAnyAnswer)
            return failure;
        this.reporter.notice("The earlier conversation could not be resumed, so the agent starts a new one from the brief.");
        conversation.sessionId = null;
        return conversation.send(fallbackBrief, await assignment.sandboxSpec(), config, assignment);
    }
    /** Runs setup, renders the skills, and writes the brief and claude's settings. */
    async prepareFirstMessage(problems) {
        const { prepare, sandboxSpec } = this.assignment;
        const { sandbox, secrets } = this.runtime;
        this.temp = await (0,scratch/* tempFolder */.vg)(this.runtime.scratch);
        const configFolder = await createConfigFolder(this.temp.path, this.settings.tools, this.runtime);
        this.attachments = configFolder.attachments;
        const first = await prepare(problems, configFolder.attachments);
        if ("failure" in first)
            return { kind: "failed", failure: first.failure };
        const spec = await sandboxSpec();
        const skills = await renderSkills(this.assignment, { sandbox, spec, secrets, plugin: this.context.plugin });
        if (skills.kind === "failed")
            return skills;
        await this.createWritableFolders(this.temp.path);
        const { brief, images, config } = await this.writeBriefAndConfig(first, skills, spec, configFolder);
        const resumption = await this.resumeSavedConversation(first, spec);
        if (resumption)
            return { kind: "ready", message: resumption + images, config, fallbackBrief: brief };
        return { kind: "ready", message: brief, config };
    }
    async writeBriefAndConfig(first, { texts: skillTexts, variables }, spec, { folder, seenAt, attachments }) {
        const { skill, role, preloaded } = this.assignment.selection;
        const { sandbox } = this.runtime;
        const delegation = delegationOf(this.context.catalog.library, this.settings);
        const approvals = skillApprovals(variables, {
            toolset: toolsetFor(this.assignment, this.context.settings),
            isSandboxed: sandbox.isolates,
            isRestricted: this.assignment.isReadOnly || !this.assignment.isTrusted,
        });
        this.reporter.warn(...delegation.warnings, ...approvals.warnings);
        const images = await prepareImages(this.assignment.saveImages, {
            folder,
            seenAt,
            tools: this.settings.tools,
            warn: (warning) => this.reporter.warn(warning),
        });
        const method = skill && skillTexts.get(skill);
        const brief = first.brief(method ?? null, this.settings.tools) + images.text;
        const settings = {
            ...this.settings,
            allowRules: [...this.settings.allowRules, ...approvals.rules, ...images.approved, attachments.allowRule],
            denyRules: [...this.settings.denyRules, ...delegation.denyRules],
        };
        const config = await writeClaudeConfig(settings, sandbox, {
            folder,
            plugin: this.context.plugin,
            home: spec.home,
            worktree: spec.folder,
            instructions: await this.readInstructions(),
            memory: this.memory?.folder ?? null,
            stateFolder: this.stateFolder,
            task: brief,
            systemPrompt: systemPromptOf(role, preloaded, (each) => skillTexts.get(each) ?? ""),
            subagents: delegation.subagents,
        });
        return { brief, images: images.text, config };
    }
    /** Creates the folders in which the agent keeps its conversation and its notes. */
    async createWritableFolders(parent) {
        // With the user's own login, claude has to stay in the user's ~/.claude folder, because the login is stored there.
        if (this.assignment.transcript && this.settings.credentials.kind === "relay") {
            this.stateFolder = (0,external_node_path_.join)(parent, "claude");
            await (0,promises_.mkdir)(this.stateFolder);
        }
        const { memoryStore } = this.context;
        if (memoryStore && this.assignment.isTrusted) {
            this.memory = await memory/* Memory */.ce.copy(memoryStore, (0,external_node_path_.join)(parent, "memory"));
        }
    }
    async readInstructions() {
        if (!this.settings.readsClaudeMd || !this.assignment.instructions)
            return null;
        return this.assignment.instructions();
    }
    /** Restores the ticket's saved conversation and returns the message that resumes it, or null if there is none. */
    async resumeSavedConversation({ resumption }, spec) {
        const { transcript } = this.assignment;
        if (!transcript?.resumes || !resumption || !this.stateFolder)
            return null;
        const saved = await restoreTranscript(transcript, this.stateFolder).catch((error) => {
            this.reporter.warn(`The earlier conversation could not be read: ${(0,errors/* messageOf */.bD)(error)}`);
            return null;
        });
        this.conversation.sessionId = saved?.sessionId ?? null;
        this.conversation.meter.countsRelayOnly = saved !== null;
        if (!saved) {
            this.reporter.notice("This machine has no saved conversation for the ticket's current text, so the agent starts a new one from the brief.");
            return null;
        }
        this.reporter.notice("Resuming the earlier conversation.");
        const message = resumption(saved.feedbackHeard);
        // The path changes with the repository's folder name and with `allow-read`, and the agent would try the old one.
        const checkout = (0,sandbox_sandbox/* pathInSandbox */.An)(this.runtime.sandbox, spec.folder);
        if (wasHeldIn(saved, checkout))
            return message;
        return `${message}\n\nThe worktree is now at ${checkout}. Use that in place of any earlier path.`;
    }
}


/***/ }),

/***/ 45002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ hideCodeBlocks)
/* harmony export */ });
const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;
/**
 * Hides the code blocks in an agent's message, so that an example of `Outcome: done` in one is not taken for the real
 * line. A model may also put the real line in a code block of its own. So a block is unwrapped, and not hidden, if
 * `isWantedLine` accepts its whole content.
 */
function hideCodeBlocks(message, isWantedLine) {
    const normalised = message.replace(/\r\n/g, "\n");
    const text = normalised.replace(CODE_BLOCK, (block, _fence, code) => {
        return isWantedLine(code.trim()) ? code : block;
    });
    const prose = text.replace(CODE_BLOCK, (block) => "x".repeat(block.length));
    return { text, prose };
}


/***/ }),

/***/ 63546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FV: () => (/* binding */ DECORATION),
  wc: () => (/* binding */ LABEL_START),
  E3: () => (/* binding */ findLastOutcomeLine),
  ru: () => (/* binding */ findUnfinishedReason),
  kR: () => (/* binding */ hasWords),
  ui: () => (/* binding */ isUnfinished),
  ml: () => (/* binding */ joinParagraphs),
  NO: () => (/* binding */ prepareForOutcomeSearch),
  JN: () => (/* binding */ readAnswer)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/claude/verdict/code-blocks.ts
var code_blocks = __webpack_require__(45002);
;// CONCATENATED MODULE: ./src/claude/verdict/reservations.ts
// "Outcome: done (partly)" does not mean that the work is done. These patterns find such reservations. They match
// generously, because a false match only makes Offshoot ask the agent what it meant.
const RESERVATION_WORDS = [
    "part|partly|partial(?:ly)?|mostly|most of|largely|almost|nearly|half|halfway|only|ish",
    "but|except|excluding|apart from|aside from|other than|without|minus|however|(?:al)?though|unless|if|assuming",
    "not|cannot|\\w+n['’]t|unable|yet|still|for now|so far|as far as|maybe|probably|hopefully|i think",
    "remain\\w*|left|to ?do|wip|pending|outstanding|missing|skipped|blocked|stubbed|caveats?|needs?",
    "incomplete|unfinished|untested|unverified",
    // Words like "failing" and "broken" cast doubt on "done", except in phrases such as "fixed the failing test" or "0
    // failed".
    "(?<!\\b(?:the|a|no|0) )(?:fail\\w*|broken)",
];
const RESERVATION = new RegExp(`\\b(?:${RESERVATION_WORDS.join("|")})\\b`, "i");
/** Matches a question mark, struck-out text, or a warning emoji. */
const DOUBTFUL_SIGN = /\?|~~|[❌⚠🚧❓]/u;
/** Matches a count such as "3 of 5" or "3/5". */
const COUNT = /(\d+) ?(?:of|out of|\/) ?(\d+)/g;
/** Says whether a line that claims "done" also hints that some of the work is not done. */
function hasReservation(line) {
    if (RESERVATION.test(line) || DOUBTFUL_SIGN.test(line))
        return true;
    const counts = [...line.matchAll(COUNT)];
    return counts.some(([, finished, all]) => Number(finished) < Number(all));
}

;// CONCATENATED MODULE: ./src/claude/verdict/outcome.ts
// Reads the `Outcome:` line with which an agent says whether its work is done.



const MAX_REASON_LENGTH = 8000;
/**
 * Matches the emphasis, quotes, brackets, spaces and emoji that a model may put around any part of an `Outcome:` line.
 */
const DECORATION = String.raw `(?:[*_\x60~"'“”‘’[\]<>]|[^\S\n]|\p{Extended_Pictographic}|\uFE0F)*`;
/** Matches where an `Outcome:` label may begin: at the start of a line, heading or list item, or after punctuation. */
const LABEL_START = String.raw `(?:^[ \t]*(?:#+|[-+•]|\d+[.)])?|(?<=[.?!;,] )| [-–—] |\()`;
const HYPHEN = String.raw `[-_ \u2010-\u2013]?`;
const OUTCOME_WORD = `done|already${HYPHEN}done|needs?${HYPHEN}input|incomplete`;
const LABEL = String.raw `(?:final )?outcome${DECORATION}(?:[:：=–—-]${DECORATION}\n{0,2}|\n{1,2})`;
/**
 * Matches a line such as `Outcome: done` in the agent's last message. It captures the outcome (done, already-done,
 * needs-input or incomplete) and the rest of the line.
 */
const OUTCOME_LINE = new RegExp(String.raw `${LABEL_START}${DECORATION}${LABEL}${DECORATION}(${OUTCOME_WORD})(?![\p{L}\d-])${DECORATION}(.*)$`, "gimu");
const OUTCOME_LINE_WITH_ANY_WORD = /^\W*O(utcome|UTCOME)\W*:.*$/;
const CAPITALISED_LABEL = /\bO(utcome|UTCOME)\b/;
const CONTINUES_SENTENCE = /^[\p{L}\d|/]/u;
const LEADING_PUNCTUATION = /^[\s.,;:!)–—*_`-]+/;
const TRAILING_HORIZONTAL_RULE = /\n[-*_]{3,}\s*$/;
function readAnswer(message) {
    const { text, prose } = prepareForOutcomeSearch(message);
    const line = findLastOutcomeLine(text, prose);
    if (!line)
        return { outcome: null, summary: message };
    const before = text.slice(0, line.start).replace(TRAILING_HORIZONTAL_RULE, "");
    const after = text.slice(line.end);
    const parts = [before, line.remark];
    if (hasWords(after))
        parts.push(after);
    return { outcome: line.outcome, summary: joinParagraphs(parts) };
}
function prepareForOutcomeSearch(message) {
    return (0,code_blocks/* hideCodeBlocks */.W)(message, (code) => {
        return code.match(OUTCOME_LINE)?.[0] === code || OUTCOME_LINE_WITH_ANY_WORD.test(code);
    });
}
/**
 * Finds the last `Outcome:` line anywhere in a message. The brief asks for it at the end, but models also put it first,
 * or above a question.
 */
function findLastOutcomeLine(text, prose) {
    const matches = [...prose.matchAll(OUTCOME_LINE)];
    for (const match of matches.reverse()) {
        const [line, word = "", rest = ""] = match;
        const end = match.index + line.length;
        const outcome = parseOutcome(word);
        const isQuotation = hasWords(text.slice(end)) && /^\s*>/.test(line);
        if (isQuotation || !statesOutcome(line, outcome, rest))
            continue;
        const remark = hasWords(rest) ? rest.replace(LEADING_PUNCTUATION, "") : "";
        return { outcome, start: match.index, end, remark };
    }
    return null;
}
/** Says whether the agent means the line as its outcome. `rest` is the text that follows the outcome on the line. */
function statesOutcome(line, outcome, rest) {
    const continuesSentence = CONTINUES_SENTENCE.test(rest);
    // "Outcome: incomplete because the API is missing" states an outcome, although the sentence goes on.
    if (isUnfinished(outcome))
        return !continuesSentence || CAPITALISED_LABEL.test(line);
    // "Outcome: done is what the parser reads" only talks about the line, and "Outcome: done (partly)" does not mean
    // done.
    return !continuesSentence && !hasReservation(line);
}
function hasWords(text) {
    return /[\p{L}\d]/u.test(text);
}
function joinParagraphs(parts) {
    const trimmed = parts.map((part) => part.trim());
    return trimmed.filter(Boolean).join("\n\n");
}
function parseOutcome(word) {
    if (/^already/i.test(word))
        return "already-done";
    if (/^need/i.test(word))
        return "needs-input";
    if (/^done/i.test(word))
        return "done";
    return "incomplete";
}
function isUnfinished(outcome) {
    return outcome === "needs-input" || outcome === "incomplete";
}
/**
 * Returns the reason to stop if the agent asked a question or said that it could not finish, and otherwise null.
 * An outcome of `done` proves nothing, because only the checks can make a ticket succeed.
 */
function findUnfinishedReason({ outcome, summary }, howToAnswer) {
    if (!isUnfinished(outcome))
        return null;
    const lead = outcome === "needs-input" ? "The agent needs an answer" : "The agent could not finish";
    if (!summary)
        return { code: outcome, message: `${lead}, but gave no details.\n\n${howToAnswer}` };
    // If the agent's message is too long to quote, only its end is kept, because a question usually comes last.
    let words = summary;
    if (summary.length > MAX_REASON_LENGTH)
        words = `…${(0,wording/* lastCharacters */.pu)(summary, MAX_REASON_LENGTH)}`;
    return { code: outcome, message: `${lead}: ${words}\n\n${howToAnswer}` };
}


/***/ }),

/***/ 22517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ toolsDenied),
/* harmony export */   _b: () => (/* binding */ mcpFailed),
/* harmony export */   gd: () => (/* binding */ findFailure)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79579);


const KILLED_EXIT_CODE = 137;
/**
 * Returns the reason why a claude process failed, or null if it succeeded. Both the exit code and the final result
 * event are checked, because either can report success when the other shows a failure.
 */
function findFailure(ending, meter, schema) {
    const { exitCode, envelope, stderr } = ending;
    if (!envelope)
        return noResult(ending);
    const limit = findLimitOrRefusal(envelope, meter);
    if (limit)
        return limit;
    if (envelope.subtype === "error_max_structured_output_retries")
        return noOutput();
    if (envelope.is_error !== false || envelope.terminal_reason !== "completed") {
        const cause = envelope.errors?.join(" ") || errorTextOf(envelope) || envelope.terminal_reason;
        return agentError(`claude stopped before the end of the task: ${cause ?? "it gave no reason"}`);
    }
    if (exitCode !== 0)
        return agentError(`claude gave a result, but then exited with ${exitCode}. ${stderr}`.trim());
    if (!envelope.num_turns)
        return agentError("claude ended without calling the model.");
    if (schema && !schema.fits(envelope.structured_output))
        return noOutput();
    return null;
}
function findLimitOrRefusal(envelope, meter) {
    if (envelope.api_error_status === 401)
        return _refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .BAD_KEY */ .mC;
    if (envelope.subtype === "error_max_turns")
        return meter.limitReason("max-turns");
    if (envelope.subtype === "error_max_budget_usd")
        return meter.exhausted ?? meter.limitReason("max-cost");
    const error = errorTextOf(envelope);
    const spent = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .findSpentLimitInError */ .CQ)(error);
    if (spent)
        return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .usageLimit */ .$Q)(spent);
    return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .findAccountRefusal */ .hj)(error);
}
function errorTextOf(envelope) {
    if (!envelope.is_error)
        return "";
    return envelope.result ?? "";
}
function noResult({ exitCode, stderr }) {
    if (exitCode === KILLED_EXIT_CODE) {
        const message = `claude was killed, perhaps by the kernel for lack of memory, and gave no result. ${stderr}`;
        return agentError(message.trim());
    }
    return agentError(`claude exited with ${exitCode} and gave no result. ${stderr}`.trim());
}
function noOutput() {
    return {
        code: "no-output",
        message: "The agent returned no output that fits `output-schema`. Check that the task can supply what the schema asks for.",
    };
}
function agentError(message) {
    return { code: "agent-error", message };
}
/** The reason for an agent that did nothing because its tools were denied. claude itself reports that as a success. */
function toolsDenied(tools) {
    return {
        code: "tools-denied",
        message: `The agent got nothing done, and was denied ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(tools)}. Check \`permission-mode\`. The refused calls are in events.jsonl in the report folder.`,
    };
}
/**
 * The reason for stopping when MCP servers fail to start. claude itself would let the agent go on without their tools.
 */
function mcpFailed(servers) {
    return {
        code: "mcp-failed",
        message: `These MCP servers did not start: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(servers)}. They run in the sandbox, so check that \`allow-read\`, \`allow-hosts\` and \`env\` give them what they need.`,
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
// EXTERNAL MODULE: ./src/claude/command-line.ts
var command_line = __webpack_require__(34094);
;// CONCATENATED MODULE: ./src/claude/agent.ts



/** The real agent: the `claude` program, run in the sandbox. */
const claude = {
    start({ settings, config, sandbox, spec, limitFlags, sessionId }) {
        const binary = { source: settings.program, target: `${sandbox_sandbox/* INSIDE */.bj.bin}/${(0,external_node_path_.basename)(settings.program)}` };
        const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, binary] });
        const args = [...(0,command_line/* claudeFlags */.uz)(settings, (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, spec.folder)), ...config.flags, ...limitFlags];
        if (sessionId)
            args.push(`--resume=${sessionId}`);
        const env = { ...(0,command_line/* claudeEnv */.SR)(settings, config.hasMemory), ...config.env };
        return launch({ file: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, binary), args, env });
    },
};

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/claude/budget.ts

const MIN_WAIT_MS = 1000;
const MAX_OVERDUE_WAIT_MS = 60_000;
/** Tracks what all the agents of a run spend together, and whether the model's API still accepts their key. */
class Budget {
    limitUsd;
    limitWaitMs;
    closed = new AbortController();
    spentUsd = 0;
    /** When the API began to refuse calls because of the account's usage limit. A successful call clears this. */
    limitReachedAt;
    /** A `limitUsd` of 0 means that there is no limit. `limitWaitMs` is the `limit-wait` option. */
    constructor(limitUsd, limitWaitMs) {
        this.limitUsd = limitUsd;
        this.limitWaitMs = limitWaitMs;
    }
    /** Aborts when the model's API has refused the key, because every agent of the run would be refused too. */
    get signal() {
        return this.closed.signal;
    }
    get leftUsd() {
        if (this.limitUsd > 0)
            return Number((this.limitUsd - this.spentUsd).toFixed(6));
        return Number.POSITIVE_INFINITY;
    }
    /** The reason why no agent may call the model again, or null while calls are still allowed. */
    get exhausted() {
        if (this.signal.aborted)
            return this.signal.reason;
        if (this.leftUsd > 0)
            return null;
        const message = `The run reached its limit of ${(0,wording/* formatCost */.BD)(this.limitUsd)}. Raise \`max-run-cost\`, or run again to continue.`;
        return { code: "max-run-cost", message };
    }
    spend(usd) {
        this.spentUsd += usd;
    }
    /**
     * Returns the milliseconds until a usage limit resets, or null if that time is unknown or longer than `limit-wait`
     * allows.
     */
    waitForReset(resetsAt) {
        if (resetsAt === null)
            return null;
        this.limitReachedAt ??= performance.now();
        // The usage limit may still be in force after its announced reset time, if the API is late or this machine's clock
        // is ahead. In that case, the later the reset is, the longer Offshoot waits before the next try, up to a minute.
        const untilResetMs = resetsAt - Date.now();
        const overdueMs = Math.min(-untilResetMs, MAX_OVERDUE_WAIT_MS);
        const waitMs = Math.max(MIN_WAIT_MS, untilResetMs, overdueMs);
        const waitedMs = performance.now() - this.limitReachedAt;
        return waitedMs + waitMs <= this.limitWaitMs ? waitMs : null;
    }
    /** Records that the model has answered a call, so the usage limit is no longer in force. */
    onServed() {
        this.limitReachedAt = undefined;
    }
    /** Stops every agent of the run. */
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




/** Writes the skills as a claude plugin, because claude can load a plugin without loading the repository's settings. */
async function writePlugin(folder, skills, mayRunCommands) {
    await write((0,external_node_path_.join)(folder, ".claude-plugin/plugin.json"), JSON.stringify({ name: "project" }));
    for (const skill of skills) {
        const skillFolder = (0,external_node_path_.join)(folder, "skills", skill.name);
        for (const [path, file] of skill.files)
            await write((0,external_node_path_.join)(skillFolder, path), file.content, file.isExecutable);
        const text = `${safeFrontMatter(skill)}\n${(0,render/* withoutUnsafeCommands */.b2)(skill, mayRunCommands)}`;
        await write((0,external_node_path_.join)(skillFolder, definitions/* SKILL_FILE */.LF), text);
    }
}
/**
 * Writes new front matter with only harmless keys, so that no skill can start an agent, run a hook, change the model or
 * grant a tool.
 */
function safeFrontMatter({ description, argumentNames, isOffered }) {
    const fields = { description, arguments: argumentNames, "disable-model-invocation": !isOffered };
    const lines = Object.entries(fields).map(([key, value]) => {
        // claude ends front matter at the first three hyphens, even inside a value, so those are shortened to one.
        const json = JSON.stringify(value).replace(/-{3,}/g, "-");
        return `${key}: ${json}`;
    });
    return ["---", ...lines, "---"].join("\n");
}
async function write(path, content, isExecutable = false) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    await (0,promises_.writeFile)(path, content, { mode: isExecutable ? 0o755 : 0o644 });
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/claude/context.ts


/**
 * Writes the project's skills to a temporary folder, and returns the context with that folder's path. Disposing of the
 * context deletes the folder.
 */
async function openAgents(parts, scratch) {
    const { skills } = parts.catalog.library;
    if (skills.length === 0)
        return { ...parts, plugin: null, [Symbol.asyncDispose]: async () => { } };
    const folder = await (0,system_scratch/* tempFolder */.vg)(scratch);
    const mayRunCommands = parts.settings.permissionMode === "bypassPermissions";
    await writePlugin(folder.path, skills, mayRunCommands);
    return { ...parts, plugin: folder.path, [Symbol.asyncDispose]: async () => folder[Symbol.asyncDispose]() };
}

// EXTERNAL MODULE: ./src/claude/credentials.ts + 3 modules
var claude_credentials = __webpack_require__(30634);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var claude_settings = __webpack_require__(46390);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 14 modules
var backends = __webpack_require__(98464);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
;// CONCATENATED MODULE: ./src/commands/prepare.ts















/**
 * Starts to install bubblewrap and claude, which a new GitHub runner lacks, while the run fetches the clone's history.
 * Returns null if the caller cannot install a sandbox, as on the command line.
 */
function startInstalls(options, caller) {
    if (!caller.prepareSandbox)
        return null;
    const { isolates } = (0,backends/* backendFor */.M)(options);
    const credentials = signIn(caller.host, isolates);
    const settings = credentials.then((found) => findAgentSettings(options, found, caller));
    const installs = [settings];
    if (isolates)
        installs.push(credentials.then(caller.prepareSandbox));
    const allEnded = Promise.allSettled(installs);
    return {
        credentials,
        settings,
        [Symbol.asyncDispose]: async () => {
            await allEnded;
        },
    };
}
/** Checks that this machine can run agents, and finds claude. The cheapest checks come first. */
async function prepareAgents(options, caller, project, { maxUsd = 0, callsModel = true, installs } = {}) {
    const { host } = caller;
    const memoryStore = await findMemoryFolder(options, host, project);
    let credentials = claude_settings/* NO_MODEL */.i6;
    if (callsModel)
        credentials = await (installs?.credentials ?? signIn(host, (0,backends/* backendFor */.M)(options).isolates));
    const runtime = await (0,workspace_runtime/* openRuntime */.fS)(options, caller, project.repo);
    const settings = await (installs?.settings ?? findAgentSettings(options, credentials, caller));
    await (0,system_scratch/* deleteAbandonedTempFolders */.Fi)(runtime.scratch, process_tree/* killOrphansOf */.Lp);
    const budget = new Budget(maxUsd, options.limitWait);
    const agent = caller.services?.agent ?? claude;
    const agents = await openAgents({ agent, settings, catalog: project.catalog, memoryStore, budget }, runtime.scratch);
    return { runtime, agents, [Symbol.asyncDispose]: agents[Symbol.asyncDispose] };
}
/** Finds the model's credentials, and uses a short-lived login before anything slow can outlast it. */
async function signIn(host, isConfined) {
    const credentials = await (0,claude_credentials/* findCredentials */.g)(host, isConfined);
    // The first model call tries again and reports a failure. A run that calls no model is not affected.
    if (credentials.kind === "relay")
        await credentials.provider.signIn?.().catch(() => { });
    return credentials;
}
function findAgentSettings(options, credentials, caller) {
    const { host, signal } = caller;
    const onInstall = (version) => (0,commands_caller/* showNotice */.A)(caller, `Installing claude ${version}. Later runs will reuse it.`);
    return (0,claude_settings/* prepareSettings */.PN)(options, credentials, { host, signal, onInstall });
}
/** Returns the folder that holds the agents' notes on a project, or null if `memory` is off. */
async function findMemoryFolder(options, host, { repo, folder }) {
    if (!options.memory)
        return null;
    let memoryFolder;
    if (options.memoryDir) {
        memoryFolder = await (0,files/* realPathOf */.dN)((0,files/* resolveUserPath */.T8)(options.memoryDir, host));
        if ((0,files/* isWithin */.UO)(repo?.path ?? folder, memoryFolder)) {
            throw new errors/* UsageError */.eb(`\`memory-dir\`: ${memoryFolder} is in the repository, where notes could be committed. Choose a folder outside it.`);
        }
    }
    else {
        memoryFolder = (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, host, repo?.commonDir ?? folder), "memory");
    }
    await (0,memory/* requireMemoryStore */.qW)(memoryFolder);
    return memoryFolder;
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
/* harmony export */   _: () => (/* binding */ combinedReason),
/* harmony export */   n: () => (/* binding */ attemptUntilChecked)
/* harmony export */ });
/* harmony import */ var _deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72257);

/** Runs the agent and the checks, and gives the agent what fails, until the checks pass or the attempts are used up. */
async function attemptUntilChecked(task, rules) {
    let failures = rules.failures ?? [];
    let callsAgent = !rules.checksFirst || failures.length > 0;
    while (true) {
        const stop = await prepareRetry(task.attempts, failures, rules);
        if (stop)
            return stop;
        if (callsAgent) {
            const agentFailure = await task.attempt(failures, rules.maxAttempts);
            if (agentFailure)
                return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(agentFailure);
        }
        const verdict = await rules.check({ isAfterAgent: callsAgent, earlier: failures });
        if (verdict.kind !== "failed")
            return verdict;
        failures = verdict.failures;
        callsAgent = true;
    }
}
/** After failed checks, either returns why there is no further attempt, or calls `beforeRetry` and returns null. */
async function prepareRetry(attemptsMade, failures, rules) {
    const [first] = failures;
    if (!first)
        return null;
    if (first.stop)
        return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(first.stop);
    const reason = combinedReason(first, failures);
    if (attemptsMade >= rules.maxAttempts)
        return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_0__/* .stopped */ .c)(reason);
    await rules.beforeRetry?.(reason);
    return null;
}
/** Makes one reason from several failures, with the main failure's code and the messages of all. */
function combinedReason(main, all) {
    return { code: main.code, message: all.map(({ message }) => message).join("\n") };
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
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(31546);
;// CONCATENATED MODULE: ./src/brief/instructions.ts
// Gathers a project's instructions for the agent: CLAUDE.md, AGENTS.md and `.claude/rules`. claude normally loads them
// along with the project's settings, but Offshoot turns those settings off because they can run hooks. claude then
// reads only the CLAUDE.md and the rules without `paths` of each folder that is passed with `--add-dir`. This file
// reads the rest.








const MAX_IMPORT_DEPTH = 5;
const MAX_BRACE_GROUPS = 4;
const UNQUOTED_GLOB = /^(\s*(?:-|paths:) +)([*{].*?)\s*$/gm;
const FIRST_BRACE_GROUP = /^(.*?)\{([^{}]*)\}(.*)$/;
const CODE_BLOCK_OR_SPAN = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm;
/** Matches an import such as `@docs/style.md`. A space in the path is escaped with a backslash. */
const IMPORT = /(?<!\S)@((?:\\ |[^\s#])+)/g;
/**
 * Reads the instructions of the checkout at `root`. `paths` must include every instruction file, and may list other
 * files too.
 */
async function readInstructions(root, paths, projectFolder) {
    const folders = foldersDownTo(projectFolder);
    const instructions = { folders, always: "", onDemand: [], missing: [] };
    for (const file of selectFiles(paths, folders)) {
        const source = await readTextInside(root, file.path);
        if (source === null)
            instructions.missing.push(file.path);
        if (!source)
            continue;
        let rule = { patterns: [], body: source };
        if (file.name.startsWith(instruction_files/* RULES_FOLDER */.F4))
            rule = parseRule(source, file.path);
        const imports = { seen: new Set([file.path]), missing: instructions.missing };
        const text = await appendImports(root, file.path, rule.body, imports);
        addInstructions(instructions, file, rule.patterns, text);
    }
    return instructions;
}
/** For "a/b", returns "", "a/" and "a/b/". */
function foldersDownTo(projectFolder) {
    const folders = [""];
    for (const name of projectFolder.split("/").filter(Boolean))
        folders.push(`${folders.at(-1)}${name}/`);
    return folders;
}
/**
 * Picks out the instruction files. An AGENTS.md is ignored if there is a CLAUDE.md beside it, or in any of
 * `projectFolders`.
 */
function selectFiles(paths, projectFolders) {
    const files = [];
    for (const path of new Set(paths)) {
        const file = (0,instruction_files/* instructionFileAt */.g1)(path);
        if (file)
            files.push({ ...file, path });
    }
    const claudeFiles = files.filter(({ name }) => instruction_files/* CLAUDE_FILES */.Fb.includes(name));
    const foldersWithClaudeFile = new Set(claudeFiles.map(({ folder }) => folder));
    const projectHasClaudeFile = projectFolders.some((folder) => foldersWithClaudeFile.has(folder));
    return files.filter(({ name, folder }) => {
        if (!instruction_files/* AGENTS_FILES */.nq.includes(name))
            return true;
        return !projectHasClaudeFile && !foldersWithClaudeFile.has(folder);
    });
}
/**
 * Records an instruction file's text, to be shown to the agent either from the start or when it uses a matching file. A
 * file that claude reads by itself, such as the root's CLAUDE.md, is not recorded.
 */
function addInstructions(instructions, file, patterns, text) {
    const prefix = (0,tool_rules/* escapeGlob */.yk)(file.folder);
    if (patterns.length > 0) {
        instructions.onDemand.push({ patterns: patterns.map((pattern) => prefix + pattern), text });
    }
    else if (!instructions.folders.includes(file.folder)) {
        instructions.onDemand.push({ patterns: [`${prefix}**`], text });
    }
    else if (file.name === "CLAUDE.local.md" || instruction_files/* AGENTS_FILES */.nq.includes(file.name)) {
        instructions.always += text;
    }
}
/** Returns a file's text, or null if the file is missing, is too large, or is a link that leads out of `root`. */
async function readTextInside(root, path) {
    try {
        const realPath = await (0,promises_.realpath)((0,external_node_path_.join)(root, path));
        const entry = await (0,promises_.stat)(realPath);
        if (!(0,system_files/* isWithin */.UO)(root, realPath) || !entry.isFile() || entry.size > limits/* LIMITS */.b.ticket.bytes)
            return null;
        return (0,text_file/* decodeText */.g7)(await (0,promises_.readFile)(realPath), path);
    }
    catch {
        return null;
    }
}
/**
 * Parses a file from `.claude/rules`. If its front matter cannot be read, the rule applies to every file in its folder.
 */
function parseRule(source, path) {
    try {
        const { field, body } = (0,front_matter/* readDocument */.u0)(quoteGlobs(source), path);
        const expanded = (0,front_matter/* fieldAsList */.vQ)(field("paths")).flatMap(expandBraces);
        const globs = new Set(expanded.flatMap((each) => each.split(/\s*,\s*/)));
        return { body, patterns: [...globs].filter(Boolean).map(anchorToFolder) };
    }
    catch {
        return { body: source, patterns: ["**"] };
    }
}
/**
 * Puts quotes around the globs in the front matter. People write `*.ts` without them, which YAML would take for an
 * alias.
 */
function quoteGlobs(source) {
    const endOfFrontMatter = source.indexOf("\n---");
    return source.replace(UNQUOTED_GLOB, (line, start, glob, offset) => {
        if (offset >= endOfFrontMatter)
            return line;
        return start + JSON.stringify(glob);
    });
}
/**
 * Expands `*.{ts,js}` to `*.ts` and `*.js`. A glob with many groups is left as it is, since it could expand enormously.
 */
function expandBraces(glob) {
    const [, before = "", choices, after = ""] = FIRST_BRACE_GROUP.exec(glob) ?? [];
    const groupCount = glob.split("{").length - 1;
    if (choices === undefined || groupCount > MAX_BRACE_GROUPS)
        return [glob];
    return choices.split(",").flatMap((choice) => expandBraces(before + choice.trim() + after));
}
/**
 * Makes a glob relative to its rule's folder. As in a .gitignore, a glob with no slash before its end matches at any
 * depth.
 */
function anchorToFolder(glob) {
    const hasInnerSlash = /\/./.test(glob);
    if (hasInnerSlash)
        return glob.replace(/^\.?\//, "");
    return `**/${glob}`;
}
/** Returns a file's text, followed by the text of each file that it imports with `@path`. */
async function appendImports(root, path, text, imports, depth = 1) {
    let result = `Contents of ${path}:\n\n${text.trim()}\n\n`;
    if (depth >= MAX_IMPORT_DEPTH)
        return result;
    const prose = text.replace(CODE_BLOCK_OR_SPAN, "");
    for (const [, escapedName = ""] of prose.matchAll(IMPORT)) {
        const name = escapedName.replaceAll("\\ ", " ");
        const isOutsideCheckout = /^[~/]/.test(name);
        const importedPath = isOutsideCheckout ? name : external_node_path_.posix.join(external_node_path_.posix.dirname(path), name);
        if (imports.seen.has(importedPath))
            continue;
        imports.seen.add(importedPath);
        let importedText = null;
        if (!isOutsideCheckout)
            importedText = await readTextInside(root, importedPath);
        if (importedText === null)
            imports.missing.push(importedPath);
        else
            result += await appendImports(root, importedPath, importedText, imports, depth + 1);
    }
    return result;
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/pipeline/agent/instructions.ts
// Finds the project's instructions for agents: CLAUDE.md, AGENTS.md and the files in .claude/rules.







const GLOBS = ["**/CLAUDE*.md", "**/AGENTS.md", "**/.claude/rules/**"];
/**
 * Matches folders whose CLAUDE.md or AGENTS.md files are not the project's own, such as those of installed packages.
 */
const FOREIGN_FOLDER = /(^|\/)(node_modules|site-packages|\.venv|\.claude\/worktrees)(\/|$)/;
/**
 * Reads the project's instructions for agents from a checkout. Besides the files that git tracks, this looks among
 * `untracked`, the files that `setup` or the user added.
 */
async function instructionsIn(repo, checkout, untracked, warn) {
    const tracked = await (0,trees/* pathsMatching */.OC)(repo.git, checkout.commit, GLOBS);
    const paths = [...tracked, ...untracked.filter(belongsToProject)];
    const instructions = await readInstructions(checkout.path, paths, repo.projectFolder);
    const missing = await filesOnHost(repo, instructions.missing);
    if (missing.length > 0) {
        const sentences = [
            `The agent does not get the instructions in ${(0,wording/* formatList */.ki)(missing)}, since only text files of up to 1 MiB inside the repository are read.`,
            "Put the instructions in a regular file in the repository.",
            "If you import a file that git ignores, also list that file in .worktreeinclude and in `allow-read`.",
        ];
        warn(sentences.join(" "));
    }
    return instructions;
}
/**
 * Returns those of `imports` that are real files on this machine. CLAUDE.md imports a file with `@path`, but many words
 * that start with @, such as package names, are not paths.
 */
async function filesOnHost(repo, imports) {
    const files = [];
    for (const path of new Set(imports)) {
        const hostPath = (0,system_files/* resolveUserPath */.T8)(path, { cwd: repo.path, home: repo.host.home });
        const entry = await (0,system_files/* entryAt */._f)(hostPath).catch(() => null);
        if (entry && !entry.isDirectory())
            files.push(path);
    }
    return files;
}
/** Reads the instructions in a folder as it is on disk, whether or not git tracks them. */
async function instructionsOnDisk(root) {
    const isReadable = (folder) => (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.accessSync)((0,external_node_path_.join)(root, folder), external_node_fs_.constants.R_OK)) !== null;
    const shouldEnter = (folder) => belongsToProject(folder) && isReadable(folder);
    const paths = [];
    for await (const { path } of (0,system_files/* walk */.GG)(root, "", shouldEnter))
        paths.push(path);
    return readInstructions(root, paths, "");
}
function belongsToProject(path) {
    return !FOREIGN_FOLDER.test(path);
}


/***/ }),

/***/ 90155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ parseTicketFile),
/* harmony export */   m: () => (/* binding */ readAnyDocument)
/* harmony export */ });
/* harmony import */ var _contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86249);
/* harmony import */ var _taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92349);
/* harmony import */ var _ticket_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92338);
/* harmony import */ var _toml_block_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79545);




/**
 * Parses a file that holds one ticket, in any format. `hasOwnId` says whether the front matter sets an id. It is null
 * for a Taskmaster file, which has no front matter.
 */
async function parseTicketFile(text, file) {
    if ((0,_taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isTaskText */ .t9)(text))
        return { ...(0,_taskmaster_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTaskText */ .G9)(text, file), hasOwnId: null };
    return (0,_ticket_file_js__WEBPACK_IMPORTED_MODULE_2__/* .ticketFromDocument */ .Ix)(await readAnyDocument(text, file), file);
}
/** Reads Markdown whose front matter is YAML or TOML. */
async function readAnyDocument(text, file) {
    const lines = text.split("\n");
    const tomlBlock = (0,_toml_block_js__WEBPACK_IMPORTED_MODULE_3__/* .findTomlBlock */ .X)(lines);
    if (!tomlBlock)
        return (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(text, file);
    const { readTomlDocument } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(6097)]).then(__webpack_require__.bind(__webpack_require__, 36097));
    return readTomlDocument(lines, tomlBlock, file);
}


/***/ }),

/***/ 99601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ CODE_INDENT),
/* harmony export */   Li: () => (/* binding */ parseLines),
/* harmony export */   bL: () => (/* binding */ fieldsOn),
/* harmony export */   pL: () => (/* binding */ isInHeader),
/* harmony export */   v1: () => (/* binding */ mayBeSample),
/* harmony export */   wC: () => (/* binding */ linesUnder)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17447);
// Finds the lines of a ticket's text that could be fields, such as `**Status:** Done`, and says where each one stands.
// This goes line by line, since a Markdown parser is too slow for a folder of thousands of tickets.


/** Captures a line's indentation, quotation marks, heading marks, list marker, checkbox and text. */
const LINE_PARTS = /^(\s*)((?:> ?)*)\s*(?:(#{1,6})\s+|([-*+]|\d+[.)])\s+(?:\[([ xX])\]\s+)?)?(.*)/s;
const UNDERLINE = /^ {0,3}(={2,}|-{2,})\s*$/;
const HORIZONTAL_RULE = /^\s*(?:[-*_] *){3,}$/;
const ONLY_COMMENT = /^\s*<!--.*-->\s*$/;
const EMOJI = String.raw `[\p{Extended_Pictographic}\uFE0F\u200D\s]{0,8}`;
const NAME = String.raw `${EMOJI}[*_]{0,3}${EMOJI}(\p{L}(?:[\p{L}\p{N} _/-]{0,30}[\p{L}\p{N}])?)`;
/** Matches `Name:` and `**Name**:`. For `**Name:**` it also takes the closing stars, but not those that open a value. */
const FIELD = new RegExp(String.raw `^${NAME}(?:[*_]{1,3} ?[:：]| ?[:：](?:(?<=[*_].*)[*_]{1,3})?)(?!//)\s*`, "u");
const TABLE_ROW = new RegExp(String.raw `^\|\s*${NAME}[*_:]{0,4}\s*\|\s*`, "u");
/** Matches `Status - Done`, `Status = done` and `**Status** Done`. Few other words start a line in that way. */
const WITHOUT_COLON = /^(?:[*_]*(status|blocked by)[*_]* +[-–—=]|\*\*(status|blocked by)\*\*) +(?=\S)/i;
const TABLE_RULE = /^\|[\s:|-]+$/;
const ONLY_NAME = new RegExp(String.raw `^(?:[\d.]+ )?${NAME}[*_]{0,3}(?: \([^()]*\))?${EMOJI}#*\s*$`, "u");
const SECTION_OF_FIELDS = /^(?:(?:story|task|ticket|issue) )?(?:meta(?:data)?|details|info(?:rmation)?|properties)$/;
const SECTION_NAME = /status$|^blocked|^depend|^(description|summary|context|notes|acceptance criteria)$/;
const SAMPLE_LABEL = /\b(expected|actual|response|request|output|example|result|payload|logs?|fields|columns|these)\b|^current(ly)?$/;
const SAMPLE_SECTION = /^(expected|actual|observed|example|output|response|console|logs?|errors?|environment|what happen\w+|repro\w*)\b|behaviou?r$/;
/** Matches a sentence such as "The page shows", which the next line completes. */
const ENDS_BEFORE_SAMPLE = /\b(shows|says|prints|reads|returns|displays|(I|we|you) (see|get)):?$/i;
const WORDS_IN_SENTENCE = 3;
/** No field is this long, and some of the patterns here are slow on a line of many kilobytes. */
const MAX_LINE_LENGTH = 4096;
const CODE_INDENT = 4;
/** Lists the lines that have text, apart from code blocks and comments. */
function parseLines(rawLines) {
    const lines = linesWithText(rawLines.map((line) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(line, MAX_LINE_LENGTH)));
    for (const [position, line] of lines.entries())
        line.next = lines[position + 1];
    setPlaces(lines);
    markProse(lines);
    return lines;
}
function linesWithText(rawLines) {
    const hidden = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .linesInCodeOrComments */ .p)(rawLines);
    const lines = [];
    for (const [index, raw] of rawLines.entries()) {
        if (hidden.has(index) || !raw.trim() || ONLY_COMMENT.test(raw))
            continue;
        const previous = lines.at(-1);
        const followsBlank = previous?.index !== index - 1;
        if (previous && !followsBlank && isUnderlined(previous, raw)) {
            lines[lines.length - 1] = asHeading(previous, raw.includes("=") ? 1 : 2);
        }
        else if (previous && TABLE_RULE.test(raw.trim())) {
            // The row above holds the names of the columns, and no values.
            previous.value = "";
        }
        else if (!HORIZONTAL_RULE.test(raw)) {
            lines.push(parseLine(raw, index, followsBlank));
        }
    }
    return lines;
}
/** People often draw a rule directly under their fields, which Markdown would take for a heading's underline. */
function isUnderlined(line, next) {
    if (!UNDERLINE.test(next) || line.level > 0 || line.isItem || !line.followsBlank)
        return false;
    return next.includes("=") || !line.value;
}
function parseLine(raw, index, followsBlank) {
    const [, spaces = "", quote, hashes = "", marker, box, text = ""] = LINE_PARTS.exec(raw) ?? [];
    const indent = spaces.replaceAll("\t", "    ").length;
    const isBold = /^(\*\*|__)/.test(text);
    const match = FIELD.exec(text) ?? TABLE_ROW.exec(text) ?? WITHOUT_COLON.exec(text) ?? (isBold ? ONLY_NAME.exec(text) : null);
    const line = {
        index,
        raw,
        text,
        indent,
        level: 0,
        isTitle: false,
        isItem: marker !== undefined,
        box,
        isQuoted: Boolean(quote),
        followsBlank,
        label: normalizeLabel(match?.[1] ?? match?.[2]),
        value: match ? text.slice(match[0].length) : "",
        place: "top",
        section: "",
        isProse: false,
    };
    if (!hashes || quote || indent >= CODE_INDENT)
        return line;
    return asHeading(line, hashes.length);
}
function asHeading(line, level) {
    return { ...line, level, label: line.label || normalizeLabel(ONLY_NAME.exec(line.text)?.[1]) };
}
function normalizeLabel(name = "") {
    return name.toLowerCase().replace(/[ _-]+/g, " ");
}
function setPlaces(lines) {
    const headings = lines.filter(({ level }) => level > 0);
    const title = titleAmong(headings);
    let place = "top";
    let section = "";
    for (const line of lines) {
        if (line === title) {
            place = "top";
        }
        else if (line.level > 0) {
            section = line.label;
            place = placeOfSection(line, headings);
        }
        else if (place === "top" && !line.label && !line.text.startsWith("|")) {
            place = "intro";
        }
        line.place = place;
        line.section = section;
        line.isTitle = line === title;
    }
}
function titleAmong([first, ...others]) {
    if (!first || first.level === 1)
        return first;
    if (SECTION_NAME.test(first.label))
        return undefined;
    return others.every(({ level }) => level > first.level) ? first : undefined;
}
function placeOfSection(heading, headings) {
    if (SECTION_OF_FIELDS.test(heading.label))
        return "top";
    return heading === headings.at(-1) ? "last" : "middle";
}
function markProse(lines) {
    // This is a sentence that ends in a colon, or a heading such as "Expected", while its list or paragraph lasts.
    let introduction = null;
    for (const [position, line] of lines.entries()) {
        const previous = lines[position - 1];
        const startsParagraph = line.followsBlank && !line.isItem;
        if (line.level > 0 || (startsParagraph && previous !== introduction))
            introduction = null;
        const isBoldField = !line.isItem && /^[*_]/.test(line.text);
        line.isProse =
            (introduction !== null && !isBoldField) || isNestedOrQuoted(line) || continuesSentence(line, previous);
        if (!line.isItem && introducesSample(line))
            introduction = line;
    }
}
function introducesSample({ text, label, value, level, isTitle }) {
    if (isTitle)
        return false;
    if (level > 0)
        return SAMPLE_SECTION.test(label);
    if (!value && ENDS_BEFORE_SAMPLE.test(text.trimEnd()))
        return true;
    if (!/:[*_]{0,3}$/.test(text.trimEnd()))
        return false;
    return SAMPLE_LABEL.test(label) || text.trim().split(/\s+/).length >= WORDS_IN_SENTENCE;
}
function isNestedOrQuoted({ indent, isItem, isQuoted, place }) {
    if (isQuoted)
        return place !== "top";
    return indent >= CODE_INDENT || (isItem && indent > 1 && place !== "top");
}
/** A sentence may be wrapped so that a line happens to start with "status:". */
function continuesSentence(line, previous) {
    if (!previous || line.followsBlank || line.isItem || line.level > 0)
        return false;
    return previous.level === 0 && !previous.label && /^\p{Ll}/u.test(line.text);
}
/** Splits a line such as `Type: bug | Status: open` into one line for each field. The first is the line itself. */
function fieldsOn(line) {
    if (!line.label || line.level > 0)
        return [line];
    const separators = [...line.value.matchAll(/\s[|·•]\s+|(?<=\s)(?=\*\*)/g)];
    const others = separators.flatMap((separator) => {
        const rest = line.value.slice(separator.index + separator[0].length);
        const field = FIELD.exec(rest);
        if (!field)
            return [];
        return [{ ...line, text: rest, label: normalizeLabel(field[1]), value: rest.slice(field[0].length) }];
    });
    return [line, ...others];
}
/** Gives the lines after this one, up to the next heading. */
function* linesUnder(line) {
    for (let below = line.next; below?.level === 0; below = below.next)
        yield below;
}
/** A plain list or table that follows prose, or a section such as "Expected", more likely describes the product. */
function mayBeSample({ text, isItem, place, section }) {
    if (place === "top" || /^(\| *)?[*_]/.test(text))
        return false;
    return SAMPLE_SECTION.test(section) || (place === "intro" && (isItem || text.startsWith("|")));
}
function isInHeader({ place }) {
    return place === "top" || place === "intro";
}


/***/ }),

/***/ 51698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findStatus)
/* harmony export */ });
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40827);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99601);
// Reads a status from a ticket's text: from a `## Status` section or a `Status:` line.


const STATUS_LABEL = /^(?:(?:current|story|task|ticket|issue) )?status$/;
const SIMILAR_LABEL = /^(?:state|stage|progress|resolution|triage|\p{L}+ status)$/u;
const SYMBOL = String.raw `[\p{Extended_Pictographic}\uFE0F\u200D✓✗]|:[a-z_]+:`;
/** Matches what may come before the status: emphasis, and an older status that is struck out. */
const OPENING_MARKS = /^(?:~~[^~]*~~|\[[xX]\]|[\s*_`"'[])*/;
const LEADING_SYMBOLS = new RegExp(String.raw `^(?:${SYMBOL}|\s)*`, "u");
const TRAILING_SYMBOLS = new RegExp(`^(?: *(?:${SYMBOL}))*`, "u");
const PUNCTUATION = /[*`"\](,;:|·•—–<!\\（，。]|_+(?![\p{L}\p{N}])|'(?!\p{L})|\.(?!\S)|\s-+\s|\s\[/u;
const DATE_OR_NUMBER = /\s(?:(?:on|in|at|as of|since|via) )?(?:PR |commit )?(?:#|v?\d)/;
const REMARK_START = new RegExp(`${SYMBOL}|${PUNCTUATION.source}|${DATE_OR_NUMBER.source}|$`, "u");
const SHORT_PHRASE = /^\p{L}[\p{L}\p{M}'/_-]*(?: [\p{L}\p{M}'/_-]+){0,2}$/u;
/** Bug reports and specifications give the status of a response, or the type of a field called "status". */
const STATUS_OF_SOMETHING_ELSE = /^(?:\d{3}|http|ok|no content|bad \w+|unauthori[sz]ed|forbidden|(?:method )?not (?:found|allowed)|conflict|unprocessable|too many|(?:service )?unavailable|(?:\w+ ){0,2}(?:error|timeout)|string|str|text|varchar|enum|number|int|integer|bool|boolean)\b/i;
/** These may be a ticket's status, but are more often that of a test or a job. */
const RESULT = /\b(?:success(?:ful)?|pass(?:ed|es|ing)?|fail(?:s|ed|ing|ure)?|broken)\b/i;
/** Matches the number in a sentence such as "It returns 500", which is not a date. */
const SMALL_NUMBER = /^\s\d{1,3}\b/;
/** Matches what follows "Done" when only a part is done. */
const ONLY_IN_PART = /^[^\p{L}\p{N}]*(?:except|but|apart from|partly|partially|\d+ of \d|\d\d?%)/iu;
const ANOTHER_CHOICE = /^[\s*_`"]*[,|][\s*_`"]*([\p{L} _-]+?)[\s*_`"]*(?:$|[,|.]| or )/u;
/** Finds the ticket's status, and the lines that look like a status but are not read as one. */
function findStatus(lines) {
    const candidates = lines.flatMap((line) => candidatesAt(line, lines)).filter(({ verdict }) => verdict !== "prose");
    // In a plan whose parts each have a status, the last part's is not the ticket's.
    const written = candidates.find(({ verdict, heading, line }) => {
        return verdict === "read" && (heading !== null || (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .isInHeader */ .pL)(line) || candidates.length === 1);
    });
    if (written)
        return { written, unclear: [] };
    return { written: null, unclear: candidates.map(({ line }) => line) };
}
function candidatesAt(line, lines) {
    if (line.isProse || line.box !== undefined)
        return [];
    if (STATUS_LABEL.test(line.label) && !line.value.trim())
        return statusUnder(line, lines);
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOn */ .bL)(line).flatMap((field) => {
        if (!STATUS_LABEL.test(field.label) && !SIMILAR_LABEL.test(field.label))
            return [];
        const written = statusIn(line, field.value, null);
        return [{ ...written, verdict: judgeField(field, written) }];
    });
}
function judgeField(field, written) {
    if (field.isTitle)
        return "prose";
    if (listsChoices(written))
        return field.place === "top" ? "unclear" : "prose";
    const isKnown = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownStatus */ .ih)(written.status);
    if (!STATUS_LABEL.test(field.label))
        return isKnown && (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .isInHeader */ .pL)(field) ? "unclear" : "prose";
    return isKnown ? judgeKnownStatus(field, written) : judgeOtherWords(field, written);
}
function judgeKnownStatus(field, written) {
    if ((0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeSample */ .v1)(field) || isPartlyDone(written))
        return "unclear";
    if ((0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .isInHeader */ .pL)(field) || field.level === 2)
        return "read";
    // In the middle of the text, it may be the status of one step.
    const isFooter = field.place === "last" && !field.isItem && field.level === 0;
    return isFooter ? "read" : "unclear";
}
/** A team may have its own statuses. But outside the header, `Status: PASS` is more likely to be about something else. */
function judgeOtherWords({ place, level, isItem, text }, written) {
    if (STATUS_OF_SOMETHING_ELSE.test(written.status))
        return "prose";
    const mayBeStatus = mayBeTeamsOwn(written);
    if (place === "top" || level === 2)
        return mayBeStatus ? "read" : "unclear";
    if (place !== "intro" || isItem || !mayBeStatus)
        return "prose";
    return text.startsWith("**") ? "read" : "unclear";
}
function mayBeTeamsOwn({ status, line, end }) {
    if (STATUS_OF_SOMETHING_ELSE.test(status) || RESULT.test(status))
        return false;
    return SHORT_PHRASE.test(status) && !SMALL_NUMBER.test(line.raw.slice(end));
}
/** A report of progress, such as "Done: the parser" above "Todo: the printer", must not finish the ticket. */
function isPartlyDone({ status, line, end }) {
    if (!(0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isDoneStatus */ .B1)(status))
        return false;
    if ((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isDoneStatus */ .B1)(line.label) && line.next?.level === 0 && (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownStatus */ .ih)(line.next.label))
        return true;
    return ONLY_IN_PART.test(line.raw.slice(end));
}
/** Reads the line below a heading, or below a label that stands alone. */
function statusUnder(heading, lines) {
    if (heading.level === 0 && !(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .isInHeader */ .pL)(heading))
        return [];
    const [line] = (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesUnder */ .wC)(heading);
    if (!line || line.indent >= _lines_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_INDENT */ .HA)
        return [];
    const hasLabel = STATUS_LABEL.test(line.label);
    const written = statusIn(line, hasLabel ? line.value : line.text, heading);
    if (heading.text.startsWith("|"))
        return [{ ...written, line: heading, verdict: "unclear" }];
    // A deeper heading is the ticket's own only if it comes first. Later ones belong to a part of the ticket.
    const isOwn = heading.level <= 2 || lines.find(({ level, isTitle }) => level > 0 && !isTitle) === heading;
    const isOwnSection = isOwn && heading.level > 0 && !heading.isTitle;
    return [{ ...written, verdict: judgeSection(written, isOwn, isOwnSection) }];
}
function judgeSection(written, isOwn, isOwnSection) {
    const { status, line } = written;
    const isKnown = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownStatus */ .ih)(status);
    if (!isKnown && !isOwnSection)
        return "prose";
    const isInList = line.isItem && line.next?.isItem && !line.next.label;
    if (!isOwn || isInList || line.box === " " || listsChoices(written) || isPartlyDone(written))
        return "unclear";
    const isOtherField = line.label !== "" && !STATUS_LABEL.test(line.label);
    return isKnown || (mayBeTeamsOwn(written) && !isOtherField) ? "read" : "unclear";
}
/** Finds the status in `value`, which is the end of the line. */
function statusIn(line, value, heading) {
    const { raw } = line;
    const after = (pattern, column) => column + (pattern.exec(raw.slice(column))?.[0].length ?? 0);
    const symbolsStart = after(OPENING_MARKS, raw.length - value.length);
    const symbolsEnd = after(LEADING_SYMBOLS, symbolsStart);
    const wordsStart = after(OPENING_MARKS, symbolsEnd);
    const rest = raw.slice(wordsStart);
    const words = rest.slice(0, rest.search(REMARK_START)).trimEnd();
    // An emoji stands for the old status, so `mark` replaces it too, unless that would break the emphasis.
    const start = wordsStart === symbolsEnd ? symbolsStart : wordsStart;
    const end = after(TRAILING_SYMBOLS, wordsStart + words.length);
    return { status: words.replace(/\s+/g, " "), line, start, end, heading };
}
/** A template or a specification may list the possible statuses, as in "open | closed". */
function listsChoices({ line, end }) {
    const next = ANOTHER_CHOICE.exec(line.raw.slice(end))?.[1];
    return next !== undefined && (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownStatus */ .ih)(next);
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
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17447);


// Matches a checkbox in a list, a heading or a table cell. It does not match spec-kit's tags, such as [P], or a link
// called x.
const CHECKBOX = /(?:^[\s>]*(?:[-*+]|\d+[.)]|#+)|\|)\s*\[(x(?!\]\()|[\s~/-]?)\]/gi;
function isTasksFile(path) {
    return /^tasks\.(md|markdown)$/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path));
}
/**
 * Says whether the text has checkboxes and all are ticked. Kiro's marks for started work, `[-]` and `[~]`, are not
 * ticks.
 */
function isAllTicked(markdown) {
    const lines = markdown.split("\n");
    const hidden = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .linesInCodeOrComments */ .p)(lines);
    const checkboxes = lines.filter((_, index) => !hidden.has(index)).flatMap((line) => [...line.matchAll(CHECKBOX)]);
    return checkboxes.length > 0 && checkboxes.every(([, mark]) => mark?.toLowerCase() === "x");
}


/***/ }),

/***/ 17447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ linesInCodeOrComments)
/* harmony export */ });
const OPENING_FENCE = /^(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,})/;
const ONLY_FENCE_CHARACTERS = /^[`~]+$/;
const COMMENT_END = "-->";
/**
 * Finds the indexes of the lines that belong to a code block or an HTML comment. The lines of a block that is never
 * closed are left out, since they could hold unfinished tasks or a status.
 */
function linesInCodeOrComments(lines) {
    const found = new Set();
    let block = null;
    for (const [index, line] of lines.entries()) {
        if (block === null) {
            const closingMarker = closingMarkerFor(line.trim());
            if (closingMarker !== null)
                block = { start: index, closingMarker };
        }
        else if (closesBlock(line.trim(), block.closingMarker)) {
            for (let inside = block.start; inside <= index; inside += 1)
                found.add(inside);
            block = null;
        }
    }
    return found;
}
/** If the line opens a code block or an HTML comment, returns the text that will close it. */
function closingMarkerFor(line) {
    const fence = OPENING_FENCE.exec(line)?.[1];
    if (fence)
        return fence;
    if (line.startsWith("<!--") && !line.includes(COMMENT_END))
        return COMMENT_END;
    return null;
}
function closesBlock(line, closingMarker) {
    if (closingMarker === COMMENT_END)
        return line.includes(COMMENT_END);
    return line.startsWith(closingMarker) && ONLY_FENCE_CHARACTERS.test(line);
}


/***/ }),

/***/ 26669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ decodeForEditing),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47797);

const BYTE_ORDER_MARK = "\ufeff";
const AFTER_LINE_ENDING = /(?<=\n|\r(?!\n))/;
/** Decodes a file so that it can be edited and written back in the same encoding. Returns null if it is not text. */
function decodeForEditing(bytes) {
    const encoding = (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(bytes);
    let decoded;
    try {
        decoded = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        return null;
    }
    const bom = decoded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const encode = (text) => {
        if (encoding === "utf-8")
            return Buffer.from(bom + text, "utf8");
        const littleEndian = Buffer.from(bom + text, "utf16le");
        if (encoding === "utf-16be")
            return littleEndian.swap16();
        return littleEndian;
    };
    return { text: decoded.slice(bom.length), encode };
}
/**
 * Splits a text into `lines`, which keep their endings, and `bareLines`, which do not. `newline` is the first ending.
 */
function splitLines(text) {
    const lines = text.split(AFTER_LINE_ENDING);
    const bareLines = lines.map((line) => line.replace(/[\r\n]+$/, ""));
    const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    return { lines, bareLines, newline };
}


/***/ }),

/***/ 49616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ openSpecChangeAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const CHANGE_FOLDER = /(?:^|\/)openspec\/changes\/(archive\/)?(?!archive$)(?!\.)([^/]+)$/;
const ARCHIVE_DATE = /^\d{4}-\d\d-\d\d-/;
/** If the folder is a change of OpenSpec, returns its name, without the date that archiving puts before it. */
function openSpecChangeAt(folder) {
    const [, archive, name] = CHANGE_FOLDER.exec(folder.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/")) ?? [];
    if (!name)
        return null;
    return { name: name.replace(ARCHIVE_DATE, ""), isArchived: archive !== undefined };
}


/***/ }),

/***/ 92338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tS: () => (/* binding */ MAX_TITLE_LENGTH),
  yV: () => (/* binding */ compareNaturally),
  N8: () => (/* binding */ findIdLine),
  P7: () => (/* binding */ firstHeading),
  fV: () => (/* binding */ idFromFileName),
  eo: () => (/* binding */ isTicketFileName),
  sH: () => (/* binding */ parseTicket),
  l4: () => (/* binding */ requireId),
  Ix: () => (/* binding */ ticketFromDocument)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
// EXTERNAL MODULE: ./src/contract/text/front-matter.ts
var front_matter = __webpack_require__(86249);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
// EXTERNAL MODULE: ./src/tickets/files/checklist.ts
var checklist = __webpack_require__(20417);
// EXTERNAL MODULE: ./src/tickets/files/body/lines.ts
var body_lines = __webpack_require__(99601);
;// CONCATENATED MODULE: ./src/tickets/files/body/ticket-names.ts
// Picks the names of tickets out of what people write after "Blocked by", such as `Story 1.2 (login), [Cart](03-cart.md)`.

const NOTHING = /^(?:[-–—~]*|\[\s*\]|no|na|0)$|^(?:none|nothing|nobody|no one|not applicable|null|nil|n\/a|无|なし)(?![\p{L}\p{N}_]|-[\p{L}\p{N}])/iu;
const SAYS_UNBLOCKED = /^(?:(?:there are )?no (?:\w+ )?(?:block|depend|prereq)|no [-–—]|not blocked|can start)/i;
const NOISE = /~~[^~]*~~|<!--.*?-->|\*+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|\p{Extended_Pictographic}|\uFE0F|✓/gu;
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\(\s*(?:<([^>]*)>|([^\s()]*))(?:\s[^()]*)?\)/g;
const WIKI_LINK = /\[\[([^[\]|#]+)(?:[|#][^[\]]*)?\]\]/g;
const PARENTHESES = /[(（][^()（）]*[)）]/g;
const QUOTED_OR_SEPARATOR = /`[^`]*`|([,;&+，、；]|\sand\s)/g;
const KIND = String.raw `(?:stor(?:y|ies)|issues?|tasks?|tickets?)\s+`;
const QUOTED = "`([^`]+)`";
const NUMBER = String.raw `#?\d+(?:\.\d+)*[a-z]?`;
/** Captures a name in backticks, or else the first word. A word such as "Story" may come before it. */
const FIRST_NAME = new RegExp(String.raw `^(${KIND})?(?:${QUOTED}|["']?(https?://\S+|[#\p{L}\p{N}./][\p{L}\p{N}_./#-]*)["']?)(.*)`, "iu");
const NUMBERED = new RegExp(String.raw `^(?:${NUMBER}$|[A-Z]+\d+$|(?=.*\d).+[-_/].)|\.md$`);
const ENDS_OR_HAS_REMARK = /^\s*(?:$|[:：·—–|。]|-+\s)/;
const RANGE = /^(?:\s?[–…]\s?|\s+(?:to|through)\s+)#?\d/;
const NAME_IN_SENTENCE = new RegExp(String.raw `\b${KIND}(${NUMBER})|(#\d+|(?<![\w.:-])0\d+(?![\w-])|\b\p{L}+-\d+(?:\.\d+)*)`, "giu");
/**
 * Lists what one line or list item names. Text that names no ticket, such as "the legal review", comes back whole, so
 * that the user can be told of it.
 */
function namesIn(item) {
    const text = plainText(item);
    if (NOTHING.test(text) || SAYS_UNBLOCKED.test(text))
        return [];
    const names = [];
    let isInRemark = false;
    for (const part of splitAtSeparators(text)) {
        const found = leadingName(part, isInRemark);
        if (found) {
            names.push(found.name);
            isInRemark = found.hasRemark;
        }
        else if (names.length === 0) {
            return [text];
        }
        else if (!isInRemark) {
            names.push(part);
        }
    }
    return names;
}
/** Lists all that could be a ticket's name anywhere in a sentence. */
function namesInSentence(item) {
    const inSentence = [...plainText(item).matchAll(NAME_IN_SENTENCE)].map(([, number, id]) => number ?? id ?? "");
    return [...namesIn(item), ...inSentence];
}
/** Says whether the text starts with something that has the form of an id, such as `#3`, `T-3` or `03-cart.md`. */
function startsWithId(item) {
    const [first = ""] = splitAtSeparators(plainText(item));
    return leadingName(first, false)?.isNumbered ?? false;
}
/** Removes emphasis and remarks in parentheses, and turns each link to a file into its path in backticks. */
function plainText(item) {
    const withoutLinks = item.replace(WIKI_LINK, "`$1`").replace(LINK, (_, text, inAngles, plain) => {
        const target = String(inAngles ?? plain);
        const path = /^[^#?]*\.(?:md|markdown)(?=$|[#?])/i.exec(target)?.[0];
        if (path)
            return `\`${path.replaceAll("%20", " ")}\``;
        // The number of an issue on a website is not the number of a ticket file.
        return /^#?\d+$/.test(text) && target.includes("://") ? target : text;
    });
    const text = withoutLinks.replace(NOISE, "").trim();
    const withoutRemarks = text.replace(PARENTHESES, "").replace(PARENTHESES, "").trim() || text.slice(1, -1);
    return withoutRemarks.replace(/^\[(.+)\]$/, "$1").replace(/\.$/, "");
}
function splitAtSeparators(text) {
    const onePerLine = text.replace(QUOTED_OR_SEPARATOR, (match, separator) => (separator ? "\n" : match));
    const parts = onePerLine.split("\n").map((part) => part.trim());
    return parts.filter(Boolean).flatMap((part) => {
        const words = part.split(/\s+/);
        return words.every((word) => NUMBERED.test(word) && !word.includes("`")) ? words : [part];
    });
}
/** Reads the name that starts a part of a list. Within a remark, such as a title with a comma, it must be a clear one. */
function leadingName(part, isInRemark) {
    const [, kind, quoted, word = "", rest = ""] = FIRST_NAME.exec(part) ?? [];
    const written = quoted ?? word.replace(/\.$/, "");
    if (!written || RANGE.test(rest))
        return null;
    const isNumbered = NUMBERED.test(written);
    const standsAlone = ENDS_OR_HAS_REMARK.test(rest) || word.endsWith(".");
    if (isInRemark && !(isNumbered && (standsAlone || kind)))
        return null;
    // "3 open questions" starts with a number, but does not name ticket 3.
    const isCount = !kind && /^[1-9]\d*$/.test(written) && /^ \p{Ll}/u.test(rest);
    if (!quoted && !standsAlone && (!isNumbered || isCount))
        return null;
    const name = /\.(md|markdown)$/i.test(written) ? (0,external_node_path_.basename)(written).replace(/\.\w+$/, "") : written;
    return { name, isNumbered, hasRemark: rest.trim() !== "" };
}

;// CONCATENATED MODULE: ./src/tickets/files/body/dependencies.ts
// Reads dependencies from a ticket's text: from a line or a section such as `Blocked by:`.


const BLOCKED_BY = /^blocked ?(?:by|on)$/;
const DEPENDS_ON = /^depends ?(?:on|upon)$/;
/** These words introduce libraries and tools as often as tickets. */
const VAGUE_LABEL = /^(?:deps|depends|dependenc(?:y|ies)|prerequisites?|blockers?|requires|wait(?:s|ing) (?:for|on))$/;
const WEAK_LABEL = /^(?:after|needs)$/;
const BLOCKS = /^(?:blocks|blocking)$/;
const SECTION_OF_RELATIONS = /depend|relat|block|prerequisite/;
/** Captures what comes before and after words such as "blocked by" in a sentence. */
const IN_SENTENCE = /^(.*?)(?<!not )\b(?:blocked (?:by|on)|depends (?:up)?on)[*_]*\s+(.+)/i;
const OTHER_DIRECTION = /\b(?:(?:un)?blocks|blocking|enables|(?:required|needed|used) (?:by|for)|on this)\b/i;
const NEXT_FIELD = /\s[|·•]\s.*|\s*\|\s*$|\s\*\*[\p{L} ]+(?::\*\*|\*\*:).*/u;
/**
 * Finds the dependencies that a text gives. `blockerLines` are the lines that list its blockers. In a list of tasks
 * (`isTaskList`), only the header counts, since the rest is about the order of those tasks.
 */
function findDependencies(lines, isTaskList) {
    const counts = (line) => !isTaskList || ((0,body_lines/* isInHeader */.pL)(line) && !VAGUE_LABEL.test(line.label));
    const statements = lines.filter(counts).flatMap(statementsAt);
    const dependencies = statements.flatMap(({ kind, items }) => {
        return items.flatMap(({ text, line }) => namesOfKind(kind, text).map((named) => ({ ...named, line })));
    });
    const blockers = statements.filter(({ kind }) => kind === "blocker");
    const blockerLines = blockers.flatMap(({ label, items }) => [label, ...items.map(({ line }) => line)]);
    return { dependencies, blockerLines };
}
/** A ticket that is named only in a remark, as in "T-1, and perhaps later T-2", is an unclear dependency. */
function namesOfKind(kind, text) {
    const clear = kind === "unclear" ? [] : namesIn(text);
    const mayBeOtherDirection = kind === "blocks" || OTHER_DIRECTION.test(text);
    const unclear = mayBeOtherDirection ? [] : namesInSentence(text).filter((name) => !clear.includes(name));
    return [...clear.map((name) => ({ kind, name })), ...unclear.map((name) => ({ kind: "unclear", name }))];
}
function statementsAt(line) {
    if (line.isTitle || (line.isQuoted && line.isProse) || (line.indent >= body_lines/* CODE_INDENT */.HA && !line.isItem))
        return [];
    const [, subject = "", sentence] = IN_SENTENCE.exec(line.text) ?? [];
    if (sentence && !kindOf(line) && startsWithId(sentence)) {
        const isClear = /^[*_]*$/.test(subject) && (0,body_lines/* isInHeader */.pL)(line) && !line.isProse;
        return [{ kind: isClear ? "dependency" : "unclear", label: line, items: [{ text: sentence, line }] }];
    }
    return (0,body_lines/* fieldsOn */.bL)(line).flatMap((field) => {
        const kind = kindOf(field);
        if (!kind)
            return [];
        const text = field.value.replace(NEXT_FIELD, "").trim();
        if (text)
            return [{ kind, label: line, items: [{ text: withWrappedLines(text, line), line }] }];
        return [{ kind, label: line, items: itemsBelow(line) }];
    });
}
function kindOf(line) {
    const { label } = line;
    if (BLOCKS.test(label))
        return line.isProse ? null : "blocks";
    if (WEAK_LABEL.test(label))
        return "unclear";
    return kindOfDependency(line);
}
function kindOfDependency(line) {
    const { label, level, section, place, isItem } = line;
    const isBlockedBy = BLOCKED_BY.test(label);
    if (!isBlockedBy && !DEPENDS_ON.test(label) && !VAGUE_LABEL.test(label))
        return null;
    if (line.isProse || line.box !== undefined)
        return "unclear";
    if (VAGUE_LABEL.test(label))
        return place === "top" && level === 0 ? "dependency" : "unclear";
    // Further down, such a line may be about one step of the ticket, and not about the ticket.
    const isAboutTicket = level > 0 || (0,body_lines/* isInHeader */.pL)(line) || SECTION_OF_RELATIONS.test(section);
    if (!isBlockedBy)
        return isAboutTicket ? "dependency" : "unclear";
    if ((0,body_lines/* mayBeSample */.v1)(line))
        return "dependency";
    return isAboutTicket || !isItem ? "blocker" : "dependency";
}
/** A list of names that ends in a separator goes on in the next line. */
function withWrappedLines(text, line) {
    let whole = text;
    for (const next of (0,body_lines/* linesUnder */.wC)(line)) {
        if (next.followsBlank || next.isItem || next.label)
            break;
        const isOpen = /(?:[,;]| and)$/.test(whole) || whole.lastIndexOf("(") > whole.lastIndexOf(")");
        if (!isOpen)
            break;
        whole += ` ${next.text.trim()}`;
    }
    return whole;
}
/** Takes the list or the paragraph below a heading, or below a label that stands alone. */
function itemsBelow(label) {
    const items = [];
    for (const line of (0,body_lines/* linesUnder */.wC)(label)) {
        if (endsList(line, label, items))
            break;
        // A line that is nested under an item, or wrapped, only says more about that item.
        const [first] = items;
        const isNested = first !== undefined && line.indent > first.indent + 1;
        const isWrapped = first !== undefined && !line.isItem && !startsWithId(line.text);
        const isIntroduction = !line.isItem && line.text.trimEnd().endsWith(":");
        if (!isNested && !isWrapped && !isIntroduction)
            items.push(line);
    }
    return items.filter(({ box }) => box?.toLowerCase() !== "x").map((line) => ({ text: line.text, line }));
}
function endsList(line, label, items) {
    if (label.isItem)
        return line.indent <= label.indent;
    if (line.isItem || startsWithId(line.text))
        return false;
    if (label.level === 0 && (line.label || line.followsBlank))
        return true;
    return items.length > 0 && line.followsBlank && line.indent === 0;
}

// EXTERNAL MODULE: ./src/tickets/files/body/status.ts
var body_status = __webpack_require__(51698);
;// CONCATENATED MODULE: ./src/tickets/files/body/fields.ts






const MAY_HAVE_FIELDS = /stat[eu]|stage|progress|resolution|triage|block|dep[se]|requi|wait/i;
const MAX_QUOTED_LENGTH = 60;
function readBodyFields(document, file) {
    const { body, bodyLines, linesBeforeBody } = document;
    const lines = MAY_HAVE_FIELDS.test(body) ? (0,body_lines/* parseLines */.Li)(bodyLines) : [];
    const originOf = ({ index }) => `${file}:${linesBeforeBody + index + 1}`;
    const { written, warnings } = statusOfBody(document, lines, originOf);
    const { dependencies, blockerLines } = findDependencies(lines, (0,checklist/* isTasksFile */.z)(file));
    const blockers = [];
    const mentions = [];
    for (const { kind, name, line } of dependencies) {
        const origin = originOf(line);
        if (kind === "blocker")
            blockers.push({ name, origin });
        else
            mentions.push({ kind, name, origin });
    }
    const statusLines = [written?.heading, written?.line].flatMap((line) => line ?? []);
    const taken = new Set([...statusLines, ...blockerLines].map(({ index }) => index));
    return {
        status: written && { name: written.status, origin: originOf(written.line) },
        blockers,
        mentions,
        warnings,
        task: withoutLines(bodyLines, taken),
        remarks: bodyLines.filter((_, index) => taken.has(index)).join("\n"),
    };
}
/** The text's status counts only if the front matter has none. */
function statusOfBody({ field }, lines, originOf) {
    const { written, unclear } = (0,body_status/* findStatus */.G)(lines);
    if (field("status")) {
        if (!written || !(0,tickets_status/* isDoneStatus */.B1)(written.status))
            return { written: null, warnings: [] };
        const warning = `${originOf(written.line)}: the text gives the status ${written.status}, but the one in the front matter counts. Make the two agree.`;
        return { written: null, warnings: [warning] };
    }
    const [line] = unclear;
    if (!line)
        return { written, warnings: [] };
    const quoted = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(line.text), MAX_QUOTED_LENGTH);
    const warning = `${originOf(line)}: "${quoted}" looks like a status, but is not read as the ticket's. Write a line such as \`Status: todo\` or \`Status: done\` under the title.`;
    return { written, warnings: [warning] };
}
/** Removes lines, and the blank lines that would otherwise double up. The rest reads as if they had never been there. */
function withoutLines(lines, taken) {
    const kept = [];
    let isAfterTaken = false;
    for (const [index, line] of lines.entries()) {
        const isSpareBlank = isAfterTaken && !line.trim() && !kept.at(-1)?.trim();
        const isUnderline = taken.has(index - 1) && /^(=+|-{2,})\s*$/.test(line);
        isAfterTaken = taken.has(index) || isSpareBlank || isUnderline;
        if (!isAfterTaken)
            kept.push(line);
    }
    return kept.join("\n").trim();
}

;// CONCATENATED MODULE: ./src/tickets/files/front-matter-relations.ts
// Reads what a ticket's front matter says of other tickets, and notices keys that look like a status or a dependency.


const DEPENDENCY_KEY = /^(relations\.)?(depends[-_ ]?on|dependencies|deps|blocked[-_ ]?by)$/i;
const BLOCKS_KEY = /^(blocks|blocking)$/i;
const LIKE_DEPENDENCY = /^(depends?|dependency|requires|needs|after|prereq(uisite)?s?|blockers?|blocked([-_ ]?on)?|wait(s|ing)[-_ ]?(for|on)|predecessors?)$/i;
const LIKE_STATUS = /^(state|stage|column|lane|resolution|\w+[-_ ]status)$/i;
const LIKE_DONE = /^(is[-_ ]?)?(done|closed|completed?|finished|archived|resolved)([-_ ]?(at|on|date))?$/i;
const front_matter_relations_NOTHING = /^(|~|-|null|none)$/i;
const FALSE = /^(false|no)$/i;
function readRelations(fields) {
    const relations = { dependencies: [], mentions: [], warnings: [] };
    for (const field of withNestedFields(fields)) {
        const { key, name, origin, isRead } = field;
        if (isRead && DEPENDENCY_KEY.test(name) && (name !== "deps" || hasOnlyText(field))) {
            const names = (0,front_matter/* fieldAsList */.vQ)(field).flatMap(splitIds);
            relations.dependencies.push(...names.map((each) => ({ name: each, origin })));
        }
        else if (BLOCKS_KEY.test(name) && hasOnlyText(field)) {
            const names = (0,front_matter/* fieldAsList */.vQ)(field).flatMap(splitIds);
            relations.mentions.push(...names.map((each) => ({ kind: "blocks", name: each, origin })));
        }
        else if ((DEPENDENCY_KEY.test(name) || LIKE_DEPENDENCY.test(name)) && hasValue(field)) {
            relations.warnings.push(`${origin}: \`${key}\` looks like a dependency, but is not read. List the ids of the tickets to wait for in \`depends_on\`.`);
        }
    }
    return relations;
}
/** Warns of keys such as `state: closed` and `done: true`. It is for a ticket that has no status. */
function warnOfUnreadStatus(fields) {
    const similar = withNestedFields(fields).filter((field) => {
        const { name, value } = field;
        if (!hasValue(field))
            return false;
        if (LIKE_STATUS.test(name))
            return name === "state" || (0,tickets_status/* isKnownStatus */.ih)(String(value));
        return LIKE_DONE.test(name) || name === "status";
    });
    return similar.map(({ origin, key }) => `${origin}: \`${key}\` looks like a status, but is not read. Give the ticket a \`status\`.`);
}
function withNestedFields(fields) {
    return fields.flatMap((field) => {
        const { key, value, origin } = field;
        const outer = { ...field, name: key, isRead: true };
        if (!value || typeof value !== "object" || Array.isArray(value))
            return [outer];
        const nested = Object.entries(value).map(([name, item]) => {
            return { key: `${key}.${name}`, name: name.toLowerCase(), value: item, origin, isRead: key === "relations" };
        });
        return [outer, ...nested];
    });
}
function hasOnlyText({ value }) {
    return [value ?? []].flat().every((item) => typeof item === "string");
}
function hasValue({ value }) {
    return [value ?? []].flat().some((item) => typeof item !== "string" || !(front_matter_relations_NOTHING.test(item) || FALSE.test(item)));
}
/** Splits "T-1, T-2" into two ids, but leaves free text such as "waiting for legal, then design" in one piece. */
function splitIds(item) {
    const parts = item.split(/[,;]/).map((part) => part.trim());
    const isFreeText = parts.some((part) => /\s/.test(part));
    const ids = isFreeText ? [item] : parts;
    return ids.filter((id) => !front_matter_relations_NOTHING.test(id));
}

// EXTERNAL MODULE: ./src/tickets/files/openspec-path.ts
var openspec_path = __webpack_require__(49616);
// EXTERNAL MODULE: ./src/tickets/files/toml-block.ts
var toml_block = __webpack_require__(79545);
;// CONCATENATED MODULE: ./src/tickets/files/ticket-file.ts












const MAX_TITLE_LENGTH = 200;
const MAX_ID_LENGTH = 200;
const CONTROL_OR_LINE_BREAK = /[\p{Cc}\u2028\u2029]/u;
const CODE_BLOCK = /^(```|~~~)[\s\S]*?^\1/gm;
const HASH_OR_UNDERLINED_HEADING = /^ {0,3}#{1,6}[ \t\u00a0]+(\S.*)|^(\S.*)\n=+$/m;
const ID_LINE = /^id[ \t]*[:=][ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu;
const HEADING_OF_ANY_CHANGE = /^(\d|(implementation )?(tasks|plan|checklist)$|why$)/i;
/** Compares names so that "T-2" sorts before "T-10". */
const compareNaturally = new Intl.Collator("en", { numeric: true }).compare;
/** Says whether a file in a folder could be a ticket: it is Markdown, and is neither hidden nor a README. */
function isTicketFileName(name) {
    return /\.(md|markdown)$/i.test(name) && !/^(\.|readme\.)/i.test(name);
}
function idFromFileName(file) {
    return (0,wording/* oneLine */.TN)((0,external_node_path_.basename)(file).replace(/\.(md|markdown|txt)$/i, ""));
}
/**
 * Parses a Markdown ticket. If the ticket is invalid, this throws a `UsageError` with the file, the line and the cause.
 */
function parseTicket(text, file) {
    return ticketFromDocument((0,front_matter/* readDocument */.u0)(text, file), file);
}
function ticketFromDocument(document, file) {
    const { field, body } = document;
    const givenTitle = (0,wording/* oneLine */.TN)((0,front_matter/* fieldAsText */.IF)(field("title")) ?? "");
    if (!body && !givenTitle)
        throw new errors/* UsageError */.eb(`${file}:1: the ticket is empty. Write the task in it.`);
    const ownId = (0,front_matter/* fieldAsText */.IF)(field("id"));
    const idOrigin = field("id")?.origin ?? `${file}:1`;
    const id = requireId(ownId || idFromFileName(file), idOrigin);
    const titleOf = (heading) => (0,wording/* truncateText */.EJ)(givenTitle || heading || id, MAX_TITLE_LENGTH);
    const inBody = readBodyFields(document, file);
    const readiness = readReadiness(document, inBody, file);
    const protect = parseProtect(field("protect"));
    const ticket = {
        ...(0,contract_ticket/* blankTicket */.x2)(id, titleOf(headingOf(inBody.task, file)), file),
        ...readiness,
        body: inBody.task,
        context: inBody.remarks ? `The ticket's file also says:\n\n${inBody.remarks}` : undefined,
        origins: { ...readiness.origins, id: idOrigin },
        hasOwnId: Boolean(ownId),
        scope: parseGlobs(field("scope")),
        protect: protect.patterns,
        warnings: [...protect.warnings, ...readiness.warnings],
        verify: (0,front_matter/* fieldAsList */.vQ)(field("verify")),
        testProof: parseTestProof((0,front_matter/* fieldAsText */.IF)(field("test-proof")), field("test-proof")),
        model: (0,front_matter/* fieldAsText */.IF)(field("model")),
        skill: parseReference(field("skill"), file),
        agent: parseReference(field("agent"), file),
    };
    const wholeTitle = titleOf(firstHeading(body));
    if (ticket.body === body && ticket.title === wholeTitle)
        return ticket;
    return { ...ticket, wholeTextHash: (0,contract_ticket/* textHash */._t)({ ...ticket, title: wholeTitle, body }) };
}
/** Gathers the status and the dependencies from the front matter and from the text. */
function readReadiness({ fields, field, body }, inBody, file) {
    const relations = readRelations(fields);
    const dependencies = [...relations.dependencies, ...inBody.blockers];
    const mentions = [...relations.mentions, ...inBody.mentions];
    const [first] = [...dependencies, ...mentions.filter(({ kind }) => kind === "dependency")];
    const givenStatus = (0,front_matter/* fieldAsText */.IF)(field("status"));
    const status = givenStatus || (inBody.status?.name ?? "");
    const isTicked = !givenStatus && (0,checklist/* isTasksFile */.z)(file) && (0,checklist/* isAllTicked */.u)(body);
    return {
        status,
        skip: isTicked ? { code: "done", message: `Every box in ${file} is ticked.` } : undefined,
        dependsOn: [...new Set(dependencies.map(({ name }) => name))],
        mentions: mentions.length > 0 ? mentions : undefined,
        origins: { dependsOn: first?.origin ?? `${file}:1`, status: inBody.status?.origin },
        warnings: [...inBody.warnings, ...relations.warnings, ...(status ? [] : warnOfUnreadStatus(fields))],
    };
}
/** OpenSpec's files start with a heading such as "1. Setup", so the change's name makes a better title. */
function headingOf(body, file) {
    const heading = firstHeading(body);
    const change = (0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.dirname)(file));
    if (!change || (heading && !HEADING_OF_ANY_CHANGE.test(heading)))
        return heading;
    const words = (0,wording/* oneLine */.TN)(change.name.replaceAll("-", " "));
    return words.charAt(0).toUpperCase() + words.slice(1);
}
function parseReference(field, file) {
    const name = (0,front_matter/* fieldAsText */.IF)(field);
    if (!name)
        return undefined;
    return { name, origin: field?.origin ?? file };
}
function parseTestProof(level, field) {
    if (!level)
        return undefined;
    return (0,resolve/* parseValue */.$x)(values/* OPTION_SCHEMAS */.jO.testProof, level, `${field?.origin}: test_proof`);
}
function parseGlobs(field) {
    return (0,front_matter/* fieldAsList */.vQ)(field).map((pattern) => (0,resolve/* parseValue */.$x)(values/* globSchema */.G6, pattern, `${field?.origin}: ${field?.key}`));
}
/**
 * Reads a ticket's `protect` field, which lists files that the agent must not change. A ticket's author may add to the
 * run's protected files but not remove any, so patterns that start with `!` are dropped with a warning.
 */
function parseProtect(field) {
    if (!field)
        return { patterns: undefined, warnings: [] };
    const all = parseGlobs(field);
    const patterns = all.filter((pattern) => !pattern.startsWith("!"));
    const negated = all.filter((pattern) => pattern.startsWith("!"));
    if (negated.length === 0)
        return { patterns, warnings: [] };
    const warning = `${field.origin}: a ticket's \`protect\` cannot unprotect files, so Offshoot ignores ${(0,wording/* formatList */.ki)(negated)}. Put such patterns in the run's \`protect\` option.`;
    return { patterns, warnings: [warning] };
}
function requireId(id, origin) {
    if (id && id.length <= MAX_ID_LENGTH && !CONTROL_OR_LINE_BREAK.test(id))
        return id.trim();
    throw new errors/* UsageError */.eb(`${origin}: an id must be one line of 1 to ${MAX_ID_LENGTH} characters.`);
}
function firstHeading(markdown) {
    // Code blocks are removed first, because a `#` comment in one looks like a heading.
    const prose = markdown.replace(CODE_BLOCK, "");
    const match = HASH_OR_UNDERLINED_HEADING.exec(prose);
    if (!match)
        return undefined;
    const heading = (0,wording/* oneLine */.TN)(match[1] ?? match[2] ?? "");
    return heading.replace(/ #+$/, "");
}
/** Finds the id in a file's front matter without parsing it, so this also works if the front matter is broken. */
function findIdLine(text) {
    const lines = text.split("\n");
    const block = (0,toml_block/* findTomlBlock */.X)(lines) ?? (0,front_matter/* findFrontMatter */.uk)(lines);
    if (!block)
        return undefined;
    const end = block.closing < 0 ? lines.length : block.closing;
    const frontMatter = lines.slice(block.opening + 1, end).join("\n");
    return ID_LINE.exec(frontMatter)?.[1];
}


/***/ }),

/***/ 79545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findTomlBlock)
/* harmony export */ });
// This file is separate from toml.ts, so that the TOML parser is loaded only when a ticket needs it.
const OPENING_FENCE = /^(\+\+\+|---( ?toml)?)$/;
const BLANK_OR_COMMENT = /^\s*(#|$)/;
const TOML_ASSIGNMENT = /^\s*[\w-]+\s*=\s*(["'[]|\d+\s*$)/;
function findTomlBlock(lines) {
    const opening = lines.findIndex((line) => line.trim() !== "");
    const firstLine = lines[opening]?.trim() ?? "";
    if (!OPENING_FENCE.test(firstLine))
        return null;
    const fence = firstLine.slice(0, 3);
    const closing = lines.findIndex((line, index) => index > opening && line.trimEnd() === fence);
    const block = { opening, closing, fence };
    if (firstLine !== "---")
        return block;
    // A block between plain dashes is usually YAML. It counts as TOML only if it starts with `key = value`.
    const content = lines.slice(opening + 1, Math.max(closing, 0));
    const firstEntry = content.find((line) => !BLANK_OR_COMMENT.test(line)) ?? "";
    return TOML_ASSIGNMENT.test(firstEntry) ? block : null;
}


/***/ }),

/***/ 83361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ TicketIndex),
  v: () => (/* binding */ selectOnly)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/tickets/files/file-name-ids.ts
// Many tools put a ticket's id at the start of its file's name, as in `03-cart.md` and `app-k3xq--add-cart.md`. The
// ticket's id is still the whole name, which is what its branch and its commits have. The start only serves to find it.


const MARKDOWN_EXTENSION = /\.(md|markdown)$/i;
const SEPARATOR = /[-_. ]+/g;
/** These separate an id from a title even if the id has no digit. */
const CLEAR_SEPARATOR = /^(--| - |\.)$/;
const KIND_BEFORE_NUMBER = /^(?:#|(?:story|issue|task|ticket)[-_ ]?)(?=\d)/;
const PREFIX_AND_NUMBER = /^\p{L}+[-_ ]?(\d+(?:\.\d+)*)$/u;
/** Evens out the ways to write one id: `Story 1.02`, `#1.2` and `1-2` all give "1.2". */
function looseId(name) {
    const withoutKind = (0,ticket/* normalizeTicketId */.Hn)(name).replace(KIND_BEFORE_NUMBER, "");
    return withoutKind.replace(/(?<=\d)[-_](?=\d)/g, ".").replace(/\b0+(?=\d)/g, "");
}
/** Lists the file's name and each start of it that could be an id, in the form of `looseId`. */
function idsInFileName(file) {
    if (!MARKDOWN_EXTENSION.test(file))
        return [];
    const name = (0,external_node_path_.basename)(file).replace(MARKDOWN_EXTENSION, "");
    const ids = [looseId(name)];
    for (const { 0: separator, index } of name.matchAll(SEPARATOR)) {
        const start = name.slice(0, index);
        if (!/\d/.test(start) && !CLEAR_SEPARATOR.test(separator))
            continue;
        // `1.2.story.md` and `1-2-login.md` are not ticket 1, but `03-404-page.md` is ticket 03.
        const splitsNumber = /^\d[-_.]\d/.test(name.slice(index - 1));
        if (splitsNumber && (separator === "." || !/\b0\d+$/.test(start)))
            continue;
        ids.push(looseId(start));
    }
    return ids;
}
/** A ticket such as `bug-07-crash.md` may also be named by its number alone. */
function numbersInFileName(file) {
    return idsInFileName(file).flatMap((id) => PREFIX_AND_NUMBER.exec(id)?.[1] ?? []);
}

;// CONCATENATED MODULE: ./src/tickets/lookup.ts






const NUMBERED_ID = /^(?:\p{L}+[-_ ]?|#)?(\d+(?:\.\d+)*)$/u;
const LEADING_ZEROS = /\b0+(?=\d)/g;
const TASKMASTER_ID = /^task_0*(\d+)(_|$)/;
/** Finds a ticket by the name that another ticket uses for it in its dependencies. */
class TicketIndex {
    tickets;
    byId;
    byNumber;
    // These two are made on first use, since most backlogs write whole ids.
    byFileName;
    byFileNumber;
    constructor(tickets) {
        this.tickets = tickets;
        this.byId = (0,group_by/* groupBy */.$)(tickets, ({ id }) => (0,ticket/* normalizeTicketId */.Hn)(id));
        const distinct = [...this.byId.values()].flatMap((group) => group.slice(0, 1));
        this.byNumber = (0,group_by/* groupBy */.$)(distinct, ({ id }) => numberIn(id));
    }
    withId(id) {
        return this.byId.get((0,ticket/* normalizeTicketId */.Hn)(id))?.[0];
    }
    /**
     * Finds the tickets that `from` may mean by a name that is no ticket's id: the start of a file's name, a title, or a
     * number. Several folders may each number their tickets from 1, so those in the folder of `from` come first.
     */
    withOtherName(name, from) {
        this.byFileNumber ??= indexBy(this.tickets, ({ source }) => numbersInFileName(source));
        // "S3" or "RFC-3" in a text may be no ticket at all, so only a listed dependency may have another prefix.
        const mayGoByNumber = from.dependsOn?.includes(name) || /^\d/.test(looseId(name));
        const matches = [
            this.withFileNameOrTitle(name),
            mayGoByNumber ? this.withNumberOf(name) : [],
            this.byFileNumber.get(looseId(name)) ?? [],
        ];
        const choices = matches.map((tickets) => tickets.filter(({ id }) => id !== from.id));
        const isBeside = ({ source }) => (0,external_node_path_.dirname)(source) === (0,external_node_path_.dirname)(from.source);
        const choicesBeside = choices.map((tickets) => tickets.filter(isBeside));
        return [...choicesBeside, ...choices].find((tickets) => tickets.length > 0) ?? [];
    }
    withFileNameOrTitle(name) {
        this.byFileName ??= indexBy(this.tickets, ({ source, title = "" }) => [...idsInFileName(source), looseId(title)]);
        return this.byFileName.get(looseId(name)) ?? [];
    }
    /**
     * Finds the tickets whose id has the same number, such as BACK-7 for task-7. A tracker's id prefix may have been
     * changed while its lists of dependencies still use the old one.
     */
    withNumberOf(id) {
        return this.byNumber.get(numberIn(id) ?? "") ?? [];
    }
}
function indexBy(tickets, keysOf) {
    const index = new Map();
    for (const ticket of tickets) {
        for (const key of new Set(keysOf(ticket))) {
            const group = index.get(key);
            if (group)
                group.push(ticket);
            else
                index.set(key, [ticket]);
        }
    }
    return index;
}
/** Extracts an id's number: task-24.1, BACK-024.01 and #24.1 all give "24.1", while 24.10 gives "24.10". */
function numberIn(id) {
    const number = NUMBERED_ID.exec(id)?.[1];
    return number?.replace(LEADING_ZEROS, "");
}
/**
 * Finds the tickets that the option `only` lists. Commas separate the ids, but an id may also contain a comma,
 * so the longest sequence of parts that spells an id is taken.
 */
function selectOnly(tickets, only) {
    const parts = only.flatMap(splitAtCommas);
    if (parts.length === 0) {
        throw new errors/* UsageError */.eb("`only` is empty. List ticket ids, separated by commas, or remove the option.");
    }
    const byName = indexByName(tickets);
    const index = new TicketIndex(tickets);
    const maxParts = tickets.reduce((max, { id }) => Math.max(max, splitAtCommas(id).length), 1);
    const ticketsAt = (start, length) => {
        const name = parts.slice(start, start + length).join();
        return byName.get((0,ticket/* normalizeTicketId */.Hn)(name));
    };
    const selected = new Set();
    const unknown = [];
    let start = 0;
    while (start < parts.length) {
        let length = maxParts;
        while (length > 1 && !ticketsAt(start, length))
            length -= 1;
        const matches = ticketsAt(start, length) ?? onlyMatch(index, parts[start] ?? "");
        if (!matches)
            unknown.push(parts[start] ?? "");
        for (const ticket of matches ?? [])
            selected.add(ticket);
        start += length;
    }
    if (unknown.length > 0)
        throw unknownIdsError(unknown, tickets);
    return selected;
}
function onlyMatch(index, name) {
    const matches = index.withFileNameOrTitle(name);
    return matches.length === 1 ? matches : undefined;
}
function splitAtCommas(text) {
    const parts = text.split(",").map((part) => part.trim());
    return parts.filter(Boolean);
}
function indexByName(tickets) {
    const byName = (0,group_by/* groupBy */.$)(tickets, ({ id }) => splitAtCommas((0,ticket/* normalizeTicketId */.Hn)(id)).join());
    // Taskmaster's users know a task by its number, so "7" also names task_007.
    const byTaskNumber = (0,group_by/* groupBy */.$)(tickets, ({ id }) => TASKMASTER_ID.exec(id)?.[1]);
    for (const [number, tasks] of byTaskNumber) {
        if (tasks.length === 1 && !byName.has(number))
            byName.set(number, tasks);
    }
    return byName;
}
function unknownIdsError(unknown, tickets) {
    const ids = tickets.map(({ id }) => id);
    const didYouMean = ids.length > 0 ? (0,wording/* typoSuggestion */.f8)(unknown[0] ?? "", ids) : "";
    const advice = didYouMean || " Check the ids with `offshoot plan`.";
    return new errors/* UsageError */.eb(`\`only\` lists ${(0,wording/* formatList */.ki)(unknown)}, but no ticket has that id.${advice}`);
}


/***/ }),

/***/ 28790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xe: () => (/* binding */ readSharedText),
/* harmony export */   dz: () => (/* binding */ ancestorName),
/* harmony export */   gl: () => (/* binding */ pathKind),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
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






async function pathKind(path, cwd) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)).catch(() => null);
    if (stats?.isFile())
        return "file";
    if (stats?.isDirectory())
        return "folder";
    return null;
}
/** Reads a file that holds many tickets. `namedPath` is the path that the user gave: the file, or a folder above it. */
async function readSharedText(source, namedPath, cwd) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    const realNamedPath = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, namedPath));
    // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(realNamedPath, file)) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source}:1: this file is a link out of ${namedPath}. Put the file in the folder, or add the file's own path to the command.`);
    }
    const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    if (size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sharedFile.bytes) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source} is over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sharedFile.name}. Move finished tickets out of it.`);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((cause) => {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(cause)}`, { cause });
    });
    return (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes, source);
}
/**
 * Returns the tickets that `read` finds in a file. If the whole file is unreadable, this returns one invalid ticket
 * that carries the error, so that the plan reports it and other files' tickets still run.
 */
async function ticketsOfFile(source, cwd, read) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, source));
    try {
        const tickets = await read();
        return tickets.map((ticket) => ({ ...ticket, file }));
    }
    catch (error) {
        if (!(error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb))
            throw error;
        return [{ id: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(source), source, file, problem: error.message }];
    }
}
/**
 * Joins lists of tickets, leaving out the repeats that come from naming one file twice. Duplicate ids within one list
 * are not removed, so that the plan can report them.
 */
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
/** Returns the name of the folder that is `levels` above a path. With 0 levels, that is the path's own name. */
function ancestorName(path, cwd, levels) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    for (let level = 0; level < levels; level += 1)
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder);
}


/***/ }),

/***/ 24223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $6: () => (/* binding */ readPrompt),
  oC: () => (/* binding */ readTickets),
  Lk: () => (/* binding */ readTicketsInFile),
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
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/shared-file/read.ts
var read = __webpack_require__(28790);
;// CONCATENATED MODULE: ./src/tickets/beads/tracker.ts



/** beads exports its issues to issues.jsonl. Some versions called the file beads.jsonl. */
const FILE_NAMES = ["issues.jsonl", "beads.jsonl"];
/** The tracker for beads. The user names either the exported file of issues or the `.beads` folder. */
function beadsTracker({ cwd }) {
    return {
        owns: async (name) => {
            const kind = await (0,read/* pathKind */.gl)(name, cwd);
            if (kind === "folder")
                return (0,read/* ancestorName */.dz)(name, cwd, 0) === ".beads";
            return kind === "file" && /\.jsonl$/i.test(name) && isBeadsFile(name, cwd);
        },
        read: async (names) => {
            const lists = [];
            for (const name of names)
                lists.push(await readExport(name, cwd));
            return (0,read/* withoutRepeats */.jP)(lists);
        },
    };
}
async function readExport(name, cwd) {
    const source = await findExport(name, cwd);
    const { beadsFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
    return (0,read/* ticketsOfFile */.vJ)(source, cwd, async () => {
        const text = await (0,read/* readSharedText */.Xe)(source, name, cwd);
        return beadsFormat.tickets(text, source);
    });
}
async function findExport(name, cwd) {
    const candidates = [name, ...FILE_NAMES.map((fileName) => (0,external_node_path_.join)(name, fileName))];
    for (const path of candidates) {
        if ((await (0,read/* pathKind */.gl)(path, cwd)) === "file")
            return path;
    }
    throw new errors/* UsageError */.eb(`${name} has no issues.jsonl, and Offshoot does not read beads' database. Run \`bd export -o ${(0,external_node_path_.join)(name, "issues.jsonl")}\`.`);
}
async function isBeadsFile(source, cwd) {
    const hasBeadsName = FILE_NAMES.includes((0,external_node_path_.basename)(source));
    if (hasBeadsName && (0,read/* ancestorName */.dz)(source, cwd, 1) === ".beads")
        return true;
    const { looksLikeBeads } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
    try {
        const text = await (0,read/* readSharedText */.Xe)(source, source, cwd);
        return looksLikeBeads(text, source, hasBeadsName);
    }
    catch (error) {
        // A broken issues.jsonl still counts as a beads file, so that it is reported and not given to an agent as a task.
        if (error instanceof errors/* UsageError */.eb)
            return hasBeadsName;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/tickets/taskmaster/names.ts
var taskmaster_names = __webpack_require__(88725);
// EXTERNAL MODULE: ./src/tickets/files/checklist.ts
var checklist = __webpack_require__(20417);
// EXTERNAL MODULE: ./src/tickets/taskmaster/text-file.ts
var taskmaster_text_file = __webpack_require__(92349);
;// CONCATENATED MODULE: ./src/tickets/files/foreign.ts




const DATA_FILE_NAME = /\.(jsonc?|json5|jsonl|ndjson|csv|tsv|ya?ml|toml|xml|opml|org|taskpaper|ics)$|^(todo|done)\.txt$/i;
const JSON_XML_OR_CALENDAR = /^\s*(\[\s*)?\{\s*"|^\s*<\?xml\s|^BEGIN:VCALENDAR/;
/** Any file that the user names is read as one open ticket. This warns if the file looks like something else. */
async function warnIfMisread(text, ticket, { cwd, warn }) {
    const { source, status, skip, body } = ticket;
    if ((0,taskmaster_text_file/* isTaskText */.t9)(text)) {
        const tasksJson = (0,external_node_path_.join)((0,external_node_path_.dirname)(source), "tasks.json");
        if (await (0,read/* pathKind */.gl)(tasksJson, cwd)) {
            warn(`${source} is Taskmaster's copy of a task, and may be out of date. Run ${tasksJson} instead, and pick the task with \`only\`.`);
        }
        return;
    }
    if (DATA_FILE_NAME.test((0,external_node_path_.basename)(source)) || JSON_XML_OR_CALENDAR.test(text)) {
        warn(`${source} looks like the data of a tracker that Offshoot does not read. The whole file is taken as one ticket, whatever statuses it holds. Write each task as a Markdown file.`);
        return;
    }
    if (!status && !skip && (0,checklist/* isAllTicked */.u)(body)) {
        warn(`${source} has every box ticked, but no status. If the ticket is finished, give it \`status: done\`.`);
    }
}

// EXTERNAL MODULE: ./src/tickets/lookup.ts + 1 modules
var lookup = __webpack_require__(83361);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
;// CONCATENATED MODULE: ./src/tickets/files/neighbours.ts



/**
 * Looks up the dependencies of each file that the user named among the other files of its folder. Those are not in the
 * run, but they say which ticket "01" is, and whether it is done.
 */
async function withNeighbours(tickets, readFolder) {
    const indexes = new Map();
    const result = [];
    for (const ticket of tickets) {
        if ("problem" in ticket || !ticket.isNamed || namesIn(ticket).length === 0) {
            result.push(ticket);
            continue;
        }
        const folder = (0,external_node_path_.dirname)(ticket.source);
        const index = indexes.get(folder) ?? new lookup/* TicketIndex */.p(await readFolder(folder));
        indexes.set(folder, index);
        result.push({ ...ticket, neighbours: neighboursOf(ticket, index) });
    }
    return result;
}
function namesIn({ dependsOn, mentions = [] }) {
    return [...dependsOn, ...mentions.map(({ name }) => name)];
}
function neighboursOf(ticket, index) {
    return namesIn(ticket).flatMap((name) => {
        const exact = index.withId(name);
        const [found, another] = exact ? [exact] : index.withOtherName(name, ticket);
        if (!found || another)
            return [];
        return [{ name, id: found.id, isDone: !("problem" in found) && (0,tickets_status/* isDone */.$L)(found) }];
    });
}

// EXTERNAL MODULE: ./src/tickets/files/openspec-path.ts
var openspec_path = __webpack_require__(49616);
// EXTERNAL MODULE: ./src/tickets/files/any-format.ts
var any_format = __webpack_require__(90155);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts + 4 modules
var ticket_file = __webpack_require__(92338);
;// CONCATENATED MODULE: ./src/tickets/files/read-file.ts








/** Reads a file that was found in a folder of tickets. Returns null if the file turns out not to be a ticket. */
async function readFileInFolder(file, cwd) {
    const realPath = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file)).catch(() => null);
    if (realPath) {
        const stats = await (0,promises_.stat)(realPath);
        if (!stats.isFile())
            return null;
        // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
        const realFolder = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file, ".."));
        if (!(0,system_files/* isWithin */.UO)(realFolder, realPath)) {
            const problem = `${file}:1: this file is a link out of its folder. Put the ticket in the folder, or add the file's own path to the command.`;
            return { ticket: { id: (0,ticket_file/* idFromFileName */.fV)(file), source: file, problem }, hasOwnId: null, text: null };
        }
    }
    const found = await readTicketFile(file, cwd, { isNamed: false });
    // A .txt file in a folder is a ticket only if Taskmaster wrote it.
    if (/\.txt$/i.test(file) && found.text !== null && !(0,taskmaster_text_file/* isTaskText */.t9)(found.text))
        return null;
    return found;
}
async function readTicketFile(source, cwd, { isNamed }) {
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
        const badTicket = { id: (0,ticket_file/* idFromFileName */.fV)(source), source, file, problem: error.message };
        if (text === null)
            return { ticket: badTicket, hasOwnId: null, text };
        // The id is taken from the front matter even though that is broken. A ticket that depends on this one can then
        // report that its dependency is invalid, and not that it is missing.
        const ownId = (0,ticket_file/* findIdLine */.N8)(text);
        return { ticket: { ...badTicket, id: ownId ?? badTicket.id }, hasOwnId: ownId !== undefined, text };
    }
}

;// CONCATENATED MODULE: ./src/tickets/files/spec-folder.ts
// spec-kit and Kiro keep each feature in a spec folder. Its tasks.md is the ticket, and the other documents are
// context.








const MAIN_DOCUMENT = /^(spec|plan|requirements|design|bugfix)\.md$/i;
const OTHER_DOCUMENT = /^(research|data-model|quickstart)\.md$/i;
const DOCUMENT_FOLDERS = ["contracts", "checklists"];
const HIDDEN_PATH = /(^|\/)\./;
/**
 * Recognises a folder in which spec-kit or Kiro describes one feature, with documents such as spec.md and tasks.md.
 * Returns null for any other folder.
 */
async function specFolderAt(folder, cwd) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter(ticket_file/* isTicketFileName */.eo);
    if (!names.some((name) => MAIN_DOCUMENT.test(name)))
        return null;
    // A folder of ordinary tickets may also happen to have a tasks.md and a design.md. So if another Markdown file in the
    // folder sets a ticket id, the folder is not taken for a spec.
    const tasksName = names.find(checklist/* isTasksFile */.z);
    if (tasksName) {
        const otherNames = names.filter((name) => name !== tasksName && !isSpecDocument(name));
        if (await anyFileSetsId(folder, otherNames, cwd))
            return null;
        return { folder, tasksFile: (0,external_node_path_.join)(folder, tasksName) };
    }
    if (!names.every(isSpecDocument))
        return null;
    if (await anyFileSetsId(folder, names, cwd))
        return null;
    if (names.length === 1 && (0,read/* ancestorName */.dz)(folder, cwd, 1) !== "specs")
        return null;
    return { folder, tasksFile: null };
}
function isSpecDocument(name) {
    return MAIN_DOCUMENT.test(name) || OTHER_DOCUMENT.test(name);
}
async function anyFileSetsId(folder, names, cwd) {
    for (const name of names) {
        const text = await (0,text_file/* readTextFile */.Gu)((0,external_node_path_.join)(folder, name), cwd).catch(() => "");
        if ((0,ticket_file/* findIdLine */.N8)(text))
            return true;
    }
    return false;
}
/**
 * Lists the spec folders directly inside `parent`. If `parent` is called `specs`, a tasks.md alone makes a spec folder.
 */
async function specFoldersIn(parent, cwd) {
    const realParent = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, parent));
    const specs = [];
    for (const folder of await subfoldersOf(parent, cwd)) {
        const spec = await specFolderAt(folder, cwd);
        if (spec) {
            specs.push(spec);
        }
        else if ((0,external_node_path_.basename)(realParent) === "specs") {
            const tasksName = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).find(checklist/* isTasksFile */.z);
            if (tasksName)
                specs.push({ folder, tasksFile: (0,external_node_path_.join)(folder, tasksName) });
        }
    }
    return specs;
}
/** Lists the folders directly inside `parent` that are not hidden. */
async function subfoldersOf(parent, cwd) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, parent))).filter((name) => !name.startsWith("."));
    const folders = [];
    for (const name of names.sort(ticket_file/* compareNaturally */.yV)) {
        // A symbolic link is not followed, because it could lead to any folder of this machine.
        const entry = await (0,system_files/* entryAt */._f)((0,external_node_path_.resolve)(cwd, parent, name));
        if (entry?.isDirectory())
            folders.push((0,external_node_path_.join)(parent, name));
    }
    return folders;
}
/** Gives the ticket that was read from a spec's tasks.md its id and its context documents. */
async function asSpecTicket(ticket, cwd, naming) {
    const { id, otherId } = specIds(ticket, cwd, naming);
    if ("problem" in ticket)
        return { ...ticket, id };
    const folder = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, (0,external_node_path_.dirname)(ticket.source)));
    const contextFiles = await listContextFiles(folder, naming.isNamed);
    return { ...ticket, id, otherId, contextFiles };
}
function specIds(ticket, cwd, { hasOwnId, isNamed }) {
    if (hasOwnId)
        return { id: ticket.id };
    const folderName = (0,wording/* oneLine */.TN)((0,read/* ancestorName */.dz)(ticket.source, cwd, 1));
    if (isNamed)
        return { id: ticket.id, otherId: folderName };
    // A run may hold many specs whose files are all called tasks.md, so the folder's name serves as the id.
    return { id: folderName, otherId: ticket.id };
}
async function listContextFiles(folder, isNamed) {
    const isContext = (name) => {
        // If the user named the tasks.md file and not its folder, the files beside it may be unrelated. So only documents
        // with well-known names, such as spec.md and plan.md, are given to the agent.
        if (isNamed)
            return isSpecDocument(name) || name === "proposal.md";
        return (0,ticket_file/* isTicketFileName */.eo)(name) && !(0,checklist/* isTasksFile */.z)(name);
    };
    const names = (await (0,system_files/* namesIn */.wX)(folder)).sort(ticket_file/* compareNaturally */.yV);
    const files = names.filter(isContext).map((name) => (0,external_node_path_.join)(folder, name));
    for (const name of names.filter((each) => DOCUMENT_FOLDERS.includes(each))) {
        files.push(...(await listVisibleFiles((0,external_node_path_.join)(folder, name))));
    }
    return files;
}
async function listVisibleFiles(folder) {
    const folderEntry = await (0,system_files/* entryAt */._f)(folder);
    if (!folderEntry?.isDirectory())
        return [];
    const files = [];
    for await (const { path, entry } of (0,system_files/* walk */.GG)(folder)) {
        if (!entry.isDirectory() && !HIDDEN_PATH.test(path))
            files.push((0,external_node_path_.join)(folder, path));
    }
    return files.sort(ticket_file/* compareNaturally */.yV);
}

;// CONCATENATED MODULE: ./src/tickets/files/openspec.ts
// OpenSpec keeps each change in a folder of openspec/changes, and moves it to openspec/changes/archive when it is done.
// A change is one ticket: its tasks.md, with the proposal, the design and the specs as context.










const PROPOSAL = /^proposal\.md$/i;
/** Reads `openspec`, its `changes`, their `archive`, or one change. Returns null for any other folder. */
async function readOpenSpec(folder, inputs) {
    const { cwd, warn } = inputs;
    if ((0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.resolve)(cwd, folder)))
        return readChange(folder, inputs);
    if ((0,read/* ancestorName */.dz)(folder, cwd, 0) === "openspec") {
        const changes = await (0,system_files/* entryAt */._f)((0,external_node_path_.resolve)(cwd, folder, "changes"));
        if (changes?.isDirectory())
            return readOpenSpec((0,external_node_path_.join)(folder, "changes"), inputs);
        // Git keeps no empty folder, so a project with no open change has only OpenSpec's own notes here.
        const names = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
        if (names.includes("project.md"))
            return [];
    }
    const holdsChanges = (0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.resolve)(cwd, folder, "any-change")) !== null;
    if (!holdsChanges)
        return null;
    const looseFiles = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter(ticket_file/* isTicketFileName */.eo);
    if (looseFiles.length > 0) {
        warn(`Only the changes in ${folder} are read, and not ${(0,wording/* formatList */.ki)(looseFiles)}. To run such a file, name it.`);
    }
    const tickets = [];
    for (const change of await subfoldersOf(folder, cwd)) {
        if ((0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.resolve)(cwd, change)))
            tickets.push(...(await readChange(change, inputs)));
    }
    return tickets;
}
async function readChange(folder, { cwd, warn }) {
    const tasks = await readDocument(folder, cwd, checklist/* isTasksFile */.z);
    const proposal = await readDocument(folder, cwd, (name) => PROPOSAL.test(name));
    const main = tasks ?? proposal;
    if (!main) {
        warn(`${folder} has no tasks.md and no proposal.md, so it has no ticket. Write a tasks.md.`);
        return [];
    }
    const read = await asSpecTicket(main.ticket, cwd, { hasOwnId: main.hasOwnId === true, isNamed: false });
    if ("problem" in read)
        return [read];
    let ticket = await withStateOfChange(read, cwd);
    if (!tasks) {
        const message = `The change has no tasks.md yet. Write one, or give the path ${read.source} to work from the proposal.`;
        ticket.skip ??= { code: "not-ready", message };
    }
    else if (proposal && !("problem" in proposal.ticket)) {
        ticket = withProposal(ticket, proposal.ticket);
    }
    const specs = await listVisibleFiles((0,external_node_path_.join)((0,external_node_path_.dirname)(ticket.file ?? (0,external_node_path_.resolve)(cwd, ticket.source)), "specs"));
    const documents = [...(ticket.contextFiles ?? []), ...specs];
    ticket.contextFiles = documents.filter((file) => file !== ticket.file);
    return [await withArchivedDependencies(ticket, (0,external_node_path_.resolve)(cwd, folder, "../archive"))];
}
async function readDocument(folder, cwd, isWanted) {
    const name = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).find(isWanted);
    if (!name)
        return null;
    return readFileInFolder((0,external_node_path_.join)(folder, name), cwd);
}
/** Any document of a change is done once the change is archived, or all its tasks are ticked. */
async function withStateOfChange(ticket, cwd) {
    const folder = (0,external_node_path_.dirname)(ticket.source);
    const change = (0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.resolve)(cwd, folder));
    if (change?.isArchived)
        return { ...ticket, skip: { code: "done", message: "The change has been archived." } };
    if (!change || (0,checklist/* isTasksFile */.z)(ticket.source))
        return ticket;
    const tasks = (await readDocument(folder, cwd, checklist/* isTasksFile */.z))?.ticket;
    if (!tasks || "problem" in tasks || !(0,tickets_status/* isDone */.$L)(tasks))
        return ticket;
    return { ...ticket, skip: { code: "done", message: `The change is finished, as ${tasks.source} shows.` } };
}
/** People write a change's dependencies, and sometimes a status, in its proposal. */
function withProposal(ticket, proposal) {
    const warnings = [...ticket.warnings];
    if ((0,tickets_status/* statusOf */.c2)(proposal, []).kind !== "ready") {
        warnings.push(`${proposal.origins.status ?? proposal.source}: the proposal's status, ${proposal.status}, is not read. To hold the change back, give its tasks.md that status.`);
    }
    const listsDependencies = ticket.dependsOn.length > 0 ? ticket : proposal;
    return {
        ...ticket,
        warnings,
        dependsOn: [...new Set([...ticket.dependsOn, ...proposal.dependsOn])],
        mentions: [...(ticket.mentions ?? []), ...(proposal.mentions ?? [])],
        origins: { ...ticket.origins, dependsOn: listsDependencies.origins.dependsOn },
    };
}
async function withArchivedDependencies(ticket, archive) {
    const names = [...ticket.dependsOn, ...(ticket.mentions ?? []).map(({ name }) => name)];
    if (names.length === 0)
        return ticket;
    const archived = (await (0,system_files/* namesIn */.wX)(archive)).map((name) => (0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.join)(archive, name))?.name);
    const finished = names.filter((name) => archived.includes(name));
    return { ...ticket, neighbours: finished.map((name) => ({ name, id: name, isDone: true })) };
}

;// CONCATENATED MODULE: ./src/tickets/files/folder.ts
















const MAX_OPEN_FILES = 32;
const BACKLOG_MD_CONFIG = /^config\.ya?ml$/;
const SHARED_FILE_NAMES = ["tasks.json", "issues.jsonl"];
/** Maps the top folder of Taskmaster and of Kiro to the subfolder that holds the tickets. */
const TICKET_SUBFOLDERS = new Map([
    [".taskmaster", "tasks"],
    [".kiro", "specs"],
]);
/** Reads tickets from files that hold one ticket each, and from folders of such files. */
function fileTracker(inputs) {
    return { owns: () => true, read: (paths) => readTicketPaths(paths, inputs) };
}
/** Reads the tickets in these files and folders, in order. A file that is reached twice gives one ticket. */
async function readTicketPaths(paths, inputs) {
    const byFile = new Map();
    const keyOf = (ticket) => ticket.file ?? ticket.source;
    for (const path of paths) {
        const stats = await (0,system_files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.resolve)(inputs.cwd, path)));
        if (!stats) {
            throw new errors/* UsageError */.eb(`The ticket ${path} does not exist. Check the path, or give text with \`--prompt\`.`);
        }
        if (!stats.isDirectory()) {
            const ticket = await readNamedFile(path, inputs);
            byFile.set(keyOf(ticket), ticket);
            continue;
        }
        const maxTickets = limits/* LIMITS */.b.tickets.count - byFile.size;
        for (const ticket of await readNamedFolder(path, inputs, maxTickets)) {
            if (!byFile.has(keyOf(ticket)))
                byFile.set(keyOf(ticket), ticket);
        }
    }
    return withNeighbours([...byFile.values()], (folder) => readNeighbours(folder, inputs.cwd));
}
/** The user did not ask for these files, so a problem with them is not reported. */
async function readNeighbours(folder, cwd) {
    try {
        return await readPlainFolder(folder, { cwd, warn: () => { } }, limits/* LIMITS */.b.tickets.count);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb || (0,errors/* hasErrorCode */.Ue)(error, "EACCES"))
            return [];
        throw error;
    }
}
async function readNamedFile(path, inputs) {
    const { cwd } = inputs;
    const { ticket: read, hasOwnId, text } = await readTicketFile(path, cwd, { isNamed: true });
    const ticket = "problem" in read ? read : await withStateOfChange(read, cwd);
    if (text !== null && !("problem" in ticket))
        await warnIfMisread(text, ticket, inputs);
    if (!(0,checklist/* isTasksFile */.z)(path))
        return ticket;
    if (!(await isSpecFolder((0,external_node_path_.dirname)(path), cwd)))
        return ticket;
    return asSpecTicket(ticket, cwd, { hasOwnId: hasOwnId === true, isNamed: true });
}
async function isSpecFolder(folder, cwd) {
    if ((0,read/* ancestorName */.dz)(folder, cwd, 1) === "specs" || (0,openspec_path/* openSpecChangeAt */.d)((0,external_node_path_.resolve)(cwd, folder)))
        return true;
    return (await specFolderAt(folder, cwd)) !== null;
}
/** Works out which tool the folder belongs to, if any, and reads the tickets from where that tool keeps them. */
async function readNamedFolder(folder, inputs, maxTickets) {
    const changes = await readOpenSpec(folder, inputs);
    if (changes)
        return changes;
    const { cwd, warn } = inputs;
    const names = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
    const folderName = (0,read/* ancestorName */.dz)(folder, cwd, 0);
    const subfolder = TICKET_SUBFOLDERS.get(folderName);
    if (subfolder) {
        const entry = await (0,system_files/* entryAt */._f)((0,external_node_path_.resolve)(cwd, folder, subfolder));
        if (entry?.isDirectory())
            return readNamedFolder((0,external_node_path_.join)(folder, subfolder), inputs, maxTickets);
    }
    const isBacklogMd = names.includes("tasks") && names.some((name) => BACKLOG_MD_CONFIG.test(name));
    if (isBacklogMd)
        return readWithFinished((0,external_node_path_.join)(folder, "tasks"), (0,external_node_path_.join)(folder, "completed"), inputs, maxTickets);
    if (folderName === ".beans")
        return readBeans(folder, inputs, maxTickets);
    const spec = await specFolderAt(folder, cwd);
    if (spec)
        return readSpecs([spec], inputs);
    const tickets = await readPlainFolder(folder, inputs, maxTickets);
    for (const name of names.filter((each) => SHARED_FILE_NAMES.includes(each))) {
        warn(`${(0,external_node_path_.join)(folder, name)} is not read as part of its folder. If it holds tickets, add its path to the command.`);
    }
    if (tickets.length === 0)
        return readSpecs(await specFoldersIn(folder, cwd), inputs);
    if (folderName === "specs")
        await warnOfUnreadSpecs(folder, inputs);
    return tickets;
}
/** Some trackers move finished tickets to another folder, where open tickets must still find their dependencies. */
async function readWithFinished(openFolder, finishedFolder, inputs, maxTickets) {
    const open = await readPlainFolder(openFolder, inputs, maxTickets);
    const finished = await readPlainFolder(finishedFolder, inputs, maxTickets - open.length);
    return [...open, ...finished];
}
async function readBeans(folder, inputs, maxTickets) {
    const archive = (0,external_node_path_.join)(folder, "archive");
    const entry = await (0,system_files/* entryAt */._f)((0,external_node_path_.resolve)(inputs.cwd, archive));
    if (!entry?.isDirectory())
        return readPlainFolder(folder, inputs, maxTickets);
    return readWithFinished(folder, archive, inputs, maxTickets);
}
async function warnOfUnreadSpecs(folder, { cwd, warn }) {
    const specs = await specFoldersIn(folder, cwd);
    if (specs.length === 0)
        return;
    const folders = (0,wording/* formatList */.ki)(specs.map((spec) => spec.folder));
    warn(`${folder} has tickets of its own, so its specs are not read. To run the specs, add their folders to the command: ${folders}.`);
}
async function readSpecs(specs, { cwd, warn }) {
    const tickets = [];
    for (const { folder, tasksFile } of specs) {
        if (!tasksFile) {
            warn(`${folder} is a spec with no tasks.md, so it has no ticket. Write a tasks.md, or give the path of the document to work on.`);
            continue;
        }
        const found = await readFileInFolder(tasksFile, cwd);
        if (!found)
            continue;
        tickets.push(await asSpecTicket(found.ticket, cwd, { hasOwnId: found.hasOwnId === true, isNamed: false }));
    }
    return tickets;
}
async function readPlainFolder(folder, { cwd, warn }, maxTickets) {
    const allNames = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
    const names = allNames.filter((name) => (0,ticket_file/* isTicketFileName */.eo)(name) || taskmaster_names/* TASK_FILE */.hP.test(name));
    if (names.length > maxTickets) {
        throw new errors/* UsageError */.eb(`${folder} takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Split the tickets into several runs.`);
    }
    const paths = names.sort(ticket_file/* compareNaturally */.yV).map((name) => (0,external_node_path_.join)(folder, name));
    const files = [];
    for (let start = 0; start < paths.length; start += MAX_OPEN_FILES) {
        const batch = paths.slice(start, start + MAX_OPEN_FILES);
        const found = await Promise.all(batch.map((path) => readFileInFolder(path, cwd)));
        files.push(...found.filter((file) => file !== null));
    }
    return withoutNotes(files, warn);
}
/** If any file in a folder sets an id, the files that set none are taken to be notes, and not tickets. */
function withoutNotes(files, warn) {
    const folderUsesIds = files.some(({ hasOwnId }) => hasOwnId);
    const tickets = [];
    for (const { ticket, hasOwnId } of files) {
        const isNote = folderUsesIds && hasOwnId === false;
        if (!isNote) {
            tickets.push(ticket);
        }
        else if ("status" in ticket && ticket.status) {
            warn(`${ticket.source} has a status but no id, so it is treated as a note, not a ticket. To run it, add an \`id\`.`);
        }
    }
    return tickets;
}

;// CONCATENATED MODULE: ./src/tickets/github/tracker.ts
const ISSUE_NUMBER_OR_URL = /^(#\d+$|https?:\/\/)/;
/**
 * Reads as tickets the issues and pull requests named by `#12` or URL, and the open issues that have all of `labels`.
 */
function githubTracker(connect, labels) {
    return {
        owns: (name) => ISSUE_NUMBER_OR_URL.test(name),
        read: async (names) => {
            if (names.length === 0 && labels.length === 0)
                return [];
            // The code that reads from GitHub is loaded on demand, because most runs do not need it.
            const { selectedTickets } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(1973), __webpack_require__.e(2272), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(4732)]).then(__webpack_require__.bind(__webpack_require__, 23737));
            return selectedTickets(await connect(), names, labels);
        },
    };
}

;// CONCATENATED MODULE: ./src/tickets/taskmaster/tracker.ts





const PATH_WITH_TAG = /^(.+)#([^#/]+)$/;
/**
 * The tracker for Taskmaster. The user names a tasks.json or a folder that holds one, and may add `#TAG` to pick a tag.
 */
function taskmasterTracker(inputs) {
    return {
        owns: async (name) => {
            const file = await findTasksFile(name, inputs.cwd);
            return file !== null && isTaskmasterFile(file, inputs.cwd);
        },
        read: async (names) => {
            const lists = [];
            for (const name of names)
                lists.push(await readTasks(name, inputs));
            return (0,read/* withoutRepeats */.jP)(lists);
        },
    };
}
async function readTasks(name, inputs) {
    const { cwd } = inputs;
    const file = await findTasksFile(name, cwd);
    if (!file)
        throw new errors/* UsageError */.eb(`The ticket ${name} does not exist. Check the path.`);
    const { readTag } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(2292)]).then(__webpack_require__.bind(__webpack_require__, 92292));
    return (0,read/* ticketsOfFile */.vJ)(file.source, cwd, async () => {
        const text = await (0,read/* readSharedText */.Xe)(file.source, file.namedPath, cwd);
        return readTag(text, file.source, file.tag, inputs);
    });
}
async function findTasksFile(name, cwd) {
    const { namedPath, tag } = await splitTag(name, cwd);
    const kind = await (0,read/* pathKind */.gl)(namedPath, cwd);
    if (kind === "file" && /\.json$/i.test(namedPath))
        return { source: namedPath, namedPath, tag };
    if (kind !== "folder")
        return null;
    const subfolder = (0,read/* ancestorName */.dz)(namedPath, cwd, 0) === ".taskmaster" ? "tasks" : "";
    const source = (0,external_node_path_.join)(namedPath, subfolder, "tasks.json");
    if ((await (0,read/* pathKind */.gl)(source, cwd)) !== "file")
        return null;
    if ((0,read/* ancestorName */.dz)(source, cwd, 2) === ".taskmaster")
        return { source, namedPath, tag };
    // If the folder also holds ordinary Markdown tickets, it is read as a folder of ticket files, and not as
    // Taskmaster's.
    const fileNames = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, namedPath));
    const hasOtherTickets = fileNames.some((fileName) => (0,ticket_file/* isTicketFileName */.eo)(fileName) && !/^task_\d/i.test(fileName));
    if (hasOtherTickets)
        return null;
    return { source, namedPath, tag };
}
async function splitTag(name, cwd) {
    // If a file has exactly this name, a `#` in it is part of the name, and does not start a tag.
    if (await (0,read/* pathKind */.gl)(name, cwd))
        return { namedPath: name, tag: null };
    const [, namedPath = name, tag = null] = PATH_WITH_TAG.exec(name) ?? [];
    return { namedPath, tag };
}
async function isTaskmasterFile({ source, namedPath }, cwd) {
    const hasTaskmasterName = (0,external_node_path_.basename)(source) === "tasks.json";
    if (hasTaskmasterName && (0,read/* ancestorName */.dz)(source, cwd, 2) === ".taskmaster")
        return true;
    const { looksLikeTaskmaster, tasksByTag } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 48581));
    try {
        const text = await (0,read/* readSharedText */.Xe)(source, namedPath, cwd);
        return looksLikeTaskmaster(tasksByTag(text, source));
    }
    catch (error) {
        // A broken tasks.json still counts as Taskmaster's, so that it is reported and not given to an agent as a task.
        if (error instanceof errors/* UsageError */.eb)
            return hasTaskmasterName;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/tickets/tracker.ts


/**
 * Reads the tickets that `names` refer to, such as paths and `#12`. If several trackers can read a name, the last of
 * them in `trackers` does. The tickets come back in the order of the trackers.
 */
async function readFromTrackers(trackers, names) {
    const owners = [];
    for (const name of names)
        owners.push(await findOwner(trackers, name));
    const lists = [];
    for (const tracker of trackers) {
        const ownNames = names.filter((_, index) => owners[index] === tracker);
        lists.push(await tracker.read(ownNames));
    }
    const tickets = lists.flat();
    if (tickets.length > limits/* LIMITS */.b.tickets.count) {
        throw new errors/* UsageError */.eb(`The run is over the limit of ${limits/* LIMITS */.b.tickets.name}. Split it into several runs.`);
    }
    return tickets;
}
async function findOwner(trackers, name) {
    for (const tracker of trackers.toReversed()) {
        if (await tracker.owns(name))
            return tracker;
    }
    return null;
}

;// CONCATENATED MODULE: ./src/tickets/sources.ts
















const MAX_PROMPT_TITLE_LENGTH = 72;
/** Reads a run's tickets: from the GitHub event that triggered it, from a prompt or a skill, or from the trackers. */
async function readTickets(options, inputs, github) {
    if (github.trigger) {
        const { triggeredTicket } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(1973), __webpack_require__.e(2272), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(4732)]).then(__webpack_require__.bind(__webpack_require__, 23737));
        return [await triggeredTicket(await github.reader(), github.trigger)];
    }
    if (options.tickets.length === 0 && options.label.length === 0) {
        const task = await promptOrSkillTicket(options, inputs);
        const reference = options.about === "event" || options.about === options_options/* NONE */.x3 ? undefined : options.about;
        if (!reference && !github.step)
            return [task];
        const { ticketAbout } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(1973), __webpack_require__.e(2272), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(3981)]).then(__webpack_require__.bind(__webpack_require__, 37582));
        return [await ticketAbout(task, reference, github.step, github.topicReader)];
    }
    const trackers = [...trackersOfFiles(inputs), githubTracker(github.reader, options.label)];
    const tickets = await readFromTrackers(trackers, options.tickets);
    const { step, topicReader } = github;
    if (!step)
        return tickets;
    const { withStep } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4730), __webpack_require__.e(1973), __webpack_require__.e(2272), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(3981)]).then(__webpack_require__.bind(__webpack_require__, 37582));
    return tickets.map((ticket) => withStep(ticket, step, topicReader));
}
/** Reads the tickets of one file, in whichever format it has. */
function readTicketsInFile(path, cwd) {
    return readFromTrackers(trackersOfFiles({ cwd }), [path]);
}
function trackersOfFiles({ cwd, warn = () => { } }) {
    const inputs = { cwd, warn };
    return [fileTracker(inputs), taskmasterTracker(inputs), beadsTracker(inputs)];
}
/** Reads the task that the option `prompt` or `prompt-file` gives. */
async function readPrompt({ prompt, promptFile }, inputs) {
    if (promptFile !== undefined) {
        const text = await readPromptFile(promptFile, inputs);
        if (text.trim())
            return text;
        const name = promptFile === "-" ? "Standard input" : promptFile;
        throw new errors/* UsageError */.eb(`${name} is empty. Write the task in it.`);
    }
    if (prompt === undefined)
        throw new errors/* UsageError */.eb("There is no task. Give `--prompt` or `--prompt-file`.");
    if (Buffer.byteLength(prompt) > limits/* LIMITS */.b.ticket.bytes) {
        throw new errors/* UsageError */.eb(`The prompt is over the limit of ${limits/* LIMITS */.b.ticket.name}. Move most of the text to a file, and name that file in the prompt.`);
    }
    return prompt;
}
function readPromptFile(path, { cwd, stdin }) {
    if (path === "-" && stdin)
        return (0,text_file/* readText */.yR)((0,external_node_stream_.addAbortSignal)(shutdown/* shutdown */.n_, stdin), "standard input");
    return (0,text_file/* readTextFile */.Gu)(path, cwd);
}
async function promptOrSkillTicket(options, inputs) {
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (hasPrompt)
        return promptTicket(await readPrompt(options, inputs), options.id);
    if (options.skill)
        return skillTicket(options);
    throw new errors/* UsageError */.eb("There is no task. Give a ticket file or folder, an issue ('#12', in quotes), `--label`, `--skill`, `--prompt` or `--prompt-file`.");
}
function promptTicket(prompt, givenId) {
    const body = prompt.trim();
    const firstLine = body.split("\n", 1)[0] ?? "";
    const title = (0,wording/* truncateText */.EJ)((0,ticket_file/* firstHeading */.P7)(firstLine) ?? (0,wording/* oneLine */.TN)(firstLine), MAX_PROMPT_TITLE_LENGTH);
    const id = givenId === undefined ? randomPromptId() : (0,ticket_file/* requireId */.l4)(givenId, "id");
    return { ...(0,ticket/* blankTicket */.x2)(id, title), body, hasLastingId: givenId !== undefined };
}
function randomPromptId() {
    return `prompt-${(0,external_node_crypto_.randomBytes)(4).toString("hex")}`;
}
function skillTicket({ skill = "", args = "", id }) {
    const name = skillNameOf(skill);
    const ticket = promptTicket(`${name} ${(0,wording/* oneLine */.TN)(args)}`, id);
    if (!ticket.hasLastingId)
        ticket.id = ticket.id.replace("prompt", () => name);
    return { ...ticket, source: "skill", body: "", isSkillAlone: true };
}
function skillNameOf(nameOrPath) {
    return (0,external_node_path_.basename)(nameOrPath.replace(/[\\/]SKILL\.md$/, ""));
}


/***/ }),

/***/ 40827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   B1: () => (/* binding */ isDoneStatus),
/* harmony export */   Wv: () => (/* binding */ toTrackerStatus),
/* harmony export */   Zv: () => (/* binding */ CannotMarkError),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   ih: () => (/* binding */ isKnownStatus)
/* harmony export */ });
const READY_STATUSES = ["", "todo", "to do", "open", "ready", "new", "ready for agent", "ready for dev"];
const DONE_STATUSES = ["done", "closed", "complete", "completed", "finished", "resolved", "scrapped"];
/** In a ticket's text these also mean that it may start. Front matter comes from trackers that use them otherwise. */
const READY_IN_TEXT = /^(approved|pending|not started( yet)?|unstarted|reopened|ready (for (development|implementation|work|pickup)|to (start|implement|go)))$/;
const USUAL_STATUS = /^(draft|backlog|planned|proposed|accepted|active|claimed|doing|wip|in (progress|review|qa|testing)|inprogress|review|ready for \w+|needs \w+|blocked|on hold|paused|parked|deferred|implemented|fixed|merged|shipped|verified|archived|cancell?ed|rejected|abandoned|obsolete|superseded|duplicate|won'?t ?(fix|do))$/;
function normalizeStatus(status) {
    return status.toLowerCase().replace(/[\s_-]+/g, " ");
}
function isDoneStatus(status) {
    return DONE_STATUSES.includes(normalizeStatus(status));
}
/** Says whether these words are commonly used as a status. That tells a `Status:` line from prose. */
function isKnownStatus(words) {
    const status = normalizeStatus(words);
    if (!status)
        return false;
    return (isDoneStatus(status) || READY_STATUSES.includes(status) || READY_IN_TEXT.test(status) || USUAL_STATUS.test(status));
}
function isReadyStatus({ status, origins }, extraReadyStatuses) {
    if (origins.status && READY_IN_TEXT.test(normalizeStatus(status)))
        return true;
    const ready = [...READY_STATUSES, ...extraReadyStatuses.map(normalizeStatus)];
    return ready.includes(normalizeStatus(status));
}
function isDone({ status, skip }) {
    return isDoneStatus(status) || skip?.code === "done";
}
/** Decides whether a ticket is ready to run, going only by what its own file or issue says. */
function statusOf(ticket, extraReadyStatuses) {
    const { status, skip, source, isNamed, sharedFile, origins } = ticket;
    if (isDone(ticket)) {
        const message = skip?.message ?? `The ticket's status in ${origins.status ?? source} is ${status}.`;
        return { kind: "done", reason: { code: "done", message } };
    }
    if (skip)
        return { kind: "held", reason: skip };
    if (isNamed || isReadyStatus(ticket, extraReadyStatuses))
        return { kind: "ready" };
    const place = origins.status ? ` in ${origins.status}` : "";
    let message = `The ticket's status${place} is ${status}. To run it anyway, add that status to the option \`status\``;
    message += sharedFile ? "." : ", or give the path of the ticket's own file.";
    return { kind: "not-ready", reason: { code: "not-ready", message } };
}
/**
 * Thrown when Offshoot cannot write the status that the option `mark` asks for into a finished ticket's file. The
 * message ends the warning "FILE is not marked done: ...".
 */
class CannotMarkError extends Error {
}
/** Translates a status into the tracker's own word for it. For example, `mark: done` writes "closed" for beads. */
function toTrackerStatus({ tracker, done, others }, status) {
    if (isDoneStatus(status))
        return done;
    const match = others.find((other) => normalizeStatus(other) === normalizeStatus(status));
    if (match)
        return match;
    const allowed = [done, ...others].join(", ");
    throw new CannotMarkError(`${tracker} has no such status. Set \`mark\` to one of ${allowed}`);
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
/**
 * Matches the name of a Taskmaster task's text file, such as task_007.md or task_007_api.md, and captures the tag, here
 * "api". A tag is Taskmaster's name for one list of tasks. Files of the default list have none in their name.
 */
const TASK_FILE = /^task_[^_]+(?:_(.+))?\.(?:txt|md)$/i;
/**
 * Makes a ticket id such as task_007 from a Taskmaster task's number. Taskmaster names the task's text file the same
 * way, so the ticket has one id whether it is read from that file or from tasks.json.
 */
function taskId(number, tag) {
    const padded = /^\d+$/.test(number) ? number.padStart(3, "0") : number;
    if (tag === DEFAULT_TAG)
        return `task_${padded}`;
    return `task_${padded}_${tag}`;
}
/**
 * In Taskmaster, `pending` means ready to start. In other trackers it often means "on hold", so it is translated here.
 */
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
/* harmony import */ var _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92338);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40827);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88725);
// Taskmaster can write each task to a text file. An older .txt has `# Status: done`, and a newer .md has
// `**Status:** done`.








/** Captures three parts of a header line: all that comes before the value, the key alone, and the value. */
const HEADER_LINE = /^(\s*(?:#\s*|\*\*)(Task ID|Title|Status|Dependencies|Priority):(?:\*\*)?\s*)(.*)$/i;
/** Captures the task's number in a dependency. Taskmaster may add the status after it, as in "3 ✓" or "3 (done)". */
const DEPENDENCY = /^([\w-]+)(?:\.\d+)?[^\p{L}\p{N}(]*(?:\(.*\))?$/u;
const NO_DEPENDENCY = /^(none|-|)$/i;
function isTaskText(text) {
    if (!/^\s*#\s*Task ID:/i.test(text))
        return false;
    const { fields } = parseHeader((0,_files_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .u)(text).bareLines);
    return fields.has("title") || fields.has("status");
}
function parseTaskText(text, file) {
    const lines = text.split("\n");
    const { fields, end } = parseHeader(lines);
    const originOf = (key) => `${file}:${(fields.get(key)?.lineIndex ?? 0) + 1}`;
    const status = fields.get("status")?.value;
    if (status === undefined) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}:${end + 1}: expected the task's Status line here. Run \`task-master generate\`.`);
    }
    const tag = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .TASK_FILE */ .hP.exec((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file))?.[1] ?? _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_TAG */ .fL;
    const id = (0,_files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .requireId */ .l4)((0,_files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .idFromFileName */ .fV)(file), originOf("task id"));
    const title = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(fields.get("title")?.value ?? "") || id;
    return {
        ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .blankTicket */ .x2)(id, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateText */ .EJ)(title, _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_TITLE_LENGTH */ .tS), file),
        body: lines.slice(end).join("\n").trim(),
        origins: { id: originOf("task id"), dependsOn: originOf("dependencies") },
        status: (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .ticketStatus */ .pT)(status),
        dependsOn: parseDependencies(fields.get("dependencies")?.value ?? "", tag),
    };
}
function taskTextWithStatus(text, status) {
    const { lines, bareLines } = (0,_files_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .u)(text);
    const field = parseHeader(bareLines).fields.get("status");
    if (!field)
        throw new _status_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotMarkError */ .Zv("the file has no Status line");
    const { lineIndex, prefix, value } = field;
    const suffix = lines[lineIndex]?.slice(prefix.length + value.length);
    const newLine = `${prefix}${(0,_status_js__WEBPACK_IMPORTED_MODULE_7__/* .toTrackerStatus */ .Wv)(_names_js__WEBPACK_IMPORTED_MODULE_5__/* .STATUSES */ .f, status)}${suffix}`;
    return lines.with(lineIndex, newLine).join("");
}
function parseHeader(lines) {
    const fields = new Map();
    for (const [lineIndex, line] of lines.entries()) {
        if (!line.trim())
            continue;
        const [, prefix = "", name, value = ""] = HEADER_LINE.exec(line) ?? [];
        const key = name?.toLowerCase();
        if (!key || fields.has(key))
            return { fields, end: lineIndex };
        fields.set(key, { lineIndex, prefix, value: value.trim() });
    }
    return { fields, end: lines.length };
}
function parseDependencies(list, tag) {
    const items = list.split(/[,;]/).map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN);
    const names = items.filter((item) => !NO_DEPENDENCY.test(item));
    return names.map((name) => {
        const number = DEPENDENCY.exec(name)?.[1];
        return number ? (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .taskId */ .BS)(number, tag) : name;
    });
}


/***/ })

};
