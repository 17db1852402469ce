export const id = 499;
export const ids = [499];
export const modules = {

/***/ 1880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4407);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(788);
/* harmony import */ var _run_crew_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3105);
/* harmony import */ var _run_dispatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6239);
/* harmony import */ var _run_machine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7037);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8999);
/* harmony import */ var _tickets_sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3055);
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








const execute = async (keys, flags) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .openSession */ .fA)(keys, flags);
        const { door, given } = session;
        const { host } = door;
        const target = await (0,_run_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .targetAt */ .to)(await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .requireFolder */ .OK)(String(flags.dir), host), host);
        const options = (0,_contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveOptions */ .$i)(given, target.settingsFolder ? await (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsIn */ .RV)(target.settingsFolder) : {});
        const prompt = await (0,_tickets_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .readPrompt */ .$6)(options, { cwd: host.cwd, stdin: door.stdin });
        if (options.isolation === "sandbox")
            await (0,_run_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .requireConfinable */ .ZU)(target, [(0,_run_machine_js__WEBPACK_IMPORTED_MODULE_4__/* .stateDirOf */ .If)(options, host), host.cacheDir]);
        const repo = target.git?.repo ?? null;
        const roster = await (0,_run_crew_js__WEBPACK_IMPORTED_MODULE_2__/* .openRoster */ .oY)(options, door, repo, target.settingsFolder ?? target.dir);
        const { machine, crew } = await (0,_run_run_js__WEBPACK_IMPORTED_MODULE_5__/* .getReady */ .u)(options, door, repo, roster, target.dir);
        const _crew = __addDisposableResource(env_1, crew, true);
        return (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .printDispatch */ .Gv)(await (0,_run_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .dispatch */ .JD)({ machine, crew, door, target, prompt }), session);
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
};


/***/ }),

/***/ 6239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ dispatch),
/* harmony export */   ZU: () => (/* binding */ requireConfinable),
/* harmony export */   to: () => (/* binding */ targetAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claude_agent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(235);
/* harmony import */ var _claude_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2321);
/* harmony import */ var _claude_conversation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8685);
/* harmony import */ var _claude_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2839);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(8423);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(788);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9488);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8275);
/* harmony import */ var _sandbox_slot_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2635);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8655);
/* harmony import */ var _worktree_harvest_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8244);
/* harmony import */ var _worktree_registry_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9842);
/* harmony import */ var _crew_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3105);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6428);
/* harmony import */ var _outfit_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(2200);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3734);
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


















async function targetAt(dir, host) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepository */ .W1)(dir, host);
    if (typeof repo === "string" || repo.path !== dir)
        return { dir, git: null };
    const main = (await (0,_worktree_registry_js__WEBPACK_IMPORTED_MODULE_12__/* .listCheckouts */ .C$)(repo)).find(({ isMain }) => isMain);
    return { dir, git: { repo, checkout: repo, showRefs: main?.ref ? [main.ref] : [] }, settingsFolder: main?.path };
}
/** The agent can write anywhere in its folder, so that must not hold what confines it. */
async function requireConfinable({ dir, git }, places) {
    const store = git && git.repo.commonDir !== (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, ".git") ? [git.repo.commonDir] : [];
    for (const place of [...places, ...store]) {
        if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .UO)(dir, await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_9__/* .realPathOf */ .dN)(place))) {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`${dir} holds ${place}, which an agent must not write to. Choose a narrower folder.`);
        }
    }
}
/** Runs one confined agent in a folder, at the folder's real path. */
async function dispatch({ machine, crew, door, target, prompt, prepare }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, sandbox, secrets, scratch } = machine;
        const { dir, git } = target;
        const startedAt = Date.now();
        const emit = (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_7__/* .recorder */ .tT)(secrets, door.show);
        const warn = (messages) => {
            for (const message of messages)
                emit({ type: "warning", message });
        };
        if (git)
            warn(await (0,_worktree_harvest_js__WEBPACK_IMPORTED_MODULE_11__/* .closeAbandonedViews */ .X1)(git.repo, sandbox, dir));
        const slot = __addDisposableResource(env_1, await (0,_sandbox_slot_js__WEBPACK_IMPORTED_MODULE_8__/* .takeSlot */ .Q)(), false);
        const limit = __addDisposableResource(env_1, (0,_job_js__WEBPACK_IMPORTED_MODULE_14__/* .timeLimit */ .zc)(options.timeout), false);
        const home = __addDisposableResource(env_1, await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_10__/* .tempFolder */ .v)(scratch), true);
        const signal = AbortSignal.any([door.signal, limit.signal]);
        const refusedHosts = [];
        const around = {
            machine,
            at: dir,
            slot: slot.number,
            showRefs: git?.showRefs ?? [],
            onRefused: (0,_job_js__WEBPACK_IMPORTED_MODULE_14__/* .noteRefusals */ .Ky)(refusedHosts, emit),
        };
        const place = new _place_js__WEBPACK_IMPORTED_MODULE_16__/* .Place */ .Y(around, { path: dir, home: home.path, git: git && { ...git, keepsCommits: true } });
        const casting = (0,_crew_js__WEBPACK_IMPORTED_MODULE_13__/* .castFor */ .Rw)(crew.roster);
        warn([...crew.roster.library.faults, ...casting.warnings]);
        const outfit = __addDisposableResource(env_1, new _outfit_js__WEBPACK_IMPORTED_MODULE_15__/* .Outfit */ .u(crew, machine, { casting, isReadOnly: casting.isReadOnly }), true);
        const conversation = new _claude_conversation_js__WEBPACK_IMPORTED_MODULE_3__/* .Conversation */ .s(outfit.agent, sandbox, outfit.limits, new _claude_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .Budget */ ._(0), emit);
        const work = async () => {
            const failure = await prepare?.(place, around, signal);
            if (failure)
                return { failure, exitCode: 1, envelope: null };
            const room = await place.room(options.allowHosts, !casting.isReadOnly);
            const opening = await outfit.prepare({ room, args: "", runId: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(home.path), signal, compose: () => prompt });
            return "failure" in opening
                ? { failure: opening.failure, exitCode: 1, envelope: null }
                : conversation.send(opening.message, room, opening.kit, signal);
        };
        const reply = await work().finally(async () => warn(await place.closeView()));
        const deniedTools = [...conversation.deniedTools];
        const couldAct = [..._claude_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .EDITING_TOOLS */ .Jf, "Bash"].some((tool) => conversation.usedTools.has(tool));
        const reason = reply.failure ?? (deniedTools.length > 0 && !couldAct ? (0,_claude_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .toolsDenied */ .RN)(deniedTools) : null);
        if (!reason)
            warn(await outfit.keepNotes());
        const result = {
            success: reason === null,
            exitCode: reason ? reply.exitCode || 1 : 0,
            result: reply.envelope?.result ?? reason?.message ?? "",
            sessionId: conversation.sessionId,
            costUsd: conversation.meter.costUsd,
            durationMs: Date.now() - startedAt,
            dir,
            raw: reply.envelope,
            reason,
            output: conversation.output,
            deniedTools,
            refusedHosts,
        };
        return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_6__/* .maskDispatch */ .fu)(result, secrets);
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


/***/ })

};
