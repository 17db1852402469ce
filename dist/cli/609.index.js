export const id = 609;
export const ids = [609];
export const modules = {

/***/ 9609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8940);
/* harmony import */ var _run_sweep_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2793);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3055);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);




const execute = async (keys, flags) => {
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .fA)(keys, flags);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(session);
    const result = await (0,_run_sweep_js__WEBPACK_IMPORTED_MODULE_1__/* .sweepCommand */ .Y)(options, repo, session.door, flags.dryRun === true);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(options, result, _report_results_js__WEBPACK_IMPORTED_MODULE_0__/* .sweepText */ .Gk);
    return session.door.signalCode() ?? 0;
};


/***/ }),

/***/ 2793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ sweepCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/refs.ts
var git_refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/git/trailers.ts
var trailers = __webpack_require__(1574);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var worktree_cleanup = __webpack_require__(9825);
// EXTERNAL MODULE: ./src/worktree/harvest.ts
var harvest = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/worktree/merged.ts
var merged = __webpack_require__(3802);
// EXTERNAL MODULE: ./src/worktree/occupancy.ts
var occupancy = __webpack_require__(8216);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(7904);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(8678);
// EXTERNAL MODULE: ./src/run/run-record.ts
var run_record = __webpack_require__(9784);
;// CONCATENATED MODULE: ./src/run/expire.ts









const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
async function expireBackups(repo, dryRun) {
    const refs = [...(await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/offshoot/backup")).keys()];
    const old = refs.filter((ref) => Number(/\/(\d+)-[\da-f]+$/.exec(ref)?.[1]) * 1000 < Date.now() - KEPT_FOR_MS);
    const input = (0,git/* terminated */.CE)(old.map((ref) => `delete ${ref}`), "\n");
    if (old.length > 0 && !dryRun)
        await (0,repository/* exclusively */.G6)(repo, () => repo.git.run(["update-ref", "--stdin"], { input }));
    return old;
}
/** A record with a bundle in it stays, for the same reason. */
async function expireRuns(runsDir, dryRun) {
    const expired = [];
    for (const id of await (0,files/* namesIn */.wX)(runsDir)) {
        const names = await (0,files/* namesIn */.wX)((0,external_node_path_.join)(runsDir, id));
        const written = await (0,files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.join)(runsDir, id, names.includes(recorder/* EVENTS_FILE */.Pc) ? recorder/* EVENTS_FILE */.Pc : run_record/* RUN_FILE */.zF)));
        if (!written || written.mtimeMs > Date.now() - KEPT_FOR_MS || names.some((name) => name.endsWith(".bundle")))
            continue;
        if (!dryRun)
            await (0,remove_tree/* removeTree */.d)((0,external_node_path_.join)(runsDir, id));
        expired.push(id);
    }
    return expired;
}

// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run/variables.ts
var variables = __webpack_require__(2420);
;// CONCATENATED MODULE: ./src/run/sweep.ts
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




















const RUNNING = (0,worktree_cleanup/* stays */.P)("busy", "its ticket is running");
/** Merge-clean cleanup of all that Offshoot made, and of nothing else. */
async function sweepCommand(options, repo, door, dryRun) {
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const remoteBase = options.push ? await fetchBase(repo, base) : null;
    const sweep = { options, repo, door, dryRun, base, remoteBase, github: await (0,connect/* connectIfPossible */.X)(repo, door.signal) };
    const branches = [...(await sweepLocal(sweep)), ...(await sweepRemote(sweep))];
    if (!dryRun)
        await (0,scratch/* reapScratch */.L)((0,machine/* scratchOf */.Y5)(options, door.host));
    return {
        version: result/* RESULT_VERSION */.R,
        dryRun,
        branches,
        expiredRefs: await expireBackups(repo, dryRun),
        expiredRuns: await expireRuns((0,machine/* runsDirOf */.Pu)(options, repo), dryRun),
    };
}
async function fetchBase(repo, base) {
    if (!(0,remote/* remoteOf */.e1)(repo))
        throw new errors/* UsageError */.eb(`push is on, but ${repo.path} has no remote called origin. Turn push off.`);
    const branch = (0,remote/* branchOfRef */.V4)(repo, base.ref);
    const commit = await (0,remote/* deepen */.gN)(repo)
        .then(() => branch && (0,remote/* fetchBranch */.D_)(repo, branch))
        .catch((cause) => {
        throw new errors/* UsageError */.eb(`The remote cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn push off.`, {
            cause,
        });
    });
    if (branch && commit)
        return { ref: (0,remote/* trackingRef */.lu)(repo, branch), commit };
    throw new errors/* UsageError */.eb(`The remote has no branch ${(0,git_base/* baseName */.Fl)(base)} to measure against. Name one with base.`);
}
/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,trailers/* idsIn */.Sd)(repo.git, tip);
    return ids.some((id) => (0,ticket/* branchOf */.W0)(id, options.branchPrefix) === branch);
}
async function sweepLocal(sweep) {
    const { repo, door } = sweep;
    const found = new Map((await (0,worktree_record/* allRecords */.Sr)(repo)).map((record) => [record.branch, record]));
    for (const [ref, tip] of await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/heads")) {
        const branch = (0,git_refs/* shortName */.EU)(ref);
        if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip)))
            found.set(branch, null);
    }
    const swept = [];
    for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
        if (door.signal.aborted)
            break;
        const cleanup = await sweepBranch(sweep, branch, record).catch((error) => (0,worktree_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error)));
        if (cleanup)
            swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
    }
    return swept;
}
async function sweepBranch(sweep, branch, record) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, door, dryRun, remoteBase } = sweep;
        const claim = __addDisposableResource(env_1, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const path = (await (0,registry/* listCheckouts */.C$)(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        if (path === null && (keepBranch || !(await (0,git_refs/* commitAt */.du)(repo.git, (0,git_refs/* headRef */.uO)(branch))))) {
            if (!dryRun)
                await (0,worktree_record/* deleteRecord */.LK)(repo, branch);
            return null;
        }
        if (path && !dryRun && (await (0,occupancy/* seatsIn */.Ak)(repo, path)).abandoned.length > 0) {
            await (0,harvest/* closeAbandonedViews */.X1)(repo, (await (0,machine/* openMachine */.Wz)(options, door, repo)).sandbox, path);
        }
        const request = { branch, path, keepBranch, dryRun };
        let cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: options.base ? sweep.base : undefined });
        // A pull request is merged on the remote, where the local base may not have followed yet.
        if (cleanup.code === "unmerged" && remoteBase)
            cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: remoteBase });
        const mergedTip = cleanup.code === "unmerged" ? await mergedHeadOf(sweep, branch) : null;
        return mergedTip ? await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip }) : cleanup;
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
/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
async function mergedHeadOf({ github, door }, branch) {
    try {
        const pull = github && (await github.remember(`pull of ${branch}`, () => (0,pulls/* pullOfBranch */.zE)(github, branch)));
        return pull?.merged_at ? pull.head.sha : null;
    }
    catch (error) {
        const message = `The pull requests of ${branch} could not be listed. ${(0,errors/* messageOf */.bD)(error)}`;
        (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(door.host.env), door.show)({ type: "warning", message });
        return null;
    }
}
async function sweepRemote(sweep) {
    const { repo, options, door, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const swept = [];
    for (const ref of (await (0,remote/* remoteRefs */.dM)(repo, `${(0,git_refs/* headRef */.uO)(options.branchPrefix)}*`)).keys()) {
        if (door.signal.aborted)
            break;
        const branch = (0,git_refs/* shortName */.EU)(ref);
        const tip = await (0,remote/* fetchBranch */.D_)(repo, branch);
        if (!tip || (0,remote/* trackingRef */.lu)(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
            continue;
        swept.push({
            branch,
            where: "remote",
            worktreePath: null,
            ...(await sweepRemoteBranch(sweep, branch, tip, remoteBase)),
        });
    }
    return swept;
}
async function sweepRemoteBranch(sweep, branch, tip, base) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = __addDisposableResource(env_2, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        if (proof.kind !== "merged" && (await mergedHeadOf(sweep, branch)) !== tip)
            return (0,worktree_cleanup/* stays */.P)(proof.kind, proof.reason);
        const removed = { removed: true, code: "removed", reason: `It was merged into ${(0,git_base/* baseName */.Fl)(base)}.` };
        if (dryRun)
            return removed;
        if (proof.kind !== "merged" || proof.by === "content")
            await (0,git_refs/* shelve */.Yg)(repo.git, "backup", branch, tip);
        const complaint = await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,git_refs/* headRef */.uO)(branch), to: null, replacing: tip }]);
        if (complaint !== null)
            return (0,worktree_cleanup/* stays */.P)("unknown", `the remote did not delete it: ${complaint}`);
        await repo.git.run(["update-ref", "-d", (0,remote/* trackingRef */.lu)(repo, branch)]);
        return removed;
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


/***/ })

};
