export const id = 171;
export const ids = [171];
export const modules = {

/***/ 6171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8940);
/* harmony import */ var _followed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6803);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1028);



const execute = async (keys, flags) => {
    const { run, options } = await (0,_followed_js__WEBPACK_IMPORTED_MODULE_1__/* .openFollowed */ .P)(keys, flags);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .printResult */ .RS)(options, await run.status(), _report_results_js__WEBPACK_IMPORTED_MODULE_0__/* .statusText */ .qS);
    return 0;
};


/***/ }),

/***/ 6803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ openFollowed)
});

// EXTERNAL MODULE: ./src/contract/resolve-options.ts + 1 modules
var resolve_options = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(8991);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/identity.ts
var system_identity = __webpack_require__(8495);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/run/job.ts + 1 modules
var job = __webpack_require__(6428);
// EXTERNAL MODULE: ./src/run/open-run.ts
var open_run = __webpack_require__(7517);
// EXTERNAL MODULE: ./src/run/run-record.ts
var run_record = __webpack_require__(9784);
;// CONCATENATED MODULE: ./src/run/follow.ts











const POLL_MS = 100;
/** A run of another process, as its record and its report folder show it. */
class FollowedRun {
    #folder;
    #reader;
    #progress = new progress/* Progress */.k();
    #record;
    constructor(folder, record) {
        this.#folder = folder;
        this.#record = record;
        this.#reader = new recorder/* EventReader */.i8(record.reportDir);
    }
    static async open(folder) {
        const record = await (0,run_record/* readRunRecord */.lR)(folder);
        if (!record)
            throw new errors/* UsageError */.eb(`The record in ${folder} has gone.`);
        return new FollowedRun(folder, record);
    }
    /** Shows the events that are new, and says whether more may come. */
    async catchUp(show) {
        // Asked first, so that nothing which the process wrote before it ended is missed.
        const wasRunning = (0,run_record/* isRunning */.W_)(this.#record);
        this.#record = (await (0,run_record/* readRunRecord */.lR)(this.#folder)) ?? this.#record;
        for await (const event of this.#reader.more()) {
            if (event.type === "run_started" && event.runId !== this.#record.runId) {
                throw new errors/* UsageError */.eb(`A later run has overwritten the report in ${this.#record.reportDir}.`);
            }
            this.#progress.take(event);
            show?.(event);
        }
        return wasRunning && this.#record.exitCode === null;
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
        const { runId, reportDir, startedAt, exitCode } = this.#record;
        const state = isUnderWay ? "running" : exitCode === null ? "killed" : "finished";
        const tickets = [...this.#progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => ({
            ...{ id, title, costUsd, startedAt, reason: result?.reason ?? null, step: result ? null : step },
            status: result?.status ?? (isUnderWay ? (startedAt ? "running" : "waiting") : "cancelled"),
            durationMs: result?.durationMs ??
                (startedAt ? (isUnderWay ? Date.now() : this.#progress.lastTime) - Date.parse(startedAt) : 0),
        }));
        return { version: 1, runId, state, exitCode, startedAt, costUsd: this.#progress.costUsd, reportDir, tickets };
    }
    /** Of a run that has ended. One that was killed wrote no result, so its events stand in. */
    async ending() {
        const { runId, reportDir, startedAt, exitCode } = this.#record;
        const written = await (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(reportDir, recorder/* RESULT_FILE */.FX));
        const durationMs = Math.max(0, this.#progress.lastTime - Date.parse(startedAt));
        const result = written
            ? JSON.parse(written)
            : { ...(0,open_run/* resultOf */.Bg)({ id: runId, reportDir }, (0,job/* resultsSoFar */.eO)(this.#progress, job/* KILLED */.W4), durationMs), success: false };
        return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
    }
    /** Asks it to save its work and stop. */
    cancel() {
        const { process: identity, exitCode } = this.#record;
        const liveness = exitCode === null ? (0,system_identity/* livenessOf */.l8)(identity) : "dead";
        if (liveness === "unknown")
            throw new errors/* UsageError */.eb("That run is on another machine or in another container. Cancel it there.");
        if (liveness === "alive")
            (0,process/* signalIfAlive */.z0)((0,system_identity/* pidOf */.b8)(identity), "SIGTERM");
    }
}

// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var session = __webpack_require__(3055);
;// CONCATENATED MODULE: ./src/cli/followed.ts






/** The run that the argument names, from any folder; or else this repository's latest. */
async function openFollowed(keys, flags) {
    const { given, door } = (0,session/* openSession */.fA)(keys, flags);
    const options = (0,resolve_options/* resolveOptions */.$i)(given);
    const [id] = [flags.arguments ?? []].flat();
    const folder = typeof id === "string"
        ? await (0,run_record/* runWithId */.N3)((0,machine/* projectsDirOf */.HU)(options, door.host), id)
        : await (0,run_record/* latestRun */.hH)((0,machine/* runsDirOf */.Pu)(options, await (0,repository/* openRepository */.h_)(options.repo, door.host)));
    return { run: await FollowedRun.open(folder), options, door };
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
