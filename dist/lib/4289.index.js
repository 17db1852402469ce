export const id = 4289;
export const ids = [4289];
export const modules = {

/***/ 94289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repairCommand: () => (/* binding */ repairCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/repairs.ts
var github_repairs = __webpack_require__(2613);
// EXTERNAL MODULE: ./src/github/stacks.ts
var stacks = __webpack_require__(27626);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/tickets/github/pull-request.ts + 2 modules
var pull_request = __webpack_require__(94282);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/commands/run.ts + 6 modules
var run = __webpack_require__(35051);
// EXTERNAL MODULE: ./src/git/history/fork-point.ts
var fork_point = __webpack_require__(68316);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/github/failing-checks.ts + 1 modules
var failing_checks = __webpack_require__(15967);
;// CONCATENATED MODULE: ./src/commands/repair/needs.ts





/** What keeps a pull request from being merged, of the things that Offshoot can put right. */
async function needOf({ pull, marker, position }, willBaseMove, tools) {
    const { repo, github, signal } = tools;
    const head = pull.head.sha;
    await (0,remote/* fetchCommit */.iH)(repo, head, signal);
    // Unfinished work is a draft that says what it waits for, and red CI is no news there.
    if (await isCheckpoint(repo, head))
        return null;
    if (willBaseMove)
        return { kind: "update" };
    const base = await github.cached(`tip of ${position.baseBranch}`, () => (0,remote/* fetchBranch */.D_)(repo, position.baseBranch, signal));
    if (!base || (position.stack && (await isCheckpoint(repo, base))))
        return null;
    const fork = await (0,fork_point/* forkPoint */.tw)(repo.git, { id: marker.ticket, tip: head, base, createdAt: base });
    if (!(await (0,history_history/* isAncestor */.QX)(repo.git, base, head))) {
        if ((await (0,fork_point/* applyDiff */.Cc)(repo, fork, head, base)).conflicts.length > 0)
            return { kind: "conflict" };
        if (position.stack || position.mergedBelow)
            return { kind: "update" };
    }
    const names = await ownFailures(head, [base, fork], tools);
    return names.length > 0 ? { kind: "checks", names } : null;
}
async function isCheckpoint({ git }, commit) {
    return (await (0,trailers/* readTrailers */.t8)(git, commit)).trailers?.kind === "checkpoint";
}
/** The checks that fail on the head, and not on the newest of the base's commits that has a verdict on them. */
async function ownFailures(head, bases, { github }) {
    // A check that cannot be read could be the very one that fails, or that excuses a failure.
    const fail = (message) => {
        throw new Error(message);
    };
    const verdictsOn = (commit) => github.cached(`verdicts on ${commit}`, () => (0,failing_checks/* checkVerdicts */.H)(github, commit, fail));
    const names = [];
    for (const [name, verdict] of await verdictsOn(head)) {
        if (verdict !== "failed")
            continue;
        let onBase;
        for (const base of bases)
            onBase ??= (await verdictsOn(base)).get(name);
        if (onBase !== "failed")
            names.push(name);
    }
    return names;
}

;// CONCATENATED MODULE: ./src/commands/repair/repair.ts
// Repairs go by what GitHub has now, not by the event that started the job. So a job that a concurrency group drops loses nothing.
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
















/** Repairs Offshoot's open pull requests, and brings its stacks up to date. Null if none of them needs that. */
async function repairCommand(options, repo, caller) {
    const github = await (0,connect/* connect */.N)(repo, "A repair", caller.signal);
    const warn = (0,commands_caller/* warnerFor */.j)(caller);
    const repairs = await findRepairs(options, { repo, github, signal: caller.signal, warn }).catch(github_errors/* asUsageError */.IG);
    if (repairs.length === 0)
        return null;
    return (0,run/* runCommand */.d)({ ...options, stack: true }, repo, { ...caller, event: { github } }, {
        tickets: repairs.map(({ ticket }) => ticket),
        conclude: async (_run, results) => {
            await handOverFailures(github, repairs, results, warn);
            return { success: true };
        },
    });
}
async function findRepairs(options, tools) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, github, signal, warn } = tools;
        const pulls = await ownPulls(options.branchPrefix, tools);
        if (pulls.length === 0)
            return [];
        const _clone = __addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, warn), true);
        await (0,remote/* deepen */.gN)(repo, signal);
        const reader = { github, repo, branchPrefix: options.branchPrefix };
        const repairs = new Map();
        for (const own of lowestFirst(pulls)) {
            const { number, html_url: source } = own.pull;
            const below = repairs.get(own.position.stack?.below ?? 0)?.ticket;
            try {
                const need = await settle(own, below !== undefined, options.repairs, tools);
                if (!need)
                    continue;
                const ticket = await (0,pull_request/* repairTicket */.s)(reader, number, need.kind === "checks" ? need.names : null);
                repairs.set(number, { own, need, ticket: { ...ticket, dependsOn: below ? [below.id] : [] } });
            }
            catch (error) {
                // It fails the run, and the other pull requests are still repaired.
                const ticket = { id: own.marker.ticket, source, problem: `${source}: ${(0,errors/* messageOf */.bD)(error)}` };
                repairs.set(number, { own, need: null, ticket });
            }
        }
        return [...repairs.values()];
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
/** Those that this token or a workflow's own has opened, each from its ticket's branch of this repository. */
async function ownPulls(branchPrefix, { github, warn }) {
    const all = await (0,pulls/* listOpenPulls */.jg)(github).catch((error) => {
        // A workflow whose task happens to be empty may not be meant for repairs at all.
        if (!(0,github_errors/* isStatus */.zM)(error, 403) || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))
            throw error;
        warn(`Nothing can be repaired, since the pull requests cannot be listed. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    });
    const open = all.filter(({ head }) => head.ref.startsWith(branchPrefix));
    const authors = open.length > 0 ? [await (0,people/* tokenOwner */.nh)(github), people/* ACTIONS_BOT */.aX] : [];
    const own = [];
    for (const pull of open.filter(({ user }) => authors.some((login) => (0,people/* isAccount */.UP)(user, login)))) {
        const marker = await (0,pulls/* ownMarker */["do"])(github, pull);
        if (marker && pull.head.ref === (0,ticket/* branchOf */.W0)(marker.ticket, branchPrefix))
            own.push({ pull, marker, position: await (0,stacks/* positionOf */.d)(github, pull) });
    }
    return own;
}
function lowestFirst(pulls) {
    const byNumber = new Map(pulls.map((own) => [own.pull.number, own]));
    const [seen, ordered] = [new Set(), []];
    const visit = (own) => {
        if (!own || seen.has(own))
            return;
        seen.add(own);
        visit(byNumber.get(own.position.stack?.below ?? 0));
        ordered.push(own);
    };
    pulls.forEach(visit);
    return ordered;
}
/** Does what needs no worktree, and gives what is left for a ticket. */
async function settle(own, willBaseMove, most, tools) {
    const { pull, marker, position } = own;
    const { github } = tools;
    if (position.baseBranch !== pull.base.ref)
        await (0,pulls/* updatePull */.pZ)(github, pull.number, { base: position.baseBranch });
    const need = await needOf(own, willBaseMove, tools);
    // An update calls an agent only if its checks fail, and is counted then.
    const limit = need && need.kind !== "update" && (0,github_repairs/* limitOn */.x)(marker, pull.head.sha, most);
    if (limit === "used-up" && need && most > 0)
        await (0,github_repairs/* handOver */.Cl)(github, pull.number, `${needText(need)} ${(0,github_repairs/* limitText */.PW)(limit, most)}`);
    return limit ? null : need;
}
function needText(need) {
    if (need.kind === "checks")
        return `It fails ${(0,wording/* listed */.KE)(need.names.map(markdown/* literal */.eu))}.`;
    return need.kind === "conflict" ? "It conflicts with its base." : "It is behind the work that it builds on.";
}
/** A commit gets one repair, and a checkpoint none, so a failure would otherwise be the last that anybody hears. */
async function handOverFailures(github, repairs, results, warn) {
    for (const { own, need, ticket } of repairs) {
        const { status, reason, pushed } = results.find(({ id }) => id === ticket.id) ?? {};
        if (!need || !reason || status === "skipped")
            continue;
        const { number, head } = own.pull;
        try {
            const marker = await (0,pulls/* ownMarker */["do"])(github, await (0,pulls/* getPull */.Cs)(github, number));
            if (pushed || (marker && (0,github_repairs/* wasRepaired */.Ym)(marker, head.sha)))
                await (0,github_repairs/* handOver */.Cl)(github, number, `${needText(need)} Its repair ended with \`${reason.code}\`.`);
        }
        catch (error) {
            warn(`#${number} could not be handed to a person. ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}


/***/ })

};
