export const id = 105;
export const ids = [105];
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


/***/ })

};
