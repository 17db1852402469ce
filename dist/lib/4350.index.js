export const id = 4350;
export const ids = [4350];
export const modules = {

/***/ 64350:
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
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/state/github/repairs.ts
var repairs = __webpack_require__(92691);
;// CONCATENATED MODULE: ./src/state/decide/repair.ts
// Whether one of Offshoot's open pull requests gets a round that nobody has asked for. That round then goes through `decide`.

const NOTHING = { round: null, handsOver: false };
const UPDATE = { round: { cause: "base" }, handsOver: false };
/** `most` is the `repairs` option. */
function decideRepair({ head, notes, need, willBaseMove }, most) {
    if (need.kind === "wait")
        return NOTHING;
    if (need.kind === "none")
        return willBaseMove ? UPDATE : NOTHING;
    // An update calls an agent only if its checks fail, and is counted then.
    if (need.kind === "update")
        return UPDATE;
    const limit = (0,repairs/* limitOn */.x)(notes, head, most);
    const handsOver = limit === "used-up" && most > 0;
    if (need.kind === "conflict")
        return limit ? { ...NOTHING, handsOver } : UPDATE;
    if (!limit)
        return { round: { cause: "checks", names: need.names }, handsOver };
    // Its checks stay red, but it still follows the one below it.
    return { ...(willBaseMove ? UPDATE : NOTHING), handsOver };
}

// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/git/history/apply-diff.ts
var apply_diff = __webpack_require__(38979);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/github/ci/failing-checks.ts + 1 modules
var failing_checks = __webpack_require__(65546);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
;// CONCATENATED MODULE: ./src/state/read/repair-need.ts






const RECENT_COMMITS = 5;
/** What keeps a pull request from being merged, of the things that Offshoot can put right. */
async function readRepairNeed({ pull, notes, position }, tools) {
    const { repo, github, signal } = tools;
    const head = pull.head.sha;
    if (notes.failedAt === head)
        return { kind: "wait" };
    await (0,remote/* fetchCommit */.iH)(repo, head, signal);
    if (await isCheckpoint(repo, head))
        return { kind: "wait" };
    const base = await github.cached(`tip of ${position.baseBranch}`, () => (0,remote/* fetchBranch */.D_)(repo, position.baseBranch, signal));
    if (!base || (position.stack && (await isCheckpoint(repo, base))))
        return { kind: "wait" };
    const fork = await (0,fork_point/* forkPoint */.t)(repo.git, { id: notes.ticket, tip: head, base, createdAt: base });
    if (!(await (0,history_history/* isAncestor */.QX)(repo.git, base, head))) {
        if ((await (0,apply_diff/* applyDiff */.C)(repo, fork, head, base)).conflicts.length > 0)
            return { kind: "conflict" };
        if (position.stack || position.isBelowMerged)
            return { kind: "update" };
    }
    // CI has seldom ended on a tip that was just pushed.
    const recent = await repo.git.lines([
        "rev-list",
        "--first-parent",
        `--max-count=${RECENT_COMMITS}`,
        `${fork}..${base}`,
        "--",
    ]);
    const names = await ownFailures(head, [...recent, fork], tools);
    return names.length > 0 ? { kind: "checks", names } : { kind: "none" };
}
async function isCheckpoint({ git }, commit) {
    return (await (0,commits/* endingAt */.hR)(git, commit))?.kind === "unfinished";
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

// EXTERNAL MODULE: ./src/tickets/github/pull-request.ts + 2 modules
var pull_request = __webpack_require__(94282);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/commands/run.ts + 24 modules
var run = __webpack_require__(62534);
;// CONCATENATED MODULE: ./src/commands/repair.ts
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
    const tools = { repo, github, signal: caller.signal, warn: (0,commands_caller/* warnerFor */.j)(caller) };
    const tickets = await repairTickets(options, tools).catch(github_errors/* asUsageError */.IG);
    if (tickets.length === 0)
        return null;
    return (0,run/* runCommand */.d)({ ...options, stack: true }, repo, { ...caller, event: { github } }, { tickets });
}
async function repairTickets({ branchPrefix, repairs }, tools) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, github, signal, warn } = tools;
        const pulls = await ownPulls(branchPrefix, tools);
        if (pulls.length === 0)
            return [];
        const _clone = __addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, warn), true);
        await (0,remote/* deepen */.gN)(repo, signal);
        const [tickets, unreadable] = [new Map(), []];
        for (const own of lowestFirst(pulls)) {
            const { number, html_url: source } = own.pull;
            const below = tickets.get(own.position.stack?.below ?? 0);
            try {
                const round = await settle(own, below !== undefined, repairs, tools);
                if (!round)
                    continue;
                const ticket = await (0,pull_request/* repairTicket */.s)({ github, repo, branchPrefix }, number, round.cause === "checks" ? round.names : null);
                tickets.set(number, { ...ticket, dependsOn: below ? [below.id] : [] });
            }
            catch (error) {
                // It fails the run, and the other pull requests are still repaired.
                unreadable.push({ id: own.notes.ticket, source, problem: `${source}: ${(0,errors/* messageOf */.bD)(error)}` });
            }
        }
        return [...tickets.values(), ...unreadable];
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
        const notes = await (0,pull_state/* readOwnNotes */.Al)(github, pull);
        if (notes && pull.head.ref === (0,ticket/* branchOf */.W0)(notes.ticket, branchPrefix))
            own.push({ pull, notes, position: await (0,stacks/* positionOf */.df)(github, pull) });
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
/** Does what needs no worktree, and gives the round that is left for a ticket. */
async function settle(own, willBaseMove, most, tools) {
    const { pull, notes, position } = own;
    const { github } = tools;
    const error = position.baseBranch === pull.base.ref ? null : await (0,stacks/* retarget */.NM)(github, pull, position.baseBranch);
    if (error !== null)
        throw new Error(error);
    const need = await readRepairNeed(own, tools);
    const plan = decideRepair({ head: pull.head.sha, notes, need, willBaseMove }, most);
    if (plan.handsOver) {
        const what = need.kind === "checks" ? `It fails ${(0,wording/* listed */.KE)(need.names.map(markdown/* literal */.eu))}.` : "It conflicts with its base.";
        await (0,repairs/* handOver */.Cl)(github, pull.number, `${what} ${(0,repairs/* limitText */.PW)("used-up", most)}`);
    }
    return plan.round;
}


/***/ })

};
