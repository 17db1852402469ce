export const id = 7254;
export const ids = [7254];
export const modules = {

/***/ 38541:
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
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 1 modules
var decide = __webpack_require__(69524);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var read_landed = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/state/read/local-state.ts
var local_state = __webpack_require__(27717);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
;// CONCATENATED MODULE: ./src/commands/sweep/checkpoints.ts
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










/** Deletes the checkpoints on the remote that no run would resume from, and returns their refs. */
async function sweepCheckpoints(sweep, base) {
    const { repo, caller, dryRun } = sweep;
    const warn = (0,commands_caller/* createWarner */.M)(caller);
    await (0,wip/* fetchWip */.$R)(repo, caller.signal);
    const removed = [];
    for (const [branch, commit] of await (0,wip/* allWip */.QH)(repo.git)) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const claim = __addDisposableResource(env_1, await (0,claims/* claimUnlessDryRun */.Dk)(repo, branch, dryRun), true);
            if (!claim)
                continue;
            if (!(await isCheckpointObsolete(sweep, base, branch, commit)))
                continue;
            if (!dryRun) {
                await (0,kept_work/* backUp */.vm)(repo.git, branch, commit);
                const deletion = await (0,wip/* deleteWip */.uz)(repo, branch);
                if (deletion.kind === "refused") {
                    warn(`${(0,wip/* wipRef */.Md)(branch)} stays on the remote: ${deletion.cause}`);
                    continue;
                }
            }
            removed.push((0,wip/* wipRef */.Md)(branch));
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
async function isCheckpointObsolete({ repo, github, caller }, base, branch, commit) {
    await (0,remote/* fetchBranch */.D_)(repo, branch, caller.signal);
    const ending = await (0,commits/* endingAt */.hR)(repo.git, commit);
    const id = ending?.ticketId ?? "";
    const landedSince = await (0,read_landed/* landedIn */.E2)(repo.git, `${commit}..${base.commit}`);
    const landed = landedSince.find(id, ending?.origin) ?? null;
    const pull = pullSourceFor(id, github);
    const query = {
        id,
        branch,
        base,
        standing: { ...ticket_state/* READY_STANDING */.te, landed },
        pull,
        readsRemote: true,
        readsInProgress: true,
    };
    const state = await (0,local_state/* readLocalState */.ZE)(repo, query);
    if ((0,decide/* decide */.L)({ kind: "sweep" }, state).obsolete === commit)
        return true;
    if (pull.from === "number" && state.pull?.status === "unreadable") {
        const warn = (0,commands_caller/* createWarner */.M)(caller);
        warn(`The pull request #${pull.number} could not be read. ${state.pull.cause}`);
    }
    return false;
}
/**
 * Finds the pull request of a ticket with an id such as `pr-12`. A person's pull request is merged without Offshoot's
 * commit trailers, so only GitHub can say that it has landed.
 */
function pullSourceFor(ticketId, github) {
    const number = /^pr-(\d+)$/.exec(ticketId)?.[1];
    if (!github || !number)
        return { from: "nowhere" };
    return { from: "number", github, number: Number(number) };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/backlog/record.ts
var record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs_refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(28678);
;// CONCATENATED MODULE: ./src/commands/sweep/expire.ts









const DAY_MS = 24 * 60 * 60 * 1000;
const RETENTION_MS = 30 * DAY_MS;
/**
 * Deletes the old backups of merged branches, and returns their refs.
 * Offshoot's other refs never expire, because each may be the only copy of some work.
 */
async function expireBackups(repo, dryRun) {
    const expired = await (0,kept_work/* backupsBefore */.L0)(repo.git, Date.now() - RETENTION_MS);
    if (expired.length > 0 && !dryRun)
        await (0,repository/* withRepositoryLock */.aZ)(repo, () => (0,refs_refs/* deleteRefs */.mU)(repo.git, expired));
    return expired;
}
/** Deletes the folders of old runs, and returns the ids of those runs. */
async function expireRuns(runsDir, dryRun) {
    const expired = [];
    for (const id of await (0,files/* namesIn */.wX)(runsDir)) {
        const folder = (0,external_node_path_.join)(runsDir, id);
        if (!(await hasRunExpired(folder)))
            continue;
        if (!dryRun)
            await (0,remove_tree/* removeTree */.d)(folder);
        expired.push(id);
    }
    return expired;
}
async function hasRunExpired(folder) {
    const names = await (0,files/* namesIn */.wX)(folder);
    const lastWritten = names.includes(recorder/* EVENTS_FILE */.Pc) ? recorder/* EVENTS_FILE */.Pc : record/* RUN_FILE */.zF;
    const stats = await (0,files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.join)(folder, lastWritten)));
    if (!stats || stats.mtimeMs > Date.now() - RETENTION_MS)
        return false;
    // A run's folder never expires if it holds a bundle, which may be the only copy of some work.
    return !names.some((name) => name.endsWith(".bundle"));
}

// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts + 1 modules
var cleanup_cleanup = __webpack_require__(73271);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts + 1 modules
var import_commits = __webpack_require__(13316);
// EXTERNAL MODULE: ./src/worktree/private-git/private-folders.ts
var private_folders = __webpack_require__(48463);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/commands/sweep/context.ts






const STAYS_WHILE_RUNNING = (0,cleanup_cleanup/* notRemoved */.I)("busy", "its ticket is running");
/** Whether Offshoot made a branch. A fitting name is not enough: the branch must also have a commit for that ticket. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,commits/* ticketIdsIn */.e$)(repo.git, tip);
    return ids.some((id) => (0,ticket/* ticketBranchName */.gA)(id, options.branchPrefix) === branch);
}
/** Reads the state of a branch's ticket, including its pull request. */
function readBranchState({ repo, github, base, remoteBase }, branch) {
    const pull = github ? { from: "branch", github } : { from: "nowhere" };
    // The id is left empty, because a sweep does not need it and it cannot always be derived from the branch's name.
    return (0,local_state/* readLocalState */.ZE)(repo, { id: "", branch, base: remoteBase ?? base, pull });
}
/**
 * Returns the last commit of the branch's pull request if GitHub says that it was merged, and otherwise null. This
 * recognises a squash merge even where comparing the files in git cannot.
 */
function findMergedHead({ caller }, branch, state) {
    if (state.pull?.status === "unreadable") {
        const warn = (0,commands_caller/* createWarner */.M)(caller);
        warn(`The pull requests of ${branch} could not be listed. ${state.pull.cause}`);
    }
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










/** Removes Offshoot's merged worktrees and branches from this clone, and says what became of each branch. */
async function sweepLocal(sweep) {
    const recordsByBranch = await findOwnBranches(sweep);
    const sorted = [...recordsByBranch].sort(([a], [b]) => a.localeCompare(b));
    const swept = [];
    for (const [branch, record] of sorted) {
        if (sweep.caller.signal.aborted)
            break;
        const cleanup = await sweepBranch(sweep, branch, record).catch((error) => (0,cleanup_cleanup/* notRemoved */.I)("unknown", (0,errors/* messageOf */.bD)(error)));
        if (cleanup)
            swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
    }
    return swept;
}
/** Maps each of Offshoot's local branches to the record of its worktree, or to null if it has no record. */
async function findOwnBranches(sweep) {
    const recordsByBranch = new Map();
    for (const record of await (0,store_record/* allRecords */.Sr)(sweep.repo))
        recordsByBranch.set(record.branch, record);
    for (const [ref, tip] of await (0,refs_refs/* listRefs */.Dy)(sweep.repo.git, "refs/heads")) {
        const branch = (0,refs_refs/* shortName */.EU)(ref);
        if (recordsByBranch.has(branch))
            continue;
        if (await isTicketBranch(sweep, branch, tip))
            recordsByBranch.set(branch, null);
    }
    return recordsByBranch;
}
/**
 * Removes one branch and its worktree if they are merged. Returns null if there was nothing to remove but Offshoot's
 * own note of the worktree.
 */
async function sweepBranch(sweep, branch, record) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = local_addDisposableResource(env_1, await (0,claims/* claimUnlessDryRun */.Dk)(repo, branch, dryRun), true);
        if (!claim)
            return STAYS_WHILE_RUNNING;
        const checkouts = await (0,registry/* listCheckouts */.C$)(repo);
        const path = checkouts.find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        const request = { branch, path, keepBranch, dryRun };
        if (await isOnlyRecordLeft(sweep, request)) {
            if (!dryRun)
                await (0,store_record/* deleteRecord */.LK)(repo, branch);
            return null;
        }
        if (path && !dryRun)
            await rescueAgentCommits(sweep, path);
        return await removeIfMerged(sweep, request);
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
async function isOnlyRecordLeft({ repo }, { branch, path, keepBranch }) {
    if (path !== null)
        return false;
    if (keepBranch)
        return true;
    const tip = await (0,refs_refs/* commitAt */.du)(repo.git, (0,refs_refs/* headRef */.uO)(branch));
    return !tip;
}
/** Imports the commits that a killed agent left in its private git folder, so that the sweep does not lose them. */
async function rescueAgentCommits({ repo, options, caller }, path) {
    const { abandoned } = await (0,private_folders/* listPrivateFolders */.H5)(repo, path);
    if (abandoned.length === 0)
        return;
    const { sandbox } = await (0,runtime/* openRuntime */.fS)(options, caller, repo);
    await (0,import_commits/* importAbandonedCommits */.uN)(repo, sandbox, path);
}
/** Removes a worktree and its branch if the local base, the remote's base or GitHub shows the branch to be merged. */
async function removeIfMerged(sweep, request) {
    const { repo, options, remoteBase } = sweep;
    const { branch } = request;
    let cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: options.base ? sweep.base : undefined });
    // A pull request is merged on the remote, and the local base may not have that merge yet.
    if (cleanup.code === "unmerged" && remoteBase) {
        cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: remoteBase });
    }
    if (cleanup.code !== "unmerged" || !sweep.github)
        return cleanup;
    const state = await readBranchState(sweep, branch);
    const mergedTip = findMergedHead(sweep, branch, state);
    if (!mergedTip)
        return cleanup;
    return await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip });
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










/** Deletes Offshoot's merged branches from the remote, and says what became of each branch. */
async function sweepRemote(sweep) {
    const { repo, options, caller, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const refs = await remote/* remoteRefs */.dM(repo, `${(0,refs_refs/* headRef */.uO)(options.branchPrefix)}*`);
    const swept = [];
    for (const ref of refs.keys()) {
        if (caller.signal.aborted)
            break;
        const branch = (0,refs_refs/* shortName */.EU)(ref);
        const tip = await remote/* fetchBranch */.D_(repo, branch);
        const isBase = remote/* trackingRef */.lu(repo, branch) === remoteBase.ref;
        if (!tip || isBase)
            continue;
        if (!(await isTicketBranch(sweep, branch, tip)))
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
        const claim = remote_addDisposableResource(env_1, await (0,claims/* claimUnlessDryRun */.Dk)(repo, branch, dryRun), true);
        if (!claim)
            return STAYS_WHILE_RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        const state = await readBranchState(sweep, branch);
        let reason = `The branch was merged into ${(0,git_base/* baseName */.Fl)(base)}.`;
        if (proof.kind !== "merged") {
            if (findMergedHead(sweep, branch, state) !== tip)
                return (0,cleanup_cleanup/* notRemoved */.I)(proof.kind, proof.reason);
            reason = "Its pull request was merged.";
        }
        const pulls = await protectOpenPulls(sweep, branch, state);
        if (pulls.kind === "blocked")
            return (0,cleanup_cleanup/* notRemoved */.I)("busy", pulls.why.replace(/\.$/, ""));
        const removed = { removed: true, code: "removed", reason };
        if (dryRun)
            return removed;
        const mayLoseCommits = proof.kind !== "merged" || proof.by === "content";
        if (mayLoseCommits)
            await (0,kept_work/* backUp */.vm)(repo.git, branch, tip);
        const deletion = await remote/* deleteRemoteBranch */.SE(repo, branch, tip);
        if (deletion.kind === "refused")
            return (0,cleanup_cleanup/* notRemoved */.I)("unknown", `the remote did not delete it: ${deletion.cause}`);
        return removed;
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
/**
 * Makes sure that deleting a branch closes no pull request. GitHub would close the branch's own open pull request, and
 * those that are stacked on the branch, so the stacked ones are retargeted here.
 */
async function protectOpenPulls({ github, caller, dryRun }, branch, { pull, place }) {
    if (!github)
        return { kind: "safe" };
    if (pull?.status === "unreadable") {
        const warn = (0,commands_caller/* createWarner */.M)(caller);
        warn(`${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${pull.cause}`);
        return { kind: "blocked", why: "an open pull request may have it as its base" };
    }
    if (pull?.status === "open")
        return { kind: "blocked", why: `#${pull.number} is open for it` };
    const newBase = pull?.status === "merged" ? pull.mergedInto : place.baseName;
    const retarget = await (0,stacks/* retargetStackedPulls */.mv)(github, branch, newBase, { dryRun });
    if (retarget.kind === "refused")
        return { kind: "blocked", why: retarget.message };
    return { kind: "safe" };
}

// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/store/shown-refs.ts
var shown_refs = __webpack_require__(24633);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/commands/sweep/shown-refs.ts
// Removes the commits that hold a pull request's images, once that pull request has been closed for long enough.
var shown_refs_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var shown_refs_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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








/** Deletes the expired refs from the remote, and returns their names. */
async function sweepShownRefs(sweep) {
    const { repo, caller, dryRun } = sweep;
    const all = await (0,shown_refs/* allShownRefs */.BF)(repo, caller.signal);
    const removed = [];
    for (const refs of (0,group_by/* groupBy */.$)(all, ({ branch, foreignPull }) => `${branch} ${foreignPull}`).values()) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const newest = refs.at(-1);
            if (!newest || caller.signal.aborted)
                break;
            if (!(await hasExpired(sweep, newest)))
                continue;
            const claim = shown_refs_addDisposableResource(env_1, await (0,claims/* claimUnlessDryRun */.Dk)(repo, newest.branch, dryRun), true);
            if (!claim)
                continue;
            if (!dryRun) {
                const answer = await (0,shown_refs/* deleteShownRefs */.JE)(repo, refs, caller.signal).catch(remote/* refusalFrom */.NR);
                if (answer.kind === "refused") {
                    (0,commands_caller/* createWarner */.M)(caller)(`${newest.ref} stays on the remote: ${answer.cause}`);
                    continue;
                }
            }
            removed.push(...refs.map(({ ref }) => ref));
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = shown_refs_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    return removed;
}
async function hasExpired({ github, caller }, newest) {
    const limitMs = Date.now() - RETENTION_MS;
    if (newest.pushedAtMs > limitMs)
        return false;
    const stays = `${newest.ref} stays on the remote, since its pull request may be open.`;
    if (!github) {
        (0,commands_caller/* createWarner */.M)(caller)(`${stays} Give \`sweep\` a GitHub token, so that it can find out.`);
        return false;
    }
    try {
        const pull = await pullOf(github, newest);
        if (!pull)
            return true;
        return pull.state === "closed" && Date.parse(pull.closed_at ?? "") <= limitMs;
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        (0,commands_caller/* createWarner */.M)(caller)(`${stays} ${error.message}`);
        return false;
    }
}
function pullOf(github, { branch, foreignPull }) {
    if (foreignPull === null)
        return (0,pulls/* findPullOfBranch */.Ub)(github, branch);
    return (0,pulls/* getPull */.Cs)(github, foreignPull);
}

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/state/github/needs-person-label.ts
var needs_person_label = __webpack_require__(55087);
// EXTERNAL MODULE: ./src/state/store/stop-refs.ts
var stop_refs = __webpack_require__(96282);
;// CONCATENATED MODULE: ./src/commands/sweep/stop-records.ts
// Removes the stop records and the labels that say that a ticket needs a person, once that ticket is finished or gone.
var stop_records_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var stop_records_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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












/** Deletes the records that no run will need, and returns their refs. With `push`, they must have been fetched. */
async function sweepStopRecords(sweep) {
    const { repo, options, caller, dryRun, base, remoteBase } = sweep;
    const records = await (0,stop_refs/* allStopRecords */.Gh)(repo.git);
    if (records.length === 0)
        return [];
    const landed = await (0,read_landed/* landedIn */.E2)(repo.git, (remoteBase ?? base).commit);
    const removed = [];
    for (const record of records) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { branch } = record;
            const claim = stop_records_addDisposableResource(env_1, await (0,claims/* claimUnlessDryRun */.Dk)(repo, branch, dryRun), true);
            if (!claim)
                continue;
            if (!(await isTicketOver(sweep, record, landed)))
                continue;
            if (!dryRun) {
                const answer = await (0,stop_refs/* writeStopRef */.PB)(repo, branch, null, { push: options.push }).catch(remote/* refusalFrom */.NR);
                if (answer.kind === "refused") {
                    (0,commands_caller/* createWarner */.M)(caller)(`${(0,stop_refs/* stopRef */.o8)(branch)} stays on the remote: ${answer.cause}`);
                    continue;
                }
            }
            removed.push((0,stop_refs/* stopRef */.o8)(branch));
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = stop_records_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    return removed;
}
/** Whether the ticket has landed, its issue is closed, or its file has been deleted. */
async function isTicketOver(sweep, record, landed) {
    const { repo, github, base, remoteBase } = sweep;
    const { ticket, origin, issue, file } = record;
    const landing = landed.find(ticket, origin);
    if (landing && landing.reopened >= record.reopened)
        return true;
    if (issue !== undefined && github)
        return isClosed(github, issue);
    if (file === undefined)
        return false;
    if (await (0,files/* entryAt */._f)((0,external_node_path_.join)(repo.path, file)))
        return false;
    const inBase = await (0,trees/* fileEntryAt */.Gi)(repo.git, (remoteBase ?? base).commit, file);
    return !inBase;
}
/** An issue that the token cannot read counts as open, so its record stays. */
async function isClosed(github, number) {
    try {
        const issue = await (0,github_issues/* findIssue */.Ry)(github, number);
        return issue?.state === "closed";
    }
    catch (error) {
        if (error instanceof github_errors/* GitHubError */.y_)
            return false;
        throw error;
    }
}
/** Takes the label off closed issues, which no backlog reads any more. */
async function sweepLabels({ github, options, caller, dryRun }) {
    if (!github || !options.push || !options.comment || dryRun)
        return;
    // A workflow that only deletes merged branches needs no permission for issues.
    const issues = await (0,github_issues/* labelledIssues */.k0)(github, [needs_person_label/* NEEDS_PERSON_LABEL */.l], "closed").catch((error) => {
        if (!(0,github_errors/* isStatus */.zM)(error, 403, 404))
            warnOfLabel(error);
        return [];
    });
    for (const { number } of issues)
        await (0,github_issues/* removeIssueLabel */.Qe)(github, number, needs_person_label/* NEEDS_PERSON_LABEL */.l).catch(warnOfLabel);
    function warnOfLabel(error) {
        (0,commands_caller/* createWarner */.M)(caller)(`The label ${needs_person_label/* NEEDS_PERSON_LABEL */.l} could not be taken off closed issues. ${(0,errors/* messageOf */.bD)(error)}`);
    }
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





















/**
 * Runs `offshoot sweep`. It removes only what Offshoot made, and only if that is merged and has no uncommitted edits.
 */
async function sweepCommand(options, repo, caller, dryRun) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _clone = sweep_addDisposableResource(env_1, await prepareClone(options, repo, caller, dryRun), true);
        const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
        let remoteBase = null;
        if (options.push)
            remoteBase = await fetchBase(repo, base, caller.signal);
        const github = await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
        const sweep = { options, repo, caller, dryRun, base, remoteBase, github };
        const expiredRefs = [];
        if (remoteBase) {
            // Checkpoints, which are pushed commits of unfinished work, are deleted first. One may be known to be obsolete only
            // because its ticket's branch has newer work, and that branch may be deleted below.
            const checkpoints = await sweepCheckpoints(sweep, remoteBase);
            const temporaryRefs = await sweepTemporaryRefs(sweep);
            const shownRefs = await sweepShownRefs(sweep);
            expiredRefs.push(...checkpoints, ...temporaryRefs, ...shownRefs);
        }
        const stopRecords = await sweepStopRecords(sweep);
        await sweepLabels(sweep);
        const localBranches = await sweepLocal(sweep);
        const remoteBranches = await sweepRemote(sweep);
        if (!dryRun)
            await Promise.all([(0,transcripts/* pruneTranscripts */.c)(options, repo), (0,discarded/* pruneDiscarded */.oW)(repo)]);
        const expiredBackups = await expireBackups(repo, dryRun);
        const expiredRuns = await expireRuns((0,state_folders/* runsDirOf */.Pu)(options, repo), dryRun);
        return {
            version: result/* RESULT_VERSION */.Rr,
            dryRun,
            branches: [...localBranches, ...remoteBranches],
            expiredRefs: [...expiredRefs, ...stopRecords, ...expiredBackups],
            expiredRuns,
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
/** Cleans up after killed commands. A dry run changes nothing, and only warns of damaged records. */
async function prepareClone(options, repo, caller, dryRun) {
    const warn = (0,commands_caller/* createWarner */.M)(caller);
    if (dryRun) {
        await (0,clone/* checkRecords */.f)(repo, warn, { dryRun });
        return null;
    }
    await (0,scratch/* deleteAbandonedTempFolders */.Fi)((0,state_folders/* scratchDirOf */.R_)(options, caller.host), process_tree/* killOrphansOf */.Lp);
    return await (0,clone/* enterClone */.s)(repo, warn);
}
async function fetchBase(repo, base, signal) {
    if (!repo.remote) {
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Turn \`push\` off.`);
    }
    const branch = remote/* branchOfRef */.V4(repo, base.ref);
    try {
        await remote/* unshallow */.QG(repo, signal);
        if (branch) {
            const commit = await remote/* fetchBranch */.D_(repo, branch, signal);
            if (commit)
                return { ref: remote/* trackingRef */.lu(repo, branch), commit };
        }
    }
    catch (cause) {
        const message = `The remote cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn \`push\` off.`;
        throw new errors/* UsageError */.eb(message, { cause });
    }
    throw new errors/* UsageError */.eb(`The remote has no branch ${(0,git_base/* baseName */.Fl)(base)} to compare with. Set \`base\` to a branch that it has.`);
}
/**
 * A run pushes temporary refs while it has GitHub sign a commit or holds the lock for merging. This deletes those that
 * killed runs left on the remote, and returns their names.
 */
async function sweepTemporaryRefs({ repo, caller, dryRun }) {
    const answersByRef = await (0,leases/* deleteExpiredLeases */.sh)(repo, caller.signal, dryRun);
    for (const ref of await (0,uploads/* listStaleUploads */.uC)(repo, caller.signal)) {
        if (dryRun)
            answersByRef.set(ref, remote/* ACCEPTED */.wh);
        else
            answersByRef.set(ref, await (0,uploads/* deleteUpload */.Xc)(repo, ref));
    }
    const warn = (0,commands_caller/* createWarner */.M)(caller);
    const removed = [];
    for (const [ref, answer] of answersByRef) {
        if (answer.kind === "accepted")
            removed.push(ref);
        else
            warn(`${ref} stays on the remote: ${answer.cause}`);
    }
    return removed;
}


/***/ }),

/***/ 74769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ TEAM_PERMISSION_ADVICE),
/* harmony export */   $X: () => (/* binding */ canSeeTeam),
/* harmony export */   IJ: () => (/* binding */ isTeam)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);


const TEAM_PERMISSION_ADVICE = "To ask a team, the token needs to read the organisation's Members, which GITHUB_TOKEN never can. " +
    "Grant a GitHub App that permission, and pass it as `github-app-id` and `github-app-private-key`. " +
    "A personal token needs Members too, or the scope `read:org`.";
const QUERY = `query ($org: String!, $slug: String!) { organization(login: $org) { team(slug: $slug) { id } } }`;
const responseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    organization: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ team: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable() }).nullable(),
});
/** Whether a reviewer's name has the form `org/team`. */
function isTeam(name) {
    return name.includes("/");
}
/** Says whether the token can see a team. GitHub answers alike for one that does not exist. */
async function canSeeTeam(github, name) {
    const [org, slug] = name.split("/");
    try {
        const { organization } = await github.graphql(QUERY, { org, slug }, "members: read", responseSchema);
        return Boolean(organization?.team);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 422) && !(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(error))
            return false;
        throw error;
    }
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
// What `offshoot doctor`, `offshoot init` and `offshoot sweep` print.

const STATE_WIDTH = 8;
const NAME_WIDTH = 12;
const NO_TESTS_WARNING = "WARNING: `verify` RUNS NO TESTS. Until it runs some, work that breaks the code can pass the checks and land.";
function doctorText({ checks, success }) {
    const detailIndent = " ".repeat(STATE_WIDTH + 1 + NAME_WIDTH + 1);
    const lines = checks.map(({ state, name, detail }) => {
        const indentedDetail = detail.replaceAll("\n", `\n${detailIndent}`);
        return `${state.padEnd(STATE_WIDTH)} ${name.padEnd(NAME_WIDTH)} ${indentedDetail}`;
    });
    const verdict = success
        ? "Offshoot is ready."
        : "Offshoot is not ready. Fix each problem, and run `offshoot doctor` again.";
    return [...lines, "", verdict].join("\n");
}
function initText(result) {
    const lines = [detectedText(result)];
    for (const { name, version, source } of result.tools)
        lines.push(`  ${name} ${version}, from ${source}`);
    for (const path of result.written)
        lines.push(`  wrote ${path}`);
    for (const path of result.kept)
        lines.push(`  kept  ${path}, which was there already`);
    for (const warning of result.warnings)
        lines.push("", `Warning: ${warning}`);
    if (result.runsTests === false)
        lines.push("", NO_TESTS_WARNING);
    lines.push("", "Left to do:");
    for (const [index, step] of result.toDo.entries())
        lines.push(`  ${index + 1}. ${step}`);
    return lines.join("\n");
}
function detectedText({ folder, detected }) {
    const where = folder && ` in ${folder}`;
    if (detected.length > 0)
        return `Found${where}: ${detected.join(", ")}.`;
    return `Found no npm, pnpm, Yarn, Bun, uv, Poetry, pip, Go, Cargo, Maven, Gradle or Make project${where}.`;
}
function sweepText({ branches, expiredRefs, expiredRuns, dryRun }) {
    const lines = branches.map((branch) => sweptBranchText(branch, dryRun));
    const expired = dryRun ? "would expire" : "expired";
    if (expiredRefs.length > 0)
        lines.push(`${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(expiredRefs.length, "ref")}`);
    if (dryRun)
        lines.push(...expiredRefs.map((ref) => `  ${ref}`));
    if (expiredRuns.length > 0)
        lines.push(`${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(expiredRuns.length, "run record")}`);
    if (lines.length === 0)
        return "There is nothing to sweep.";
    return lines.join("\n");
}
function sweptBranchText({ branch, where, removed, code, reason }, dryRun) {
    const name = where === "remote" ? `${branch} on the remote` : branch;
    if (!removed)
        return `${code} ${name}. ${reason}`;
    const action = dryRun ? "would remove" : "removed";
    return `${action} ${name}. ${reason}`;
}


/***/ })

};
