export const id = 7134;
export const ids = [7134];
export const modules = {

/***/ 37134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanup: () => (/* binding */ cleanup),
  create: () => (/* binding */ building_blocks_create),
  dispatchOnly: () => (/* binding */ dispatchOnly),
  inOneStep: () => (/* binding */ inOneStep)
});

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/brief/brief.ts
var brief = __webpack_require__(4752);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var claude_settings = __webpack_require__(46390);
// EXTERNAL MODULE: ./src/claude/task.ts + 19 modules
var claude_task = __webpack_require__(82672);
// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/pipeline/agent/attempts.ts
var attempts = __webpack_require__(72124);
// EXTERNAL MODULE: ./src/pipeline/agent/instructions.ts + 1 modules
var instructions = __webpack_require__(22418);
// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
;// CONCATENATED MODULE: ./src/commands/dispatch.ts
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
    const repo = await (0,repository/* findRepository */.W1)(dir, host);
    if (typeof repo === "string" || repo.path !== dir)
        return { dir, git: null };
    const main = (await (0,registry/* listCheckouts */.C$)(repo)).find(({ isMain }) => isMain);
    const base = main?.ref ? await (0,git_base/* findBase */.lN)(repo, main.ref) : null;
    return { dir, git: { repo, checkout: repo, base: base && (0,git_base/* shownBase */.fc)(repo, base) }, settingsFolder: main?.path };
}
/** The agent can write anywhere in its folder, so that must not hold what confines it. */
async function requireConfinable({ dir, git }, folders) {
    const store = git && git.repo.commonDir !== (0,external_node_path_.join)(dir, ".git") ? [git.repo.commonDir] : [];
    for (const folder of [...folders, ...store]) {
        if ((0,files/* isWithin */.UO)(dir, await (0,files/* realPathOf */.dN)(folder))) {
            throw new errors/* UsageError */.eb(`${dir} holds ${folder}, which an agent must not write to. Choose a narrower folder.`);
        }
    }
}
/** Runs one confined agent in a folder, at the folder's real path. */
async function dispatch({ runtime, agents, caller, target, prompt, setUp }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, sandbox, secrets, scratch } = runtime;
        const { dir, git } = target;
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        const reporter = new report_reporter/* Reporter */.a((0,recorder/* recorder */.tT)(secrets, caller.show));
        if (git)
            reporter.warn(...(await (0,import_commits/* importAbandonedCommits */.uN)(git.repo, sandbox, dir)));
        const limits = __addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, caller.signal), false);
        const { signal, deadline, memory } = limits;
        const settings = __addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory }, git?.base ?? null, dir), false);
        const home = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.vg)(scratch), true);
        const checkout = new sandboxed_checkout/* SandboxedCheckout */.N(runtime, settings, {
            path: dir,
            home: home.path,
            git: git && { ...git, keepsCommits: true },
        });
        const selection = (0,brief_catalog/* selectRoleFor */.qs)(agents.catalog);
        reporter.warn(...agents.catalog.library.errors, ...selection.warnings);
        const assignment = {
            selection,
            isReadOnly: selection.isReadOnly,
            isTrusted: true,
            runId: (0,external_node_path_.basename)(home.path),
            signal,
            deadline,
            sandboxSpec: () => checkout.sandboxSpec(options.allowHosts, !selection.isReadOnly),
            instructions: () => (0,instructions/* instructionsOnDisk */.i)(dir),
            retry: brief/* writeRetry */.K9,
            prepare: async () => {
                const failure = await setUp?.(checkout, signal);
                return failure ? { failure: { code: failure.code, message: failure.message } } : { brief: () => prompt };
            },
        };
        const task = __addDisposableResource(env_1, new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter), true);
        const { conversation } = task;
        const check = async () => {
            const couldAct = [...claude_settings/* EDITING_TOOLS */.Jf, "Bash"].some((tool) => conversation.usedTools.has(tool));
            const isStuck = conversation.deniedTools.size > 0 && !couldAct;
            return isStuck ? (0,delivery/* stopped */.c)((0,verdict/* toolsDenied */.RN)([...conversation.deniedTools])) : { kind: "checked", work: null };
        };
        const outcome = await (0,attempts/* attemptUntilChecked */.n)(task, { mostAttempts: 1, check }).finally(() => checkout.closeGit());
        const reason = outcome.kind === "stopped" ? outcome.reason : null;
        if (!reason)
            await task.keepNotes();
        const result = {
            success: reason === null,
            exitCode: reason ? conversation.last.exitCode || 1 : 0,
            result: conversation.last.envelope?.result ?? reason?.message ?? "",
            sessionId: conversation.sessionId,
            costUsd: conversation.meter.costUsd,
            durationMs: elapsed(),
            dir,
            raw: conversation.last.envelope,
            reason,
            output: conversation.output,
            models: [...conversation.models.names],
            deniedTools: [...conversation.deniedTools],
            refusedHosts: reporter.collected.refusedHosts,
        };
        return (0,mask/* maskDispatch */.fu)(result, secrets);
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

// EXTERNAL MODULE: ./src/commands/prepare.ts + 4 modules
var prepare = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/state/store/record.ts
var record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/set-up.ts + 1 modules
var set_up = __webpack_require__(93672);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/left-out/stamps.ts
var stamps = __webpack_require__(20344);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
;// CONCATENATED MODULE: ./src/commands/worktree.ts
var worktree_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var worktree_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
    await (0,refs/* requireBranchName */.v)(repo.git, branch);
    return {
        branch,
        base: await (0,git_base/* requireBase */.XZ)(repo, base),
        path: await (path ? (0,files/* realPathOf */.dN)((0,external_node_path_.resolve)(repo.host.cwd, path)) : (0,registry/* defaultPath */.jb)(repo, branch)),
    };
}
async function requireClaim(repo, branch) {
    const claim = await (0,claims/* claimBranch */.Vv)(repo, branch);
    if (claim)
        return claim;
    throw new errors/* UsageError */.eb(`Another Offshoot process is working on ${branch}. Wait for it, or choose another branch.`);
}
async function createCommand(repo, task, warn) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await requestFor(repo, task);
        const _clone = worktree_addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, warn), true);
        const _claim = worktree_addDisposableResource(env_1, await requireClaim(repo, task.branch), true);
        return (await (0,create/* createWorktree */.MV)(repo, { ...request, warn })).path;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = worktree_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function cleanupCommand(repo, task, warn) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch, ...request } = await requestFor(repo, task);
        const _clone = worktree_addDisposableResource(env_2, await (0,clone/* enterClone */.s)(repo, warn), true);
        const claim = worktree_addDisposableResource(env_2, await (0,claims/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return (0,cleanup_cleanup/* stays */.P)("busy", "another Offshoot process is working on it");
        const path = (!task.path && (await (0,record/* readRecord */.aE)(repo, branch))?.path) || request.path;
        return await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...task, branch, path, base: task.base ? request.base : undefined });
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = worktree_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function runInWorktree(options, repo, caller, task) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await requestFor(repo, task);
        const { branch, path, base } = request;
        const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
        const warn = (0,commands_caller/* warnerFor */.j)(caller);
        const _clone = worktree_addDisposableResource(env_3, await (0,clone/* enterClone */.s)(repo, warn), true);
        const prepared = worktree_addDisposableResource(env_3, await (0,prepare/* prepareAgents */.W)(options, caller, { repo, folder: repo.path, catalog }), true);
        const runtime = worktree_addDisposableResource(env_3, (0,workspace_runtime/* openRepoRuntime */.zk)(prepared.runtime, repo), true);
        const _claim = worktree_addDisposableResource(env_3, await requireClaim(repo, branch), true);
        const worktree = await (0,create/* createWorktree */.MV)(repo, { ...request, warn });
        const commit = (await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch))) ?? base.commit;
        const fork = (await (0,history_history/* mergeBase */.wu)(repo.git, base.commit, commit)) ?? base.commit;
        const result = await dispatch({
            runtime,
            agents: prepared.agents,
            caller,
            target: { dir: path, git: { repo, checkout: worktree, base: (0,git_base/* shownBase */.fc)(repo, base) } },
            prompt: task.prompt,
            setUp: async (checkout, signal) => {
                const { failure } = await (0,set_up/* setUp */.s)(runtime, checkout, worktree, {
                    commit,
                    fork,
                    baseAtStart: null,
                    worktree,
                    signal,
                });
                await (0,stamps/* stampSetupFiles */.E)(repo, worktree);
                return failure;
            },
        });
        if (options.keep)
            return { ...result, worktreePath: path, branch, cleanup: null };
        const { force, keepBranch } = task;
        const against = task.base ? await (0,git_base/* requireBase */.XZ)(repo, task.base) : undefined;
        const cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { branch, path, base: against, force, keepBranch });
        return { ...result, worktreePath: path, branch, cleanup: (0,mask/* maskCleanup */.JN)(cleanup, runtime.secrets) };
    }
    catch (e_3) {
        env_3.error = e_3;
        env_3.hasError = true;
    }
    finally {
        const result_3 = worktree_disposeResources(env_3);
        if (result_3)
            await result_3;
    }
}

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 16 modules
var backends = __webpack_require__(67756);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 7 modules
var sources = __webpack_require__(24694);
// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/building-blocks.ts
// The commands for scripts that want a worktree or an agent without a ticket.
var building_blocks_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var building_blocks_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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













const building_blocks_create = async (keys, flags, services) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const repo = await (0,repository/* openRepository */.h_)(options.repo, caller.host);
    const path = await createCommand(repo, worktreeFlags(flags, options), (0,commands_caller/* warnerFor */.j)(caller));
    // Byte for byte, since a script will use it.
    process.stdout.write(`${path}\n`);
    return 0;
};
const cleanup = async (keys, flags, services) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const repo = await (0,repository/* openRepository */.h_)(options.repo, caller.host);
    (0,terminal/* printJson */.Q2)(await cleanupCommand(repo, worktreeFlags(flags, options), (0,commands_caller/* warnerFor */.j)(caller)));
    return 0;
};
const dispatchOnly = async (keys, flags, services) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = await (0,cli_session/* openSession */.fA)(keys, flags, services);
        const { caller, given } = session;
        const { host } = caller;
        const target = await targetAt(await (0,repository/* requireFolder */.OK)(String(flags.dir), host), host);
        const options = (0,resolve/* resolveOptions */.$i)(given, target.settingsFolder ? (await (0,cli_session/* settingsIn */.RV)(target.settingsFolder)).given : {});
        const prompt = await (0,sources/* readPrompt */.$6)(options, { cwd: host.cwd, stdin: caller.stdin });
        if ((0,backends/* backendFor */.M)(options).isolates)
            await requireConfinable(target, [(0,state_folders/* stateDirOf */.If)(options, host), host.cacheDir]);
        const repo = target.git?.repo ?? null;
        const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, target.settingsFolder ?? target.dir);
        const prepared = building_blocks_addDisposableResource(env_1, await (0,prepare/* prepareAgents */.W)(options, caller, { repo, folder: target.dir, catalog }), true);
        return printDispatch(await dispatch({ ...prepared, caller, target, prompt }));
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = building_blocks_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
};
const inOneStep = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const { caller } = session;
    const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
    const prompt = await (0,sources/* readPrompt */.$6)(options, { cwd: caller.host.cwd, stdin: caller.stdin });
    const task = { ...worktreeFlags(flags, options), prompt };
    return printDispatch(await runInWorktree(options, repo, caller, task));
};
function worktreeFlags(flags, { base }) {
    const path = typeof flags.path === "string" ? flags.path : undefined;
    const [force, keepBranch] = [flags.force === true, flags.keepBranch === true];
    return { branch: String(flags.branch), path, base, force, keepBranch };
}
/** Prints the result of a building block, and gives its exit code. */
function printDispatch(result) {
    const exitCode = (result.reason?.code === "signal" && (0,shutdown/* signalCode */.S2)()) || result.exitCode;
    (0,terminal/* printJson */.Q2)({ ...result, exitCode });
    return exitCode;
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


/***/ })

};
