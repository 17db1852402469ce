export const id = 661;
export const ids = [661];
export const modules = {

/***/ 6042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4407);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(788);
/* harmony import */ var _run_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6483);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3055);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1028);





const execute = async (keys, flags) => {
    const { given, door } = (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openSession */ .fA)(keys, flags);
    const options = (0,_contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveOptions */ .$i)(given);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(await (0,_run_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanupBlock */ ._W)(await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(options.repo, door.host), (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .worktreeFlags */ .Fl)(flags, options)));
    return 0;
};


/***/ }),

/***/ 6483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wv: () => (/* binding */ createBlock),
/* harmony export */   _W: () => (/* binding */ cleanupBlock),
/* harmony export */   kv: () => (/* binding */ runInWorktree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(8423);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8531);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(528);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9488);
/* harmony import */ var _setup_setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9427);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1650);
/* harmony import */ var _worktree_cleanup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9825);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1321);
/* harmony import */ var _worktree_record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7904);
/* harmony import */ var _worktree_registry_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9842);
/* harmony import */ var _crew_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3105);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6239);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4966);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8999);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8923);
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

















async function requestFor(repo, { branch, path, base }) {
    await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .requireBranchName */ .v)(repo.git, branch);
    return {
        branch,
        base: await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .requireBase */ .XZ)(repo, base),
        path: await (path ? (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(repo.host.cwd, path)) : (0,_worktree_registry_js__WEBPACK_IMPORTED_MODULE_10__/* .defaultPath */ .jb)(repo, branch)),
    };
}
async function requireClaim(repo, branch) {
    const claim = await (0,_worktree_record_js__WEBPACK_IMPORTED_MODULE_9__/* .claimBranch */ .Vv)(repo, branch);
    if (claim)
        return claim;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb(`Another Offshoot process is working on ${branch}. Wait for it, or choose another branch.`);
}
async function createBlock(repo, task) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await requestFor(repo, task);
        const _claim = __addDisposableResource(env_1, await requireClaim(repo, task.branch), true);
        return (await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_8__/* .createWorktree */ .MV)(repo, request)).path;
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
async function cleanupBlock(repo, task) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch, ...request } = await requestFor(repo, task);
        const claim = __addDisposableResource(env_2, await (0,_worktree_record_js__WEBPACK_IMPORTED_MODULE_9__/* .claimBranch */ .Vv)(repo, branch), true);
        if (!claim)
            return (0,_worktree_cleanup_js__WEBPACK_IMPORTED_MODULE_7__/* .stays */ .P)("busy", "another Offshoot process is working on it");
        const path = (!task.path && (await (0,_worktree_record_js__WEBPACK_IMPORTED_MODULE_9__/* .readRecord */ .aE)(repo, branch))?.path) || request.path;
        return await (0,_worktree_cleanup_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanupWorktree */ .k)(repo, { ...task, branch, path, base: task.base ? request.base : undefined });
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = __disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function runInWorktree(options, repo, door, task) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await requestFor(repo, task);
        const { branch, path, base } = request;
        const { machine, crew } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_14__/* .getReady */ .u)(options, door, repo, await (0,_crew_js__WEBPACK_IMPORTED_MODULE_11__/* .openRoster */ .oY)(options, door, repo, repo.path), repo.path);
        const _crew = __addDisposableResource(env_3, crew, true);
        const _claim = __addDisposableResource(env_3, await requireClaim(repo, branch), true);
        const worktree = await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_8__/* .createWorktree */ .MV)(repo, request);
        const prepare = async (place, around, signal) => {
            const env_4 = { stack: [], error: void 0, hasError: false };
            try {
                if (!options.setup)
                    return null;
                const setup = __addDisposableResource(env_4, new _setup_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .Setup */ .u(options, repo.git, machine.secrets), true);
                const commit = (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .commitAt */ .du)(repo.git, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .headRef */ .uO)(branch))) ?? base.commit;
                const { leftovers, failure } = await setup.apply({
                    site: place,
                    commit,
                    base: (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(repo.git, base.commit, commit)) ?? base.commit,
                    stage: (at) => _stage_js__WEBPACK_IMPORTED_MODULE_15__/* .Stage */ .B.open(around, repo, at),
                    beforeWriting: () => (0,_prepare_js__WEBPACK_IMPORTED_MODULE_13__/* .clearLeftovers */ .eZ)(repo, worktree),
                    signal,
                });
                await place.closeView();
                place.ignored = (await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_13__/* .rememberLeftovers */ .a5)(repo, worktree, leftovers)).tops;
                return failure && !signal.aborted ? (0,_prepare_js__WEBPACK_IMPORTED_MODULE_13__/* .setupFailure */ .AF)(options.setup, failure) : null;
            }
            catch (e_4) {
                env_4.error = e_4;
                env_4.hasError = true;
            }
            finally {
                const result_4 = __disposeResources(env_4);
                if (result_4)
                    await result_4;
            }
        };
        const target = { dir: path, git: { repo, checkout: worktree, showRefs: base.ref ? [base.ref] : [] } };
        const result = await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_12__/* .dispatch */ .JD)({ machine, crew, door, target, prompt: task.prompt, prepare });
        if (options.keep)
            return { ...result, worktreePath: path, branch, cleanup: null };
        const { force, keepBranch } = task;
        const against = task.base ? await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .requireBase */ .XZ)(repo, task.base) : undefined;
        const cleanup = await (0,_worktree_cleanup_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanupWorktree */ .k)(repo, { branch, path, base: against, force, keepBranch });
        return { ...result, worktreePath: path, branch, cleanup: (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .maskCleanup */ .JN)(cleanup, machine.secrets) };
    }
    catch (e_3) {
        env_3.error = e_3;
        env_3.hasError = true;
    }
    finally {
        const result_3 = __disposeResources(env_3);
        if (result_3)
            await result_3;
    }
}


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
