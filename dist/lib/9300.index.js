export const id = 9300;
export const ids = [9300];
export const modules = {

/***/ 42726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ finishRun),
/* harmony export */   XS: () => (/* binding */ runResult),
/* harmony export */   Zz: () => (/* binding */ collectRunWarnings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31085);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);





function runResult({ id, reportDir }, tickets, durationMs, warnings = []) {
    return {
        version: _contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_VERSION */ .Rr,
        runId: id,
        success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
        costUsd: (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .totalCost */ .cv)(tickets.map(({ costUsd }) => costUsd)),
        durationMs,
        reportDir,
        warnings,
        tickets,
    };
}
/** Passes each event on to `show`, and keeps the warnings that belong to no ticket for the run's result. */
function collectRunWarnings(show) {
    const warnings = [];
    const collectAndShow = (event) => {
        if (event.type === "warning" && event.ticket === null)
            warnings.push(event.message);
        show(event);
    };
    return { show: collectAndShow, warnings };
}
/** Writes the run's result file, and announces the end of the run. The run fails if that file cannot be written. */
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

/***/ 69300:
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
var record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/commands/steer/past-runs.ts
var past_runs = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/commands/watch.ts
var watch = __webpack_require__(82353);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/pipeline/result.ts
var pipeline_result = __webpack_require__(33641);
// EXTERNAL MODULE: ./src/report/terminal/lines.ts
var lines = __webpack_require__(89704);
;// CONCATENATED MODULE: ./src/report/terminal/log-tree.ts

/**
 * Formats events as a log, with each tool result under its call, and a subagent's work under the call that started it.
 * Calls can overlap, so the lines of one call are buffered until all earlier calls have ended.
 */
class LogTree {
    isFull;
    callsByTicket = new Map();
    /** If `isFull` is set, tool results and the agent's messages are shown in full instead of as one line each. */
    constructor(isFull = false) {
        this.isFull = isFull;
    }
    /** Adds an event, and returns the lines that can be shown now. */
    add(event) {
        const calls = this.callsByTicket.get(event.ticket) ?? new Map();
        this.callsByTicket.set(event.ticket, calls);
        if (event.type === "tool_use" && !event.parent)
            calls.set(event.id, { lines: [], hasEnded: false });
        const lines = this.isFull ? fullLines(event) : shortLines(event);
        const call = calls.get(owningCallId(event));
        if (call) {
            call.lines.push(...lines);
            if (event.type === "tool_result" && !event.parent)
                call.hasEnded = true;
            return drainReadyLines(calls);
        }
        // A new step or the ticket's end means that the agent has stopped, so its open calls will never get a result.
        if (event.type === "step" || event.type === "ticket_finished")
            return [...this.flushTicket(event.ticket), ...lines];
        return lines;
    }
    /** Returns the lines that are still buffered for all tickets, and empties the buffers. */
    flush() {
        return [...this.callsByTicket.keys()].flatMap((ticket) => this.flushTicket(ticket));
    }
    flushTicket(ticket) {
        const calls = this.callsByTicket.get(ticket)?.values() ?? [];
        this.callsByTicket.delete(ticket);
        return [...calls].flatMap(({ lines }) => lines);
    }
}
function owningCallId(event) {
    const ownId = "id" in event ? event.id : "";
    return event.parent ?? ownId;
}
/**
 * Removes and returns the buffered lines that can be printed now. It stops after the first tool call that is still
 * running, so that the output of two calls is never mixed.
 */
function drainReadyLines(calls) {
    const ready = [];
    for (const [id, { lines, hasEnded }] of calls) {
        ready.push(...lines.splice(0));
        if (!hasEnded)
            break;
        calls.delete(id);
    }
    return ready;
}
function shortLines(event) {
    if (event.type === "tool_result" && !event.isError) {
        return [`${linePrefix(event)}    ${(0,lines/* shortLine */.tl)(event.text) || "(no output)"}`];
    }
    const line = (0,lines/* progressLine */.oz)(event);
    if (line === null)
        return [];
    return [`${timeOfDay(event)} ${line}`];
}
function fullLines(event) {
    if (event.type !== "tool_result" && event.type !== "text")
        return shortLines(event);
    let text = event.text.trimEnd() || "(no output)";
    if (event.type === "tool_result" && event.isError)
        text = `error: ${text}`;
    const indent = event.type === "text" ? "  " : "    ";
    return text.split("\n").map((line) => linePrefix(event) + indent + line);
}
function linePrefix(event) {
    const indent = event.parent ? lines/* SUBAGENT_INDENT */.h2 : "";
    return `${timeOfDay(event)} [${event.ticket}] ${indent}`;
}
function timeOfDay({ time }) {
    return time.slice("YYYY-MM-DDT".length, "YYYY-MM-DDTHH:MM:SS".length);
}

// EXTERNAL MODULE: ./src/report/terminal/run-results.ts
var run_results = __webpack_require__(61273);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/session.ts
var session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/watch.ts
// These commands follow a run that another process is carrying out, or has finished.















async function watch_status(invocation) {
    const { run, options } = await openWatched(invocation);
    (0,terminal/* printResult */.RS)(options, await run.status(), run_results/* statusText */.qS);
    return 0;
}
async function logs(invocation) {
    const { flags } = invocation;
    const watched = await openWatched(invocation);
    const { run, options, caller } = watched;
    const ticketId = (0,cli_flags/* stringFlag */.AM)(flags, "ticket");
    const tree = new LogTree(flags.full === true);
    let hasShownEvent = false;
    const show = (event) => {
        if (ticketId !== undefined && (0,ticket/* normalizeTicketId */.Hn)(event.ticket ?? "") !== (0,ticket/* normalizeTicketId */.Hn)(ticketId))
            return;
        hasShownEvent = true;
        if (options.json)
            (0,terminal/* printJson */.Q2)(event, 0);
        else
            tree.add(event).forEach(terminal/* print */.yy);
    };
    if (flags.follow)
        await run.waitForEnd(caller.signal, show);
    else
        await run.readNewEvents(show);
    tree.flush().forEach(terminal/* print */.yy);
    if (ticketId !== undefined && !hasShownEvent)
        await reportUnknownTicket(ticketId, watched);
    return (0,shutdown/* signalExitCode */.cf)() ?? 0;
}
async function wait(invocation) {
    const { run, options, caller } = await openWatched(invocation);
    const outcome = await run.waitForEnd(caller.signal);
    if (outcome === "interrupted")
        return (0,shutdown/* signalExitCode */.cf)() ?? 1;
    const { result, exitCode } = await run.readResult();
    (0,terminal/* printResult */.RS)(options, result, () => (0,run_results/* resultText */.D6)({ ...result, tickets: result.tickets.map(pipeline_result/* upgradeStoredResult */.pq) }));
    return exitCode;
}
async function cancel(invocation) {
    const { run, options, caller } = await openWatched(invocation);
    run.cancel();
    await run.waitForEnd(caller.signal);
    (0,terminal/* printResult */.RS)(options, await run.status(), run_results/* statusText */.qS);
    return (0,shutdown/* signalExitCode */.cf)() ?? 0;
}
async function reportUnknownTicket(ticketId, { run, knownIds }) {
    if (knownIds) {
        (0,terminal/* printError */.yJ)(`No run has an event for ${ticketId}.${hintForId(ticketId, knownIds)}`);
        return;
    }
    const { tickets } = await run.status();
    const idsInRun = tickets.map(({ id }) => id);
    (0,terminal/* printError */.yJ)(`This run has no event for ${ticketId}.${hintForId(ticketId, idsInRun)}`);
}
function hintForId(ticketId, knownIds) {
    const didYouMean = knownIds.length > 0 ? (0,wording/* typoSuggestion */.f8)(ticketId, knownIds) : "";
    return didYouMean || " Check the id with `offshoot list`.";
}
/**
 * Opens the run that the command is about. A run's id works from any folder. Without an id, it is the last run of the
 * ticket that `--ticket` names, or else the latest run in this repository.
 */
async function openWatched(invocation) {
    const { given, caller } = await (0,session/* openSession */.fA)(invocation);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const [runId] = (0,cli_flags/* positionalArguments */.py)(invocation.flags);
    if (runId !== undefined) {
        const folder = await (0,record/* findRunFolder */.pL)((0,state_folders/* projectsDirOf */.HU)(options, caller.host), runId);
        return { run: await watch/* WatchedRun */.g.open(folder), options, caller };
    }
    const repo = await (0,repository/* openRepository */.h_)(options.repo, caller.host);
    const runsDir = (0,state_folders/* runsDirOf */.Pu)(options, repo);
    let knownIds;
    const ticketId = (0,cli_flags/* stringFlag */.AM)(invocation.flags, "ticket");
    if (ticketId !== undefined) {
        const last = await (0,past_runs/* findLastRunOf */.CB)(runsDir, ticketId);
        if (last.kind === "found")
            return { run: await watch/* WatchedRun */.g.open(last.run.folder), options, caller };
        knownIds = last.knownIds;
    }
    const folder = await (0,record/* findLatestRunFolder */.Cn)(runsDir);
    return { run: await watch/* WatchedRun */.g.open(folder), options, caller, knownIds };
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


/** Prints an event as one line on standard error. Standard output is reserved for the command's result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .oz)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ readRepoSettings),
/* harmony export */   L4: () => (/* binding */ readSettingsIn),
/* harmony export */   Pl: () => (/* binding */ openUncheckedSession),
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
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68423);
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
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95377);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9851);
// Reads a command's flags and environment variables into the options that the code in `src/commands` takes.



















/** Reads the command's options, and refuses those that contradict each other. */
async function openSession(invocation) {
    const session = await openUncheckedSession(invocation);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), flagNames: typed });
    return session;
}
/**
 * Reads the command's options without checking them for contradictions. A command on a ticket that has run before
 * checks them later, together with the options that were saved with the ticket.
 */
async function openUncheckedSession(invocation) {
    const { flags, services } = invocation;
    const startingHost = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(startingHost);
    const given = readGivenOptions(invocation, startingHost);
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .withTrustedSearchPaths */ .u)(startingHost, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_17__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes the options from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    const settings = await readRepoSettings(repo);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, settings);
}
function readRepoSettings(repo) {
    return readSettingsIn(repo.path, repo.namedFolder);
}
/** Reads the settings file from the files of a checkout. `folder` is the project's folder within that checkout. */
function readSettingsIn(checkout, folder) {
    const readProjectFile = async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (!path)
            return null;
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path)) {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UsageError */ .eb(`${name} leads out of the repository through a link. Put the file itself in the repository.`);
        }
        return (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    };
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(readProjectFile, folder);
}
function readGivenOptions({ keys, flags }, host) {
    const timeoutMs = (0,_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .stringFlag */ .AM)(flags, "timeoutMs");
    let overrides = {};
    if (timeoutMs !== undefined)
        overrides = { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .millisecondsSchema */ .ic, timeoutMs, "--timeout-ms") };
    const given = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeGivenOptions */ .wI)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .optionsFromEnv */ .qs)(keys, host.env));
    return { ...given, ...overrides };
}
function fromFlags(keys, flags) {
    const readFlag = (key) => {
        const value = key === "tickets" ? flags.arguments : flags[key];
        if (typeof value === "boolean")
            return String(value);
        return value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, readFlag, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    let cacheHome = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    if (env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME))
        cacheHome = env.XDG_CACHE_HOME;
    const cacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheHome, "offshoot");
    const defaultCacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, "results");
    return { env, cwd: process.cwd(), home, cacheDir, defaultCacheDir, packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
}


/***/ }),

/***/ 19173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ findLastRunOf),
/* harmony export */   Do: () => (/* binding */ resultIn),
/* harmony export */   Hs: () => (/* binding */ wasWorkedOn),
/* harmony export */   gQ: () => (/* binding */ readProgress),
/* harmony export */   ru: () => (/* binding */ pastRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80474);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31085);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58495);
/* harmony import */ var _watch_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82353);










/** Yields a repository's recorded runs, newest first. */
async function* pastRuns(runsDir) {
    const ids = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(runsDir);
    // A run's id starts with its time, so sorting by id sorts by age.
    for (const id of ids.sort().reverse()) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRunRecord */ .lR)(folder);
        if (!record)
            continue;
        const state = (0,_watch_js__WEBPACK_IMPORTED_MODULE_9__/* .runStateOf */ .q)((0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(record), record.exitCode);
        yield { ...record, folder, state, tickets: await readTicketResults(record) };
    }
}
/** Reads the tickets' results from the run's result file, or from its events if it has not written that file. */
async function readTicketResults(record) {
    const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(record.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_FILE */ .FX));
    if (resultJson) {
        const result = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .tryOrNull */ .SH)(() => JSON.parse(resultJson));
        return result?.runId === record.runId ? result.tickets : [];
    }
    const progress = await readProgress(record);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsSoFar */ .eO)(progress).map((result) => {
        const costUsd = progress.tickets.get(result.id)?.costUsd ?? null;
        return { ...result, costUsd };
    });
}
/** Replays a run's events. Events that a later run wrote to the same report folder are ignored. */
async function readProgress({ reportDir, runId }) {
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .Progress */ .k();
    for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .EventReader */ .i8(reportDir).readNew()) {
        if (event.type === "run_started" && event.runId !== runId)
            break;
        progress.apply(event);
    }
    return progress;
}
function resultIn({ tickets }, id) {
    return tickets.find((ticket) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeTicketId */ .Hn)(ticket.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeTicketId */ .Hn)(id));
}
function wasWorkedOn(result) {
    if (!result?.startedAt)
        return false;
    return !wasOnlyLookedAt(result);
}
/** These skips are found after the ticket has started, so their results have a start time as real work has. */
function wasOnlyLookedAt(result) {
    return result.reason?.code === "busy" || (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isLeftToPeople */ .My)(result);
}
/**
 * Finds the last run that worked on a ticket. If none did, it finds the last run that had the ticket and skipped it.
 */
async function findLastRunOf(runsDir, id) {
    const knownIds = new Set();
    let lastToSkipIt;
    for await (const run of pastRuns(runsDir)) {
        const result = resultIn(run, id);
        if (result) {
            const mayStillWorkOnIt = run.state === "running" && !wasOnlyLookedAt(result);
            if (wasWorkedOn(result) || mayStillWorkOnIt)
                return { kind: "found", run };
            lastToSkipIt ??= run;
        }
        for (const ticket of run.tickets)
            knownIds.add(ticket.id);
    }
    if (lastToSkipIt)
        return { kind: "found", run: lastToSkipIt };
    return { kind: "none", knownIds: [...knownIds] };
}


/***/ }),

/***/ 82353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ WatchedRun),
/* harmony export */   q: () => (/* binding */ runStateOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80474);
/* harmony import */ var _backlog_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42726);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68423);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58495);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9746);











const POLL_MS = 100;
/** Follows a run of another process, by reading the run's record and its report folder. */
class WatchedRun {
    folder;
    record;
    reader;
    progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .Progress */ .k();
    constructor(folder, record) {
        this.folder = folder;
        this.record = record;
        this.reader = new _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .EventReader */ .i8(record.reportDir);
    }
    static async open(folder) {
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunRecord */ .lR)(folder);
        if (!record)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`The run's record in ${folder} is missing. \`offshoot list\` shows recent runs.`);
        return new WatchedRun(folder, record);
    }
    /** Reads the events that were written since the last call, and says whether the run is still going. */
    async readNewEvents(show) {
        // The process is checked before its events are read, so that the last events of a run that just ended are not
        // missed.
        const wasRunning = (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunning */ .W_)(this.record);
        this.record = (await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunRecord */ .lR)(this.folder)) ?? this.record;
        for await (const event of this.reader.readNew()) {
            if (event.type === "run_started" && event.runId !== this.record.runId) {
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`This run can no longer be shown. A later run has overwritten the report in ${this.record.reportDir}.`);
            }
            this.progress.apply(event);
            show?.(event);
        }
        return { isUnderWay: wasRunning && this.record.exitCode === null };
    }
    async waitForEnd(signal, show) {
        while (true) {
            const { isUnderWay } = await this.readNewEvents(show);
            if (!isUnderWay)
                return "ended";
            if (signal.aborted)
                return "interrupted";
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
        }
    }
    async status() {
        const { isUnderWay } = await this.readNewEvents();
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const state = runStateOf(isUnderWay, exitCode);
        const tickets = this.ticketStatuses(isUnderWay);
        return { version: 1, runId, state, exitCode, startedAt, costUsd: this.progress.costUsd, reportDir, tickets };
    }
    /** Reads the result of a run that has ended. A killed run wrote no result, so one is built from its events. */
    async readResult() {
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_FILE */ .FX));
        let result;
        if (resultJson) {
            result = JSON.parse(resultJson);
        }
        else {
            const durationMs = Math.max(0, this.progress.lastTime - Date.parse(startedAt));
            result = { ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_3__/* .runResult */ .XS)({ id: runId, reportDir }, (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsSoFar */ .eO)(this.progress), durationMs), success: false };
        }
        return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
    }
    /** Asks the run's process to save its work and stop. */
    cancel() {
        const { process: identity, exitCode } = this.record;
        if (exitCode !== null)
            return;
        const liveness = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .livenessOf */ .l8)(identity);
        if (liveness === "unknown") {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb("The run cannot be stopped from here, because it is on another machine or in another container. Run `offshoot cancel` where the run was started.");
        }
        if (liveness === "alive")
            (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_9__/* .signalIfAlive */ .z0)((0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .pidOf */ .b8)(identity), "SIGTERM");
    }
    ticketStatuses(isUnderWay) {
        const now = isUnderWay ? Date.now() : this.progress.lastTime;
        return [...this.progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => {
            const common = { id, title, costUsd, startedAt };
            if (result) {
                const { reason, status, durationMs } = result;
                return { ...common, reason, step: null, status, durationMs };
            }
            const durationMs = startedAt ? now - Date.parse(startedAt) : 0;
            return { ...common, reason: null, step, status: statusWithoutResult(isUnderWay, startedAt), durationMs };
        });
    }
}
/** A run that has stopped without recording an exit code was killed. */
function runStateOf(isUnderWay, exitCode) {
    if (isUnderWay)
        return "running";
    if (exitCode === null)
        return "killed";
    return "finished";
}
function statusWithoutResult(isRunUnderWay, startedAt) {
    if (!isRunUnderWay)
        return "cancelled";
    if (startedAt)
        return "running";
    return "waiting";
}


/***/ }),

/***/ 33641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Ld: () => (/* binding */ agentFacts),
/* harmony export */   S4: () => (/* binding */ ticketResult),
/* harmony export */   Sg: () => (/* binding */ outcomeOfError),
/* harmony export */   Ti: () => (/* binding */ pullRequestForResult),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   eO: () => (/* binding */ resultsSoFar),
/* harmony export */   fE: () => (/* binding */ announceResult),
/* harmony export */   pq: () => (/* binding */ upgradeStoredResult)
/* harmony export */ });
/* unused harmony export blankResult */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22653);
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
        asked: null,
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
        ...(0,_contract_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .noEvidence */ .n2)(),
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
    const { pullHead: _head, isReviewOutage: _outage, ...outcome } = given;
    const status = statusOf(outcome.reason, budget);
    return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskTicket */ .di)({ ...blankResult(ticket), ...outcome, status }, secrets);
}
function statusOf(reason, budget) {
    if (!reason)
        return "succeeded";
    // When the model's provider refuses the key, the ticket that met the refusal fails. The others are stopped through
    // the budget's signal, and count as cancelled.
    if (reason === budget?.signal.reason)
        return "cancelled";
    return _contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS_OF_REASON */ .GF[reason.code];
}
function pullRequestForResult(pull) {
    if (!pull)
        return null;
    return { number: pull.number, url: pull.url, draft: pull.draft };
}
/** Emits the `ticket_finished` event, and returns the result. */
function announceResult(emit, result) {
    emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
    return result;
}
/** Collects the fields of a ticket's result that come from its agent. */
function agentFacts({ attempts, conversation }, outputCheck) {
    const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
    return {
        attempts,
        summary,
        outcome: outputCheck ? null : conversation.outcome,
        output,
        costUsd: conversation.meter.costUsd,
        sessionId: conversation.sessionId,
        models: [...conversation.models.names],
        deniedTools: [...conversation.deniedTools],
    };
}
/** Completes a result that an earlier release stored, by adding defaults for the fields that are newer. */
function upgradeStoredResult(stored) {
    const result = { ...blankResult(stored), ...stored };
    if (!stored.testChanges)
        return { ...result, testChanges: null };
    const defaults = { areNew: false, notJudged: [] };
    return { ...result, testChanges: { ...defaults, ...stored.testChanges } };
}
/** Rebuilds the results of a run that was killed before it wrote them. A ticket that had not finished gets `KILLED`. */
function resultsSoFar({ tickets }) {
    return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
        if (result)
            return upgradeStoredResult(result);
        // The cost of a ticket that had started is unknown.
        const costUsd = startedAt ? null : 0;
        return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
    });
}
function outcomeOfError(error) {
    return { reason: reasonOf(error) };
}
/** Turns an unexpected error into the reason that the ticket fails with. */
function reasonOf(error) {
    // If a `using` cleanup throws too, its error wraps the original one as `suppressed`. The original is the real cause.
    if (error instanceof Error && "suppressed" in error)
        return reasonOf(error.suppressed);
    const cause = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb)
        return { code: "worktree-failed", message: cause };
    if ((0,_system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__/* .isCausedByFullDisk */ .Z)(error)) {
        const message = `The disk is full: ${cause}\nFree some space, and run again to continue.`;
        return { code: "disk-full", message };
    }
    return { code: "internal-error", message: `${cause}\nRun again to continue.` };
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
const EVENTS_THAT_END_A_WAIT = ["step", "text", "tool_use"];
const MAX_ACTIVITY_LENGTH = 200;
/** The current state of a run, worked out from its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** The number of tickets that the run planned to work on. */
    runnable = 0;
    /** How many of the tickets that the run planned to work on have ended, whether they succeeded or not. */
    ended = 0;
    /** The time of the latest event, in milliseconds since 1970. */
    lastTime = 0;
    notRunnableIds = new Set();
    get costUsd() {
        const total = [...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
        return Number(total.toFixed(6));
    }
    apply(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started")
            this.addTickets(event);
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (ticket.isWaiting && EVENTS_THAT_END_A_WAIT.includes(event.type)) {
            ticket.isWaiting = false;
            ticket.activity = "";
        }
        this.updateTicket(ticket, event);
    }
    addTickets(event) {
        for (const { id, title, dependsOn, state } of event.tickets) {
            this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });
            if (state === "ready" || state === "waiting")
                this.runnable += 1;
            else
                this.notRunnableIds.add(id);
        }
    }
    updateTicket(ticket, event) {
        switch (event.type) {
            case "ticket_started":
                ticket.startedAt = event.time;
                ticket.origin = event.origin;
                this.running.add(ticket);
                break;
            case "step":
                ticket.step = event.step;
                ticket.activity = event.step === "worktree" ? "" : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail), MAX_ACTIVITY_LENGTH);
                if (event.step === "agent")
                    ticket.attempts += 1;
                break;
            case "tool_use":
                ticket.activity = (0,_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCallText */ .GW)(event);
                break;
            case "notice":
                if (event.waitMs === undefined)
                    break;
                ticket.isWaiting = true;
                ticket.activity = event.message;
                break;
            case "cost":
                ticket.costUsd = event.costUsd;
                break;
            case "ticket_finished":
                if (!ticket.result && !this.notRunnableIds.has(ticket.id))
                    this.ended += 1;
                ticket.result = event.result;
                ticket.costUsd = event.result.costUsd;
                this.running.delete(ticket);
                break;
        }
    }
}


/***/ }),

/***/ 61273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54931);
/* harmony import */ var _outline_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15346);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45112);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9109);
// What `offshoot run`, `offshoot plan` and `offshoot status` print.







const MAX_TITLE_LENGTH = 60;
const MAX_PLAN_TITLE_LENGTH = 40;
/** Formats a run's result: all the details if the run had one ticket, and otherwise a table. */
function resultText(result) {
    const [first, ...others] = result.tickets;
    const blocks = first && others.length === 0 ? ticketBlocks(first, result.reportDir) : backlogBlocks(result);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([...blocks, `Report: ${result.reportDir}`]);
}
function ticketBlocks(ticket, reportDir) {
    const { id, title, reason } = ticket;
    const outline = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOfResult */ .No)(ticket);
    const output = ticket.output === null ? null : JSON.stringify(ticket.output, null, 2);
    const passed = outline.passed.map((line) => ["Checks", (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .lineText */ .oZ)(line)]);
    return [
        `${id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}: ${title}`,
        (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStopped */ .Ex)(ticket) ? null : reason?.message,
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineText */ .Cj)(outline, { title, output, reportDir }),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)("Details", [(0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([...passed, ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(ticket)])]),
    ];
}
function backlogBlocks(result) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(result.tickets);
    const blocks = [];
    for (const ticket of shown) {
        const notes = (0,_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOn */ .v)(ticket, result.reportDir).join("\n");
        if (notes)
            blocks.push(`${ticket.id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}\n${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .indent */ .pZ)(notes)}`);
    }
    const rows = shown.map((ticket) => {
        const title = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH);
        return [ticket.id, (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket), ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .effortCells */ .Sw)(ticket), (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .workLocation */ .Li)(ticket), title];
    });
    blocks.push(tableText(["Ticket", "Status", "Attempts", "Time", "Cost", "Work", "Title"], rows));
    blocks.push((0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .runTotals */ .zj)(result), note]));
    return blocks;
}
function planText({ tickets, matrix, warnings }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map(({ id, state, title, reason }) => {
        return [id, state, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(title, MAX_PLAN_TITLE_LENGTH), reason?.message ?? ""];
    });
    const shards = matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`) ?? [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        tableText(["Ticket", "State", "Title", "Why"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .planTotals */ .HX)(tickets), note, ...warnings]),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)(shards),
    ]);
}
function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map((ticket) => {
        const timeAndCost = ticket.startedAt ? [(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ticket.durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(ticket.costUsd)] : ["", ""];
        return [
            ticket.id,
            (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket),
            ticket.step ?? "",
            ...timeAndCost,
            (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH),
        ];
    });
    const stateTexts = {
        running: "is running",
        finished: `ended with exit code ${exitCode}`,
        killed: "was killed, and `offshoot list` shows how to go on with its tickets",
    };
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        `Run ${runId} ${stateTexts[state]}. It has cost ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}.`,
        tableText(["Ticket", "Status", "Step", "Time", "Cost", "Title"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([note, `Report: ${reportDir}`]),
    ]);
}
/** Formats a table, or returns "" if it has no rows. */
function tableText(header, rows) {
    if (rows.length === 0)
        return "";
    return (0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([header, ...rows]);
}


/***/ })

};
