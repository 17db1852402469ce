export const id = 779;
export const ids = [779];
export const modules = {

/***/ 2321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);

/** What all the agents of a run may spend together, and whether the model will still serve them. */
class Budget {
    #limitUsd;
    #closed = new AbortController();
    #spentUsd = 0;
    /** 0 is no limit. */
    constructor(limitUsd) {
        this.#limitUsd = limitUsd;
    }
    /** Aborts when the model's API has turned the key away, which it would then do for every agent. */
    get signal() {
        return this.#closed.signal;
    }
    get leftUsd() {
        return this.#limitUsd > 0 ? Number((this.#limitUsd - this.#spentUsd).toFixed(6)) : Number.POSITIVE_INFINITY;
    }
    /** Why no agent may call the model again, if that is so. */
    get exhausted() {
        if (this.signal.aborted)
            return this.signal.reason;
        if (this.leftUsd > 0)
            return null;
        const message = `The run reached its limit of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(this.#limitUsd)}. Raise max-run-cost, or run it again to go on.`;
        return { code: "max-run-cost", message };
    }
    spend(usd) {
        this.#spentUsd += usd;
    }
    close(reason) {
        this.#closed.abort(reason);
    }
}


/***/ }),

/***/ 9289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ matcherOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const compiled = new Map();
/**
 * Matches paths from the top of the repository. A folder's name covers all that is in it, `!` takes paths out
 * again, and the last pattern that matches decides.
 */
function matcherOf(patterns, { ignoreCase = false } = {}) {
    // Without the s flag, a line break in a file's name would slip past `**`.
    const options = { dot: true, windows: false, flags: ignoreCase ? "si" : "s" };
    const rules = patterns.map((pattern) => {
        const glob = pattern.replace(/^!/, "").replace(/\/+$/, "");
        const key = `${options.flags} ${glob}`;
        const matches = compiled.get(key) ?? picomatch__WEBPACK_IMPORTED_MODULE_0___default()(glob === "." ? "**" : [glob, `${glob}/**`], options);
        compiled.set(key, matches);
        // A path such as app/(shop)/[id] means itself, too.
        return {
            includes: !pattern.startsWith("!"),
            test: (path) => `${path}/`.startsWith(`${glob}/`) || matches(path),
        };
    });
    const startsFromAll = rules.every((rule) => !rule.includes);
    return (path) => rules.findLast((rule) => rule.test(path))?.includes ?? startsFromAll;
}


/***/ }),

/***/ 6428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _O: () => (/* binding */ Job),
  W4: () => (/* binding */ KILLED),
  mE: () => (/* binding */ blankResult),
  Ep: () => (/* binding */ conclude),
  Ky: () => (/* binding */ noteRefusals),
  A3: () => (/* binding */ reasonOf),
  eO: () => (/* binding */ resultsSoFar),
  zc: () => (/* binding */ timeLimit)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(9488);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(4721);
;// CONCATENATED MODULE: ./src/run/errand.ts
/** The event without the agent's claims, which nothing has examined yet. Null if it has nothing else. */
function withoutClaims(event) {
    if (event.type === "text")
        return null;
    return event.type === "tool_use" && event.name === "StructuredOutput" ? { ...event, input: {} } : event;
}

;// CONCATENATED MODULE: ./src/run/job.ts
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






function timeLimit(ms) {
    const message = `The time limit of ${(0,wording/* duration */.p0)(ms)} ran out. Raise timeout, or run it again to go on.`;
    return (0,deadline/* deadline */.n)(ms, { code: "timeout", message });
}
function blankResult({ id, title, dependsOn }) {
    return {
        ...{ id, title, status: "succeeded", reason: null, summary: "", output: null },
        ...{ branch: null, commit: null, landedOn: null, pushed: false, pullRequest: null, bundle: null, restore: null },
        ...{ files: [], checks: [], attempts: 0, costUsd: 0, startedAt: null, durationMs: 0, dependsOn, sessionId: null },
        ...{ deniedTools: [], refusedHosts: [], warnings: [], worktreePath: null, cleanup: null },
    };
}
function ended(run, draft, reason) {
    // A refused key fails the ticket that met it. The rest are given the budget's own reason, and are cancelled.
    const isCancelled = reason !== null && reason === run.budget.signal.reason;
    const status = isCancelled ? "cancelled" : reason ? result/* STATUS_OF_REASON */.G[reason.code] : "succeeded";
    return (0,mask/* maskTicket */.di)({ ...draft, status, reason }, run.secrets);
}
/** Sets how a ticket ended, and announces it. */
function conclude(run, draft, reason) {
    const result = ended(run, draft, reason);
    run.emit({ type: "ticket_finished", ticket: draft.id, status: result.status, reason, result });
    return result;
}
const KILLED = { code: "signal", message: "The run was killed. Run it again to go on from its work." };
/** The results of a run that never wrote them: those that it announced, and `reason` for the rest. */
function resultsSoFar({ tickets }, reason) {
    return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => result ?? {
        ...blankResult(ticket),
        status: "cancelled",
        reason,
        startedAt,
        attempts,
        costUsd: startedAt ? null : 0,
    });
}
/** An error that nothing expected, as a reason. */
function reasonOf(error) {
    // A failure while tidying up hides the one that came first.
    if (error instanceof Error && "suppressed" in error)
        return reasonOf(error.suppressed);
    const cause = (0,errors/* messageOf */.bD)(error);
    if (error instanceof errors/* UsageError */.eb)
        return { code: "worktree-failed", message: cause };
    return /ENOSPC|EDQUOT|No space left on device|Out of diskspace|quota exceeded/i.test(cause)
        ? {
            code: "disk-full",
            message: `The disk is full: ${cause}\nFree some space and run it again; the worktree keeps the work.`,
        }
        : { code: "internal-error", message: `${cause}\nRun it again to go on; the worktree keeps the work.` };
}
const NO_TURNS = { giveUp: () => { }, takeBack: async () => { } };
/** One ticket in one run: its clock, and its result as it takes shape. */
class Job {
    ticket;
    /** The run as this ticket has it. */
    run;
    result;
    /** Aborts with a `Reason` when the ticket's time is up or the run stops. */
    signal;
    turn;
    /** What it builds on. Under `deliver: merge`, that moves as other tickets land. */
    base;
    dependencies = [];
    conversation = null;
    /** The head of its open pull request, when this run began. */
    proposed = null;
    examiner;
    onStep;
    #limit;
    constructor(ticket, run, turn = NO_TURNS) {
        this.turn = turn;
        this.base = run.base;
        this.ticket = ticket;
        this.run = run;
        this.result = { ...blankResult(ticket), startedAt: new Date().toISOString() };
        this.#limit = timeLimit(run.options.timeout);
        this.signal = AbortSignal.any([run.signal, this.#limit.signal]);
    }
    emit = (event) => {
        const told = this.examiner ? withoutClaims(event) : event;
        if (told)
            this.run.emit({ ...told, ticket: this.ticket.id });
    };
    get stopped() {
        return this.signal.aborted ? this.signal.reason : null;
    }
    /** The agent's last message: in this run, or else in the one that did the work. */
    get summary() {
        return this.conversation?.summary ?? this.result.summary;
    }
    /** Time that is spent waiting for other tickets does not count against this one. */
    async offTheClock(waiting) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const _paused = __addDisposableResource(env_1, this.#limit.pause(), false);
            return await waiting;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    step(step, detail = "") {
        this.emit({ type: "step", step, detail });
        this.onStep?.(step);
    }
    /** Changes options, or other parts of the run, for this ticket alone. */
    runWith(options, parts = {}) {
        this.run = { ...this.run, ...parts, options: { ...this.run.options, ...options } };
    }
    warn(...messages) {
        for (const message of messages.filter((each) => !this.result.warnings.includes(each))) {
            this.result.warnings.push(message);
            this.emit({ type: "warning", message });
        }
    }
    /** The result that it would have if it ended now. */
    preview(reason) {
        return ended(this.run, this.#draft(), reason);
    }
    finish(reason) {
        return conclude(this.run, this.#draft(), reason);
    }
    #draft() {
        const { conversation } = this;
        const said = conversation && {
            summary: conversation.summary,
            output: conversation.output,
            ...this.examiner?.verdict,
            costUsd: conversation.meter.costUsd,
            sessionId: conversation.sessionId,
            deniedTools: [...conversation.deniedTools],
        };
        return { ...this.result, ...said, durationMs: Date.now() - Date.parse(this.result.startedAt ?? "") };
    }
    [Symbol.dispose]() {
        this.#limit[Symbol.dispose]();
    }
}
const MOST_REFUSED_HOSTS = 100;
/** Adds each refused host to a list once, and announces it. */
function noteRefusals(hosts, emit) {
    return (host) => {
        if (hosts.includes(host) || hosts.length >= MOST_REFUSED_HOSTS)
            return;
        hosts.push(host);
        emit({ type: "host_refused", host });
    };
}


/***/ }),

/***/ 7517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Iy: () => (/* binding */ openRun),
/* harmony export */   JH: () => (/* binding */ finishRun),
/* harmony export */   uH: () => (/* binding */ newRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _claude_budget_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2321);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(8423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1085);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8531);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(668);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8275);
/* harmony import */ var _setup_setup_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9427);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8495);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7848);
/* harmony import */ var _worktree_spares_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6101);
/* harmony import */ var _machine_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7037);
/* harmony import */ var _run_record_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(9784);

















// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;
/** Names a new run, and makes its record and its report folder. */
async function newRun(options, repo) {
    const startedAt = new Date().toISOString();
    const runId = `${startedAt.replace(/\D/g, "").replace(/^\d{8}/, "$&-")}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString("hex")}`;
    const runsDir = (0,_machine_js__WEBPACK_IMPORTED_MODULE_14__/* .runsDirOf */ .Pu)(options, repo);
    const reportDir = options.reportDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(repo.host.cwd, options.reportDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(runsDir, runId);
    const record = { version: 1, runId, reportDir, startedAt, process: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_11__/* .ownIdentity */ .hY)(), exitCode: null };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(reportDir, { recursive: true });
        // An earlier run's result must not pass for this one's.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .RESULT_FILE */ .FX), { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .EVENTS_FILE */ .Pc), "");
        await (0,_run_record_js__WEBPACK_IMPORTED_MODULE_15__/* .writeRunRecord */ .MJ)(runsDir, record);
    }
    catch (cause) {
        const message = `The report folder cannot be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(cause)}. Choose another report-dir or state-dir.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb(message, { cause });
    }
    // On a full disk the run then looks killed to others, which is near enough.
    const recordEnding = (exitCode) => (0,_run_record_js__WEBPACK_IMPORTED_MODULE_15__/* .writeRunRecord */ .MJ)(runsDir, { ...record, exitCode }).catch(() => { });
    return { identity: { id: runId, reportDir }, recordEnding };
}
function openRun(identity, machine, repo, { base, wasShallow, github, ticketFiles }, door) {
    const lastCall = new AbortController();
    (0,_system_process_js__WEBPACK_IMPORTED_MODULE_12__/* .whenAborted */ .eG)(door.signal, () => setTimeout(() => lastCall.abort(), TIME_TO_SAVE_MS).unref());
    // Every running ticket listens to these.
    (0,node_events__WEBPACK_IMPORTED_MODULE_1__.setMaxListeners)(0, door.signal, lastCall.signal);
    return {
        ...{ ...machine, ...identity, repo, base, wasShallow, github, ticketFiles },
        baseName: (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_7__/* .branchOfRef */ .V4)(repo, base.ref) ?? (0,_git_base_js__WEBPACK_IMPORTED_MODULE_6__/* .baseName */ .Fl)(base),
        queue: null,
        budget: new _claude_budget_js__WEBPACK_IMPORTED_MODULE_4__/* .Budget */ ._(machine.options.maxRunCost),
        verdicts: new Map(),
        setup: new _setup_setup_js__WEBPACK_IMPORTED_MODULE_9__/* .Setup */ .u(machine.options, repo.git, machine.secrets),
        spares: machine.sandbox.confines ? openSpares(machine.scratch) : undefined,
        emit: (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .recorder */ .tT)(machine.secrets, door.show, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .EVENTS_FILE */ .Pc)),
        signal: door.signal,
        lastCall: lastCall.signal,
        startedAt: Date.now(),
    };
}
function openSpares(scratch) {
    const [worktrees, stages] = [new _worktree_spares_js__WEBPACK_IMPORTED_MODULE_13__/* .Spares */ .f(scratch), new _worktree_spares_js__WEBPACK_IMPORTED_MODULE_13__/* .Spares */ .f(scratch)];
    const dispose = async () => void (await Promise.all([worktrees, stages].map((each) => each[Symbol.asyncDispose]())));
    return { worktrees, stages, [Symbol.asyncDispose]: dispose };
}
function resultOf({ id, reportDir }, tickets, durationMs) {
    const costs = tickets.map(({ costUsd }) => costUsd);
    return {
        version: _contract_result_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_VERSION */ .R,
        runId: id,
        success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
        costUsd: costs.every((cost) => cost !== null)
            ? Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6))
            : null,
        durationMs,
        reportDir,
        tickets,
    };
}
/** `more` is added to the result, and can make it a failure. */
async function finishRun(run, tickets, more = { success: true }) {
    const own = resultOf(run, tickets, Date.now() - run.startedAt);
    const result = { ...own, ...more, success: own.success && more.success };
    try {
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_10__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(run.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .RESULT_FILE */ .FX), `${JSON.stringify(result, null, 2)}\n`);
    }
    catch (error) {
        result.success = false;
        run.emit({ type: "warning", message: `${_report_recorder_js__WEBPACK_IMPORTED_MODULE_8__/* .RESULT_FILE */ .FX} could not be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}` });
    }
    run.emit({ type: "run_finished", success: result.success });
    return result;
}


/***/ }),

/***/ 6217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ runShell),
/* harmony export */   j: () => (/* binding */ runScript)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7848);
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



const HELD_CHARACTERS = 256 * 1024;
const USEFUL_CHARACTERS = 8000;
const CONTEXT_CHARACTERS = 200_000;
/** Runs a user's command as a workflow's `shell: bash` does: any failing line or pipe stage fails it. */
function runShell(launch, script, secrets, signal) {
    const args = ["--noprofile", "--norc", "-e", "-o", "pipefail", "-c", `exec 2>&1; ${script}`];
    return runBash(launch, { args }, USEFUL_CHARACTERS, secrets, signal);
}
/** Runs a skill's command as claude would: only its last status counts, and its output is wanted whole. */
function runScript(launch, { script, args, env }, secrets, signal) {
    const flags = ["--noprofile", "--norc", "-c", `exec 2>&1; ${script}`, "bash"];
    return runBash(launch, { args: [...flags, ...args], env }, CONTEXT_CHARACTERS, secrets, signal);
}
async function runBash(launch, command, mostCharacters, secrets, signal) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const running = await launch({ file: "bash", ...command });
        const _stopping = __addDisposableResource(env_1, (0,_system_process_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .eG)(signal, () => running.stop(500)), false);
        running.stdin.end();
        let held = "";
        const streams = [running.stdout, running.stderr].map((stream) => (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.finished)(stream.setEncoding("utf8").on("data", (chunk) => {
            held += chunk;
            if (held.length > 2 * HELD_CHARACTERS)
                held = held.slice(-HELD_CHARACTERS);
        })));
        const [code] = await Promise.all([running.exited, ...streams]);
        // Masked before it is cut, since a cut could leave half of a secret.
        return { code, output: usefulEnd(secrets.mask((0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(held)), mostCharacters) };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
function usefulEnd(output, most) {
    // A progress bar redraws its line; only the last drawing says anything.
    const lines = output.split(/\r*\n/).map((line) => line.slice(line.lastIndexOf("\r") + 1));
    const text = lines.join("\n").trim();
    if (text.length <= most)
        return text;
    return `[earlier output left out]\n${text.slice(-most).replace(/^.{0,200}\n/, "")}`;
}


/***/ }),

/***/ 7329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MX: () => (/* binding */ addedTo),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   Ng: () => (/* binding */ editsToLeftovers),
/* harmony export */   R6: () => (/* binding */ NO_LEFTOVERS),
/* harmony export */   iQ: () => (/* binding */ hasMany),
/* harmony export */   yx: () => (/* binding */ largeIgnored)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1650);



const NO_LEFTOVERS = { files: [], tops: [] };
async function pathsIn(folder) {
    const paths = new Set();
    for await (const { path } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder))
        paths.add(path);
    return paths;
}
async function addedTo(folder, before) {
    const added = { files: [], tops: [] };
    for await (const { path, entry } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder)) {
        if (before.has(path))
            continue;
        if (entry.name === ".git")
            added.files.push(`${(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)}/`);
        else if (!entry.isDirectory())
            added.files.push(path);
        if (!path.includes("/") || before.has((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)))
            added.tops.push(path);
    }
    return added;
}
/** A warning, if any of these files of setup's has been written since that time. */
async function editsToLeftovers(folder, files, since) {
    const entries = await Promise.all(files.map((file) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAt */ ._f)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, file))));
    const edited = files.filter((_, index) => entries[index]?.isFile() && entries[index].ctimeMs > since);
    if (edited.length === 0)
        return [];
    return [
        `The agent changed ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(edited)}, which setup made, so that is not delivered. Commit such a file to the base, or have git ignore it.`,
    ];
}
// Fewer files are copied in the time that it takes to mount an overlay.
const MANY_FILES = 200;
async function hasMany(folder) {
    let count = 0;
    for await (const _ of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder))
        if (++count >= MANY_FILES)
            return true;
    return false;
}
/** The large new folders. Only ignored ones count, since an agent's file in any other is work, and must be in the worktree. */
async function largeIgnored({ files, tops }, ignoredAmong) {
    const counts = new Map(tops.map((top) => [top, 0]));
    for (const file of files) {
        let top = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(file);
        while (top !== "." && !counts.has(top))
            top = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(top);
        if (top !== ".")
            counts.set(top, (counts.get(top) ?? 0) + 1);
    }
    const large = tops.filter((top) => (counts.get(top) ?? 0) >= MANY_FILES);
    return large.length > 0 ? ignoredAmong(large) : [];
}


/***/ }),

/***/ 9427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ Setup)
});

// EXTERNAL MODULE: ./src/sandbox/shell.ts
var shell = __webpack_require__(6217);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
;// CONCATENATED MODULE: ./src/setup/copy.ts




/**
 * Copies paths from one folder to the same places in another. What is there already wins, and no link is followed,
 * since the target may hold an agent's files.
 */
async function copyInto(from, to, paths, signal) {
    const byFolder = new Map();
    const pending = [...paths];
    for (const path of pending) {
        const [source, target] = await Promise.all([(0,files/* entryAt */._f)((0,external_node_path_.join)(from, path)), (0,files/* entryAt */._f)((0,external_node_path_.join)(to, path))]);
        const folder = (0,external_node_path_.dirname)((0,external_node_path_.join)(to, path));
        if (!(await (0,files/* isPlainPath */.qW)(folder)) || (await (0,files/* entryAt */._f)(folder))?.isDirectory() === false)
            continue;
        if (!target)
            byFolder.set(folder, [...(byFolder.get(folder) ?? []), (0,external_node_path_.join)(from, path)]);
        else if (target.isDirectory() && source?.isDirectory()) {
            for (const name of await (0,files/* namesIn */.wX)((0,external_node_path_.join)(from, path)))
                pending.push(`${path}/${name}`);
        }
    }
    for (const [folder, sources] of byFolder) {
        await (0,promises_.mkdir)(folder, { recursive: true });
        // Hard links would be faster, but a write through one would reach the original.
        const args = ["-0", "cp", "-a", "--reflink=auto", "-t", folder, "--"];
        const running = await (0,process/* launchOnHost */.fH)("/", process/* SYSTEM_TOOLS */.yO)({
            file: "xargs",
            args,
        });
        const { code, stderr } = await (0,process/* capture */.Fg)(running, { input: sources.join("\0"), signal });
        if (code !== 0 && !signal.aborted)
            throw new Error(`the result of setup could not be copied: ${stderr}`);
    }
}

;// CONCATENATED MODULE: ./src/setup/hand-out.ts




/** Gives a site its own view of the result: an overlay for each large folder if it `overlays`, and a copy of the rest. */
async function handOut(from, to, overlays, signal) {
    const overlaid = [];
    for (const path of overlays ? from.largeTops : []) {
        const point = (0,external_node_path_.join)(to.path, path);
        // The site may be an agent's work, with files or a link of its own there.
        const isFree = (await (0,files/* isPlainPath */.qW)(point)) && (await (0,files/* entryAt */._f)((0,external_node_path_.join)(point, "..")))?.isDirectory() && !(await (0,files/* entryAt */._f)(point));
        if (!isFree)
            continue;
        await (0,promises_.mkdir)(point);
        overlaid.push({ lower: (0,external_node_path_.join)(from.path, path), path });
    }
    const overlaysHome = overlays && from.hasLargeHome;
    await Promise.all([
        copyInto(from.path, to.path, from.tops.filter((top) => !overlaid.some(({ path }) => path === top)), signal),
        copyInto(from.home, to.home, overlaysHome ? [] : await (0,files/* namesIn */.wX)(from.home), signal),
    ]);
    return overlaysHome ? [...overlaid, { lower: from.home, path: null }] : overlaid;
}

// EXTERNAL MODULE: ./src/contract/globs.ts
var globs = __webpack_require__(9289);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/setup/inputs.ts



const USUAL_INPUTS = [
    ...["package.json", "package-lock.json", "npm-shrinkwrap.json", ".npmrc", "yarn.lock", ".yarnrc.yml"],
    ...["pnpm-lock.yaml", "pnpm-workspace.yaml", "bun.lock", "bun.lockb", "deno.json", "deno.lock"],
    ...["pyproject.toml", "uv.lock", "poetry.lock", "Pipfile", "Pipfile.lock", "setup.py", "setup.cfg"],
    ...["requirements*.txt", "requirements/*.txt", "Cargo.toml", "Cargo.lock", "go.mod", "go.sum", "go.work"],
    ...["Gemfile", "Gemfile.lock", "*.gemspec", "composer.json", "composer.lock", "mix.exs", "mix.lock"],
    ...["pom.xml", "*.gradle", "*.gradle.kts", "libs.versions.toml", "*.csproj", "packages.lock.json"],
].map((name) => `**/${name}`);
/** The same for two commits exactly when their `setup-inputs` are. */
async function inputsKey(git, commit, patterns, known) {
    const isInput = (0,globs/* matcherOf */.K)(patterns.length > 0 ? patterns : USUAL_INPUTS);
    // A difference is far shorter than a listing.
    if (known && !(await (0,trees/* changedPaths */.vl)(git, known[0], commit)).some(isInput))
        return known[1];
    const entries = await git.fields(["ls-tree", "-r", "-z", commit]);
    return (0,ticket/* digest */.br)(entries.filter((entry) => isInput(entry.slice(entry.indexOf("\t") + 1))).join("\0"), 32);
}

// EXTERNAL MODULE: ./src/setup/leftovers.ts
var setup_leftovers = __webpack_require__(7329);
;// CONCATENATED MODULE: ./src/setup/setup.ts




const OPEN_NETWORK = [{ kind: "everything" }];
/** Runs the user's `setup` once for each state of its inputs, and gives each site its own view of the result. */
class Setup {
    #options;
    #git;
    #secrets;
    #keys = new Map();
    #layers = new Map();
    constructor(options, git, secrets) {
        this.#options = options;
        this.#git = git;
        this.#secrets = secrets;
    }
    async apply(request) {
        const { site, commit, base, signal } = request;
        if (!this.#options.setup)
            return { leftovers: setup_leftovers/* NO_LEFTOVERS */.R6, failure: null, ranInPlace: false };
        const [baseKey, key] = await Promise.all([this.#keyOf(base), this.#keyOf(commit)]);
        const isAgentsDoing = key !== baseKey;
        // A result holds its own absolute path, which without a sandbox is different for each site.
        const layer = this.#options.isolation === "sandbox" ? await this.#layerFor(baseKey, request) : null;
        if (layer && layer.result.code !== 0) {
            return { leftovers: setup_leftovers/* NO_LEFTOVERS */.R6, failure: { ...layer.result, isAgentsDoing: false }, ranInPlace: false };
        }
        await request.beforeWriting?.();
        if (layer && !isAgentsDoing) {
            const { handout, leftovers } = layer;
            const isLarge = handout.largeTops.length > 0 || handout.hasLargeHome;
            site.overlaid = await handOut(handout, site, isLarge && (await site.canOverlay()), signal);
            return { leftovers, failure: null, ranInPlace: false };
        }
        const before = await (0,setup_leftovers/* pathsIn */.Mr)(site.path);
        // A copy, since package managers rename folders, which an overlay cannot.
        if (layer)
            await handOut(layer.handout, site, false, signal);
        const result = await this.#run(site, this.#options.allowHosts, signal);
        const failure = result.code === 0 ? null : { ...result, isAgentsDoing };
        return { leftovers: await (0,setup_leftovers/* addedTo */.MX)(site.path, before), failure, ranInPlace: true };
    }
    async [Symbol.asyncDispose]() {
        for (const layer of await Promise.allSettled(this.#layers.values())) {
            if (layer.status === "fulfilled")
                await layer.value.site[Symbol.asyncDispose]();
        }
    }
    #keyOf(commit) {
        const [known] = this.#keys;
        const key = this.#keys.get(commit) ?? inputsKey(this.#git, commit, this.#options.setupInputs, known);
        this.#keys.set(commit, key);
        return key;
    }
    async #layerFor(key, request) {
        const building = this.#layers.get(key) ?? this.#build(request);
        this.#layers.set(key, building);
        const layer = await building;
        if (!layer.wasStopped || request.signal.aborted)
            return layer;
        // The ticket that started it ran out of time, but this one has not.
        return this.#layerFor(`${key}+`, request);
    }
    /** Always on the base's own files, since any of them may be run while the network is open. */
    async #build({ base, stage, signal }) {
        const site = await stage(base);
        const before = await (0,setup_leftovers/* pathsIn */.Mr)(site.path);
        const result = await this.#run(site, OPEN_NETWORK, signal);
        const leftovers = await (0,setup_leftovers/* addedTo */.MX)(site.path, before);
        const handout = {
            ...{ path: site.path, home: site.home, tops: leftovers.tops },
            largeTops: await (0,setup_leftovers/* largeIgnored */.yx)(leftovers, (paths) => site.ignoredAmong(paths)),
            hasLargeHome: await (0,setup_leftovers/* hasMany */.iQ)(site.home),
        };
        return { site, result, leftovers, handout, wasStopped: result.code !== 0 && signal.aborted };
    }
    #run(site, hosts, signal) {
        return (0,shell/* runShell */.E)(site.launch(hosts), this.#options.setup ?? "", this.#secrets, signal);
    }
}


/***/ }),

/***/ 4721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ deadline)
/* harmony export */ });
/** A signal that aborts with `reason` after `ms`, or never if that is 0. */
function deadline(ms, reason) {
    const controller = new AbortController();
    let timer;
    let endsAt = 0;
    const start = (leftMs) => {
        clearTimeout(timer);
        endsAt = Date.now() + leftMs;
        if (ms > 0)
            timer = setTimeout(() => controller.abort(reason), leftMs);
    };
    let isOver = false;
    start(ms);
    return {
        signal: controller.signal,
        renew: () => isOver || start(ms),
        pause: () => {
            const leftMs = Math.max(0, endsAt - Date.now());
            clearTimeout(timer);
            return { [Symbol.dispose]: () => start(leftMs) };
        },
        [Symbol.dispose]: () => {
            isOver = true;
            clearTimeout(timer);
        },
    };
}


/***/ }),

/***/ 6101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Spares)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6185);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1650);
/* harmony import */ var _system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8678);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8655);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1910);









// An index of about 100 files. Fewer are checked out faster than they are put right.
const SMALLEST_INDEX = 8000;
const isAttributes = (path) => /(^|\/)\.gitattributes$/.test(path);
/** Checkouts that have served, and whose files the next one takes over. It also deletes folders in the background. */
class Spares {
    /** How long the last checkout took that was made without a spare. */
    checkoutMs = 0;
    #scratch;
    #ready = [];
    #deletions = new Set();
    #waiting = [];
    #stocking;
    #mostTakers = Number.POSITIVE_INFINITY;
    #expected = 0;
    constructor(scratch) {
        this.#scratch = scratch;
    }
    static async isWorthKeeping({ path, gitDir }) {
        const [index, submodules] = await Promise.all([(0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "index")), (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, ".gitmodules"))]);
        return !submodules && (index?.size ?? 0) >= SMALLEST_INDEX;
    }
    /** A spare that nobody is left to take is deleted at once, while the last tickets work. */
    limitTakers(count) {
        this.#mostTakers = count;
    }
    /** Says that a spare will be given soon, unless the result is disposed of first. */
    expectOne() {
        this.#expected += 1;
        return {
            [Symbol.dispose]: () => {
                this.#expected -= 1;
                if (this.#expected === 0)
                    for (const wake of this.#waiting.splice(0))
                        wake();
            },
        };
    }
    /** `make` gives a spare, in about `checkoutMs`. If it fails, a checkout is made when one is needed. */
    stockOnce(checkoutMs, make) {
        if (this.#stocking)
            return;
        const expectation = this.expectOne();
        this.checkoutMs = checkoutMs;
        this.#stocking = make()
            .catch(() => { })
            .finally(() => expectation[Symbol.dispose]());
    }
    /** Takes the checkout's folder away. False if it is of no use, and then it is left as it is. */
    async give(checkout, commit, touched) {
        if (!touched || touched.some(({ path }) => isAttributes(path)) || !(await Spares.isWorthKeeping(checkout)))
            return false;
        const temp = await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .tempFolder */ .v)(this.#scratch);
        try {
            await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .copyIndex */ .UZ)(checkout.gitDir, temp.path);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(checkout.path, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(temp.path, "files"));
        }
        catch {
            // Most likely the two are on different file systems.
            this.discard(temp.path);
            return false;
        }
        if (this.#mostTakers <= this.#ready.length)
            this.discard(temp.path);
        else
            this.#ready.push({ temp, commit, touched });
        this.#waiting.shift()?.();
        return true;
    }
    /** Moves a spare's files and index into a checkout that has none yet, for `fill` to set to `commit`. */
    async furnish(repo, checkout, commit) {
        const spare = this.#ready.pop() ?? (await this.#next());
        this.#mostTakers -= 1;
        if (!spare)
            return false;
        const files = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spare.temp.path, "files");
        try {
            // Git would not write the files again whose line endings or filters have changed.
            if ((await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(repo.git, spare.commit, commit)).some(isAttributes))
                return false;
            await scrub(files, spare.touched);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout.path, ".git"), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(files, ".git"));
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(files, checkout.path).catch(async (error) => {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(files, ".git"), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout.path, ".git"));
                throw error;
            });
        }
        catch {
            return false;
        }
        finally {
            if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(files)))
                await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .copyIndex */ .UZ)(spare.temp.path, checkout.gitDir);
            this.discard(spare.temp.path);
        }
        // The files in a folder that was moved have not been touched themselves.
        if (spare.touched.length > 0)
            await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, checkout).run(["clean", "-ffdxq"]);
        return true;
    }
    /** What a deletion leaves is in a scratch folder, which a later run reaps. */
    discard(path) {
        const deletion = (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .removeTree */ .d)(path)
            .catch(() => { })
            .finally(() => this.#deletions.delete(deletion));
        this.#deletions.add(deletion);
    }
    async [Symbol.asyncDispose]() {
        this.limitTakers(0);
        await this.#stocking;
        for (const { temp } of this.#ready.splice(0))
            this.discard(temp.path);
        await Promise.all(this.#deletions);
    }
    /** Waits for one that is expected, but no longer than a new checkout would cost. Deleting one is the larger part. */
    async #next() {
        if (this.#expected === 0)
            return undefined;
        await new Promise((resolve) => {
            const wake = () => {
                clearTimeout(timer);
                if (this.#waiting.includes(wake))
                    this.#waiting.splice(this.#waiting.indexOf(wake), 1);
                resolve();
            };
            const timer = setTimeout(wake, 4 * this.checkoutMs);
            this.#waiting.push(wake);
        });
        return this.#ready.pop();
    }
}
/** Deletes all that anybody has touched, so that nothing of one ticket's reaches the next. Git then restores what it tracks. */
async function scrub(top, touched) {
    // A new folder has the mode that git would give one.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(`${top}.mode`);
    const { mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(`${top}.mode`);
    for (const { path } of touched.filter(({ isFolder }) => isFolder))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path), mode & 0o7777);
    for (const { path, isFolder } of touched.toReversed()) {
        if (!isFolder)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path));
        else if (/(^|\/)\.git$/.test(path))
            await (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .removeTree */ .d)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path));
        else if (path && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path)).length === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path));
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, ".git"), { recursive: true, force: true });
}


/***/ })

};
