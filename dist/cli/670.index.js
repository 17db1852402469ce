export const id = 670;
export const ids = [670];
export const modules = {

/***/ 7670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(8940);
// EXTERNAL MODULE: ./src/run/run.ts + 25 modules
var run = __webpack_require__(8999);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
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
async function detach(readsInput, signal) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const child = (0,external_node_child_process_.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
            detached: true,
            env: { ...process.env, [DETACHED]: "1" },
            stdio: [readsInput ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
        });
        const _stopping = __addDisposableResource(env_1, (0,system_process/* whenAborted */.eG)(signal, () => child.kill("SIGTERM")), false);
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

// EXTERNAL MODULE: ./src/cli/display.ts + 1 modules
var cli_display = __webpack_require__(2113);
// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var cli_session = __webpack_require__(3055);
;// CONCATENATED MODULE: ./src/cli/commands/run.ts
var run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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






const execute = async (keys, flags) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = (0,cli_session/* openSession */.fA)(keys, flags);
        const { door, given } = session;
        if (given.background && !isDetached)
            return await detach(given.promptFile === "-", door.signal);
        const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
        const display = run_addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const shown = isDetached ? { ...door, onStart: reportStart, show: () => { } } : { ...door, show: display.show };
        const { result, exitCode } = await (0,run/* runCommand */.d)(options, repo, shown);
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)(options, result, () => `\n${(0,results/* resultText */.D6)(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        run_disposeResources(env_1);
    }
};


/***/ }),

/***/ 2113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ openDisplay)
});

// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(1197);
;// CONCATENATED MODULE: ./src/report/live.ts


function elapsed({ startedAt }, now) {
    return (0,wording/* duration */.p0)(Math.max(0, Math.floor((now - Date.parse(startedAt ?? "")) / 1000)) * 1000);
}
function tally(progress) {
    const { ended, runnable, running, costUsd } = progress;
    return `${ended} of ${runnable} ended, ${running.size} running, ${(0,wording/* dollars */.E9)(costUsd)}`;
}
/** A line for each running ticket, as many as fit, and one for the whole run. */
function liveLines(progress, now, height) {
    const rows = [...progress.running]
        .slice(0, Math.max(1, height - 1))
        .map((ticket) => [
        ticket.id,
        ticket.step ?? "starting",
        elapsed(ticket, now),
        (0,wording/* dollars */.E9)(ticket.costUsd),
        ticket.activity,
    ]);
    return [...(rows.length > 0 ? (0,columns/* columns */.Y)(rows).split("\n") : []), tally(progress)];
}
/** One line that shows a quiet log to be alive. */
function heartbeat(progress, now) {
    const running = [...progress.running].map((ticket) => `${ticket.id} (${ticket.step ?? "starting"}, ${elapsed(ticket, now)})`);
    return [tally(progress), running.join(", ")].filter(Boolean).join(": ");
}

// EXTERNAL MODULE: ./src/report/progress.ts
var report_progress = __webpack_require__(8991);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/display.ts





const REDRAW_MS = 200;
/** A live line for each ticket in a terminal, and plain lines anywhere else. */
async function openDisplay() {
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === "dumb")
        return { show: cli_progress/* printProgress */.z, [Symbol.dispose]: () => { } };
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 569).then(__webpack_require__.bind(__webpack_require__, 6569)),
        __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 3674)),
    ]);
    // Hiding the cursor would need an exit hook of its own, to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new report_progress/* Progress */.k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const lines = liveLines(progress, Date.now(), (stderr.rows || 24) - 2);
        draw(lines.map((line) => cliTruncate((0,inert/* inert */.t)(line), (stderr.columns || 80) - 1)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.take(event);
            if (!["ticket_finished", "warning", "notice", "host_refused"].includes(event.type) || !(0,lines/* progressLine */.o)(event))
                return;
            draw.clear();
            (0,cli_progress/* printProgress */.z)(event);
            redraw();
        },
        [Symbol.dispose]: () => {
            clearInterval(timer);
            draw.clear();
        },
    };
}


/***/ }),

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2365);


/** Where a run stands, going by its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** How many tickets the plan has work for, and how many of those have ended. */
    runnable = 0;
    ended = 0;
    lastTime = 0;
    #passedOver = new Set();
    get costUsd() {
        return Number([...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0).toFixed(6));
    }
    take(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started") {
            for (const { id, title, dependsOn, state } of event.tickets) {
                this.tickets.set(id, {
                    id,
                    title,
                    dependsOn,
                    startedAt: null,
                    step: null,
                    activity: "",
                    attempts: 0,
                    costUsd: 0,
                    result: null,
                });
                if (state === "ready" || state === "waiting")
                    this.runnable += 1;
                else
                    this.#passedOver.add(id);
            }
        }
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (event.type === "ticket_started") {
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
            ticket.activity = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCall */ .L)(event);
        }
        else if (event.type === "cost") {
            ticket.costUsd = event.costUsd;
        }
        else if (event.type === "ticket_finished") {
            if (!ticket.result && !this.#passedOver.has(ticket.id))
                this.ended += 1;
            ticket.result = event.result;
            ticket.costUsd = event.result.costUsd;
            this.running.delete(ticket);
        }
    }
}


/***/ })

};
