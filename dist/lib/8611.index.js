export const id = 8611;
export const ids = [8611];
export const modules = {

/***/ 87756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit),
/* harmony export */   plan: () => (/* binding */ plan),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _commands_audit_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78641);
/* harmony import */ var _commands_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23196);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62534);
/* harmony import */ var _report_audit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8809);
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _display_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62616);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12594);
/* harmony import */ var _show_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7050);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71028);
// The commands that run tickets, or plan to.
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









const run = async (keys, flags, services) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .fA)(keys, flags, services);
    return (0,_show_run_js__WEBPACK_IMPORTED_MODULE_7__/* .showRun */ .X)(session, session.given.promptFile === "-", async (caller) => {
        const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(session);
        return (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runCommand */ .d)(options, repo, caller);
    });
};
const plan = async (keys, flags, services) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .fA)(keys, flags, services);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(session);
    const plan = await (0,_commands_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .planCommand */ .V)(options, repo, session.caller);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .RS)(options, plan, _report_results_js__WEBPACK_IMPORTED_MODULE_4__/* .planText */ .Pt);
    return (0,_commands_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOfPlan */ .C)(plan);
};
const audit = async (keys, flags, services) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .fA)(keys, flags, services);
        const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(session);
        const display = __addDisposableResource(env_1, await (0,_display_js__WEBPACK_IMPORTED_MODULE_5__/* .openDisplay */ .t)(), false);
        const { result, exitCode } = await (0,_commands_audit_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .auditCommand */ .H)(options, repo, { ...session.caller, show: display.show });
        display[Symbol.dispose]();
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .RS)(options, result, () => `\n${(0,_report_audit_js__WEBPACK_IMPORTED_MODULE_3__/* .auditText */ .$u)(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
};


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
/** A live line for each ticket in a terminal, and plain lines anywhere else. */
async function openDisplay() {
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === "dumb")
        return { show: _progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z, [Symbol.dispose]: () => { } };
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6569).then(__webpack_require__.bind(__webpack_require__, 56569)),
        __webpack_require__.e(/* import() */ 3674).then(__webpack_require__.bind(__webpack_require__, 13674)),
    ]);
    // Hiding the cursor would need an exit hook of its own, to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .Progress */ .k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const lines = (0,_report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__/* .liveLines */ .Ys)(progress, Date.now(), (stderr.rows || 24) - 2);
        draw(lines.map((line) => cliTruncate((0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitize */ .a)(line), (stderr.columns || 80) - 1)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.take(event);
            if (!["ticket_finished", "warning", "notice", "host_refused"].includes(event.type) || !(0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLine */ .o)(event))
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
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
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




const DETACHED = "OFFSHOOT_DETACHED";
const isDetached = Boolean(process.env[DETACHED] && process.send);
/**
 * Runs this same command in a session of its own, and returns once its run has begun. Until then its messages and
 * exit code are this command's, so that bad usage is still exit 2.
 */
async function detach(readsInput, { host, signal }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const child = (0,external_node_child_process_.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
            detached: true,
            env: { ...host.userEnv, [DETACHED]: "1" },
            stdio: [readsInput ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
        });
        const _stopping = __addDisposableResource(env_1, (0,abort/* whenAborted */.e)(signal, () => child.kill("SIGTERM")), false);
        child.stderr?.pipe(process.stderr, { end: false });
        const ended = (0,external_node_events_.once)(child, "close").then(([code]) => Number(code ?? 1));
        const outcome = await Promise.race([ended, (0,external_node_events_.once)(child, "message").then(([run]) => run)]);
        if (typeof outcome === "number")
            return outcome;
        child.stderr?.destroy();
        child.unref();
        (0,terminal/* printJson */.Q2)({ runId: outcome.id, reportDir: outcome.reportDir });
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
/** Lets the command that started this one return. */
function reportStart(run) {
    process.send?.(run, () => process.connected && process.disconnect());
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






/** Shows a run as it goes and prints its result, or under `background` leaves it to another process. Gives the exit code. */
async function showRun({ given, caller }, readsInput, run) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (given.background && !isDetached)
            return await detach(readsInput, caller);
        const display = show_run_addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const shown = isDetached ? { onStart: reportStart, show: () => { } } : { show: display.show };
        const commandLine = ["offshoot", ...process.argv.slice(2)].map(wording/* shellWord */.r7).join(" ");
        const { result, exitCode } = await run({ ...caller, ...shown, given, commandLine });
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, () => `\n${(0,results/* resultText */.D6)(result)}`);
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

/***/ 60227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withoutInvisible)
/* harmony export */ });
// Characters that take no room can carry text that no reader sees. A few are also spelling, and stay where they spell.
const INVISIBLE = String.raw `\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;
const inScripts = (names) => names.replace(/(\w+)\s*/g, String.raw `\p{scx=$1}`);
/** The scripts in which a joiner changes the shape of a word: cursive ones, and those with conjuncts. */
const JOINING = inScripts(`Arabic Syriac Mandaic Nko Adlam Hanifi_Rohingya Thaana Mongolian Phags_Pa Hebrew Tifinagh
  Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Tibetan Myanmar Khmer Tai_Tham
  Balinese Javanese Sundanese Buginese Meetei_Mayek Chakma Limbu Lepcha Newa Saurashtra Syloti_Nagri Tirhuta`);
const WITH_VARIANTS = inScripts("Han Myanmar Phags_Pa Manichaean Egyptian_Hieroglyphs");
const JOINER = String.raw `[\u200C\u200D]`;
const EMOJI = String.raw `\p{Extended_Pictographic}`;
const tags = (code) => code.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
/** Each needs a visible character right before it, so that no run of them can hold a message. */
const SPELLING = [
    `(?<=[${JOINING}])${JOINER}`,
    // Persian puts its endings on foreign words and numbers too.
    String.raw `(?<=\S)${JOINER}(?=\p{L})(?=[${JOINING}])`,
    String.raw `(?<=${EMOJI}|\p{Emoji_Modifier})\uFE0F?\u200D(?=${EMOJI})`,
    String.raw `(?<=${EMOJI})[\uFE0E\uFE0F]`,
    String.raw `(?<=[\d#*])\uFE0F(?=\u20E3)`,
    // Tags can spell anything, and only these three are drawn as flags.
    String.raw `(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(tags).join("|")})\u{E007F}`,
    String.raw `(?<=[${WITH_VARIANTS}\p{Math}])(?<!\p{ASCII})[\uFE00-\uFE06]`,
    // Names use the first of the 240 selectors for ideographs. With all of them, each could stand for a byte.
    String.raw `(?<=\p{Ideographic})[\u{E0100}-\u{E011F}]`,
    String.raw `(?<=\p{sc=Mongolian})(?:[\u180B-\u180D\u180F][\u180E\u200C\u200D]?|\u180E)`,
    // The grapheme joiner keeps Hebrew's points in order.
    String.raw `(?<=[\p{L}\p{M}])\u034F(?=\p{M})(?!${INVISIBLE})`,
].join("|");
const UNSEEN = new RegExp(`(?=${INVISIBLE})(?:(?<!${INVISIBLE})(${SPELLING})|.|\\r)`, "gu");
/** The text without invisible characters, but for the joiners and variation selectors that are part of a word or an emoji. */
function withoutInvisible(text) {
    return text.replace(UNSEEN, "$1");
}


/***/ }),

/***/ 8156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ withoutSignatures),
/* harmony export */   dg: () => (/* binding */ guidOf),
/* harmony export */   gf: () => (/* binding */ isGitHubHost),
/* harmony export */   s5: () => (/* binding */ isAttachment)
/* harmony export */ });
// Where GitHub keeps the files that people attach. `server` is its origin, such as https://github.com.
const GITHUB_COM = "https://github.com";
const UPLOADS = ["https://user-images.githubusercontent.com", "https://private-user-images.githubusercontent.com"];
/** The bucket is named in full, since anybody can make one with a similar name. */
const REDIRECT_TARGETS = [
    "https://objects.githubusercontent.com",
    "https://github-production-user-asset-6210df.s3.amazonaws.com",
];
const GUID = /[/-]([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\w+)?$/i;
const ATTACHMENT_PATH = /^\/(?:user-attachments\/(?:assets|files)|[\w.-]+\/[\w.-]+\/(?:assets|files)\/\d+|(?:storage\/)?user\/\d+\/files)\/./;
/** Enterprise Server with subdomain isolation keeps uploads here. */
const mediaOrigin = (server) => server.replace("://", "://media.");
/** Whether it is an upload, which nobody can change afterwards, unlike a file in a repository. */
function isAttachment({ origin, pathname }, server) {
    if (server === GITHUB_COM && UPLOADS.includes(origin))
        return true;
    return [server, mediaOrigin(server)].includes(origin) && ATTACHMENT_PATH.test(pathname);
}
/** Whether a download may go there. */
function isGitHubHost({ origin, username, password }, server) {
    if (username || password)
        return false;
    if (server === GITHUB_COM)
        return [server, ...UPLOADS, ...REDIRECT_TARGETS].includes(origin);
    const isTenants = server.endsWith(".ghe.com") && origin.endsWith(server.replace("https://", "."));
    return [server, mediaOrigin(server)].includes(origin) || (isTenants && origin.startsWith("https://"));
}
/** What an attachment's address has in common with the signed one. */
function guidOf({ pathname }) {
    return GUID.exec(pathname)?.[1]?.toLowerCase();
}
/** People paste signed addresses from their browser. */
function withoutSignatures(text) {
    return text.replace(/(\/\/private-user-images\.githubusercontent\.com\/[\w./-]+)\?jwt=[\w.-]+/g, "$1");
}


/***/ }),

/***/ 17864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ HtmlImages)
/* harmony export */ });
const TAG = /<(\/?[a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const FEWEST_PIXELS = 32;
const LEAST_PERCENT = 5;
/** Finds the images in a text's HTML, which comes in pieces with Markdown between them. */
class HtmlImages {
    /** Whether an image here is only a fallback: in a video, or in a picture that has another source. */
    isInFallback = false;
    /** The piece must have no comments. */
    in(html) {
        return [...html.matchAll(TAG)].flatMap(([, name = "", rest = ""]) => {
            if (/^(video|audio|source)$/i.test(name))
                this.isInFallback = true;
            if (/^\/(video|audio|picture)$/i.test(name))
                this.isInFallback = false;
            const attributes = /^img$/i.test(name) ? attributesIn(rest) : null;
            const url = attributes?.get("src")?.trim().replaceAll("&amp;", "&");
            if (!attributes || !url)
                return [];
            const isHidden = attributes.has("hidden") || isTiny(attributes.get("width")) || isTiny(attributes.get("height"));
            return { url, isSeen: !isHidden && !this.isInFallback };
        });
    }
}
function attributesIn(text) {
    // Of two with one name, a browser takes the first.
    const all = [...text.matchAll(ATTRIBUTE)].reverse();
    return new Map(all.map(([, name = "", ...values]) => [name.toLowerCase(), values.join("")]));
}
function isTiny(size = "") {
    // A browser decodes an entity, which could spell any size.
    return size.includes("&") || Number.parseFloat(size) < (size.includes("%") ? LEAST_PERCENT : FEWEST_PIXELS);
}


/***/ }),

/***/ 65566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ spansIn),
/* harmony export */   DS: () => (/* binding */ proseLines),
/* harmony export */   MR: () => (/* binding */ visiblePart),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   jv: () => (/* binding */ proseOf),
/* harmony export */   no: () => (/* binding */ splitAtCode),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27326);
/* harmony import */ var mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66807);
/* harmony import */ var mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37421);
/* harmony import */ var micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22429);
/* harmony import */ var micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57749);
/* harmony import */ var _contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60227);
/* harmony import */ var _images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8156);
/* harmony import */ var _images_html_images_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17864);








// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.
const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g;
const withPlainLines = (markdown) => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
/** Of GitHub's extensions, these two can hide text. */
function parse(text) {
    const mdastExtensions = [(0,mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__/* .gfmFootnoteFromMarkdown */ .i)(), (0,mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_2__/* .gfmTableFromMarkdown */ .c)()];
    return (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__/* .fromMarkdown */ .Y)(text, { extensions: [(0,micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__/* .gfmFootnote */ .r)(), (0,micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_5__/* .gfmTable */ .x)()], mdastExtensions });
}
function spanOf(node) {
    return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
/** Every node, in the order of the text, but none inside one that `skips` names. */
function spansIn(top, skips = () => false) {
    const spans = [];
    const pending = [top];
    for (let node = pending.pop(); node; node = pending.pop()) {
        spans.push(spanOf(node));
        if ("children" in node && (node === top || !skips(node)))
            pending.push(...node.children.toReversed());
    }
    return spans;
}
/** What the page leaves out whole: a table's excess cells, links with no text, and definitions that nothing shown uses. */
function unshownIn(root) {
    const all = spansIn(root).map(({ node }) => node);
    const unshown = new Set();
    const definitions = new Map();
    for (const node of all) {
        if (node.type === "table") {
            const width = node.children[0]?.children.length;
            for (const cell of node.children.flatMap((row) => row.children.slice(width)))
                unshown.add(cell);
        }
        else if (node.type === "link" || node.type === "linkReference") {
            const hasImage = spansIn(node).some((inner) => isImage(inner.node));
            if (!hasImage && !(0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(textIn(node)).replaceAll("\u2800", "").trim())
                unshown.add(node);
        }
        else if (node.type === "definition" || node.type === "footnoteDefinition") {
            unshown.add(node);
            if (!definitions.has(labelOf(node)))
                definitions.set(labelOf(node), node);
        }
    }
    const shown = [root];
    for (const part of shown) {
        for (const { node } of spansIn(part, (inner) => unshown.has(inner))) {
            const used = "identifier" in node && /Reference$/.test(node.type) && !unshown.has(node) && definitions.get(labelOf(node));
            if (used && unshown.delete(used))
                shown.push(used);
        }
    }
    return unshown;
}
function isImage(node) {
    if (node.type === "html")
        return /<(img|video)\b/i.test(node.value);
    return node.type === "imageReference" || (node.type === "image" && node.url !== "");
}
function labelOf({ type, identifier }) {
    return `${type.startsWith("footnote")} ${identifier}`;
}
/** Puts other text in place of some nodes. */
function rewrite(text, spans, change) {
    let [result, position] = ["", 0];
    for (const span of spans) {
        const other = span.start < position ? null : change(span, text.slice(span.start, span.end));
        if (other === null)
            continue;
        result += text.slice(position, span.start) + other;
        position = span.end;
    }
    return result + text.slice(position);
}
/** The text without what the page does not show, and which whoever approved it has therefore not read. */
function visibleText(markdown) {
    return visiblePart(markdown).text;
}
/** That text, and its images. They are found in one pass, since taking text out can turn code or a link into an image. */
function visiblePart(markdown) {
    const text = withPlainLines(markdown);
    const root = parse(text);
    const unshown = unshownIn(root);
    const spans = spansIn(root);
    const addresses = new Map(spans.flatMap(({ node }) => node.type === "definition" && !unshown.has(node) ? [[node.identifier, node.url]] : []));
    const images = [];
    const htmlImages = new _images_html_images_js__WEBPACK_IMPORTED_MODULE_6__/* .HtmlImages */ .M();
    let isInComment = false;
    const change = ({ node, end }, source) => {
        if (unshown.has(node))
            return node.type === "tableCell" ? "|" : "";
        if (node.type === "html") {
            if (/^<a\s[^>]*>$/i.test(source) && (source + text.slice(end, end + 1000)).search(EMPTY_ANCHOR) === 0)
                return "<a>";
            const opening = isInComment ? "<!--" : "";
            const html = opening + source;
            isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
            // The node's value lacks the signs of a quotation, which would end a tag that has several lines.
            images.push(...htmlImages.in((opening + node.value).replace(HTML_COMMENT, "")));
            return visibleHtml(html.replace(HTML_COMMENT, ""));
        }
        if (isInComment)
            return "children" in node && node.type !== "link" ? null : "";
        if (node.type === "definition")
            return `[${node.label}]: ${node.url}`;
        if (node.type === "image" || node.type === "imageReference") {
            const url = node.type === "image" ? node.url : addresses.get(node.identifier);
            if (url)
                images.push({ url, isSeen: !htmlImages.isInFallback });
            return node.type === "image" ? `![](${node.url})` : `![][${node.label}]`;
        }
        if (node.type === "link" && node.title) {
            const parts = spansIn(node).map((part) => isImage(part.node)
                ? change(part, text.slice(part.start, part.end))
                : "children" in part.node
                    ? ""
                    : textIn(part.node));
            return `[${parts.join("")}](${node.url})`;
        }
        if (node.type === "code" && node.meta)
            return source.replace(/^([`~]+ *\S+).*/, "$1");
        return node.type === "text" ? source.replace(/&(?:#(x[\da-f]+|\d+)|zwn?j);/gi, decodedIfInvisible) : null;
    };
    return { text: (0,_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutSignatures */ .Ap)((0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(rewrite(text, spans, change))).trim(), images };
}
function textIn(node) {
    if ("children" in node)
        return node.children.map(textIn).join("");
    return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}
function visibleHtml(html) {
    const address = (attributes) => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
    return html
        .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`)
        .replace(EMPTY_ANCHOR, "");
}
/** Whether an invisible character stays depends on its neighbours, so it is judged with the rest of the text. */
function decodedIfInvisible(entity, digits) {
    const point = digits ? Number(`0${digits}`) : /n/i.test(entity) ? 0x200c : 0x200d;
    const character = point <= 0x10ffff ? String.fromCodePoint(point) : entity;
    return (0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(character) === "" ? character : entity;
}
/** What a writer says for themselves: not in a quotation, in code or in HTML. */
function proseOf(markdown) {
    const text = withPlainLines(markdown);
    return rewrite(text, spansIn(parse(text)), ({ node }) => ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null);
}
function proseLines(markdown) {
    return proseOf(markdown)
        .split("\n")
        .map((line) => line.trim());
}
/** The text cut into its top-level blocks of code and what lies between them. */
function splitAtCode(markdown) {
    const text = withPlainLines(markdown);
    const parts = [];
    let position = 0;
    for (const { node, start, end } of parse(text).children.map(spanOf)) {
        if (node.type !== "code")
            continue;
        parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
        position = end;
    }
    return [...parts, { prose: text.slice(position) }];
}


/***/ })

};
