export const id = 343;
export const ids = [343];
export const modules = {

/***/ 7412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(8940);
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

// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var cli_session = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/commands/sweep.ts




const execute = async (keys, flags) => {
    const session = (0,cli_session/* openSession */.fA)(keys, flags);
    const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
    const result = await sweepCommand(options, repo, session.door, flags.dryRun === true);
    (0,terminal/* printResult */.RS)(options, result, results/* sweepText */.Gk);
    return session.door.signalCode() ?? 0;
};


/***/ }),

/***/ 5895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ commitTree),
/* harmony export */   c: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);

/** The user's identity, or Offshoot's own where none is set. */
function identityOf({ config, host }, role = "author") {
    const find = (field) => host.env[`GIT_${role}_${field}`.toUpperCase()] || config.get(`${role}.${field}`) || config.get(`user.${field}`);
    return { name: find("name") || "Offshoot", email: find("email") || host.env.EMAIL || "offshoot@noreply.invalid" };
}
/** Makes a commit object. It touches no file, index or ref, and runs no hook. */
async function commitTree(repo, tree, parents, message) {
    const [author, committer] = [identityOf(repo, "author"), identityOf(repo, "committer")];
    const env = {
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: committer.name,
        GIT_COMMITTER_EMAIL: committer.email,
    };
    const parentFlags = parents.flatMap((parent) => ["-p", parent]);
    const commit = await repo.git.run(["commit-tree", "--no-gpg-sign", ...parentFlags, tree], { input: message, env });
    (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .noteCommit */ .AR)(commit, tree, parents);
    return commit;
}


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ mergeTrees),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);



async function isAncestor(git, older, newer) {
    return older === newer || (await git.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
}
/** Whether a commit, which this clone may not even have, is in the history of a tip. */
async function holds(git, tip, commit) {
    return (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(git, commit)) !== null && isAncestor(git, commit, tip);
}
async function mergeBase(git, a, b) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(b)?.includes(a))
        return a;
    return a === b ? a : git.ask(["merge-base", a, b]);
}
/** Merges two commits without touching any file. */
async function mergeTrees(git, ours, theirs) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(theirs)?.includes(ours))
        return { tree: await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(git, theirs), conflicts: [] };
    const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
    const args = ["merge-tree", ...flags, ours, theirs];
    const captured = await git.attempt(args);
    const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
    if (captured.code > 1 || !tree)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS(args, captured);
    // Some conflicts, such as those between renamed folders, name no file.
    return { tree, conflicts: captured.code === 1 && conflicts.length === 0 ? ["."] : conflicts };
}


/***/ }),

/***/ 1574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ landedIn),
/* harmony export */   Ee: () => (/* binding */ pathsChangedByAgents),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   TQ: () => (/* binding */ wasQueued),
/* harmony export */   UL: () => (/* binding */ readStamp),
/* harmony export */   iA: () => (/* binding */ trailersOf),
/* harmony export */   nK: () => (/* binding */ checkedRounds)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

const TRAILERS_VERSION = 1;
function trailersOf(stamp) {
    const lines = stamp.kind === "checked"
        ? [
            `Offshoot-Ticket: ${stamp.id}`,
            `Offshoot-Text: ${stamp.textHash}`,
            ...(stamp.verifyHash ? [`Offshoot-Verify: ${stamp.verifyHash}`] : []),
            ...(stamp.tip ? [`Offshoot-Tip: ${stamp.tip}`] : []),
        ]
        : [`Offshoot-Checkpoint: ${stamp.id}`, `Offshoot-Stopped: ${stamp.stopped}`];
    return [...lines, `Offshoot-Format: ${TRAILERS_VERSION}`].join("\n");
}
/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
function valuesOf(message, name) {
    const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
    return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}
async function readStamp(git, commit) {
    return stampIn(await git.run(["log", "-1", "--format=%b", commit, "--"]));
}
/** The summary of each round of checked work on a ticket in a range of history, oldest first. */
async function checkedRounds(git, range, id) {
    const commits = await git.fields([
        "log",
        "-z",
        "--reverse",
        "--format=%H%n%b",
        "--grep=^Offshoot-Ticket: ",
        range,
        "--",
    ]);
    return commits.flatMap((text) => {
        const [commit = "", ...lines] = text.split("\n");
        const { stamp, body } = stampIn(lines.join("\n"));
        return stamp?.kind === "checked" && (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(stamp.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id) ? [{ commit, summary: body }] : [];
    });
}
function stampIn(message) {
    const last = (name) => valuesOf(message, name).at(-1);
    const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
    let stamp = null;
    if (checkpoint)
        stamp = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
    else if (ticket)
        stamp = { kind: "checked", id: ticket, textHash: last("Text") ?? "", verifyHash: last("Verify") };
    return { stamp, body: message.replace(/^Offshoot-\w+: .*\n?/gm, "").trim() };
}
/** For each value that one of these trailers has in a range of history, the newest commit with it. */
async function commitsByValue(git, range, names) {
    const greps = names.map((name) => `--grep=Offshoot-${name}: `);
    const commits = await git.fields(["log", "-z", "--format=%H%n%b", "--fixed-strings", ...greps, range, "--"]);
    const entries = commits.reverse().flatMap((text) => {
        const commit = text.slice(0, text.indexOf("\n"));
        return names.flatMap((name) => valuesOf(text, name)).map((value) => [(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(value), commit]);
    });
    return new Map(entries);
}
/** The commit of each ticket that was delivered in a range of history, by its id as `idKey` gives it. */
function landedIn(git, range) {
    return commitsByValue(git, range, ["Ticket"]);
}
/** The ids of the tickets that were worked on in a range of history, finished or not. */
async function idsIn(git, range) {
    return [...(await commitsByValue(git, range, ["Ticket", "Checkpoint"])).keys()];
}
/** Whether the merge queue squashed a branch with this tip into a range of history. */
async function wasQueued(git, range, tip) {
    return (await commitsByValue(git, range, ["Tip"])).has(tip);
}
/** The paths that Offshoot's own commits changed in a range of history. */
async function pathsChangedByAgents(git, range) {
    const flags = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges", "--grep=^Offshoot-Format: "];
    return new Set(await git.fields(["log", ...flags, range, "--"]));
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3364);



/** The API of the repository's home. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .requireHome */ .bS)(repo, forWhat);
    const token = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { GitHub } = await Promise.all(/* import() */[__webpack_require__.e(730), __webpack_require__.e(584)]).then(__webpack_require__.bind(__webpack_require__, 6584));
    return new GitHub(home, token, repo.host.env, stop);
}
async function connectIfPossible(repo, stop) {
    return (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .homeOf */ .lt)(repo) && (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host) ? connect(repo, "This", stop) : null;
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
/** A call that GitHub turned away, or that never reached it. The message has the cause and the cure. */
class GitHubError extends Error {
    name = "GitHubError";
    /** 0 if there was no answer. */
    status;
    constructor(status, said, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(said), 400).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${cureFor(status, said, needs)}`.trim());
        this.status = status;
    }
}
function cureFor(status, said, needs) {
    if (PULLS_FORBIDDEN.test(said)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(said))
        return "Run it again when the limit has been reset.";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that it exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Run it again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** For a call that is made before anything has been started. */
function asUsageError(error) {
    throw error instanceof GitHubError ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error }) : error;
}


/***/ }),

/***/ 3364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   WJ: () => (/* binding */ branchPath),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   bS: () => (/* binding */ requireHome),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   qN: () => (/* binding */ isHome)
/* harmony export */ });
/* unused harmony export apiUrlOf */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);


function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env));
    return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
function homeOf(repo) {
    const { env } = repo.host;
    const server = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env);
    const remote = repo.config.get(`remote.${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(repo)}.url`) ?? "";
    const [, host, slug] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    const isOnServer = host?.toLowerCase() === new URL(server).hostname;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec((isOnServer ? slug : env.GITHUB_REPOSITORY) ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
function requireHome(repo, forWhat) {
    const home = homeOf(repo);
    if (home)
        return home;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isHome({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env)}/${slug}/actions/runs/${id}` : null;
}
function branchPath(branch) {
    // A bracket would end a Markdown link.
    const escaped = (part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
    return branch.split("/").map(escaped).join("/");
}
/** The page on which a person can open the pull request. */
function compareUrl({ url }, base, branch) {
    return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}


/***/ }),

/***/ 9488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ maskEvent),
/* harmony export */   JN: () => (/* binding */ maskCleanup),
/* harmony export */   di: () => (/* binding */ maskTicket),
/* harmony export */   fu: () => (/* binding */ maskDispatch)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);

// Only text from outside is masked: a secret that happens to be "failed" must not break the format.
const LONGEST_EVENT_TEXT = 20_000;
// A ticket's result has been through `maskTicket`.
const OWN_WORDS = ["type", "step", "status", "runId", "ticket", "result"];
/** Masks an event, and then cuts what is too long for a log. */
function maskEvent(event, secrets) {
    const clip = (_key, value) => typeof value === "string" ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(value, LONGEST_EVENT_TEXT) : value;
    const entries = Object.entries(event).map(([key, value]) => [
        key,
        OWN_WORDS.includes(key) ? value : secrets.maskJson(value),
    ]);
    const reason = "reason" in event ? { reason: maskReason(event.reason, secrets) } : {};
    return JSON.parse(JSON.stringify({ ...Object.fromEntries(entries), ...reason }, clip));
}
function maskTicket(ticket, secrets) {
    const all = (texts) => texts.map((text) => secrets.mask(text));
    return {
        ...ticket,
        title: secrets.mask(ticket.title),
        reason: maskReason(ticket.reason, secrets),
        summary: secrets.mask(ticket.summary),
        output: secrets.maskJson(ticket.output),
        files: all(ticket.files),
        refusedHosts: all(ticket.refusedHosts),
        warnings: all(ticket.warnings),
        cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
    };
}
function maskDispatch(result, secrets) {
    return {
        ...result,
        result: secrets.mask(result.result),
        raw: secrets.maskJson(result.raw),
        reason: maskReason(result.reason, secrets),
        output: secrets.maskJson(result.output),
        refusedHosts: result.refusedHosts.map((host) => secrets.mask(host)),
    };
}
function maskCleanup(cleanup, secrets) {
    return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}
function maskReason(reason, secrets) {
    return reason && { code: reason.code, message: secrets.mask(reason.message) };
}


/***/ }),

/***/ 8275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pc: () => (/* binding */ EVENTS_FILE),
  i8: () => (/* binding */ EventReader),
  FX: () => (/* binding */ RESULT_FILE),
  tT: () => (/* binding */ recorder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/contract/events.ts
const EVENTS_VERSION = 1;

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/report/recorder.ts





const RESULT_FILE = "result.json";
const EVENTS_FILE = "events.jsonl";
/** Stamps and masks each event, adds it to a file if there is one, and shows it. */
function recorder(secrets, show, file) {
    return (emitted) => {
        const { ticket = null, parent = null, ...body } = (0,mask/* maskEvent */.Ds)(emitted, secrets);
        const event = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };
        try {
            if (file)
                (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(event)}\n`);
        }
        catch {
            // On a full disk the log matters less than going on to save the work.
        }
        show(event);
    };
}
/** Reads a run's events, also while they are being written. */
class EventReader {
    #path;
    #offset = 0;
    #unfinished = Buffer.alloc(0);
    constructor(reportDir) {
        this.#path = (0,external_node_path_.join)(reportDir, EVENTS_FILE);
    }
    /** The events that have been added since the last call. */
    async *more() {
        if (!(await (0,files/* entryAt */._f)(this.#path)))
            return;
        for await (const chunk of (0,external_node_fs_.createReadStream)(this.#path, { start: this.#offset })) {
            this.#offset += chunk.length;
            const bytes = Buffer.concat([this.#unfinished, chunk]);
            const end = bytes.lastIndexOf("\n") + 1;
            this.#unfinished = bytes.subarray(end);
            yield* bytes.toString("utf8", 0, end).split("\n").flatMap(parseEvent);
        }
    }
}
function parseEvent(line) {
    try {
        return line ? [JSON.parse(line)] : [];
    }
    catch {
        // A full disk can cut a line short.
        return [];
    }
}


/***/ }),

/***/ 9784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ writeRunRecord),
/* harmony export */   N3: () => (/* binding */ runWithId),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   hH: () => (/* binding */ latestRun),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8423);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8495);





const RUN_FILE = "run.json";
const runSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    runId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    reportDir: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The identity of the process that runs it. */
    process: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Null until it has ended in good order. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
async function readRunRecord(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, RUN_FILE);
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfPresent */ .Zu)(path);
    try {
        return text === null ? null : runSchema.parse(JSON.parse(text));
    }
    catch (cause) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
            cause,
        });
    }
}
/** A process on another machine is given the benefit of the doubt. */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** The folder of the run with this id, in whichever project it is. */
async function runWithId(projectsDir, id) {
    for (const project of /^[\w-]+$/.test(id) ? await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(projectsDir) : []) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(projectsDir, project, "runs", id);
        if (await readRunRecord(folder))
            return folder;
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(projectsDir)}. Check the id and state-dir.`);
}
/** Ids start with the time, to the millisecond. */
async function latestRun(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("This repository has had no run yet. Start one with offshoot run --background.");
}


/***/ }),

/***/ 1910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ shareStores),
/* harmony export */   RA: () => (/* binding */ makeGitFolder),
/* harmony export */   UZ: () => (/* binding */ copyIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5895);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(308);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8299);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1650);








/** Makes a git folder that borrows a repository's objects, and has none of its config, hooks or credentials. */
async function makeGitFolder(repo, folder, spec) {
    for (const name of ["objects/info", "refs", "info"])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), { recursive: true });
    const literally = (path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}`;
    const excludes = [
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)(globalExcludesPath(repo)).catch(() => null),
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, "info/exclude")),
        ...(spec.ignored ?? []).map(literally),
    ];
    const files = {
        HEAD: spec.head.startsWith("refs/") ? `ref: ${spec.head}\n` : `${spec.head}\n`,
        config: configOf(repo, spec.ignored !== undefined),
        "packed-refs": [...(spec.refs ?? [])].map(([ref, id]) => `${id} ${ref}\n`).join(""),
        "objects/info/alternates": (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(spec.stores, "\n"),
        "info/exclude": `${excludes.filter(Boolean).join("\n")}\n`,
    };
    for (const [name, content] of Object.entries(files))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
    for (const name of ["shallow", "info/attributes"]) {
        if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, name)))
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
    }
}
function globalExcludesPath({ config, host, path }) {
    const named = config.get("core.excludesfile")?.replace(/^~(?=\/)/, () => host.home);
    // A relative one is a file of the checkout, which an agent could have turned into a link.
    if (named)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path, named) === named ? named : "";
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(host.env.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(host.home, ".config"), "git/ignore");
}
function configOf(repo, isForAgent) {
    const quoted = (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", " ")}"`;
    const carried = (section, keys) => keys.flatMap((key) => {
        const value = repo.config.get(`${section}.${key}`);
        return value === undefined ? [] : [`${key} = ${quoted(value)}`];
    });
    const { name, email } = (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .c)(repo);
    const lfs = ["clean = git-lfs clean -- %f", "smudge = git-lfs smudge -- %f", "process = git-lfs filter-process"];
    const lines = [
        ...["[core]", "repositoryformatversion = 1", "bare = false", "logallrefupdates = true"],
        // The sandbox shows every file with another owner than the index has, which would make git read them all again.
        ...(isForAgent ? ["checkStat = minimal"] : []),
        ...carried("core", ["filemode", "symlinks", "ignorecase", "autocrlf", "eol", "precomposeunicode"]),
        ...["[extensions]", ...carried("extensions", ["objectformat"])],
        ...["[user]", `name = ${quoted(name)}`, `email = ${quoted(email)}`],
        // Repacking would reach into the borrowed stores.
        ...["[gc]", "auto = 0", "[maintenance]", "auto = false"],
        ...((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLfs */ .UM)(repo) ? ['[filter "lfs"]', ...lfs, "required = true"] : []),
    ];
    return (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(lines, "\n");
}
/** Copies the index with its time, by which git knows which files may have changed too soon after it to show. */
async function copyIndex(fromGitDir, toFolder) {
    const index = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(fromGitDir, "index")));
    if (!index)
        return;
    const shared = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(fromGitDir)).filter((name) => name.startsWith("sharedindex."));
    await Promise.all(["index", ...shared].map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(fromGitDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toFolder, name))));
    const seconds = Math.floor(index.mtimeMs / 1000);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toFolder, "index"), seconds, seconds);
}
/** A git folder's object store and those that it borrows, read-only. `label` keeps several apart in one sandbox. */
async function shareStores(gitDir, confines, label, emptyFile) {
    if (!confines)
        return { paths: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "objects")], mounts: [] };
    const stores = { paths: [], mounts: [] };
    const sources = new Set([await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "objects"))]);
    for (const source of sources) {
        if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)(source)))
            continue;
        const place = `${_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__/* .INSIDE */ .bj.stores}/${label}-${stores.paths.length}`;
        stores.paths.push(`${place}/objects`);
        stores.mounts.push({ source, target: `${place}/objects` });
        // git-lfs looks for content beside each borrowed store.
        const lfs = (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsStore */ .Xj)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source, ".."));
        if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)(lfs))
            stores.mounts.push({ source: lfs, target: (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsStore */ .Xj)(place) });
        const borrowed = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source, "info/alternates"));
        if (borrowed === null)
            continue;
        // Its own list names paths on the host, which are not there inside.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(emptyFile, "");
        stores.mounts.push({ source: emptyFile, target: `${place}/objects/info/alternates` });
        for (const line of borrowed.split("\n"))
            if (/^[^#]/.test(line))
                sources.add(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(source, line)));
    }
    return stores;
}


/***/ })

};
