export const id = 1639;
export const ids = [1639];
export const modules = {

/***/ 80474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ findLatestRunFolder),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   pL: () => (/* binding */ findRunFolder),
/* harmony export */   ut: () => (/* binding */ createRun),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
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
    /** Identifies the run's process, so that another process can check whether it is still alive. */
    process: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The exit code is null while the run is going on, and stays null if the run is killed. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
function readRunRecord(folder) {
    return (0,_system_stored_js__WEBPACK_IMPORTED_MODULE_7__/* .readStored */ .C)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RUN_FILE), runSchema);
}
/**
 * A run whose process is on another machine cannot be checked, so it counts as running until it records its exit code.
 */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** Finds the folder of the run with this id, searching every project. */
async function findRunFolder(projectsDir, id) {
    const isValidId = /^[\w-]+$/.test(id);
    if (isValidId) {
        for (const project of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(projectsDir)) {
            const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectsDir, project, "runs", id);
            if (await readRunRecord(folder))
                return folder;
        }
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(projectsDir)}. Check the run's id and \`state-dir\`. For a ticket, use \`offshoot logs --ticket ID\` or \`offshoot list\`.`);
}
/** Finds the folder of the newest run. A run's id starts with its start time, so the ids sort by age. */
async function findLatestRunFolder(runsDir) {
    const ids = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(runsDir);
    for (const id of ids.sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("This repository has had no run yet. Start one with `offshoot run --background`.");
}
/** Gives a new run its id, and creates its record and its report folder. */
async function createRun(options, repo) {
    const startedAt = new Date().toISOString();
    const runId = newRunId(startedAt);
    const runsDir = (0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDirOf */ .Pu)(options, repo);
    const reportDir = options.reportDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repo.host.cwd, options.reportDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, runId);
    const record = { version: 1, runId, reportDir, startedAt, process: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .ownIdentity */ .hY)(), exitCode: null };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(reportDir, { recursive: true });
        // `report-dir` may still hold an earlier run's result, which must not be mistaken for the result of this run.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX), { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .EVENTS_FILE */ .Pc), "");
        await writeRunRecord(runsDir, record);
    }
    catch (cause) {
        const message = `The report folder cannot be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(message, { cause });
    }
    // A failure to record the exit code, as on a full disk, is ignored. Other commands then take the run to have been
    // killed.
    const recordEnding = (exitCode) => writeRunRecord(runsDir, { ...record, exitCode }).catch(() => { });
    return { identity: { id: runId, reportDir }, recordEnding };
}
/** Makes an id such as 20260131-142233507-9f3a, from the date, the time to the millisecond, and a random suffix. */
function newRunId(startedAt) {
    const digits = startedAt.replace(/\D/g, "");
    const date = digits.slice(0, 8);
    const time = digits.slice(8);
    return `${date}-${time}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString("hex")}`;
}


/***/ }),

/***/ 44669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ MAX_LISTED_PATHS),
/* harmony export */   G4: () => (/* binding */ isFixable),
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   yJ: () => (/* binding */ HASH_LENGTH)
/* harmony export */ });
async function runChecks(checks, subject) {
    const failures = await Promise.all(checks.map((check) => check.run(subject)));
    const outcomes = [];
    for (const [index, { name, isQuiet }] of checks.entries()) {
        const failure = failures[index] ?? null;
        if (failure || !isQuiet)
            outcomes.push({ name, failure });
    }
    return outcomes;
}
function failuresOf(outcomes) {
    return outcomes.flatMap(({ failure }) => failure ?? []);
}
const FIXABLE = ["verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];
/**
 * Whether the agent can fix a failure with this reason code by adding a commit. A secret in an earlier commit, for
 * example, cannot be fixed that way.
 */
function isFixable(code) {
    return FIXABLE.includes(code);
}
/** How many paths a failure's message names before it only counts the rest. */
const MAX_LISTED_PATHS = 30;
/** The length, in hexadecimal digits, of the hashes in commit trailers that record which work has passed a check. */
const HASH_LENGTH = 16;


/***/ }),

/***/ 2960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runVerify),
/* harmony export */   l: () => (/* binding */ verifyIn)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36217);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24721);
/* harmony import */ var _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44845);
/* harmony import */ var _workspace_set_up_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93672);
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





const MAX_PATCH_LENGTH = 8000;
/**
 * Runs `verify` in a clean checkout of the commit, which no agent has written to. The checkout starts with what `setup`
 * installed, or with the build cache.
 */
async function runVerify(candidate, cache) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const clean = __addDisposableResource(env_1, await _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .CleanCheckout */ .w.open(candidate.runtime, candidate.settings, candidate.commit.id), true);
        return await verifyIn(clean, candidate, cache);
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
async function verifyIn(clean, candidate, cache) {
    const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
    clean.shownBase = fork;
    const setup = await (0,_workspace_set_up_js__WEBPACK_IMPORTED_MODULE_4__/* .setUp */ .s)(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
    const { commands } = setup;
    if (setup.failure)
        return { failure: setup.failure, commands };
    // If `setup` has changed tracked files, `verify` is not blamed for those changes.
    let treeBefore = commit.tree;
    if (setup.ranInPlace)
        treeBefore = await clean.currentTree();
    for (const command of candidate.commands) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_2, new _system_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .Deadline */ .B2(candidate.commandLimitMs ?? 0, null), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const result = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .runShell */ .E5)(clean.launch(runtime.options.allowHosts), command, runtime.secrets, stop);
            commands.push(settings.reporter.recordCommand("verify", command, result, label));
            if (result.code !== 0 || stop.aborted) {
                const message = (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCommandFailure */ .Pb)("verify", command, result) + overlayHint(clean, result);
                return { failure: { code: "verify-failed", message }, commands, hasTimedOut: limit.signal.aborted };
            }
            const treeAfter = await clean.currentTree();
            if (treeAfter !== treeBefore && treeAfter !== commit.tree) {
                return { failure: await trackedFilesChanged(runtime, treeBefore, treeAfter), commands };
            }
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    return { failure: null, commands };
}
async function trackedFilesChanged({ repo, secrets }, from, to) {
    const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", from, to]);
    const shown = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(secrets.maskValues(patch), MAX_PATCH_LENGTH));
    return {
        code: "verify-failed",
        message: `\`verify\` changed tracked files, as a formatter or a code generator does. Make these changes part of the work:\n${shown}`,
    };
}
/** Explains a "resource busy" error, which a command gets when it deletes a folder that is a mount point. */
function overlayHint({ setupOverlays }, { output }) {
    const paths = setupOverlays.flatMap(({ path }) => path ?? []);
    if (paths.length === 0 || !/resource busy|EBUSY/i.test(output))
        return "";
    return `\nA large folder from \`setup\` or \`cache\` is mounted as an overlay, so a command can empty the folder but not remove it: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(paths)}.`;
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
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23110);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44669);
/* harmony import */ var _run_verify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2960);





/** Hashes `verify` commands together with a commit's files and message. */
function verifyHash(commands, { tree, message }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha256 */ .Y6)(JSON.stringify([commands, tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBookkeepingLines */ .iY)(message)]), _check_js__WEBPACK_IMPORTED_MODULE_4__/* .HASH_LENGTH */ .yJ);
}
/** Hashes `verify` commands together with a commit's files, whatever its message is. */
function treeHash(commands, tree) {
    return verifyHash(commands, { tree, message: "" });
}
/** Runs `verify` for all the tickets of one run, and remembers the results so that no work is verified twice. */
class Verifier {
    caches;
    results = new Map();
    failedHashes = new Set();
    /**
     * A hash of each command that has passed, together with the files that it passed on. Once that work has landed and is
     * the base, the command need not be run on the base again.
     */
    passedHashes = new Set();
    /** The runs of `verify` on the base, by `treeHash`. A run ends with null if it was stopped. */
    runsOnBase = new Map();
    constructor(caches = null) {
        this.caches = caches;
    }
    async run(candidate) {
        const { commands, commit, retriesFailure, signal } = candidate;
        const hash = verifyHash(commands, commit);
        const earlier = this.results.get(hash);
        const isRetry = earlier?.failure && retriesFailure;
        if (earlier && !isRetry)
            return earlier;
        const cache = await this.cacheFor(candidate);
        const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, cache);
        if (signal.aborted)
            return result;
        this.results.set(hash, result);
        if (result.failure) {
            this.failedHashes.add(hash);
            this.failedHashes.add(treeHash(commands, commit.tree));
        }
        else {
            for (const command of commands)
                this.passedHashes.add(treeHash([command], commit.tree));
        }
        return result;
    }
    /** Whether `verify` has failed in this run on the work with this `verifyHash` or `treeHash`. */
    hasFailed(hash) {
        return this.failedHashes.has(hash);
    }
    /**
     * Runs the commands on the base, and returns the last command's failure. Returns null if the last command passes, or
     * is never reached because an earlier one fails.
     */
    async failureOnBase(base, candidate) {
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(candidate.runtime.repo.git, base);
        const result = await this.runOnBase({ ...candidate, commit });
        if (!result)
            return null;
        const hasReachedLastCommand = result.commands.at(-1)?.command === candidate.commands.at(-1);
        return hasReachedLastCommand ? result.failure : null;
    }
    /**
     * Runs `verify` on the base, only once for all tickets that need the same result. Returns null if the base is already
     * known to pass, or if this ticket was stopped.
     */
    async runOnBase(candidate) {
        const { commands, commit, signal } = candidate;
        if (commands.every((command) => this.passedHashes.has(treeHash([command], commit.tree))))
            return null;
        const cache = await this.cacheFor(candidate);
        const fromCacheBuild = this.caches?.resultOn(commit.id, commands);
        if (fromCacheBuild)
            return fromCacheBuild;
        const hash = treeHash(commands, commit.tree);
        const running = this.runsOnBase.get(hash) ?? verifyUnlessStopped({ ...candidate, label: "base" }, cache);
        this.runsOnBase.set(hash, running);
        const result = await running;
        if (result || signal.aborted)
            return result;
        // The ticket that started the shared run of `verify` ran out of time.
        // This ticket has time left, so it starts again.
        if (this.runsOnBase.get(hash) === running)
            this.runsOnBase.delete(hash);
        return this.runOnBase(candidate);
    }
    async cacheFor(candidate) {
        if (!this.caches)
            return null;
        const { runtime, commit, fork, baseAtStart, settings, signal } = candidate;
        const { reporter } = settings;
        return this.caches.findOrBuild({ runtime, commit: commit.id, fork, baseAtStart, reporter, signal });
    }
}
async function verifyUnlessStopped(candidate, cache) {
    const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, cache);
    return candidate.signal.aborted ? null : result;
}


/***/ }),

/***/ 14869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ checkBranchRules),
  F: () => (/* binding */ evaluateRules)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/rules/rules.ts
var rules_rules = __webpack_require__(91080);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var signing = __webpack_require__(45429);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/github/rules/rule-pattern.ts
// A GitHub ruleset can require that a branch's name, an email address or a commit message fits a pattern.
// GitHub's regular expressions use RE2's syntax, so they are translated to JavaScript's here.

const VERBS_BY_OPERATOR = {
    starts_with: "start with",
    ends_with: "end with",
    contains: "contain",
    regex: "match",
};
const TEXT_START = "(?<![^])";
const TEXT_END = "(?![^])";
const LEADING_FLAGS = /^(?:\(\?([ims]+)\))?(.*)$/s;
/**
 * Matches one token of a regular expression: an escape, a character class, a group's opening, a count or a character.
 */
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const GROUP_OR_QUANTIFIER = /^([()|*+?]|\{\d)/;
/** Matches RE2 syntax that JavaScript also accepts, but with a different meaning. Such a pattern is not translated. */
const INCOMPATIBLE_SYNTAX = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// JavaScript backtracks and RE2 does not. So a pattern that is fast on GitHub could hang here, on a title from an
// outsider.
const MATCH_TIMEOUT_MS = 500;
/**
 * To decide whether a forbidden pattern matches every text that starts with some prefix, the prefix is tried with each
 * of these endings. For example, `wip$` and `wip\b` match "wip" but not "wipx", so they do not forbid that prefix.
 */
const SAMPLE_ENDINGS = ["", "x", "\n."];
function compileRulePattern({ operator = "", pattern = "", negate = false }) {
    const verb = VERBS_BY_OPERATOR[operator];
    const expressions = verb ? translateRe2(toRe2(operator, pattern)) : null;
    const matches = timeLimitedMatcher(expressions);
    const allows = (text) => {
        const isMatch = matches("whole", text);
        if (isMatch === null)
            return null;
        return isMatch !== negate;
    };
    const refusesPrefix = (prefix) => {
        if (negate) {
            const results = SAMPLE_ENDINGS.map((ending) => matches("whole", prefix + ending));
            if (results.includes(null))
                return null;
            return results.every(Boolean);
        }
        const couldMatch = matches("partial", prefix);
        if (couldMatch === null)
            return null;
        return !couldMatch;
    };
    const must = negate ? "must not" : "must";
    return { requirement: `${must} ${verb ?? operator} \`${pattern}\``, allows, refusesPrefix };
}
/**
 * Returns a function that tests a text. Once a match has timed out, the function returns null for every later text too.
 */
function timeLimitedMatcher(expressions) {
    const script = new external_node_vm_.Script("expression.test(text)");
    const context = (0,external_node_vm_.createContext)();
    let hasTimedOut = false;
    return (which, text) => {
        if (!expressions || hasTimedOut)
            return null;
        try {
            Object.assign(context, { expression: expressions[which], text });
            return script.runInContext(context, { timeout: MATCH_TIMEOUT_MS }) === true;
        }
        catch {
            hasTimedOut = true;
            return null;
        }
    };
}
function toRe2(operator, pattern) {
    if (operator === "regex")
        return pattern;
    const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (operator === "starts_with")
        return `^${literal}`;
    if (operator === "ends_with")
        return `${literal}$`;
    return literal;
}
function translateRe2(expression) {
    const [, flags = "", source = ""] = LEADING_FLAGS.exec(expression) ?? [];
    if (INCOMPATIBLE_SYNTAX.test(source))
        return null;
    const tokens = (source.match(TOKEN) ?? []).map(translateToken);
    const partialTokens = tokens.map((token) => allowEarlyEnd(token, flags));
    try {
        return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partialTokens.join(""), flags) };
    }
    catch {
        return null;
    }
}
function translateToken(token) {
    if (token === "\\A")
        return TEXT_START;
    if (token === "\\z")
        return TEXT_END;
    return token.replace(/^\(\?P/, "(?");
}
/**
 * Rewrites one token of a regular expression, such as `a` or `[0-9]`, so that it also matches the end of the text. A
 * pattern of such tokens matches any text that could be the beginning of a full match.
 */
function allowEarlyEnd(token, flags) {
    // An anchor for the start of the text stays as it is: if it has failed, adding characters cannot make it match. With
    // the `m` flag, `^` is the start of a line, which added characters can supply.
    const isTextStart = token === TEXT_START || (token === "^" && !flags.includes("m"));
    if (isTextStart || GROUP_OR_QUANTIFIER.test(token))
        return token;
    return `(?:${token}|${TEXT_END})`;
}

// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var store_message = __webpack_require__(23110);
;// CONCATENATED MODULE: ./src/commands/rules/violations.ts
// Decides whether what a run would push breaks one rule of a ruleset. The caller decides who may bypass the rule.





const ADD_BYPASS = "put whoever pushes on the ruleset's bypass list";
const CHOOSE_OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset does not cover, or ${ADD_BYPASS}.`;
const MAX_LISTED_BRANCHES = 3;
const MAX_SHOWN_SUBJECT_LENGTH = 100;
/** These types of GitHub rule refuse any direct push of a new commit. Each text completes "A ruleset of main …". */
const RULES_AGAINST_PUSHES = {
    update: "restricts updates",
    pull_request: "requires a pull request",
    merge_queue: "requires GitHub's merge queue",
    required_status_checks: "requires status checks",
    required_deployments: "requires deployments",
    workflows: "requires workflows",
    code_scanning: "requires code scanning",
};
/** Of the rules that refuse pushes, GitHub documents only these two as also refusing the creation of a branch. */
const RULES_AGAINST_NEW_BRANCHES = ["required_status_checks", "workflows"];
function findRuleViolation(rule, push) {
    switch (rule.type) {
        case "creation":
            if (push.to !== "ticket" || !createsBranch(push.work))
                return null;
            return { problem: "restricts the creation of branches.", advice: CHOOSE_OTHER_PREFIX, isCertain: true };
        case "required_signatures":
            if (push.options.sign !== false)
                return null;
            return { problem: "requires signed commits, and `sign` is off.", advice: "Turn `sign` on.", isCertain: true };
        case "branch_name_pattern":
            return findBranchNameViolation(compileRulePattern(rule.parameters), push);
        case "commit_message_pattern":
            return findWorstMessageViolation(compileRulePattern(rule.parameters), push);
        case "commit_author_email_pattern":
            return findEmailViolation(compileRulePattern(rule.parameters), "author", push);
        case "committer_email_pattern":
            return findEmailViolation(compileRulePattern(rule.parameters), "committer", push);
        default:
            return findUpdateViolation(rule, push);
    }
}
function createsBranch(work) {
    return work.some(({ isOnRemote }) => !isOnRemote);
}
function findUpdateViolation({ type, parameters }, { to, work }) {
    const description = RULES_AGAINST_PUSHES[type];
    if (!description || to === "pull-base")
        return null;
    const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
    const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
    if (required?.length === 0)
        return null;
    if (to !== "ticket") {
        const otherDelivery = to === "base" ? "pr" : "report";
        const advice = `Use \`deliver: ${otherDelivery}\`, or ${ADD_BYPASS}.`;
        return { problem: `${description}, so Offshoot cannot push new commits to that branch.`, advice, isCertain: true };
    }
    const advice = CHOOSE_OTHER_PREFIX;
    const refusesNewBranch = RULES_AGAINST_NEW_BRANCHES.includes(type) && !parameters.do_not_enforce_on_create;
    if (refusesNewBranch && createsBranch(work)) {
        return { problem: `${description}, so the branch cannot be created.`, advice, isCertain: true };
    }
    // A refusal is not certain here, because the run may not need to push again once the branch exists.
    return { problem: `${description}, so a push to the branch is refused once it exists.`, advice, isCertain: false };
}
/** Reports a pattern that Offshoot cannot evaluate. `what` names the text that the pattern applies to. */
function untestablePattern(what, { requirement }) {
    return {
        problem: `says that ${what} ${requirement}, which Offshoot cannot test.`,
        advice: "GitHub will check the rule when the work is pushed.",
        isCertain: false,
    };
}
function findBranchNameViolation(pattern, { to, work, options, isSample }) {
    if (to !== "ticket")
        return null;
    const verdicts = work.map(({ branch }) => pattern.allows(branch));
    if (verdicts.includes(null))
        return untestablePattern("a branch's name", pattern);
    const refused = work.filter((_, index) => !verdicts[index]);
    if (refused.length === 0)
        return null;
    const names = refused.map(({ branch }) => branch);
    // The ticket that `offshoot doctor` tests with has a made-up id. So real branches are certain to be refused only if
    // the rule rejects the `branch-prefix` that they all start with.
    const isCertain = isSample ? pattern.refusesPrefix(options.branchPrefix) === true : createsBranch(refused);
    return {
        problem: `says that a branch's name ${pattern.requirement}, which refuses ${(0,wording/* formatList */.ki)(names, MAX_LISTED_BRANCHES)}.`,
        advice: "Set a `branch-prefix` that fits the rule. The rest of the name is the ticket's id.",
        isCertain,
    };
}
function findEmailViolation(pattern, role, { identities, work }) {
    if (!identities)
        return null;
    const { email } = identities[role];
    const isAllowed = pattern.allows(email);
    if (isAllowed === null)
        return untestablePattern(`the ${role}'s address`, pattern);
    if (isAllowed)
        return null;
    return {
        problem: `says that the ${role}'s address ${pattern.requirement}, which refuses ${email}.`,
        advice: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to an address that fits the rule.`,
        isCertain: work.some(({ hasCommits, needsNewCommit }) => !hasCommits || needsNewCommit),
    };
}
/** Checks each ticket's commit message against a rule. It reports the most certain violation, and counts the others. */
function findWorstMessageViolation(pattern, push) {
    const violations = push.work.flatMap((work) => findMessageViolation(work, pattern, push) ?? []);
    const worst = violations.find(({ isCertain }) => isCertain) ?? violations[0];
    if (!worst)
        return null;
    const others = violations.filter(({ problem }) => problem !== worst.problem);
    if (others.length === 0)
        return worst;
    return {
        ...worst,
        problem: `${worst.problem} The commit messages of ${others.length} more of the tickets may be refused too.`,
    };
}
/**
 * Predicts whether a rule will accept a ticket's commit message. The agent has not written the body yet, so the real
 * subject and trailers are tested around a dummy body.
 */
function findMessageViolation(work, pattern, push) {
    const { ticket, hasCommits } = work;
    const { subject: template, signOff } = push.options;
    const isAllowed = pattern.allows(sampleMessage(ticket, push, signOff));
    if (isAllowed === null)
        return untestablePattern("a commit's message", pattern);
    if (isAllowed)
        return null;
    const rule = `says that a commit's message ${pattern.requirement}`;
    if (/signed-off-by/i.test(pattern.requirement) && pattern.allows(sampleMessage(ticket, push, !signOff))) {
        const advice = signOff ? "Turn `sign-off` off." : "Turn `sign-off` on.";
        return { problem: `${rule}.`, advice, isCertain: !hasCommits };
    }
    const subject = sampleSubject(ticket, template);
    const isWrittenByAgent = (0,contract_subject/* usesProposedSubject */.NA)(template);
    let knownStart = `${subject}\n\n`;
    let shownSubject = subject;
    if (isWrittenByAgent) {
        knownStart = sampleSubject(ticket, template, template.indexOf("{proposed}"));
        shownSubject = `${knownStart}…`;
    }
    // The subject is also tested alone, because GitHub does not document whether `$` matches at the end of the first
    // line.
    const isRefused = pattern.refusesPrefix(knownStart) === true && pattern.allows(subject) === false;
    if (isWrittenByAgent && !isRefused)
        return null;
    const quoted = JSON.stringify((0,wording/* truncateText */.EJ)(shownSubject, MAX_SHOWN_SUBJECT_LENGTH));
    const example = push.isSample ? `a subject such as ${quoted}` : `${ticket.id}, with the subject ${quoted}`;
    return {
        problem: `${rule}, which ${isRefused ? "refuses" : "may refuse"} ${example}.`,
        advice: "Set `subject` to a template that fits the rule, or to `{proposed}` for the agent to write one.",
        isCertain: isRefused && !hasCommits && !push.isSample,
    };
}
function sampleMessage(ticket, { options, identities }, isSignedOff) {
    const message = `${sampleSubject(ticket, options.subject)}\n\nA summary.\n\n${(0,store_message/* sampleTrailers */.Dq)(ticket.id)}`;
    if (!isSignedOff)
        return message;
    const { name, email } = identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
    return `${message}\nSigned-off-by: ${name} <${email}>`;
}
/** Fills in the `subject` template for a ticket, or only the part of the template before the index `end`. */
function sampleSubject(ticket, template, end = template.length) {
    let { title } = ticket;
    if (ticket.github?.pull && template === contract_subject/* DEFAULT_SUBJECT */.VM)
        title = store_message/* FOLLOW_UP */.CA + title;
    const subject = (0,contract_subject/* fillSubject */.OK)(template.slice(0, end), { title, id: ticket.id, proposed: "fix: correct a mistake" });
    return (0,foreign_text/* sanitizeCommitText */.WC)((0,wording/* oneLine */.TN)(subject));
}

;// CONCATENATED MODULE: ./src/commands/rules/branch-rules.ts
// Predicts whether GitHub's rulesets will accept the work of a run, before that work is paid for.












/** Throws a `UsageError` if a ruleset is certain to refuse the run's work. Less certain problems become warnings. */
async function checkBranchRules(options, repo, { plan, base, catalog }, github, signal) {
    const runsDependents = (0,target/* deliveryRules */.SU)(options).movesBase || options.stack;
    const tickets = [];
    for (const { ticket, request, reason, waitsFor } of plan) {
        if (!ticket || reason)
            continue;
        if (waitsFor.length > 0 && !runsDependents)
            continue;
        const { branch, target } = (0,destination/* destinationOf */.M)(ticket, options, catalog);
        if (target.commits)
            tickets.push({ ticket, request, branch });
    }
    if (!github || !options.push || tickets.length === 0)
        return { warnings: [], signatures: null };
    const query = { options, repo, github, base, tickets, isSample: false, signal };
    const { refusals, warnings, signatures } = await evaluateRules(query);
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
    return { warnings, signatures };
}
/** Compares the tickets with the rules of the branches that they go to. Rules that cannot be read give a warning. */
async function evaluateRules(query) {
    try {
        const rules = await readRules(query);
        if (rules.length === 0)
            return { refusals: [], warnings: [], signatures: null };
        const signatures = await findSignatureRule(query.github, rules);
        const { refusals, warnings } = await describeViolations(query, rules, signatures);
        return { refusals, warnings, signatures };
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_ || error instanceof git/* GitError */.XS))
            throw error;
        if (query.signal.aborted)
            return { refusals: [], warnings: [], signatures: null };
        const warning = `GitHub's branch rules could not be read in advance, so GitHub may refuse the work when it is pushed. ${error.message}`;
        return { refusals: [], warnings: [warning], signatures: null };
    }
}
async function readRules(query) {
    const targets = [...targetsOfOwnBranches(query), ...query.tickets.flatMap(targetsOfPullRequest)];
    const rules = [];
    for (const target of targets) {
        for (const rule of await (0,rules_rules/* listBranchRules */.GI)(query.github, target.branch))
            rules.push({ target, rule });
    }
    return rules;
}
/**
 * Lists the branches whose GitHub rules could refuse the work of tickets that get a new branch: that branch and its
 * base.
 */
function targetsOfOwnBranches({ options, repo, base, tickets: allTickets }) {
    const tickets = allTickets.filter(({ ticket }) => !ticket.github?.pull);
    const [first] = tickets;
    if (!first)
        return [];
    const baseBranch = (0,remote/* branchOfRef */.V4)(repo, base.ref);
    const { movesBase, opensPull } = (0,target/* deliveryRules */.SU)(options);
    const targets = [];
    if (baseBranch && movesBase)
        targets.push({ branch: baseBranch, to: "base", tickets });
    // Only the first ticket's branch is looked up, because all of them share a prefix and a backlog may have hundreds.
    const neededOnlyFor = movesBase ? "unfinished work" : undefined;
    targets.push({ branch: first.branch, to: "ticket", tickets, neededOnlyFor });
    if (baseBranch && opensPull)
        targets.push(pullBaseTarget(baseBranch, tickets));
    return targets;
}
/** Lists the branches whose GitHub rules could refuse work on an existing pull request: its head and its base. */
function targetsOfPullRequest(outgoing) {
    const pull = outgoing.ticket.github?.pull;
    if (!pull)
        return [];
    return [{ branch: pull.headBranch, to: "head", tickets: [outgoing] }, pullBaseTarget(pull.baseBranch, [outgoing])];
}
function pullBaseTarget(branch, tickets) {
    return { branch, to: "pull-base", tickets, neededOnlyFor: "merging the pull request" };
}
/** Says whether the run's token may bypass a rule. */
async function bypassOf(github, { target, rule }) {
    // A person merges the pull request, not Offshoot. So it does not help that Offshoot's token may bypass the rules of
    // the base branch.
    if (target.to === "pull-base")
        return "denied";
    const isAllowed = await (0,rules_rules/* mayBypass */.mN)(github, rule);
    if (isAllowed === null)
        return "unknown";
    return isAllowed ? "allowed" : "denied";
}
async function findSignatureRule(github, rules) {
    let signatures = null;
    for (const branchRule of rules) {
        if (branchRule.rule.type !== "required_signatures")
            continue;
        if ((await bypassOf(github, branchRule)) === "allowed")
            continue;
        if (branchRule.target.neededOnlyFor)
            signatures ??= "later";
        else
            signatures = "on-push";
    }
    return signatures;
}
async function describeViolations(query, rules, signatures) {
    const { options, repo, github, isSample } = query;
    const identities = commitIdentitiesOf(query, signatures);
    const workOf = await readExistingWork(query);
    const usesSshKey = await workflowPushesOverSsh(repo);
    const refusals = new Set();
    const warnings = new Set();
    for (const { target, rule } of rules) {
        const push = { to: target.to, work: target.tickets.map(workOf), options, identities, isSample };
        const violation = findRuleViolation(rule, push);
        if (!violation)
            continue;
        const bypass = await bypassOf(github, { target, rule });
        if (bypass === "allowed")
            continue;
        const mayHaveBypass = bypass === "unknown" || usesSshKey;
        const message = violationMessage(target, violation, mayHaveBypass);
        if (violation.isCertain && !mayHaveBypass && !target.neededOnlyFor)
            refusals.add(message);
        else
            warnings.add(message);
    }
    return { refusals: [...refusals], warnings: [...warnings] };
}
function violationMessage(target, { problem, advice }, mayHaveBypass) {
    const sentences = [`A ruleset of ${target.branch} ${problem}`];
    if (target.neededOnlyFor) {
        sentences.push(`This rule does not stop the run from delivering, and matters only for ${target.neededOnlyFor}.`);
    }
    else if (mayHaveBypass) {
        sentences.push("The push may still succeed, if the account that pushes is on the ruleset's bypass list.");
    }
    return [...sentences, advice].join(" ");
}
/**
 * Returns the author and committer of the run's commits. Returns null if GitHub signs them, since it then sets both.
 */
function commitIdentitiesOf({ options, repo, github }, signatures) {
    const signs = options.sign ?? signatures !== null;
    if (signs && (0,signing/* signerOf */.K)(options, repo, github) === "github")
        return null;
    return { author: (0,commit/* identityOf */.cu)(repo, "author"), committer: (0,commit/* identityOf */.cu)(repo, "committer") };
}
/** Whether a workflow pushes with an SSH key instead of its token. A ruleset may let such a key bypass its rules. */
async function workflowPushesOverSsh(repo) {
    if (!(0,commit/* isInWorkflow */.RZ)(repo))
        return false;
    return await (0,remote/* pushesOverSsh */.PG)(repo);
}
/** Reads the local and remote branches once, and returns a function that says what work a ticket already has. */
async function readExistingWork({ options, repo, signal }) {
    const [remoteBranches, localBranches] = await Promise.all([
        (0,remote/* remoteRefs */.dM)(repo, (0,refs/* headRef */.uO)(`${options.branchPrefix}*`), signal),
        (0,refs/* listRefs */.Dy)(repo.git, "refs/heads"),
    ]);
    return ({ ticket, branch, request }) => {
        const isOnRemote = remoteBranches.has((0,refs/* headRef */.uO)(branch));
        const hasCommits = isOnRemote || localBranches.has((0,refs/* headRef */.uO)(branch)) || Boolean(ticket.github?.pull);
        const needsNewCommit = request !== undefined && (0,contract_request/* isFeedbackOrRepair */.iN)(request);
        return { ticket, branch, isOnRemote, hasCommits, needsNewCommit };
    };
}


/***/ }),

/***/ 45429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ signerOf),
/* harmony export */   T: () => (/* binding */ chooseSigning)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42988);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83385);




const ADVICE_BY_SIGNER = {
    git: "Git could not sign with your key. Correct git's user.signingkey and gpg.format until `git commit -S` works.",
    github: "GitHub signs commits only for a workflow's or a GitHub App's token with contents: write. Set `github-token` to such a token, or give git its own key by setting user.signingkey in an earlier step of the workflow.",
};
/**
 * Says who would sign the run's commits. GitHub signs them only in a workflow that pushes and has no key of its own.
 */
function signerOf(options, repo, github) {
    if ((0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSigningKey */ .Hx)(repo))
        return "git";
    if ((0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .isInWorkflow */ .RZ)(repo) && options.push && github)
        return "github";
    return "git";
}
/**
 * Decides how the run signs its commits, and returns null if it does not sign them.
 * If signatures are needed, it signs a trial commit now, so that a problem shows before the agent has cost anything.
 */
async function chooseSigning(options, rule, { repo, github, signal, warn }) {
    if (options.sign === false)
        return null;
    const by = signerOf(options, repo, github);
    const isRequired = options.sign === true || rule === "on-push";
    if (!isRequired && !rule)
        return (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signsByDefault */ .Lz)(repo) ? { by, isRequired } : null;
    try {
        if (by === "github" && github)
            return { by, isRequired, author: await (0,_deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__/* .trySigningThroughGitHub */ .h)(github) };
        const emptyTree = await repo.git.run(["mktree"]);
        await (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, { tree: emptyTree, parents: [], message: "A trial of signing\n" }, signal);
        return { by, isRequired };
    }
    catch (cause) {
        const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
        const message = `${why}, but no commit can be signed: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}\n${ADVICE_BY_SIGNER[by]}`;
        if (isRequired)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(message, { cause });
        warn(`${message} Until signing works, the rule may block a merge or the push of a checkpoint.`);
        return null;
    }
}


/***/ }),

/***/ 15309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ pushToRef),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   Ty: () => (/* binding */ pushWip),
/* harmony export */   j_: () => (/* binding */ COMMIT_MISSING_AFTER_PUSH)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33621);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36159);







const COMMIT_MISSING_AFTER_PUSH = "the remote accepted the push, but does not have the commit";
/** Pushes a commit to its branch without overwriting anybody's work, and confirms that the remote has it. */
async function pushBranch(repo, branch, work, signal) {
    try {
        return await pushAndConfirm(repo, branch, work, signal);
    }
    catch (error) {
        if (signal.aborted)
            return { kind: "refused", cause: "the run had no time left for the push" };
        return { kind: "refused", cause: (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) };
    }
}
async function pushAndConfirm(repo, branch, work, signal) {
    const commit = work.id;
    const answer = await pushToRef(repo, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch), work, signal);
    const result = await confirmPush(repo, branch, commit, answer, signal);
    if (result.kind === "pushed")
        return result;
    const tip = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchBranch */ .D_)(repo, branch, signal).catch(() => null);
    if (!tip)
        return result;
    if (tip === commit)
        return { kind: "pushed" };
    if (answer.kind === "accepted") {
        // Somebody may have pushed another commit on top straight away.
        if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, commit, tip))
            return { kind: "pushed" };
    }
    const isFastForward = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, tip, commit);
    if (isFastForward)
        return result;
    const setAsideRef = await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__/* .setAsideRefOf */ .H8)(repo.git, branch, tip);
    if (!setAsideRef)
        return { kind: "behind", tip };
    // The remote's branch holds old work that was set aside, as by `fresh` or `discard`, so it may be overwritten. The
    // ref that saves the old work goes to the remote in the same push, since this clone may be deleted after the job.
    const updates = [
        { ref: setAsideRef, to: tip },
        { ref: (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch), to: commit, replacing: tip },
    ];
    const secondAnswer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, updates, signal);
    return confirmPush(repo, branch, commit, secondAnswer, signal);
}
/** Asks the remote whether a push that it accepted has really moved the branch to the commit. */
async function confirmPush(repo, branch, commit, answer, signal) {
    if (answer.kind === "refused")
        return answer;
    const ref = (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch);
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, ref, signal).catch(() => null);
    // If the remote cannot be asked again, Offshoot trusts its answer to the push.
    if (!refs || refs.get(ref) === commit)
        return { kind: "pushed" };
    return { kind: "refused", cause: COMMIT_MISSING_AFTER_PUSH };
}
/** Pushes a commit, with its Git LFS files, to any ref. */
async function pushToRef(repo, ref, { id }, signal) {
    const upload = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal);
    if (upload.kind === "refused")
        return upload;
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: id }], signal);
}
/**
 * Pushes a checkpoint while the agent is still working, to a ref under `refs/offshoot/wip/` so that no CI starts.
 * `remoteTip` is the commit that the ticket's branch has on the remote.
 */
async function pushWip(repo, { branch, remoteTip }, { id }, signal) {
    const upload = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal);
    if (upload.kind === "refused")
        return upload;
    return (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceWip */ .Xb)(repo, branch, id, { remoteTip, signal });
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ refusesCommits),
/* harmony export */   Q: () => (/* binding */ adviceForPush)
/* harmony export */ });
// Turns git's error for a refused push into advice for the user.
const RULESET = /\bGH013:|repository rule violations/i;
const UNSIGNED = /must have (verified|valid) signatures/i;
const SECRET = /\bGH009:|push cannot contain secrets|GITHUB PUSH PROTECTION/i;
const TOO_LARGE = /\bGH001:|exceeds GitHub's file size limit|file size (restriction|limit)/i;
const BYPASS = "Meet the rule that GitHub names, or have an admin of the repository change it or allow a bypass.";
/**
 * The first pattern that matches git's error gives the advice. So specific causes (unsigned commits) come before
 * general ones (any ruleset), and problems with the token come last.
 */
const ADVICE = [
    [
        SECRET,
        "GitHub's push protection found a secret in the commits. Run the ticket again with `fresh`. If it is not a real secret, allow it through the link above.",
    ],
    [
        TOO_LARGE,
        "A file is larger than the remote accepts. Leave it out, or track it with Git LFS, and run the ticket again with `fresh`.",
    ],
    [
        UNSIGNED,
        "A rule requires signed commits. Set `sign`, and use a signing key that GitHub knows. The Action can also sign without a key.",
    ],
    [
        /refusing to allow .* workflow/,
        "GitHub accepts a change to a workflow file only from a token with the workflows permission.",
    ],
    [
        /\bGH007:/,
        "The commit has an email address that its owner keeps private on GitHub. Set git's `user.email` to their noreply address.",
    ],
    [
        /commit message must/i,
        "A rule refused the commit's message. Set `subject` or `sign-off` so that the message meets the rule.",
    ],
    [
        /(author|committer) email( address)? must/i,
        "A rule refused the commit's email address. Set git's `user.email` to one that meets the rule.",
    ],
    [
        /branch name must|creations being restricted/i,
        "A rule refused the branch's name or its creation. Choose another `branch-prefix`.",
    ],
    [RULESET, `A ruleset refused the push. ${BYPASS}`],
    [/\bGH006:|protected branch/i, `The branch's protection refused the push. ${BYPASS}`],
    [/hook declined/, "A hook on the remote refused the push. Do what it says, or ask whoever runs the remote."],
    [/repository was archived/i, "The repository is archived. Unarchive it."],
    [
        /IP allow list/i,
        "The organisation accepts pushes only from the IP addresses on its allow list. Use a machine that is on it.",
    ],
    [/SAML SSO/, "The organisation requires single sign-on. Authorise the token or the SSH key for that organisation."],
    [
        /Permission denied \(publickey|denied to deploy key|marked as read only/,
        "Check that the SSH key may write to the repository.",
    ],
    [
        /Authentication failed|could not read (Username|Password)|returned error: 40[13]|Permission to \S+ denied|Write access to repository not granted|Repository not found/i,
        "Check that the token has not expired and may write (permissions: contents: write).",
    ],
];
function adviceForPush(cause) {
    for (const [pattern, advice] of ADVICE) {
        if (pattern.test(cause))
            return advice;
    }
    return "Run again once you have fixed what git reports.";
}
/** Whether a ruleset refused the commits themselves, so that a pull request with them could not be merged either. */
function refusesCommits(cause) {
    return RULESET.test(cause) && [UNSIGNED, SECRET, TOO_LARGE].some((pattern) => pattern.test(cause));
}


/***/ }),

/***/ 42988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ openGitHubSigner),
  h: () => (/* binding */ trySigningThroughGitHub)
});

// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/uploads.ts
var uploads = __webpack_require__(33409);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/commits.ts

const needs = "contents: write";
const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/),
    author: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP() }),
    verification: schemas/* object */.Ikc({ verified: schemas/* boolean */.zMY() }),
});
/** Has GitHub create and sign a commit, on no branch. GitHub signs only for a bot, and only if no author is given. */
async function createSignedCommit(github, { entries, parents, message }) {
    const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs };
    const { sha: tree } = await github.send(treeCall, schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }));
    const commitCall = { route: "POST ~/git/commits", params: { tree, parents, message }, needs };
    const commit = await github.send(commitCall, commitSchema);
    if (commit.verification.verified)
        return commit;
    throw new Error("GitHub did not sign the commit. It signs for GITHUB_TOKEN and for an App's token, but not for a personal access token.");
}

// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
;// CONCATENATED MODULE: ./src/deliver/signing/through-github.ts





/** A line of `git ls-tree`: the mode, type, id and path. */
const TREE_LINE = /^(\d+) (\w+) (\w+)\t(.*)$/s;
/** Uploads the work to a temporary ref, so that GitHub has the files from which to create signed commits. */
async function openGitHubSigner({ repo, github, signal, warn }, work) {
    const ref = (0,uploads/* uploadRef */.JG)(work.id);
    const upload = await (0,push/* pushToRef */.Lv)(repo, ref, work, signal);
    if (upload.kind === "refused")
        return upload;
    const signer = {
        sign: async ({ tree, parents, message }) => {
            const entries = await readTreeEntries(repo, tree);
            const { sha } = await createSignedCommit(github, { entries, parents, message });
            await (0,remote/* fetchCommit */.iH)(repo, sha, signal);
            await (0,pins/* pinCommit */.NQ)(repo, sha, parents);
            return sha;
        },
        [Symbol.asyncDispose]: async () => {
            const deletion = await (0,uploads/* deleteUpload */.Xc)(repo, ref).catch(remote/* refusalFrom */.NR);
            if (deletion.kind === "refused") {
                warn(`The temporary ref ${ref} stays on the remote until \`sweep\` removes it: ${deletion.cause}`);
            }
        },
    };
    return { kind: "opened", signer };
}
async function readTreeEntries({ git }, tree) {
    const lines = await git.fields(["ls-tree", "-z", tree]);
    return lines.map((line) => {
        const [, mode = "", type = "", sha = "", path = ""] = TREE_LINE.exec(line) ?? [];
        return { mode, type, sha, path };
    });
}
/** Has GitHub sign a trial commit that is on no branch, and returns the author that GitHub gives such commits. */
async function trySigningThroughGitHub(github) {
    const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
    const commit = await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" });
    return commit.author;
}


/***/ }),

/***/ 75926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ partialCloneWarnings),
/* harmony export */   _: () => (/* binding */ gitFilterWarnings)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48735);
/* harmony import */ var _remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);



/** Returns warnings about git commands that work in this clone but may fail in a sandbox. */
function partialCloneWarnings(repo) {
    if (!(0,_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .isPartialClone */ .th)(repo))
        return [];
    return [
        "This repository is a partial clone, and git in the sandbox cannot fetch the old file versions that the clone lacks. Commands such as `git log -p` and `git blame` may fail for the agent. Use a full clone if the agent needs them.",
    ];
}
/**
 * Returns a warning for `offshoot doctor` if the repository uses git filters such as git-crypt, which
 * Offshoot does not run.
 */
async function gitFilterWarnings(repo) {
    const names = [...new Set(await (0,_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .filtersInAttributes */ .Kr)(repo))];
    if (names.length === 0)
        return [];
    return [
        `Offshoot does not run the git filter ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(names)}. The agent sees the filtered files as git stores them, and work that writes to one of them is set aside instead of delivered.`,
    ];
}


/***/ }),

/***/ 33547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unpublishedCommits),
/* harmony export */   U: () => (/* binding */ storedCommits)
/* harmony export */ });
/* harmony import */ var _remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98120);


const HEADERS_AND_MESSAGE = /^(.*?)\n\n(.*)$/s;
const TREE_HEADER = /^tree (\w+)/;
const PARENT_HEADER = /^parent (\w+)$/gm;
const AUTHOR_HEADER = /^author (.*?) ?<(.*)> (.*)$/m;
const SIGNATURE_HEADER = /^gpgsig(-sha256)? /m;
/**
 * Reads commits by parsing their raw objects. `git log` is not used, because it can say that a commit is signed only by
 * verifying the signature, which needs a list of trusted signers.
 */
async function storedCommits(git, ids) {
    const objects = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b4)(git, ids);
    return [...objects].map(([id, content]) => parseCommit(id, content.toString()));
}
function parseCommit(id, text) {
    const [, headers = "", message = ""] = HEADERS_AND_MESSAGE.exec(text) ?? [];
    const [, name = "", email = "", date = ""] = AUTHOR_HEADER.exec(headers) ?? [];
    return {
        id,
        tree: TREE_HEADER.exec(headers)?.[1] ?? "",
        parents: [...headers.matchAll(PARENT_HEADER)].map(([, parent = ""]) => parent),
        author: { name, email, date },
        message,
        isSigned: SIGNATURE_HEADER.test(headers),
    };
}
/**
 * Returns the commits in the history of `tip` that have not been pushed, oldest first. The `known` commits and their
 * ancestors are left out too.
 */
async function unpublishedCommits(repo, tip, known) {
    const published = [...known, `--remotes=${(0,_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteName */ .iy)(repo)}`];
    const ids = await repo.git.lines(["rev-list", "--topo-order", "--reverse", tip, "--not", ...published, "--"]);
    return storedCommits(repo.git, ids);
}


/***/ }),

/***/ 86756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ deleteLease),
/* harmony export */   Mw: () => (/* binding */ readLeases),
/* harmony export */   Tj: () => (/* binding */ pushLease),
/* harmony export */   Wf: () => (/* binding */ LEASE_MS),
/* harmony export */   el: () => (/* binding */ newLeaseHolderId),
/* harmony export */   mf: () => (/* binding */ leaseRef),
/* harmony export */   sh: () => (/* binding */ deleteExpiredLeases)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
// Runs on different machines share a lock on the base, so that only one of them merges at a time. That lock is a lease:
// it expires unless its holder renews it. It is stored on the remote as a ref, whose commit names the holder.
// The ref is not a branch, so pushing it starts no CI.




const LEASE_PREFIX = "refs/offshoot/lease";
const FORMAT_VERSION = 1;
/** The lock that lets one run at a time merge into the base expires after this long, unless its holder renews it. */
const LEASE_MS = 60_000;
function leaseRef(branch) {
    return `${LEASE_PREFIX}/${branch}`;
}
/**
 * Creates the id under which this process holds the lock for merging into the base. The id starts with the process's
 * identity, so that others on this machine can tell if the holder has died.
 */
function newLeaseHolderId() {
    return `${(0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .ownIdentity */ .hY)()} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}
/**
 * Takes or renews the lock for merging into the base, by pushing a commit that names the holder and an expiry time. A
 * negative `lastsMs` makes the lock expire at once.
 */
async function pushLease(repo, { ref, holderId, replacing, lastsMs = LEASE_MS }, signal) {
    const commit = await createLeaseCommit(repo, holderId, lastsMs);
    const answer = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing }], signal);
    return { commit, answer };
}
/** Releases the lock for merging into the base, by deleting its ref on the remote if that still points to `commit`. */
function deleteLease(repo, ref, commit, signal) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: null, replacing: commit }], signal);
}
async function createLeaseCommit(repo, holderId, lastsMs) {
    const lines = [
        "Lease on the base",
        "",
        `Offshoot-Turn: ${holderId}`,
        `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
        `Offshoot-Format: ${FORMAT_VERSION}`,
    ];
    const emptyTree = await repo.git.run(["mktree"], { input: "" });
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, emptyTree, [], `${lines.join("\n")}\n`);
}
/**
 * Reads the remote's locks for merging into a base, of which each base branch has at most one. By default it reads them
 * all, and `pattern` can name one ref.
 */
async function readLeases(repo, signal, pattern = `${LEASE_PREFIX}/*`) {
    const leases = [];
    for (const [ref, commit] of await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, pattern, signal)) {
        // The fetch may fail if the lock was renewed or released since it was listed. The lock then counts as still held.
        const message = await fetchCommitMessage(repo, commit, signal).catch(() => "");
        const holderId = readTrailer(message, "Offshoot-Turn");
        const [holderProcess = ""] = holderId.split(" ");
        const isHolderDead = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .livenessOf */ .l8)(holderProcess) === "dead";
        const isOverdue = Date.parse(readTrailer(message, "Offshoot-Expires")) < Date.now();
        leases.push({ ref, commit, holderId, hasExpired: isHolderDead || isOverdue });
    }
    return leases;
}
async function fetchCommitMessage(repo, commit, signal) {
    await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(repo, commit, signal);
    return repo.git.run(["log", "-1", "--format=%B", commit, "--"]);
}
function readTrailer(message, name) {
    const trailer = new RegExp(`^${name}: (.+)$`, "m");
    return trailer.exec(message)?.[1] ?? "";
}
/**
 * Deletes the expired locks for merging into a base, which killed jobs left on the remote. Returns, for each ref,
 * whether the remote accepted the deletion.
 */
async function deleteExpiredLeases(repo, signal, dryRun = false) {
    const answers = new Map();
    for (const { ref, commit, hasExpired } of await readLeases(repo, signal)) {
        if (!hasExpired)
            continue;
        if (dryRun) {
            answers.set(ref, _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .ACCEPTED */ .wh);
        }
        else {
            answers.set(ref, await deleteLease(repo, ref, commit, signal));
        }
    }
    return answers;
}


/***/ }),

/***/ 33409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ uploadRef),
/* harmony export */   Xc: () => (/* binding */ deleteUpload),
/* harmony export */   uC: () => (/* binding */ listStaleUploads)
/* harmony export */ });
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
// GitHub can sign a commit only if it already has the commit's files, but a branch may refuse commits that are
// unsigned. So the unsigned commit is first uploaded to a temporary ref that is not a branch.

const UPLOAD_PREFIX = "refs/offshoot/sign";
const STALE_AFTER_MS = 60 * 60_000;
const TIMESTAMP_IN_REF = /\/(\d+)-\w+$/;
/**
 * Names the temporary ref to which a commit is uploaded so that GitHub can sign it. The name includes the time, so that
 * old ones can be found: git does not record when a ref was made.
 */
function uploadRef(commit) {
    const seconds = Math.floor(Date.now() / 1000);
    return `${UPLOAD_PREFIX}/${seconds}-${commit.slice(0, 12)}`;
}
/** Deletes a temporary ref on the remote, to which a commit was uploaded so that GitHub could sign it. */
function deleteUpload(repo, ref) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .pushRefs */ .NV)(repo, [{ ref, to: null }]);
}
/**
 * Lists the temporary refs that killed runs left on the remote while GitHub signed a commit for them. Only refs that
 * are over an hour old count.
 */
async function listStaleUploads(repo, signal) {
    const uploads = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteRefs */ .dM)(repo, `${UPLOAD_PREFIX}/*`, signal);
    return [...uploads.keys()].filter((ref) => {
        const createdAtMs = Number(TIMESTAMP_IN_REF.exec(ref)?.[1]) * 1000;
        return createdAtMs < Date.now() - STALE_AFTER_MS;
    });
}


/***/ }),

/***/ 83385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ signWithKey),
/* harmony export */   Hx: () => (/* binding */ hasSigningKey),
/* harmony export */   Lz: () => (/* binding */ signsByDefault)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);

// Signing may take this long, so that the user has time to type a passphrase or touch a hardware key.
const MAX_SIGNING_MS = 2 * 60_000;
const GIT_TRUE = /^(true|yes|on|1)$/i;
/** Creates a signed commit with the key that the user's git config names, and returns the commit's id. */
function signWithKey(repo, { tree, parents, message, author }, signal) {
    const signing = { signal, limitMs: MAX_SIGNING_MS };
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, parents, message, { author, signing });
}
function signsByDefault({ config }) {
    return GIT_TRUE.test(config.get("commit.gpgsign") ?? "");
}
function hasSigningKey(repo) {
    if (signsByDefault(repo))
        return true;
    return Boolean(repo.config.get("user.signingkey") || repo.config.get("gpg.ssh.defaultkeycommand"));
}


/***/ }),

/***/ 67441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ connectIfPossible),
/* harmony export */   t: () => (/* binding */ connectToGitHub)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69500);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76821);



/**
 * Opens GitHub's API for this repository. `feature` is the subject of any error message, as in "A repair needs a GitHub
 * token".
 */
async function connectToGitHub(repo, feature, stop) {
    const repoId = await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .requireRepoId */ .br)(repo, feature);
    const token = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${feature} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input \`github-token\`).`);
    }
    const { env, allowedBots, openGitHub } = repo.host;
    if (openGitHub)
        return openGitHub(repoId, token, env, stop, allowedBots);
    // The client is loaded on demand, because most runs never call GitHub.
    const { GitHubClient } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHubClient(repoId, token, env, stop, allowedBots);
}
/** Returns null if there is no token, or if the repository is not on GitHub. */
async function connectIfPossible(repo, stop) {
    if (!(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host))
        return null;
    if (!(await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .repoIdOf */ .f5)(repo)))
        return null;
    return connectToGitHub(repo, "This command", stop);
}


/***/ }),

/***/ 1658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ destinationOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _brief_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16905);
/* harmony import */ var _contract_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78385);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);




/**
 * Decides a ticket's branch name and how its work is delivered. This reads nothing from git or GitHub, so the caller
 * can lock the branch before reading any state.
 */
function destinationOf(ticket, options, catalog) {
    const branch = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .ticketBranchName */ .gA)(ticket.id, options.branchPrefix);
    if (!isReadOnly(ticket, options, catalog))
        return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)(options.deliver, ticket), branch };
    // A report gets a branch of its own, so that it neither reads nor disturbs the work on the ticket's branch.
    const suffix = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString("hex");
    return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)("report", ticket), branch: `${branch}-report-${suffix}` };
}
function isReadOnly(ticket, options, catalog) {
    if (!(0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveryRules */ .SU)(options).commits)
        return true;
    if (ticket.github?.pull?.whyReadOnly)
        return true;
    return (0,_brief_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRoleFor */ .qs)(catalog, ticket).isReadOnly;
}


/***/ }),

/***/ 29438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   lI: () => (/* binding */ scriptsStartedBy),
/* harmony export */   nF: () => (/* binding */ withPreAndPost),
/* harmony export */   xQ: () => (/* binding */ replaceStatements)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51610);
// Reads shell scripts without running them. This is not a full parser: it handles what projects usually put in their
// scripts.


/**
 * Matches a word that may come before the real program: a keyword, a variable, or a wrapper such as `timeout` with its
 * arguments.
 */
const PREFIX_WORD = /^(\w+=.*|!|if|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;
/** Matches the text up to the next unquoted line break, `;`, `&`, `&&` or `||`. */
const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g;
/** Matches the text up to the next unquoted line break, `;`, `&`, `|` or parenthesis. */
const SIMPLE_COMMAND = /(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g;
const SCRIPT_LIST_RUNNER = /^(run-[sp]|npm-run-all)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
/** Splits a script into statements at line breaks, `;`, `&&` and `||`. A pipeline stays one statement. */
function statementsOf(script) {
    const parts = script.match(STATEMENT) ?? [];
    return parts.map((part) => part.trim()).filter(Boolean);
}
/** Replaces each statement of a script, and keeps the operators and white space between the statements. */
function replaceStatements(script, replace) {
    return script.replace(STATEMENT, (part) => {
        const statement = part.trim();
        if (!statement)
            return part;
        return part.replace(statement, () => replace(statement));
    });
}
/** Lists the commands that a shell script runs, including those inside the package.json scripts that it starts. */
function commandsIn(text, scripts = {}, packageFolder = ".") {
    const commands = [];
    const seenScripts = new Set();
    const collect = (source, startFolder, within) => {
        for (const { words, folder } of splitCommands(source, startFolder)) {
            commands.push({ words, folder, parentScripts: within });
            if (folder !== packageFolder)
                continue;
            const names = scriptsStartedBy(words).flatMap(withPreAndPost);
            const started = names.filter((name) => Object.hasOwn(scripts, name) && !seenScripts.has(name));
            for (const name of started)
                seenScripts.add(name);
            for (const name of started)
                collect(scripts[name] ?? "", packageFolder, [...within, name]);
        }
    };
    collect(text, ".", []);
    return commands;
}
/** Splits a script into its own commands, and follows `cd` to tell which folder each runs in. */
function splitCommands(script, startFolder) {
    const commands = [];
    let folder = startFolder;
    const parts = script.replaceAll("\\\n", " ").match(SIMPLE_COMMAND) ?? [];
    for (const part of parts) {
        const words = programAndArguments(part);
        if (words[0] === "cd") {
            folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, words[1] ?? ".");
        }
        else if (words.length > 0) {
            commands.push({ words, folder });
        }
    }
    return commands;
}
/**
 * Returns a command's program and arguments, without prefixes such as `CI=1` or `timeout 60`. Returns no words for a
 * comment.
 */
function programAndArguments(command) {
    const words = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .splitShellWords */ .C)(command);
    if (words[0]?.startsWith("#"))
        return [];
    const programIndex = words.findIndex((word) => !PREFIX_WORD.test(word));
    if (programIndex < 0)
        return [];
    return words.slice(programIndex);
}
/** Returns the names of the scripts that npm runs for `npm run NAME`, in order. */
function withPreAndPost(name) {
    return [`pre${name}`, name, `post${name}`];
}
/** Returns the names of the package.json scripts that a command would start, if they exist: `test` for `npm test`. */
function scriptsStartedBy([program = "", ...args]) {
    const names = args.filter((word) => !word.startsWith("-"));
    if (SCRIPT_LIST_RUNNER.test(program))
        return names;
    if (program === "node" && args.includes("--run"))
        return names.slice(0, 1);
    if (!PACKAGE_MANAGER.test(program))
        return [];
    const [first = "", second = ""] = names;
    if (first === "run" || first === "run-script")
        return [second];
    if (first === "t")
        return ["test"];
    return [first];
}


/***/ }),

/***/ 74007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ isTestCase),
/* harmony export */   Mj: () => (/* binding */ filesRunBy),
/* harmony export */   Qq: () => (/* binding */ commandMentionsPath),
/* harmony export */   a$: () => (/* binding */ testFileClassifier),
/* harmony export */   qE: () => (/* binding */ commandRequiresFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29438);
// Decides which files of a repository are tests, and which decide how the tests run.



const TEST_FOLDERS = ["**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}", "**/*.{Test,Tests}"];
const TEST_NAMES = [
    "**/*.{test,spec,cy,test-d}.*",
    "**/*_{test,tests,spec,unittest}.*",
    "**/test_*.*",
    "**/{test,tests}.{js,mjs,cjs,ts,py,rs,sh}",
    "**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}",
    "**/*.{bats,feature}",
];
/**
 * The settings of test runners, which say which tests run and what counts as a pass. Even adding such a file affects
 * the old tests.
 */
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
/** The files in which each task runner looks for its tasks by default. */
const TASK_FILES = {
    make: ["Makefile", "makefile", "GNUmakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml", "Taskfile.yaml"],
    rake: ["Rakefile"],
};
const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const SETTINGS_FLAG = /^(-c|--config|--require|--import)$/;
const FLAG_WITH_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;
const DIRECTORY_FLAG = /^(-C|--directory)$/;
const TASK_FILE_FLAG = /^(-f|--file|--justfile|--taskfile)$/;
// With these flags, a shell or an interpreter does not run a file. It runs code or a module, or only checks a file's
// syntax.
const SHELL_NO_FILE_FLAG = /^-[cn]$/;
const INTERPRETER_NO_FILE_FLAG = /^(-[cemnp]|--check)$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME = /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;
const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;
/**
 * Builds the functions that tell whether a path is a test. `globs` is the option `tests`. The files that the `verify`
 * commands run also count as tests. `scripts` has the scripts of the package.json in `folder`, once for each version of
 * that file, such as before and after the agent's work.
 */
function testFileClassifier(globs, verify, scripts, folder = ".") {
    const isTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
    const isRunnerSettings = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(RUNNER_SETTINGS);
    const isIncluded = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(["**", ...globs]);
    const commands = scripts.flatMap((version) => verify.flatMap((command) => (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command, version, folder)));
    const testCommands = commands.filter((command) => !isPartOfBuild(command));
    const runByVerify = new Set(testCommands.flatMap(filesRunBy));
    return {
        isExcluded: (path) => !isIncluded(path),
        kindOf: (path) => {
            if (isRunnerSettings(path) && isIncluded(path))
                return "runner";
            if (isTest(path))
                return "test";
            if (runByVerify.has(path) && isIncluded(path))
                return "test";
            return null;
        },
    };
}
/**
 * Returns the files that a command runs or reads its settings from. Its other arguments are left out, as they may be
 * the code under test.
 */
function filesRunBy({ words, folder }) {
    const [program = ""] = words;
    const splitWords = words.flatMap(splitFlagAndValue);
    const files = program.includes("/") ? [program] : taskFilesOf(splitWords);
    for (const [index, word] of splitWords.entries()) {
        const file = fileRunBy(word, splitWords.slice(index + 1), program);
        if (file !== undefined)
            files.push(file);
    }
    return files.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}
function splitFlagAndValue(word) {
    if (word.startsWith("--"))
        return word.split("=");
    return [word];
}
/**
 * Returns the file that one word of a command runs or loads: `a.sh` after `bash`, `a.js` after `node`, or `a.json`
 * after `--config`.
 */
function fileRunBy(word, following, program) {
    // In `pytest -c FILE` the flag names a settings file, but for grep and wc it means "count".
    if (SETTINGS_FLAG.test(word) && !/grep|wc/.test(program))
        return following[0];
    const isShell = SHELL.test(word);
    if (!isShell && !INTERPRETER.test(word))
        return undefined;
    const noFileFlag = isShell ? SHELL_NO_FILE_FLAG : INTERPRETER_NO_FILE_FLAG;
    if (noFileFlag.test(following[0] ?? ""))
        return undefined;
    return following.find((argument, index) => {
        const isValueOfFlag = FLAG_WITH_VALUE.test(following[index - 1] ?? "");
        return !argument.startsWith("-") && !isValueOfFlag;
    });
}
/** Returns the files that may define the tasks of a command such as `make test`. */
function taskFilesOf([program = "", ...args]) {
    if (!Object.hasOwn(TASK_FILES, program))
        return [];
    const folder = valueOfFlag(args, DIRECTORY_FLAG) ?? ".";
    const chosenFile = valueOfFlag(args, TASK_FILE_FLAG);
    if (chosenFile)
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, chosenFile)];
    const defaultFiles = TASK_FILES[program] ?? [];
    return defaultFiles.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name));
}
function valueOfFlag(args, flag) {
    return args.find((_, index) => flag.test(args[index - 1] ?? ""));
}
/**
 * Whether a command belongs to a script that builds or generates the code. The files that it runs are then source code,
 * and not tests.
 */
function isPartOfBuild({ parentScripts }) {
    const innermost = parentScripts.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test"));
    return BUILD_SCRIPT.test(innermost ?? "");
}
/** Whether a command has this path as one of its words. */
function commandMentionsPath(command, path) {
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path));
}
/**
 * Whether a command names this file, and so fails without it. A file that it loads with `source` does not count: such a
 * file may be optional, and an `exit` in it would skip the tests.
 */
function commandRequiresFile(command, path) {
    const isSourced = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => {
        const [program, file = ""] = words;
        return (program === "." || program === "source") && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file) === path;
    });
    return commandMentionsPath(command, path) && !isSourced;
}
/** Whether a file looks like one that a test runner can be given, as opposed to a helper, data or settings. */
function isTestCase(path) {
    if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path))
        return false;
    const hasTestName = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(TEST_NAMES);
    if (hasTestName(path))
        return true;
    const isInTestFolder = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(TEST_FOLDERS);
    return isInTestFolder(path) && !SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}


/***/ }),

/***/ 59598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ isLinter),
/* harmony export */   go: () => (/* binding */ testRunnerOf),
/* harmony export */   yN: () => (/* binding */ isKnownToRunNoTests),
/* harmony export */   yc: () => (/* binding */ mentionsTestRunner)
/* harmony export */ });
// The programs that Offshoot recognises: test runners, linters, and others that run no tests.
// The patterns here expect a command with single spaces between its words, and without a launcher such as npx.
const JVM = /\.(java|kt|scala|groovy)$/;
const TEST_RUNNERS = [
    {
        command: /^(jest|vitest|mocha|ava|tap|jasmine|(bun|playwright|react-scripts) test|(node|tsx) .*--test)( |$)/,
        skipFlags: / --listTests\b/,
        files: /\.([cm]?[jt]sx?|coffee)$/,
    },
    {
        command: /^(pytest|python[\d.]* (-m (pytest|unittest)|manage\.py test))( |$)/,
        anyFileFlags: / --doctest/,
        skipFlags: / --(collect-only|co)\b/,
        files: /\.py$/,
    },
    { command: /^go test( |$)/, skipFlags: / -c( |$)/, files: /_test\.go$/ },
    {
        command: /^cargo (\+\S+ )?(test|nextest)( |$)/,
        skipFlags: / --no-run\b/,
        files: /\.rs$/,
        testSyntax: /#\[[\w:]*test|^\s*\/\/[/!]\s*```|doc\s*=\s*include_str/m,
    },
    {
        command: /^mvnw? (.* )?(test|integration-test|package|verify|install)( |$)/,
        skipFlags: / -D(skipTests|maven\.test\.skip)(=true)?( |$)/,
        files: JVM,
    },
    {
        command: /^gradlew? (.* )?(\S*:)?(\w*[tT]est|check|build)( |$)/,
        skipFlags: / (-x|--exclude-task) test( |$)/,
        files: JVM,
    },
];
/** Programs that only lint, format or check types. */
const LINT_PROGRAMS = [
    "eslint prettier biome oxlint stylelint standard semistandard ts-standard xo jshint tslint dprint knip publint",
    "commitlint markdownlint markdownlint-cli2 cspell codespell editorconfig-checker shellcheck shfmt yamllint",
    "ruff flake8 pylint pycodestyle mypy pyright black isort pre-commit",
    "gofmt goimports golangci-lint staticcheck rustfmt rubocop standardrb clang-format clang-tidy phpcs phpstan",
].flatMap((names) => names.split(" "));
/**
 * Patterns for commands such as `go vet`, which only lint, format or check types, although `go` can do other things
 * too.
 */
const LINT_USES = [
    "(vue-)?tsc .*--noEmit",
    "(next|vite|ng|deno) lint",
    "deno (fmt|check)",
    "go (vet|fmt)",
    "cargo (\\+\\S+ )?(fmt|clippy|check)",
    "dotnet format",
    "test -z \\$\\(gofmt",
];
/** Patterns for programs that neither lint nor run tests. */
const OTHER_PROGRAMS = [
    "echo printf true false : exit set export source \\. fi done mkdir rm rimraf cp mv touch sleep cc cxx gcc g\\+\\+ clang",
    "tsc vue-tsc tsup rollup webpack esbuild",
].flatMap((names) => names.split(" "));
/** Patterns for commands such as `go build`, which neither lint nor run tests, although `go vet` and `go test` do. */
const OTHER_USES = [
    "git (log|show)",
    "go (build|mod|generate)",
    "cargo (build|fetch|doc)",
    "(vite|next) build",
    "(npm|pnpm|yarn|bun|pip) (ci|install)",
    "mvnw? (.* )?(compile|test-compile|validate)$",
    "gradlew? (.* )?(assemble|classes|testClasses|dependencies)$",
];
const LINT_COMMAND = new RegExp(`^(${[...LINT_PROGRAMS, ...LINT_USES].join("|")})( |$)`);
const OTHER_COMMAND = new RegExp(`^(${[...OTHER_PROGRAMS, ...OTHER_USES].join("|")})( |$)`);
function testRunnerOf(command) {
    return TEST_RUNNERS.find((runner) => runner.command.test(command));
}
/** Whether a test runner's command appears anywhere in a script, even as an argument of another program. */
function mentionsTestRunner(script) {
    const words = script.split(/\s+/);
    return words.some((_, index) => testRunnerOf(words.slice(index).join(" ")) !== undefined);
}
function isLinter(command) {
    return LINT_COMMAND.test(command);
}
function isKnownToRunNoTests(command) {
    return isLinter(command) || OTHER_COMMAND.test(command);
}


/***/ }),

/***/ 62232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/state/decide/skips.ts
var skips = __webpack_require__(60138);
// EXTERNAL MODULE: ./src/contract/origin.ts
var origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/state/decide/pull.ts
var pull = __webpack_require__(86823);
;// CONCATENATED MODULE: ./src/state/decide/start.ts
// A ticket's earlier work may be on its local branch, on its remote branch, in a pushed checkpoint or in a pull
// request. This file chooses which of these the next run continues from, and which are set aside.


function chooseStart(state, round, policy) {
    const { tips } = state;
    const base = state.place.base.commit;
    const checkpoint = judgePushedCheckpoint(tips);
    const ownTips = distinct([tips.local, tips.remote, checkpoint.tip]);
    if (round.isFresh)
        return startAfresh(ownTips, checkpoint, base);
    const unusable = ownTips.flatMap((tip) => findReasonToSetAside(tip, state, round, policy) ?? []);
    const isUnusable = (tip) => unusable.some(({ commit }) => commit === tip?.commit);
    // Unlike a pushed commit, the local branch is used even if its commit was once set aside. Offshoot moves the local
    // branch away when it sets work aside, so a person must have put it back on purpose.
    const isLocalUsable = !tips.local?.isInBase && !isUnusable(tips.local);
    const local = isLocalUsable ? tips.local : null;
    const pushed = distinct([tips.remote, checkpoint.tip]).filter((tip) => !tip.isSetAside && !isUnusable(tip));
    const candidates = distinct([local, ...pushed, pullHeadToAdd(tips, policy)]);
    const heads = withoutAncestors(candidates.filter(({ isInBase }) => !isInBase));
    const notes = [...checkpoint.notes];
    const sharesTitle = ownTips.some((tip) => (0,origin/* sharesOnlyTitle */.x$)(originOf(tip), policy.ticket.origin));
    if (sharesTitle && !tips.pull)
        notes.push("shares-only-title");
    const start = {
        setAside: [...checkpoint.setAside, ...unusable],
        clearsFiles: isUnusable(tips.local) && !tips.pull,
        ...stepsToReach(heads, local, base),
        notes,
    };
    return { start, heads };
}
function startAfresh(ownTips, checkpoint, base) {
    const setAside = [...checkpoint.setAside];
    for (const { commit, isInBase } of ownTips) {
        if (!isInBase)
            setAside.push({ commit, why: "fresh" });
    }
    const start = { setAside, clearsFiles: true, resetTo: base, mergeIn: [], notes: checkpoint.notes };
    return { start, heads: [] };
}
/** Returns the reset and the merges that give the branch the work of all the `heads`. */
function stepsToReach(heads, local, base) {
    if (!local) {
        // A branch with no work of its own is reset, so that it neither stays on an old base nor gets a needless merge.
        const [first = base, ...others] = heads.map(({ commit }) => commit);
        return { resetTo: first, mergeIn: others };
    }
    // A head that descends from the local branch is merged first, since that is only a fast-forward.
    const others = heads.filter((tip) => tip !== local);
    const descendants = others.filter((tip) => (0,ticket_state/* contains */.gR)(tip, local.commit));
    const inOrder = distinct([...descendants, ...others]);
    return { resetTo: null, mergeIn: inOrder.map(({ commit }) => commit) };
}
function distinct(tips) {
    const byCommit = new Map();
    for (const tip of tips) {
        if (tip !== null && !byCommit.has(tip.commit))
            byCommit.set(tip.commit, tip);
    }
    return [...byCommit.values()];
}
function withoutAncestors(tips) {
    const isAncestorOfAnother = (tip) => tips.some((other) => other !== tip && (0,ticket_state/* contains */.gR)(other, tip.commit));
    return tips.filter((tip) => !isAncestorOfAnother(tip));
}
function pullHeadToAdd({ pull }, { push, target }) {
    // With `push`, Offshoot has just fetched its own pull request's branch, so it ignores the head commit that GitHub's
    // API reports, which can be out of date.
    if (push && !target.foreignHead)
        return null;
    return pull;
}
function judgePushedCheckpoint({ local, inProgress }) {
    const ignored = { tip: null, setAside: [], notes: [] };
    if (!inProgress || inProgress.isSetAside || inProgress.isInBase)
        return ignored;
    const { commit } = inProgress;
    if ((0,ticket_state/* contains */.gR)(local, commit))
        return ignored;
    if (inProgress.supersededBy.length > 0)
        return { ...ignored, setAside: [{ commit, why: "superseded" }] };
    // Resuming from the checkpoint would bring back the commits that a person removed.
    if (inProgress.hasRemovedCommits)
        return { ...ignored, setAside: [{ commit, why: "commits-removed" }] };
    return { tip: inProgress, setAside: [], notes: ["found-in-progress"] };
}
function findReasonToSetAside(tip, { tips }, { revertedBy }, { ticket }) {
    const { commit } = tip;
    if (tips.pull) {
        if (tip.isRewritten)
            return { commit, why: "rewritten" };
        return null;
    }
    if (!(0,origin/* isSameTicket */.dz)(originOf(tip), ticket.origin))
        return { commit, why: "other-ticket" };
    const hasOwnCommits = tip.history.endings.length > 0;
    if (revertedBy && hasOwnCommits && !(0,ticket_state/* contains */.gR)(tip, revertedBy))
        return { commit, why: "reverted" };
    return null;
}
function originOf({ history }) {
    return history.endings.find(({ origin }) => origin)?.origin;
}

;// CONCATENATED MODULE: ./src/state/decide/work.ts
// Plans what is left to do for a ticket that is not skipped.







/** A run that stopped with one of these codes had finished work, which a newer base or other options may let pass. */
const FAILED_AFTER_FINISHING = ["verify-failed", "tests-weakened"];
const NOTHING_TO_CHECK = {
    code: "no-change",
    message: "The ticket's files are the same as those of the base, so there is nothing to check.",
};
function planWork(request, state, policy) {
    const round = {
        request,
        pull: state.pull?.status === "open" ? state.pull : null,
        isFresh: (0,pull/* isFreshAsked */.$L)(request) || (0,pull/* hasCommitsOfEndedPull */.f1)(request, state, policy),
        revertedBy: (0,pull/* revertOf */.mX)(request, state, policy),
    };
    if (!policy.target.commits)
        return { ...round, kind: "report" };
    const { start, heads } = chooseStart(state, round, policy);
    const work = workIn(heads);
    const earlier = work.kind === "one" ? work.tip.history.atTip : null;
    const step = nextStep(request, work, state, policy);
    const base = chooseBaseUpdate(step.kind, round, work, state, policy);
    return { ...round, ...step, from: { ...start, base }, earlier };
}
/**
 * Turns a plain run into a feedback run if a person's earlier feedback never reached an agent. Otherwise the run could
 * deliver the work without the change that the person asked for, or undo that change.
 */
function withUnhandledFeedback(request, { saved }, { ticket }) {
    if (request.kind !== "run" || request.fresh || !hasUnhandledFeedback(saved, ticket))
        return request;
    return { kind: "feedback", source: "unhandled", fresh: false };
}
function hasUnhandledFeedback(saved, ticket) {
    if (!saved?.spec.ticket.hasNewFeedback)
        return false;
    return (0,origin/* isSameTicket */.dz)(saved.spec.origin, ticket.origin) && (0,contract_ticket/* textHash */._t)(saved.spec.ticket) === ticket.textHash;
}
function workIn(heads) {
    const newest = heads.at(-1);
    if (!newest)
        return { kind: "none" };
    if (heads.length > 1)
        return { kind: "several", newest };
    if (!(0,ticket_state/* hasWork */.OJ)(newest))
        return { kind: "none" };
    return { kind: "one", tip: newest };
}
function nextStep(request, work, state, policy) {
    const isEmpty = work.kind === "none" || (work.kind === "one" && !work.tip.changesFiles);
    if (request.kind === "check" && isEmpty)
        return { kind: "refuse", reason: NOTHING_TO_CHECK };
    if (work.kind === "none")
        return { kind: "agent" };
    const tip = work.kind === "one" ? work.tip : work.newest;
    const ending = endingThatStillApplies(request, work, policy.ticket);
    if (ending?.kind === "checked") {
        if (isBehindItsStack(tip, request, state, policy))
            return { kind: "check", summary: ending.body };
        return { kind: "deliver", summary: ending.body };
    }
    if (asksOnlyForChecks(request))
        return { kind: "check", summary: (0,state_history/* lastSummary */.Jd)(tip.history, policy.ticket.origin) };
    if (ending && maySkipAgent(tip, ending, policy))
        return { kind: "check", summary: (0,state_history/* summaryOf */.YG)(ending) };
    return { kind: "agent" };
}
/**
 * Returns how the last run on this work ended, so that this run need not redo it. Returns null if that no longer
 * counts: the ticket's text has changed, or this run is for feedback or a repair.
 */
function endingThatStillApplies(request, work, ticket) {
    if (work.kind !== "one" || (0,contract_request/* isFeedbackOrRepair */.iN)(request))
        return null;
    const { atTip } = work.tip.history;
    if (!atTip)
        return null;
    const isForThisText = (0,contract_ticket/* normalizeTicketId */.Hn)(atTip.ticketId) === (0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id) && atTip.textHash === ticket.textHash;
    return isForThisText ? atTip : null;
}
function asksOnlyForChecks(request) {
    return request.kind === "check" || (request.kind === "repair" && request.cause === "base");
}
/**
 * Whether to run the checks again without first calling the agent. That requires the agent to have finished in the last
 * run, because half-done work would often pass the existing tests too and be delivered.
 */
function maySkipAgent(tip, ending, policy) {
    const hasFinished = FAILED_AFTER_FINISHING.includes(ending.code);
    const isFromLastRun = tip.lastEnding?.commit === tip.commit;
    return hasFinished && isFromLastRun && tip.changesFiles && !policy.needsOutput;
}
/**
 * Whether the base's latest commit must be merged into the work. A stacked pull request must stay up to date with the
 * one that it builds on. A repair needs it to reproduce a failure, because CI tested the merge with the base.
 */
function mustHaveLatestBase(request, { place }, policy) {
    return place.stack !== null || place.isBelowMerged || policy.followsBase || request.kind === "repair";
}
/**
 * Whether finished work needs its base merged in before it is delivered. Otherwise its pull request would lack changes
 * from lower in its stack, or show more than its own diff.
 */
function isBehindItsStack(tip, request, state, policy) {
    if (mustHaveLatestBase(request, state, policy))
        return tip.fork !== state.place.base.commit;
    return policy.stacks && !tip.isForkInBase;
}
function chooseBaseUpdate(step, round, work, state, policy) {
    const { request, pull } = round;
    if (work.kind === "none")
        return "leave";
    if (mustHaveLatestBase(request, state, policy))
        return "merge";
    if (step !== "agent") {
        // `offshoot check` checks the files as they are, unless they are about to land on the base.
        if (request.kind === "check" && !policy.target.movesBase)
            return "leave";
        return "merge";
    }
    // A needless merge would make a follow-up on finished work harder to review, or intrude on a person's pull request.
    const isFinished = work.kind === "one" && work.tip.history.atTip?.kind !== "unfinished";
    const isFollowUp = pull !== null && (0,contract_request/* isFeedbackOrRepair */.iN)(request) && isFinished;
    if (isFollowUp || policy.target.foreignHead)
        return "merge-if-conflicting";
    return "merge";
}

;// CONCATENATED MODULE: ./src/state/decide/decide.ts



function decide(request, state, policy) {
    switch (request.kind) {
        case "recover":
            return decideRecovery(request.runId, state);
        case "discard":
            return decideDiscard(state);
        case "sweep":
            return decideSweep(state);
        default:
            if (!policy)
                throw new Error(`a ${request.kind} request needs a policy`);
            return decideWork(request, state, policy);
    }
}
function decideWork(asked, state, policy) {
    // Whether the ticket is done is decided first, before any feedback left over from an earlier run is taken up.
    // Feedback overrides "done", so old feedback would otherwise reopen a finished ticket.
    const standingSkip = (0,skips/* skipByStanding */.l)(asked, state.standing);
    if (standingSkip)
        return standingSkip;
    const request = withUnhandledFeedback(asked, state, policy);
    const skip = (0,skips/* findSkip */.D)(request, state, policy);
    if (skip)
        return skip;
    return planWork(request, state, policy);
}
/**
 * The Action's post step saves the files of a killed run, but only from a worktree that the same run opened. Any other
 * worktree is left for the ticket's next run.
 */
function decideRecovery(runId, { saved }) {
    if (saved?.spec.runId === runId)
        return { kind: "recover", saved };
    return { kind: "leave" };
}
function decideDiscard({ tips }) {
    return {
        kind: "discard",
        local: tips.local?.commit ?? null,
        remote: tips.remote?.commit ?? null,
        inProgress: tips.inProgress?.commit ?? null,
    };
}
function decideSweep(state) {
    const { tips, pull } = state;
    const { inProgress } = tips;
    return {
        kind: "sweep",
        obsolete: inProgress && isObsolete(inProgress, state) ? inProgress.commit : null,
        mergedHead: pull?.status === "merged" ? pull.head : null,
    };
}
/**
 * Whether no run would resume from a pushed checkpoint. The local branch is not considered, because the checkpoint is
 * there for other clones, which cannot see that branch.
 */
function isObsolete(inProgress, { tips, standing, pull }) {
    const { remote } = tips;
    if (inProgress.isSetAside || inProgress.isMerged || (0,ticket_state/* contains */.gR)(remote, inProgress.commit))
        return true;
    if (remote && inProgress.supersededBy.includes(remote.commit))
        return true;
    const hasLandedSince = standing.landed !== null && !(0,ticket_state/* contains */.gR)(inProgress, standing.landed.commit);
    return hasLandedSince || pull?.status === "merged";
}


/***/ }),

/***/ 86823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isFreshAsked),
/* harmony export */   f1: () => (/* binding */ hasCommitsOfEndedPull),
/* harmony export */   kJ: () => (/* binding */ hasWorkAfter),
/* harmony export */   mX: () => (/* binding */ revertOf),
/* harmony export */   x6: () => (/* binding */ ownPullOf)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39077);
// Works out what a ticket's earlier pull request means for its next run.


function isFreshAsked(request) {
    return "fresh" in request && request.fresh;
}
/** Returns the branch's pull request, unless that was for another ticket with the same id or `fresh` is asked for. */
function ownPullOf(request, { pull }, { ticket }) {
    if (!pull || pull.status === "unreadable" || isFreshAsked(request))
        return null;
    return (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin) ? pull : null;
}
/** Finds the commit that reverted the ticket's work, from the base's history or else from its merged pull request. */
function revertOf(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    const revertOfPull = pull?.status === "merged" ? pull.revertedBy : null;
    return state.standing.revertedBy ?? revertOfPull;
}
/** Whether the ticket's branch, here or on the remote, has unmerged work other than a pull request's `head`. */
function hasWorkAfter(head, { local, remote }) {
    return [local, remote].some((tip) => tip !== null && tip.commit !== head && !tip.isInBase);
}
/** Whether the branch still has the commits of a closed or merged pull request, which a new one must not show again. */
function hasCommitsOfEndedPull(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    if (!pull || pull.status === "open")
        return false;
    if (pull.status === "merged") {
        // Two cases need no fresh start. If the merge was reverted, `chooseStart` already sets the old work aside. If
        // commits were added to the branch after the merge, a fresh start would drop them.
        if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips))
            return false;
    }
    const { local, remote, inProgress } = state.tips;
    // A pushed commit that is already set aside is ignored: the run that set it aside has made the fresh start.
    const pushed = [remote, inProgress].filter((tip) => !tip?.isSetAside);
    return [local, ...pushed].some((tip) => (0,_ticket_state_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(tip, pull.head));
}


/***/ }),

/***/ 60138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findSkip),
/* harmony export */   l: () => (/* binding */ skipByStanding)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9187);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86823);
// All the reasons to skip a ticket. `skipByStanding` is tried first, and then each of the `RULES` in order.



const RULES = [landedMeanwhile, pullUpToDate, pullUnreadable, pullOfAnotherTicket, pullMerged];
function findSkip(request, state, policy) {
    for (const rule of RULES) {
        const plan = rule(request, state, policy);
        if (plan)
            return plan;
    }
    return null;
}
function skip(code, message) {
    return { kind: "skip", reason: { code, message } };
}
/**
 * Skips a ticket that is marked done, is not ready, or has already landed. This needs only the ticket's text and the
 * base's history, so a backlog can apply it to all its tickets before it orders them.
 */
function skipByStanding(request, { status, landed }) {
    if ((0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .isFeedbackOrRepair */ .iN)(request))
        return null;
    if (status.kind === "done")
        return { kind: "skip", reason: status.reason };
    // The `fresh` option redoes a landed ticket only if the user named that very ticket. Otherwise `fresh` on a folder of
    // tickets would redo every ticket in it that ever landed.
    const isAskedAgain = request.kind === "run" && request.fresh && request.isAsked;
    if (landed && !isAskedAgain)
        return skip("done", "This ticket has already landed on the base.");
    if (status.kind === "ready")
        return null;
    return { kind: "skip", reason: status.reason };
}
function landedMeanwhile(_request, { hasLandedMeanwhile }) {
    if (!hasLandedMeanwhile)
        return null;
    return skip("done", "Another run has landed this ticket meanwhile.");
}
function pullUpToDate(request, { tips }) {
    const isToMergeBase = request.kind === "repair" && request.cause === "base";
    if (!isToMergeBase || !tips.pull?.hasBase)
        return null;
    return skip("done", "The ticket's pull request is up to date with its base.");
}
function pullUnreadable(_request, { pull }, { ticket }) {
    if (pull?.status !== "unreadable")
        return null;
    return skip("pr-refused", `The pull requests of ${ticket.branch} could not be listed. ${pull.cause}`);
}
function pullOfAnotherTicket(request, { pull }, { ticket }) {
    if (pull?.status !== "open" || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreshAsked */ .$L)(request) || (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin))
        return null;
    return skip("bad-ticket", `${pull.url} is open for another ticket with the id ${ticket.id}. Merge or close that pull request, or give this ticket its own id.`);
}
/**
 * Skips a ticket whose pull request was merged. The base's history may not show that, if a squash dropped the trailers.
 */
function pullMerged(request, state, policy) {
    const pull = (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPullOf */ .x6)(request, state, policy);
    if (pull?.status !== "merged" || (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .isFeedbackOrRepair */ .iN)(request))
        return null;
    if ((0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .revertOf */ .mX)(request, state, policy) || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWorkAfter */ .kJ)(pull.head, state.tips))
        return null;
    const merged = `The ticket's pull request #${pull.number} was merged`;
    if (pull.isInBase)
        return { ...skip("done", `${merged}.`), pull };
    const { baseName } = state.place;
    const message = `${merged}, but this checkout's ${baseName} does not have the merge yet. Update ${baseName} from the remote.`;
    return { ...skip("blocked", message), pull };
}


/***/ }),

/***/ 91375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ parentsOfOwnMerge),
/* harmony export */   t: () => (/* binding */ readBranchHistory)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49025);
/* harmony import */ var _store_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21103);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30112);





/** Reads everything that a run needs to know about the commits on a ticket's branch, with a single `git log`. */
async function readBranchHistory(repo, ticketId, { tip, fork }) {
    if (tip === fork)
        return _history_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_BRANCH_HISTORY */ .cJ;
    const commits = await readLog(repo.git, `${fork}..${tip}`);
    const ownCommits = commits.filter((commit) => commit.isByOffshoot);
    const endings = ownCommits.flatMap(({ ending }) => ending ?? []);
    return {
        atTip: commits.find(({ id }) => id === tip)?.ending ?? null,
        endings: endings.filter((ending) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(ending.ticketId) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(ticketId)),
        hasPeoplesCommits: ownCommits.length < commits.length,
        mergeParents: parentsOfOwnMerges(commits),
        credits: commits.toReversed().flatMap((commit) => creditsOf(repo, commit)),
    };
}
/** Returns a commit's parents if it is a merge that Offshoot made, and otherwise an empty list. */
async function parentsOfOwnMerge(git, commit) {
    return parentsOfOwnMerges(await readLog(git, `${commit}^!`));
}
function parentsOfOwnMerges(commits) {
    const ownMerges = commits.filter((commit) => commit.isByOffshoot && commit.parents.length > 1);
    return ownMerges.flatMap(({ parents }) => parents);
}
/** Reads the commits in a range, newest first. */
async function readLog(git, range) {
    const entries = await git.fields(["log", "-z", "--date-order", "--format=%H %P%n%an%n%ae%n%s%n%b", range, "--"]);
    return entries.map(parseLogEntry);
}
function parseLogEntry(entry) {
    const [ids = "", name = "", email = "", subject = "", ...bodyLines] = entry.split("\n");
    const [id = "", ...parents] = ids.trim().split(" ");
    const body = bodyLines.join("\n");
    const ending = (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .endingOf */ .z6)({ commit: id, isMerge: parents.length > 1, subject }, body);
    return { id, parents, author: { name, email }, body, ending, isByOffshoot: (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .isByOffshoot */ .GA)(body) };
}
/** Returns a commit's lines such as Signed-off-by. If a person wrote the commit, it adds that person as a co-author. */
function creditsOf(repo, { parents, author, body, ending }) {
    const credits = (body.match(_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .CREDIT */ .iE) ?? []).map((line) => line.trim());
    const isCoAuthor = !ending && parents.length < 2 && author.email !== (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(repo).email;
    if (isCoAuthor)
        credits.unshift(`Co-authored-by: ${(0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .nameAndEmail */ .xq)(author)}`);
    return credits;
}


/***/ }),

/***/ 4039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ droppedCommits),
/* harmony export */   t: () => (/* binding */ forkPoint)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30112);


/**
 * Finds the commit from which a ticket's own diff starts. Usually that is the merge base. But if the work began on a
 * commit that has since been removed from the base, the diff starts there, so that it does not bring that commit back.
 * Only a commit that Offshoot recorded as the base counts, since any other on the branch may be a person's work.
 */
async function forkPoint(git, { id, tip, base, createdAt, isForeign }) {
    const commonAncestor = (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, tip)) ?? base;
    if (commonAncestor === tip || isForeign)
        return commonAncestor;
    const beganOn = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedBase */ .qi)(git, `${base}..${tip}`, id)) ?? createdAt;
    if (beganOn === commonAncestor)
        return commonAncestor;
    const isOnBranch = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInHistory */ .ew)(git, tip, beganOn);
    if (!isOnBranch)
        return commonAncestor;
    const wasRemovedFromBase = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, commonAncestor, beganOn);
    return wasRemovedFromBase ? beganOn : commonAncestor;
}
/** Lists the commits that a ticket's work builds on, and that have since been removed from the base. */
async function droppedCommits(git, fork, base) {
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, fork, base))
        return [];
    return git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}


/***/ }),

/***/ 27717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K_: () => (/* binding */ unstackedPosition),
/* harmony export */   ZE: () => (/* binding */ readLocalState),
/* harmony export */   _k: () => (/* binding */ readSavedTicket)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48531);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45503);
/* harmony import */ var _store_discarded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19980);
/* harmony import */ var _store_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8190);
/* harmony import */ var _store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76145);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39077);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56021);
// Reads a ticket's state for the commands that are given only its id or its branch, and not its text.









/** Describes work that builds directly on `base`, and not on top of another ticket's pull request. */
function unstackedPosition(repo, base) {
    return { base, baseName: (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .branchNameOf */ .dZ)(repo, base), baseAtStart: null, stack: null, isBelowMerged: false };
}
/** Reads the ticket and options that the last run saved. A discarded ticket has no worktree, but keeps a copy. */
async function readSavedTicket(repo, branch, record) {
    const saved = (0,_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .savedTicketIn */ .rs)(record);
    if (saved)
        return saved;
    const discarded = await (0,_store_discarded_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiscarded */ .wt)(repo, branch);
    return discarded?.saved ?? null;
}
/** Reads a ticket's state with the settings that its last run saved. Nothing is fetched. */
async function readLocalState(repo, query) {
    const { id, branch, standing = _ticket_state_js__WEBPACK_IMPORTED_MODULE_7__/* .READY_STANDING */ .te, readsRemote = false, readsInProgress = false } = query;
    const record = await (0,_store_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(repo, branch);
    const saved = await readSavedTicket(repo, branch, record);
    const spec = saved?.spec;
    let base = query.base;
    if (!base)
        base = await currentBase(repo, branch, [spec?.base, record?.base]);
    const ticket = {
        id,
        branch,
        origin: spec?.origin ?? null,
        textHash: spec ? (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(spec.ticket) : "",
        standing,
        place: unstackedPosition(repo, base),
        foreignHead: spec?.target.foreignHead ?? null,
    };
    const remote = readsRemote ? "last-seen" : "ignore";
    const pull = query.pull ?? savedPull(saved);
    return (0,_ticket_state_js__WEBPACK_IMPORTED_MODULE_8__/* .readTicketState */ .s)(ticket, { repo, remote, readsInProgress, pull, signal: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__/* .shutdown */ .n_, warn: () => { } });
}
function savedPull(saved) {
    const pull = saved?.published.pull;
    if (!pull)
        return { from: "nowhere" };
    return { from: "saved", pull };
}
/**
 * Finds the latest commit of the base branch that the ticket's last run used. If that branch is gone, the commit that
 * the run saved is used instead, unless git has pruned it too.
 */
async function currentBase(repo, branch, saved) {
    const known = saved.filter((base) => base !== undefined);
    const current = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo, known[0]?.ref ?? undefined);
    if (current)
        return current;
    for (const base of known) {
        if (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, base.commit))
            return base;
    }
    const checkedOut = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo);
    if (checkedOut)
        return checkedOut;
    // The checked-out branch has no commit yet, so the ticket's branch serves as its own base.
    const tip = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch));
    return { ref: null, commit: tip ?? "HEAD" };
}


/***/ }),

/***/ 56021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ readTicketState),
  A: () => (/* binding */ withCurrentTips)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote_remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/reverts.ts
var history_reverts = __webpack_require__(99516);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
;// CONCATENATED MODULE: ./src/state/read/pull.ts






/** Reads a ticket's pull request. It also returns the base to build on, which the pull request's stack may change. */
async function readTicketPull(ticket, stores, remoteTip) {
    const { place } = ticket;
    const source = stores.pull;
    if (source.from === "nowhere")
        return { pull: null, place };
    if (source.from === "task")
        return { pull: stateOfTaskPull(source.pull), place };
    if (source.from === "saved")
        return { pull: openState(source.pull), place };
    const { github } = source;
    let found;
    try {
        found = await askGitHub(source, ticket.branch);
        if (found?.status === "merged") {
            const pull = await readMergedState(stores.repo.git, github, found, place);
            return { pull, place };
        }
    }
    catch (error) {
        return { pull: { status: "unreadable", cause: (0,errors/* messageOf */.bD)(error) }, place };
    }
    if (!found)
        return { pull: null, place };
    if (found.status === "closed")
        return { pull: { ...commonFieldsOf(found), status: "closed" }, place };
    // The fetched branch is preferred, since GitHub's API can report an outdated head that this clone cannot fetch.
    const head = remoteTip ?? found.head;
    const pull = { ...openState(commonFieldsOf(found)), origin: found.own?.origin, head };
    // Finding the base of a stacked pull request takes a fetch, so commands that may not fetch keep the given base.
    const isStacked = Boolean(place.stack ?? found.own?.stack);
    if (!isStacked || stores.remote !== "fetch")
        return { pull, place };
    return followStack({ pull, place }, found, github, stores);
}
function askGitHub(source, branch) {
    if (source.from === "number")
        return (0,pull_state/* readPull */.Es)(source.github, source.number);
    return (0,pull_state/* readPullOfBranch */.h5)(source.github, branch);
}
function commonFieldsOf({ number, url, draft, head, own }) {
    return { number, url, draft, head, origin: own?.origin };
}
function openState(pull) {
    return { ...pull, status: "open", origin: undefined, isTask: false, needsRetarget: false, needsStackNote: false };
}
function stateOfTaskPull({ number, url, draft, headCommit, needsRetarget = false }) {
    return { ...openState({ number, url, draft, head: headCommit }), isTask: true, needsRetarget };
}
async function readMergedState(git, github, found, { base }) {
    const last = await (0,stacks/* lastToMerge */.mO)(github, found.raw);
    const position = await (0,stacks/* readStackPosition */.A$)(github, found.raw);
    const reverts = await (0,history_reverts/* revertsIn */.$)(git, base.commit);
    return {
        ...commonFieldsOf(found),
        status: "merged",
        mergedInto: position.baseBranch,
        isInBase: await (0,history_history/* hasInHistory */.ew)(git, base.commit, last.merge_commit_sha ?? found.head),
        revertedBy: reverts.get(found.mergeCommit ?? found.head) ?? null,
    };
}
/**
 * Works out which branch a stacked pull request should build on. If the caller asked for no stack, as in a run that a
 * comment started, the stack that is recorded in the pull request decides.
 */
async function followStack({ pull, place: asked }, found, github, { repo, signal }) {
    const { stack, baseBranch, isBelowMerged } = await (0,stacks/* readStackPosition */.A$)(github, found.raw);
    let place = { ...asked, isBelowMerged };
    if (!asked.stack && baseBranch !== asked.baseName) {
        const base = await (0,git_base/* fetchBase */.cu)(repo, baseBranch, signal);
        place = { base, baseName: baseBranch, baseAtStart: asked.base.commit, stack, isBelowMerged };
    }
    const needsRetarget = found.baseBranch !== place.baseName;
    const needsStackNote = asked.stack !== null && asked.stack.below !== stack?.below;
    return { pull: { ...pull, needsRetarget, needsStackNote }, place };
}

// EXTERNAL MODULE: ./src/git/history/stored-commits.ts
var stored_commits = __webpack_require__(33547);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/state/read/branch-log.ts
var branch_log = __webpack_require__(91375);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
// EXTERNAL MODULE: ./src/state/read/merged.ts
var merged = __webpack_require__(28332);
// EXTERNAL MODULE: ./src/state/read/people.ts
var people = __webpack_require__(55867);
;// CONCATENATED MODULE: ./src/state/read/tips.ts
// A ticket's work can be in four places: its local branch, its remote branch, a checkpoint pushed during a run, and a
// pull request's head. This file reads each of them, and how they relate. For a new ticket it starts no git process.











async function readTips(ticket, stores, known) {
    const { repo } = stores;
    const { place, pull, remoteTip } = known;
    const base = place.base.commit;
    const local = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(ticket.branch));
    let checkpoint = null;
    if (stores.readsInProgress)
        checkpoint = await (0,wip/* wipOf */.ss)(repo.git, ticket.branch);
    const taskHead = pull?.status === "open" && pull.isTask ? pull.head : null;
    let createdAt = base;
    if (local) {
        const record = await (0,store_record/* readRecord */.aE)(repo, ticket.branch);
        createdAt = record?.base.commit ?? base;
    }
    const commitsOfInterest = distinctCommits([local, remoteTip, checkpoint, ...commitsNamedIn(known)]);
    const query = { repo, ticket, base, createdAt, commitsOfInterest };
    const tipByCommit = new Map();
    for (const commit of distinctCommits([local, remoteTip, checkpoint, taskHead])) {
        tipByCommit.set(commit, await readTip(commit, query));
    }
    const tips = {
        local: tipByCommit.get(local) ?? null,
        remote: tipByCommit.get(remoteTip) ?? null,
        pull: tipByCommit.get(taskHead) ?? null,
    };
    const checkpointTip = tipByCommit.get(checkpoint);
    if (!checkpointTip)
        return { ...tips, inProgress: null };
    const proof = await (0,merged/* proveMerged */.N)(repo, checkpointTip.commit, place.base);
    const otherTips = distinctCommits([local ?? base, remoteTip, taskHead]);
    const comparison = await compareCheckpoint(checkpointTip.commit, otherTips, query);
    return { ...tips, inProgress: { ...checkpointTip, ...comparison, isMerged: proof.kind === "merged" } };
}
/** Returns the pull request's head, the commit that landed the ticket, and the commits that reverted it. */
function commitsNamedIn({ standing, pull }) {
    const pullHead = pull?.status === "unreadable" ? null : pull?.head;
    const revertOfPull = pull?.status === "merged" ? pull.revertedBy : null;
    return [pullHead, standing.landed?.commit, standing.revertedBy, revertOfPull];
}
function distinctCommits(commits) {
    return [...new Set(commits.flatMap((commit) => commit ?? []))];
}
async function readTip(commit, { repo, ticket, base, createdAt, commitsOfInterest }) {
    const { git } = repo;
    const { id, branch, foreignHead } = ticket;
    const commonAncestor = await (0,history_history/* mergeBase */.wu)(git, base, commit);
    const fork = await (0,fork_point/* forkPoint */.t)(git, { id, tip: commit, base, createdAt, isForeign: foreignHead !== null });
    const span = { tip: commit, fork };
    const history = await (0,branch_log/* readBranchHistory */.t)(repo, id, span);
    const contains = await ancestorsAmong(git, commit, commitsOfInterest);
    const changesFiles = await haveDifferentTrees(git, commit, fork);
    let isForkInBase = true;
    if (fork !== commonAncestor)
        isForkInBase = await (0,history_history/* isAncestor */.QX)(git, fork, base);
    const setAsideRef = await (0,kept_work/* setAsideRefOf */.H8)(git, branch, commit);
    let isRewritten = false;
    if (foreignHead !== null)
        isRewritten = await (0,people/* hasPeoplesCommits */.dy)(git, commit, [foreignHead, base]);
    return {
        commit,
        fork,
        changesFiles,
        isInBase: commonAncestor === commit,
        hasBase: commonAncestor === base,
        isForkInBase,
        isSetAside: setAsideRef !== null,
        contains,
        isRewritten,
        history,
        lastEnding: await (0,commits/* readLastEnding */.k6)(git, ticket, span, history),
    };
}
async function ancestorsAmong(git, commit, candidates) {
    const ancestors = [];
    for (const candidate of candidates) {
        if (candidate === commit)
            continue;
        if (await (0,history_history/* hasInHistory */.ew)(git, commit, candidate))
            ancestors.push(candidate);
    }
    return ancestors;
}
/** Compares the tree ids in two commits without reading the trees, which a partial clone may lack. */
async function haveDifferentTrees(git, a, b) {
    if (a === b)
        return false;
    const [first, second] = await (0,stored_commits/* storedCommits */.U)(git, [a, b]);
    return first?.tree !== second?.tree;
}
async function compareCheckpoint(checkpoint, otherTips, { repo: { git }, ticket, base }) {
    const supersededBy = [];
    for (const other of otherTips) {
        if (await (0,commits/* hasLaterWork */.AQ)(git, ticket.id, other, checkpoint))
            supersededBy.push(other);
    }
    const beganOn = await (0,commits/* recordedBase */.qi)(git, `${base}..${checkpoint}`, ticket.id);
    const hasRemovedCommits = await (0,people/* hasPeoplesCommits */.dy)(git, checkpoint, distinctCommits([...otherTips, base, beganOn]));
    return { supersededBy, hasRemovedCommits };
}

;// CONCATENATED MODULE: ./src/state/read/ticket-state.ts








/** Reads everything that is stored about a ticket. It does not lock the ticket, and writes only what a fetch writes. */
async function readTicketState(ticket, stores) {
    const { repo } = stores;
    const hasLandedMeanwhile = (await stores.hasLandedSinceStart?.(ticket.place.base)) ?? false;
    const record = await (0,store_record/* readRecord */.aE)(repo, ticket.branch);
    const remoteTip = await readRemoteTip(ticket, stores);
    const { pull, place } = await readTicketPull(ticket, stores, remoteTip);
    const state = { standing: ticket.standing, hasLandedMeanwhile, place, pull, saved: (0,saved_ticket/* savedTicketIn */.rs)(record) };
    return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}
/** Reads the ticket's branches again after a commit in this clone. Neither the remote nor GitHub is asked again. */
async function withCurrentTips(state, ticket, stores) {
    const remoteTip = state.tips.remote?.commit ?? null;
    return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}
async function readRemoteTip({ branch }, stores) {
    const { repo, remote, pull, signal, warn } = stores;
    if (remote === "ignore")
        return null;
    if (remote === "fetch") {
        // The refs of set-aside work are fetched too, to learn whether another clone has discarded this branch. A run that
        // was asked for on a pull request skips them, since it continues that pull request's work regardless.
        const otherRefs = pull.from === "task" ? [] : [(0,kept_work/* setAsidePattern */.tS)(branch)];
        try {
            return await (0,remote_remote/* fetchBranch */.D_)(repo, branch, signal, otherRefs);
        }
        catch (error) {
            warn(`The remote could not be asked for earlier work on ${branch}, so this run uses what was last fetched: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (0,refs/* commitAt */.du)(repo.git, (0,remote_remote/* trackingRef */.lu)(repo, branch));
}


/***/ }),

/***/ 76145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ maskSavedTicket),
/* harmony export */   Pf: () => (/* binding */ noteVerified),
/* harmony export */   X5: () => (/* binding */ noteTicket),
/* harmony export */   gh: () => (/* binding */ noteFeedbackHandled),
/* harmony export */   mT: () => (/* binding */ verifiedIn),
/* harmony export */   rs: () => (/* binding */ savedTicketIn)
/* harmony export */ });
/* harmony import */ var _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28402);
/* harmony import */ var _stored_spec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5434);
// Reads and changes the fields of a worktree's record that are about its ticket, rather than about its files.


/**
 * Returns the ticket that a record holds. Null if the worktree is for no ticket, or is from Offshoot's first release.
 */
function savedTicketIn(record) {
    if (!record?.spec)
        return null;
    return (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketFromStored */ .yJ)(record.spec);
}
function maskSavedTicket(saved, secrets) {
    return { ...saved, spec: (0,_contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSpec */ .WD)(saved.spec, secrets) };
}
function noteTicket(saved, secrets) {
    return { spec: (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketToStored */ .tX)(maskSavedTicket(saved, secrets)) };
}
/** Returns the change to a record that marks a person's feedback as handled, or null if no feedback was waiting. */
function noteFeedbackHandled(record) {
    const spec = record?.spec;
    if (!spec?.ticket.hasNewFeedback)
        return null;
    return { spec: { ...spec, ticket: { ...spec.ticket, hasNewFeedback: false } } };
}
/** Records that an existing commit has passed `verify`. Its message, where that is usually noted, is already fixed. */
function noteVerified(hash) {
    return { verified: hash };
}
function verifiedIn(record) {
    return record?.verified;
}


/***/ }),

/***/ 36159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ fetchWip),
/* harmony export */   Md: () => (/* binding */ wipRef),
/* harmony export */   QH: () => (/* binding */ allWip),
/* harmony export */   Xb: () => (/* binding */ replaceWip),
/* harmony export */   ss: () => (/* binding */ wipOf),
/* harmony export */   uz: () => (/* binding */ deleteWip)
/* harmony export */ });
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
/* harmony import */ var _kept_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33621);
// While an agent works, Offshoot pushes checkpoints to a `wip` (work in progress) ref. That ref is not a branch, so
// the push starts no CI. The ref of the same name in this clone records where the remote's ref was last seen.



const WIP = "refs/offshoot/wip";
function wipRef(branch) {
    return `${WIP}/${branch}`;
}
/**
 * Fetches every ticket's work-in-progress checkpoint. For those tickets it also fetches the refs of set-aside work, so
 * that a run does not resume work that was discarded.
 */
async function fetchWip(repo, signal) {
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
    const wipByBranch = await allWip(repo.git);
    if (wipByBranch.size === 0)
        return;
    const patterns = [...wipByBranch.keys()].map((branch) => (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .setAsidePattern */ .tS)(branch));
    const refspecs = patterns.map((pattern) => `+${pattern}:${pattern}`);
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, [], refspecs, signal);
}
/** Lists the `wip` refs in this clone, as a map from the ticket's branch to the commit. */
async function allWip(git) {
    const commitByBranch = new Map();
    for (const [ref, commit] of await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, WIP)) {
        commitByBranch.set(ref.slice(`${WIP}/`.length), commit);
    }
    return commitByBranch;
}
async function wipOf(git, branch) {
    const ref = wipRef(branch);
    const refs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, ref);
    return refs.get(ref) ?? null;
}
/**
 * Moves a branch's `wip` ref on the remote, or deletes it if `to` is null. The push is refused if somebody else has
 * moved the ref since this clone last saw it.
 */
async function replaceWip(repo, branch, to, { remoteTip, signal } = {}) {
    const { git } = repo;
    const ref = wipRef(branch);
    const lastSeen = await wipOf(git, branch);
    if (lastSeen === to)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .ACCEPTED */ .wh;
    // If the old checkpoint or the remote's branch was set aside, the ref that saves it goes in the same push. Otherwise
    // only this clone, which may be deleted after the job, would have that ref.
    const updates = [];
    for (const [setAsideRef, commit] of await (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .listSetAside */ .BC)(git, "kept", branch)) {
        if (commit === lastSeen || commit === remoteTip)
            updates.push({ ref: setAsideRef, to: commit });
    }
    updates.push({ ref, to, replacing: lastSeen ?? "" });
    const answer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushRefs */ .NV)(repo, updates, signal);
    if (answer.kind === "refused") {
        // Git's error does not matter if the remote's ref is where it should be anyway.
        const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
        if (!refs)
            return answer;
        const onRemote = refs.get(ref) ?? null;
        if (onRemote !== to)
            return answer;
    }
    if (to)
        await git.run(["update-ref", ref, to]);
    else
        await git.run(["update-ref", "-d", ref]);
    return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .ACCEPTED */ .wh;
}
function deleteWip(repo, branch) {
    return replaceWip(repo, branch, null);
}


/***/ }),

/***/ 39077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   R6: () => (/* binding */ ticketKeyOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   te: () => (/* binding */ READY_STANDING)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
// Everything that is known about a ticket before a run. `readTicketState` builds it, and `decide` uses nothing else.

function ticketKeyOf(source) {
    const { ticket, branch, origin } = source;
    return { id: ticket.id, branch, origin, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket) };
}
/** What is assumed of a ticket whose text is not at hand: that it is ready to be worked on, and has never landed. */
const READY_STANDING = { status: { kind: "ready" }, landed: null, revertedBy: null };
/**
 * Whether `commit` is `tip` or one of its ancestors. This runs no git, so it works only for a commit that appears in
 * the `TicketState`, whose ancestry was looked up in advance.
 */
function contains(tip, commit) {
    return tip !== null && (tip.commit === commit || tip.contains.includes(commit));
}
function hasWork({ commit, fork }) {
    return commit !== fork;
}


/***/ }),

/***/ 52142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ pruneTranscripts),
/* harmony export */   e: () => (/* binding */ transcriptPath)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _state_store_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8190);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42464);






/** Returns the path of the file that stores the agent's conversation for a ticket's branch. */
function transcriptPath(options, repo, branch) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(transcriptsFolder(options, repo), `${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha256 */ .Y6)(branch, 24)}.json`);
}
/** Deletes the stored conversations of the tickets whose worktrees have been removed, in whatever way. */
async function pruneTranscripts(options, repo) {
    const folder = transcriptsFolder(options, repo);
    // The order matters if another run starts a ticket meanwhile. That run stores its worktree's record before its
    // transcript, so listing the transcripts first ensures that each one in use has a record below.
    const names = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder);
    if (names.length === 0)
        return;
    const records = await (0,_state_store_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allRecords */ .Sr)(repo);
    const wanted = records.map(({ branch }) => transcriptPath(options, repo, branch));
    for (const name of names) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        const isWanted = wanted.some((each) => path.startsWith(each));
        if (!isWanted)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
    }
}
function transcriptsFolder(options, { host, commonDir }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .projectDirOf */ .qS)(options, host, commonDir), "transcripts");
}


/***/ })

};
