export const id = 7922;
export const ids = [7922];
export const modules = {

/***/ 71233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ sweepCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/remote/leases.ts
var leases = __webpack_require__(86756);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/uploads.ts
var uploads = __webpack_require__(33409);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/state/store/discarded.ts
var discarded = __webpack_require__(19980);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/backlog/record.ts
var record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(28678);
;// CONCATENATED MODULE: ./src/commands/sweep/expire.ts









const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
async function expireBackups(repo, dryRun) {
    const old = await (0,kept_work/* backupsBefore */.L0)(repo.git, Date.now() - KEPT_FOR_MS);
    if (old.length > 0 && !dryRun)
        await (0,repository/* exclusively */.G6)(repo, () => (0,refs/* deleteRefs */.mU)(repo.git, old));
    return old;
}
/** A record with a bundle in it stays, for the same reason. */
async function expireRuns(runsDir, dryRun) {
    const expired = [];
    for (const id of await (0,files/* namesIn */.wX)(runsDir)) {
        const names = await (0,files/* namesIn */.wX)((0,external_node_path_.join)(runsDir, id));
        const written = await (0,files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.join)(runsDir, id, names.includes(recorder/* EVENTS_FILE */.Pc) ? recorder/* EVENTS_FILE */.Pc : record/* RUN_FILE */.zF)));
        if (!written || written.mtimeMs > Date.now() - KEPT_FOR_MS || names.some((name) => name.endsWith(".bundle")))
            continue;
        if (!dryRun)
            await (0,remove_tree/* removeTree */.d)((0,external_node_path_.join)(runsDir, id));
        expired.push(id);
    }
    return expired;
}

// EXTERNAL MODULE: ./src/state/decide/decide.ts + 2 modules
var decide = __webpack_require__(62232);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var read_landed = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/state/read/local-state.ts
var local_state = __webpack_require__(27717);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
;// CONCATENATED MODULE: ./src/commands/sweep/in-progress.ts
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










/** Removes from the remote the work in progress that no run would go on from. Gives the refs. */
async function sweepInProgress(sweep, base) {
    const { repo, caller, dryRun } = sweep;
    await (0,wip/* fetchWip */.$R)(repo, caller.signal);
    const removed = [];
    for (const [branch, commit] of await (0,wip/* allWip */.QH)(repo.git)) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const claim = __addDisposableResource(env_1, await (0,claims/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
            if (!claim || !(await isObsolete(sweep, base, branch, commit)))
                continue;
            if (!dryRun)
                await (0,kept_work/* backUp */.vm)(repo.git, branch, commit);
            const error = dryRun ? null : await (0,wip/* deleteWip */.uz)(repo, branch);
            if (error === null)
                removed.push((0,wip/* wipRef */.Md)(branch));
            else
                (0,commands_caller/* warnerFor */.j)(caller)(`${(0,wip/* wipRef */.Md)(branch)} stays on the remote: ${error}`);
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
    return removed;
}
async function isObsolete({ repo, github, caller }, base, branch, commit) {
    await (0,remote/* fetchBranch */.D_)(repo, branch, caller.signal);
    const ending = await (0,commits/* endingAt */.hR)(repo.git, commit);
    const id = ending?.ticketId ?? "";
    const landed = (await (0,read_landed/* landedIn */.E2)(repo.git, `${commit}..${base.commit}`)).find(id, ending?.origin) ?? null;
    const pull = pullNamedBy(id, github);
    const query = { id, branch, base, standing: { ...ticket_state/* OPEN */.vP, landed }, pull, readsRemote: true, readsInProgress: true };
    const state = await (0,local_state/* readLocalState */.ZE)(repo, query);
    if ((0,decide/* decide */.L)({ kind: "sweep" }, state).obsolete === commit)
        return true;
    if (pull.from === "number" && state.pull?.status === "unreadable")
        (0,commands_caller/* warnerFor */.j)(caller)(`The pull request #${pull.number} could not be read. ${state.pull.cause}`);
    return false;
}
/** A person's pull request lands with no trailer of its ticket's, so only GitHub can tell. */
function pullNamedBy(id, github) {
    const number = /^pr-(\d+)$/.exec(id)?.[1];
    return github && number ? { from: "number", github, number: Number(number) } : { from: "nowhere" };
}

// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
// EXTERNAL MODULE: ./src/worktree/private-git/lease.ts
var lease = __webpack_require__(32486);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/commands/sweep/context.ts






const RUNNING = (0,cleanup_cleanup/* stays */.P)("busy", "its ticket is running");
/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,commits/* idsIn */.Sd)(repo.git, tip);
    return ids.some((id) => (0,ticket/* branchOf */.W0)(id, options.branchPrefix) === branch);
}
/** The state of a branch's ticket, with its pull request. A branch alone may not tell the ticket's id, which is not needed here. */
function stateOfBranch({ repo, github, base, remoteBase }, branch) {
    const pull = github ? { from: "branch", github } : { from: "nowhere" };
    return (0,local_state/* readLocalState */.ZE)(repo, { id: "", branch, base: remoteBase ?? base, pull });
}
/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
function mergedHeadIn({ caller }, branch, state) {
    if (state.pull?.status === "unreadable")
        (0,commands_caller/* warnerFor */.j)(caller)(`The pull requests of ${branch} could not be listed. ${state.pull.cause}`);
    return (0,decide/* decide */.L)({ kind: "sweep" }, state).mergedHead;
}

;// CONCATENATED MODULE: ./src/commands/sweep/local.ts
var local_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var local_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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










async function sweepLocal(sweep) {
    const { repo, caller } = sweep;
    const found = new Map((await (0,store_record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    for (const [ref, tip] of await (0,refs/* listRefs */.Dy)(repo.git, "refs/heads")) {
        const branch = (0,refs/* shortName */.EU)(ref);
        if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip)))
            found.set(branch, null);
    }
    const swept = [];
    for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
        if (caller.signal.aborted)
            break;
        const cleanup = await sweepBranch(sweep, branch, record).catch((error) => (0,cleanup_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error)));
        if (cleanup)
            swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
    }
    return swept;
}
async function sweepBranch(sweep, branch, record) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, caller, dryRun, remoteBase } = sweep;
        const claim = local_addDisposableResource(env_1, await (0,claims/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
        if (!claim)
            return RUNNING;
        const path = (await (0,registry/* listCheckouts */.C$)(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        if (path === null && (keepBranch || !(await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch))))) {
            if (!dryRun)
                await (0,store_record/* deleteRecord */.LK)(repo, branch);
            return null;
        }
        if (path && !dryRun && (await (0,lease/* leasesIn */.pE)(repo, path)).abandoned.length > 0) {
            await (0,import_commits/* importAbandonedCommits */.uN)(repo, (await (0,runtime/* openRuntime */.fS)(options, caller, repo)).sandbox, path);
        }
        const request = { branch, path, keepBranch, dryRun };
        let cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: options.base ? sweep.base : undefined });
        // A pull request is merged on the remote, where the local base may not have followed yet.
        if (cleanup.code === "unmerged" && remoteBase)
            cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: remoteBase });
        if (cleanup.code !== "unmerged" || !sweep.github)
            return cleanup;
        const mergedTip = mergedHeadIn(sweep, branch, await stateOfBranch(sweep, branch));
        return mergedTip ? await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip }) : cleanup;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = local_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/state/read/merged.ts
var merged = __webpack_require__(28332);
;// CONCATENATED MODULE: ./src/commands/sweep/remote.ts
var remote_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var remote_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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










async function sweepRemote(sweep) {
    const { repo, options, caller, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const swept = [];
    for (const ref of (await remote/* remoteRefs */.dM(repo, `${(0,refs/* headRef */.uO)(options.branchPrefix)}*`)).keys()) {
        if (caller.signal.aborted)
            break;
        const branch = (0,refs/* shortName */.EU)(ref);
        const tip = await remote/* fetchBranch */.D_(repo, branch);
        if (!tip || remote/* trackingRef */.lu(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
            continue;
        const cleanup = await sweepRemoteBranch(sweep, branch, tip, remoteBase);
        swept.push({ branch, where: "remote", worktreePath: null, ...cleanup });
    }
    return swept;
}
async function sweepRemoteBranch(sweep, branch, tip, base) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = remote_addDisposableResource(env_1, await (0,claims/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
        if (!claim)
            return RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        const state = await stateOfBranch(sweep, branch);
        if (proof.kind !== "merged" && mergedHeadIn(sweep, branch, state) !== tip)
            return (0,cleanup_cleanup/* stays */.P)(proof.kind, proof.reason);
        const reason = proof.kind === "merged" ? `The branch was merged into ${(0,git_base/* baseName */.Fl)(base)}.` : "Its pull request was merged.";
        const removed = { removed: true, code: "removed", reason };
        const obstacle = await openPullOn(sweep, branch, state);
        if (obstacle)
            return (0,cleanup_cleanup/* stays */.P)("busy", obstacle.replace(/\.$/, ""));
        if (dryRun)
            return removed;
        if (proof.kind !== "merged" || proof.by === "content")
            await (0,kept_work/* backUp */.vm)(repo.git, branch, tip);
        const error = await remote/* deleteRemoteBranch */.SE(repo, branch, tip);
        return error === null ? removed : (0,cleanup_cleanup/* stays */.P)("unknown", `the remote did not delete it: ${error}`);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = remote_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Deleting a branch closes its open pull request, and those that go into it unless they are retargeted first. */
async function openPullOn({ github, caller, dryRun }, branch, state) {
    const { pull, place } = state;
    if (!github)
        return null;
    if (pull?.status === "unreadable") {
        (0,commands_caller/* warnerFor */.j)(caller)(`${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${pull.cause}`);
        return "a pull request may go into it";
    }
    if (pull?.status === "open")
        return `#${pull.number} is open for it`;
    return (0,stacks/* moveStackedPulls */.r6)(github, branch, pull?.status === "merged" ? pull.mergedInto : place.baseName, { dryRun });
}

;// CONCATENATED MODULE: ./src/commands/sweep/sweep.ts
var sweep_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var sweep_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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


















/** Removes what Offshoot made, if it is clean and merged, and nothing else. */
async function sweepCommand(options, repo, caller, dryRun) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!dryRun)
            await (0,scratch/* reapScratch */.LP)((0,state_folders/* scratchOf */.Y5)(options, caller.host), process_tree/* killOrphansOf */.Lp);
        if (dryRun)
            await (0,clone/* checkRecords */.f)(repo, (0,commands_caller/* warnerFor */.j)(caller), { dryRun });
        const _clone = sweep_addDisposableResource(env_1, dryRun ? null : await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* warnerFor */.j)(caller)), true);
        const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
        const remoteBase = options.push ? await fetchBase(repo, base, caller.signal) : null;
        const github = await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
        const sweep = { options, repo, caller, dryRun, base, remoteBase, github };
        // First, since a branch may be what proves work in progress to be superseded.
        const wip = remoteBase ? await sweepInProgress(sweep, remoteBase) : [];
        const temporary = remoteBase ? await sweepTemporaryRefs(sweep) : [];
        const branches = [...(await sweepLocal(sweep)), ...(await sweepRemote(sweep))];
        if (!dryRun)
            await Promise.all([(0,transcripts/* pruneTranscripts */.c)(options, repo), (0,discarded/* pruneDiscarded */.oW)(repo)]);
        return {
            version: result/* RESULT_VERSION */.Rr,
            dryRun,
            branches,
            expiredRefs: [...wip, ...temporary, ...(await expireBackups(repo, dryRun))],
            expiredRuns: await expireRuns((0,state_folders/* runsDirOf */.Pu)(options, repo), dryRun),
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = sweep_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function fetchBase(repo, base, signal) {
    if (!repo.remote)
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Turn \`push\` off.`);
    const branch = remote/* branchOfRef */.V4(repo, base.ref);
    const commit = await remote/* deepen */.gN(repo, signal)
        .then(() => branch && remote/* fetchBranch */.D_(repo, branch, signal))
        .catch((cause) => {
        const message = `The remote cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn \`push\` off.`;
        throw new errors/* UsageError */.eb(message, { cause });
    });
    if (branch && commit)
        return { ref: remote/* trackingRef */.lu(repo, branch), commit };
    throw new errors/* UsageError */.eb(`The remote has no branch ${(0,git_base/* baseName */.Fl)(base)} to compare with. Set \`base\` to a branch that it has.`);
}
/** The refs that a job keeps on the remote only while it signs or lands, if it was killed then. */
async function sweepTemporaryRefs({ repo, caller, dryRun }) {
    const errors = await (0,leases/* deleteExpiredLeases */.sh)(repo, caller.signal, dryRun);
    for (const ref of await (0,uploads/* staleUploads */.es)(repo, caller.signal))
        errors.set(ref, dryRun ? null : await (0,uploads/* deleteUpload */.Xc)(repo, ref));
    for (const [ref, error] of errors)
        if (error !== null)
            (0,commands_caller/* warnerFor */.j)(caller)(`${ref} stays on the remote: ${error}`);
    return [...errors].flatMap(([ref, error]) => (error === null ? ref : []));
}


/***/ }),

/***/ 7314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ sweepText),
/* harmony export */   lW: () => (/* binding */ doctorText),
/* harmony export */   wr: () => (/* binding */ initText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

function doctorText({ checks, success }) {
    const lines = checks.map(({ state, name, detail }) => `${state.padEnd(8)} ${name.padEnd(12)} ${detail.replaceAll("\n", `\n${" ".repeat(22)}`)}`);
    return [
        ...lines,
        "",
        success ? "Offshoot is ready." : "Offshoot is not ready. Fix each problem, and run this again.",
    ].join("\n");
}
function initText({ folder, detected, tools, runsTests, written, kept, warnings, toDo }) {
    const where = folder && ` in ${folder}`;
    const noTests = "WARNING: `verify` RUNS NO TESTS. Until it does, work that breaks the code can pass, and land.";
    return [
        detected.length > 0
            ? `Found${where}: ${detected.join(", ")}.`
            : `Found no npm, pnpm, Yarn, Bun, uv, Poetry, pip, Go, Cargo, Maven, Gradle or Make project${where}.`,
        ...tools.map(({ name, version, source }) => `  ${name} ${version}, from ${source}`),
        ...written.map((path) => `  wrote ${path}`),
        ...kept.map((path) => `  kept  ${path}, which was there`),
        ...warnings.map((warning) => `\nWarning: ${warning}`),
        ...(runsTests === false ? [`\n${noTests}`] : []),
        "\nLeft to do:",
        ...toDo.map((step, index) => `  ${index + 1}. ${step}`),
    ].join("\n");
}
function sweepText({ branches, expiredRefs, expiredRuns, dryRun }) {
    const [removed, expired] = dryRun ? ["would remove", "would expire"] : ["removed", "expired"];
    const nameOf = ({ branch, where }) => (where === "remote" ? `${branch} on the remote` : branch);
    const lines = [
        ...branches.map((each) => `${each.removed ? removed : each.code} ${nameOf(each)}. ${each.reason}`),
        expiredRefs.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRefs.length, "ref")}`,
        expiredRuns.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRuns.length, "run record")}`,
    ];
    return lines.filter(Boolean).join("\n") || "There is nothing to sweep.";
}


/***/ })

};
