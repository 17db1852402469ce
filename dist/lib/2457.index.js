export const id = 2457;
export const ids = [2457];
export const modules = {

/***/ 20558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ sweepCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var history_trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs_refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/leases.ts
var leases = __webpack_require__(86756);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/uploads.ts
var uploads = __webpack_require__(33409);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/github/pulls/stacks.ts
var stacks = __webpack_require__(38475);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/worktree/cleanup/merged.ts
var merged = __webpack_require__(31848);
// EXTERNAL MODULE: ./src/worktree/discarded.ts
var discarded = __webpack_require__(97174);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
// EXTERNAL MODULE: ./src/worktree/private-git/lease.ts
var lease = __webpack_require__(32486);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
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
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(28678);
;// CONCATENATED MODULE: ./src/commands/expire.ts








const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
async function expireBackups(repo, dryRun) {
    const refs = [...(await (0,refs_refs/* listRefs */.Dy)(repo.git, "refs/offshoot/backup")).keys()];
    const old = refs.filter((ref) => Number(/\/(\d+)-[\da-f]+$/.exec(ref)?.[1]) * 1000 < Date.now() - KEPT_FOR_MS);
    if (old.length > 0 && !dryRun)
        await (0,repository/* exclusively */.G6)(repo, () => (0,refs_refs/* deleteRefs */.mU)(repo.git, old));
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

// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/landed.ts
var landed = __webpack_require__(68115);
// EXTERNAL MODULE: ./src/git/remote/wip.ts
var remote_wip = __webpack_require__(93483);
;// CONCATENATED MODULE: ./src/commands/sweep-wip.ts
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
async function sweepWip(repo, base, { dryRun, github, signal, warn }) {
    await (0,remote_wip/* fetchWip */.$R)(repo, signal);
    const removed = [];
    for (const [branch, wip] of await (0,remote_wip/* allWip */.QH)(repo.git)) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const claim = __addDisposableResource(env_1, await (0,worktree_record/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
            if (!claim)
                continue;
            const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, signal);
            const isSetAside = (await (0,refs_refs/* keptRefOf */.Di)(repo.git, branch, wip)) !== null;
            const isUnwanted = isSetAside || (await isObsolete(repo, base, wip, tip));
            if (!isUnwanted && !(await isOnMergedPull(repo, github, wip, warn)))
                continue;
            if (!dryRun)
                await (0,refs_refs/* archive */.rD)(repo.git, "backup", branch, wip);
            const error = dryRun ? null : await (0,remote_wip/* deleteWip */.uz)(repo, branch);
            if (error === null)
                removed.push((0,remote_wip/* wipRef */.Md)(branch));
            else
                warn(`${(0,remote_wip/* wipRef */.Md)(branch)} stays on the remote: ${error}`);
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
/** Its ticket has landed since, or the ticket's branch, at `tip`, has that work or later work. */
async function isObsolete(repo, base, wip, tip) {
    const { git } = repo;
    const { trailers } = await (0,history_trailers/* readTrailers */.t8)(git, wip);
    if (tip && (await (0,history_history/* isAncestor */.QX)(git, wip, tip)))
        return true;
    if (trailers && (await (0,landed/* landedIn */.E)(git, `${wip}..${base.commit}`)).find(trailers.id, trailers.origin ?? null))
        return true;
    if (trailers && tip && (await (0,remote_wip/* isSuperseded */.pe)(git, wip, trailers.id, [tip])))
        return true;
    return (await (0,merged/* proveMerged */.N)(repo, wip, base)).kind === "merged";
}
/** A person's pull request lands with no trailer of its ticket's, so only GitHub can tell. */
async function isOnMergedPull({ git }, github, wip, warn) {
    const number = /^pr-(\d+)$/.exec((await (0,history_trailers/* readTrailers */.t8)(git, wip)).trailers?.id ?? "")?.[1];
    try {
        return Boolean(github && number && (await (0,pulls/* getPull */.Cs)(github, Number(number))).merged_at);
    }
    catch (error) {
        warn(`The pull request #${number} could not be read. ${(0,errors/* messageOf */.bD)(error)}`);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/commands/sweep.ts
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




























const RUNNING = (0,cleanup_cleanup/* stays */.P)("busy", "its ticket is running");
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
        const wip = remoteBase
            ? await sweepWip(repo, remoteBase, { dryRun, github, signal: caller.signal, warn: (0,commands_caller/* warnerFor */.j)(caller) })
            : [];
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
/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,history_trailers/* idsIn */.Sd)(repo.git, tip);
    return ids.some((id) => (0,ticket/* branchOf */.W0)(id, options.branchPrefix) === branch);
}
async function sweepLocal(sweep) {
    const { repo, caller } = sweep;
    const found = new Map((await (0,worktree_record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    for (const [ref, tip] of await (0,refs_refs/* listRefs */.Dy)(repo.git, "refs/heads")) {
        const branch = (0,refs_refs/* shortName */.EU)(ref);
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
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, caller, dryRun, remoteBase } = sweep;
        const claim = sweep_addDisposableResource(env_2, await (0,worktree_record/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
        if (!claim)
            return RUNNING;
        const path = (await (0,registry/* listCheckouts */.C$)(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        if (path === null && (keepBranch || !(await (0,refs_refs/* commitAt */.du)(repo.git, (0,refs_refs/* headRef */.uO)(branch))))) {
            if (!dryRun)
                await (0,worktree_record/* deleteRecord */.LK)(repo, branch);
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
        const mergedTip = cleanup.code === "unmerged" ? await mergedHeadOf(sweep, branch) : null;
        return mergedTip ? await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip }) : cleanup;
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = sweep_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
async function mergedHeadOf({ github, caller }, branch) {
    try {
        const pull = github && (await pullOf(github, branch));
        return pull?.merged_at ? pull.head.sha : null;
    }
    catch (error) {
        (0,commands_caller/* warnerFor */.j)(caller)(`The pull requests of ${branch} could not be listed. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    }
}
async function sweepRemote(sweep) {
    const { repo, options, caller, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const swept = [];
    for (const ref of (await remote/* remoteRefs */.dM(repo, `${(0,refs_refs/* headRef */.uO)(options.branchPrefix)}*`)).keys()) {
        if (caller.signal.aborted)
            break;
        const branch = (0,refs_refs/* shortName */.EU)(ref);
        const tip = await remote/* fetchBranch */.D_(repo, branch);
        if (!tip || remote/* trackingRef */.lu(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
            continue;
        const cleanup = await sweepRemoteBranch(sweep, branch, tip, remoteBase);
        swept.push({ branch, where: "remote", worktreePath: null, ...cleanup });
    }
    return swept;
}
async function sweepRemoteBranch(sweep, branch, tip, base) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = sweep_addDisposableResource(env_3, await (0,worktree_record/* claimUnlessDry */.ES)(repo, branch, dryRun), true);
        if (!claim)
            return RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        if (proof.kind !== "merged" && (await mergedHeadOf(sweep, branch)) !== tip)
            return (0,cleanup_cleanup/* stays */.P)(proof.kind, proof.reason);
        const reason = proof.kind === "merged" ? `The branch was merged into ${(0,git_base/* baseName */.Fl)(base)}.` : "Its pull request was merged.";
        const removed = { removed: true, code: "removed", reason };
        const obstacle = await openPullOn(sweep, branch, base);
        if (obstacle)
            return (0,cleanup_cleanup/* stays */.P)("busy", obstacle.replace(/\.$/, ""));
        if (dryRun)
            return removed;
        if (proof.kind !== "merged" || proof.by === "content")
            await (0,refs_refs/* archive */.rD)(repo.git, "backup", branch, tip);
        const error = await remote/* deleteRemoteBranch */.SE(repo, branch, tip);
        return error === null ? removed : (0,cleanup_cleanup/* stays */.P)("unknown", `the remote did not delete it: ${error}`);
    }
    catch (e_3) {
        env_3.error = e_3;
        env_3.hasError = true;
    }
    finally {
        const result_3 = sweep_disposeResources(env_3);
        if (result_3)
            await result_3;
    }
}
/** Deleting a branch closes its open pull request, and those that go into it unless they are retargeted first. */
async function openPullOn({ repo, github, caller, dryRun }, branch, base) {
    if (!github)
        return null;
    const own = await pullOf(github, branch).catch(errors/* messageOf */.bD);
    if (typeof own === "string") {
        (0,commands_caller/* warnerFor */.j)(caller)(`${branch} is merged, and stays on the remote, since its pull requests could not be listed. ${own}`);
        return "a pull request may go into it";
    }
    if (own?.state === "open")
        return `#${own.number} is open for it`;
    const target = own?.merged_at ? (await (0,stacks/* positionOf */.df)(github, own)).baseBranch : (0,git_base/* branchNameOf */.dZ)(repo, base);
    return (0,stacks/* moveStackedPulls */.r6)(github, branch, target, { dryRun });
}
function pullOf(github, branch) {
    return github.cached(`pull of ${branch}`, () => (0,pulls/* pullOfBranch */.zE)(github, branch));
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
