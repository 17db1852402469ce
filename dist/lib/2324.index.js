export const id = 2324;
export const ids = [2324];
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

/***/ 42726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ finishRun),
/* harmony export */   X: () => (/* binding */ runResult)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31085);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);





function runResult({ id, reportDir }, tickets, durationMs) {
    return {
        version: _contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_VERSION */ .Rr,
        runId: id,
        success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
        costUsd: (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .totalCost */ .cv)(tickets.map(({ costUsd }) => costUsd)),
        durationMs,
        reportDir,
        tickets,
    };
}
/** Writes the result, and announces the end of the run. A result that cannot be written is a failure. */
async function finishRun(result, emit) {
    let { success } = result;
    try {
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(result.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILE */ .FX), `${JSON.stringify(result, null, 2)}\n`);
    }
    catch (error) {
        success = false;
        emit({ type: "warning", message: `${_report_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILE */ .FX} could not be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}` });
    }
    emit({ type: "run_finished", success });
    return { ...result, success };
}


/***/ }),

/***/ 92324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cancel: () => (/* binding */ cancel),
  logs: () => (/* binding */ logs),
  status: () => (/* binding */ watch_status),
  wait: () => (/* binding */ wait)
});

// EXTERNAL MODULE: ./src/backlog/record.ts
var backlog_record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/commands/steer/past-runs.ts
var past_runs = __webpack_require__(19173);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/backlog/result.ts
var backlog_result = __webpack_require__(42726);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/pipeline/result.ts
var pipeline_result = __webpack_require__(33641);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/identity.ts
var system_identity = __webpack_require__(58495);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
;// CONCATENATED MODULE: ./src/commands/watch.ts











const POLL_MS = 100;
/** A run of another process, as its record and its report folder show it. */
class WatchedRun {
    folder;
    record;
    reader;
    progress = new progress/* Progress */.k();
    constructor(folder, record) {
        this.folder = folder;
        this.record = record;
        this.reader = new recorder/* EventReader */.i8(record.reportDir);
    }
    static async open(folder) {
        const record = await (0,backlog_record/* readRunRecord */.lR)(folder);
        if (!record)
            throw new errors/* UsageError */.eb(`The record in ${folder} has gone.`);
        return new WatchedRun(folder, record);
    }
    /** Shows the events that are new, and says whether more may come. */
    async catchUp(show) {
        // Asked first, so that nothing which the process wrote before it ended is missed.
        const wasRunning = (0,backlog_record/* isRunning */.W_)(this.record);
        this.record = (await (0,backlog_record/* readRunRecord */.lR)(this.folder)) ?? this.record;
        for await (const event of this.reader.more()) {
            if (event.type === "run_started" && event.runId !== this.record.runId) {
                throw new errors/* UsageError */.eb(`A later run has overwritten the report in ${this.record.reportDir}.`);
            }
            this.progress.take(event);
            show?.(event);
        }
        return wasRunning && this.record.exitCode === null;
    }
    /** False if the signal came first. */
    async untilEnded(signal, show) {
        while (await this.catchUp(show)) {
            if (signal.aborted)
                return false;
            await (0,promises_.setTimeout)(POLL_MS);
        }
        return true;
    }
    async status() {
        const isUnderWay = await this.catchUp();
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const state = isUnderWay ? "running" : exitCode === null ? "killed" : "finished";
        const tickets = [...this.progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => ({
            id,
            title,
            costUsd,
            startedAt,
            reason: result?.reason ?? null,
            step: result ? null : step,
            status: result?.status ?? (isUnderWay ? (startedAt ? "running" : "waiting") : "cancelled"),
            durationMs: result?.durationMs ??
                (startedAt ? (isUnderWay ? Date.now() : this.progress.lastTime) - Date.parse(startedAt) : 0),
        }));
        return { version: 1, runId, state, exitCode, startedAt, costUsd: this.progress.costUsd, reportDir, tickets };
    }
    /** Of a run that has ended. One that was killed wrote no result, so its events stand in. */
    async ending() {
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const written = await (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(reportDir, recorder/* RESULT_FILE */.FX));
        const durationMs = Math.max(0, this.progress.lastTime - Date.parse(startedAt));
        const result = written
            ? JSON.parse(written)
            : { ...(0,backlog_result/* runResult */.X)({ id: runId, reportDir }, (0,pipeline_result/* resultsSoFar */.eO)(this.progress), durationMs), success: false };
        return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
    }
    /** Asks it to save its work and stop. */
    cancel() {
        const { process: identity, exitCode } = this.record;
        const liveness = exitCode === null ? (0,system_identity/* livenessOf */.l8)(identity) : "dead";
        if (liveness === "unknown")
            throw new errors/* UsageError */.eb("That run is on another machine or in another container. Cancel it there.");
        if (liveness === "alive")
            (0,process/* signalIfAlive */.z0)((0,system_identity/* pidOf */.b8)(identity), "SIGTERM");
    }
}

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/terminal/lines.ts
var lines = __webpack_require__(89704);
;// CONCATENATED MODULE: ./src/report/terminal/log-tree.ts


/**
 * Events as lines, with each result under its call and a subagent's work under the call that dispatched it.
 * Calls can overlap, so what belongs under one is held back until the calls before it have ended.
 */
class LogTree {
    isFull;
    /** The open calls of each ticket's own agent, oldest first, with the lines held for them. */
    open = new Map();
    /** With `isFull`, results and an agent's words are shown whole. */
    constructor(isFull = false) {
        this.isFull = isFull;
    }
    /** The lines that can be shown now. */
    take(event) {
        const calls = this.open.get(event.ticket) ?? new Map();
        this.open.set(event.ticket, calls);
        const line = this.isFull ? fullLinesOf(event) : lineOf(event);
        if (event.type === "tool_use" && !event.parent)
            calls.set(event.id, { lines: [], hasEnded: false });
        const call = calls.get(event.parent ?? ("id" in event ? event.id : ""));
        if (!call) {
            const isOver = event.type === "step" || event.type === "ticket_finished";
            return [...(isOver ? this.rest(event.ticket) : []), ...line];
        }
        call.lines.push(...line);
        call.hasEnded ||= event.type === "tool_result" && !event.parent;
        const ready = [];
        for (const [id, { lines, hasEnded }] of calls) {
            ready.push(...lines.splice(0));
            if (!hasEnded)
                break;
            calls.delete(id);
        }
        return ready;
    }
    /** All that is still held, for one ticket or for all. */
    rest(ticket) {
        return [...(ticket === undefined ? this.open.keys() : [ticket])].flatMap((each) => {
            const held = [...(this.open.get(each)?.values() ?? [])].flatMap(({ lines }) => lines);
            this.open.delete(each);
            return held;
        });
    }
}
function lineOf(event) {
    const text = event.type === "tool_result" && !event.isError
        ? `[${event.ticket}] ${event.parent ? "    " : ""}    ${(0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(event.text), 160) || "(no output)"}`
        : (0,lines/* progressLine */.o)(event);
    return text === null ? [] : [`${event.time.slice(11, 19)} ${text}`];
}
function fullLinesOf(event) {
    if (event.type !== "tool_result" && event.type !== "text")
        return lineOf(event);
    const indent = " ".repeat((event.parent ? 4 : 0) + (event.type === "text" ? 2 : 4));
    const text = `${event.type === "tool_result" && event.isError ? "error: " : ""}${event.text.trimEnd() || "(no output)"}`;
    return text.split("\n").map((line) => `${event.time.slice(11, 19)} [${event.ticket}] ${indent}${line}`);
}

// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/cli/session.ts
var session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/watch.ts
// The commands that follow a run of another process.














const watch_status = async (keys, flags, services) => {
    const { run, options } = await openWatched(keys, flags, services);
    (0,terminal/* printResult */.RS)(options, await run.status(), results/* statusText */.qS);
    return 0;
};
const logs = async (keys, flags, services) => {
    const { run, options, caller, otherIds } = await openWatched(keys, flags, services);
    const tree = new LogTree(flags.full === true);
    let hasShown = false;
    const show = (event) => {
        if (typeof flags.ticket === "string" && (0,ticket/* idKey */.T4)(event.ticket ?? "") !== (0,ticket/* idKey */.T4)(flags.ticket))
            return;
        hasShown = true;
        if (options.json)
            (0,terminal/* printJson */.Q2)(event, 0);
        else
            tree.take(event).forEach(terminal/* print */.yy);
    };
    await (flags.follow ? run.untilEnded(caller.signal, show) : run.catchUp(show));
    tree.rest().forEach(terminal/* print */.yy);
    if (typeof flags.ticket === "string" && !hasShown) {
        const ids = otherIds ?? (await run.status()).tickets.map(({ id }) => id);
        const hint = ids.length > 0 ? (0,wording/* suggestion */.h)(flags.ticket, ids) : "";
        (0,terminal/* printError */.yJ)(`${otherIds ? "No run has an" : "This run has no"} event for ${flags.ticket}.${hint || " Check the id with `offshoot list`."}`);
    }
    return (0,shutdown/* signalCode */.S2)() ?? 0;
};
const wait = async (keys, flags, services) => {
    const { run, options, caller } = await openWatched(keys, flags, services);
    if (!(await run.untilEnded(caller.signal)))
        return (0,shutdown/* signalCode */.S2)() ?? 1;
    const { result, exitCode } = await run.ending();
    (0,terminal/* printResult */.RS)(options, result, () => (0,results/* resultText */.D6)({ ...result, tickets: result.tickets.map(pipeline_result/* withNewFields */.g1) }));
    return exitCode;
};
const cancel = async (keys, flags, services) => {
    const { run, options, caller } = await openWatched(keys, flags, services);
    run.cancel();
    await run.untilEnded(caller.signal);
    (0,terminal/* printResult */.RS)(options, await run.status(), results/* statusText */.qS);
    return (0,shutdown/* signalCode */.S2)() ?? 0;
};
/** The run that the argument names, from any folder; or else this repository's last that had the ticket, or its latest. */
async function openWatched(keys, flags, services) {
    const { given, caller } = await (0,session/* openSession */.fA)(keys, flags, services);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const [id] = [flags.arguments ?? []].flat();
    const at = async (folder) => ({ run: await WatchedRun.open(folder), options, caller });
    if (typeof id === "string")
        return at(await (0,backlog_record/* runWithId */.N3)((0,state_folders/* projectsDirOf */.HU)(options, caller.host), id));
    const runsDir = (0,state_folders/* runsDirOf */.Pu)(options, await (0,repository/* openRepository */.h_)(options.repo, caller.host));
    const found = typeof flags.ticket === "string" ? await (0,past_runs/* lastRunWith */._d)(runsDir, flags.ticket) : undefined;
    return found && !Array.isArray(found)
        ? at(found.folder)
        : { ...(await at(await (0,backlog_record/* latestRun */.hH)(runsDir))), otherIds: found };
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


/** Progress goes to standard error, which leaves standard output to the result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .o)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   SF: () => (/* binding */ openSessionOnTicket),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   fA: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _commands_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77039);
/* harmony import */ var _commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59408);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46917);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78313);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27005);
/* harmony import */ var _contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26685);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45873);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58495);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(45503);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(47797);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(9851);


















async function openSession(keys, flags, services) {
    const session = await openSessionOnTicket(keys, flags, services);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), typed });
    return session;
}
/** For a ticket that has run before. Whether its options contradict each other is known only with those that it saved. */
async function openSessionOnTicket(keys, flags, services) {
    const asStarted = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(asStarted);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .milliseconds */ .Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .combine */ .kg)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .fromVariables */ .E8)(keys, asStarted.env)), ...timeout };
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedHost */ .Y)(asStarted, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_16__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes them from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, await settingsIn(repo.path, repo.namedFolder));
}
function settingsIn(checkout, folder) {
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (path && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`${name} leads out of the repository. Put the file in it.`);
        return path && (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    }, folder);
}
function fromFlags(keys, flags) {
    const read = (key) => {
        const value = flags[key === "tickets" ? "arguments" : key];
        return typeof value === "boolean" ? String(value) : value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, read, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    const cache = env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    return { env, cwd: process.cwd(), home, cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, "offshoot"), packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
}


/***/ }),

/***/ 19173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ resultIn),
/* harmony export */   _d: () => (/* binding */ lastRunWith),
/* harmony export */   jA: () => (/* binding */ progressOf),
/* harmony export */   ru: () => (/* binding */ pastRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80474);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58495);








/** Newest first, since ids start with the time. */
async function* pastRuns(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRunRecord */ .lR)(folder);
        if (!record)
            continue;
        const state = (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(record) ? "running" : record.exitCode === null ? "killed" : "finished";
        yield { ...record, folder, state, tickets: await ticketsOf(record) };
    }
}
async function ticketsOf(record) {
    const written = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(record.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_FILE */ .FX));
    if (written) {
        const result = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .orNull */ .Xd)(() => JSON.parse(written));
        return result?.runId === record.runId ? result.tickets : [];
    }
    const progress = await progressOf(record);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultsSoFar */ .eO)(progress).map((each) => ({ ...each, costUsd: progress.tickets.get(each.id)?.costUsd ?? null }));
}
async function progressOf({ reportDir, runId }) {
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .Progress */ .k();
    for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .EventReader */ .i8(reportDir).more()) {
        if (event.type === "run_started" && event.runId !== runId)
            break;
        progress.take(event);
    }
    return progress;
}
function resultIn({ tickets }, id) {
    return tickets.find((each) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .idKey */ .T4)(each.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .idKey */ .T4)(id));
}
/** The last run that worked on a ticket, or else that had it at all. Otherwise gives the ids that runs have had. */
async function lastRunWith(runsDir, id) {
    const ids = new Set();
    let passedOver;
    for await (const run of pastRuns(runsDir)) {
        const result = resultIn(run, id);
        if (result && (result.startedAt || run.state === "running"))
            return run;
        if (result)
            passedOver ??= run;
        for (const ticket of run.tickets)
            ids.add(ticket.id);
    }
    return passedOver ?? [...ids];
}


/***/ }),

/***/ 33641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Dj: () => (/* binding */ failedBy),
/* harmony export */   Ld: () => (/* binding */ agentFacts),
/* harmony export */   S4: () => (/* binding */ ticketResult),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   _s: () => (/* binding */ pullInResult),
/* harmony export */   eO: () => (/* binding */ resultsSoFar),
/* harmony export */   g1: () => (/* binding */ withNewFields),
/* harmony export */   iP: () => (/* binding */ announce)
/* harmony export */ });
/* unused harmony export blankResult */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31085);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69488);
/* harmony import */ var _system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78880);




const KILLED = {
    code: "signal",
    message: "The run was killed. Run again to continue from its saved work.",
};
function blankResult({ id, title, dependsOn }) {
    return {
        id,
        title,
        status: "succeeded",
        reason: null,
        summary: "",
        outcome: null,
        output: null,
        branch: null,
        commit: null,
        landedOn: null,
        pushed: false,
        pullRequest: null,
        bundle: null,
        restore: null,
        files: [],
        diffSize: null,
        ...(0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .noEvidence */ .n2)(),
        notVerified: null,
        attempts: 0,
        costUsd: 0,
        startedAt: null,
        durationMs: 0,
        dependsOn,
        sessionId: null,
        models: [],
        deniedTools: [],
        refusedHosts: [],
        warnings: [],
        worktreePath: null,
        cleanup: null,
        next: null,
    };
}
function ticketResult(ticket, given, secrets, budget) {
    const { pullHead: _, ...outcome } = given;
    const { reason } = outcome;
    // A refused key fails the ticket that met it. The rest are given the budget's own reason, and are cancelled.
    const isCancelled = reason !== null && reason === budget?.signal.reason;
    const status = isCancelled ? "cancelled" : reason ? _contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS_OF_REASON */ .GF[reason.code] : "succeeded";
    return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskTicket */ .di)({ ...blankResult(ticket), ...outcome, status }, secrets);
}
function pullInResult(pull) {
    return pull && { number: pull.number, url: pull.url, draft: pull.draft };
}
function announce(emit, result) {
    emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
    return result;
}
function agentFacts({ attempts, conversation }, outputCheck) {
    const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
    const { meter, sessionId } = conversation;
    const [models, deniedTools] = [[...conversation.models.names], [...conversation.deniedTools]];
    const outcome = outputCheck ? null : conversation.outcome;
    return { attempts, summary, outcome, output, costUsd: meter.costUsd, sessionId, models, deniedTools };
}
/** A result that was stored by an earlier release, with the fields that have been added since. */
function withNewFields(stored) {
    const { testChanges } = stored;
    const newOfChanges = { areNew: false, notJudged: [] };
    return { ...blankResult(stored), ...stored, testChanges: testChanges ? { ...newOfChanges, ...testChanges } : null };
}
/** The results of a run that never wrote them: those that it announced, and `KILLED` for the rest. */
function resultsSoFar({ tickets }) {
    return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
        const costUsd = startedAt ? null : 0;
        if (result)
            return withNewFields(result);
        return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
    });
}
function failedBy(error) {
    return { reason: reasonOf(error) };
}
/** An error that nothing expected, as a reason. */
function reasonOf(error) {
    // A failure while tidying up hides the one that came first.
    if (error instanceof Error && "suppressed" in error)
        return reasonOf(error.suppressed);
    const cause = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
    if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
        return { code: "worktree-failed", message: cause };
    return (0,_system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__/* .isCausedByFullDisk */ .Z)(error)
        ? {
            code: "disk-full",
            message: `The disk is full: ${cause}\nFree some space and run again; the worktree keeps the work.`,
        }
        : { code: "internal-error", message: `${cause}\nRun again to continue; the worktree keeps the work.` };
}


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


const NOT_STARTED = { startedAt: null, step: null, activity: "", attempts: 0, costUsd: 0, result: null };
/** A run's status, going by its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** How many tickets the plan has work for, and how many of those have ended. */
    runnable = 0;
    ended = 0;
    lastTime = 0;
    passedOver = new Set();
    get costUsd() {
        return Number([...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0).toFixed(6));
    }
    take(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started") {
            for (const { id, title, dependsOn, state } of event.tickets) {
                this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });
                if (state === "ready" || state === "waiting")
                    this.runnable += 1;
                else
                    this.passedOver.add(id);
            }
        }
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (ticket.isWaiting && ["step", "text", "tool_use"].includes(event.type))
            [ticket.isWaiting, ticket.activity] = [false, ""];
        if (event.type === "notice" && event.waitMs !== undefined) {
            [ticket.isWaiting, ticket.activity] = [true, event.message];
        }
        else if (event.type === "ticket_started") {
            ticket.startedAt = event.time;
            ticket.origin = event.origin;
            this.running.add(ticket);
        }
        else if (event.type === "step") {
            ticket.step = event.step;
            if (event.step === "agent")
                ticket.attempts += 1;
            ticket.activity = event.step === "worktree" ? "" : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail), 200);
        }
        else if (event.type === "tool_use") {
            ticket.activity = (0,_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCall */ .L)(event);
        }
        else if (event.type === "cost") {
            ticket.costUsd = event.costUsd;
        }
        else if (event.type === "ticket_finished") {
            if (!ticket.result && !this.passedOver.has(ticket.id))
                this.ended += 1;
            ticket.result = event.result;
            ticket.costUsd = event.result.costUsd;
            this.running.delete(ticket);
        }
    }
}


/***/ })

};
