export const id = 1960;
export const ids = [1960];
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





/** On a checkout of exactly this commit that no agent has written to, with its own view of `setup`'s result or the cache. */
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
    const { repo, secrets, options } = runtime;
    clean.shownBase = fork;
    const prepared = await (0,_workspace_set_up_js__WEBPACK_IMPORTED_MODULE_4__/* .setUp */ .s)(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
    const { commands, failure } = prepared;
    if (failure)
        return { failure, commands };
    // What `setup` has written to tracked files is not held against `verify`.
    const before = prepared.ranInPlace ? await clean.currentTree() : commit.tree;
    const failed = (message) => ({ failure: { code: "verify-failed", message }, commands });
    for (const command of candidate.commands) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_2, new _system_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .Deadline */ .B2(candidate.commandLimitMs ?? 0, null), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const result = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .runShell */ .E5)(clean.launch(options.allowHosts), command, secrets, stop);
            commands.push(settings.reporter.ran("verify", command, result, label));
            if (result.code !== 0 || stop.aborted)
                return {
                    ...failed((0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .commandFailure */ ._I)("verify", command, result) + overlayHint(clean, result)),
                    hasOverrun: limit.signal.aborted,
                };
            const after = await clean.currentTree();
            if (after === before || after === commit.tree)
                continue;
            const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", before, after]);
            return failed(`\`verify\` changed tracked files, so the work is missing these changes:\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(secrets.maskValues(patch), 8000))}`);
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
function overlayHint({ setupOverlays }, { output }) {
    const paths = setupOverlays.flatMap(({ path }) => path ?? []);
    if (paths.length === 0 || !/resource busy|EBUSY/i.test(output))
        return "";
    return `\nA large folder from \`setup\` or \`cache\` is an overlay, which can be emptied but not removed: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(paths)}.`;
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
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47328);
/* harmony import */ var _run_verify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2960);




/** Stands for these commands on this tree, with this message. */
function verifyHash(commands, { tree, message }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(JSON.stringify([commands, tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_2__/* .proseOf */ .jv)(message)]), 16);
}
/** Stands for these commands on this tree, whatever the message. */
function treeHash(commands, tree) {
    return verifyHash(commands, { tree, message: "" });
}
/** One for each run, which does not repeat what it has verified. */
class Verifier {
    caches;
    known = new Map();
    failed = new Set();
    /** By command and tree, so that a commit which the merge queue has checked is known to be green as a base. */
    passed = new Set();
    bases = new Map();
    constructor(caches = null) {
        this.caches = caches;
    }
    async run(candidate) {
        const { commands, commit, retriesFailure, signal } = candidate;
        const key = verifyHash(commands, commit);
        const earlier = this.known.get(key);
        if (earlier && !(earlier.failure && retriesFailure))
            return earlier;
        const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, await this.cacheFor(candidate));
        if (signal.aborted)
            return result;
        this.known.set(key, result);
        if (result.failure)
            this.failed.add(key).add(treeHash(commands, commit.tree));
        else
            for (const command of commands)
                this.passed.add(treeHash([command], commit.tree));
        return result;
    }
    /** By `verifyHash` or `treeHash`. */
    hasFailed(hash) {
        return this.failed.has(hash);
    }
    /** How the last of the commands fails on a base. Null if it passes there, or is never reached. */
    async failureOnBase(base, candidate) {
        const result = await this.onBase({ ...candidate, commit: await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(candidate.runtime.repo.git, base) });
        return result && result.commands.at(-1)?.command === candidate.commands.at(-1) ? result.failure : null;
    }
    /** Null if it is known to pass. Tickets that ask at the same time share one run. */
    async onBase(candidate) {
        const { commands, commit, signal } = candidate;
        if (commands.every((command) => this.passed.has(treeHash([command], commit.tree))))
            return null;
        const cache = await this.cacheFor(candidate);
        const known = this.caches?.resultOn(commit.id, commands);
        if (known)
            return known;
        const key = treeHash(commands, commit.tree);
        const running = this.bases.get(key) ??
            (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)({ ...candidate, label: "base" }, cache).then((each) => (signal.aborted ? null : each));
        this.bases.set(key, running);
        const result = await running;
        if (result || signal.aborted)
            return result;
        // The ticket that started it ran out of time, but this one has not.
        if (this.bases.get(key) === running)
            this.bases.delete(key);
        return this.onBase(candidate);
    }
    async cacheFor({ runtime, commit, fork, baseAtStart, settings, signal, }) {
        const request = { runtime, commit: commit.id, fork, baseAtStart, reporter: settings.reporter, signal };
        return this.caches?.fitting(request) ?? null;
    }
}


/***/ }),

/***/ 35546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ checkBranchRules),
  T: () => (/* binding */ judgeRules)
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
var remote_remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/rules/rules.ts
var rules = __webpack_require__(91080);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/github/rules/rule-pattern.ts

const VERBS = {
    starts_with: "start with",
    ends_with: "end with",
    contains: "contain",
    regex: "match",
};
const START = "(?<![^])";
const END = "(?![^])";
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const STRUCTURE = /^([()|*+?]|\{\d)/;
/** Syntax of RE2's that JavaScript takes too, but in another sense. */
const OTHER_SENSE = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// RE2 never backtracks, so a pattern that is harmless on GitHub can take years here, on a title that a stranger wrote.
const LONGEST_MATCH_MS = 500;
function asExpression(operator, pattern) {
    const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (operator === "regex")
        return pattern;
    return operator === "starts_with" ? `^${literal}` : operator === "ends_with" ? `${literal}$` : literal;
}
/** `partial` also matches a text that ends before the pattern has failed. */
function translate(expression) {
    const [, flags = "", source = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(expression) ?? [];
    if (OTHER_SENSE.test(source))
        return null;
    const tokens = (source.match(TOKEN) ?? []).map((token) => token === "\\A" ? START : token === "\\z" ? END : token.replace(/^\(\?P/, "(?"));
    // The start of a text, unlike the start of a line, cannot come later.
    const isFixed = (token) => token === START || (token === "^" && !flags.includes("m"));
    const partial = tokens.map((token) => (STRUCTURE.test(token) || isFixed(token) ? token : `(?:${token}|${END})`));
    try {
        return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partial.join(""), flags) };
    }
    catch {
        return null;
    }
}
function patternOf({ operator = "", pattern = "", negate = false }) {
    const verb = VERBS[operator];
    let expressions = verb ? translate(asExpression(operator, pattern)) : null;
    const [script, context] = [new external_node_vm_.Script("expression.test(text)"), (0,external_node_vm_.createContext)()];
    const matches = (which, text) => {
        if (!expressions)
            return null;
        try {
            Object.assign(context, { expression: expressions[which], text });
            return script.runInContext(context, { timeout: LONGEST_MATCH_MS }) === true;
        }
        catch {
            expressions = null;
            return null;
        }
    };
    return {
        demand: `must ${negate ? "not " : ""}${verb ?? operator} \`${pattern}\``,
        allows: (text) => {
            const isMatch = matches("whole", text);
            return isMatch === null ? null : isMatch !== negate;
        },
        refusesStart: (start) => {
            // A match that needs the text to end here, or a word to, may be gone once it goes on.
            const found = negate
                ? ["", "x", "\n."].map((rest) => matches("whole", start + rest))
                : [matches("partial", start)];
            return found.includes(null) ? null : found.every((isMatch) => isMatch === negate);
        },
    };
}

// EXTERNAL MODULE: ./src/state/store/message.ts
var message = __webpack_require__(47328);
;// CONCATENATED MODULE: ./src/commands/rules/objections.ts





const BYPASS = "put whoever pushes on the ruleset's bypass list";
const OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset leaves out, or ${BYPASS}.`;
/** The rules that no commit meets when it is first pushed. */
const AGAINST_UPDATES = {
    update: "restricts updates",
    pull_request: "requires a pull request",
    merge_queue: "requires GitHub's merge queue",
    required_status_checks: "requires status checks",
    required_deployments: "requires deployments",
    workflows: "requires workflows",
    code_scanning: "requires code scanning",
};
function objectionTo(rule, push) {
    switch (rule.type) {
        case "creation":
            return push.to === "ticket" && push.work.some(({ isOnRemote }) => !isOnRemote)
                ? { problem: "restricts the creation of branches.", cure: OTHER_PREFIX, isCertain: true }
                : null;
        case "required_signatures":
            return push.options.sign === false
                ? { problem: "requires signed commits, and `sign` is off.", cure: "Turn `sign` on.", isCertain: true }
                : null;
        case "branch_name_pattern":
            return toBranchName(patternOf(rule.parameters), push);
        case "commit_message_pattern":
            return toMessage(patternOf(rule.parameters), push);
        case "commit_author_email_pattern":
            return toEmail(patternOf(rule.parameters), "author", push);
        case "committer_email_pattern":
            return toEmail(patternOf(rule.parameters), "committer", push);
        default:
            return toUpdate(rule, push);
    }
}
function toUpdate({ type, parameters }, { to, work }) {
    const what = AGAINST_UPDATES[type];
    const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
    const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
    if (!what || to === "pull-base" || required?.length === 0)
        return null;
    if (to !== "ticket") {
        const cure = `Use \`deliver: ${to === "base" ? "pr" : "report"}\`, or ${BYPASS}.`;
        return { problem: `${what}, so no new commit can be pushed there.`, cure, isCertain: true };
    }
    // Only these two are documented to stop a new branch. A branch that exists may need no further push.
    const stopsCreation = ["required_status_checks", "workflows"].includes(type) && !parameters.do_not_enforce_on_create;
    const isCertain = stopsCreation && work.some(({ isOnRemote }) => !isOnRemote);
    const effect = isCertain ? "the branch cannot be created" : "a push to the branch is refused once it exists";
    return { problem: `${what}, so ${effect}.`, cure: OTHER_PREFIX, isCertain };
}
function unjudged(what, { demand }) {
    const problem = `says that ${what} ${demand}, which Offshoot cannot test.`;
    return { problem, cure: "GitHub judges that at the push.", isCertain: false };
}
function toBranchName(pattern, { to, work, options, isSample }) {
    if (to !== "ticket")
        return null;
    const verdicts = work.map(({ branch }) => pattern.allows(branch));
    if (verdicts.includes(null))
        return unjudged("a branch's name", pattern);
    const refused = work.filter((_, index) => !verdicts[index]);
    if (refused.length === 0)
        return null;
    const names = refused.map(({ branch }) => branch);
    return {
        problem: `says that a branch's name ${pattern.demand}, which refuses ${(0,wording/* listed */.KE)(names, 3)}.`,
        cure: "Set a `branch-prefix` that fits. The rest of the name is the ticket's id.",
        isCertain: isSample
            ? pattern.refusesStart(options.branchPrefix) === true
            : refused.some(({ isOnRemote }) => !isOnRemote),
    };
}
function toEmail(pattern, role, { identities, work }) {
    if (!identities)
        return null;
    const { email } = identities[role];
    const isAllowed = pattern.allows(email);
    if (isAllowed === null)
        return unjudged(`the ${role}'s address`, pattern);
    if (isAllowed)
        return null;
    return {
        problem: `says that the ${role}'s address ${pattern.demand}, which refuses ${email}.`,
        cure: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to one that fits.`,
        isCertain: work.some(({ hasCommits, isAskedForMore }) => !hasCommits || isAskedForMore),
    };
}
function toMessage(pattern, push) {
    const objections = push.work.flatMap((work) => toMessageOf(work, pattern, push) ?? []);
    const worst = objections.find(({ isCertain }) => isCertain) ?? objections[0];
    if (!worst)
        return null;
    const more = objections.filter(({ problem }) => problem !== worst.problem).length;
    return more > 0 ? { ...worst, problem: `${worst.problem} ${more} more of the tickets may be refused too.` } : worst;
}
/** The subject and the trailers are known ahead. The summary between them, and `{proposed}`, are the agent's. */
function toMessageOf({ ticket, hasCommits }, pattern, push) {
    const { subject: template, signOff } = push.options;
    const isFollowUp = Boolean(ticket.github?.pull);
    const title = isFollowUp && template === contract_subject/* DEFAULT_SUBJECT */.VM ? message/* FOLLOW_UP */.CA + ticket.title : ticket.title;
    const fill = (part) => (0,foreign_text/* asText */.e1)((0,wording/* oneLine */.TN)((0,contract_subject/* fillSubject */.OK)(part, { title, id: ticket.id, proposed: "fix: correct a mistake" })));
    const subject = fill(template);
    const trailers = (0,message/* sampleEnding */.AZ)(ticket.id);
    const { name, email } = push.identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
    const allows = (isSignedOff) => pattern.allows(`${subject}\n\nA summary.\n\n${trailers}${isSignedOff ? `\nSigned-off-by: ${name} <${email}>` : ""}`);
    const isAllowed = allows(signOff);
    if (isAllowed === null)
        return unjudged("a commit's message", pattern);
    if (isAllowed)
        return null;
    const says = `says that a commit's message ${pattern.demand}`;
    if (/signed-off-by/i.test(pattern.demand) && allows(!signOff))
        return { problem: `${says}.`, cure: `Turn \`sign-off\` ${signOff ? "off" : "on"}.`, isCertain: !hasCommits };
    const isProposed = (0,contract_subject/* wantsProposal */.WX)(template);
    const start = isProposed ? fill(template.slice(0, template.indexOf("{proposed}"))) : `${subject}\n\n`;
    // GitHub's docs leave open whether `$` also matches at the end of the first line.
    const isRefused = pattern.refusesStart(start) === true && pattern.allows(subject) === false;
    if (isProposed && !isRefused)
        return null;
    const shown = JSON.stringify((0,wording/* clipped */.cz)(isProposed ? `${start}…` : subject, 100));
    const whose = push.isSample ? `a subject such as ${shown}` : `${ticket.id}, with the subject ${shown}`;
    return {
        problem: `${says}, which ${isRefused ? "refuses" : "may refuse"} ${whose}.`,
        cure: "Set `subject` to a template that fits, or to `{proposed}` for the agent to write one.",
        isCertain: isRefused && !hasCommits && !push.isSample,
    };
}

// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var signing = __webpack_require__(45429);
;// CONCATENATED MODULE: ./src/commands/rules/branch-rules.ts












/** Refuses a run whose work a ruleset is certain to turn away. */
async function checkBranchRules(options, repo, { plan, base, catalog }, github, signal) {
    const runsDependents = (0,target/* deliveryRules */.SU)(options).movesBase || options.stack;
    const tickets = plan
        .filter(({ reason, waitsFor }) => !reason && (runsDependents || waitsFor.length === 0))
        .flatMap(({ ticket, request }) => (ticket ? { ticket, request, ...(0,destination/* destinationOf */.M)(ticket, options, catalog) } : []))
        .filter(({ target }) => target.commits);
    if (!github || !options.push || tickets.length === 0)
        return { warnings: [], signatures: null };
    const { refusals, ...verdict } = await judgeRules({ options, repo, github, base, tickets, isSample: false, signal });
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
    return verdict;
}
async function judgeRules(question) {
    try {
        return await judge(question);
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_ || error instanceof git/* GitError */.XS))
            throw error;
        const warning = `The branches' rules could not be read, so a push may yet be refused. ${error.message}`;
        return { refusals: [], warnings: question.signal.aborted ? [] : [warning], signatures: null };
    }
}
async function judge(question) {
    const { options, repo, github, isSample } = question;
    const ruled = [];
    for (const target of targetsOf(question))
        for (const rule of await (0,rules/* rulesOf */.fD)(github, target.branch))
            ruled.push({ target, rule });
    if (ruled.length === 0)
        return { refusals: [], warnings: [], signatures: null };
    // Somebody else merges a pull request, so a bypass is no help there.
    const isBypassed = async (target, rule) => target.to === "pull-base" ? false : (0,rules/* mayBypass */.mN)(github, rule);
    let signatures = null;
    for (const { target, rule } of ruled) {
        if (rule.type !== "required_signatures" || (await isBypassed(target, rule)))
            continue;
        signatures = target.onlyFor ? (signatures ?? "later") : "on-push";
    }
    // GitHub chooses the author and the committer of what it signs.
    const isSignedByGitHub = (options.sign ?? signatures !== null) && (0,signing/* signerOf */.K)(options, repo, github) === "github";
    const identities = isSignedByGitHub
        ? null
        : { author: (0,commit/* identityOf */.cu)(repo, "author"), committer: (0,commit/* identityOf */.cu)(repo, "committer") };
    const workOf = await earlierWork(question);
    // A workflow's SSH key is not its token's, and a ruleset may let deploy keys pass.
    const isOtherPusher = (0,commit/* isInWorkflow */.RZ)(repo) && (await (0,remote_remote/* pushesOverSsh */.PG)(repo));
    const [refusals, warnings] = [new Set(), new Set()];
    for (const { target, rule } of ruled) {
        const { to, branch, onlyFor } = target;
        const objection = objectionTo(rule, { to, work: target.tickets.map(workOf), options, identities, isSample });
        const bypass = objection && (await isBypassed(target, rule));
        if (!objection || bypass)
            continue;
        const isSure = bypass === false && !isOtherPusher;
        const doubt = onlyFor ? ` That matters only for ${onlyFor}.` : isSure ? "" : " Whoever pushes may have a bypass.";
        const text = `A ruleset of ${branch} ${objection.problem}${doubt} ${objection.cure}`;
        (objection.isCertain && isSure && !onlyFor ? refusals : warnings).add(text);
    }
    return { refusals: [...refusals], warnings: [...warnings], signatures };
}
/** One ticket's branch stands for all, since they share a prefix and a backlog may have hundreds. */
function targetsOf({ options, repo, base, tickets }) {
    const merging = "merging the pull request";
    const targets = [];
    const own = tickets.filter(({ ticket }) => !ticket.github?.pull);
    const baseBranch = (0,remote_remote/* branchOfRef */.V4)(repo, base.ref);
    if (own[0]) {
        const lands = (0,target/* deliveryRules */.SU)(options).movesBase;
        if (baseBranch && lands)
            targets.push({ branch: baseBranch, to: "base", tickets: own });
        targets.push({ branch: own[0].branch, to: "ticket", tickets: own, onlyFor: lands ? "unfinished work" : undefined });
        if (baseBranch && (0,target/* deliveryRules */.SU)(options).opensPull)
            targets.push({ branch: baseBranch, to: "pull-base", tickets: own, onlyFor: merging });
    }
    for (const each of tickets) {
        const pull = each.ticket.github?.pull;
        if (!pull)
            continue;
        targets.push({ branch: pull.headBranch, to: "head", tickets: [each] });
        targets.push({ branch: pull.baseBranch, to: "pull-base", tickets: [each], onlyFor: merging });
    }
    return targets;
}
async function earlierWork({ options, repo, signal }) {
    const [remote, local] = await Promise.all([
        (0,remote_remote/* remoteRefs */.dM)(repo, (0,refs/* headRef */.uO)(`${options.branchPrefix}*`), signal),
        (0,refs/* listRefs */.Dy)(repo.git, "refs/heads"),
    ]);
    return ({ ticket, branch, request }) => {
        const isOnRemote = remote.has((0,refs/* headRef */.uO)(branch));
        const hasCommits = isOnRemote || local.has((0,refs/* headRef */.uO)(branch)) || Boolean(ticket.github?.pull);
        return { ticket, branch, isOnRemote, hasCommits, isAskedForMore: request !== undefined && (0,contract_request/* asksForMore */.$4)(request) };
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




const CURES = {
    git: "Check user.signingkey and gpg.format with `git commit -S`.",
    github: "Give `github-token` such a token with contents: write, or set user.signingkey in an earlier step.",
};
/** Who signs, if anything asks for signatures. */
function signerOf(options, repo, github) {
    return !(0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSigningKey */ .Hx)(repo) && (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .isInWorkflow */ .RZ)(repo) && options.push && github ? "github" : "git";
}
/** How this run signs, if it does. Where signatures are needed, one is tried before anything is spent. */
async function chooseSigning(options, rule, { repo, github, signal, warn }) {
    if (options.sign === false)
        return null;
    const by = signerOf(options, repo, github);
    const isRequired = options.sign === true || rule === "on-push";
    if (!isRequired && !rule)
        return (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signsByDefault */ .Lz)(repo) ? { by, isRequired } : null;
    try {
        if (by === "github" && github)
            return { by, isRequired, author: await (0,_deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__/* .trySigningThrough */ .g)(github) };
        const tree = await repo.git.run(["mktree"]);
        await (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, { tree, parents: [], message: "A trial of signing\n" }, signal);
        return { by, isRequired };
    }
    catch (cause) {
        const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
        const message = `${why}, but none can be signed: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}\n${CURES[by]}`;
        if (isRequired)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(message, { cause });
        warn(`${message} Until then, the rule may hold the work up.`);
        return null;
    }
}


/***/ }),

/***/ 15309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ pushToRef),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   Ty: () => (/* binding */ pushWip)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33621);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36159);







/** Pushes a commit to its branch, never over anybody's work, and confirms that the remote has it. */
async function pushBranch(repo, branch, work, signal) {
    const commit = work.id;
    const ref = (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch);
    // If the remote cannot be asked again, its answer to the push stands.
    const isConfirmed = () => (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, ref, signal).then((refs) => refs.get(ref) === commit, () => true);
    try {
        let errorText = await pushToRef(repo, ref, work, signal);
        if (errorText === null && (await isConfirmed()))
            return { kind: "pushed" };
        const tip = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchBranch */ .D_)(repo, branch, signal).catch(() => null);
        if (tip === commit)
            return { kind: "pushed" };
        if (tip && errorText === null && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, commit, tip)))
            return { kind: "pushed" };
        if (tip && !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, tip, commit))) {
            const keeping = await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__/* .setAsideRefOf */ .H8)(repo.git, branch, tip);
            if (!keeping)
                return { kind: "behind", tip };
            // The old work stays reachable on the remote too, since this clone may not outlast the job.
            const updates = [
                { ref: keeping, to: tip },
                { ref, to: commit, replacing: tip },
            ];
            errorText = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, updates, signal);
            if (errorText === null && (await isConfirmed()))
                return { kind: "pushed" };
        }
        return { kind: "refused", cause: errorText ?? "the remote took the push, but does not have the commit" };
    }
    catch (error) {
        return { kind: "refused", cause: signal.aborted ? "there was no time left" : (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) };
    }
}
/** Gives git's error, or null. */
async function pushToRef(repo, ref, { id }, signal) {
    return (await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal)) ?? (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: id }], signal);
}
/** Replaces a branch's work in progress. `remoteTip` is where the remote has the branch. Gives git's error, or null. */
async function pushWip(repo, { branch, remoteTip }, { id }, signal) {
    return (await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal)) ?? (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceWip */ .Xb)(repo, branch, id, { remoteTip, signal });
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ refusesCommits),
/* harmony export */   Q: () => (/* binding */ adviceForPush)
/* harmony export */ });
// What to do about a push that the remote refused, going by git's own words.
const RULESET = /\bGH013:|repository rule violations/i;
const UNSIGNED = /must have (verified|valid) signatures/i;
const SECRET = /\bGH009:|push cannot contain secrets|GITHUB PUSH PROTECTION/i;
const TOO_LARGE = /\bGH001:|exceeds GitHub's file size limit|file size (restriction|limit)/i;
const BYPASS = "Meet the rule, or have an admin change it or allow a bypass.";
/** The first that fits counts, so a particular rule comes before its kind, and every rule before the token. */
const ADVICE = [
    [
        SECRET,
        "GitHub's push protection found a secret in the commits. Run again with `fresh`, or allow it by the link above if it is none.",
    ],
    [
        TOO_LARGE,
        "A file is larger than the remote takes. Leave it out, or track it with Git LFS, and run again with `fresh`.",
    ],
    [UNSIGNED, "A rule requires signed commits. Set `sign`, with a key that GitHub knows, or with none in the Action."],
    [/refusing to allow .* workflow/, "GitHub takes a workflow file only from a token with the workflows permission."],
    [
        /\bGH007:/,
        "The commit has an address that its owner keeps private on GitHub. Set git's user.email to their noreply address.",
    ],
    [/commit message must/i, "A rule refused the commit's message. Set `subject` or `sign-off` to fit it."],
    [/(author|committer) email( address)? must/i, "A rule refused the commit's address. Set git's user.email to fit it."],
    [
        /branch name must|creations being restricted/i,
        "A rule refused the branch's name or its creation. Choose another `branch-prefix`.",
    ],
    [RULESET, `A ruleset refused the push. ${BYPASS}`],
    [/\bGH006:|protected branch/i, `The branch's protection refused the push. ${BYPASS}`],
    [/hook declined/, "A hook on the remote refused the push. Do what it says, or ask whoever runs the remote."],
    [/repository was archived/i, "The repository is archived. Unarchive it."],
    [/IP allow list/i, "The organisation takes pushes only from listed addresses. Use a machine that has one."],
    [/SAML SSO/, "The organisation requires single sign-on. Authorise the token or the key for it."],
    [/Permission denied \(publickey|denied to deploy key|marked as read only/, "Check that the SSH key may write."],
    [
        /Authentication failed|could not read (Username|Password)|returned error: 40[13]|Permission to \S+ denied|Write access to repository not granted|Repository not found/i,
        "Check that the token has not expired and may write (permissions: contents: write).",
    ],
];
function adviceForPush(cause) {
    return ADVICE.find(([sign]) => sign.test(cause))?.[1] ?? "Run again once that is put right.";
}
/** Whether a ruleset refused the commits themselves, so that a pull request with them could not be merged either. */
function refusesCommits(cause) {
    return RULESET.test(cause) && [UNSIGNED, SECRET, TOO_LARGE].some((sign) => sign.test(cause));
}


/***/ }),

/***/ 42988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ githubSigner),
  g: () => (/* binding */ trySigningThrough)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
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
/** Has GitHub make a commit, on no branch. It signs one only for a bot, and only if the request names no author. */
async function createSignedCommit(github, { entries, parents, message }) {
    const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs };
    const { sha: tree } = await github.send(treeCall, schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }));
    const call = { route: "POST ~/git/commits", params: { tree, parents, message }, needs };
    const commit = await github.send(call, commitSchema);
    if (commit.verification.verified)
        return commit;
    throw new Error("GitHub signs commits for GITHUB_TOKEN and for an App's token, and not for a personal one.");
}

// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
;// CONCATENATED MODULE: ./src/deliver/signing/through-github.ts






/** Uploads the work, so that GitHub can make its commits again. Gives git's error if the remote refuses that. */
async function githubSigner({ repo, github, signal, warn }, work) {
    const ref = (0,uploads/* uploadRef */.JG)(work.id);
    const refusal = await (0,push/* pushToRef */.Lv)(repo, ref, work, signal);
    if (refusal !== null)
        return refusal;
    return {
        sign: async ({ tree, parents, message }) => {
            const { sha } = await createSignedCommit(github, { entries: await entriesOf(repo, tree), parents, message });
            await (0,remote/* fetchCommit */.iH)(repo, sha, signal);
            await (0,pins/* pin */.y_)(repo, sha, parents);
            return sha;
        },
        [Symbol.asyncDispose]: async () => {
            const error = await (0,uploads/* deleteUpload */.Xc)(repo, ref).catch(errors/* messageOf */.bD);
            if (error !== null)
                warn(`${ref} stays on the remote until \`sweep\` removes it: ${error}`);
        },
    };
}
async function entriesOf({ git }, tree) {
    return (await git.fields(["ls-tree", "-z", tree])).map((line) => {
        const [, mode = "", type = "", sha = "", path = ""] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(line) ?? [];
        return { mode, type, sha, path };
    });
}
/** Has GitHub sign a commit that leads nowhere, and gives whom it names as the author. */
async function trySigningThrough(github) {
    const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
    return (await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" })).author;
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
/* harmony import */ var _remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);



/** What works in this clone and cannot in a sandbox, as warnings. */
function limitsOfClone(repo) {
    const partial = "This is a partial clone, and the sandbox cannot fetch the old files that it lacks, so `git log -p`, `git blame` and the like may fail there. A full clone has them.";
    return (0,_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .isPartialClone */ .th)(repo) ? [partial] : [];
}
/** The same for filters. A run says this only of work that meets one. */
async function limitsOfFilters(repo) {
    const names = [...new Set(await (0,_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .filtersNamed */ .pQ)(repo))];
    const filters = `Offshoot does not run the git filter ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names)}. Its files are seen as they are stored, and work that writes to one is held.`;
    return names.length > 0 ? [filters] : [];
}


/***/ }),

/***/ 33547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unpublishedCommits),
/* harmony export */   U: () => (/* binding */ storedCommits)
/* harmony export */ });
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98120);

/** Whether there is a signature is read from the object, since `%G?` would verify it, and needs a list of signers. */
async function storedCommits(git, ids) {
    return [...(await (0,_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(git, ids))].map(([id, bytes]) => {
        const [, head = "", message = ""] = /^(.*?)\n\n(.*)$/s.exec(bytes.toString()) ?? [];
        const [, name = "", email = "", date = ""] = /^author (.*?) ?<(.*)> (.*)$/m.exec(head) ?? [];
        return {
            id,
            tree: /^tree (\w+)/.exec(head)?.[1] ?? "",
            parents: [...head.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent),
            author: { name, email, date },
            message,
            isSigned: /^gpgsig(-sha256)? /m.test(head),
        };
    });
}
/** The commits of a tip that neither the remote nor any of these has, parents first. */
async function unpublishedCommits(repo, tip, known) {
    const published = [...known, `--remotes=${repo.remote ?? "origin"}`];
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
/* harmony export */   ej: () => (/* binding */ newTurn),
/* harmony export */   mf: () => (/* binding */ leaseRef),
/* harmony export */   sh: () => (/* binding */ deleteExpiredLeases)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
// A lease is a ref on the remote that is no branch, so that pushing it starts no CI. Its commit says who holds it.




const LEASES = "refs/offshoot/lease";
const FORMAT = 1;
/** How long a lease lasts unless it is renewed. */
const LEASE_MS = 60_000;
function leaseRef(branch) {
    return `${LEASES}/${branch}`;
}
function newTurn() {
    return `${(0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .ownIdentity */ .hY)()} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}
/** Takes, renews or ends a lease. */
async function pushLease(repo, { ref, turn, replacing, lastsMs = LEASE_MS }, signal) {
    const commit = await leaseCommit(repo, turn, lastsMs);
    return { commit, error: await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing }], signal) };
}
/** Gives git's error, or null. */
function deleteLease(repo, ref, commit, signal) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: null, replacing: commit }], signal);
}
async function leaseCommit(repo, turn, lastsMs) {
    const message = [
        "Lease on the base",
        "",
        `Offshoot-Turn: ${turn}`,
        `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
        `Offshoot-Format: ${FORMAT}`,
    ];
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, await repo.git.run(["mktree"], { input: "" }), [], `${message.join("\n")}\n`);
}
/** The leases that the remote has now: that one, or all. */
async function readLeases(repo, signal, pattern = `${LEASES}/*`) {
    const leases = [];
    for (const [ref, commit] of await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, pattern, signal)) {
        // It may have been renewed or released since it was listed, and then it counts as held.
        const message = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(repo, commit, signal)
            .then(() => repo.git.run(["log", "-1", "--format=%B", commit, "--"]))
            .catch(() => "");
        const field = (name) => new RegExp(`^Offshoot-${name}: (.+)$`, "m").exec(message)?.[1] ?? "";
        const turn = field("Turn");
        const isDead = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .livenessOf */ .l8)(turn.split(" ")[0] ?? "") === "dead";
        leases.push({ ref, commit, turn, hasExpired: isDead || Date.parse(field("Expires")) < Date.now() });
    }
    return leases;
}
/** Deletes the leases that killed jobs have left. Gives each, with git's error or null. */
async function deleteExpiredLeases(repo, signal, dryRun = false) {
    const errors = new Map();
    for (const { ref, commit, hasExpired } of await readLeases(repo, signal))
        if (hasExpired)
            errors.set(ref, dryRun ? null : await deleteLease(repo, ref, commit, signal));
    return errors;
}


/***/ }),

/***/ 33409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ uploadRef),
/* harmony export */   Xc: () => (/* binding */ deleteUpload),
/* harmony export */   es: () => (/* binding */ staleUploads)
/* harmony export */ });
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
// GitHub can sign only what it has, and a branch may refuse what is not signed. So the objects go to a ref that is no branch.

const UPLOADS = "refs/offshoot/sign";
const LONGEST_USE_MS = 60 * 60_000;
function uploadRef(commit) {
    // A ref has no date of its own.
    return `${UPLOADS}/${Math.floor(Date.now() / 1000)}-${commit.slice(0, 12)}`;
}
/** Gives git's error, or null. */
function deleteUpload(repo, ref) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .pushRefs */ .NV)(repo, [{ ref, to: null }]);
}
/** Those that a killed run has left. */
async function staleUploads(repo, signal) {
    const refs = [...(await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteRefs */ .dM)(repo, `${UPLOADS}/*`, signal)).keys()];
    return refs.filter((ref) => Number(/\/(\d+)-\w+$/.exec(ref)?.[1]) * 1000 < Date.now() - LONGEST_USE_MS);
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

// Long enough to type a passphrase or to touch a key.
const LONGEST_SIGNING_MS = 2 * 60_000;
/** Makes the commit with a signature, by git's own settings. */
function signWithKey(repo, { tree, parents, message, author }, signal) {
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, parents, message, { author, signing: { signal, limitMs: LONGEST_SIGNING_MS } });
}
function signsByDefault({ config }) {
    return /^(true|yes|on|1)$/i.test(config.get("commit.gpgsign") ?? "");
}
function hasSigningKey(repo) {
    return signsByDefault(repo) || ["user.signingkey", "gpg.ssh.defaultkeycommand"].some((key) => repo.config.get(key));
}


/***/ }),

/***/ 67441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69500);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76821);



/** GitHub's API for this repository. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .requireRepoId */ .br)(repo, forWhat);
    const token = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { env, allowedBots, openGitHub } = repo.host;
    if (openGitHub)
        return openGitHub(home, token, env, stop, allowedBots);
    const { GitHubClient } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHubClient(home, token, env, stop, allowedBots);
}
async function connectIfPossible(repo, stop) {
    return (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host) && (await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .repoIdOf */ .f5)(repo)) ? connect(repo, "This", stop) : null;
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




/** Where the ticket's work goes, and its branch. It asks nobody, so that the branch can be claimed first. */
function destinationOf(ticket, options, catalog) {
    const branch = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .branchOf */ .W0)(ticket.id, options.branchPrefix);
    const isReadOnly = !(0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveryRules */ .SU)(options).commits ||
        Boolean(ticket.github?.pull?.whyReadOnly) ||
        (0,_brief_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRoleFor */ .qs)(catalog, ticket).isReadOnly;
    if (!isReadOnly)
        return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)(options.deliver, ticket), branch };
    // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
    return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)("report", ticket), branch: `${branch}-report-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString("hex")}` };
}


/***/ }),

/***/ 29438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   lI: () => (/* binding */ scriptsStartedBy),
/* harmony export */   xQ: () => (/* binding */ replaceStatements)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51610);


/** What may come before a program: keywords, variables, and wrappers with their flags and numbers. */
const PREFIX = /^(\w+=.*|!|if|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;
const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g;
/** A script's lines and the parts of its lists, as they are written. A pipeline stays whole. */
function statementsOf(script) {
    const parts = script.match(STATEMENT) ?? [];
    return parts.map((part) => part.trim()).filter(Boolean);
}
/** The script with each of those statements replaced, and all that lies between them as it was. */
function replaceStatements(script, replace) {
    return script.replace(STATEMENT, (part) => {
        const statement = part.trim();
        return statement ? part.replace(statement, () => replace(statement)) : part;
    });
}
/** The commands that a script runs, as far as reading can tell, with those of the package's scripts that it starts. */
function commandsIn(text, scripts = {}, packageFolder = ".") {
    const seen = new Set();
    const read = (source, within) => {
        let folder = within.length > 0 ? packageFolder : ".";
        const parts = source.replaceAll("\\\n", " ").match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g) ?? [];
        return parts.flatMap((part) => {
            const all = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(part);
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

/***/ 74007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   F2: () => (/* binding */ isTestCase),
/* harmony export */   ev: () => (/* binding */ asksFor),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   mE: () => (/* binding */ testKinds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29438);



const TEST_FOLDERS = ["**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}", "**/*.{Test,Tests}"];
const TEST_NAMES = [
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
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME = /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;
const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;
/** Says which paths are tests, and which define the test command. `scripts` are those of the package.json in `folder`. */
function testKinds(globs, verify, scripts, folder = ".") {
    const isTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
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
/** Whether a command needs this file to be there. One that it sources may be optional, and can end the script. */
function asksFor(command, path) {
    const isSourced = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words: [program = "", file = ""], folder }) => /^(\.|source)$/.test(program) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file) === path);
    return names(command, path) && !isSourced;
}
/** Whether a test file looks like one that a runner can be given, and not like a helper, data or settings. */
function isTestCase(path) {
    if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path))
        return false;
    if ((0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(TEST_NAMES)(path))
        return true;
    return (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(TEST_FOLDERS)(path) && !SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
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
// The one list of the programs that Offshoot knows: test runners, linters, and others that run no tests.
// A command is its words with one space between them, without a launcher such as npx.
const JVM = /\.(java|kt|scala|groovy)$/;
const TEST_RUNNERS = [
    {
        command: /^(jest|vitest|mocha|ava|tap|jasmine|(bun|playwright|react-scripts) test|(node|tsx) .*--test)( |$)/,
        skips: / --listTests\b/,
        files: /\.([cm]?[jt]sx?|coffee)$/,
    },
    {
        command: /^(pytest|python[\d.]* (-m (pytest|unittest)|manage\.py test))( |$)/,
        looksEverywhere: / --doctest/,
        skips: / --(collect-only|co)\b/,
        files: /\.py$/,
    },
    { command: /^go test( |$)/, skips: / -c( |$)/, files: /_test\.go$/ },
    {
        command: /^cargo (\+\S+ )?(test|nextest)( |$)/,
        skips: / --no-run\b/,
        files: /\.rs$/,
        inside: /#\[[\w:]*test|^\s*\/\/[/!]\s*```|doc\s*=\s*include_str/m,
    },
    {
        command: /^mvnw? (.* )?(test|integration-test|package|verify|install)( |$)/,
        skips: / -D(skipTests|maven\.test\.skip)(=true)?( |$)/,
        files: JVM,
    },
    {
        command: /^gradlew? (.* )?(\S*:)?(\w*[tT]est|check|build)( |$)/,
        skips: / (-x|--exclude-task) test( |$)/,
        files: JVM,
    },
];
/** These only lint, format or check types. */
const LINT_PROGRAMS = [
    "eslint prettier biome oxlint stylelint standard semistandard ts-standard xo jshint tslint dprint knip publint",
    "commitlint markdownlint markdownlint-cli2 cspell codespell editorconfig-checker shellcheck shfmt yamllint",
    "ruff flake8 pylint pycodestyle mypy pyright black isort pre-commit",
    "gofmt goimports golangci-lint staticcheck rustfmt rubocop standardrb clang-format clang-tidy phpcs phpstan",
].flatMap((names) => names.split(" "));
const LINT_USES = [
    "(vue-)?tsc .*--noEmit",
    "(next|vite|ng|deno) lint",
    "deno (fmt|check)",
    "go (vet|fmt)",
    "cargo (\\+\\S+ )?(fmt|clippy|check)",
    "dotnet format",
    "test -z \\$\\(gofmt",
];
const OTHER_PROGRAMS = [
    "echo printf true false : exit set export source \\. fi done mkdir rm rimraf cp mv touch sleep cc cxx gcc g\\+\\+ clang",
    "tsc vue-tsc tsup rollup webpack esbuild",
].flatMap((names) => names.split(" "));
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
/** Whether a test runner starts at any word of a script, whatever comes before it. */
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
// Which of a ticket's tips the next round goes on from. Each of the others is in the base, or is set aside.


function chooseStart(state, round, policy) {
    const { tips } = state;
    const inProgress = judgeInProgress(tips);
    const own = distinct([tips.local, tips.remote, inProgress.tip]);
    const base = state.place.base.commit;
    if (round.isFresh) {
        const earlier = own.filter(({ isInBase }) => !isInBase);
        const setAside = [...inProgress.setAside, ...earlier.map(({ commit }) => ({ commit, why: "fresh" }))];
        return { start: { setAside, clearsFiles: true, resetTo: base, mergeIn: [], notes: inProgress.notes }, heads: [] };
    }
    const unfit = own.flatMap((tip) => whyUnfit(tip, state, round, policy) ?? []);
    const isUnfit = (tip) => unfit.some(({ commit }) => commit === tip?.commit);
    // The local branch counts even if it was set aside once, since only a person can have brought it back.
    const local = tips.local && !tips.local.isInBase && !isUnfit(tips.local) ? tips.local : null;
    const pushed = distinct([tips.remote, inProgress.tip]).filter((tip) => !tip.isSetAside && !isUnfit(tip));
    const candidates = distinct([local, ...pushed, pullHeadToAdd(tips, policy)]).filter(({ isInBase }) => !isInBase);
    const heads = candidates.filter((tip) => !candidates.some((other) => other !== tip && (0,ticket_state/* contains */.gR)(other, tip.commit)));
    const sharesTitle = !tips.pull && own.some((tip) => (0,origin/* sharesOnlyTitle */.x$)(originOf(tip), policy.ticket.origin));
    const start = {
        setAside: [...inProgress.setAside, ...unfit],
        clearsFiles: isUnfit(tips.local) && !tips.pull,
        ...moves(local, heads, base),
        notes: sharesTitle ? [...inProgress.notes, "shares-only-title"] : inProgress.notes,
    };
    return { start, heads };
}
/** A branch with no work of its own has no reason to stay on an old base, nor to be merged with another tip. */
function moves(local, heads, base) {
    if (!local) {
        const [first = base, ...others] = heads.map(({ commit }) => commit);
        return { resetTo: first, mergeIn: others };
    }
    // The head that has the local branch comes first, since that takes no merge.
    const others = heads.filter((tip) => tip !== local);
    const ahead = others.filter((tip) => (0,ticket_state/* contains */.gR)(tip, local.commit));
    return { resetTo: null, mergeIn: distinct([...ahead, ...others]).map(({ commit }) => commit) };
}
function distinct(tips) {
    const found = tips.filter((tip) => tip !== null);
    return found.filter((tip, index) => found.findIndex(({ commit }) => commit === tip.commit) === index);
}
/** Under `push`, the remote's branch is a later view of Offshoot's own pull request than GitHub's is. */
function pullHeadToAdd({ pull }, { push, target }) {
    return push && !target.foreignHead ? null : pull;
}
/** The work that a run pushed before its machine vanished, if it is still wanted. */
function judgeInProgress({ local, inProgress }) {
    const ignored = { tip: null, setAside: [], notes: [] };
    if (!inProgress || inProgress.isSetAside || inProgress.isInBase)
        return ignored;
    const { commit } = inProgress;
    if ((0,ticket_state/* contains */.gR)(local, commit))
        return ignored;
    if (inProgress.supersededBy.length > 0)
        return { ...ignored, setAside: [{ commit, why: "superseded" }] };
    // Resuming would bring back the commits that a person removed.
    if (inProgress.hasRemovedCommits)
        return { ...ignored, setAside: [{ commit, why: "commits-removed" }] };
    return { tip: inProgress, setAside: [], notes: ["found-in-progress"] };
}
function whyUnfit(tip, { tips }, { revertedBy }, { ticket }) {
    const { commit } = tip;
    if (tips.pull)
        return tip.isRewritten ? { commit, why: "rewritten" } : null;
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
// What is left to do for a ticket that is not skipped.







/** The agent had finished, and a moved base or another option may be all that the work needs to pass. */
const AFTER_FINISHING = ["verify-failed", "tests-weakened"];
const NOTHING_TO_CHECK = {
    code: "no-change",
    message: "The files are those of the base, so there is nothing to check.",
};
/** A rerun must neither undo what a person has asked for, nor deliver the work without it. */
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
function planWork(request, state, policy) {
    const round = {
        request,
        pull: state.pull?.status === "open" ? state.pull : null,
        isFresh: (0,pull/* isFreshAsked */.$L)(request) || (0,pull/* hasEndedPullsWork */._b)(request, state, policy),
        revertedBy: (0,pull/* revertOf */.mX)(request, state, policy),
    };
    if (!policy.target.commits)
        return { ...round, kind: "report" };
    const { start, heads } = chooseStart(state, round, policy);
    const work = workIn(heads);
    const earlier = work.kind === "one" ? work.tip.history.atTip : null;
    const step = nextStep(request, work, state, policy);
    const base = work.kind === "none" ? "leave" : baseFor(step.kind, round, work, state, policy);
    return { ...round, ...step, from: { ...start, base }, earlier };
}
function workIn(heads) {
    const newest = heads.at(-1);
    if (!newest)
        return { kind: "none" };
    if (heads.length > 1)
        return { kind: "several", newest };
    return (0,ticket_state/* hasWork */.OJ)(newest) ? { kind: "one", tip: newest } : { kind: "none" };
}
function nextStep(request, work, state, policy) {
    const isEmpty = work.kind === "none" || (work.kind === "one" && !work.tip.changesFiles);
    if (request.kind === "check" && isEmpty)
        return { kind: "refuse", reason: NOTHING_TO_CHECK };
    if (work.kind === "none")
        return { kind: "agent" };
    const tip = work.kind === "one" ? work.tip : work.newest;
    const current = work.kind === "one" && !(0,contract_request/* asksForMore */.$4)(request) ? endingForThisText(tip, policy.ticket) : null;
    if (current?.kind === "checked") {
        const kind = isBehindItsStack(tip, request, state, policy) ? "check" : "deliver";
        return { kind, summary: current.body };
    }
    const needsNoAgent = request.kind === "check" || (request.kind === "repair" && request.cause === "base");
    if (needsNoAgent)
        return { kind: "check", summary: (0,state_history/* lastSummary */.Jd)(tip.history, policy.ticket.origin) };
    // Half-done work often passes the old tests, so no other stop may skip the agent.
    const hasFinished = current !== null && AFTER_FINISHING.includes(current.code);
    const isLastEnding = tip.lastEnding?.commit === tip.commit;
    if (hasFinished && isLastEnding && tip.changesFiles && !policy.needsOutput)
        return { kind: "check", summary: (0,state_history/* summaryOf */.YG)(current) };
    return { kind: "agent" };
}
/** How the tip's round ended, if that was for the ticket as it reads now. */
function endingForThisText({ history }, ticket) {
    const { atTip } = history;
    if (!atTip)
        return null;
    return (0,contract_ticket/* idKey */.T4)(atTip.ticketId) === (0,contract_ticket/* idKey */.T4)(ticket.id) && atTip.textHash === ticket.textHash ? atTip : null;
}
/** A stack is kept up to date, and CI has run on the merge with the base. */
function mustHaveBase(request, { place }, policy) {
    return place.stack !== null || place.isBelowMerged || policy.followsBase || request.kind === "repair";
}
/** Whether finished work would show more than its own diff in a stack, or less than the stack has. */
function isBehindItsStack(tip, request, state, policy) {
    if (mustHaveBase(request, state, policy))
        return tip.fork !== state.place.base.commit;
    return policy.stacks && !tip.isForkInBase;
}
function baseFor(step, round, work, state, policy) {
    const { request, pull } = round;
    if (mustHaveBase(request, state, policy))
        return "merge";
    // A person who asks for a check means the files as they are, unless those are to land.
    if (step !== "agent")
        return request.kind === "check" && !policy.target.movesBase ? "leave" : "merge";
    // A follow-up on finished work stays small, and a person's pull request stays theirs.
    const isFinished = work.kind === "one" && work.tip.history.atTip?.kind !== "unfinished";
    const isFollowUp = pull !== null && (0,contract_request/* asksForMore */.$4)(request) && isFinished;
    return isFollowUp || policy.target.foreignHead ? "merge-if-conflicting" : "merge";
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
    const request = withUnhandledFeedback(asked, state, policy);
    // Old feedback does not reopen a ticket that is done.
    const skip = (0,skips/* skipByStanding */.l)(asked, state.standing) ?? (0,skips/* findSkip */.D)(request, state, policy);
    return skip ?? planWork(request, state, policy);
}
/** A worktree that the run never opened is left to the next run. */
function decideRecovery(runId, { saved }) {
    return saved?.spec.runId === runId ? { kind: "recover", saved } : { kind: "leave" };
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
/** What only this clone has does not count, since the work in progress is there for the other clones. */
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
/* harmony export */   _b: () => (/* binding */ hasEndedPullsWork),
/* harmony export */   kJ: () => (/* binding */ hasWorkAfter),
/* harmony export */   mX: () => (/* binding */ revertOf),
/* harmony export */   x6: () => (/* binding */ ownPullOf)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39077);
// What a ticket's earlier pull request means for the next round.


function isFreshAsked(request) {
    return "fresh" in request && request.fresh;
}
/** The pull request, unless it was for another ticket with this id, or the work is to start afresh. */
function ownPullOf(request, { pull }, { ticket }) {
    if (!pull || pull.status === "unreadable" || isFreshAsked(request))
        return null;
    return (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin) ? pull : null;
}
/** The commit that reverted the ticket's work, by the base's history or else by its merged pull request. */
function revertOf(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    return state.standing.revertedBy ?? (pull?.status === "merged" ? pull.revertedBy : null);
}
/** Whether the ticket's branch, here or on the remote, has moved on from a pull request's head. */
function hasWorkAfter(head, { local, remote }) {
    return [local, remote].some((tip) => tip !== null && tip.commit !== head && !tip.isInBase);
}
/** Whether the branch still has the commits of a pull request that is over, which a new one must not show again. */
function hasEndedPullsWork(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    if (!pull || pull.status === "open")
        return false;
    if (pull.status === "merged") {
        // Reverted work is set aside for that reason. Work that was added after the merge is kept.
        if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips))
            return false;
    }
    const { local, remote, inProgress } = state.tips;
    // What a run set aside before it vanished needs no second fresh start.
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
// Every reason not to work on a ticket: `skipByStanding`, and then the first of the `RULES` that gives one.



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
/** The rules that need only the ticket's text and the base's history. A backlog applies them before it orders its tickets. */
function skipByStanding(request, { status, landed }) {
    if ((0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .asksForMore */ .$4)(request))
        return null;
    if (status.kind === "done")
        return { kind: "skip", reason: status.reason };
    // `fresh` with a folder must not do its whole history again.
    const isAskedAgain = request.kind === "run" && request.fresh && request.isAsked;
    if (landed && !isAskedAgain)
        return skip("done", "This ticket has already landed on the base.");
    return status.kind === "ready" ? null : { kind: "skip", reason: status.reason };
}
function landedMeanwhile(_request, { hasLandedMeanwhile }) {
    return hasLandedMeanwhile ? skip("done", "Another run has landed this ticket meanwhile.") : null;
}
function pullUpToDate(request, { tips }) {
    const isUpdate = request.kind === "repair" && request.cause === "base";
    return isUpdate && tips.pull?.hasBase ? skip("done", "Its pull request is up to date.") : null;
}
function pullUnreadable(_request, { pull }, { ticket }) {
    if (pull?.status !== "unreadable")
        return null;
    return skip("pr-refused", `The pull requests of ${ticket.branch} could not be listed. ${pull.cause}`);
}
function pullOfAnotherTicket(request, { pull }, { ticket }) {
    if (pull?.status !== "open" || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreshAsked */ .$L)(request) || (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin))
        return null;
    return skip("bad-ticket", `${pull.url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`);
}
/** A squash may have dropped the trailer by which the base's history would tell that the ticket has landed. */
function pullMerged(request, state, policy) {
    const pull = (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPullOf */ .x6)(request, state, policy);
    if (pull?.status !== "merged" || (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .asksForMore */ .$4)(request))
        return null;
    if ((0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .revertOf */ .mX)(request, state, policy) || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWorkAfter */ .kJ)(pull.head, state.tips))
        return null;
    const merged = `Its pull request #${pull.number} was merged`;
    const plan = pull.isInBase
        ? skip("done", `${merged}.`)
        : skip("blocked", `${merged}, but this checkout's ${state.place.baseName} does not have that yet.`);
    return { ...plan, pull };
}


/***/ }),

/***/ 91375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ parentsOfOwnMerge),
/* harmony export */   L: () => (/* binding */ readHistory)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49025);
/* harmony import */ var _store_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21103);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30112);





/** All that a round needs to know of a branch's commits, from one log. */
async function readHistory(repo, ticketId, { tip, fork }) {
    if (tip === fork)
        return _history_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_HISTORY */ .Vo;
    const commits = await logOf(repo.git, `${fork}..${tip}`);
    const own = commits.filter(({ isOwn }) => isOwn);
    const endings = own.flatMap(({ ending }) => ending ?? []);
    return {
        atTip: commits.find(({ id }) => id === tip)?.ending ?? null,
        endings: endings.filter((ending) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(ending.ticketId) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(ticketId)),
        hasPeoplesCommits: own.length < commits.length,
        mergeParents: mergeParentsOf(commits),
        credits: commits.toReversed().flatMap((commit) => creditsOf(repo, commit)),
    };
}
/** Empty unless the commit is a merge that Offshoot made. */
async function parentsOfOwnMerge(git, commit) {
    return mergeParentsOf(await logOf(git, `${commit}^!`));
}
function mergeParentsOf(commits) {
    return commits.flatMap(({ isOwn, parents }) => (isOwn && parents.length > 1 ? parents : []));
}
/** Newest first. */
async function logOf(git, range) {
    const texts = await git.fields(["log", "-z", "--date-order", "--format=%H %P%n%an%n%ae%n%s%n%b", range, "--"]);
    return texts.map((text) => {
        const [ids = "", name = "", email = "", subject = "", ...lines] = text.split("\n");
        const [id = "", ...parents] = ids.trim().split(" ");
        const body = lines.join("\n");
        const ending = (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .endingOf */ .z6)({ commit: id, isMerge: parents.length > 1, subject }, body);
        return { id, parents, author: { name, email }, body, ending, isOwn: (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .isByOffshoot */ .GA)(body) };
    });
}
function creditsOf(repo, { parents, author, body, ending }) {
    const written = (body.match(_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .CREDIT */ .iE) ?? []).map((line) => line.trim());
    const isCoAuthor = !ending && parents.length < 2 && author.email !== (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(repo).email;
    return isCoAuthor ? [`Co-authored-by: ${(0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .nameAndEmail */ .xq)(author)}`, ...written] : written;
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
 * The commit that a ticket's own diff starts from. That is the merge base, unless the base has since dropped a commit
 * that Offshoot recorded as the base's. Any other commit on the branch may be a person's work, so it is the ticket's.
 */
async function forkPoint(git, { id, tip, base, createdAt, isForeign }) {
    const common = (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, tip)) ?? base;
    if (common === tip || isForeign)
        return common;
    const began = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedBase */ .qi)(git, `${base}..${tip}`, id)) ?? createdAt;
    const isDropped = began !== common && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInHistory */ .ew)(git, tip, began)) && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, common, began));
    return isDropped ? began : common;
}
/** The commits that a ticket began on, and that the base no longer has. */
async function droppedCommits(git, fork, base) {
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, fork, base))
        return [];
    return git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}


/***/ }),

/***/ 27717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ readLocalState),
/* harmony export */   _k: () => (/* binding */ readSavedTicket),
/* harmony export */   nZ: () => (/* binding */ placeOn)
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
// For the commands that have a ticket's id or branch, and not its text.









/** For work that is in no stack. */
function placeOn(repo, base) {
    return { base, baseName: (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .branchNameOf */ .dZ)(repo, base), baseAtStart: null, stack: null, isBelowMerged: false };
}
/** A ticket's last round. That of a discarded ticket outlasts its worktree. */
async function readSavedTicket(repo, branch, record) {
    return (0,_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .savedTicketIn */ .rs)(record) ?? (await (0,_store_discarded_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiscarded */ .wt)(repo, branch))?.saved ?? null;
}
/** A ticket's state by the rules of its last round. Nothing is fetched. */
async function readLocalState(repo, query) {
    const { id, branch, standing = _ticket_state_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP, readsRemote = false, readsInProgress = false } = query;
    const record = await (0,_store_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(repo, branch);
    const saved = await readSavedTicket(repo, branch, record);
    const spec = saved?.spec;
    const base = query.base ?? (await currentBase(repo, branch, [spec?.base, record?.base]));
    const ticket = {
        id,
        branch,
        origin: spec?.origin ?? null,
        textHash: spec ? (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(spec.ticket) : "",
        standing,
        place: placeOn(repo, base),
        foreignHead: spec?.target.foreignHead ?? null,
    };
    const remote = readsRemote ? "last-seen" : "ignore";
    const pull = query.pull ?? savedPull(saved);
    return (0,_ticket_state_js__WEBPACK_IMPORTED_MODULE_8__/* .readTicketState */ .s)(ticket, { repo, remote, readsInProgress, pull, signal: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__/* .shutdown */ .n_, warn: () => { } });
}
function savedPull(saved) {
    const pull = saved?.published.pull;
    return pull ? { from: "saved", pull } : { from: "nowhere" };
}
/** If the base's branch is gone, a commit that it had stands in, unless git has pruned that too. */
async function currentBase(repo, branch, saved) {
    const known = saved.filter((base) => base !== undefined);
    const current = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo, known[0]?.ref ?? undefined);
    if (current)
        return current;
    for (const base of known) {
        if (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, base.commit))
            return base;
    }
    // On a branch with no commit yet, the ticket's branch is its own base.
    const checkedOut = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo);
    return checkedOut ?? { ref: null, commit: (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch))) ?? "HEAD" };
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






async function readTicketPull(ticket, stores, remoteTip) {
    const { place } = ticket;
    const source = stores.pull;
    if (source.from === "nowhere")
        return { pull: null, place };
    if (source.from === "task")
        return { pull: pullOfTask(source.pull), place };
    if (source.from === "saved")
        return { pull: openPull(source.pull), place };
    const { github } = source;
    let found;
    try {
        found = await (source.from === "number"
            ? (0,pull_state/* readPull */.Es)(github, source.number)
            : (0,pull_state/* readPullOfBranch */.h5)(github, ticket.branch));
        if (found?.status === "merged")
            return { pull: await mergedPull(stores.repo.git, github, found, place), place };
    }
    catch (error) {
        return { pull: { status: "unreadable", cause: (0,errors/* messageOf */.bD)(error) }, place };
    }
    if (!found)
        return { pull: null, place };
    if (found.status === "closed")
        return { pull: { ...factsOf(found), status: "closed" }, place };
    // GitHub's view of the head can lag behind the branch, and name a commit that this clone cannot have.
    const pull = { ...openPull(factsOf(found)), origin: found.own?.origin, head: remoteTip ?? found.head };
    const isStacked = Boolean(place.stack ?? found.own?.stack);
    // Following a stack takes a fetch, and only a round of work needs it.
    if (!isStacked || stores.remote !== "fetch")
        return { pull, place };
    return inItsStack({ pull, place }, found, github, stores);
}
function factsOf({ number, url, draft, head, own }) {
    return { number, url, draft, head, origin: own?.origin };
}
function openPull(pull) {
    return { ...pull, status: "open", origin: undefined, isTask: false, needsRetarget: false, needsStackNote: false };
}
function pullOfTask({ number, url, draft, headCommit, needsRetarget = false }) {
    return { ...openPull({ number, url, draft, head: headCommit }), isTask: true, needsRetarget };
}
async function mergedPull(git, github, found, { base }) {
    const last = await (0,stacks/* lastToMerge */.mO)(github, found.raw);
    const position = await (0,stacks/* positionOf */.df)(github, found.raw);
    const reverts = await (0,history_reverts/* revertsIn */.$)(git, base.commit);
    return {
        ...factsOf(found),
        status: "merged",
        mergedInto: position.baseBranch,
        isInBase: await (0,history_history/* hasInHistory */.ew)(git, base.commit, last.merge_commit_sha ?? found.head),
        revertedBy: reverts.get(found.mergeCommit ?? found.head) ?? null,
    };
}
/** A run that knows of no dependency, as one for a comment does not, leaves a pull request where its stack has it. */
async function inItsStack({ pull, place: asked }, found, github, { repo, signal }) {
    const { stack, baseBranch, isBelowMerged } = await (0,stacks/* positionOf */.df)(github, found.raw);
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
// A ticket's work can be in four places. This reads what each has, and how they relate. A new ticket costs no process.











async function readTips(ticket, stores, known) {
    const { repo } = stores;
    const { git } = repo;
    const { standing, place, pull, remoteTip } = known;
    const base = place.base.commit;
    const local = await (0,refs/* commitAt */.du)(git, (0,refs/* headRef */.uO)(ticket.branch));
    const inProgress = stores.readsInProgress ? await (0,wip/* wipOf */.ss)(git, ticket.branch) : null;
    const pullHead = pull && pull.status !== "unreadable" ? pull.head : null;
    const taskHead = pull?.status === "open" && pull.isTask ? pull.head : null;
    const reverts = [standing.revertedBy, pull?.status === "merged" ? pull.revertedBy : null];
    const named = present([local, remoteTip, inProgress, pullHead, standing.landed?.commit, ...reverts]);
    const record = local ? await (0,store_record/* readRecord */.aE)(repo, ticket.branch) : null;
    const query = { repo, ticket, base, createdAt: record?.base.commit ?? base, named };
    const read = new Map();
    for (const commit of present([local, remoteTip, inProgress, taskHead]))
        read.set(commit, await readTip(commit, query));
    const tips = {
        local: read.get(local) ?? null,
        remote: read.get(remoteTip) ?? null,
        pull: read.get(taskHead) ?? null,
    };
    const pushed = read.get(inProgress);
    if (!pushed)
        return { ...tips, inProgress: null };
    const proof = await (0,merged/* proveMerged */.N)(repo, pushed.commit, place.base);
    const others = present([local ?? base, remoteTip, taskHead]);
    const facts = await compareWithOthers(pushed.commit, others, query);
    return { ...tips, inProgress: { ...pushed, ...facts, isMerged: proof.kind === "merged" } };
}
function present(commits) {
    return [...new Set(commits.flatMap((commit) => commit ?? []))];
}
async function readTip(commit, { repo, ticket, base, createdAt, named }) {
    const { git } = repo;
    const { id, branch, foreignHead } = ticket;
    const common = await (0,history_history/* mergeBase */.wu)(git, base, commit);
    const fork = await (0,fork_point/* forkPoint */.t)(git, { id, tip: commit, base, createdAt, isForeign: foreignHead !== null });
    const span = { tip: commit, fork };
    const history = await (0,branch_log/* readHistory */.L)(repo, id, span);
    const contains = [];
    for (const other of named) {
        if (other !== commit && (await (0,history_history/* hasInHistory */.ew)(git, commit, other)))
            contains.push(other);
    }
    return {
        commit,
        fork,
        changesFiles: await haveDifferentFiles(git, commit, fork),
        isInBase: common === commit,
        hasBase: common === base,
        isForkInBase: fork === common || (await (0,history_history/* isAncestor */.QX)(git, fork, base)),
        isSetAside: (await (0,kept_work/* setAsideRefOf */.H8)(git, branch, commit)) !== null,
        contains,
        isRewritten: foreignHead !== null && (await (0,people/* hasPeoplesCommits */.dy)(git, commit, [foreignHead, base])),
        history,
        lastEnding: await (0,commits/* readLastEnding */.k6)(git, ticket, span, history),
    };
}
/** It reads only the commits, since a partial clone may lack their trees. */
async function haveDifferentFiles(git, a, b) {
    if (a === b)
        return false;
    const [first, second] = await (0,stored_commits/* storedCommits */.U)(git, [a, b]);
    return first?.tree !== second?.tree;
}
async function compareWithOthers(inProgress, others, { repo: { git }, ticket, base }) {
    const supersededBy = [];
    for (const other of others) {
        if (await (0,commits/* hasLaterWork */.AQ)(git, ticket.id, other, inProgress))
            supersededBy.push(other);
    }
    const began = await (0,commits/* recordedBase */.qi)(git, `${base}..${inProgress}`, ticket.id);
    const hasRemovedCommits = await (0,people/* hasPeoplesCommits */.dy)(git, inProgress, present([...others, base, began]));
    return { supersededBy, hasRemovedCommits };
}

;// CONCATENATED MODULE: ./src/state/read/ticket-state.ts








/** Reads all that is stored about a ticket. It takes no claim, and writes nothing but what a fetch does. */
async function readTicketState(ticket, stores) {
    const { repo } = stores;
    const hasLandedMeanwhile = (await stores.hasLandedSinceStart?.(ticket.place.base)) ?? false;
    const record = await (0,store_record/* readRecord */.aE)(repo, ticket.branch);
    const remoteTip = await readRemoteTip(ticket, stores);
    const { pull, place } = await readTicketPull(ticket, stores, remoteTip);
    const state = { standing: ticket.standing, hasLandedMeanwhile, place, pull, saved: (0,saved_ticket/* savedTicketIn */.rs)(record) };
    return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}
/** The state after something has been saved in this clone. Neither the remote nor GitHub is asked again. */
async function withCurrentTips(state, ticket, stores) {
    const remoteTip = state.tips.remote?.commit ?? null;
    return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}
async function readRemoteTip({ branch }, stores) {
    const { repo, remote, pull, signal, warn } = stores;
    if (remote === "ignore")
        return null;
    if (remote === "fetch") {
        // A task on a pull request is about its work, even if another clone has discarded that.
        const otherRefs = pull.from === "task" ? [] : [(0,kept_work/* setAsidePattern */.tS)(branch)];
        try {
            return await (0,remote_remote/* fetchBranch */.D_)(repo, branch, signal, otherRefs);
        }
        catch (error) {
            warn(`The remote could not be asked for earlier work: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (0,refs/* commitAt */.du)(repo.git, (0,remote_remote/* trackingRef */.lu)(repo, branch));
}


/***/ }),

/***/ 76145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   Pf: () => (/* binding */ noteVerified),
/* harmony export */   X5: () => (/* binding */ noteTicket),
/* harmony export */   gh: () => (/* binding */ noteFeedbackHandled),
/* harmony export */   mT: () => (/* binding */ verifiedIn),
/* harmony export */   rs: () => (/* binding */ savedTicketIn)
/* harmony export */ });
/* harmony import */ var _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28402);
/* harmony import */ var _stored_spec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5434);
// The part of a worktree's record that is about its ticket, and not about its files.


/** Null for a worktree of no ticket's, and for one of the first release, which saved nothing. */
function savedTicketIn(record) {
    return record?.spec ? (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketFromStored */ .yJ)(record.spec) : null;
}
function masked(saved, secrets) {
    return { ...saved, spec: (0,_contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSpec */ .WD)(saved.spec, secrets) };
}
function noteTicket(saved, secrets) {
    return { spec: (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketToStored */ .tX)(masked(saved, secrets)) };
}
/** Null if no feedback was waiting. */
function noteFeedbackHandled(record) {
    const spec = record?.spec;
    if (!spec?.ticket.hasNewFeedback)
        return null;
    return { spec: { ...spec, ticket: { ...spec.ticket, hasNewFeedback: false } } };
}
/** For a commit that has passed `verify` since its own message was written. */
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
// Work in progress has a ref on the remote that is no branch, so that pushing it starts no CI. The ref of the same name
// in this clone says where the remote's was last seen.



const WIP = "refs/offshoot/wip";
function wipRef(branch) {
    return `${WIP}/${branch}`;
}
async function fetchWip(repo, signal) {
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
    // These say what the runs that vanished had set aside.
    const kept = [...(await allWip(repo.git)).keys()].map((branch) => (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .setAsidePattern */ .tS)(branch));
    if (kept.length > 0)
        await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, [], kept.map((refs) => `+${refs}:${refs}`), signal);
}
/** Commits by branch. */
async function allWip(git) {
    return new Map([...(await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, WIP))].map(([ref, commit]) => [ref.slice(WIP.length + 1), commit]));
}
async function wipOf(git, branch) {
    return (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, wipRef(branch))).get(wipRef(branch)) ?? null;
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
    const kept = [...(await (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .keptOn */ .e0)(git, "kept", branch))].filter(([, tip]) => tip === known || tip === remoteTip);
    const updates = [...kept.map(([name, tip]) => ({ ref: name, to: tip })), { ref, to, replacing: known ?? "" }];
    const error = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushRefs */ .NV)(repo, updates, signal);
    if (error !== null) {
        const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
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

/***/ 39077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   vP: () => (/* binding */ OPEN)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
// All that is known of where a ticket stands. `readTicketState` makes it, and `decide` goes by nothing else.

function keyOf({ ticket, branch, origin, }) {
    return { id: ticket.id, branch, origin, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket) };
}
/** For a ticket of which only its own branch is known. */
const OPEN = { status: { kind: "ready" }, landed: null, revertedBy: null };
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






function folderOf(options, { host, commonDir }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .projectDirOf */ .qS)(options, host, commonDir), "transcripts");
}
function transcriptPath(options, repo, branch) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folderOf(options, repo), `${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(branch, 24)}.json`);
}
/** A conversation goes with its ticket's worktree, however that was removed. */
async function pruneTranscripts(options, repo) {
    const folder = folderOf(options, repo);
    // Listed first, since a record is written before its transcript.
    const paths = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const wanted = paths.length > 0 ? (await (0,_state_store_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allRecords */ .Sr)(repo)).map(({ branch }) => transcriptPath(options, repo, branch)) : [];
    for (const path of paths)
        if (!wanted.some((each) => path.startsWith(each)))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
}


/***/ })

};
