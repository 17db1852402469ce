export const id = 7134;
export const ids = [7134];
export const modules = {

/***/ 37134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanup: () => (/* binding */ building_blocks_cleanup),
  create: () => (/* binding */ building_blocks_create),
  dispatchAgent: () => (/* binding */ dispatchAgent),
  dispatchInWorktree: () => (/* binding */ dispatchInWorktree)
});

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/brief/brief.ts + 2 modules
var brief = __webpack_require__(36356);
// EXTERNAL MODULE: ./src/claude/settings.ts + 1 modules
var settings = __webpack_require__(46390);
// EXTERNAL MODULE: ./src/claude/task.ts + 26 modules
var claude_task = __webpack_require__(46081);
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
var agent_attempts = __webpack_require__(72124);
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
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts + 1 modules
var import_commits = __webpack_require__(13316);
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






















async function findDispatchFolder(dir, host) {
    const lookup = await (0,repository/* findRepository */.W1)(dir, host);
    if (lookup.kind === "not-found" || lookup.repo.path !== dir)
        return { dir, git: null };
    const { repo } = lookup;
    const checkouts = await (0,registry/* listCheckouts */.C$)(repo);
    const main = checkouts.find(({ isMain }) => isMain);
    let base = null;
    if (main?.ref) {
        const found = await (0,git_base/* findBase */.lN)(repo, main.ref);
        if (found)
            base = (0,git_base/* sandboxBaseOf */.q6)(repo, found);
    }
    return { dir, git: { repo, checkout: repo, base }, settingsFolder: main?.path };
}
/**
 * Refuses a folder that contains Offshoot's own folders or a shared git folder, since the agent could write to them.
 */
async function requireSafeFolder({ dir, git }, ownFolders) {
    const protectedFolders = [...ownFolders];
    if (git && git.repo.commonDir !== (0,external_node_path_.join)(dir, ".git"))
        protectedFolders.push(git.repo.commonDir);
    for (const folder of protectedFolders) {
        if ((0,files/* isWithin */.UO)(dir, await (0,files/* realPathOf */.dN)(folder))) {
            throw new errors/* UsageError */.eb(`${dir} holds ${folder}, which an agent must not write to. Choose a narrower folder.`);
        }
    }
}
/** Runs one sandboxed agent in a folder. The agent sees the folder at its real path. */
async function dispatch(request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, agents, caller } = request;
        const { options, sandbox, secrets, scratch } = runtime;
        const { dir, git } = request.folder;
        const elapsed = (0,deadline/* stopwatch */.sX)();
        const reporter = new report_reporter/* Reporter */.a((0,recorder/* createEventRecorder */.Dn)(secrets, caller.show));
        if (git) {
            const warnings = await (0,import_commits/* importAbandonedCommits */.uN)(git.repo, sandbox, dir);
            reporter.warn(...warnings);
        }
        const limits = __addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, caller.signal), false);
        const settings = __addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, git?.base ?? null, dir), false);
        const home = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.vg)(scratch), true);
        const checkout = new sandboxed_checkout/* SandboxedCheckout */.N(runtime, settings, {
            path: dir,
            home: home.path,
            git: git && { ...git, keepsCommits: true },
        });
        const assignment = assignmentFor(request, checkout, limits, (0,external_node_path_.basename)(home.path));
        reporter.warn(...agents.catalog.library.errors, ...assignment.selection.warnings);
        const task = __addDisposableResource(env_1, new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter), true);
        const attempts = { maxAttempts: 1, check: () => checkAgentCouldAct(task) };
        const outcome = await (0,agent_attempts/* attemptUntilChecked */.n)(task, attempts).finally(() => checkout.closeGit());
        const reason = outcome.kind === "stopped" ? outcome.reason : null;
        if (!reason)
            await task.saveNotes();
        const result = dispatchResult(task, reporter, { reason, dir, durationMs: elapsed() });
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
function assignmentFor({ runtime, agents, folder, prompt, setUp }, checkout, { signal, deadline }, runId) {
    const selection = (0,brief_catalog/* selectRoleFor */.qs)(agents.catalog);
    return {
        selection,
        isReadOnly: selection.isReadOnly,
        isTrusted: true,
        runId,
        signal,
        deadline,
        sandboxSpec: () => checkout.sandboxSpec(runtime.options.allowHosts, !selection.isReadOnly),
        instructions: () => (0,instructions/* instructionsOnDisk */.i)(folder.dir),
        retry: (problems, attemptsLeft) => (0,brief/* writeRetry */.K9)(problems, attemptsLeft),
        prepare: async () => {
            const failure = await setUp?.(checkout, signal);
            if (failure)
                return { failure: { code: failure.code, message: failure.message } };
            return { brief: () => prompt };
        },
    };
}
/** Fails an agent that was denied a tool and never edited a file or ran a command. A dispatch has no other check. */
async function checkAgentCouldAct({ conversation }) {
    const hasActed = [...settings/* EDITING_TOOLS */.Jf, "Bash"].some((tool) => conversation.usedTools.has(tool));
    if (conversation.deniedTools.size > 0 && !hasActed)
        return (0,delivery/* stopped */.c)((0,verdict/* toolsDenied */.RN)([...conversation.deniedTools]));
    return { kind: "checked", work: null };
}
function dispatchResult({ conversation }, reporter, { reason, dir, durationMs }) {
    const failureCode = conversation.lastEnding.exitCode || 1;
    return {
        success: reason === null,
        exitCode: reason ? failureCode : 0,
        result: conversation.lastEnding.envelope?.result ?? reason?.message ?? "",
        sessionId: conversation.sessionId,
        costUsd: conversation.meter.costUsd,
        durationMs,
        dir,
        raw: conversation.lastEnding.envelope,
        reason,
        output: conversation.output,
        models: [...conversation.models.names],
        deniedTools: [...conversation.deniedTools],
        refusedHosts: reporter.collected.refusedHosts,
    };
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
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/workspace/set-up.ts
var set_up = __webpack_require__(3327);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts + 1 modules
var cleanup = __webpack_require__(73271);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/left-out/stamps.ts
var stamps = __webpack_require__(20344);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
;// CONCATENATED MODULE: ./src/commands/worktree.ts
// These commands manage a worktree by the name of its branch. Each locks the branch for as long as it works.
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




















/** Runs `offshoot worktree create`, and returns the worktree's path. */
async function createCommand(repo, task, warn) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await resolveTask(repo, task);
        const _clone = worktree_addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, warn), true);
        const _claim = worktree_addDisposableResource(env_1, await requireClaim(repo, task.branch), true);
        const worktree = await (0,create/* createWorktree */.MV)(repo, { ...request, warn });
        return worktree.path;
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
/** Runs `offshoot worktree cleanup`, which removes a worktree and its branch if they are merged and have no edits. */
async function cleanupCommand(repo, task, warn) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await resolveTask(repo, task);
        const { branch } = request;
        const _clone = worktree_addDisposableResource(env_2, await (0,clone/* enterClone */.s)(repo, warn), true);
        const claim = worktree_addDisposableResource(env_2, await (0,claims/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return (0,cleanup/* notRemoved */.I)("busy", "another Offshoot process is working on it");
        let { path } = request;
        if (!task.path) {
            const record = await (0,store_record/* readRecord */.aE)(repo, branch);
            if (record?.path)
                path = record.path;
        }
        const base = task.base ? request.base : undefined;
        return await (0,cleanup/* cleanupWorktree */.k)(repo, { ...task, branch, path, base });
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
/** Runs `offshoot run-in-worktree`, which creates a worktree, runs an agent in it and then tries to clean it up. */
async function runInWorktree(options, repo, caller, task) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const request = await resolveTask(repo, task);
        const { branch, path, base } = request;
        const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
        const warn = (0,commands_caller/* createWarner */.M)(caller);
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
            folder: { dir: path, git: { repo, checkout: worktree, base: (0,git_base/* sandboxBaseOf */.q6)(repo, base) } },
            prompt: task.prompt,
            setUp: async (checkout, signal) => {
                const setupRequest = { commit, fork, baseAtStart: null, worktree, signal };
                const { failure } = await (0,set_up/* setUp */.s)(runtime, checkout, worktree, setupRequest);
                await (0,stamps/* stampSetupFiles */.E)(repo, worktree);
                return failure;
            },
        });
        if (options.keep)
            return { ...result, worktreePath: path, branch, cleanup: null };
        const cleanup = await cleanUpAfterAgent(repo, task, path);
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
async function cleanUpAfterAgent(repo, task, path) {
    const { branch, force, keepBranch } = task;
    // The base is read again, because it may have moved while the agent worked.
    let base;
    if (task.base)
        base = await (0,git_base/* requireBase */.XZ)(repo, task.base);
    return (0,cleanup/* cleanupWorktree */.k)(repo, { branch, path, base, force, keepBranch });
}
/** Validates the branch's name, and works out the worktree's base and its full path. */
async function resolveTask(repo, task) {
    const { branch } = task;
    await (0,refs/* requireBranchName */.v)(repo.git, branch);
    const base = await (0,git_base/* requireBase */.XZ)(repo, task.base);
    if (task.path)
        return { branch, base, path: await (0,files/* realPathOf */.dN)((0,external_node_path_.resolve)(repo.host.cwd, task.path)) };
    return { branch, base, path: await (0,registry/* defaultWorktreePath */.Yj)(repo, branch) };
}
async function requireClaim(repo, branch) {
    const claim = await (0,claims/* claimBranch */.Vv)(repo, branch);
    if (claim)
        return claim;
    throw new errors/* UsageError */.eb(`Another Offshoot process is working on ${branch}. Wait for it, or choose another branch.`);
}

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 14 modules
var backends = __webpack_require__(98464);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 10 modules
var sources = __webpack_require__(24223);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/building-blocks.ts
// These commands are for scripts that need only a git worktree or a sandboxed agent, without tickets or checks.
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














async function building_blocks_create(invocation) {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(invocation);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const repo = await (0,repository/* openRepository */.h_)(options.repo, caller.host);
    const path = await createCommand(repo, readWorktreeTask(invocation.flags, options), (0,commands_caller/* createWarner */.M)(caller));
    // Other output has its control characters removed. This path is printed as it is, because a script will use it.
    process.stdout.write(`${path}\n`);
    return 0;
}
async function building_blocks_cleanup(invocation) {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(invocation);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const repo = await (0,repository/* openRepository */.h_)(options.repo, caller.host);
    const result = await cleanupCommand(repo, readWorktreeTask(invocation.flags, options), (0,commands_caller/* createWarner */.M)(caller));
    (0,terminal/* printJson */.Q2)(result);
    return 0;
}
async function dispatchAgent(invocation) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { caller, given } = await (0,cli_session/* openSession */.fA)(invocation);
        const { host } = caller;
        const dir = await (0,repository/* requireFolder */.OK)(String(invocation.flags.dir), host);
        const folder = await findDispatchFolder(dir, host);
        let fromSettingsFile = {};
        if (folder.settingsFolder) {
            const settings = await (0,cli_session/* readSettingsIn */.L4)(folder.settingsFolder);
            fromSettingsFile = settings.given;
        }
        const options = (0,resolve/* resolveOptions */.$i)(given, fromSettingsFile);
        const prompt = await (0,sources/* readPrompt */.$6)(options, { cwd: host.cwd, stdin: caller.stdin });
        if ((0,backends/* backendFor */.M)(options).isolates)
            await requireSafeFolder(folder, [(0,state_folders/* stateDirOf */.If)(options, host), host.cacheDir]);
        const repo = folder.git?.repo ?? null;
        const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, folder.settingsFolder ?? folder.dir);
        const prepared = building_blocks_addDisposableResource(env_1, await (0,prepare/* prepareAgents */.W)(options, caller, { repo, folder: folder.dir, catalog }), true);
        const result = await dispatch({ ...prepared, caller, folder, prompt });
        return printDispatchResult(result);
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
}
async function dispatchInWorktree(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const { caller } = session;
    const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
    const prompt = await (0,sources/* readPrompt */.$6)(options, { cwd: caller.host.cwd, stdin: caller.stdin });
    const task = { ...readWorktreeTask(invocation.flags, options), prompt };
    const result = await runInWorktree(options, repo, caller, task);
    return printDispatchResult(result);
}
function readWorktreeTask(flags, { base }) {
    return {
        branch: String(flags.branch),
        path: (0,cli_flags/* stringFlag */.AM)(flags, "path"),
        base,
        force: flags.force === true,
        keepBranch: flags.keepBranch === true,
    };
}
/** Prints an agent's result as JSON, and returns the exit code for it. */
function printDispatchResult(result) {
    let { exitCode } = result;
    if (result.reason?.code === "signal")
        exitCode = (0,shutdown/* signalExitCode */.cf)() || exitCode;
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
