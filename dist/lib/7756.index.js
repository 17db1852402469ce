export const id = 7756;
export const ids = [7756];
export const modules = {

/***/ 87756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plan: () => (/* binding */ plan),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _commands_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23196);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58575);
/* harmony import */ var _report_terminal_run_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61273);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12594);
/* harmony import */ var _show_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7050);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71028);
// These commands run tickets, or show what a run would do.






async function run(invocation) {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openSession */ .fA)(invocation);
    const readsStdin = session.given.promptFile === "-";
    return (0,_show_run_js__WEBPACK_IMPORTED_MODULE_4__/* .showRun */ .X)(session, { readsStdin }, async (caller) => {
        const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openProject */ .U8)(session);
        return (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runCommand */ .d)(options, repo, caller);
    });
}
async function plan(invocation) {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openSession */ .fA)(invocation);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openProject */ .U8)(session);
    const result = await (0,_commands_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planCommand */ .V)(options, repo, session.caller);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .RS)(options, result, _report_terminal_run_results_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt);
    return (0,_commands_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodeOfPlan */ .C)(result);
}


/***/ }),

/***/ 62616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ openDisplay)
/* harmony export */ });
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18991);
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89704);
/* harmony import */ var _report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46449);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9851);





const REDRAW_MS = 200;
const DEFAULT_ROWS = 24;
const DEFAULT_COLUMNS = 80;
/** Events of these types are printed as lasting lines. Others only update the progress line of their ticket. */
const PERMANENT_EVENTS = ["ticket_finished", "warning", "notice", "host_refused"];
/** Shows a run's progress. A terminal gets one live line for each ticket, and a pipe or a file gets plain lines. */
async function openDisplay() {
    const canRedraw = process.stderr.isTTY && process.env.TERM !== "dumb";
    if (canRedraw)
        return await openLiveDisplay();
    return { show: _progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z, [Symbol.dispose]: () => { } };
}
async function openLiveDisplay() {
    const { stderr } = process;
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6569).then(__webpack_require__.bind(__webpack_require__, 56569)),
        __webpack_require__.e(/* import() */ 3674).then(__webpack_require__.bind(__webpack_require__, 13674)),
    ]);
    // The cursor stays visible, because hiding it would need an exit hook to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .Progress */ .k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const height = (stderr.rows || DEFAULT_ROWS) - 2;
        const width = (stderr.columns || DEFAULT_COLUMNS) - 1;
        const lines = (0,_report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__/* .liveLines */ .Y)(progress, Date.now(), height);
        draw(lines.map((line) => cliTruncate((0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitize */ .a)(line), width)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.apply(event);
            if (!PERMANENT_EVENTS.includes(event.type) || !(0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLine */ .oz)(event))
                return;
            draw.clear();
            (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z)(event);
            redraw();
        },
        [Symbol.dispose]: () => {
            clearInterval(timer);
            draw.clear();
        },
    };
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

/***/ 7050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ showRun)
});

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/terminal/run-results.ts
var run_results = __webpack_require__(61273);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/background.ts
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




const DETACHED_VARIABLE = "OFFSHOOT_DETACHED";
/** Whether this is the background process that `--background` started. Only that process can message its parent. */
const isDetached = Boolean(process.env[DETACHED_VARIABLE] && process.send);
/**
 * Starts this same command line again as a background process, and returns an exit code once its run has begun. If the
 * background process fails before that, its messages and exit code are passed on, so bad usage still exits with 2.
 */
async function runInBackground({ host, signal }, readsStdin) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const child = (0,external_node_child_process_.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
            detached: true,
            env: { ...host.userEnv, [DETACHED_VARIABLE]: "1" },
            stdio: [readsStdin ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
        });
        const _stopOnSignal = __addDisposableResource(env_1, (0,abort/* whenAborted */.eG)(signal, () => child.kill("SIGTERM")), false);
        child.stderr?.pipe(process.stderr, { end: false });
        const exited = (0,external_node_events_.once)(child, "close").then(([code]) => ({ kind: "exited", exitCode: Number(code ?? 1) }));
        const started = (0,external_node_events_.once)(child, "message").then(([run]) => ({ kind: "started", run: run }));
        const outcome = await Promise.race([exited, started]);
        if (outcome.kind === "exited")
            return outcome.exitCode;
        child.stderr?.destroy();
        child.unref();
        (0,terminal/* printJson */.Q2)({ runId: outcome.run.id, reportDir: outcome.run.reportDir });
        return 0;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/** Tells the parent process that the background run has begun, so that the parent can exit. */
function reportStartToParent(run) {
    process.send?.(run, () => {
        if (process.connected)
            process.disconnect();
    });
}

// EXTERNAL MODULE: ./src/cli/display.ts
var cli_display = __webpack_require__(62616);
;// CONCATENATED MODULE: ./src/cli/show-run.ts
var show_run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var show_run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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






/**
 * Starts a run, shows its progress, prints its result and returns its exit code.
 * With `--background`, it hands the run to a background process and returns as soon as that has begun.
 */
async function showRun({ given, caller }, { readsStdin }, run) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (given.background && !isDetached)
            return await runInBackground(caller, readsStdin);
        const display = show_run_addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const commandLine = ["offshoot", ...process.argv.slice(2)].map(wording/* shellQuote */.ZL).join(" ");
        const runCaller = { ...caller, show: display.show, given, commandLine };
        if (isDetached) {
            runCaller.onStart = reportStartToParent;
            runCaller.show = () => { };
        }
        const { result, exitCode } = await run(runCaller);
        // The progress display keeps redrawing the terminal, so it is closed before the result is printed.
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, () => `\n${(0,run_results/* resultText */.D6)(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        show_run_disposeResources(env_1);
    }
}


/***/ }),

/***/ 23196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ exitCodeOfPlan),
  V: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./src/backlog/plan.ts + 11 modules
var backlog_plan = __webpack_require__(95009);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var tickets_graph = __webpack_require__(93685);
;// CONCATENATED MODULE: ./src/tickets/shards.ts

/**
 * Splits the runnable tickets into at most `maxShards` lists of similar size, one for each CI job. Tickets that depend
 * on each other stay in one list, since a job cannot wait for another job. A group of linked tickets is left out if
 * `hasWork` is false for all of them.
 */
function splitIntoShards(plan, maxShards, hasWork = () => true) {
    const runnable = plan.filter(({ reason }) => !reason);
    const graph = new Map(runnable.map((planned) => [planned, planned.waitsFor]));
    const groups = (0,tickets_graph/* connectedComponents */.um)(graph).filter((group) => group.some(hasWork));
    groups.sort((a, b) => b.length - a.length);
    const shards = Array.from({ length: Math.min(maxShards, groups.length) }, () => []);
    for (const group of groups) {
        const smallest = shards.reduce((best, shard) => (shard.length < best.length ? shard : best));
        for (const planned of group)
            smallest.push(planned);
    }
    const positions = new Map(runnable.map((planned, index) => [planned, index]));
    const byPlanOrder = (a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0);
    return shards.map((shard) => shard.sort(byPlanOrder));
}

;// CONCATENATED MODULE: ./src/commands/plan.ts





/** Runs `offshoot plan`, which says what a run would do with each ticket. */
async function planCommand(options, repo, caller) {
    const runPlan = await (0,backlog_plan/* planRun */.n)(options, repo, caller, { readsPulls: true });
    const { plan, warnings } = runPlan;
    const tickets = plan.map((planned) => {
        const { id, title, source, state, dependsOn } = planned;
        const reason = planned.reason ?? findReasonToWait(planned, options);
        return { id, title, source, state, dependsOn, reason };
    });
    return {
        version: result/* RESULT_VERSION */.Rr,
        tickets,
        matrix: options.shards ? jobMatrixOf(runPlan, options.shards) : null,
        warnings: [...warnings, ...plan.flatMap(warningsOfTicket)],
    };
}
/**
 * Returns 1 if a ticket cannot be read. A workflow starts no job for such a ticket, so this is its only chance to fail
 * because of it.
 */
function exitCodeOfPlan({ tickets }) {
    return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}
function findReasonToWait({ waitsFor }, options) {
    if (waitsFor.length === 0)
        return null;
    const dependencies = (0,wording/* formatList */.ki)(waitsFor.map(({ id }) => id));
    const waitsUntil = (event) => ({
        code: "blocked",
        message: `This ticket waits for ${dependencies} ${event}.`,
    });
    const { commits, opensPull, movesBase } = (0,target/* deliveryRules */.SU)(options);
    if (!commits)
        return waitsUntil("to give a report");
    if (movesBase)
        return waitsUntil("to land");
    if (opensPull && options.stack)
        return waitsUntil("to have a pull request");
    return waitsUntil("to land, so it can start only in a later run");
}
/**
 * Splits the tickets among the parallel jobs of a GitHub workflow. A job looks up pull requests only for the tickets
 * that it is given. So if a dependency counts as done only because of its pull request, the job is given that
 * ticket too, or it would think the dependency unfinished.
 */
function jobMatrixOf({ plan, planWithoutPulls }, maxShards) {
    const idsToRun = new Set(plan.filter(({ reason }) => !reason).map(({ id }) => id));
    const shards = splitIntoShards(planWithoutPulls, maxShards, ({ id }) => idsToRun.has(id));
    return { only: shards.map((shard) => shard.map(({ id }) => id).join()) };
}
/** Returns the warnings that a run would show when it starts this ticket. */
function warningsOfTicket({ id, ticket, reason }) {
    if (!ticket || reason)
        return [];
    return ticket.warnings.map((warning) => `${id}: ${warning}`);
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
