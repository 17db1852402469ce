export const id = 4294;
export const ids = [4294];
export const modules = {

/***/ 54294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit)
/* harmony export */ });
/* harmony import */ var _commands_audit_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60391);
/* harmony import */ var _report_audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8809);
/* harmony import */ var _display_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62616);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12594);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71028);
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





async function audit(invocation) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openSession */ .fA)(invocation);
        const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openProject */ .U8)(session);
        const display = __addDisposableResource(env_1, await (0,_display_js__WEBPACK_IMPORTED_MODULE_2__/* .openDisplay */ .t)(), false);
        const { result, exitCode } = await (0,_commands_audit_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .auditCommand */ .H)(options, repo, { ...session.caller, show: display.show });
        // The progress display keeps redrawing the terminal, so it is closed before the result is printed.
        display[Symbol.dispose]();
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printResult */ .RS)(options, result, () => `\n${(0,_report_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .auditText */ .$u)(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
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


/***/ })

};
