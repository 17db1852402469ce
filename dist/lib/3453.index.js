export const id = 3453;
export const ids = [3453];
export const modules = {

/***/ 80474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N3: () => (/* binding */ runWithId),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   hH: () => (/* binding */ latestRun),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   uH: () => (/* binding */ newRun),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* unused harmony export writeRunRecord */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68423);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58495);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42464);
/* harmony import */ var _system_stored_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42802);










const RUN_FILE = "run.json";
const runSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    runId: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    reportDir: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The identity of the process that runs it. */
    process: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** Null until it has ended in good order. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
function readRunRecord(folder) {
    return (0,_system_stored_js__WEBPACK_IMPORTED_MODULE_7__/* .readStored */ .C)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RUN_FILE), runSchema);
}
/** A process on another machine is given the benefit of the doubt. */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** The folder of the run with this id, in whichever project it is. */
async function runWithId(projectsDir, id) {
    for (const project of /^[\w-]+$/.test(id) ? await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(projectsDir) : []) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectsDir, project, "runs", id);
        if (await readRunRecord(folder))
            return folder;
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(projectsDir)}. Check the id and \`state-dir\`.`);
}
/** Ids start with the time, to the millisecond. */
async function latestRun(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("This repository has had no run yet. Start one with `offshoot run --background`.");
}
/** Names a new run, and makes its record and its report folder. */
async function newRun(options, repo) {
    const startedAt = new Date().toISOString();
    const runId = `${startedAt.replace(/\D/g, "").replace(/^\d{8}/, "$&-")}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString("hex")}`;
    const runsDir = (0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDirOf */ .Pu)(options, repo);
    const reportDir = options.reportDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repo.host.cwd, options.reportDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, runId);
    const record = { version: 1, runId, reportDir, startedAt, process: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .ownIdentity */ .hY)(), exitCode: null };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(reportDir, { recursive: true });
        // An earlier run's result must not pass for this one's.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX), { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .EVENTS_FILE */ .Pc), "");
        await writeRunRecord(runsDir, record);
    }
    catch (cause) {
        const message = `The report folder cannot be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(message, { cause });
    }
    // On a full disk the run then looks killed to others, which is near enough.
    const recordEnding = (exitCode) => writeRunRecord(runsDir, { ...record, exitCode }).catch(() => { });
    return { identity: { id: runId, reportDir }, recordEnding };
}


/***/ }),

/***/ 32340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ names),
/* harmony export */   m: () => (/* binding */ testKinds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41630);



const USUAL_TESTS = [
    "**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}",
    "**/*.{Test,Tests}",
    "**/*.{test,spec,cy,test-d}.*",
    "**/*_{test,tests,spec,unittest}.*",
    "**/test_*.*",
    "**/{test,tests}.{js,mjs,cjs,ts,py,rs,sh}",
    "**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}",
    "**/*.{bats,feature}",
];
/** Files that say which tests run and what counts as a pass. A new one changes the old tests. */
const RUNNER_SETTINGS = [
    "**/{vitest,jest,playwright,cypress,ava}.config.*",
    "**/{vitest.workspace,karma.conf,.mocharc}.*",
    "**/{vitest,jest,test}{.,-}setup.*",
    "**/setup{Tests,-tests}.*",
    "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,tox.ini,noxfile.py,.coveragerc}",
    "**/{.rspec,.nycrc,.c8rc,.npmrc}{,.*}",
    "**/phpunit.xml{,.dist}",
    "**/.config/nextest.toml",
];
const TASK_FILES = {
    make: ["Makefile", "makefile", "GNUmakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml", "Taskfile.yaml"],
    rake: ["Rakefile"],
};
const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const NAMES_SETTINGS = /^(-c|--config|--require|--import)$/;
const TAKES_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;
const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;
/** Says which paths are tests, and which define the test command. `scripts` are those of the package.json in `folder`. */
function testKinds(globs, verify, scripts, folder = ".") {
    const isTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)([...USUAL_TESTS, ...globs]);
    const isSettings = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(RUNNER_SETTINGS);
    const isUnlifted = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(["**", ...globs]);
    const commands = scripts.flatMap((each) => verify.flatMap((command) => (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command, each, folder)));
    const named = new Set(commands.filter((command) => !isPartOfBuild(command)).flatMap(programsOf));
    return {
        isLifted: (path) => !isUnlifted(path),
        kindOf: (path) => {
            if (isSettings(path) && isUnlifted(path))
                return "runner";
            return isTest(path) || (named.has(path) && isUnlifted(path)) ? "test" : null;
        },
    };
}
/** The files that a command runs or is configured by. Any other file that it names may be the very thing under test. */
function programsOf({ words, folder }) {
    const [program = ""] = words;
    const all = words.flatMap((word) => (word.startsWith("--") ? word.split("=") : word));
    const given = all.flatMap((word, index) => {
        const rest = all.slice(index + 1);
        if (NAMES_SETTINGS.test(word) && !/grep|wc/.test(program))
            return rest.slice(0, 1);
        // With these, an interpreter takes code, or only looks at the file.
        const runsNoFile = SHELL.test(word) ? /^-[cn]$/ : /^(-[cemnp]|--check)$/;
        if (!(SHELL.test(word) || INTERPRETER.test(word)) || runsNoFile.test(rest[0] ?? ""))
            return [];
        return rest.find((each, at) => !each.startsWith("-") && !TAKES_VALUE.test(rest[at - 1] ?? "")) ?? [];
    });
    const own = program.includes("/") ? [program] : taskFilesOf(all);
    return [...own, ...given].map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}
function taskFilesOf([program = "", ...rest]) {
    const usual = Object.hasOwn(TASK_FILES, program) ? TASK_FILES[program] : undefined;
    const after = (flag) => rest.find((_, at) => flag.test(rest[at - 1] ?? ""));
    const [folder = ".", file] = [after(/^(-C|--directory)$/), after(/^(-f|--file|--justfile|--taskfile)$/)];
    return usual ? (file ? [file] : usual).map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)) : [];
}
/** A generator or a build script makes the code that is tested, and so is code itself. */
function isPartOfBuild({ within }) {
    return BUILD_SCRIPT.test(within.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test")) ?? "");
}
/** Whether a command has this path as one of its words. */
function names(command, path) {
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path));
}


/***/ }),

/***/ 41630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   lI: () => (/* binding */ scriptsStartedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _brief_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11924);


/** What may come before a program: keywords, variables, and wrappers with their flags and numbers. */
const PREFIX = /^(\w+=.*|!|if|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;
/** A script's lines and the parts of its lists, as they are written. A pipeline stays whole. */
function statementsOf(script) {
    const parts = script.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g) ?? [];
    return parts.map((part) => part.trim()).filter(Boolean);
}
/** The commands that a script runs, as far as reading can tell, with those of the package's scripts that it starts. */
function commandsIn(text, scripts = {}, packageFolder = ".") {
    const seen = new Set();
    const read = (source, within) => {
        let folder = within.length > 0 ? packageFolder : ".";
        const parts = source.replaceAll("\\\n", " ").match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g) ?? [];
        return parts.flatMap((part) => {
            const all = (0,_brief_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(part);
            const start = all.findIndex((word) => !PREFIX.test(word));
            const words = start < 0 || all[0]?.startsWith("#") ? [] : all.slice(start);
            if (words[0] === "cd")
                folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, words[1] ?? ".");
            if (words.length === 0 || words[0] === "cd")
                return [];
            const names = folder === packageFolder ? scriptsStartedBy(words).flatMap((name) => [`pre${name}`, name, `post${name}`]) : [];
            const started = names.filter((name) => Object.hasOwn(scripts, name) && !seen.has(name));
            for (const name of started)
                seen.add(name);
            return [{ words, folder, within }, ...started.flatMap((name) => read(scripts[name] ?? "", [...within, name]))];
        });
    };
    return read(text, []);
}
/** The names that a command would look for among the package's scripts. */
function scriptsStartedBy([program = "", ...rest]) {
    const names = rest.filter((word) => !word.startsWith("-"));
    if (/^(run-[sp]|npm-run-all)$/.test(program))
        return names;
    if (program === "node" && rest.includes("--run"))
        return names.slice(0, 1);
    if (!/^(npm|pnpm|yarn|bun)$/.test(program))
        return [];
    const [first = "", second = ""] = names;
    return [/^run(-script)?$/.test(first) ? second : first.replace(/^t$/, "test")];
}


/***/ }),

/***/ 97520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ Verifier),
/* harmony export */   F2: () => (/* binding */ treeHash),
/* harmony export */   KK: () => (/* binding */ verifyHash)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);
/* harmony import */ var _sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36217);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24721);
/* harmony import */ var _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44845);
/* harmony import */ var _workspace_set_up_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3327);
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








/** Stands for these commands on this tree, with this message. */
function verifyHash(commands, { tree, message }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(JSON.stringify([commands, tree, (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .proseOf */ .jv)(message)]), 16);
}
/** Stands for these commands on this tree, whatever the message. */
function treeHash(commands, tree) {
    return verifyHash(commands, { tree, message: "" });
}
/** One for each run, which does not repeat what it has verified. */
class Verifier {
    known = new Map();
    failedTrees = new Set();
    /** By command and tree, so that a commit which the merge queue has checked is known to be green as a base. */
    passed = new Set();
    bases = new Map();
    async run(candidate) {
        const { commands, commit, retriesFailure, signal } = candidate;
        const key = verifyHash(commands, commit);
        const earlier = this.known.get(key);
        if (earlier && !(earlier.failure && retriesFailure))
            return earlier;
        const result = await verify(candidate);
        if (signal.aborted)
            return result;
        this.known.set(key, result);
        if (result.failure)
            this.failedTrees.add(treeHash(commands, commit.tree));
        else
            for (const command of commands)
                this.passed.add(treeHash([command], commit.tree));
        return result;
    }
    hasFailed(commands, tree) {
        return this.failedTrees.has(treeHash(commands, tree));
    }
    /** How the last of the commands fails on a base. Null if it passes there, or is never reached. */
    async failureOnBase(base, candidate) {
        const result = await this.onBase({ ...candidate, commit: await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommit */ .kN)(candidate.runtime.repo.git, base) });
        return result && result.commands.at(-1)?.command === candidate.commands.at(-1) ? result.failure : null;
    }
    /** Null if it is known to pass. Tickets that ask at the same time share one run. */
    async onBase(candidate) {
        const { commands, commit, signal } = candidate;
        if (commands.every((command) => this.passed.has(treeHash([command], commit.tree))))
            return null;
        const key = treeHash(commands, commit.tree);
        const running = this.bases.get(key) ?? verify({ ...candidate, label: "base" }).then((each) => (signal.aborted ? null : each));
        this.bases.set(key, running);
        const result = await running;
        if (result || signal.aborted)
            return result;
        // The ticket that started it ran out of time, but this one has not.
        if (this.bases.get(key) === running)
            this.bases.delete(key);
        return this.onBase(candidate);
    }
}
/** On a checkout of exactly this commit that no agent has written to, with its own copy of the result of setup. */
async function verify(candidate) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
        const { repo, secrets, options } = runtime;
        const clean = __addDisposableResource(env_1, await _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .CleanCheckout */ .w.open(runtime, settings, commit.id), true);
        clean.shownBase = fork;
        const prepared = await (0,_workspace_set_up_js__WEBPACK_IMPORTED_MODULE_7__/* .setUp */ .s)(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, signal });
        if (prepared.failure)
            return prepared;
        const { commands } = prepared;
        const failed = (message) => ({ failure: { code: "verify-failed", message }, commands });
        for (const command of candidate.commands) {
            const env_2 = { stack: [], error: void 0, hasError: false };
            try {
                const limit = __addDisposableResource(env_2, new _system_deadline_js__WEBPACK_IMPORTED_MODULE_5__/* .Deadline */ .B2(candidate.commandLimitMs ?? 0, null), false);
                const stop = AbortSignal.any([signal, limit.signal]);
                const result = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .runShell */ .E5)(clean.launch(options.allowHosts), command, secrets, stop);
                commands.push(settings.reporter.ran("verify", command, result, label));
                if (result.code !== 0 || stop.aborted)
                    return { ...failed((0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .commandFailure */ ._I)("verify", command, result)), hasOverrun: limit.signal.aborted };
                const after = await clean.currentTree();
                if (after === commit.tree)
                    continue;
                const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", commit.tree, after]);
                return failed(`\`verify\` changed tracked files, so the work is missing these changes:\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(secrets.maskValues(patch), 8000))}`);
            }
            catch (e_1) {
                env_2.error = e_1;
                env_2.hasError = true;
            }
            finally {
                __disposeResources(env_2);
            }
        }
        return { failure: null, commands };
    }
    catch (e_2) {
        env_1.error = e_2;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}


/***/ }),

/***/ 86606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dz: () => (/* binding */ isSameTicket),
/* harmony export */   ut: () => (/* binding */ hasSameWords),
/* harmony export */   x$: () => (/* binding */ sharesOnlyTitle),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

/**
 * Tells apart two tickets that have one id: a digest each of its path, its title and its text.
 * `path` is that of its file in the repository, if it has one there.
 */
function originOf({ title, body, file, source, sharedFile }, path) {
    // A heading repeats the title, and agents tick a ticket's boxes as they work.
    const text = body
        .replace(/^#+ .*/, "")
        .replace(/\[x\]/gi, "[ ]")
        .trim() || title;
    const location = path ?? file ?? source;
    return [
        // Taskmaster numbers each new list from 1, in the same file, so the path alone proves nothing.
        sharedFile === "taskmaster" ? `${location}\n${title}` : location,
        // Kiro gives every tasks.md this title.
        title === "Implementation Plan" ? text : title,
        text,
    ]
        .map((part) => (0,_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(part, 8))
        .join(" ");
}
/** A ticket may be moved, renamed or rewritten, but not all three at once. What names no origin could be any ticket. */
function isSameTicket(origin, other) {
    if (!origin || !other)
        return true;
    const parts = other.split(" ");
    return origin.split(" ").some((part, index) => part === parts[index]);
}
/** Whether only the title is left to say that it is the same ticket, and that may be as common as "Tasks". */
function sharesOnlyTitle(origin, other) {
    const parts = other?.split(" ") ?? [];
    return origin?.split(" ").every((part, index) => (part === parts[index]) === (index === 1)) ?? false;
}
function hasSameWords(origin, other) {
    const withoutPath = (text) => text.slice(text.indexOf(" "));
    return withoutPath(origin) === withoutPath(other);
}


/***/ }),

/***/ 75926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ limitsOfFilters),
/* harmony export */   h: () => (/* binding */ limitsOfClone)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48735);


/** What works in this clone and cannot in a sandbox, as warnings. */
function limitsOfClone(repo) {
    const isPartial = [...repo.config].some(([key, value]) => /^remote\..+\.promisor$/.test(key) && value === "true");
    const partial = "This is a partial clone, and the sandbox cannot fetch the old files that it lacks, so `git log -p`, `git blame` and the like may fail there. A full clone has them.";
    return isPartial ? [partial] : [];
}
/** The same for filters. A run says this only of work that meets one. */
async function limitsOfFilters(repo) {
    const names = [...new Set(await (0,_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .filtersNamed */ .pQ)(repo))];
    const filters = `Offshoot does not run the git filter ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names)}. Its files are seen as they are stored, and work that writes to one is held.`;
    return names.length > 0 ? [filters] : [];
}


/***/ }),

/***/ 68115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ landedIn),
/* harmony export */   z: () => (/* binding */ Landed)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _system_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46822);
/* harmony import */ var _reverts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99516);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);





/** The tickets that were delivered in a range of history. Without an origin, a question is about any ticket with the id. */
class Landed {
    byId;
    /** Newest first. */
    constructor(landings = []) {
        this.byId = (0,_system_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(landings, ({ id }) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id));
    }
    knows(id) {
        return this.byId.has((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id));
    }
    /** The ticket's newest landing that still stands. */
    find(id, origin) {
        return this.standing(id, origin)[0];
    }
    standing(id, origin) {
        return this.all(id, origin).filter(({ revertedBy }) => !revertedBy);
    }
    /** The commit that reverted the ticket, unless some landing of it still stands. */
    revertOf(id, origin) {
        return this.find(id, origin) ? undefined : this.all(id, origin)[0]?.revertedBy;
    }
    all(id, origin) {
        const landings = this.byId.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id)) ?? [];
        // A follow-up on a pull request names no origin, but keeps the text hash of the round that did.
        const originOf = (landing) => landing.origin ?? landings.find((other) => other.origin && other.textHash === landing.textHash)?.origin;
        return landings.filter((landing) => (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(originOf(landing), origin));
    }
}
async function landedIn(git, range) {
    const texts = await git.fields(["log", "-z", "--format=%H%n%b", "--grep=Offshoot-Ticket: ", range, "--"]);
    if (texts.length === 0)
        return new Landed();
    const reverts = await (0,_reverts_js__WEBPACK_IMPORTED_MODULE_2__/* .revertsIn */ .$)(git, range);
    const landings = texts.flatMap((text) => {
        const commit = text.slice(0, text.indexOf("\n"));
        const checked = (0,_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .allTrailersIn */ .r4)(text).filter(({ kind }) => kind === "checked");
        return checked.map(({ id, textHash, origin }) => ({
            commit,
            id,
            textHash,
            origin,
            revertedBy: reverts.get(commit),
        }));
    });
    return new Landed(landings);
}


/***/ }),

/***/ 99516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ revertsIn)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10308);

// The first is git's wording, and the second is all that a squash may keep of GitHub's Revert button.
const BY_COMMIT = /This reverts commit ([\da-f]{7,64})\b/g;
const BY_PULL_REQUEST = /^\s*Reverts [\w.-]+\/[\w.-]+#(\d+)/gm;
/** For each commit in a range of history that is undone at its end, the commit that reverted it. */
async function revertsIn(git, range) {
    const greps = ["--grep=This reverts commit ", "--grep=Reverts .*#[0-9]"];
    const texts = await git.fields([
        "log",
        "-z",
        "--topo-order",
        "--basic-regexp",
        "--format=%H%n%B",
        ...greps,
        range,
        "--",
    ]);
    if (texts.length === 0)
        return new Map();
    const named = texts.flatMap((text) => [...text.matchAll(BY_COMMIT)].map(([, name = ""]) => name));
    const commits = await resolved(git, named);
    const pulls = texts.some((text) => text.match(BY_PULL_REQUEST)) ? await mergedPulls(git, range) : null;
    const reverts = new Map();
    // Newest first, so that a revert which was itself reverted is known to be by the time that it is reached.
    for (const text of texts) {
        const revert = text.slice(0, text.indexOf("\n"));
        if (reverts.has(revert))
            continue;
        const targets = [
            ...[...text.matchAll(BY_COMMIT)].flatMap(([, name = ""]) => commits.get(name) ?? []),
            ...[...text.matchAll(BY_PULL_REQUEST)].flatMap(([, number = ""]) => pulls?.get(number) ?? []),
        ];
        for (const { id, isMerge } of targets) {
            const undone = isMerge ? await git.lines(["rev-list", `${id}^..${id}`, "--"]) : [id];
            for (const commit of undone)
                if (!reverts.has(commit))
                    reverts.set(commit, revert);
        }
    }
    return reverts;
}
function targetOf(idAndParents) {
    const [id = "", ...parents] = idAndParents.trim().split(" ");
    return { id, isMerge: parents.length > 1 };
}
/** The commits that this clone has among these names, which may be abbreviated. */
async function resolved(git, names) {
    if (names.length === 0)
        return new Map();
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .terminated */ .CE)(names, "\n");
    const lines = await git.lines(["rev-list", "--ignore-missing", "--no-walk", "--parents", "--stdin"], { input });
    const lengths = [...new Set(names.map(({ length }) => length))];
    return new Map(lines.map(targetOf).flatMap((target) => lengths.map((length) => [target.id.slice(0, length), target])));
}
/** The commit that merged each pull request, by the number that GitHub puts in its subject. */
async function mergedPulls(git, range) {
    const lines = await git.lines(["log", "--first-parent", "--format=%H %P%x09%s", range, "--"]);
    return new Map(lines.flatMap((line) => {
        const [, merge, squash] = /\tMerge pull request #(\d+) |\(#(\d+)\)$/.exec(line) ?? [];
        const number = merge ?? squash;
        return number ? [[number, targetOf(line.slice(0, line.indexOf("\t")))]] : [];
    }));
}


/***/ }),

/***/ 93483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ fetchWip),
/* harmony export */   Md: () => (/* binding */ wipRef),
/* harmony export */   QH: () => (/* binding */ allWip),
/* harmony export */   Xb: () => (/* binding */ replaceWip),
/* harmony export */   pe: () => (/* binding */ isSuperseded),
/* harmony export */   ss: () => (/* binding */ wipOf),
/* harmony export */   uz: () => (/* binding */ deleteWip)
/* harmony export */ });
/* harmony import */ var _history_trailers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26975);
/* harmony import */ var _refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
// Work in progress has a ref on the remote that is no branch, so that pushing it starts no CI. The ref of the same name
// in this clone says where the remote's was last seen.



const WIP = "refs/offshoot/wip";
function wipRef(branch) {
    return `${WIP}/${branch}`;
}
async function fetchWip(repo, signal) {
    await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
    // These say what the runs that vanished had set aside.
    const kept = [...(await allWip(repo.git)).keys()].map((branch) => (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .archivePrefix */ .pY)("kept", branch, "*"));
    if (kept.length > 0)
        await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, [], kept.map((refs) => `+${refs}:${refs}`), signal);
}
/** Commits by branch. */
async function allWip(git) {
    return new Map([...(await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)(git, WIP))].map(([ref, commit]) => [ref.slice(WIP.length + 1), commit]));
}
async function wipOf(git, branch) {
    return (await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)(git, wipRef(branch))).get(wipRef(branch)) ?? null;
}
/** Whether one of these tips has work on the ticket that is no older than `wip`, and that `wip` lacks. */
async function isSuperseded(git, wip, id, tips) {
    const since = await git.run(["log", "-1", "--format=%ct", wip, "--"]);
    return (await (0,_history_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOfTicket */ .C)(git, [`--since=@${since} +0000`, ...tips, `^${wip}`], id)).length > 0;
}
/**
 * Moves or deletes a branch's work in progress, if the remote's is the one that was last seen. Gives git's error, or null.
 * If that, or the branch at `remoteTip`, has been set aside, its `kept` ref goes along, since this clone may not last.
 */
async function replaceWip(repo, branch, to, { remoteTip, signal } = {}) {
    const { git } = repo;
    const [ref, known] = [wipRef(branch), await wipOf(git, branch)];
    if (known === to)
        return null;
    const kept = [...(await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .archived */ .xJ)(git, "kept", branch))].filter(([, tip]) => tip === known || tip === remoteTip);
    const updates = [...kept.map(([name, tip]) => ({ ref: name, to: tip })), { ref, to, replacing: known ?? "" }];
    const error = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushRefs */ .NV)(repo, updates, signal);
    if (error !== null) {
        const refs = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
        if (!refs || (refs.get(ref) ?? null) !== to)
            return error;
    }
    await git.run(to ? ["update-ref", ref, to] : ["update-ref", "-d", ref]);
    return null;
}
function deleteWip(repo, branch) {
    return replaceWip(repo, branch, null);
}


/***/ }),

/***/ 67441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12143);



/** GitHub's API for this repository. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .requireRepoId */ .br)(repo, forWhat);
    const token = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { GitHub } = await Promise.all(/* import() */[__webpack_require__.e(4730), __webpack_require__.e(6584)]).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHub(home, token, repo.host.env, stop);
}
async function connectIfPossible(repo, stop) {
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host) && (await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .repoIdOf */ .f5)(repo)) ? connect(repo, "This", stop) : null;
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   pU: () => (/* binding */ orIfMissing),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
/** A call that GitHub turned away, or that never reached it. The message has the cause and the fix. */
class GitHubError extends Error {
    status;
    name = "GitHubError";
    constructor(
    /** 0 if there was no answer. */
    status, said, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(said), 400).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${adviceFor(status, said, needs)}`.trim());
        this.status = status;
    }
}
function adviceFor(status, said, needs) {
    if (PULLS_FORBIDDEN.test(said)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(said))
        return "Run again when the limit has been reset.";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that what was asked for exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Try again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** For a call that is made before anything has been started. */
function asUsageError(error) {
    throw error instanceof GitHubError ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error }) : error;
}
async function orIfMissing(asking, instead) {
    try {
        return await asking;
    }
    catch (error) {
        if (isStatus(error, 404, 410))
            return instead;
        throw error;
    }
}


/***/ }),

/***/ 23400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ END_MARKER),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   bA: () => (/* binding */ aroundMarkers),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77361);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);



const MARKER_VERSION = 1;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    /** The one comment on a ticket. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("status"), ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    /** An answer in a review thread, up to the last comment that the agent was given. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("reply"), run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), upTo: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    /** An audit's issue, with what is needed to find its code again. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("finding"),
        audit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_contract_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .o),
        commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\da-f]+$/),
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        nth: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        quote: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("pull"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** The ticket's `Offshoot-Text`, which a follow-up's commit keeps. */
        text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** The ticket's `Offshoot-Origin`. */
        origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** The ticket's file in the repository. */
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** That file's format, if it holds other tickets too. */
        format: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .ticketSchema */ .EE.shape.sharedFile,
        /** The ticket's issue, and a digest of its title and body as they were worked on. */
        issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
        /** Whether it is a draft only because the work is unfinished. */
        heldAsDraft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        /** Over all its rounds. */
        costUsd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    }),
]);
const OPENING = "<!-- offshoot ";
const END_MARKER = "<!-- /offshoot -->";
function markerText(marker) {
    // None of these may end the HTML comment, or read as a mention or a reference.
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `${OPENING}${JSON.stringify({ version: MARKER_VERSION, ...marker }).replace(/[<>@#\u2028\u2029]|-(?=-)/g, escaped)} -->`;
}
/** Whether Offshoot, of any version, wrote this comment. A person's quotation of one starts with `>`. */
function isMarked(body) {
    return body.startsWith(OPENING);
}
/** The first marker counts. In the body of an issue or a pull request, a person may have written above it. */
function markerIn(body, kind) {
    const json = /^<!-- offshoot (\{.*\}) -->\r?$/m.exec(body)?.[1];
    try {
        const marker = markerSchema.parse(JSON.parse(json ?? ""));
        return marker.kind === kind && (kind === "pull" || kind === "finding" || isMarked(body))
            ? marker
            : null;
    }
    catch {
        return null;
    }
}
/** What people have added to a pull request's body, above and below Offshoot's part. */
function aroundMarkers(body) {
    const [start, end] = [body.search(/^<!-- offshoot /m), body.lastIndexOf(END_MARKER)];
    if (start < 0)
        return { above: body.trim(), below: "" };
    return { above: body.slice(0, start).trim(), below: end < start ? "" : body.slice(end + END_MARKER.length).trim() };
}


/***/ }),

/***/ 74487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   IP: () => (/* binding */ setPullBody),
/* harmony export */   Q_: () => (/* binding */ openPull),
/* harmony export */   "do": () => (/* binding */ ownMarker),
/* harmony export */   iR: () => (/* binding */ setDraft),
/* harmony export */   ty: () => (/* binding */ isFromFork),
/* harmony export */   zE: () => (/* binding */ pullOfBranch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23400);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12143);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22115);





const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"];
function getPull(github, pull_number) {
    return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
}
function isFromFork(github, { head }) {
    return !(0,_repo_id_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameRepo */ .$U)(github.repoId, head.repo?.full_name);
}
/** Null unless Offshoot opened the pull request. Only people with write access can edit the body of such a one. */
function ownMarker(github, pull) {
    return isFromFork(github, pull) ? null : (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(pull.body, "pull");
}
/** The branch's open pull request, or else its newest. */
async function pullOfBranch(github, branch) {
    const params = { head: `${github.repoId.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
    const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
    const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(github, pull));
    return pulls.find(({ state }) => state === "open") ?? pulls[0];
}
async function openPull(github, wanted) {
    const find = async () => {
        const pull = await pullOfBranch(github, wanted.head);
        return pull?.state === "open" ? pull : undefined;
    };
    try {
        return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW, find);
    }
    catch (error) {
        // Another job may have opened it meanwhile.
        const opened = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 422) && (await find());
        if (opened)
            return opened;
        throw error;
    }
}
function setPullBody(github, { number }, body) {
    const route = "PATCH ~/pulls/{pull_number}";
    return github.send({ route, params: { pull_number: number, body }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
}
/** The REST API cannot do this. It also takes `contents: write`, which the push before it has shown. */
async function setDraft(github, pull, draft) {
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    await github.graphql(query, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
    return { ...pull, draft };
}


/***/ }),

/***/ 12143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WJ: () => (/* binding */ branchPath),
  XH: () => (/* binding */ compareUrl),
  $U: () => (/* binding */ isSameRepo),
  f5: () => (/* binding */ repoIdOf),
  br: () => (/* binding */ requireRepoId),
  Qm: () => (/* binding */ runUrlOf)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(87848);
;// CONCATENATED MODULE: ./src/git/remote/ssh.ts



const PATIENCE_MS = 10_000;
/** The host that git's ssh would connect to for this name. With -G, ssh only prints its settings. */
async function sshHostName({ host: { env }, config, path }, alias) {
    if (alias.startsWith("-"))
        return alias;
    const ssh = env.GIT_SSH_COMMAND || config.get("core.sshcommand") || (0,wording/* shellWord */.r7)(env.GIT_SSH || "ssh");
    const launch = (0,process/* launchOnHost */.fH)(path, { ...(0,host/* omitEnv */.HO)(env, host/* OWN_CREDENTIALS */.MQ), PATH: (0,host/* safePath */.nG)(env) });
    const running = await launch({ file: "/bin/sh", args: ["-c", `${ssh} -G "$0"`, alias] });
    const { stdout } = await (0,process/* capture */.Fg)(running, { limitMs: PATIENCE_MS });
    return /^hostname (.+)/m.exec(stdout.toString())?.[1] ?? alias;
}

;// CONCATENATED MODULE: ./src/github/repo-id.ts



function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,remote/* githubServer */.Dl)(env));
    return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
/** The host and path of a remote's address, which for SSH need not be a URL. */
function partsOf(address) {
    const [, host = "", slug = ""] = /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]\/?(.+?)(?:\.git)?\/?$/.exec(address) ?? [];
    return { host: host.toLowerCase(), slug };
}
/** The remote's path on the server, if it is there: as it is written, after `insteadOf`, or behind an alias of ssh's. */
async function slugOn(server, repo) {
    if (!repo.remote)
        return null;
    const isServer = (host) => [server, `ssh.${server}`].includes(host);
    const written = partsOf(repo.config.get(`remote.${repo.remote}.url`) ?? "");
    if (isServer(written.host))
        return written.slug;
    const address = await repo.git.run(["ls-remote", "--get-url", repo.remote]);
    const { host, slug } = partsOf(address);
    const isSsh = /^(git\+)?ssh:\/\/|^[^/]+:(?!\/\/)/.test(address);
    return isServer(host) || (isSsh && isServer(await sshHostName(repo, host))) ? slug : null;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
async function repoIdOf(repo) {
    const { env } = repo.host;
    const server = (0,remote/* githubServer */.Dl)(env);
    const slug = (await slugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
async function requireRepoId(repo, forWhat) {
    const repoId = await repoIdOf(repo);
    if (repoId)
        return repoId;
    throw new errors/* UsageError */.eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,remote/* githubServer */.Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isSameRepo({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,remote/* githubServer */.Dl)(env)}/${slug}/actions/runs/${id}` : null;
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

/***/ 22115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ reviewCommentSchema),
/* harmony export */   X3: () => (/* binding */ commentSchema),
/* harmony export */   Yg: () => (/* binding */ reviewSchema),
/* harmony export */   j8: () => (/* binding */ issueSchema),
/* harmony export */   lW: () => (/* binding */ pullSchema),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

// The parts of GitHub's objects that Offshoot reads, the same in API replies and in webhook payloads.
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .nullish()
    .transform((value) => value ?? "");
/** A deleted account is null. */
const userSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })
    .nullable()
    .transform((user) => user ?? { login: "ghost" });
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: text,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    repository_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: text }).transform(({ name }) => name)])).default([]),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    // Older servers have neither.
    issue_dependencies_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total_blocked_by: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
    sub_issues_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
});
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: text,
    user: userSchema,
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const reviewCommentSchema = commentSchema.extend({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    original_line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    diff_hunk: text,
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    pull_request_review_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
});
const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: text,
    user: userSchema,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().toLowerCase(),
    /** Missing while the review is a draft. */
    submitted_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
});
/** `repo` is null for a fork that was deleted. */
const side = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/) });
const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullable();
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    node_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: text,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    merged_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merge_commit_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    head: side.extend({ repo: repository }),
    base: side.extend({ repo: repository }),
});


/***/ })

};
