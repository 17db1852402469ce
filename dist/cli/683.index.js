export const id = 683;
export const ids = [683];
export const modules = {

/***/ 3449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isMereReference),
/* harmony export */   w: () => (/* binding */ cast)
/* harmony export */ });
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8491);

/** Throws a `UsageError` for a name that nothing has. */
function cast(library, wishes) {
    const skill = wishes.skill && library.skill(wishes.skill);
    const roles = [wishes.ticketsAgent, skill?.agent, wishes.runsAgent].flatMap((each) => each ? [library.role(each)] : []);
    const role = roles[0] ?? library.role({ name: "general-purpose", origin: "agent" });
    const preloaded = role.skills.map((reference) => library.skill(reference));
    const warnings = [skill, role, ...preloaded].flatMap((each) => each?.warnings ?? []);
    // The nearest wish chooses the role, but none can make writable what another made read-only.
    return { skill, role, preloaded, isReadOnly: roles.some(_library_js__WEBPACK_IMPORTED_MODULE_0__/* .isReadOnlyRole */ .h), warnings };
}
const ACTIONS = "add|analy[sz]e|audit|build|bump|change|check|clean|convert|create|deploy|describe|document|draft|explain|find|fix|generate|implement|" +
    "investigate|list|look|make|migrate|read|refactor|release|remove|rename|report|research|review|run|scan|search|summari[sz]e|test|update|upgrade|write";
/** A guess: it has no steps, no command, and no sentence that starts with an order. */
function isMereReference({ body }) {
    return !new RegExp(`^ *\\d+[.)] |!\`|\`\`\`!|(^|[.!] +)(${ACTIONS})\\b`, "im").test(body);
}


/***/ }),

/***/ 474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ SKILL_FILE),
/* harmony export */   gP: () => (/* binding */ parseRole),
/* harmony export */   vv: () => (/* binding */ parseSkill)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5703);
/* harmony import */ var _contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2080);
/* harmony import */ var _contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4407);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7797);
/* harmony import */ var _tool_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1546);






const SKILL_FILE = "SKILL.md";
function parseSkill(name, source, files) {
    const document = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)((0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(files.get(SKILL_FILE)?.content ?? Buffer.alloc(0), source), source);
    const { field } = document;
    const common = definitionOf(name, source, document, field("allowed-tools"));
    const summary = common.description || (document.body.split("\n\n", 1)[0] ?? "");
    return {
        ...common,
        description: [summary, (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("when-to-use"))].filter(Boolean).join(" "),
        agent: namesIn(field("agent"))[0],
        argumentNames: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field("arguments")).flatMap((item) => item.match(/[A-Za-z_]\w*/g) ?? []),
        isOffered: !/^(true|yes|on)$/i.test((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("disable-model-invocation")) ?? ""),
        files,
    };
}
function parseRole(source, content) {
    const document = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)((0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(content, source), source);
    const { field } = document;
    const turns = field("maxturns") ?? field("max-turns");
    return {
        ...definitionOf((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("name")) || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(source, ".md"), source, document, field("tools")),
        maxTurns: turns && (0,_contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__/* .parseValue */ .$x)(_contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveCount */ .bR, (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(turns) ?? "", `${turns.origin}: maxTurns`),
        skills: namesIn(field("skills")),
    };
}
function definitionOf(name, source, { field, body }, tools) {
    const model = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("model"));
    const unused = [field("hooks"), field("mcpservers")].flatMap((each) => each ?? []);
    return {
        ...{ name, source, body },
        // People start a description with a bracket, which makes it a list.
        description: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field("description")).join(", "),
        model: model === "inherit" ? undefined : model,
        allowed: tools && (0,_tool_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRules */ .N)((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(tools)),
        denied: (0,_tool_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRules */ .N)((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field("disallowed-tools") ?? field("disallowedtools"))),
        warnings: unused.map(({ origin, key }) => key === "hooks"
            ? `${origin}: hooks: does not run under Offshoot. Put a check in verify.`
            : `${origin}: mcpServers: starts nothing under Offshoot. Name the servers in mcp-config.`),
    };
}
function namesIn(field) {
    const names = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field).flatMap((item) => item.split(",").flatMap((name) => name.trim() || []));
    return names.map((name) => ({ name, origin: field?.origin ?? "" }));
}


/***/ }),

/***/ 8491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ isReadOnlyRole),
/* harmony export */   w: () => (/* binding */ Library)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(474);




const SKILLS = ".claude/skills";
const ROLES = ".claude/agents";
const builtIn = (name, body) => ({
    ...{ name, body, source: "built in", description: "", model: undefined, warnings: [] },
    ...{ allowed: undefined, denied: [], maxTurns: undefined, skills: [] },
});
const BUILT_IN_ROLES = [
    builtIn("general-purpose", ""),
    builtIn("Explore", "You explore a repository to answer a question. Search widely, read what matters, and cite files and lines."),
    builtIn("Plan", "You plan a change that somebody else will make. Study the code first, then give the steps in order, the files that each touches, and the risks."),
];
function isReadOnlyRole({ name }) {
    return name === "Explore" || name === "Plan";
}
/** The skills and agent roles that a run can use. */
class Library {
    #skills = new Map();
    #roles = new Map(BUILT_IN_ROLES.map((role) => [role.name, role]));
    /** Adds a project's skills and roles, which take the place of any of the same name. */
    async addProject(read) {
        const [skillFiles, roleFiles] = await Promise.all([read(SKILLS), read(ROLES)]);
        this.addSkills(skillFiles, SKILLS);
        for (const [path, { content }] of roleFiles) {
            if (!/\.md$/.test(path) || /(^|\/)readme\.md$/i.test(path))
                continue;
            const role = orFault(() => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRole */ .gP)(`${ROLES}/${path}`, content));
            this.#roles.set(role instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path, ".md") : role.name, role);
        }
    }
    /** `files` has one folder for each skill. Those that are not `offered` cost an agent nothing unless a run names them. */
    addSkills(files, folder, offered = true) {
        for (const path of files.keys()) {
            const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
            if (path !== `${name}/${_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF}` || name.includes("/"))
                continue;
            const own = [...files].flatMap(([each, file]) => each.startsWith(`${name}/`) ? [[each.slice(name.length + 1), file]] : []);
            const skill = orFault(() => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSkill */ .vv)(name, `${folder}/${path}`, new Map(own)));
            this.#skills.set(name, offered || skill instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? skill : { ...skill, isOffered: false });
        }
    }
    /** Adds the skill in a folder of its own, and gives its name. */
    addSkillAt(path, files) {
        if (!files.has(_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`skill: there is no ${path}. Check the path, or give a skill's name.`);
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
        this.#skills.set(name, (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSkill */ .vv)(name, path, files));
        return name;
    }
    skill(reference) {
        return find(this.#skills, reference, "skill", SKILLS);
    }
    role(reference) {
        return find(this.#roles, reference, "agent role", ROLES);
    }
    get skills() {
        return usable(this.#skills);
    }
    /** The project's own. */
    get roles() {
        return usable(this.#roles).filter((role) => !BUILT_IN_ROLES.includes(role));
    }
    get faults() {
        const all = [...this.#skills.values(), ...this.#roles.values()];
        return all.flatMap((each) => (each instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? [`${each.message} It is left out.`] : []));
    }
}
function orFault(parse) {
    try {
        return parse();
    }
    catch (error) {
        if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
            return error;
        throw error;
    }
}
function usable(shelf) {
    return [...shelf.values()].filter((each) => !(each instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb));
}
function find(shelf, { name, origin }, kind, folder) {
    const found = shelf.get(name);
    if (found instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
        throw found;
    if (found)
        return found;
    const names = [...shelf.keys()].sort();
    const known = names.length > 0 ? `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, names)} There are: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.` : ` ${folder} has none.`;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${origin}: there is no ${kind} ${JSON.stringify(name)}.${known}`);
}


/***/ }),

/***/ 5833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wg: () => (/* binding */ requireKnownFormat),
/* harmony export */   ce: () => (/* binding */ Memory)
/* harmony export */ });
/* unused harmony export MEMORY_LIMITS */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1042);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1650);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6714);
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
        ? `memory-dir: ${store} has Markdown files that are not Offshoot's notes. Choose an empty folder.`
        : `${store} is from a newer Offshoot. Upgrade Offshoot, or choose another memory-dir.`);
}
/** One agent's copy of a project's notes. What it changes there counts only once it is kept. */
class Memory {
    folder;
    #store;
    #given;
    constructor(store, folder, given) {
        this.#store = store;
        this.folder = folder;
        this.#given = given;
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
        const changed = [...new Set([...this.#given.keys(), ...left.keys()])].filter((name) => !tooLarge.includes(name) && secrets.mask(name) === name && this.#given.get(name)?.text !== left.get(name)?.text);
        if (changed.length > 0) {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const _held = __addDisposableResource(env_1, await (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .lock */ .s)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#store, ".writing")), true);
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#store, FORMAT_FILE), `${FORMAT}\n`);
                for (const name of changed) {
                    const [path, ours] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#store, name), left.get(name)?.text];
                    const text = merged(name, this.#given.get(name)?.text, ours && secrets.mask(ours), (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path)) ?? undefined);
                    await (text ? (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)(path, text) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true }));
                }
                await forgetOldest(this.#store);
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

/***/ 2236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ render),
  b: () => (/* binding */ withoutUnsafeCommands)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
;// CONCATENATED MODULE: ./src/brief/arguments.ts
const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)(?!\w)|\{(CLAUDE_\w+)\}|([A-Za-z_]\w*))/g;
/** Splits as a shell would, but expands nothing, and takes a lone quote for a letter. */
function wordsOf(raw) {
    const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
    const unquote = (_, double, single, escaped) => double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? escaped ?? "";
    return (raw.match(new RegExp(`(?:${QUOTED.source}|\\S)+`, "gs")) ?? []).map((word) => word.replace(QUOTED, unquote));
}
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
        return backslash ? whole.slice(1) : fill(placeholder, offset);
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
async function render(skill, raw, stage) {
    const variables = {
        CLAUDE_SKILL_DIR: stage.skillFolder,
        CLAUDE_PROJECT_DIR: stage.projectFolder,
        CLAUDE_SESSION_ID: stage.runId,
    };
    const bindings = { raw, words: wordsOf(raw), names: skill.argumentNames, variables };
    let [text, position] = [`The files of this skill are in ${stage.skillFolder}.\n\n`, 0];
    for (const { 0: whole, 1: block, 2: inline, index } of skill.body.matchAll(DYNAMIC)) {
        const command = block ?? inline ?? "";
        const { code, output } = await stage.run(inShell(command, bindings));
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

/***/ 1546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ parseRules),
/* harmony export */   f: () => (/* binding */ narrowed)
/* harmony export */ });
function parseRules(items) {
    const rules = items.flatMap((item) => [...item.matchAll(/([\w*-]+)(\((?:[^()]|\([^()]*\))*\))?/g)]);
    return rules.map(([rule, name = "", calls = "(*)"]) => {
        const [, server, inner = "*"] = /^(mcp__.+?)(?:__(.+))?$/.exec(name) ?? [];
        if (server)
            return { tool: server, pattern: inner === "*" ? null : rule };
        // Task is the old name of Agent.
        return { tool: name === "Task" ? "Agent" : name, pattern: calls === "(*)" ? null : rule };
    });
}
/** Each of the limits can only take away. */
function narrowed(available, limits) {
    const toolset = { tools: [], onlyCalls: new Map(), deniedCalls: [] };
    for (const tool of available) {
        const patternsIn = (rules) => rules.filter((rule) => rule.tool === tool || rule.tool === "*").map(({ pattern }) => pattern);
        const denied = limits.flatMap((each) => patternsIn(each.denied));
        const [first, ...others] = limits
            .flatMap(({ allowed }) => (allowed ? [patternsIn(allowed)] : []))
            .filter((patterns) => !patterns.includes(null));
        const calls = first?.filter((pattern) => others.every((patterns) => patterns.includes(pattern)));
        if (denied.includes(null) || calls?.length === 0)
            continue;
        toolset.tools.push(tool);
        if (calls)
            toolset.onlyCalls.set(tool, calls);
        toolset.deniedCalls.push(...denied.flatMap((pattern) => pattern ?? []));
    }
    return toolset;
}


/***/ }),

/***/ 5703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ frontMatterOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);
/* harmony import */ var _yaml_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(617);



function readDocument(text, file) {
    const { fields, body } = split(text, file);
    return { fields, body, field: (key) => fields.find((each) => each.key === key && each.value !== undefined) };
}
/** The lines that open and close the front matter; `closing` is -1 if it never ends. */
function frontMatterOf(lines) {
    const opening = lines.findIndex((line) => line.trim() !== "");
    if (lines[opening]?.trim() !== "---")
        return null;
    const closing = lines.findIndex((line, index) => index > opening && /^(---|\.\.\.)\s*$/.test(line));
    // Text may also start with a horizontal rule.
    const firstContent = lines
        .slice(opening + 1, closing < 0 ? undefined : closing)
        .find((line) => !/^\s*(#|$)/.test(line));
    const isFrontMatter = firstContent === undefined ? closing >= 0 : /^\s*["']?[\p{L}\p{N}_.-][\p{L}\p{N}_ .-]*["']?:/u.test(firstContent);
    return isFrontMatter ? { opening, closing } : null;
}
function split(text, file) {
    const lines = text.split("\n");
    const block = frontMatterOf(lines);
    if (!block)
        return { fields: [], body: text.trim() };
    const { opening, closing } = block;
    const origin = `${file}:${opening + 1}`;
    if (closing < 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${origin}: the front matter that starts here never ends. End it with a line of ---.`);
    const source = lines.slice(opening + 1, closing).join("\n");
    if (Buffer.byteLength(source) > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.frontMatter.bytes) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${origin}: the front matter is over the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.frontMatter.name}. Move text below it.`);
    }
    return {
        fields: (0,_yaml_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .readFields */ .q)(source, file, opening + 1),
        body: lines
            .slice(closing + 1)
            .join("\n")
            .trim(),
    };
}
function textOf(field) {
    if (!field)
        return undefined;
    if (typeof field.value === "string")
        return field.value.trim();
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${field.origin}: ${field.key} takes text. Put the value in quotes.`);
}
function listOf(field) {
    const items = [field?.value ?? []].flat();
    if (items.every((item) => typeof item === "string"))
        return items.map((item) => item.trim()).filter(Boolean);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${field?.origin}: ${field?.key} takes text, or a list of it. Put each value in quotes.`);
}


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ mergeTrees),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);



async function isAncestor(git, older, newer) {
    return older === newer || (await git.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
}
/** Whether a commit, which this clone may not even have, is in the history of a tip. */
async function holds(git, tip, commit) {
    return (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(git, commit)) !== null && isAncestor(git, commit, tip);
}
async function mergeBase(git, a, b) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(b)?.includes(a))
        return a;
    return a === b ? a : git.ask(["merge-base", a, b]);
}
/** Merges two commits without touching any file. */
async function mergeTrees(git, ours, theirs) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(theirs)?.includes(ours))
        return { tree: await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(git, theirs), conflicts: [] };
    const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
    const args = ["merge-tree", ...flags, ours, theirs];
    const captured = await git.attempt(args);
    const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
    if (captured.code > 1 || !tree)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS(args, captured);
    // Some conflicts, such as those between renamed folders, name no file.
    return { tree, conflicts: captured.code === 1 && conflicts.length === 0 ? ["."] : conflicts };
}


/***/ }),

/***/ 1574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ landedIn),
/* harmony export */   Ee: () => (/* binding */ pathsChangedByAgents),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   TQ: () => (/* binding */ wasQueued),
/* harmony export */   UL: () => (/* binding */ readStamp),
/* harmony export */   iA: () => (/* binding */ trailersOf),
/* harmony export */   nK: () => (/* binding */ checkedRounds)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

const TRAILERS_VERSION = 1;
function trailersOf(stamp) {
    const lines = stamp.kind === "checked"
        ? [
            `Offshoot-Ticket: ${stamp.id}`,
            `Offshoot-Text: ${stamp.textHash}`,
            ...(stamp.verifyHash ? [`Offshoot-Verify: ${stamp.verifyHash}`] : []),
            ...(stamp.tip ? [`Offshoot-Tip: ${stamp.tip}`] : []),
        ]
        : [`Offshoot-Checkpoint: ${stamp.id}`, `Offshoot-Stopped: ${stamp.stopped}`];
    return [...lines, `Offshoot-Format: ${TRAILERS_VERSION}`].join("\n");
}
/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
function valuesOf(message, name) {
    const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
    return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}
async function readStamp(git, commit) {
    return stampIn(await git.run(["log", "-1", "--format=%b", commit, "--"]));
}
/** The summary of each round of checked work on a ticket in a range of history, oldest first. */
async function checkedRounds(git, range, id) {
    const commits = await git.fields([
        "log",
        "-z",
        "--reverse",
        "--format=%H%n%b",
        "--grep=^Offshoot-Ticket: ",
        range,
        "--",
    ]);
    return commits.flatMap((text) => {
        const [commit = "", ...lines] = text.split("\n");
        const { stamp, body } = stampIn(lines.join("\n"));
        return stamp?.kind === "checked" && (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(stamp.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id) ? [{ commit, summary: body }] : [];
    });
}
function stampIn(message) {
    const last = (name) => valuesOf(message, name).at(-1);
    const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
    let stamp = null;
    if (checkpoint)
        stamp = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
    else if (ticket)
        stamp = { kind: "checked", id: ticket, textHash: last("Text") ?? "", verifyHash: last("Verify") };
    return { stamp, body: message.replace(/^Offshoot-\w+: .*\n?/gm, "").trim() };
}
/** For each value that one of these trailers has in a range of history, the newest commit with it. */
async function commitsByValue(git, range, names) {
    const greps = names.map((name) => `--grep=Offshoot-${name}: `);
    const commits = await git.fields(["log", "-z", "--format=%H%n%b", "--fixed-strings", ...greps, range, "--"]);
    const entries = commits.reverse().flatMap((text) => {
        const commit = text.slice(0, text.indexOf("\n"));
        return names.flatMap((name) => valuesOf(text, name)).map((value) => [(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(value), commit]);
    });
    return new Map(entries);
}
/** The commit of each ticket that was delivered in a range of history, by its id as `idKey` gives it. */
function landedIn(git, range) {
    return commitsByValue(git, range, ["Ticket"]);
}
/** The ids of the tickets that were worked on in a range of history, finished or not. */
async function idsIn(git, range) {
    return [...(await commitsByValue(git, range, ["Ticket", "Checkpoint"])).keys()];
}
/** Whether the merge queue squashed a branch with this tip into a range of history. */
async function wasQueued(git, range, tip) {
    return (await commitsByValue(git, range, ["Tip"])).has(tip);
}
/** The paths that Offshoot's own commits changed in a range of history. */
async function pathsChangedByAgents(git, range) {
    const flags = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges", "--grep=^Offshoot-Format: "];
    return new Set(await git.fields(["log", ...flags, range, "--"]));
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3364);



/** The API of the repository's home. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .requireHome */ .bS)(repo, forWhat);
    const token = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { GitHub } = await Promise.all(/* import() */[__webpack_require__.e(730), __webpack_require__.e(584)]).then(__webpack_require__.bind(__webpack_require__, 6584));
    return new GitHub(home, token, repo.host.env, stop);
}
async function connectIfPossible(repo, stop) {
    return (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .homeOf */ .lt)(repo) && (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host) ? connect(repo, "This", stop) : null;
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
/** A call that GitHub turned away, or that never reached it. The message has the cause and the cure. */
class GitHubError extends Error {
    name = "GitHubError";
    /** 0 if there was no answer. */
    status;
    constructor(status, said, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(said), 400).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${cureFor(status, said, needs)}`.trim());
        this.status = status;
    }
}
function cureFor(status, said, needs) {
    if (PULLS_FORBIDDEN.test(said)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(said))
        return "Run it again when the limit has been reset.";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that it exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Run it again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** For a call that is made before anything has been started. */
function asUsageError(error) {
    throw error instanceof GitHubError ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error }) : error;
}


/***/ }),

/***/ 3364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   WJ: () => (/* binding */ branchPath),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   bS: () => (/* binding */ requireHome),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   qN: () => (/* binding */ isHome)
/* harmony export */ });
/* unused harmony export apiUrlOf */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);


function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env));
    return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
function homeOf(repo) {
    const { env } = repo.host;
    const server = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env);
    const remote = repo.config.get(`remote.${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(repo)}.url`) ?? "";
    const [, host, slug] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    const isOnServer = host?.toLowerCase() === new URL(server).hostname;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec((isOnServer ? slug : env.GITHUB_REPOSITORY) ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
function requireHome(repo, forWhat) {
    const home = homeOf(repo);
    if (home)
        return home;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isHome({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env)}/${slug}/actions/runs/${id}` : null;
}
function branchPath(branch) {
    // A bracket would end a Markdown link.
    const escaped = (part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
    return branch.split("/").map(escaped).join("/");
}
/** The page on which a person can open the pull request. */
function compareUrl({ url }, base, branch) {
    return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}


/***/ }),

/***/ 3105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u2: () => (/* binding */ Crew),
  Rw: () => (/* binding */ castFor),
  eR: () => (/* binding */ memoryStoreOf),
  oY: () => (/* binding */ openRoster)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/brief/casting.ts
var casting = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/brief/definitions.ts
var definitions = __webpack_require__(474);
// EXTERNAL MODULE: ./src/brief/library.ts
var brief_library = __webpack_require__(8491);
// EXTERNAL MODULE: ./src/brief/memory.ts
var memory = __webpack_require__(5833);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/brief/render.ts + 1 modules
var render = __webpack_require__(2236);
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
        await write((0,external_node_path_.join)("skills", name, definitions/* SKILL_FILE */.LF), ["---", ...lines, "---", (0,render/* withoutUnsafeCommands */.b)(skill, mayRunCommands)].join("\n"));
    }
}

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/git/project-files.ts






// Links can form a ring.
const DEEPEST = 12;
const NOT_OWN = /(^|\/)(\.git|node_modules|\.venv|__pycache__)(\/|$)/;
function sizeGuard(folder) {
    let total = 0;
    return (bytes) => {
        total += bytes;
        if (total > limits/* LIMITS */.b.skills.bytes) {
            throw new errors/* UsageError */.eb(`${folder} is over the limit of ${limits/* LIMITS */.b.skills.name}. Move the large files elsewhere.`);
        }
    };
}
/** As the files are now, committed or not. */
function foldersOnDisk(root) {
    return async (folder) => {
        const files = new Map();
        const count = sizeGuard((0,external_node_path_.join)(root, folder));
        const read = async (path, depth) => {
            const real = await (0,promises_.realpath)((0,external_node_path_.join)(root, folder, path)).catch(() => null);
            if (!real || !(0,system_files/* isWithin */.UO)(root, real) || depth > DEEPEST || NOT_OWN.test(path))
                return;
            const entry = await (0,promises_.stat)(real);
            if (entry.isDirectory()) {
                for (const name of (await (0,system_files/* namesIn */.wX)(real)).sort())
                    await read(path ? `${path}/${name}` : name, depth + 1);
            }
            else if (entry.isFile()) {
                count(entry.size);
                files.set(path, { content: await (0,promises_.readFile)(real), isExecutable: (entry.mode & 0o100) !== 0 });
            }
        };
        await read("", 0);
        return files;
    };
}
function foldersAt(git, commit) {
    return async (folder) => {
        const entries = [];
        const list = async (path) => {
            const input = `${commit}:${[folder, path].filter(Boolean).join("/")}\n`;
            const [id = "", type] = (await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input })).split(" ");
            if (type === "blob")
                entries.push({ path, id, mode: "100755" });
            if (type !== "tree" || path.split("/").length > DEEPEST)
                return;
            for (const line of await git.fields(["ls-tree", "-r", "-z", id])) {
                const [, mode = "", blob, name = ""] = /^(\d+) blob (\w+)\t(.+)$/.exec(line) ?? [];
                const inner = path ? `${path}/${name}` : name;
                if (!blob || NOT_OWN.test(inner))
                    continue;
                if (mode === trees/* SYMLINK_MODE */.GN)
                    await list(inner);
                else
                    entries.push({ path: inner, id: blob, mode });
            }
        };
        await list("");
        const ids = entries.map(({ id }) => id);
        (await (0,trees/* blobSizes */.Iv)(git, ids)).forEach(sizeGuard(folder));
        const blobs = await (0,trees/* readBlobs */.b4)(git, ids);
        return new Map(entries.map(({ path, id, mode }) => [
            path,
            { content: blobs.get(id), isExecutable: mode === "100755" },
        ]));
    };
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
;// CONCATENATED MODULE: ./src/run/crew.ts











/** `folder` is the checkout that they are read from, unless the door names a commit. Every name is checked here. */
async function openRoster(options, door, repo, folder) {
    const { host, trustedCommit } = door;
    const library = new brief_library/* Library */.w();
    const read = repo && trustedCommit ? foldersAt(repo.git, trustedCommit) : folder && foldersOnDisk(folder);
    if (options.skill)
        library.addSkills(await foldersOnDisk(host.packageDir)("skills/audits"), "skills/audits", false);
    if (read)
        await library.addProject(read);
    let name = options.skill;
    if (name && /[\\/]|\.md$/.test(name)) {
        const given = (0,external_node_path_.resolve)(host.cwd, name);
        const home = await (0,system_files/* realPathOf */.dN)((0,external_node_path_.basename)(given) === definitions/* SKILL_FILE */.LF ? (0,external_node_path_.dirname)(given) : given);
        const isInProject = read && folder && (0,system_files/* isWithin */.UO)(folder, home);
        const files = await (isInProject ? read((0,external_node_path_.relative)(folder, home).replaceAll(external_node_path_.sep, "/")) : foldersOnDisk(home)(""));
        name = library.addSkillAt((0,external_node_path_.join)(home, definitions/* SKILL_FILE */.LF), files);
    }
    const roster = {
        library,
        skill: name ? { name, origin: "skill" } : undefined,
        agent: options.agent ? { name: options.agent, origin: "agent" } : undefined,
    };
    castFor(roster);
    return roster;
}
function castFor({ library, skill, agent }, ticket) {
    return (0,casting/* cast */.w)(library, { skill: ticket?.skill ?? skill, runsAgent: agent, ticketsAgent: ticket?.agent });
}
/** Where a project's notes are kept, or null if memory is off. */
async function memoryStoreOf(options, door, repo, folder) {
    if (!options.memory)
        return null;
    const { host } = door;
    const usual = (0,external_node_path_.join)((0,machine/* projectDirOf */.qS)(options, host, repo?.commonDir ?? folder), "memory");
    const store = options.memoryDir
        ? await (0,system_files/* realPathOf */.dN)((0,external_node_path_.resolve)(host.cwd, options.memoryDir.replace(/^~(?=\/)/, () => host.home)))
        : usual;
    if (options.memoryDir && (0,system_files/* isWithin */.UO)(repo?.path ?? folder, store)) {
        throw new errors/* UsageError */.eb(`memory-dir: ${store} is in the repository, where notes could be committed. Choose a folder outside it.`);
    }
    await (0,memory/* requireKnownFormat */.Wg)(store);
    return store;
}
/** All that the agents of one run have in common. */
class Crew {
    agent;
    roster;
    memoryStore;
    #scratch;
    #plugin;
    constructor(agent, roster, memoryStore, { scratch }) {
        this.agent = agent;
        this.roster = roster;
        this.memoryStore = memoryStore;
        this.#scratch = scratch;
    }
    /** The folder with the skills, written on first use. Null if there are none. */
    async plugin() {
        const { skills } = this.roster.library;
        if (skills.length === 0)
            return null;
        this.#plugin ??= (0,scratch/* tempFolder */.v)(this.#scratch).then(async (temp) => {
            await writePlugin(temp.path, skills, this.agent.permissionMode === "bypassPermissions");
            return temp;
        });
        return (await this.#plugin).path;
    }
    async [Symbol.asyncDispose]() {
        await (await this.#plugin?.catch(() => null))?.[Symbol.asyncDispose]();
    }
}


/***/ }),

/***/ 6683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cp: () => (/* binding */ exitCodeOfPlan),
  Rf: () => (/* binding */ lookAhead),
  VV: () => (/* binding */ planCommand),
  s5: () => (/* binding */ usesBase)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/brief/casting.ts
var casting = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(528);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(8299);
// EXTERNAL MODULE: ./src/git/refs.ts
var refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
;// CONCATENATED MODULE: ./src/deliver/base-branch.ts










/** The branch that tickets land on: the remote's under `push`, else this clone's. */
class BaseBranch {
    name;
    /** Where it was last seen. */
    latest;
    #repo;
    #isRemote;
    #checkouts;
    constructor(repo, name, latest, isRemote, checkouts) {
        this.#repo = repo;
        this.name = name;
        this.latest = latest;
        this.#isRemote = isRemote;
        this.#checkouts = checkouts;
    }
    static async open(repo, base, push, checkouts) {
        const name = (0,remote/* branchOfRef */.V4)(repo, base.ref);
        if (!name || (!push && base.ref !== (0,refs/* headRef */.uO)(name))) {
            throw new errors/* UsageError */.eb(`deliver: merge moves a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not one of this clone's. Name one with base.`);
        }
        const branch = new BaseBranch(repo, name, base, push, checkouts);
        if (!push)
            return branch;
        try {
            await (0,remote/* deepen */.gN)(repo);
            await branch.refresh();
        }
        catch (cause) {
            throw new errors/* UsageError */.eb(`${name} could not be fetched: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn push off.`, {
                cause,
            });
        }
        const unpushed = Number(await repo.git.run(["rev-list", "--count", `${branch.latest.commit}..${base.commit}`, "--"]));
        if (unpushed === 0)
            return branch;
        throw new errors/* UsageError */.eb(`${name} has ${(0,wording/* counted */.hS)(unpushed, "commit")} that the remote lacks. Push first, or turn push off.`);
    }
    async refresh(signal) {
        const repo = this.#repo;
        const ref = this.#isRemote ? (0,remote/* trackingRef */.lu)(repo, this.name) : (0,refs/* headRef */.uO)(this.name);
        const commit = await (this.#isRemote ? (0,remote/* fetchBranch */.D_)(repo, this.name, signal) : (0,refs/* commitAt */.du)(repo.git, ref));
        if (!commit)
            throw new Error(`there is no branch ${this.name}${this.#isRemote ? " on the remote" : ""}`);
        this.latest = { ref, commit };
        return { ref, commit };
    }
    /** Moves the branch forward, if it is still at `from`. */
    async advance(from, to, signal) {
        const move = await (this.#isRemote ? this.#push(from, to, signal) : this.#fastForward(from, to));
        if (move.kind === "moved" && this.latest.commit === from)
            this.latest = { ...this.latest, commit: to };
        return move;
    }
    async #push(from, to, signal) {
        const repo = this.#repo;
        const complaint = (await (0,lfs/* pushLfsObjects */.I1)(repo, to, signal)) ??
            // The lease matters if the branch was rewound meanwhile: a plain push would bring the dropped commits back.
            (await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,refs/* headRef */.uO)(this.name), to, replacing: from }], signal));
        // The remote has the last word: a push can be taken though its answer is lost, and the other way round.
        const tip = (await this.refresh(signal).catch(() => null))?.commit;
        if (tip && (await (0,git_history/* isAncestor */.QX)(repo.git, to, tip)))
            return { kind: "moved", warning: await this.#follow(tip) };
        const lostRace = (tip && tip !== from) || /cannot lock ref|failed to (lock|update ref)/.test(complaint ?? "");
        return lostRace
            ? { kind: "behind" }
            : { kind: "refused", cause: complaint ?? "the remote did not confirm the commit" };
    }
    /** Brings this clone's branch up to the remote's, where that is safe. */
    async #follow(tip) {
        const local = await (0,refs/* commitAt */.du)(this.#repo.git, (0,refs/* headRef */.uO)(this.name));
        if (!local)
            return null;
        const move = (await (0,git_history/* isAncestor */.QX)(this.#repo.git, local, tip)) ? await this.#fastForward(local, tip) : null;
        if (move?.kind === "moved")
            return null;
        const cause = move && "cause" in move ? move.cause : "it has commits of its own";
        return `It landed on the remote, but this clone's ${this.name} did not follow: ${cause}`;
    }
    #fastForward(from, to) {
        const repo = this.#repo;
        const ref = (0,refs/* headRef */.uO)(this.name);
        return (0,repository/* exclusively */.G6)(repo, async () => {
            if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
                return { kind: "behind" };
            const checkouts = await this.#checkouts();
            for (const { gitDir, path } of checkouts) {
                // A rebase detaches HEAD, and fails at its end if the branch has moved.
                const rebased = await Promise.all(["rebase-merge", "rebase-apply"].map((folder) => (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(gitDir, folder, "head-name"))));
                if (rebased.includes(`${ref}\n`))
                    return { kind: "in-use", cause: `it is being rebased in ${path}.` };
            }
            const checkout = checkouts.find((each) => each.ref === ref);
            if (!checkout)
                return (await (0,refs/* moveRef */.LH)(repo.git, ref, from, to)) ? { kind: "moved", warning: null } : { kind: "behind" };
            // Git refuses, and changes nothing, if an edited, untracked or ignored file is in the way.
            const flags = ["--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
            const config = [
                [`branch.${this.name}.mergeOptions`, ""],
                ["core.sparseCheckout", (checkout.path === repo.path && repo.config.get("core.sparsecheckout")) || "false"],
            ];
            const { code, stderr } = await (0,remote/* online */.WD)(repo, (0,repository/* gitIn */.uM)(repo, checkout)).attempt(["merge", ...flags, to], { config });
            if (code === 0)
                return { kind: "moved", warning: null };
            if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
                return { kind: "behind" };
            const complaint = stderr.replace(/^(error|fatal): |^(hint:|Please |Aborting).*/gm, "").trim();
            return { kind: "in-use", cause: `it is checked out at ${checkout.path}, where git says: ${complaint}` };
        });
    }
}

// EXTERNAL MODULE: ./src/git/trailers.ts
var trailers = __webpack_require__(1574);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/tickets/graph.ts
// No function here recurses: a chain of tickets may be 20,000 long.
function dependentsIn(graph) {
    const dependents = new Map([...graph.keys()].map((node) => [node, []]));
    for (const [node, dependencies] of graph)
        for (const each of dependencies)
            dependents.get(each)?.push(node);
    return dependents;
}
/** The nodes in the order that a depth-first walk leaves them, leaving out those already seen. */
function walk(graph, root, seen) {
    const left = [];
    const enter = (node) => seen.has(node) || !seen.add(node) ? [] : [{ node, next: (graph.get(node) ?? []).values() }];
    const path = enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
        const step = top.next.next();
        if (!step.done)
            path.push(...enter(step.value));
        else if (path.pop())
            left.push(top.node);
    }
    return left;
}
/** The strongly connected components, dependencies first. One of several nodes is a cycle. (Kosaraju's algorithm.) */
function components(graph) {
    const reversed = dependentsIn(graph);
    const [seen, placed] = [new Set(), new Set()];
    const order = [...graph.keys()].flatMap((node) => walk(reversed, node, seen)).reverse();
    return order.map((node) => walk(graph, node, placed)).filter((component) => component.length > 0);
}
/** The groups of nodes that are linked in either direction. */
function islands(graph) {
    const dependents = dependentsIn(graph);
    const linked = new Map([...graph].map(([node, others]) => [node, [...others, ...(dependents.get(node) ?? [])]]));
    const seen = new Set();
    return [...graph.keys()].map((node) => walk(linked, node, seen)).filter((island) => island.length > 0);
}
/** For a graph without cycles: how many nodes the longest chain of dependents has, from each node on. */
function chainLengths(graph) {
    const lengths = new Map();
    for (const node of components(graph).flat().reverse()) {
        const length = lengths.get(node) ?? 1;
        lengths.set(node, length);
        for (const each of graph.get(node) ?? [])
            lengths.set(each, Math.max(lengths.get(each) ?? 1, length + 1));
    }
    return lengths;
}

// EXTERNAL MODULE: ./src/tickets/lookup.ts
var tickets_lookup = __webpack_require__(9887);
;// CONCATENATED MODULE: ./src/tickets/plan.ts




const READY = ["", "todo", "to do", "open", "ready", "new"];
const DONE = ["done", "closed", "completed", "resolved"];
const statusKey = (status) => status.toLowerCase().replace(/[\s_-]+/g, " ");
/** Decides what happens to each ticket. Those with work to do come first, longest chain of dependents first. */
function makePlan(tickets, landed, rules, staleFiles = new Set()) {
    const chosen = rules.only.length > 0 ? (0,tickets_lookup/* selectOnly */.v8)(tickets, rules.only) : null;
    const all = tickets.map((ticket) => onItsOwn(ticket, landed, rules, chosen?.has(ticket) ?? false));
    const selected = new Set(all.filter((_, index) => !chosen || chosen.has(tickets[index])));
    for (const planned of all.filter(({ reason, ticket }) => !reason && staleFiles.has(ticket?.file ?? ""))) {
        rule(planned, "blocked", `${planned.source} has changed on the remote. Pull, and run it again.`);
    }
    refuseDuplicates(all);
    const lookup = new tickets_lookup/* Lookup */.lH(all);
    for (const planned of all)
        plan_link(planned, lookup, landed);
    settleInOrder(all, selected);
    const runnable = [...selected].filter(({ reason }) => !reason);
    const lengths = chainLengths(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
    return [...runnable, ...[...selected].filter(({ reason }) => reason)];
}
function rule(planned, code, message) {
    planned.state = code === "bad-ticket" ? "invalid" : "skipped";
    planned.reason = { code, message };
}
function onItsOwn(read, landed, { status, fresh }, isChosen) {
    const ticket = "problem" in read ? null : read;
    const { id, source } = read;
    const planned = {
        ...{ id, source, ticket, title: ticket?.title ?? id },
        ...{ state: "ready", reason: null, dependsOn: ticket?.dependsOn ?? [], waitsFor: [] },
    };
    if ("problem" in read) {
        rule(planned, "bad-ticket", read.problem);
        return planned;
    }
    if (read.isRequested)
        return planned;
    const word = statusKey(read.status);
    // `fresh` with a folder must not do its whole history again.
    const isAskedAgain = fresh && (read.isNamed || isChosen);
    if (DONE.includes(word))
        rule(planned, "done", `Its status in ${source} is ${read.status}.`);
    else if (landed.has((0,contract_ticket/* idKey */.T4)(id)) && !isAskedAgain)
        rule(planned, "done", "It has already landed on the base.");
    else if (!read.isNamed && !READY.includes(word) && !status.map(statusKey).includes(word)) {
        rule(planned, "not-ready", `Its status is ${read.status}. To run it, list that in status, or name its file.`);
    }
    return planned;
}
function refuseDuplicates(all) {
    for (const twins of (0,tickets_lookup/* groupBy */.$z)(all, ({ id }) => (0,contract_ticket/* branchOf */.W0)(id, "")).values()) {
        // Old trackers have finished tickets that share an id, and nothing turns on which of them is meant.
        if (twins.length === 1 || twins.every(({ reason }) => reason?.code === "done"))
            continue;
        const places = twins.slice(0, 4).map(({ ticket, source }) => ticket?.origins.id ?? source);
        for (const twin of twins.filter(({ ticket }) => ticket)) {
            const here = twin.ticket?.origins.id;
            const others = (0,wording/* listed */.KE)(places.filter((place) => place !== here));
            rule(twin, "bad-ticket", `${here}: duplicate id: ${twin.id} is also the id of ${others}. Give each its own.`);
        }
    }
}
function plan_link(planned, lookup, landed) {
    const problems = [];
    const waitsFor = new Set();
    const resolve = (name) => {
        const exact = lookup.withId(name);
        if (!exact && landed.has((0,contract_ticket/* idKey */.T4)(name)))
            return name;
        // An issue's number is its own, and never that of a file.
        const alike = planned.ticket?.github ? [] : lookup.withNumberOf(name).filter((other) => other !== planned);
        const fits = exact ? [exact] : alike;
        const [found] = fits;
        if (!found || fits.length > 1)
            problems.push(unresolved(name, fits, Boolean(planned.ticket?.github)));
        else if (found.reason?.code !== "done")
            waitsFor.add(found);
        return found && fits.length === 1 ? found.id : name;
    };
    planned.dependsOn = [...new Set(planned.dependsOn.map(resolve))];
    if (planned.reason)
        return;
    planned.waitsFor = [...waitsFor];
    if (problems.length > 0)
        rule(planned, "blocked", `${planned.ticket?.origins.dependsOn}: ${problems.join(" ")}`);
}
function unresolved(name, fits, isIssue) {
    if (isIssue)
        return `it depends on ${name}, which is not closed and not in this run. Finish or select that too.`;
    if (fits.length > 1)
        return `it depends on ${name}, which could be ${(0,wording/* listed */.KE)(fits.map(({ id }) => id))}. Write the whole id.`;
    return /\s/.test(name)
        ? `it is held back by "${name}", which is no ticket's id. Remove that once it is settled.`
        : `it depends on ${name}, which is in none of the given folders and has not landed. Add its folder, or remove the dependency.`;
}
function settleInOrder(all, selected) {
    for (const component of components(new Map(all.map((planned) => [planned, planned.waitsFor])))) {
        const ring = (0,wording/* listed */.KE)(component.map(({ id }) => id));
        for (const planned of component) {
            if (component.length > 1 || planned.waitsFor.includes(planned)) {
                const origin = planned.ticket?.origins.dependsOn;
                rule(planned, "bad-ticket", `${origin}: its dependencies form a cycle (${ring}). Remove one of them.`);
            }
            if (planned.reason)
                continue;
            const obstacle = planned.waitsFor.find((other) => other.reason || !selected.has(other));
            const why = obstacle?.reason ? `is ${obstacle.state} (${obstacle.reason.code})` : "only leaves out";
            if (obstacle)
                rule(planned, "blocked", `It depends on ${obstacle.id}, which ${why}.`);
            else if (planned.waitsFor.length > 0)
                planned.state = "waiting";
        }
    }
}

;// CONCATENATED MODULE: ./src/tickets/shards.ts

/**
 * Splits the tickets that have work to do into at most `most` lists of about one size. Tickets that depend on each
 * other stay in one list, since a job cannot wait for another.
 */
function shardsOf(plan, most) {
    const runnable = plan.filter(({ reason }) => !reason);
    const groups = islands(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    const shards = Array.from({ length: Math.min(most, groups.length) }, () => []);
    for (const group of groups.sort((a, b) => b.length - a.length)) {
        const lightest = shards.reduce((least, shard) => (shard.length < least.length ? shard : least));
        for (const planned of group)
            lightest.push(planned);
    }
    const rank = new Map(runnable.map((planned, index) => [planned, index]));
    return shards.map((shard) => shard.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0)));
}

// EXTERNAL MODULE: ./src/tickets/sources.ts + 1 modules
var sources = __webpack_require__(51);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/run/crew.ts + 2 modules
var crew = __webpack_require__(3105);
;// CONCATENATED MODULE: ./src/run/planning.ts

















async function lookAhead(options, repo, door, given) {
    const roster = await (0,crew/* openRoster */.oY)(options, door, repo, repo.path);
    const warnings = roster.library.faults;
    let github = door.occasion?.github ?? null;
    const reader = async () => {
        github ??= await (0,connect/* connect */.N)(repo, "An issue as a ticket", door.signal);
        return { github, repo, branchPrefix: options.branchPrefix };
    };
    const inputs = { cwd: door.host.cwd, stdin: door.stdin, warn: (message) => void warnings.push(message) };
    const tickets = given ?? (await (0,sources/* readTickets */.oC)(options, inputs, { ...door.occasion, reader }).catch(github_errors/* asUsageError */.IG));
    const local = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    if (options.push && options.deliver !== "report" && !(0,remote/* remoteOf */.e1)(repo)) {
        throw new errors/* UsageError */.eb(`push is on, but ${repo.path} has no remote called origin. Add one, or turn push off.`);
    }
    const wasShallow = await (0,remote/* isShallow */.fE)(repo);
    const baseBranch = options.deliver === "merge" && usesBase(tickets)
        ? await BaseBranch.open(repo, local, options.push, () => (0,registry/* listCheckouts */.C$)(repo))
        : null;
    const base = baseBranch?.latest ?? local;
    const hasHistory = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
    if (hasHistory) {
        await (0,remote/* deepen */.gN)(repo, door.signal).catch((error) => {
            warnings.push(`This shallow clone could not be deepened, so earlier runs may go unseen: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    const landed = hasHistory ? await (0,trailers/* landedIn */.E2)(repo.git, base.commit) : new Map();
    if (tickets.length === 0 && !given)
        warnings.push(noTicketIn(options));
    const ticketFiles = new Set(tickets.flatMap(({ file }) => file ?? []));
    // The work would build on the remote's base, but on this checkout's word for what is wanted.
    const changed = local.commit === base.commit ? [] : await (0,trees/* changedPaths */.vl)(repo.git, local.commit, base.commit);
    const stale = new Set(changed.map((path) => (0,external_node_path_.join)(repo.path, path)));
    const plan = makePlan(tickets, landed, options, stale);
    const castings = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [(0,crew/* castFor */.Rw)(roster, ticket)] : []));
    warnings.push(...new Set(castings.flatMap((casting) => casting.warnings)), ...doubtsAbout(options, roster, plan));
    const isReadOnly = castings.length > 0 && castings.every((casting) => casting.isReadOnly);
    return { plan, roster, isReadOnly, ticketFiles, base, baseBranch, landed, wasShallow, warnings, github };
}
/** A ticket on a pull request has a base of its own. */
function usesBase(tickets) {
    return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}
function doubtsAbout({ args }, roster, plan) {
    const { skill } = (0,crew/* castFor */.Rw)(roster);
    if (args && !skill && !plan.some(({ ticket }) => ticket?.skill))
        throw new errors/* UsageError */.eb("args are a skill's. Name one with skill.");
    if (!skill || args || !plan[0]?.ticket?.isSkillAlone || !(0,casting/* isMereReference */.P)(skill))
        return [];
    return [
        `${skill.source} reads as reference text, and has no ticket and no arguments. A forked task needs an object, an action and a result.`,
    ];
}
function noTicketIn({ tickets, label }) {
    return label.length > 0
        ? `No open issue has the label ${(0,wording/* listed */.KE)(label)}.`
        : `There is no ticket in ${(0,wording/* listed */.KE)(tickets)}.`;
}
/** The `plan` command. */
async function planCommand(options, repo, door) {
    const { plan, warnings } = await lookAhead(options, repo, door);
    const when = { merge: "to land", report: "to report" }[options.deliver] ?? "to land, so for a later run";
    const waiting = ({ waitsFor }) => waitsFor.length > 0
        ? { code: "blocked", message: `It waits for ${(0,wording/* listed */.KE)(waitsFor.map(({ id }) => id))} ${when}.` }
        : null;
    const only = options.shards ? shardsOf(plan, options.shards).map((shard) => shard.map(({ id }) => id).join()) : null;
    return {
        version: result/* RESULT_VERSION */.R,
        tickets: plan.map((planned) => {
            const { id, title, source, state, dependsOn, reason } = planned;
            return { id, title, source, state, dependsOn, reason: reason ?? waiting(planned) };
        }),
        matrix: only && { only },
        warnings,
    };
}
/** A ticket that cannot be read is in no shard, so it is the plan that has to be red for it. */
function exitCodeOfPlan({ tickets }) {
    return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}


/***/ }),

/***/ 9887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   lH: () => (/* binding */ Lookup),
/* harmony export */   v8: () => (/* binding */ selectOnly)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);



/** "24.1" for task-24.1, BACK-024.01 and #24.1 alike, but not for 24.10. */
function numberIn(id) {
    return /^(?:\p{L}+[-_ ]?|#)?(\d+(?:\.\d+)*)$/u.exec(id)?.[1]?.replace(/\b0+(?=\d)/g, "");
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Finds tickets by the names that other tickets call them. */
class Lookup {
    #byId;
    #byNumber;
    constructor(tickets) {
        this.#byId = groupBy(tickets, ({ id }) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id));
        const distinct = [...this.#byId.values()].flatMap((group) => group.slice(0, 1));
        this.#byNumber = groupBy(distinct, ({ id }) => numberIn(id));
    }
    withId(id) {
        return this.#byId.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id))?.[0];
    }
    /** For a tracker that changed its prefix, and left the old one in its dependencies. */
    withNumberOf(id) {
        return this.#byNumber.get(numberIn(id) ?? "") ?? [];
    }
}
/** The tickets that `only` names. An id may hold a comma itself, so the longest run of parts that is one counts. */
function selectOnly(tickets, only) {
    const partsOf = (text) => text.split(",").flatMap((part) => part.trim() || []);
    const byParts = groupBy(tickets, ({ id }) => partsOf((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id)).join());
    const mostParts = tickets.reduce((most, { id }) => Math.max(most, partsOf(id).length), 1);
    const parts = only.flatMap(partsOf);
    if (parts.length === 0)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("only names no id. Give ids, parted by commas, or leave it out.");
    const selected = new Set();
    const unknown = [];
    for (let start = 0; start < parts.length;) {
        const named = (length) => byParts.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(parts.slice(start, start + length).join()));
        let length = mostParts;
        while (length > 1 && !named(length))
            length -= 1;
        for (const ticket of named(length) ?? [])
            selected.add(ticket);
        if (!named(length))
            unknown.push(parts[start] ?? "");
        start += length;
    }
    const [first] = unknown;
    if (first === undefined)
        return selected;
    const hint = tickets.length > 0
        ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(first, tickets.map(({ id }) => id))
        : "";
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`only names ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unknown)}, which no ticket has as its id.${hint || " Check the ids with plan."}`);
}


/***/ }),

/***/ 51:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $6: () => (/* binding */ readPrompt),
  oC: () => (/* binding */ readTickets),
  Oi: () => (/* binding */ skillNameOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/tickets/ticket-file.ts
var ticket_file = __webpack_require__(1692);
;// CONCATENATED MODULE: ./src/tickets/folder.ts







const MARKDOWN = /\.(md|markdown)$/i;
const OPEN_AT_ONCE = 32;
/** "T-2" before "T-10". */
const naturally = new Intl.Collator("en", { numeric: true }).compare;
/** The tickets in these files and folders, in order. A file that is reached twice counts once. */
async function readTicketPaths(paths, cwd, warn = () => { }) {
    const byFile = new Map();
    for (const path of paths) {
        const found = await (0,system_files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.resolve)(cwd, path)));
        if (!found)
            throw new errors/* UsageError */.eb(`The ticket ${path} does not exist. Check the path, or give text with --prompt.`);
        const room = limits/* LIMITS */.b.tickets.count - byFile.size;
        const tickets = found.isDirectory()
            ? await readTracker(path, cwd, room, warn)
            : [(await readOne(path, cwd, true)).ticket];
        for (const ticket of tickets) {
            const key = ticket.file ?? ticket.source;
            if (!found.isDirectory() || !byFile.has(key))
                byFile.set(key, ticket);
        }
    }
    return [...byFile.values()];
}
/** The top folder of a Backlog.md tracker has its tickets in two folders below it. */
async function readTracker(folder, cwd, room, warn) {
    const names = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
    const isBacklogMd = names.includes("tasks") && names.some((name) => /^config\.ya?ml$/.test(name));
    if (!isBacklogMd)
        return readFolder(folder, cwd, room, warn);
    const open = await readFolder((0,external_node_path_.join)(folder, "tasks"), cwd, room, warn);
    return [...open, ...(await readFolder((0,external_node_path_.join)(folder, "completed"), cwd, room - open.length, warn))];
}
async function readFolder(folder, cwd, room, warn) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter((name) => MARKDOWN.test(name) && !/^(\.|readme\.)/i.test(name));
    if (names.length > room) {
        throw new errors/* UsageError */.eb(`${folder} takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Split it into several runs.`);
    }
    const files = names.sort(naturally).map((name) => (0,external_node_path_.join)(folder, name));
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
            warn(`${ticket.source} has a status but no id, so it is taken for a note.`);
    }
    return found.filter((each) => !isNote(each)).map(({ ticket }) => ticket);
}
async function readListed(file, cwd) {
    const real = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file)).catch(() => null);
    if (real && !(await (0,promises_.stat)(real)).isFile())
        return [];
    // A cloned repository's link must not send a file of this machine to the model.
    if (real && !(0,system_files/* isWithin */.UO)(await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file, "..")), real)) {
        const problem = `${file}:1: it is a link out of its folder. Put the ticket in the folder, or name it directly.`;
        return [{ ticket: { id: (0,ticket_file/* idFromFileName */.fV)(file), source: file, problem }, hasOwnId: null }];
    }
    return [await readOne(file, cwd, false)];
}
async function readOne(source, cwd, isNamed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, source)).catch(() => undefined);
    let text = null;
    try {
        text = await (0,text_file/* readTextFile */.Gu)(source, cwd);
        const { hasOwnId, ...ticket } = (0,ticket_file/* parseTicket */.sH)(text, source);
        return { ticket: { ...ticket, file, isNamed }, hasOwnId };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        // Its dependents should name the real cause, so the id is worth finding even in broken front matter.
        const id = text === null ? undefined : (0,ticket_file/* idLineIn */.ds)(text);
        const ticket = { id: id ?? (0,ticket_file/* idFromFileName */.fV)(source), source, file, problem: error.message };
        return { ticket, hasOwnId: text === null ? null : id !== undefined };
    }
}

;// CONCATENATED MODULE: ./src/tickets/sources.ts









/** The text of `prompt` or `prompt-file`, of which there must be exactly one. */
async function readPrompt({ prompt, promptFile }, { cwd, stdin }) {
    if (prompt !== undefined && promptFile !== undefined) {
        throw new errors/* UsageError */.eb("Both prompt and prompt-file were given. Give only one.");
    }
    if (promptFile === undefined) {
        if (prompt === undefined)
            throw new errors/* UsageError */.eb("There is no task. Give --prompt or --prompt-file.");
        if (Buffer.byteLength(prompt) <= limits/* LIMITS */.b.ticket.bytes)
            return prompt;
        throw new errors/* UsageError */.eb(`The prompt is over the limit of ${limits/* LIMITS */.b.ticket.name}. Move the bulk to a file that it names.`);
    }
    const text = await (promptFile === "-" && stdin ? (0,text_file/* readText */.yR)(stdin, "standard input") : (0,text_file/* readTextFile */.Gu)(promptFile, cwd));
    if (text.trim())
        return text;
    throw new errors/* UsageError */.eb(`${promptFile === "-" ? "Standard input" : promptFile} is empty. Write the task in it.`);
}
const isReference = (name) => /^(#\d+$|https?:\/\/)/.test(name);
async function readTickets(options, inputs, forge) {
    const { trigger, pull } = forge;
    // Most runs have no use for the code that reads from GitHub.
    const fromGitHub = () => Promise.all(/* import() */[__webpack_require__.e(825), __webpack_require__.e(545)]).then(__webpack_require__.bind(__webpack_require__, 545));
    if (trigger)
        return [await (await fromGitHub()).triggeredTicket(await forge.reader(), trigger)];
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (options.tickets.length === 0 && options.label.length === 0) {
        if (!hasPrompt && !options.skill) {
            throw new errors/* UsageError */.eb("There is no task. Give a ticket file or folder, an issue ('#12', in quotes), --label, --skill, --prompt or --prompt-file.");
        }
        const prompt = hasPrompt ? promptTicket(await readPrompt(options, inputs), options.id) : skillTicket(options);
        return [pull === undefined ? prompt : await (await fromGitHub()).aboutPull(await forge.reader(), prompt, pull)];
    }
    if (hasPrompt)
        throw new errors/* UsageError */.eb("Both a ticket and a prompt were given. Give only one.");
    if (options.id !== undefined)
        throw new errors/* UsageError */.eb("id names a prompt. A ticket file has its id in its front matter.");
    const references = options.tickets.filter(isReference);
    const files = await readTicketPaths(options.tickets.filter((name) => !isReference(name)), inputs.cwd, inputs.warn);
    if (references.length === 0 && options.label.length === 0)
        return files;
    return [...files, ...(await (await fromGitHub()).selectedTickets(await forge.reader(), references, options.label))];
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
    return {
        ...ticket,
        id: ticket.hasLastingId ? ticket.id : ticket.id.replace("prompt", () => name),
        source: "skill",
        body: "",
        isSkillAlone: true,
    };
}


/***/ }),

/***/ 1692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ firstHeading),
/* harmony export */   ds: () => (/* binding */ idLineIn),
/* harmony export */   fV: () => (/* binding */ idFromFileName),
/* harmony export */   l4: () => (/* binding */ requireId),
/* harmony export */   sH: () => (/* binding */ parseTicket)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8423);
/* harmony import */ var _contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5703);
/* harmony import */ var _contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2080);
/* harmony import */ var _contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4407);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1042);







const LONGEST_TITLE = 200;
const LONGEST_ID = 200;
function idFromFileName(file) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file).replace(/\.(md|markdown|txt)$/i, ""));
}
/** Reads a Markdown ticket. Throws a `UsageError` with the file, the line and the cause. */
function parseTicket(text, file) {
    const { fields, field, body } = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(text, file);
    const reference = (key) => {
        const name = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field(key));
        return name ? { name, origin: field(key)?.origin ?? file } : undefined;
    };
    const givenTitle = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("title")) ?? "");
    if (!body && !givenTitle)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}:1: the ticket is empty. Write the task in it.`);
    const ownId = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("id"));
    const dependencies = dependencyFields(fields).filter((each) => (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(each).length > 0);
    const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
    const id = requireId(ownId || idFromFileName(file), origins.id);
    const scope = field("scope");
    return {
        ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .blankTicket */ .x2)(id, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipped */ .cz)(givenTitle || firstHeading(body) || id, LONGEST_TITLE), file),
        body,
        origins,
        hasOwnId: Boolean(ownId),
        status: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("status")) ?? "",
        dependsOn: [...new Set(dependencies.flatMap(_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3).flatMap(splitIds))],
        scope: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(scope).map((pattern) => (0,_contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__/* .parseValue */ .$x)(_contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__/* .glob */ .TI, pattern, `${scope?.origin}: scope`)),
        verify: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field("verify")),
        model: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("model")),
        skill: reference("skill"),
        agent: reference("agent"),
    };
}
function requireId(id, origin) {
    if (id && id.length <= LONGEST_ID && !/[\p{Cc}\u2028\u2029]/u.test(id))
        return id.trim();
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: an id must be one line of 1 to ${LONGEST_ID} characters.`);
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
    const block = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .frontMatterOf */ .EZ)(lines);
    const inner = block ? lines.slice(block.opening + 1, block.closing < 0 ? undefined : block.closing) : [];
    return /^id[ \t]*:[ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu.exec(inner.join("\n"))?.[1];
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


/***/ })

};
